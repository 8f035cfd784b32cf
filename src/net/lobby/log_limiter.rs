//! Rate limits on a lobby's log. Peers control how much happens, and a refused server tries again
//! every ten seconds. So each IP address has a separate limit, which no other can use up.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::net::Ipv4Addr;
use std::time::{Duration, Instant};

use crate::lobby::Change;
use crate::net::Log;
use crate::rate_limiter::RateLimiter;

/// A warning is repeated only after its cause has been absent for this long.
const WINDOW: Duration = Duration::from_secs(60);
/// The maximum number of different warnings about one source within [`WINDOW`].
const MAX_WARNINGS: usize = 8;
/// The maximum number of changes to one IP address's servers that are logged within [`WINDOW`].
const MAX_CHANGES: u32 = 32;
/// The maximum number of IP addresses that are tracked. Nothing is logged about further ones.
const MAX_IPS: usize = 256;

#[derive(Debug, Default)]
pub(super) struct LogLimiter {
    lobby_warnings: RecentWarnings,
    peers: BTreeMap<Ipv4Addr, PeerLog>,
}

#[derive(Debug)]
struct PeerLog {
    warnings: RecentWarnings,
    changes: RateLimiter,
    /// Whether the last change was left out of the log.
    is_muted: bool,
    last_used: Instant,
}

/// The warnings that were logged recently, and when the cause of each last occurred.
#[derive(Debug, Default)]
struct RecentWarnings(Vec<(String, Instant)>);

impl LogLimiter {
    /// Logs a problem that concerns the lobby itself.
    pub fn warn(&mut self, log: &mut Log, what: impl Display, now: Instant) {
        self.lobby_warnings.warn(log, format!("lobby: {what}"), now);
    }

    /// Logs that a peer was refused.
    pub fn warn_refused(&mut self, log: &mut Log, ip: Ipv4Addr, why: impl Display, now: Instant) {
        if let Some(peer_log) = self.peer_log(ip, now) {
            peer_log.warnings.warn(log, format!("lobby: turned {ip} away: {why}"), now);
        }
    }

    /// Whether `change` may be logged. The first change beyond the limit logs a warning instead.
    pub fn allows_change(&mut self, log: &mut Log, change: &Change, now: Instant) -> bool {
        let ip = change.source_ip();
        let Some(peer_log) = self.peer_log(ip, now) else { return false };
        let is_allowed = peer_log.changes.take(now);
        if !is_allowed && !peer_log.is_muted {
            log.warn(format_args!(
                "lobby: the servers of {ip} come and go too often; not logged for up to a minute"
            ));
        }
        peer_log.is_muted = !is_allowed;
        is_allowed
    }

    fn peer_log(&mut self, ip: Ipv4Addr, now: Instant) -> Option<&mut PeerLog> {
        if !self.peers.contains_key(&ip) {
            self.peers.retain(|_, peer_log| now < peer_log.last_used + WINDOW);
            if self.peers.len() == MAX_IPS {
                return None;
            }
        }
        let peer_log = self.peers.entry(ip).or_insert_with(|| PeerLog {
            warnings: RecentWarnings::default(),
            changes: RateLimiter::per_window(MAX_CHANGES, WINDOW, now),
            is_muted: false,
            last_used: now,
        });
        peer_log.last_used = now;
        Some(peer_log)
    }
}

impl RecentWarnings {
    fn warn(&mut self, log: &mut Log, line: String, now: Instant) {
        self.0.retain(|&(_, seen)| now < seen + WINDOW);
        if let Some((_, seen)) = self.0.iter_mut().find(|(known, _)| *known == line) {
            *seen = now;
        } else if self.0.len() < MAX_WARNINGS {
            log.warn(&line);
            self.0.push((line, now));
        }
    }
}
