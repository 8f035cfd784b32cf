//! How messages travel: deliveries, the progress of transfers, and a simulated poor link.

use super::client::with_engine as with_client;
use super::server::with_engine as with_server;
use crate::engine::{Delivery, PoorLink, TransferStatus};
use crate::ffi::base::snisnet_status;
use crate::ffi::boundary::*;
use crate::ffi::client::snisnet_client;
use crate::ffi::server::snisnet_server;
use crate::server::ClientId;
use crate::{Error, Result};

/// A delivery: the message arrives once, whole, and in order with the other reliable messages.
pub const SNISNET_RELIABLE: u32 = 0;
/// A delivery: the message, of up to SNISNET_OWN_MAX_UNRELIABLE bytes, may be lost. It never waits
/// for a lost one, and never arrives twice or after a later unreliable message. Use it for input,
/// and for whatever else you send again and again.
pub const SNISNET_UNRELIABLE: u32 = 1;
/// A delivery: the message arrives once, whole, and in order with the other transfers. It holds up no
/// other message, and both ends can read its progress. Use it for a level or a saved game.
pub const SNISNET_TRANSFER: u32 = 2;

pub(super) fn delivery_of(number: u32) -> Result<Delivery> {
    match number {
        SNISNET_RELIABLE => Ok(Delivery::Reliable),
        SNISNET_UNRELIABLE => Ok(Delivery::Unreliable),
        SNISNET_TRANSFER => Ok(Delivery::Transfer),
        other => Err(Error::invalid(format_args!(
            "delivery is {other}, not SNISNET_RELIABLE, _UNRELIABLE or _TRANSFER"
        ))),
    }
}

/// The progress of the transfers between one client and its server. The fields about a direction
/// are 0 while nothing is on its way in that direction.
#[repr(C)]
pub struct snisnet_own_transfers {
    /// Set this to `sizeof(snisnet_own_transfers)`.
    pub struct_size: u32,
    /// The number of the transfer that is arriving.
    pub receiving_number: u32,
    /// How many of its bytes have arrived.
    pub received_bytes: u32,
    /// Its size in bytes.
    pub receiving_size: u32,
    /// How many of your transfers the other end does not have yet.
    pub sending_count: u32,
    /// The number of the oldest of those.
    pub sending_number: u32,
    /// How many of its bytes the other end has.
    pub sent_bytes: u32,
    /// Its size in bytes.
    pub sending_size: u32,
}

// SAFETY: `repr(C)`, `struct_size` first, and only integers.
unsafe impl Growable for snisnet_own_transfers {
    const FIELD_OFFSETS: &[usize] = field_offsets! {
        struct_size, receiving_number, received_bytes, receiving_size, sending_count,
        sending_number, sent_bytes, sending_size,
    };
}

impl From<TransferStatus> for snisnet_own_transfers {
    fn from(status: TransferStatus) -> Self {
        let [receiving, sending] =
            [status.receiving, status.sending].map(Option::unwrap_or_default);
        Self {
            struct_size: 0,
            receiving_number: receiving.number,
            received_bytes: receiving.done as u32,
            receiving_size: receiving.size as u32,
            sending_count: status.unfinished as u32,
            sending_number: sending.number,
            sent_bytes: sending.done as u32,
            sending_size: sending.size as u32,
        }
    }
}

/// What a simulated poor link does, in each direction. With every field 0 it does nothing.
#[repr(C)]
pub struct snisnet_own_poor_link {
    /// Set this to `sizeof(snisnet_own_poor_link)`.
    pub struct_size: u32,
    /// The milliseconds that every packet takes, up to 10000. The round trip grows by twice this.
    pub delay_ms: u32,
    /// Each packet takes up to this many milliseconds more, so datagrams overtake each other. Up to
    /// 10000.
    pub jitter_ms: u32,
    /// How many packets are lost in a row, on average. With 0 or 1, each is lost by itself.
    pub burst_length: u32,
    /// The packets that are lost, from 0 to 100. What TCP would lose comes a round trip late instead.
    pub loss_percent: f64,
    /// The datagrams that arrive twice, from 0 to 100.
    pub duplicate_percent: f64,
    /// If not 0, every datagram is lost, as behind some firewalls.
    pub block_udp: u32,
    /// Must be 0.
    pub reserved: u32,
}

// SAFETY: `repr(C)`, `struct_size` first, and only numbers.
unsafe impl Growable for snisnet_own_poor_link {
    const FIELD_OFFSETS: &[usize] = field_offsets! {
        struct_size, delay_ms, jitter_ms, burst_length, loss_percent, duplicate_percent, block_udp,
        reserved,
    };
}

/// Reads the progress of the transfers to and from the server.
///
/// Ownership: the result is a copy. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_own_client_get_transfers(
    client: *const snisnet_client,
    transfers: *mut snisnet_own_transfers,
) -> snisnet_status {
    // SAFETY: the caller's pointers are NULL or valid.
    unsafe {
        with_client(client, |client| {
            SizedOutput::new("transfers", transfers).map(|out| out.write(client.transfers().into()))
        })
    }
}

/// Reads the progress of the transfers to and from one client.
///
/// Ownership: the result is a copy. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_own_server_get_transfers(
    server: *const snisnet_server,
    client: u64,
    transfers: *mut snisnet_own_transfers,
) -> snisnet_status {
    // SAFETY: the caller's pointers are NULL or valid.
    unsafe {
        with_server(server, |server| {
            let out = SizedOutput::new("transfers", transfers)?;
            server.transfers(ClientId(client)).map(|status| out.write(status.into()))
        })
    }
}

/// Makes this client's link to its server behave like a poor one, so that you can try your game on
/// it. Call this at any time, and as often as you like. The setting outlasts a reconnection.
///
/// Ownership: `link` is copied. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_own_client_simulate(
    client: *mut snisnet_client,
    link: *const snisnet_own_poor_link,
) -> snisnet_status {
    // SAFETY: the caller's pointers are NULL or valid.
    unsafe {
        with_client(client, |client| {
            let link = read_config(link, Growable::zeroed())?;
            if link.reserved != 0 {
                return Err(Error::invalid("reserved is not 0"));
            }
            client.simulate(PoorLink {
                loss: link.loss_percent / 100.0,
                burst_length: link.burst_length,
                duplication: link.duplicate_percent / 100.0,
                delay: from_milliseconds(link.delay_ms),
                jitter: from_milliseconds(link.jitter_ms),
                blocks_udp: link.block_udp != 0,
            })
        })
    }
}
