//! The settings of a handle.

use std::ffi::c_char;
use std::ptr;

use crate::ffi::base::snisnet_status;
use crate::ffi::boundary::*;
use crate::net::discovery::{Choice, Config};
use crate::sslp::Settings;
use crate::{Error, Result};

/// The settings of a discovery handle. Start from snisnet_discovery_config_init().
#[repr(C)]
pub struct snisnet_discovery_config {
    /// Set by snisnet_discovery_config_init().
    pub struct_size: u32,
    /// SSLP's UDP port, 15367. Only programs on the same port meet.
    pub port: u32,
    /// Names or IPv4 addresses of the interfaces to use, separated by commas. NULL means all.
    pub interfaces: *const c_char,
    /// If not 0, nothing leaves this machine and nothing outside is heard.
    pub loopback_only: u32,
    /// If not 0, the port is never bound, so that Aleph One can start later on this machine.
    pub leave_port_free: u32,
    /// The most services that one search keeps: 16384. Then the host that has most gives way.
    pub max_known: u32,
    /// The most answers sent in a second, and separately the most checks: 1000. One host gets half.
    pub max_answers_per_second: u32,
    /// Rounds of FIND in the burst that starts a search or greets a new interface: 10.
    pub burst_rounds: u32,
    /// Broadcasts of HAVE in the burst that starts or renames a service: 5.
    pub announcements: u32,
    /// The time between the rounds of either burst: 150.
    pub burst_interval_ms: u32,
    /// The time between rounds of FIND after the burst: 2000.
    pub find_interval_ms: u32,
    /// The time between hints, and between broadcasts of HAVE while the port is not ours: 2000.
    pub hint_interval_ms: u32,
    /// The time from the start of a search to SNISNET_DISCOVERY_SETTLED: 500.
    pub settle_ms: u32,
    /// The silence after which a service is checked by unicast: 3000, or half the expiry if less.
    pub check_after_ms: u32,
    /// The time between checks: 250, or a tenth of the expiry if less.
    pub check_interval_ms: u32,
    /// The silence after which a service is lost: 8000.
    pub expiry_ms: u32,
    /// The time between looks at the interfaces: 1000.
    pub interface_poll_ms: u32,
}

// SAFETY: it is `repr(C)`, starts with its size, and holds only integers and a raw pointer.
unsafe impl Growable for snisnet_discovery_config {
    const FIELD_OFFSETS: &[usize] = field_offsets! {
        struct_size, port, interfaces, loopback_only, leave_port_free, max_known,
        max_answers_per_second, burst_rounds, announcements, burst_interval_ms, find_interval_ms,
        hint_interval_ms, settle_ms, check_after_ms, check_interval_ms, expiry_ms,
        interface_poll_ms,
    };
}

/// Makes the conversions both ways from one row for each of the protocol's numbers.
macro_rules! conversions {
    (counts: $($count:ident),*; times: $($milliseconds:ident = $time:ident),*;) => {
        fn defaults() -> snisnet_discovery_config {
            let Config { settings, interface_poll, leave_port_free, .. } = Config::default();
            snisnet_discovery_config {
                struct_size: 0,
                port: settings.port.into(),
                interfaces: ptr::null(),
                loopback_only: 0,
                leave_port_free: leave_port_free.into(),
                interface_poll_ms: to_milliseconds(interface_poll),
                $($count: settings.$count,)*
                $($milliseconds: to_milliseconds(settings.$time),)*
            }
        }

        fn settings(given: &snisnet_discovery_config) -> Result<Settings> {
            Ok(Settings {
                port: port("port", given.port)?,
                $($count: given.$count,)*
                $($time: from_milliseconds(given.$milliseconds),)*
            })
        }
    };
}

conversions! {
    counts: max_known, max_answers_per_second, burst_rounds, announcements;
    times:
        burst_interval_ms = burst_interval,
        find_interval_ms = find_interval,
        hint_interval_ms = hint_interval,
        settle_ms = settle,
        check_after_ms = check_after,
        check_interval_ms = check_interval,
        expiry_ms = expiry;
}

/// # Safety
/// `config` is NULL or valid, and so is the text that it points to.
pub(super) unsafe fn read(config: *const snisnet_discovery_config) -> Result<Config> {
    // SAFETY: the caller's promise.
    let given = unsafe { read_config(config, defaults()) }?;
    // SAFETY: the caller's promise.
    let names = unsafe { optional_str("interfaces", given.interfaces) }?;
    let interfaces = match (names, given.loopback_only != 0) {
        (None, false) => Vec::new(),
        (None, true) => vec![Choice::LOOPBACK],
        (Some(names), false) => names.split(',').map(str::parse).collect::<Result<_>>()?,
        (Some(_), true) => return Err(Error::invalid("set interfaces or loopback_only, not both")),
    };
    Ok(Config {
        settings: settings(&given)?,
        interfaces,
        interface_poll: from_milliseconds(given.interface_poll_ms),
        leave_port_free: given.leave_port_free != 0,
    })
}

/// Fills `config` with the defaults. `size` is `sizeof *config`.
///
/// Ownership: the caller's. Threads: any.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_discovery_config_init(
    config: *mut snisnet_discovery_config,
    size: usize,
) -> snisnet_status {
    // SAFETY: the caller passes NULL or `size` writable bytes.
    unsafe { init_config(config, size, defaults()) }
}
