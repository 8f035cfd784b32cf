# Generated from src/bridge/ and src/ffi/client/ by `make generate`.
"""What a client reads, as values that never change."""

from __future__ import annotations

import enum
from dataclasses import dataclass

from . import _abi
from ._convert import label, lines, measure, optional, printable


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


class Display(enum.IntFlag):
    """The crew's displays. Combine them with `|`."""

    NAVIGATION = 0x1
    """Navigation's radar, as far as its zoom and the sensors' power reach."""
    WEAPONS = 0x2
    """Weapons' all-round radar."""
    GUNSIGHT = 0x4
    """The view along the gun. Only in SNIS068."""
    SCIENCE = 0x8
    """Science's short-range scope."""
    LONG_RANGE = 0x10
    """Science's long-range scanner. Only in SNIS068."""
    ALL = 0x1F


@dataclass(frozen=True)
class Course:
    """The way to something, as science shows it. A bearing and a mark do not depend on where the
    ship's nose points.
    """

    range: float | None
    """The distance in world units."""
    bearing: float | None
    """The direction in degrees clockwise from up on a map."""
    mark: float | None
    """The direction in degrees above the plane of the map."""
    closing_rate: float | None
    """How fast the range falls, in world units a second."""
    eta_seconds: float | None
    """The seconds until the range is 0, if the closing rate is over 2."""
    warp_needed: float | None
    """The warp factor that jumps this far. Only in SNIS068."""


def read_course(c: _abi.snisnet_course) -> Course:
    return Course(
        measure(c.range),
        measure(c.bearing),
        measure(c.mark),
        measure(c.closing_rate),
        measure(c.eta_seconds),
        measure(c.warp_needed),
    )


@dataclass(frozen=True)
class Contact:
    """An object as the crew's displays show it. In both generations its vectors have the axes of a
    map: x to the right, y up out of the map, and z down it.
    """

    id: int
    """The object's id, which stays the same for as long as the connection lasts."""
    kind: Kind | None
    """The object's kind. It is unknown for a blip that only science shows and has not scanned."""
    scanned: bool
    """Whether science has scanned it lately. Only such a contact has a name and can be selected."""
    selected: bool
    """Whether it is science's selection."""
    on_navigation: bool
    """Whether navigation's radar shows it."""
    on_weapons: bool
    """Whether weapons' radar shows it."""
    on_gunsight: bool
    """Whether it is in the view along the gun. Only in SNIS068."""
    on_science: bool
    """Whether science's short-range scope shows it."""
    on_long_range: bool
    """Whether science's long-range scanner shows it. Only in SNIS068."""
    in_phaser_range: bool
    """Whether the phasers reach it. Only in SNIS068."""
    in_torpedo_range: bool
    """Whether a torpedo reaches it. Only in SNIS068."""
    name: str | None
    """Its name, while it is scanned."""
    faction: str | None
    """The side of a ship, a wreck, a starbase or a gate, while it is scanned. Only in SNIS068."""
    ship_class: str | None
    """The class of a ship, while it is scanned."""
    range: float
    """The distance to its centre, in world units."""
    bearing: float
    """The direction to it, in degrees clockwise from up on a map."""
    mark: float
    """The direction to it, in degrees above the plane of the map."""
    offset: tuple[float, ...]
    """Its position less the own ship's, as x, y, z."""
    velocity: tuple[float, ...]
    """How much `offset` changes in a second."""
    from_ship: tuple[float, ...]
    """How far it is ahead of the ship, above it and to its right."""
    from_gun: tuple[float, ...]
    """How far it is ahead of the gun, above it and to its right."""
    weapons_radar: tuple[float, ...]
    """Where weapons' radar draws it: to the right and up, in a circle of radius 1. The middle is
    along the gun, and the rim is behind it.
    """
    blur: float
    """For a blip of unknown kind, the radius of the cloud that science draws. The object is
    somewhere in that cloud, and the values above describe the cloud's middle. Otherwise 0.
    """
    radius: float
    """The radius of a planet, a black hole or a nebula. Otherwise 0."""
    heading: float | None
    """Where a ship's nose points, in degrees clockwise from up on a map."""
    speed: float | None
    """Its own speed in world units a second, while it is scanned."""
    closing_rate: float | None
    """How fast the range falls, in world units a second, while it is scanned."""
    eta_seconds: float | None
    """The seconds until the range is 0, while it is scanned and the closing rate is over 2."""
    warp_needed: float | None
    """The warp factor that jumps this far, while it is scanned. Only in SNIS068."""


