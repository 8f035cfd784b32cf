//! Discovery on real sockets and the real clock.

use std::iter::from_fn;
use std::net::{SocketAddr, TcpListener, UdpSocket};
use std::time::{Duration, Instant};

use snisnet::net::EventLoop;
use snisnet::net::discovery::{Config, Discovery, InterfaceChoice};
use snisnet::sslp::{Id, Packet, PortOrder, PortRules};

use super::{describe, ms};

/// Only ends a hang.
pub const PATIENCE: Duration = Duration::from_secs(60);

/// A socket on loopback that shares its port with nobody, and that port.
pub fn udp() -> (UdpSocket, u16) {
    let socket = UdpSocket::bind("127.0.0.1:0").unwrap();
    socket.set_broadcast(true).unwrap();
    socket.set_read_timeout(Some(PATIENCE)).unwrap();
    let port = socket.local_addr().unwrap().port();
    (socket, port)
}

/// A UDP port that the system gives to nobody by chance, and that no other test on this machine
/// will choose: the TCP port of the same number is held as a lock until the program ends.
pub fn free_port() -> u16 {
    let lock = |&port: &u16| TcpListener::bind(("127.0.0.1", port)).map(std::mem::forget).is_ok();
    (21_000..22_000).step_by(2).find(lock).unwrap()
}

pub fn receive(socket: &UdpSocket) -> Option<(Packet, SocketAddr)> {
    let mut buffer = [0; 200];
    let (length, from) = socket.recv_from(&mut buffer).ok()?;
    Some((Packet::decode(&buffer[..length]).unwrap(), from))
}

/// Every interface, with timers that keep a test short.
pub fn brisk() -> Config {
    let mut config = Config { interface_poll: ms(20), ..Config::default() };
    config.settings.burst_interval = ms(10);
    config.settings.find_interval = ms(50);
    config.settings.hint_interval = ms(50);
    // Longer than any test waits, so that a lost event never comes from silence.
    config.settings.expiry = 2 * PATIENCE;
    config
}

/// Loopback alone, on a port that nothing else uses.
pub fn private_lan() -> Config {
    let mut config = Config { interfaces: vec![InterfaceChoice::LOOPBACK], ..brisk() };
    config.settings.port = free_port();
    config
}

/// Stands for one program.
pub struct Program {
    pub lan: EventLoop<Discovery>,
    pub news: Vec<String>,
}

impl Program {
    pub fn new(config: &Config) -> Self {
        let lan = EventLoop::new(|io, now| Discovery::new(io, config.clone(), now));
        Self { lan: lan.unwrap(), news: Vec::new() }
    }

    pub fn listening_at(config: &Config, address: &str, name: &str) -> Self {
        let (config, address, name) = (config.clone(), address.parse().unwrap(), name.as_bytes());
        let open = |io: &mut _, now| Discovery::for_listener(io, config, address, b"T", name, now);
        Self { lan: EventLoop::new(open).unwrap(), news: Vec::new() }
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
        self.news.extend(from_fn(|| self.lan.driver.poll_event()).filter_map(describe));
    }

    pub fn log(&mut self) -> Vec<String> {
        from_fn(|| self.lan.io.log.pop()).map(|(_, line)| line).collect()
    }

    /// The news so far, in an order that does not depend on timing.
    pub fn take_sorted_news(&mut self) -> Vec<String> {
        self.news.sort();
        std::mem::take(&mut self.news)
    }
}

/// Repeats `step` until it returns true, and then for several rounds of FIND more, so that
/// whatever should not happen has had its chance.
#[track_caller]
pub fn until(mut step: impl FnMut() -> bool) {
    let give_up = Instant::now() + PATIENCE;
    while !step() {
        assert!(Instant::now() < give_up, "waited in vain");
    }
    let end = Instant::now() + ms(250);
    while Instant::now() < end {
        step();
    }
}
