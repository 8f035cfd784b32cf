# Generated from src/bridge/snis068/ by `make generate`.
"""The messages of SNIS068, and their named values."""

from __future__ import annotations

import enum
from dataclasses import dataclass

from ._message import Message, Record

ROLE_ALL = 0xFFFFFFFF
"""Every role."""
NO_ID = 0xFFFFFFFF
"""No object, and no row."""
NONE = 255
"""No faction, gate, unit or order."""
MAX_WAYPOINTS = 10
"""The waypoints that a crew can have."""
MAX_NAME_LENGTH = 19
"""The bytes in a ship's name or a password, less the NUL."""
MAX_MESSAGE_LENGTH = 4010
"""The bytes in the longest message."""


class AiLetter(enum.IntEnum):
    """The same as an ASCII letter, for debugging."""

    EMPTY = 0
    OTHER = 63
    ATTACK = 65
    COP = 67
    OUT_OF_FUEL = 69
    FLEE = 70
    HANGOUT = 72
    IDLE = 73
    CATATONIC = 75
    FLEET_LEADER = 76
    FLEET_MEMBER = 77
    OCCUPY_NEAREST_BASE = 79
    PATROL = 80
    STANDBY = 83
    CHASE_CARGO = 99


class AiMode(enum.IntEnum):
    """What a computer ship is doing. From STANDBY on, they are orders of RTS mode."""

    IDLE = 0
    ATTACK = 1
    TRAVEL = 2
    FLEE = 3
    PATROL = 4
    FLEET_MEMBER = 5
    FLEET_LEADER = 6
    HANGOUT = 7
    COP = 8
    MINING_BOT = 9
    TOW_SHIP = 10
    CATATONIC = 11
    AVOID_MISSILE = 12
    CHASE_CARGO = 13
    STANDBY = 111
    GUARD_BASE = 112
    ESCORT = 113
    ATTACK_NEAREST_ENEMY = 114
    MOVE_TO_WAYPOINT = 115
    OCCUPY_NEAREST_BASE = 116
    ATTACK_MAIN_BASE = 117
    RESUPPLY = 118
    OUT_OF_FUEL = 119


class BlockShape(enum.IntEnum):
    """The form of a block."""

    CUBOID = 0
    SPHERE = 1
    CAPSULE = 2


class ButtonMask(enum.IntFlag):
    """The stations that show a custom button."""

    NAVIGATION = 0x01
    WEAPONS = 0x02
    ENGINEERING = 0x04
    DAMCON = 0x08
    SCIENCE = 0x10
    COMMS = 0x20


class ButtonStation(enum.IntEnum):
    """The station that a custom button is on. The numbers differ from a display mode's."""

    NAVIGATION = 0
    WEAPONS = 1
    ENGINEERING = 2
    DAMCON = 3
    SCIENCE = 4
    COMMS = 5


class ClockSample(enum.IntEnum):
    """A sample's place in its series, which is FIRST, three of MIDDLE, and LAST."""

    MIDDLE = 0
    FIRST = 1
    LAST = 2


class Color(enum.IntEnum):
    """The colour of a line on the game master's console."""

    BLACK = 0
    WHITE = 1
    YELLOW = 2
    RED = 3
    ORANGE = 4
    MAGENTA = 5
    DARK_GREEN = 6
    DARK_RED = 7
    AMBER = 8
    LIME_GREEN = 9
    DARK_TURQUOISE = 10
    ORANGE_RED = 11
    LIGHT_AMBER = 12
    DEFAULT = 255


class DeckType(enum.IntEnum):
    """What a thing on the deck is. The first nine are the ship's systems."""

    SHIELDS = 0
    IMPULSE = 1
    WARP = 2
    MANEUVERING = 3
    PHASERS = 4
    SENSORS = 5
    COMMS = 6
    TRACTOR = 7
    LIFE_SUPPORT = 8
    REPAIR_STATION = 9
    SOCKET = 10
    PART = 11
    ROBOT = 12
    WAYPOINT = 13


class DisplayMode(enum.IntEnum):
    """A client's screen. The first eight are the stations."""

    MAINSCREEN = 0
    NAVIGATION = 1
    WEAPONS = 2
    ENGINEERING = 3
    SCIENCE = 4
    COMMS = 5
    DEMON = 6
    DAMCON = 7
    FONTTEST = 8
    INTROSCREEN = 9
    LOBBYSCREEN = 10
    CONNECTING = 11
    CONNECTED = 12
    NETWORK_SETUP = 13
    LAUNCHER = 14
    OPTIONS = 15


class Economy(enum.IntEnum):
    """What a planet lives on."""

    RICH_INDUSTRIAL = 0
    AVERAGE_INDUSTRIAL = 1
    POOR_INDUSTRIAL = 2
    MAINLY_INDUSTRIAL = 3
    MAINLY_AGRICULTURAL = 4
    RICH_AGRICULTURAL = 5
    AVERAGE_AGRICULTURAL = 6
    POOR_AGRICULTURAL = 7


class ExplosionType(enum.IntEnum):
    """How an explosion is drawn."""

    REGULAR = 0
    BLACK_HOLE = 1


class Faction(enum.IntEnum):
    """The sides that the game installs."""

    NEUTRAL = 0
    WALLUNNI = 1
    SCHAAZBAUT = 2
    ZARKON = 3
    VEKKAZI = 4


class Government(enum.IntEnum):
    """How a planet is ruled."""

    CORPORATE_STATE = 0
    DEMOCRACY = 1
    CONFEDERACY = 2
    COMMUNIST = 3
    DICTATORSHIP = 4
    MULTI_GOVERNMENTAL = 5
    FEUDAL = 6
    ANARCHY = 7


class LoginError(enum.IntEnum):
    """Why a login is refused. The original server gives only the third and the fourth."""

    SHIP_ALREADY_EXISTS = 1
    SHIP_DOES_NOT_EXIST = 2
    TOO_MANY_BRIDGES = 3
    FAILED_VERIFICATION = 4
    WRONG_SOLARSYSTEM = 5


class ObjectType(enum.IntEnum):
    """What an object is, to an explosion and to the game master. BRIDGE is a crew's ship."""

    NPCSHIP = 1
    ASTEROID = 2
    STARBASE = 3
    DEBRIS = 4
    SPARK = 5
    TORPEDO = 6
    LASER = 7
    EXPLOSION = 8
    BRIDGE = 9
    NEBULA = 10
    WORMHOLE = 11
    SPACEMONSTER = 12
    PLANET = 13
    LASERBEAM = 14
    DERELICT = 15
    TRACTORBEAM = 16
    CARGO_CONTAINER = 17
    WARP_EFFECT = 18
    SHIELD_EFFECT = 19
    DOCKING_PORT = 20
    WARPGATE = 21
    BLOCK = 22
    TURRET = 23
    WARP_CORE = 24
    BLACK_HOLE = 25
    MISSILE = 26
    FLARE = 27


class Pitch(enum.IntEnum):
    """A nudge to a rate of pitch: FORWARD brings the nose up and BACK brings it down."""

    FORWARD = 0
    BACK = 1
    FORWARD_FINE = 2
    BACK_FINE = 3


class RobotMode(enum.IntEnum):
    """Who drives the deck's robot."""

    MANUAL = 0
    AUTONOMOUS = 1
    SEMI_AUTONOMOUS = 2


class Role(enum.IntFlag):
    """What a client does, which decides the events that it is sent. The first eight are the
    stations.
    """

    MAIN = 0x01
    NAVIGATION = 0x02
    WEAPONS = 0x04
    ENGINEERING = 0x08
    SCIENCE = 0x10
    COMMS = 0x20
    DEMON = 0x40
    DAMCON = 0x80
    SOUNDSERVER = 0x100
    TEXT_TO_SPEECH = 0x400
    PROJECTOR = 0x800


class RtsButton(enum.IntEnum):
    """A page of the comms station in RTS mode."""

    STARBASE_FIRST = 0
    STARBASE_LAST = 8
    HOME_PLANET = 9
    FLEET = 10
    NONE = 255


class RtsUnit(enum.IntEnum):
    """What can be built in RTS mode."""

    SCOUT = 0
    HEAVY_BOMBER = 1
    GUNSHIP = 2
    TROOP_SHIP = 3
    TURRET = 4
    RESUPPLY_SHIP = 5


class ScienceView(enum.IntEnum):
    """A page of the science station. 0 shows SHORT_RANGE too."""

    LONG_RANGE = 1
    DETAILS = 2
    SHORT_RANGE = 3
    WAYPOINTS = 4


class SdataFlags(enum.IntFlag):
    """What else a scan tells."""

    BOUNTY_OFFERED = 0x01


class Security(enum.IntEnum):
    """How well a planet is policed."""

    LOW = 0
    MEDIUM = 1
    HIGH = 2


class SelectionType(enum.IntEnum):
    """What science has selected."""

    OBJECT = 1
    WAYPOINT = 2


class ShipClass(enum.IntEnum):
    """The models of ship that the game installs. A crew's is a WOMBAT, and its mining robot a
    MINER.
    """

    CRUISER = 0
    DESTROYER = 1
    FREIGHTER = 2
    TANKER = 3
    TRANSPORT = 4
    BATTLESTAR = 5
    STARSHIP = 6
    MINER = 7
    SCIENCE = 8
    SPACEFARER = 9
    DRAGONHAWK = 10
    SKORPIO = 11
    DISRUPTOR = 12
    RESEARCH = 13
    CONQUEROR = 14
    SCRAMBLER = 15
    SWORDFISH = 16
    WOMBAT = 17
    DREADKNIGHT = 18
    VANQUISHER = 19
    ENFORCER = 20
    ESCAPEPOD = 21
    MANTIS = 22


class ShipFlags(enum.IntFlag):
    """A ship's switches and warnings. RTS_MODE is the same for every ship of a server."""

    MISSILE_LOCK_DETECTED = 0x01
    ALARMS_SILENCED = 0x02
    EXTERIOR_LIGHTS = 0x04
    RTS_MODE = 0x08
    WARP_CORE_EJECTED = 0x10
    STARMAP_MODE = 0x20
    DOCKING_MAGNETS = 0x40
    IN_SECURE_AREA = 0x80


