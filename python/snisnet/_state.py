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
    """A crew's ship, including the client's own."""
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
    """The robot or a system on the crew's deck, in the deck's coordinates."""
    DECK_SOCKET = 0x200
    """A socket on the crew's deck, in the deck's coordinates."""
    DECK_PART = 0x400
    """A replaceable part on the crew's deck, in the deck's coordinates."""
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
    """The system's temperature. A system with power and no coolant heats up, and then takes damage.
    Only in SNIS068.
    """
    damage: int
    """The system's damage: 0 is intact, and 255 is destroyed."""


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
    """The ship's name."""
    x: float
    """The ship's position in world units. x grows to the right of a map."""
    y: float
    """The y coordinate in world units. In SNIS068 it is the height. In SNIS001, which is flat, it
    grows down a map.
    """
    z: float
    """The z coordinate in world units. It grows down a map. Only in SNIS068."""
    velocity: tuple[float, ...]
    """The velocity along x, y and z, in world units per tick. There are ten ticks a second."""
    speed: float
    """The speed in world units per tick."""
    orientation: tuple[float, ...]
    """The rotation from the ship's axes to the world's, as the quaternion w, x, y, z. The nose is
    the ship's +x, and the top its +y. Only in SNIS068.
    """
    heading: float
    """Where the nose points on a map: radians clockwise from up."""
    fuel: float
    """The fuel that is left, from 0 to 1."""
    oxygen: float
    """The oxygen that is left, from 0 to 1. Only in SNIS068."""
    gun_yaw: float
    """How far the gun is turned to the left of the nose, in radians."""
    gun_pitch: float
    """How far the gun is raised, in radians. Only in SNIS068."""
    science_heading: float
    """Where the science beam points on a map: radians clockwise from up."""
    science_width: float
    """The science beam's full width, in radians."""
    waypoints: tuple[tuple[float, ...], ...]
    """The crew's waypoints, as x, y, z. Only in SNIS068."""
    selected_waypoint: int | None
    """The row of the selected waypoint, or None. Only in SNIS068."""
    selected_object: int | None
    """The id of the object that science has selected, or None. See `selected_object_known`."""
    red_alert: bool | None
    """Whether red alert is on. See `red_alert_known`. Only in SNIS068. It is None while it is
    unknown.
    """
    alive: bool
    """Whether the ship is alive. A destroyed ship returns after a while."""
    respawn_seconds: int
    """The seconds until a destroyed ship returns. Only in SNIS068."""
    throttle: int
    """The level of the throttle lever."""
    reverse: bool
    """Whether the throttle drives the ship astern. Only in SNIS068."""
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
    """The level to which the phasers' wavelength is tuned."""
    torpedoes: int
    """The torpedoes in store, not counting those in the tubes."""
    torpedoes_loaded: int
    """The torpedoes that are ready to fire."""
    torpedoes_loading: int
    """The torpedoes that are being loaded."""
    missiles: int
    """The missiles in store. Only in SNIS068."""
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
    """The level of the coolant supply, which sags below 255 under overload. Only in SNIS068."""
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
    red_alert_known: bool
    """Whether `red_alert` is known. The original SNIS068 server does not tell a station that joins
    a crew, which learns it when it is next switched or the ship dies. Only in SNIS068.
    """
    selected_object_known: bool
    """Whether `selected_object` is known. The original SNIS068 server does not tell a station that
    joins a crew, which learns it at the next selection.
    """
    science_sweep: bool
    """Whether the science beam sweeps by itself. Only in SNIS068."""
    robot_auto: bool
    """Whether the repair robot drives itself. Only in SNIS068."""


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
        bool(c.red_alert) if c.red_alert_known else None,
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
        bool(c.red_alert_known),
        bool(c.selected_object_known),
        bool(c.science_sweep),
        bool(c.robot_auto),
    )


@dataclass(frozen=True)
class Object:
    """What objects of every kind have in common."""

    id: int
    """The object's id, which its server never uses for another object."""
    kind: Kind
    """The object's kind."""
    alive: bool
    """Whether the object is alive. Only a destroyed ship is not."""
    x: float
    """The x coordinate in world units. It grows to the right of a map."""
    y: float
    """The y coordinate in world units. In SNIS068 it is the height. In SNIS001, and on a repair
    deck, it grows down the screen.
    """
    vx: float
    """The velocity along x, in world units per tick. There are ten ticks a second. In SNIS068 it
    comes from the last two updates, and is 0 until there have been two.
    """
    vy: float
    """The velocity along y, in world units per tick."""
    heading: float
    """Where the nose points on a map, in radians clockwise from up: along (sin h, -cos h)."""
    radius: float
    """The radius of a nebula in world units, and in SNIS068 also of a planet or a black hole.
    Otherwise 0.
    """
    shooter: int | None
    """The id of the ship that fired a laser or a torpedo, or at which a beam starts. Otherwise
    None.
    """
    name: str
    """The object's name. It is '' until the object is scanned, which in SNIS001 takes `scan`.
    Another player may have chosen it.
    """
    z: float
    """In SNIS068, the z coordinate in world units, which grows down a map. Otherwise 0."""
    vz: float
    """The velocity along z, in world units per tick."""
    orientation: tuple[float, ...]
    """In SNIS068, the rotation from the object's axes to the world's, as the unit quaternion w, x,
    y, z. The nose is the object's +x, and the top its +y. It is 1, 0, 0, 0 for a kind that has
    none.
    """
    timestamp: int
    """In SNIS068, the tick of the object's last update. Otherwise 0."""
    target: int | None
    """The id of the object at which a beam ends. Otherwise None."""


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
    """The objects that are in the mirror now."""
    bytes_sent: int
    """The bytes that the network has taken."""
    bytes_received: int
    """The bytes that were read from the network."""
    messages_sent: int
    """The messages that were sent or are queued."""
    messages_received: int
    """The messages that were decoded."""
    queued_bytes: int
    """The bytes that are waiting to be sent now."""
    events_dropped: int
    """The messages that were dropped because 65536 events had not been taken. The mirror reflects
    them.
    """
    settings_merged: int
    """The settings that a newer value replaced before they were sent, with `merge_settings`."""
    round_trip_us: int
    """The latest round-trip time in microseconds, or 0 if it is not known. SNIS001 has none."""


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
