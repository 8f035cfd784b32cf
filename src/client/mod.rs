//! A client without a socket, for any protocol: it takes bytes, and gives bytes, events and a
//! mirror of the world. What a protocol's table cannot say, its [`Rules`] do.
//!
//! One client may go through several connections: a login can take two tries, a server can send
//! it to another, and it can come back after a loss. [`Client::poll_step`] tells the driver.

mod events;
mod mirror;
mod outbox;
mod parting;
mod passes;
mod requests;
mod rules;

use std::time::{Duration, Instant};

pub use events::{Change, Event};
pub use mirror::{Mirror, Object};
pub use outbox::Outbox;
pub use parting::{Parting, Route, Step};
pub use rules::{Rules, ServerClock, Visit};

use crate::protocol::{Decoder, Effect, Frame, Protocol, Sender};
use crate::{Error, ErrorKind, Result};
use events::Events;

/// What a client does beyond speaking its protocol.
#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    /// A setting that has not left yet is replaced by its newer value.
    pub merge_settings: bool,
    /// A connection that is lost, or cannot be made, is tried again for as long as it takes.
    pub reconnect: bool,
}

/// A client's counters, over all its connections.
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
    /// Settings that a newer value replaced before they left.
    pub settings_merged: u64,
}

/// One station of one crew.
#[derive(Debug)]
pub struct Client {
    rules: Box<dyn Rules>,
    options: Options,
    decoder: Decoder,
    visit: Visit,
    events: Events,
    /// What the driver has yet to be told to do. Until then, input is for a connection that is over.
    step: Option<Step>,
    /// Attempts that have failed since the connection was lost.
    failures: u32,
    has_ever_joined: bool,
    ended: Option<Error>,
    traffic: Traffic,
}

impl Client {
    /// A client whose first bytes to send are its handshake.
    pub fn new(mut rules: Box<dyn Rules>, options: Options) -> Self {
        let mut events = Events::default();
        events.is_lossless = rules.whole_passes_within().is_some();
        Self {
            decoder: Decoder::new(rules.protocol(), Sender::Server),
            visit: Visit::new(&mut *rules),
            rules,
            options,
            events,
            step: None,
            failures: 0,
            has_ever_joined: false,
            ended: None,
            traffic: Traffic::default(),
        }
    }

