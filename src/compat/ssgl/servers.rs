//! Server records as C holds them, and fetching a list of them.

use std::ffi::{c_char, c_int};
use std::mem::MaybeUninit;
use std::{io, ptr, slice};

use super::connection::{receive, send, with_errno};
use super::{bad_argument, status_of};
use crate::c_boundary::guard::or_on_panic;
use crate::compat::blocking::{c_status, read_block};
use crate::lobby::{Filter, Record, Version, is_listable, reply};

/// A lobby's record of a game server. The addresses and the port are in network byte order.
#[cfg(not(snisnet_2013))]
#[repr(C, packed)]
pub struct ssgl_game_server {
    /// The IPv4 address that the server says it has.
    pub ipaddr: u32,
    /// The IPv4 address from which the server registered.
    pub real_ipaddr: u32,
    /// The TCP port that the server listens on.
    pub port: u16,
    /// What clients filter by, such as "SNIS". Each text field ends in a NUL.
    pub game_type: [c_char; 15],
    /// The name of this game.
    pub game_instance: [c_char; 20],
    /// The name of the server.
    pub server_nickname: [c_char; 15],
    /// The game's protocol, such as "SNIS068".
    pub protocol_version: [c_char; 9],
    /// Where the server is. SNIS068 puts the name of its solar system here.
    pub location: [c_char; 20],
    /// The number of clients. In a list that the library returns, it is in host byte order.
    pub nconnections: u32,
}

/// A record of a game server in the 2013 lobby protocol. The address and the port are in network
/// byte order.
#[repr(C, packed)]
pub struct ssgl_game_server_2013 {
    /// The IPv4 address that the server says it has.
    pub ipaddr: u32,
    /// The TCP port that the server listens on.
    pub port: u16,
    /// What clients filter by, such as "SNIS". Each text field ends in a NUL.
    pub game_type: [c_char; 15],
    /// The name of this game.
    pub game_instance: [c_char; 20],
    /// The name of the server.
    pub server_nickname: [c_char; 15],
    /// Where the server is.
    pub location: [c_char; 20],
}

/// Which servers to ask a lobby for.
#[repr(C)]
pub struct ssgl_client_filter {
    /// An exact game type, or "*" for all.
    pub game_type: [c_char; 15],
}

/// A C struct whose bytes are a record's wire form.
pub(super) trait Layout: Sized {
    const VERSION: Version;

    /// # Safety
    /// `server` is readable or NULL.
    unsafe fn read(server: *const Self) -> io::Result<Record> {
        const { assert!(size_of::<Self>() == Self::VERSION.record_length()) };
        if server.is_null() {
            return Err(bad_argument());
        }
        // SAFETY: the caller's promise; a packed struct has no padding.
        let bytes = unsafe { slice::from_raw_parts(server.cast(), size_of::<Self>()) };
        Record::decode(Self::VERSION, bytes).ok_or_else(bad_argument)
    }
}

impl Layout for ssgl_game_server {
    const VERSION: Version = Version::V2;
}

impl Layout for ssgl_game_server_2013 {
    const VERSION: Version = Version::V1;
}

/// Records as the game expects them back: the wire form, with the count in host byte order.
fn for_caller(records: impl IntoIterator<Item = Record>) -> Vec<u8> {
    let mut bytes = Vec::new();
    for record in records {
        Record { connections: record.connections.to_be(), ..record }.encode(&mut bytes);
    }
    bytes
}

/// Asks the lobby for its list of servers, on a descriptor from ssgl_gameclient_connect_to_lobby().
/// One descriptor can be used any number of times. Returns 0, or -1 with errno set. After a
/// failure, or if there are no servers, the list is NULL and the count is 0. A server is left out
/// if any byte of its address is 255.
///
/// Ownership: the caller passes the list to free(). Threads: one at a time per descriptor.
#[cfg(not(snisnet_2013))]
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ssgl_recv_game_servers(
    sock: c_int,
    server_list: *mut *mut ssgl_game_server,
    server_count: *mut c_int,
    filter: *const ssgl_client_filter,
) -> c_int {
    // SAFETY: each pointer is valid or NULL.
    c_status(unsafe { fetch(sock, server_list, server_count, filter) })
}

