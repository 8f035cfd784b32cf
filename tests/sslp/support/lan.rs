//! Many nodes on one simulated link, which drops packets independently at each receiver.

use std::collections::VecDeque;
use std::net::{Ipv4Addr, SocketAddrV4};
use std::time::{Duration, Instant};

use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};
use snisnet::sslp::{Audience, Change, Node, PORT, Packet, Peer, Settings, Socket};

use super::simulated_node::BROADCAST_SOCKET;
use super::{ms, network};

const PRIVATE_PORT: u16 = 40_000;
const LATENCY: Duration = ms(5);

struct InFlight {
    arrives_at: Instant,
    host: usize,
    from: Peer,
    packet: Packet,
}

pub struct Lan {
    pub now: Instant,
    /// One node for each machine. A machine that is killed becomes `None`.
    pub hosts: Vec<Option<Node>>,
    /// The events of all nodes, with their times.
    pub changes: Vec<(Instant, Change)>,
    pub broadcasts: usize,
    pub unicasts: usize,
    loss_percent: u32,
    rng: TestRng,
    in_flight: VecDeque<InFlight>,
}

fn address(host: usize) -> Ipv4Addr {
    Ipv4Addr::new(10, 0, 0, host as u8 + 1)
}

impl Lan {
    pub fn new(hosts: usize, loss_percent: u32, seed: u8) -> Self {
        let now = Instant::now();
        let host = |host| {
            let mut node = Node::new(Settings::default(), now).unwrap();
            node.set_network(now, network(&[address(host)]));
            Some(node)
        };
        Self {
            now,
            hosts: (0..hosts).map(host).collect(),
            changes: Vec::new(),
            broadcasts: 0,
            unicasts: 0,
            loss_percent,
            rng: TestRng::from_seed(RngAlgorithm::ChaCha, &[seed; 32]),
            in_flight: VecDeque::new(),
        }
    }

    pub fn host(&mut self, host: usize) -> &mut Node {
        self.hosts[host].as_mut().unwrap()
    }

    pub fn run(&mut self, time: Duration) {
        let end = self.now + time;
        loop {
            while let Some(flight) =
                self.in_flight.front().filter(|flight| flight.arrives_at <= self.now)
            {
                if let Some(node) = &mut self.hosts[flight.host] {
                    node.handle_packet(self.now, flight.from, &flight.packet);
                }
                self.in_flight.pop_front();
            }
            for host in 0..self.hosts.len() {
                self.step(host);
            }
            let timers = self.hosts.iter().flatten().filter_map(Node::poll_timeout);
            let next = timers.chain(self.in_flight.front().map(|flight| flight.arrives_at)).min();
            match next.filter(|&next| next <= end) {
                Some(next) => self.now = next,
                None => break,
            }
        }
        self.now = end;
    }

    fn step(&mut self, sender: usize) {
        let (count, arrives_at) = (self.hosts.len(), self.now + LATENCY);
        let Some(node) = &mut self.hosts[sender] else { return };
        node.handle_timeout(self.now);
        while let Some(event) = node.poll_event() {
            self.changes.push((self.now, event.change));
        }
        while let Some(sent) = node.poll_transmit() {
            let port = if sent.from.shared { PORT } else { PRIVATE_PORT };
            let (from, to) = (SocketAddrV4::new(address(sender), port), *sent.to.ip());
            let is_broadcast = sent.audience == Audience::Link;
            let (tally, socket) = if is_broadcast {
                (&mut self.broadcasts, BROADCAST_SOCKET)
            } else {
                (&mut self.unicasts, Socket { shared: sent.to.port() == PORT, address: to })
            };
            *tally += 1;
            let from = Peer { address: from, socket, interface: Some(1) };
            for host in (0..count).filter(|&host| is_broadcast || to == address(host)) {
                if self.rng.next_u32() % 100 >= self.loss_percent {
                    let packet = sent.packet;
                    self.in_flight.push_back(InFlight { arrives_at, host, from, packet });
                }
            }
        }
    }
}
