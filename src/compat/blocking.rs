//! Whole reads and writes on a caller's blocking socket, and `errno`.

use std::ffi::c_int;
use std::io;
use std::mem::MaybeUninit;

/// What a write to a closed connection does besides failing.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Sigpipe {
    /// Left to the program's signal disposition.
    Raise,
    /// No signal.
    Suppress,
}

/// Fills `bytes`, reading nothing beyond them. The end of the stream is `UnexpectedEof`.
pub(super) fn read_all(socket: c_int, bytes: &mut [MaybeUninit<u8>]) -> io::Result<()> {
    transfer(bytes.len(), |done| {
        let rest = &mut bytes[done..];
        // SAFETY: `rest` is writable for its length.
        unsafe { libc::recv(socket, rest.as_mut_ptr().cast(), rest.len(), 0) }
    })
}

/// Sends all of `bytes`.
pub(super) fn write_all(socket: c_int, bytes: &[u8], sigpipe: Sigpipe) -> io::Result<()> {
    let flags = if sigpipe == Sigpipe::Suppress { libc::MSG_NOSIGNAL } else { 0 };
    transfer(bytes.len(), |done| {
        let rest = &bytes[done..];
        // SAFETY: `rest` is readable for its length.
        unsafe { libc::send(socket, rest.as_ptr().cast(), rest.len(), flags) }
    })
}

fn transfer(length: usize, mut step: impl FnMut(usize) -> isize) -> io::Result<()> {
    let mut done = 0;
    while done < length {
        match usize::try_from(step(done)).map_err(|_| io::Error::last_os_error()) {
            Ok(0) => return Err(io::ErrorKind::UnexpectedEof.into()),
            Ok(moved) => done += moved,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
    }
    Ok(())
}

/// 0, or -1 with the system's error in `errno`. Any other error, such as the end of a stream,
/// leaves `errno` alone.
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
