//! SSLP on real sockets.

mod config;
mod health;
mod relay;
mod sockets;

use std::net::{IpAddr, SocketAddr, SocketAddrV4};
use std::time::Instant;

pub use config::{Choice, Config};
pub use health::Problems;

use self::health::Health;
use self::relay::Relay;
use self::sockets::Sockets;
use super::{Driver, Io, Ready, interfaces, resolve_ipv4};
use crate::sslp::{Event, Id, Node, PortOrder};
use crate::text::Printable;
use crate::{Error, ErrorKind, Result};

/// Datagrams read from one socket in one round, so that a flood cannot hold up a frame.
const READS_PER_ROUND: usize = 256;

/// Finds and advertises services on whichever of the chosen interfaces are up.
#[derive(Debug)]
pub struct Discovery {
    config: Config,
    node: Node,
    sockets: Sockets,
    relay: Relay,
    health: Health,
    next_survey: Instant,
    /// The problems as the caller last saw them, or `None` if it never looks.
    reported: Option<Problems>,
}

impl Discovery {
    /// Opens the sockets that can be opened. Trouble with the network is no error, since it may
    /// pass: see [`Discovery::problems`].
    pub fn new(io: &mut Io, config: Config, now: Instant) -> Result<Self> {
        config.check()?;
        let mut discovery = Self {
            node: Node::new(config.settings, now)?,
            sockets: Sockets::new(config.settings.port),
            relay: Relay::new(&config.settings, now),
            health: Health::default(),
            next_survey: now,
            reported: Some(Problems::default()),
            config,
        };
        discovery.advance(io, now);
        Ok(discovery)
    }

    /// Advertises one service wherever a TCP listener at `address` can be reached, and nowhere
    /// else: the choice of interfaces in `config` is replaced. It never has events.
    pub fn for_listener(
        io: &mut Io,
        mut config: Config,
        address: SocketAddr,
        kind: &[u8],
        name: &[u8],
        now: Instant,
    ) -> Result<Self> {
        config.interfaces = match address.ip().to_canonical() {
            ip if ip.is_unspecified() => Vec::new(),
            IpAddr::V4(ip) => vec![Choice::Address(ip)],
            ip => {
                let reason = format!("cannot advertise {ip}: SSLP carries only IPv4");
                return Err(Error::new(ErrorKind::Unsupported, reason));
            }
        };
        let mut discovery = Self::new(io, config, now)?;
        discovery.reported = None;
        discovery.node.advertise(now, kind, name, address.port(), PortOrder::Big)?;
        Ok(discovery)
    }

    /// Starts, changes or stops services and searches, and at once sends what that calls for.
    pub fn change<T>(
        &mut self,
        io: &mut Io,
        change: impl FnOnce(&mut Node, Instant) -> Result<T>,
    ) -> Result<T> {
        let now = Instant::now();
        let outcome = change(&mut self.node, now)?;
        self.advance(io, now);
        Ok(outcome)
    }

    /// Looks up a host to ask or to hint, which blocks if it is given by name. With no `port`, it
    /// is the one that we broadcast to.
    pub fn resolve(&self, host: &str, port: Option<u16>) -> Result<SocketAddrV4> {
        let ipv4 = resolve_ipv4(host, port.unwrap_or(self.config.settings.port))?;
        let refused = |why| Error::invalid(format_args!("{} {why}", Printable(host.as_bytes())));
        match ipv4 {
            None => Err(refused("has no IPv4 address, and SSLP carries only IPv4")),
            Some(address) if self.config.is_loopback_only() && !address.ip().is_loopback() => {
                Err(refused("is out of reach, because only loopback is in use"))
            }
            Some(address) => Ok(address),
        }
    }

    /// See [`Node::known`].
    pub fn known(&self, search: Id, index: usize) -> Result<Option<Event>> {
        self.node.known(search, index)
    }

    /// Takes the oldest event.
    pub fn poll_event(&mut self) -> Option<Event> {
        self.node.poll_event()
    }

    /// What does not work at present. The log has the details.
    pub fn problems(&self) -> Problems {
        self.health.problems
    }

    /// The problems, if they have changed since the last call. That counts as an event.
    pub fn poll_problems(&mut self) -> Option<Problems> {
        self.has_new_problems().then(|| *self.reported.insert(self.problems()))
    }

    fn has_new_problems(&self) -> bool {
        self.reported.is_some_and(|reported| reported != self.problems())
    }

    /// Follows the interfaces, and tries again to open whatever could not be opened.
    fn survey(&mut self, io: &mut Io, now: Instant) {
        self.next_survey = now + self.config.interface_poll;
        let complaints = match interfaces::list() {
            Ok(present) => {
                let mut network = self.config.wanted_network(&present);
                let failures = self.sockets.provide(io, &mut network);
                self.node.set_network(now, network);
                let missing = self.config.missing(&present);
                let missing = missing.map(|choice| format!("interface {choice} is not up"));
                let failures = failures.iter().map(|why| format!("{why}; discovery does without"));
                failures.chain(missing).collect()
            }
            // Most likely descriptors have run out, and the sockets that we have still work.
            Err(error) => [error.to_string()].into(),
        };
        self.health.surveyed(&mut io.log, complaints);
    }

    fn send(&mut self, io: &mut Io, now: Instant) {
        while let Some(transmit) = self.node.poll_transmit() {
            let outcome = self.sockets.send(transmit.from, transmit.to, &transmit.packet);
            if !transmit.is_reply {
                self.health.sent(&mut io.log, now, &transmit, outcome);
            }
        }
    }

    fn next_timer(&self) -> Instant {
        self.node.poll_timeout().map_or(self.next_survey, |due| due.min(self.next_survey))
    }
}

impl Driver for Discovery {
    fn on_ready(&mut self, _io: &mut Io, ready: Ready, _now: Instant) {
        self.sockets.on_ready(ready);
    }

    fn advance(&mut self, io: &mut Io, now: Instant) {
        // Timers judge silence, so first hear whatever came since the poller was last asked.
        if self.next_timer() <= now {
            self.sockets.assume_readable();
        }
        for arrival in self.sockets.receive(READS_PER_ROUND) {
            self.relay.deliver(now, &self.sockets, &mut self.node, arrival);
        }
        if self.next_survey <= now {
            self.survey(io, now);
        }
        self.node.handle_timeout(now);
        self.send(io, now);
        self.health.assess(&mut io.log, now, &self.config, &self.node);
    }

    fn deadline(&self, now: Instant) -> Option<Instant> {
        Some(if self.sockets.has_unread() { now } else { self.next_timer() })
    }

    fn has_events(&self) -> bool {
        self.node.has_events() || self.has_new_problems()
    }

    fn shut_down(&mut self, io: &mut Io, now: Instant) {
        self.node.stop_all();
        self.send(io, now);
    }
}
