//! What a client reports as it happens.

use std::ffi::{c_char, c_void};

use super::snisnet_client;
use crate::Error;
use crate::bridge::snis068;
use crate::bridge::station::happening::Happening;
use crate::client::{Change, Client, Event};
use crate::engine;
use crate::ffi::base::{snisnet_status, status_of};
use crate::ffi::boundary::{self, EventStorage, Growable, SizedOutput, field_offsets};
use crate::ffi::boundary::{snisnet_068_message, snisnet_message};
use crate::ffi::engine::RawPayload;
use crate::protocol::{Frame, NO_ID};

/// Event: the server has taken the login, and the world follows. It comes again after each
/// SNISNET_CLIENT_MOVING or SNISNET_CLIENT_LOST.
pub const SNISNET_CLIENT_JOINED: u32 = 1;
/// Event: the server sent a message.
pub const SNISNET_CLIENT_MESSAGE: u32 = 2;
/// Event: the connection is over, or could not be made. It is the last event.
pub const SNISNET_CLIENT_ENDED: u32 = 3;
/// Event, in SNIS068: the crew was there before us, or six seconds have passed with no refusal, or
/// twelve for a ship that we have created. Until then the server may still take its welcome back or
/// undo what the crew has set, and a new ship should not be left: see docs/client.md.
pub const SNISNET_CLIENT_ACCEPTED: u32 = 4;
/// Event, not in SNIS001: that was the last message of a tick.
pub const SNISNET_CLIENT_END_OF_PASS: u32 = 5;
/// Event, not in SNIS001: every object has now been heard of. Today's server takes two seconds.
pub const SNISNET_CLIENT_WORLD_COMPLETE: u32 = 6;
/// Event: the client has left in order to join again: through a warp gate, where it was sent, or
/// to create the ship. Forget every id. The mirror is empty, and requests wait for the join.
pub const SNISNET_CLIENT_MOVING: u32 = 7;
/// Event, with `reconnect`: there is no connection, and the client is trying to make one. Forget
/// every id, as above.
pub const SNISNET_CLIENT_LOST: u32 = 8;
/// Event: it has succeeded. This follows the SNISNET_CLIENT_JOINED.
pub const SNISNET_CLIENT_BACK: u32 = 9;
/// Event, in an engine's own game: an object is new, or has come into this crew's sight. A tick's
/// objects come together, and then SNISNET_CLIENT_END_OF_PASS.
pub const SNISNET_CLIENT_OBJECT_APPEARED: u32 = 10;
/// Event, in an engine's own game: an object has other bytes.
pub const SNISNET_CLIENT_OBJECT_CHANGED: u32 = 11;
/// Event, in an engine's own game: an object is deleted, or out of sight. It has its last bytes.
pub const SNISNET_CLIENT_OBJECT_GONE: u32 = 12;
/// Event, in an engine's own game: the server now has the roles in `number` for this client.
pub const SNISNET_CLIENT_ROLES_CHANGED: u32 = 13;

/// Something that happened to a client.
#[repr(C)]
pub struct snisnet_client_event {
    /// Set this to `sizeof(snisnet_client_event)`.
    pub struct_size: u32,
    /// A SNISNET_CLIENT_ event. Ignore any that you do not know.
    pub kind: u32,
    /// The own ship, or SNISNET_NO_ID while not joined.
    pub ship_id: u32,
    /// For _ENDED and _LOST: SNISNET_ERR_NOT_FOUND (no such server), _WRONG_VERSION, _REFUSED
    /// (nothing listens), _UNREACHABLE, _TIMEOUT, _REJECTED (the server closed the handshake),
    /// _FULL, _SHIP_EXISTS, _NO_SUCH_SHIP, _PROTOCOL, _TRUNCATED, _CLOSED, _LIMIT or _SYSTEM; in an
    /// engine's own game also _WRONG_GAME, _WRONG_PASSWORD, _WRONG_CREW_PASSWORD or _KICKED, with
    /// the host's words.
    pub status: snisnet_status,
    /// For _MESSAGE in SNIS001, the message. Otherwise NULL.
    pub message: *const snisnet_message,
    /// For _ENDED, _LOST and _MOVING, the cause in words that are safe to print. Otherwise "".
    pub reason: *const c_char,
    /// For _MESSAGE in SNIS068, the message. Otherwise NULL.
    pub message_068: *const snisnet_068_message,
    /// For a _MESSAGE that means something to the crew, a SNISNET_HAPPENING_ value, which is the
    /// same in both generations. Otherwise 0. Ignore any that you do not know.
    pub happening: u32,
    /// That happening's value, or 0.
    pub value: u32,
    /// That happening's text, or "". It is a peer's bytes: not always UTF-8, nor safe to print.
    pub text: *const c_char,
    /// In an engine's own game, for _MESSAGE and _OBJECT_: the bytes, not aligned. Otherwise NULL.
    pub data: *const c_void,
    /// How many they are.
    pub size: u32,
    /// With `data`: the message's number, or the object's kind.
    pub number: u32,
    /// For _OBJECT_: its id.
    pub object_id: u32,
    /// Always 0.
    pub reserved: u32,
}

