//! The engine protocol, for games that define their own messages and objects. It runs on the
//! handles of <snisnet/server.h> and <snisnet/client.h>, and has a server browser. A crew is a
//! group of clients that see the same objects. It is identified by its `ship_id`, although the
//! library gives it no ship. Payloads that the library returns are not aligned, so check their size
//! and then copy them.

mod browser;
mod client;
mod link;
mod server;

use std::ffi::c_void;

use super::boundary::{EventStorage, Growable, array, field_offsets};
use crate::Result;
use crate::engine::{self, Payload};
use crate::protocol::{Frame, NO_ID};

pub(super) use server::new_server;

/// The maximum size in bytes of a message or a transfer from the server. The server's
/// `max_message_bytes` limits those of clients.
pub const SNISNET_OWN_MAX_MESSAGE: usize = 16777216;
/// The maximum size in bytes of an unreliable message, in either direction.
pub const SNISNET_OWN_MAX_UNRELIABLE: usize = 1024;
/// The maximum size in bytes of an object.
pub const SNISNET_OWN_MAX_OBJECT: usize = 1048576;
/// As the `crew` of snisnet_own_server_add_object(): the object is hidden from every crew until
/// snisnet_own_server_set_visible() shows it.
pub const SNISNET_NO_CREW: u32 = 0;

#[allow(dead_code, reason = "Rust 1.88 does not count this as a use")]
const _: () = assert!(SNISNET_OWN_MAX_MESSAGE == engine::LONGEST_MESSAGE);
#[allow(dead_code, reason = "Rust 1.88 does not count this as a use")]
const _: () = assert!(SNISNET_OWN_MAX_UNRELIABLE == engine::LONGEST_UNRELIABLE);
#[allow(dead_code, reason = "Rust 1.88 does not count this as a use")]
const _: () = assert!(SNISNET_OWN_MAX_OBJECT == engine::LONGEST_OBJECT);

/// An object that the server replicates to its clients. The application defines its contents.
#[repr(C)]
pub struct snisnet_own_object {
    /// Set this to `sizeof(snisnet_own_object)`.
    pub struct_size: u32,
    /// The object's id, which the server chose. It is never 0, and is not reused while the server
    /// runs.
    pub id: u32,
    /// The kind that the server's application gave the object when it added it.
    pub kind: u32,
    /// The size of `data` in bytes.
    pub size: u32,
    /// The object's contents. They are not aligned.
    pub data: *const c_void,
}

// SAFETY: `repr(C)`, `struct_size` first, and only integers and raw pointers.
unsafe impl Growable for snisnet_own_object {
    const FIELD_OFFSETS: &[usize] = field_offsets! { struct_size, id, kind, size, data };
}

impl snisnet_own_object {
    fn of(update: Frame) -> Self {
        let RawPayload { number: kind, size, data } = RawPayload::of(update);
        Self { struct_size: 0, id: update.subject().unwrap_or(NO_ID), kind, size, data }
    }
}

/// A payload as a pointer and a size, for C. It is empty for a frame that has no payload.
pub(super) struct RawPayload {
    pub(super) number: u32,
    pub(super) size: u32,
    pub(super) data: *const c_void,
}

impl RawPayload {
    #[inline]
    pub(super) fn of(frame: Frame) -> Self {
        match Payload::of(frame).filter(|_| engine::PROTOCOL.contains(frame.layout())) {
            Some(Payload { number, data }) => {
                Self { number, size: data.len() as u32, data: data.as_ptr().cast() }
            }
            None => Self { number: 0, size: 0, data: std::ptr::null() },
        }
    }

    /// Copies the payload into `storage`, so that an event's pointer stays valid until the next
    /// event.
    #[inline]
    pub(super) fn copied(frame: Frame, storage: &mut EventStorage) -> Self {
        let mut lent = Self::of(frame);
        if !lent.data.is_null() {
            lent.data = storage.keep_data(frame.rest()).as_ptr().cast();
        }
        lent
    }
}

/// # Safety
/// `data` is NULL or readable for `size` bytes.
#[inline]
unsafe fn payload<'a>(number: u32, data: *const c_void, size: usize) -> Result<Payload<'a>> {
    // SAFETY: the caller upholds this function's contract.
    Ok(Payload { number, data: unsafe { array("data", data.cast(), size) }? })
}
