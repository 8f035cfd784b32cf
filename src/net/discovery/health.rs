//! What does not work: as flags for a program, and for a person as log lines, each said once.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::net::{Ipv4Addr, SocketAddrV4};
use std::time::{Duration, Instant};

use super::Config;
use crate::net::Log;
use crate::sslp::{Audience, Node, Socket, Transmit};

/// Strangers decide how often a search fills, so they must not decide how often that is logged.
const BETWEEN_WARNINGS_OF_FULL: Duration = Duration::from_secs(60);

/// What does not work. Whatever else can still does, and each problem clears by itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Problems {
    /// The well-known port cannot be opened, so broadcasts are not heard.
    pub port_taken: bool,
    /// No interface that was chosen can send.
    pub nothing_sent: bool,
    /// Every interface was chosen, and none but loopback can send.
    pub no_lan: bool,
    /// A broadcast on some interface, or a packet to an added host, could not be sent.
    pub send_failed: bool,
    /// A search knows as many services as it may, and has turned one away or put one out.
    pub full: bool,
}

/// One way of sending that the caller's choices call for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Way {
    audience: Audience,
    from: Socket,
    interface: Option<u32>,
    to: SocketAddrV4,
}

impl Way {
    fn broadcasts_from(self, link: Ipv4Addr) -> bool {
        self.audience == Audience::Link && self.from.address == link
    }

    /// A link's broadcasts are one matter, and so are the packets to one host.
    fn is_same_matter(self, other: Self) -> bool {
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
    /// What the latest look at the interfaces found wrong.
    complaints: BTreeSet<String>,
    latest: BTreeMap<Way, Attempt>,
    warned_of_full: Option<Instant>,
}

impl Health {
    pub(super) fn surveyed(&mut self, log: &mut Log, complaints: BTreeSet<String>) {
        complaints.difference(&self.complaints).for_each(|complaint| log.warn(complaint));
        self.complaints = complaints;
    }

    pub(super) fn sent(
        &mut self,
        log: &mut Log,
        now: Instant,
        sent: &Transmit,
        how: io::Result<()>,
    ) {
        let Transmit { audience, from, interface, to, .. } = *sent;
        if audience == Audience::Stranger {
            return;
        }
        let way = Way { audience, from, interface, to };
        if let Err(cause) = &how
            && !self.latest.iter().any(|(&other, it)| it.failed && way.is_same_matter(other))
        {
            let (from, everybody) = (from.address, to.ip());
            match audience {
                Audience::Link => {
                    log.warn(format_args!("cannot broadcast from {from} to {everybody}: {cause}"));
                }
                _ => log.warn(format_args!("cannot send to {to}: {cause}")),
            }
        }
        self.latest.insert(way, Attempt { at: now, failed: how.is_err() });
    }

    pub(super) fn assess(&mut self, log: &mut Log, now: Instant, config: &Config, node: &Node) {
        let (settings, network) = (&config.settings, node.network());
        // A send that is no longer tried, as to a host that was removed, no longer fails. A search
        // tries each way in every second round.
        let memory = 3 * settings.find_interval.max(settings.hint_interval);
        self.latest.retain(|Way { from, .. }, attempt| {
            let is_open = from.address.is_unspecified() || network.has_link(from.address);
            is_open && now < attempt.at + memory
        });

        let works = |&link: &Ipv4Addr| {
            let mut tried = self.latest.iter().filter(|(way, _)| way.broadcasts_from(link));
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
        let may_warn = self.warned_of_full.is_none_or(|at| now >= at + BETWEEN_WARNINGS_OF_FULL);
        if new.full && !old.full && may_warn {
            self.warned_of_full = Some(now);
            let most = settings.max_known;
            log.warn(format_args!("a search knows {most} services, its limit, and drops others"));
        }
    }
}
