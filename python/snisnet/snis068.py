# Generated from src/bridge/snis068/ by `make generate`.
"""The messages of SNIS068, and their named values."""

from __future__ import annotations

import enum
from dataclasses import dataclass

from ._message import Message, Record

ROLE_ALL = 0xFFFFFFFF
"""Every role."""
NO_ID = 0xFFFFFFFF
"""The value that stands for "no object" or "no row"."""
NONE = 255
"""The value that stands for no faction, gate, unit or order."""
MAX_WAYPOINTS = 10
"""The most waypoints that a crew can have."""
MAX_NAME_LENGTH = 19
"""The most bytes in a ship's name or a password, not counting the NUL."""
MAX_MESSAGE_LENGTH = 4010
"""The length of the longest message in bytes."""


class AiLetter(enum.IntEnum):
    """A computer ship's AI mode as an ASCII letter, for debugging."""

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
    """The type of an object on the deck. The first nine are the ship's systems."""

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
    """A planet's type of economy."""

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
    """The factions that the game installs."""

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
    """The type of an object, as explosions and the game master's requests give it. BRIDGE is a
    crew's ship.
    """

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
    """A client's roles, which decide the events that it is sent. The first eight are the stations.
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
    """Further facts that a scan reveals."""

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
    """A client's login. The name and the password together identify a crew."""

    new_ship: int = 0
    """1 creates the ship, and 0 joins it."""
    warp_gate: int = 0
    """The gate that SWITCH_SERVER named, or NONE."""
    faction: int = 0
    """A new ship's faction. With NONE, the ship takes the faction of the place where it appears.
    See `Faction`.
    """
    roles: int = 0
    """The client's roles, as bits. See `Role`."""
    ship_name: str = ""
    """The ship's name, of up to 19 bytes."""
    password: str = ""
    """The ship's password, of up to 19 bytes. It travels unencrypted."""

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
    """The reason for the refusal. See `LoginError`."""
    text: str = ""
    """A text for the refusal. The original server sends "x"."""

    _member = "refusal"
    _counts = (("text", "length"),)


@dataclass(frozen=True)
class _Destination(Message):
    """The server to which a client is redirected."""

    warp_gate: int = 0
    """The warp gate to arrive at, or NONE if the ship was already on that server."""
    location: str = ""
    """The server's location in the lobby."""

    _member = "destination"
    _sent_with_nul = ("location",)


@dataclass(frozen=True)
class _SolarSystem(Message):
    """The assets of a solar system."""

    name: str = ""
    """The name of the assets, such as "default". The original client leaves if it lacks them."""

    _member = "solar_system"
    _sent_with_nul = ("name",)


@dataclass(frozen=True)
class _Screen(Message):
    """The screen that a client shows."""

    display_mode: int = 0
    """The screen that is shown. See `DisplayMode`."""

    _member = "screen"


@dataclass(frozen=True)
class _Roles(Message):
    """The roles that a client may play."""

    roles: int = 0
    """The permitted roles, as bits. See `Role`."""

    _member = "roles"


@dataclass(frozen=True)
class _ClockSample(Message):
    """A reading of the server's clock."""

    sample: int = 0
    """Whether this is the first sample of its series, the last, or one in between. See
    `ClockSample`.
    """
    timestamp: int = 0
    """The tick that is under way."""
    elapsed: float = 0.0
    """The seconds since that tick began."""

    _member = "clock_sample"


@dataclass(frozen=True)
class _Probe(Message):
    """A time on the server's clock. A client sends it back unchanged, so that the server can
    measure the round trip.
    """

    seconds: int = 0
    """The whole seconds of the time."""
    nanoseconds: int = 0
    """The nanoseconds beyond the whole seconds."""

    _member = "probe"


@dataclass(frozen=True)
class _Netstats(Message):
    """How busy the server is."""

    bytes_sent: int = 0
    """The bytes sent to all clients since the server started."""
    bytes_received: int = 0
    """The bytes received from all clients since the server started."""
    object_count: int = 0
    """The number of objects in the server's world."""
    ship_count: int = 0
    """The number of those objects that are ships."""
    elapsed_seconds: int = 0
    """The seconds since the server started."""
    latency: int = 0
    """This client's last round trip, in microseconds."""
    faction_population: tuple[int, ...] = (0,) * 5
    """The number of computer ships in each faction."""
    outgoing_queue: int = 0
    """The most bytes written to this client at once, since the previous UPDATE_NETSTATS."""
    incoming_queue: int = 0
    """The most bytes from this client that waited to be read, since the previous UPDATE_NETSTATS.
    """

    _member = "netstats"


@dataclass(frozen=True)
class _BuildInfo(Message):
    """A line about a client's program."""

    line: int = 0
    """Which line this is: 0 for the program's version, 1 its revision, 2 its changes and 3 its
    support for voice. Send 0 to 3.
    """
    text: str = ""
    """The line, which is sent with a NUL. The original server cannot handle a "%" in it."""

    _member = "build_info"
    _counts = (("text", "length"),)
    _sent_with_nul = ("text",)


@dataclass(frozen=True)
class _FormatCheck(Message):
    """An opcode whose format is being compared. A format is the game's string of letters that lists
    a message's field types.
    """

    checked_opcode: int = 0
    """The opcode in question."""

    _member = "format_check"


@dataclass(frozen=True)
class _Format(Message):
    """A client's format letters for an opcode."""

    checked_opcode: int = 0
    """The opcode in question."""
    format: str = ""
    """The format letters, which are sent without a NUL."""

    _member = "format"
    _counts = (("format", "length"),)


@dataclass(frozen=True)
class _Ship(Message):
    """A crew's ship. Its name, faction and shields come in SHIP_SDATA, and the positions of its
    levers in UPDATE_POWER_DATA.
    """

    id: int = 0
    """The object's id."""
    timestamp: int = 0
    """The tick on which the object last changed."""
    alive: int = 0
    """1 while the ship is alive, and 0 from its death until it respawns."""
    x: float = 0.0
    """The x coordinate in world units."""
    y: float = 0.0
    """The y coordinate, which points up, in world units."""
    z: float = 0.0
    """The z coordinate in world units."""
    yaw_velocity: float = 0.0
    """The rate of yaw in radians per tick. A positive rate turns the nose left."""
    pitch_velocity: float = 0.0
    """The rate of pitch in radians per tick. A positive rate lifts the nose."""
    roll_velocity: float = 0.0
    """The rate of roll in radians per tick. A positive rate lowers the right side."""
    torpedoes: int = 0
    """The number of torpedoes in store, not counting those in the tubes."""
    sci_heading: float = 0.0
    """Where the science beam points, in radians: (cos h, 0, -sin h) in the world."""
    sci_beam_width: float = 0.0
    """The science beam's full width, in radians."""
    tubes: int = 0
    """The number of torpedoes that are loading, and the number that are loaded. See `Tubes`."""
    throttle: int = 0
    """The game does not use this field. The throttle is impulse.control in UPDATE_POWER_DATA."""
    rpm: int = 0
    """A gauge that rises from 0 in a new ship's first two seconds. It has no effect on the game."""
    fuel: int = 0
    """The fuel that is left. 0xFFFFFFFF is a full tank."""
    oxygen: int = 0
    """The oxygen that is left. 0xFFFFFFFF is a full tank."""
    temp: int = 0
    """The game does not use this field."""
    scizoom: int = 0
    """The science station's range, from 10,000 world units at 0 to 200,000 at 255."""
    weapzoom: int = 0
    """The game does not use this field."""
    navzoom: int = 0
    """The navigation screen's zoom, from 0 to 255."""
    mainzoom: int = 0
    """The main screen's zoom, from 0 to 255."""
    warpdrive: int = 0
    """The warp drive's charge; 255 is warp 10."""
    missile_count: int = 0
    """The number of missiles in store."""
    phaser_charge: int = 0
    """The phasers' charge, from 0 to 255."""
    phaser_wavelength: int = 0
    """The phasers' wavelength, on the same scale as a target's shield_wavelength."""
    ship_class: int = 0
    """The ship's model. See `ShipClass`. Send 0 to 22."""
    reverse: int = 0
    """Not 0 while thrust is astern."""
    trident: int = 0
    """Which of its two modes navigation's attitude indicator is in."""
    victim_id: int = 0
    """The target of WEAP_SELECT_TARGET, or 0 before the first."""
    orientation: tuple[float, ...] = (1.0, 0.0, 0.0, 0.0)
    """The rotation from the object's axes, in which +x is ahead, to the world's."""
    sciball_orientation: tuple[float, ...] = (1.0, 0.0, 0.0, 0.0)
    """The orientation of the long-range scanner's ball, which is the science station's 3D display.
    """
    weap_orientation: tuple[float, ...] = (1.0, 0.0, 0.0, 0.0)
    """The turret's orientation, relative to the ship."""
    antenna_orientation: tuple[float, ...] = (1.0, 0.0, 0.0, 0.0)
    """The high-gain antenna's orientation."""
    antenna_aim_x: float = 0.0
    """The x of the vector along which the antenna should point. The vector's length is 100,000, or
    0 if the antenna is not aimed.
    """
    antenna_aim_y: float = 0.0
    """The y of the vector along which the antenna should point."""
    antenna_aim_z: float = 0.0
    """The z of the vector along which the antenna should point."""
    emf_detector: int = 0
    """The latest peak of radio activity. Below 50 it is noise."""
    flags: int = 0
    """The ship's switches and warnings, as bits. See `ShipFlags`."""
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
    """100,000 times the speed relative to the docking port, in world units per tick. It is negative
    if that is too fast to dock.
    """

    _member = "ship"


