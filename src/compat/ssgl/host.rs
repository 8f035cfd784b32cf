//! Addresses and ports: this machine's, a lobby's, and what the environment says about them.

use std::ffi::{c_char, c_int, c_ushort};
use std::net::{Ipv4Addr, SocketAddrV4};
use std::{env, io};

use super::{bad_argument, status_of, tell_operator};
use crate::c_boundary::pointers::optional_bytes;
use crate::compat::blocking::{look_up, sheltered};
use crate::lobby::{PORT, Version};
use crate::net::interfaces::source_address_for;
use crate::net::lobby::primary_address;

/// Stores this machine's address, in network byte order: that of the interface with the default
/// route, else of any other, else 127.0.0.1. If SSGL_PRIMARY_IP_PROBE_ADDR is set, it is the one
/// that leads there. Sends nothing. Returns 0, or -1.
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
        tell_operator(format_args!("ignoring {VARIABLE}={target:?}: {cause}"));
    };
    probe().inspect_err(ignore).ok()
}

/// The lobby's port for "tcp" or "udp", in network byte order: SSGL_PORT, else the service
/// gamelobby, else 2914.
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
    sheltered(None, port).unwrap_or(PORT)
}