class Sound(enum.IntEnum):
    """The sounds that the game installs."""

    EXPLOSION = 1
    TORPEDO_LAUNCH = 2
    LASER_FIRE = 3
    ONSCREEN = 4
    OFFSCREEN = 5
    CHANGESCREEN = 6
    SLIDER = 7
    SCIENCE_DATA_ACQUIRED = 8
    SCIENCE_PROBE = 9
    TTY_CHATTER = 10
    WARPDRIVE = 11
    TORPEDO_LOAD = 12
    RED_ALERT = 13
    STARSHIP_JOINED = 14
    CREWMEMBER_JOINED = 15
    HULL_BREACH_IMMINENT = 16
    FUEL_LEVELS_CRITICAL = 17
    INCOMING_FIRE_DETECTED = 18
    LASER_FAILURE = 19
    PROXIMITY_ALERT = 20
    SPACESHIP_CRASH = 21
    REVERSE = 22
    COMMS_HAIL = 23
    TRANSPORTER = 24
    DANGEROUS_RADIATION = 25
    LEAVING_SECURE_AREA = 26
    ENTERING_SECURE_AREA = 27
    ROBOT_INSERT_COMPONENT = 28
    ROBOT_REMOVE_COMPONENT = 29
    WARP_DRIVE_FUMBLE = 30
    ATMOSPHERIC_FRICTION = 31
    DOCKING = 32
    DOCKING_SYSTEM_DISENGAGED = 33
    DOCKING_SYSTEM_ENGAGED = 34
    PERMISSION_TO_DOCK_DENIED = 35
    PERMISSION_TO_DOCK_GRANTED = 36
    PERMISSION_TO_DOCK_EXPIRED = 37
    WELCOME_TO_STARBASE = 38
    MINING_BOT_DEPLOYED = 39
    MINING_BOT_STOWED = 40
    MINING_BOT_STANDING_BY = 41
    HULL_CREAK_FIRST = 42
    HULL_CREAK_LAST = 51
    USER_INTERFACE_FIRST = 52
    USER_INTERFACE_LAST = 80
    SPACEMONSTER_SLAP = 81
    ALARM_BUZZER = 82
    ROCKET_SAMPLE = 83
    THRUSTER_SAMPLE = 84
    MISSILE_LAUNCH = 85
    TOO_FAR_AWAY = 86
    LOWER_SHIELDS_HIT_LIGHTS = 87
    CLEAR_TO_DEPART = 88
    TERMINAL_REBOOT = 89
    TERMINAL_READY = 90
    PHOTON_TORPEDO_FIRE = 91
    QUINDAR_INTRO = 92


class TechLevel(enum.IntEnum):
    """How advanced a planet is."""

    INTERSTELLAR = 0
    SPACE = 1
    POSITRONIC = 2
    SILICON = 3
    STEEL = 4
    IRON = 5
    STONE = 6


class Thrust(enum.IntEnum):
    """A nudge to a speed: FORWARDS adds to it and BACKWARDS takes from it."""

    FORWARDS = 1
    BACKWARDS = 2


class Tubes(enum.IntEnum):
    """The two halves of a byte that count torpedoes: up to one loading, and up to two loaded."""

    LOADING = 0x0F
    LOADED = 0xF0


class Turn(enum.IntEnum):
    """A nudge to a rate of turn: LEFT adds to it and RIGHT takes from it."""

    LEFT = 0
    RIGHT = 1
    LEFT_FINE = 2
    RIGHT_FINE = 3


class ViewMode(enum.IntEnum):
    """Where the main screen looks: along the nose, or along the turret."""

    NORMAL = 0
    WEAPONS = 1


class VoiceDestination(enum.IntEnum):
    """Who hears a voice. The original server treats CHANNEL as ALL."""

    CREW = 0
    ALL = 1
    CHANNEL = 2


@dataclass(frozen=True)
class _Hello(Message):
    """Who is joining. The name and the password together identify a crew."""

    new_ship: int = 0
    """1 creates the ship, and 0 joins it."""
    warp_gate: int = 0
    """The gate that SWITCH_SERVER named, or NONE."""
    faction: int = 0
    """A new ship's side. With NONE, that of where it appears. See `Faction`."""
    roles: int = 0
    """What this client does. See `Role`."""
    ship_name: str = ""
    """Up to 19 bytes."""
    password: str = ""
    """Up to 19 bytes, sent in clear."""

    _member = "hello"
    _sent_with_nul = ("ship_name", "password")


@dataclass(frozen=True)
class _Welcome(Message):
    """The server's answer to a login."""

    ship_id: int = 0
    """The id of the client's own ship."""

    _member = "welcome"


@dataclass(frozen=True)
class _Refusal(Message):
    """Why a login is refused."""

    error: int = 0
    """The reason. See `LoginError`."""
    text: str = ""
    """The original server sends "x"."""

    _member = "refusal"
    _counts = (("text", "length"),)


@dataclass(frozen=True)
class _Destination(Message):
    """Another server."""

    warp_gate: int = 0
    """The gate to arrive at, or NONE if the ship was there all along."""
    location: str = ""
    """The server's location in the lobby."""

    _member = "destination"
    _sent_with_nul = ("location",)


@dataclass(frozen=True)
class _SolarSystem(Message):
    """The assets of a solar system."""

    name: str = ""
    """Their name, such as "default". The original client leaves if it lacks them."""

    _member = "solar_system"
    _sent_with_nul = ("name",)


@dataclass(frozen=True)
class _Screen(Message):
    """The screen that a client shows."""

    display_mode: int = 0
    """Which. See `DisplayMode`."""

    _member = "screen"


@dataclass(frozen=True)
class _Roles(Message):
    """The roles that a client may play."""

    roles: int = 0
    """A bit for each. See `Role`."""

    _member = "roles"


@dataclass(frozen=True)
class _ClockSample(Message):
    """A reading of the server's clock."""

    sample: int = 0
    """Its place in the series. See `ClockSample`."""
    timestamp: int = 0
    """The tick that is under way."""
    elapsed: float = 0.0
    """The seconds since that began."""

    _member = "clock_sample"


@dataclass(frozen=True)
class _Probe(Message):
    """A moment by the server's own clock, which a client only sends back."""

    seconds: int = 0
    """Whole seconds."""
    nanoseconds: int = 0
    """The rest."""

    _member = "probe"


@dataclass(frozen=True)
class _Netstats(Message):
    """How busy the server is."""

    bytes_sent: int = 0
    """To all clients, since it started."""
    bytes_received: int = 0
    """From all clients, since it started."""
    object_count: int = 0
    """The objects in its world."""
    ship_count: int = 0
    """The ships among them."""
    elapsed_seconds: int = 0
    """Since it started."""
    latency: int = 0
    """This client's last round trip, in microseconds."""
    faction_population: tuple[int, ...] = (0,) * 5
    """The computer ships on each side."""
    outgoing_queue: int = 0
    """The most bytes written to this client at once, since the last of these."""
    incoming_queue: int = 0
    """The most bytes waiting from this client, since the last of these."""

    _member = "netstats"


@dataclass(frozen=True)
class _BuildInfo(Message):
    """A line about a client's program."""

    line: int = 0
    """0 is its version, 1 its revision, 2 its changes and 3 its support for voice. Send 0 to 3."""
    text: str = ""
    """With a NUL. The original server cannot take a "%"."""

    _member = "build_info"
    _counts = (("text", "length"),)
    _sent_with_nul = ("text",)


@dataclass(frozen=True)
class _FormatCheck(Message):
    """An opcode whose format letters are being compared."""

    checked_opcode: int = 0
    """Which."""

    _member = "format_check"


@dataclass(frozen=True)
class _Format(Message):
    """A client's format letters for an opcode."""

    checked_opcode: int = 0
    """Which opcode."""
    format: str = ""
    """The letters, with no NUL."""

    _member = "format"
    _counts = (("format", "length"),)


@dataclass(frozen=True)
class _Ship(Message):
    """A crew's ship. Its name, side and shields come in SHIP_SDATA, and its levers in
    UPDATE_POWER_DATA.
    """

    id: int = 0
    """The object's id."""
    timestamp: int = 0
    """The tick on which it last changed."""
    alive: int = 0
    """1, or 0 until it respawns."""
    x: float = 0.0
    """In world units."""
    y: float = 0.0
    """Up, in world units."""
    z: float = 0.0
    """In world units."""
    yaw_velocity: float = 0.0
    """Radians a tick, nose left."""
    pitch_velocity: float = 0.0
    """Radians a tick, nose up."""
    roll_velocity: float = 0.0
    """Radians a tick, right side down."""
    torpedoes: int = 0
    """In store, besides those in the tubes."""
    sci_heading: float = 0.0
    """Where the science beam points, in radians: (cos h, 0, -sin h) in the world."""
    sci_beam_width: float = 0.0
    """The science beam from edge to edge, in radians."""
    tubes: int = 0
    """Torpedoes loading and loaded. See `Tubes`."""
    throttle: int = 0
    """Not the throttle, which is impulse.control in UPDATE_POWER_DATA. Nothing uses it."""
    rpm: int = 0
    """Rises from 0 in a new ship's first two seconds, and has no effect on the game."""
    fuel: int = 0
    """0xFFFFFFFF is full."""
    oxygen: int = 0
    """0xFFFFFFFF is full."""
    temp: int = 0
    """Nothing uses it."""
    scizoom: int = 0
    """Science's range, from 10,000 world units at 0 to 200,000 at 255."""
    weapzoom: int = 0
    """Nothing uses it."""
    navzoom: int = 0
    """Navigation's zoom."""
    mainzoom: int = 0
    """The main screen's zoom."""
    warpdrive: int = 0
    """The warp drive's charge; 255 is warp 10."""
    missile_count: int = 0
    """Missiles in store."""
    phaser_charge: int = 0
    """255 is 100%."""
    phaser_wavelength: int = 0
    """Comparable with a target's shield_wavelength."""
    ship_class: int = 0
    """Its model. See `ShipClass`. Send 0 to 22."""
    reverse: int = 0
    """Not 0 while thrust is astern."""
    trident: int = 0
    """Which of its two modes navigation's attitude indicator is in."""
    victim_id: int = 0
    """The target of WEAP_SELECT_TARGET, or 0 before the first."""
    orientation: tuple[float, ...] = (1.0, 0.0, 0.0, 0.0)
    """The turn from its own axes, whose +x is ahead, to the world's."""
    sciball_orientation: tuple[float, ...] = (1.0, 0.0, 0.0, 0.0)
    """The long-range scanner's ball."""
    weap_orientation: tuple[float, ...] = (1.0, 0.0, 0.0, 0.0)
    """The turret, in the ship's axes."""
    antenna_orientation: tuple[float, ...] = (1.0, 0.0, 0.0, 0.0)
    """The high-gain antenna."""
    antenna_aim_x: float = 0.0
    """Where the antenna should point: a vector of length 100,000, or 0 if it is not aimed."""
    antenna_aim_y: float = 0.0
    """The same vector's y."""
    antenna_aim_z: float = 0.0
    """The same vector's z."""
    emf_detector: int = 0
    """The latest peak of radio activity. Below 50 it is noise."""
    flags: int = 0
    """Switches and warnings. See `ShipFlags`."""
    align_sciball_to_ship: int = 0
    """Not 0 while the scanner's ball turns with the ship."""
    comms_crypto_mode: int = 0
    """Not 0 while comms shows the cipher."""
    rts_active_button: int = 0
    """The page that comms shows in RTS mode. See `RtsButton`."""
    wallet: int = 0
    """The crew's money."""
    viewpoint_object: int = 0
    """The id of what carries the main screen's camera: the ship or its mining robot."""
    sci_auto_sweep: int = 0
    """Not 0 while the science beam turns by itself."""
    docking_alignment: float = 0.0
    """100,000 times the cosine of the angle to a docking port. It is negative if that is too wide,
    and 0 far from any.
    """
    docking_speed: float = 0.0
    """100,000 times the world units a tick against that port. It is negative if that is too fast.
    """

    _member = "ship"


