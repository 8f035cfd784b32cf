# Generated from src/bridge/ and src/ffi/client/ by `make generate`.
"""What a client reads, as values that never change."""

from __future__ import annotations

import enum
from dataclasses import dataclass

from . import _abi
from ._convert import optional, printable


class Kind(enum.IntFlag):
    """The kinds of object. Combine them with `|`."""

    SHIP = 0x1
    """A crew's ship, the own one included."""
    COMPUTER_SHIP = 0x2
    """A ship that the server flies."""
    STARBASE = 0x4
    """A starbase."""
    PLANET = 0x8
    """A planet."""
    NEBULA = 0x10
    """A nebula."""
    LASER = 0x20
    """A phaser shot."""
    TORPEDO = 0x40
    """A torpedo."""
    EXPLOSION = 0x80
    """An explosion."""
    DECK_OBJECT = 0x100
    """The robot or a system on the own deck, in the deck's coordinates."""
    DECK_SOCKET = 0x200
    """A socket on the own deck, in the deck's coordinates."""
    DECK_PART = 0x400
    """A replaceable part on the own deck, in the deck's coordinates."""
    ASTEROID = 0x800
    """An asteroid."""
    CARGO_CONTAINER = 0x1000
    """A container of cargo, adrift."""
    DERELICT = 0x2000
    """A wreck."""
    SPACEMONSTER = 0x4000
    """A space monster."""
    WARPGATE = 0x8000
    """A gate to another server."""
    WARP_CORE = 0x10000
    """An ejected warp core."""
    MISSILE = 0x20000
    """A missile."""
    FLARE = 0x40000
    """A decoy for missiles."""
    BLOCK = 0x80000
    """A piece of a scripted structure."""
    TURRET = 0x100000
    """A gun on a scripted structure."""
    WORMHOLE = 0x200000
    """One mouth of a wormhole."""
    BLACK_HOLE = 0x400000
    """A black hole."""
    LASERBEAM = 0x800000
    """A weapon's beam between two objects. It has no position."""
    TRACTORBEAM = 0x1000000
    """A tractor's beam between two objects. It has no position."""


@dataclass(frozen=True)
class System:
    """One of a ship's systems. Each reading is a level from 0 to 255."""

    power: int
    """Where engineering's power slider is."""
    power_flow: int
    """The power that the system gets. Only in SNIS068."""
    coolant: int
    """Where engineering's coolant slider is. Only in SNIS068."""
    coolant_flow: int
    """The coolant that the system gets. Only in SNIS068."""
    heat: int
    """A system with power and no coolant heats up, and then takes damage. Only in SNIS068."""
    damage: int
    """0 is intact. A latecomer to today's server reads 0 until it next changes."""


def read_system(c: _abi.snisnet_system) -> System:
    return System(
        c.power,
        c.power_flow,
        c.coolant,
        c.coolant_flow,
        c.heat,
        c.damage,
    )


