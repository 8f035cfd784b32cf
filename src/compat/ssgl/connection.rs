//! Blocking connections to a lobby, which the caller owns.

use std::ffi::{CStr, c_char, c_int, c_void};
use std::mem::MaybeUninit;
use std::net::SocketAddrV4;
use std::os::fd::{FromRawFd, IntoRawFd, OwnedFd};
use std::{fmt, io};

use socket2::{Domain, Socket, Type};

use super::addresses::lobby_port;
use super::bad_argument;
use crate::c_boundary::pointers::{optional_array, optional_buffer};
use crate::compat::blocking::{self, Sigpipe, c_status, guarded, look_up, set_errno};
use crate::lobby::{Role, Version, hello};

/// Connects to the lobby at `hostname`, on the default port, in order to ask for its list of
/// servers. Returns a blocking descriptor. On a system error it returns -1 with errno set. If the
/// name cannot be resolved, it sets errno to 0 and returns a negative code for gai_strerror().
///
/// Ownership: the caller closes the descriptor. Threads: any.
#[cfg(not(snisnet_2013))]
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ssgl_gameclient_connect_to_lobby(hostname: *const c_char) -> c_int {
    // SAFETY: the caller gives a C string or NULL.
    unsafe { connect(hostname, -1, Version::V2, Role::Client) }
}

/// The form of ssgl_gameclient_connect_to_lobby() for the 2013 lobby protocol.
///
/// Ownership: the caller closes the descriptor. Threads: any.
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ssgl_gameclient_connect_to_lobby_2013(
    hostname: *const c_char,
) -> c_int {
    // SAFETY: the caller gives a C string or NULL.
    unsafe { connect(hostname, -1, Version::V1, Role::Client) }
}

/// Connects as ssgl_gameclient_connect_to_lobby() does, to a port in host byte order. A port that
/// is not from 1 to 65535 means the default port.
///
/// Ownership: the caller closes the descriptor. Threads: any.
#[cfg(not(snisnet_2013))]
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ssgl_gameclient_connect_to_lobby_port(
    hostname: *const c_char,
    port: c_int,
) -> c_int {
    // SAFETY: the caller gives a C string or NULL.
    unsafe { connect(hostname, port, Version::V2, Role::Client) }
}

/// Connects to the lobby in order to register a server: the lobby then expects one
/// ssgl_game_server. The results are those of ssgl_gameclient_connect_to_lobby().
///
/// Ownership: the caller closes the descriptor. Threads: any.
#[cfg(not(snisnet_2013))]
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ssgl_gameserver_connect_to_lobby(hostname: *const c_char) -> c_int {
    // SAFETY: the caller gives a C string or NULL.
    unsafe { connect(hostname, -1, Version::V2, Role::Server) }
}

/// The form of ssgl_gameserver_connect_to_lobby() for the 2013 lobby protocol.
///
/// Ownership: the caller closes the descriptor. Threads: any.
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ssgl_gameserver_connect_to_lobby_2013(
    hostname: *const c_char,
) -> c_int {
    // SAFETY: the caller gives a C string or NULL.
    unsafe { connect(hostname, -1, Version::V1, Role::Server) }
}

/// Connects as ssgl_gameserver_connect_to_lobby() does, to a port in host byte order. A port that
/// is not from 1 to 65535 means the default port.
///
/// Ownership: the caller closes the descriptor. Threads: any.
#[cfg(not(snisnet_2013))]
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ssgl_gameserver_connect_to_lobby_port(
    hostname: *const c_char,
    port: c_int,
) -> c_int {
    // SAFETY: the caller gives a C string or NULL.
    unsafe { connect(hostname, port, Version::V2, Role::Server) }
}

