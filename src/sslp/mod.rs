//! SSLP, the Simple Service Location Protocol: its packet, and a [`Node`] that finds and
//! advertises services with no socket or clock of its own.

mod advertiser;
mod instances;
mod network;
mod node;
mod packet;
mod rate;
mod search;
mod settings;

pub use instances::{Change, Event, Instance};
pub use network::{Network, Socket, Subnet, Transmit};
pub use node::{Id, Node};
pub use packet::{
    FIELD_LENGTH, FIND, Field, HAVE, LOST, MAGIC, Malformed, Message, PACKET_LENGTH, PORT, Packet,
    PortOrder, VERSION,
};
pub(crate) use rate::RateLimit;
pub use search::Query;
pub use settings::Settings;