@dataclass(frozen=True)
class _ComputerShip(Message):
    """A ship that the server flies."""

    id: int = 0
    """The object's id."""
    timestamp: int = 0
    """The tick on which it last changed."""
    x: float = 0.0
    """In world units."""
    y: float = 0.0
    """Up, in world units."""
    z: float = 0.0
    """In world units."""
    orientation: tuple[float, ...] = (1.0, 0.0, 0.0, 0.0)
    """The turn from its own axes, whose +x is ahead, to the world's."""
    ship_class: int = 0
    """Its model. See `ShipClass`. Send 0 to 22."""
    faction: int = 0
    """Its side. See `Faction`."""
    rts_order: int = 0
    """In RTS mode, the order of a ship on the crew's side; otherwise NONE. See `AiMode`."""

    _member = "computer_ship"


@dataclass(frozen=True)
class Point(Record):
    """A point in space."""

    x: float = 0.0
    """In world units."""
    y: float = 0.0
    """Up, in world units."""
    z: float = 0.0
    """In world units."""

    _struct = "snisnet_068_point"


class _Point(Point, Message):
    _member = "point"


@dataclass(frozen=True)
class _DebugShip(Message):
    """A ship that the server flies, and what it has in mind."""

    id: int = 0
    """The object's id."""
    timestamp: int = 0
    """The tick on which it last changed."""
    x: float = 0.0
    """In world units."""
    y: float = 0.0
    """Up, in world units."""
    z: float = 0.0
    """In world units."""
    orientation: tuple[float, ...] = (1.0, 0.0, 0.0, 0.0)
    """The turn from its own axes, whose +x is ahead, to the world's."""
    ship_class: int = 0
    """Its model. See `ShipClass`. Send 0 to 22."""
    faction: int = 0
    """Its side. See `Faction`."""
    rts_order: int = 0
    """In RTS mode, the order of a ship on the crew's side; otherwise NONE. See `AiMode`."""
    victim_id: int = 0
    """What it is after, or NO_ID."""
    ai_stack: tuple[int, ...] = (0,) * 5
    """Its plans, the oldest first. See `AiLetter`."""
    threat_level: float = 0.0
    """How much danger it feels."""
    patrol: tuple[Point, ...] = ()
    """Its route."""

    _member = "debug_ship"
    _counts = (("patrol", "point_count"),)


@dataclass(frozen=True)
class _Starbase(Message):
    """A starbase. Its id chooses its model, and so its docking ports."""

    id: int = 0
    """The object's id."""
    timestamp: int = 0
    """The tick on which it last changed."""
    x: float = 0.0
    """In world units."""
    y: float = 0.0
    """Up, in world units."""
    z: float = 0.0
    """In world units."""
    orientation: tuple[float, ...] = (1.0, 0.0, 0.0, 0.0)
    """The turn from its own axes, whose +x is ahead, to the world's."""
    occupants: tuple[int, ...] = (0,) * 4
    """In RTS mode, the sides that are in it, or NONE. The last owns it. See `Faction`."""
    time_left_to_build: int = 0
    """In RTS mode, ticks until its next unit is ready; 0 if it is idle."""
    build_unit_type: int = 0
    """That unit, or NONE. See `RtsUnit`."""
    starbase_number: int = 0
    """Its number among the starbases."""

    _member = "starbase"


@dataclass(frozen=True)
class _Planet(Message):
    """A planet."""

    id: int = 0
    """The object's id."""
    timestamp: int = 0
    """The tick on which it last changed."""
    x: float = 0.0
    """In world units."""
    y: float = 0.0
    """Up, in world units."""
    z: float = 0.0
    """In world units."""
    orientation: tuple[float, ...] = (1.0, 0.0, 0.0, 0.0)
    """The turn from its own axes, whose +x is ahead, to the world's."""
    radius: float = 0.0
    """In world units, negated if it has a ring."""
    description_seed: int = 0
    """What a client makes up its description from."""
    government: int = 0
    """How it is ruled. See `Government`. Send 0 to 7."""
    tech_level: int = 0
    """How advanced it is. See `TechLevel`. Send 0 to 6."""
    economy: int = 0
    """What it lives on. See `Economy`. Send 0 to 7."""
    security: int = 0
    """How well it is policed. See `Security`."""
    contraband: int = 0
    """The commodity that it bans, or 65535."""
    atmosphere_red: int = 0
    """The colour of its air."""
    atmosphere_green: int = 0
    """The colour of its air."""
    atmosphere_blue: int = 0
    """The colour of its air."""
    atmosphere_scale: float = 0.0
    """The radius of its air, in planet radii."""
    atmosphere_brightness: float = 0.0
    """How much its air shines."""
    has_atmosphere: int = 0
    """Not 0 if it has air."""
    atmosphere_type: int = 0
    """Which mixture of gases that is. Send 0 to 607."""
    planet_type: int = 0
    """Its texture, among those of the solar system."""
    ring_selector: int = 0
    """Its ring's texture."""
    time_left_to_build: int = 0
    """In RTS mode, ticks until its next unit is ready; 0 if it is idle."""
    build_unit_type: int = 0
    """That unit, or NONE. See `RtsUnit`."""

    _member = "planet"


@dataclass(frozen=True)
class _Place(Message):
    """An object of which only the position is sent."""

    id: int = 0
    """The object's id."""
    timestamp: int = 0
    """The tick on which it last changed."""
    x: float = 0.0
    """In world units."""
    y: float = 0.0
    """Up, in world units."""
    z: float = 0.0
    """In world units."""

    _member = "place"


@dataclass(frozen=True)
class _BlackHole(Message):
    """A black hole."""

    id: int = 0
    """The object's id."""
    timestamp: int = 0
    """The tick on which it last changed."""
    x: float = 0.0
    """In world units."""
    y: float = 0.0
    """Up, in world units."""
    z: float = 0.0
    """In world units."""
    radius: float = 0.0
    """In world units."""

    _member = "black_hole"


@dataclass(frozen=True)
class _Nebula(Message):
    """A cloud."""

    id: int = 0
    """The object's id."""
    timestamp: int = 0
    """The tick on which it last changed."""
    x: float = 0.0
    """In world units."""
    y: float = 0.0
    """Up, in world units."""
    z: float = 0.0
    """In world units."""
    radius: float = 0.0
    """In world units."""
    spin: tuple[float, ...] = (1.0, 0.0, 0.0, 0.0)
    """How it keeps turning."""
    base_orientation: tuple[float, ...] = (1.0, 0.0, 0.0, 0.0)
    """The orientation that it turns from."""
    phase_angle: float = 0.0
    """Times phase_speed, the degrees a tick by which it pulses."""
    phase_speed: float = 0.0
    """See phase_angle."""

    _member = "nebula"


@dataclass(frozen=True)
class _Pose(Message):
    """An object of which the position and the orientation are sent."""

    id: int = 0
    """The object's id."""
    timestamp: int = 0
    """The tick on which it last changed."""
    x: float = 0.0
    """In world units."""
    y: float = 0.0
    """Up, in world units."""
    z: float = 0.0
    """In world units."""
    orientation: tuple[float, ...] = (1.0, 0.0, 0.0, 0.0)
    """The turn from its own axes, whose +x is ahead, to the world's."""

    _member = "pose"


@dataclass(frozen=True)
class _Spacemonster(Message):
    """A space monster."""

    id: int = 0
    """The object's id."""
    timestamp: int = 0
    """The tick on which it last changed."""
    x: float = 0.0
    """In world units."""
    y: float = 0.0
    """Up, in world units."""
    z: float = 0.0
    """In world units."""
    seed: int = 0
    """What a client makes up the waving of its tentacles from."""
    orientation: tuple[float, ...] = (1.0, 0.0, 0.0, 0.0)
    """The turn from its own axes, whose +x is ahead, to the world's."""
    glow: int = 0
    """255 is 100%."""
    head_size: int = 0
    """255 is 100%."""
    tentacle_size: int = 0
    """255 is 100%."""

    _member = "spacemonster"


@dataclass(frozen=True)
class _Derelict(Message):
    """A wreck."""

    id: int = 0
    """The object's id."""
    timestamp: int = 0
    """The tick on which it last changed."""
    x: float = 0.0
    """In world units."""
    y: float = 0.0
    """Up, in world units."""
    z: float = 0.0
    """In world units."""
    ship_class: int = 0
    """Its model. See `ShipClass`. Send 0 to 22."""
    fuel: int = 0
    """What is left in it; 255 is 100%."""
    oxygen: int = 0
    """What is left in it; 255 is 100%."""
    original_ship_id: int = 0
    """The id that it had while it flew, or NO_ID."""

    _member = "derelict"


@dataclass(frozen=True)
class _Container(Message):
    """A container of cargo, and what is in it."""

    id: int = 0
    """The object's id."""
    timestamp: int = 0
    """The tick on which it last changed."""
    x: float = 0.0
    """In world units."""
    y: float = 0.0
    """Up, in world units."""
    z: float = 0.0
    """In world units."""
    item: int = 0
    """The server's number for the commodity, or NO_ID."""
    quantity: float = 0.0
    """How much of it."""

    _member = "container"


@dataclass(frozen=True)
class _Block(Message):
    """A piece of a structure that a script has built."""

    id: int = 0
    """The object's id."""
    timestamp: int = 0
    """The tick on which it last changed."""
    x: float = 0.0
    """In world units."""
    y: float = 0.0
    """Up, in world units."""
    z: float = 0.0
    """In world units."""
    size_x: float = 0.0
    """In world units: a cuboid's edge, a sphere's radius or a capsule's length."""
    size_y: float = 0.0
    """In world units: a cuboid's edge, or the radius of the others."""
    size_z: float = 0.0
    """Like size_y."""
    orientation: tuple[float, ...] = (1.0, 0.0, 0.0, 0.0)
    """The turn from its own axes, whose +x is ahead, to the world's."""
    material: int = 0
    """0 suits a large block, and 1 a small one."""
    health: int = 0
    """255 is 100%."""
    shape: int = 0
    """Its form. See `BlockShape`."""

    _member = "block"


@dataclass(frozen=True)
class _Turret(Message):
    """A gun on such a structure."""

    id: int = 0
    """The object's id."""
    timestamp: int = 0
    """The tick on which it last changed."""
    x: float = 0.0
    """In world units."""
    y: float = 0.0
    """Up, in world units."""
    z: float = 0.0
    """In world units."""
    orientation: tuple[float, ...] = (1.0, 0.0, 0.0, 0.0)
    """The turn from its own axes, whose +x is ahead, to the world's."""
    base_orientation: tuple[float, ...] = (1.0, 0.0, 0.0, 0.0)
    """That of its mount, which can be all 0 at first."""
    health: int = 0
    """255 is 100%."""

    _member = "turret"


