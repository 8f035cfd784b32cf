//! The one datagram of the protocol.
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

/// What a packet says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u32)]
pub enum Message {
    /// Who has a service of this type?
    Find = FIND,
    /// The sender has one, with this name, on this port.
    Have = HAVE,
    /// The sender no longer has it.
    Lost = LOST,
}

/// A type or a name: up to 32 bytes of no stated encoding, none of them NUL.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Field([u8; FIELD_LENGTH]);

impl Field {
    /// `text` as a field, or an error that calls it `what`.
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

/// How the port field is written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PortOrder {
    /// As the protocol prescribes.
    #[default]
    Big,
    /// As Aleph One has written it since release 20250808.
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

/// A packet, less the fields that never vary.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Packet {
    /// What it says.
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

    /// Reads a datagram. Rejecting one allocates nothing, since anybody can send a flood of them.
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

    /// The datagram.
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

/// Which part of a datagram shows that it is no packet, and what stands there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Malformed {
    /// It is not 80 bytes long.
    Length(usize),
    /// It belongs to another protocol.
    Magic(u32),
    /// It belongs to another version.
    Version(u32),
    /// It is none of the three messages.
    Message(u32),
}
