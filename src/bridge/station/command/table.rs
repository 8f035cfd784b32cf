//! Every command. A direction is named for what it does, which is not always the game's name for it.

use super::Request::{Built, Lacking, Row, Rows, Text, Values};
use super::{Command, Parameter, Takes};
use crate::bridge::snis001::{AHEAD, ASTERN, LEFT, NARROWER, RIGHT, WIDER, layout as old};
use crate::bridge::snis068::{MAX_WAYPOINTS, layout as new, request, thrust};

macro_rules! parameters {
    ($($constant:ident = $name:literal $takes:expr;)+) => {
        $(const $constant: Parameter = { use Takes::*; Parameter { name: $name, takes: $takes } };)+
    };
}

parameters! {
    LEVEL = "level" Level;
    SWITCH = "on" Switch;
    FINE = "fine" Flag;
    SIDE = "direction" Word(&["left", "right"]);
    TILT = "direction" Word(&["up", "down"]);
    WAY = "direction" Word(&["ahead", "astern"]);
    WIDTH = "direction" Word(&["wider", "narrower"]);
    // What only today's game has comes last.
    SYSTEM = "system" Word(&[
        "shields", "impulse", "warp", "maneuvering", "phasers", "sensors", "comms", "tractor",
        "life-support",
    ]);
    WEAPON = "weapon" Word(&["phasers", "torpedo", "missile", "flare"]);
    DISPLAY = "display" Word(&["science", "navigation", "main"]);
    STATION = "station" Word(&[
        "main", "navigation", "weapons", "engineering", "science", "comms", "demon", "damcon",
    ]);
    PANEL = "panel" Word(&["navigation", "weapons", "engineering", "damcon", "science", "comms"]);
    TOGGLED = "what" Word(&["magnets", "orbit", "starmap"]);
    STICK = "what" Word(&["request", "release"]);
    OBJECT = "id" Object;
    PRESET = "preset" Integer(9);
    ROW = "row" Integer(MAX_WAYPOINTS as u32 - 1);
    CHANNEL = "channel" Integer(i32::MAX as u32);
    YAW = "left" Degrees;
    PITCH = "up" Degrees;
    X = "x" Real;
    Y = "y" Real;
    Z = "z" Real;
    TEXT = "text" Text;
    NAME = "name" Text;
}

/// Today's nudges, coarse and then fine: the first word adds to a rate, or else the second does.
const FIRST_ADDS: &[u8] = &[0, 1, 2, 3];
const SECOND_ADDS: &[u8] = &[1, 0, 3, 2];
const OLD_SIDES: &[u8] = &[LEFT, RIGHT];

