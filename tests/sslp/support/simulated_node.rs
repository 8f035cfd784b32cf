//! One node, whose network and clock the test controls.

use std::iter::from_fn;
use std::net::Ipv4Addr;
use std::time::{Duration, Instant};

use snisnet::sslp::{Id, Node, Packet, Peer, PortOrder, PortRules, Settings, Socket, Transmit};

use super::{at, describe, network};

pub const LOOPBACK: Ipv4Addr = Ipv4Addr::LOCALHOST;
pub const LOCAL_IP: Ipv4Addr = Ipv4Addr::new(10, 0, 0, 1);
/// The socket on which broadcasts arrive.
pub const BROADCAST_SOCKET: Socket = Socket::shared(Ipv4Addr::UNSPECIFIED);

pub struct SimulatedNode {
    pub node: Node,
    pub now: Instant,
}

impl SimulatedNode {
    pub fn new() -> Self {
        Self::with(Settings::default(), &[LOCAL_IP])
    }

    pub fn with(settings: Settings, addresses: &[Ipv4Addr]) -> Self {
        let now = Instant::now();
        let mut node = Node::new(settings, now).unwrap();
        node.set_network(now, network(addresses));
        Self { node, now }
    }

    pub fn advertise(&mut self, kind: &str, name: &str, port: u16) -> Id {
        let (kind, name) = (kind.as_bytes(), name.as_bytes());
        self.node.advertise(self.now, kind, name, port, PortOrder::Big).unwrap()
    }

    pub fn find(&mut self, kind: &str) -> Id {
        self.node.find(self.now, kind.as_bytes(), PortRules::default()).unwrap()
    }

    /// Gives the node a packet on its broadcast socket, and returns the replies.
    pub fn receive(&mut self, from: &str, packet: Packet) -> Vec<Transmit> {
        self.receive_on(BROADCAST_SOCKET, from, packet)
    }

    pub fn receive_on(&mut self, socket: Socket, from: &str, packet: Packet) -> Vec<Transmit> {
        self.receive_from(Peer { address: at(from), socket, interface: None }, packet)
    }

    pub fn receive_from(&mut self, from: Peer, packet: Packet) -> Vec<Transmit> {
        self.node.handle_packet(self.now, from, &packet);
        self.sent()
    }

    pub fn sent(&mut self) -> Vec<Transmit> {
        from_fn(|| self.node.poll_transmit()).collect()
    }

    /// Advances the clock by `time`, runs the timers that fall due, and returns the packets that
    /// were sent.
    pub fn wait(&mut self, time: Duration) -> Vec<Transmit> {
        let end = self.now + time;
        while let Some(due) = self.node.poll_timeout().filter(|&due| due <= end) {
            self.now = self.now.max(due);
            self.node.handle_timeout(self.now);
        }
        self.now = end;
        self.sent()
    }

    pub fn events(&mut self) -> Vec<String> {
        from_fn(|| self.node.poll_event()).filter_map(describe).collect()
    }
}

/// Describes each packet in the form "Have 10.0.0.2:7".
pub fn summary(sent: &[Transmit]) -> Vec<String> {
    sent.iter().map(|sent| format!("{:?} {}", sent.packet.message, sent.to)).collect()
}
