//! Hosting an engine's own game.

use std::ffi::{c_char, c_void};

use super::{SNISNET_NO_CREW, check_protocol, payload, snisnet_own_object};
use crate::engine::{self, Hosting, ServerRules, Title};
use crate::ffi::base::{SNISNET_PROTOCOL_OWN, snisnet_status};
use crate::ffi::boundary::*;
use crate::ffi::server::config::{SNISNET_SIMULATION_OWN, defaults, snisnet_server_config};
use crate::ffi::server::peers::crew_audience;
use crate::ffi::server::world::SNISNET_EVERY_CREW;
use crate::ffi::server::{add_object, snisnet_server, with_server};
use crate::protocol::Password;
use crate::server::{Audience, ClientId, Rules, Server};
use crate::{Error, ErrorKind, Result};

/// # Safety
/// The pointers in `config` are NULL or C strings.
pub(in crate::ffi) unsafe fn rules(config: &snisnet_server_config) -> Result<Box<dyn Rules>> {
    // SAFETY: the caller's promise.
    let hosting = unsafe {
        let version = optional_bytes(config.game_version).unwrap_or_default();
        Hosting {
            title: Title::new(bytes("game", config.game)?, version)?,
            password: Password(optional_bytes(config.password).unwrap_or_default().into()),
            tick_rate: config.tick_rate,
            longest_request: config.max_message_bytes as usize,
        }
    };
    Ok(Box::new(ServerRules::new(hosting, crate::net::random_seed()?)?))
}

/// # Safety
/// `server` is NULL or live.
#[inline]
unsafe fn with_own<T: Outcome>(
    server: *const snisnet_server,
    body: impl FnOnce(&mut Server) -> Result<T>,
) -> snisnet_status {
    // SAFETY: the caller's promise.
    unsafe {
        with_server(server, |server| check_protocol(server.protocol).and_then(|()| body(server)))
    }
}

fn own_rules(server: &mut Server) -> Result<&mut ServerRules> {
    server.rules_mut().ok_or_else(|| Error::invalid("this server has other rules"))
}

fn one_crew(ship_id: u32) -> Option<u32> {
    (ship_id != SNISNET_EVERY_CREW).then_some(ship_id)
}

/// Use this in place of snisnet_server_config_init(). It also sets `protocol`, `simulation`, `game`
/// and `game_version`, and raises `max_objects` to 100000 and `max_queued_bytes` to 4 MiB.
///
/// Ownership: the texts must last until snisnet_server_new(). Threads: any.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_own_server_config_init(
    config: *mut snisnet_server_config,
    size: usize,
    game: *const c_char,
    game_version: *const c_char,
) -> snisnet_status {
    let own = snisnet_server_config {
        protocol: SNISNET_PROTOCOL_OWN,
        simulation: SNISNET_SIMULATION_OWN,
        game,
        game_version,
        max_objects: 100_000,
        max_queued_bytes: 4 << 20,
        ..defaults()
    };
    // SAFETY: the caller's pointer is NULL or writable for `size` bytes.
    unsafe { init_config(config, size, own) }
}

/// Makes an object, and stores its id in `id` unless that is NULL. `crew` says who sees it at first:
/// SNISNET_EVERY_CREW, SNISNET_NO_CREW, or one crew. In the last case it is deleted with that crew.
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
            check_protocol(server.protocol)?;
            let owner = owner.filter(|&crew| crew != SNISNET_NO_CREW);
            let new = server.add_object(&payload(kind, data, size)?, owner)?;
            if crew == SNISNET_NO_CREW {
                server.hide_object(new, None)?;
            }
            Ok(new)
        })
    }
}

/// Gives an object other bytes, of any size. Call it as often as you like: at the tick, clients get
/// the last if they differ from what they have. snisnet_server_delete_object() ends it.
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
        with_own(server, |server| {
            let data = payload(0, data, size)?.data;
            // It is easy to hand back what snisnet_own_server_get_object() has lent.
            match server.object(id)?.update().bytes().as_ptr_range().contains(&data.as_ptr()) {
                true => engine::set_object(server, id, &Vec::from(data)),
                false => engine::set_object(server, id, data),
            }
        })
    }
}

