//! The broadcast datagram by which a SNIS068 client finds a lobby, and the list of lobbies that
//! have been heard.

use std::net::{Ipv4Addr, SocketAddrV4};
use std::time::{Duration, Instant};

use super::Text;
use crate::fair_share::place_for;
use crate::marshal::wire::Reader;

/// The datagram in which a lobby announces its address.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Announcement {
    /// The address on which the lobby accepts connections.
    pub address: SocketAddrV4,
    /// The host name of the lobby's machine.
    pub hostname: Text<32>,
}

impl Announcement {
    /// The bytes in one datagram.
    pub const LENGTH: usize = 38;
    /// The interval between a lobby's announcements.
    pub const PERIOD: Duration = Duration::from_secs(2);

    /// Decodes a datagram. The format has no magic number, so only the length identifies it.
    pub fn decode(datagram: &[u8]) -> Option<Self> {
        let reader = &mut Reader::new(datagram);
        let (ip, port) = (reader.array::<4>().into(), u16::from_be_bytes(reader.array()));
        let found = Self { address: SocketAddrV4::new(ip, port), hostname: Text::read(reader) };
        (reader.remaining() == Some(0)).then_some(found)
    }

    /// Encodes the datagram.
    pub fn encode(&self) -> Vec<u8> {
        let (ip, port) = (self.address.ip().octets(), self.address.port().to_be_bytes());
        [&ip[..], &port, self.hostname.field()].concat()
    }
}

/// The lobbies that have announced themselves recently, in the order in which they were first
/// heard.
#[derive(Debug, Default)]
pub struct KnownLobbies {
    heard: Vec<Heard>,
}

#[derive(Debug)]
struct Heard {
    lobby: Announcement,
    source: Ipv4Addr,
    last_heard: Instant,
}

impl KnownLobbies {
    /// The maximum number of lobbies. When the list is full, a new lobby can only replace one from
    /// an IP address that has more.
    pub const MAX_LOBBIES: usize = 256;
    /// A lobby is forgotten after this much silence, which is five missed announcements.
    pub const EXPIRY: Duration = Duration::from_secs(11);

    /// Records an announcement from `source`, and returns whether it added a lobby to the list.
    pub fn hear(&mut self, lobby: Announcement, source: Ipv4Addr, now: Instant) -> bool {
        self.forget_silent(now);
        if let Some(known) = self.heard.iter_mut().find(|known| known.lobby == lobby) {
            known.last_heard = now;
            return false;
        }
        if self.heard.len() == Self::MAX_LOBBIES {
            let Some(at) = place_for(source, self.heard.iter().map(|known| known.source)) else {
                return false;
            };
            self.heard.remove(at);
        }
        self.heard.push(Heard { lobby, source, last_heard: now });
        true
    }

    /// Whether a lobby is remembered.
    pub fn contains(&self, lobby: &Announcement) -> bool {
        self.heard.iter().any(|known| known.lobby == *lobby)
    }

    /// Forgets the lobbies that have expired, and returns the rest.
    pub fn alive(&mut self, now: Instant) -> Vec<Announcement> {
        self.forget_silent(now);
        self.heard.iter().map(|known| known.lobby).collect()
    }

    fn forget_silent(&mut self, now: Instant) {
        self.heard.retain(|known| now < known.last_heard + Self::EXPIRY);
    }
}
