//! The record that describes a game server, in the layout of either SSGL version.

use std::fmt;
use std::net::{Ipv4Addr, SocketAddrV4};

use crate::Result;
use crate::marshal::wire::Reader;
use crate::text::{Printable, padded, shortened, until_nul};

/// The two versions of SSGL. Each goes with one of the game's protocols.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Version {
    /// Used by SNIS001 games.
    V1 = 1,
    /// Used by SNIS068 games.
    V2 = 2,
}

impl Version {
    /// Both versions, oldest first.
    pub const ALL: [Self; 2] = [Self::V1, Self::V2];

    /// The version with this number, if there is one.
    pub fn from_number(number: u32) -> Option<Self> {
        Self::ALL.into_iter().find(|version| version.number() == number)
    }

    /// The version's number, 1 or 2.
    pub fn number(self) -> u32 {
        self as u32
    }

    /// The bytes in one record.
    pub const fn record_length(self) -> usize {
        match self {
            Self::V1 => 76,
            Self::V2 => 93,
        }
    }
}

/// A text field of `N` bytes: at least one is NUL, and so is every byte after the first NUL.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Text<const N: usize>([u8; N]);

impl<const N: usize> Text<N> {
    /// The empty text.
    pub const EMPTY: Self = Self([0; N]);

    /// Makes a field of `text`. If it is too long, the error calls it `what`.
    pub fn new(what: &str, text: &[u8]) -> Result<Self> {
        padded(what, until_nul(text), N - 1).map(Self)
    }

    /// Makes a field of as many whole characters of `text` as fit.
    pub fn truncated(text: &[u8]) -> Self {
        Self::from_wire(shortened(text, N - 1))
    }

    /// Cleans a field that a peer sent, which may lack its NUL or have garbage after it.
    pub(super) fn from_wire(field: &[u8]) -> Self {
        let text = until_nul(&field[..field.len().min(N - 1)]);
        let mut clean = [0; N];
        clean[..text.len()].copy_from_slice(text);
        Self(clean)
    }

    pub(super) fn read(reader: &mut Reader) -> Self {
        Self::from_wire(&reader.array::<N>())
    }

    /// The text, without its padding.
    pub fn as_bytes(&self) -> &[u8] {
        until_nul(&self.0)
    }

    pub(super) fn field(&self) -> &[u8; N] {
        &self.0
    }
}

impl<const N: usize> fmt::Display for Text<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Printable(self.as_bytes()).fmt(f)
    }
}

impl<const N: usize> fmt::Debug for Text<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\"{self}\"")
    }
}

/// Whether a lobby may list `ip`. The game treats an address with any byte of 255 as a broadcast
/// address, and discards a whole reply that has one.
pub fn is_listable(ip: Ipv4Addr) -> bool {
    !ip.octets().contains(&255)
}

/// One game server.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Record {
    /// The SSGL version, which decides the record's layout.
    pub version: Version,
    /// Where the server says that it listens.
    pub address: SocketAddrV4,
    /// Where the lobby saw the registration come from. Version 2 only.
    pub real_ip: Ipv4Addr,
    /// The game type, which clients filter by, such as `SNIS`.
    pub game_type: Text<15>,
    /// The name of this game.
    pub instance: Text<20>,
    /// The name of the server.
    pub nickname: Text<15>,
    /// The game's protocol, such as `SNIS068`. Version 2 only.
    pub protocol: Text<9>,
    /// Where the server is, on Earth or in the game.
    pub location: Text<20>,
    /// How many clients the server has. Version 2 only.
    pub connections: u32,
}

impl Record {
    /// A record with nothing but an address.
    pub fn new(version: Version, address: SocketAddrV4) -> Self {
        Self {
            version,
            address,
            real_ip: Ipv4Addr::UNSPECIFIED,
            game_type: Text::EMPTY,
            instance: Text::EMPTY,
            nickname: Text::EMPTY,
            protocol: Text::EMPTY,
            location: Text::EMPTY,
            connections: 0,
        }
    }

    /// Reads the record at the start of `bytes`, if all of it is there.
    pub fn decode(version: Version, bytes: &[u8]) -> Option<Self> {
        let is_v2 = version == Version::V2;
        let reader = &mut Reader::new(bytes.get(..version.record_length())?);
        let ip = reader.array::<4>().into();
        let real_ip = if is_v2 { reader.array::<4>().into() } else { Ipv4Addr::UNSPECIFIED };
        Some(Self {
            version,
            address: SocketAddrV4::new(ip, u16::from_be_bytes(reader.array())),
            real_ip,
            game_type: Text::read(reader),
            instance: Text::read(reader),
            nickname: Text::read(reader),
            protocol: if is_v2 { Text::read(reader) } else { Text::EMPTY },
            location: Text::read(reader),
            connections: if is_v2 { u32::from_be_bytes(reader.array()) } else { 0 },
        })
    }

    /// Appends the encoded record to `out`.
    pub fn encode(&self, out: &mut Vec<u8>) {
        let is_v2 = self.version == Version::V2;
        out.extend(self.address.ip().octets());
        if is_v2 {
            out.extend(self.real_ip.octets());
        }
        out.extend(self.address.port().to_be_bytes());
        out.extend(self.game_type.field());
        out.extend(self.instance.field());
        out.extend(self.nickname.field());
        if is_v2 {
            out.extend(self.protocol.field());
        }
        out.extend(self.location.field());
        if is_v2 {
            out.extend(self.connections.to_be_bytes());
        }
    }

    /// Whether two records describe the same game server. They may differ in their IP addresses,
    /// which a lobby rewrites, and in their number of clients.
    pub fn is_same_game(&self, other: &Self) -> bool {
        self.address.port() == other.address.port()
            && self.version == other.version
            && (self.game_type, self.instance) == (other.game_type, other.instance)
            && (self.nickname, self.location) == (other.nickname, other.location)
            && self.protocol == other.protocol
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { game_type, instance, address, version, .. } = self;
        write!(f, "{game_type} \"{instance}\" at {address} (version {})", version.number())
    }
}
