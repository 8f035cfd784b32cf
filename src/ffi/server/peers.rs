//! Sending messages to clients, kicking them, and counting their traffic.

use std::ffi::c_char;
use std::time::Instant;

use super::world::SNISNET_EVERY_CREW;
use super::{AnyServer, as_snis001, snisnet_server, with_core, with_server};
use crate::Error;
use crate::ffi::base::snisnet_status;
use crate::ffi::boundary::{Growable, SizedOutput, field_offsets, optional_bytes, snisnet_message};
use crate::server::{Audience, ClientId, GameServer};

/// As the `client` of snisnet_server_get_stats(): the sum of every connection since the server
/// started.
pub const SNISNET_ALL_CLIENTS: u64 = 0;

/// The size of the game, and the counters of one connection or of all.
#[repr(C)]
pub struct snisnet_server_stats {
    /// Set this to `sizeof(snisnet_server_stats)`.
    pub struct_size: u32,
    /// The clients that the whole server has now.
    pub clients: u32,
    /// The crews that the whole server has now, empty ones included.
    pub crews: u32,
    /// The objects that the whole server has now, not counting crews' ships and the objects on
    /// their decks.
    pub objects: u32,
    /// Bytes that the network has taken.
    pub bytes_sent: u64,
    /// Bytes read from the network.
    pub bytes_received: u64,
    /// Messages that were sent, or are queued.
    pub messages_sent: u64,
    /// Messages that were received and decoded.
    pub messages_received: u64,
    /// Bytes that are waiting to be sent now. In an engine's game these are the messages and the
    /// transfers that the client does not have yet.
    pub queued_bytes: u64,
    /// Ticks that were merged into a later one because the client was behind.
    pub updates_skipped: u64,
    /// Requests that were ignored, because they lacked authority or were over the limit for shots,
    /// comms or unreliable messages.
    pub requests_ignored: u64,
    /// In an engine's game: the client's average round-trip time in microseconds, or 0 until it is
    /// known. This field and those below are 0 for SNISNET_ALL_CLIENTS.
    pub round_trip_us: u64,
    /// In an engine's game: 1 while objects and unreliable messages travel by UDP, and 0 while they
    /// travel by TCP.
    pub uses_udp: u32,
    /// In an engine's game: how often the session has moved to a new TCP connection, as it does when
    /// the client's address changes.
    pub resumptions: u32,
    /// In an engine's game: how many of this end's last 500 or so datagrams were lost, from 0 to 100.
    pub send_loss_percent: f64,
    /// The same for the other end's datagrams.
    pub receive_loss_percent: f64,
}

// SAFETY: `repr(C)`, `struct_size` first, and only numbers.
unsafe impl Growable for snisnet_server_stats {
    const FIELD_OFFSETS: &[usize] = field_offsets! {
        struct_size, clients, crews, objects, bytes_sent, bytes_received, messages_sent,
        messages_received, queued_bytes, updates_skipped, requests_ignored, round_trip_us, uses_udp,
        resumptions, send_loss_percent, receive_loss_percent,
    };
}

/// # Safety
/// The pointers are NULL or valid.
unsafe fn send(
    server: *mut snisnet_server,
    audience: crate::Result<Audience>,
    event: *const snisnet_message,
) -> snisnet_status {
    // SAFETY: the caller upholds this function's contract.
    unsafe {
        with_server(server, |server| {
            as_snis001(server)?.send(audience?, &snisnet_message::checked(event)?.typed)
        })
    }
}

/// Sends every client a message, which leaves with the next tick's updates. It can be
/// COMMS_TRANSMISSION (cut to 98 printable bytes), PLAY_SOUND, WARP_LIMBO (a blank screen of up to
/// 90 frames), UPDATE_RESPAWN_TIME, ROLE_ONSCREEN, SCI_SELECT_TARGET, SCI_SELECT_COORDS or NOOP.
/// Any other message is refused.
///
/// Ownership: the message is copied. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_server_send_all(
    server: *mut snisnet_server,
    message: *const snisnet_message,
) -> snisnet_status {
    // SAFETY: the caller's pointers are NULL or valid.
    unsafe { send(server, Ok(Audience::Everyone), message) }
}

