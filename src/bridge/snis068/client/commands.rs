//! How each command is encoded in SNIS068, and which control each setting moves.

use super::{mission, steering};
use crate::bridge::snis068::layout::*;
use crate::bridge::snis068::{
    Message, Selection, code, display_mode, request, selection_type, thrust,
};
use crate::bridge::station::Position::{self, Level, Switch};
use crate::bridge::station::command::Chat;
use crate::bridge::station::command::Encoding::{self, *};
use crate::bridge::station::geometry::Viewpoint;
use crate::bridge::station::ship::{ShipState, System};
use crate::protocol::{NO_ID, OwnedFrame, Typed};
use crate::{Error, Result};

/// The values of a nudge whose first word adds to a rate of turn: both words, then both with `fine`.
const FIRST_ADDS: &[u8] = &[0, 1, 2, 3];
/// The values of a nudge whose second word adds to a rate of turn.
const SECOND_ADDS: &[u8] = &[1, 0, 3, 2];

/// The server relays 98 bytes of a line, but the game's client shows only 79.
pub(super) const CHAT: Chat =
    Chat { request: &COMMS_SAY, line_bytes: 79, separator: ":  | ", command_prefix: Some(b'/') };

pub(super) static COMMANDS: &[(&str, Encoding)] = &[
    ("throttle", Row(&SET_THROTTLE)),
    ("reverse", Row(&REQUEST_REVERSE)),
    ("turn", Values(&REQUEST_YAW, FIRST_ADDS)),
    ("pitch", Values(&REQUEST_PITCH, FIRST_ADDS)),
    ("roll", Values(&REQUEST_ROLL, SECOND_ADDS)),
    ("steer", Held(&[&steering::YAW, &steering::PITCH, &steering::ROLL])),
    ("warp", Row(&SET_WARPDRIVE)),
    ("engage", Row(&ENGAGE_WARP)),
    ("toggle", Rows(&[&DOCKING_MAGNETS, &REQUEST_STANDARD_ORBIT, &REQUEST_STARMAP])),
    ("magnets", Flipped(&DOCKING_MAGNETS, |ship| ship.docking_magnets.is_on())),
    ("orbit", Switched(orbit)),
    ("starmap", Flipped(&REQUEST_STARMAP, |ship| ship.starmap.is_on())),
    ("lights", Values(&SET_EXTERIOR_LIGHTS, &[0, 255])),
    ("zoom", Rows(&[&SET_SCIZOOM, &SET_NAVZOOM, &SET_MAINZOOM])),
    ("fire", Rows(&[&REQUEST_MANUAL_LASER, &REQUEST_TORPEDO, &FIRE_MISSILE, &DEPLOY_FLARE])),
    ("load torpedo", Row(&LOAD_TORPEDO)),
    ("aim", Built(aim)),
    ("aim at", Toward("aim", Viewpoint::gun_angles)),
    ("gun steer", Held(&[&steering::GUN_YAW, &steering::GUN_PITCH])),
    ("gun turn", Values(&REQUEST_MANUAL_GUNYAW, FIRST_ADDS)),
    ("gun pitch", Values(&REQUEST_MANUAL_GUNPITCH, FIRST_ADDS)),
    ("wavelength", Row(&SET_LASER_WAVELENGTH)),
    (
        "power",
        Rows(&[
            &SET_SHIELDS_PWR,
            &SET_IMPULSE_PWR,
            &SET_WARP_PWR,
            &SET_MANEUVERING_PWR,
            &SET_PHASERBANKS_PWR,
            &SET_SENSORS_PWR,
            &SET_COMMS_PWR,
            &SET_TRACTOR_PWR,
            &SET_LIFESUPPORT_PWR,
        ]),
    ),
    (
        "coolant",
        Rows(&[
            &SET_SHIELDS_COOLANT,
            &SET_IMPULSE_COOLANT,
            &SET_WARP_COOLANT,
            &SET_MANEUVERING_COOLANT,
            &SET_PHASERBANKS_COOLANT,
            &SET_SENSORS_COOLANT,
            &SET_COMMS_COOLANT,
            &SET_TRACTOR_COOLANT,
            &SET_LIFESUPPORT_COOLANT,
        ]),
    ),
    ("shields", Row(&SET_SHIELD)),
    ("preset", Row(&APPLY_ENGINEERING_PRESET)),
    ("save preset", Row(&SAVE_ENGINEERING_PRESET)),
    ("silence", Row(&SET_SILENCE_ALARMS)),
    ("eject core", Row(&EJECT_WARP_CORE)),
    ("beam turn", Values(&REQUEST_SCIYAW, FIRST_ADDS)),
    ("beam width", Values(&REQUEST_SCIBEAMWIDTH, FIRST_ADDS)),
    ("beam steer", Held(&[&steering::BEAM])),
    ("beam bearing", Turned(&steering::BEAM_BEARING)),
    ("beam at", Toward("beam bearing", Viewpoint::map_angles)),
    ("beam spread", Turned(&steering::BEAM_SPREAD)),
    ("sweep", Row(&SET_SCI_AUTO_SWEEP)),
    ("select", Built(select)),
    ("select waypoint", Built(select_waypoint)),
    ("add waypoint", Built(add_waypoint)),
    ("clear waypoint", Row(&WAYPOINT_CLEAR)),
    ("tractor", Built(tractor)),
    ("mine", Row(&REQUEST_MINING_BOT)),
    ("red-alert", Row(&REQUEST_REDALERT)),
    ("say", Say),
    ("hail", Text(&COMMS_SAY, "/hail ")),
    ("channel", Text(&COMMS_SAY, "/channel ")),
    ("comms-screen", Row(&COMMS_MAINSCREEN)),
    ("cipher", Row(&COMMS_CRYPTO)),
    ("guess", Parsed(mission::guess)),
    ("computer", Text(&COMPUTER_REQUEST, "")),
    ("voice", Rows(&[&TALKING_STICK_REQUEST, &TALKING_STICK_RELEASE])),
    ("screen", Built(screen)),
    (
        "button",
        Rows(&[
            &PRESS_NAVIGATION_BUTTON,
            &PRESS_WEAPONS_BUTTON,
            &PRESS_ENGINEERING_BUTTON,
            &PRESS_DAMCON_BUTTON,
            &PRESS_SCIENCE_BUTTON,
            &PRESS_COMMS_BUTTON,
        ]),
    ),
    ("choose", Row(&TEXTSCREEN_CHOICE)),
    ("robot turn", Values(&REQUEST_ROBOT_YAW, SECOND_ADDS)),
    ("robot drive", Values(&REQUEST_ROBOT_THRUST, &[thrust::BACKWARDS, thrust::FORWARDS])),
    ("robot steer", Held(&[&steering::ROBOT_TURN, &steering::ROBOT_DRIVE])),
    ("robot grip", Row(&REQUEST_ROBOT_GRIPPER)),
    ("robot auto", Row(&ROBOT_AUTO_MANUAL)),
];