def read_contact(c: _abi.snisnet_contact) -> Contact:
    return Contact(
        c.id,
        Kind(c.kind) if c.kind else None,
        bool(c.scanned),
        bool(c.selected),
        bool(c.on_navigation),
        bool(c.on_weapons),
        bool(c.on_gunsight),
        bool(c.on_science),
        bool(c.on_long_range),
        bool(c.in_phaser_range),
        bool(c.in_torpedo_range),
        label(c.name),
        label(c.faction),
        label(c.ship_class),
        c.range,
        c.bearing,
        c.mark,
        tuple(c.offset),
        tuple(c.velocity),
        tuple(c.from_ship),
        tuple(c.from_gun),
        tuple(c.weapons_radar),
        c.blur,
        c.radius,
        measure(c.heading),
        measure(c.speed),
        measure(c.closing_rate),
        measure(c.eta_seconds),
        measure(c.warp_needed),
    )


@dataclass(frozen=True)
class Waypoint:
    """One of the crew's waypoints, as the displays show it."""

    row: int
    """Its row in the crew's list."""
    selected: bool
    """Whether it is science's selection."""
    on_navigation: bool
    """Whether navigation's radar shows it."""
    position: tuple[float, ...]
    """Its position, as x, y, z."""
    offset: tuple[float, ...]
    """Its position less the own ship's."""
    from_ship: tuple[float, ...]
    """How far it is ahead of the ship, above it and to its right."""
    course: Course
    """The way to it."""


def read_waypoint(c: _abi.snisnet_waypoint) -> Waypoint:
    return Waypoint(
        c.row,
        bool(c.selected),
        bool(c.on_navigation),
        tuple(c.position),
        tuple(c.offset),
        tuple(c.from_ship),
        read_course(c.course),
    )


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
class Condition:
    """A system's condition, as engineering shows it."""

    health: float
    """The system's health, in percent."""
    part_health: tuple[float | None, ...]
    """The health of each of its three parts on the repair deck, in percent. Only in SNIS068."""
    failing: bool
    """Whether its health is 15% or less, which sounds the alarm."""
    overheating: bool
    """Whether its heat is 90% or more. Only in SNIS068."""


def read_condition(c: _abi.snisnet_condition) -> Condition:
    return Condition(
        c.health,
        tuple(measure(item) for item in c.part_health),
        bool(c.failing),
        bool(c.overheating),
    )


@dataclass(frozen=True)
class Lamps:
    """The warning lamps of all the stations. Power is low under level 10."""

    low_oxygen: bool
    """Oxygen is under 10%."""
    no_oxygen: bool
    """Oxygen is under 1%."""
    low_fuel: bool
    """Fuel is under 10%."""
    no_fuel: bool
    """Fuel is under 1%."""
    low_sensor_power: bool
    """The sensors get too little power."""
    low_maneuvering_power: bool
    """The thrusters get too little power, so the ship cannot turn."""
    low_impulse_power: bool
    """The impulse drive's power slider is low, so the ship cannot move."""
    low_warp_power: bool
    """The warp drive's power slider is low."""
    low_phaser_power: bool
    """The phasers get too little power."""
    low_tractor_power: bool
    """The tractor beam gets too little power."""
    low_shield_power: bool
    """The shields' power slider is low."""
    shields_off: bool
    """The shields' power slider is up, but they get too little power."""
    shields_down: bool
    """The shields' strength is under level 15."""
    core_ejected: bool
    """The warp core is gone."""
    alarm: bool
    """A system is failing. The game sounds a buzzer unless `alarms_silenced` is on."""
    scan_detected: bool
    """`emf` is over 100: somebody is scanning the ship."""