@dataclass(frozen=True)
class ShipState:
    """The own ship and its crew's state. A level runs from 0 to 255."""

    id: int
    """The ship's id on this server."""
    name: str
    """Its name, from its own scan."""
    x: float
    """Where it is."""
    y: float
    """Up in SNIS068; down the screen in SNIS001."""
    z: float
    """Down a map. Only in SNIS068."""
    velocity: tuple[float, ...]
    """Units per tick."""
    speed: float
    """The length of that."""
    orientation: tuple[float, ...]
    """The turn from its own axes, with the nose on +x and the top on +y, as w, x, y, z. Only in
    SNIS068.
    """
    heading: float
    """Where the nose points on a map: radians clockwise from up."""
    fuel: float
    """From 0 to 1."""
    oxygen: float
    """From 0 to 1. Only in SNIS068."""
    gun_yaw: float
    """How far the gun is turned to the left of the nose, in radians."""
    gun_pitch: float
    """How far it is raised, in radians. Only in SNIS068."""
    science_heading: float
    """Where the science beam points, as `heading` does."""
    science_width: float
    """The beam's full width, in radians."""
    waypoints: tuple[tuple[float, ...], ...]
    """The crew's waypoints, as x, y, z. Only in SNIS068."""
    selected_waypoint: int | None
    """The row of the selected waypoint, or None. Only in SNIS068."""
    selected_object: int | None
    """What science has selected, or None. Today's server does not tell a latecomer."""
    red_alert: bool
    """Today's server does not tell a latecomer, who reads 0 until it is next switched. Only in
    SNIS068.
    """
    alive: bool
    """0 from its destruction until it returns."""
    respawn_seconds: int
    """Until a destroyed ship returns. Only in SNIS068."""
    throttle: int
    """The level of the throttle lever."""
    reverse: bool
    """Whether it drives astern. Only in SNIS068."""
    warp_lever: int
    """The level of the warp lever."""
    warp_charge: int
    """The level to which the warp drive has charged."""
    shield_lever: int
    """The level of the shields' lever."""
    shield_strength: int
    """The level that the shields have."""
    phaser_charge: int
    """The level to which the phasers have charged."""
    phaser_wavelength: int
    """The level to which they are tuned."""
    torpedoes: int
    """In store, not counting the tubes."""
    torpedoes_loaded: int
    """Ready to fire."""
    torpedoes_loading: int
    """On their way into a tube."""
    missiles: int
    """In store. Only in SNIS068."""
    missile_lock: bool
    """Whether a missile is locked on the ship. Only in SNIS068."""
    science_zoom: int
    """The level of science's range."""
    navigation_zoom: int
    """The level of navigation's zoom. Only in SNIS068."""
    main_zoom: int
    """The level of the main screen's zoom. Only in SNIS068."""
    voltage: int
    """The level of the power supply, which sags below 255 under overload. Only in SNIS068."""
    coolant_pressure: int
    """The same for coolant. Only in SNIS068."""
    alarms_silenced: bool
    """Whether the crew has silenced the alarms. Only in SNIS068."""
    exterior_lights: bool
    """Whether the outside lights are on. Only in SNIS068."""
    docking_magnets: bool
    """Whether the docking magnets are on. Only in SNIS068."""
    warp_core_ejected: bool
    """Whether the warp core is gone. Only in SNIS068."""
    in_secure_area: bool
    """Whether the ship is in policed space. Only in SNIS068."""
    wallet: int
    """The crew's money. Only in SNIS068."""
    reactor_output: int
    """The level of the reactor's output. Only in SNIS001."""
    reactor_heat: int
    """The level of the reactor's temperature. Only in SNIS001."""
    tube_damage: int
    """The level of the torpedo tubes' damage. Only in SNIS001."""
    emf: int
    """The level of the electromagnetic noise outside. Only in SNIS068."""
    shields: System
    """The shields."""
    impulse: System
    """The impulse drive."""
    warp: System
    """The warp drive."""
    maneuvering: System
    """The thrusters that turn the ship."""
    phasers: System
    """The phaser banks."""
    sensors: System
    """The sensors."""
    comms: System
    """The radio."""
    tractor: System
    """The tractor beam. Only in SNIS068."""
    life_support: System
    """Life support. Only in SNIS068."""


