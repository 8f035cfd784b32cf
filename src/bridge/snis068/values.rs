//! The named values of fields. A field may also hold a value that has no name, which is passed on
//! unchanged.

use crate::protocol::{constants, sets};

constants! {
    /// Every role.
    ROLE_ALL: u32 = 0xFFFFFFFF;
    /// The value that stands for "no object" or "no row".
    NO_ID: u32 = 0xFFFFFFFF;
    /// The value that stands for no faction, gate, unit or order.
    NONE: u8 = 255;
    /// The most waypoints that a crew can have.
    MAX_WAYPOINTS: usize = 10;
    /// The most bytes in a ship's name or a password, not counting the NUL.
    MAX_NAME_LENGTH: usize = 19;
    /// The length of the longest message in bytes.
    MAX_MESSAGE_LENGTH: usize = 4010;
}

sets! {
    /// The type of an object, as explosions and the game master's requests give it. BRIDGE is a
    /// crew's ship.
    object_type: Choice<u8> {
        NPCSHIP = 1, ASTEROID = 2, STARBASE = 3, DEBRIS = 4, SPARK = 5, TORPEDO = 6, LASER = 7,
        EXPLOSION = 8, BRIDGE = 9, NEBULA = 10, WORMHOLE = 11, SPACEMONSTER = 12, PLANET = 13,
        LASERBEAM = 14, DERELICT = 15, TRACTORBEAM = 16, CARGO_CONTAINER = 17, WARP_EFFECT = 18,
        SHIELD_EFFECT = 19, DOCKING_PORT = 20, WARPGATE = 21, BLOCK = 22, TURRET = 23,
        WARP_CORE = 24, BLACK_HOLE = 25, MISSILE = 26, FLARE = 27,
    }

    /// A client's roles, which decide the events that it is sent. The first eight are the stations.
    role: Flags<u32> {
        MAIN = 0x001, NAVIGATION = 0x002, WEAPONS = 0x004, ENGINEERING = 0x008, SCIENCE = 0x010,
        COMMS = 0x020, DEMON = 0x040, DAMCON = 0x080, SOUNDSERVER = 0x100, TEXT_TO_SPEECH = 0x400,
        PROJECTOR = 0x800,
    }

    /// A client's screen. The first eight are the stations.
    display_mode: Choice<u8> {
        MAINSCREEN = 0, NAVIGATION = 1, WEAPONS = 2, ENGINEERING = 3, SCIENCE = 4, COMMS = 5,
        DEMON = 6, DAMCON = 7, FONTTEST = 8, INTROSCREEN = 9, LOBBYSCREEN = 10, CONNECTING = 11,
        CONNECTED = 12, NETWORK_SETUP = 13, LAUNCHER = 14, OPTIONS = 15,
    }

    /// Why a login is refused. The original server gives only the third and the fourth.
    login_error: Choice<u8> {
        SHIP_ALREADY_EXISTS = 1, SHIP_DOES_NOT_EXIST = 2, TOO_MANY_BRIDGES = 3,
        FAILED_VERIFICATION = 4, WRONG_SOLARSYSTEM = 5,
    }

    /// A nudge to a rate of turn: LEFT adds to it and RIGHT takes from it.
    turn: Choice<u8> { LEFT = 0, RIGHT = 1, LEFT_FINE = 2, RIGHT_FINE = 3 }

    /// A nudge to a rate of pitch: FORWARD brings the nose up and BACK brings it down.
    pitch: Choice<u8> { FORWARD = 0, BACK = 1, FORWARD_FINE = 2, BACK_FINE = 3 }

    /// A nudge to a speed: FORWARDS adds to it and BACKWARDS takes from it.
    thrust: Choice<u8> { FORWARDS = 1, BACKWARDS = 2 }

    /// The two halves of a byte that count torpedoes: up to one loading, and up to two loaded.
    tubes: Masks<u8> { LOADING = 0x0F, LOADED = 0xF0 }

    /// A ship's switches and warnings. RTS_MODE is the same for every ship of a server.
    ship_flags: Flags<u8> {
        MISSILE_LOCK_DETECTED = 0x01, ALARMS_SILENCED = 0x02, EXTERIOR_LIGHTS = 0x04,
        RTS_MODE = 0x08, WARP_CORE_EJECTED = 0x10, STARMAP_MODE = 0x20, DOCKING_MAGNETS = 0x40,
        IN_SECURE_AREA = 0x80,
    }

    /// Further facts that a scan reveals.
    sdata_flags: Flags<u8> { BOUNTY_OFFERED = 0x01 }

    /// The models of ship that the game installs. A crew's is a WOMBAT, and its mining robot a
    /// MINER.
    ship_class: Choice<u8> {
        CRUISER = 0, DESTROYER = 1, FREIGHTER = 2, TANKER = 3, TRANSPORT = 4, BATTLESTAR = 5,
        STARSHIP = 6, MINER = 7, SCIENCE = 8, SPACEFARER = 9, DRAGONHAWK = 10, SKORPIO = 11,
        DISRUPTOR = 12, RESEARCH = 13, CONQUEROR = 14, SCRAMBLER = 15, SWORDFISH = 16, WOMBAT = 17,
        DREADKNIGHT = 18, VANQUISHER = 19, ENFORCER = 20, ESCAPEPOD = 21, MANTIS = 22,
    }

    /// The factions that the game installs.
    faction: Choice<u8> { NEUTRAL = 0, WALLUNNI = 1, SCHAAZBAUT = 2, ZARKON = 3, VEKKAZI = 4 }

    /// How a planet is ruled.
    government: Choice<u8> {
        CORPORATE_STATE = 0, DEMOCRACY = 1, CONFEDERACY = 2, COMMUNIST = 3, DICTATORSHIP = 4,
        MULTI_GOVERNMENTAL = 5, FEUDAL = 6, ANARCHY = 7,
    }

    /// How advanced a planet is.
    tech_level: Choice<u8> {
        INTERSTELLAR = 0, SPACE = 1, POSITRONIC = 2, SILICON = 3, STEEL = 4, IRON = 5, STONE = 6,
    }

    /// A planet's type of economy.
    economy: Choice<u8> {
        RICH_INDUSTRIAL = 0, AVERAGE_INDUSTRIAL = 1, POOR_INDUSTRIAL = 2, MAINLY_INDUSTRIAL = 3,
        MAINLY_AGRICULTURAL = 4, RICH_AGRICULTURAL = 5, AVERAGE_AGRICULTURAL = 6,
        POOR_AGRICULTURAL = 7,
    }

    /// How well a planet is policed.
    security: Choice<u8> { LOW = 0, MEDIUM = 1, HIGH = 2 }

    /// How an explosion is drawn.
    explosion_type: Choice<u8> { REGULAR = 0, BLACK_HOLE = 1 }

    /// The form of a block.
    block_shape: Choice<u8> { CUBOID = 0, SPHERE = 1, CAPSULE = 2 }

    /// The type of an object on the deck. The first nine are the ship's systems.
    deck_type: Choice<u8> {
        SHIELDS = 0, IMPULSE = 1, WARP = 2, MANEUVERING = 3, PHASERS = 4, SENSORS = 5, COMMS = 6,
        TRACTOR = 7, LIFE_SUPPORT = 8, REPAIR_STATION = 9, SOCKET = 10, PART = 11, ROBOT = 12,
        WAYPOINT = 13,
    }

    /// Who drives the deck's robot.
    robot_mode: Choice<u8> { MANUAL = 0, AUTONOMOUS = 1, SEMI_AUTONOMOUS = 2 }

    /// What science has selected.
    selection_type: Choice<u8> { OBJECT = 1, WAYPOINT = 2 }

    /// A page of the science station. 0 shows SHORT_RANGE too.
    science_view: Choice<u8> { LONG_RANGE = 1, DETAILS = 2, SHORT_RANGE = 3, WAYPOINTS = 4 }

    /// Where the main screen looks: along the nose, or along the turret.
    view_mode: Choice<u8> { NORMAL = 0, WEAPONS = 1 }

    /// The station that a custom button is on. The numbers differ from a display mode's.
    button_station: Choice<u8> {
        NAVIGATION = 0, WEAPONS = 1, ENGINEERING = 2, DAMCON = 3, SCIENCE = 4, COMMS = 5,
    }

    /// The stations that show a custom button.
    button_mask: Flags<u8> {
        NAVIGATION = 0x01, WEAPONS = 0x02, ENGINEERING = 0x04, DAMCON = 0x08, SCIENCE = 0x10,
        COMMS = 0x20,
    }

    /// A sample's place in its series, which is FIRST, three of MIDDLE, and LAST.
    clock_sample: Choice<u8> { MIDDLE = 0, FIRST = 1, LAST = 2 }

    /// Who hears a voice. The original server treats CHANNEL as ALL.
    voice_destination: Choice<u8> { CREW = 0, ALL = 1, CHANNEL = 2 }

    /// The colour of a line on the game master's console.
    color: Choice<u8> {
        BLACK = 0, WHITE = 1, YELLOW = 2, RED = 3, ORANGE = 4, MAGENTA = 5, DARK_GREEN = 6,
        DARK_RED = 7, AMBER = 8, LIME_GREEN = 9, DARK_TURQUOISE = 10, ORANGE_RED = 11,
        LIGHT_AMBER = 12, DEFAULT = 255,
    }

    /// What a computer ship is doing. From STANDBY on, they are orders of RTS mode.
    ai_mode: Choice<u8> {
        IDLE = 0, ATTACK = 1, TRAVEL = 2, FLEE = 3, PATROL = 4, FLEET_MEMBER = 5, FLEET_LEADER = 6,
        HANGOUT = 7, COP = 8, MINING_BOT = 9, TOW_SHIP = 10, CATATONIC = 11, AVOID_MISSILE = 12,
        CHASE_CARGO = 13, STANDBY = 111, GUARD_BASE = 112, ESCORT = 113, ATTACK_NEAREST_ENEMY = 114,
        MOVE_TO_WAYPOINT = 115, OCCUPY_NEAREST_BASE = 116, ATTACK_MAIN_BASE = 117, RESUPPLY = 118,
        OUT_OF_FUEL = 119,
    }

    /// A computer ship's AI mode as an ASCII letter, for debugging.
    ai_letter: Choice<u8> {
        EMPTY = 0, OTHER = 63, ATTACK = 65, COP = 67, OUT_OF_FUEL = 69, FLEE = 70, HANGOUT = 72,
        IDLE = 73, CATATONIC = 75, FLEET_LEADER = 76, FLEET_MEMBER = 77, OCCUPY_NEAREST_BASE = 79,
        PATROL = 80, STANDBY = 83, CHASE_CARGO = 99,
    }

    /// What can be built in RTS mode.
    rts_unit: Choice<u8> {
        SCOUT = 0, HEAVY_BOMBER = 1, GUNSHIP = 2, TROOP_SHIP = 3, TURRET = 4, RESUPPLY_SHIP = 5,
    }

    /// A page of the comms station in RTS mode.
    rts_button: Choice<u8> {
        STARBASE_FIRST = 0, STARBASE_LAST = 8, HOME_PLANET = 9, FLEET = 10, NONE = 255,
    }

    /// The sounds that the game installs.
    sound: Choice<u16> {
        EXPLOSION = 1, TORPEDO_LAUNCH = 2, LASER_FIRE = 3, ONSCREEN = 4, OFFSCREEN = 5,
        CHANGESCREEN = 6, SLIDER = 7, SCIENCE_DATA_ACQUIRED = 8, SCIENCE_PROBE = 9,
        TTY_CHATTER = 10, WARPDRIVE = 11, TORPEDO_LOAD = 12, RED_ALERT = 13, STARSHIP_JOINED = 14,
        CREWMEMBER_JOINED = 15, HULL_BREACH_IMMINENT = 16, FUEL_LEVELS_CRITICAL = 17,
        INCOMING_FIRE_DETECTED = 18, LASER_FAILURE = 19, PROXIMITY_ALERT = 20, SPACESHIP_CRASH = 21,
        REVERSE = 22, COMMS_HAIL = 23, TRANSPORTER = 24, DANGEROUS_RADIATION = 25,
        LEAVING_SECURE_AREA = 26, ENTERING_SECURE_AREA = 27, ROBOT_INSERT_COMPONENT = 28,
        ROBOT_REMOVE_COMPONENT = 29, WARP_DRIVE_FUMBLE = 30, ATMOSPHERIC_FRICTION = 31,
        DOCKING = 32, DOCKING_SYSTEM_DISENGAGED = 33, DOCKING_SYSTEM_ENGAGED = 34,
        PERMISSION_TO_DOCK_DENIED = 35, PERMISSION_TO_DOCK_GRANTED = 36,
        PERMISSION_TO_DOCK_EXPIRED = 37, WELCOME_TO_STARBASE = 38, MINING_BOT_DEPLOYED = 39,
        MINING_BOT_STOWED = 40, MINING_BOT_STANDING_BY = 41, HULL_CREAK_FIRST = 42,
        HULL_CREAK_LAST = 51, USER_INTERFACE_FIRST = 52, USER_INTERFACE_LAST = 80,
        SPACEMONSTER_SLAP = 81, ALARM_BUZZER = 82, ROCKET_SAMPLE = 83, THRUSTER_SAMPLE = 84,
        MISSILE_LAUNCH = 85, TOO_FAR_AWAY = 86, LOWER_SHIELDS_HIT_LIGHTS = 87, CLEAR_TO_DEPART = 88,
        TERMINAL_REBOOT = 89, TERMINAL_READY = 90, PHOTON_TORPEDO_FIRE = 91, QUINDAR_INTRO = 92,
    }
}
