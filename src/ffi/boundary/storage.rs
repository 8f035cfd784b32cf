//! The memory that an event's pointers point to, which lasts until the next event is taken.

use std::ffi::{CString, c_char};
use std::fmt::Display;
use std::mem::MaybeUninit;
use std::ptr;
use std::time::Instant;

use super::CMessage;
use crate::bridge::{snis001, snis068};
use crate::engine;
use crate::net::{Driver, Io, Ready};
use crate::protocol::{Frame, Typed};

/// A driver, and the memory that its latest event points to.
pub(crate) struct WithEventStorage<D> {
    pub(crate) inner: D,
    pub(crate) storage: EventStorage,
}

#[derive(Default)]
pub(crate) struct EventStorage {
    pub(crate) snis001: MessageSlot<snis001::Message>,
    pub(crate) snis068: MessageSlot<snis068::Message>,
    /// The id of a client's ship at the time of its latest event.
    pub(crate) ship_id: Option<u32>,
    /// The tick of an engine's game whose events a client is giving.
    pub(crate) tick: engine::Tick,
    data: Vec<u8>,
    text: CString,
    sender: CString,
}

impl EventStorage {
    /// Copies `data` to where no other call on the handle changes or frees it.
    #[inline]
    pub(crate) fn keep_data(&mut self, data: &[u8]) -> &[u8] {
        data.clone_into(&mut self.data);
        &self.data
    }

    pub(crate) fn keep_text(&mut self, text: impl Display) -> *const c_char {
        self.keep_bytes(text.to_string())
    }

    pub(crate) fn keep_bytes(&mut self, text: impl Into<Vec<u8>>) -> *const c_char {
        self.text = CString::new(text).unwrap_or_default();
        self.text.as_ptr()
    }

    /// Keeps a second text beside the one of [`EventStorage::keep_bytes`].
    pub(crate) fn keep_sender(&mut self, sender: &[u8]) -> *const c_char {
        self.sender = CString::new(sender).unwrap_or_default();
        self.sender.as_ptr()
    }
}

/// Room for one message of a protocol.
pub(crate) struct MessageSlot<M: Typed>(Box<MaybeUninit<CMessage<M>>>);

impl<M: Typed> MessageSlot<M> {
    /// Decodes the frame into the slot. Returns NULL if the frame belongs to another protocol.
    #[inline]
    pub(crate) fn keep(&mut self, frame: Frame) -> *const CMessage<M> {
        if !M::protocol().contains(frame.layout()) {
            return ptr::null();
        }
        CMessage::decode(frame.layout(), frame.bytes(), &mut self.0);
        self.0.as_ptr()
    }
}

impl<M: Typed> Default for MessageSlot<M> {
    fn default() -> Self {
        Self(Box::new(MaybeUninit::zeroed()))
    }
}

impl<D> WithEventStorage<D> {
    pub(crate) fn new(inner: D) -> Self {
        Self { inner, storage: EventStorage::default() }
    }
}

impl<D: Driver> Driver for WithEventStorage<D> {
    fn on_ready(&mut self, io: &mut Io, ready: Ready, now: Instant) {
        self.inner.on_ready(io, ready, now);
    }

    fn flush(&mut self, io: &mut Io, now: Instant) {
        self.inner.flush(io, now);
    }

    fn advance(&mut self, io: &mut Io, now: Instant) {
        self.inner.advance(io, now);
    }

    fn deadline(&self, now: Instant) -> Option<Instant> {
        self.inner.deadline(now)
    }

    fn has_events(&self) -> bool {
        self.inner.has_events()
    }

    fn shut_down(&mut self, io: &mut Io, now: Instant) {
        self.inner.shut_down(io, now);
    }
}
