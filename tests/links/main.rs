//! The game's client and server on real sockets: links that fail, and peers that crowd.

#![cfg(target_os = "linux")]

#[path = "../support/hosts.rs"]
mod hosts;
#[path = "../support/skip.rs"]
mod skip;
#[path = "../support/snis001.rs"]
mod snis001;

mod ends;
mod loopback;
mod outages;
