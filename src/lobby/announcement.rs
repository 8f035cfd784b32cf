//! The datagram by which today's game finds a lobby, and the list of lobbies heard.

use std::net::{Ipv4Addr, SocketAddrV4};
use std::time::{Duration, Instant};

use super::Text;
use crate::fair_share::place_for;
use crate::marshal::wire::Reader;

/// A lobby saying where it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Announcement {
    /// Where it takes connections.
    pub address: SocketAddrV4,
    /// Its machine's name.
    pub hostname: Text<32>,
}

impl Announcement {
    /// The bytes in one datagram.
    pub const LENGTH: usize = 38;
    /// How often a lobby repeats it.
    pub const PERIOD: Duration = Duration::from_secs(2);

    /// Reads a datagram. It has no signature, so its length is all that tells it from another.
    pub fn decode(datagram: &[u8]) -> Option<Self> {
        let reader = &mut Reader::new(datagram);
        let (ip, port) = (reader.array::<4>().into(), u16::from_be_bytes(reader.array()));
        let found = Self { address: SocketAddrV4::new(ip, port), hostname: Text::read(reader) };
        (reader.remaining() == Some(0)).then_some(found)
    }

    /// The datagram.
    pub fn encode(&self) -> Vec<u8> {
        let (ip, port) = (self.address.ip().octets(), self.address.port().to_be_bytes());
        [&ip[..], &port, self.hostname.field()].concat()
    }
}

/// The lobbies that have announced themselves lately, in the order first heard.
#[derive(Debug, Default)]
pub struct Neighbours {
    heard: Vec<Heard>,
}

#[derive(Debug)]
struct Heard {
    lobby: Announcement,
    source: Ipv4Addr,
    last: Instant,
}

impl Neighbours {
    /// The most that are remembered. Beyond it, a host gains a place only from one that has more.
    pub const MOST: usize = 256;
    /// A lobby is forgotten after this long, which is five lost announcements.
    pub const PATIENCE: Duration = Duration::from_secs(11);

    /// Notes an announcement that came from `source`, and returns whether that adds a lobby.
    pub fn hear(&mut self, lobby: Announcement, source: Ipv4Addr, now: Instant) -> bool {
        self.forget_silent(now);
        if let Some(known) = self.heard.iter_mut().find(|known| known.lobby == lobby) {
            known.last = now;
            return false;
        }
        if self.heard.len() == Self::MOST {
            let Some(at) = place_for(source, self.heard.iter().map(|known| known.source)) else {
                return false;
            };
            self.heard.remove(at);
        }
        self.heard.push(Heard { lobby, source, last: now });
        true
    }

    /// Whether a lobby is remembered.
    pub fn contains(&self, lobby: &Announcement) -> bool {
        self.heard.iter().any(|known| known.lobby == *lobby)
    }

    /// Forgets the silent ones, and lists the rest.
    pub fn alive(&mut self, now: Instant) -> Vec<Announcement> {
        self.forget_silent(now);
        self.heard.iter().map(|known| known.lobby).collect()
    }

    fn forget_silent(&mut self, now: Instant) {
        self.heard.retain(|known| now < known.last + Self::PATIENCE);
    }
}
