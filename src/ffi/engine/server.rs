//! Hosting an engine's own game.

use std::ffi::{c_char, c_void};
use std::time::Instant;

use super::link::{SNISNET_RELIABLE, delivery_of};
use super::{SNISNET_NO_CREW, payload, snisnet_own_object};
use crate::engine::{Server, ServerConfig, Title};
use crate::ffi::base::{SNISNET_PROTOCOL_OWN, snisnet_status};
use crate::ffi::boundary::*;
use crate::ffi::server::config::{SNISNET_SIMULATION_OWN, defaults, snisnet_server_config};
use crate::ffi::server::peers::crew_audience;
use crate::ffi::server::world::SNISNET_EVERY_CREW;
use crate::ffi::server::{AnyServer, add_object, snisnet_server, with_server};
use crate::protocol::Password;
use crate::server::{Audience, ClientId, GameServer};
use crate::{Error, ErrorKind, Result};

/// # Safety
/// The pointers in `config` are NULL or C strings.
pub(in crate::ffi) unsafe fn new_server(
    config: &snisnet_server_config,
    now: Instant,
) -> Result<Server> {
    // SAFETY: the caller upholds this function's contract.
    let settings = unsafe {
        let version = optional_bytes(config.game_version).unwrap_or_default();
        ServerConfig {
            title: Title::new(bytes("game", config.game)?, version)?,
            password: Password(optional_bytes(config.password).unwrap_or_default().into()),
            tick_rate: config.tick_rate,
            longest_request: config.max_message_bytes as usize,
        }
    };
    Server::new(settings, config.limits(), crate::net::random_seed()?, now)
}

/// # Safety
/// `server` is NULL or live.
#[inline]
pub(super) unsafe fn with_engine<T: Outcome>(
    server: *const snisnet_server,
    body: impl FnOnce(&mut Server) -> Result<T>,
) -> snisnet_status {
    // SAFETY: the caller upholds this function's contract.
    unsafe { with_server(server, |server| body(as_engine(server)?)) }
}

/// The engine's server in a handle, or an error if it holds another.
#[inline]
fn as_engine(server: &mut AnyServer) -> Result<&mut Server> {
    match server {
        AnyServer::Engine(server) => Ok(server),
        other => Err(Error::invalid(format_args!(
            "this call is for SNISNET_PROTOCOL_OWN, not for {}",
            other.core().protocol
        ))),
    }
}

fn one_crew(ship_id: u32) -> Option<u32> {
    (ship_id != SNISNET_EVERY_CREW).then_some(ship_id)
}

/// Fills `config` with the defaults for an engine's own game. Use it in place of
/// snisnet_server_config_init(). It also sets `protocol`, `simulation`, `game` and `game_version`,
/// and raises `max_objects` to 100000 and `max_queued_bytes` to 4 MiB.
///
/// Ownership: the texts must last until snisnet_server_new(). Threads: any.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_own_server_config_init(
    config: *mut snisnet_server_config,
    size: usize,
    game: *const c_char,
    game_version: *const c_char,
) -> snisnet_status {
    let for_engine = snisnet_server_config {
        protocol: SNISNET_PROTOCOL_OWN,
        simulation: SNISNET_SIMULATION_OWN,
        game,
        game_version,
        max_objects: 100_000,
        max_queued_bytes: 4 << 20,
        ..defaults()
    };
    // SAFETY: the caller's pointer is NULL or writable for `size` bytes.
    unsafe { init_config(config, size, for_engine) }
}

/// Makes an object of up to SNISNET_OWN_MAX_OBJECT bytes, and stores its id in `*id` unless that is
/// NULL. `kind` is any number that you choose. `crew` says who sees the object at first:
/// SNISNET_EVERY_CREW, SNISNET_NO_CREW, or one crew. In the last case the object is deleted with
/// that crew.
///
/// Ownership: the bytes are copied. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_own_server_add_object(
    server: *mut snisnet_server,
    kind: u32,
    data: *const c_void,
    size: usize,
    crew: u32,
    id: *mut u32,
) -> snisnet_status {
    // SAFETY: the caller's pointers are NULL or valid.
    unsafe {
        add_object(server, crew, id, |server, owner| {
            let (server, object) = (as_engine(server)?, payload(kind, data, size)?);
            if crew == SNISNET_NO_CREW {
                server.add_hidden_object(object)
            } else {
                server.add_object(object, owner)
            }
        })
    }
}

