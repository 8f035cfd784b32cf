//! Sharing a unicast with the other processes on this machine.
//!
//! Every process on the well-known port hears a broadcast, but only one gets a unicast. That one
//! passes it on to 127.255.255.255, from the address where it arrived, as a FIND whose name reads
//! `find 10.0.0.7:4100` or `have 10.0.0.7:4100`. The name of a FIND has no meaning in the
//! protocol, so any other program sees an ordinary FIND.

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

    /// Gives a packet to the node, and to the neighbours if they need it.
    pub(super) fn deliver(
        &mut self,
        now: Instant,
        sockets: &Sockets,
        node: &mut Node,
        it: Arrival,
    ) {
        let Arrival { from, packet } = it;
        let host = *from.address.ip();
        let Some((message, address)) = unwrap(node.network(), &it) else {
            if let Some(wrapped) = wrap(node.network(), &it)
                && self.limit.allows(now, host)
            {
                sockets.send_to_neighbours(from.socket.address, &wrapped);
            }
            return node.handle_packet(now, from, &packet);
        };
        if sockets.is_ours(from.address) || !node.network().has_link(host) {
            return;
        }
        let sender = Peer { address, socket: Socket::shared(host), interface: None };
        match message {
            Message::Find => node.handle_packet(now, sender, &Packet::find(packet.kind)),
            // There was no room for the service's name, so ask for it.
            _ => node.handle_rumour(now, sender, packet.kind),
        }
    }
}

fn wrap(network: &Network, &Arrival { from, packet }: &Arrival) -> Option<Packet> {
    let Peer { address: from, socket, .. } = from;
    if !socket.shared || !network.is_own(socket.address) {
        return None;
    }
    let word = match packet.message {
        Message::Find => "find",
        // The neighbours' own broadcasts reach any sender that is on a link.
        Message::Have if !network.is_on_link(*from.ip()) => "have",
        _ => return None,
    };
    let name = Field::new("a relayed name", format!("{word} {from}").as_bytes()).ok()?;
    Some(Packet { name, ..Packet::find(packet.kind) })
}

fn unwrap(network: &Network, arrival: &Arrival) -> Option<(Message, SocketAddrV4)> {
    if arrival.packet.message != Message::Find || !network.is_own(*arrival.from.address.ip()) {
        return None;
    }
    match str::from_utf8(arrival.packet.name.as_bytes()).ok()?.split_once(' ')? {
        ("find", sender) => Some((Message::Find, sender.parse().ok()?)),
        ("have", sender) => Some((Message::Have, sender.parse().ok()?)),
        _ => None,
    }
}
