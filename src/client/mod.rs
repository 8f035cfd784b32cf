//! One connection's state and its mirror of the world. It takes bytes and gives bytes and events.

mod mirror;

use std::collections::VecDeque;

pub use mirror::{Mirror, Object, Placement};

use crate::protocol::*;
use crate::{Error, ErrorKind, Result};

/// Requests that the network has not taken. A server that leaves this much unread is stuck.
const MOST_UNSENT_BYTES: usize = 64 * 1024;
/// Messages that the caller has not taken: over a minute of an ordinary game.
const MOST_EVENTS: usize = 64 * 1024;

/// Something that happened on a connection.
#[derive(Clone, Debug)]
pub enum Event {
    /// The server accepted the login.
    Joined {
        /// The own ship.
        ship_id: u32,
    },
    /// The server sent a message, which the mirror already reflects.
    Message(OwnedFrame),
    /// The connection is over, or never began. This is the last event.
    Ended(Error),
}

/// A connection's counters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Traffic {
    /// Taken by the network.
    pub bytes_sent: u64,
    /// Read from the network.
    pub bytes_received: u64,
    /// Sent, or on their way.
    pub messages_sent: u64,
    /// Decoded.
    pub messages_received: u64,
    /// Events that gave way because the caller was not taking them. The mirror has them.
    pub events_dropped: u64,
}

fn over(kind: ErrorKind, reason: &Error) -> Error {
    Error::new(kind, format_args!("the connection is over: {reason}"))
}

/// A SNIS001 client without a socket.
#[derive(Debug)]
pub struct Client {
    decoder: Decoder,
    unsent: Vec<u8>,
    events: VecDeque<Event>,
    ship_id: Option<u32>,
    ended: Option<Error>,
    mirror: Mirror,
    traffic: Traffic,
}

impl Client {
    /// A client whose first bytes to send are its handshake.
    pub fn new(login: &Login) -> Self {
        Self {
            decoder: Decoder::new(Sender::Server),
            unsent: login.handshake(),
            events: VecDeque::new(),
            ship_id: None,
            ended: None,
            mirror: Mirror::default(),
            traffic: Traffic { messages_sent: 1, ..Traffic::default() },
        }
    }

    /// The own ship, once the server has said.
    pub fn ship_id(&self) -> Option<u32> {
        self.ship_id
    }

    /// Why the connection is over, if it is.
    pub fn ended(&self) -> Option<&Error> {
        self.ended.as_ref()
    }

    /// The world as last reported.
    pub fn mirror(&self) -> &Mirror {
        &self.mirror
    }

    /// The own ship as last reported.
    pub fn own_ship(&self) -> Option<Ship> {
        match self.mirror.get(self.ship_id?)?.update.frame().message() {
            Message::UpdateShip(ship) => Some(ship),
            _ => None,
        }
    }

    /// The connection's counters.
    pub fn traffic(&self) -> Traffic {
        self.traffic
    }

    /// Queues a request, whole or not at all.
    pub fn send(&mut self, request: &Message, raw: &RawScaled) -> Result<()> {
        let layout = request.layout();
        if layout.direction == Direction::ToClient || layout.opcode == opcode::UPDATE_PLAYER {
            return Err(Error::invalid(format_args!("{layout} is not a request")));
        }
        if let Message::CommsTransmission(comms) = request {
            comms.check_length()?;
        }
        if let Some(reason) = &self.ended {
            return Err(over(ErrorKind::Closed, reason));
        }
        let (start, length) = (self.unsent.len(), request.encode(raw, &mut []));
        if start + length > MOST_UNSENT_BYTES {
            let message =
                format!("{start} bytes wait to be sent; the limit is {MOST_UNSENT_BYTES}");
            return Err(Error::new(ErrorKind::Limit, message));
        }
        self.unsent.resize(start + length, 0);
        request.encode(raw, &mut self.unsent[start..]);
        self.traffic.messages_sent += 1;
        Ok(())
    }

