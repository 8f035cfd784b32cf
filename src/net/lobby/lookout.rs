//! Finding lobbies with no address, by hearing their announcements.

use std::collections::VecDeque;
use std::io;
use std::net::{Ipv4Addr, SocketAddr, SocketAddrV4};
use std::time::Instant;

use mio::net::UdpSocket;
use mio::{Interest, Token};
use socket2::{Domain, Socket, Type};

use crate::lobby::{Announcement, Neighbours};
use crate::net::{Driver, Io, Ready};
use crate::{Error, Result};

const DATAGRAMS_PER_ROUND: usize = 256;

/// Hears version 2 lobbies, each within [`Announcement::PERIOD`]. It sends nothing. Its events are
/// the lobbies that are new, or back after a silence.
///
/// A lobby is taken to be where its announcement came from, whatever that claims, so that nobody
/// can send us to a third party.
#[derive(Debug)]
pub struct Lookout {
    socket: UdpSocket,
    token: Token,
    is_readable: bool,
    neighbours: Neighbours,
    news: VecDeque<Announcement>,
}

impl Lookout {
    /// Listens on a UDP port, beside any game clients on this machine that do the same.
    pub fn open(io: &mut Io, port: u16) -> Result<Self> {
        let mut open = || {
            let socket = announcement_socket(port)?;
            socket.set_nonblocking(true)?;
            let mut socket = UdpSocket::from_std(socket);
            let token = io.register(&mut socket, Interest::READABLE)?;
            let (neighbours, news) = Default::default();
            Ok(Self { socket, token, is_readable: false, neighbours, news })
        };
        open().map_err(|cause| {
            Error::io(format_args!("cannot listen for lobbies on UDP port {port}"), &cause)
        })
    }

    /// Takes the oldest news of a lobby.
    pub fn next_lobby(&mut self) -> Option<Announcement> {
        self.news.pop_front()
    }

    /// Every lobby that has been heard lately, in the order first heard.
    pub fn lobbies(&mut self, now: Instant) -> Vec<Announcement> {
        self.neighbours.alive(now)
    }

    fn hear(&mut self, mut lobby: Announcement, source: Ipv4Addr, now: Instant) {
        lobby.address = SocketAddrV4::new(source, lobby.address.port());
        if self.neighbours.hear(lobby, source, now) {
            // So the news is bounded, and shared out, as the neighbours are.
            self.news.retain(|older| *older != lobby && self.neighbours.contains(older));
            self.news.push_back(lobby);
        }
    }
}

/// A socket for announcements. A bridge often runs several stations on one machine, and each must
/// hear the broadcast.
pub fn announcement_socket(port: u16) -> io::Result<std::net::UdpSocket> {
    let socket = Socket::new(Domain::IPV4, Type::DGRAM, None)?;
    socket.set_reuse_address(true)?;
    // There the first option shares a port only between different addresses.
    #[cfg(target_vendor = "apple")]
    socket.set_reuse_port(true)?;
    socket.bind(&SocketAddr::from((Ipv4Addr::UNSPECIFIED, port)).into())?;
    Ok(socket.into())
}

impl Driver for Lookout {
    fn on_ready(&mut self, _io: &mut Io, ready: Ready, _now: Instant) {
        self.is_readable |= ready.token == self.token;
    }

    fn advance(&mut self, _io: &mut Io, now: Instant) {
        // The extra byte shows up a datagram that is too long.
        let mut datagram = [0; Announcement::LENGTH + 1];
        for _ in 0..DATAGRAMS_PER_ROUND {
            if !self.is_readable {
                return;
            }
            match self.socket.recv_from(&mut datagram) {
                Ok((length, SocketAddr::V4(source))) => {
                    if let Some(lobby) = Announcement::decode(&datagram[..length]) {
                        self.hear(lobby, *source.ip(), now);
                    }
                }
                Err(cause) if cause.kind() == io::ErrorKind::WouldBlock => self.is_readable = false,
                // Windows reports a datagram that is too long as an error.
                Ok(_) | Err(_) => {}
            }
        }
    }

    fn deadline(&self, now: Instant) -> Option<Instant> {
        self.is_readable.then_some(now)
    }

    fn has_events(&self) -> bool {
        !self.news.is_empty()
    }

    fn shut_down(&mut self, io: &mut Io, _now: Instant) {
        io.deregister(&mut self.socket);
    }
}
