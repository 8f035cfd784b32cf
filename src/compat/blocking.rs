//! The blocking system calls that the game's functions make, and `errno`.
//!
//! A thread can be cancelled in any of these calls, and its stack is then unwound. An exported
//! function that blocks is therefore `extern "C-unwind"`, and while it blocks it holds nothing with
//! a destructor and is outside every panic guard. It does its other work inside [`guarded`].

use std::ffi::{CStr, c_char, c_int};
use std::mem::MaybeUninit;
use std::net::SocketAddrV4;
use std::time::Duration;
use std::{io, ptr};

use crate::c_boundary::cancellation::postponed;
use crate::c_boundary::guard::or_on_panic;

// In blocking.c.
unsafe extern "C-unwind" {
    fn snisnet_read_all(socket: c_int, bytes: *mut u8, length: usize) -> c_int;
    fn snisnet_read_all_or_free(socket: c_int, block: *mut u8, length: usize) -> c_int;
    fn snisnet_write_all(socket: c_int, bytes: *const u8, length: usize, flags: c_int) -> c_int;
    fn snisnet_connect(socket: c_int, ip: u32, port: u16) -> c_int;
    fn snisnet_look_up(
        host: *const c_char,
        service: *const c_char,
        socket_type: c_int,
        found: *mut libc::sockaddr_in,
    ) -> c_int;
    safe fn snisnet_sleep(seconds: c_int, nanoseconds: c_int) -> c_int;
}

/// Runs a `body` that makes system calls, with panics caught and cancellation postponed.
pub(super) fn guarded<T>(on_panic: T, body: impl FnOnce() -> T) -> T {
    postponed(|| or_on_panic(on_panic, body))
}

/// What a write to a closed connection does besides failing.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Sigpipe {
    /// It raises SIGPIPE, which the program may handle or ignore.
    Raise,
    /// It raises no signal.
    Suppress,
}

/// Fills `bytes`, reading nothing beyond them. The end of the stream is `UnexpectedEof`.
pub(super) fn read_all(socket: c_int, bytes: &mut [MaybeUninit<u8>]) -> io::Result<()> {
    // SAFETY: `bytes` is writable for its length.
    result(unsafe { snisnet_read_all(socket, bytes.as_mut_ptr().cast(), bytes.len()) })
}

/// Reads `length` bytes, which is not 0, into a new block from `malloc`.
pub(super) fn read_block(socket: c_int, length: usize) -> io::Result<*mut u8> {
    // SAFETY: the block is new and that long.
    unsafe {
        let block = libc::malloc(length).cast::<u8>();
        if block.is_null() {
            return Err(io::Error::from_raw_os_error(libc::ENOMEM));
        }
        result(snisnet_read_all_or_free(socket, block, length)).map(|()| block)
    }
}

/// Sends all of `bytes`.
pub(super) fn write_all(socket: c_int, bytes: &[u8], sigpipe: Sigpipe) -> io::Result<()> {
    let flags = if sigpipe == Sigpipe::Suppress { libc::MSG_NOSIGNAL } else { 0 };
    // SAFETY: `bytes` is readable for its length.
    result(unsafe { snisnet_write_all(socket, bytes.as_ptr(), bytes.len(), flags) })
}

/// # Safety
/// The caller owns `socket`, which is closed if the thread is cancelled.
pub(super) unsafe fn connect(socket: c_int, to: SocketAddrV4) -> io::Result<()> {
    // SAFETY: the caller's promise.
    result(unsafe { snisnet_connect(socket, to.ip().to_bits().to_be(), to.port().to_be()) })
}

/// The first IPv4 result of `getaddrinfo`, or its error code. The game passes that code to
/// `gai_strerror`, and Rust's standard library would hide it.
pub(super) fn look_up(
    host: Option<&CStr>,
    service: Option<&CStr>,
    socket_type: c_int,
) -> Result<SocketAddrV4, c_int> {
    let pointer = |text: Option<&CStr>| text.map_or(ptr::null(), CStr::as_ptr);
    let mut found = MaybeUninit::uninit();
    // SAFETY: both are C strings or NULL, and success fills `found`.
    let found = unsafe {
        match snisnet_look_up(pointer(host), pointer(service), socket_type, found.as_mut_ptr()) {
            0 => found.assume_init(),
            code => return Err(code),
        }
    };
    Ok(SocketAddrV4::new(found.sin_addr.s_addr.to_ne_bytes().into(), u16::from_be(found.sin_port)))
}

/// Sleeps for the whole time, even if signals arrive.
pub(super) fn sleep(time: Duration) {
    snisnet_sleep(time.as_secs().try_into().unwrap_or(c_int::MAX), time.subsec_nanos() as c_int);
}

fn result(error: c_int) -> io::Result<()> {
    match error {
        0 => Ok(()),
        -1 => Err(io::ErrorKind::UnexpectedEof.into()),
        _ => Err(io::Error::from_raw_os_error(error)),
    }
}

/// Converts a result to C's form: 0, or -1 with the system's error in `errno`. Any other error,
/// such as the end of a stream, leaves `errno` unchanged.
pub(super) fn c_status(result: io::Result<()>) -> c_int {
    let Err(error) = result else { return 0 };
    if let Some(code) = error.raw_os_error() {
        set_errno(code);
    }
    -1
}

pub(super) fn set_errno(code: c_int) {
    errno::set_errno(errno::Errno(code));
}
