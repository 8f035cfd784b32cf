//! Tests of the engine protocol. c-tests/own.c tests its C API, and memory/engine_soak.rs runs its
//! replication for a long time.

mod accents;
mod bad_input;
mod browser;
mod leaving;
mod messages;
mod mirror;
mod moving;
mod poor_links;
mod render_time;
mod security;
mod versions;
mod wire;

use std::time::Duration;

use snisnet::engine::PoorLink;

const fn ms(count: u64) -> Duration {
    Duration::from_millis(count)
}

/// A link with this round trip in milliseconds, which loses this share of its packets each way.
fn link(round_trip_ms: u64, loss: f64) -> PoorLink {
    PoorLink { delay: ms(round_trip_ms) / 2, loss, ..PoorLink::default() }
}

/// Bytes in which no short run repeats.
fn chart(length: usize) -> Vec<u8> {
    Vec::from_iter(0..251).repeat(length / 251 + 1)[..length].into()
}

fn contains(bytes: &[u8], part: &[u8]) -> bool {
    bytes.windows(part.len()).any(|window| window == part)
}
