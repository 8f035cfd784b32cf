//! Turning a server's bytes into messages, a mirror and events.

use super::{Connection, Event, Events, NextConnection};
use crate::protocol::{Decoder, Effect, Frame, Protocol, Sender};
use crate::{Error, ErrorKind, Result};

/// A client's counters, over all its connections.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Traffic {
    /// The bytes that the network has taken.
    pub bytes_sent: u64,
    /// The bytes that were read from the network.
    pub bytes_received: u64,
    /// The messages that were sent or are queued.
    pub messages_sent: u64,
    /// The messages that were decoded.
    pub messages_received: u64,
}

/// What every client has, whatever its game. It outlives a connection: a login can take two
/// attempts, a server can redirect its client, and a client can reconnect after a loss.
#[derive(Debug)]
pub struct Core {
    /// The state of the current connection.
    pub connection: Connection,
    /// What the application has yet to be told.
    pub events: Events,
    pub(super) decoder: Decoder,
    /// Whether a connection that is lost, or cannot be made, is tried again.
    pub(super) reconnects: bool,
    /// The connection that the driver has yet to be told to make. While there is one, incoming
    /// bytes belong to a connection that is over.
    pub(super) next_connection: Option<NextConnection>,
    /// The attempts that have failed since the connection was lost.
    pub(super) failures: u32,
    pub(super) has_ever_joined: bool,
    pub(super) ended: Option<Error>,
    pub(super) traffic: Traffic,
}

/// A message that has just been decoded, with the parts of the core that a game needs to act on it.
#[derive(Debug)]
pub struct Incoming<'a> {
    /// The message. The mirror does not reflect it yet.
    pub message: Frame<'a>,
    /// The state of the connection.
    pub connection: &'a mut Connection,
    /// The application's events.
    pub events: &'a mut Events,
    /// Where in the stream the message starts.
    offset: u64,
}

impl Incoming<'_> {
    /// Applies the message to the mirror, and queues it as an event.
    #[inline]
    pub fn record(&mut self) -> Result<()> {
        let with_offset = |error: Error| {
            Error::new(error.kind(), format_args!("{error} at offset {}", self.offset))
        };
        self.connection.mirror.apply(self.message).map_err(with_offset)?;
        self.events.push_message(self.message);
        Ok(())
    }
}

impl Core {
    /// A core whose first connection is about to be made.
    pub fn new(connection: Connection, reconnects: bool) -> Self {
        Self {
            decoder: Decoder::new(connection.protocol, Sender::Server),
            connection,
            events: Events::default(),
            reconnects,
            next_connection: None,
            failures: 0,
            has_ever_joined: false,
            ended: None,
            traffic: Traffic::default(),
        }
    }

    /// The protocol of the current connection.
    pub fn protocol(&self) -> &'static Protocol {
        self.connection.protocol
    }

    /// The client's counters.
    pub fn traffic(&self) -> Traffic {
        let messages_sent = self.traffic.messages_sent + self.connection.outbox.messages;
        Traffic { messages_sent, ..self.traffic }
    }

    /// The counters, for a client that sends or decodes something by itself.
    #[inline]
    pub fn traffic_mut(&mut self) -> &mut Traffic {
        &mut self.traffic
    }

    /// The bytes to send next.
    pub fn unsent(&self) -> &[u8] {
        self.connection.outbox.unsent()
    }

    /// Notes that the network took the first `count` bytes of [`Core::unsent`].
    pub fn handle_sent(&mut self, count: usize) {
        self.connection.outbox.handle_sent(count);
        self.traffic.bytes_sent += count as u64;
    }

    /// Takes the oldest event.
    #[inline]
    pub fn poll_event(&mut self) -> Option<Event<'_>> {
        self.events.pop()
    }

    /// Fails if the client has ended and its last event has been taken. A loop that waits for
    /// events would otherwise wait for ever.
    pub fn check_events_can_come(&self) -> Result<()> {
        if self.events.is_empty() { self.check_not_ended(ErrorKind::State) } else { Ok(()) }
    }

    /// Fails with an error of this kind if the client has ended.
    pub fn check_not_ended(&self, kind: ErrorKind) -> Result<()> {
        match &self.ended {
            Some(reason) => Err(Error::new(kind, format_args!("the connection is over: {reason}"))),
            None => Ok(()),
        }
    }

    /// Adds bytes from the server, for [`Core::next_message`] to decode. Bytes of a connection
    /// that is over are ignored.
    pub fn feed(&mut self, bytes: &[u8]) {
        if self.is_connection_open() {
            self.traffic.bytes_received += bytes.len() as u64;
            self.decoder.feed(bytes);
        }
    }

    /// Decodes the next message, or returns `None` if more bytes are needed. The server's welcome
    /// also sets the crew's id, and queues [`Event::Joined`].
    #[inline]
    pub fn next_message(&mut self) -> Result<Option<Incoming<'_>>> {
        let Some((offset, message)) = self.decoder.next_with_offset()? else { return Ok(None) };
        self.traffic.messages_received += 1;
        if message.layout().handling.effect == Effect::Welcome
            && self.connection.crew_id.is_none()
            && let Some(crew_id) = message.subject()
        {
            self.connection.crew_id = Some(crew_id);
            self.has_ever_joined = true;
            announce_join(crew_id, &mut self.failures, &mut self.events);
        }
        let (connection, events) = (&mut self.connection, &mut self.events);
        Ok(Some(Incoming { message, connection, events, offset }))
    }

    /// Does what [`Core::next_message`] does for a welcome, for a client that decodes it by itself.
    pub fn handle_welcome(&mut self, crew_id: u32) {
        (self.connection.crew_id, self.has_ever_joined) = (Some(crew_id), true);
        announce_join(crew_id, &mut self.failures, &mut self.events);
    }

    /// Records the next messages for as long as each only updates a known object or says nothing.
    /// Most messages are of that sort, and a run of them is copied into the events at once.
    #[inline]
    pub fn record_routine_messages(&mut self) {
        let mirror = &mut self.connection.mirror;
        let take = |message: Frame| mirror.refresh(message) || message.layout().handling.is_idle;
        self.traffic.messages_received += self.events.push_run(&mut self.decoder, take) as u64;
    }

    /// Fails if the server's stream has ended in the middle of a message.
    pub fn check_stream_is_whole(&self) -> Result<()> {
        self.decoder.finish()
    }
}

fn announce_join(crew_id: u32, failures: &mut u32, events: &mut Events) {
    events.push(Event::Joined { crew_id });
    if std::mem::take(failures) > 0 {
        events.push(Event::Back);
    }
}
