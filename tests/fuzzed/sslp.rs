//! Fuzzes SSLP: the decoder with any datagram, and a node with any sequence of packets, calls and
//! delays.

use std::collections::{BTreeMap, BTreeSet};
use std::net::{Ipv4Addr, SocketAddrV4};
use std::time::{Duration, Instant};

use snisnet::sslp::{
    Audience, Change, Field, Id, Instance, Message, Network, Node, Packet, Peer, PortOrder,
    PortRules, Settings, Socket, Subnet,
};

const MAX_KNOWN: u32 = 6;
const MAX_ANSWERS: u32 = 4;
const LOCAL_IPS: [Ipv4Addr; 3] =
    [Ipv4Addr::LOCALHOST, Ipv4Addr::new(10, 0, 0, 1), Ipv4Addr::new(10, 0, 1, 1)];
const PEER_IPS: [Ipv4Addr; 3] =
    [Ipv4Addr::new(10, 0, 0, 2), Ipv4Addr::new(10, 0, 1, 2), Ipv4Addr::new(10, 9, 9, 9)];
const SUBNET_BROADCAST: Ipv4Addr = Ipv4Addr::new(10, 0, 0, 255);
const NON_UNICAST_IPS: [Ipv4Addr; 4] =
    [Ipv4Addr::BROADCAST, Ipv4Addr::UNSPECIFIED, SUBNET_BROADCAST, Ipv4Addr::new(224, 0, 0, 1)];
/// There are few texts, so that packets and calls often refer to the same service.
const TEXTS: [&[u8]; 3] = [b"A", b"B", &[0xff; 32]];

pub fn run(input: &[u8]) {
    decode(input);
    let mut trial = Trial::new();
    for step in input.chunks_exact(4) {
        trial.step([step[0], step[1], step[2], step[3]]);
        trial.check();
    }
    // With no more packets, every service must expire.
    for _ in 0..40 {
        trial.advance_clock(Duration::from_secs(1));
        trial.check();
    }
    assert!(trial.known.values().all(BTreeMap::is_empty));
}

fn decode(input: &[u8]) {
    let mut framed = Packet::find(Field::default()).encode();
    for (slot, &byte) in framed[12..].iter_mut().zip(input) {
        *slot = byte;
    }
    assert!(Packet::decode(&framed).is_ok());
    for datagram in [input, &framed] {
        if let Ok(packet) = Packet::decode(datagram) {
            assert_eq!(packet.encode()[..14], datagram[..14]);
            assert!(datagram[48..].starts_with(packet.name.as_bytes()));
            assert_eq!(Packet::decode(&packet.encode()), Ok(packet));
        }
    }
}

fn pick<T: Copy>(from: &[T], byte: u8) -> T {
    from[usize::from(byte) % from.len()]
}

fn network(bits: u8) -> Network {
    let subnet = |(address, number)| Subnet {
        address,
        netmask: Ipv4Addr::new(255, 255, 255, 0),
        interface: Some(number),
    };
    let own = [0, 1, 2].map(|at| (LOCAL_IPS[at], at as u32)).map(subnet);
    let links = (0..3).filter(|bit| bits >> bit & 1 == 0).map(|bit| own[bit]).collect();
    Network {
        links,
        machine_addresses: own.into(),
        routed: bits & 8 == 0,
        has_port: bits & 16 == 0,
    }
}

struct Trial {
    node: Node,
    now: Instant,
    network: Network,
    ids: Vec<Id>,
    /// Each search's services, according to its events.
    known: BTreeMap<Id, BTreeMap<u64, Instance>>,
    answers_since_time_passed: u32,
}

impl Trial {
    fn new() -> Self {
        let (now, network) = (Instant::now(), network(0));
        let (max_known, max_answers_per_second) = (MAX_KNOWN, MAX_ANSWERS);
        let settings = Settings { max_known, max_answers_per_second, ..Settings::default() };
        let mut node = Node::new(settings, now).unwrap();
        node.set_network(now, network.clone());
        let (ids, known) = (vec![0], BTreeMap::new());
        Self { node, now, network, ids, known, answers_since_time_passed: 0 }
    }

