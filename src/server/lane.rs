//! Each client's lane: messages of any length, in order, that share the connection with passes.
//!
//! A lane leaves in pieces. While the network is full, one piece and one pass may wait for it, so
//! that neither can starve the other. A long message is stored once for all who get it.

use std::collections::VecDeque;
use std::mem;
use std::sync::Arc;

use smallvec::SmallVec;

use super::connection::{Connection, Stage};
use super::{Audience, ClientId, Link, Server, Session};
use crate::engine::{PART_SIZE, split};
use crate::protocol::Frame;
use crate::{Error, ErrorKind, Result};

/// Bounds what one lane costs one transmit.
const PIECES_PER_ROUND: usize = 16;

#[derive(Debug, Default)]
pub(super) struct Lane {
    /// Each is whole frames.
    pieces: VecDeque<Arc<[u8]>>,
    bytes_in_pieces: usize,
    /// The short messages that follow those.
    tail: Vec<u8>,
    /// Whether it is among the session's busy lanes.
    is_listed: bool,
    /// One of its pieces waits for the network.
    pub(super) is_blocked: bool,
}

impl Lane {
    pub(super) fn waiting(&self) -> usize {
        self.bytes_in_pieces + self.tail.len()
    }

    pub(super) fn empty_into(self, out: &mut Vec<u8>) {
        self.pieces.iter().for_each(|piece| out.extend_from_slice(piece));
        out.extend(self.tail);
    }

    fn push_short(&mut self, message: &[u8]) {
        if self.tail.len() + message.len() > PART_SIZE {
            self.seal();
        }
        self.tail.extend_from_slice(message);
    }

    fn push_shared(&mut self, piece: &Arc<[u8]>) {
        self.seal();
        self.bytes_in_pieces += piece.len();
        self.pieces.push_back(piece.clone());
    }

    fn seal(&mut self) {
        if !self.tail.is_empty() {
            self.bytes_in_pieces += self.tail.len();
            self.pieces.push_back(self.tail[..].into());
            self.tail.clear();
        }
    }
}

impl Connection {
    fn list_lane(&mut self, busy: &mut Vec<ClientId>) {
        let can_send = self.stage == Stage::Playing && !self.lane.is_blocked;
        if can_send && self.lane.waiting() > 0 && !mem::replace(&mut self.lane.is_listed, true) {
            busy.push(self.info.id);
        }
    }

    /// Returns whether there is more that could go at once.
    fn send_lane(&mut self, link: &mut impl Link) -> bool {
        for _ in 0..PIECES_PER_ROUND {
            if let Some(piece) = self.lane.pieces.pop_front() {
                self.lane.bytes_in_pieces -= piece.len();
                self.write_bytes(link, &piece);
            } else {
                let mut tail = mem::take(&mut self.lane.tail);
                self.write_bytes(link, &tail);
                tail.clear();
                self.lane.tail = tail;
            }
            self.lane.is_blocked = self.is_behind();
            if self.lane.is_blocked || self.lane.waiting() == 0 {
                self.lane.is_listed = false;
                return false;
            }
        }
        true
    }
}

impl Server {
    /// Puts a message in the lane of every client of `audience`, or fails and gives it to none.
    ///
    /// It fails if they all have over `max_queued_bytes` waiting: the sender is too fast. If only
    /// some have, those are too slow, and one that is twice as far behind is disconnected.
    pub fn post(&mut self, audience: Audience, message: Frame) -> Result<()> {
        self.protocol.check_own(message.layout())?;
        self.check_audience(audience)?;
        let (clients, most) = (self.members(audience), self.limits.max_queued_bytes);
        let is_full = |id| self.connections.get(id).is_some_and(|it| it.lane.waiting() > most);
        if !clients.is_empty() && clients.iter().all(is_full) {
            let message = format!("over {most} bytes, which is max_queued_bytes, wait to be sent");
            return Err(Error::new(ErrorKind::Limit, message));
        }
        let mut pieces = Vec::<Arc<[u8]>>::new();
        if message.bytes().len() > PART_SIZE {
            split(message, |piece| pieces.push(piece.into()));
        }
        for id in clients {
            let Some(connection) = self.session.connections.get_mut(&id) else { continue };
            if connection.lane.waiting() / 2 > most {
                let why = format!("it is not keeping up, and over twice {most} bytes wait");
                self.end(id, Error::new(ErrorKind::Limit, why), self.clock.tick_began);
                continue;
            }
            match &pieces[..] {
                [] => connection.lane.push_short(message.bytes()),
                pieces => pieces.iter().for_each(|piece| connection.lane.push_shared(piece)),
            }
            connection.traffic.messages_sent += 1;
            connection.list_lane(&mut self.session.busy_lanes);
        }
        Ok(())
    }

    fn members(&self, audience: Audience) -> SmallVec<[ClientId; 8]> {
        let (ships, roles) = match audience.crews() {
            Ok(crews) => crews,
            Err(id) => return smallvec::smallvec![id],
        };
        let plays = |id: &ClientId| {
            roles.is_none_or(|roles| self.client(*id).is_ok_and(|it| it.roles & roles != 0))
        };
        let all = self.crews.range(ships).flat_map(|(_, crew)| crew.members.iter().copied());
        all.filter(plays).collect()
    }
}

impl Session {
    /// A client has been welcomed, or has taken what waited.
    pub(super) fn resume_lane(&mut self, id: ClientId) {
        self.connections.get_mut(&id).into_iter().for_each(|it| it.list_lane(&mut self.busy_lanes));
    }

    pub(super) fn send_lanes(&mut self, link: &mut impl Link) {
        let connections = &mut self.connections;
        self.busy_lanes.retain(|id| connections.get_mut(id).is_some_and(|it| it.send_lane(link)));
    }
}
