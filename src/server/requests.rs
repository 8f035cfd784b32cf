//! What clients send: pacing, and the checks that each row of the table asks for.

use std::time::Instant;

use super::connection::{Input, Stage};
use super::{Audience, ClientId, ClientInfo, Event, Request, Server};
use crate::bridge::{Echo, Policy, Quota, mark};
use crate::protocol::{ALL_ROLES, OwnedFrame};
use crate::{Error, ErrorKind, Result};

/// Bounds the event queue where requests can be long.
const MOST_REQUEST_BYTES: usize = 16 << 20;

impl Server {
    /// Whether more of a connection's bytes should be read. If not, ask again after the next
    /// [`Server::transmit`]; meanwhile TCP holds the sender back.
    pub fn wants_bytes(&self, id: ClientId) -> bool {
        self.connections.get(&id).is_some_and(|connection| connection.input == Input::Flowing)
    }

    /// Takes the next bytes from a connection. Any split gives the same result.
    pub fn handle_bytes(&mut self, id: ClientId, bytes: &[u8], now: Instant) {
        if let Some(connection) = self.session.connections.get_mut(&id) {
            connection.traffic.bytes_received += bytes.len() as u64;
            connection.decoder.feed(bytes);
            self.process_input(id, now);
        }
    }

    pub(super) fn resume_throttled(&mut self, now: Instant) {
        let throttled =
            self.connections.iter().filter(|(_, each)| each.input == Input::AwaitingTick);
        for id in throttled.map(|(id, _)| id).collect::<Vec<_>>() {
            self.process_input(id, now);
        }
    }

    pub(super) fn has_room_for_events(&self) -> bool {
        self.events.len() < self.limits.max_events
            && (self.request_bytes < MOST_REQUEST_BYTES || self.events.is_empty())
    }

    /// First come, first served, so that many busy clients cannot starve a quiet one.
    pub(super) fn resume_awaiting_room(&mut self, now: Instant) {
        while self.has_room_for_events()
            && let Some(id) = self.awaiting_room.pop_front()
        {
            if let Some(connection) = self.session.connections.get_mut(&id) {
                connection.input = Input::Flowing;
                self.process_input(id, now);
            }
        }
    }

    pub(super) fn process_input(&mut self, id: ClientId, now: Instant) {
        if let Err(reason) = self.take_messages(id, now) {
            self.end(id, reason, now);
        }
    }

    fn take_messages(&mut self, id: ClientId, now: Instant) -> Result<()> {
        while let has_room = self.has_room_for_events()
            && let Some(connection) = self.session.connections.get_mut(&id)
            && connection.input != Input::AwaitingRoom
        {
            connection.input = match connection.stage {
                Stage::Announced | Stage::Admitted => Input::AwaitingWelcome,
                Stage::Handshaking
                    if !self.addresses.may_log_in(connection.info.address.ip(), now) =>
                {
                    Input::AwaitingTick
                }
                _ if connection.requests.available(now) == 0 => Input::AwaitingTick,
                _ if !has_room => {
                    self.awaiting_room.push_back(id);
                    Input::AwaitingRoom
                }
                _ => Input::Flowing,
            };
            if connection.input != Input::Flowing {
                break;
            }
            let Some(asked) = connection.decoder.next_frame()?.map(OwnedFrame::from) else { break };
            connection.requests.take(now);
            connection.traffic.messages_received += 1;
            if connection.has_logged_in() {
                let Some(asked) = connection.parts.join(asked, self.rules.longest_request())?
                else {
                    continue;
                };
                let ClientInfo { ship_id, roles, ref name, .. } = connection.info;
                let request = Request { client: id, ship_id, name: name.clone(), roles, asked };
                self.take_request(request, now);
            } else if let Some(login) = self.rules.log_in(&mut self.session, id, asked.frame())? {
                self.log_in(id, &login, now)?;
            } else if self.connections.get(&id).is_some_and(|it| it.only_asked) {
                return Err(Error::new(ErrorKind::Closed, "it has its answer"));
            }
        }
        Ok(())
    }

    fn take_request(&mut self, mut request: Request, now: Instant) {
        let meaning = &request.frame().layout().meaning;
        if !self.rules.tidy(request.client, request.ship_id, &mut request.asked)
            || !self.authorise(&request, now)
        {
            return self.count_ignored(request.client);
        }
        Policy::of(request.frame().layout())
            .echo
            .into_iter()
            .for_each(|echo| self.echo(&request, echo));
        self.rules.answer(&mut self.session, &request, now);
        if !meaning.is_idle && !meaning.is_reserved {
            let before = if self.events.is_empty() { 0 } else { self.request_bytes };
            self.request_bytes = before + request.frame().bytes().len();
            self.events.push_back(Event::Request(request));
        }
    }

    fn authorise(&mut self, request: &Request, now: Instant) -> bool {
        let (frame, session) = (request.frame(), &mut self.session);
        let meaning = Policy::of(frame.layout());
        let has_authority = || {
            let decided = session.connections.get(&request.client).and_then(|it| it.is_game_master);
            decided.unwrap_or_else(|| self.rules.has_authority(session, request))
        };
        if frame.word(mark::OWN_SHIP).is_some_and(|named| named != request.ship_id)
            || meaning.needs_authority && !has_authority()
            || meaning.echo.is_some() && !session.take_echo(request.ship_id, now)
        {
            return false;
        }
        let Some(crew) = session.crews.get_mut(&request.ship_id) else { return false };
        let from = || session.connections.get(&request.client).map(|it| it.info.address.ip());
        match meaning.quota {
            None => true,
            Some(Quota::Shots) => {
                crew.shots.take(now) && from().is_some_and(|ip| self.addresses.take_shot(ip, now))
            }
            Some(Quota::Comms) => {
                crew.comms.take(now) && from().is_some_and(|ip| self.addresses.take_comms(ip, now))
            }
        }
    }

    fn echo(&mut self, request: &Request, echo: Echo) {
        let Some(message) = self.rules.echo(request.frame()) else { return };
        let audience = match (request.ship_id, echo.roles) {
            (ship_id, ALL_ROLES) => Audience::Crew(ship_id),
            (ship_id, roles) => Audience::Roles { ship_id, roles },
        };
        self.session.deliver(audience, message.frame());
        if echo.to_sender && !echo.reaches(request.roles) {
            self.session.deliver(Audience::Client(request.client), message.frame());
        }
    }

    /// Whether a request may go to the simulation now. Its ship may have died, or gone, while
    /// it waited behind a tick.
    pub(super) fn release(&mut self, request: &Request) -> bool {
        let meaning = &request.frame().layout().meaning;
        let allowed = self.crews.get(&request.ship_id).is_some_and(|crew| {
            !Policy::of(request.frame().layout()).needs_life
                || crew.ship().is_none_or(|ship| ship.is_alive())
        });
        if !allowed {
            self.count_ignored(request.client);
            return false;
        }
        self.rules.grant(&mut self.session, request);
        if (meaning.is_setting || Policy::of(request.frame().layout()).is_answered_at_once)
            && let Some(connection) = self.session.connections.get_mut(&request.client)
        {
            // An original client's sliders move only when the server says that they have.
            connection.awaits_answer = true;
            self.session.urgent.insert(request.client);
        }
        true
    }

    fn count_ignored(&mut self, id: ClientId) {
        if let Some(connection) = self.session.connections.get_mut(&id) {
            connection.traffic.requests_ignored += 1;
        }
    }
}
