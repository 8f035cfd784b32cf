//! Running a lobby, registering a game server with one, and listing its servers. A lobby is the
//! directory in which Space Nerds In Space finds its servers. Its protocol, SSGL, is IPv4 only.
//! SNIS001 games use version 1 of SSGL, and SNIS068 games use version 2.

mod query;
mod registration;
mod server;

use std::ffi::c_char;
use std::net::SocketAddr;

use super::base::*;
use super::boundary::*;
use crate::lobby::{Record, Version};
use crate::net::lobby::{LobbyAddress, resolve};
use crate::{Error, Result};

/// The default TCP port of a lobby.
pub const SNISNET_LOBBY_PORT: u32 = 2914;

/// SSGL version 1, which SNIS001 servers and clients use.
pub const SNISNET_SSGL_V1: u32 = 1;
/// SSGL version 2, which SNIS068 servers and clients use.
pub const SNISNET_SSGL_V2: u32 = 2;
/// For queries only: ask in both versions, and accept a lobby that speaks just one.
pub const SNISNET_SSGL_ANY: u32 = 0;

/// A game server that a lobby lists. The texts are NUL-terminated. They come from the network, so
/// they may not be UTF-8 or safe to print.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct snisnet_lobby_entry {
    /// The version that the server registered in: SNISNET_SSGL_V1 or SNISNET_SSGL_V2.
    pub version: u32,
    /// The number of clients that the server has. It is 0 in version 1.
    pub connections: u32,
    /// The address at which to connect to the server.
    pub address: snisnet_address,
    /// The address that the server's registration came from, which differs from `address` behind
    /// NAT. It is empty in version 1.
    pub real_address: snisnet_address,
    /// The type of game, such as "SNIS".
    pub game_type: [c_char; 16],
    /// The name of this instance of the game.
    pub instance: [c_char; 20],
    /// The name of the server.
    pub nickname: [c_char; 16],
    /// The server's location, on Earth or in the game.
    pub location: [c_char; 20],
    /// The game's protocol, such as "SNIS068". It is empty in version 1.
    pub protocol: [c_char; 16],
}

/// Event: a lobby has listed a new server, a query has found a server, or a registration has taken
/// effect.
pub const SNISNET_LOBBY_LISTED: u32 = 1;
/// Event: a lobby has dropped a server. The server stopped registering, its IP address was removed
/// from the lobby's machine, or it was evicted from a full list to make room for an IP address that
/// had fewer servers.
pub const SNISNET_LOBBY_EXPIRED: u32 = 2;
/// Event: a query has reported every server in the list.
pub const SNISNET_LOBBY_DONE: u32 = 3;
/// Event: a query has failed and has ended, or a registration has failed and will try again.
pub const SNISNET_LOBBY_FAILED: u32 = 4;

/// An event from a lobby, a registration or a query. It holds no pointers, so it may be kept.
#[repr(C)]
pub struct snisnet_lobby_event {
    /// Set this to `sizeof(snisnet_lobby_event)`.
    pub struct_size: u32,
    /// The kind of event: SNISNET_LOBBY_LISTED, _EXPIRED, _DONE or _FAILED.
    pub kind: u32,
    /// For FAILED, the status that gives the cause. For other kinds it is SNISNET_OK.
    pub status: snisnet_status,
    /// For FAILED, the cause as text that is safe to print. For other kinds it is empty.
    pub reason: [c_char; 256],
    /// For LISTED and EXPIRED, the server. For other kinds it is all zero.
    pub entry: snisnet_lobby_entry,
}

// SAFETY: `repr(C)`, `struct_size` comes first, and the rest is integers.
unsafe impl Growable for snisnet_lobby_event {
    const FIELD_OFFSETS: &[usize] = field_offsets! { struct_size, kind, status, reason, entry };
}

impl snisnet_lobby_event {
    fn new(kind: u32) -> Self {
        // SAFETY: any bytes are valid for a `Growable`.
        Self { kind, ..unsafe { std::mem::zeroed() } }
    }

    fn with_entry(kind: u32, record: &Record) -> Self {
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
        Self { entry, ..Self::new(kind) }
    }

    fn failed(error: &Error) -> Self {
        let (status, reason) = (status_of(error.kind()), c_text(error.to_string().as_bytes()));
        Self { status, reason, ..Self::new(SNISNET_LOBBY_FAILED) }
    }
}

/// Implements the `_next_event` function of each of the three lobby handles.
///
/// # Safety
/// `handle` and `event` are valid or NULL.
unsafe fn next_event<H: Opaque>(
    handle: *mut H,
    event: *mut snisnet_lobby_event,
    take: impl FnOnce(&mut H::Inner) -> Option<snisnet_lobby_event>,
) -> snisnet_status {
    // SAFETY: the caller upholds this function's contract.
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

/// Checks a port that will be connected to, which therefore cannot be 0.
fn nonzero_port(name: &str, number: u32) -> Result<u16> {
    match port(name, number)? {
        0 => Err(Error::invalid(format_args!("{name} is 0; set it to a port from 1 to 65535"))),
        port => Ok(port),
    }
}

/// Resolves a lobby's host name. NULL means this machine.
///
/// # Safety
/// `host` is a C string or NULL.
unsafe fn resolve_lobby(host: *const c_char, port: u32) -> Result<LobbyAddress> {
    // SAFETY: the caller upholds this function's contract.
    let host = unsafe { optional_str("lobby_host", host) }?;
    resolve(host.unwrap_or("127.0.0.1"), nonzero_port("lobby_port", port)?)
}

const _: () = assert!(SNISNET_LOBBY_PORT == crate::lobby::PORT as u32);
const _: () = assert!(SNISNET_SSGL_V1 == Version::V1 as u32);
const _: () = assert!(SNISNET_SSGL_V2 == Version::V2 as u32);