    /// What it speaks.
    pub fn protocol(&self) -> &'static Protocol {
        self.decoder.protocol()
    }

    /// What it was made with.
    pub fn options(&self) -> Options {
        self.options
    }

    /// What is known of the present connection.
    pub fn visit(&self) -> &Visit {
        &self.visit
    }

    /// The own ship, once the server has said.
    pub fn ship_id(&self) -> Option<u32> {
        self.visit.ship_id
    }

    /// The world as last reported.
    pub fn mirror(&self) -> &Mirror {
        &self.visit.mirror
    }

    /// The own ship as last reported.
    pub fn own_ship(&self) -> Option<&Object> {
        self.mirror().get(self.ship_id()?)
    }

    /// Why the client has stopped for good, if it has.
    pub fn ended(&self) -> Option<&Error> {
        self.ended.as_ref()
    }

    /// Its counters.
    pub fn traffic(&self) -> Traffic {
        let Outbox { messages, merged, .. } = self.visit.outbox;
        Traffic {
            messages_sent: self.traffic.messages_sent + messages,
            settings_merged: self.traffic.settings_merged + merged,
            events_dropped: self.events.dropped,
            ..self.traffic
        }
    }

    /// The bytes to send next.
    pub fn unsent(&self) -> &[u8] {
        self.visit.outbox.unsent()
    }

    /// Notes that the network took the first `count` of them.
    pub fn handle_sent(&mut self, count: usize) {
        self.visit.outbox.handle_sent(count);
        self.traffic.bytes_sent += count as u64;
    }

    /// When [`Client::handle_timeout`] is next needed.
    pub fn poll_timeout(&self, now: Instant) -> Option<Instant> {
        self.visit.outbox.poll_timeout(now)
    }

    /// Lets settings go whose turn has come.
    pub fn handle_timeout(&mut self, now: Instant) {
        self.visit.outbox.handle_timeout(now);
    }

    /// Takes every byte that has not left, for a connection that is being closed.
    pub fn take_unsent(&mut self) -> Vec<u8> {
        self.visit.outbox.take_all()
    }

    /// Whether the next bytes could be taken with no event giving way, even if each were a message.
    pub fn has_room_for(&self, bytes: usize) -> bool {
        self.events.has_room_for(bytes)
    }

    /// Whether the server has to wait until the caller has taken events, none of which may be lost.
    pub fn holds_back(&self, bytes: usize) -> bool {
        self.events.is_lossless && !self.has_room_for(bytes)
    }

    /// Takes the next bytes from the server. Any split gives the same result.
    pub fn handle_bytes(&mut self, bytes: &[u8], now: Instant) {
        if self.is_listening() {
            self.traffic.bytes_received += bytes.len() as u64;
            self.decoder.feed(bytes);
            if let Err(parting) = self.take_messages(now) {
                self.part(parting);
            }
        }
    }

    /// Notes that the server closed or reset the connection.
    pub fn handle_closed(&mut self) {
        let parting = match self.decoder.finish() {
            Err(cut_short) => cut_short.into(),
            Ok(()) => self.rules.closed(&self.visit),
        };
        self.part(parting);
    }

    /// Notes that the server took the connection, but has not answered the handshake in `time`.
    pub fn handle_no_answer(&mut self, time: Duration) {
        let parting = self.rules.unanswered(time);
        self.part(parting);
    }

    /// Fails once the last event has been taken, so that a loop that waits for more ends.
    pub fn check_not_spent(&self) -> Result<()> {
        match self.ended.as_ref().filter(|_| !self.has_events()) {
            Some(reason) => Err(over(ErrorKind::State, reason)),
            None => Ok(()),
        }
    }

    /// Whether [`Client::poll_event`] has something.
    pub fn has_events(&self) -> bool {
        !self.events.is_empty()
    }

    /// Takes the oldest event.
    #[inline]
    pub fn poll_event(&mut self) -> Option<Event<'_>> {
        self.events.pop()
    }

    /// Takes the oldest event only if it is a message that is `wanted`, at less cost.
    #[inline]
    pub fn poll_message_if(&mut self, wanted: impl FnOnce(Frame) -> bool) -> Option<Frame<'_>> {
        self.events.pop_message_if(wanted)
    }

    /// False once the present connection is over.
    pub fn is_listening(&self) -> bool {
        self.ended.is_none() && self.step.is_none()
    }

    fn take_messages(&mut self, now: Instant) -> Result<(), Parting> {
        loop {
            self.take_routine_messages();
            let Some((offset, frame)) = self.decoder.next_with_offset()? else { return Ok(()) };
            self.traffic.messages_received += 1;
            let (visit, effect) = (&mut self.visit, frame.layout().meaning.effect);
            if let Some(passes) = &mut visit.passes
                && passes.withhold(frame, &mut visit.mirror, &mut self.events)?
            {
                continue;
            }
            let located =
                |it: Error| Error::new(it.kind(), format_args!("{it} at offset {offset}"));
            visit.mirror.apply(frame).map_err(located)?;
            if matches!(effect, Effect::Update(_) | Effect::Patch | Effect::Delete) {
                self.events.push_message(frame);
                continue;
            }
            if visit.parts.concerns(frame) {
                let whole = visit.parts.join(frame.into(), self.rules.longest_message())?;
                whole.iter().for_each(|whole| self.events.push_message(whole.frame()));
                continue;
            }
            if effect == Effect::Welcome
                && visit.ship_id.is_none()
                && let Some(ship_id) = frame.subject()
            {
                (visit.ship_id, visit.is_accepted) = (Some(ship_id), self.rules.is_welcome_final());
                self.events.push(Event::Joined { ship_id });
                if std::mem::take(&mut self.failures) > 0 {
                    self.events.push(Event::Back);
                }
                self.has_ever_joined = true;
            }
            self.events.push_message(frame);
            let (was_accepted, was_complete) = (visit.is_accepted, visit.is_complete);
            self.rules.react(frame, visit, now)?;
            for (has_happened, notice) in [
                (effect == Effect::EndOfTick, Event::EndOfPass),
                (visit.is_complete && !was_complete, Event::WorldComplete),
                (visit.is_accepted && !was_accepted, Event::Accepted),
            ] {
                if has_happened {
                    self.events.push(notice);
                }
            }
        }
    }

    /// Nine messages in ten only move a known object, or say nothing. They are queued a run at a time.
    fn take_routine_messages(&mut self) {
        if self.visit.passes.is_none() {
            let mirror = &mut self.visit.mirror;
            let take = |frame: Frame| mirror.refresh(frame) || frame.layout().meaning.is_idle;
            let count = self.events.push_run(&mut self.decoder, take);
            self.traffic.messages_received += count as u64;
        }
    }
}

fn over(kind: ErrorKind, reason: &Error) -> Error {
    Error::new(kind, format_args!("the connection is over: {reason}"))
}
