//! Recordings of both generations, played to our own clients on a simulated clock.

mod faults;
mod fidelity;
mod seeking;
mod support;
