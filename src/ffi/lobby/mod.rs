//! Running a lobby, registering with one and listing its servers.
//! SSGL is IPv4 only. Version 1 serves the game of 2013 and version 2 today's.

mod host;
mod query;
mod registration;

use std::ffi::c_char;
use std::net::SocketAddr;

use super::base::*;
use super::boundary::*;
use crate::lobby::{Record, Version};
use crate::net::lobby::{LobbyAddress, resolve};
use crate::{Error, Result};

/// The usual port of a lobby.
pub const SNISNET_LOBBY_PORT: u32 = 2914;

/// The version of SSGL that the 2013 game speaks, and so the one for a SNIS001 server.
pub const SNISNET_SSGL_V1: u32 = 1;
/// The version of SSGL that today's game speaks.
pub const SNISNET_SSGL_V2: u32 = 2;
/// In a query: both versions, or whichever the lobby speaks.
pub const SNISNET_SSGL_ANY: u32 = 0;

/// A game server in a lobby. Its text comes from a stranger: it is NUL-terminated, but need not
/// be UTF-8 or safe to print.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct snisnet_lobby_entry {
    /// SNISNET_SSGL_V1 or SNISNET_SSGL_V2.
    pub version: u32,
    /// How many clients it has. Version 2 only.
    pub connections: u32,
    /// Where to connect.
    pub address: snisnet_address,
    /// Where the lobby saw it, which differs behind NAT. Version 2 only.
    pub real_address: snisnet_address,
    /// Such as "SNIS".
    pub game_type: [c_char; 16],
    /// The name of the game.
    pub instance: [c_char; 20],
    /// The name of the server.
    pub nickname: [c_char; 16],
    /// Where it is, on Earth or in the game.
    pub location: [c_char; 20],
    /// Such as "SNIS068". Version 2 only.
    pub protocol: [c_char; 16],
}

/// A lobby has a new server, a query has found one, or a registration has taken effect.
pub const SNISNET_LOBBY_LISTED: u32 = 1;
/// A lobby has dropped a server that stopped registering, lost its address, or gave way in a
/// full list to a host that had fewer.
pub const SNISNET_LOBBY_EXPIRED: u32 = 2;
/// A query has given its whole list.
pub const SNISNET_LOBBY_DONE: u32 = 3;
/// A query has failed and is over, or a registration has failed and keeps trying.
pub const SNISNET_LOBBY_FAILED: u32 = 4;

/// What a lobby, a registration or a query reports. It holds no pointer, so it may be kept.
#[repr(C)]
pub struct snisnet_lobby_event {
    /// Set to sizeof(snisnet_lobby_event) before the call.
    pub struct_size: u32,
    /// One of SNISNET_LOBBY_*.
    pub kind: u32,
    /// For FAILED, the cause. Otherwise SNISNET_OK.
    pub status: snisnet_status,
    /// For FAILED, the cause in words that are safe to print. Otherwise empty.
    pub reason: [c_char; 256],
    /// For LISTED and EXPIRED, the server. Otherwise zero.
    pub entry: snisnet_lobby_entry,
}

// SAFETY: `repr(C)`, `struct_size` comes first, and the rest is integers.
unsafe impl Growable for snisnet_lobby_event {
    const FIELD_OFFSETS: &[usize] = field_offsets! { struct_size, kind, status, reason, entry };
}

impl snisnet_lobby_event {
    fn bare(kind: u32) -> Self {
        // SAFETY: any bytes are valid for a `Growable`.
        Self { kind, ..unsafe { std::mem::zeroed() } }
    }

    fn about(kind: u32, record: &Record) -> Self {
        let real_address = match record.version {
            Version::V1 => snisnet_address::NONE,
            Version::V2 => SocketAddr::from((record.real_ip, record.address.port())).into(),
        };
        let entry = snisnet_lobby_entry {
            version: record.version.number(),
            connections: record.connections,
            address: SocketAddr::from(record.address).into(),
            real_address,
            game_type: c_text(record.game_type.as_bytes()),
            instance: c_text(record.instance.as_bytes()),
            nickname: c_text(record.nickname.as_bytes()),
            location: c_text(record.location.as_bytes()),
            protocol: c_text(record.protocol.as_bytes()),
        };
        Self { entry, ..Self::bare(kind) }
    }

    fn failed(error: &Error) -> Self {
        let (status, reason) = (status_of(error.kind()), c_text(error.to_string().as_bytes()));
        Self { status, reason, ..Self::bare(SNISNET_LOBBY_FAILED) }
    }
}

/// The body of a `_next_event` function.
///
/// # Safety
/// `handle` and `event` are valid or NULL.
unsafe fn next_event<H: Opaque>(
    handle: *mut H,
    event: *mut snisnet_lobby_event,
    take: impl FnOnce(&mut H::Inner) -> Option<snisnet_lobby_event>,
) -> snisnet_status {
    // SAFETY: the caller's promise.
    unsafe {
        with(handle, |inner| {
            let out = SizedOutput::new("event", event)?;
            Ok(take(inner).map(|event| out.write(event)))
        })
    }
}

fn version(number: u32) -> Result<Version> {
    match number {
        SNISNET_SSGL_V1 => Ok(Version::V1),
        SNISNET_SSGL_V2 => Ok(Version::V2),
        _ => Err(Error::invalid(format_args!("version is {number}; SSGL has 1 and 2"))),
    }
}

/// A port that something is to be dialled at.
fn dialled_port(name: &str, number: u32) -> Result<u16> {
    match port(name, number)? {
        0 => Err(Error::invalid(format_args!("{name} is 0; set it to a port from 1 to 65535"))),
        port => Ok(port),
    }
}

/// Looks a lobby up. NULL is this machine.
///
/// # Safety
/// `host` is a C string or NULL.
unsafe fn find_lobby(host: *const c_char, port: u32) -> Result<LobbyAddress> {
    // SAFETY: the caller's promise.
    let host = unsafe { optional_str("lobby_host", host) }?;
    resolve(host.unwrap_or("127.0.0.1"), dialled_port("lobby_port", port)?)
}

const _: () = assert!(SNISNET_LOBBY_PORT == crate::lobby::PORT as u32);
const _: () = assert!(SNISNET_SSGL_V1 == Version::V1 as u32);
const _: () = assert!(SNISNET_SSGL_V2 == Version::V2 as u32);
