//! SSLP on real sockets.

mod config;
mod health;
mod relay;
mod sockets;
mod udp;

use std::collections::BTreeSet;
use std::net::{IpAddr, SocketAddr, SocketAddrV4};
use std::time::{Duration, Instant};

pub use config::{Choice, Config};
pub use health::Problems;

use self::health::Health;
use self::relay::Relay;
use self::sockets::{Arrival, Sockets};
use super::{Driver, Io, Ready, interfaces, resolve_ipv4};
use crate::sslp::{Event, Id, Node, PortOrder};
use crate::text::Printable;
use crate::{Error, ErrorKind, Result};

/// Datagrams read from one socket in one round, so that a flood cannot hold up a frame.
const READS_PER_ROUND: usize = 256;
/// Packets can bring a look at the interfaces forward, but no more often than this.
const BETWEEN_EARLY_SURVEYS: Duration = Duration::from_millis(100);

/// Finds and advertises services on whichever of the chosen interfaces are up.
#[derive(Debug)]
pub struct Discovery {
    config: Config,
    node: Node,
    sockets: Sockets,
    relay: Relay,
    health: Health,
    next_survey: Instant,
    next_early_survey: Instant,
    /// Whether the system has ever listed its interfaces. A sandbox may not let it.
    has_listed: bool,
    /// The service of [`Discovery::for_listener`].
    listener: Option<Id>,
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
            next_early_survey: now,
            has_listed: false,
            listener: None,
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
        let service = discovery.node.advertise(now, kind, name, address.port(), PortOrder::Big)?;
        discovery.listener = Some(service);
        Ok(discovery)
    }

    /// Renames the service of [`Discovery::for_listener`], and at once tells the finders. That
    /// brings the [deadline](Driver::deadline) forward.
    pub fn rename_listener(&mut self, io: &mut Io, name: &[u8]) -> Result<()> {
        let none = || Error::new(ErrorKind::State, "no listener is advertised");
        let service = self.listener.ok_or_else(none)?;
        self.change(io, |node, now| node.rename(now, service, name))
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
        let ipv4 = resolve_ipv4(host, port.unwrap_or(self.config.settings.port))?.next();
        let refused = |why| Error::invalid(format_args!("{} {why}", Printable(host.as_bytes())));
        match ipv4 {
            None => Err(refused("has no IPv4 address, and SSLP carries only IPv4")),
            Some(address) if self.config.is_loopback_only() && !address.ip().is_loopback() => {
                Err(refused("is out of reach, because only loopback is in use"))
            }
            Some(address) => Ok(address),
        }
    }

    /// Hears all that has arrived, however many rounds that would take. For a caller who is about
    /// to give up.
    pub fn catch_up(&mut self, io: &mut Io) {
        self.sockets.mark();
        self.sockets.assume_readable();
        while self.sockets.has_backlog() {
            self.hear(io, Instant::now());
        }
        self.send(io, Instant::now());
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

    fn hear(&mut self, io: &mut Io, now: Instant) {
        for arrival @ Arrival { from, packet } in self.sockets.receive(READS_PER_ROUND) {
            // Another process may have noticed a new address first, and must not be listed twice.
            if self.next_early_survey <= now && self.node.suggests_new_address(from, &packet) {
                self.next_early_survey = now + BETWEEN_EARLY_SURVEYS;
                self.survey(io, now);
            }
            self.relay.deliver(now, &self.sockets, &mut self.node, arrival);
        }
    }

    /// Follows the interfaces, and tries again to open whatever could not be opened.
    fn survey(&mut self, io: &mut Io, now: Instant) {
        self.next_survey = now + self.config.interface_poll;
        let mut complaints = BTreeSet::new();
        let present = match interfaces::list() {
            Ok(present) => {
                self.has_listed = true;
                let missing = self.config.missing(&present);
                complaints.extend(missing.map(|choice| format!("interface {choice} is not up")));
                present
            }
            // Most likely descriptors have run out, and the sockets that we have still work.
            Err(error) if self.has_listed => {
                return self.health.surveyed(&mut io.log, [error.to_string()].into());
            }
            Err(error) => {
                let usable = "loopback, the default route and interfaces given by address";
                complaints.insert(format!("{error}; discovery can use only {usable}"));
                self.config.guessed_interfaces()
            }
        };
        let mut network = self.config.wanted_network(&present);
        let failures = self.sockets.provide(io, &mut network);
        complaints.extend(failures.iter().map(|why| format!("{why}; discovery does without")));
        self.node.set_network(now, network);
        self.health.surveyed(&mut io.log, complaints);
    }

    fn send(&mut self, io: &mut Io, now: Instant) {
        while let Some(transmit) = self.node.poll_transmit() {
            let outcome = self.sockets.send(&transmit);
            self.health.sent(&mut io.log, now, &transmit, outcome);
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
        // No silence is judged until all that has arrived is heard.
        if self.next_timer() <= now {
            self.sockets.assume_readable();
        }
        self.hear(io, now);
        if self.next_survey <= now {
            self.survey(io, now);
        }
        if self.next_timer() <= now && self.sockets.has_backlog() {
            self.node.send_what_is_due(now);
        } else {
            self.sockets.mark();
            self.node.handle_timeout(now);
        }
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
