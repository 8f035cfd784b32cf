//! The two ends of a link.

use std::net::SocketAddr;
use std::time::{Duration, Instant};

use snisnet::bridge::server::Config;
use snisnet::bridge::snis001::{ROLE_ALL, Server};
use snisnet::net::*;
use snisnet::protocol::Login;
use snisnet::server::{Event, Limits};

use crate::rigs::snis001;

/// Only ends a hang.
pub const PATIENCE: Duration = Duration::from_secs(60);
const STEP: Option<Duration> = Some(Duration::from_millis(5));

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

/// Services it once, and throws its events away.
pub fn step(station: &mut Station) {
    station.service(STEP).unwrap();
    while station.driver.client.core.poll_event().is_some() {}
}

#[track_caller]
pub fn until(mut is_done: impl FnMut() -> bool) -> Duration {
    let started = Instant::now();
    while !is_done() {
        assert!(started.elapsed() < PATIENCE, "waited in vain");
    }
    started.elapsed()
}

/// A server with an empty world, and what it has reported, less ticks.
pub struct Game {
    pub host: EventLoop<ServerDriver<Server>>,
    pub events: Vec<Event>,
}

impl Game {
    pub fn new(ip: [u8; 4], limits: Limits) -> Self {
        Self::with_config(ip, Config::with_limits(limits))
    }

    pub fn with_config(ip: [u8; 4], server_config: Config) -> Self {
        let (address, listing) = ((ip, 0).into(), Listing::Unlisted);
        let config = ListenConfig { address, listing, sslp_port: None, ..ListenConfig::default() };
        let host = EventLoop::new(|io, now| {
            let server = Server::new(server_config, now)?;
            ServerDriver::open(io, &config, Box::new(server), None, now)
        });
        Self { host: host.unwrap(), events: Vec::new() }
    }

    pub fn address(&self) -> SocketAddr {
        self.host.driver.address()
    }

    /// Services it once, and returns whether a tick has come.
    pub fn step(&mut self) -> bool {
        self.host.service(STEP).unwrap();
        self.events.extend(std::iter::from_fn(|| self.host.driver.poll_event()));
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

    /// Why the first client to leave did.
    pub fn departure(&self) -> Option<String> {
        self.events.iter().find_map(|event| match event {
            Event::ClientLeft(_, reason) => Some(reason.to_string()),
            _ => None,
        })
    }
}
