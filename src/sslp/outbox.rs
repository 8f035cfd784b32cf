//! The queue of packets to send, and the choice of socket and interface for each.

use std::collections::VecDeque;
use std::net::{Ipv4Addr, SocketAddrV4};

use super::{Message, Network, Packet, Peer, Settings, Socket, Subnet};

/// A packet to send.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Transmit {
    /// The socket to send from. For [`Audience::AddedHost`], 0.0.0.0 means whichever address the
    /// routing table chooses.
    pub from: Socket,
    /// The interface to send on, which overrides the routing table.
    pub interface: Option<u32>,
    /// The destination. 255.255.255.255 means a broadcast on the socket's link.
    pub to: SocketAddrV4,
    /// The packet.
    pub packet: Packet,
    /// Why the packet goes to that destination.
    pub audience: Audience,
}

/// The kind of destination, which decides whether a failure to send is reported.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Audience {
    /// Every machine on a link.
    Link,
    /// A host or subnet that the application added.
    AddedHost,
    /// A peer that sent this node a packet. A failure to reach it is not reported.
    Reply,
}

/// The queue of outgoing packets, with the settings and the network that searches and services need
/// to fill it.
#[derive(Debug)]
pub(super) struct Outbox {
    pub(super) settings: Settings,
    pub(super) network: Network,
    pub(super) queue: VecDeque<Transmit>,
}

impl Outbox {
    /// Broadcasts a HAVE or a LOST on every link, to both of the link's broadcast addresses.
    pub(super) fn announce(&mut self, packet: Packet) {
        for link in self.network.broadcasters() {
            let from = Socket::private(self.network.advertised_address(link));
            let each = |to| broadcast(from, link, to, self.settings.port, packet);
            self.queue.extend(broadcast_addresses(link).map(each));
        }
    }

    /// Broadcasts FIND on every link from two sockets. Answers to the private socket cannot go to
    /// another process, and answers to the shared one pass a firewall. The two swap broadcast
    /// addresses in each round.
    pub(super) fn broadcast_find(&mut self, find: Packet, round: u64) {
        for link in self.network.broadcasters() {
            let shared = self.network.has_port && !link.address.is_loopback();
            let sockets = [false, shared].map(|shared| Socket { shared, address: link.address });
            let packets = if shared { 2 } else { broadcast_addresses(link).count() };
            let addresses = broadcast_addresses(link).cycle().skip((round % 2) as usize);
            let each = |(from, to)| broadcast(from, link, to, self.settings.port, find);
            self.queue.extend(sockets.into_iter().zip(addresses).take(packets).map(each));
        }
    }

    /// Sends to a host that the application added. The packet goes out on each link whose subnet
    /// contains the host, or else by the routing table.
    pub(super) fn send_to_host(&mut self, to: SocketAddrV4, packet: Packet) {
        let Self { network, queue, .. } = self;
        let mut send = |address, interface| {
            let (from, audience) = (Socket::private(address), Audience::AddedHost);
            queue.push_back(Transmit { from, interface, to, packet, audience });
        };
        let ip = *to.ip();
        match network.link_to(ip, None) {
            Some(link) if network.is_local(ip) => send(link.address, None),
            Some(nearest) => {
                let may_have = |link: &Subnet| {
                    link.netmask == nearest.netmask
                        && network.link_to(ip, link.interface) == Some(*link)
                };
                for link in network.links.iter().copied().filter(may_have) {
                    match packet.message {
                        Message::Find => send(link.address, link.interface),
                        _ => send(network.advertised_address(link), link.interface),
                    }
                }
            }
            None if network.routed || network.external_links().next().is_some() => {
                send(Ipv4Addr::UNSPECIFIED, None);
            }
            None => {}
        }
    }

    pub(super) fn reply(&mut self, peer: Peer, packet: Packet) {
        let Peer { socket: from, interface, address: to } = peer;
        let audience = Audience::Reply;
        self.queue.push_back(Transmit { from, interface, to, packet, audience });
    }
}

fn broadcast(from: Socket, link: Subnet, to: Ipv4Addr, port: u16, packet: Packet) -> Transmit {
    let to = SocketAddrV4::new(to, port);
    Transmit { from, interface: link.interface, to, packet, audience: Audience::Link }
}

/// The broadcast addresses of a link. 255.255.255.255 also reaches machines that are configured for
/// another subnet. The subnet's broadcast address passes switches and firewalls that filter
/// 255.255.255.255.
fn broadcast_addresses(link: Subnet) -> impl Iterator<Item = Ipv4Addr> + Clone {
    let subnet = link.broadcast().filter(|_| !link.address.is_loopback());
    [Ipv4Addr::BROADCAST].into_iter().chain(subnet)
}
