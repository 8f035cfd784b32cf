//! Decoding what clients send, no faster than their rate limits and the event queue allow.

use std::time::Instant;

use super::connection::{InputState, Stage};
use super::{ClientId, ClientInfo, Core, Request};
use crate::Result;
use crate::protocol::OwnedFrame;

/// A message for the game to act on.
#[derive(Debug)]
pub enum Input {
    /// A message from a client that has not logged in.
    Handshake(ClientId, OwnedFrame),
    /// A message from a client that is playing.
    Request(Request),
}

impl Core {
    /// Whether more of a connection's bytes should be read. If not, TCP holds the sender back; ask
    /// again after the next transmit.
    pub fn wants_bytes(&self, id: ClientId) -> bool {
        self.connections.get(&id).is_some_and(|it| it.input == InputState::Flowing)
    }

    /// Takes the next message that may be handled now. A client that breaks the protocol is
    /// disconnected.
    #[inline]
    pub fn poll_input(&mut self, now: Instant) -> Option<Input> {
        loop {
            let id = self.readable.front().copied().or_else(|| self.resume_awaiting_room())?;
            match self.next_message(id, now) {
                Ok(Some(input)) => return Some(input),
                Ok(None) => {}
                Err(error) => self.disconnect(id, error, now),
            }
            self.readable.pop_front();
        }
    }

    /// Counts a request that the game has refused.
    pub fn count_ignored_request(&mut self, id: ClientId) {
        self.connections.change(id, |connection| connection.traffic.requests_ignored += 1);
    }

    /// Adds the next bytes of a client's messages, for [`Core::poll_input`] to decode.
    pub fn buffer_input(&mut self, id: ClientId, bytes: &[u8]) {
        if let Some(connection) = self.connections.get_mut(&id) {
            connection.decoder.feed(bytes);
            self.readable.push_back(id);
        }
    }

    pub(super) fn resume_throttled_input(&mut self) {
        let throttled =
            self.connections.iter().filter(|(_, it)| it.input == InputState::AwaitingTick);
        self.readable.extend(throttled.map(|(id, _)| id));
    }

    /// The client that has waited longest goes first, so that busy clients cannot starve a quiet one.
    fn resume_awaiting_room(&mut self) -> Option<ClientId> {
        if !self.has_room_for_events() {
            return None;
        }
        let id = self.awaiting_room.pop_front()?;
        self.connections.change(id, |connection| connection.input = InputState::Flowing);
        self.readable.push_back(id);
        Some(id)
    }

    #[inline]
    fn next_message(&mut self, id: ClientId, now: Instant) -> Result<Option<Input>> {
        let has_room = self.has_room_for_events();
        let connection = self.connections.get_mut(&id);
        let Some(connection) = connection.filter(|it| it.input != InputState::AwaitingRoom) else {
            return Ok(None);
        };
        let peer_ip = connection.info.address.ip();
        let logs_in_too_often = connection.stage == Stage::Handshaking
            && !peer_ip.is_loopback()
            && self.logins.of(peer_ip, now).available(now) == 0;
        connection.input = if connection.is_newcomer() {
            InputState::AwaitingWelcome
        } else if logs_in_too_often || connection.requests.available(now) == 0 {
            InputState::AwaitingTick
        } else if !has_room {
            self.awaiting_room.push_back(id);
            InputState::AwaitingRoom
        } else {
            InputState::Flowing
        };
        if connection.input != InputState::Flowing {
            return Ok(None);
        }
        let Some(message) = connection.decoder.next_frame()?.map(OwnedFrame::from) else {
            return Ok(None);
        };
        connection.requests.take(now);
        connection.traffic.messages_received += 1;
        if !connection.has_logged_in() {
            return Ok(Some(Input::Handshake(id, message)));
        }
        let ClientInfo { crew_id, roles, ref name, .. } = connection.info;
        Ok(Some(Input::Request(Request {
            client: id,
            crew_id,
            name: name.clone(),
            roles,
            message,
        })))
    }
}