@dataclass(frozen=True)
class _ComputerShip(Message):
    """A ship that the server flies."""

    id: int = 0
    """The object's id."""
    timestamp: int = 0
    """The tick on which the object last changed."""
    x: float = 0.0
    """The x coordinate in world units."""
    y: float = 0.0
    """The y coordinate, which points up, in world units."""
    z: float = 0.0
    """The z coordinate in world units."""
    orientation: tuple[float, ...] = (1.0, 0.0, 0.0, 0.0)
    """The rotation from the object's axes, in which +x is ahead, to the world's."""
    ship_class: int = 0
    """The ship's model. See `ShipClass`. Send 0 to 22."""
    faction: int = 0
    """The faction that the object belongs to. See `Faction`."""
    rts_order: int = 0
    """In RTS mode, the ship's current order if it is on the crew's side. Otherwise NONE. See
    `AiMode`.
    """

    _member = "computer_ship"


@dataclass(frozen=True)
class Point(Record):
    """A point in space."""

    x: float = 0.0
    """The x coordinate in world units."""
    y: float = 0.0
    """The y coordinate, which points up, in world units."""
    z: float = 0.0
    """The z coordinate in world units."""

    _struct = "snisnet_068_point"


class _Point(Point, Message):
    _member = "point"


@dataclass(frozen=True)
class _DebugShip(Message):
    """A ship that the server flies, with the state of its AI."""

    id: int = 0
    """The object's id."""
    timestamp: int = 0
    """The tick on which the object last changed."""
    x: float = 0.0
    """The x coordinate in world units."""
    y: float = 0.0
    """The y coordinate, which points up, in world units."""
    z: float = 0.0
    """The z coordinate in world units."""
    orientation: tuple[float, ...] = (1.0, 0.0, 0.0, 0.0)
    """The rotation from the object's axes, in which +x is ahead, to the world's."""
    ship_class: int = 0
    """The ship's model. See `ShipClass`. Send 0 to 22."""
    faction: int = 0
    """The faction that the object belongs to. See `Faction`."""
    rts_order: int = 0
    """In RTS mode, the ship's current order if it is on the crew's side. Otherwise NONE. See
    `AiMode`.
    """
    victim_id: int = 0
    """The id of the object that the ship pursues, or NO_ID."""
    ai_stack: tuple[int, ...] = (0,) * 5
    """The stack of the AI's modes, the oldest first. See `AiLetter`."""
    threat_level: float = 0.0
    """The AI's estimate of the danger that the ship is in."""
    patrol: tuple[Point, ...] = ()
    """The ship's patrol route."""

    _member = "debug_ship"
    _counts = (("patrol", "point_count"),)


@dataclass(frozen=True)
class _Starbase(Message):
    """A starbase. Its id chooses its model, and so its docking ports."""

    id: int = 0
    """The object's id."""
    timestamp: int = 0
    """The tick on which the object last changed."""
    x: float = 0.0
    """The x coordinate in world units."""
    y: float = 0.0
    """The y coordinate, which points up, in world units."""
    z: float = 0.0
    """The z coordinate in world units."""
    orientation: tuple[float, ...] = (1.0, 0.0, 0.0, 0.0)
    """The rotation from the object's axes, in which +x is ahead, to the world's."""
    occupants: tuple[int, ...] = (0,) * 4
    """In RTS mode, the factions that occupy the starbase, or NONE. The last one owns it. See
    `Faction`.
    """
    time_left_to_build: int = 0
    """In RTS mode, the ticks until the unit that is being built here is ready, or 0 if there is
    none.
    """
    build_unit_type: int = 0
    """In RTS mode, the type of the unit that is being built here, or NONE. See `RtsUnit`."""
    starbase_number: int = 0
    """The starbase's number among the starbases."""

    _member = "starbase"


@dataclass(frozen=True)
class _Planet(Message):
    """A planet."""

    id: int = 0
    """The object's id."""
    timestamp: int = 0
    """The tick on which the object last changed."""
    x: float = 0.0
    """The x coordinate in world units."""
    y: float = 0.0
    """The y coordinate, which points up, in world units."""
    z: float = 0.0
    """The z coordinate in world units."""
    orientation: tuple[float, ...] = (1.0, 0.0, 0.0, 0.0)
    """The rotation from the object's axes, in which +x is ahead, to the world's."""
    radius: float = 0.0
    """The radius in world units. It is negated if the planet has a ring."""
    description_seed: int = 0
    """The random seed from which a client generates the planet's description."""
    government: int = 0
    """The planet's form of government. See `Government`. Send 0 to 7."""
    tech_level: int = 0
    """The planet's level of technology. See `TechLevel`. Send 0 to 6."""
    economy: int = 0
    """The planet's type of economy. See `Economy`. Send 0 to 7."""
    security: int = 0
    """How well the planet is policed. See `Security`."""
    contraband: int = 0
    """The commodity that the planet bans, or 65535 for none."""
    atmosphere_red: int = 0
    """The red part of the atmosphere's colour, from 0 to 255."""
    atmosphere_green: int = 0
    """The green part of the atmosphere's colour, from 0 to 255."""
    atmosphere_blue: int = 0
    """The blue part of the atmosphere's colour, from 0 to 255."""
    atmosphere_scale: float = 0.0
    """The atmosphere's radius, as a multiple of the planet's."""
    atmosphere_brightness: float = 0.0
    """The atmosphere's brightness."""
    has_atmosphere: int = 0
    """Not 0 if the planet has an atmosphere."""
    atmosphere_type: int = 0
    """The number of the atmosphere's mixture of gases. Send 0 to 607."""
    planet_type: int = 0
    """The index of the planet's texture among those of the solar system."""
    ring_selector: int = 0
    """The index of the ring's texture."""
    time_left_to_build: int = 0
    """In RTS mode, the ticks until the unit that is being built here is ready, or 0 if there is
    none.
    """
    build_unit_type: int = 0
    """In RTS mode, the type of the unit that is being built here, or NONE. See `RtsUnit`."""

    _member = "planet"


