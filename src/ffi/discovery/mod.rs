//! Finding and advertising services on a LAN, by SSLP.

mod config;
mod event;
mod handle;
mod requests;
