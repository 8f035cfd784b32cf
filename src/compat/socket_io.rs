//! The blocking socket helpers of Space Nerds In Space, with their process-wide byte counters and
//! record of last reads.

use std::ffi::{OsStr, c_char, c_int, c_void};
use std::mem::offset_of;
use std::os::fd::IntoRawFd;
use std::os::unix::ffi::OsStrExt;
use std::sync::atomic::{AtomicPtr, Ordering};
use std::time::{SystemTime, UNIX_EPOCH};
use std::{fs, io, ptr};

use libc::timeval;
use socket2::{Domain, SockAddr, Socket, Type};

use super::blocking::{self, Sigpipe, c_status, guarded};
use super::{counters, read_log, report};
use crate::c_boundary::guard::or_on_panic;
use crate::c_boundary::pointers::{optional_array, optional_buffer, optional_bytes};
use crate::text::Printable;

/// Counts of the bytes that `snis_readsocket` and `snis_writesocket` have moved.
#[repr(C)]
pub struct network_stats {
    /// The bytes written to all descriptors since `start`.
    pub bytes_sent: u64,
    /// The bytes read from all descriptors since `start`.
    pub bytes_recd: u64,
    /// The time of day at which counting began.
    pub start: timeval,
    /// For the application's own use. The library never touches this field, and the game's 2013
    /// code does not have it.
    pub nobjects: u32,
    /// For the application's own use, as `nobjects` is.
    pub nships: u32,
}

/// cbindgen:ignore
#[expect(unused_doc_comments, reason = "cbindgen reads it")]
unsafe extern "C" {
    fn snisnet_store_time_of_day(now: *mut timeval);
}

static STATS: AtomicPtr<network_stats> = AtomicPtr::new(ptr::null_mut());

/// Reads exactly `length` bytes, waiting for as long as it takes. Returns 0, or -1 with `errno`
/// set. At the end of the stream it returns -1 and leaves `errno` alone.
///
/// Ownership: keeps no pointer. Threads: one reader at a time per socket.
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn snis_readsocket(
    socket: c_int,
    buffer: *mut c_void,
    length: c_int,
) -> c_int {
    let read = || {
        let length = usize::try_from(length).map_err(|_| os_error(libc::EINVAL))?;
        // SAFETY: `buffer` is NULL or has `length` bytes.
        let target = unsafe { optional_buffer(buffer.cast(), length) };
        let Some(target) = target else { return Err(os_error(libc::EFAULT)) };
        blocking::read_all(socket, target)?;
        // SAFETY: they have just been filled.
        let bytes = unsafe { optional_array(buffer.cast(), length) }.unwrap_or_default();
        or_on_panic((), || read_log::record(socket, bytes));
        count(offset_of!(network_stats, bytes_recd), length);
        Ok(())
    };
    c_status(read())
}

/// Writes exactly `length` bytes, waiting for as long as it takes. Returns 0, or -1 with `errno`
/// set. Like `send`, it can raise SIGPIPE.
///
/// Ownership: keeps no pointer. Threads: one writer at a time per socket.
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn snis_writesocket(
    socket: c_int,
    buffer: *const c_void,
    length: c_int,
) -> c_int {
    let write = || {
        let length = usize::try_from(length).map_err(|_| os_error(libc::EINVAL))?;
        // SAFETY: `buffer` is NULL or has `length` bytes.
        let bytes = unsafe { optional_array(buffer.cast(), length) };
        let Some(bytes) = bytes else { return Err(os_error(libc::EFAULT)) };
        blocking::write_all(socket, bytes, Sigpipe::Raise)?;
        count(offset_of!(network_stats, bytes_sent), length);
        Ok(())
    };
    c_status(write())
}

/// Makes the whole process ignore SIGPIPE.
///
/// Ownership: none. Threads: any.
#[unsafe(no_mangle)]
pub extern "C" fn ignore_sigpipe() {
    // SAFETY: no handler is installed.
    unsafe { libc::signal(libc::SIGPIPE, libc::SIG_IGN) };
}

/// Zeroes the counters in `stats` and sets its `start`. From now on, every completed read or write
/// is added to the counters atomically. NULL stops the counting.
///
/// Ownership: keeps `stats`, which must outlive every read or write that may be counted. Threads:
/// any.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snis_collect_netstats(stats: *mut network_stats) {
    // SAFETY: `stats` is NULL or valid.
    unsafe { collect(stats, |start| snisnet_store_time_of_day(start)) }
}

