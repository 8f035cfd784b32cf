//! Starting, changing and stopping services and searches.

use std::ffi::c_char;
use std::net::SocketAddrV4;
use std::time::Instant;

use super::handle::snisnet_discovery;
use crate::ffi::base::snisnet_status;
use crate::ffi::boundary::{self, bytes, null, optional_str, with};
use crate::sslp::{Id, Node, PortOrder, Query};
use crate::{Error, Result};

/// Flag: ports travel little-endian, as in Aleph One since release 20250808.
pub const SNISNET_DISCOVERY_LITTLE_ENDIAN: u32 = 1;

fn port_order(flags: u32) -> Result<PortOrder> {
    match flags {
        0 => Ok(PortOrder::Big),
        SNISNET_DISCOVERY_LITTLE_ENDIAN => Ok(PortOrder::Little),
        _ => Err(Error::invalid(format_args!("flags {flags:#x} has an unknown bit"))),
    }
}

fn optional_port(name: &str, number: u32) -> Result<Option<u16>> {
    Ok(Some(boundary::port(name, number)?).filter(|&port| port != 0))
}

/// # Safety
/// `discovery` is NULL or a live handle.
unsafe fn change(
    discovery: *mut snisnet_discovery,
    change: impl FnOnce(&mut Node, Instant) -> Result<()>,
) -> snisnet_status {
    // SAFETY: the caller's promise.
    unsafe { with(discovery, |event_loop| event_loop.driver.change(&mut event_loop.io, change)) }
}

/// # Safety
/// `discovery` is NULL or a live handle, and `host` is NULL or a C string.
unsafe fn change_host(
    discovery: *mut snisnet_discovery,
    host: *const c_char,
    port: u32,
    change: impl FnOnce(&mut Node, Instant, SocketAddrV4) -> Result<()>,
) -> snisnet_status {
    // SAFETY: the caller's promise.
    unsafe {
        with(discovery, |event_loop| {
            let host = optional_str("host", host)?.ok_or_else(|| null("host"))?;
            let host = event_loop.driver.resolve(host, optional_port("port", port)?)?;
            event_loop.driver.change(&mut event_loop.io, |node, now| change(node, now, host))
        })
    }
}

/// # Safety
/// `place` is NULL or writable.
unsafe fn give_id(place: *mut u32, id: Id) {
    if !place.is_null() {
        // SAFETY: the caller's promise.
        unsafe { place.write(id) }
    }
}

/// Offers a service on `port`. The type has 1 to 32 bytes and the name up to 32. `flags` is 0 or
/// SNISNET_DISCOVERY_LITTLE_ENDIAN. Its id, which is never 0, goes to `service` unless that is NULL.
///
/// Ownership: the texts are copied. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_discovery_advertise(
    discovery: *mut snisnet_discovery,
    service_type: *const c_char,
    name: *const c_char,
    port: u32,
    flags: u32,
    service: *mut u32,
) -> snisnet_status {
    // SAFETY: the caller passes NULL or valid pointers.
    unsafe {
        change(discovery, |node, now| {
            let (kind, name) = (bytes("service_type", service_type)?, bytes("name", name)?);
            let (port, order) = (boundary::port("port", port)?, port_order(flags)?);
            node.advertise(now, kind, name, port, order).map(|id| give_id(service, id))
        })
    }
}

/// Gives a service a new name, and tells the finders.
///
/// Ownership: the name is copied. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_discovery_rename(
    discovery: *mut snisnet_discovery,
    service: u32,
    name: *const c_char,
) -> snisnet_status {
    // SAFETY: the caller passes NULL or valid pointers.
    unsafe { change(discovery, |node, now| node.rename(now, service, bytes("name", name)?)) }
}

/// Looks for services of exactly this type until stopped. `expected_port` is recognised in either
/// byte order; 0 means none, or 4226 for Aleph One's types. Other ports are read as `flags` says,
/// which is 0 or SNISNET_DISCOVERY_LITTLE_ENDIAN. Its id, which is never 0, goes to `search` unless
/// that is NULL.
///
/// Ownership: the type is copied. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_discovery_find(
    discovery: *mut snisnet_discovery,
    service_type: *const c_char,
    expected_port: u32,
    flags: u32,
    search: *mut u32,
) -> snisnet_status {
    // SAFETY: the caller passes NULL or valid pointers.
    unsafe {
        change(discovery, |node, now| {
            let expected_port = optional_port("expected_port", expected_port)?;
            let query = Query { order: port_order(flags)?, expected_port };
            node.find(now, bytes("service_type", service_type)?, query)
                .map(|id| give_id(search, id))
        })
    }
}

/// Reaches a host that broadcasts do not. If `id` is a search, the host is asked in every round;
/// if it is a service, the host is hinted: sent HAVE unasked. `port` is the host's SSLP port, and 0
/// means the same as ours. `host` may be a subnet's broadcast address. Blocks while a host name is
/// looked up, but not for a numeric address.
///
/// Ownership: nothing is kept. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_discovery_add_host(
    discovery: *mut snisnet_discovery,
    id: u32,
    host: *const c_char,
    port: u32,
) -> snisnet_status {
    // SAFETY: the caller passes NULL or valid pointers.
    unsafe { change_host(discovery, host, port, |node, now, host| node.add_host(now, id, host)) }
}

/// Undoes snisnet_discovery_add_host(), and blocks as it does.
///
/// Ownership: nothing is kept. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_discovery_remove_host(
    discovery: *mut snisnet_discovery,
    id: u32,
    host: *const c_char,
    port: u32,
) -> snisnet_status {
    // SAFETY: the caller passes NULL or valid pointers.
    unsafe { change_host(discovery, host, port, |node, _, host| node.remove_host(id, host)) }
}

/// Withdraws a service, sending LOST at once, or ends a search, which has no more events.
///
/// Ownership: the id is never valid again. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_discovery_stop(
    discovery: *mut snisnet_discovery,
    id: u32,
) -> snisnet_status {
    // SAFETY: the caller passes NULL or a live handle.
    unsafe { change(discovery, |node, _| node.stop(id)) }
}
