//! What a server reports.

use std::ffi::{c_char, c_void};
use std::ptr;

use super::crews::{SNISNET_CREW_KEY_SIZE, key_text};
use super::snisnet_server;
use crate::bridge::{snis001, snis068};
use crate::engine;
use crate::ffi::base::{SNISNET_OK, snisnet_address, snisnet_status, status_of};
use crate::ffi::boundary::{
    self, Growable, SizedOutput, WithEventStorage, c_text, field_offsets, snisnet_068_message,
    snisnet_message,
};
use crate::ffi::engine::RawPayload;
use crate::net::Host;
use crate::protocol::NO_ID;
use crate::server::{ClientInfo, Event};

/// Event, ten times a second or at an engine's own `tick_rate`: move the world. What you change is sent at the next service.
pub const SNISNET_SERVER_TICK: u32 = 1;
/// Event: a new crew, known from now on by `ship_id`. Except in an engine's own game, it already
/// has a ship at the origin and a robot with `robot_id`, which you may set.
pub const SNISNET_SERVER_CREW_FORMED: u32 = 2;
/// Event: a crew is gone, and with it its ship and the objects that only it saw.
pub const SNISNET_SERVER_CREW_GONE: u32 = 3;
/// Event: a client has logged in. To refuse it, kick it before the next service.
pub const SNISNET_SERVER_CLIENT_JOINED: u32 = 4;
/// Event: a client that had joined is gone.
pub const SNISNET_SERVER_CLIENT_LEFT: u32 = 5;
/// Event: a client asks for something. A setting names the sender's own ship, a dead ship does not
/// steer, fire or warp, and a demon command comes from a demon. Comms, echoes and science
/// questions have been answered already. Other ids in a request may be stale or made up.
pub const SNISNET_SERVER_REQUEST: u32 = 6;
/// Event: the server has deleted `object_id`, a shot or an explosion that had not changed for
/// `shot_lifetime_ms`.
pub const SNISNET_SERVER_OBJECT_EXPIRED: u32 = 7;
/// Event, in an engine's own game: a client has taken other `roles`.
pub const SNISNET_SERVER_ROLES_CHANGED: u32 = 8;

/// Something that happened. Fields that do not apply are 0, NULL, "" or SNISNET_NO_ID.
#[repr(C)]
pub struct snisnet_server_event {
    /// Set this to `sizeof(snisnet_server_event)`.
    pub struct_size: u32,
    /// A SNISNET_SERVER_ event. Ignore any that you do not know.
    pub kind: u32,
    /// For _CLIENT_JOINED, _CLIENT_LEFT and _REQUEST. Ids start at 1 and are never reused.
    pub client: u64,
    /// For all but _TICK and _OBJECT_EXPIRED: the crew's ship.
    pub ship_id: u32,
    /// For _CREW_FORMED.
    pub robot_id: u32,
    /// For _CLIENT_JOINED, _CLIENT_LEFT and _REQUEST: the client's SNISNET_ROLE_ bits.
    pub roles: u32,
    /// For _CLIENT_LEFT: SNISNET_ERR_CLOSED, _REJECTED (kicked), _TIMEOUT or _LIMIT (it did not
    /// read), _PROTOCOL, _TRUNCATED or _SYSTEM.
    pub status: snisnet_status,
    /// For _REQUEST in SNIS001.
    pub message: *const snisnet_message,
    /// For _CLIENT_LEFT: the cause, in words that are safe to print.
    pub reason: *const c_char,
    /// For _CLIENT_JOINED and _CLIENT_LEFT.
    pub address: snisnet_address,
    /// With `ship_id`: the crew's name, as much as fits. In SNIS001 it is ASCII letters and digits.
    pub ship_name: [c_char; 24],
    /// For _TICK: its number, which follows real time.
    pub tick: u64,
    /// For _TICK: how many you never had just before it, for want of service or of taking events.
    pub missed_ticks: u32,
    /// For _OBJECT_EXPIRED.
    pub object_id: u32,
    /// For _CREW_FORMED, _CREW_GONE, _CLIENT_JOINED and _CLIENT_LEFT: the same for the same name and
    /// password in every run. Save a ship under this, not under its name.
    pub crew_key: [c_char; SNISNET_CREW_KEY_SIZE],
    /// For _REQUEST in SNIS068.
    pub message_068: *const snisnet_068_message,
    /// For _REQUEST in an engine's own game: the message's bytes, not aligned and not checked.
    pub data: *const c_void,
    /// How many they are.
    pub size: u32,
    /// With `data`: the message's number.
    pub number: u32,
    /// `ship_name`, with room for the longer names of an engine's own game. A stranger wrote it.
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

fn translate(event: Event, driver: &mut WithEventStorage<Host>) -> snisnet_server_event {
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
        ..plain(kind, client.ship_id, &client.name)
    };
    match event {
        Event::Tick => snisnet_server_event {
            tick: driver.inner.server.clock.tick,
            missed_ticks: driver.inner.server.clock.missed.try_into().unwrap_or(u32::MAX),
            ..plain(SNISNET_SERVER_TICK, NO_ID, b"")
        },
        Event::ObjectExpired(object_id) => {
            snisnet_server_event { object_id, ..plain(SNISNET_SERVER_OBJECT_EXPIRED, NO_ID, b"") }
        }
        Event::CrewFormed { ship_id, name, key, .. } => {
            let mut finders = [snis001::robot_of, snis068::robot_of].into_iter();
            let robot_id =
                finders.find_map(|of| of(&driver.inner.server, ship_id)).unwrap_or(NO_ID);
            snisnet_server_event {
                robot_id,
                crew_key: key_text(key),
                ..plain(SNISNET_SERVER_CREW_FORMED, ship_id, &name)
            }
        }
        Event::CrewGone { ship_id, name, key, .. } => snisnet_server_event {
            crew_key: key_text(key),
            ..plain(SNISNET_SERVER_CREW_GONE, ship_id, &name)
        },
        Event::ClientJoined(client) => about(SNISNET_SERVER_CLIENT_JOINED, client),
        Event::ClientLeft(client, reason) => snisnet_server_event {
            status: status_of(reason.kind()),
            reason: driver.storage.keep_text(&reason),
            ..about(SNISNET_SERVER_CLIENT_LEFT, client)
        },
        Event::Request(request) if engine::PROTOCOL.owns(request.frame().layout()) => {
            let RawPayload { number, size, data } =
                RawPayload::copied(request.frame(), &mut driver.storage);
            let kind = engine::roles_in(request.frame())
                .map_or(SNISNET_SERVER_REQUEST, |_| SNISNET_SERVER_ROLES_CHANGED);
            let roles = engine::roles_of(&driver.inner.server, &request);
            let about = plain(kind, request.ship_id, &request.name);
            snisnet_server_event { client: request.client.0, roles, data, size, number, ..about }
        }
        Event::Request(request) => snisnet_server_event {
            client: request.client.0,
            roles: request.roles,
            message: driver.storage.snis001.keep(request.frame()),
            message_068: driver.storage.snis068.keep(request.frame()),
            ..plain(SNISNET_SERVER_REQUEST, request.ship_id, &request.name)
        },
    }
}

/// Takes the oldest event, or returns SNISNET_AGAIN. Take them all after each service: with your
/// own simulation, a newcomer and a tick's updates wait until you have taken their event.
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
