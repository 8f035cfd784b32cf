//! The machine as a node sees it: which sockets there are, and which one reaches whom.

use std::collections::VecDeque;
use std::net::{Ipv4Addr, SocketAddrV4};

use super::{Packet, Settings};

/// One address of this machine, and the network around it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Subnet {
    /// This machine's address.
    pub address: Ipv4Addr,
    /// The network's mask.
    pub netmask: Ipv4Addr,
}

impl Subnet {
    fn contains(self, host: Ipv4Addr) -> bool {
        host & self.netmask == self.address & self.netmask
    }

    /// Networks of one or two addresses have no broadcast address.
    fn broadcasts_at(self, host: Ipv4Addr) -> bool {
        self.netmask.to_bits().count_zeros() > 1 && host == self.address | !self.netmask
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

/// A packet to send.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Transmit {
    /// The socket to send it from.
    pub from: Socket,
    /// Where to. 255.255.255.255 stands for everybody on that socket's link.
    pub to: SocketAddrV4,
    /// What to send.
    pub packet: Packet,
    /// Whether a stranger chose the destination, so that failing to reach it is no news.
    pub is_reply: bool,
}

/// The sockets that a node has.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Network {
    /// The addresses in use, each with a private socket. Loopback comes first.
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

    /// Whether `host` is in the subnet of a link.
    pub(crate) fn is_on_link(&self, host: Ipv4Addr) -> bool {
        self.links.iter().any(|link| link.contains(host))
    }

    /// Whether a packet to `peer` would go to exactly one socket.
    pub(super) fn is_unicast(&self, peer: SocketAddrV4) -> bool {
        let host = *peer.ip();
        let is_group = host.is_broadcast()
            || host.is_multicast()
            || self.own.iter().any(|subnet| subnet.broadcasts_at(host));
        peer.port() != 0 && !host.is_unspecified() && !is_group
    }

    /// Whether a socket at `address` can send.
    pub(crate) fn has_link(&self, address: Ipv4Addr) -> bool {
        (self.routed && address.is_unspecified())
            || self.links.iter().any(|link| link.address == address)
    }

    /// The socket that talks to a peer heard on `heard_on`, or `None` if the peer is not on our
    /// links. A unicast is answered from where it went, which is all that a firewall lets back in.
    pub(super) fn reply_socket(&self, heard_on: Socket, peer: Ipv4Addr) -> Option<Socket> {
        let hears_broadcasts = heard_on.shared && heard_on.address.is_unspecified();
        if hears_broadcasts || !self.has_link(heard_on.address) {
            return self.link_to(peer).map(Socket::private);
        }
        let reaches = !heard_on.address.is_loopback() || peer.is_loopback() || self.is_own(peer);
        reaches.then_some(heard_on)
    }

    fn link_to(&self, host: Ipv4Addr) -> Option<Ipv4Addr> {
        let around = self.links.iter().filter(|link| link.contains(host));
        let narrowest = around.min_by_key(|link| !link.netmask).map(|link| link.address);
        narrowest.or(self.routed.then_some(Ipv4Addr::UNSPECIFIED))
    }

    /// One address in each subnet: a second would make everybody list our services twice.
    fn broadcasters(&self) -> impl Iterator<Item = Ipv4Addr> {
        let addresses = self.links.iter().map(|link| link.address);
        addresses.filter(|&address| self.link_to(address) == Some(address))
    }
}

/// What searches and services send through.
#[derive(Debug)]
pub(super) struct Wire {
    pub(super) settings: Settings,
    pub(super) network: Network,
    pub(super) queue: VecDeque<Transmit>,
}

impl Wire {
    pub(super) fn broadcast(&mut self, packet: Packet) {
        let to = SocketAddrV4::new(Ipv4Addr::BROADCAST, self.settings.port);
        let from = self.network.broadcasters().map(Socket::private);
        self.queue.extend(from.map(|from| Transmit { from, to, packet, is_reply: false }));
    }

    /// For a FIND whose answers must pass a firewall that opens only the well-known port.
    pub(super) fn broadcast_from_shared_port(&mut self, packet: Packet) {
        let to = SocketAddrV4::new(Ipv4Addr::BROADCAST, self.settings.port);
        let useful = |address: &Ipv4Addr| self.network.has_port && !address.is_loopback();
        let from = self.network.broadcasters().filter(useful).map(Socket::shared);
        self.queue.extend(from.map(|from| Transmit { from, to, packet, is_reply: false }));
    }

    /// Sends to a host that the caller named, through a router if it is on none of our links.
    pub(super) fn send_to_host(&mut self, to: SocketAddrV4, packet: Packet) {
        let outward = || self.network.broadcasters().find(|address| !address.is_loopback());
        if let Some(from) = self.network.link_to(*to.ip()).or_else(outward).map(Socket::private) {
            self.queue.push_back(Transmit { from, to, packet, is_reply: false });
        }
    }

    pub(super) fn reply(&mut self, peer: Peer, packet: Packet) {
        let Peer { socket: from, address: to } = peer;
        self.queue.push_back(Transmit { from, to, packet, is_reply: true });
    }
}

/// Somebody who sent us a packet, and our socket that reaches them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Peer {
    pub(super) address: SocketAddrV4,
    pub(super) socket: Socket,
}
