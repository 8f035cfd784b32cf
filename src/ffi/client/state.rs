//! A client's status, the details of its connection, and its counters.

use std::time::Instant;

use super::{GameClient, snisnet_client, with_client};
use crate::client::Client;
use crate::ffi::base::{number_of, snisnet_address, snisnet_status};
use crate::ffi::boundary::{self, Growable, SizedOutput, field_offsets};
use crate::protocol::NO_ID;

/// What a client knows of its current connection.
#[repr(C)]
pub struct snisnet_client_info {
    /// Set this to `sizeof(snisnet_client_info)`.
    pub struct_size: u32,
    /// A SNISNET_PROTOCOL_ value. For a client of SNISNET_PROTOCOL_ANY, it is certain once joined.
    pub protocol: u32,
    /// The server's time now, in ticks as objects' timestamps are, or 0 if it is not known.
    pub time: f64,
    /// The id of the own ship, or SNISNET_NO_ID while the client is not joined.
    pub ship_id: u32,
    /// 1 once the server can no longer refuse the login: from SNISNET_CLIENT_ACCEPTED in SNIS068,
    /// and from the join in the other protocols. Otherwise 0.
    pub accepted: u32,
    /// The server's address, while there is a connection.
    pub address: snisnet_address,
    /// 1 once the mirror has every object, and 0 before that.
    pub world_complete: u32,
    /// How many commands of snisnet_client_command() the server is not yet known to have read.
    pub pending_commands: u32,
}

// SAFETY: `repr(C)`, `struct_size` first, and only numbers.
unsafe impl Growable for snisnet_client_info {
    const FIELD_OFFSETS: &[usize] = field_offsets! {
        struct_size, protocol, time, ship_id, accepted, address, world_complete, pending_commands,
    };
}

/// A client's counters, over all its connections.
#[repr(C)]
pub struct snisnet_client_stats {
    /// Set this to `sizeof(snisnet_client_stats)`.
    pub struct_size: u32,
    /// The objects that are in the mirror now.
    pub objects: u32,
    /// The bytes that the network has taken.
    pub bytes_sent: u64,
    /// The bytes that were read from the network.
    pub bytes_received: u64,
    /// The messages that were sent or are queued.
    pub messages_sent: u64,
    /// The messages that were decoded.
    pub messages_received: u64,
    /// The bytes that are waiting to be sent now. In an engine's game they count until the server
    /// has them, so at 0 nothing can be lost by leaving.
    pub queued_bytes: u64,
    /// The messages that were dropped because 65536 events had not been taken. The mirror reflects
    /// them.
    pub events_dropped: u64,
    /// The settings that a newer value replaced before they were sent, with `merge_settings`.
    pub settings_merged: u64,
    /// The latest round-trip time in microseconds, or 0 if it is not known. SNIS001 has none.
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
unsafe impl Growable for snisnet_client_stats {
    const FIELD_OFFSETS: &[usize] = field_offsets! {
        struct_size, objects, bytes_sent, bytes_received, messages_sent, messages_received,
        queued_bytes, events_dropped, settings_merged, round_trip_us, uses_udp, resumptions,
        send_loss_percent, receive_loss_percent,
    };
}

/// Returns SNISNET_AGAIN while the client is joining, and SNISNET_OK while it is joined. Once it has
/// ended, the call fails with the status of the SNISNET_CLIENT_ENDED event, and snisnet_last_error()
/// has the reason.
///
/// Ownership: nothing is kept. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_client_status(client: *const snisnet_client) -> snisnet_status {
    // SAFETY: the caller's handle is NULL or live.
    unsafe {
        with_client(client, |client| match client.core().ended() {
            Some(reason) => Err(reason.clone()),
            None => Ok(client.core().connection.crew_id.map(drop)),
        })
    }
}

/// Reads the client's counters.
///
/// Ownership: the result is a copy. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_client_get_stats(
    client: *const snisnet_client,
    stats: *mut snisnet_client_stats,
) -> snisnet_status {
    // SAFETY: the caller's pointers are NULL or valid.
    unsafe {
        with_client(client, |client| {
            let (objects, settings_merged, link) = match client {
                GameClient::Station(station) => {
                    (station.mirror().count(), station.settings_merged(), Default::default())
                }
                GameClient::Engine(client) => (client.mirror().count(), 0, client.link_quality()),
            };
            let (core, traffic) = (client.core(), client.core().traffic());
            SizedOutput::new("stats", stats)?.write(snisnet_client_stats {
                struct_size: 0,
                objects: objects as u32,
                bytes_sent: traffic.bytes_sent,
                bytes_received: traffic.bytes_received,
                messages_sent: traffic.messages_sent,
                messages_received: traffic.messages_received,
                queued_bytes: client.queued_bytes() as u64,
                events_dropped: core.events.dropped(),
                settings_merged,
                round_trip_us: core.connection.round_trip.map_or(0, |time| time.as_micros() as u64),
                uses_udp: link.uses_udp.into(),
                resumptions: link.resumptions,
                send_loss_percent: 100.0 * link.send_loss,
                receive_loss_percent: 100.0 * link.receive_loss,
            });
            Ok(())
        })
    }
}

/// Reads what the client knows of its current connection.
///
/// Ownership: the result is a copy. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_client_get_info(
    client: *const snisnet_client,
    info: *mut snisnet_client_info,
) -> snisnet_status {
    // SAFETY: the caller's pointers are NULL or valid.
    unsafe {
        boundary::with(client, |event_loop| {
            let driver = &event_loop.driver.inner;
            let (connection, now) = (&driver.client.core().connection, Instant::now());
            let (is_accepted, is_world_complete, pending_commands) = match &driver.client {
                GameClient::Station(station) => {
                    let status = station.status();
                    (status.is_accepted, status.is_world_complete, station.pending_commands())
                }
                GameClient::Engine(client) => {
                    (connection.crew_id.is_some(), client.status(now).is_some(), 0)
                }
            };
            SizedOutput::new("info", info)?.write(snisnet_client_info {
                struct_size: 0,
                protocol: number_of(connection.protocol),
                time: connection.clock.map_or(0.0, |clock| clock.ticks_at(now)),
                ship_id: connection.crew_id.unwrap_or(NO_ID),
                accepted: is_accepted.into(),
                address: driver.server_address().map_or(snisnet_address::NONE, Into::into),
                world_complete: is_world_complete.into(),
                pending_commands: pending_commands as u32,
            });
            Ok(())
        })
    }
}
