//! Clients whose session does not depend on one TCP connection.

use std::time::Instant;

/// What the driver needs of a client that also exchanges datagrams with its server's port, and that
/// can move its session to a new TCP connection.
pub trait Multipath {
    /// Takes a datagram that reached this machine at `arrived`. It may be from anybody.
    fn handle_datagram(&mut self, datagram: &[u8], arrived: Instant, now: Instant);

    /// Sends the datagrams that are due, and fills the outbox. The driver calls this after reading.
    fn transmit(&mut self, send_datagram: &mut dyn FnMut(&[u8]), now: Instant);

    /// Whether there is a session that a new connection could take over.
    fn can_resume(&self) -> bool;

    /// Whether the connection may be dead although it has not failed.
    fn doubts_connection(&self, now: Instant) -> bool;

    /// The first bytes to send on a new connection. The old one stays in use meanwhile.
    fn resume_request(&mut self) -> Vec<u8>;

    /// Takes the next bytes from that new connection.
    fn handle_resume_answer(&mut self, bytes: &[u8], now: Instant) -> Resumption;
}

/// What has become of a new connection.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Resumption {
    /// The server's answer is not complete.
    Pending,
    /// It is the session's connection from now on, and the old one must not be used again.
    Accepted,
    /// The server does not take it.
    Refused,
}
