//! Tracks network problems. They are reported as flags, and each is logged once.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::net::{Ipv4Addr, SocketAddrV4};
use std::time::{Duration, Instant};

use super::Config;
use crate::net::Log;
use crate::sslp::{Audience, Node, Socket, Transmit};

/// Peers control how often a search fills up, so the warning about it is rate limited.
const FULL_WARNING_INTERVAL: Duration = Duration::from_secs(60);

/// The current network problems. Discovery keeps doing what it can, and each flag clears when its
/// cause has gone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Problems {
    /// The well-known port cannot be bound, so broadcasts are not received.
    pub port_taken: bool,
    /// None of the selected interfaces can send.
    pub nothing_sent: bool,
    /// All interfaces are selected, but only loopback can send.
    pub no_lan: bool,
    /// A broadcast on some interface, or a packet to an added host, could not be sent.
    pub send_failed: bool,
    /// A search is full, and has ignored or evicted a service.
    pub full: bool,
}

/// A socket, interface and destination that the application's settings make discovery send on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Route {
    audience: Audience,
    from: Socket,
    interface: Option<u32>,
    to: SocketAddrV4,
}

impl Route {
    fn broadcasts_from(self, link: Ipv4Addr) -> bool {
        self.audience == Audience::Link && self.from.address == link
    }

    /// Whether failures of the two routes share one warning. All the broadcasts of a link do, and
    /// so do all the packets to one host.
    fn shares_warning_with(self, other: Self) -> bool {
        match self.audience {
            Audience::Link => other.broadcasts_from(self.from.address),
            _ => (self.audience, self.to) == (other.audience, other.to),
        }
    }
}

#[derive(Clone, Copy, Debug)]
struct Attempt {
    at: Instant,
    failed: bool,
}

#[derive(Debug, Default)]
pub(super) struct Health {
    pub(super) problems: Problems,
    /// The warnings from the latest scan of the interfaces.
    warnings: BTreeSet<String>,
    latest: BTreeMap<Route, Attempt>,
    warned_of_full: Option<Instant>,
}

impl Health {
    /// Records the warnings from a scan of the interfaces, and logs the new ones.
    pub(super) fn record_scan(&mut self, log: &mut Log, warnings: BTreeSet<String>) {
        for warning in warnings.difference(&self.warnings) {
            log.warn(warning);
        }
        self.warnings = warnings;
    }

    /// Records the result of a send, and logs a failure unless it has been logged already.
    pub(super) fn record_send(
        &mut self,
        log: &mut Log,
        now: Instant,
        sent: &Transmit,
        result: io::Result<()>,
    ) {
        let Transmit { audience, from, interface, to, .. } = *sent;
        if audience == Audience::Reply {
            return;
        }
        let route = Route { audience, from, interface, to };
        if let Err(cause) = &result
            && !self
                .latest
                .iter()
                .any(|(&other, attempt)| attempt.failed && route.shares_warning_with(other))
        {
            let (from, broadcast) = (from.address, to.ip());
            match audience {
                Audience::Link => {
                    log.warn(format_args!("cannot broadcast from {from} to {broadcast}: {cause}"));
                }
                _ => log.warn(format_args!("cannot send to {to}: {cause}")),
            }
        }
        self.latest.insert(route, Attempt { at: now, failed: result.is_err() });
    }

    /// Recomputes the problem flags, and logs their changes.
    pub(super) fn update_problems(
        &mut self,
        log: &mut Log,
        now: Instant,
        config: &Config,
        node: &Node,
    ) {
        let (settings, network) = (&config.settings, node.network());
        // Forget routes that are no longer tried, such as one to a host that was removed. A search
        // tries each route in every second round.
        let retention = 3 * settings.find_interval.max(settings.hint_interval);
        self.latest.retain(|Route { from, .. }, attempt| {
            let is_open = from.address.is_unspecified() || network.has_link(from.address);
            is_open && now < attempt.at + retention
        });

        let works = |&link: &Ipv4Addr| {
            let mut tried = self.latest.iter().filter(|(route, _)| route.broadcasts_from(link));
            tried.clone().next().is_none() || tried.any(|(_, attempt)| !attempt.failed)
        };
        let mut working = network.links.iter().map(|link| link.address).filter(works).peekable();
        let nothing_sent = working.peek().is_none();
        let (old, port) = (self.problems, settings.port);
        let new = Problems {
            port_taken: !network.has_port && !config.leave_port_free,
            nothing_sent,
            no_lan: config.interfaces.is_empty() && working.all(|link| link.is_loopback()),
            send_failed: self.latest.values().any(|attempt| attempt.failed),
            full: node.is_full(),
        };
        self.problems = new;

        if old.port_taken && !new.port_taken {
            log.info(format_args!("discovery has UDP port {port} now"));
        }
        if new.nothing_sent && !old.nothing_sent {
            log.warn("discovery can send nothing: no usable interface is up");
        } else if new.no_lan && !old.no_lan {
            log.warn("discovery reaches this machine only: no interface but loopback is usable");
        } else if (old.nothing_sent || old.no_lan) && !new.nothing_sent && !new.no_lan {
            log.info("discovery has a network again");
        }
        let may_warn = self.warned_of_full.is_none_or(|at| now >= at + FULL_WARNING_INTERVAL);
        if new.full && !old.full && may_warn {
            self.warned_of_full = Some(now);
            let limit = settings.max_known;
            log.warn(format_args!("a search knows {limit} services, its limit, and drops others"));
        }
    }
}
