//! What clients send: pacing, authority, and the requests that the core answers itself.

use std::time::Instant;

use super::connection::{Input, Stage};
use super::safety::{LAST_DISPLAY_MODE, comms_line};
use super::{Audience, ClientId, ClientInfo, Event, Request, Server};
use crate::Result;
use crate::protocol::{self, Message, Onscreen, ShortFrame, opcode};
use crate::text::until_nul;

impl Server {
    /// Whether more of a connection's bytes should be read. If not, ask again after the next
    /// [`Server::transmit`]; meanwhile TCP holds the sender back.
    pub fn wants_bytes(&self, id: ClientId) -> bool {
        self.connections.get(&id).is_some_and(|connection| connection.input == Input::Flowing)
    }

    /// Takes the next bytes from a connection. Any split gives the same result.
    pub fn handle_bytes(&mut self, id: ClientId, bytes: &[u8], now: Instant) {
        if let Some(connection) = self.connections.get_mut(&id) {
            connection.traffic.bytes_received += bytes.len() as u64;
            connection.decoder.feed(bytes);
            self.process_input(id, now);
        }
    }

    pub(super) fn resume_throttled(&mut self, now: Instant) {
        let throttled =
            self.connections.iter().filter(|(_, each)| each.input == Input::AwaitingTick);
        for id in throttled.map(|(&id, _)| id).collect::<Vec<_>>() {
            self.process_input(id, now);
        }
    }

    pub(super) fn has_room_for_events(&self) -> bool {
        self.events.len() < self.limits.max_events
    }

    /// First come, first served, so that many busy clients cannot starve a quiet one.
    pub(super) fn resume_line(&mut self, now: Instant) {
        while self.has_room_for_events()
            && let Some(id) = self.line.pop_front()
        {
            if let Some(connection) = self.connections.get_mut(&id) {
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
            && let Some(connection) = self.connections.get_mut(&id)
            && connection.input != Input::AwaitingRoom
        {
            connection.input = match connection.stage {
                Stage::Announced | Stage::Admitted => Input::AwaitingWelcome,
                _ if !connection.requests.has_one(now) => Input::AwaitingTick,
                _ if !has_room => {
                    self.line.push_back(id);
                    Input::AwaitingRoom
                }
                _ => Input::Flowing,
            };
            if connection.input != Input::Flowing {
                break;
            }
            let Some(frame) = connection.decoder.next_frame()? else { break };
            connection.requests.take(now);
            connection.traffic.messages_received += 1;
            let ClientInfo { ship_id, name, roles, .. } = connection.info;
            match frame.layout().opcode {
                opcode::NOOP => {}
                opcode::UPDATE_PLAYER => {
                    if let Message::UpdatePlayer(login) = frame.message() {
                        self.log_in(id, &login, now)?;
                    }
                }
                _ => {
                    let request = Request { client: id, ship_id, name, roles, asked: frame.into() };
                    if self.authorise(&request, now) {
                        self.answer(&request);
                        self.events.push_back(Event::Request(request));
                    } else {
                        self.count_ignored(id);
                    }
                }
            }
        }
        Ok(())
    }

    fn authorise(&mut self, request: &Request, now: Instant) -> bool {
        let Some(crew) = self.crews.get_mut(&request.ship_id) else { return false };
        let frame = request.frame();
        match frame.layout().opcode {
            opcode::DEMON_COMMAND => {
                self.limits.allow_demon && request.roles & protocol::ROLE_DEMON != 0
            }
            opcode::REQUEST_LASER | opcode::REQUEST_TORPEDO => crew.shots.take(now),
            opcode::COMMS_TRANSMISSION => crew.comms.take(now) && self.comms.take(now),
            _ if frame.layout().is_setting() => frame.leading_id() == Some(request.ship_id),
            _ => true,
        }
    }

    /// Makes the replies that the original client needs from any server.
    fn answer(&mut self, request: &Request) {
        let (ship_id, frame) = (request.ship_id, request.frame());
        let stations = |roles| Audience::Roles { ship_id, roles };
        match frame.message() {
            Message::RoleOnscreen(Onscreen { display_mode }) => {
                let display_mode = if display_mode > LAST_DISPLAY_MODE { 0 } else { display_mode };
                let echo = ShortFrame::encode(&Message::RoleOnscreen(Onscreen { display_mode }));
                self.deliver(stations(protocol::ROLE_MAIN), echo.bytes());
            }
            Message::SciSelectTarget(_) | Message::SciSelectCoords(_) => {
                self.deliver_short(stations(protocol::ROLE_SCIENCE), &ShortFrame::copy(frame));
            }
            Message::RequestShipSdata(target) => {
                // An object can go while the question is on its way; that is nobody's fault.
                if let Some(object) = self.visible_object(ship_id, target.id) {
                    let science = ShortFrame::encode(&Message::ShipSdata(object.science));
                    self.deliver(Audience::Crew(ship_id), science.bytes());
                }
            }
            Message::CommsTransmission(comms)
                if self.limits.relay_comms && !comms.line().is_empty() =>
            {
                let line = [until_nul(&request.name), b": ", comms.line()].concat();
                self.deliver(Audience::Everyone, &comms_line(&line));
            }
            _ => {}
        }
    }

    /// Whether a request may go to the simulation now. Its ship may have died, or gone, while
    /// it waited behind a tick.
    pub(super) fn release(&mut self, request: &Request) -> bool {
        let acts = matches!(
            request.frame().layout().opcode,
            opcode::REQUEST_YAW
                | opcode::REQUEST_THRUST
                | opcode::REQUEST_GUNYAW
                | opcode::REQUEST_SCIYAW
                | opcode::REQUEST_SCIBEAMWIDTH
                | opcode::LOAD_TORPEDO
                | opcode::REQUEST_TORPEDO
                | opcode::REQUEST_LASER
                | opcode::ENGAGE_WARP
        );
        let allowed = self.crews.get(&request.ship_id).is_some_and(|crew| crew.alive || !acts);
        if !allowed {
            self.count_ignored(request.client);
        } else if request.frame().layout().is_setting()
            && let Some(connection) = self.connections.get_mut(&request.client)
        {
            // The original client's sliders move only when the server says that they have.
            connection.awaits_answer = true;
            self.urgent.insert(request.client);
        }
        allowed
    }

    fn count_ignored(&mut self, id: ClientId) {
        if let Some(connection) = self.connections.get_mut(&id) {
            connection.traffic.requests_ignored += 1;
        }
    }
}