def read_lamps(c: _abi.snisnet_lamps) -> Lamps:
    return Lamps(
        bool(c.low_oxygen),
        bool(c.no_oxygen),
        bool(c.low_fuel),
        bool(c.no_fuel),
        bool(c.low_sensor_power),
        bool(c.low_maneuvering_power),
        bool(c.low_impulse_power),
        bool(c.low_warp_power),
        bool(c.low_phaser_power),
        bool(c.low_tractor_power),
        bool(c.low_shield_power),
        bool(c.shields_off),
        bool(c.shields_down),
        bool(c.core_ejected),
        bool(c.alarm),
        bool(c.scan_detected),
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
    heading_degrees: float
    """The nose's heading as navigation shows it: degrees clockwise from up on a map."""
    mark: float
    """The nose's mark: degrees above the plane of the map, from -90 to 90."""
    roll_degrees: float
    """How far the ship is rolled, in degrees. It is positive with the right side down. Only in
    SNIS068.
    """
    speed_per_second: float
    """The speed in world units a second."""
    yaw_rate: float
    """Navigation's rate of yaw, in degrees a second to the left. Only in SNIS068."""
    pitch_rate: float
    """Navigation's rate of pitch, in degrees a second upward. Only in SNIS068."""
    roll_rate: float
    """Navigation's rate of roll, in degrees a second with the right side going down. Only in
    SNIS068.
    """
    warp_factor: float
    """The warp dial, from 0 to 10."""
    navigation_radius: float
    """The radius of navigation's radar at its present zoom, in world units."""
    navigation_reach: float
    """How far the sensors' power lets navigation see, in world units."""
    weapons_radius: float
    """The radius of weapons' radar, in world units."""
    science_range: float
    """The radius of science's short-range scope, in world units."""
    gun_bearing: float
    """The bearing along which the gun points, in degrees."""
    gun_mark: float
    """The mark along which the gun points, in degrees. Only in SNIS068."""
    beam_bearing: float
    """The bearing along which the science beam points, in degrees."""
    beam_spread: float
    """The science beam's full width, in degrees."""
    antenna_bearing: float | None
    """The bearing along which the antenna points, in degrees, if comms has aimed it. Only in
    SNIS068.
    """
    antenna_mark: float | None
    """The mark along which the antenna points, in degrees, if comms has aimed it. Only in SNIS068.
    """
    antenna_wanted_bearing: float | None
    """The bearing to which the antenna is turning, in degrees, if comms has aimed it. Only in
    SNIS068.
    """
    antenna_wanted_mark: float | None
    """The mark to which the antenna is turning, in degrees, if comms has aimed it. Only in SNIS068.
    """
    altitude: float | None
    """The height above the nearest planet in world units, if it is under 13,500. Only in SNIS068.
    """
    docking_alignment: float | None
    """How well the ship is lined up with a docking port, up to 1, while it is near one with the
    magnets on. Only in SNIS068.
    """
    docking_speed: float | None
    """The ship's speed against that port, in world units per tick. Only in SNIS068."""
    berth_range: float | None
    """Within 1,500 of a starbase, the distance to its berth: the nearest point that its docking
    ports pass as it spins. A ship that waits there with its magnets on is docked by the next port.
    Only in SNIS068.
    """
    berth_bearing: float | None
    """The bearing of the berth. Only in SNIS068."""
    berth_mark: float | None
    """The mark of the berth. Only in SNIS068."""
    berth_facing_bearing: float | None
    """The heading that the ship must have in the berth. Only in SNIS068."""
    berth_facing_mark: float | None
    """The mark that the ship must have in the berth. Only in SNIS068."""
    wavelength_dial: float
    """Weapons' wavelength dial, from 10 to 60."""
    amps: float
    """Engineering's ammeter. Only in SNIS068."""
    volts: float
    """Engineering's voltmeter, which reads 100 unless the supply is overloaded. Only in SNIS068."""
    temperature: float
    """Engineering's temperature dial, from 0 to 100."""
    fuel_burn: float | None
    """The fuel that is burnt in a second, in 100,000ths of a tank. It is unknown for the first
    second. Only in SNIS068.
    """
    fuel_seconds: float | None
    """The seconds until the tank is empty, while fuel is being burnt. Only in SNIS068."""
    shield_percent: float
    """The shields' strength, in percent."""
    stardate: float
    """The date that comms shows. Only in SNIS068."""
    robot_speed: float
    """The repair robot's speed toward its gripper, in deck units a second."""
    selection: Course
    """The way to the object or the waypoint that science has selected. An object must have been
    scanned.
    """
    solar_system: str | None
    """The name of the solar system. Only in SNIS068."""
    torpedoes_total: int
    """All the torpedoes: in store, being loaded and loaded."""
    docking_aligned: bool
    """Whether `docking_alignment` is good enough to dock. Only in SNIS068."""
    docking_slow: bool
    """Whether `docking_speed` is low enough to dock. Only in SNIS068."""
    docked: bool | None
    """Whether the ship is docked at a starbase. See `docked_known`. Only in SNIS068. It is None
    while it is unknown.
    """
    docked_known: bool
    """Whether `docked` is known. It is not for a station that joins while the ship is beside a
    starbase with its magnets on. Only in SNIS068.
    """
    channel: int | None
    """The radio's channel, or None if it is unknown. A station that joins a crew learns it when it
    next changes. Only in SNIS068.
    """
    starmap: bool
    """Whether navigation shows the star map. Only in SNIS068."""
    cipher_shown: bool
    """Whether comms shows the cipher. Only in SNIS068."""
    comms_on_screen: bool | None
    """Whether the radio's text is on the main screen. See `comms_on_screen_known`. Only in SNIS068.
    It is None while it is unknown.
    """
    comms_on_screen_known: bool
    """Whether `comms_on_screen` is known. The original SNIS068 server does not tell a station that
    joins a crew, which learns it when it is next switched. Only in SNIS068.
    """
    in_nebula: bool
    """Whether the ship is inside a nebula, which blurs science's displays."""
    can_load_torpedo: bool
    """Whether a torpedo can be loaded: one is in store, none is loading and a tube is free."""
    lamps: Lamps
    """The warning lamps. Only in SNIS068."""
    shields_condition: Condition
    """The condition of the shields."""
    impulse_condition: Condition
    """The condition of the impulse drive."""
    warp_condition: Condition
    """The condition of the warp drive."""
    maneuvering_condition: Condition
    """The condition of the thrusters."""
    phasers_condition: Condition
    """The condition of the phaser banks."""
    sensors_condition: Condition
    """The condition of the sensors."""
    comms_condition: Condition
    """The condition of the radio."""
    tractor_condition: Condition
    """The condition of the tractor beam. Only in SNIS068."""
    life_support_condition: Condition
    """The condition of life support. Only in SNIS068."""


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
        c.heading_degrees,
        c.mark,
        c.roll_degrees,
        c.speed_per_second,
        c.yaw_rate,
        c.pitch_rate,
        c.roll_rate,
        c.warp_factor,
        c.navigation_radius,
        c.navigation_reach,
        c.weapons_radius,
        c.science_range,
        c.gun_bearing,
        c.gun_mark,
        c.beam_bearing,
        c.beam_spread,
        measure(c.antenna_bearing),
        measure(c.antenna_mark),
        measure(c.antenna_wanted_bearing),
        measure(c.antenna_wanted_mark),
        measure(c.altitude),
        measure(c.docking_alignment),
        measure(c.docking_speed),
        measure(c.berth_range),
        measure(c.berth_bearing),
        measure(c.berth_mark),
        measure(c.berth_facing_bearing),
        measure(c.berth_facing_mark),
        c.wavelength_dial,
        c.amps,
        c.volts,
        c.temperature,
        measure(c.fuel_burn),
        measure(c.fuel_seconds),
        c.shield_percent,
        c.stardate,
        c.robot_speed,
        read_course(c.selection),
        label(c.solar_system),
        c.torpedoes_total,
        bool(c.docking_aligned),
        bool(c.docking_slow),
        bool(c.docked) if c.docked_known else None,
        bool(c.docked_known),
        optional(c.channel),
        bool(c.starmap),
        bool(c.cipher_shown),
        bool(c.comms_on_screen) if c.comms_on_screen_known else None,
        bool(c.comms_on_screen_known),
        bool(c.in_nebula),
        bool(c.can_load_torpedo),
        read_lamps(c.lamps),
        read_condition(c.shields_condition),
        read_condition(c.impulse_condition),
        read_condition(c.warp_condition),
        read_condition(c.maneuvering_condition),
        read_condition(c.phasers_condition),
        read_condition(c.sensors_condition),
        read_condition(c.comms_condition),
        read_condition(c.tractor_condition),
        read_condition(c.life_support_condition),
    )


