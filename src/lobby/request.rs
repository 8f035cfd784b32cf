//! What is sent to a lobby: a hello, then a record or some filters.

use super::{Record, Text, Version};
use crate::marshal::wire::Reader;
use crate::{Error, ErrorKind, Result};

const SIGNATURE: [u8; 4] = *b"SsGl";
/// The last three bytes are padding, since the game sends its C struct as it is.
const HELLO_LENGTH: usize = 12;
const MAX_PART_LENGTH: usize = Version::V2.record_length();

/// The role of the peer that opens a connection.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// A game server that wants to register.
    Server,
    /// A client that wants the list.
    Client,
}

/// The bytes that open a connection.
pub fn hello(version: Version, role: Role) -> Vec<u8> {
    let role = match role {
        Role::Server => b's',
        Role::Client => b'c',
    };
    // This is the only little-endian number in SSGL, because the game swaps its bytes twice.
    [version.number().to_le_bytes(), SIGNATURE, [role, 0, 0, 0]].concat()
}

/// Everything that a game server sends on one connection.
pub fn registration(record: &Record) -> Vec<u8> {
    let mut bytes = hello(record.version, Role::Server);
    record.encode(&mut bytes);
    bytes
}

/// The game type that a client wants. One that starts with `*` matches all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Filter(pub Text<{ Filter::LENGTH }>);

impl Filter {
    /// The bytes in one filter.
    pub const LENGTH: usize = 15;

    /// Decodes a filter. The game leaves garbage after the end of the text.
    pub fn decode(field: &[u8]) -> Self {
        Self(Text::from_wire(field))
    }

    /// The filter as it is sent.
    pub fn encode(&self) -> &[u8; Self::LENGTH] {
        self.0.field()
    }

    /// Whether the client wants `record`.
    pub fn matches(&self, record: &Record) -> bool {
        self.0.field()[0] == b'*' || self.0 == record.game_type
    }
}

/// A request that a lobby has received.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    /// List this server, and close the connection.
    Register(Record),
    /// Send the servers that match.
    List(Version, Filter),
}

/// Decodes the requests on one connection to a lobby. Read into [`space`](Self::space), and then
/// pass the number of bytes to [`filled`](Self::filled). It never reads past the current request,
/// so it buffers no backlog.
#[derive(Debug)]
pub struct RequestReader {
    hello: Option<(Version, Role)>,
    part: [u8; MAX_PART_LENGTH],
    received: usize,
}

impl Default for RequestReader {
    fn default() -> Self {
        Self { hello: None, part: [0; MAX_PART_LENGTH], received: 0 }
    }
}

impl RequestReader {
    /// The buffer for the next read. It is never empty.
    pub fn space(&mut self) -> &mut [u8] {
        let length = self.part_length();
        &mut self.part[self.received..length]
    }

    /// Consumes `count` bytes that were read into [`space`](Self::space). After an error, close the
    /// connection.
    pub fn filled(&mut self, count: usize) -> Result<Option<Request>> {
        self.received += count;
        if self.received < self.part_length() {
            return Ok(None);
        }
        let part = &self.part[..std::mem::take(&mut self.received)];
        Ok(match self.hello {
            None => {
                self.hello = Some(read_hello(part)?);
                None
            }
            Some((version, Role::Server)) => Record::decode(version, part).map(Request::Register),
            Some((version, Role::Client)) => Some(Request::List(version, Filter::decode(part))),
        })
    }

    /// Whether the peer is a client between two requests. Such a client may stay silent
    /// indefinitely.
    pub fn is_idle(&self) -> bool {
        matches!(self.hello, Some((_, Role::Client))) && self.received == 0
    }

    fn part_length(&self) -> usize {
        match self.hello {
            None => HELLO_LENGTH,
            Some((version, Role::Server)) => version.record_length(),
            Some((_, Role::Client)) => Filter::LENGTH,
        }
    }
}

fn read_hello(hello: &[u8]) -> Result<(Version, Role)> {
    let mut reader = Reader::new(hello);
    let (number, SIGNATURE, [role]) =
        (u32::from_le_bytes(reader.array()), reader.array(), reader.array())
    else {
        return Err(Error::new(ErrorKind::Protocol, "it did not open with an SSGL hello"));
    };
    let version = Version::from_number(number).ok_or_else(|| {
        Error::new(ErrorKind::Protocol, format_args!("it speaks SSGL version {number}, not 1 or 2"))
    })?;
    Ok((version, if role == b's' { Role::Server } else { Role::Client }))
}
