//! What an engine's server spends on clients that do not read.

use crate::rigs::engine::{Rig, config};

const MIB: usize = 1 << 20;

#[test]
fn clients_that_do_not_read_cost_no_copy_of_the_world() {
    let mut rig = Rig::new();
    for _ in 0..31 {
        rig.add_object(&vec![1; MIB]);
    }
    let before = super::live_bytes();
    for crew in 0..30 {
        let id = rig.connect(&config(&format!("Crew {crew}"), "", 1));
        rig.rounds(4);
        assert!(rig.server.core.is_playing(id));
        (rig.peer(id).is_paused, rig.wire(id).rate) = (true, Some(0));
        rig.tick();
    }
    rig.ticks(20);
    let growth = super::live_bytes() - before;
    assert!(rig.left.is_empty() && growth < (31 + 30) * MIB, "{} MiB", growth / MIB);
    println!("{} MiB", growth / MIB);
}
