//! A station's side of SNIS001.

mod commands;
mod session;
mod ship;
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
    new_ship: commands::new_ship,
};

fn happening(message: Frame) -> Option<Happening> {
    match Message::of(message)? {
        Message::UpdateDamage(_) => Happening::hit(message),
        Message::CommsTransmission(_) => Some(Kind::Comms.saying(message)),
        Message::WarpLimbo(limbo) => Some(Kind::Warp.lasting(limbo.frames)),
        // SNIS068 has kept the numbers of these sounds, and names them.
        Message::PlaySound(played) => Some(Happening::sound(played.sound, snis068::sound::SET)),
        _ => None,
    }
}