@dataclass(frozen=True)
class _Place(Message):
    """An object of which only the position is sent."""

    id: int = 0
    """The object's id."""
    timestamp: int = 0
    """The tick on which the object last changed."""
    x: float = 0.0
    """The x coordinate in world units."""
    y: float = 0.0
    """The y coordinate, which points up, in world units."""
    z: float = 0.0
    """The z coordinate in world units."""

    _member = "place"


@dataclass(frozen=True)
class _BlackHole(Message):
    """A black hole."""

    id: int = 0
    """The object's id."""
    timestamp: int = 0
    """The tick on which the object last changed."""
    x: float = 0.0
    """The x coordinate in world units."""
    y: float = 0.0
    """The y coordinate, which points up, in world units."""
    z: float = 0.0
    """The z coordinate in world units."""
    radius: float = 0.0
    """The radius in world units."""

    _member = "black_hole"


@dataclass(frozen=True)
class _Nebula(Message):
    """A nebula."""

    id: int = 0
    """The object's id."""
    timestamp: int = 0
    """The tick on which the object last changed."""
    x: float = 0.0
    """The x coordinate in world units."""
    y: float = 0.0
    """The y coordinate, which points up, in world units."""
    z: float = 0.0
    """The z coordinate in world units."""
    radius: float = 0.0
    """The radius in world units."""
    spin: tuple[float, ...] = (1.0, 0.0, 0.0, 0.0)
    """The nebula's angular velocity, as a rotation."""
    base_orientation: tuple[float, ...] = (1.0, 0.0, 0.0, 0.0)
    """The orientation from which the nebula's spin starts."""
    phase_angle: float = 0.0
    """Multiplied by phase_speed, this gives the rate at which the nebula pulses, in degrees per
    tick.
    """
    phase_speed: float = 0.0
    """The other factor of the rate at which the nebula pulses. See phase_angle."""

    _member = "nebula"


@dataclass(frozen=True)
class _Pose(Message):
    """An object of which the position and the orientation are sent."""

    id: int = 0
    """The object's id."""
    timestamp: int = 0
    """The tick on which the object last changed."""
    x: float = 0.0
    """The x coordinate in world units."""
    y: float = 0.0
    """The y coordinate, which points up, in world units."""
    z: float = 0.0
    """The z coordinate in world units."""
    orientation: tuple[float, ...] = (1.0, 0.0, 0.0, 0.0)
    """The rotation from the object's axes, in which +x is ahead, to the world's."""

    _member = "pose"


@dataclass(frozen=True)
class _Spacemonster(Message):
    """A space monster."""

    id: int = 0
    """The object's id."""
    timestamp: int = 0
    """The tick on which the object last changed."""
    x: float = 0.0
    """The x coordinate in world units."""
    y: float = 0.0
    """The y coordinate, which points up, in world units."""
    z: float = 0.0
    """The z coordinate in world units."""
    seed: int = 0
    """The random seed from which a client animates the tentacles."""
    orientation: tuple[float, ...] = (1.0, 0.0, 0.0, 0.0)
    """The rotation from the object's axes, in which +x is ahead, to the world's."""
    glow: int = 0
    """How brightly the monster glows, from 0 to 255."""
    head_size: int = 0
    """The size of the head, from 0 to 255."""
    tentacle_size: int = 0
    """The size of the tentacles, from 0 to 255."""

    _member = "spacemonster"


@dataclass(frozen=True)
class _Derelict(Message):
    """A wreck."""

    id: int = 0
    """The object's id."""
    timestamp: int = 0
    """The tick on which the object last changed."""
    x: float = 0.0
    """The x coordinate in world units."""
    y: float = 0.0
    """The y coordinate, which points up, in world units."""
    z: float = 0.0
    """The z coordinate in world units."""
    ship_class: int = 0
    """The ship's model. See `ShipClass`. Send 0 to 22."""
    fuel: int = 0
    """The fuel that is left in the wreck, from 0 to 255."""
    oxygen: int = 0
    """The oxygen that is left in the wreck, from 0 to 255."""
    original_ship_id: int = 0
    """The id of the ship that became this wreck, or NO_ID."""

    _member = "derelict"


@dataclass(frozen=True)
class _Container(Message):
    """A container of cargo, and what is in it."""

    id: int = 0
    """The object's id."""
    timestamp: int = 0
    """The tick on which the object last changed."""
    x: float = 0.0
    """The x coordinate in world units."""
    y: float = 0.0
    """The y coordinate, which points up, in world units."""
    z: float = 0.0
    """The z coordinate in world units."""
    item: int = 0
    """The server's number for the commodity, or NO_ID."""
    quantity: float = 0.0
    """The quantity of the commodity."""

    _member = "container"


@dataclass(frozen=True)
class _Block(Message):
    """A piece of a structure that a script has built."""

    id: int = 0
    """The object's id."""
    timestamp: int = 0
    """The tick on which the object last changed."""
    x: float = 0.0
    """The x coordinate in world units."""
    y: float = 0.0
    """The y coordinate, which points up, in world units."""
    z: float = 0.0
    """The z coordinate in world units."""
    size_x: float = 0.0
    """A cuboid's edge along x, a sphere's radius or a capsule's length, in world units."""
    size_y: float = 0.0
    """A cuboid's edge along y, or the radius of another shape, in world units."""
    size_z: float = 0.0
    """A cuboid's edge along z, or the radius of another shape, in world units."""
    orientation: tuple[float, ...] = (1.0, 0.0, 0.0, 0.0)
    """The rotation from the object's axes, in which +x is ahead, to the world's."""
    material: int = 0
    """The block's material: 0 suits a large block, and 1 a small one."""
    health: int = 0
    """The block's health, from 0 to 255."""
    shape: int = 0
    """The block's shape. See `BlockShape`."""

    _member = "block"


@dataclass(frozen=True)
class _Turret(Message):
    """A gun on a structure that a script has built."""

    id: int = 0
    """The object's id."""
    timestamp: int = 0
    """The tick on which the object last changed."""
    x: float = 0.0
    """The x coordinate in world units."""
    y: float = 0.0
    """The y coordinate, which points up, in world units."""
    z: float = 0.0
    """The z coordinate in world units."""
    orientation: tuple[float, ...] = (1.0, 0.0, 0.0, 0.0)
    """The rotation from the object's axes, in which +x is ahead, to the world's."""
    base_orientation: tuple[float, ...] = (1.0, 0.0, 0.0, 0.0)
    """The orientation of the turret's mount. It can be all 0 at first."""
    health: int = 0
    """The turret's health, from 0 to 255."""

    _member = "turret"


@dataclass(frozen=True)
class _Laser(Message):
    """A phaser bolt."""

    id: int = 0
    """The object's id."""
    timestamp: int = 0
    """The tick on which the object last changed."""
    ship_id: int = 0
    """The id of the ship that fired it."""
    power: int = 0
    """The bolt's power, from 0 to 255."""
    x: float = 0.0
    """The x coordinate in world units."""
    y: float = 0.0
    """The y coordinate, which points up, in world units."""
    z: float = 0.0
    """The z coordinate in world units."""
    orientation: tuple[float, ...] = (1.0, 0.0, 0.0, 0.0)
    """The rotation from the object's axes, in which +x is ahead, to the world's."""

    _member = "laser"


@dataclass(frozen=True)
class _Torpedo(Message):
    """A torpedo."""

    id: int = 0
    """The object's id."""
    timestamp: int = 0
    """The tick on which the object last changed."""
    ship_id: int = 0
    """The id of the ship that fired it."""
    x: float = 0.0
    """The x coordinate in world units."""
    y: float = 0.0
    """The y coordinate, which points up, in world units."""
    z: float = 0.0
    """The z coordinate in world units."""

    _member = "torpedo"


