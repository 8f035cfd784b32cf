//! SSLP, the Simple Service Location Protocol: its packet format, and a [`Node`] that finds and
//! advertises services without doing any I/O.
//!
//! A search broadcasts FIND for a type of service. Each service of that type answers with HAVE, and
//! sends LOST when it stops. A *hint* is a HAVE that is sent to one host unasked, and a *check* is
//! a FIND that is sent to one service that has fallen silent.

mod advertiser;
mod askers;
mod event;
mod instances;
mod liveness;
mod network;
mod node;
mod outbox;
mod packet;
mod packet_limiter;
mod port_rules;
mod search;
mod service_table;
mod settings;

pub use event::{Change, Event, Instance};
pub use network::{Network, Peer, Socket, Subnet};
pub use node::Node;
pub use outbox::{Audience, Transmit};
pub use packet::{
    FIELD_LENGTH, FIND, Field, HAVE, LOST, MAGIC, Malformed, Message, PACKET_LENGTH, PORT, Packet,
    PortOrder, VERSION,
};
pub(crate) use packet_limiter::PacketLimiter;
pub use port_rules::{ALEPH_ONE_TYPES, PortRules};
pub(crate) use settings::Setting;
pub use settings::Settings;

/// Identifies a service or a search. It is never 0, and a node never reuses one.
pub type Id = u32;
/// A service type and an id. Packets select services and searches by type, and callers select them
/// by id.
type Key = (Field, Id);