/// Like snisnet_server_send_all(), but sends only to the clients of one crew that have any of
/// `roles`. `ship_id` may be SNISNET_EVERY_CREW. With SNISNET_ROLE_ALL, the whole crew gets the
/// message.
///
/// Ownership: the message is copied. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_server_send_crew(
    server: *mut snisnet_server,
    ship_id: u32,
    roles: u32,
    message: *const snisnet_message,
) -> snisnet_status {
    // SAFETY: the caller's pointers are NULL or valid.
    unsafe { send(server, crew_audience(ship_id, roles), message) }
}

pub(in crate::ffi) fn crew_audience(ship_id: u32, roles: u32) -> crate::Result<Audience> {
    if roles == 0 {
        return Err(Error::invalid("roles is 0, which is nobody"));
    }
    Ok(Audience::of((ship_id != SNISNET_EVERY_CREW).then_some(ship_id), roles))
}

/// Like snisnet_server_send_all(), but sends only to one client.
///
/// Ownership: the message is copied. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_server_send_client(
    server: *mut snisnet_server,
    client: u64,
    message: *const snisnet_message,
) -> snisnet_status {
    // SAFETY: the caller's pointers are NULL or valid.
    unsafe { send(server, Ok(Audience::Client(ClientId(client))), message) }
}

/// Disconnects a client. `reason`, which may be NULL, goes into the log and the
/// SNISNET_SERVER_CLIENT_LEFT event. The client is told the reason only in an engine's own game. A
/// client that had been welcomed still gets the messages that you sent it.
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
        with_core(server, |core| core.kick(ClientId(client), reason, Instant::now()))
    }
}

/// Lets a client make a game master's requests and run scripts, or forbids it if `allowed` is 0,
/// whatever roles the client claims. In SNIS068 no client may until you allow it, so call this when
/// you take SNISNET_SERVER_CLIENT_JOINED.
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
        with_server(server, |server| match server.bridge() {
            Some(bridge) => bridge.allow_game_master(ClientId(client), allowed != 0),
            None => server.core().client(ClientId(client)).map(drop),
        })
    }
}

/// Reads the counters of one client, or of SNISNET_ALL_CLIENTS.
///
/// Ownership: the result is a copy. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_server_get_stats(
    server: *const snisnet_server,
    client: u64,
    stats: *mut snisnet_server_stats,
) -> snisnet_status {
    // SAFETY: the caller's pointers are NULL or valid.
    unsafe {
        with_server(server, |server| {
            let link = match server {
                AnyServer::Engine(server) if client != SNISNET_ALL_CLIENTS => {
                    server.link_quality(ClientId(client))?
                }
                _ => Default::default(),
            };
            let core = server.core();
            let traffic = match client {
                SNISNET_ALL_CLIENTS => core.traffic(),
                _ => core.client_traffic(ClientId(client))?,
            };
            SizedOutput::new("stats", stats)?.write(snisnet_server_stats {
                struct_size: 0,
                clients: core.client_count() as u32,
                crews: core.crews().len() as u32,
                objects: core.world.count() as u32,
                bytes_sent: traffic.bytes_sent,
                bytes_received: traffic.bytes_received,
                messages_sent: traffic.messages_sent,
                messages_received: traffic.messages_received,
                queued_bytes: traffic.queued_bytes,
                updates_skipped: traffic.updates_skipped,
                requests_ignored: traffic.requests_ignored,
                round_trip_us: link.round_trip.map_or(0, |time| time.as_micros() as u64),
                uses_udp: link.uses_udp.into(),
                resumptions: link.resumptions,
                send_loss_percent: 100.0 * link.send_loss,
                receive_loss_percent: 100.0 * link.receive_loss,
            });
            Ok(())
        })
    }
}