@dataclass(frozen=True)
class _Laser(Message):
    """A phaser bolt."""

    id: int = 0
    """The object's id."""
    timestamp: int = 0
    """The tick on which it last changed."""
    ship_id: int = 0
    """Who fired it."""
    power: int = 0
    """255 is 100%."""
    x: float = 0.0
    """In world units."""
    y: float = 0.0
    """Up, in world units."""
    z: float = 0.0
    """In world units."""
    orientation: tuple[float, ...] = (1.0, 0.0, 0.0, 0.0)
    """The turn from its own axes, whose +x is ahead, to the world's."""

    _member = "laser"


@dataclass(frozen=True)
class _Torpedo(Message):
    """A torpedo."""

    id: int = 0
    """The object's id."""
    timestamp: int = 0
    """The tick on which it last changed."""
    ship_id: int = 0
    """Who fired it."""
    x: float = 0.0
    """In world units."""
    y: float = 0.0
    """Up, in world units."""
    z: float = 0.0
    """In world units."""

    _member = "torpedo"


@dataclass(frozen=True)
class _Explosion(Message):
    """Sparks."""

    id: int = 0
    """The object's id."""
    timestamp: int = 0
    """The tick on which it last changed."""
    related_id: int = 0
    """The black hole behind it, or NO_ID."""
    x: float = 0.0
    """In world units."""
    y: float = 0.0
    """Up, in world units."""
    z: float = 0.0
    """In world units."""
    spark_count: int = 0
    """How many."""
    spark_speed: int = 0
    """How fast they fly."""
    spark_time: int = 0
    """How long they last, in frames of 1/30 s."""
    victim_type: int = 0
    """What was struck. See `ObjectType`."""
    explosion_type: int = 0
    """How it is drawn. See `ExplosionType`."""

    _member = "explosion"


@dataclass(frozen=True)
class _Beam(Message):
    """A beam between two objects, which the client may not know."""

    id: int = 0
    """The object's id."""
    timestamp: int = 0
    """The tick on which it last changed."""
    origin_id: int = 0
    """Where it starts."""
    target_id: int = 0
    """Where it ends."""

    _member = "beam"


@dataclass(frozen=True)
class _DeckObject(Message):
    """The robot, or the housing of a system."""

    id: int = 0
    """The object's id."""
    deck_type: int = 0
    """What it is. See `DeckType`."""
    x: float = 0.0
    """To the right of the deck's middle, up to 400 either way."""
    y: float = 0.0
    """Down the screen from the deck's middle, up to 1333 either way."""
    velocity: float = 0.0
    """Deck units a tick along (-sin heading, cos heading). The gripper leads when it is negative.
    """
    heading: float = 0.0
    """Radians that the robot is turning to, from 0 to below 2 pi."""
    autonomous_mode: int = 0
    """Who drives the robot. See `RobotMode`."""
    ship_id: int = 0
    """Always 0."""

    _member = "deck_object"


@dataclass(frozen=True)
class _DeckSocket(Message):
    """A place for a part."""

    id: int = 0
    """The object's id."""
    deck_type: int = 0
    """What it is. See `DeckType`."""
    x: float = 0.0
    """To the right of the deck's middle, up to 400 either way."""
    y: float = 0.0
    """Down the screen from the deck's middle, up to 1333 either way."""
    contents_id: int = 0
    """The part that is in it, or NO_ID."""
    system: int = 0
    """The system that it belongs to, or the repair station. See `DeckType`."""
    part: int = 0
    """Which of the system's three parts fits."""
    ship_id: int = 0
    """Always 0."""

    _member = "deck_socket"


@dataclass(frozen=True)
class _DeckPart(Message):
    """A part that the robot can carry."""

    id: int = 0
    """The object's id."""
    deck_type: int = 0
    """What it is. See `DeckType`."""
    x: float = 0.0
    """To the right of the deck's middle, up to 400 either way."""
    y: float = 0.0
    """Down the screen from the deck's middle, up to 1333 either way."""
    heading: float = 0.0
    """In radians, from 0 to below 2 pi."""
    system: int = 0
    """The system that it belongs to. See `DeckType`."""
    part: int = 0
    """Which of the system's three it is."""
    damage: int = 0
    """0 is none. Only the repair station mends 200 or more."""
    ship_id: int = 0
    """Always 0."""

    _member = "deck_part"


@dataclass(frozen=True)
class _Target(Message):
    """An object that is referred to."""

    id: int = 0
    """The object's id."""

    _member = "target"


@dataclass(frozen=True)
class _Scan(Message):
    """What the sensors tell of an object."""

    id: int = 0
    """The object's id."""
    ship_class: int = 0
    """Its model, or 0 if it is no ship. See `ShipClass`. Send 0 to 22."""
    shield_strength: int = 0
    """255 is 100%."""
    shield_wavelength: int = 0
    """Where the shield is weakest."""
    shield_width: int = 0
    """How wide that dip is."""
    shield_depth: int = 0
    """How deep that dip is."""
    faction: int = 0
    """Its side. See `Faction`."""
    lifeform_count: int = 0
    """Those aboard a ship or a starbase."""
    flags: int = 0
    """What else is known. See `SdataFlags`."""
    name: str = ""
    """Its name, if it has one. "-" keeps the last."""

    _member = "scan"
    _sent_with_nul = ("name",)


@dataclass(frozen=True)
class _NamelessScan(Message):
    """The same, less the name."""

    id: int = 0
    """The object's id."""
    ship_class: int = 0
    """Its model, or 0 if it is no ship. See `ShipClass`. Send 0 to 22."""
    shield_strength: int = 0
    """255 is 100%."""
    shield_wavelength: int = 0
    """Where the shield is weakest."""
    shield_width: int = 0
    """How wide that dip is."""
    shield_depth: int = 0
    """How deep that dip is."""
    faction: int = 0
    """Its side. See `Faction`."""
    lifeform_count: int = 0
    """Those aboard a ship or a starbase."""
    flags: int = 0
    """What else is known. See `SdataFlags`."""

    _member = "nameless_scan"


@dataclass(frozen=True)
class CargoBay(Record):
    """One bay of a hold."""

    bay: int = 0
    """Its number. Send 0 to 7."""
    item: int = 0
    """The server's number for the commodity."""
    quantity: float = 0.0
    """How much of it."""

    _struct = "snisnet_068_cargo_bay"


@dataclass(frozen=True)
class _Cargo(Message):
    """A ship's hold."""

    id: int = 0
    """The object's id."""
    bays: tuple[CargoBay, ...] = ()
    """The bays that are not empty."""

    _member = "cargo"
    _counts = (("bays", "bay_count"),)


@dataclass(frozen=True)
class Device(Record):
    """The supply of power or coolant to one system. 255 is 100%."""

    control: int = 0
    """The lever of the impulse drive, the warp drive or the shields. Others have 255."""
    allocation: int = 0
    """Where engineering has put its slider."""
    fixed: int = 0
    """Always 200."""
    flow: int = 0
    """What arrives."""

    _struct = "snisnet_068_device"


@dataclass(frozen=True)
class _Power(Message):
    """The power in a crew's ship."""

    id: int = 0
    """The object's id."""
    maneuvering: Device = Device()
    """The maneuvering thrusters."""
    warp: Device = Device()
    """The warp drive."""
    impulse: Device = Device()
    """The impulse drive."""
    sensors: Device = Device()
    """The sensors."""
    comms: Device = Device()
    """The radio."""
    phasers: Device = Device()
    """The phasers."""
    shields: Device = Device()
    """The shields."""
    tractor: Device = Device()
    """The tractor beam."""
    life_support: Device = Device()
    """Life support."""
    voltage: int = 0
    """255, or less when too much is drawn."""

    _member = "power"


@dataclass(frozen=True)
class _Coolant(Message):
    """The coolant and the heat in a crew's ship."""

    id: int = 0
    """The object's id."""
    maneuvering: Device = Device()
    """The maneuvering thrusters."""
    warp: Device = Device()
    """The warp drive."""
    impulse: Device = Device()
    """The impulse drive."""
    sensors: Device = Device()
    """The sensors."""
    comms: Device = Device()
    """The radio."""
    phasers: Device = Device()
    """The phasers."""
    shields: Device = Device()
    """The shields."""
    tractor: Device = Device()
    """The tractor beam."""
    life_support: Device = Device()
    """Life support."""
    pressure: int = 0
    """255 is normal."""
    shields_temperature: int = 0
    """Of the shields; 255 is 100%."""
    impulse_temperature: int = 0
    """Of the impulse drive; 255 is 100%."""
    warp_temperature: int = 0
    """Of the warp drive; 255 is 100%."""
    maneuvering_temperature: int = 0
    """Of the maneuvering thrusters; 255 is 100%."""
    phasers_temperature: int = 0
    """Of the phasers; 255 is 100%."""
    sensors_temperature: int = 0
    """Of the sensors; 255 is 100%."""
    comms_temperature: int = 0
    """Of the radio; 255 is 100%."""
    tractor_temperature: int = 0
    """Of the tractor beam; 255 is 100%."""
    life_support_temperature: int = 0
    """Of life support; 255 is 100%."""

    _member = "coolant"


@dataclass(frozen=True)
class _Damage(Message):
    """The damage to a ship's systems, from 0 for none to 255 for destroyed."""

    id: int = 0
    """The object's id."""
    shields: int = 0
    """The shields."""
    impulse: int = 0
    """The impulse drive."""
    warp: int = 0
    """The warp drive."""
    maneuvering: int = 0
    """The maneuvering thrusters."""
    phasers: int = 0
    """The phasers."""
    sensors: int = 0
    """The sensors."""
    comms: int = 0
    """The radio."""
    tractor: int = 0
    """The tractor beam."""
    life_support: int = 0
    """Life support."""

    _member = "damage"


@dataclass(frozen=True)
class _Respawn(Message):
    """The wait of a dead ship."""

    seconds: int = 0
    """Until it returns."""

    _member = "respawn"


@dataclass(frozen=True)
class _Minerals(Message):
    """What an asteroid is made of, in parts of about 255."""

    id: int = 0
    """The object's id."""
    carbon: int = 0
    """Carbon."""
    nickel_iron: int = 0
    """Nickel and iron."""
    silicates: int = 0
    """Silicates."""
    precious_metals: int = 0
    """Precious metals."""

    _member = "minerals"


@dataclass(frozen=True)
class _Description(Message):
    """What a script says of an object."""

    id: int = 0
    """The object's id."""
    text: str = ""
    """With no NUL."""

    _member = "description"
    _counts = (("text", "length"),)


