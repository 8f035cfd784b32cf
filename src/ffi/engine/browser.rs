//! The server browser for games that use the engine protocol.

use std::ffi::{c_char, c_int, c_void};
use std::time::Instant;

use crate::engine::{self, Details};
use crate::ffi::base::{snisnet_address, snisnet_log_fn, snisnet_status};
use crate::ffi::boundary::*;
use crate::net::browser::{Answer, Browser, ServerChange};
use crate::net::discovery::{self, Discovery, InterfaceChoice};
use crate::net::{self, EventLoop};
use crate::{Error, sslp};

/// A server browser: a list of one game's servers that keeps itself up to date. It queries each
/// server about once a second.
pub struct snisnet_browser;

impl Opaque for snisnet_browser {
    const NAME: &str = "browser";
    type Inner = EventLoop<Browser>;
}

/// The settings of a browser. Call snisnet_browser_config_init() before changing them.
#[repr(C)]
pub struct snisnet_browser_config {
    /// Set by snisnet_browser_config_init().
    pub struct_size: u32,
    /// The UDP port for SSLP discovery, from 1 to 65535. The default is 15367.
    pub sslp_port: u32,
    /// The game's name, as its servers give it. It is required. Servers of every version of the
    /// game are listed.
    pub game: *const c_char,
    /// If not 0, only this machine is searched, and nothing is broadcast on the network. The
    /// default is 0.
    pub loopback_only: u32,
    /// Reserved. It must be 0.
    pub reserved: u32,
}

// SAFETY: `repr(C)`, `struct_size` first, and only integers and raw pointers.
unsafe impl Growable for snisnet_browser_config {
    const FIELD_OFFSETS: &[usize] = field_offsets! {
        struct_size, sslp_port, game, loopback_only, reserved,
    };
}

/// Event: a server has answered for the first time.
pub const SNISNET_BROWSER_FOUND: u32 = 1;
/// Event: a server's details or its address have changed. A change of `round_trip_us` alone gives
/// no event.
pub const SNISNET_BROWSER_CHANGED: u32 = 2;
/// Event: a server is no longer advertised, or has stopped answering.
pub const SNISNET_BROWSER_LOST: u32 = 3;

/// A server, as it describes itself. The texts are NUL-terminated. They come from the network, so
/// they may not be UTF-8 or safe to print.
#[repr(C)]
pub struct snisnet_browser_server {
    /// Set this to `sizeof(snisnet_browser_server)`.
    pub struct_size: u32,
    /// The kind of event: SNISNET_BROWSER_FOUND, _CHANGED or _LOST. It is 0 from
    /// snisnet_browser_get_server().
    pub kind: u32,
    /// Identifies the server for as long as it runs. A server that is reached over several networks
    /// has the same id on each, and is listed once.
    pub id: u64,
    /// How long the server's latest answer took, in microseconds. This includes the time that each
    /// side waited for its next _service call.
    pub round_trip_us: u64,
    /// The server's address. To join it, copy `host` and `port` into a client's settings.
    pub address: snisnet_address,
    /// The number of clients that have joined.
    pub players: u32,
    /// The maximum number of clients, which is the server's `max_clients`.
    pub capacity: u32,
    /// 1 if a client needs a `server_password` to join, and otherwise 0.
    pub needs_password: u32,
    /// The number of key-value pairs in `values`.
    pub value_count: u32,
    /// The server's name.
    pub name: [c_char; 40],
    /// The game's name.
    pub game: [c_char; 40],
    /// The game's version. Only a client with the same version can join.
    pub game_version: [c_char; 40],
    /// The keys and values that the server set with snisnet_own_server_set_value(). Each key is
    /// followed by its value, and each ends with a NUL. Read them with snisnet_browser_value().
    pub values: [c_char; 1024],
}

// SAFETY: `repr(C)`, `struct_size` first, and only integers.
unsafe impl Growable for snisnet_browser_server {
    const FIELD_OFFSETS: &[usize] = field_offsets! {
        struct_size, kind, id, round_trip_us, address, players, capacity, needs_password,
        value_count, name, game, game_version, values,
    };
}

