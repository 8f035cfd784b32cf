//! The events of a client.

use std::ffi::{c_char, c_void};

use super::{GameClient, snisnet_client};
use crate::Error;
use crate::bridge::station::Station;
use crate::bridge::station::happening::Happening;
use crate::client::{Change, Event};
use crate::engine::{self, EngineClient};
use crate::ffi::base::{snisnet_status, status_of};
use crate::ffi::boundary::{self, EventStorage, Growable, SizedOutput, field_offsets};
use crate::ffi::boundary::{snisnet_068_message, snisnet_message};
use crate::ffi::engine::RawPayload;
use crate::protocol::{Frame, NO_ID, Typed};

/// Event: the server has welcomed the client, and the world follows. The event comes again after
/// each SNISNET_CLIENT_MOVING or SNISNET_CLIENT_LOST.
pub const SNISNET_CLIENT_JOINED: u32 = 1;
/// Event: the server sent a message.
pub const SNISNET_CLIENT_MESSAGE: u32 = 2;
/// Event: the connection is over, or could not be made. This is the last event.
pub const SNISNET_CLIENT_ENDED: u32 = 3;
/// Event, in SNIS068: the server can no longer refuse the login or replace the ship by a saved copy,
/// and has saved a ship that this client created. It comes at once from a server of snisnet's and
/// for a ship that has been in play for some seconds, and otherwise takes up to half a minute.
pub const SNISNET_CLIENT_ACCEPTED: u32 = 4;
/// Event, not in SNIS001: the message before this event was the last of a tick.
pub const SNISNET_CLIENT_END_OF_PASS: u32 = 5;
/// Event, not in SNIS001: the mirror now has every object. In SNIS068 that takes two seconds.
pub const SNISNET_CLIENT_WORLD_COMPLETE: u32 = 6;
/// Event: the client has left the server in order to join again. It follows a warp gate or a
/// redirect, creates the ship, or waits for its crew. The mirror is empty, the next connection has
/// other ids, and requests fail until the next SNISNET_CLIENT_JOINED.
pub const SNISNET_CLIENT_MOVING: u32 = 7;
/// Event, with `reconnect`: there is no connection, and the client is trying to make one. The mirror
/// is empty, and the next connection has other ids.
pub const SNISNET_CLIENT_LOST: u32 = 8;
/// Event: the client has joined again after SNISNET_CLIENT_LOST. It follows SNISNET_CLIENT_JOINED.
pub const SNISNET_CLIENT_BACK: u32 = 9;
/// Event, in an engine's game: an object is new, or has become visible to this crew. The events of a
/// tick's objects come together, followed by SNISNET_CLIENT_END_OF_PASS.
pub const SNISNET_CLIENT_OBJECT_APPEARED: u32 = 10;
/// Event, in an engine's game: an object's bytes have changed.
pub const SNISNET_CLIENT_OBJECT_CHANGED: u32 = 11;
/// Event, in an engine's game: an object has been deleted, or is no longer visible. The event has
/// the object's last bytes.
pub const SNISNET_CLIENT_OBJECT_GONE: u32 = 12;
/// Event, in an engine's game: the server has given this client the roles in `number`.
pub const SNISNET_CLIENT_ROLES_CHANGED: u32 = 13;
/// Event: the client cannot join yet, and will when it can. Show `reason` to the user. `status` is
/// SNISNET_ERR_NOT_FOUND while the game has no players, and SNISNET_ERR_NO_SUCH_SHIP once a login has
/// shown that nobody is aboard this ship. With `reconnect` it can also be _FULL or _AMBIGUOUS.
pub const SNISNET_CLIENT_WAITING: u32 = 14;
/// Event: a command that snisnet_client_command() took was not carried out, or may not have been.
/// `reason` quotes the command and gives the cause.
pub const SNISNET_CLIENT_COMMAND_FAILED: u32 = 15;