    fn step(&mut self, [action, a, b, c]: [u8; 4]) {
        let (now, id, text) = (self.now, pick(&self.ids, a), pick(&TEXTS, b));
        let host = pick(&[&LOCAL_IPS[..], &PEER_IPS, &NON_UNICAST_IPS].concat(), c);
        let host = SocketAddrV4::new(host, u16::from(c >> 6));
        let order = pick(&[PortOrder::Big, PortOrder::Little], c);
        match action % 16 {
            0 => self.ids.extend(self.node.advertise(now, text, b"", a.into(), order)),
            1 => {
                let port_rules = PortRules { order, expected_port: (a & 1 == 1).then_some(1) };
                let search = self.node.find(now, text, port_rules).unwrap();
                self.ids.push(search);
                self.known.insert(search, BTreeMap::new());
            }
            2 => {
                _ = self.node.stop(id);
                self.known.remove(&id);
            }
            3 => _ = self.node.rename(now, id, text),
            4 if b & 1 == 0 => _ = self.node.add_host(now, id, host),
            4 => _ = self.node.remove_host(id, host),
            5 => {
                self.network = network(a);
                self.node.set_network(now, self.network.clone());
            }
            6 | 7 => self.advance_clock(Duration::from_millis(u64::from(a) * u64::from(b % 16))),
            _ => {
                let field = |byte| Field::new("a field", pick(&TEXTS, byte)).unwrap();
                let message = pick(&[Message::Find, Message::Have, Message::Lost], action >> 4);
                let port = pick(&[0, 1, 2, 256], b >> 6);
                let address =
                    pick(&[LOCAL_IPS[0], LOCAL_IPS[1], LOCAL_IPS[2], Ipv4Addr::UNSPECIFIED], a);
                let socket = Socket { shared: a & 4 == 0, address };
                let interface = pick(&[None, Some(0), Some(1), Some(2), Some(9)], a >> 3);
                let peer = Peer { address: host, socket, interface };
                self.receive(peer, Packet { message, port, kind: field(b), name: field(a) });
            }
        }
    }

    fn receive(&mut self, peer @ Peer { address: from, .. }: Peer, packet: Packet) {
        self.node.handle_packet(self.now, peer, &packet);
        while let Some(answer) = self.node.poll_transmit() {
            assert_eq!((packet.message, answer.packet.message), (Message::Find, Message::Have));
            assert_eq!((answer.to, answer.packet.kind), (from, packet.kind));
            assert!(!NON_UNICAST_IPS.contains(from.ip()) && from.port() != 0);
            let is_link = self.network.links.iter().any(|link| link.address == answer.from.address);
            assert!(is_link || self.network.routed);
            self.answers_since_time_passed += 1;
            assert!(self.answers_since_time_passed <= MAX_ANSWERS);
        }
    }

    fn advance_clock(&mut self, time: Duration) {
        (self.now, self.answers_since_time_passed) = (self.now + time, 0);
        self.node.handle_timeout(self.now);
        assert!(self.node.poll_timeout().is_none_or(|due| due > self.now), "a loop would spin");
    }

    fn check(&mut self) {
        while let Some(sent) = self.node.poll_transmit() {
            let allowed = match sent.audience {
                Audience::Link => &[Ipv4Addr::BROADCAST, SUBNET_BROADCAST][..],
                Audience::AddedHost => &[SUBNET_BROADCAST],
                Audience::Reply => &[],
            };
            assert!(allowed.contains(sent.to.ip()) || !NON_UNICAST_IPS.contains(sent.to.ip()));
        }
        while let Some(event) = self.node.poll_event() {
            let known = self.known.get_mut(&event.search).expect("a stopped search is silent");
            match event.change {
                Change::Found(new) => assert_eq!(known.insert(new.id, new), None),
                Change::Renamed(new) => {
                    let old = known.insert(new.id, new).unwrap();
                    assert!(old.address == new.address && old.name != new.name);
                }
                Change::Lost(old) => assert_eq!(known.remove(&old.id), Some(old)),
                Change::Settled => {}
            }
        }
        for (&search, known) in &self.known {
            let listed: Vec<_> =
                (0..).map_while(|at| self.node.known(search, at).unwrap()).collect();
            let is_listed =
                |&instance| listed.iter().any(|event| event.change == Change::Found(instance));
            let addresses: BTreeSet<_> = known.values().map(|instance| instance.address).collect();
            assert!(known.values().all(is_listed) && known.len() <= MAX_KNOWN as usize);
            assert_eq!([listed.len(), addresses.len()], [known.len(); 2]);
        }
    }
}