/// No message tells whether the ship is in orbit, and the only request is a toggle. The ship's
/// computer knows, though.
fn orbit(wanted: Option<bool>) -> Result<OwnedFrame> {
    match wanted {
        Some(true) => OwnedFrame::with_bytes(&COMPUTER_REQUEST, b"enter orbit"),
        Some(false) => OwnedFrame::with_bytes(&COMPUTER_REQUEST, b"leave orbit"),
        None => OwnedFrame::with_value(&REQUEST_STANDARD_ORBIT, 0),
    }
}

pub(super) fn aim(degrees: &[f64]) -> Result<Vec<OwnedFrame>> {
    let (left, up) = (degrees[0], degrees[1]);
    if up.abs() >= 90.0 {
        let message = format!("the gun cannot be raised by {up} degrees: UP must be less than 90");
        return Err(Error::invalid(message));
    }
    Ok(vec![request::aim(left.to_radians(), up.to_radians())?])
}

fn select(id: &[f64]) -> Result<Vec<OwnedFrame>> {
    Ok(vec![request::select_object(id[0] as u32)?])
}

fn add_waypoint(point: &[f64]) -> Result<Vec<OwnedFrame>> {
    Ok(vec![request::add_waypoint([point[0], point[1], point[2]])?])
}

// The game treats the next three requests as toggles: a second one undoes the first. A station that
// has just joined cannot know the current state, so each command clears it and then sets it.

