//! Measures how long a search takes to handle a HAVE, for several numbers of known services.

use std::hint::black_box;
use std::net::{Ipv4Addr, SocketAddrV4};
use std::time::{Duration, Instant};

use snisnet::sslp::{Field, Message, Network, Node, Packet, Peer, PortRules, Settings, Socket};

const SIZES: [u32; 3] = [100, 1_000, 10_000];
const PACKETS: u32 = 100_000;
const ROUNDS: usize = 30;

fn time_packets(known: u32) -> snisnet::Result<Duration> {
    let (now, kind) = (Instant::now(), Field::new("the type", b"Example")?);
    let datagram = Packet { message: Message::Have, port: 2914, kind, name: kind }.encode();
    let mut node = Node::new(Settings::default(), now)?;
    node.set_network(now, Network { routed: true, ..Network::default() });
    let search = node.find(now, kind.as_bytes(), PortRules::default())?;
    let mut receive = |number: u32| {
        let address = SocketAddrV4::new(Ipv4Addr::from(0x0a00_0001 + number % known), 4100);
        let socket = Socket::private(Ipv4Addr::UNSPECIFIED);
        if let Ok(packet) = Packet::decode(black_box(&datagram)) {
            node.handle_packet(now, Peer { address, socket, interface: None }, &packet);
        }
    };
    for number in 0..known {
        receive(number);
    }
    let start = Instant::now();
    for number in 0..PACKETS {
        receive(number);
    }
    let time = start.elapsed();
    assert!(node.known(search, known as usize - 1)?.is_some());
    Ok(time)
}

fn main() -> snisnet::Result<()> {
    // A machine's speed drifts, so measure the sizes alternately and keep the best time of each.
    let mut best = [Duration::MAX; SIZES.len()];
    for _ in 0..ROUNDS {
        for (best, known) in best.iter_mut().zip(SIZES) {
            *best = time_packets(known)?.min(*best);
        }
    }
    for (time, known) in best.iter().zip(SIZES) {
        let (each, ratio) = (*time / PACKETS, time.div_duration_f64(best[0]));
        println!("{known:>6} services known: {each:?} a packet, {ratio:.2} times the first");
    }
    Ok(())
}
