//! Every command and its parameters. Each generation says how it encodes the ones that it has.
//!
//! A direction is named for what it does, which is not always the game's own name for it.

use super::{CommandSpec, Parameter, Takes};
use crate::bridge::station::ship::MAX_WAYPOINTS;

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
    // A word that an older generation lacks comes after those that it has.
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
    ROW = "row" Integer(MAX_WAYPOINTS - 1);
    CHANNEL = "channel" Integer(i32::MAX as u32);
    YAW = "left" Degrees;
    PITCH = "up" Degrees;
    X = "x" Real;
    Y = "y" Real;
    Z = "z" Real;
    TEXT = "text" Text;
    NAME = "name" Text;
}

macro_rules! commands {
    ($(#[doc = $summary:literal] $name:literal $($parameter:ident)*;)+) => {
        /// Every command, station by station.
        pub static ALL: &[CommandSpec] = &[$(CommandSpec {
            name: $name,
            parameters: &[$($parameter),*],
            summary: $summary.trim_ascii(),
        }),+];
    };
}

commands! {

    /// Moves the throttle.
    "throttle" LEVEL;
    /// Makes the throttle drive astern, or ahead.
    "reverse" SWITCH;
    /// Gives the ship one push, ahead or astern.
    "thrust" WAY;
    /// Nudges the nose sideways. Repeat it to keep turning.
    "turn" SIDE FINE;
    /// Nudges the nose up or down.
    "pitch" TILT FINE;
    /// Rolls the ship a little, so that the given side goes down.
    "roll" SIDE FINE;
    /// Moves the warp lever. The warp drive charges up to the lever's level.
    "warp" LEVEL;
    /// Jumps along the nose, as far as the warp drive has charged.
    "engage";
    /// Switches the docking magnets, a standard orbit or the star map from off to on, or from on to off.
    "toggle" TOGGLED;
    /// Switches the outside lights.
    "lights" SWITCH;
    /// Sets science's range, or another display's zoom.
    "zoom" DISPLAY LEVEL;

    /// Fires along the gun, or drops decoys.
    "fire" WEAPON;
    /// Starts loading a tube.
    "load torpedo";
    /// Points the gun, in degrees to the left of the nose and up. The gun cannot point downward.
    "aim" YAW PITCH;
    /// Nudges the gun sideways.
    "gun turn" SIDE FINE;
    /// Nudges the gun up or down.
    "gun pitch" TILT FINE;
    /// Tunes the phasers.
    "wavelength" LEVEL;

    /// Moves a system's power slider.
    "power" SYSTEM LEVEL;
    /// Moves a system's coolant slider.
    "coolant" SYSTEM LEVEL;
    /// Moves the shields' lever.
    "shields" LEVEL;
    /// Moves the sliders of power and coolant to a stored preset. A new ship has no power until `preset 1`.
    "preset" PRESET;
    /// Stores the sliders of power and coolant as a preset.
    "save preset" PRESET;
    /// Silences the alarms, or lets them sound.
    "silence" SWITCH;
    /// Turns this station's key. If two different stations do so within 10 s, the warp core is ejected.
    "eject core" STATION;

    /// Nudges the science beam sideways.
    "beam turn" SIDE FINE;
    /// Nudges the science beam's width.
    "beam width" WIDTH FINE;
    /// Switches the science beam's automatic sweep.
    "sweep" SWITCH;
    /// Asks for an object's name and shields.
    "scan" OBJECT;
    /// Selects an object at the science station.
    "select" OBJECT;
    /// Selects a waypoint.
    "select waypoint" ROW;
    /// Adds a waypoint, unless there are ten.
    "add waypoint" X Y Z;
    /// Removes a waypoint.
    "clear waypoint" ROW;
    /// Takes an object in tow, or with none lets it go. Repeating the command keeps the object in tow.
    "tractor" OBJECT;
    /// Sends the mining robot to an asteroid, a wreck or a container.
    "mine" OBJECT;

    /// Switches red alert.
    "red-alert" SWITCH;
    /// Says a text of up to 255 bytes on comms. A long text is sent as several lines.
    "say" TEXT;
    /// Calls a starbase or a ship.
    "hail" NAME;
    /// Tunes the radio. Crews hear each other only on the same channel.
    "channel" CHANNEL;
    /// Tells or asks the ship's computer something, in English.
    "computer" TEXT;
    /// Asks for permission to send voice, or gives that permission back.
    "voice" STICK;
    /// Puts a station on the main screen. Repeating the command keeps the station there.
    "screen" STATION;
    /// Presses the button that a mission has put on a station.
    "button" PANEL;

    /// Nudges the repair robot sideways.
    "robot turn" SIDE FINE;
    /// Nudges the robot's speed.
    "robot drive" WAY;
    /// Makes the repair robot pick up the nearest part, or drop the one that it holds.
    "robot grip";
    /// Switches the repair robot's autopilot.
    "robot auto" SWITCH;
}
