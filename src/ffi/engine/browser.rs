//! Listing the servers of an engine's own game.

use std::ffi::{c_char, c_int, c_void};
use std::time::Instant;

use crate::engine::{self, Details};
use crate::ffi::base::{snisnet_address, snisnet_log_fn, snisnet_status};
use crate::ffi::boundary::*;
use crate::net::browser::{Answer, Browser, News};
use crate::net::discovery::{self, Choice, Discovery};
use crate::net::{self, EventLoop};
use crate::{Error, sslp};

/// A list of one game's servers, which keeps itself up to date. It asks each about once a second.
pub struct snisnet_browser;

impl Opaque for snisnet_browser {
    const NAME: &str = "browser";
    type Inner = EventLoop<Browser>;
}

/// The settings of a browser. Start from snisnet_browser_config_init().
#[repr(C)]
pub struct snisnet_browser_config {
    /// Set by snisnet_browser_config_init().
    pub struct_size: u32,
    /// SSLP's UDP port: 15367.
    pub sslp_port: u32,
    /// The game's name, as its servers give it. Required. Every version of it is listed.
    pub game: *const c_char,
    /// If not 0, only this machine is searched, and nothing is broadcast: 0.
    pub loopback_only: u32,
    /// Must be 0.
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
/// Event: it says something else, or has another address. A new round trip alone is no event.
pub const SNISNET_BROWSER_CHANGED: u32 = 2;
/// Event: it has gone, or has stopped answering.
pub const SNISNET_BROWSER_LOST: u32 = 3;

/// A server, as it describes itself. Strangers wrote its texts.
#[repr(C)]
pub struct snisnet_browser_server {
    /// Set this to `sizeof(snisnet_browser_server)`.
    pub struct_size: u32,
    /// A SNISNET_BROWSER_ event, or 0 from snisnet_browser_get_server().
    pub kind: u32,
    /// The same on every network until the server ends, so it is listed once.
    pub id: u64,
    /// The time that its latest answer took, with both ends' waits for service.
    pub round_trip_us: u64,
    /// Give its `host` and `port` to a client.
    pub address: snisnet_address,
    /// Clients that have joined.
    pub players: u32,
    /// Its `max_clients`.
    pub capacity: u32,
    /// 1 if a client needs a `server_password`.
    pub needs_password: u32,
    /// How many values its host has set.
    pub value_count: u32,
    /// The server's name.
    pub name: [c_char; 40],
    /// The game's name.
    pub game: [c_char; 40],
    /// The game's version. Only a client that has the same can join.
    pub game_version: [c_char; 40],
    /// `value_count` times a key and its value, each ended by a NUL. See snisnet_browser_value().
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
/// Ownership: the caller's. Threads: any.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_browser_config_init(
    config: *mut snisnet_browser_config,
    size: usize,
) -> snisnet_status {
    // SAFETY: the caller's pointer is NULL or writable for `size` bytes.
    unsafe { init_config(config, size, defaults()) }
}

/// Starts looking.
///
/// Ownership: end it with snisnet_browser_free(); `config` is copied. Threads: any.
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
                interfaces: Vec::from_iter((given.loopback_only != 0).then_some(Choice::LOOPBACK)),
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

/// Also asks at an address that broadcasts do not reach, such as one that the player has typed.
/// Blocks while a host name is looked up, but not for a numeric address.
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
            addresses.into_iter().try_for_each(|it| browser.driver.add(it, Instant::now()))
        })
    })
}

/// Takes what has become of one server since you last heard of it, or returns SNISNET_AGAIN. While
/// any is left, service does not wait.
///
/// Ownership: it is a copy. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_browser_next_event(
    browser: *mut snisnet_browser,
    server: *mut snisnet_browser_server,
) -> snisnet_status {
    let kind = |news| match news {
        News::Found => SNISNET_BROWSER_FOUND,
        News::Changed => SNISNET_BROWSER_CHANGED,
        News::Lost => SNISNET_BROWSER_LOST,
    };
    // SAFETY: the caller's pointers are NULL or valid.
    unsafe {
        with(browser, |browser| {
            let out = SizedOutput::new("server", server)?;
            let event = browser.driver.poll_event();
            Ok(event.and_then(|(news, it)| describe(kind(news), &it)).map(|it| out.write(it)))
        })
    }
}

/// Reads the list as it is now, from `index` 0 until SNISNET_AGAIN. Servers keep their order.
///
/// Ownership: it is a copy. Threads: one at a time per handle.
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
            Ok(answer.and_then(|answer| describe(0, answer)).map(|it| out.write(it)))
        })
    }
}

const END_OF_VALUES: usize = std::mem::offset_of!(snisnet_browser_server, values) + 1024;

/// The value that a server's host has set for `key`, or NULL.
///
/// Ownership: it points into `server`. Threads: any.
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

/// Ends the handle. Accepts NULL.
///
/// Ownership: the handle is gone. Threads: no other call on it may be running.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_browser_free(browser: *mut snisnet_browser) {
    // SAFETY: the caller's handle is NULL or live.
    unsafe { destroy(browser) }
}

/// Searches and asks until there is an event, a wake-up comes, or `timeout_ms` has passed. 0 does a
/// bounded amount of work and never waits; a negative value has no limit.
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

/// A descriptor that polls as readable when the browser needs service, or a negative status.
///
/// Ownership: the handle's; do not read or close it. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_browser_fd(browser: *const snisnet_browser) -> c_int {
    // SAFETY: the caller's handle is NULL or live.
    unsafe { descriptor(browser) }
}

/// How long the caller may wait on the descriptor before service is due: 0 while work or events
/// are left, and -1 for no limit.
///
/// Ownership: nothing is kept. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_browser_timeout_ms(browser: *const snisnet_browser) -> i32 {
    // SAFETY: the caller's handle is NULL or live.
    unsafe { timeout_ms(browser) }
}

/// Ends the wait of the present or the next snisnet_browser_service().
///
/// Ownership: nothing is kept. Threads: any, at any time before the handle is freed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_browser_wake(browser: *const snisnet_browser) -> snisnet_status {
    // SAFETY: the caller's handle is NULL or live.
    unsafe { wake(browser) }
}

/// Sets the function that receives log lines. NULL, the default, turns the log off.
///
/// Ownership: `user` stays the caller's. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_browser_set_log(
    browser: *mut snisnet_browser,
    hook: snisnet_log_fn,
    user: *mut c_void,
) -> snisnet_status {
    // SAFETY: the caller's handle is NULL or live.
    unsafe { set_log(browser, hook, user) }
}
