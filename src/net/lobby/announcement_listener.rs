//! Finding lobbies by listening for their broadcast announcements.

use std::collections::VecDeque;
use std::io;
use std::net::{Ipv4Addr, SocketAddr, SocketAddrV4};
use std::time::Instant;

use mio::net::UdpSocket;
use mio::{Interest, Token};
use socket2::{Domain, Socket, Type};

use crate::lobby::{Announcement, KnownLobbies};
use crate::net::{Driver, Io, Ready};
use crate::{Error, Result};

const MAX_READS_PER_ADVANCE: usize = 256;

/// Listens for the announcements of version 2 lobbies, which repeat every [`Announcement::PERIOD`].
/// It sends nothing. Its events are the lobbies that are new, or that have returned after a
/// silence.
///
/// A lobby's IP address is taken from the source of its announcement, not from the contents, so
/// that nobody can direct this process to a third party.
#[derive(Debug)]
pub struct AnnouncementListener {
    socket: UdpSocket,
    token: Token,
    is_readable: bool,
    lobbies: KnownLobbies,
    unreported: VecDeque<Announcement>,
}

impl AnnouncementListener {
    /// Listens on a UDP port, which it shares with any game clients on this machine.
    pub fn open(io: &mut Io, port: u16) -> Result<Self> {
        let mut open = || {
            let socket = announcement_socket(port)?;
            socket.set_nonblocking(true)?;
            let mut socket = UdpSocket::from_std(socket);
            let token = io.register(&mut socket, Interest::READABLE)?;
            let (lobbies, unreported) = Default::default();
            Ok(Self { socket, token, is_readable: false, lobbies, unreported })
        };
        open().map_err(|cause| {
            Error::io(format_args!("cannot listen for lobbies on UDP port {port}"), &cause)
        })
    }

    /// Takes the oldest lobby that has not been reported yet.
    pub fn next_lobby(&mut self) -> Option<Announcement> {
        self.unreported.pop_front()
    }

    /// Every lobby that has been heard recently, in the order in which they were first heard.
    pub fn lobbies(&mut self, now: Instant) -> Vec<Announcement> {
        self.lobbies.alive(now)
    }

    fn hear(&mut self, mut lobby: Announcement, source: Ipv4Addr, now: Instant) {
        lobby.address = SocketAddrV4::new(source, lobby.address.port());
        if self.lobbies.hear(lobby, source, now) {
            // Keep only lobbies that are still known, so that this queue has the same limits as
            // their list.
            self.unreported.retain(|older| *older != lobby && self.lobbies.contains(older));
            self.unreported.push_back(lobby);
        }
    }
}

/// Opens a socket for announcements, on a port that other processes can share. One machine often
/// runs several game clients, and each must receive the broadcast.
pub fn announcement_socket(port: u16) -> io::Result<std::net::UdpSocket> {
    let socket = Socket::new(Domain::IPV4, Type::DGRAM, None)?;
    socket.set_reuse_address(true)?;
    // On Apple's systems, SO_REUSEADDR shares a port only between different addresses.
    #[cfg(target_vendor = "apple")]
    socket.set_reuse_port(true)?;
    socket.bind(&SocketAddr::from((Ipv4Addr::UNSPECIFIED, port)).into())?;
    Ok(socket.into())
}

impl Driver for AnnouncementListener {
    fn on_ready(&mut self, _io: &mut Io, ready: Ready, _now: Instant) {
        self.is_readable |= ready.token == self.token;
    }

    fn advance(&mut self, _io: &mut Io, now: Instant) {
        // The extra byte reveals a datagram that is too long.
        let mut datagram = [0; Announcement::LENGTH + 1];
        for _ in 0..MAX_READS_PER_ADVANCE {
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
        !self.unreported.is_empty()
    }

    fn shut_down(&mut self, io: &mut Io, _now: Instant) {
        io.deregister(&mut self.socket);
    }
}
