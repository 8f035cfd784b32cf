//! Builds the requests that need more than one integer: aiming, selections, waypoints and voice.

use std::f64::consts::{FRAC_PI_2, PI, TAU};

use super::*;
use crate::bridge::safety::at_most;
use crate::protocol::{OwnedFrame, Typed};
use crate::{Error, Result};

/// Points the turret, in radians to the left and up.
pub fn aim(yaw: f64, pitch: f64) -> Result<OwnedFrame> {
    // The server takes a pitch modulo a right angle, which would point the turret elsewhere.
    if pitch.abs() >= FRAC_PI_2 {
        return Err(Error::invalid(format_args!(
            "the pitch is {pitch} radians; it must be less than a right angle"
        )));
    }
    let yaw = if yaw.abs() > PI { (yaw + PI).rem_euclid(TAU) - PI } else { yaw };
    Message::RequestWeaponsYawPitch(Aim { yaw, pitch }).to_frame()
}

/// Selects an object at the science station, or with `NO_ID` nothing.
pub fn select_object(target: u32) -> Result<OwnedFrame> {
    Message::SciSelectTarget(Selection { selection_type: selection_type::OBJECT, target })
        .to_frame()
}

/// Selects a waypoint.
pub fn select_waypoint(row: u32) -> Result<OwnedFrame> {
    at_most("the waypoint's row", row, MAX_WAYPOINTS as u32 - 1)?;
    let selection = Selection { selection_type: selection_type::WAYPOINT, target: row };
    Message::SciSelectTarget(selection).to_frame()
}

/// Adds a waypoint.
pub fn add_waypoint([x, y, z]: [f64; 3]) -> Result<OwnedFrame> {
    Message::WaypointAdd(Point { x, y, z }).to_frame()
}

/// Makes the request that carries one Opus packet of speech.
pub fn voice(destination: u32, packet: &[u8]) -> Result<OwnedFrame> {
    at_most("the destination", destination, voice_destination::CHANNEL.into())?;
    let mut voice = Voice { destination: destination as u8, ..Voice::default() };
    at_most("the packet's length", packet.len(), voice.data.len())?;
    voice.length = packet.len() as u16;
    voice.data[..packet.len()].copy_from_slice(packet);
    Message::OpusAudioData(voice).to_frame()
}
