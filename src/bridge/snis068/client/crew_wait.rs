//! Waiting for a crew without disturbing the server.
//!
//! On the original server, a login for a ship that is not there makes that ship for some seconds.
//! In that time the crew cannot create it, and its removal can throw out a crew that came later. So
//! a station watches the number of clients that the lobby shows, and logs in only when somebody
//! has come who could be its crew.

use std::net::SocketAddr;
use std::time::{Duration, Instant};

use crate::bridge::station::search::GameServer;

/// The original server renews its count of clients every 10 s, so a refused login can raise the
/// count for that long. A rise that lasts longer is therefore a real player, and not a waiting
/// station's attempt.
const LASTING_RISE: Duration = Duration::from_secs(14);
/// If no lobby shows a count of clients, the original server is tried again after this long, and
/// then at growing intervals.
const FIRST_BLIND_DELAY: Duration = Duration::from_secs(20);
const LONGEST_BLIND_DELAY: Duration = Duration::from_secs(160);
/// A server of snisnet's refuses a login at once and takes no harm from it, so it is tried often.
const SNISNET_BLIND_DELAY: Duration = Duration::from_secs(2);
/// A server of snisnet's is tried this often even if its count is unchanged, because its
/// application can create a ship that has no clients.
const SNISNET_COUNTED_DELAY: Duration = Duration::from_secs(20);
const MAX_SERVERS: usize = 256;

/// What a login has shown about the crew's absence.
#[derive(Clone, Copy, Debug)]
pub(super) enum Absence {
    /// A server of snisnet's does not have the ship.
    RefusedBySnisnet,
    /// The crew is in none of the game's solar systems.
    FromGame {
        /// Whether any other crew was seen on the server that was tried.
        saw_other_crews: bool,
    },
    /// The ship belongs to another of the game's servers.
    FromThisServer,
}

/// Remembers the servers on which the crew was not found, and decides when each is worth a login.
#[derive(Debug, Default)]
pub(super) struct CrewWait {
    misses: Vec<Miss>,
    /// The game's servers with their counts as they were at the last login, the chosen one first.
    last_tried: Vec<(SocketAddr, Option<u32>)>,
    blind_tries: u32,
}

/// A server on which the crew was not found.
#[derive(Debug)]
struct Miss {
    server: SocketAddr,
    is_snisnet: bool,
    at: Instant,
    /// The lowest count of clients since the failed login. That many clients are known not to be
    /// the crew.
    strangers: u32,
    /// Since when the count has been higher than `strangers`.
    risen_since: Option<Instant>,
}

impl CrewWait {
    /// Whether the station has logged in and found no crew.
    pub(super) fn has_missed(&self) -> bool {
        !self.misses.is_empty()
    }

    /// Picks the first of `servers` on which the crew could be.
    pub(super) fn pick<'a>(
        &mut self,
        servers: &[GameServer<'a>],
        now: Instant,
    ) -> Option<GameServer<'a>> {
        let worth_trying: Vec<_> =
            servers.iter().filter(|it| self.is_worth_trying(it, now)).collect();
        let chosen = *worth_trying.first()?;
        let all = [chosen]
            .into_iter()
            .chain(servers.iter().filter(|it| it.server.id != chosen.server.id));
        self.last_tried = all.map(|it| (it.server.id, it.server.clients())).collect();
        Some(*chosen)
    }

    /// Notes that the login to the server last picked did not find the crew.
    pub(super) fn note_absence(&mut self, absence: Absence, now: Instant) {
        let mut servers = std::mem::take(&mut self.last_tried);
        let Some((_, clients)) = servers.first_mut() else { return };
        self.blind_tries += u32::from(clients.is_none());
        match absence {
            // The count was out of date, or was that of a login that has since been refused.
            Absence::FromGame { saw_other_crews: false } => *clients = Some(0),
            Absence::FromGame { saw_other_crews: true } => {}
            Absence::RefusedBySnisnet | Absence::FromThisServer => servers.truncate(1),
        }
        self.misses.retain(|miss| servers.iter().all(|(server, _)| *server != miss.server));
        self.misses.truncate(MAX_SERVERS);
        self.misses.extend(servers.into_iter().map(|(server, clients)| Miss {
            server,
            is_snisnet: matches!(absence, Absence::RefusedBySnisnet),
            at: now,
            strangers: clients.unwrap_or(0),
            risen_since: None,
        }));
    }

    fn is_worth_trying(&mut self, server: &GameServer, now: Instant) -> bool {
        let clients = server.server.clients();
        let Some(miss) = self.misses.iter_mut().find(|miss| miss.server == server.server.id) else {
            return server.original_entry().is_none() || clients != Some(0);
        };
        let waited = now.duration_since(miss.at);
        let Some(clients) = clients else {
            let backoff = FIRST_BLIND_DELAY
                .saturating_mul(2_u32.saturating_pow(self.blind_tries.saturating_sub(1)));
            return waited
                >= if miss.is_snisnet {
                    SNISNET_BLIND_DELAY
                } else {
                    backoff.min(LONGEST_BLIND_DELAY)
                };
        };
        miss.strangers = miss.strangers.min(clients);
        miss.risen_since = (clients > miss.strangers).then(|| miss.risen_since.unwrap_or(now));
        if miss.is_snisnet {
            miss.risen_since.is_some() || waited >= SNISNET_COUNTED_DELAY
        } else {
            miss.risen_since.is_some_and(|since| now.duration_since(since) >= LASTING_RISE)
        }
    }
}
