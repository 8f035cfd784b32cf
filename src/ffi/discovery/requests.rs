//! Starting, changing and stopping services and searches.

use std::ffi::c_char;
use std::net::SocketAddrV4;
use std::time::Instant;

use super::handle::snisnet_discovery;
use crate::ffi::base::snisnet_status;
use crate::ffi::boundary::{self, bytes, null, optional_str, with};
use crate::sslp::{Id, Node, PortOrder, PortRules};
use crate::{Error, Result};

/// Flag: the service's port is little-endian in packets, as in Aleph One since release 20250808.
/// Without this flag it is big-endian.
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
    // SAFETY: the caller upholds this function's contract.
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
    // SAFETY: the caller upholds this function's contract.
    unsafe {
        with(discovery, |event_loop| {
            let host = optional_str("host", host)?.ok_or_else(|| null("host"))?;
            let host = event_loop.driver.resolve(host, optional_port("port", port)?)?;
            event_loop.driver.change(&mut event_loop.io, |node, now| change(node, now, host))
        })
    }
}

/// # Safety
/// `output` is NULL or writable.
unsafe fn store_id(output: *mut u32, id: Id) {
    if !output.is_null() {
        // SAFETY: the caller upholds this function's contract.
        unsafe { output.write(id) }
    }
}

/// Starts advertising a service that listens on `port`, from 1 to 65535. `service_type` has 1 to 32
/// bytes, and `name` has up to 32. `flags` is 0 or SNISNET_DISCOVERY_LITTLE_ENDIAN. Unless
/// `service` is NULL, it receives the service's id, which is never 0.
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
            node.advertise(now, kind, name, port, order).map(|id| store_id(service, id))
        })
    }
}

/// Gives a service a new name of up to 32 bytes, and announces it.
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

/// Starts a search for services of exactly this type, which runs until snisnet_discovery_stop().
/// Unless `search` is NULL, it receives the search's id, which is never 0.
///
/// A service's port is recognised in either byte order if it is `expected_port`. 0 means that no
/// port is expected, or 4226 for Aleph One's types. Any other port is read as `flags` says, which
/// is 0 or SNISNET_DISCOVERY_LITTLE_ENDIAN.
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
            let port_rules = PortRules { order: port_order(flags)?, expected_port };
            node.find(now, bytes("service_type", service_type)?, port_rules)
                .map(|id| store_id(search, id))
        })
    }
}

/// Adds a host that broadcasts do not reach. If `id` is a search, each round of FIND also goes to
/// the host. If `id` is a service, the host is sent HAVE every `hint_interval_ms`.
///
/// `host` is a host name, an IPv4 address or a subnet's broadcast address. `port` is the host's
/// SSLP port, or 0 for the handle's. The call blocks while it resolves a host name.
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

/// Removes a host that snisnet_discovery_add_host() added. The call blocks while it resolves a host
/// name.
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

/// Stops a service or a search. A service sends LOST at once. A search gives no more events.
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