@dataclass(frozen=True)
class CargoBay:
    """One bay of a hold, or what is in a container."""

    item: int
    """The server's number for the commodity. Only the game's own files have the names."""
    bay: int
    """The number of the bay."""
    quantity: float
    """How much of the commodity there is."""


def read_cargo_bay(c: _abi.snisnet_cargo_bay) -> CargoBay:
    return CargoBay(
        c.item,
        c.bay,
        c.quantity,
    )


@dataclass(frozen=True)
class Scan:
    """What science knows of a scanned object, or of the own ship."""

    id: int
    """The object's id."""
    kind: Kind | None
    """The object's kind."""
    registration: int | None
    """The registration of a ship, a wreck, a starbase or a gate, or None. Only in SNIS068."""
    bounty: bool
    """Whether a bounty is offered for it. Only in SNIS068."""
    lifeforms: int | None
    """How many life forms are aboard a ship or a starbase, or None. Only in SNIS068."""
    name: str | None
    """Its name."""
    faction: str | None
    """The side of a ship, a wreck, a starbase or a gate. Only in SNIS068."""
    ship_class: str | None
    """The class of a ship."""
    position: tuple[float, ...]
    """Its position in the axes of a map, as x, y, z."""
    shield_strength: int
    """The level of its shields."""
    shield_wavelength: int
    """The middle of the band in which its shields are weaker, as a level. That may be a peak
    between two troughs, so tune the phasers to `weakest_wavelength`.
    """
    shield_width: int
    """The width of that band, in levels."""
    shield_depth: int
    """The depth of its troughs, as a level."""
    weakest_wavelength: int | None
    """The level of wavelength at which its shields are weakest, or None if they are the same
    everywhere.
    """
    shield_curve: tuple[int, ...]
    """The level of its shields at the wavelengths 0, 4, 8 and so on to 252."""
    shield_noise: float
    """How much science's graph of that curve jitters, from 0 to about 1. A narrow beam and
    well-powered sensors steady it. Only in SNIS068.
    """
    cargo_bays: tuple[CargoBay, ...]
    """The bays that hold something. Only in SNIS068."""
    carbon: float | None
    """An asteroid's share of carbon, in percent. The server sends the shares every 6.4 s. Only in
    SNIS068.
    """
    silicates: float | None
    """An asteroid's share of silicates, in percent. Only in SNIS068."""
    nickel_iron: float | None
    """An asteroid's share of nickel and iron, in percent. Only in SNIS068."""
    precious_metals: float | None
    """An asteroid's share of precious metals, in percent. Only in SNIS068."""
    government: str | None
    """How a planet is ruled. Only in SNIS068."""
    technology: str | None
    """How advanced a planet is. Only in SNIS068."""
    economy: str | None
    """What a planet lives on. Only in SNIS068."""
    security: str | None
    """How well a planet is policed. Only in SNIS068."""
    ringed: bool
    """Whether a planet has a ring. Only in SNIS068."""
    description: str | None
    """A mission's description of a planet. Only in SNIS068."""
    mission_text: str | None
    """What a mission says of the object. Only in SNIS068."""


