//! What a lobby logs. Things recur, such as a refused server that tries every ten seconds, and
//! peers choose how much happens, so each host has a share of the log that no other can use up.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::net::Ipv4Addr;
use std::time::{Duration, Instant};

use crate::lobby::Change;
use crate::net::Log;
use crate::rate_limiter::RateLimiter;

/// A warning is not repeated until its cause has stayed away for this long.
const QUIET: Duration = Duration::from_secs(60);
/// Beyond this many causes from one source it is a flood, and the log has said enough.
const MOST_CAUSES: usize = 8;
/// The changes to one host's servers that are logged in [`QUIET`].
const MOST_CHANGES: u32 = 32;
/// Beyond this many hosts at once, further ones are not logged.
const MOST_HOSTS: usize = 256;

#[derive(Debug, Default)]
pub(super) struct LogShares {
    own: Causes,
    hosts: BTreeMap<Ipv4Addr, Share>,
}

#[derive(Debug)]
struct Share {
    causes: Causes,
    changes: RateLimiter,
    /// Whether the last change was left out of the log.
    is_muted: bool,
    last_used: Instant,
}

#[derive(Debug, Default)]
struct Causes(Vec<(String, Instant)>);

impl LogShares {
    /// Notes a problem of the lobby's own.
    pub fn complain(&mut self, log: &mut Log, what: impl Display, now: Instant) {
        self.own.warn(log, format!("lobby: {what}"), now);
    }

    pub fn turned_away(&mut self, log: &mut Log, host: Ipv4Addr, why: impl Display, now: Instant) {
        if let Some(share) = self.share(host, now) {
            share.causes.warn(log, format!("lobby: turned {host} away: {why}"), now);
        }
    }

    /// Whether `change` is within its host's share of the log. The first that is not says so.
    pub fn admits(&mut self, log: &mut Log, change: &Change, now: Instant) -> bool {
        let host = change.host();
        let Some(share) = self.share(host, now) else { return false };
        let is_allowed = share.changes.take(now);
        if !is_allowed && !share.is_muted {
            log.warn(format_args!(
                "lobby: the servers of {host} come and go too often; not logged for up to a minute"
            ));
        }
        share.is_muted = !is_allowed;
        is_allowed
    }

    fn share(&mut self, host: Ipv4Addr, now: Instant) -> Option<&mut Share> {
        if !self.hosts.contains_key(&host) {
            self.hosts.retain(|_, share| now < share.last_used + QUIET);
            if self.hosts.len() == MOST_HOSTS {
                return None;
            }
        }
        let share = self.hosts.entry(host).or_insert_with(|| Share {
            causes: Causes::default(),
            changes: RateLimiter::per_window(MOST_CHANGES, QUIET, now),
            is_muted: false,
            last_used: now,
        });
        share.last_used = now;
        Some(share)
    }
}

impl Causes {
    fn warn(&mut self, log: &mut Log, line: String, now: Instant) {
        self.0.retain(|&(_, seen)| now < seen + QUIET);
        if let Some((_, seen)) = self.0.iter_mut().find(|(known, _)| *known == line) {
            *seen = now;
        } else if self.0.len() < MOST_CAUSES {
            log.warn(&line);
            self.0.push((line, now));
        }
    }
}