/// Reads exactly buflen bytes. Returns 0, or -1 with errno set: ECONNRESET if the stream ends.
///
/// Ownership: buffer is borrowed. Threads: one at a time per descriptor.
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ssgl_readsocket(
    fd: c_int,
    buffer: *mut c_void,
    buflen: c_int,
) -> c_int {
    // SAFETY: the caller gives that much room.
    let room = |length| unsafe { optional_buffer(buffer.cast(), length) };
    let room = buflen.try_into().ok().and_then(room);
    c_status(room.map_or_else(|| Err(bad_argument()), |room| receive(fd, room)))
}

/// Writes exactly buflen bytes, and never raises SIGPIPE. Returns 0, or -1 with errno set.
///
/// Ownership: buffer is borrowed. Threads: one at a time per descriptor.
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ssgl_writesocket(
    fd: c_int,
    buffer: *const c_void,
    buflen: c_int,
) -> c_int {
    // SAFETY: the caller gives that many bytes.
    let bytes =
        buflen.try_into().ok().and_then(|length| unsafe { optional_array(buffer.cast(), length) });
    c_status(bytes.map_or_else(|| Err(bad_argument()), |bytes| send(fd, bytes)))
}

pub(super) fn send(socket: c_int, bytes: &[u8]) -> io::Result<()> {
    blocking::write_all(socket, bytes, Sigpipe::Suppress)
}

pub(super) fn receive(socket: c_int, room: &mut [MaybeUninit<u8>]) -> io::Result<()> {
    blocking::read_all(socket, room).map_err(with_errno)
}

/// The game shows `strerror(errno)` after any failure, so the end of the stream needs a number.
pub(super) fn with_errno(error: io::Error) -> io::Error {
    io::Error::from_raw_os_error(error.raw_os_error().unwrap_or(libc::ECONNRESET))
}

pub(super) enum Failure {
    /// A code of `getaddrinfo`.
    Resolver(c_int),
    System(io::Error),
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Resolver(code) => {
                // SAFETY: it gives a static string for any code.
                unsafe { CStr::from_ptr(libc::gai_strerror(*code)) }.to_string_lossy().fmt(f)
            }
            Self::System(error) => error.fmt(f),
        }
    }
}

/// Connects, sends the bytes that `opening` makes, and returns the descriptor.
pub(super) fn open(
    host: &CStr,
    port: u16,
    opening: impl Fn() -> Vec<u8> + Copy,
) -> Result<c_int, Failure> {
    let found = look_up(Some(host), None, libc::SOCK_STREAM).map_err(|code| match code {
        libc::EAI_SYSTEM => Failure::System(io::Error::last_os_error()),
        code => Failure::Resolver(code),
    })?;
    let socket =
        Socket::new(Domain::IPV4, Type::STREAM, None).map_err(Failure::System)?.into_raw_fd();
    // SAFETY: the socket is ours.
    let connected = unsafe { blocking::connect(socket, SocketAddrV4::new(*found.ip(), port)) };
    // A new connection has room for these few bytes, so the write does not block.
    let greet = || {
        // SAFETY: the socket is still ours.
        let owned = unsafe { OwnedFd::from_raw_fd(socket) };
        connected.and_then(|()| send(socket, &opening())).map(|()| owned.into_raw_fd())
    };
    guarded(Err(io::ErrorKind::Other.into()), greet).map_err(Failure::System)
}

/// # Safety
/// `host` is a C string or NULL.
unsafe fn connect(host: *const c_char, port: c_int, version: Version, role: Role) -> c_int {
    if host.is_null() {
        return c_status(Err(bad_argument()));
    }
    // SAFETY: the caller's promise.
    let host = unsafe { CStr::from_ptr(host) };
    let given = u16::try_from(port).ok().filter(|&port| port != 0);
    let port = given.unwrap_or_else(|| lobby_port(version, libc::SOCK_STREAM));
    match open(host, port, || hello(version, role)) {
        Ok(socket) => socket,
        Err(Failure::System(error)) => c_status(Err(error)),
        Err(Failure::Resolver(code)) => {
            set_errno(0);
            // The BSDs number these from 1, which a caller would mistake for a descriptor.
            -code.abs()
        }
    }
}