fn describe(kind: u32, answer: &Answer) -> Option<snisnet_browser_server> {
    let Details { info, values } = Details::of(answer.frame.frame())?;
    let texts = values.to_wire();
    Some(snisnet_browser_server {
        struct_size: 0,
        kind,
        id: answer.id,
        round_trip_us: answer.round_trip.as_micros() as u64,
        address: answer.address.into(),
        players: info.players,
        capacity: info.capacity,
        needs_password: (info.needs_password != 0).into(),
        value_count: values.iter().len() as u32,
        name: c_text(info.name.text()),
        game: c_text(info.game.text()),
        game_version: c_text(info.version.text()),
        values: std::array::from_fn(|at| texts.get(at).map_or(0, |&byte| byte as c_char)),
    })
}

fn defaults() -> snisnet_browser_config {
    snisnet_browser_config { sslp_port: sslp::PORT.into(), ..Growable::zeroed() }
}

/// Fills `config` with the defaults. `size` is `sizeof *config`.
///
/// Ownership: nothing is kept. Threads: any.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_browser_config_init(
    config: *mut snisnet_browser_config,
    size: usize,
) -> snisnet_status {
    // SAFETY: the caller's pointer is NULL or writable for `size` bytes.
    unsafe { init_config(config, size, defaults()) }
}

/// Creates a browser, and starts searching the LAN.
///
/// Ownership: `config` is copied. Free the handle with snisnet_browser_free(). Threads: any.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_browser_new(
    config: *const snisnet_browser_config,
    browser: *mut *mut snisnet_browser,
) -> snisnet_status {
    // SAFETY: the caller's pointers, and those in `config`, are NULL or valid.
    unsafe {
        create_loop(browser, || {
            let given = read_config(config, defaults())?;
            if given.reserved != 0 {
                return Err(Error::invalid("reserved is not 0"));
            }
            let game = engine::Title::new(bytes("game", given.game)?, b"")?.game;
            let config = discovery::Config {
                settings: sslp::Settings {
                    port: port("sslp_port", given.sslp_port)?,
                    ..Default::default()
                },
                interfaces: Vec::from_iter(
                    (given.loopback_only != 0).then_some(InterfaceChoice::LOOPBACK),
                ),
                ..Default::default()
            };
            EventLoop::new(|io, now| {
                let mut discovery = Discovery::new(io, config, now)?;
                let search = discovery
                    .change(io, |node, now| node.find(now, game.text(), Default::default()))?;
                Ok(Browser::new(discovery, search, Some(Details::question())))
            })
        })
    }
}

/// Adds a server that broadcasts do not reach, such as one whose address the player has typed.
/// `host` is a host name or an IP address, and `tcp_port` is from 1 to 65535. A browser takes up to
/// 256 added addresses. The call blocks while it resolves a host name.
///
/// Ownership: the text is copied. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_browser_add_server(
    browser: *mut snisnet_browser,
    host: *const c_char,
    tcp_port: u32,
) -> snisnet_status {
    // SAFETY: the caller's pointers are NULL or valid.
    crate::c_boundary::cancellation::postponed(|| unsafe {
        with(browser, |browser| {
            let host = optional_str("host", host)?.ok_or_else(|| null("host"))?;
            let addresses = match port("tcp_port", tcp_port)? {
                0 => return Err(Error::invalid("tcp_port is 0; set it to the server's port")),
                port => net::resolve(host, port)?,
            };
            addresses
                .into_iter()
                .try_for_each(|address| browser.driver.add(address, Instant::now()))
        })
    })
}

/// Takes the next event, or returns SNISNET_AGAIN if there is none. Changes to one server since its
/// previous event are merged. snisnet_browser_service() does not wait while events are left.
///
/// Ownership: `server` receives a copy. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_browser_next_event(
    browser: *mut snisnet_browser,
    server: *mut snisnet_browser_server,
) -> snisnet_status {
    let kind = |change| match change {
        ServerChange::Found => SNISNET_BROWSER_FOUND,
        ServerChange::Changed => SNISNET_BROWSER_CHANGED,
        ServerChange::Lost => SNISNET_BROWSER_LOST,
    };
    // SAFETY: the caller's pointers are NULL or valid.
    unsafe {
        with(browser, |browser| {
            let out = SizedOutput::new("server", server)?;
            let event = browser.driver.poll_event();
            Ok(event
                .and_then(|(change, answer)| describe(kind(change), &answer))
                .map(|server| out.write(server)))
        })
    }
}

