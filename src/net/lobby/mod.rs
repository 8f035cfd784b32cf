//! The lobby on real sockets: running one, registering with one, and asking one for its list.

mod addresses;
mod beacon;
mod complaints;
mod exchange;
mod presence;
mod query;
mod registration;
mod server;
mod visitor;

pub use addresses::{ipv4, primary_address, resolve};
pub use presence::Presence;
pub use query::{Finding, Query, QueryConfig};
pub use registration::Registration;
pub use server::{Lobby, LobbyConfig};
