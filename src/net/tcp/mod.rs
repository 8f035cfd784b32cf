//! Non-blocking TCP, as both the game and the lobby need it.
//!
//! A [`Stream`] comes from a [`Listener`] or a [`Dialler`], and ends in a [`Closing`].

mod closing;
mod dialler;
mod listener;
mod stream;
mod tuning;

pub use closing::Closing;
pub use dialler::Dialler;
pub use listener::Listener;
pub use stream::{Received, Stream};
pub use tuning::Pulse;