/// A row is its name, its parameters, and what it becomes in SNIS068 and in SNIS001.
macro_rules! commands {
    ($(#[doc = $summary:literal] $name:literal $($parameter:ident)* => $new:expr, $old:expr;)+) => {
        /// Every command, station by station.
        pub static ALL: &[Command] = &[$(Command {
            name: $name,
            parameters: &[$($parameter),*],
            summary: $summary.trim_ascii(),
            snis068: $new,
            snis001: $old,
        }),+];
    };
}

commands! {
    /// Moves the throttle.
    "throttle" LEVEL => Row(&new::SET_THROTTLE), Row(&old::REQUEST_THROTTLE);
    /// Makes the throttle drive astern, or ahead.
    "reverse" SWITCH => Row(&new::REQUEST_REVERSE), Lacking;
    /// Pushes the ship once.
    "thrust" WAY => Lacking, Values(&old::REQUEST_THRUST, &[AHEAD, ASTERN]);
    /// Nudges the nose sideways. Repeat it to keep turning.
    "turn" SIDE FINE => Values(&new::REQUEST_YAW, FIRST_ADDS), Values(&old::REQUEST_YAW, OLD_SIDES);
    /// Nudges the nose up or down.
    "pitch" TILT FINE => Values(&new::REQUEST_PITCH, FIRST_ADDS), Lacking;
    /// Nudges that side of the ship down.
    "roll" SIDE FINE => Values(&new::REQUEST_ROLL, SECOND_ADDS), Lacking;
    /// Moves the warp lever, toward which the drive charges.
    "warp" LEVEL => Row(&new::SET_WARPDRIVE), Row(&old::REQUEST_WARPDRIVE);
    /// Jumps along the nose, as far as the warp drive has charged.
    "engage" => Row(&new::ENGAGE_WARP), Row(&old::ENGAGE_WARP);
    /// Switches the docking magnets, a standard orbit or the star map.
    "toggle" TOGGLED
        => Rows(&[&new::DOCKING_MAGNETS, &new::REQUEST_STANDARD_ORBIT, &new::REQUEST_STARMAP]),
        Lacking;
    /// Switches the outside lights.
    "lights" SWITCH => Values(&new::SET_EXTERIOR_LIGHTS, &[0, 255]), Lacking;
    /// Sets science's range, or another display's zoom.
    "zoom" DISPLAY LEVEL => Rows(&[&new::SET_SCIZOOM, &new::SET_NAVZOOM, &new::SET_MAINZOOM]),
        Rows(&[&old::REQUEST_SCIZOOM]);

    /// Fires along the gun, or drops decoys.
    "fire" WEAPON => Rows(&[
        &new::REQUEST_MANUAL_LASER, &new::REQUEST_TORPEDO, &new::FIRE_MISSILE, &new::DEPLOY_FLARE,
    ]), Rows(&[&old::REQUEST_LASER, &old::REQUEST_TORPEDO]);
    /// Starts loading a tube.
    "load torpedo" => Row(&new::LOAD_TORPEDO), Row(&old::LOAD_TORPEDO);
    /// Points the gun, in degrees from the nose.
    "aim" YAW PITCH => Built(|it| request::aim(it[0].to_radians(), it[1].to_radians())), Lacking;
    /// Nudges the gun sideways.
    "gun turn" SIDE FINE
        => Values(&new::REQUEST_MANUAL_GUNYAW, FIRST_ADDS), Values(&old::REQUEST_GUNYAW, OLD_SIDES);
    /// Nudges the gun up or down.
    "gun pitch" TILT FINE => Values(&new::REQUEST_MANUAL_GUNPITCH, FIRST_ADDS), Lacking;
    /// Tunes the phasers.
    "wavelength" LEVEL => Row(&new::SET_LASER_WAVELENGTH), Row(&old::REQUEST_LASER_WAVELENGTH);

    /// Moves a system's power slider.
    "power" SYSTEM LEVEL => Rows(&[
        &new::SET_SHIELDS_PWR, &new::SET_IMPULSE_PWR, &new::SET_WARP_PWR, &new::SET_MANEUVERING_PWR,
        &new::SET_PHASERBANKS_PWR, &new::SET_SENSORS_PWR, &new::SET_COMMS_PWR,
        &new::SET_TRACTOR_PWR, &new::SET_LIFESUPPORT_PWR,
    ]), Rows(&[
        &old::REQUEST_SHIELDS_PWR, &old::REQUEST_IMPULSE_PWR, &old::REQUEST_WARP_PWR,
        &old::REQUEST_MANEUVERING_PWR, &old::REQUEST_PHASERBANKS_PWR, &old::REQUEST_SENSORS_PWR,
        &old::REQUEST_COMMS_PWR,
    ]);
    /// Moves a system's coolant slider.
    "coolant" SYSTEM LEVEL => Rows(&[
        &new::SET_SHIELDS_COOLANT, &new::SET_IMPULSE_COOLANT, &new::SET_WARP_COOLANT,
        &new::SET_MANEUVERING_COOLANT, &new::SET_PHASERBANKS_COOLANT, &new::SET_SENSORS_COOLANT,
        &new::SET_COMMS_COOLANT, &new::SET_TRACTOR_COOLANT, &new::SET_LIFESUPPORT_COOLANT,
    ]), Lacking;
    /// Moves the shields' lever.
    "shields" LEVEL => Row(&new::SET_SHIELD), Row(&old::REQUEST_SHIELD);
    /// Brings back stored sliders. A new ship has no power until `preset 1`.
    "preset" PRESET => Row(&new::APPLY_ENGINEERING_PRESET), Lacking;
    /// Stores the sliders of power and coolant.
    "save preset" PRESET => Row(&new::SAVE_ENGINEERING_PRESET), Lacking;
    /// Silences the alarms, or lets them sound.
    "silence" SWITCH => Row(&new::SET_SILENCE_ALARMS), Lacking;
    /// Turns one key. Two stations within 10 s eject the warp core.
    "eject core" STATION => Row(&new::EJECT_WARP_CORE), Lacking;

    /// Nudges the science beam sideways.
    "beam turn" SIDE FINE
        => Values(&new::REQUEST_SCIYAW, FIRST_ADDS), Values(&old::REQUEST_SCIYAW, OLD_SIDES);
    /// Nudges the science beam's width.
    "beam width" WIDTH FINE => Values(&new::REQUEST_SCIBEAMWIDTH, FIRST_ADDS),
        Values(&old::REQUEST_SCIBEAMWIDTH, &[WIDER, NARROWER]);
    /// Makes the science beam turn by itself, or not.
    "sweep" SWITCH => Row(&new::SET_SCI_AUTO_SWEEP), Lacking;
    /// Asks for an object's name and shields.
    "scan" OBJECT => Lacking, Row(&old::REQUEST_SHIP_SDATA);
    /// Selects an object at the science station.
    "select" OBJECT => Built(|it| request::select_object(it[0] as u32)), Row(&old::SCI_SELECT_TARGET);
    /// Selects a waypoint.
    "select waypoint" ROW => Built(|it| request::select_waypoint(it[0] as u32)), Lacking;
    /// Adds a waypoint, unless there are ten.
    "add waypoint" X Y Z => Built(|it| request::add_waypoint([it[0], it[1], it[2]])), Lacking;
    /// Removes a waypoint.
    "clear waypoint" ROW => Row(&new::WAYPOINT_CLEAR), Lacking;
    /// Takes an object in tow, or with none lets it go.
    "tractor" OBJECT => Row(&new::REQUEST_TRACTORBEAM), Lacking;
    /// Sends the mining robot to an asteroid, a wreck or a container.
    "mine" OBJECT => Row(&new::REQUEST_MINING_BOT), Lacking;

    /// Switches red alert.
    "red-alert" SWITCH => Row(&new::REQUEST_REDALERT), Lacking;
    /// Says a line on comms.
    "say" TEXT => Text(&new::COMMS_SAY, ""), Text(&old::COMMS_TRANSMISSION, "");
    /// Calls a starbase or a ship.
    "hail" NAME => Text(&new::COMMS_SAY, "/hail "), Lacking;
    /// Tunes the radio. Crews hear each other only on the same channel.
    "channel" CHANNEL => Text(&new::COMMS_SAY, "/channel "), Lacking;
    /// Tells or asks the ship's computer something, in English.
    "computer" TEXT => Text(&new::COMPUTER_REQUEST, ""), Lacking;
    /// Asks for leave to send voice, or ends the speech.
    "voice" STICK => Rows(&[&new::TALKING_STICK_REQUEST, &new::TALKING_STICK_RELEASE]), Lacking;
    /// Puts a station on the main screen.
    "screen" STATION
        => Row(&new::ROLE_ONSCREEN), Values(&old::ROLE_ONSCREEN, &[0, 1, 2, 3, 4, 5, 7, 8]);
    /// Presses the button that a mission has put on a station.
    "button" PANEL => Rows(&[
        &new::PRESS_NAVIGATION_BUTTON, &new::PRESS_WEAPONS_BUTTON, &new::PRESS_ENGINEERING_BUTTON,
        &new::PRESS_DAMCON_BUTTON, &new::PRESS_SCIENCE_BUTTON, &new::PRESS_COMMS_BUTTON,
    ]), Lacking;

    /// Nudges the repair robot sideways.
    "robot turn" SIDE FINE
        => Values(&new::REQUEST_ROBOT_YAW, SECOND_ADDS), Values(&old::REQUEST_ROBOT_YAW, OLD_SIDES);
    /// Nudges the robot's speed.
    "robot drive" WAY => Values(&new::REQUEST_ROBOT_THRUST, &[thrust::BACKWARDS, thrust::FORWARDS]),
        Values(&old::REQUEST_ROBOT_THRUST, &[AHEAD, ASTERN]);
    /// Makes the robot take the nearest part, or drop its own.
    "robot grip" => Row(&new::REQUEST_ROBOT_GRIPPER), Lacking;
    /// Lets the robot drive itself, or not.
    "robot auto" SWITCH => Row(&new::ROBOT_AUTO_MANUAL), Lacking;
}
