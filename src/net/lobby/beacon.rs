//! Announcing a lobby on the networks where it listens.

use std::io;
use std::net::{SocketAddrV4, UdpSocket};

use crate::lobby::{Announcement, Text};
use crate::net::interfaces::Interface;
use crate::{Error, Result};

/// Tells one network about the lobby at `listening`, if it can be reached from there.
pub(super) fn announce(listening: SocketAddrV4, network: &Interface) -> Result<()> {
    let listens_there = listening.ip().is_unspecified() || *listening.ip() == network.address;
    // A subnet of one or two addresses, such as a tunnel's, has none for broadcast.
    let can_broadcast = network.netmask.to_bits().trailing_zeros() > 1;
    if !(listens_there && can_broadcast) {
        return Ok(());
    }
    let address = SocketAddrV4::new(network.address, listening.port());
    let send = || -> io::Result<usize> {
        let hostname = Text::fitted(hostname::get()?.as_encoded_bytes());
        // A socket for each datagram: nothing to read, and nothing to mend when addresses change.
        let socket = UdpSocket::bind((network.address, 0))?;
        socket.set_broadcast(true)?;
        socket.set_nonblocking(true)?;
        let datagram = Announcement { address, hostname }.encode();
        socket.send_to(&datagram, (network.broadcast(), address.port()))
    };
    let failed = |cause| Error::io(format_args!("cannot announce on {}", network.name), &cause);
    send().map(drop).map_err(failed)
}
