//! Requests on their way out, and the settings that wait their turn.

use std::time::{Duration, Instant};

use crate::engine::split;
use crate::protocol::{Frame, OwnedFrame};
use crate::{Error, ErrorKind, Result};

/// A server that leaves this much unread is stuck.
const MOST_UNSENT_BYTES: usize = 64 * 1024;
/// Merged settings leave together, and the next wait this long for each that did...
const PAUSE_PER_SETTING: Duration = Duration::from_micros(2500);
/// ...but at least long enough to spare the server, and never so long that a hand would notice.
const PAUSES: [Duration; 2] = [Duration::from_millis(20), Duration::from_millis(45)];

/// What a connection has yet to send.
#[derive(Debug)]
pub struct Outbox {
    unsent: Vec<u8>,
    /// The newest value of each setting that may still be replaced, in the order first set.
    held: Vec<OwnedFrame>,
    /// Until when they wait, unless an action comes after them.
    held_until: Option<Instant>,
    /// How many bytes may wait.
    pub room: usize,
    pub(super) messages: u64,
    pub(super) merged: u64,
}

impl Outbox {
    pub(super) fn new(hello: Vec<u8>) -> Self {
        let room = MOST_UNSENT_BYTES;
        Self { unsent: hello, held: Vec::new(), held_until: None, room, messages: 1, merged: 0 }
    }

    /// Queues a message behind all before it, whole or not at all.
    pub fn push(&mut self, message: Frame) -> Result<()> {
        let waiting = self.unsent.len();
        if waiting + message.bytes().len() > self.room {
            let message = format!("{waiting} bytes wait to be sent; the limit is {}", self.room);
            return Err(Error::new(ErrorKind::Limit, message));
        }
        self.release();
        split(message, |piece| self.unsent.extend_from_slice(piece));
        self.messages += 1;
        Ok(())
    }

    /// Queues a setting, in place of an older value of it that has not left.
    pub(super) fn hold(&mut self, setting: OwnedFrame) {
        match self.held.iter_mut().find(|old| old.layout().code == setting.layout().code) {
            Some(old) => (*old, self.merged) = (setting, self.merged + 1),
            None => self.held.push(setting),
        }
    }

    pub(super) fn unsent(&self) -> &[u8] {
        &self.unsent
    }

    pub(super) fn handle_sent(&mut self, count: usize) {
        self.unsent.drain(..count);
    }

    /// Behind bytes that the network has not taken, a setting would only grow stale.
    pub(super) fn poll_timeout(&self, now: Instant) -> Option<Instant> {
        (!self.held.is_empty() && self.unsent.is_empty()).then(|| self.held_until.unwrap_or(now))
    }

    pub(super) fn handle_timeout(&mut self, now: Instant) {
        if self.poll_timeout(now).is_some_and(|due| due <= now) {
            let pause = PAUSE_PER_SETTING * self.held.len() as u32;
            self.held_until = Some(now + pause.clamp(PAUSES[0], PAUSES[1]));
            self.release();
        }
    }

    pub(super) fn take_all(&mut self) -> Vec<u8> {
        self.release();
        std::mem::take(&mut self.unsent)
    }

    fn release(&mut self) {
        self.messages += self.held.len() as u64;
        self.held.drain(..).for_each(|setting| self.unsent.extend_from_slice(setting.bytes()));
    }
}