@dataclass(frozen=True)
class _Explosion(Message):
    """An explosion, which the client draws as sparks."""

    id: int = 0
    """The object's id."""
    timestamp: int = 0
    """The tick on which the object last changed."""
    related_id: int = 0
    """The id of the black hole that caused the explosion, or NO_ID."""
    x: float = 0.0
    """The x coordinate in world units."""
    y: float = 0.0
    """The y coordinate, which points up, in world units."""
    z: float = 0.0
    """The z coordinate in world units."""
    spark_count: int = 0
    """The number of sparks."""
    spark_speed: int = 0
    """The sparks' speed."""
    spark_time: int = 0
    """How long the sparks last, in frames of 1/30 s."""
    victim_type: int = 0
    """The type of the object that was hit. See `ObjectType`."""
    explosion_type: int = 0
    """How the explosion is drawn. See `ExplosionType`."""

    _member = "explosion"


@dataclass(frozen=True)
class _Beam(Message):
    """A beam between two objects. The client may not have been told of either."""

    id: int = 0
    """The object's id."""
    timestamp: int = 0
    """The tick on which the object last changed."""
    origin_id: int = 0
    """The id of the object at which the beam starts."""
    target_id: int = 0
    """The id of the object at which the beam ends."""

    _member = "beam"


@dataclass(frozen=True)
class _DeckObject(Message):
    """The repair robot or a system's housing, on the damage-control deck: the floor plan inside a
    crew's ship.
    """

    id: int = 0
    """The object's id."""
    deck_type: int = 0
    """The type of the object on the deck. See `DeckType`."""
    x: float = 0.0
    """The distance to the right of the deck's middle, from -400 to 400."""
    y: float = 0.0
    """The distance down the screen from the deck's middle, from -1333 to 1333."""
    velocity: float = 0.0
    """The robot's speed in deck units per tick, along (-sin heading, cos heading). It is negative
    when the robot moves toward its gripper.
    """
    heading: float = 0.0
    """The heading that the robot is turning to, in radians from 0 to below 2 pi."""
    autonomous_mode: int = 0
    """Who drives the robot. See `RobotMode`."""
    ship_id: int = 0
    """Always 0."""

    _member = "deck_object"


@dataclass(frozen=True)
class _DeckSocket(Message):
    """A socket on the deck, which holds one replaceable part."""

    id: int = 0
    """The object's id."""
    deck_type: int = 0
    """The type of the object on the deck. See `DeckType`."""
    x: float = 0.0
    """The distance to the right of the deck's middle, from -400 to 400."""
    y: float = 0.0
    """The distance down the screen from the deck's middle, from -1333 to 1333."""
    contents_id: int = 0
    """The id of the part in the socket, or NO_ID."""
    system: int = 0
    """The system that the socket belongs to, or the repair station. See `DeckType`."""
    part: int = 0
    """Which of the system's three parts fits the socket."""
    ship_id: int = 0
    """Always 0."""

    _member = "deck_socket"


@dataclass(frozen=True)
class _DeckPart(Message):
    """A part that the robot can carry."""

    id: int = 0
    """The object's id."""
    deck_type: int = 0
    """The type of the object on the deck. See `DeckType`."""
    x: float = 0.0
    """The distance to the right of the deck's middle, from -400 to 400."""
    y: float = 0.0
    """The distance down the screen from the deck's middle, from -1333 to 1333."""
    heading: float = 0.0
    """The part's heading, in radians from 0 to below 2 pi."""
    system: int = 0
    """The system that the part belongs to. See `DeckType`."""
    part: int = 0
    """Which of the system's three parts this is."""
    damage: int = 0
    """The part's damage, from 0 for none. At 200 or more, only the repair station can mend it."""
    ship_id: int = 0
    """Always 0."""

    _member = "deck_part"


@dataclass(frozen=True)
class _Target(Message):
    """The object that a message refers to."""

    id: int = 0
    """The object's id."""

    _member = "target"


@dataclass(frozen=True)
class _Scan(Message):
    """What a science scan reveals about an object."""

    id: int = 0
    """The object's id."""
    ship_class: int = 0
    """The ship's model, or 0 if the object is not a ship. See `ShipClass`. Send 0 to 22."""
    shield_strength: int = 0
    """The shield's strength, from 0 to 255."""
    shield_wavelength: int = 0
    """The middle of the shield's weak band: the wavelengths against which it protects least."""
    shield_width: int = 0
    """The width of the shield's weak band."""
    shield_depth: int = 0
    """How much weaker the shield is in its weak band."""
    faction: int = 0
    """The faction that the object belongs to. See `Faction`."""
    lifeform_count: int = 0
    """The number of life forms aboard a ship or a starbase."""
    flags: int = 0
    """Further facts from the scan, as bits. See `SdataFlags`."""
    name: str = ""
    """The object's name, if it has one. "-" means that the name has not changed."""

    _member = "scan"
    _sent_with_nul = ("name",)


@dataclass(frozen=True)
class _NamelessScan(Message):
    """What a science scan reveals about an object, without its name."""

    id: int = 0
    """The object's id."""
    ship_class: int = 0
    """The ship's model, or 0 if the object is not a ship. See `ShipClass`. Send 0 to 22."""
    shield_strength: int = 0
    """The shield's strength, from 0 to 255."""
    shield_wavelength: int = 0
    """The middle of the shield's weak band: the wavelengths against which it protects least."""
    shield_width: int = 0
    """The width of the shield's weak band."""
    shield_depth: int = 0
    """How much weaker the shield is in its weak band."""
    faction: int = 0
    """The faction that the object belongs to. See `Faction`."""
    lifeform_count: int = 0
    """The number of life forms aboard a ship or a starbase."""
    flags: int = 0
    """Further facts from the scan, as bits. See `SdataFlags`."""

    _member = "nameless_scan"


@dataclass(frozen=True)
class CargoBay(Record):
    """One bay of a hold."""

    bay: int = 0
    """The bay's number. Send 0 to 7."""
    item: int = 0
    """The server's number for the commodity."""
    quantity: float = 0.0
    """The quantity of the commodity."""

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
    """The position of the system's lever. Only the impulse drive, the warp drive and the shields
    have one; other systems have 255.
    """
    allocation: int = 0
    """The position of the system's slider at engineering."""
    fixed: int = 0
    """Always 200."""
    flow: int = 0
    """The power or coolant that the system actually gets."""

    _struct = "snisnet_068_device"


@dataclass(frozen=True)
class _Power(Message):
    """The supply of power to each system of a crew's ship."""

    id: int = 0
    """The object's id."""
    maneuvering: Device = Device()
    """The supply of power to the maneuvering thrusters."""
    warp: Device = Device()
    """The supply of power to the warp drive."""
    impulse: Device = Device()
    """The supply of power to the impulse drive."""
    sensors: Device = Device()
    """The supply of power to the sensors."""
    comms: Device = Device()
    """The supply of power to the radio."""
    phasers: Device = Device()
    """The supply of power to the phasers."""
    shields: Device = Device()
    """The supply of power to the shields."""
    tractor: Device = Device()
    """The supply of power to the tractor beam."""
    life_support: Device = Device()
    """The supply of power to life support."""
    voltage: int = 0
    """The supply's voltage: 255, or less when the systems draw too much."""

    _member = "power"


