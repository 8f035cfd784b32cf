//! A station's side of SNIS001.

mod commands;
mod deck;
mod sensors;
mod session;
mod ship;
mod steering;
pub(super) mod summary;

use super::Message;
use crate::bridge::snis068;
use crate::bridge::station::Generation;
use crate::bridge::station::happening::{Happening, Kind};
use crate::protocol::{Frame, Typed};

pub(super) static GENERATION: Generation = Generation {
    new_session: session::new,
    commands: commands::COMMANDS,
    chat: commands::CHAT,
    absent_readings: &[
        "power_flow",
        "coolant",
        "coolant_flow",
        "heat",
        "z",
        "orientation",
        "oxygen",
        "gun_pitch",
        "waypoints",
        "waypoint_count",
        "selected_waypoint",
        "red_alert",
        "respawn_seconds",
        "reverse",
        "missiles",
        "missile_lock",
        "navigation_zoom",
        "main_zoom",
        "voltage",
        "coolant_pressure",
        "alarms_silenced",
        "exterior_lights",
        "docking_magnets",
        "warp_core_ejected",
        "in_secure_area",
        "wallet",
        "emf",
        "tractor",
        "life_support",
        "science_sweep",
        "robot_auto",
        "red_alert_known",
        "roll_degrees",
        "yaw_rate",
        "pitch_rate",
        "roll_rate",
        "gun_mark",
        "antenna_bearing",
        "antenna_mark",
        "antenna_wanted_bearing",
        "antenna_wanted_mark",
        "altitude",
        "docking_alignment",
        "docking_speed",
        "berth_range",
        "berth_bearing",
        "berth_mark",
        "berth_facing_bearing",
        "berth_facing_mark",
        "docking_aligned",
        "docking_slow",
        "docked",
        "docked_known",
        "amps",
        "volts",
        "fuel_burn",
        "fuel_seconds",
        "stardate",
        "solar_system",
        "channel",
        "starmap",
        "cipher_shown",
        "comms_on_screen",
        "comms_on_screen_known",
        "lamps",
        "tractor_condition",
        "life_support_condition",
        "part_health",
        "overheating",
        "warp_needed",
        "on_gunsight",
        "on_long_range",
        "in_phaser_range",
        "in_torpedo_range",
        "faction",
        "registration",
        "bounty",
        "lifeforms",
        "shield_noise",
        "cargo_bays",
        "cargo_bay_count",
        "carbon",
        "silicates",
        "nickel_iron",
        "precious_metals",
        "government",
        "technology",
        "economy",
        "security",
        "ringed",
        "description",
        "mission_text",
        "autopilot",
    ],
    absent_happenings: &[
        Kind::RedAlert,
        Kind::Speech,
        Kind::WarpCountdown,
        Kind::WarpFailed,
        Kind::Wormhole,
        Kind::Proximity,
        Kind::Collision,
        Kind::Friction,
        Kind::Reboot,
        Kind::ScreenText,
    ],
    happening,
    read_control: commands::read_control,
    read_echoed_switch: |_, _| None,
    new_ship: commands::new_ship,
    sensors: sensors::SENSORS,
    deck: deck::read,
};

fn happening(message: Frame) -> Option<Happening> {
    match Message::of(message)? {
        Message::UpdateDamage(_) => Happening::hit(message),
        // A line that starts with a hyphen goes on from the one before, and names no sender.
        Message::CommsTransmission(comms) => {
            Some(Happening::comms(message, (!comms.line().starts_with(b"-")).then_some(": ")))
        }
        Message::WarpLimbo(limbo) => Some(Kind::Warp.lasting(limbo.frames)),
        // SNIS068 has kept the numbers of these sounds, and names them.
        Message::PlaySound(played) => Some(Happening::sound(played.sound, snis068::sound::SET)),
        _ => None,
    }
}