/// The form of ssgl_recv_game_servers() for the 2013 lobby protocol.
///
/// Ownership: the caller passes the list to free(). Threads: one at a time per descriptor.
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ssgl_recv_game_servers_2013(
    sock: c_int,
    server_list: *mut *mut ssgl_game_server_2013,
    server_count: *mut c_int,
    filter: *const ssgl_client_filter,
) -> c_int {
    // SAFETY: each pointer is valid or NULL.
    c_status(unsafe { fetch(sock, server_list, server_count, filter) })
}

/// Makes a received record safe to use: ends each string with a NUL, zeroes the bytes after it, and
/// converts nconnections to host byte order. Returns 0, or -1 if any byte of ipaddr is 255.
///
/// Ownership: gs is borrowed. Threads: any.
#[cfg(not(snisnet_2013))]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ssgl_sanitize_game_server_entry(gs: *mut ssgl_game_server) -> c_int {
    // SAFETY: the pointer is valid or NULL.
    status_of(|| unsafe { sanitize(gs) })
}

/// The form of ssgl_sanitize_game_server_entry() for the 2013 lobby protocol.
///
/// Ownership: gs is borrowed. Threads: any.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ssgl_sanitize_game_server_entry_2013(
    gs: *mut ssgl_game_server_2013,
) -> c_int {
    // SAFETY: the pointer is valid or NULL.
    status_of(|| unsafe { sanitize(gs) })
}

/// # Safety
/// `server` is writable or NULL.
unsafe fn sanitize<S: Layout>(server: *mut S) -> io::Result<()> {
    // SAFETY: the caller's promise.
    let record = unsafe { S::read(server) }?;
    if !is_listable(*record.address.ip()) {
        return Err(bad_argument());
    }
    let bytes = for_caller([record]);
    // SAFETY: the caller's promise; one record is as long as the struct.
    unsafe { server.cast::<u8>().copy_from_nonoverlapping(bytes.as_ptr(), bytes.len()) };
    Ok(())
}

/// # Safety
/// Each pointer is valid or NULL.
unsafe fn fetch<S: Layout>(
    socket: c_int,
    list: *mut *mut S,
    count: *mut c_int,
    filter: *const ssgl_client_filter,
) -> io::Result<()> {
    if list.is_null() || count.is_null() {
        return Err(bad_argument());
    }
    // SAFETY: the caller's promise. The 2013 client sets only the filter's text, so the bytes
    // after that are not read.
    let filter = unsafe {
        list.write(ptr::null_mut());
        count.write(0);
        if filter.is_null() {
            return Err(bad_argument());
        }
        let length = libc::strnlen(filter.cast(), Filter::LENGTH);
        Filter::decode(slice::from_raw_parts(filter.cast(), length))
    };

    let length = ask(socket, S::VERSION, filter)?;
    if length == 0 {
        return Ok(());
    }
    let block = read_block(socket, length).map_err(with_errno)?;
    // SAFETY: the caller's promise. The block has `length` bytes, and cleaning adds no record.
    or_on_panic((), || unsafe {
        let servers = for_caller(reply::records(S::VERSION, slice::from_raw_parts(block, length)));
        if servers.is_empty() {
            return libc::free(block.cast());
        }
        block.copy_from_nonoverlapping(servers.as_ptr(), servers.len());
        list.write(block.cast());
        count.write((servers.len() / size_of::<S>()) as c_int);
    });
    Ok(())
}

/// Sends the filter, and returns the length in bytes of the records that follow.
fn ask(socket: c_int, version: Version, filter: Filter) -> io::Result<usize> {
    send(socket, filter.encode())?;
    let mut header = [MaybeUninit::uninit(); reply::HEADER_LENGTH];
    receive(socket, &mut header)?;
    // SAFETY: it has just been filled.
    let header = header.map(|byte| unsafe { byte.assume_init() });
    reply::body_length(version, header).map_err(|_| io::Error::from_raw_os_error(libc::EPROTO))
}