/// Reads the current list. Call it with `index` 0, 1, 2 and so on, until it returns SNISNET_AGAIN.
/// Servers keep their relative order.
///
/// Ownership: `server` receives a copy. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_browser_get_server(
    browser: *const snisnet_browser,
    index: usize,
    server: *mut snisnet_browser_server,
) -> snisnet_status {
    // SAFETY: the caller's pointers are NULL or valid.
    unsafe {
        with(browser, |browser| {
            let out = SizedOutput::new("server", server)?;
            let answer = browser.driver.servers().nth(index);
            Ok(answer.and_then(|answer| describe(0, answer)).map(|server| out.write(server)))
        })
    }
}

const END_OF_VALUES: usize = std::mem::offset_of!(snisnet_browser_server, values) + 1024;

/// Returns the value that a server has set for `key`, or NULL if it has set none.
///
/// Ownership: the text points into `server`. Threads: any.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_browser_value(
    server: *const snisnet_browser_server,
    key: *const c_char,
) -> *const c_char {
    // SAFETY: the caller's pointers are NULL or valid, and `values` is read only if it is there.
    let (texts, count, key) = unsafe {
        let size = server.cast::<u32>().as_ref().map_or(0, |&size| size as usize);
        let Some(key) = optional_bytes(key).filter(|_| size >= END_OF_VALUES) else {
            return std::ptr::null();
        };
        (&*(&raw const (*server).values).cast::<[u8; 1024]>(), (*server).value_count, key)
    };
    let found = engine::Values::pairs(texts).take(count as usize).find(|(name, _)| *name == key);
    found.map_or(std::ptr::null(), |(_, value)| value.as_ptr().cast())
}

/// Frees the browser. It accepts NULL.
///
/// Ownership: the handle becomes invalid. Threads: no other call on it may be running.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_browser_free(browser: *mut snisnet_browser) {
    // SAFETY: the caller's handle is NULL or live.
    unsafe { destroy(browser) }
}

/// Sends, receives and runs timers until there is an event, the handle is woken, or `timeout_ms`
/// milliseconds have passed. With 0 it does a bounded amount of work and never waits. A negative
/// timeout means no limit.
///
/// Ownership: nothing is kept. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_browser_service(
    browser: *mut snisnet_browser,
    timeout_ms: i32,
) -> snisnet_status {
    // SAFETY: the caller's handle is NULL or live.
    unsafe { service(browser, timeout_ms) }
}

/// Returns a file descriptor that polls as readable when the handle needs a _service call, or a
/// negative status.
///
/// Ownership: the handle owns the descriptor, so do not read or close it. Threads: one at a time
/// per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_browser_fd(browser: *const snisnet_browser) -> c_int {
    // SAFETY: the caller's handle is NULL or live.
    unsafe { descriptor(browser) }
}

/// Returns how many milliseconds the application may wait on the handle's descriptor before it must
/// call _service. 0 means now, and -1 means no limit.
///
/// Ownership: nothing is kept. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_browser_timeout_ms(browser: *const snisnet_browser) -> i32 {
    // SAFETY: the caller's handle is NULL or live.
    unsafe { timeout_ms(browser) }
}

/// Makes the handle's _service call return. If none is running, the next one returns without
/// waiting.
///
/// Ownership: nothing is kept. Threads: any, at any time before the handle is freed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_browser_wake(browser: *const snisnet_browser) -> snisnet_status {
    // SAFETY: the caller's handle is NULL or live.
    unsafe { wake(browser) }
}

/// Sets the function that receives log lines. NULL, the default, turns the log off.
///
/// Ownership: the application keeps `user`, which is passed to `hook`. Threads: one at a time per
/// handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_browser_set_log(
    browser: *mut snisnet_browser,
    hook: snisnet_log_fn,
    user: *mut c_void,
) -> snisnet_status {
    // SAFETY: the caller's handle is NULL or live.
    unsafe { set_log(browser, hook, user) }
}
