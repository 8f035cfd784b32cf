//! The lobby on real sockets: running one, finding one, registering with one, and asking one.

mod addresses;
mod beacon;
mod complaints;
mod exchange;
mod keeper;
mod lookout;
mod query;
mod registration;
mod server;
mod visitor;

pub use addresses::{ipv4, primary_address, resolve};
pub use keeper::{Description, ListingKeeper};
pub use lookout::{Lookout, announcement_socket};
pub use query::{Finding, Query, QueryConfig};
pub use registration::Registration;
pub use server::{Lobby, LobbyConfig};
