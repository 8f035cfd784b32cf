//! The packets to send, and the socket and interface for each.

use std::collections::VecDeque;
use std::net::{Ipv4Addr, SocketAddrV4};

use super::{Message, Network, Packet, Peer, Settings, Socket, Subnet};

/// A packet to send.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Transmit {
    /// The socket to send it from. For [`Audience::Named`], the wildcard stands for whichever
    /// address the system's routes choose.
    pub from: Socket,
    /// The interface to leave by, whatever the routes say.
    pub interface: Option<u32>,
    /// Where to. 255.255.255.255 stands for everybody on that socket's link.
    pub to: SocketAddrV4,
    /// What to send.
    pub packet: Packet,
    /// Who chose the destination.
    pub audience: Audience,
}

/// Whom a packet is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Audience {
    /// Everybody on a link.
    Link,
    /// A host or subnet that the caller named.
    Named,
    /// Somebody who sent us a packet, so that failing to reach them is no news.
    Stranger,
}

/// What searches and services send through.
#[derive(Debug)]
pub(super) struct Wire {
    pub(super) settings: Settings,
    pub(super) network: Network,
    pub(super) queue: VecDeque<Transmit>,
}

impl Wire {
    /// Tells every link of a service, at both of its broadcast addresses.
    pub(super) fn announce(&mut self, packet: Packet) {
        for link in self.network.broadcasters() {
            let from = Socket::private(self.network.advertised_address(link));
            let each = |to| broadcast(from, link, to, self.settings.port, packet);
            self.queue.extend(broadcast_addresses(link).map(each));
        }
    }

    /// Asks every link from a private port, where no other process takes the answers, and from the
    /// shared one, whose answers pass a firewall. The two swap broadcast addresses in each round.
    pub(super) fn ask_everybody(&mut self, find: Packet, round: u64) {
        for link in self.network.broadcasters() {
            let shared = self.network.has_port && !link.address.is_loopback();
            let sockets = [false, shared].map(|shared| Socket { shared, address: link.address });
            let packets = if shared { 2 } else { broadcast_addresses(link).count() };
            let addresses = broadcast_addresses(link).cycle().skip((round % 2) as usize);
            let each = |(from, to)| broadcast(from, link, to, self.settings.port, find);
            self.queue.extend(sockets.into_iter().zip(addresses).take(packets).map(each));
        }
    }

    /// Sends to a host that the caller named: on each link that may have it, or else by a route.
    pub(super) fn send_to_host(&mut self, to: SocketAddrV4, packet: Packet) {
        let Self { network, queue, .. } = self;
        let mut send = |address, interface| {
            let (from, audience) = (Socket::private(address), Audience::Named);
            queue.push_back(Transmit { from, interface, to, packet, audience });
        };
        let host = *to.ip();
        match network.link_to(host, None) {
            Some(link) if network.is_local(host) => send(link.address, None),
            Some(nearest) => {
                let may_have = |link: &Subnet| {
                    link.netmask == nearest.netmask
                        && network.link_to(host, link.interface) == Some(*link)
                };
                for link in network.links.iter().copied().filter(may_have) {
                    match packet.message {
                        Message::Find => send(link.address, link.interface),
                        _ => send(network.advertised_address(link), link.interface),
                    }
                }
            }
            None if network.routed || network.outward().next().is_some() => {
                send(Ipv4Addr::UNSPECIFIED, None);
            }
            None => {}
        }
    }

    pub(super) fn reply(&mut self, peer: Peer, packet: Packet) {
        let Peer { socket: from, interface, address: to } = peer;
        let audience = Audience::Stranger;
        self.queue.push_back(Transmit { from, interface, to, packet, audience });
    }
}

fn broadcast(from: Socket, link: Subnet, to: Ipv4Addr, port: u16, packet: Packet) -> Transmit {
    let to = SocketAddrV4::new(to, port);
    Transmit { from, interface: link.interface, to, packet, audience: Audience::Link }
}

/// 255.255.255.255 also reaches hosts that have put themselves in another subnet, and the subnet's
/// own address passes switches and firewalls that filter the former.
fn broadcast_addresses(link: Subnet) -> impl Iterator<Item = Ipv4Addr> + Clone {
    let subnet = link.broadcast().filter(|_| !link.address.is_loopback());
    [Ipv4Addr::BROADCAST].into_iter().chain(subnet)
}