@dataclass(frozen=True)
class _Coolant(Message):
    """The supply of coolant to each system of a crew's ship, and the systems' temperatures."""

    id: int = 0
    """The object's id."""
    maneuvering: Device = Device()
    """The supply of coolant to the maneuvering thrusters."""
    warp: Device = Device()
    """The supply of coolant to the warp drive."""
    impulse: Device = Device()
    """The supply of coolant to the impulse drive."""
    sensors: Device = Device()
    """The supply of coolant to the sensors."""
    comms: Device = Device()
    """The supply of coolant to the radio."""
    phasers: Device = Device()
    """The supply of coolant to the phasers."""
    shields: Device = Device()
    """The supply of coolant to the shields."""
    tractor: Device = Device()
    """The supply of coolant to the tractor beam."""
    life_support: Device = Device()
    """The supply of coolant to life support."""
    pressure: int = 0
    """The coolant's pressure. 255 is normal."""
    shields_temperature: int = 0
    """The temperature of the shields, from 0 to 255."""
    impulse_temperature: int = 0
    """The temperature of the impulse drive, from 0 to 255."""
    warp_temperature: int = 0
    """The temperature of the warp drive, from 0 to 255."""
    maneuvering_temperature: int = 0
    """The temperature of the maneuvering thrusters, from 0 to 255."""
    phasers_temperature: int = 0
    """The temperature of the phasers, from 0 to 255."""
    sensors_temperature: int = 0
    """The temperature of the sensors, from 0 to 255."""
    comms_temperature: int = 0
    """The temperature of the radio, from 0 to 255."""
    tractor_temperature: int = 0
    """The temperature of the tractor beam, from 0 to 255."""
    life_support_temperature: int = 0
    """The temperature of life support, from 0 to 255."""

    _member = "coolant"


@dataclass(frozen=True)
class _Damage(Message):
    """The damage to a ship's systems, from 0 for none to 255 for destroyed."""

    id: int = 0
    """The object's id."""
    shields: int = 0
    """The damage to the shields."""
    impulse: int = 0
    """The damage to the impulse drive."""
    warp: int = 0
    """The damage to the warp drive."""
    maneuvering: int = 0
    """The damage to the maneuvering thrusters."""
    phasers: int = 0
    """The damage to the phasers."""
    sensors: int = 0
    """The damage to the sensors."""
    comms: int = 0
    """The damage to the radio."""
    tractor: int = 0
    """The damage to the tractor beam."""
    life_support: int = 0
    """The damage to life support."""

    _member = "damage"


@dataclass(frozen=True)
class _Respawn(Message):
    """The countdown until a dead ship respawns."""

    seconds: int = 0
    """The seconds until the ship respawns."""

    _member = "respawn"


@dataclass(frozen=True)
class _Minerals(Message):
    """What an asteroid is made of, in parts of about 255."""

    id: int = 0
    """The object's id."""
    carbon: int = 0
    """The share of carbon."""
    nickel_iron: int = 0
    """The share of nickel and iron."""
    silicates: int = 0
    """The share of silicates."""
    precious_metals: int = 0
    """The share of precious metals."""

    _member = "minerals"


@dataclass(frozen=True)
class _Description(Message):
    """What a script says of an object."""

    id: int = 0
    """The object's id."""
    text: str = ""
    """The text, which is sent without a NUL."""

    _member = "description"
    _counts = (("text", "length"),)


@dataclass(frozen=True)
class _Impact(Message):
    """A hit on a shield."""

    id: int = 0
    """The id of the object whose shield was hit. The client may not have been told of it."""
    x: float = 0.0
    """The x coordinate in world units."""
    y: float = 0.0
    """The y coordinate, which points up, in world units."""
    z: float = 0.0
    """The z coordinate in world units."""
    timestamp: int = 0
    """The tick of the hit, or 0 if a beam made it."""
    fraction: float = 0.0
    """The time of the hit after timestamp, in ticks."""

    _member = "impact"


@dataclass(frozen=True)
class _WarpEffect(Message):
    """The two ends of a jump."""

    id: int = 0
    """The id of the ship that jumped. The client may not have been told of it."""
    from_x: float = 0.0
    """The x coordinate of the point that the ship left, in world units."""
    from_y: float = 0.0
    """The y coordinate of the point that the ship left, in world units."""
    from_z: float = 0.0
    """The z coordinate of the point that the ship left, in world units."""
    to_x: float = 0.0
    """The x coordinate of the point where the ship arrived, in world units."""
    to_y: float = 0.0
    """The y coordinate of the point where the ship arrived, in world units."""
    to_z: float = 0.0
    """The z coordinate of the point where the ship arrived, in world units."""

    _member = "warp_effect"


@dataclass(frozen=True)
class _WarpAnswer(Message):
    """Whether a jump will happen."""

    enough_power: int = 0
    """Not 0 if the ship has the power to jump. It then jumps 85 ticks from now."""

    _member = "warp_answer"


@dataclass(frozen=True)
class _Limbo(Message):
    """A period during a jump in which the stations show nothing of space."""

    frames: int = 0
    """The period's length in frames of 1/30 s. The original client ignores more than 1200."""

    _member = "limbo"


@dataclass(frozen=True)
class _Sound(Message):
    """A sound that the game installs."""

    sound: int = 0
    """The sound to play. See `Sound`."""

    _member = "sound"


@dataclass(frozen=True)
class _SoundFile(Message):
    """A sound in a file."""

    path: str = ""
    """The file's path under the client's assets, sent without a NUL. The original client does not
    check it.
    """

    _member = "sound_file"
    _counts = (("path", "length"),)


@dataclass(frozen=True)
class _OnOff(Message):
    """Something that is on or off."""

    on: int = 0
    """0 for off, and any other value for on."""

    _member = "on_off"


@dataclass(frozen=True)
class _Onscreen(Message):
    """A station for the main screen."""

    display_mode: int = 0
    """The station to show. See `DisplayMode`. Send 0 to 7."""

    _member = "onscreen"


@dataclass(frozen=True)
class _Selection(Message):
    """What science has selected."""

    selection_type: int = 0
    """Whether the selection is an object or a waypoint. See `SelectionType`. Send 1 to 2."""
    target: int = 0
    """The object's id or the waypoint's row, or NO_ID if nothing is selected."""

    _member = "selection"


@dataclass(frozen=True)
class _ScienceView(Message):
    """A page of the science station."""

    mode: int = 0
    """The page to show. See `ScienceView`. Send 0 to 4."""

    _member = "science_view"


@dataclass(frozen=True)
class _MainView(Message):
    """Where the main screen looks."""

    view_angle: float = 0.0
    """The angle of the view in radians. The original client leaves it 0."""
    view_mode: int = 0
    """Whether the main screen looks along the nose or along the turret. See `ViewMode`. Send 0 to
    1.
    """

    _member = "main_view"


@dataclass(frozen=True)
class _MainCamera(Message):
    """A camera of the main screen."""

    camera: int = 0
    """The camera's number. Send 0 to 2."""

    _member = "main_camera"


@dataclass(frozen=True)
class _NavCamera(Message):
    """A camera of the navigation screen."""

    camera: int = 0
    """The camera's number. Send 0 to 4."""

    _member = "nav_camera"


@dataclass(frozen=True)
class _WaypointRow(Message):
    """The waypoint that a request refers to."""

    row: int = 0
    """The waypoint's index in the crew's list. Send 0 to 9."""

    _member = "waypoint_row"


@dataclass(frozen=True)
class _WaypointCount(Message):
    """The length of the crew's list of waypoints."""

    count: int = 0
    """The number of waypoints. A client forgets any rows beyond these. Send 0 to 10."""

    _member = "waypoint_count"


@dataclass(frozen=True)
class _Waypoint(Message):
    """One waypoint."""

    row: int = 0
    """The waypoint's index in the crew's list. Send 0 to 9."""
    x: float = 0.0
    """The x coordinate in world units."""
    y: float = 0.0
    """The y coordinate, which points up, in world units."""
    z: float = 0.0
    """The z coordinate in world units."""

    _member = "waypoint"


@dataclass(frozen=True)
class _WaypointSelection(Message):
    """The waypoint that is selected."""

    row: int = 0
    """The waypoint's index in the crew's list, or NO_ID if none is selected."""

    _member = "waypoint_selection"


@dataclass(frozen=True)
class _Star(Message):
    """A star on the star map."""

    x: float = 0.0
    """The x coordinate in the star map's units."""
    y: float = 0.0
    """The y coordinate in the star map's units."""
    z: float = 0.0
    """The z coordinate in the star map's units."""
    name: str = ""
    """The star's name, in which letter case does not matter."""

    _member = "star"
    _sent_with_nul = ("name",)


