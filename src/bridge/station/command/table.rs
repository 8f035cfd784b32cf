//! Every command and its parameters. Each generation says how it encodes the ones that it has.
//!
//! A direction is named for what it does, which is not always the game's own name for it.

use super::Role::{self, Comms, Damcon, Engineering, Navigation, Science, Weapons};
use super::{CommandSpec, Parameter, Takes};
use crate::bridge::station::mission::MAX_CHOICES;
use crate::bridge::station::ship::MAX_WAYPOINTS;

const STATIONS: &[&str] =
    &["main", "navigation", "weapons", "engineering", "science", "comms", "demon", "damcon"];

macro_rules! parameters {
    ($($constant:ident = $name:literal $takes:expr $(, $owners:tt)?;)+) => {
        $(const $constant: Parameter = {
            use Takes::*;
            Parameter { name: $name, takes: $takes, owners: parameters!(@owners $($owners)?) }
        };)+
    };
    (@owners) => { &[] };
    (@owners [$($word:literal: $role:ident),+ $(,)?]) => {
        &[$(($word, $role)),+]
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
    WEAPON = "weapon" Word(&["phasers", "torpedo", "missile", "flare"]),
        ["phasers": Weapons, "torpedo": Weapons, "missile": Weapons, "flare": Engineering];
    DISPLAY = "display" Word(&["science", "navigation", "main"]),
        ["science": Science, "navigation": Navigation, "main": Comms];
    STATION = "station" Word(STATIONS);
    KEY = "station" Word(STATIONS), ["navigation": Navigation, "damcon": Damcon];
    PANEL = "panel" Word(&["navigation", "weapons", "engineering", "damcon", "science", "comms"]), [
        "navigation": Navigation, "weapons": Weapons, "engineering": Engineering,
        "damcon": Damcon, "science": Science, "comms": Comms,
    ];
    TOGGLED = "what" Word(&["magnets", "orbit", "starmap"]);
    STICK = "what" Word(&["request", "release"]);
    SHIP_AXIS = "axis" Word(&["yaw", "pitch", "roll"]);
    GUN_AXIS = "axis" Word(&["yaw", "pitch"]);
    ROBOT_AXIS = "axis" Word(&["turn", "drive"]);
    DEFLECTION = "deflection" Deflection;
    DEGREES = "degrees" Degrees;
    CHOICE = "choice" Integer(MAX_CHOICES - 1);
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
    GUESS = "key" Text;
}

macro_rules! commands {
    ($(#[doc = $summary:literal] $name:literal $($parameter:ident)*: $roles:tt;)+) => {
        /// Every command, station by station.
        pub static ALL: &[CommandSpec] = &[$(CommandSpec {
            name: $name,
            parameters: &[$($parameter),*],
            roles: commands!(@roles $roles),
            summary: $summary.trim_ascii(),
        }),+];
    };
    (@roles all) => { Role::ALL };
    (@roles $roles:tt) => { &$roles };
}

commands! {
    /// Moves the throttle.
    "throttle" LEVEL: [Navigation];
    /// Makes the throttle drive astern, or ahead.
    "reverse" SWITCH: [Navigation];
    /// Gives the ship one push, ahead or astern.
    "thrust" WAY: [Navigation];
    /// Nudges the nose sideways. Repeat it to keep turning.
    "turn" SIDE FINE: [Navigation];
    /// Nudges the nose up or down.
    "pitch" TILT FINE: [Navigation];
    /// Rolls the ship a little, so that the given side goes down.
    "roll" SIDE FINE: [Navigation];
    /// Holds the helm's stick, which turns the ship at a steady rate. Positive is right, or nose up, and 0 lets go.
    "steer" SHIP_AXIS DEFLECTION: [Navigation];
    /// Moves the warp lever. The warp drive charges up to the lever's level.
    "warp" LEVEL: [Navigation];
    /// Jumps along the nose, as far as the warp drive has charged.
    "engage": [Navigation];
    /// Switches the docking magnets, a standard orbit or the star map from off to on, or from on to off.
    "toggle" TOGGLED: [Navigation];
    /// Switches the docking magnets. Switching them off leaves a starbase.
    "magnets" SWITCH: [Navigation];
    /// Enters or leaves a standard orbit of the nearest planet.
    "orbit" SWITCH: [Navigation];
    /// Shows the star map at navigation, or the radar.
    "starmap" SWITCH: [Navigation];
    /// Switches the outside lights.
    "lights" SWITCH: [Navigation];
    /// Sets science's range, or another display's zoom.
    "zoom" DISPLAY LEVEL: [Navigation, Science, Comms];

    /// Fires along the gun, or drops decoys.
    "fire" WEAPON: [Weapons, Engineering];
    /// Starts loading a tube.
    "load torpedo": [Weapons];
    /// Points the gun, in degrees to the left of the nose and up. The gun cannot point downward, and in SNIS001 it stays level.
    "aim" YAW PITCH: [Weapons];
    /// Points the gun at where a contact is now.
    "aim at" OBJECT: [Weapons];
    /// Holds the gun's stick, which swings it at a steady rate. Positive is right or up, and 0 lets go.
    "gun steer" GUN_AXIS DEFLECTION: [Weapons];
    /// Nudges the gun sideways.
    "gun turn" SIDE FINE: [Weapons];
    /// Nudges the gun up or down.
    "gun pitch" TILT FINE: [Weapons];
    /// Tunes the phasers.
    "wavelength" LEVEL: [Weapons];

    /// Moves a system's power slider.
    "power" SYSTEM LEVEL: [Engineering];
    /// Moves a system's coolant slider.
    "coolant" SYSTEM LEVEL: [Engineering];
    /// Moves the shields' lever.
    "shields" LEVEL: [Engineering];
    /// Moves the sliders of power and coolant to a stored preset. A new ship has no power until `preset 1`.
    "preset" PRESET: [Engineering];
    /// Stores the sliders of power and coolant as a preset.
    "save preset" PRESET: [Engineering];
    /// Silences the alarms, or lets them sound.
    "silence" SWITCH: [Engineering];
    /// Turns this station's key. If two different stations do so within 10 s, the warp core is ejected.
    "eject core" KEY: [Navigation, Damcon];

    /// Nudges the science beam sideways.
    "beam turn" SIDE FINE: [Science];
    /// Nudges the science beam's width.
    "beam width" WIDTH FINE: [Science];
    /// Holds the science beam's stick, which turns it at a steady rate. Positive is clockwise, and 0 lets go.
    "beam steer" DEFLECTION: [Science];
    /// Turns the science beam to a bearing.
    "beam bearing" DEGREES: [Science];
    /// Turns the science beam to a contact's bearing.
    "beam at" OBJECT: [Science];
    /// Widens or narrows the science beam to this width, from 5 to 85 degrees.
    "beam spread" DEGREES: [Science];
    /// Switches the science beam's automatic sweep.
    "sweep" SWITCH: [Science];
    /// Asks for an object's name and shields.
    "scan" OBJECT: [Science];
    /// Selects an object at the science station.
    "select" OBJECT: [Science];
    /// Selects a waypoint.
    "select waypoint" ROW: [Science];
    /// Adds a waypoint, unless there are ten.
    "add waypoint" X Y Z: [Science];
    /// Removes a waypoint.
    "clear waypoint" ROW: [Science];
    /// Takes an object in tow, or with none lets it go. Repeating the command keeps the object in tow.
    "tractor" OBJECT: [Science];
    /// Sends the mining robot to an asteroid, a wreck or a container.
    "mine" OBJECT: [Science];

    /// Switches red alert.
    "red-alert" SWITCH: [Comms];
    /// Says a text of up to 255 bytes on comms. A long text is sent as several lines.
    "say" TEXT: [Comms];
    /// Calls a starbase or a ship.
    "hail" NAME: [Comms];
    /// Tunes the radio. Crews hear each other only on the same channel.
    "channel" CHANNEL: [Comms];
    /// Puts the radio's text on the main screen, or takes it off.
    "comms-screen" SWITCH: [Comms];
    /// Shows the cipher at comms, or hides it.
    "cipher" SWITCH: [Comms];
    /// Sets the crew's guess at the cipher: the plain letter or _ for each of A to Z, or none.
    "guess" GUESS: [Comms];
    /// Tells or asks the ship's computer something, in English.
    "computer" TEXT: [Navigation, Comms];
    /// Asks for permission to send voice, or gives that permission back.
    "voice" STICK: all;
    /// Puts a station on the main screen. Repeating the command keeps the station there.
    "screen" STATION: [Comms];
    /// Presses the button that a mission has put on a station.
    "button" PANEL: all;
    /// Answers a mission's menu with the choice at this index, counted from 0.
    "choose" CHOICE: all;

    /// Nudges the repair robot sideways.
    "robot turn" SIDE FINE: [Damcon];
    /// Nudges the robot's speed.
    "robot drive" WAY: [Damcon];
    /// Holds the repair robot's stick, which turns or drives it at a steady rate. Positive is clockwise or ahead, and 0 stops.
    "robot steer" ROBOT_AXIS DEFLECTION: [Damcon];
    /// Makes the repair robot pick up the nearest part, or drop the one that it holds.
    "robot grip": [Damcon];
    /// Switches the repair robot's autopilot.
    "robot auto" SWITCH: [Damcon];
}
