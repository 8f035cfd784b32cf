//! Test fixtures: simulated networks, and real sockets on loopback and in network namespaces.

pub mod lan;
#[cfg(target_os = "linux")]
pub mod namespace;
pub mod program;
pub mod simulated_node;
#[cfg(target_os = "linux")]
pub mod topologies;

use std::net::{Ipv4Addr, SocketAddrV4};
use std::time::Duration;

use snisnet::sslp::{Change, Event, Field, Message, Network, Packet, Subnet};

pub const fn ms(milliseconds: u64) -> Duration {
    Duration::from_millis(milliseconds)
}

pub fn at(address: &str) -> SocketAddrV4 {
    address.parse().unwrap()
}

pub fn packet(message: Message, kind: &str, name: &str, port: u16) -> Packet {
    let field = |text: &str| Field::new("a field", text.as_bytes()).unwrap();
    Packet { message, port, kind: field(kind), name: field(name) }
}

pub fn find(kind: &str) -> Packet {
    packet(Message::Find, kind, "", 0)
}

/// A machine with the well-known port, and these addresses: /8 for loopback and /16 for others.
/// Their interfaces are numbered from 1.
pub fn network(addresses: &[Ipv4Addr]) -> Network {
    let subnet = |(&address, number): (&Ipv4Addr, u32)| {
        let netmask = Ipv4Addr::new(255, if address.is_loopback() { 0 } else { 255 }, 0, 0);
        Subnet { address, netmask, interface: Some(number) }
    };
    let links: Vec<_> = addresses.iter().zip(1..).map(subnet).collect();
    Network { machine_addresses: links.clone(), links, routed: true, has_port: true }
}

/// Describes an event in the form "found Bridge 10.0.0.2:7". It gives `None` for `Settled`.
pub fn describe(event: Event) -> Option<String> {
    let (what, instance) = match event.change {
        Change::Found(instance) => ("found", instance),
        Change::Renamed(instance) => ("renamed", instance),
        Change::Lost(instance) => ("lost", instance),
        Change::Settled => return None,
    };
    Some(format!("{what} {} {}", instance.name, instance.address))
}

pub const NOTHING: [&str; 0] = [];