def read_scan(c: _abi.snisnet_scan) -> Scan:
    return Scan(
        c.id,
        Kind(c.kind) if c.kind else None,
        optional(c.registration),
        bool(c.bounty),
        optional(c.lifeforms),
        label(c.name),
        label(c.faction),
        label(c.ship_class),
        tuple(c.position),
        c.shield_strength,
        c.shield_wavelength,
        c.shield_width,
        c.shield_depth,
        optional(c.weakest_wavelength),
        tuple(c.shield_curve),
        c.shield_noise,
        tuple(read_cargo_bay(item) for item in c.cargo_bays[: c.cargo_bay_count]),
        measure(c.carbon),
        measure(c.silicates),
        measure(c.nickel_iron),
        measure(c.precious_metals),
        label(c.government),
        label(c.technology),
        label(c.economy),
        label(c.security),
        bool(c.ringed),
        lines(c.description) or None,
        lines(c.mission_text) or None,
    )


@dataclass(frozen=True)
class Robot:
    """The repair robot."""

    id: int
    """The robot's id."""
    autopilot: bool
    """Whether it drives itself. Only in SNIS068."""
    x: float
    """How far it is to the right of the deck's middle."""
    y: float
    """How far it is down the plan from the deck's middle."""
    heading: float
    """Where its gripper points, in degrees clockwise from up."""
    speed: float
    """Its speed toward its gripper, in deck units a second."""


