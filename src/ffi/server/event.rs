//! The events of a server.

use std::ffi::{c_char, c_void};
use std::ptr;

use super::crews::{SNISNET_CREW_KEY_SIZE, key_text};
use super::{AnyServer, snisnet_server};
use crate::engine;
use crate::ffi::base::{SNISNET_OK, snisnet_address, snisnet_status, status_of};
use crate::ffi::boundary::{
    self, Growable, SizedOutput, WithEventStorage, c_text, field_offsets, snisnet_068_message,
    snisnet_message,
};
use crate::ffi::engine::RawPayload;
use crate::net::ServerDriver;
use crate::protocol::NO_ID;
use crate::server::{ClientInfo, Event, GameServer};

/// Event: it is time to move the world. It comes ten times a second, or at `tick_rate` in an
/// engine's own game. Your changes are sent at the next service.
pub const SNISNET_SERVER_TICK: u32 = 1;
/// Event: there is a new crew, which `ship_id` identifies from now on. In SNIS001 and SNIS068 it
/// already has a ship at the origin and a repair robot with `robot_id`, both of which you may set.
pub const SNISNET_SERVER_CREW_FORMED: u32 = 2;
/// Event: a crew is gone. Its ship and the objects that were added for it alone are deleted too.
pub const SNISNET_SERVER_CREW_GONE: u32 = 3;
/// Event: a client has logged in. To refuse it, kick it before the next service.
pub const SNISNET_SERVER_CLIENT_JOINED: u32 = 4;
/// Event: a client that had joined is gone.
pub const SNISNET_SERVER_CLIENT_LEFT: u32 = 5;
/// Event: a client has sent a request. In SNIS001 and SNIS068 the server has checked that a setting
/// names the sender's own ship, that a dead ship does not steer, fire or warp, and that a game
/// master's command comes from one. It has also relayed comms, echoed selections and answered
/// scans. Any other id in a request may be stale or made up.
pub const SNISNET_SERVER_REQUEST: u32 = 6;
/// Event: the server has deleted `object_id`, a shot or an explosion that had not changed for
/// `shot_lifetime_ms`.
pub const SNISNET_SERVER_OBJECT_EXPIRED: u32 = 7;
/// Event, only in an engine's own game: a client has changed its roles to `roles`.
pub const SNISNET_SERVER_ROLES_CHANGED: u32 = 8;

/// Something that happened on a server. Fields that do not apply to its kind are 0, NULL, "" or
/// SNISNET_NO_ID.
#[repr(C)]
pub struct snisnet_server_event {
    /// Set this to `sizeof(snisnet_server_event)`.
    pub struct_size: u32,
    /// Which event it is, as a SNISNET_SERVER_ value. Ignore kinds that you do not know.
    pub kind: u32,
    /// For _CLIENT_JOINED, _CLIENT_LEFT and _REQUEST: the client's id. Ids start at 1 and are never
    /// reused.
    pub client: u64,
    /// For all kinds but _TICK and _OBJECT_EXPIRED: the id of the crew's ship.
    pub ship_id: u32,
    /// For _CREW_FORMED: the id of the crew's repair robot.
    pub robot_id: u32,
    /// For _CLIENT_JOINED, _CLIENT_LEFT and _REQUEST: the client's SNISNET_ROLE_ bits.
    pub roles: u32,
    /// For _CLIENT_LEFT: why it left. SNISNET_ERR_CLOSED means that it closed the connection,
    /// _REJECTED that you kicked it, and _TIMEOUT or _LIMIT that it did not read. It can also be
    /// _PROTOCOL, _TRUNCATED or _SYSTEM.
    pub status: snisnet_status,
    /// For _REQUEST in SNIS001: the request.
    pub message: *const snisnet_message,
    /// For _CLIENT_LEFT: the cause, in words that are safe to print.
    pub reason: *const c_char,
    /// For _CLIENT_JOINED and _CLIENT_LEFT: the address that the client connected from.
    pub address: snisnet_address,
    /// Wherever `ship_id` is set: as much of the crew's name as fits. In SNIS001 it has only ASCII
    /// letters and digits.
    pub ship_name: [c_char; 24],
    /// For _TICK: the tick's number. It follows real time, so it jumps if ticks are missed.
    pub tick: u64,
    /// For _TICK: how many ticks you missed just before this one, because you did not service the
    /// server or take its events in time.
    pub missed_ticks: u32,
    /// For _OBJECT_EXPIRED: the id of the deleted object.
    pub object_id: u32,
    /// For _CREW_FORMED, _CREW_GONE, _CLIENT_JOINED and _CLIENT_LEFT: a hash of the crew's name and
    /// password, which is the same in every run. Save a ship under this key, not under its name.
    pub crew_key: [c_char; SNISNET_CREW_KEY_SIZE],
    /// For _REQUEST in SNIS068: the request.
    pub message_068: *const snisnet_068_message,
    /// For _REQUEST in an engine's own game: the message's bytes, not aligned and not checked.
    pub data: *const c_void,
    /// The size of `data` in bytes.
    pub size: u32,
    /// For _REQUEST in an engine's own game: the number that the client gave the message.
    pub number: u32,
    /// The same as `ship_name`, with room for the longer names of an engine's own game. A client
    /// chose it, so do not trust it.
    pub crew_name: [c_char; 72],
}