/// Something that happened to a client.
#[repr(C)]
pub struct snisnet_client_event {
    /// Set this to `sizeof(snisnet_client_event)`.
    pub struct_size: u32,
    /// Which SNISNET_CLIENT_ event this is. Ignore any that you do not know.
    pub kind: u32,
    /// The id of the own ship, or SNISNET_NO_ID while the client is not joined.
    pub ship_id: u32,
    /// For _ENDED, _LOST, _WAITING and _COMMAND_FAILED: the cause as a status. Otherwise 0. A client
    /// can end with SNISNET_ERR_NOT_FOUND (no such server), _AMBIGUOUS (several games), _WRONG_VERSION,
    /// _REFUSED (nothing listens), _UNREACHABLE, _TIMEOUT, _REJECTED (the server closed the
    /// handshake), _FULL, _SHIP_EXISTS, _NO_SUCH_SHIP, _INVALID_ARGUMENT (the server's protocol does
    /// not allow the login), _PROTOCOL, _TRUNCATED, _CLOSED, _LIMIT or _SYSTEM. In an engine's game
    /// it can also end with _WRONG_GAME, _WRONG_PASSWORD, _WRONG_CREW_PASSWORD or _KICKED.
    pub status: snisnet_status,
    /// For _MESSAGE in SNIS001: the message. Otherwise NULL.
    pub message: *const snisnet_message,
    /// For _ENDED, _LOST, _MOVING, _WAITING and _COMMAND_FAILED: the cause, in words that are safe to
    /// print. Otherwise "".
    pub reason: *const c_char,
    /// For _MESSAGE in SNIS068: the message. Otherwise NULL.
    pub message_068: *const snisnet_068_message,
    /// For a _MESSAGE that means something to the crew, such as a hit: a SNISNET_HAPPENING_ value,
    /// which is the same in every generation. Otherwise 0. Ignore any that you do not know.
    pub happening: u32,
    /// The happening's value, or 0.
    pub value: u32,
    /// The happening's text, or "". These are a peer's bytes: not always UTF-8, nor safe to print.
    pub text: *const c_char,
    /// For _MESSAGE and the _OBJECT_ events in an engine's game: the engine's bytes, which are not
    /// aligned. Otherwise NULL.
    pub data: *const c_void,
    /// The number of bytes at `data`.
    pub size: u32,
    /// With `data`: the message's number, or the object's kind. For _ROLES_CHANGED: the roles.
    pub number: u32,
    /// For the _OBJECT_ events: the object's id.
    pub object_id: u32,
    /// Always 0.
    pub reserved: u32,
    /// For SNISNET_HAPPENING_COMMS: who said the line, or "" if it does not tell. Otherwise NULL.
    pub sender: *const c_char,
    /// For SNISNET_HAPPENING_COMMS: the text without its sender. Otherwise NULL.
    pub body: *const c_char,
    /// Always NULL. It keeps a 32-bit system from padding the struct.
    pub reserved_2: *const c_void,
    /// For the _OBJECT_ events and _END_OF_PASS in an engine's game: the number of their tick.
    pub tick: u64,
    /// With `tick`: when that tick began, in microseconds since the server started.
    pub tick_time_us: u64,
}

// SAFETY: `repr(C)`, `struct_size` first, and only integers and raw pointers.
unsafe impl Growable for snisnet_client_event {
    const FIELD_OFFSETS: &[usize] = field_offsets! {
        struct_size, kind, ship_id, status, message, reason, message_068, happening, value, text,
        data, size, number, object_id, reserved, sender, body, reserved_2, tick, tick_time_us,
    };
}

/// An event with no details.
#[inline]
fn plain(kind: u32, storage: &EventStorage) -> snisnet_client_event {
    let (ship_id, reason, text) = (storage.ship_id.unwrap_or(NO_ID), c"".as_ptr(), c"".as_ptr());
    snisnet_client_event { kind, ship_id, reason, text, ..Growable::zeroed() }
}

fn failure(kind: u32, cause: Error, storage: &mut EventStorage) -> snisnet_client_event {
    let (status, reason) = (status_of(cause.kind()), storage.keep_text(cause));
    snisnet_client_event { status, reason, ..plain(kind, storage) }
}

#[inline]
fn bridge_message(message: Frame, storage: &mut EventStorage) -> snisnet_client_event {
    let (message, message_068) = (storage.snis001.keep(message), storage.snis068.keep(message));
    snisnet_client_event { message, message_068, ..plain(SNISNET_CLIENT_MESSAGE, storage) }
}

fn bridge_happening(
    message: Frame,
    Happening { kind, value, text, sender, body }: Happening,
    storage: &mut EventStorage,
) -> snisnet_client_event {
    let mut event = bridge_message(message, storage);
    (event.happening, event.value, event.text) = (kind as u32, value, storage.keep_bytes(text));
    if kind.description().has_sender() {
        event.sender = storage.keep_sender(sender);
        event.body = event.text.wrapping_add(text.len() - body.len());
    }
    event
}

#[inline]
fn engine_payload(kind: u32, frame: Frame, storage: &mut EventStorage) -> snisnet_client_event {
    let RawPayload { number, size, data } = RawPayload::copied(frame, storage);
    snisnet_client_event { data, size, number, ..plain(kind, storage) }
}

