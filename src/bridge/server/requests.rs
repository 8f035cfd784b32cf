//! The checks that each request's [`Policy`] asks for, and the replies that need no simulation.

use std::net::IpAddr;
use std::time::Instant;

use super::{Bridge, BridgeLimits};
use crate::Result;
use crate::bridge::{Policy, Quota, mark};
use crate::protocol::Frame;
use crate::rate_limiter::{PerAddress, RateLimiter};
use crate::server::{Audience, ClientId, Event, Priority, Request};

/// The whole server relays as much comms as this many crews may send, so that many crews together
/// cannot fill the queues of those who only listen.
const TALKING_CREWS: u32 = 20;
/// One IP address may fire as many shots as this many crews, which leaves most of space to others.
const FIRING_CREWS: u32 = 10;

/// What a bridge stores for each client.
#[derive(Debug)]
pub(super) struct ClientState {
    /// Limits the settings that are answered between ticks.
    answers: RateLimiter,
    /// The application's decision, which overrides the role that the client claims.
    is_game_master: Option<bool>,
    /// The revision of its own ship that it was last sent.
    pub(super) ship_revision: u64,
}

impl ClientState {
    pub(super) fn new(limits: &BridgeLimits, now: Instant) -> Self {
        let answers = RateLimiter::per_second(limits.answers_per_second, now);
        Self { answers, is_game_master: None, ship_revision: 0 }
    }
}

/// The rate limits that span crews, so that forming many crews does not get around a crew's limits.
#[derive(Debug)]
pub(super) struct SharedQuotas {
    shots: PerAddress,
    comms: PerAddress,
    all_comms: RateLimiter,
    /// The part of `all_comms` that is saved for the addresses within their own limit.
    comms_reserve: u32,
}

impl SharedQuotas {
    pub(super) fn new(limits: &BridgeLimits, now: Instant) -> Self {
        let per_address = |rate| PerAddress::new(RateLimiter::per_second(rate, now), now);
        let all_comms = limits.comms_per_second.saturating_mul(TALKING_CREWS);
        Self {
            shots: per_address(limits.shots_per_second.saturating_mul(FIRING_CREWS)),
            comms: per_address(limits.comms_per_second),
            all_comms: RateLimiter::per_second(all_comms, now),
            comms_reserve: all_comms / 2,
        }
    }

    /// Each IP address may send `comms_per_second` lines, and more only while the server-wide limit
    /// has plenty of room. Shots from loopback, the application's own machine, are not limited.
    fn take(&mut self, quota: Quota, peer_ip: IpAddr, now: Instant) -> bool {
        match quota {
            Quota::Shots => peer_ip.is_loopback() || self.shots.of(peer_ip, now).take(now),
            Quota::Comms => {
                let is_within_limit = self.comms.of(peer_ip, now).take(now);
                (is_within_limit || self.all_comms.available(now) > self.comms_reserve)
                    && self.all_comms.take(now)
            }
        }
    }
}

impl Bridge {
    /// Lets a client make a game master's requests, or forbids it, whatever roles it claims.
    pub fn allow_game_master(&mut self, id: ClientId, is_allowed: bool) -> Result<()> {
        self.core.client(id)?;
        self.clients.change(id, |client| client.is_game_master = Some(is_allowed));
        Ok(())
    }

    /// Checks a request that has just arrived against its policy, and takes it from the rate limits.
    /// If it is refused, it is counted as ignored.
    pub fn authorise(&mut self, request: &Request, claims_game_master: bool, now: Instant) -> bool {
        let (layout, policy) = (request.frame().layout(), Policy::of(request.frame().layout()));
        let is_allowed = (!self.is_replay() || layout.handling.is_reserved || policy.is_query)
            && request.frame().word(mark::OWN_SHIP).is_none_or(|id| id == request.crew_id)
            && (!policy.needs_authority || self.is_game_master(request.client, claims_game_master))
            && (policy.echo.is_none() || self.take_echo(request.crew_id, now))
            && policy.quota.is_none_or(|quota| self.take_quota(quota, request, now));
        if !is_allowed {
            self.core.count_ignored_request(request.client);
        }
        is_allowed
    }

