//! Where a client stands, and its counters.

use std::time::Instant;

use super::{snisnet_client, with_client};
use crate::ffi::base::{number_of, snisnet_address, snisnet_status};
use crate::ffi::boundary::{self, Growable, SizedOutput, field_offsets};
use crate::protocol::NO_ID;

/// What a client knows of its present connection.
#[repr(C)]
pub struct snisnet_client_info {
    /// Set this to `sizeof(snisnet_client_info)`.
    pub struct_size: u32,
    /// A SNISNET_PROTOCOL_ value. With SNISNET_PROTOCOL_ANY, it is certain once joined.
    pub protocol: u32,
    /// The server's time now, in ticks as objects' timestamps are, or 0 if it is not known.
    pub time: f64,
    /// The own ship, or SNISNET_NO_ID while not joined.
    pub ship_id: u32,
    /// 1 once no refusal is to be expected: at SNISNET_CLIENT_ACCEPTED, or in a protocol that has
    /// no late refusals at the join.
    pub accepted: u32,
    /// The server, while there is a connection.
    pub address: snisnet_address,
}

// SAFETY: `repr(C)`, `struct_size` first, and only numbers.
unsafe impl Growable for snisnet_client_info {
    const FIELD_OFFSETS: &[usize] = field_offsets! {
        struct_size, protocol, time, ship_id, accepted, address,
    };
}

/// A client's counters, over all its connections.
#[repr(C)]
pub struct snisnet_client_stats {
    /// Set this to `sizeof(snisnet_client_stats)`.
    pub struct_size: u32,
    /// In the mirror now.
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
    /// Messages that gave way because 65536 events had not been taken. The mirror has them.
    pub events_dropped: u64,
    /// Settings that a newer value replaced before they left, with `merge_settings`.
    pub settings_merged: u64,
    /// The latest time there and back, or 0 if it is not known, as it never is in SNIS001.
    pub round_trip_us: u64,
}

// SAFETY: `repr(C)`, `struct_size` first, and only integers.
unsafe impl Growable for snisnet_client_stats {
    const FIELD_OFFSETS: &[usize] = field_offsets! {
        struct_size, objects, bytes_sent, bytes_received, messages_sent, messages_received,
        queued_bytes, events_dropped, settings_merged, round_trip_us,
    };
}

/// SNISNET_AGAIN while joining or joining again, SNISNET_OK while playing, and afterwards the
/// status of the SNISNET_CLIENT_ENDED event, with its reason in snisnet_last_error().
///
/// Ownership: nothing is kept. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_client_status(client: *const snisnet_client) -> snisnet_status {
    // SAFETY: the caller's handle is NULL or live.
    unsafe {
        with_client(client, |client| match client.ended() {
            Some(reason) => Err(reason.clone()),
            None => Ok(client.ship_id().map(drop)),
        })
    }
}

/// Reads the client's counters.
///
/// Ownership: they are a copy. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_client_get_stats(
    client: *const snisnet_client,
    stats: *mut snisnet_client_stats,
) -> snisnet_status {
    // SAFETY: the caller's pointers are NULL or valid.
    unsafe {
        with_client(client, |client| {
            let traffic = client.traffic();
            SizedOutput::new("stats", stats)?.write(snisnet_client_stats {
                struct_size: 0,
                objects: client.mirror().count() as u32,
                bytes_sent: traffic.bytes_sent,
                bytes_received: traffic.bytes_received,
                messages_sent: traffic.messages_sent,
                messages_received: traffic.messages_received,
                queued_bytes: client.unsent().len() as u64,
                events_dropped: traffic.events_dropped,
                settings_merged: traffic.settings_merged,
                round_trip_us: client.visit().round_trip.map_or(0, |time| time.as_micros() as u64),
            });
            Ok(())
        })
    }
}

/// Reads what the client knows of its present connection.
///
/// Ownership: it is a copy. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_client_get_info(
    client: *const snisnet_client,
    info: *mut snisnet_client_info,
) -> snisnet_status {
    // SAFETY: the caller's pointers are NULL or valid.
    unsafe {
        boundary::with(client, |event_loop| {
            let driver = &event_loop.driver.inner;
            let visit = driver.client.visit();
            SizedOutput::new("info", info)?.write(snisnet_client_info {
                struct_size: 0,
                protocol: number_of(driver.client.protocol()),
                time: visit.clock.map_or(0.0, |clock| clock.ticks_at(Instant::now())),
                ship_id: visit.ship_id.unwrap_or(NO_ID),
                accepted: visit.is_accepted.into(),
                address: driver.server_address().map_or(snisnet_address::NONE, Into::into),
            });
            Ok(())
        })
    }
}
