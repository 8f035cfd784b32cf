# Generated from src/bridge/station/command/ by `make generate`.
"""The commands, as methods."""

from __future__ import annotations

import abc
from typing import Literal

from . import _words

PanelName = Literal[
    "navigation",
    "weapons",
    "engineering",
    "damcon",
    "science",
    "comms",
]

StationName = Literal[
    "main",
    "navigation",
    "weapons",
    "engineering",
    "science",
    "comms",
    "demon",
    "damcon",
]

SystemName = Literal[
    "shields",
    "impulse",
    "warp",
    "maneuvering",
    "phasers",
    "sensors",
    "comms",
    "tractor",
    "life_support",
]


class Commands(abc.ABC):
    """Each method spells its command for `command`, and returns the same."""

    @abc.abstractmethod
    def command(self, text: str) -> bool: ...

    def throttle(self, level: int | str) -> bool:
        """Moves the throttle."""
        return self.command(f"throttle {_words.level(level)}")

    def reverse(self, on: bool | Literal["toggle"] = True) -> bool:
        """Makes the throttle drive astern, or ahead. Only in SNIS068."""
        return self.command(f"reverse {on}")

    def thrust(self, direction: Literal["ahead", "astern"]) -> bool:
        """Gives the ship one push, ahead or astern. Only in SNIS001."""
        return self.command(f"thrust {direction}")

    def turn(self, direction: Literal["left", "right"], *, fine: bool = False) -> bool:
        """Nudges the nose sideways. Repeat it to keep turning."""
        return self.command(f"turn {direction} {'fine' if fine else ''}")

    def pitch(self, direction: Literal["up", "down"], *, fine: bool = False) -> bool:
        """Nudges the nose up or down. Only in SNIS068."""
        return self.command(f"pitch {direction} {'fine' if fine else ''}")

    def roll(self, direction: Literal["left", "right"], *, fine: bool = False) -> bool:
        """Rolls the ship a little, so that the given side goes down. Only in SNIS068."""
        return self.command(f"roll {direction} {'fine' if fine else ''}")

    def steer(self, axis: Literal["yaw", "pitch", "roll"], deflection: float) -> bool:
        """Holds the helm's stick, which turns the ship at a steady rate. Positive is right, or nose
        up, and 0 lets go.
        """
        return self.command(f"steer {axis} {deflection}")

    def warp(self, level: int | str) -> bool:
        """Moves the warp lever. The warp drive charges up to the lever's level."""
        return self.command(f"warp {_words.level(level)}")

    def engage(self) -> bool:
        """Jumps along the nose, as far as the warp drive has charged."""
        return self.command("engage")

    def toggle(self, what: Literal["magnets", "orbit", "starmap"]) -> bool:
        """Switches the docking magnets, a standard orbit or the star map from off to on, or from on
        to off. Only in SNIS068.
        """
        return self.command(f"toggle {what}")

    def magnets(self, on: bool | Literal["toggle"] = True) -> bool:
        """Switches the docking magnets. Switching them off leaves a starbase. Only in SNIS068."""
        return self.command(f"magnets {on}")

    def orbit(self, on: bool | Literal["toggle"] = True) -> bool:
        """Enters or leaves a standard orbit of the nearest planet. Only in SNIS068."""
        return self.command(f"orbit {on}")

    def starmap(self, on: bool | Literal["toggle"] = True) -> bool:
        """Shows the star map at navigation, or the radar. Only in SNIS068."""
        return self.command(f"starmap {on}")

    def lights(self, on: bool | Literal["toggle"] = True) -> bool:
        """Switches the outside lights. Only in SNIS068."""
        return self.command(f"lights {on}")

    def zoom(self, display: Literal["science", "navigation", "main"], level: int | str) -> bool:
        """Sets science's range, or another display's zoom."""
        return self.command(f"zoom {display} {_words.level(level)}")

    def fire(self, weapon: Literal["phasers", "torpedo", "missile", "flare"]) -> bool:
        """Fires along the gun, or drops decoys."""
        return self.command(f"fire {weapon}")

    def load_torpedo(self) -> bool:
        """Starts loading a tube."""
        return self.command("load torpedo")

    def aim(self, left: float, up: float) -> bool:
        """Points the gun, in degrees to the left of the nose and up. The gun cannot point downward,
        and in SNIS001 it stays level.
        """
        return self.command(f"aim {left} {up}")

    def aim_at(self, id: int | str | None) -> bool:
        """Points the gun at where a contact is now."""
        return self.command(f"aim at {_words.target(id)}")

    def gun_steer(self, axis: Literal["yaw", "pitch"], deflection: float) -> bool:
        """Holds the gun's stick, which swings it at a steady rate. Positive is right or up, and 0
        lets go.
        """
        return self.command(f"gun steer {axis} {deflection}")

    def gun_turn(self, direction: Literal["left", "right"], *, fine: bool = False) -> bool:
        """Nudges the gun sideways."""
        return self.command(f"gun turn {direction} {'fine' if fine else ''}")

    def gun_pitch(self, direction: Literal["up", "down"], *, fine: bool = False) -> bool:
        """Nudges the gun up or down. Only in SNIS068."""
        return self.command(f"gun pitch {direction} {'fine' if fine else ''}")

    def wavelength(self, level: int | str) -> bool:
        """Tunes the phasers."""
        return self.command(f"wavelength {_words.level(level)}")

    def power(self, system: SystemName, level: int | str) -> bool:
        """Moves a system's power slider."""
        return self.command(f"power {system} {_words.level(level)}")

    def coolant(self, system: SystemName, level: int | str) -> bool:
        """Moves a system's coolant slider. Only in SNIS068."""
        return self.command(f"coolant {system} {_words.level(level)}")

    def shields(self, level: int | str) -> bool:
        """Moves the shields' lever."""
        return self.command(f"shields {_words.level(level)}")

    def preset(self, preset: int) -> bool:
        """Moves the sliders of power and coolant to a stored preset. A new ship has no power until
        `preset 1`. Only in SNIS068.
        """
        return self.command(f"preset {preset}")

    def save_preset(self, preset: int) -> bool:
        """Stores the sliders of power and coolant as a preset. Only in SNIS068."""
        return self.command(f"save preset {preset}")

    def silence(self, on: bool | Literal["toggle"] = True) -> bool:
        """Silences the alarms, or lets them sound. Only in SNIS068."""
        return self.command(f"silence {on}")

    def eject_core(self, station: StationName) -> bool:
        """Turns this station's key. If two different stations do so within 10 s, the warp core is
        ejected. Only in SNIS068.
        """
        return self.command(f"eject core {station}")

    def beam_turn(self, direction: Literal["left", "right"], *, fine: bool = False) -> bool:
        """Nudges the science beam sideways."""
        return self.command(f"beam turn {direction} {'fine' if fine else ''}")

    def beam_width(self, direction: Literal["wider", "narrower"], *, fine: bool = False) -> bool:
        """Nudges the science beam's width."""
        return self.command(f"beam width {direction} {'fine' if fine else ''}")

    def beam_steer(self, deflection: float) -> bool:
        """Holds the science beam's stick, which turns it at a steady rate. Positive is clockwise,
        and 0 lets go.
        """
        return self.command(f"beam steer {deflection}")

    def beam_bearing(self, degrees: float) -> bool:
        """Turns the science beam to a bearing."""
        return self.command(f"beam bearing {degrees}")

    def beam_at(self, id: int | str | None) -> bool:
        """Turns the science beam to a contact's bearing."""
        return self.command(f"beam at {_words.target(id)}")

    def beam_spread(self, degrees: float) -> bool:
        """Widens or narrows the science beam to this width, from 5 to 85 degrees."""
        return self.command(f"beam spread {degrees}")

    def sweep(self, on: bool | Literal["toggle"] = True) -> bool:
        """Switches the science beam's automatic sweep. Only in SNIS068."""
        return self.command(f"sweep {on}")

    def scan(self, id: int | str | None) -> bool:
        """Asks for an object's name and shields. Only in SNIS001."""
        return self.command(f"scan {_words.target(id)}")

    def select(self, id: int | str | None) -> bool:
        """Selects an object at the science station."""
        return self.command(f"select {_words.target(id)}")

    def select_waypoint(self, row: int) -> bool:
        """Selects a waypoint. Only in SNIS068."""
        return self.command(f"select waypoint {row}")

    def add_waypoint(self, x: float, y: float, z: float) -> bool:
        """Adds a waypoint, unless there are ten. Only in SNIS068."""
        return self.command(f"add waypoint {x} {y} {z}")

    def clear_waypoint(self, row: int) -> bool:
        """Removes a waypoint. Only in SNIS068."""
        return self.command(f"clear waypoint {row}")

    def tractor(self, id: int | str | None) -> bool:
        """Takes an object in tow, or with none lets it go. Repeating the command keeps the object
        in tow. Only in SNIS068.
        """
        return self.command(f"tractor {_words.target(id)}")

    def mine(self, id: int | str | None) -> bool:
        """Sends the mining robot to an asteroid, a wreck or a container. Only in SNIS068."""
        return self.command(f"mine {_words.target(id)}")

    def red_alert(self, on: bool | Literal["toggle"] = True) -> bool:
        """Switches red alert. Only in SNIS068."""
        return self.command(f"red-alert {on}")

    def say(self, text: str) -> bool:
        """Says a text of up to 255 bytes on comms. A long text is sent as several lines."""
        return self.command(f"say {_words.quoted(text)}")

    def hail(self, name: str) -> bool:
        """Calls a starbase or a ship. Only in SNIS068."""
        return self.command(f"hail {_words.quoted(name)}")

    def channel(self, channel: int) -> bool:
        """Tunes the radio. Crews hear each other only on the same channel. Only in SNIS068."""
        return self.command(f"channel {channel}")

    def comms_screen(self, on: bool | Literal["toggle"] = True) -> bool:
        """Puts the radio's text on the main screen, or takes it off. Only in SNIS068."""
        return self.command(f"comms-screen {on}")

    def cipher(self, on: bool | Literal["toggle"] = True) -> bool:
        """Shows the cipher at comms, or hides it. Only in SNIS068."""
        return self.command(f"cipher {on}")

    def guess(self, key: str) -> bool:
        """Sets the crew's guess at the cipher: the plain letter or _ for each of A to Z, or none.
        Only in SNIS068.
        """
        return self.command(f"guess {_words.quoted(key)}")

    def computer(self, text: str) -> bool:
        """Tells or asks the ship's computer something, in English. Only in SNIS068."""
        return self.command(f"computer {_words.quoted(text)}")

    def voice(self, what: Literal["request", "release"]) -> bool:
        """Asks for permission to send voice, or gives that permission back. Only in SNIS068."""
        return self.command(f"voice {what}")

    def screen(self, station: StationName) -> bool:
        """Puts a station on the main screen. Repeating the command keeps the station there."""
        return self.command(f"screen {station}")

    def button(self, panel: PanelName) -> bool:
        """Presses the button that a mission has put on a station. Only in SNIS068."""
        return self.command(f"button {panel}")

    def choose(self, choice: int) -> bool:
        """Answers a mission's menu with the choice at this index, counted from 0. Only in SNIS068.
        """
        return self.command(f"choose {choice}")

    def robot_turn(self, direction: Literal["left", "right"], *, fine: bool = False) -> bool:
        """Nudges the repair robot sideways."""
        return self.command(f"robot turn {direction} {'fine' if fine else ''}")

    def robot_drive(self, direction: Literal["ahead", "astern"]) -> bool:
        """Nudges the robot's speed."""
        return self.command(f"robot drive {direction}")

    def robot_steer(self, axis: Literal["turn", "drive"], deflection: float) -> bool:
        """Holds the repair robot's stick, which turns or drives it at a steady rate. Positive is
        clockwise or ahead, and 0 stops.
        """
        return self.command(f"robot steer {axis} {deflection}")

    def robot_grip(self) -> bool:
        """Makes the repair robot pick up the nearest part, or drop the one that it holds. Only in
        SNIS068.
        """
        return self.command("robot grip")

    def robot_auto(self, on: bool | Literal["toggle"] = True) -> bool:
        """Switches the repair robot's autopilot. Only in SNIS068."""
        return self.command(f"robot auto {on}")