/// Replaces an object's bytes. The size may change. Call this as often as you like: at each tick,
/// clients get the bytes that have changed. snisnet_server_delete_object() deletes an
/// object.
///
/// Ownership: the bytes are copied. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_own_server_set_object(
    server: *mut snisnet_server,
    id: u32,
    data: *const c_void,
    size: usize,
) -> snisnet_status {
    // SAFETY: the caller's pointers are NULL or valid.
    unsafe {
        with_engine(server, |server| {
            let data = payload(0, data, size)?.data;
            // The caller may pass the very bytes that snisnet_own_server_get_object() returned.
            if server.core.world.object(id)?.state().bytes().as_ptr_range().contains(&data.as_ptr())
            {
                server.set_object(id, &Vec::from(data))
            } else {
                server.set_object(id, data)
            }
        })
    }
}

/// Reads an object's kind and bytes into `*object`. snisnet_server_next_object() lists the ids.
///
/// Ownership: `data` lasts until the next call that changes this server or services it. Threads: one
/// at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_own_server_get_object(
    server: *const snisnet_server,
    id: u32,
    object: *mut snisnet_own_object,
) -> snisnet_status {
    // SAFETY: the caller's pointers are NULL or valid.
    unsafe {
        with_engine(server, |server| {
            let out = SizedOutput::new("object", object)?;
            server
                .core
                .world
                .object(id)
                .map(|found| out.write(snisnet_own_object::of(found.state())))
        })
    }
}

/// Shows an object to one crew, or hides it if `visible` is 0. With SNISNET_EVERY_CREW this applies
/// to all crews, future ones included, and replaces what was set for single crews. To a crew it
/// looks as if the object were made or deleted at the next tick. Only the net effect of a tick's
/// calls is sent.
///
/// Ownership: nothing is kept. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_own_server_set_visible(
    server: *mut snisnet_server,
    id: u32,
    crew: u32,
    visible: u32,
) -> snisnet_status {
    // SAFETY: the caller's handle is NULL or live.
    unsafe { with_engine(server, |server| server.set_visible(id, one_crew(crew), visible != 0)) }
}

/// # Safety
/// The pointers are NULL or valid.
#[inline]
unsafe fn send(
    server: *mut snisnet_server,
    audience: Result<Audience>,
    delivery: u32,
    (number, data, size): (u32, *const c_void, usize),
) -> snisnet_status {
    // SAFETY: the caller upholds this function's contract.
    unsafe {
        with_engine(server, |server| {
            server.send(audience?, payload(number, data, size)?, delivery_of(delivery)?)
        })
    }
}

/// Sends one client a message of up to SNISNET_OWN_MAX_MESSAGE bytes. `number` is any number that
/// you choose. The message leaves at the next service, and arrives once, whole and in order. A long
/// message does not delay the ticks. A message that you send while handling SNISNET_SERVER_TICK
/// arrives after that tick's objects, unless the client is behind.
///
/// While more than `max_queued_bytes` wait for the client, besides its longest message, this returns
/// SNISNET_ERR_LIMIT and sends nothing. Service the server, and try again.
///
/// Ownership: the bytes are copied. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_own_server_send_client(
    server: *mut snisnet_server,
    client: u64,
    number: u32,
    data: *const c_void,
    size: usize,
) -> snisnet_status {
    // SAFETY: the caller's pointers are NULL or valid.
    unsafe {
        send(server, Ok(Audience::Client(ClientId(client))), SNISNET_RELIABLE, (number, data, size))
    }
}

/// Like snisnet_own_server_send_client(), but sends to every client. It returns SNISNET_ERR_LIMIT
/// only if more than `max_queued_bytes` wait for each of them. Otherwise they all get the message,
/// except that a client with more than twice that much waiting is disconnected.
///
/// Ownership: the bytes are copied. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_own_server_send_all(
    server: *mut snisnet_server,
    number: u32,
    data: *const c_void,
    size: usize,
) -> snisnet_status {
    // SAFETY: the caller's pointers are NULL or valid.
    unsafe { send(server, Ok(Audience::Everyone), SNISNET_RELIABLE, (number, data, size)) }
}