fn select_waypoint(row: &[f64]) -> Result<Vec<OwnedFrame>> {
    let nothing = Selection { selection_type: selection_type::WAYPOINT, target: NO_ID };
    Ok(vec![
        Message::SciSelectTarget(nothing).to_frame()?,
        request::select_waypoint(row[0] as u32)?,
    ])
}

fn tractor(id: &[f64]) -> Result<Vec<OwnedFrame>> {
    OwnedFrame::reset_and_set(&REQUEST_TRACTORBEAM, NO_ID, id[0] as u32)
}

fn screen(station: &[f64]) -> Result<Vec<OwnedFrame>> {
    if station[0] == f64::from(display_mode::DEMON) {
        return Err(Error::invalid(
            "the game does not show the game master's station on the main screen",
        ));
    }
    OwnedFrame::reset_and_set(&ROLE_ONSCREEN, display_mode::MAINSCREEN.into(), station[0] as u32)
}

pub(super) fn read_control(request: u32, ship: &ShipState) -> Option<Position> {
    Some(match request {
        code::SET_THROTTLE => Level(ship.throttle),
        code::SET_WARPDRIVE => Level(ship.warp_lever),
        code::SET_SHIELD => Level(ship.shield_lever),
        code::SET_LASER_WAVELENGTH => Level(ship.phaser_wavelength),
        code::SET_SCIZOOM => Level(ship.science_zoom),
        code::SET_NAVZOOM => Level(ship.navigation_zoom),
        code::SET_MAINZOOM => Level(ship.main_zoom),
        code::SET_SHIELDS_PWR => Level(ship.shields.power),
        code::SET_IMPULSE_PWR => Level(ship.impulse.power),
        code::SET_WARP_PWR => Level(ship.warp.power),
        code::SET_MANEUVERING_PWR => Level(ship.maneuvering.power),
        code::SET_PHASERBANKS_PWR => Level(ship.phasers.power),
        code::SET_SENSORS_PWR => Level(ship.sensors.power),
        code::SET_COMMS_PWR => Level(ship.comms.power),
        code::SET_TRACTOR_PWR => Level(ship.tractor.power),
        code::SET_LIFESUPPORT_PWR => Level(ship.life_support.power),
        code::SET_SHIELDS_COOLANT => Level(ship.shields.coolant),
        code::SET_IMPULSE_COOLANT => Level(ship.impulse.coolant),
        code::SET_WARP_COOLANT => Level(ship.warp.coolant),
        code::SET_MANEUVERING_COOLANT => Level(ship.maneuvering.coolant),
        code::SET_PHASERBANKS_COOLANT => Level(ship.phasers.coolant),
        code::SET_SENSORS_COOLANT => Level(ship.sensors.coolant),
        code::SET_COMMS_COOLANT => Level(ship.comms.coolant),
        code::SET_TRACTOR_COOLANT => Level(ship.tractor.coolant),
        code::SET_LIFESUPPORT_COOLANT => Level(ship.life_support.coolant),
        code::REQUEST_REVERSE => Switch(ship.reverse.0),
        code::SET_EXTERIOR_LIGHTS => Switch(ship.exterior_lights.0),
        code::SET_SILENCE_ALARMS => Switch(ship.alarms_silenced.0),
        code::SET_SCI_AUTO_SWEEP => Switch(ship.science_sweep.0),
        code::ROBOT_AUTO_MANUAL => Switch(ship.robot_auto.0),
        code::COMMS_CRYPTO => Switch(ship.cipher_shown.0),
        _ => return None,
    })
}

pub(super) fn read_echoed_switch(request: u32, ship: &ShipState) -> Option<Position> {
    match request {
        code::REQUEST_REDALERT => Some(Switch(ship.red_alert.0)),
        code::COMMS_MAINSCREEN => Some(Switch(ship.comms_on_screen.0)),
        _ => None,
    }
}

pub(super) fn new_ship() -> ShipState {
    ShipState {
        shield_lever: 255,
        exterior_lights: true.into(),
        life_support: System { power: 230, coolant: 255, ..System::default() },
        ..ShipState::default()
    }
}