// SAFETY: `repr(C)`, `struct_size` first, and only integers and raw pointers.
unsafe impl Growable for snisnet_server_event {
    const FIELD_OFFSETS: &[usize] = field_offsets! {
        struct_size, kind, client, ship_id, robot_id, roles, status, message, reason, address,
        ship_name, tick, missed_ticks, object_id, crew_key, message_068, data, size, number,
        crew_name,
    };
}

fn translate(
    event: Event,
    driver: &mut WithEventStorage<ServerDriver<AnyServer>>,
) -> snisnet_server_event {
    let plain = |kind, ship_id, name: &[u8]| snisnet_server_event {
        struct_size: 0,
        kind,
        client: 0,
        ship_id,
        robot_id: NO_ID,
        roles: 0,
        status: SNISNET_OK,
        message: ptr::null(),
        message_068: ptr::null(),
        data: ptr::null(),
        size: 0,
        number: 0,
        crew_name: c_text(name),
        reason: c"".as_ptr(),
        address: snisnet_address::NONE,
        ship_name: c_text(name),
        tick: 0,
        missed_ticks: 0,
        object_id: NO_ID,
        crew_key: [0; SNISNET_CREW_KEY_SIZE],
    };
    let about = |kind, client: ClientInfo| snisnet_server_event {
        client: client.id.0,
        roles: client.roles,
        address: client.address.into(),
        crew_key: key_text(client.key),
        ..plain(kind, client.crew_id, &client.name)
    };
    match event {
        Event::Tick => snisnet_server_event {
            tick: driver.inner.server.core().clock.tick,
            missed_ticks: driver.inner.server.core().clock.missed.try_into().unwrap_or(u32::MAX),
            ..plain(SNISNET_SERVER_TICK, NO_ID, b"")
        },
        Event::ObjectExpired(object_id) => {
            snisnet_server_event { object_id, ..plain(SNISNET_SERVER_OBJECT_EXPIRED, NO_ID, b"") }
        }
        Event::CrewFormed { crew_id: ship_id, name, key, .. } => {
            let bridge = driver.inner.server.bridge();
            let robot_id = bridge.and_then(|it| it.robot_of(ship_id)).unwrap_or(NO_ID);
            snisnet_server_event {
                robot_id,
                crew_key: key_text(key),
                ..plain(SNISNET_SERVER_CREW_FORMED, ship_id, &name)
            }
        }
        Event::CrewGone { crew_id: ship_id, name, key, .. } => snisnet_server_event {
            crew_key: key_text(key),
            ..plain(SNISNET_SERVER_CREW_GONE, ship_id, &name)
        },
        Event::ClientJoined(client) => about(SNISNET_SERVER_CLIENT_JOINED, client),
        Event::ClientLeft(client, reason) => snisnet_server_event {
            status: status_of(reason.kind()),
            reason: driver.storage.keep_text(&reason),
            ..about(SNISNET_SERVER_CLIENT_LEFT, client)
        },
        // Each form of the message is empty or NULL unless the request is of its protocol.
        Event::Request(request) => {
            let (frame, storage) = (request.frame(), &mut driver.storage);
            let RawPayload { number, size, data } = RawPayload::copied(frame, storage);
            let changes_roles = frame.layout().code == engine::code::ROLES;
            let kind =
                if changes_roles { SNISNET_SERVER_ROLES_CHANGED } else { SNISNET_SERVER_REQUEST };
            snisnet_server_event {
                client: request.client.0,
                roles: request.roles,
                message: storage.snis001.keep(frame),
                message_068: storage.snis068.keep(frame),
                data,
                size,
                number,
                ..plain(kind, request.crew_id, &request.name)
            }
        }
    }
}

/// Takes the oldest event, or returns SNISNET_AGAIN if there is none. Take all events after each
/// service: with your own simulation, a new client is not welcomed and a tick's changes are not
/// sent until you have taken their event.
///
/// Ownership: the event's pointers last until the next call of this function, or of _free, on
/// this server. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_server_next_event(
    server: *mut snisnet_server,
    event: *mut snisnet_server_event,
) -> snisnet_status {
    // SAFETY: the caller's pointers are NULL or valid.
    unsafe {
        boundary::with(server, |event_loop| {
            let (out, driver) = (SizedOutput::new("event", event)?, &mut event_loop.driver);
            Ok(driver.inner.poll_event().map(|event| out.write(translate(event, driver))))
        })
    }
}
