//! SSLP's packet format. All three messages have the same layout.
//!
//! ```text
//! 0       4         8         12     14         16     48     80
//! | magic | version | message | port | reserved | type | name |
//! ```

use std::fmt;

use crate::marshal::wire::Reader;
use crate::text::{Printable, padded, until_nul};
use crate::{Error, Result};

/// The well-known UDP port.
pub const PORT: u16 = 15367;
/// The length of every packet.
pub const PACKET_LENGTH: usize = 80;
/// The length of the type field and of the name field.
pub const FIELD_LENGTH: usize = 32;
/// What every packet starts with.
pub const MAGIC: u32 = u32::from_be_bytes(*b"sslp");
/// The only version of the protocol.
pub const VERSION: u32 = 1;
/// The code of [`Message::Find`].
pub const FIND: u32 = u32::from_be_bytes(*b"find");
/// The code of [`Message::Have`].
pub const HAVE: u32 = u32::from_be_bytes(*b"have");
/// The code of [`Message::Lost`].
pub const LOST: u32 = u32::from_be_bytes(*b"lost");

/// The three kinds of packet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u32)]
pub enum Message {
    /// Asks who has a service of this type.
    Find = FIND,
    /// Says that the sender has a service of this type, with this name, on this port.
    Have = HAVE,
    /// Says that the sender's service has stopped.
    Lost = LOST,
}

/// A type or a name: up to 32 bytes of no stated encoding, none of them NUL.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Field([u8; FIELD_LENGTH]);

impl Field {
    /// Makes a field from `text`. An error message calls the field `what`.
    pub fn new(what: &str, text: &[u8]) -> Result<Self> {
        if text.contains(&0) {
            return Err(Error::invalid(format_args!("{what} contains a NUL byte")));
        }
        padded(what, text, FIELD_LENGTH).map(Self)
    }

    /// The text, without padding.
    pub fn as_bytes(&self) -> &[u8] {
        until_nul(&self.0)
    }

    /// Drops whatever follows the first NUL, so that equal texts are equal fields.
    fn from_wire(field: &[u8]) -> Self {
        let (text, mut clean) = (until_nul(field), [0; FIELD_LENGTH]);
        clean[..text.len()].copy_from_slice(text);
        Self(clean)
    }
}

impl fmt::Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Printable(self.as_bytes()).fmt(f)
    }
}

impl fmt::Debug for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\"{self}\"")
    }
}

/// The byte order of the port field.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PortOrder {
    /// Big-endian, as the protocol prescribes.
    #[default]
    Big,
    /// Little-endian, as Aleph One has written it since release 20250808.
    Little,
}

impl PortOrder {
    /// Turns a port into the value of [`Packet::port`], or back.
    pub fn convert(self, port: u16) -> u16 {
        match self {
            Self::Big => port,
            Self::Little => port.swap_bytes(),
        }
    }
}

/// A packet, without its constant fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Packet {
    /// The kind of packet.
    pub message: Message,
    /// The port field, read as big-endian.
    pub port: u16,
    /// The type of service that is sought, offered or withdrawn.
    pub kind: Field,
    /// The name of the service.
    pub name: Field,
}

impl Packet {
    /// The FIND for a type.
    pub fn find(kind: Field) -> Self {
        Self { message: Message::Find, port: 0, kind, name: Field::default() }
    }

    /// Decodes a datagram. Rejecting one allocates nothing, since anybody can send a flood of them.
    pub fn decode(datagram: &[u8]) -> Result<Self, Malformed> {
        if datagram.len() != PACKET_LENGTH {
            return Err(Malformed::Length(datagram.len()));
        }
        let mut reader = Reader::new(datagram);
        let mut word = || u32::from_be_bytes(reader.array());
        let message = match (word(), word(), word()) {
            (MAGIC, VERSION, FIND) => Message::Find,
            (MAGIC, VERSION, HAVE) => Message::Have,
            (MAGIC, VERSION, LOST) => Message::Lost,
            (MAGIC, VERSION, message) => return Err(Malformed::Message(message)),
            (MAGIC, version, _) => return Err(Malformed::Version(version)),
            (magic, ..) => return Err(Malformed::Magic(magic)),
        };
        let (port, _reserved) = (u16::from_be_bytes(reader.array()), reader.take(2));
        let mut field = || Field::from_wire(&reader.array::<FIELD_LENGTH>());
        Ok(Self { message, port, kind: field(), name: field() })
    }

    /// Encodes the packet as a datagram.
    pub fn encode(&self) -> [u8; PACKET_LENGTH] {
        let mut bytes = [0; PACKET_LENGTH];
        bytes[..4].copy_from_slice(&MAGIC.to_be_bytes());
        bytes[4..8].copy_from_slice(&VERSION.to_be_bytes());
        bytes[8..12].copy_from_slice(&(self.message as u32).to_be_bytes());
        bytes[12..14].copy_from_slice(&self.port.to_be_bytes());
        bytes[16..48].copy_from_slice(&self.kind.0);
        bytes[48..].copy_from_slice(&self.name.0);
        bytes
    }
}

/// Why a datagram is not an SSLP packet, with the value that was found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Malformed {
    /// The datagram is not 80 bytes long.
    Length(usize),
    /// The magic number is wrong.
    Magic(u32),
    /// The version is not 1.
    Version(u32),
    /// The message code is not FIND, HAVE or LOST.
    Message(u32),
}
