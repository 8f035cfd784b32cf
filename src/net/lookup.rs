//! From a host's name to its addresses. A lookup blocks, so it stays out of service calls.

use std::net::{IpAddr, Ipv4Addr, SocketAddr, SocketAddrV4, ToSocketAddrs};

use crate::text::Printable;
use crate::{Error, ErrorKind, Result};

/// The addresses of a host name or numeric address.
pub fn resolve(host: &str, port: u16) -> Result<Vec<SocketAddr>> {
    if host.parse::<SocketAddr>().is_ok() {
        return Err(Error::invalid(format_args!(
            "the host \"{host}\" has a port; give that apart"
        )));
    }
    let bare = host.strip_prefix('[').and_then(|host| host.strip_suffix(']')).unwrap_or(host);
    (bare, port).to_socket_addrs().map(Iterator::collect).map_err(|cause| {
        let host = Printable(host.as_bytes());
        Error::new(ErrorKind::Resolve, format_args!("cannot resolve \"{host}\": {cause}"))
    })
}

/// The IPv4 addresses of a host, the preferred one first. There are none if it has only others.
pub fn resolve_ipv4(host: &str, port: u16) -> Result<impl Iterator<Item = SocketAddrV4> + use<>> {
    Ok(resolve(host, port)?.into_iter().filter_map(ipv4_side))
}

/// The IPv4 side of an address. A socket on `::` has one too.
pub(super) fn ipv4_side(address: SocketAddr) -> Option<SocketAddrV4> {
    let ip = match address.ip().to_canonical() {
        IpAddr::V4(ip) => ip,
        ip => ip.is_unspecified().then_some(Ipv4Addr::UNSPECIFIED)?,
    };
    Some(SocketAddrV4::new(ip, address.port()))
}
