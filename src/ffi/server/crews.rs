//! Listing clients and crews, and keeping crews from one run to the next.

use std::ffi::c_char;
use std::time::Instant;

use super::{snisnet_server, step, with_core, with_server};
use crate::ffi::base::{snisnet_address, snisnet_status};
use crate::ffi::boundary::*;
use crate::server::{ClientId, Crew, CrewKey, GameServer};

/// The size of a buffer for a crew's key, which is 40 hexadecimal digits and a NUL.
pub const SNISNET_CREW_KEY_SIZE: usize = 48;

/// A client that has logged in.
#[repr(C)]
pub struct snisnet_server_client {
    /// Set this to `sizeof(snisnet_server_client)`.
    pub struct_size: u32,
    /// The id of the crew's ship. It is valid only for this run of the server.
    pub ship_id: u32,
    /// The client's id, as in events.
    pub client: u64,
    /// The address that the client connects from.
    pub address: snisnet_address,
    /// A bit for each role that the client plays.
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

/// A crew, which may have no clients at the moment.
#[repr(C)]
pub struct snisnet_server_crew {
    /// Set this to `sizeof(snisnet_server_crew)`.
    pub struct_size: u32,
    /// The id of the crew's ship. It is valid only for this run of the server.
    pub ship_id: u32,
    /// How many clients the crew has.
    pub clients: u32,
    /// 1 if the crew stays however long it is empty, and otherwise 0. See
    /// snisnet_server_keep_crew().
    pub is_kept: u32,
    /// A hash of the crew's name and password, which is the same in every run of the server. Save a
    /// ship under this key. Nobody can log in with it, but it lets guesses at the password be
    /// tested.
    pub key: [c_char; SNISNET_CREW_KEY_SIZE],
    /// The crew's name. A client chose it, so do not trust it.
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
        is_kept: crew.is_persistent.into(),
        key: key_text(crew.key),
        name: c_text(&crew.name),
    }
}

/// Lists the clients that have logged in, one for each call and oldest first. Set `*cursor` to 0
/// before the first call. Returns SNISNET_AGAIN after the last client. It is safe to kick clients
/// or service the server between calls.
///
/// Ownership: the result is a copy. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_server_next_client(
    server: *const snisnet_server,
    cursor: *mut u64,
    client: *mut snisnet_server_client,
) -> snisnet_status {
    // SAFETY: the caller's pointers are NULL or valid.
    unsafe {
        step(server, cursor, ("client", client), |core, first| {
            let info = core.clients_from(ClientId(first)).next()?;
            let found = snisnet_server_client {
                ship_id: info.crew_id,
                client: info.id.0,
                address: info.address.into(),
                roles: info.roles,
                ..Growable::zeroed()
            };
            Some((info.id.0, found))
        })
    }
}

/// Lists the crews in order of `ship_id`, as snisnet_server_next_client() lists clients.
///
/// Ownership: the result is a copy. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_server_next_crew(
    server: *const snisnet_server,
    cursor: *mut u64,
    crew: *mut snisnet_server_crew,
) -> snisnet_status {
    // SAFETY: the caller's pointers are NULL or valid.
    unsafe {
        step(server, cursor, ("crew", crew), |core, first| {
            let (ship_id, crew) = core.crews().find(|&(id, _)| u64::from(id) >= first)?;
            Some((ship_id.into(), describe(ship_id, crew)))
        })
    }
}

/// Describes the crew of a ship in `*crew`, or returns SNISNET_ERR_NOT_FOUND.
///
/// Ownership: the result is a copy. Threads: one at a time per handle.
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
            server.core().crew(ship_id).map(|crew| out.write(describe(ship_id, crew)))
        })
    }
}

/// Computes the key of the crew whose clients give this name and password, whether or not that crew
/// exists. `key` must have room for SNISNET_CREW_KEY_SIZE bytes. A NULL password means an empty
/// one.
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

/// Makes a crew before its first login, and keeps it as snisnet_server_keep_crew() does. Stores the
/// id of its ship in `*ship_id`, unless that is NULL. You can set the ship at once, and
/// SNISNET_SERVER_CREW_FORMED follows as for any crew. If the crew exists already, this only keeps
/// it.
///
/// Returns SNISNET_ERR_FULL if `max_crews` is reached and no crew can be removed to make room.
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

/// If `keep` is not 0, the crew stays however long it is empty, and is never removed to make room
/// for another. If `keep` is 0, the crew is an ordinary one again; if it is empty, its
/// `crew_linger_ms` start now.
///
/// Ownership: nothing is kept. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_server_keep_crew(
    server: *mut snisnet_server,
    ship_id: u32,
    keep: u32,
) -> snisnet_status {
    // SAFETY: the caller's handle is NULL or live.
    unsafe { with_core(server, |core| core.set_persistent(ship_id, keep != 0, Instant::now())) }
}

/// Removes a crew now, even one that is kept. Its clients are kicked with `reason`, which may be
/// NULL, and SNISNET_SERVER_CREW_GONE follows.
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
        with_core(server, |core| core.remove_crew(ship_id, reason, Instant::now()))
    }
}