def read_robot(c: _abi.snisnet_robot) -> Robot:
    return Robot(
        c.id,
        bool(c.autopilot),
        c.x,
        c.y,
        c.heading,
        c.speed,
    )


@dataclass(frozen=True)
class Housing:
    """The housing of a system, or the repair station."""

    id: int
    """The housing's id."""
    system: str | None
    """The system's name, such as life_support or repair_station."""
    x: float
    """How far it is to the right of the deck's middle."""
    y: float
    """How far it is down the plan from the deck's middle."""


def read_housing(c: _abi.snisnet_housing) -> Housing:
    return Housing(
        c.id,
        label(c.system),
        c.x,
        c.y,
    )


@dataclass(frozen=True)
class Socket:
    """A place for a part."""

    id: int
    """The socket's id."""
    system: str | None
    """The name of the system that it belongs to."""
    part: int
    """Which of that system's parts fits, counted from 0. Any part fits the repair station."""
    contents: int | None
    """The id of the part that is in it, or None."""
    x: float
    """How far it is to the right of the deck's middle."""
    y: float
    """How far it is down the plan from the deck's middle."""


def read_socket(c: _abi.snisnet_socket) -> Socket:
    return Socket(
        c.id,
        label(c.system),
        c.part,
        optional(c.contents),
        c.x,
        c.y,
    )


@dataclass(frozen=True)
class Part:
    """A part that the robot can carry. The robot mends the part that it holds."""

    id: int
    """The part's id."""
    system: str | None
    """The name of the system that it belongs to."""
    part: int
    """Which of that system's three parts it is, counted from 0."""
    socket: int | None
    """The id of the socket that it is in, or None if it is carried or on the floor."""
    needs_repair_station: bool
    """Whether it is so damaged that only the repair station can mend it."""
    x: float
    """How far it is to the right of the deck's middle."""
    y: float
    """How far it is down the plan from the deck's middle."""
    heading: float
    """How it is turned, in degrees clockwise."""
    health: float
    """Its health, in percent. The game's bar changes colour at 70 and at 25."""


def read_part(c: _abi.snisnet_part) -> Part:
    return Part(
        c.id,
        label(c.system),
        c.part,
        optional(c.socket),
        bool(c.needs_repair_station),
        c.x,
        c.y,
        c.heading,
        c.health,
    )


@dataclass(frozen=True)
class Deck:
    """The repair deck, on which damage control drives its robot. Lengths are in deck units."""

    width: float
    """The deck's size from left to right."""
    length: float
    """The deck's size from top to bottom."""
    robot: Robot
    """The robot."""
    housings: tuple[Housing, ...]
    """The housings."""
    sockets: tuple[Socket, ...]
    """The sockets."""
    parts: tuple[Part, ...]
    """The parts."""


