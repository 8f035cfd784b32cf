//! Sharing a unicast with the other processes on this machine.
//!
//! Every process on the well-known port receives a broadcast, but only one receives a unicast. That
//! process forwards it to 127.255.255.255, from the address where it arrived, as a FIND whose name
//! is `find 10.0.0.7:4100` or `have 10.0.0.7:4100`. The protocol gives the name of a FIND no
//! meaning, so any other program sees an ordinary FIND.

use std::net::SocketAddrV4;
use std::time::Instant;

use super::sockets::{Arrival, Sockets};
use crate::sslp::{Field, Message, Network, Node, Packet, PacketLimiter, Peer, Settings, Socket};

#[derive(Debug)]
pub(super) struct Relay {
    limit: PacketLimiter,
}

impl Relay {
    pub(super) fn new(settings: &Settings, now: Instant) -> Self {
        Self { limit: PacketLimiter::new(settings.max_answers_per_second, now) }
    }

    /// Gives a packet to the node, and forwards it to the other processes if they need it.
    pub(super) fn deliver(
        &mut self,
        now: Instant,
        sockets: &Sockets,
        node: &mut Node,
        arrival: Arrival,
    ) {
        let Arrival { from, packet } = arrival;
        let ip = *from.address.ip();
        let Some((message, address)) = unwrap(node.network(), &arrival) else {
            if let Some(wrapped) = wrap(node.network(), &arrival)
                && self.limit.allows(now, ip)
            {
                sockets.send_to_other_processes(from.socket.address, &wrapped);
            }
            return node.handle_packet(now, from, &packet);
        };
        if sockets.is_ours(from.address) || !node.network().has_link(ip) {
            return;
        }
        let sender = Peer { address, socket: Socket::shared(ip), interface: None };
        match message {
            Message::Find => node.handle_packet(now, sender, &Packet::find(packet.kind)),
            // The relayed packet had no room for the service's name, so ask the service for it.
            _ => node.handle_relayed_have(now, sender, packet.kind),
        }
    }
}

fn wrap(network: &Network, &Arrival { from, packet }: &Arrival) -> Option<Packet> {
    let Peer { address: from, socket, .. } = from;
    if !socket.shared || !network.is_machine_address(socket.address) {
        return None;
    }
    let word = match packet.message {
        Message::Find => "find",
        // A HAVE from a local subnet need not be relayed, since the other processes' broadcasts
        // reach its sender.
        Message::Have if !network.is_on_link(*from.ip()) => "have",
        _ => return None,
    };
    let name = Field::new("a relayed name", format!("{word} {from}").as_bytes()).ok()?;
    Some(Packet { name, ..Packet::find(packet.kind) })
}

fn unwrap(network: &Network, arrival: &Arrival) -> Option<(Message, SocketAddrV4)> {
    if arrival.packet.message != Message::Find
        || !network.is_machine_address(*arrival.from.address.ip())
    {
        return None;
    }
    match str::from_utf8(arrival.packet.name.as_bytes()).ok()?.split_once(' ')? {
        ("find", sender) => Some((Message::Find, sender.parse().ok()?)),
        ("have", sender) => Some((Message::Have, sender.parse().ok()?)),
        _ => None,
    }
}