// SAFETY: `repr(C)`, `struct_size` first, and only integers and raw pointers.
unsafe impl Growable for snisnet_client_event {
    const FIELD_OFFSETS: &[usize] = field_offsets! {
        struct_size, kind, ship_id, status, message, reason, message_068, happening, value, text,
        data, size, number, object_id, reserved,
    };
}

#[inline]
fn plain(kind: u32, ship_id: Option<u32>) -> snisnet_client_event {
    let (ship_id, reason, text) = (ship_id.unwrap_or(NO_ID), c"".as_ptr(), c"".as_ptr());
    snisnet_client_event { kind, ship_id, reason, text, ..Growable::zeroed() }
}

/// `None` for a frame that is the library's own business.
#[inline]
fn translate(
    event: Event,
    happening: Option<Happening>,
    storage: &mut EventStorage,
) -> Option<snisnet_client_event> {
    // The client itself may be further on than the events that have been taken.
    match event {
        Event::Joined { ship_id } => storage.ship_id = Some(ship_id),
        Event::Moving(_) | Event::Lost(_) => storage.ship_id = None,
        _ => {}
    }
    let ship_id = storage.ship_id;
    let plain = |kind| plain(kind, ship_id);
    let mut failed = |kind, cause: Error| snisnet_client_event {
        status: status_of(cause.kind()),
        reason: storage.keep_text(cause),
        ..plain(kind)
    };
    let lending = |kind, frame: Frame, storage: &mut EventStorage| {
        let RawPayload { number, size, data } = RawPayload::copied(frame, storage);
        snisnet_client_event { data, size, number, ..plain(kind) }
    };
    Some(match event {
        Event::Object(change, update) => {
            let kind = match change {
                Change::Appeared => SNISNET_CLIENT_OBJECT_APPEARED,
                Change::Changed => SNISNET_CLIENT_OBJECT_CHANGED,
                Change::Gone => SNISNET_CLIENT_OBJECT_GONE,
            };
            snisnet_client_event { object_id: update.subject()?, ..lending(kind, update, storage) }
        }
        Event::Message(frame) if engine::PROTOCOL.owns(frame.layout()) => match frame.layout().code
        {
            engine::code::MESSAGE => lending(SNISNET_CLIENT_MESSAGE, frame, storage),
            _ => snisnet_client_event {
                number: engine::roles_in(frame)?,
                ..plain(SNISNET_CLIENT_ROLES_CHANGED)
            },
        },
        Event::Message(message) => snisnet_client_event {
            message: storage.snis001.keep(message),
            message_068: storage.snis068.keep(message),
            happening: happening.map_or(0, |it| it.kind as u32),
            value: happening.map_or(0, |it| it.value),
            text: happening.map_or(c"".as_ptr(), |it| storage.keep_bytes(it.text)),
            ..plain(SNISNET_CLIENT_MESSAGE)
        },
        Event::Joined { .. } => plain(SNISNET_CLIENT_JOINED),
        Event::Accepted => plain(SNISNET_CLIENT_ACCEPTED),
        Event::EndOfPass => plain(SNISNET_CLIENT_END_OF_PASS),
        Event::WorldComplete => plain(SNISNET_CLIENT_WORLD_COMPLETE),
        Event::Moving(why) => {
            snisnet_client_event { reason: storage.keep_text(why), ..plain(SNISNET_CLIENT_MOVING) }
        }
        Event::Lost(cause) => failed(SNISNET_CLIENT_LOST, cause),
        Event::Back => plain(SNISNET_CLIENT_BACK),
        Event::Ended(cause) => failed(SNISNET_CLIENT_ENDED, cause),
    })
}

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
            // Nearly all of today's game is such messages, which need none of the rest.
            let is_routine =
                |it: Frame| snis068::PROTOCOL.owns(it.layout()) && storage.witness.can_miss(it);
            let Some(message) = client.poll_message_if(is_routine) else {
                return Ok(take(client, storage, true).map(|event| out.write(event)));
            };
            let message_068 = storage.snis068.keep(message);
            out.build(|| snisnet_client_event {
                message_068,
                ..plain(SNISNET_CLIENT_MESSAGE, storage.ship_id)
            });
            Ok(Some(()))
        })
    }
}

/// As snisnet_client_next_event(), but it discards each message that is not a happening. The
/// mirror has those. For a console or a lighting rig, which wants only a few of thousands.
///
/// Ownership: as there; a call of either ends the pointers. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_client_next_happening(
    client: *mut snisnet_client,
    event: *mut snisnet_client_event,
) -> snisnet_status {
    // SAFETY: the caller's pointers are NULL or valid.
    unsafe {
        boundary::with(client, |event_loop| {
            let (out, driver) = (SizedOutput::new("event", event)?, &mut event_loop.driver);
            let event = take(&mut driver.inner.client, &mut driver.storage, false);
            Ok(event.map(|event| out.write(event)))
        })
    }
}

#[inline(never)]
fn take(
    client: &mut Client,
    storage: &mut EventStorage,
    wants_every_message: bool,
) -> Option<snisnet_client_event> {
    loop {
        let event = client.poll_event()?;
        let happening = storage.witness.see(&event);
        let is_routine = matches!(event, Event::Message(it) if !engine::PROTOCOL.owns(it.layout()));
        if (wants_every_message || happening.is_some() || !is_routine)
            && let Some(event) = translate(event, happening, storage)
        {
            return Some(event);
        }
    }
}
