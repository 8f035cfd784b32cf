//! Discovery on real sockets and the real clock.

use std::iter::from_fn;
use std::net::{SocketAddr, UdpSocket};
use std::time::{Duration, Instant};

use snisnet::net::EventLoop;
use snisnet::net::discovery::{Config, Discovery, InterfaceChoice};
use snisnet::sslp::{Id, Packet, PortOrder, PortRules};

use super::{describe, ms};
use crate::support::ports::reserve_udp_port;

/// A time limit that only a failing test reaches.
pub const PATIENCE: Duration = Duration::from_secs(60);

/// Opens a socket on a private loopback port, and returns it with that port.
pub fn udp() -> (UdpSocket, u16) {
    let socket = UdpSocket::bind("127.0.0.1:0").unwrap();
    socket.set_broadcast(true).unwrap();
    socket.set_read_timeout(Some(PATIENCE)).unwrap();
    let port = socket.local_addr().unwrap().port();
    (socket, port)
}

pub fn receive(socket: &UdpSocket) -> Option<(Packet, SocketAddr)> {
    let mut buffer = [0; 200];
    let (length, from) = socket.recv_from(&mut buffer).ok()?;
    Some((Packet::decode(&buffer[..length]).unwrap(), from))
}

/// Settings for all interfaces, with short timers.
pub fn fast_config() -> Config {
    let mut config = Config { interface_poll: ms(20), ..Config::default() };
    config.settings.burst_interval = ms(10);
    config.settings.find_interval = ms(50);
    config.settings.hint_interval = ms(50);
    // This is longer than any test waits, so that no service is lost through silence.
    config.settings.expiry = 2 * PATIENCE;
    config
}

/// Settings for loopback only, on a port that nothing else uses.
pub fn private_lan() -> Config {
    let mut config = Config { interfaces: vec![InterfaceChoice::LOOPBACK], ..fast_config() };
    config.settings.port = reserve_udp_port();
    config
}

/// A discovery driver and the events that it has given, in place of a separate process.
pub struct Program {
    pub lan: EventLoop<Discovery>,
    pub events: Vec<String>,
}

impl Program {
    pub fn new(config: &Config) -> Self {
        let lan = EventLoop::new(|io, now| Discovery::new(io, config.clone(), now));
        Self { lan: lan.unwrap(), events: Vec::new() }
    }

    pub fn listening_at(config: &Config, address: &str, name: &str) -> Self {
        let (config, address, name) = (config.clone(), address.parse().unwrap(), name.as_bytes());
        let open = |io: &mut _, now| Discovery::for_listener(io, config, address, b"T", name, now);
        Self { lan: EventLoop::new(open).unwrap(), events: Vec::new() }
    }

    pub fn advertise(&mut self, name: &str, port: u16) -> Id {
        let (EventLoop { driver, io, .. }, name) = (&mut self.lan, name.as_bytes());
        driver
            .change(io, |node, now| node.advertise(now, b"T", name, port, PortOrder::Big))
            .unwrap()
    }

    pub fn find(&mut self) -> Id {
        let EventLoop { driver, io, .. } = &mut self.lan;
        driver.change(io, |node, now| node.find(now, b"T", PortRules::default())).unwrap()
    }

    pub fn add_host(&mut self, id: Id, host: &str, port: u16) {
        let EventLoop { driver, io, .. } = &mut self.lan;
        let host = driver.resolve(host, Some(port)).unwrap();
        driver.change(io, |node, now| node.add_host(now, id, host)).unwrap();
    }

    pub fn step(&mut self) {
        self.lan.service(Some(ms(1))).unwrap();
        self.events.extend(from_fn(|| self.lan.driver.poll_event()).filter_map(describe));
    }

    pub fn log(&mut self) -> Vec<String> {
        from_fn(|| self.lan.io.log.pop()).map(|(_, line)| line).collect()
    }

    /// Takes the events so far, sorted so that their order does not depend on timing.
    pub fn take_sorted_events(&mut self) -> Vec<String> {
        self.events.sort();
        std::mem::take(&mut self.events)
    }
}

/// Repeats `step` until it returns true, and then for several more rounds of FIND, so that any
/// unwanted event has time to appear.
#[track_caller]
pub fn until(mut step: impl FnMut() -> bool) {
    let deadline = Instant::now() + PATIENCE;
    while !step() {
        assert!(Instant::now() < deadline, "timed out");
    }
    let end = Instant::now() + ms(250);
    while Instant::now() < end {
        step();
    }
}
