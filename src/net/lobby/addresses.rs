//! Choosing IPv4 addresses, which are the only kind that SSGL can carry.

use std::fmt;
use std::net::{Ipv4Addr, SocketAddr, SocketAddrV4};

use crate::lobby::{PORT, is_listable};
use crate::net::interfaces::{self, Interface, source_address_for};
use crate::net::lookup::{resolve_ipv4, to_ipv4};
use crate::text::Printable;
use crate::{Error, ErrorKind, Result};

/// The address of a lobby: up to eight IPv4 addresses of its host name, which are tried
/// concurrently.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LobbyAddress {
    first: SocketAddrV4,
    others: [Option<SocketAddrV4>; 7],
}

impl LobbyAddress {
    /// Takes the first eight of `addresses`. Returns `None` if there are none.
    pub fn any_of(addresses: impl IntoIterator<Item = SocketAddrV4>) -> Option<Self> {
        let mut addresses = addresses.into_iter().fuse();
        Some(Self { first: addresses.next()?, others: std::array::from_fn(|_| addresses.next()) })
    }

    /// The address that is tried first, and that error messages show.
    pub fn first(&self) -> SocketAddrV4 {
        self.first
    }

    pub(super) fn all(self) -> impl Iterator<Item = SocketAddr> {
        [self.first].into_iter().chain(self.others.into_iter().flatten()).map(SocketAddr::V4)
    }
}

impl From<SocketAddrV4> for LobbyAddress {
    fn from(first: SocketAddrV4) -> Self {
        Self { first, others: Default::default() }
    }
}

impl fmt::Display for LobbyAddress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.first.fmt(f)
    }
}

/// Resolves a lobby's host, which blocks unless it is a numeric address.
pub fn resolve(host: &str, port: u16) -> Result<LobbyAddress> {
    LobbyAddress::any_of(resolve_ipv4(host, port)?).ok_or_else(|| {
        let host = Printable(host.as_bytes());
        let why = format!("\"{host}\" has no IPv4 address, and a lobby needs one");
        Error::new(ErrorKind::Resolve, why)
    })
}

/// Converts an address to IPv4, or fails if it has no IPv4 form. `::` becomes 0.0.0.0.
pub fn ipv4(address: SocketAddr) -> Result<SocketAddrV4> {
    to_ipv4(address).ok_or_else(|| {
        let why = format!("{} is an IPv6 address, and a lobby knows only IPv4", address.ip());
        Error::new(ErrorKind::Unsupported, why)
    })
}

/// The address at which other machines most likely reach this one, or loopback if there is none. It
/// needs no default route, unless a sandbox forbids listing the interfaces.
pub fn primary_address() -> Result<Ipv4Addr> {
    /// This address is reserved for documentation, so only a default route leads to it.
    const OFF_LINK_ADDRESS: SocketAddrV4 = SocketAddrV4::new(Ipv4Addr::new(203, 0, 113, 1), PORT);
    match networks() {
        Ok(networks) => Ok(networks.first().map_or(Ipv4Addr::LOCALHOST, |best| best.address)),
        Err(error) => source_address_for(OFF_LINK_ADDRESS).map_err(|_| error),
    }
}

/// The interfaces other than loopback, starting with the one that other machines most likely reach.
pub(super) fn networks() -> Result<Vec<Interface>> {
    // On a system without this file, the interfaces stay in the system's order.
    let routes = std::fs::read_to_string("/proc/net/route").unwrap_or_default();
    Ok(ranked(interfaces::list()?, &routes))
}

fn ranked(mut all: Vec<Interface>, routes: &str) -> Vec<Interface> {
    let route = routes.lines().filter_map(DefaultRoute::parse).min_by_key(|route| route.metric);
    all.retain(|interface| !interface.address.is_loopback());
    all.sort_by_key(|Interface { name, address, netmask, .. }| {
        let route = route.as_ref().filter(|route| route.interface == name);
        let has_gateway = route.is_some_and(|route| route.gateway & netmask == address & netmask);
        (!is_listable(*address), address.is_link_local(), route.is_none(), !has_gateway)
    });
    all
}

struct DefaultRoute<'a> {
    interface: &'a str,
    gateway: Ipv4Addr,
    metric: u32,
}

impl<'a> DefaultRoute<'a> {
    /// Parses a line of /proc/net/route, which prints each address as a native-endian integer.
    fn parse(line: &'a str) -> Option<Self> {
        let columns: Vec<_> = line.split_whitespace().collect();
        let [interface, "00000000", gateway, _, _, _, metric, "00000000", ..] = columns[..] else {
            return None;
        };
        let gateway = u32::from_str_radix(gateway, 16).ok()?.to_ne_bytes().into();
        Some(Self { interface, gateway, metric: metric.parse().ok()? })
    }
}

#[cfg(all(test, target_endian = "little"))]
mod tests {
    use super::*;

    const ROUTES: &str = "\
        Iface\tDestination\tGateway \tFlags\tRefCnt\tUse\tMetric\tMask\t\tMTU\tWindow\tIRTT\n\
        wlan0\t00000000\t0101A8C0\t0003\t0\t0\t600\t00000000\t0\t0\t0\n\
        eth0\t00000000\t0102000A\t0003\t0\t0\t100\t00000000\t0\t0\t0\n\
        docker0\t000011AC\t00000000\t0001\t0\t0\t0\t0000FFFF\t0\t0\t0\n";

    fn best(interfaces: &[(&str, &str)], routes: &str) -> Option<String> {
        let interface = |&(name, address): &(&str, &str)| Interface {
            name: name.into(),
            index: None,
            address: address.parse().unwrap(),
            netmask: Ipv4Addr::new(255, 255, 255, 0),
        };
        let ranked = ranked(interfaces.iter().map(interface).collect(), routes);
        ranked.first().map(|best| best.address.to_string())
    }

    #[test]
    fn the_default_route_with_the_lowest_metric_selects_the_interface_and_the_subnet() {
        let all = [
            ("docker0", "172.17.0.1"),
            ("wlan0", "192.168.1.7"),
            ("eth0", "10.0.1.7"),
            ("eth0", "10.0.2.7"),
        ];
        assert_eq!(best(&all, ROUTES).unwrap(), "10.0.2.7");
    }

    #[test]
    fn without_a_route_an_ordinary_address_wins() {
        let all =
            [("lo", "127.0.0.1"), ("a", "10.0.255.1"), ("b", "169.254.3.4"), ("c", "10.0.0.1")];
        assert_eq!(best(&all, "").unwrap(), "10.0.0.1");
        assert_eq!(best(&all[..3], "").unwrap(), "169.254.3.4");
        assert_eq!(best(&all[..1], ""), None);
    }
}
