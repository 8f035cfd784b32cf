//! Recordings of both generations, played to our own clients on a simulated clock.

#[path = "../support/original_client.rs"]
mod original_client;
#[path = "../support/snis001.rs"]
mod snis001;

mod faults;
mod fidelity;
mod theatre;
mod worlds;

use snis001::AsTyped;
