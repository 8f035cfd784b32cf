//! The game servers' log file.

use std::ffi::{c_char, c_int};
use std::sync::atomic::{AtomicI32, AtomicPtr, Ordering};
use std::time::{SystemTime, UNIX_EPOCH};
use std::{env, mem, ptr};

use libc::FILE;
use parking_lot::Mutex;

use crate::c_boundary::pointers::optional_bytes;
use crate::compat::blocking::{guarded, set_errno};

/// The level of an informational message.
#[expect(dead_code, reason = "only C names it")]
pub const SSGL_INFO: c_int = 1;
/// The level of a warning. By default, messages below this level are discarded.
pub const SSGL_WARN: c_int = 2;
/// The level of an error.
#[expect(dead_code, reason = "only C names it")]
pub const SSGL_ERROR: c_int = 3;

/// The log's stream, or NULL. A program may store one of its own here before it starts threads.
#[unsafe(no_mangle)]
pub static mut ssgl_logfile: *mut FILE = ptr::null_mut();

/// Held while `ssgl_logfile` is used, so that lines stay whole and no stream closes under one.
static IN_USE: Mutex<()> = Mutex::new(());
/// The stream that the library opened. The program may have stored a different one in
/// `ssgl_logfile`.
static OPENED: AtomicPtr<FILE> = AtomicPtr::new(ptr::null_mut());
static THRESHOLD: AtomicI32 = AtomicI32::new(SSGL_WARN);

#[expect(dead_code, reason = "declared for the header; defined by the jump below")]
unsafe extern "C" {
    /// Writes the local time and a printf() message to the log, and adds no newline. It does
    /// nothing if `level` is below the log level or no log is open. It leaves errno unchanged.
    ///
    /// Ownership: keeps no pointer. Threads: any.
    pub fn ssgl_log(level: c_int, format: *const c_char, ...);
}

export_variadic!(ssgl_log => snisnet_ssgl_log);

/// Opens the log for appending. The path is in the environment variable named `variable`; if that
/// is not set, the path is /dev/null. The log level is taken from SSGL_LOG_LEVEL, if that is set.
/// Returns 0, or 1 with errno set.
///
/// Ownership: variable is borrowed. Threads: any.
#[cfg(not(snisnet_2013))]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ssgl_open_logfile(variable: *const c_char) -> c_int {
    // SAFETY: the caller gives a C string or NULL, and `getenv` does too.
    unsafe {
        if variable.is_null() {
            return open(variable);
        }
        let path = libc::getenv(variable).cast_const();
        open(if path.is_null() { c"/dev/null".as_ptr() } else { path })
    }
}

/// The form of ssgl_open_logfile() for the game's 2013 code, which passes the path itself.
///
/// Ownership: path is borrowed. Threads: any.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ssgl_open_logfile_2013(path: *const c_char) -> c_int {
    // SAFETY: the caller gives a C string or NULL.
    unsafe { open(path) }
}

/// Closes the log, if it is open. Later messages are discarded.
///
/// Ownership: a stream that the program stored in ssgl_logfile stays open. Threads: any.
#[unsafe(no_mangle)]
pub extern "C" fn ssgl_close_logfile() {
    guarded((), || replace_stream(ptr::null_mut()));
}

/// Discards later messages below this level, and logs the change.
///
/// Ownership: none. Threads: any.
#[unsafe(no_mangle)]
pub extern "C" fn ssgl_set_log_level(level: c_int) {
    set_level(level);
}

/// Logs a finished message as ssgl_log() does, for languages that cannot call a variadic function.
/// It may change errno.
///
/// Ownership: keeps no pointer. Threads: any.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ssgl_log_text(level: c_int, text: *const c_char) {
    // SAFETY: the same contract.
    unsafe { snisnet_log_text(level, text) }
}

/// The function that log.c calls. The library does not export it.
/// cbindgen:ignore
#[unsafe(no_mangle)]
unsafe extern "C" fn snisnet_log_text(level: c_int, text: *const c_char) {
    // SAFETY: the caller gives a C string or NULL.
    if let Some(text) = unsafe { optional_bytes(text) } {
        guarded((), || write(level, text));
    }
}

/// # Safety
/// `path` is a C string or NULL.
unsafe fn open(path: *const c_char) -> c_int {
    if path.is_null() {
        set_errno(libc::EINVAL);
        return 1;
    }
    guarded(1, || {
        // SAFETY: the caller gives a C string. The "e" sets close-on-exec.
        let stream = unsafe { libc::fopen(path, c"ae".as_ptr()) };
        if stream.is_null() {
            return 1;
        }
        replace_stream(stream);
        if let Some(level) = env::var("SSGL_LOG_LEVEL").ok().and_then(|it| it.trim().parse().ok()) {
            set_level(level);
        }
        0
    })
}

fn set_level(level: c_int) {
    THRESHOLD.store(level, Ordering::Relaxed);
    guarded((), || write(level, format!("ssgl log level set to {level}\n").as_bytes()));
}

fn replace_stream(stream: *mut FILE) {
    let _in_use = IN_USE.lock();
    let ours = OPENED.swap(stream, Ordering::Relaxed);
    // SAFETY: we hold the lock. If the program has replaced our stream, it may have closed it too.
    unsafe {
        if !ours.is_null() && ours == ssgl_logfile {
            libc::fclose(ours);
        }
        ssgl_logfile = stream;
    }
}

fn write(level: c_int, text: &[u8]) {
    if level < THRESHOLD.load(Ordering::Relaxed) {
        return;
    }
    let _in_use = IN_USE.lock();
    // SAFETY: we hold the lock.
    let stream = unsafe { ssgl_logfile };
    if !stream.is_null() {
        let line = [timestamp().as_bytes(), text].concat();
        // SAFETY: the stream is open while we hold the lock.
        unsafe {
            libc::fwrite(line.as_ptr().cast(), 1, line.len(), stream);
            libc::fflush(stream);
        }
    }
}

fn timestamp() -> String {
    let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
    // SAFETY: zero is a valid `tm`, and both pointers are to locals.
    let local = unsafe {
        let mut local: libc::tm = mem::zeroed();
        libc::localtime_r(&(now.as_secs() as _), &mut local);
        local
    };
    let libc::tm { tm_year, tm_mon, tm_mday, tm_hour, tm_min, tm_sec, .. } = local;
    let (year, month, micros) = (tm_year + 1900, tm_mon + 1, now.subsec_micros());
    format!("{year}-{month:02}-{tm_mday:02} {tm_hour:02}:{tm_min:02}:{tm_sec:02}.{micros:06}: ")
}
