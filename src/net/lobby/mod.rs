//! The drivers that run a lobby, find one, register with one and query one.

mod addresses;
mod announcement_listener;
mod announcer;
mod connection;
mod connections;
mod exchange;
mod listing;
mod log_limiter;
mod query;
mod registration;
mod server;

pub use addresses::{LobbyAddress, ipv4, primary_address, resolve};
pub use announcement_listener::{AnnouncementListener, announcement_socket};
pub use listing::{Description, LobbyListing};
pub use query::{Query, QueryConfig, QueryEvent};
pub use registration::Registration;
pub use server::{Lobby, LobbyConfig};