/// Translates an event that is the same in every game. Returns `None` for one that has a frame.
fn notice(event: Event, storage: &mut EventStorage) -> Option<snisnet_client_event> {
    // The id is tracked here because the client may be further on than the events taken so far.
    match event {
        Event::Joined { crew_id } => storage.ship_id = Some(crew_id),
        Event::Moving(_) | Event::Lost(_) => storage.ship_id = None,
        _ => {}
    }
    Some(match event {
        Event::Message(_) | Event::Object(..) => return None,
        Event::Joined { .. } => plain(SNISNET_CLIENT_JOINED, storage),
        Event::Accepted => plain(SNISNET_CLIENT_ACCEPTED, storage),
        Event::EndOfTick => plain(SNISNET_CLIENT_END_OF_PASS, storage),
        Event::WorldComplete => plain(SNISNET_CLIENT_WORLD_COMPLETE, storage),
        Event::Moving(why) => snisnet_client_event {
            reason: storage.keep_text(why),
            ..plain(SNISNET_CLIENT_MOVING, storage)
        },
        Event::Lost(cause) => failure(SNISNET_CLIENT_LOST, cause, storage),
        Event::Back => plain(SNISNET_CLIENT_BACK, storage),
        Event::Waiting(cause) => failure(SNISNET_CLIENT_WAITING, cause, storage),
        Event::CommandFailed { cause, .. } => {
            failure(SNISNET_CLIENT_COMMAND_FAILED, cause, storage)
        }
        Event::Ended(cause) => failure(SNISNET_CLIENT_ENDED, cause, storage),
    })
}

#[inline(never)]
fn next_of_station(
    station: &mut Station,
    storage: &mut EventStorage,
    wants_every_message: bool,
) -> Option<snisnet_client_event> {
    loop {
        match station.poll_event()? {
            (Event::Message(message), Some(happening)) => {
                return Some(bridge_happening(message, happening, storage));
            }
            (Event::Message(message), None) if wants_every_message => {
                return Some(bridge_message(message, storage));
            }
            (Event::Message(_), None) => {}
            (other, _) => return notice(other, storage),
        }
    }
}

#[inline(never)]
fn next_of_engine(
    client: &mut EngineClient,
    storage: &mut EventStorage,
) -> Option<snisnet_client_event> {
    loop {
        match client.core.poll_event()? {
            Event::Object(change, update) => {
                let kind = match change {
                    Change::Appeared => SNISNET_CLIENT_OBJECT_APPEARED,
                    Change::Changed => SNISNET_CLIENT_OBJECT_CHANGED,
                    Change::Gone => SNISNET_CLIENT_OBJECT_GONE,
                };
                let object_id = update.subject().unwrap_or(NO_ID);
                return Some(snisnet_client_event {
                    object_id,
                    tick: storage.tick.tick,
                    tick_time_us: storage.tick.time_us,
                    ..engine_payload(kind, update, storage)
                });
            }
            Event::Message(frame) if frame.layout().code == engine::code::MESSAGE => {
                return Some(engine_payload(SNISNET_CLIENT_MESSAGE, frame, storage));
            }
            Event::Message(frame) => match engine::Message::of(frame) {
                Some(engine::Message::Tick(tick)) => storage.tick = tick,
                Some(engine::Message::Roles(engine::Roles { roles: number, .. })) => {
                    let event = plain(SNISNET_CLIENT_ROLES_CHANGED, storage);
                    return Some(snisnet_client_event { number, ..event });
                }
                // Any other frame is the library's own business.
                _ => {}
            },
            Event::EndOfTick => {
                let engine::Tick { tick, time_us: tick_time_us, .. } = storage.tick;
                let event = plain(SNISNET_CLIENT_END_OF_PASS, storage);
                return Some(snisnet_client_event { tick, tick_time_us, ..event });
            }
            other => return notice(other, storage),
        }
    }
}

/// Takes the oldest event, or returns SNISNET_AGAIN. While an event is left, a service does not wait.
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
            let storage = &mut driver.storage;
            let next = match &mut driver.inner.client {
                GameClient::Station(station) => {
                    // Nearly every event is such a message, which is built straight into `event`.
                    if let Some(message) = station.poll_routine_message() {
                        let built = bridge_message(message, storage);
                        out.build(|| built);
                        return Ok(Some(()));
                    }
                    next_of_station(station, storage, true)
                }
                GameClient::Engine(client) => next_of_engine(client, storage),
            };
            Ok(next.map(|event| out.write(event)))
        })
    }
}

/// Like snisnet_client_next_event(), but discards each message of Space Nerds In Space that is not a
/// happening. The mirror reflects those. Use it in a console or a lighting rig, which wants only a
/// few of the thousands of messages.
///
/// Ownership: the event's pointers last until the next call of this function, of
/// snisnet_client_next_event() or of _free on this client. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_client_next_happening(
    client: *mut snisnet_client,
    event: *mut snisnet_client_event,
) -> snisnet_status {
    // SAFETY: the caller's pointers are NULL or valid.
    unsafe {
        boundary::with(client, |event_loop| {
            let (out, driver) = (SizedOutput::new("event", event)?, &mut event_loop.driver);
            let next = match &mut driver.inner.client {
                GameClient::Station(station) => {
                    next_of_station(station, &mut driver.storage, false)
                }
                GameClient::Engine(client) => next_of_engine(client, &mut driver.storage),
            };
            Ok(next.map(|event| out.write(event)))
        })
    }
}