@dataclass(frozen=True)
class _Impact(Message):
    """A hit on a shield."""

    id: int = 0
    """Whose shield, which the client may not know."""
    x: float = 0.0
    """In world units."""
    y: float = 0.0
    """Up, in world units."""
    z: float = 0.0
    """In world units."""
    timestamp: int = 0
    """The tick of the hit, or 0 if a beam made it."""
    fraction: float = 0.0
    """The ticks to add to that."""

    _member = "impact"


@dataclass(frozen=True)
class _WarpEffect(Message):
    """The two ends of a jump."""

    id: int = 0
    """The ship, which the client may not know."""
    from_x: float = 0.0
    """Where it leaves, in world units."""
    from_y: float = 0.0
    """Where it leaves."""
    from_z: float = 0.0
    """Where it leaves."""
    to_x: float = 0.0
    """Where it arrives, in world units."""
    to_y: float = 0.0
    """Where it arrives."""
    to_z: float = 0.0
    """Where it arrives."""

    _member = "warp_effect"


@dataclass(frozen=True)
class _WarpAnswer(Message):
    """Whether a jump will happen."""

    enough_power: int = 0
    """Not 0 if it will, 85 ticks from now."""

    _member = "warp_answer"


@dataclass(frozen=True)
class _Limbo(Message):
    """A time in which the stations show nothing of space."""

    frames: int = 0
    """In frames of 1/30 s. The original client ignores more than 1200."""

    _member = "limbo"


@dataclass(frozen=True)
class _Sound(Message):
    """A sound that the game installs."""

    sound: int = 0
    """Which. See `Sound`."""

    _member = "sound"


@dataclass(frozen=True)
class _SoundFile(Message):
    """A sound in a file."""

    path: str = ""
    """Under the client's assets, with no NUL. The original client does not check it."""

    _member = "sound_file"
    _counts = (("path", "length"),)


@dataclass(frozen=True)
class _OnOff(Message):
    """Something that is on or off."""

    on: int = 0
    """0 is off."""

    _member = "on_off"


@dataclass(frozen=True)
class _Onscreen(Message):
    """A station for the main screen."""

    display_mode: int = 0
    """Which. See `DisplayMode`. Send 0 to 7."""

    _member = "onscreen"


@dataclass(frozen=True)
class _Selection(Message):
    """What science has selected."""

    selection_type: int = 0
    """Whether it is an object or a waypoint. See `SelectionType`. Send 1 to 2."""
    target: int = 0
    """The object's id or the waypoint's row. NO_ID is nothing."""

    _member = "selection"


@dataclass(frozen=True)
class _ScienceView(Message):
    """A page of the science station."""

    mode: int = 0
    """Which. See `ScienceView`. Send 0 to 4."""

    _member = "science_view"


@dataclass(frozen=True)
class _MainView(Message):
    """Where the main screen looks."""

    view_angle: float = 0.0
    """In radians. The original client leaves it 0."""
    view_mode: int = 0
    """Along the nose or the turret. See `ViewMode`. Send 0 to 1."""

    _member = "main_view"


@dataclass(frozen=True)
class _MainCamera(Message):
    """A camera of the main screen."""

    camera: int = 0
    """Which. Send 0 to 2."""

    _member = "main_camera"


@dataclass(frozen=True)
class _NavCamera(Message):
    """A camera of the navigation screen."""

    camera: int = 0
    """Which. Send 0 to 4."""

    _member = "nav_camera"


@dataclass(frozen=True)
class _WaypointRow(Message):
    """A waypoint that is referred to."""

    row: int = 0
    """Its place in the list. Send 0 to 9."""

    _member = "waypoint_row"


@dataclass(frozen=True)
class _WaypointCount(Message):
    """The length of the crew's list of waypoints."""

    count: int = 0
    """Rows from this one on are gone. Send 0 to 10."""

    _member = "waypoint_count"


@dataclass(frozen=True)
class _Waypoint(Message):
    """One waypoint."""

    row: int = 0
    """Its place in the list. Send 0 to 9."""
    x: float = 0.0
    """In world units."""
    y: float = 0.0
    """Up, in world units."""
    z: float = 0.0
    """In world units."""

    _member = "waypoint"


@dataclass(frozen=True)
class _WaypointSelection(Message):
    """The waypoint that is selected."""

    row: int = 0
    """Its place in the list, or NO_ID."""

    _member = "waypoint_selection"


@dataclass(frozen=True)
class _Star(Message):
    """A star on the star map."""

    x: float = 0.0
    """In the map's units."""
    y: float = 0.0
    """In the map's units."""
    z: float = 0.0
    """In the map's units."""
    name: str = ""
    """Its name, in which letter case does not matter."""

    _member = "star"
    _sent_with_nul = ("name",)


@dataclass(frozen=True)
class _Skybox(Message):
    """A sky."""

    prefix: str = ""
    """How the names of its image files start, or "restore-default", and a NUL."""

    _member = "skybox"
    _counts = (("prefix", "length"),)
    _sent_with_nul = ("prefix",)


@dataclass(frozen=True)
class _Volume(Message):
    """How loudly the computer speaks."""

    volume: int = 0
    """255 is 100%."""

    _member = "volume"


@dataclass(frozen=True)
class _Buttons(Message):
    """The custom buttons that are shown."""

    active: int = 0
    """A bit for each station that has one. See `ButtonMask`."""

    _member = "buttons"


@dataclass(frozen=True)
class _ButtonLabel(Message):
    """The text on a custom button."""

    station: int = 0
    """Where the button is. See `ButtonStation`. Send 0 to 5."""
    label: str = ""
    """The text."""

    _member = "button_label"


@dataclass(frozen=True)
class _OtherButton(Message):
    """A custom button that no station has."""

    subcode: int = 0
    """Its number. Send 6 to 255."""

    _member = "other_button"


@dataclass(frozen=True)
class _TimedText(Message):
    """Text over the main screen."""

    seconds: int = 0
    """How long it stays. Send 0 to 120."""
    text: str = ""
    """A title and further lines, each ended by a newline, and a NUL."""

    _member = "timed_text"
    _counts = (("text", "length"),)
    _sent_with_nul = ("text",)


@dataclass(frozen=True)
class _Menu(Message):
    """A menu over the main screen."""

    text: str = ""
    """A title and up to ten choices, each ended by a newline, and a NUL."""

    _member = "menu"
    _counts = (("text", "length"),)
    _sent_with_nul = ("text",)


@dataclass(frozen=True)
class _MenuChoice(Message):
    """The answer to a menu."""

    choice: int = 0
    """The first is 0."""

    _member = "menu_choice"


@dataclass(frozen=True)
class _SpokenLine(Message):
    """A line for the radio."""

    id: int = 0
    """The object that DEMON_SAY speaks for. COMMS_SAY ignores it."""
    text: str = ""
    """With no NUL."""

    _member = "spoken_line"
    _counts = (("text", "length"),)


@dataclass(frozen=True)
class _Line(Message):
    """A line for the crew."""

    text: str = ""
    """With a NUL, which length counts."""

    _member = "line"
    _counts = (("text", "length"),)
    _sent_with_nul = ("text",)


@dataclass(frozen=True)
class _KeyGuess(Message):
    """A new guess at the cipher."""

    text: str = ""
    """For each of A to Z, a capital or "_"."""
    id: int = 0
    """Ignored."""

    _member = "key_guess"
    _counts = (("text", "length"),)


@dataclass(frozen=True)
class _CipherKey(Message):
    """The crew's guess at the cipher."""

    text: str = ""
    """For each of A to Z, a capital or "_"."""

    _member = "cipher_key"
    _counts = (("text", "length"),)


@dataclass(frozen=True)
class _Command(Message):
    """A line for the ship's computer or the game master's console."""

    text: str = ""
    """With no NUL."""

    _member = "command"
    _counts = (("text", "length"),)


@dataclass(frozen=True)
class _Voice(Message):
    """40 ms of speech."""

    audio_chain: int = 0
    """From a server, which of the four talking sticks the speaker holds."""
    destination: int = 0
    """Who hears it. See `VoiceDestination`. Send 0 to 2."""
    radio_channel: int = 0
    """Nothing uses it."""
    data: bytes = b""
    """An Opus packet of one channel at 48 kHz."""

    _member = "voice"
    _counts = (("data", "length"),)


@dataclass(frozen=True)
class _Setting(Message):
    """A new value for a slider or a switch."""

    value: int = 0
    """255 is 100%."""
    ship_id: int = 0
    """The sender's ship."""

    _member = "setting"
    _own_ship = ("ship_id",)


@dataclass(frozen=True)
class _Trigger(Message):
    """An action that travels as a setting."""

    ship_id: int = 0
    """The sender's ship."""
    value: int = 0
    """Ignored."""

    _member = "trigger"
    _own_ship = ("ship_id",)


@dataclass(frozen=True)
class _Turn(Message):
    """One press of a key that turns something. There is no release."""

    direction: int = 0
    """Which way, and by how much. See `Turn`. Send 0 to 3."""

    _member = "turn"


@dataclass(frozen=True)
class _Pitch(Message):
    """One press of a key that pitches something."""

    direction: int = 0
    """Which way, and by how much. See `Pitch`. Send 0 to 3."""

    _member = "pitch"


@dataclass(frozen=True)
class _Reverse(Message):
    """The direction of thrust."""

    reverse: int = 0
    """Not 0 for astern."""
    ship_id: int = 0
    """The sender's ship."""

    _member = "reverse"
    _own_ship = ("ship_id",)


@dataclass(frozen=True)
class _Action(Message):
    """An action of the own ship."""

    ship_id: int = 0
    """The sender's ship."""
    unused: int = 0
    """Ignored."""

    _member = "action"
    _own_ship = ("ship_id",)


@dataclass(frozen=True)
class _Trident(Message):
    """The mode of navigation's attitude indicator."""

    trident: int = 0
    """0 or 1."""
    ship_id: int = 0
    """The sender's ship."""

    _member = "trident"
    _own_ship = ("ship_id",)


@dataclass(frozen=True)
class _Aim(Message):
    """Where the turret points, in the ship's axes."""

    yaw: float = 0.0
    """Radians to the left."""
    pitch: float = 0.0
    """Then radians up, modulo a right angle."""

    _member = "aim"


@dataclass(frozen=True)
class _BallRotation(Message):
    """Two angles that the original server cannot read without harm."""

    yaw: int = 0
    """Undefined."""
    pitch: int = 0
    """Undefined."""

    _member = "ball_rotation"


@dataclass(frozen=True)
class _Preset(Message):
    """A stored set of engineering's sliders."""

    preset: int = 0
    """Which. Send 0 to 9."""
    ship_id: int = 0
    """The sender's ship."""

    _member = "preset"
    _own_ship = ("ship_id",)


@dataclass(frozen=True)
class _Ejection(Message):
    """One of the two keys that eject the warp core."""

    station: int = 0
    """Who turns it. The second must differ from the first. See `DisplayMode`."""

    _member = "ejection"


