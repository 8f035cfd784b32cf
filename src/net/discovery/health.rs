//! What does not work: as flags for a program, and for a person as log lines, each said once.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::net::{Ipv4Addr, SocketAddrV4};
use std::time::Instant;

use super::Config;
use crate::net::Log;
use crate::sslp::{Node, Socket, Transmit};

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
    /// A search knows as many services as it may, and has turned one away.
    pub full: bool,
}

#[derive(Debug, Default)]
pub(super) struct Health {
    pub(super) problems: Problems,
    /// What the latest look at the interfaces found wrong.
    complaints: BTreeSet<String>,
    /// When each failing send last failed.
    failing: BTreeMap<(Socket, SocketAddrV4), Instant>,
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
        let Transmit { from, to, .. } = *sent;
        let Err(cause) = how else {
            self.failing.remove(&(from, to));
            return;
        };
        if self.failing.keys().all(|&(other, host)| (other.address, host) != (from.address, to)) {
            match *to.ip() {
                Ipv4Addr::BROADCAST => {
                    log.warn(format_args!("cannot broadcast from {}: {cause}", from.address));
                }
                _ => log.warn(format_args!("cannot send to {to}: {cause}")),
            }
        }
        self.failing.insert((from, to), now);
    }

    pub(super) fn assess(&mut self, log: &mut Log, now: Instant, config: &Config, node: &Node) {
        let (settings, network) = (&config.settings, node.network());
        // A send that is no longer tried, as to a host that was removed, no longer fails.
        let memory = 2 * settings.find_interval.max(settings.hint_interval);
        self.failing.retain(|(from, _), at| network.has_link(from.address) && now < *at + memory);

        let everybody = SocketAddrV4::new(Ipv4Addr::BROADCAST, settings.port);
        let works =
            |&link: &Ipv4Addr| !self.failing.contains_key(&(Socket::private(link), everybody));
        let mut working = network.links.iter().map(|link| link.address).filter(works).peekable();
        let nothing_sent = working.peek().is_none();
        let (old, port) = (self.problems, settings.port);
        let new = Problems {
            port_taken: !network.has_port && !config.leave_port_free,
            nothing_sent,
            no_lan: config.interfaces.is_empty() && working.all(|link| link.is_loopback()),
            send_failed: !self.failing.is_empty(),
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
        if new.full && !old.full {
            let most = settings.max_known;
            log.warn(format_args!("a search knows {most} services, its limit, and ignores more"));
        }
    }
}