def read_ship_state(c: _abi.snisnet_ship_state) -> ShipState:
    return ShipState(
        c.id,
        printable(c.name),
        c.x,
        c.y,
        c.z,
        tuple(c.velocity),
        c.speed,
        tuple(c.orientation),
        c.heading,
        c.fuel,
        c.oxygen,
        c.gun_yaw,
        c.gun_pitch,
        c.science_heading,
        c.science_width,
        tuple(tuple(item) for item in c.waypoints[: c.waypoint_count]),
        optional(c.selected_waypoint),
        optional(c.selected_object),
        bool(c.red_alert),
        bool(c.alive),
        c.respawn_seconds,
        c.throttle,
        bool(c.reverse),
        c.warp_lever,
        c.warp_charge,
        c.shield_lever,
        c.shield_strength,
        c.phaser_charge,
        c.phaser_wavelength,
        c.torpedoes,
        c.torpedoes_loaded,
        c.torpedoes_loading,
        c.missiles,
        bool(c.missile_lock),
        c.science_zoom,
        c.navigation_zoom,
        c.main_zoom,
        c.voltage,
        c.coolant_pressure,
        bool(c.alarms_silenced),
        bool(c.exterior_lights),
        bool(c.docking_magnets),
        bool(c.warp_core_ejected),
        bool(c.in_secure_area),
        c.wallet,
        c.reactor_output,
        c.reactor_heat,
        c.tube_damage,
        c.emf,
        read_system(c.shields),
        read_system(c.impulse),
        read_system(c.warp),
        read_system(c.maneuvering),
        read_system(c.phasers),
        read_system(c.sensors),
        read_system(c.comms),
        read_system(c.tractor),
        read_system(c.life_support),
    )


@dataclass(frozen=True)
class Object:
    """What objects of every kind have in common."""

    id: int
    """It is never used for another object."""
    kind: Kind
    """What it is."""
    alive: bool
    """0 for a destroyed ship, else 1."""
    x: float
    """Grows to the right of a map."""
    y: float
    """Up in SNIS068. In SNIS001, and on a deck, it grows down the screen."""
    vx: float
    """Units per tick; there are ten ticks a second. In SNIS068, from the last two updates."""
    vy: float
    """Units per tick."""
    heading: float
    """Radians clockwise from up, for every kind: on a map, the nose points along (sin h, -cos h).
    """
    radius: float
    """A nebula's, and in SNIS068 a planet's or a black hole's. Otherwise 0."""
    shooter: int | None
    """Who fired a laser or a torpedo, or where a beam starts. Otherwise None."""
    name: str
    """'' until it is scanned, which in SNIS001 takes `scan`. A stranger wrote it."""
    z: float
    """Grows down a map in SNIS068. Otherwise 0."""
    vz: float
    """Units per tick."""
    orientation: tuple[float, ...]
    """In SNIS068, the turn from its own axes to the world's, as a unit quaternion: w, x, y, z. Its
    nose is its +x, and its top its +y. For a kind that has none, no turn.
    """
    timestamp: int
    """In SNIS068, the tick of its last update."""
    target: int | None
    """Where a beam ends. Otherwise None."""


def read_object(c: _abi.snisnet_object) -> Object:
    return Object(
        c.id,
        Kind(c.kind),
        bool(c.alive),
        c.x,
        c.y,
        c.vx,
        c.vy,
        c.heading,
        c.radius,
        optional(c.shooter),
        printable(c.name),
        c.z,
        c.vz,
        tuple(c.orientation),
        c.timestamp,
        optional(c.target),
    )


@dataclass(frozen=True)
class Stats:
    """A client's counters, over all its connections."""

    objects: int
    """In the mirror now."""
    bytes_sent: int
    """Taken by the network."""
    bytes_received: int
    """Read from the network."""
    messages_sent: int
    """Sent, or on their way."""
    messages_received: int
    """Decoded."""
    queued_bytes: int
    """Waiting to be sent now."""
    events_dropped: int
    """Messages that gave way because 65536 events had not been taken. The mirror has them."""
    settings_merged: int
    """Settings that a newer value replaced before they left, with `merge_settings`."""
    round_trip_us: int
    """The latest time there and back, or 0 if it is not known, as it never is in SNIS001."""


def read_client_stats(c: _abi.snisnet_client_stats) -> Stats:
    return Stats(
        c.objects,
        c.bytes_sent,
        c.bytes_received,
        c.messages_sent,
        c.messages_received,
        c.queued_bytes,
        c.events_dropped,
        c.settings_merged,
        c.round_trip_us,
    )