@dataclass(frozen=True)
class _Thrust(Message):
    """One press of a key that changes a speed."""

    direction: int = 0
    """Which way. See `Thrust`. Send 1 to 2."""

    _member = "thrust"


@dataclass(frozen=True)
class _RobotMode(Message):
    """Who drives the robot."""

    autonomous: int = 0
    """Not 0 if it drives itself."""

    _member = "robot_mode"


@dataclass(frozen=True)
class _RobotGoal(Message):
    """A point on the deck."""

    x: float = 0.0
    """To the right of its middle."""
    y: float = 0.0
    """Down the screen from its middle."""

    _member = "robot_goal"


@dataclass(frozen=True)
class _RtsPage(Message):
    """A page of the comms station in RTS mode."""

    button: int = 0
    """Which. See `RtsButton`."""

    _member = "rts_page"


@dataclass(frozen=True)
class _RtsBuild(Message):
    """A unit to build."""

    builder_id: int = 0
    """A planet or a starbase on the crew's side."""
    unit_type: int = 0
    """What it builds. See `RtsUnit`."""

    _member = "rts_build"


@dataclass(frozen=True)
class _RtsOrder(Message):
    """An order for a unit."""

    unit_id: int = 0
    """The ship."""
    order: int = 0
    """What it is to do. See `AiMode`. Send 111 to 118."""
    object_id: int = 0
    """Ignored."""

    _member = "rts_order"


@dataclass(frozen=True)
class _HomePlanet(Message):
    """A side's home in RTS mode."""

    faction: int = 0
    """The side. See `Faction`."""
    planet_id: int = 0
    """Its planet."""
    health: int = 0
    """10,000 is unharmed."""

    _member = "home_planet"


@dataclass(frozen=True)
class _ConsoleLine(Message):
    """A line on the game master's console."""

    color: int = 0
    """Its colour. See `Color`."""
    text: str = ""
    """It may end in a newline or a NUL."""

    _member = "console_line"
    _counts = (("text", "length"),)


@dataclass(frozen=True)
class _ScriptName(Message):
    """A script on the server."""

    file_name: str = ""
    """With no NUL."""

    _member = "script_name"
    _counts = (("file_name", "length"),)


@dataclass(frozen=True)
class _NewObject(Message):
    """An object for the game master to create."""

    object_type: int = 0
    """A computer ship, asteroid, starbase, nebula, monster, planet or black hole. See `ObjectType`.
    """
    x: float = 0.0
    """In world units."""
    y: float = 0.0
    """Up, in world units."""
    z: float = 0.0
    """In world units."""
    ship_class: int = 0
    """A ship's model, or NONE for any. See `ShipClass`."""
    faction: int = 0
    """A ship's side, or NONE for any. See `Faction`."""

    _member = "new_object"


@dataclass(frozen=True)
class _DemonMove(Message):
    """A push that the game master gives an object."""

    id: int = 0
    """The object's id."""
    dx: float = 0.0
    """Added to its x."""
    dy: float = 0.0
    """Added to its y."""
    dz: float = 0.0
    """Added to its z."""
    orientation: tuple[float, ...] = (1.0, 0.0, 0.0, 0.0)
    """Replaces its orientation."""

    _member = "demon_move"


@dataclass(frozen=True)
class _DemonCommand(Message):
    """An order for computer ships. The two lists together must have 1 to 256 ids."""

    command: int = 0
    """1 attacks, and the rest do nothing."""
    attackers: tuple[int, ...] = ()
    """The ships that are ordered."""
    victims: tuple[int, ...] = ()
    """The objects that they go for."""
    x: int = 0
    """Ignored."""
    z: int = 0
    """Ignored."""

    _member = "demon_command"
    _counts = (("attackers", "attacker_count"), ("victims", "victim_count"))


@dataclass(frozen=True)
class _DemonTurn(Message):
    """A nudge to a possessed ship's rate of turn."""

    id: int = 0
    """The object's id."""
    direction: int = 0
    """Which way, and by how much. For a pitch, LEFT is nose up. See `Turn`. Send 0 to 3."""

    _member = "demon_turn"


@dataclass(frozen=True)
class _OtherDemonTurn(Message):
    """The same about an axis that does not exist."""

    subcode: int = 0
    """The axis. Send 3 to 255."""
    id: int = 0
    """The object's id."""
    direction: int = 0
    """Which way, and by how much. See `Turn`. Send 0 to 3."""

    _member = "other_demon_turn"


@dataclass(frozen=True)
class _DemonThrust(Message):
    """A nudge to a possessed ship's speed."""

    id: int = 0
    """The object's id."""
    direction: int = 0
    """Which way. See `Thrust`. Send 1 to 2."""

    _member = "demon_thrust"


class UpdatePlayer(_Hello, protocol="SNIS068", code=680104000):
    """From a client. The login. It follows "SNIS068" and one more byte, and is never sent again."""


class BareUpdatePlayer(Message, protocol="SNIS068", code=681104000):
    """From the server. The original client skips it, and its server never sends it."""


class AckPlayer(Message, protocol="SNIS068", code=681105000):
    """From the server. The original client skips it, and its server never sends it."""


class IdClientShip(_Welcome, protocol="SNIS068", code=681106000):
    """From the server. Names the own ship. A refusal can still come seconds later."""


class AddPlayerError(_Refusal, protocol="SNIS068", code=681229000):
    """From the server. Refuses the login. The connection then closes."""


class SwitchServer(_Destination, protocol="SNIS068", code=681227000):
    """From the server. Sends the client to another server. It is repeated until the client goes."""


class SetSolarsystem(_SolarSystem, protocol="SNIS068", code=681231000):
    """From the server. Says which assets to load."""


class ReportScreen(_Screen, protocol="SNIS068", code=680131001):
    """From a client. Tells the game master what this client shows."""


class PermitRoles(_Roles, protocol="SNIS068", code=681131002):
    """From the server. The game master has changed this client's roles."""


class RequestUniverseTimestamp(Message, protocol="SNIS068", code=680214000):
    """From a client. Asks for a series of clock samples."""


class UpdateUniverseTimestamp(_ClockSample, protocol="SNIS068", code=681215000):
    """From the server. One of five clock samples. They also come unasked when the server skips
    time.
    """


class LatencyCheck(_Probe, protocol="SNIS068", code=682236000):
    """Both ways. Ends each of the server's passes. A client may send it back."""


class UpdateNetstats(_Netstats, protocol="SNIS068", code=681142000):
    """From the server. Sent every 16th tick."""


class UpdateBuildInfo(_BuildInfo, protocol="SNIS068", code=680216000):
    """From a client. Describes the client's program."""


class FormatUnknown(_FormatCheck, protocol="SNIS068", code=682237002):
    """Both ways. The sender has no format letters for an opcode."""


class FormatMatch(_FormatCheck, protocol="SNIS068", code=681237003):
    """From the server. The client's letters are the server's."""


class FormatQuery(_FormatCheck, protocol="SNIS068", code=681237004):
    """From the server. Asks for the client's letters. It need not answer."""


class FormatVerify(_Format, protocol="SNIS068", code=680237005):
    """From a client. Asks the server to compare letters."""


class FormatMismatch(_FormatCheck, protocol="SNIS068", code=681237006):
    """From the server. The client's letters are not the server's, which changes nothing."""


class Noop(Message, protocol="SNIS068", code=682255000):
    """Both ways. Does nothing. A server sends it after 150 ms of silence."""


class UpdateShip(_Ship, protocol="SNIS068", code=681100000):
    """From the server. A crew's ship, the own one or another."""


class EconUpdateShip(_ComputerShip, protocol="SNIS068", code=681118000):
    """From the server. A computer ship."""


class EconUpdateShipDebugAi(_DebugShip, protocol="SNIS068", code=681209000):
    """From the server. A computer ship, after TOGGLE_DEMON_AI_DEBUG_MODE."""


class UpdateStarbase(_Starbase, protocol="SNIS068", code=681101000):
    """From the server. A starbase."""


class UpdatePlanet(_Planet, protocol="SNIS068", code=681161000):
    """From the server. A planet."""


class UpdateAsteroid(_Place, protocol="SNIS068", code=681107000):
    """From the server. An asteroid."""


class UpdateBlackHole(_BlackHole, protocol="SNIS068", code=681109000):
    """From the server. A black hole."""


class UpdateNebula(_Nebula, protocol="SNIS068", code=681146000):
    """From the server. A nebula."""


class UpdateWormhole(_Place, protocol="SNIS068", code=681154000):
    """From the server. One mouth of a wormhole."""


class UpdateWarpgate(_Pose, protocol="SNIS068", code=681228000):
    """From the server. A gate to another server, which is flown through along its x axis."""


class UpdateSpacemonster(_Spacemonster, protocol="SNIS068", code=681156000):
    """From the server. A space monster."""


class UpdateDerelict(_Derelict, protocol="SNIS068", code=681178000):
    """From the server. A wreck."""


class UpdateCargoContainerPosition(_Place, protocol="SNIS068", code=681222000):
    """From the server. A container, whose contents are unchanged."""


class UpdateCargoContainer(_Container, protocol="SNIS068", code=681212000):
    """From the server. A container and its contents, every 64th tick."""


class UpdateWarpCore(_Place, protocol="SNIS068", code=681124000):
    """From the server. A warp core that was ejected."""


class UpdateBlock(_Block, protocol="SNIS068", code=681234000):
    """From the server. A block."""


class UpdateTurret(_Turret, protocol="SNIS068", code=681235000):
    """From the server. A turret."""


class UpdateLaser(_Laser, protocol="SNIS068", code=681102000):
    """From the server. A phaser bolt."""


class UpdateTorpedo(_Torpedo, protocol="SNIS068", code=681103000):
    """From the server. A torpedo."""


class UpdateMissile(_Pose, protocol="SNIS068", code=681138000):
    """From the server. A missile."""


class UpdateFlare(_Place, protocol="SNIS068", code=681132000):
    """From the server. A decoy for missiles."""


class UpdateExplosion(_Explosion, protocol="SNIS068", code=681113000):
    """From the server. An explosion."""


class UpdateLaserbeam(_Beam, protocol="SNIS068", code=681173000):
    """From the server. A weapon's beam."""


class UpdateTractorbeam(_Beam, protocol="SNIS068", code=681182000):
    """From the server. A tractor's beam."""


class DamconObjUpdate(_DeckObject, protocol="SNIS068", code=681147000):
    """From the server. The robot or a system, on the own deck."""


class DamconSocketUpdate(_DeckSocket, protocol="SNIS068", code=681150000):
    """From the server. A socket on the own deck."""


class DamconPartUpdate(_DeckPart, protocol="SNIS068", code=681151000):
    """From the server. A part on the own deck."""


