//! The machine as a node sees it: its links and sockets, and which of them reach whom.

use std::net::{Ipv4Addr, SocketAddrV4};

/// One address of this machine, and the network around it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Subnet {
    /// This machine's address.
    pub address: Ipv4Addr,
    /// The network's mask.
    pub netmask: Ipv4Addr,
    /// The system's number for the interface, if known. Two links can have the same subnet.
    pub interface: Option<u32>,
}

impl Subnet {
    pub(super) fn contains(self, host: Ipv4Addr) -> bool {
        host & self.netmask == self.address & self.netmask
    }

    /// Networks of one or two addresses have no broadcast address.
    pub(crate) fn broadcast(self) -> Option<Ipv4Addr> {
        (self.netmask.to_bits().count_zeros() > 1).then_some(self.address | !self.netmask)
    }

    /// An interface that is not known may be any.
    fn may_be_on(self, interface: Option<u32>) -> bool {
        self.interface.zip(interface).is_none_or(|(ours, other)| ours == other)
    }
}

/// A socket, named by what it is bound to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Socket {
    /// Whether it is on the well-known port, which other processes share, or on a port of its own.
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

/// Somebody else, and the way that a packet came from them or goes to them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Peer {
    /// Their address.
    pub address: SocketAddrV4,
    /// Our socket.
    pub socket: Socket,
    /// Our interface. `None` is one that is not known, or that the system's routes choose.
    pub interface: Option<u32>,
}

/// The sockets that a node has.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Network {
    /// The addresses in use, each with a private socket.
    pub links: Vec<Subnet>,
    /// Every address of the machine, in use or not.
    pub own: Vec<Subnet>,
    /// Whether there is also a private socket on the wildcard, for hosts on none of the links.
    pub routed: bool,
    /// Whether the well-known port is open, on each link and for broadcasts.
    pub has_port: bool,
}

impl Network {
    /// Whether `host` is an address of this machine.
    pub(crate) fn is_own(&self, host: Ipv4Addr) -> bool {
        self.own.iter().chain(&self.links).any(|subnet| subnet.address == host)
    }

    pub(super) fn is_local(&self, host: Ipv4Addr) -> bool {
        host.is_loopback() || self.is_own(host)
    }

    /// Whether `host` is in the subnet of a link.
    pub(crate) fn is_on_link(&self, host: Ipv4Addr) -> bool {
        self.links.iter().any(|link| link.contains(host))
    }

    /// Whether a socket at `address` can send.
    pub(crate) fn has_link(&self, address: Ipv4Addr) -> bool {
        (self.routed && address.is_unspecified())
            || self.links.iter().any(|link| link.address == address)
    }

    /// Whether the way to `peer` is still there.
    pub(super) fn reaches(&self, peer: Peer) -> bool {
        let is_up = |_| self.own.iter().any(|subnet| subnet.may_be_on(peer.interface));
        self.has_link(peer.socket.address) && peer.interface.is_none_or(is_up)
    }

    /// Whether a caller may have packets sent to `to`: one host, or all of a subnet outside.
    pub(super) fn may_be_named(&self, to: SocketAddrV4) -> bool {
        let is_subnet = !to.ip().is_loopback() && self.is_subnet_broadcast(*to.ip());
        self.is_unicast(to) || (is_subnet && to.port() != 0)
    }

    /// The way back to the sender of a packet, or `None` if it is not one host on our links.
    pub(super) fn way_back(&self, heard: Peer) -> Option<Peer> {
        if !self.is_unicast(heard.address) {
            return None;
        }
        let (host, ours) = (*heard.address.ip(), heard.socket.address);
        let is_local = self.is_local(host);
        let arrival = heard.interface.filter(|_| !is_local);
        // A unicast is answered from where it went, which is all that a firewall lets back in.
        if self.has_link(ours) && heard.socket != Socket::shared(Ipv4Addr::UNSPECIFIED) {
            // The route to a host beyond a router need not be the one that it came by.
            let interface = arrival.filter(|_| self.link_to(host, arrival).is_some());
            return (is_local || !ours.is_loopback()).then_some(Peer { interface, ..heard });
        }
        let from = match self.link_to(host, arrival) {
            Some(link) => self.advertised_address(link),
            None if self.routed => Ipv4Addr::UNSPECIFIED,
            // A neighbour that has put itself in another subnet.
            None => arrival.and(self.outward().find(|link| link.may_be_on(arrival)))?.address,
        };
        Some(Peer { socket: Socket::private(from), interface: arrival, ..heard })
    }

    /// One link for each subnet of each interface.
    pub(super) fn broadcasters(&self) -> impl Iterator<Item = Subnet> {
        let is_first = |link: &Subnet| self.link_to(link.address, link.interface) == Some(*link);
        self.links.iter().copied().filter(is_first)
    }

    /// The links that lead to other machines.
    pub(super) fn outward(&self) -> impl Iterator<Item = Subnet> {
        self.links.iter().copied().filter(|link| !link.address.is_loopback())
    }

    /// The address that services have on `link`. Two interfaces in one subnet are most likely a
    /// cable and a radio on one LAN, where a second address would list every service twice. But
    /// every link has a 169.254/16 of its own.
    pub(super) fn advertised_address(&self, link: Subnet) -> Ipv4Addr {
        let is_twin =
            |other: &&Subnet| other.netmask == link.netmask && link.contains(other.address);
        let first = self.links.iter().find(is_twin).filter(|_| !link.address.is_link_local());
        first.unwrap_or(&link).address
    }

    /// The narrowest link around `host`, and the first of equals.
    pub(super) fn link_to(&self, host: Ipv4Addr, interface: Option<u32>) -> Option<Subnet> {
        let around =
            self.links.iter().filter(|link| link.contains(host) && link.may_be_on(interface));
        around.min_by_key(|link| !link.netmask).copied()
    }

    fn is_subnet_broadcast(&self, host: Ipv4Addr) -> bool {
        self.own.iter().any(|subnet| subnet.broadcast() == Some(host))
    }

    /// Whether a packet to `peer` would go to exactly one socket.
    fn is_unicast(&self, peer: SocketAddrV4) -> bool {
        let host = *peer.ip();
        let is_group = host.is_broadcast() || host.is_multicast() || self.is_subnet_broadcast(host);
        peer.port() != 0 && !host.is_unspecified() && !is_group
    }
}
