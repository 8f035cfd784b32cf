//! Talking to clients, dropping them, and counting their traffic.

use std::ffi::c_char;
use std::time::Instant;

use super::world::SNISNET_EVERY_CREW;
use super::{snisnet_server, with_server};
use crate::Error;
use crate::ffi::base::snisnet_status;
use crate::ffi::boundary::{
    Growable, SizedOutput, field_offsets, guard, optional_bytes, snisnet_message,
};
use crate::protocol::ALL_ROLES;
use crate::server::{Audience, ClientId};

/// For snisnet_server_get_stats(): every connection since the start, added up.
pub const SNISNET_ALL_CLIENTS: u64 = 0;

/// The size of the game, and the counters of one connection or of all.
#[repr(C)]
pub struct snisnet_server_stats {
    /// Set this to `sizeof(snisnet_server_stats)`.
    pub struct_size: u32,
    /// In the whole server now.
    pub clients: u32,
    /// In the whole server now, those with no client included.
    pub crews: u32,
    /// In the whole server now, less crews' ships and decks.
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
    /// Ticks that were merged into a later one because the client was behind.
    pub updates_skipped: u64,
    /// Requests that lacked authority, or were over the limit of shots or comms.
    pub requests_ignored: u64,
}

// SAFETY: `repr(C)`, `struct_size` first, and only integers.
unsafe impl Growable for snisnet_server_stats {
    const FIELD_OFFSETS: &[usize] = field_offsets! {
        struct_size, clients, crews, objects, bytes_sent, bytes_received, messages_sent,
        messages_received, queued_bytes, updates_skipped, requests_ignored,
    };
}

/// # Safety
/// The pointers are NULL or valid.
unsafe fn send(
    server: *mut snisnet_server,
    audience: Audience,
    event: *const snisnet_message,
) -> snisnet_status {
    // SAFETY: the caller's promise.
    unsafe {
        with_server(server, |server| server.send(audience, &snisnet_message::checked(event)?.typed))
    }
}

/// Sends every client a one-off message, with the next tick's updates: COMMS_TRANSMISSION (cut to
/// 98 printable bytes), PLAY_SOUND, WARP_LIMBO (up to 90 frames), UPDATE_RESPAWN_TIME,
/// ROLE_ONSCREEN, SCI_SELECT_TARGET, SCI_SELECT_COORDS or NOOP. Anything else is refused.
///
/// Ownership: the message is copied. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_server_send_all(
    server: *mut snisnet_server,
    message: *const snisnet_message,
) -> snisnet_status {
    // SAFETY: the caller's pointers are NULL or valid.
    unsafe { send(server, Audience::Everyone, message) }
}

/// The same, to those clients of one crew, or of SNISNET_EVERY_CREW, that have any of `roles`.
/// SNISNET_ROLE_ALL is the whole crew.
///
/// Ownership: the message is copied. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_server_send_crew(
    server: *mut snisnet_server,
    ship_id: u32,
    roles: u32,
    message: *const snisnet_message,
) -> snisnet_status {
    match crew_audience(ship_id, roles) {
        // SAFETY: the caller's pointers are NULL or valid.
        Ok(audience) => unsafe { send(server, audience, message) },
        Err(cause) => guard::<()>(|| Err(cause)),
    }
}

pub(in crate::ffi) fn crew_audience(ship_id: u32, roles: u32) -> crate::Result<Audience> {
    Ok(match (ship_id, roles) {
        (_, 0) => return Err(Error::invalid("roles is 0, which is nobody")),
        (SNISNET_EVERY_CREW, ALL_ROLES) => Audience::Everyone,
        (SNISNET_EVERY_CREW, _) => Audience::EveryCrew(roles),
        (_, ALL_ROLES) => Audience::Crew(ship_id),
        _ => Audience::Roles { ship_id, roles },
    })
}

/// The same, to one client.
///
/// Ownership: the message is copied. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_server_send_client(
    server: *mut snisnet_server,
    client: u64,
    message: *const snisnet_message,
) -> snisnet_status {
    // SAFETY: the caller's pointers are NULL or valid.
    unsafe { send(server, Audience::Client(ClientId(client)), message) }
}

/// Disconnects a client. `reason`, which may be NULL, goes into the log and the
/// SNISNET_SERVER_CLIENT_LEFT event; only an engine's own client is told it. One that was
/// playing still gets the messages that you sent it.
///
/// Ownership: the reason is copied. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_server_kick(
    server: *mut snisnet_server,
    client: u64,
    reason: *const c_char,
) -> snisnet_status {
    // SAFETY: the caller's pointers are NULL or valid.
    unsafe {
        let reason = optional_bytes(reason).unwrap_or(b"no reason given");
        with_server(server, |server| server.kick(ClientId(client), reason, Instant::now()))
    }
}

/// Lets a client make a game master's requests and run scripts, or with `allowed` 0 forbids it,
/// whatever roles it claims. In SNIS068 no client may until you allow it; do so as it joins.
///
/// Ownership: nothing is kept. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_server_allow_game_master(
    server: *mut snisnet_server,
    client: u64,
    allowed: u32,
) -> snisnet_status {
    // SAFETY: the caller's handle is NULL or live.
    unsafe {
        with_server(server, |server| server.allow_game_master(ClientId(client), allowed != 0))
    }
}

/// Reads the counters of one client, or of SNISNET_ALL_CLIENTS.
///
/// Ownership: they are a copy. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_server_get_stats(
    server: *const snisnet_server,
    client: u64,
    stats: *mut snisnet_server_stats,
) -> snisnet_status {
    // SAFETY: the caller's pointers are NULL or valid.
    unsafe {
        with_server(server, |server| {
            let traffic = match client {
                SNISNET_ALL_CLIENTS => server.traffic(),
                _ => server.client_traffic(ClientId(client))?,
            };
            SizedOutput::new("stats", stats)?.write(snisnet_server_stats {
                struct_size: 0,
                clients: server.client_count() as u32,
                crews: server.crews().len() as u32,
                objects: server.object_count() as u32,
                bytes_sent: traffic.bytes_sent,
                bytes_received: traffic.bytes_received,
                messages_sent: traffic.messages_sent,
                messages_received: traffic.messages_received,
                queued_bytes: traffic.queued_bytes,
                updates_skipped: traffic.updates_skipped,
                requests_ignored: traffic.requests_ignored,
            });
            Ok(())
        })
    }
}
