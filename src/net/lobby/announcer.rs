//! Announcing a lobby on the networks where it listens.

use std::io;
use std::net::{Ipv4Addr, SocketAddrV4, UdpSocket};

use crate::Error;
use crate::lobby::{Announcement, Text};
use crate::net::interfaces::{Interface, LOCAL_BROADCAST};

/// Broadcasts an announcement on each network that can reach the lobby at `listening`, and returns
/// the failures. This machine receives those broadcasts too. If there is no such network, it
/// broadcasts on loopback.
pub(super) fn announce(listening: SocketAddrV4, networks: &[Interface]) -> Vec<Error> {
    let (ip, port) = (*listening.ip(), listening.port());
    let reached = networks.iter().filter(|network| {
        // A subnet of one or two addresses, such as a tunnel's, has no broadcast address.
        let can_broadcast = network.netmask.to_bits().trailing_zeros() > 1;
        can_broadcast && (ip.is_unspecified() || ip == network.address)
    });
    if reached.clone().next().is_none() {
        let source = if ip.is_unspecified() { Ipv4Addr::LOCALHOST } else { ip };
        // Ignore a failure. Not every system has broadcast on loopback, and no other machine is
        // affected.
        let _ = send(SocketAddrV4::new(source, port), LOCAL_BROADCAST);
    }
    let failures = reached.filter_map(|network| {
        let cause = send(SocketAddrV4::new(network.address, port), network.broadcast()).err()?;
        Some(Error::io(format_args!("cannot announce on {}", network.name), &cause))
    });
    failures.collect()
}

fn send(address: SocketAddrV4, broadcast: Ipv4Addr) -> io::Result<usize> {
    let hostname = Text::truncated(hostname::get()?.as_encoded_bytes());
    // With a new socket for each datagram, there is nothing to read and nothing to rebind when
    // addresses change.
    let socket = UdpSocket::bind((*address.ip(), 0))?;
    socket.set_broadcast(true)?;
    socket.set_nonblocking(true)?;
    socket.send_to(&Announcement { address, hostname }.encode(), (broadcast, address.port()))
}
