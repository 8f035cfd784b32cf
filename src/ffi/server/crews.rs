//! Listing clients and crews, and keeping crews from one run to the next.

use std::ffi::c_char;
use std::time::Instant;

use super::{snisnet_server, step, with_server};
use crate::ffi::base::{snisnet_address, snisnet_status};
use crate::ffi::boundary::*;
use crate::server::{ClientId, Crew, CrewKey};

/// The room for a crew's key, which is 40 hexadecimal digits and a NUL.
pub const SNISNET_CREW_KEY_SIZE: usize = 48;

/// A client that has logged in.
#[repr(C)]
pub struct snisnet_server_client {
    /// Set this to `sizeof(snisnet_server_client)`.
    pub struct_size: u32,
    /// Its crew's ship.
    pub ship_id: u32,
    /// As in events.
    pub client: u64,
    /// Where it connects from.
    pub address: snisnet_address,
    /// A bit for each role that it plays.
    pub roles: u32,
    /// Always 0.
    pub reserved: u32,
}

// SAFETY: `repr(C)`, `struct_size` first, and only integers.
unsafe impl Growable for snisnet_server_client {
    const FIELD_OFFSETS: &[usize] = field_offsets! {
        struct_size, ship_id, client, address, roles, reserved,
    };
}

/// A crew, with clients or without.
#[repr(C)]
pub struct snisnet_server_crew {
    /// Set this to `sizeof(snisnet_server_crew)`.
    pub struct_size: u32,
    /// Its ship. The id lasts only for this run of the server.
    pub ship_id: u32,
    /// How many are aboard.
    pub clients: u32,
    /// 1 if it stays however long it is empty.
    pub is_kept: u32,
    /// The same for the same name and password in every run, and different for any others. Save a
    /// ship under it. Nobody can log in with it, but guesses at the password can be tried on it.
    pub key: [c_char; SNISNET_CREW_KEY_SIZE],
    /// Its ship's name. A stranger may have written it.
    pub name: [c_char; 72],
}

// SAFETY: `repr(C)`, `struct_size` first, and only integers.
unsafe impl Growable for snisnet_server_crew {
    const FIELD_OFFSETS: &[usize] = field_offsets! {
        struct_size, ship_id, clients, is_kept, key, name,
    };
}

pub(super) fn key_text(key: CrewKey) -> [c_char; SNISNET_CREW_KEY_SIZE] {
    c_text(key.to_string().as_bytes())
}

fn describe(ship_id: u32, crew: &Crew) -> snisnet_server_crew {
    snisnet_server_crew {
        struct_size: 0,
        ship_id,
        clients: crew.members.len() as u32,
        is_kept: crew.is_kept.into(),
        key: key_text(crew.key),
        name: c_text(&crew.name),
    }
}

/// Steps through the clients that have logged in, oldest first. Start with `*cursor` at 0;
/// SNISNET_AGAIN is the end. Kicking or servicing on the way does no harm.
///
/// Ownership: it is a copy. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_server_next_client(
    server: *const snisnet_server,
    cursor: *mut u64,
    client: *mut snisnet_server_client,
) -> snisnet_status {
    // SAFETY: the caller's pointers are NULL or valid.
    unsafe {
        step(server, cursor, ("client", client), |server, first| {
            let info = server.clients_from(ClientId(first)).next()?;
            let found = snisnet_server_client {
                ship_id: info.ship_id,
                client: info.id.0,
                address: info.address.into(),
                roles: info.roles,
                ..Growable::zeroed()
            };
            Some((info.id.0, found))
        })
    }
}

/// Steps through the crews in the same way, in order of `ship_id`.
///
/// Ownership: it is a copy. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_server_next_crew(
    server: *const snisnet_server,
    cursor: *mut u64,
    crew: *mut snisnet_server_crew,
) -> snisnet_status {
    // SAFETY: the caller's pointers are NULL or valid.
    unsafe {
        step(server, cursor, ("crew", crew), |server, first| {
            let (ship_id, crew) = server.crews().find(|&(id, _)| u64::from(id) >= first)?;
            Some((ship_id.into(), describe(ship_id, crew)))
        })
    }
}

/// Looks up the crew of a ship, or gives SNISNET_ERR_NOT_FOUND.
///
/// Ownership: it is a copy. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_server_get_crew(
    server: *const snisnet_server,
    ship_id: u32,
    crew: *mut snisnet_server_crew,
) -> snisnet_status {
    // SAFETY: the caller's pointers are NULL or valid.
    unsafe {
        with_server(server, |server| {
            let out = SizedOutput::new("crew", crew)?;
            server.crew(ship_id).map(|crew| out.write(describe(ship_id, crew)))
        })
    }
}

/// Writes the key of the crew whose clients give this name and password, whether or not it exists.
/// `key` has room for SNISNET_CREW_KEY_SIZE bytes. A NULL password is an empty one.
///
/// Ownership: nothing is kept. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_server_crew_key(
    server: *const snisnet_server,
    name: *const c_char,
    password: *const c_char,
    key: *mut c_char,
) -> snisnet_status {
    // SAFETY: the caller's pointers are NULL or valid, and `key` has that room.
    unsafe {
        with_server(server, |server| {
            let name = optional_bytes(name).ok_or_else(|| null("name"))?;
            let made = server.crew_key(name, optional_bytes(password).unwrap_or_default())?;
            output("key", key.cast())?.write(key_text(made));
            Ok(())
        })
    }
}

/// Makes a crew before its first login, and keeps it as snisnet_server_keep_crew() does. Stores its
/// ship in `ship_id` unless that is NULL. The ship can be set at once; SNISNET_SERVER_CREW_FORMED
/// follows as for any crew. If the crew exists already, it is only kept.
///
/// Gives SNISNET_ERR_FULL if `max_crews` is reached and no crew can give way.
///
/// Ownership: the texts are copied. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_server_add_crew(
    server: *mut snisnet_server,
    name: *const c_char,
    key: *const c_char,
    ship_id: *mut u32,
) -> snisnet_status {
    // SAFETY: the caller's pointers are NULL or valid.
    unsafe {
        with_server(server, |server| {
            let name = optional_bytes(name).ok_or_else(|| null("name"))?;
            let key = optional_bytes(key).ok_or_else(|| null("key"))?;
            let key = String::from_utf8_lossy(key).parse()?;
            let added = server.add_crew(name, key, Instant::now())?;
            if let Ok(ship_id) = output("ship_id", ship_id) {
                ship_id.write(added);
            }
            Ok(())
        })
    }
}

/// If `keep` is not 0, the crew stays however long it is empty, and never gives up its place. If it
/// is 0, the crew is an ordinary one again, whose `crew_linger_ms` start now if it is empty.
///
/// Ownership: nothing is kept. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_server_keep_crew(
    server: *mut snisnet_server,
    ship_id: u32,
    keep: u32,
) -> snisnet_status {
    // SAFETY: the caller's handle is NULL or live.
    unsafe { with_server(server, |server| server.keep_crew(ship_id, keep != 0, Instant::now())) }
}

/// Ends a crew now, kept or not. Its clients are kicked with `reason`, which may be NULL, and
/// SNISNET_SERVER_CREW_GONE follows.
///
/// Ownership: the id is never valid again. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_server_remove_crew(
    server: *mut snisnet_server,
    ship_id: u32,
    reason: *const c_char,
) -> snisnet_status {
    // SAFETY: the caller's pointers are NULL or valid.
    unsafe {
        let reason = optional_bytes(reason).unwrap_or(b"its crew was removed");
        with_server(server, |server| server.remove_crew(ship_id, reason, Instant::now()))
    }
}
