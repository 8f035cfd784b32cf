//! SSLP, the Simple Service Location Protocol: its packet, and a [`Node`] that finds and
//! advertises services with no socket or clock of its own.

mod advertiser;
mod askers;
mod event;
mod instances;
mod liveness;
mod network;
mod node;
mod packet;
mod query;
mod rate;
mod roster;
mod search;
mod settings;
mod wire;

pub use event::{Change, Event, Instance};
pub use network::{Network, Peer, Socket, Subnet};
pub use node::Node;
pub use packet::{
    FIELD_LENGTH, FIND, Field, HAVE, LOST, MAGIC, Malformed, Message, PACKET_LENGTH, PORT, Packet,
    PortOrder, VERSION,
};
pub use query::{ALEPH_ONE_TYPES, Query};
pub(crate) use rate::PacketLimiter;
pub(crate) use settings::Setting;
pub use settings::Settings;
pub use wire::{Audience, Transmit};

/// Names a service or a search. It is never 0, and a node never gives it out twice.
pub type Id = u32;
/// Packets look services and searches up by type, and callers by id.
type Key = (Field, Id);