def read_deck(c: _abi.snisnet_deck) -> Deck:
    return Deck(
        c.width,
        c.length,
        read_robot(c.robot),
        tuple(read_housing(item) for item in c.housings[: c.housing_count]),
        tuple(read_socket(item) for item in c.sockets[: c.socket_count]),
        tuple(read_part(item) for item in c.parts[: c.part_count]),
    )


@dataclass(frozen=True)
class Mission:
    """What a mission has put on the crew's screens. A station is told of a text or a menu only if
    it is aboard when that appears.
    """

    title: str | None
    """The title of the text or the menu that is showing."""
    text: str | None
    """The lines under the title, unless they are a menu."""
    choices: tuple[str, ...]
    """The menu's choices. The menu stays until this station answers with `choose`, or the mission
    removes it.
    """
    navigation_button: str | None
    """The label of navigation's button, if it has one."""
    weapons_button: str | None
    """The label of weapons' button, if it has one."""
    engineering_button: str | None
    """The label of engineering's button, if it has one."""
    damcon_button: str | None
    """The label of damage control's button, if it has one."""
    science_button: str | None
    """The label of science's button, if it has one."""
    comms_button: str | None
    """The label of comms' button, if it has one."""


def read_mission(c: _abi.snisnet_mission) -> Mission:
    return Mission(
        label(c.title),
        lines(c.text) or None,
        tuple(printable(item.value) for item in c.choices[: c.choice_count]),
        label(c.navigation_button),
        label(c.weapons_button),
        label(c.engineering_button),
        label(c.damcon_button),
        label(c.science_button),
        label(c.comms_button),
    )


@dataclass(frozen=True)
class Cipher:
    """A message in which each letter stands for another, and the crew's work on it."""

    text: str | None
    """The message as it came."""
    deciphered: str | None
    """The message under the crew's guess, with _ for each letter that it has not guessed."""
    guess: str | None
    """The crew's guess: for each of A to Z, the plain letter or _."""
    by_frequency: str | None
    """The letters of the message, the most frequent first."""


def read_cipher(c: _abi.snisnet_cipher) -> Cipher:
    return Cipher(
        lines(c.text) or None,
        lines(c.deciphered) or None,
        label(c.guess),
        label(c.by_frequency),
    )


@dataclass(frozen=True)
class Star:
    """A solar system on the star map."""

    here: bool
    """Whether the ship is in this solar system."""
    name: str | None
    """Its name."""
    position: tuple[float, ...]
    """Its position in the map's own units, as x, y, z."""
    lanes: tuple[int, ...]
    """The stars to which a lane leads, each as its index in the list of stars."""


def read_star(c: _abi.snisnet_star) -> Star:
    return Star(
        bool(c.here),
        label(c.name),
        tuple(c.position),
        tuple(c.lanes[: c.lane_count]),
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
    """The bytes that are waiting to be sent now. In an engine's game they count until the server
    has them, so at 0 nothing can be lost by leaving.
    """
    events_dropped: int
    """The messages that were dropped because 65536 events had not been taken. The mirror reflects
    them.
    """
    settings_merged: int
    """The settings that a newer value replaced before they were sent, with `merge_settings`."""
    round_trip_us: int
    """The latest round-trip time in microseconds, or 0 if it is not known. SNIS001 has none."""
    uses_udp: int
    """In an engine's game: 1 while objects and unreliable messages travel by UDP, and 0 while they
    travel by TCP.
    """
    resumptions: int
    """In an engine's game: how often the session has moved to a new TCP connection, as it does when
    the client's address changes.
    """
    send_loss_percent: float
    """In an engine's game: how many of this end's last 500 or so datagrams were lost, from 0 to
    100.
    """
    receive_loss_percent: float
    """The same for the other end's datagrams."""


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
        c.uses_udp,
        c.resumptions,
        c.send_loss_percent,
        c.receive_loss_percent,
    )
