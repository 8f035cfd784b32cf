//! A client and a server on real sockets, with network outages and crowds of connections.

#![cfg(target_os = "linux")]

mod engine;
mod loopback;
mod outages;
mod support;