    /// Queues a request that has at most one value, filling in the own ship where it is named.
    pub fn request(&mut self, opcode: u32, value: u32) -> Result<()> {
        let layout = Layout::sendable(opcode).map_err(Error::invalid)?;
        let byte = || {
            let (least, most) = match layout.body.fields {
                [Field { name: "direction", .. }] => (LEFT, RIGHT),
                [Field { name: "display_mode", .. }] => (SCREEN_MAIN, SCREEN_DAMCON),
                _ => (0, u8::MAX),
            };
            let byte = u8::try_from(value).ok().filter(|byte| (least..=most).contains(byte));
            byte.ok_or_else(|| {
                Error::invalid(format_args!("{layout} takes {least} to {most}, not {value}"))
            })
        };
        let mut bytes = layout.opcode.to_be_bytes().to_vec();
        match layout.body.fields {
            _ if layout.is_setting() => {
                let early = || Error::new(ErrorKind::State, "a setting must wait for the join");
                bytes.extend(self.ship_id.ok_or_else(early)?.to_be_bytes());
                bytes.push(byte()?);
            }
            [] => {}
            [Field { kind: FieldKind::Integer(1), .. }] => bytes.push(byte()?),
            [Field { kind: FieldKind::Integer(4), .. }] => bytes.extend(value.to_be_bytes()),
            _ => {}
        }
        let request = Frame::first(&bytes).ok().flatten().ok_or_else(|| {
            Error::invalid(format_args!("{layout} is not a request with a single value"))
        })?;
        self.send(&request.message(), &RawScaled::default())
    }

    /// Queues a line of comms.
    pub fn say(&mut self, text: &[u8]) -> Result<()> {
        if text.is_empty() {
            return Err(Error::invalid(
                "the text is empty, and the original server disconnects on that",
            ));
        }
        self.send(&Message::CommsTransmission(Comms::checked(text)?), &RawScaled::default())
    }

    /// The bytes to send next.
    pub fn unsent(&self) -> &[u8] {
        &self.unsent
    }

    /// Notes that the network took the first `count` of them.
    pub fn handle_sent(&mut self, count: usize) {
        self.unsent.drain(..count);
        self.traffic.bytes_sent += count as u64;
    }

    /// Takes the next bytes from the server. Any split gives the same result.
    pub fn handle_bytes(&mut self, bytes: &[u8]) {
        if self.ended.is_none() {
            self.traffic.bytes_received += bytes.len() as u64;
            self.decoder.feed(bytes);
            if let Err(reason) = self.take_messages() {
                self.end(reason);
            }
        }
    }

    /// Notes that the server closed or reset the connection.
    pub fn handle_closed(&mut self) {
        self.end(match (self.decoder.finish(), self.ship_id) {
            (Err(cut_short), _) => cut_short,
            (Ok(()), Some(_)) => Error::new(ErrorKind::Closed, "the server closed the connection"),
            (Ok(()), None) => Error::new(
                ErrorKind::Rejected,
                "the server closed the connection during the handshake: it is full, it refused \
                 this client, or it does not speak SNIS001",
            ),
        });
    }

    /// Ends the connection, unless it has ended already.
    pub fn end(&mut self, reason: Error) {
        if self.ended.is_none() {
            self.unsent.clear();
            self.events.push_back(Event::Ended(reason.clone()));
            self.ended = Some(reason);
        }
    }

    /// Fails once the last event has been taken, so that a loop that waits for more ends.
    pub fn check_not_spent(&self) -> Result<()> {
        match self.ended.as_ref().filter(|_| self.events.is_empty()) {
            Some(reason) => Err(over(ErrorKind::State, reason)),
            None => Ok(()),
        }
    }

    /// Whether [`Client::poll_event`] has something.
    pub fn has_events(&self) -> bool {
        !self.events.is_empty()
    }

    /// Takes the oldest event.
    pub fn poll_event(&mut self) -> Option<Event> {
        self.events.pop_front()
    }

    fn take_messages(&mut self) -> Result<()> {
        while let Some(frame) = self.decoder.next_frame()? {
            self.traffic.messages_received += 1;
            self.mirror.apply(frame)?;
            if frame.layout().opcode == opcode::ID_CLIENT_SHIP && self.ship_id.is_none() {
                self.ship_id = frame.leading_id();
                self.events.extend(self.ship_id.map(|ship_id| Event::Joined { ship_id }));
            }
            if self.events.len() >= MOST_EVENTS {
                let oldest = self.events.iter().position(|each| matches!(each, Event::Message(_)));
                self.events.remove(oldest.unwrap_or(0));
                self.traffic.events_dropped += 1;
            }
            self.events.push_back(Event::Message(frame.into()));
        }
        Ok(())
    }
}
