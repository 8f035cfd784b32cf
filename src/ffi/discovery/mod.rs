//! Finding and advertising services on a LAN with SSLP, the Simple Service Location Protocol. A
//! service is a type, a name and a port. A search broadcasts FIND packets for one type, each
//! service of that type answers with HAVE, and a service that stops sends LOST.

mod config;
mod event;
mod handle;
mod requests;
