//! The driver that runs SSLP on UDP sockets.

mod config;
mod health;
mod relay;
mod sockets;
mod udp;

use std::collections::BTreeSet;
use std::net::{IpAddr, SocketAddr, SocketAddrV4};
use std::time::{Duration, Instant};

pub use config::{Config, InterfaceChoice};
pub use health::Problems;

use self::health::Health;
use self::relay::Relay;
use self::sockets::{Arrival, Sockets};
use super::{Driver, Io, Ready, interfaces, resolve_ipv4};
use crate::sslp::{Event, Id, Node, PortOrder};
use crate::text::Printable;
use crate::{Error, ErrorKind, Result};

/// The maximum number of datagrams read from one socket in one `advance`, so that a flood cannot
/// delay the application's frame.
const MAX_READS_PER_ADVANCE: usize = 256;
/// A packet can trigger an early scan of the interfaces, but no more often than this.
const EARLY_SCAN_INTERVAL: Duration = Duration::from_millis(100);

/// Finds and advertises services on those of the selected interfaces that are up.
#[derive(Debug)]
pub struct Discovery {
    config: Config,
    node: Node,
    sockets: Sockets,
    relay: Relay,
    health: Health,
    next_scan: Instant,
    next_early_scan: Instant,
    /// Whether listing the interfaces has ever succeeded. A sandbox may forbid it.
    has_listed: bool,
    /// The service that [`Discovery::for_listener`] advertises.
    listener: Option<Id>,
    /// The problems that were last reported to the caller, or `None` if the caller does not want
    /// them.
    reported: Option<Problems>,
}

impl Discovery {
    /// Opens the sockets that can be opened. A network problem is not an error, since it may be
    /// temporary. See [`Discovery::problems`].
    pub fn new(io: &mut Io, config: Config, now: Instant) -> Result<Self> {
        config.check()?;
        let mut discovery = Self {
            node: Node::new(config.settings, now)?,
            sockets: Sockets::new(config.settings.port),
            relay: Relay::new(&config.settings, now),
            health: Health::default(),
            next_scan: now,
            next_early_scan: now,
            has_listed: false,
            listener: None,
            reported: Some(Problems::default()),
            config,
        };
        discovery.advance(io, now);
        Ok(discovery)
    }

    /// Advertises one service, only on the interfaces where a TCP listener at `address` can be
    /// reached. The interfaces in `config` are ignored. The driver never has events.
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
            IpAddr::V4(ip) => vec![InterfaceChoice::Address(ip)],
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

    /// Renames the service of [`Discovery::for_listener`], and announces it at once. That makes the
    /// [deadline](Driver::deadline) earlier.
    pub fn rename_listener(&mut self, io: &mut Io, name: &[u8]) -> Result<()> {
        let none = || Error::new(ErrorKind::State, "no listener is advertised");
        let service = self.listener.ok_or_else(none)?;
        self.change(io, |node, now| node.rename(now, service, name))
    }

    /// Calls `change` to start, change or stop services and searches, and sends the resulting
    /// packets at once.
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

    /// Resolves a host for [`Node::add_host`], which blocks unless it is a numeric address. The
    /// default `port` is the SSLP port in use.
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

    /// Reads every datagram that is waiting, without the usual limit. Call it before concluding
    /// that a service has not answered.
    pub fn catch_up(&mut self, io: &mut Io) {
        self.sockets.mark();
        self.sockets.assume_readable();
        while self.sockets.has_backlog() {
            self.receive(io, Instant::now());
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

    /// The current network problems. The log has the details.
    pub fn problems(&self) -> Problems {
        self.health.problems
    }

    /// Returns the problems if they have changed since the last call. Such a change counts as an
    /// event.
    pub fn poll_problems(&mut self) -> Option<Problems> {
        self.has_new_problems().then(|| *self.reported.insert(self.problems()))
    }

    fn has_new_problems(&self) -> bool {
        self.reported.is_some_and(|reported| reported != self.problems())
    }

    fn receive(&mut self, io: &mut Io, now: Instant) {
        for arrival @ Arrival { from, packet } in self.sockets.receive(MAX_READS_PER_ADVANCE) {
            // Another process on this machine may use a new address before this one knows of it.
            // Scan now, or its service would be listed twice.
            if self.next_early_scan <= now && self.node.suggests_new_address(from, &packet) {
                self.next_early_scan = now + EARLY_SCAN_INTERVAL;
                self.scan_interfaces(io, now);
            }
            self.relay.deliver(now, &self.sockets, &mut self.node, arrival);
        }
    }

    /// Scans the interfaces, opens and closes sockets to match, and retries those that could not be
    /// opened.
    fn scan_interfaces(&mut self, io: &mut Io, now: Instant) {
        self.next_scan = now + self.config.interface_poll;
        let mut warnings = BTreeSet::new();
        let present = match interfaces::list() {
            Ok(present) => {
                self.has_listed = true;
                let missing = self.config.missing(&present);
                warnings.extend(missing.map(|choice| format!("interface {choice} is not up")));
                present
            }
            // Most likely the process is out of descriptors. The open sockets still work, so keep
            // them.
            Err(error) if self.has_listed => {
                return self.health.record_scan(&mut io.log, [error.to_string()].into());
            }
            Err(error) => {
                let usable = "loopback, the default route and interfaces given by address";
                warnings.insert(format!("{error}; discovery can use only {usable}"));
                self.config.guessed_interfaces()
            }
        };
        let mut network = self.config.wanted_network(&present);
        let failures = self.sockets.open_for(io, &mut network);
        warnings.extend(failures.iter().map(|why| format!("{why}; discovery does without")));
        self.node.set_network(now, network);
        self.health.record_scan(&mut io.log, warnings);
    }

    fn send(&mut self, io: &mut Io, now: Instant) {
        while let Some(transmit) = self.node.poll_transmit() {
            let outcome = self.sockets.send(&transmit);
            self.health.record_send(&mut io.log, now, &transmit, outcome);
        }
    }

    fn next_timer(&self) -> Instant {
        self.node.poll_timeout().map_or(self.next_scan, |due| due.min(self.next_scan))
    }
}

impl Driver for Discovery {
    fn on_ready(&mut self, _io: &mut Io, ready: Ready, _now: Instant) {
        self.sockets.on_ready(ready);
    }

    fn advance(&mut self, io: &mut Io, now: Instant) {
        // Read every socket before the timers run, so that no service expires while its answer is
        // waiting.
        if self.next_timer() <= now {
            self.sockets.assume_readable();
        }
        self.receive(io, now);
        if self.next_scan <= now {
            self.scan_interfaces(io, now);
        }
        if self.next_timer() <= now && self.sockets.has_backlog() {
            self.node.send_what_is_due(now);
        } else {
            self.sockets.mark();
            self.node.handle_timeout(now);
        }
        self.send(io, now);
        self.health.update_problems(&mut io.log, now, &self.config, &self.node);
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