/// The form of `snis_collect_netstats` for a 32-bit program with a 64-bit `time_t`. This header
/// selects it for such a program.
///
/// Ownership: as for `snis_collect_netstats`. Threads: any.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snis_collect_netstats_time64(stats: *mut network_stats) {
    let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
    let now = [now.as_secs(), now.subsec_micros().into()];
    // SAFETY: `stats` is NULL or valid, and such a program's `timeval` is two 64-bit numbers.
    unsafe { collect(stats, |start| start.cast::<[u64; 2]>().write_unaligned(now)) }
}

/// # Safety
/// `stats` is NULL or outlives the counting.
unsafe fn collect(stats: *mut network_stats, store_time: impl FnOnce(*mut timeval)) {
    if !stats.is_null() {
        // SAFETY: `stats` has these fields in the game's current and 2013 code. No reference to the
        // whole struct is made, because the 2013 struct is shorter.
        unsafe {
            counters::reset(&raw mut (*stats).bytes_sent);
            counters::reset(&raw mut (*stats).bytes_recd);
            store_time(&raw mut (*stats).start);
        }
    }
    STATS.store(stats, Ordering::Release);
}

/// If `enable` is not 0, records the first 100 bytes of the last read on each descriptor below 100.
/// If it is 0, stops recording, which is the default.
///
/// Ownership: none. Threads: any.
#[unsafe(no_mangle)]
pub extern "C" fn snis_protocol_debugging(enable: c_int) {
    or_on_panic((), || read_log::enable(enable != 0));
}

/// Writes `title` and the last read on `socket` to stderr, if `snis_protocol_debugging` has turned
/// recording on.
///
/// Ownership: keeps no pointer. Threads: any.
#[cfg(not(snisnet_2013))]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snis_print_last_buffer(title: *const c_char, socket: c_int) {
    or_on_panic((), || {
        // SAFETY: `title` is NULL or a C string.
        let title = Printable(unsafe { optional_bytes(title) }.unwrap_or_default());
        if let Some(read) = read_log::describe(socket) {
            report::to_stderr(&format!("{title}: {read}"));
        }
    });
}

/// The form of `snis_print_last_buffer` for the game's 2013 code, which the pkg-config module
/// `snisnet-2013` selects. It has no title, and writes to stdout.
///
/// Ownership: none. Threads: any.
#[unsafe(no_mangle)]
pub extern "C" fn snis_print_last_buffer_2013(socket: c_int) {
    or_on_panic((), || {
        if let Some(read) = read_log::describe(socket) {
            report::to_stdout(&read);
        }
    });
}

/// Removes whatever is at `path`, and binds a Unix datagram socket there. Returns its descriptor,
/// or -1 with `errno` set.
///
/// Ownership: the caller closes the socket, and removes `path`. Threads: any.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snis_create_unix_dgram_socket(path: *const c_char) -> c_int {
    let create = || {
        // SAFETY: `path` is NULL or a C string.
        let path = unsafe { optional_bytes(path) }.filter(|path| !path.is_empty());
        let path = OsStr::from_bytes(path.ok_or(os_error(libc::EINVAL))?);
        let address = SockAddr::unix(path).map_err(|_| os_error(libc::ENAMETOOLONG))?;
        let socket = Socket::new(Domain::UNIX, Type::DGRAM, None)?;
        // If the file cannot be removed, `bind` reports the error.
        let _ = fs::remove_file(path);
        socket.bind(&address)?;
        Ok(socket.into_raw_fd())
    };
    guarded(-1, || create().unwrap_or_else(|error| c_status(Err(error))))
}

/// Adds to the counter at `offset` in the caller's struct.
fn count(offset: usize, bytes: usize) {
    let stats = STATS.load(Ordering::Acquire);
    if !stats.is_null() {
        // SAFETY: the struct outlives this transfer, and has a counter there.
        unsafe { counters::add(stats.byte_add(offset).cast(), bytes as u64) };
    }
}

fn os_error(code: c_int) -> io::Error {
    io::Error::from_raw_os_error(code)
}
