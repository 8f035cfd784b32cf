//! The settings of a discovery handle, and their defaults.

use std::ffi::c_char;
use std::ptr;

use crate::ffi::base::snisnet_status;
use crate::ffi::boundary::*;
use crate::net::discovery::{Config, InterfaceChoice};
use crate::sslp::Settings;
use crate::{Error, Result};

/// The settings of a discovery handle. Call snisnet_discovery_config_init() before changing them.
/// Every count must be at least 1. Every time is in milliseconds, from 1 ms to one day.
///
/// After its first burst, a search gets one answer a second from each service. So raise
/// `max_answers_per_second` if the number of a handle's services, times the number of searches for
/// them, is more than a few hundred.
///
/// These limits are fixed. They keep one IP address from crowding out the others, though a flood
/// that forges many addresses, or is faster than the application reads, can still do so.
///
/// - A service's first HAVE allows one check on it, and each further HAVE allows three. So a forged
///   HAVE causes one packet. A check that a limit holds back does not count as the service's silence.
/// - Up to `max_known` events wait to be taken, or 1024 if that is more. Beyond that, new services
///   and names wait for a later answer, except that every address may have 4 events waiting.
/// - A service remembers the last 512 to 1024 searches that asked for it, in order to tell them of a
///   new name or a stop. One address can fill 32 of every 512 entries.
/// - The log warns of a full search once a minute.
#[repr(C)]
pub struct snisnet_discovery_config {
    /// Set by snisnet_discovery_config_init().
    pub struct_size: u32,
    /// The UDP port for SSLP, from 1 to 65535. Programs find each other only if they use the same
    /// port. The default is 15367.
    pub port: u32,
    /// The names or IPv4 addresses of the interfaces to use, separated by commas. The default,
    /// NULL, means all interfaces.
    pub interfaces: *const c_char,
    /// If not 0, packets are sent and received only within this machine. It cannot be combined with
    /// `interfaces`. The default is 0.
    pub loopback_only: u32,
    /// If not 0, `port` is never bound. Aleph One cannot share the port, so this lets it start
    /// later on this machine. The default is 0.
    pub leave_port_free: u32,
    /// The maximum number of services that one search lists. When a search is full, a new service
    /// replaces one from the IP address that has the most. The default is 16384.
    pub max_known: u32,
    /// The maximum number of answers to FIND that are sent in a second. The same limit applies
    /// separately to checks on silent services. One IP address gets at most half. The default is
    /// 1000.
    pub max_answers_per_second: u32,
    /// How many rounds of FIND are sent in quick succession when a search starts or an interface
    /// comes up. The default is 10.
    pub burst_rounds: u32,
    /// How many times HAVE is broadcast in quick succession when a service starts or is renamed.
    /// The default is 5.
    pub announcements: u32,
    /// The interval within the bursts that `burst_rounds` and `announcements` describe. The default
    /// is 150 ms.
    pub burst_interval_ms: u32,
    /// The interval between rounds of FIND after the first burst. The default is 2000 ms.
    pub find_interval_ms: u32,
    /// The interval between HAVE packets to the hosts of snisnet_discovery_add_host(). While `port`
    /// is not bound, HAVE is also broadcast at this interval. The default is 2000 ms.
    pub hint_interval_ms: u32,
    /// The time from the start of a search to its SNISNET_DISCOVERY_SETTLED event. The default is
    /// 500 ms.
    pub settle_ms: u32,
    /// How long a service may be silent before it is checked with a unicast FIND. At most half of
    /// `expiry_ms` is used. The default is 3000 ms.
    pub check_after_ms: u32,
    /// The interval between checks on a silent service. At most a tenth of `expiry_ms` is used. The
    /// default is 250 ms.
    pub check_interval_ms: u32,
    /// How long a service may be silent before it is reported as lost. The default is 8000 ms.
    pub expiry_ms: u32,
    /// The interval between scans for interfaces that have come up or gone down. The default is
    /// 1000 ms.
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

/// Generates the conversions between the C struct and [`Settings`] from one list of their fields.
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
    // SAFETY: the caller upholds this function's contract.
    let given = unsafe { read_config(config, defaults()) }?;
    // SAFETY: the caller upholds this function's contract.
    let names = unsafe { optional_str("interfaces", given.interfaces) }?;
    let interfaces = match (names, given.loopback_only != 0) {
        (None, false) => Vec::new(),
        (None, true) => vec![InterfaceChoice::LOOPBACK],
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
/// Ownership: nothing is kept. Threads: any.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_discovery_config_init(
    config: *mut snisnet_discovery_config,
    size: usize,
) -> snisnet_status {
    // SAFETY: the caller passes NULL or `size` writable bytes.
    unsafe { init_config(config, size, defaults()) }
}