class DeleteObject(_Target, protocol="SNIS068", code=682112000):
    """Both ways. An object is gone, perhaps one that this client never saw. From a game master, it
    removes anything but a crew's ship.
    """


class ShipSdata(_Scan, protocol="SNIS068", code=681120000):
    """From the server. A scan: of the own ship in every pass, and of others while the sensors find
    them.
    """


class ShipSdataWithoutName(_NamelessScan, protocol="SNIS068", code=681117000):
    """From the server. A scan that leaves the name as it was."""


class UpdateShipCargoInfo(_Cargo, protocol="SNIS068", code=681127000):
    """From the server. Follows the scan of a ship, unless its hold is empty."""


class UpdatePowerData(_Power, protocol="SNIS068", code=681160000):
    """From the server. Follows each UPDATE_SHIP."""


class UpdateCoolantData(_Coolant, protocol="SNIS068", code=681199000):
    """From the server. Follows each UPDATE_POWER_DATA."""


class UpdateDamage(_Damage, protocol="SNIS068", code=681136000):
    """From the server. A ship was hit, died or returned. It shakes its own crew's screens."""


class SilentUpdateDamage(_Damage, protocol="SNIS068", code=681208000):
    """From the server. A ship's damage changed in another way."""


class UpdateRespawnTime(_Respawn, protocol="SNIS068", code=681141000):
    """From the server. Follows the UPDATE_SHIP of a dead ship, which may be another crew's."""


class UpdateAsteroidMinerals(_Minerals, protocol="SNIS068", code=681200000):
    """From the server. Follows UPDATE_ASTEROID every 64th tick."""


class UpdateSciText(_Description, protocol="SNIS068", code=681110000):
    """From the server. Text for the object that science has selected."""


class UpdatePlanetDescription(_Description, protocol="SNIS068", code=681140000):
    """From the server. Text for the planet that science has selected."""


class Detonate(_Impact, protocol="SNIS068", code=681217000):
    """From the server. A weapon has hit a shield."""


class AddWarpEffect(_WarpEffect, protocol="SNIS068", code=681187000):
    """From the server. A ship has jumped."""


class InitiateWarp(_WarpAnswer, protocol="SNIS068", code=681171000):
    """From the server. Answers ENGAGE_WARP."""


class WarpLimbo(_Limbo, protocol="SNIS068", code=681144001):
    """From the server. The own ship has begun a jump."""


class TerminalReboot(Message, protocol="SNIS068", code=681144002):
    """From the server. The station acts as if it had restarted."""


class WormholeLimbo(_Limbo, protocol="SNIS068", code=681144003):
    """From the server. The own ship has fallen into a wormhole."""


class ProximityAlert(Message, protocol="SNIS068", code=681176000):
    """From the server. The own ship is about to hit something."""


class CollisionNotification(Message, protocol="SNIS068", code=681177000):
    """From the server. The own ship has hit something."""


class AtmosphericFriction(Message, protocol="SNIS068", code=681221000):
    """From the server. The own ship is burning in a planet's air."""


class PlaySound(_Sound, protocol="SNIS068", code=681114000):
    """From the server. Plays a sound."""


class RequestOneshotSound(_SoundFile, protocol="SNIS068", code=681158000):
    """From the server. Plays a script's sound."""


class RequestRedalert(_OnOff, protocol="SNIS068", code=682159000):
    """Both ways. Switches red alert. Echoed to the crew."""


class CommsMainscreen(_OnOff, protocol="SNIS068", code=682184000):
    """Both ways. Puts the radio's text on the main screen, or takes it off. Echoed to the crew."""


class RoleOnscreen(_Onscreen, protocol="SNIS068", code=682134000):
    """Both ways. Puts a station on the main screen, or takes it off if it is there. Echoed to
    projectors.
    """


class SciSelectTarget(_Selection, protocol="SNIS068", code=682135000):
    """Both ways. Selects something. Echoed to science, navigation and weapons. The server also
    clears a target that is lost.
    """


class SciDetails(_ScienceView, protocol="SNIS068", code=682175000):
    """Both ways. Chooses science's page. Echoed to the sender and to projectors."""


class MainscreenViewMode(_MainView, protocol="SNIS068", code=682153000):
    """Both ways. Turns the main screen. Echoed to it, navigation and weapons."""


class CycleMainscreenPointOfView(_MainCamera, protocol="SNIS068", code=682213000):
    """Both ways. Chooses the main screen's camera. Echoed to it."""


class CycleNavPointOfView(_NavCamera, protocol="SNIS068", code=682224000):
    """Both ways. Chooses navigation's camera. Echoed to it."""


class WaypointClear(_WaypointRow, protocol="SNIS068", code=680240002):
    """From a client. Removes a waypoint, and closes the gap."""


class WaypointCount(_WaypointCount, protocol="SNIS068", code=681240003):
    """From the server. Opens the crew's list of waypoints."""


class WaypointRow(_Waypoint, protocol="SNIS068", code=681240004):
    """From the server. One row of that list."""


class WaypointAdd(_Point, protocol="SNIS068", code=680240005):
    """From a client. Adds a waypoint, unless the list is full."""


class WaypointSelection(_WaypointSelection, protocol="SNIS068", code=681240006):
    """From the server. Ends that list."""


class UpdateSolarsystemLocation(_Star, protocol="SNIS068", code=681239000):
    """From the server. A star, which the original client forgets after 10 s."""


class LoadSkybox(_Skybox, protocol="SNIS068", code=681185000):
    """From the server. Changes the sky."""


class AdjustTtsVolume(_Volume, protocol="SNIS068", code=681128000):
    """From the server. Changes the loudness of speech."""


class ButtonsShown(_Buttons, protocol="SNIS068", code=681129021):
    """From the server. Says which stations show a script's button."""


class ButtonLabel(_ButtonLabel, protocol="SNIS068", code=681129022):
    """From the server. Labels one of them."""


class PressNavigationButton(Message, protocol="SNIS068", code=680129001):
    """From a client. Presses the custom button of navigation."""


class PressWeaponsButton(Message, protocol="SNIS068", code=680129002):
    """From a client. Presses the custom button of weapons."""


class PressEngineeringButton(Message, protocol="SNIS068", code=680129003):
    """From a client. Presses the custom button of engineering."""


class PressDamconButton(Message, protocol="SNIS068", code=680129004):
    """From a client. Presses the custom button of damage control."""


class PressScienceButton(Message, protocol="SNIS068", code=680129005):
    """From a client. Presses the custom button of science."""


class PressCommsButton(Message, protocol="SNIS068", code=680129006):
    """From a client. Presses the custom button of comms."""


class PressOtherButton(_OtherButton, protocol="SNIS068", code=680129000):
    """From a client. Any other sub-code is ignored."""


class TextscreenClear(Message, protocol="SNIS068", code=681233001):
    """From the server. Takes a script's text off the main screen."""


class TextscreenText(_TimedText, protocol="SNIS068", code=681233002):
    """From the server. Puts a script's text on the main screen."""


class TextscreenMenu(_Menu, protocol="SNIS068", code=681233003):
    """From the server. Puts a script's menu on the main screen."""


class TextscreenChoice(_MenuChoice, protocol="SNIS068", code=680233004):
    """From a client. Answers that menu."""


class CommsSay(_SpokenLine, protocol="SNIS068", code=680143001):
    """From a client. Says a line on the crew's channel. One that starts with "/" is a command, such
    as /hail.
    """


class CommsHeard(_Line, protocol="SNIS068", code=681143001):
    """From the server. A line on the crew's channel, as "SENDER | TEXT". A weak signal can garble
    it, even its NUL.
    """


class CommsEnciphered(_Line, protocol="SNIS068", code=681143002):
    """From the server. A line in cipher."""


class CipherGuess(_KeyGuess, protocol="SNIS068", code=680143003):
    """From a client. Changes the crew's guess at the cipher."""


class CipherKey(_CipherKey, protocol="SNIS068", code=681143003):
    """From the server. That guess as it stands."""


class CipherText(_Line, protocol="SNIS068", code=681143004):
    """From the server. The text that the crew is to decipher, if any."""


class CommsCrypto(_OnOff, protocol="SNIS068", code=680183000):
    """From a client. Shows the cipher at comms, or hides it."""


class ComputerRequest(_Command, protocol="SNIS068", code=680230002):
    """From a client. Tells or asks the ship's computer something, in English."""


class ComputerSpeech(_Line, protocol="SNIS068", code=682230003):
    """Both ways. The computer speaks. From a client, "SHIP: TEXT" makes that ship's computer speak.
    """


class TalkingStickRequest(Message, protocol="SNIS068", code=680201002):
    """From a client. Asks for leave to speak."""


class TalkingStickGrant(Message, protocol="SNIS068", code=681201003):
    """From the server. Gives it. There is no message for no."""


class TalkingStickRelease(Message, protocol="SNIS068", code=680201004):
    """From a client. Ends the speech."""


class OpusAudioData(_Voice, protocol="SNIS068", code=682188000):
    """Both ways. Voice, which is passed on only from a client that holds a talking stick."""


class SetLaserWavelength(_Setting, protocol="SNIS068", code=680139001):
    """From a client. Tunes the phasers."""


class SetNavzoom(_Setting, protocol="SNIS068", code=680139002):
    """From a client. Sets navigation's zoom."""


class SetMainzoom(_Setting, protocol="SNIS068", code=680139003):
    """From a client. Sets the main screen's zoom."""


class SetThrottle(_Setting, protocol="SNIS068", code=680139004):
    """From a client. Moves the throttle: impulse.control in UPDATE_POWER_DATA."""


class SetScizoom(_Setting, protocol="SNIS068", code=680139005):
    """From a client. Sets science's range."""


class SetWarpdrive(_Setting, protocol="SNIS068", code=680139006):
    """From a client. Moves the warp lever: warp.control in UPDATE_POWER_DATA."""


class SetShield(_Setting, protocol="SNIS068", code=680139007):
    """From a client. Moves the shields' lever: shields.control in UPDATE_POWER_DATA."""


class SetManeuveringPwr(_Setting, protocol="SNIS068", code=680139008):
    """From a client. Allocates power to maneuvering."""


class SetTractorPwr(_Setting, protocol="SNIS068", code=680139009):
    """From a client. Allocates power to the tractor beam."""


class SetLifesupportPwr(_Setting, protocol="SNIS068", code=680139010):
    """From a client. Allocates power to life support."""


class SetShieldsPwr(_Setting, protocol="SNIS068", code=680139011):
    """From a client. Allocates power to the shields."""


class SetImpulsePwr(_Setting, protocol="SNIS068", code=680139012):
    """From a client. Allocates power to the impulse drive."""


class SetWarpPwr(_Setting, protocol="SNIS068", code=680139013):
    """From a client. Allocates power to the warp drive."""


class SetSensorsPwr(_Setting, protocol="SNIS068", code=680139014):
    """From a client. Allocates power to the sensors."""


