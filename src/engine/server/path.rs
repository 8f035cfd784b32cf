//! Where a client's datagrams go, and whether they get there.
//!
//! The source of a datagram can be forged, so an address is used only after the client has returned
//! a token that was sent there. Until then the address gets at most one challenge for each datagram,
//! and that challenge is no longer than the datagram.

use std::time::{Duration, Instant};

use crate::engine::link::{Link, SILENCE, challenge_packet};
use crate::engine::random::Random;
use crate::server::{DatagramRoute, SnapshotId};

/// UDP has failed if no snapshot is acknowledged for this long, plus two round trips and two ticks.
const PATIENCE: Duration = Duration::from_millis(250);
/// After UDP has failed twice in a row, it is tried again after this long. The time then doubles, as
/// each attempt stalls the game briefly. A path that drops only long datagrams behaves like that.
const FIRST_BACKOFF: Duration = Duration::from_secs(1);
const LONGEST_BACKOFF: Duration = Duration::from_secs(32);
/// Two failures are not in a row if UDP has worked for this long between them.
const STABLE_TIME: Duration = Duration::from_secs(5);

/// An address that has been challenged.
#[derive(Clone, Copy, Debug)]
struct Candidate {
    route: DatagramRoute,
    token: u64,
}

#[derive(Debug)]
pub(super) struct Path {
    /// The route that was last proven, and when.
    proven: Option<(DatagramRoute, Instant)>,
    candidate: Option<Candidate>,
    /// The packet that the candidate is about to be sent.
    challenge: Option<Vec<u8>>,
    /// When a datagram last arrived on the proven route.
    heard_at: Instant,
    /// The oldest snapshot that awaits an acknowledgement by UDP, and when it was sent.
    unanswered: Option<(SnapshotId, Instant)>,
    backoff: Duration,
    retry_at: Instant,
}

impl Path {
    pub(super) fn new(now: Instant) -> Self {
        Self {
            proven: None,
            candidate: None,
            challenge: None,
            heard_at: now,
            unanswered: None,
            backoff: Duration::ZERO,
            retry_at: now,
        }
    }

    pub(super) fn route(&self) -> Option<DatagramRoute> {
        self.proven.map(|(route, _)| route)
    }

    /// Notes the source of the client's newest datagram, whose size is `size` and which acknowledges
    /// `snapshot`. Returns whether there is now a challenge to send.
    pub(super) fn handle_datagram(
        &mut self,
        route: DatagramRoute,
        (size, snapshot): (usize, SnapshotId),
        uses_udp: bool,
        random: &mut Random,
        now: Instant,
    ) -> bool {
        let has_moved = self.route().is_some_and(|proven| proven.peer != route.peer);
        if !has_moved && uses_udp {
            self.heard_at = now;
            self.unanswered.take_if(|(awaited, _)| *awaited <= snapshot);
            return false;
        }
        if !has_moved && now < self.retry_at {
            return false;
        }
        let known = self.candidate.filter(|candidate| candidate.route == route);
        let candidate = known.unwrap_or_else(|| Candidate { route, token: random.number() });
        self.candidate = Some(candidate);
        let challenge = challenge_packet(candidate.token, has_moved);
        self.challenge = (Link::datagram_size(challenge.len()) <= size).then_some(challenge);
        self.challenge.is_some()
    }

    pub(super) fn take_challenge(&mut self) -> Option<(DatagramRoute, Vec<u8>)> {
        let challenge = self.challenge.take()?;
        Some((self.candidate?.route, challenge))
    }

    /// Returns whether the token proves the candidate, which is then the route.
    pub(super) fn handle_response(&mut self, token: u64, now: Instant) -> bool {
        let Some(candidate) = self.candidate.take_if(|it| it.token == token) else { return false };
        (self.proven, self.heard_at, self.unanswered) = (Some((candidate.route, now)), now, None);
        true
    }

    /// Notes that the client should acknowledge this snapshot, or a later one, by UDP.
    pub(super) fn await_snapshot(&mut self, snapshot: SnapshotId, now: Instant) {
        self.unanswered.get_or_insert((snapshot, now));
    }

    /// Stops waiting, because the next snapshots travel by TCP and may take long.
    pub(super) fn await_nothing(&mut self) {
        self.unanswered = None;
    }

    /// Returns whether the route has stopped working. It must then be proven again.
    pub(super) fn check_failure(
        &mut self,
        tick_period: Duration,
        round_trip: Duration,
        now: Instant,
    ) -> bool {
        let patience = PATIENCE + 2 * (round_trip + tick_period);
        let has_failed = now - self.heard_at > SILENCE
            || self.unanswered.is_some_and(|(_, sent_at)| now - sent_at > patience);
        if has_failed {
            if self.proven.is_some_and(|(_, proven_at)| now - proven_at > STABLE_TIME) {
                self.backoff = Duration::ZERO;
            }
            self.retry_at = now + self.backoff;
            self.backoff = (2 * self.backoff).clamp(FIRST_BACKOFF, LONGEST_BACKOFF);
        }
        has_failed
    }
}
