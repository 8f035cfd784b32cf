//! The thread that keeps a game server listed.

use std::ffi::{CStr, CString, c_char, c_int};
use std::os::unix::thread::JoinHandleExt;
use std::sync::atomic::{AtomicI32, Ordering};
use std::thread;

use libc::pthread_t;

use super::connection::open;
use super::host::lobby_port;
use super::servers::{Layout, ssgl_game_server, ssgl_game_server_2013};
use super::tell_operator;
use crate::foreign::guard::or_on_panic;
use crate::lobby::{RENEWAL, RETRY, Record, registration};
use crate::text::Printable;

/// Starts a detached thread that registers the server every 10 s for the life of the process,
/// with the count that nconnections then holds. While the lobby is away it tries every 2 s, and
/// says so once on stderr. Returns 0 without waiting, or an error number.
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
    or_on_panic(libc::EAGAIN, || unsafe {
        start(lobbyhost, gameserver, lobby_thread, nconnections.cast::<AtomicI32>().as_ref())
    })
}

/// ssgl_register_gameserver() for a lobby of 2013, which has no count of connections.
///
/// Ownership: lobbyhost and gameserver are copied. Threads: any.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ssgl_register_gameserver_2013(
    lobbyhost: *const c_char,
    gameserver: *const ssgl_game_server_2013,
    lobby_thread: *mut pthread_t,
) -> c_int {
    // SAFETY: each pointer is valid or NULL.
    or_on_panic(libc::EAGAIN, || unsafe { start(lobbyhost, gameserver, lobby_thread, None) })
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
    let (Ok(record), false) = (unsafe { S::read(server) }, host.is_null()) else {
        return libc::EINVAL;
    };
    // SAFETY: the caller's promise.
    let host = CString::from(unsafe { CStr::from_ptr(host) });
    let port = lobby_port(S::VERSION, libc::SOCK_STREAM);
    let work = move || keep_registered(&host, port, record, connections);
    match thread::Builder::new().name("ssgl-register".into()).spawn(work) {
        Ok(thread) if !thread_id.is_null() => {
            // SAFETY: the caller's promise.
            unsafe { thread_id.write(thread.as_pthread_t() as pthread_t) };
            0
        }
        Ok(_) => 0,
        Err(error) => error.raw_os_error().unwrap_or(libc::EAGAIN),
    }
}

fn keep_registered(host: &CStr, port: u16, mut record: Record, connections: Option<&AtomicI32>) {
    let lobby = format!("the lobby at {}:{port}", Printable(host.to_bytes()));
    let mut was_failing = false;
    loop {
        record.connections = connections.map_or(0, |it| it.load(Ordering::Relaxed).cast_unsigned());
        let outcome = open(host, port, &registration(&record)).map(drop);
        match &outcome {
            Err(cause) if !was_failing => {
                tell_operator(format_args!("cannot reach {lobby}: {cause}; still trying"));
            }
            Ok(()) if was_failing => tell_operator(format_args!("reached {lobby}")),
            _ => {}
        }
        was_failing = outcome.is_err();
        thread::sleep(if was_failing { RETRY } else { RENEWAL });
    }
}