@dataclass(frozen=True)
class _Skybox(Message):
    """The images that a client shows as the sky."""

    prefix: str = ""
    """The start of the image files' names, or "restore-default". It is sent with a NUL."""

    _member = "skybox"
    _counts = (("prefix", "length"),)
    _sent_with_nul = ("prefix",)


@dataclass(frozen=True)
class _Volume(Message):
    """How loudly the computer speaks."""

    volume: int = 0
    """The volume, from 0 to 255."""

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
    """The station that the button is on. See `ButtonStation`. Send 0 to 5."""
    label: str = ""
    """The text on the button."""

    _member = "button_label"


@dataclass(frozen=True)
class _OtherButton(Message):
    """A custom button that no station has."""

    subcode: int = 0
    """The button's number. Send 6 to 255."""

    _member = "other_button"


@dataclass(frozen=True)
class _TimedText(Message):
    """Text over the main screen."""

    seconds: int = 0
    """How many seconds the text stays on the screen. Send 0 to 120."""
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
    """The index of the choice, counted from 0."""

    _member = "menu_choice"


@dataclass(frozen=True)
class _SpokenLine(Message):
    """A line for the radio."""

    id: int = 0
    """The id of the object that DEMON_SAY speaks for. COMMS_SAY ignores it."""
    text: str = ""
    """The text, which is sent without a NUL."""

    _member = "spoken_line"
    _counts = (("text", "length"),)


@dataclass(frozen=True)
class _Line(Message):
    """A line for the crew."""

    text: str = ""
    """The line. It is sent with a NUL, which length counts."""

    _member = "line"
    _counts = (("text", "length"),)
    _sent_with_nul = ("text",)


@dataclass(frozen=True)
class _KeyGuess(Message):
    """A new guess at the cipher."""

    text: str = ""
    """For each letter from A to Z, the capital that it is guessed to be, or "_" for no guess."""
    id: int = 0
    """The receiver ignores this field."""

    _member = "key_guess"
    _counts = (("text", "length"),)


@dataclass(frozen=True)
class _CipherKey(Message):
    """The crew's guess at the cipher."""

    text: str = ""
    """For each letter from A to Z, the capital that it is guessed to be, or "_" for no guess."""

    _member = "cipher_key"
    _counts = (("text", "length"),)


@dataclass(frozen=True)
class _Command(Message):
    """A line for the ship's computer or the game master's console."""

    text: str = ""
    """The text, which is sent without a NUL."""

    _member = "command"
    _counts = (("text", "length"),)


@dataclass(frozen=True)
class _Voice(Message):
    """40 ms of speech."""

    audio_chain: int = 0
    """From a server: which of the four talking sticks, or permissions to speak, the speaker holds.
    """
    destination: int = 0
    """Who hears the speech. See `VoiceDestination`. Send 0 to 2."""
    radio_channel: int = 0
    """The game does not use this field."""
    data: bytes = b""
    """An Opus packet of one channel at 48 kHz."""

    _member = "voice"
    _counts = (("data", "length"),)


@dataclass(frozen=True)
class _Setting(Message):
    """A new value for a slider or a switch."""

    value: int = 0
    """The new value. For a slider it is from 0 to 255, and 255 is 100%."""
    ship_id: int = 0
    """The id of the sender's ship."""

    _member = "setting"
    _own_ship = ("ship_id",)


@dataclass(frozen=True)
class _Trigger(Message):
    """A one-off action that is sent in the form of a setting."""

    ship_id: int = 0
    """The id of the sender's ship."""
    value: int = 0
    """The receiver ignores this field."""

    _member = "trigger"
    _own_ship = ("ship_id",)


@dataclass(frozen=True)
class _Turn(Message):
    """One press of a key that turns something. No message reports the key's release."""

    direction: int = 0
    """The direction and the size of the nudge. See `Turn`. Send 0 to 3."""

    _member = "turn"


@dataclass(frozen=True)
class _Pitch(Message):
    """One press of a key that pitches something."""

    direction: int = 0
    """The direction and the size of the nudge. See `Pitch`. Send 0 to 3."""

    _member = "pitch"


@dataclass(frozen=True)
class _Reverse(Message):
    """The direction of thrust."""

    reverse: int = 0
    """0 for thrust ahead, and any other value for thrust astern."""
    ship_id: int = 0
    """The id of the sender's ship."""

    _member = "reverse"
    _own_ship = ("ship_id",)


@dataclass(frozen=True)
class _Action(Message):
    """An action of the sender's ship that has no parameter."""

    ship_id: int = 0
    """The id of the sender's ship."""
    unused: int = 0
    """The receiver ignores this field."""

    _member = "action"
    _own_ship = ("ship_id",)


@dataclass(frozen=True)
class _Trident(Message):
    """The mode of navigation's attitude indicator."""

    trident: int = 0
    """The mode, 0 or 1."""
    ship_id: int = 0
    """The id of the sender's ship."""

    _member = "trident"
    _own_ship = ("ship_id",)


@dataclass(frozen=True)
class _Aim(Message):
    """Where the turret points, in the ship's axes."""

    yaw: float = 0.0
    """The angle to the left of the nose, in radians."""
    pitch: float = 0.0
    """The angle upward in radians, applied after yaw. The server takes it modulo a right angle."""

    _member = "aim"


@dataclass(frozen=True)
class _BallRotation(Message):
    """A rotation of the long-range scanner's ball. Reading it corrupts the original server's
    memory.
    """

    yaw: int = 0
    """This field has no defined meaning."""
    pitch: int = 0
    """This field has no defined meaning."""

    _member = "ball_rotation"


@dataclass(frozen=True)
class _Preset(Message):
    """A stored set of engineering's sliders."""

    preset: int = 0
    """The preset's number. Send 0 to 9."""
    ship_id: int = 0
    """The id of the sender's ship."""

    _member = "preset"
    _own_ship = ("ship_id",)


@dataclass(frozen=True)
class _Ejection(Message):
    """One of the two requests that are needed to eject the warp core."""

    station: int = 0
    """The station that makes the request. The second request must come from another station than
    the first. See `DisplayMode`.
    """

    _member = "ejection"


@dataclass(frozen=True)
class _Thrust(Message):
    """One press of a key that changes a speed."""

    direction: int = 0
    """Whether the speed goes up or down. See `Thrust`. Send 1 to 2."""

    _member = "thrust"


@dataclass(frozen=True)
class _RobotMode(Message):
    """Whether the repair robot drives itself."""

    autonomous: int = 0
    """0 if the crew drives the robot, and any other value if it drives itself."""

    _member = "robot_mode"


@dataclass(frozen=True)
class _RobotGoal(Message):
    """A point on the deck."""

    x: float = 0.0
    """The distance to the right of the deck's middle."""
    y: float = 0.0
    """The distance down the screen from the deck's middle."""

    _member = "robot_goal"


@dataclass(frozen=True)
class _RtsPage(Message):
    """A page of the comms station in RTS mode."""

    button: int = 0
    """The page to open or close. See `RtsButton`."""

    _member = "rts_page"


@dataclass(frozen=True)
class _RtsBuild(Message):
    """A unit to build."""

    builder_id: int = 0
    """The id of the planet or starbase that builds the unit. It must be on the crew's side."""
    unit_type: int = 0
    """The type of unit to build. See `RtsUnit`."""

    _member = "rts_build"


@dataclass(frozen=True)
class _RtsOrder(Message):
    """An order for a unit."""

    unit_id: int = 0
    """The id of the ship that gets the order."""
    order: int = 0
    """What the ship is ordered to do. See `AiMode`. Send 111 to 118."""
    object_id: int = 0
    """The receiver ignores this field."""

    _member = "rts_order"


