//! A station's side of SNIS068.

mod clock;
mod commands;
mod crew_state;
mod crew_wait;
mod damage;
mod happenings;
mod login;
mod motion;
mod requests;
mod session;
mod ship;
pub(super) mod summary;
mod verdict;

use crate::bridge::station::Generation;

pub(super) static GENERATION: Generation = Generation {
    new_session: session::new,
    commands: commands::COMMANDS,
    chat: commands::CHAT,
    absent_readings: &["reactor_output", "reactor_heat", "tube_damage"],
    absent_happenings: &[],
    happening: happenings::of,
    read_control: commands::read_control,
    new_ship: commands::new_ship,
};
