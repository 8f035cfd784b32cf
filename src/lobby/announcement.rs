//! The datagram by which today's game finds a lobby, and the list of lobbies heard.

use std::net::SocketAddrV4;
use std::time::{Duration, Instant};

use super::Text;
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
    last_heard: Vec<(Announcement, Instant)>,
}

impl Neighbours {
    /// The most that are remembered. Further ones are ignored until one falls silent.
    pub const MOST: usize = 256;
    /// A lobby is forgotten after this long, which is five lost announcements.
    pub const PATIENCE: Duration = Duration::from_secs(11);

    /// Notes an announcement.
    pub fn hear(&mut self, announcement: Announcement, now: Instant) {
        if let Some((_, heard)) = self.last_heard.iter_mut().find(|(it, _)| *it == announcement) {
            *heard = now;
        } else if self.last_heard.len() < Self::MOST {
            self.last_heard.push((announcement, now));
        }
    }

    /// Forgets the silent ones, and lists the rest.
    pub fn alive(&mut self, now: Instant) -> Vec<Announcement> {
        self.last_heard.retain(|&(_, heard)| now < heard + Self::PATIENCE);
        self.last_heard.iter().map(|&(announcement, _)| announcement).collect()
    }
}
