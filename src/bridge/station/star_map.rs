//! The star map: the solar systems of a multiverse, and the lanes between their warp gates.

use super::reading::{Flag, Label, readings};

readings! {
    /// A solar system on the star map.
    Star as star {
        /// Set this to `sizeof(snisnet_star)`.
        struct_size: u32,
        /// Whether the ship is in this solar system.
        here: Flag,
        /// Its name.
        name: Label<24>,
        /// Its position in the map's own units, as x, y, z.
        position: [f64; 3],
        /// How many lanes lead from it.
        lane_count: u32,
        /// The first `lane_count` are the stars to which a lane leads, each as its index in the
        /// list of stars.
        lanes: [u32; 5],
    }
}
