//! Resolving host names. A lookup blocks, so it is never done while a handle is serviced.

use std::net::{IpAddr, Ipv4Addr, SocketAddr, SocketAddrV4, ToSocketAddrs};

use crate::text::Printable;
use crate::{Error, ErrorKind, Result};

/// Resolves a host name or a numeric IP address.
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

/// Resolves a host to its IPv4 addresses, with the preferred one first. A host that has only IPv6
/// addresses gives none.
pub fn resolve_ipv4(host: &str, port: u16) -> Result<impl Iterator<Item = SocketAddrV4> + use<>> {
    Ok(resolve(host, port)?.into_iter().filter_map(to_ipv4))
}

/// The IPv4 form of an address, if it has one. `::` becomes 0.0.0.0, since a socket that is bound
/// to it also accepts IPv4.
pub(super) fn to_ipv4(address: SocketAddr) -> Option<SocketAddrV4> {
    let ip = match address.ip().to_canonical() {
        IpAddr::V4(ip) => ip,
        ip => ip.is_unspecified().then_some(Ipv4Addr::UNSPECIFIED)?,
    };
    Some(SocketAddrV4::new(ip, address.port()))
}
