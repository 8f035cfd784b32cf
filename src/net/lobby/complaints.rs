//! Warnings about things that recur, such as a refused server that tries every ten seconds.

use std::fmt::Display;
use std::time::{Duration, Instant};

use crate::net::Log;

/// A warning is not repeated until its cause has stayed away for this long.
const QUIET: Duration = Duration::from_secs(60);
/// Beyond this many causes at once it is a flood, and the log has said enough.
const MOST_CAUSES: usize = 32;

#[derive(Debug, Default)]
pub(super) struct Complaints {
    last_seen: Vec<(String, Instant)>,
}

impl Complaints {
    pub fn warn(&mut self, log: &mut Log, line: impl Display, now: Instant) {
        let line = line.to_string();
        self.last_seen.retain(|&(_, seen)| now < seen + QUIET);
        if let Some((_, seen)) = self.last_seen.iter_mut().find(|(known, _)| *known == line) {
            *seen = now;
        } else if self.last_seen.len() < MOST_CAUSES {
            log.warn(&line);
            self.last_seen.push((line, now));
        }
    }
}
