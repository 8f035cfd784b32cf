//! This machine's address and the lobby's port, and the environment variables that override them.

use std::ffi::{c_char, c_int, c_ushort};
use std::net::{Ipv4Addr, SocketAddrV4};
use std::{env, io};

use super::{bad_argument, print_warning, status_of};
use crate::c_boundary::pointers::optional_bytes;
use crate::compat::blocking::{guarded, look_up};
use crate::lobby::{PORT, Version};
use crate::net::interfaces::source_address_for;
use crate::net::lobby::primary_address;

/// Stores this machine's IPv4 address in `ipaddr`, in network byte order. It is the address of the
/// interface with the default route, or else of any other interface, or else 127.0.0.1. If the
/// environment variable SSGL_PRIMARY_IP_PROBE_ADDR holds an address, the interface that leads there
/// is used. No packet is sent. Returns 0, or -1 on failure.
///
/// Ownership: ipaddr is borrowed, and need not be aligned. Threads: any.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ssgl_get_primary_host_ip_addr(ipaddr: *mut u32) -> c_int {
    status_of(|| {
        if ipaddr.is_null() {
            return Err(bad_argument());
        }
        let ip = probed_address().map_or_else(primary_address, Ok).map_err(io::Error::other)?;
        // SAFETY: the caller gives room for four bytes, usually inside a packed struct.
        unsafe { ipaddr.cast::<[u8; 4]>().write(ip.octets()) };
        Ok(())
    })
}

fn probed_address() -> Option<Ipv4Addr> {
    const VARIABLE: &str = "SSGL_PRIMARY_IP_PROBE_ADDR";
    let target = env::var(VARIABLE).ok().filter(|target| !target.is_empty())?;
    let probe = || {
        let host = target.trim().parse().map_err(io::Error::other)?;
        source_address_for(SocketAddrV4::new(host, PORT))
    };
    let ignore = |cause: &io::Error| {
        print_warning(format_args!("ignoring {VARIABLE}={target:?}: {cause}"));
    };
    probe().inspect_err(ignore).ok()
}

/// Returns the lobby's port for the protocol "tcp" or "udp", in network byte order. It is the
/// environment variable SSGL_PORT if that is set, or else the port of the service "gamelobby", or
/// else 2914.
///
/// Ownership: proto is borrowed. Threads: any.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ssgl_get_gamelobby_port(proto: *const c_char) -> c_ushort {
    // SAFETY: the caller gives a C string or NULL.
    let is_udp = unsafe { optional_bytes(proto) } == Some(b"udp");
    let socket_type = if is_udp { libc::SOCK_DGRAM } else { libc::SOCK_STREAM };
    lobby_port(Version::V2, socket_type).to_be()
}

pub(super) fn lobby_port(version: Version, socket_type: c_int) -> u16 {
    let chosen = || env::var("SSGL_PORT").ok()?.trim().parse().ok().filter(|&port| port != 0);
    let service = || look_up(None, Some(c"gamelobby"), socket_type).ok().map(|found| found.port());
    let port = || (version == Version::V2).then(chosen).flatten().or_else(service);
    guarded(None, port).unwrap_or(PORT)
}