/// Like snisnet_own_server_send_all(), but sends only to the clients of one crew that have any of
/// `roles`. `crew` may be SNISNET_EVERY_CREW. With SNISNET_ROLE_ALL, the whole crew gets the
/// message. You decide what each role bit means.
///
/// Ownership: the bytes are copied. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_own_server_send_crew(
    server: *mut snisnet_server,
    crew: u32,
    roles: u32,
    number: u32,
    data: *const c_void,
    size: usize,
) -> snisnet_status {
    // SAFETY: the caller's pointers are NULL or valid.
    unsafe { send(server, crew_audience(crew, roles), SNISNET_RELIABLE, (number, data, size)) }
}

/// Like snisnet_own_server_send_client(), with a `delivery`: SNISNET_RELIABLE, SNISNET_UNRELIABLE or
/// SNISNET_TRANSFER. The client gets each as SNISNET_CLIENT_MESSAGE. An unreliable message never
/// fails with SNISNET_ERR_LIMIT, and transfers have `max_queued_bytes` of their own.
///
/// Ownership: the bytes are copied. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_own_server_send_client_as(
    server: *mut snisnet_server,
    client: u64,
    delivery: u32,
    number: u32,
    data: *const c_void,
    size: usize,
) -> snisnet_status {
    // SAFETY: the caller's pointers are NULL or valid.
    unsafe { send(server, Ok(Audience::Client(ClientId(client))), delivery, (number, data, size)) }
}

/// Like snisnet_own_server_send_crew(), with a `delivery` as in snisnet_own_server_send_client_as().
/// With SNISNET_EVERY_CREW and SNISNET_ROLE_ALL, every client gets the message.
///
/// Ownership: the bytes are copied. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_own_server_send_crew_as(
    server: *mut snisnet_server,
    crew: u32,
    roles: u32,
    delivery: u32,
    number: u32,
    data: *const c_void,
    size: usize,
) -> snisnet_status {
    // SAFETY: the caller's pointers are NULL or valid.
    unsafe { send(server, crew_audience(crew, roles), delivery, (number, data, size)) }
}

/// Changes a client's roles, and tells the client. If you call this when you take
/// SNISNET_SERVER_CLIENT_JOINED or _ROLES_CHANGED, none of the client's requests carries the roles
/// that it claimed.
///
/// Ownership: nothing is kept. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_own_server_set_roles(
    server: *mut snisnet_server,
    client: u64,
    roles: u32,
) -> snisnet_status {
    // SAFETY: the caller's handle is NULL or live.
    unsafe { with_engine(server, |server| server.set_roles(ClientId(client), roles)) }
}

/// Sets a value for browsers to show, such as "Belt" for the key "map". A NULL value removes the
/// key. There is room for 16 keys, and for 1024 bytes of UTF-8 in all. Anyone can read them.
///
/// Ownership: the texts are copied. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_own_server_set_value(
    server: *mut snisnet_server,
    key: *const c_char,
    value: *const c_char,
) -> snisnet_status {
    // SAFETY: the caller's pointers are NULL or valid.
    unsafe {
        with_engine(server, |server| server.values.set(bytes("key", key)?, optional_bytes(value)))
    }
}

/// Sets up to 512 bytes of text that a refused client is given before the reason, such as where to
/// get the new version. `status` is the cause that it applies to: SNISNET_ERR_FULL,
/// _WRONG_PASSWORD, _WRONG_GAME, _WRONG_CREW_PASSWORD, _WRONG_VERSION, _NO_SUCH_SHIP or
/// _SHIP_EXISTS. NULL `words` remove the text.
///
/// Ownership: the text is copied. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_own_server_set_refusal(
    server: *mut snisnet_server,
    status: snisnet_status,
    words: *const c_char,
) -> snisnet_status {
    // SAFETY: the caller's pointers are NULL or valid.
    unsafe {
        with_engine(server, |server| {
            let cause = ErrorKind::ALL.iter().find(|&&kind| kind as snisnet_status == status);
            let cause =
                cause.ok_or_else(|| Error::invalid(format_args!("{status} is no error")))?;
            server.set_refusal(*cause, optional_str("words", words)?.unwrap_or(""))
        })
    }
}