/// Reads an object back. snisnet_server_next_object() lists the ids.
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
        with_own(server, |server| {
            let out = SizedOutput::new("object", object)?;
            server.object(id).map(|found| out.write(snisnet_own_object::of(found.update())))
        })
    }
}

/// Shows an object to one crew, or hides it if `visible` is 0. With SNISNET_EVERY_CREW that holds for
/// all, future ones included, whatever was set for each. To a crew it looks as if the object were
/// made or deleted at the next tick. Repeating what is already so sends nothing.
///
/// Ownership: nothing is kept. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_own_server_set_visible(
    server: *mut snisnet_server,
    id: u32,
    crew: u32,
    visible: u32,
) -> snisnet_status {
    let change = if visible == 0 { Server::hide_object } else { Server::show_object };
    // SAFETY: the caller's handle is NULL or live.
    unsafe { with_own(server, |server| change(server, id, one_crew(crew))) }
}

/// # Safety
/// The pointers are NULL or valid.
#[inline]
unsafe fn send(
    server: *mut snisnet_server,
    audience: Result<Audience>,
    (number, data, size): (u32, *const c_void, usize),
) -> snisnet_status {
    // SAFETY: the caller's promise.
    unsafe {
        with_own(server, |server| {
            let message = payload(number, data, size)?.to_message()?;
            server.post(audience?, message.frame())
        })
    }
}

/// Sends a message to one client. It leaves at the next service, and arrives once, whole and in
/// order. A long one does not hold up the ticks. One that you send for SNISNET_SERVER_TICK follows
/// that tick's objects, unless the client is behind.
///
/// While over `max_queued_bytes` wait for the client, this gives SNISNET_ERR_LIMIT and sends nothing:
/// service, and try again.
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
    unsafe { send(server, Ok(Audience::Client(ClientId(client))), (number, data, size)) }
}

/// The same, to every client. It gives SNISNET_ERR_LIMIT only if all of them are that far behind.
/// Otherwise they all get it, but one that is twice as far behind is disconnected instead.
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
    unsafe { send(server, Ok(Audience::Everyone), (number, data, size)) }
}

/// The same, to those clients of one crew, or of SNISNET_EVERY_CREW, that have any of `roles`.
/// SNISNET_ROLE_ALL is the whole crew. What each bit means is up to you.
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
    unsafe { send(server, crew_audience(crew, roles), (number, data, size)) }
}

/// Changes a client's roles, and tells it. Call it as you take a SNISNET_SERVER_CLIENT_JOINED or a
/// _ROLES_CHANGED, and none of its requests has the roles that it claimed.
///
/// Ownership: nothing is kept. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_own_server_set_roles(
    server: *mut snisnet_server,
    client: u64,
    roles: u32,
) -> snisnet_status {
    // SAFETY: the caller's handle is NULL or live.
    unsafe { with_own(server, |server| engine::set_roles(server, ClientId(client), roles)) }
}

/// Sets a value for browsers to show, such as "map" and "Belt", or removes it with NULL. There is
/// room for 16 of them, and 1024 bytes of UTF-8 in all. Anyone may read them.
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
        with_own(server, |server| {
            own_rules(server)?.values.set(bytes("key", key)?, optional_bytes(value))
        })
    }
}

/// Puts up to 512 bytes of your words, such as where to get the new version, before the reason that
/// a refused client is given. `status` is SNISNET_ERR_FULL, _WRONG_PASSWORD, _WRONG_GAME,
/// _WRONG_CREW_PASSWORD, _WRONG_VERSION, _NO_SUCH_SHIP or _SHIP_EXISTS. NULL removes them.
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
        with_own(server, |server| {
            let cause = ErrorKind::ALL.iter().find(|&&kind| kind as snisnet_status == status);
            let cause =
                cause.ok_or_else(|| Error::invalid(format_args!("{status} is no error")))?;
            own_rules(server)?.set_refusal(*cause, optional_str("words", words)?.unwrap_or(""))
        })
    }
}
