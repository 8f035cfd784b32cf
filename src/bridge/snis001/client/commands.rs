//! How each command is encoded in SNIS001, and which control each setting moves.

use super::steering;
use crate::Result;
use crate::bridge::snis001::layout::*;
use crate::bridge::snis001::{AHEAD, ASTERN, LEFT, NARROWER, RIGHT, WIDER, opcode};
use crate::bridge::station::Position;
use crate::bridge::station::command::Chat;
use crate::bridge::station::command::Encoding::{self, *};
use crate::bridge::station::geometry::Viewpoint;
use crate::bridge::station::ship::ShipState;
use crate::protocol::OwnedFrame;

const SIDES: &[u8] = &[LEFT, RIGHT];
/// The display mode of each of the `screen` command's words. The first is the main screen.
const SCREENS: [u32; 8] = [0, 1, 2, 3, 4, 5, 7, 8];

pub(super) const CHAT: Chat =
    Chat { request: &COMMS_TRANSMISSION, line_bytes: 98, separator: ": ", command_prefix: None };

pub(super) static COMMANDS: &[(&str, Encoding)] = &[
    ("throttle", Row(&REQUEST_THROTTLE)),
    ("thrust", Values(&REQUEST_THRUST, &[AHEAD, ASTERN])),
    ("turn", Values(&REQUEST_YAW, SIDES)),
    ("steer", Held(&[&steering::YAW])),
    ("warp", Row(&REQUEST_WARPDRIVE)),
    ("engage", Row(&ENGAGE_WARP)),
    ("zoom", Rows(&[&REQUEST_SCIZOOM])),
    ("fire", Rows(&[&REQUEST_LASER, &REQUEST_TORPEDO])),
    ("load torpedo", Row(&LOAD_TORPEDO)),
    ("aim", Turned(&steering::GUN_ANGLE)),
    ("aim at", Toward("aim", Viewpoint::gun_angles)),
    ("gun steer", Held(&[&steering::GUN_YAW])),
    ("gun turn", Values(&REQUEST_GUNYAW, SIDES)),
    ("wavelength", Row(&REQUEST_LASER_WAVELENGTH)),
    (
        "power",
        Rows(&[
            &REQUEST_SHIELDS_PWR,
            &REQUEST_IMPULSE_PWR,
            &REQUEST_WARP_PWR,
            &REQUEST_MANEUVERING_PWR,
            &REQUEST_PHASERBANKS_PWR,
            &REQUEST_SENSORS_PWR,
            &REQUEST_COMMS_PWR,
        ]),
    ),
    ("shields", Row(&REQUEST_SHIELD)),
    ("beam turn", Values(&REQUEST_SCIYAW, SIDES)),
    ("beam width", Values(&REQUEST_SCIBEAMWIDTH, &[WIDER, NARROWER])),
    ("beam steer", Held(&[&steering::BEAM])),
    ("beam bearing", Turned(&steering::BEAM_BEARING)),
    ("beam at", Toward("beam bearing", Viewpoint::map_angles)),
    ("beam spread", Turned(&steering::BEAM_SPREAD)),
    ("scan", Row(&REQUEST_SHIP_SDATA)),
    ("select", Row(&SCI_SELECT_TARGET)),
    ("say", Say),
    ("screen", Built(screen)),
    ("robot turn", Values(&REQUEST_ROBOT_YAW, SIDES)),
    ("robot drive", Values(&REQUEST_ROBOT_THRUST, &[AHEAD, ASTERN])),
    ("robot steer", Held(&[&steering::ROBOT_TURN, &steering::ROBOT_DRIVE])),
];

/// Asked for the station that it already shows, the game's client goes back to the main screen.
fn screen(station: &[f64]) -> Result<Vec<OwnedFrame>> {
    OwnedFrame::reset_and_set(&ROLE_ONSCREEN, SCREENS[0], SCREENS[station[0] as usize])
}

pub(super) fn read_control(request: u32, ship: &ShipState) -> Option<Position> {
    Some(Position::Level(match request {
        opcode::REQUEST_THROTTLE => ship.throttle,
        opcode::REQUEST_WARPDRIVE => ship.warp_lever,
        opcode::REQUEST_SHIELD => ship.shield_lever,
        opcode::REQUEST_LASER_WAVELENGTH => ship.phaser_wavelength,
        opcode::REQUEST_SCIZOOM => ship.science_zoom,
        opcode::REQUEST_SHIELDS_PWR => ship.shields.power,
        opcode::REQUEST_IMPULSE_PWR => ship.impulse.power,
        opcode::REQUEST_WARP_PWR => ship.warp.power,
        opcode::REQUEST_MANEUVERING_PWR => ship.maneuvering.power,
        opcode::REQUEST_PHASERBANKS_PWR => ship.phasers.power,
        opcode::REQUEST_SENSORS_PWR => ship.sensors.power,
        opcode::REQUEST_COMMS_PWR => ship.comms.power,
        _ => return None,
    }))
}

pub(super) fn new_ship() -> ShipState {
    ShipState { science_zoom: 128, ..ShipState::default() }
}
