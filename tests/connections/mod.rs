//! The game's client and server on real sockets: links that fail, and peers that crowd.

#![cfg(target_os = "linux")]

mod loopback;
mod outages;
mod support;
