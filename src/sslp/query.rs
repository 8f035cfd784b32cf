//! Making sense of the port in a packet.

use std::net::SocketAddrV4;

use super::{Field, Packet, PortOrder};

/// Aleph One has written this port in both byte orders under one type, and its oldest releases
/// leave it out.
const ALEPH_ONE_PORT: u16 = 4226;
/// How its types start.
pub const ALEPH_ONE_TYPES: &[u8] = b"Aleph One WonderNAT V";

/// How a search reads the ports that services report.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Query {
    /// The order that services are taken to write.
    pub order: PortOrder,
    /// A port that is recognised in either order. For Aleph One's types, `None` means its own.
    pub expected_port: Option<u16>,
}

/// What a HAVE or a LOST says.
#[derive(Clone, Copy, Debug)]
pub(super) struct Claim {
    /// Where the service is.
    pub(super) address: SocketAddrV4,
    pub(super) name: Field,
    /// The port that the packet came from.
    pub(super) source_port: u16,
}

impl Query {
    pub(super) fn claim(self, source: SocketAddrV4, packet: &Packet) -> Claim {
        let address = SocketAddrV4::new(*source.ip(), self.port(packet));
        Claim { address, name: packet.name, source_port: source.port() }
    }

    fn port(self, &Packet { port: field, kind, .. }: &Packet) -> u16 {
        let usual = kind.as_bytes().starts_with(ALEPH_ONE_TYPES).then_some(ALEPH_ONE_PORT);
        if field == 0 {
            return usual.unwrap_or(0);
        }
        let is_written = |&port: &u16| port == field || port == field.swap_bytes();
        self.expected_port.or(usual).filter(is_written).unwrap_or(self.order.convert(field))
    }
}