@dataclass(frozen=True)
class _HomePlanet(Message):
    """A faction's home planet in RTS mode."""

    faction: int = 0
    """The faction that owns the planet. See `Faction`."""
    planet_id: int = 0
    """The planet's id."""
    health: int = 0
    """The planet's health. 10,000 is unharmed."""

    _member = "home_planet"


@dataclass(frozen=True)
class _ConsoleLine(Message):
    """A line on the game master's console."""

    color: int = 0
    """The line's colour. See `Color`."""
    text: str = ""
    """The line, which may end in a newline or a NUL."""

    _member = "console_line"
    _counts = (("text", "length"),)


@dataclass(frozen=True)
class _ScriptName(Message):
    """A script on the server."""

    file_name: str = ""
    """The script's file name, which is sent without a NUL."""

    _member = "script_name"
    _counts = (("file_name", "length"),)


@dataclass(frozen=True)
class _NewObject(Message):
    """An object for the game master to create."""

    object_type: int = 0
    """The type of object: a computer ship, asteroid, starbase, nebula, monster, planet or black
    hole. See `ObjectType`.
    """
    x: float = 0.0
    """The x coordinate in world units."""
    y: float = 0.0
    """The y coordinate, which points up, in world units."""
    z: float = 0.0
    """The z coordinate in world units."""
    ship_class: int = 0
    """A ship's model, or NONE for any. See `ShipClass`."""
    faction: int = 0
    """A ship's faction, or NONE for any. See `Faction`."""

    _member = "new_object"


@dataclass(frozen=True)
class _DemonMove(Message):
    """A push that the game master gives an object."""

    id: int = 0
    """The object's id."""
    dx: float = 0.0
    """The distance to move along x, in world units."""
    dy: float = 0.0
    """The distance to move along y, in world units."""
    dz: float = 0.0
    """The distance to move along z, in world units."""
    orientation: tuple[float, ...] = (1.0, 0.0, 0.0, 0.0)
    """The object's new orientation."""

    _member = "demon_move"


@dataclass(frozen=True)
class _DemonCommand(Message):
    """An order for computer ships. The two lists together must have 1 to 256 ids."""

    command: int = 0
    """The order. 1 is an attack, and other values do nothing."""
    attackers: tuple[int, ...] = ()
    """The ids of the ships that get the order."""
    victims: tuple[int, ...] = ()
    """The ids of the objects to attack."""
    x: int = 0
    """The receiver ignores this field."""
    z: int = 0
    """The receiver ignores this field."""

    _member = "demon_command"
    _counts = (("attackers", "attacker_count"), ("victims", "victim_count"))


@dataclass(frozen=True)
class _DemonTurn(Message):
    """A nudge to the rate of turn of a ship that the game master has taken over."""

    id: int = 0
    """The object's id."""
    direction: int = 0
    """The direction and the size of the nudge. For a pitch, LEFT is nose up. See `Turn`. Send 0 to
    3.
    """

    _member = "demon_turn"


@dataclass(frozen=True)
class _OtherDemonTurn(Message):
    """A game master's nudge about an axis that does not exist, which the server ignores."""

    subcode: int = 0
    """The number of the axis. Send 3 to 255."""
    id: int = 0
    """The object's id."""
    direction: int = 0
    """The direction and the size of the nudge. See `Turn`. Send 0 to 3."""

    _member = "other_demon_turn"


@dataclass(frozen=True)
class _DemonThrust(Message):
    """A nudge to the speed of a ship that the game master has taken over."""

    id: int = 0
    """The object's id."""
    direction: int = 0
    """Whether the speed goes up or down. See `Thrust`. Send 1 to 2."""

    _member = "demon_thrust"


class UpdatePlayer(_Hello, protocol="SNIS068", code=680104000):
    """From a client. The login. It follows "SNIS068" and one more byte, and is never sent again."""


class BareUpdatePlayer(Message, protocol="SNIS068", code=681104000):
    """From the server. A message with no effect. The original client skips it, and its server never
    sends it.
    """


class AckPlayer(Message, protocol="SNIS068", code=681105000):
    """From the server. A message with no effect. The original client skips it, and its server never
    sends it.
    """


class IdClientShip(_Welcome, protocol="SNIS068", code=681106000):
    """From the server. Gives the id of the client's ship. The server can still refuse the login
    seconds later.
    """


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
    """Both ways. Ends each of the server's ticks. A client may send it back, so that the server can
    measure the round trip.
    """


class UpdateNetstats(_Netstats, protocol="SNIS068", code=681142000):
    """From the server. The server's statistics, which are sent every 16th tick."""


class UpdateBuildInfo(_BuildInfo, protocol="SNIS068", code=680216000):
    """From a client. Describes the client's program."""


class FormatUnknown(_FormatCheck, protocol="SNIS068", code=682237002):
    """Both ways. The sender has no format letters for an opcode."""


class FormatMatch(_FormatCheck, protocol="SNIS068", code=681237003):
    """From the server. The client's format letters match the server's."""


class FormatQuery(_FormatCheck, protocol="SNIS068", code=681237004):
    """From the server. Asks for the client's format letters for an opcode. The client need not
    answer.
    """


class FormatVerify(_Format, protocol="SNIS068", code=680237005):
    """From a client. Asks the server to compare the client's format letters with its own."""


class FormatMismatch(_FormatCheck, protocol="SNIS068", code=681237006):
    """From the server. The client's format letters differ from the server's. Nothing follows from
    that.
    """


class Noop(Message, protocol="SNIS068", code=682255000):
    """Both ways. Does nothing. A server sends it after 150 ms of silence."""


class UpdateShip(_Ship, protocol="SNIS068", code=681100000):
    """From the server. A crew's ship, which may be the client's own or another crew's."""


class EconUpdateShip(_ComputerShip, protocol="SNIS068", code=681118000):
    """From the server. A computer ship."""


class EconUpdateShipDebugAi(_DebugShip, protocol="SNIS068", code=681209000):
    """From the server. A computer ship with the state of its AI. It is sent after
    TOGGLE_DEMON_AI_DEBUG_MODE.
    """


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
    """From the server. The position of a cargo container, without its contents."""


class UpdateCargoContainer(_Container, protocol="SNIS068", code=681212000):
    """From the server. A container and its contents, every 64th tick."""


class UpdateWarpCore(_Place, protocol="SNIS068", code=681124000):
    """From the server. A warp core that was ejected."""


class UpdateBlock(_Block, protocol="SNIS068", code=681234000):
    """From the server. A piece of a structure that a script has built."""


class UpdateTurret(_Turret, protocol="SNIS068", code=681235000):
    """From the server. A gun on a structure that a script has built."""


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
    """From the server. The repair robot or a system, on the crew's deck."""


class DamconSocketUpdate(_DeckSocket, protocol="SNIS068", code=681150000):
    """From the server. A socket on the crew's deck."""


class DamconPartUpdate(_DeckPart, protocol="SNIS068", code=681151000):
    """From the server. A replaceable part on the crew's deck."""


class DeleteObject(_Target, protocol="SNIS068", code=682112000):
    """Both ways. An object is gone, perhaps one that this client never saw. From a game master, it
    removes anything but a crew's ship.
    """


class ShipSdata(_Scan, protocol="SNIS068", code=681120000):
    """From the server. The result of a scan. It is sent for the crew's own ship in every tick, and
    for other objects while the sensors detect them.
    """


class ShipSdataWithoutName(_NamelessScan, protocol="SNIS068", code=681117000):
    """From the server. A scan that leaves the name as it was."""


class UpdateShipCargoInfo(_Cargo, protocol="SNIS068", code=681127000):
    """From the server. A ship's cargo. It follows the ship's scan, unless the hold is empty."""


class UpdatePowerData(_Power, protocol="SNIS068", code=681160000):
    """From the server. The power supply of a crew's ship. It follows each UPDATE_SHIP."""


