//! A station's side of SNIS068.

mod berth;
mod clock;
mod commands;
mod crew_state;
mod crew_wait;
mod damage;
mod deck;
mod gauges;
mod happenings;
mod login;
mod mission;
mod motion;
mod requests;
mod scan;
mod sensors;
mod session;
mod ship;
mod star_map;
mod steering;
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
    read_echoed_switch: commands::read_echoed_switch,
    new_ship: commands::new_ship,
    sensors: sensors::SENSORS,
    deck: deck::read,
};
