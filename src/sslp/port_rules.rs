//! Reading the port in a packet, which implementations write in either byte order.

use std::net::SocketAddrV4;

use super::{Field, Packet, PortOrder};

/// Aleph One's game port. Its releases write the port in different byte orders under the same
/// service type, and the oldest ones write 0.
const ALEPH_ONE_PORT: u16 = 4226;
/// The prefix of Aleph One's service types.
pub const ALEPH_ONE_TYPES: &[u8] = b"Aleph One WonderNAT V";

/// How a search reads the ports that services report.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PortRules {
    /// The byte order that is assumed for any port but the expected one.
    pub order: PortOrder,
    /// A port that is recognised in either byte order. For Aleph One's types, `None` means its game
    /// port.
    pub expected_port: Option<u16>,
}

/// The service that a HAVE or a LOST describes.
#[derive(Clone, Copy, Debug)]
pub(super) struct Claim {
    /// The address of the service.
    pub(super) address: SocketAddrV4,
    pub(super) name: Field,
    /// The port that the packet came from.
    pub(super) source_port: u16,
}

impl PortRules {
    pub(super) fn claim(self, source: SocketAddrV4, packet: &Packet) -> Claim {
        let address = SocketAddrV4::new(*source.ip(), self.port(packet));
        Claim { address, name: packet.name, source_port: source.port() }
    }

    fn port(self, &Packet { port: field, kind, .. }: &Packet) -> u16 {
        let usual = kind.as_bytes().starts_with(ALEPH_ONE_TYPES).then_some(ALEPH_ONE_PORT);
        if field == 0 {
            return usual.unwrap_or(0);
        }
        let matches_field = |&port: &u16| port == field || port == field.swap_bytes();
        self.expected_port.or(usual).filter(matches_field).unwrap_or(self.order.convert(field))
    }
}
