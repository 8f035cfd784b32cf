//! The codec against streams recorded from the original game, and the client's reading of them.

mod captures;
mod client;
mod table;
