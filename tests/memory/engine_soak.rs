//! An engine's own game, on poor links, with clients that join, stall, move and vanish. Every tick of
//! every mirror must be what its crew could see, and memory must stay flat. `make soak` runs a
//! whole day.

use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};

use crate::rigs::engine_script::Game;

const PERIODS: usize = 10;
/// A quarter of the steps are ticks, of which there are 20 a second.
const SCRIPT_BYTES_A_MINUTE: usize = 3 * 4 * 20 * 60;

#[test]
fn every_mirror_shows_what_its_crew_may_see() {
    let minutes = std::env::var("SOAK_MINUTES").map_or(5, |text| text.parse().unwrap());
    let mut rng = TestRng::deterministic_rng(RngAlgorithm::ChaCha);
    let mut script = vec![0; SCRIPT_BYTES_A_MINUTE * minutes / PERIODS];
    let (mut game, mut memory) = (Game::new(), Vec::with_capacity(PERIODS));
    for _ in 0..PERIODS {
        rng.fill_bytes(&mut script);
        game.play(&script);
        game.settle();
        assert!(super::live_bytes() < 4 << 20, "connections keep growing");
        game.clear();
        memory.push(super::live_bytes());
    }
    let tally = &game.tally;
    println!("{tally:?}, with these bytes in use: {memory:?}");
    assert!(tally.ticks_compared > 2000 * minutes && tally.messages_compared > 500 * minutes);
    assert!(tally.lossy_ticks_compared > 500 * minutes && tally.resumptions > 0);
    assert!(tally.dropped > 0 && game.rig.server.core.traffic().updates_skipped > 0);
    assert!(memory[PERIODS - 1] < memory[PERIODS / 2] + 4096, "memory keeps growing");
}
