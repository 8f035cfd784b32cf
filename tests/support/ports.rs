//! Ports that no other test or program will take while a test runs.

use std::net::TcpListener;

/// Reserves a UDP port. It is below the ephemeral range, so the system never assigns it by chance.
/// The TCP port of the same number is held as a lock until the program ends, so no other test
/// chooses it. Only even ports are used, because SSLP may also use the next one.
pub fn reserve_udp_port() -> u16 {
    let lock = |&port: &u16| TcpListener::bind(("127.0.0.1", port)).map(std::mem::forget).is_ok();
    (21_000..22_000).step_by(2).find(lock).unwrap()
}