    /// Sends `copy` to the crewmates that the request's policy names, if it names any.
    pub fn echo(&mut self, request: &Request, copy: Frame) {
        if let Some(echo) = Policy::of(request.frame().layout()).echo {
            self.send(Audience::of(Some(request.crew_id), echo.roles), copy);
            if echo.to_sender && !echo.reaches(request.roles) {
                self.send(Audience::Client(request.client), copy);
            }
        }
    }

    /// Counts one echo against the crew's rate limit, and returns false if the limit is reached.
    pub fn take_echo(&mut self, ship_id: u32, now: Instant) -> bool {
        self.crews.get_mut(&ship_id).is_some_and(|crew| crew.echoes.take(now))
    }

    /// Queues a request for the application, unless it concerns only the library.
    pub fn enqueue_request(&mut self, request: Request) {
        let meaning = &request.frame().layout().handling;
        if !meaning.is_idle && !meaning.is_reserved {
            self.core.push_event(Event::Request(request));
        }
    }

    /// Takes a client whose setting has changed its ship, and which can be shown that before the
    /// tick. Returns the client and its ship. The game's sliders move only when the server says so.
    pub fn next_awaiting_answer(&mut self, now: Instant) -> Option<(ClientId, u32)> {
        while let Some(id) = self.awaiting_answer.pop_first() {
            if !self.core.is_snapshot_due()
                && self.core.is_keeping_up(id)
                && let Ok(ship_id) = self.core.client(id).map(|client| client.crew_id)
                && let (Some(crew), Some(client)) =
                    (self.crews.get(&ship_id), self.clients.get_mut(&id))
                && crew.revision != client.ship_revision
                && client.answers.take(now)
            {
                client.ship_revision = crew.revision;
                return Some((id, ship_id));
            }
        }
        None
    }

    /// Sends a client its ship's update at once.
    pub fn send_own_ship(&mut self, id: ClientId, ship_id: u32) {
        if let Some(ship) = self.crews.get(&ship_id).and_then(|crew| crew.ship.as_ref()) {
            self.core.send(Audience::Client(id), ship.frame(), Priority::Urgent);
        }
    }

    /// Sends a client at once the patches that follow its ship's update in every snapshot.
    pub fn send_own_ship_patches(&mut self, id: ClientId, ship_id: u32) {
        let Some(slot) = self.core.world.get(ship_id).map(|ship| ship.slot) else { return };
        for patch in self.extras[slot].patches.for_own_crew(self.core.world.next_snapshot()) {
            self.core.send(Audience::Client(id), patch, Priority::Urgent);
        }
    }

    /// Whether a queued request may still go to the application. Its ship may have died or gone while
    /// the request waited behind a tick.
    pub(super) fn dequeue_request(&mut self, request: &Request) -> bool {
        let (layout, policy) = (request.frame().layout(), Policy::of(request.frame().layout()));
        let is_allowed = self.core.crew(request.crew_id).is_ok()
            && (!policy.needs_life || self.own_ship(request.crew_id).is_none_or(Frame::is_alive));
        if !is_allowed {
            self.core.count_ignored_request(request.client);
        } else if layout.handling.is_setting || policy.is_answered_at_once {
            self.awaiting_answer.insert(request.client);
            self.core.request_transmit(request.client);
        }
        is_allowed
    }

    /// Any client can claim the role, so a claim counts only on a local network.
    fn is_game_master(&self, id: ClientId, claims_role: bool) -> bool {
        self.clients.get(&id).and_then(|client| client.is_game_master).unwrap_or_else(|| {
            let is_local = self.core.client(id).is_ok_and(|client| !client.is_remote);
            claims_role && is_local && self.config.allow_game_master
        })
    }

    fn take_quota(&mut self, quota: Quota, request: &Request, now: Instant) -> bool {
        let (Some(crew), Ok(client)) =
            (self.crews.get_mut(&request.crew_id), self.core.client(request.client))
        else {
            return false;
        };
        let limiter = match quota {
            Quota::Shots => &mut crew.shots,
            Quota::Comms => &mut crew.comms,
        };
        limiter.take(now) && self.quotas.take(quota, client.address.ip(), now)
    }
}
