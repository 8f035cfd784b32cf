//! Non-blocking TCP, which game connections and the lobby both use.
//!
//! A [`Stream`] comes from a [`Listener`] or a [`Connector`], and ends in a [`Closing`].

mod closing;
mod connector;
mod listener;
mod options;
mod stream;

pub use closing::Closing;
pub use connector::Connector;
pub use listener::Listener;
pub use options::LinkStatus;
pub use stream::{Received, Stream};
