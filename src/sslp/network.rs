//! This machine's addresses and sockets, and the choice of socket for each peer.
//!
//! A *link* is an address of this machine that discovery uses, together with its subnet.

use std::net::{Ipv4Addr, SocketAddrV4};

/// One address of this machine, and its subnet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Subnet {
    /// This machine's address.
    pub address: Ipv4Addr,
    /// The subnet's mask.
    pub netmask: Ipv4Addr,
    /// The index of the interface, if it is known. Two interfaces can have the same subnet.
    pub interface: Option<u32>,
}

impl Subnet {
    pub(super) fn contains(self, ip: Ipv4Addr) -> bool {
        ip & self.netmask == self.address & self.netmask
    }

    /// The subnet's broadcast address. A subnet of one or two addresses has none.
    pub(crate) fn broadcast(self) -> Option<Ipv4Addr> {
        (self.netmask.to_bits().count_zeros() > 1).then_some(self.address | !self.netmask)
    }

    /// Whether this address may be on `interface`. An unknown interface matches any other.
    fn may_be_on(self, interface: Option<u32>) -> bool {
        self.interface.zip(interface).is_none_or(|(this, other)| this == other)
    }
}

/// Identifies a socket by what it is bound to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Socket {
    /// True for the well-known port, which other processes share, and false for a private port.
    pub shared: bool,
    /// An address of this machine, the wildcard, or a broadcast address.
    pub address: Ipv4Addr,
}

impl Socket {
    /// The socket at `address` that no other process receives on.
    pub const fn private(address: Ipv4Addr) -> Self {
        Self { shared: false, address }
    }

    /// The socket at `address` on the well-known port.
    pub const fn shared(address: Ipv4Addr) -> Self {
        Self { shared: true, address }
    }
}

/// A remote address, with the local socket and interface through which it is reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Peer {
    /// The peer's address.
    pub address: SocketAddrV4,
    /// The local socket.
    pub socket: Socket,
    /// The local interface. `None` means that it is unknown, or that the routing table chooses it.
    pub interface: Option<u32>,
}

/// The addresses and sockets that a node can use.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Network {
    /// The addresses in use, each with a private socket.
    pub links: Vec<Subnet>,
    /// Every address of the machine, in use or not.
    pub machine_addresses: Vec<Subnet>,
    /// Whether there is also a private socket on 0.0.0.0, for peers that are reached through a
    /// router.
    pub routed: bool,
    /// Whether the well-known port is open, on each link and for broadcasts.
    pub has_port: bool,
}

impl Network {
    /// Whether `ip` is an address of this machine.
    pub(crate) fn is_machine_address(&self, ip: Ipv4Addr) -> bool {
        self.machine_addresses.iter().chain(&self.links).any(|subnet| subnet.address == ip)
    }

    pub(super) fn is_local(&self, ip: Ipv4Addr) -> bool {
        ip.is_loopback() || self.is_machine_address(ip)
    }

    /// Whether `ip` is in the subnet of a link.
    pub(crate) fn is_on_link(&self, ip: Ipv4Addr) -> bool {
        self.links.iter().any(|link| link.contains(ip))
    }

    /// Whether a socket at `address` can send.
    pub(crate) fn has_link(&self, address: Ipv4Addr) -> bool {
        (self.routed && address.is_unspecified())
            || self.links.iter().any(|link| link.address == address)
    }

    /// Whether the socket and the interface that lead to `peer` still exist.
    pub(super) fn reaches(&self, peer: Peer) -> bool {
        let is_up =
            |_| self.machine_addresses.iter().any(|subnet| subnet.may_be_on(peer.interface));
        self.has_link(peer.socket.address) && peer.interface.is_none_or(is_up)
    }

    /// Whether `to` may be added as a host. It must be a unicast address, or the broadcast address
    /// of a subnet other than loopback.
    pub(super) fn may_be_added(&self, to: SocketAddrV4) -> bool {
        let is_subnet = !to.ip().is_loopback() && self.is_subnet_broadcast(*to.ip());
        self.is_unicast(to) || (is_subnet && to.port() != 0)
    }

    /// Chooses the socket and interface for a reply to a packet. Returns `None` if the source is
    /// not a unicast address, or if no link reaches it.
    pub(super) fn reply_route(&self, heard: Peer) -> Option<Peer> {
        if !self.is_unicast(heard.address) {
            return None;
        }
        let (ip, local_ip) = (*heard.address.ip(), heard.socket.address);
        let is_local = self.is_local(ip);
        let arrival = heard.interface.filter(|_| !is_local);
        // Answer a unicast from the address that it was sent to, since the peer's firewall lets
        // nothing else back in.
        if self.has_link(local_ip) && heard.socket != Socket::shared(Ipv4Addr::UNSPECIFIED) {
            // The route back through a router need not use the interface on which the packet
            // arrived.
            let interface = arrival.filter(|_| self.link_to(ip, arrival).is_some());
            return (is_local || !local_ip.is_loopback()).then_some(Peer { interface, ..heard });
        }
        let from = match self.link_to(ip, arrival) {
            Some(link) => self.advertised_address(link),
            None if self.routed => Ipv4Addr::UNSPECIFIED,
            // The peer is on this LAN, but is configured for another subnet.
            None => {
                arrival.and(self.external_links().find(|link| link.may_be_on(arrival)))?.address
            }
        };
        Some(Peer { socket: Socket::private(from), interface: arrival, ..heard })
    }

    /// The links to broadcast on: one for each subnet of each interface.
    pub(super) fn broadcasters(&self) -> impl Iterator<Item = Subnet> {
        let is_first = |link: &Subnet| self.link_to(link.address, link.interface) == Some(*link);
        self.links.iter().copied().filter(is_first)
    }

    /// The links that lead to other machines.
    pub(super) fn external_links(&self) -> impl Iterator<Item = Subnet> {
        self.links.iter().copied().filter(|link| !link.address.is_loopback())
    }

    /// The address from which services are advertised on `link`. Two interfaces in one subnet are
    /// most likely Ethernet and Wi-Fi on one LAN, so both use the first one's address, or every
    /// service would be listed twice. The exception is 169.254/16, which is a separate network on
    /// each link.
    pub(super) fn advertised_address(&self, link: Subnet) -> Ipv4Addr {
        let is_same_subnet =
            |other: &&Subnet| other.netmask == link.netmask && link.contains(other.address);
        let first =
            self.links.iter().find(is_same_subnet).filter(|_| !link.address.is_link_local());
        first.unwrap_or(&link).address
    }

    /// The link with the smallest subnet that contains `ip`. Of equal ones, it is the first.
    pub(super) fn link_to(&self, ip: Ipv4Addr, interface: Option<u32>) -> Option<Subnet> {
        let containing =
            self.links.iter().filter(|link| link.contains(ip) && link.may_be_on(interface));
        containing.min_by_key(|link| !link.netmask).copied()
    }

    fn is_subnet_broadcast(&self, ip: Ipv4Addr) -> bool {
        self.machine_addresses.iter().any(|subnet| subnet.broadcast() == Some(ip))
    }

    /// Whether a packet to `peer` would go to exactly one socket.
    fn is_unicast(&self, peer: SocketAddrV4) -> bool {
        let ip = *peer.ip();
        let is_group = ip.is_broadcast() || ip.is_multicast() || self.is_subnet_broadcast(ip);
        peer.port() != 0 && !ip.is_unspecified() && !is_group
    }
}
