//! The lobby on real sockets: running one, finding one, registering with one, and asking one.

mod addresses;
mod beacon;
mod exchange;
mod keeper;
mod log_shares;
mod lookout;
mod query;
mod registration;
mod server;
mod visitor;
mod visitors;

pub use addresses::{LobbyAddress, ipv4, primary_address, resolve};
pub use keeper::{Description, ListingKeeper};
pub use lookout::{Lookout, announcement_socket};
pub use query::{Finding, Query, QueryConfig};
pub use registration::Registration;
pub use server::{Lobby, LobbyConfig};