class SetPhaserbanksPwr(_Setting, protocol="SNIS068", code=680139015):
    """From a client. Allocates power to the phasers."""


class SetCommsPwr(_Setting, protocol="SNIS068", code=680139016):
    """From a client. Allocates power to the radio."""


class SetManeuveringCoolant(_Setting, protocol="SNIS068", code=680139017):
    """From a client. Allocates coolant to maneuvering."""


class SetTractorCoolant(_Setting, protocol="SNIS068", code=680139018):
    """From a client. Allocates coolant to the tractor beam."""


class SetLifesupportCoolant(_Setting, protocol="SNIS068", code=680139019):
    """From a client. Allocates coolant to life support."""


class SetShieldsCoolant(_Setting, protocol="SNIS068", code=680139020):
    """From a client. Allocates coolant to the shields."""


class SetImpulseCoolant(_Setting, protocol="SNIS068", code=680139021):
    """From a client. Allocates coolant to the impulse drive."""


class SetWarpCoolant(_Setting, protocol="SNIS068", code=680139022):
    """From a client. Allocates coolant to the warp drive."""


class SetSensorsCoolant(_Setting, protocol="SNIS068", code=680139023):
    """From a client. Allocates coolant to the sensors."""


class SetPhaserbanksCoolant(_Setting, protocol="SNIS068", code=680139024):
    """From a client. Allocates coolant to the phasers."""


class SetCommsCoolant(_Setting, protocol="SNIS068", code=680139025):
    """From a client. Allocates coolant to the radio."""


class SetExteriorLights(_Setting, protocol="SNIS068", code=680139026):
    """From a client. Switches the lights on with 255, or off with 0."""


class SetSilenceAlarms(_Setting, protocol="SNIS068", code=680139027):
    """From a client. Silences the alarms with 1, or lets them sound with 0."""


class FireMissile(_Trigger, protocol="SNIS068", code=680139028):
    """From a client. Fires a missile at something near the turret's line."""


class DeployFlare(_Trigger, protocol="SNIS068", code=680139029):
    """From a client. Drops decoys for missiles."""


class SetAlignSciballToShip(_Setting, protocol="SNIS068", code=680139030):
    """From a client. Makes the scanner's ball turn with the ship with 1, or not with 0."""


class SetSciAutoSweep(_Setting, protocol="SNIS068", code=680139031):
    """From a client. Makes the science beam turn by itself with 1, or not with 0."""


class RequestYaw(_Turn, protocol="SNIS068", code=680108000):
    """From a client. Nudges the rate of yaw."""


class RequestPitch(_Pitch, protocol="SNIS068", code=680189000):
    """From a client. Nudges the rate of pitch."""


class RequestRoll(_Turn, protocol="SNIS068", code=680190000):
    """From a client. Nudges the rate of roll. LEFT brings the right side down."""


class RequestReverse(_Reverse, protocol="SNIS068", code=680172000):
    """From a client. Chooses thrust ahead or astern."""


class EngageWarp(_Action, protocol="SNIS068", code=680133000):
    """From a client. Jumps along the nose, if the warp drive is charged."""


class NavTridentMode(_Trident, protocol="SNIS068", code=680220000):
    """From a client. Chooses the attitude indicator's mode."""


class DockingMagnets(_Action, protocol="SNIS068", code=680223000):
    """From a client. Toggles the docking magnets."""


class RequestStandardOrbit(_Action, protocol="SNIS068", code=680226000):
    """From a client. Toggles an orbit of the nearest planet."""


class RequestStarmap(_Action, protocol="SNIS068", code=680238000):
    """From a client. Toggles the star map."""


class RequestWeaponsYawPitch(_Aim, protocol="SNIS068", code=680198000):
    """From a client. Points the turret."""


class RequestManualGunyaw(_Turn, protocol="SNIS068", code=680195000):
    """From a client. Nudges the turret's rate of yaw."""


class RequestManualGunpitch(_Pitch, protocol="SNIS068", code=680196000):
    """From a client. Nudges the turret's rate of pitch."""


class RequestManualLaser(Message, protocol="SNIS068", code=680197000):
    """From a client. Spends the phasers' charge on two bolts along the turret."""


class RequestTorpedo(Message, protocol="SNIS068", code=680111000):
    """From a client. Fires a torpedo along the turret, if one is loaded."""


class LoadTorpedo(Message, protocol="SNIS068", code=680121000):
    """From a client. Loads a tube, in 3 s."""


class WeapSelectTarget(_Target, protocol="SNIS068", code=680174000):
    """From a client. Sets victim_id. The original client never sends it."""


class RequestLaser(Message, protocol="SNIS068", code=680137000):
    """From a client. Fires a beam at victim_id. The original client never sends it."""


class RequestWeapzoom(_Setting, protocol="SNIS068", code=680157000):
    """From a client. Sets weapzoom. The original client never sends it."""


class RequestSciyaw(_Turn, protocol="SNIS068", code=680115000):
    """From a client. Nudges the science beam's rate of turn."""


class RequestScibeamwidth(_Turn, protocol="SNIS068", code=680116000):
    """From a client. Widens the science beam with LEFT, or narrows it with RIGHT."""


class RequestSciballYaw(_Turn, protocol="SNIS068", code=680191000):
    """From a client. Nudges the rate of yaw of the scanner's ball."""


class RequestSciballPitch(_Pitch, protocol="SNIS068", code=680192000):
    """From a client. Nudges its rate of pitch."""


class RequestSciballRoll(_Turn, protocol="SNIS068", code=680193000):
    """From a client. Nudges its rate of roll."""


class RequestSciballRot(_BallRotation, protocol="SNIS068", code=680194000):
    """From a client. It corrupts the original server's memory, so no client may send it."""


class RequestTractorbeam(_Target, protocol="SNIS068", code=680181000):
    """From a client. Takes an object in tow. The same one again, or NO_ID, lets it go."""


class RequestMiningBot(_Target, protocol="SNIS068", code=680225000):
    """From a client. Sends the mining robot to the selected waypoint, or else to an asteroid, wreck
    or container.
    """


class SaveEngineeringPreset(_Preset, protocol="SNIS068", code=680241000):
    """From a client. Stores the sliders of power and coolant."""


class ApplyEngineeringPreset(_Preset, protocol="SNIS068", code=680242000):
    """From a client. Brings them back. On a new ship, preset 1 gives enough to fly and fight."""


class EjectWarpCore(_Ejection, protocol="SNIS068", code=680123000):
    """From a client. Two of these within 10 s eject the warp core."""


class RequestRobotYaw(_Turn, protocol="SNIS068", code=680148000):
    """From a client. Nudges the robot's rate of turn. LEFT is clockwise on the screen."""


class RequestRobotThrust(_Thrust, protocol="SNIS068", code=680149000):
    """From a client. Nudges the robot's speed. BACKWARDS is toward its gripper."""


class RequestRobotGripper(Message, protocol="SNIS068", code=680152000):
    """From a client. Makes the robot take the nearest part, or drop its own."""


class RobotAutoManual(_RobotMode, protocol="SNIS068", code=680186000):
    """From a client. Chooses who drives the robot."""


class RobotShortTermGoal(_RobotGoal, protocol="SNIS068", code=680232002):
    """From a client. Gives the robot its next step. The original client never sends it."""


class RobotLongTermGoal(_RobotGoal, protocol="SNIS068", code=680232003):
    """From a client. Gives the robot a destination. The original client never sends it."""


class RtsDisable(Message, protocol="SNIS068", code=682125001):
    """Both ways. Ends RTS mode, and every object but the crews' ships."""


class RtsEnable(Message, protocol="SNIS068", code=682125002):
    """Both ways. Begins RTS mode, in which a battlefield replaces every object but the crews'
    ships.
    """


class RtsCommsButton(_RtsPage, protocol="SNIS068", code=680126002):
    """From a client. Opens a page at comms, or closes it if it is open."""


class RtsBuildUnit(_RtsBuild, protocol="SNIS068", code=680126003):
    """From a client. Has a unit built."""


class RtsCommandUnit(_RtsOrder, protocol="SNIS068", code=680126004):
    """From a client. Gives a unit an order."""


class RtsHomePlanet(_HomePlanet, protocol="SNIS068", code=681126005):
    """From the server. Sent for both sides in every pass of RTS mode."""


class ConsoleText(_ConsoleLine, protocol="SNIS068", code=681130001):
    """From the server. Prints on the console. The original server sends it to everyone."""


class ExecLuaScript(_Command, protocol="SNIS068", code=680180000):
    """From a client. A line typed at the console: a command in capitals, or a script and its
    arguments.
    """


class Enscript(_ScriptName, protocol="SNIS068", code=680218000):
    """From a client. Saves the world as a script, if the server allows that."""


class CreateItem(_NewObject, protocol="SNIS068", code=680162000):
    """From a client. Creates an object."""


class DemonMoveObject(_DemonMove, protocol="SNIS068", code=680170000):
    """From a client. Moves and turns an object."""


class DemonClearAll(Message, protocol="SNIS068", code=680179000):
    """From a client. Ends every script, and every object but the crews' ships."""


class DemonCommand(_DemonCommand, protocol="SNIS068", code=680145000):
    """From a client. Orders an attack."""


class DemonPossess(_Target, protocol="SNIS068", code=680166000):
    """From a client. Takes over a computer ship or a starbase."""


class DemonDispossess(_Target, protocol="SNIS068", code=680167000):
    """From a client. Hands it back to the server."""


class DemonYaw(_DemonTurn, protocol="SNIS068", code=680168001):
    """From a client. Nudges a possessed ship's rate of yaw."""


class DemonPitch(_DemonTurn, protocol="SNIS068", code=680168002):
    """From a client. Nudges a possessed ship's rate of pitch."""


class DemonRoll(_DemonTurn, protocol="SNIS068", code=680168003):
    """From a client. Nudges a possessed ship's rate of roll."""


class DemonOtherRot(_OtherDemonTurn, protocol="SNIS068", code=680168000):
    """From a client. Any other sub-code is ignored."""


class DemonThrust(_DemonThrust, protocol="SNIS068", code=680169000):
    """From a client. Nudges a possessed ship's speed."""


class DemonFireTorpedo(_Target, protocol="SNIS068", code=680164000):
    """From a client. Fires a torpedo from a computer ship."""


class DemonFirePhaser(_Target, protocol="SNIS068", code=680165000):
    """From a client. Fires a bolt from a computer ship."""


class DemonSay(_SpokenLine, protocol="SNIS068", code=680163001):
    """From a client. Says a line on the crew's channel, as another object."""


class DemonCipherGuess(_KeyGuess, protocol="SNIS068", code=680163003):
    """From a client. Does what CIPHER_GUESS does. The original client never sends it."""


class ToggleDemonAiDebugMode(Message, protocol="SNIS068", code=680210000):
    """From a client. Toggles ECON_UPDATE_SHIP_DEBUG_AI for this client."""