class UpdateCoolantData(_Coolant, protocol="SNIS068", code=681199000):
    """From the server. The coolant supply of a crew's ship. It follows each UPDATE_POWER_DATA."""


class UpdateDamage(_Damage, protocol="SNIS068", code=681136000):
    """From the server. A ship's damage after it was hit, died or respawned. It shakes the screens
    of that ship's crew.
    """


class SilentUpdateDamage(_Damage, protocol="SNIS068", code=681208000):
    """From the server. A ship's damage after any other change. It shakes no screen."""


class UpdateRespawnTime(_Respawn, protocol="SNIS068", code=681141000):
    """From the server. The countdown to respawning. It follows the UPDATE_SHIP of a dead ship,
    which may be another crew's.
    """


class UpdateAsteroidMinerals(_Minerals, protocol="SNIS068", code=681200000):
    """From the server. An asteroid's minerals. It follows UPDATE_ASTEROID every 64th tick."""


class UpdateSciText(_Description, protocol="SNIS068", code=681110000):
    """From the server. Text for the object that science has selected."""


class UpdatePlanetDescription(_Description, protocol="SNIS068", code=681140000):
    """From the server. Text for the planet that science has selected."""


class Detonate(_Impact, protocol="SNIS068", code=681217000):
    """From the server. A weapon has hit a shield."""


class AddWarpEffect(_WarpEffect, protocol="SNIS068", code=681187000):
    """From the server. A ship has jumped."""


class InitiateWarp(_WarpAnswer, protocol="SNIS068", code=681171000):
    """From the server. Answers ENGAGE_WARP, and says whether the ship will jump."""


class WarpLimbo(_Limbo, protocol="SNIS068", code=681144001):
    """From the server. The crew's ship has begun a jump."""


class TerminalReboot(Message, protocol="SNIS068", code=681144002):
    """From the server. The station acts as if it had restarted."""


class WormholeLimbo(_Limbo, protocol="SNIS068", code=681144003):
    """From the server. The crew's ship has fallen into a wormhole."""


class ProximityAlert(Message, protocol="SNIS068", code=681176000):
    """From the server. The crew's ship is about to hit something."""


class CollisionNotification(Message, protocol="SNIS068", code=681177000):
    """From the server. The crew's ship has hit something."""


class AtmosphericFriction(Message, protocol="SNIS068", code=681221000):
    """From the server. The crew's ship is burning in a planet's air."""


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
    """From the server. Starts the crew's list of waypoints, and gives its length."""


class WaypointRow(_Waypoint, protocol="SNIS068", code=681240004):
    """From the server. One row of the crew's list of waypoints."""


class WaypointAdd(_Point, protocol="SNIS068", code=680240005):
    """From a client. Adds a waypoint, unless the list is full."""


class WaypointSelection(_WaypointSelection, protocol="SNIS068", code=681240006):
    """From the server. Ends the crew's list of waypoints, and says which one is selected."""


class UpdateSolarsystemLocation(_Star, protocol="SNIS068", code=681239000):
    """From the server. A star, which the original client forgets after 10 s."""


class LoadSkybox(_Skybox, protocol="SNIS068", code=681185000):
    """From the server. Changes the sky."""


class AdjustTtsVolume(_Volume, protocol="SNIS068", code=681128000):
    """From the server. Changes the loudness of speech."""


class ButtonsShown(_Buttons, protocol="SNIS068", code=681129021):
    """From the server. Says which stations show a script's button."""


class ButtonLabel(_ButtonLabel, protocol="SNIS068", code=681129022):
    """From the server. Sets the label of a script's button."""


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
    """From a client. A custom button with any other sub-code, which the server ignores."""


class TextscreenClear(Message, protocol="SNIS068", code=681233001):
    """From the server. Takes a script's text off the main screen."""


class TextscreenText(_TimedText, protocol="SNIS068", code=681233002):
    """From the server. Puts a script's text on the main screen."""


class TextscreenMenu(_Menu, protocol="SNIS068", code=681233003):
    """From the server. Puts a script's menu on the main screen."""


class TextscreenChoice(_MenuChoice, protocol="SNIS068", code=680233004):
    """From a client. Answers a script's menu."""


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
    """From the server. The crew's current guess at the cipher."""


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
    """From a client. Asks for a talking stick, which is the permission to send voice."""


class TalkingStickGrant(Message, protocol="SNIS068", code=681201003):
    """From the server. Grants a talking stick. The protocol cannot refuse one, so a denied request
    gets no reply.
    """


class TalkingStickRelease(Message, protocol="SNIS068", code=680201004):
    """From a client. Gives the talking stick back."""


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
    """From a client. Makes a warp jump in the direction of the nose, if the warp drive is charged.
    """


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
    """From a client. Nudges the rate of pitch of the scanner's ball."""


class RequestSciballRoll(_Turn, protocol="SNIS068", code=680193000):
    """From a client. Nudges the rate of roll of the scanner's ball."""


class RequestSciballRot(_BallRotation, protocol="SNIS068", code=680194000):
    """From a client. Rotates the scanner's ball. It corrupts the original server's memory, so no
    client may send it.
    """


class RequestTractorbeam(_Target, protocol="SNIS068", code=680181000):
    """From a client. Takes an object in tow. The same one again, or NO_ID, lets it go."""


class RequestMiningBot(_Target, protocol="SNIS068", code=680225000):
    """From a client. Sends the mining robot to the selected waypoint, or else to an asteroid, wreck
    or container.
    """


class SaveEngineeringPreset(_Preset, protocol="SNIS068", code=680241000):
    """From a client. Stores the sliders of power and coolant as a preset."""


class ApplyEngineeringPreset(_Preset, protocol="SNIS068", code=680242000):
    """From a client. Sets the sliders of power and coolant from a preset. On a new ship, preset 1
    gives enough to fly and fight.
    """


class EjectWarpCore(_Ejection, protocol="SNIS068", code=680123000):
    """From a client. Asks to eject the warp core. That happens when two such requests come within
    10 s.
    """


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
    """Both ways. Ends RTS mode, and removes every object except the crews' ships."""


class RtsEnable(Message, protocol="SNIS068", code=682125002):
    """Both ways. Begins RTS mode, in which a battlefield replaces every object but the crews'
    ships.
    """


class RtsCommsButton(_RtsPage, protocol="SNIS068", code=680126002):
    """From a client. Opens a page at comms, or closes it if it is open."""


class RtsBuildUnit(_RtsBuild, protocol="SNIS068", code=680126003):
    """From a client. Orders a unit to be built."""


class RtsCommandUnit(_RtsOrder, protocol="SNIS068", code=680126004):
    """From a client. Gives a unit an order."""


class RtsHomePlanet(_HomePlanet, protocol="SNIS068", code=681126005):
    """From the server. A faction's home planet. In RTS mode it is sent for both factions in every
    tick.
    """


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
    """From a client. Stops every script, and removes every object except the crews' ships."""


class DemonCommand(_DemonCommand, protocol="SNIS068", code=680145000):
    """From a client. Orders an attack."""


class DemonPossess(_Target, protocol="SNIS068", code=680166000):
    """From a client. Takes over a computer ship or a starbase."""


class DemonDispossess(_Target, protocol="SNIS068", code=680167000):
    """From a client. Returns a ship or a starbase that the game master has taken over to the
    server's control.
    """


class DemonYaw(_DemonTurn, protocol="SNIS068", code=680168001):
    """From a client. Nudges a possessed ship's rate of yaw."""


class DemonPitch(_DemonTurn, protocol="SNIS068", code=680168002):
    """From a client. Nudges a possessed ship's rate of pitch."""


class DemonRoll(_DemonTurn, protocol="SNIS068", code=680168003):
    """From a client. Nudges a possessed ship's rate of roll."""


class DemonOtherRot(_OtherDemonTurn, protocol="SNIS068", code=680168000):
    """From a client. A game master's rotation with any other sub-code, which the server ignores."""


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
