//! The thread that keeps a game server listed.

use std::ffi::{CStr, c_char, c_int, c_void};
use std::mem::{self, MaybeUninit};
use std::ptr;
use std::sync::atomic::{AtomicI32, Ordering};

use libc::pthread_t;

use super::addresses::lobby_port;
use super::connection::open;
use super::print_warning;
use super::servers::{Layout, ssgl_game_server, ssgl_game_server_2013};
use crate::c_boundary::pointers::optional_bytes;
use crate::compat::blocking::{guarded, sleep};
use crate::lobby::{RENEWAL, RETRY, Record, registration};
use crate::text::{Printable, padded};

/// `NI_MAXHOST`: the resolver's longest name, with its NUL.
const HOST_SIZE: usize = 1025;

/// The thread's work. It needs no destructor, so that the thread can be cancelled.
/// cbindgen:ignore
#[derive(Clone, Copy)]
struct Job {
    host: [u8; HOST_SIZE],
    port: u16,
    record: Record,
    connections: Option<&'static AtomicI32>,
}

/// Starts a detached thread that registers the server with the lobby every 10 seconds, until the
/// thread is cancelled. Each registration carries the number that `nconnections` points to at that
/// time. While the lobby cannot be reached, the thread tries every 2 seconds, and reports that once
/// on stderr. The thread's id is stored in `lobby_thread`. Returns 0 without waiting, or an error
/// number.
///
/// Ownership: lobbyhost and gameserver are copied. nconnections must outlive the process's last
/// registration, or be NULL; lobby_thread may be NULL too. Threads: any.
#[cfg(not(snisnet_2013))]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ssgl_register_gameserver(
    lobbyhost: *const c_char,
    gameserver: *const ssgl_game_server,
    lobby_thread: *mut pthread_t,
    nconnections: *mut c_int,
) -> c_int {
    // SAFETY: each pointer is valid or NULL, and the count lasts. The game changes the count with
    // no lock, so it is read atomically.
    guarded(libc::EAGAIN, || unsafe {
        start(lobbyhost, gameserver, lobby_thread, nconnections.cast::<AtomicI32>().as_ref())
    })
}

/// The form of ssgl_register_gameserver() for the 2013 lobby protocol, which has no count of
/// connections.
///
/// Ownership: lobbyhost and gameserver are copied. Threads: any.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ssgl_register_gameserver_2013(
    lobbyhost: *const c_char,
    gameserver: *const ssgl_game_server_2013,
    lobby_thread: *mut pthread_t,
) -> c_int {
    // SAFETY: each pointer is valid or NULL.
    guarded(libc::EAGAIN, || unsafe { start(lobbyhost, gameserver, lobby_thread, None) })
}

/// # Safety
/// Each pointer is valid or NULL.
unsafe fn start<S: Layout>(
    host: *const c_char,
    server: *const S,
    thread_id: *mut pthread_t,
    connections: Option<&'static AtomicI32>,
) -> c_int {
    // SAFETY: the caller's promise.
    let (record, host) = unsafe { (S::read(server), optional_bytes(host)) };
    let (Ok(record), Some(Ok(host))) = (record, host.map(|host| padded("", host, HOST_SIZE - 1)))
    else {
        return libc::EINVAL;
    };
    let port = lobby_port(S::VERSION, libc::SOCK_STREAM);
    let job = Box::into_raw(Box::new(Job { host, port, record, connections }));
    let mut thread = MaybeUninit::uninit();
    // SAFETY: the caller's promise. A thread that starts takes the box, and only C calls `run`, so
    // Rust never relies on its not unwinding. A `std::thread` would abort when cancelled.
    unsafe {
        type Unwinding = unsafe extern "C-unwind" fn(*mut c_void) -> *mut c_void;
        let run = mem::transmute::<Unwinding, extern "C" fn(*mut c_void) -> *mut c_void>(run);
        let error = libc::pthread_create(thread.as_mut_ptr(), ptr::null(), run, job.cast());
        if error != 0 {
            drop(Box::from_raw(job));
            return error;
        }
        libc::pthread_detach(thread.assume_init());
        if !thread_id.is_null() {
            thread_id.write(thread.assume_init());
        }
    }
    0
}

/// # Safety
/// `job` is a boxed [`Job`].
unsafe extern "C-unwind" fn run(job: *mut c_void) -> *mut c_void {
    // SAFETY: the caller's promise.
    let job = *unsafe { Box::from_raw(job.cast::<Job>()) };
    let mut is_failing = false;
    loop {
        is_failing = !job.register(is_failing);
        sleep(if is_failing { RETRY } else { RENEWAL });
    }
}

impl Job {
    /// Registers once, and says whether that worked.
    fn register(&self, was_failing: bool) -> bool {
        let host = CStr::from_bytes_until_nul(&self.host).unwrap_or_default();
        let count = self.connections.map_or(0, |count| count.load(Ordering::Relaxed));
        let record = Record { connections: count.cast_unsigned(), ..self.record };
        let outcome = open(host, self.port, || registration(&record));
        guarded(false, || {
            let lobby = format!("the lobby at {}:{}", Printable(host.to_bytes()), self.port);
            match &outcome {
                Err(cause) if !was_failing => {
                    print_warning(format_args!("cannot reach {lobby}: {cause}; still trying"));
                }
                Ok(_) if was_failing => print_warning(format_args!("reached {lobby}")),
                _ => {}
            }
            // SAFETY: `open` gave us the descriptor.
            outcome.map(|socket| unsafe { libc::close(socket) }).is_ok()
        })
    }
}
