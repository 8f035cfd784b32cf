//! A SNIS001 server and a station on real sockets, which a test services step by step.

use std::net::SocketAddr;
use std::time::{Duration, Instant};

use snisnet::bridge::server::Config;
use snisnet::bridge::snis001::{ROLE_ALL, Server};
use snisnet::net::*;
use snisnet::protocol::Login;
use snisnet::server::{Event, Limits};

use crate::rigs::snis001;

/// A time limit that only a hung test reaches.
pub const PATIENCE: Duration = Duration::from_secs(60);
/// The longest that one call of `service` waits.
const STEP: Duration = Duration::from_millis(5);

pub type Station = EventLoop<ClientDriver<snisnet::bridge::station::Station>>;

pub fn login() -> Login {
    Login::new(b"Kite", b"", ROLE_ALL)
}

pub fn station(addresses: &[SocketAddr], silence: Duration) -> Station {
    let config = ClientConfig {
        target: Target::Addresses(addresses.into()),
        search: Search { loopback_only: true, ..Search::default() },
        timeouts: Timeouts { join: Some(PATIENCE), silence: Some(silence) },
    };
    let client = snis001::client(login());
    EventLoop::new(|io, now| Ok(ClientDriver::connect(io, client, config, now))).unwrap()
}

/// Services the station once, and discards its events.
pub fn step(station: &mut Station) {
    station.service(Some(STEP)).unwrap();
    while station.driver.client.core.poll_event().is_some() {}
}

/// Calls `is_done`, which waits for about one [`STEP`], until it returns true.
///
/// Returns the time that this took, but counts no call as more than two steps. A busy machine
/// therefore cannot lengthen the result, and a test may put an upper bound on it.
#[track_caller]
pub fn until(mut is_done: impl FnMut() -> bool) -> Duration {
    let (started, mut counted) = (Instant::now(), Duration::ZERO);
    loop {
        let call_began = Instant::now();
        if is_done() {
            return counted;
        }
        counted += call_began.elapsed().min(2 * STEP);
        assert!(started.elapsed() < PATIENCE, "waited in vain");
    }
}

/// A server with an empty world, and the events that it has reported other than ticks.
pub struct Game {
    pub event_loop: EventLoop<ServerDriver<Server>>,
    pub events: Vec<Event>,
}

impl Game {
    pub fn new(ip: [u8; 4], limits: Limits) -> Self {
        Self::with_config(ip, Config::with_limits(limits))
    }

    pub fn with_config(ip: [u8; 4], server_config: Config) -> Self {
        let (address, listing) = ((ip, 0).into(), Listing::Unlisted);
        let config = ListenConfig { address, listing, sslp_port: None, ..ListenConfig::default() };
        let event_loop = EventLoop::new(|io, now| {
            let server = Server::new(server_config, now)?;
            ServerDriver::open(io, &config, Box::new(server), None, now)
        });
        Self { event_loop: event_loop.unwrap(), events: Vec::new() }
    }

    pub fn address(&self) -> SocketAddr {
        self.event_loop.driver.address()
    }

    /// Services the server once, and returns whether a tick has come.
    pub fn step(&mut self) -> bool {
        self.event_loop.service(Some(STEP)).unwrap();
        self.events.extend(std::iter::from_fn(|| self.event_loop.driver.poll_event()));
        self.events.extract_if(.., |event| matches!(event, Event::Tick)).count() > 0
    }

    pub fn admit(&mut self, station: &mut Station) {
        until(|| {
            self.step();
            step(station);
            station.driver.client.ship_id().is_some()
        });
    }

    pub fn requests(&self) -> usize {
        self.events.iter().filter(|event| matches!(event, Event::Request(_))).count()
    }

    /// The reason why the first client to leave has left, if one has.
    pub fn departure(&self) -> Option<String> {
        self.events.iter().find_map(|event| match event {
            Event::ClientLeft(_, reason) => Some(reason.to_string()),
            _ => None,
        })
    }
}
