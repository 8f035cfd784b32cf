//! What a client reports: events, its state and its counters.

use std::ffi::c_char;
use std::ptr;

use super::{snisnet_client, with_client};
use crate::client::Event;
use crate::ffi::base::{SNISNET_OK, snisnet_status, status_of};
use crate::ffi::boundary::{self, Growable, SizedOutput, snisnet_message};
use crate::protocol::NO_ID;

/// Event: the server accepted the login. The world follows.
pub const SNISNET_CLIENT_JOINED: u32 = 1;
/// Event: the server sent a message.
pub const SNISNET_CLIENT_MESSAGE: u32 = 2;
/// Event: the connection is over, or could not be made. It is the last event.
pub const SNISNET_CLIENT_ENDED: u32 = 3;

/// Something that happened on a connection.
#[repr(C)]
pub struct snisnet_client_event {
    /// Set this to `sizeof(snisnet_client_event)`.
    pub struct_size: u32,
    /// SNISNET_CLIENT_JOINED, _MESSAGE or _ENDED. Ignore any other.
    pub kind: u32,
    /// The own ship, or SNISNET_NO_ID before joining.
    pub ship_id: u32,
    /// For _ENDED: SNISNET_ERR_REFUSED (nothing listens), _UNREACHABLE, _TIMEOUT, _REJECTED (the
    /// server closed the handshake), _PROTOCOL, _TRUNCATED, _CLOSED, _LIMIT or _SYSTEM.
    pub status: snisnet_status,
    /// For _MESSAGE, the message. Otherwise NULL.
    pub message: *const snisnet_message,
    /// For _ENDED, the cause in words that are safe to print. Otherwise "".
    pub reason: *const c_char,
}

// SAFETY: `repr(C)`, `struct_size` first, and only integers and raw pointers.
unsafe impl Growable for snisnet_client_event {}

/// A connection's counters.
#[repr(C)]
pub struct snisnet_client_stats {
    /// Set this to `sizeof(snisnet_client_stats)`.
    pub struct_size: u32,
    /// In the mirror now.
    pub objects: u32,
    /// Taken by the network.
    pub bytes_sent: u64,
    /// Read from the network.
    pub bytes_received: u64,
    /// Sent, or on their way.
    pub messages_sent: u64,
    /// Decoded.
    pub messages_received: u64,
    /// Waiting to be sent now.
    pub queued_bytes: u64,
    /// Messages that gave way because 65536 events had not been taken. The mirror has them.
    pub events_dropped: u64,
}

// SAFETY: `repr(C)`, `struct_size` first, and only integers.
unsafe impl Growable for snisnet_client_stats {}

/// Takes the oldest event, or returns SNISNET_AGAIN. While any is left, service does not wait.
///
/// Ownership: the event's pointers last until the next call of this function, or of _free, on
/// this client. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_client_next_event(
    client: *mut snisnet_client,
    event: *mut snisnet_client_event,
) -> snisnet_status {
    // SAFETY: the caller's pointers are NULL or valid.
    unsafe {
        boundary::with(client, |event_loop| {
            let (out, driver) = (SizedOutput::new("event", event)?, &mut event_loop.driver);
            let (client, storage) = (&mut driver.inner.client, &mut driver.storage);
            let joined = snisnet_client_event {
                struct_size: 0,
                kind: SNISNET_CLIENT_JOINED,
                ship_id: client.ship_id().unwrap_or(NO_ID),
                status: SNISNET_OK,
                message: ptr::null(),
                reason: c"".as_ptr(),
            };
            out.write(match client.poll_event() {
                Some(Event::Joined { .. }) => joined,
                Some(Event::Message(message)) => snisnet_client_event {
                    kind: SNISNET_CLIENT_MESSAGE,
                    message: storage.snis001.keep(message),
                    ..joined
                },
                Some(Event::Ended(reason)) => snisnet_client_event {
                    kind: SNISNET_CLIENT_ENDED,
                    status: status_of(reason.kind()),
                    reason: storage.keep_text(&reason),
                    ..joined
                },
                _ => return Ok(None),
            });
            Ok(Some(()))
        })
    }
}

/// SNISNET_AGAIN while joining, SNISNET_OK while playing, and afterwards the status of the
/// SNISNET_CLIENT_ENDED event, with its reason in snisnet_last_error().
///
/// Ownership: nothing is kept. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_client_status(client: *const snisnet_client) -> snisnet_status {
    // SAFETY: the caller's handle is NULL or live.
    unsafe {
        with_client(client, |client| match client.ended() {
            Some(reason) => Err(reason.clone()),
            None => Ok(client.ship_id().map(drop)),
        })
    }
}

/// Reads the connection's counters.
///
/// Ownership: they are a copy. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_client_get_stats(
    client: *const snisnet_client,
    stats: *mut snisnet_client_stats,
) -> snisnet_status {
    // SAFETY: the caller's pointers are NULL or valid.
    unsafe {
        with_client(client, |client| {
            let traffic = client.traffic();
            SizedOutput::new("stats", stats)?.write(snisnet_client_stats {
                struct_size: 0,
                objects: client.mirror().count() as u32,
                bytes_sent: traffic.bytes_sent,
                bytes_received: traffic.bytes_received,
                messages_sent: traffic.messages_sent,
                messages_received: traffic.messages_received,
                queued_bytes: client.unsent().len() as u64,
                events_dropped: traffic.events_dropped,
            });
            Ok(())
        })
    }
}
