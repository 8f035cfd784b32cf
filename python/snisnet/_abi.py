# Generated from include/snisnet/ by `make generate`.
"""The constants, structs and functions of the C API, under their own names."""

from __future__ import annotations

import ctypes

from ._library import bind

VERSION = "1.2.0"
SNISNET_VERSION_MAJOR = 1
SNISNET_VERSION_MINOR = 2
SNISNET_VERSION_PATCH = 0
SNISNET_ERR_INVALID_ARGUMENT = -1
SNISNET_ERR_BUFFER_TOO_SMALL = -2
SNISNET_ERR_PROTOCOL = -3
SNISNET_ERR_TRUNCATED = -4
SNISNET_ERR_LIMIT = -5
SNISNET_ERR_NOT_FOUND = -6
SNISNET_ERR_STATE = -7
SNISNET_ERR_SYSTEM = -8
SNISNET_ERR_ADDRESS_IN_USE = -9
SNISNET_ERR_RESOLVE = -10
SNISNET_ERR_REFUSED = -11
SNISNET_ERR_UNREACHABLE = -12
SNISNET_ERR_TIMEOUT = -13
SNISNET_ERR_REJECTED = -14
SNISNET_ERR_CLOSED = -15
SNISNET_ERR_UNSUPPORTED = -16
SNISNET_ERR_PANIC = -17
SNISNET_ERR_FULL = -18
SNISNET_ERR_SHIP_EXISTS = -19
SNISNET_ERR_NO_SUCH_SHIP = -20
SNISNET_ERR_WRONG_VERSION = -21
SNISNET_ERR_WRONG_PASSWORD = -22
SNISNET_ERR_WRONG_GAME = -23
SNISNET_ERR_KICKED = -24
SNISNET_ERR_WRONG_CREW_PASSWORD = -25
SNISNET_ERR_AMBIGUOUS = -26
SNISNET_PROTOCOL_SNIS001 = 0
SNISNET_PROTOCOL_SNIS068 = 1
SNISNET_PROTOCOL_OWN = 2
SNISNET_PROTOCOL_ANY = 4294967295
SNISNET_LOG_INFO = 1
SNISNET_LOG_WARNING = 2
SNISNET_OK = 0
SNISNET_AGAIN = 1
SNISNET_KIND_SHIP = 0x001
SNISNET_KIND_COMPUTER_SHIP = 0x002
SNISNET_KIND_STARBASE = 0x004
SNISNET_KIND_PLANET = 0x008
SNISNET_KIND_NEBULA = 0x010
SNISNET_KIND_LASER = 0x020
SNISNET_KIND_TORPEDO = 0x040
SNISNET_KIND_EXPLOSION = 0x080
SNISNET_KIND_DECK_OBJECT = 0x100
SNISNET_KIND_DECK_SOCKET = 0x200
SNISNET_KIND_DECK_PART = 0x400
SNISNET_KIND_ASTEROID = 0x800
SNISNET_KIND_CARGO_CONTAINER = 0x1000
SNISNET_KIND_DERELICT = 0x2000
SNISNET_KIND_SPACEMONSTER = 0x4000
SNISNET_KIND_WARPGATE = 0x8000
SNISNET_KIND_WARP_CORE = 0x10000
SNISNET_KIND_MISSILE = 0x20000
SNISNET_KIND_FLARE = 0x40000
SNISNET_KIND_BLOCK = 0x80000
SNISNET_KIND_TURRET = 0x100000
SNISNET_KIND_WORMHOLE = 0x200000
SNISNET_KIND_BLACK_HOLE = 0x400000
SNISNET_KIND_LASERBEAM = 0x800000
SNISNET_KIND_TRACTORBEAM = 0x1000000
SNISNET_DISPLAY_NAVIGATION = 0x01
SNISNET_DISPLAY_WEAPONS = 0x02
SNISNET_DISPLAY_GUNSIGHT = 0x04
SNISNET_DISPLAY_SCIENCE = 0x08
SNISNET_DISPLAY_LONG_RANGE = 0x10
SNISNET_DISPLAY_ALL = 0x1F
SNISNET_HAPPENING_HIT = 1
SNISNET_HAPPENING_DEATH = 2
SNISNET_HAPPENING_RESPAWN = 3
SNISNET_HAPPENING_RED_ALERT = 4
SNISNET_HAPPENING_COMMS = 5
SNISNET_HAPPENING_SPEECH = 6
SNISNET_HAPPENING_WARP_COUNTDOWN = 7
SNISNET_HAPPENING_WARP_FAILED = 8
SNISNET_HAPPENING_WARP = 9
SNISNET_HAPPENING_WORMHOLE = 10
SNISNET_HAPPENING_PROXIMITY = 11
SNISNET_HAPPENING_COLLISION = 12
SNISNET_HAPPENING_FRICTION = 13
SNISNET_HAPPENING_REBOOT = 14
SNISNET_HAPPENING_SOUND = 15
SNISNET_HAPPENING_SCREEN_TEXT = 16
SNISNET_JOIN_OR_CREATE = 0
SNISNET_ONLY_JOIN = 1
SNISNET_ONLY_CREATE = 2
SNISNET_WAIT_FOR_CREW = 3
SNISNET_ANY_FACTION = 255
SNISNET_CLIENT_JOINED = 1
SNISNET_CLIENT_MESSAGE = 2
SNISNET_CLIENT_ENDED = 3
SNISNET_CLIENT_ACCEPTED = 4
SNISNET_CLIENT_END_OF_PASS = 5
SNISNET_CLIENT_WORLD_COMPLETE = 6
SNISNET_CLIENT_MOVING = 7
SNISNET_CLIENT_LOST = 8
SNISNET_CLIENT_BACK = 9
SNISNET_CLIENT_OBJECT_APPEARED = 10
SNISNET_CLIENT_OBJECT_CHANGED = 11
SNISNET_CLIENT_OBJECT_GONE = 12
SNISNET_CLIENT_ROLES_CHANGED = 13
SNISNET_CLIENT_WAITING = 14
SNISNET_CLIENT_COMMAND_FAILED = 15
SNISNET_KINDS_IN_SPACE = 255
SNISNET_KINDS_OFF_DECK = 4294965503
SNISNET_DISCOVERY_FOUND = 1
SNISNET_DISCOVERY_RENAMED = 2
SNISNET_DISCOVERY_LOST = 3
SNISNET_DISCOVERY_SETTLED = 4
SNISNET_DISCOVERY_PROBLEMS = 5
SNISNET_PROBLEM_PORT_TAKEN = 1
SNISNET_PROBLEM_NOTHING_SENT = 2
SNISNET_PROBLEM_NO_LAN = 4
SNISNET_PROBLEM_SEND_FAILED = 8
SNISNET_PROBLEM_FULL = 16
SNISNET_DISCOVERY_LITTLE_ENDIAN = 1
SNISNET_LOBBY_PORT = 2914
SNISNET_SSGL_V1 = 1
SNISNET_SSGL_V2 = 2
SNISNET_SSGL_ANY = 0
SNISNET_LOBBY_LISTED = 1
SNISNET_LOBBY_EXPIRED = 2
SNISNET_LOBBY_DONE = 3
SNISNET_LOBBY_FAILED = 4


class snisnet_client_config(ctypes.Structure):
    _fields_ = (
        ("struct_size", ctypes.c_uint32),
        ("port", ctypes.c_uint32),
        ("host", ctypes.c_char_p),
        ("ship_name", ctypes.c_char_p),
        ("password", ctypes.c_char_p),
        ("roles", ctypes.c_uint32),
        ("join_timeout_ms", ctypes.c_uint32),
        ("silence_timeout_ms", ctypes.c_uint32),
        ("reserved", ctypes.c_uint32),
        ("server_name", ctypes.c_char_p),
        ("lobby_host", ctypes.c_char_p),
        ("protocol", ctypes.c_uint32),
        ("join", ctypes.c_uint32),
        ("faction", ctypes.c_uint32),
        ("reconnect", ctypes.c_uint32),
        ("merge_settings", ctypes.c_uint32),
        ("loopback_only", ctypes.c_uint32),
        ("lobby_port", ctypes.c_uint32),
        ("sslp_port", ctypes.c_uint32),
        ("stay_here", ctypes.c_uint32),
        ("max_moves", ctypes.c_uint32),
        ("game", ctypes.c_char_p),
        ("game_version", ctypes.c_char_p),
        ("server_password", ctypes.c_char_p),
        ("max_mirror_bytes", ctypes.c_uint32),
        ("reserved_2", ctypes.c_uint32),
        ("server", ctypes.c_char_p),
        ("keep_settings", ctypes.c_uint32),
        ("reserved_3", ctypes.c_uint32),
    )


class snisnet_ship(ctypes.Structure):
    _fields_ = (
        ("id", ctypes.c_uint32),
        ("alive", ctypes.c_uint32),
        ("x", ctypes.c_double),
        ("y", ctypes.c_double),
        ("vx", ctypes.c_double),
        ("vy", ctypes.c_double),
        ("heading", ctypes.c_double),
        ("torpedoes", ctypes.c_uint32),
        ("power", ctypes.c_uint32),
        ("gun_heading", ctypes.c_double),
        ("sci_heading", ctypes.c_double),
        ("sci_beam_width", ctypes.c_double),
        ("tubes", ctypes.c_uint8),
        ("throttle", ctypes.c_uint8),
        ("rpm", ctypes.c_uint8),
        ("fuel", ctypes.c_uint32),
        ("temp", ctypes.c_uint8),
        ("pwr_maneuvering", ctypes.c_uint8),
        ("pwr_warp", ctypes.c_uint8),
        ("pwr_impulse", ctypes.c_uint8),
        ("pwr_sensors", ctypes.c_uint8),
        ("pwr_comms", ctypes.c_uint8),
        ("pwr_phaserbanks", ctypes.c_uint8),
        ("pwr_shields", ctypes.c_uint8),
        ("scizoom", ctypes.c_uint8),
        ("warpdrive", ctypes.c_uint8),
        ("requested_warpdrive", ctypes.c_uint8),
        ("requested_shield", ctypes.c_uint8),
        ("phaser_charge", ctypes.c_uint8),
        ("phaser_wavelength", ctypes.c_uint8),
    )


class snisnet_place(ctypes.Structure):
    _fields_ = (
        ("id", ctypes.c_uint32),
        ("x", ctypes.c_double),
        ("y", ctypes.c_double),
    )


class snisnet_shot(ctypes.Structure):
    _fields_ = (
        ("id", ctypes.c_uint32),
        ("ship_id", ctypes.c_uint32),
        ("x", ctypes.c_double),
        ("y", ctypes.c_double),
        ("vx", ctypes.c_double),
        ("vy", ctypes.c_double),
    )


class snisnet_login(ctypes.Structure):
    _fields_ = (
        ("role", ctypes.c_uint32),
        ("shipname", ctypes.c_char * 20),
        ("password", ctypes.c_char * 20),
    )


class snisnet_welcome(ctypes.Structure):
    _fields_ = (
        ("ship_id", ctypes.c_uint32),
    )


class snisnet_nudge(ctypes.Structure):
    _fields_ = (
        ("direction", ctypes.c_uint8),
    )


class snisnet_target(ctypes.Structure):
    _fields_ = (
        ("id", ctypes.c_uint32),
    )


class snisnet_explosion(ctypes.Structure):
    _fields_ = (
        ("id", ctypes.c_uint32),
        ("x", ctypes.c_double),
        ("y", ctypes.c_double),
        ("nsparks", ctypes.c_uint16),
        ("velocity", ctypes.c_uint16),
        ("time", ctypes.c_uint16),
    )


class snisnet_sound(ctypes.Structure):
    _fields_ = (
        ("sound", ctypes.c_uint16),
    )


class snisnet_computer_ship(ctypes.Structure):
    _fields_ = (
        ("id", ctypes.c_uint32),
        ("alive", ctypes.c_uint32),
        ("x", ctypes.c_double),
        ("y", ctypes.c_double),
        ("speed", ctypes.c_double),
        ("heading", ctypes.c_double),
        ("victim", ctypes.c_uint32),
    )


class snisnet_science(ctypes.Structure):
    _fields_ = (
        ("id", ctypes.c_uint32),
        ("subclass", ctypes.c_uint8),
        ("shield_strength", ctypes.c_uint8),
        ("shield_wavelength", ctypes.c_uint8),
        ("shield_width", ctypes.c_uint8),
        ("shield_depth", ctypes.c_uint8),
        ("name", ctypes.c_char * 20),
    )


class snisnet_setting(ctypes.Structure):
    _fields_ = (
        ("ship_id", ctypes.c_uint32),
        ("value", ctypes.c_uint8),
    )


class snisnet_onscreen(ctypes.Structure):
    _fields_ = (
        ("display_mode", ctypes.c_uint8),
    )


class snisnet_damage(ctypes.Structure):
    _fields_ = (
        ("id", ctypes.c_uint32),
        ("shields", ctypes.c_uint8),
        ("impulse", ctypes.c_uint8),
        ("warp", ctypes.c_uint8),
        ("torpedo_tubes", ctypes.c_uint8),
        ("phaser_banks", ctypes.c_uint8),
        ("sensors", ctypes.c_uint8),
        ("comms", ctypes.c_uint8),
    )


class snisnet_point(ctypes.Structure):
    _fields_ = (
        ("x", ctypes.c_double),
        ("y", ctypes.c_double),
    )


class snisnet_respawn(ctypes.Structure):
    _fields_ = (
        ("seconds", ctypes.c_uint8),
    )


class snisnet_netstats(ctypes.Structure):
    _fields_ = (
        ("bytes_sent", ctypes.c_uint64),
        ("bytes_received", ctypes.c_uint64),
        ("elapsed_seconds", ctypes.c_uint32),
    )


class snisnet_comms(ctypes.Structure):
    _fields_ = (
        ("length", ctypes.c_uint8),
        ("text", ctypes.c_char * 256),
    )


class snisnet_warp_limbo(ctypes.Structure):
    _fields_ = (
        ("frames", ctypes.c_uint16),
    )


class snisnet_demon_command(ctypes.Structure):
    _fields_ = (
        ("command", ctypes.c_uint8),
        ("x", ctypes.c_uint32),
        ("y", ctypes.c_uint32),
        ("n_attackers", ctypes.c_uint8),
        ("n_victims", ctypes.c_uint8),
        ("attackers", ctypes.c_uint32 * 255),
        ("victims", ctypes.c_uint32 * 255),
    )


class snisnet_nebula(ctypes.Structure):
    _fields_ = (
        ("id", ctypes.c_uint32),
        ("x", ctypes.c_double),
        ("y", ctypes.c_double),
        ("radius", ctypes.c_double),
    )


class snisnet_deck_object(ctypes.Structure):
    _fields_ = (
        ("id", ctypes.c_uint32),
        ("ship_id", ctypes.c_uint32),
        ("type", ctypes.c_uint32),
        ("x", ctypes.c_double),
        ("y", ctypes.c_double),
        ("velocity", ctypes.c_double),
        ("heading", ctypes.c_double),
    )


class snisnet_deck_socket(ctypes.Structure):
    _fields_ = (
        ("id", ctypes.c_uint32),
        ("ship_id", ctypes.c_uint32),
        ("type", ctypes.c_uint32),
        ("x", ctypes.c_double),
        ("y", ctypes.c_double),
        ("contents_id", ctypes.c_uint32),
        ("system", ctypes.c_uint8),
        ("part", ctypes.c_uint8),
    )


class snisnet_message_body(ctypes.Union):
    _fields_ = (
        ("ship", snisnet_ship),
        ("place", snisnet_place),
        ("shot", snisnet_shot),
        ("login", snisnet_login),
        ("welcome", snisnet_welcome),
        ("nudge", snisnet_nudge),
        ("target", snisnet_target),
        ("explosion", snisnet_explosion),
        ("sound", snisnet_sound),
        ("computer_ship", snisnet_computer_ship),
        ("science", snisnet_science),
        ("setting", snisnet_setting),
        ("onscreen", snisnet_onscreen),
        ("damage", snisnet_damage),
        ("point", snisnet_point),
        ("respawn", snisnet_respawn),
        ("netstats", snisnet_netstats),
        ("comms", snisnet_comms),
        ("warp_limbo", snisnet_warp_limbo),
        ("demon_command", snisnet_demon_command),
        ("nebula", snisnet_nebula),
        ("deck_object", snisnet_deck_object),
        ("deck_socket", snisnet_deck_socket),
    )


class snisnet_message(ctypes.Structure):
    _fields_ = (
        ("opcode", ctypes.c_uint32),
        ("body", snisnet_message_body),
        ("raw", ctypes.c_uint32 * 8),
    )


class snisnet_068_hello(ctypes.Structure):
    _fields_ = (
        ("new_ship", ctypes.c_uint8),
        ("warp_gate", ctypes.c_uint8),
        ("faction", ctypes.c_uint8),
        ("roles", ctypes.c_uint32),
        ("ship_name", ctypes.c_char * 21),
        ("password", ctypes.c_char * 21),
    )


class snisnet_068_welcome(ctypes.Structure):
    _fields_ = (
        ("ship_id", ctypes.c_uint32),
    )


class snisnet_068_refusal(ctypes.Structure):
    _fields_ = (
        ("error", ctypes.c_uint8),
        ("length", ctypes.c_uint16),
        ("text", ctypes.c_char * 21),
    )


class snisnet_068_destination(ctypes.Structure):
    _fields_ = (
        ("warp_gate", ctypes.c_uint8),
        ("location", ctypes.c_char * 21),
    )


class snisnet_068_solar_system(ctypes.Structure):
    _fields_ = (
        ("name", ctypes.c_char * 101),
    )


class snisnet_068_screen(ctypes.Structure):
    _fields_ = (
        ("display_mode", ctypes.c_uint8),
    )


class snisnet_068_roles(ctypes.Structure):
    _fields_ = (
        ("roles", ctypes.c_uint32),
    )


class snisnet_068_clock_sample(ctypes.Structure):
    _fields_ = (
        ("sample", ctypes.c_uint8),
        ("timestamp", ctypes.c_uint32),
        ("elapsed", ctypes.c_double),
    )


class snisnet_068_probe(ctypes.Structure):
    _fields_ = (
        ("seconds", ctypes.c_uint64),
        ("nanoseconds", ctypes.c_uint64),
    )


class snisnet_068_netstats(ctypes.Structure):
    _fields_ = (
        ("bytes_sent", ctypes.c_uint64),
        ("bytes_received", ctypes.c_uint64),
        ("object_count", ctypes.c_uint32),
        ("ship_count", ctypes.c_uint32),
        ("elapsed_seconds", ctypes.c_uint32),
        ("latency", ctypes.c_uint32),
        ("faction_population", ctypes.c_uint32 * 5),
        ("outgoing_queue", ctypes.c_uint32),
        ("incoming_queue", ctypes.c_uint32),
    )


class snisnet_068_build_info(ctypes.Structure):
    _fields_ = (
        ("line", ctypes.c_uint8),
        ("length", ctypes.c_uint32),
        ("text", ctypes.c_char * 257),
    )


class snisnet_068_format_check(ctypes.Structure):
    _fields_ = (
        ("checked_opcode", ctypes.c_uint8),
    )


class snisnet_068_format(ctypes.Structure):
    _fields_ = (
        ("checked_opcode", ctypes.c_uint8),
        ("length", ctypes.c_uint16),
        ("format", ctypes.c_char * 256),
    )


class snisnet_068_ship(ctypes.Structure):
    _fields_ = (
        ("id", ctypes.c_uint32),
        ("timestamp", ctypes.c_uint32),
        ("alive", ctypes.c_uint16),
        ("x", ctypes.c_double),
        ("y", ctypes.c_double),
        ("z", ctypes.c_double),
        ("yaw_velocity", ctypes.c_double),
        ("pitch_velocity", ctypes.c_double),
        ("roll_velocity", ctypes.c_double),
        ("torpedoes", ctypes.c_uint32),
        ("sci_heading", ctypes.c_double),
        ("sci_beam_width", ctypes.c_double),
        ("tubes", ctypes.c_uint8),
        ("throttle", ctypes.c_uint8),
        ("rpm", ctypes.c_uint8),
        ("fuel", ctypes.c_uint32),
        ("oxygen", ctypes.c_uint32),
        ("temp", ctypes.c_uint8),
        ("scizoom", ctypes.c_uint8),
        ("weapzoom", ctypes.c_uint8),
        ("navzoom", ctypes.c_uint8),
        ("mainzoom", ctypes.c_uint8),
        ("warpdrive", ctypes.c_uint8),
        ("missile_count", ctypes.c_uint8),
        ("phaser_charge", ctypes.c_uint8),
        ("phaser_wavelength", ctypes.c_uint8),
        ("ship_class", ctypes.c_uint8),
        ("reverse", ctypes.c_uint8),
        ("trident", ctypes.c_uint8),
        ("victim_id", ctypes.c_uint32),
        ("orientation", ctypes.c_float * 4),
        ("sciball_orientation", ctypes.c_float * 4),
        ("weap_orientation", ctypes.c_float * 4),
        ("antenna_orientation", ctypes.c_float * 4),
        ("antenna_aim_x", ctypes.c_double),
        ("antenna_aim_y", ctypes.c_double),
        ("antenna_aim_z", ctypes.c_double),
        ("emf_detector", ctypes.c_uint8),
        ("flags", ctypes.c_uint8),
        ("align_sciball_to_ship", ctypes.c_uint8),
        ("comms_crypto_mode", ctypes.c_uint8),
        ("rts_active_button", ctypes.c_uint8),
        ("wallet", ctypes.c_uint32),
        ("viewpoint_object", ctypes.c_uint32),
        ("sci_auto_sweep", ctypes.c_uint8),
        ("docking_alignment", ctypes.c_double),
        ("docking_speed", ctypes.c_double),
    )


class snisnet_068_computer_ship(ctypes.Structure):
    _fields_ = (
        ("id", ctypes.c_uint32),
        ("timestamp", ctypes.c_uint32),
        ("x", ctypes.c_double),
        ("y", ctypes.c_double),
        ("z", ctypes.c_double),
        ("orientation", ctypes.c_float * 4),
        ("ship_class", ctypes.c_uint8),
        ("faction", ctypes.c_uint8),
        ("rts_order", ctypes.c_uint8),
    )


class snisnet_068_point(ctypes.Structure):
    _fields_ = (
        ("x", ctypes.c_double),
        ("y", ctypes.c_double),
        ("z", ctypes.c_double),
    )


class snisnet_068_debug_ship(ctypes.Structure):
    _fields_ = (
        ("id", ctypes.c_uint32),
        ("timestamp", ctypes.c_uint32),
        ("x", ctypes.c_double),
        ("y", ctypes.c_double),
        ("z", ctypes.c_double),
        ("orientation", ctypes.c_float * 4),
        ("ship_class", ctypes.c_uint8),
        ("faction", ctypes.c_uint8),
        ("rts_order", ctypes.c_uint8),
        ("victim_id", ctypes.c_uint32),
        ("ai_stack", ctypes.c_uint8 * 5),
        ("threat_level", ctypes.c_double),
        ("point_count", ctypes.c_uint8),
        ("patrol", snisnet_068_point * 5),
    )


class snisnet_068_starbase(ctypes.Structure):
    _fields_ = (
        ("id", ctypes.c_uint32),
        ("timestamp", ctypes.c_uint32),
        ("x", ctypes.c_double),
        ("y", ctypes.c_double),
        ("z", ctypes.c_double),
        ("orientation", ctypes.c_float * 4),
        ("occupants", ctypes.c_uint8 * 4),
        ("time_left_to_build", ctypes.c_uint32),
        ("build_unit_type", ctypes.c_uint8),
        ("starbase_number", ctypes.c_uint8),
    )


class snisnet_068_planet(ctypes.Structure):
    _fields_ = (
        ("id", ctypes.c_uint32),
        ("timestamp", ctypes.c_uint32),
        ("x", ctypes.c_double),
        ("y", ctypes.c_double),
        ("z", ctypes.c_double),
        ("orientation", ctypes.c_float * 4),
        ("radius", ctypes.c_double),
        ("description_seed", ctypes.c_uint32),
        ("government", ctypes.c_uint8),
        ("tech_level", ctypes.c_uint8),
        ("economy", ctypes.c_uint8),
        ("security", ctypes.c_uint8),
        ("contraband", ctypes.c_uint16),
        ("atmosphere_red", ctypes.c_uint8),
        ("atmosphere_green", ctypes.c_uint8),
        ("atmosphere_blue", ctypes.c_uint8),
        ("atmosphere_scale", ctypes.c_double),
        ("atmosphere_brightness", ctypes.c_double),
        ("has_atmosphere", ctypes.c_uint8),
        ("atmosphere_type", ctypes.c_uint16),
        ("planet_type", ctypes.c_uint8),
        ("ring_selector", ctypes.c_uint8),
        ("time_left_to_build", ctypes.c_uint32),
        ("build_unit_type", ctypes.c_uint8),
    )


class snisnet_068_place(ctypes.Structure):
    _fields_ = (
        ("id", ctypes.c_uint32),
        ("timestamp", ctypes.c_uint32),
        ("x", ctypes.c_double),
        ("y", ctypes.c_double),
        ("z", ctypes.c_double),
    )


class snisnet_068_black_hole(ctypes.Structure):
    _fields_ = (
        ("id", ctypes.c_uint32),
        ("timestamp", ctypes.c_uint32),
        ("x", ctypes.c_double),
        ("y", ctypes.c_double),
        ("z", ctypes.c_double),
        ("radius", ctypes.c_double),
    )


class snisnet_068_nebula(ctypes.Structure):
    _fields_ = (
        ("id", ctypes.c_uint32),
        ("timestamp", ctypes.c_uint32),
        ("x", ctypes.c_double),
        ("y", ctypes.c_double),
        ("z", ctypes.c_double),
        ("radius", ctypes.c_double),
        ("spin", ctypes.c_float * 4),
        ("base_orientation", ctypes.c_float * 4),
        ("phase_angle", ctypes.c_double),
        ("phase_speed", ctypes.c_double),
    )


class snisnet_068_pose(ctypes.Structure):
    _fields_ = (
        ("id", ctypes.c_uint32),
        ("timestamp", ctypes.c_uint32),
        ("x", ctypes.c_double),
        ("y", ctypes.c_double),
        ("z", ctypes.c_double),
        ("orientation", ctypes.c_float * 4),
    )


class snisnet_068_spacemonster(ctypes.Structure):
    _fields_ = (
        ("id", ctypes.c_uint32),
        ("timestamp", ctypes.c_uint32),
        ("x", ctypes.c_double),
        ("y", ctypes.c_double),
        ("z", ctypes.c_double),
        ("seed", ctypes.c_uint32),
        ("orientation", ctypes.c_float * 4),
        ("glow", ctypes.c_uint8),
        ("head_size", ctypes.c_uint8),
        ("tentacle_size", ctypes.c_uint8),
    )


class snisnet_068_derelict(ctypes.Structure):
    _fields_ = (
        ("id", ctypes.c_uint32),
        ("timestamp", ctypes.c_uint32),
        ("x", ctypes.c_double),
        ("y", ctypes.c_double),
        ("z", ctypes.c_double),
        ("ship_class", ctypes.c_uint8),
        ("fuel", ctypes.c_uint8),
        ("oxygen", ctypes.c_uint8),
        ("original_ship_id", ctypes.c_uint32),
    )


class snisnet_068_container(ctypes.Structure):
    _fields_ = (
        ("id", ctypes.c_uint32),
        ("timestamp", ctypes.c_uint32),
        ("x", ctypes.c_double),
        ("y", ctypes.c_double),
        ("z", ctypes.c_double),
        ("item", ctypes.c_uint32),
        ("quantity", ctypes.c_double),
    )


class snisnet_068_block(ctypes.Structure):
    _fields_ = (
        ("id", ctypes.c_uint32),
        ("timestamp", ctypes.c_uint32),
        ("x", ctypes.c_double),
        ("y", ctypes.c_double),
        ("z", ctypes.c_double),
        ("size_x", ctypes.c_double),
        ("size_y", ctypes.c_double),
        ("size_z", ctypes.c_double),
        ("orientation", ctypes.c_float * 4),
        ("material", ctypes.c_uint8),
        ("health", ctypes.c_uint8),
        ("shape", ctypes.c_uint8),
    )


class snisnet_068_turret(ctypes.Structure):
    _fields_ = (
        ("id", ctypes.c_uint32),
        ("timestamp", ctypes.c_uint32),
        ("x", ctypes.c_double),
        ("y", ctypes.c_double),
        ("z", ctypes.c_double),
        ("orientation", ctypes.c_float * 4),
        ("base_orientation", ctypes.c_float * 4),
        ("health", ctypes.c_uint8),
    )


class snisnet_068_laser(ctypes.Structure):
    _fields_ = (
        ("id", ctypes.c_uint32),
        ("timestamp", ctypes.c_uint32),
        ("ship_id", ctypes.c_uint32),
        ("power", ctypes.c_uint8),
        ("x", ctypes.c_double),
        ("y", ctypes.c_double),
        ("z", ctypes.c_double),
        ("orientation", ctypes.c_float * 4),
    )


class snisnet_068_torpedo(ctypes.Structure):
    _fields_ = (
        ("id", ctypes.c_uint32),
        ("timestamp", ctypes.c_uint32),
        ("ship_id", ctypes.c_uint32),
        ("x", ctypes.c_double),
        ("y", ctypes.c_double),
        ("z", ctypes.c_double),
    )


class snisnet_068_explosion(ctypes.Structure):
    _fields_ = (
        ("id", ctypes.c_uint32),
        ("timestamp", ctypes.c_uint32),
        ("related_id", ctypes.c_uint32),
        ("x", ctypes.c_double),
        ("y", ctypes.c_double),
        ("z", ctypes.c_double),
        ("spark_count", ctypes.c_uint16),
        ("spark_speed", ctypes.c_uint16),
        ("spark_time", ctypes.c_uint16),
        ("victim_type", ctypes.c_uint8),
        ("explosion_type", ctypes.c_uint8),
    )


class snisnet_068_beam(ctypes.Structure):
    _fields_ = (
        ("id", ctypes.c_uint32),
        ("timestamp", ctypes.c_uint32),
        ("origin_id", ctypes.c_uint32),
        ("target_id", ctypes.c_uint32),
    )


class snisnet_068_deck_object(ctypes.Structure):
    _fields_ = (
        ("id", ctypes.c_uint32),
        ("ship_id", ctypes.c_uint32),
        ("deck_type", ctypes.c_uint32),
        ("x", ctypes.c_double),
        ("y", ctypes.c_double),
        ("velocity", ctypes.c_double),
        ("heading", ctypes.c_double),
        ("autonomous_mode", ctypes.c_uint8),
    )


class snisnet_068_deck_socket(ctypes.Structure):
    _fields_ = (
        ("id", ctypes.c_uint32),
        ("ship_id", ctypes.c_uint32),
        ("deck_type", ctypes.c_uint32),
        ("x", ctypes.c_double),
        ("y", ctypes.c_double),
        ("contents_id", ctypes.c_uint32),
        ("system", ctypes.c_uint8),
        ("part", ctypes.c_uint8),
    )


class snisnet_068_deck_part(ctypes.Structure):
    _fields_ = (
        ("id", ctypes.c_uint32),
        ("ship_id", ctypes.c_uint32),
        ("deck_type", ctypes.c_uint32),
        ("x", ctypes.c_double),
        ("y", ctypes.c_double),
        ("heading", ctypes.c_double),
        ("system", ctypes.c_uint8),
        ("part", ctypes.c_uint8),
        ("damage", ctypes.c_uint8),
    )


class snisnet_068_target(ctypes.Structure):
    _fields_ = (
        ("id", ctypes.c_uint32),
    )


class snisnet_068_scan(ctypes.Structure):
    _fields_ = (
        ("id", ctypes.c_uint32),
        ("ship_class", ctypes.c_uint8),
        ("shield_strength", ctypes.c_uint8),
        ("shield_wavelength", ctypes.c_uint8),
        ("shield_width", ctypes.c_uint8),
        ("shield_depth", ctypes.c_uint8),
        ("faction", ctypes.c_uint8),
        ("lifeform_count", ctypes.c_uint8),
        ("flags", ctypes.c_uint8),
        ("name", ctypes.c_char * 21),
    )


class snisnet_068_nameless_scan(ctypes.Structure):
    _fields_ = (
        ("id", ctypes.c_uint32),
        ("ship_class", ctypes.c_uint8),
        ("shield_strength", ctypes.c_uint8),
        ("shield_wavelength", ctypes.c_uint8),
        ("shield_width", ctypes.c_uint8),
        ("shield_depth", ctypes.c_uint8),
        ("faction", ctypes.c_uint8),
        ("lifeform_count", ctypes.c_uint8),
        ("flags", ctypes.c_uint8),
    )


class snisnet_068_cargo_bay(ctypes.Structure):
    _fields_ = (
        ("bay", ctypes.c_uint8),
        ("item", ctypes.c_uint32),
        ("quantity", ctypes.c_double),
    )


class snisnet_068_cargo(ctypes.Structure):
    _fields_ = (
        ("id", ctypes.c_uint32),
        ("bay_count", ctypes.c_uint8),
        ("bays", snisnet_068_cargo_bay * 8),
    )


class snisnet_068_device(ctypes.Structure):
    _fields_ = (
        ("control", ctypes.c_uint8),
        ("allocation", ctypes.c_uint8),
        ("fixed", ctypes.c_uint8),
        ("flow", ctypes.c_uint8),
    )


class snisnet_068_power(ctypes.Structure):
    _fields_ = (
        ("id", ctypes.c_uint32),
        ("maneuvering", snisnet_068_device),
        ("warp", snisnet_068_device),
        ("impulse", snisnet_068_device),
        ("sensors", snisnet_068_device),
        ("comms", snisnet_068_device),
        ("phasers", snisnet_068_device),
        ("shields", snisnet_068_device),
        ("tractor", snisnet_068_device),
        ("life_support", snisnet_068_device),
        ("voltage", ctypes.c_uint8),
    )


class snisnet_068_coolant(ctypes.Structure):
    _fields_ = (
        ("id", ctypes.c_uint32),
        ("maneuvering", snisnet_068_device),
        ("warp", snisnet_068_device),
        ("impulse", snisnet_068_device),
        ("sensors", snisnet_068_device),
        ("comms", snisnet_068_device),
        ("phasers", snisnet_068_device),
        ("shields", snisnet_068_device),
        ("tractor", snisnet_068_device),
        ("life_support", snisnet_068_device),
        ("pressure", ctypes.c_uint8),
        ("shields_temperature", ctypes.c_uint8),
        ("impulse_temperature", ctypes.c_uint8),
        ("warp_temperature", ctypes.c_uint8),
        ("maneuvering_temperature", ctypes.c_uint8),
        ("phasers_temperature", ctypes.c_uint8),
        ("sensors_temperature", ctypes.c_uint8),
        ("comms_temperature", ctypes.c_uint8),
        ("tractor_temperature", ctypes.c_uint8),
        ("life_support_temperature", ctypes.c_uint8),
    )


class snisnet_068_damage(ctypes.Structure):
    _fields_ = (
        ("id", ctypes.c_uint32),
        ("shields", ctypes.c_uint8),
        ("impulse", ctypes.c_uint8),
        ("warp", ctypes.c_uint8),
        ("maneuvering", ctypes.c_uint8),
        ("phasers", ctypes.c_uint8),
        ("sensors", ctypes.c_uint8),
        ("comms", ctypes.c_uint8),
        ("tractor", ctypes.c_uint8),
        ("life_support", ctypes.c_uint8),
    )


class snisnet_068_respawn(ctypes.Structure):
    _fields_ = (
        ("seconds", ctypes.c_uint8),
    )


class snisnet_068_minerals(ctypes.Structure):
    _fields_ = (
        ("id", ctypes.c_uint32),
        ("carbon", ctypes.c_uint8),
        ("nickel_iron", ctypes.c_uint8),
        ("silicates", ctypes.c_uint8),
        ("precious_metals", ctypes.c_uint8),
    )


class snisnet_068_description(ctypes.Structure):
    _fields_ = (
        ("id", ctypes.c_uint32),
        ("length", ctypes.c_uint16),
        ("text", ctypes.c_char * 257),
    )


class snisnet_068_impact(ctypes.Structure):
    _fields_ = (
        ("id", ctypes.c_uint32),
        ("x", ctypes.c_double),
        ("y", ctypes.c_double),
        ("z", ctypes.c_double),
        ("timestamp", ctypes.c_uint32),
        ("fraction", ctypes.c_double),
    )


class snisnet_068_warp_effect(ctypes.Structure):
    _fields_ = (
        ("id", ctypes.c_uint32),
        ("from_x", ctypes.c_double),
        ("from_y", ctypes.c_double),
        ("from_z", ctypes.c_double),
        ("to_x", ctypes.c_double),
        ("to_y", ctypes.c_double),
        ("to_z", ctypes.c_double),
    )


class snisnet_068_warp_answer(ctypes.Structure):
    _fields_ = (
        ("enough_power", ctypes.c_uint8),
    )


class snisnet_068_limbo(ctypes.Structure):
    _fields_ = (
        ("frames", ctypes.c_uint16),
    )


class snisnet_068_sound(ctypes.Structure):
    _fields_ = (
        ("sound", ctypes.c_uint16),
    )


class snisnet_068_sound_file(ctypes.Structure):
    _fields_ = (
        ("length", ctypes.c_uint16),
        ("path", ctypes.c_char * 257),
    )


class snisnet_068_on_off(ctypes.Structure):
    _fields_ = (
        ("on", ctypes.c_uint8),
    )


class snisnet_068_onscreen(ctypes.Structure):
    _fields_ = (
        ("display_mode", ctypes.c_uint8),
    )


class snisnet_068_selection(ctypes.Structure):
    _fields_ = (
        ("selection_type", ctypes.c_uint8),
        ("target", ctypes.c_uint32),
    )


class snisnet_068_science_view(ctypes.Structure):
    _fields_ = (
        ("mode", ctypes.c_uint8),
    )


class snisnet_068_main_view(ctypes.Structure):
    _fields_ = (
        ("view_angle", ctypes.c_double),
        ("view_mode", ctypes.c_uint8),
    )


class snisnet_068_main_camera(ctypes.Structure):
    _fields_ = (
        ("camera", ctypes.c_uint8),
    )


class snisnet_068_nav_camera(ctypes.Structure):
    _fields_ = (
        ("camera", ctypes.c_uint8),
    )


class snisnet_068_waypoint_row(ctypes.Structure):
    _fields_ = (
        ("row", ctypes.c_uint8),
    )


class snisnet_068_waypoint_count(ctypes.Structure):
    _fields_ = (
        ("count", ctypes.c_uint8),
    )


class snisnet_068_waypoint(ctypes.Structure):
    _fields_ = (
        ("row", ctypes.c_uint8),
        ("x", ctypes.c_double),
        ("y", ctypes.c_double),
        ("z", ctypes.c_double),
    )


class snisnet_068_waypoint_selection(ctypes.Structure):
    _fields_ = (
        ("row", ctypes.c_uint32),
    )


class snisnet_068_star(ctypes.Structure):
    _fields_ = (
        ("x", ctypes.c_double),
        ("y", ctypes.c_double),
        ("z", ctypes.c_double),
        ("name", ctypes.c_char * 21),
    )


class snisnet_068_skybox(ctypes.Structure):
    _fields_ = (
        ("length", ctypes.c_uint8),
        ("prefix", ctypes.c_char * 256),
    )


class snisnet_068_volume(ctypes.Structure):
    _fields_ = (
        ("volume", ctypes.c_uint8),
    )


class snisnet_068_buttons(ctypes.Structure):
    _fields_ = (
        ("active", ctypes.c_uint8),
    )


class snisnet_068_button_label(ctypes.Structure):
    _fields_ = (
        ("station", ctypes.c_uint8),
        ("label", ctypes.c_char * 16),
    )


class snisnet_068_other_button(ctypes.Structure):
    _fields_ = (
        ("subcode", ctypes.c_uint8),
    )


class snisnet_068_timed_text(ctypes.Structure):
    _fields_ = (
        ("length", ctypes.c_uint16),
        ("seconds", ctypes.c_uint16),
        ("text", ctypes.c_char * 1024),
    )


class snisnet_068_menu(ctypes.Structure):
    _fields_ = (
        ("length", ctypes.c_uint16),
        ("text", ctypes.c_char * 1024),
    )


class snisnet_068_menu_choice(ctypes.Structure):
    _fields_ = (
        ("choice", ctypes.c_uint8),
    )


class snisnet_068_spoken_line(ctypes.Structure):
    _fields_ = (
        ("length", ctypes.c_uint8),
        ("id", ctypes.c_uint32),
        ("text", ctypes.c_char * 256),
    )


class snisnet_068_line(ctypes.Structure):
    _fields_ = (
        ("length", ctypes.c_uint8),
        ("text", ctypes.c_char * 256),
    )


class snisnet_068_key_guess(ctypes.Structure):
    _fields_ = (
        ("length", ctypes.c_uint8),
        ("id", ctypes.c_uint32),
        ("text", ctypes.c_char * 27),
    )


class snisnet_068_cipher_key(ctypes.Structure):
    _fields_ = (
        ("length", ctypes.c_uint8),
        ("text", ctypes.c_char * 27),
    )


class snisnet_068_command(ctypes.Structure):
    _fields_ = (
        ("length", ctypes.c_uint8),
        ("text", ctypes.c_char * 256),
    )


class snisnet_068_voice(ctypes.Structure):
    _fields_ = (
        ("audio_chain", ctypes.c_uint16),
        ("destination", ctypes.c_uint8),
        ("radio_channel", ctypes.c_uint32),
        ("length", ctypes.c_uint16),
        ("data", ctypes.c_uint8 * 4000),
    )


class snisnet_068_setting(ctypes.Structure):
    _fields_ = (
        ("ship_id", ctypes.c_uint32),
        ("value", ctypes.c_uint8),
    )


class snisnet_068_trigger(ctypes.Structure):
    _fields_ = (
        ("ship_id", ctypes.c_uint32),
        ("value", ctypes.c_uint8),
    )


class snisnet_068_turn(ctypes.Structure):
    _fields_ = (
        ("direction", ctypes.c_uint8),
    )


class snisnet_068_pitch(ctypes.Structure):
    _fields_ = (
        ("direction", ctypes.c_uint8),
    )


class snisnet_068_reverse(ctypes.Structure):
    _fields_ = (
        ("ship_id", ctypes.c_uint32),
        ("reverse", ctypes.c_uint8),
    )


class snisnet_068_action(ctypes.Structure):
    _fields_ = (
        ("ship_id", ctypes.c_uint32),
        ("unused", ctypes.c_uint8),
    )


class snisnet_068_trident(ctypes.Structure):
    _fields_ = (
        ("ship_id", ctypes.c_uint32),
        ("trident", ctypes.c_uint8),
    )


class snisnet_068_aim(ctypes.Structure):
    _fields_ = (
        ("yaw", ctypes.c_double),
        ("pitch", ctypes.c_double),
    )


class snisnet_068_ball_rotation(ctypes.Structure):
    _fields_ = (
        ("yaw", ctypes.c_uint64),
        ("pitch", ctypes.c_uint64),
    )


class snisnet_068_preset(ctypes.Structure):
    _fields_ = (
        ("ship_id", ctypes.c_uint32),
        ("preset", ctypes.c_uint8),
    )


class snisnet_068_ejection(ctypes.Structure):
    _fields_ = (
        ("station", ctypes.c_uint8),
    )


class snisnet_068_thrust(ctypes.Structure):
    _fields_ = (
        ("direction", ctypes.c_uint8),
    )


class snisnet_068_robot_mode(ctypes.Structure):
    _fields_ = (
        ("autonomous", ctypes.c_uint8),
    )


class snisnet_068_robot_goal(ctypes.Structure):
    _fields_ = (
        ("x", ctypes.c_double),
        ("y", ctypes.c_double),
    )


class snisnet_068_rts_page(ctypes.Structure):
    _fields_ = (
        ("button", ctypes.c_uint8),
    )


class snisnet_068_rts_build(ctypes.Structure):
    _fields_ = (
        ("builder_id", ctypes.c_uint32),
        ("unit_type", ctypes.c_uint8),
    )


class snisnet_068_rts_order(ctypes.Structure):
    _fields_ = (
        ("unit_id", ctypes.c_uint32),
        ("order", ctypes.c_uint8),
        ("object_id", ctypes.c_uint32),
    )


class snisnet_068_home_planet(ctypes.Structure):
    _fields_ = (
        ("faction", ctypes.c_uint8),
        ("planet_id", ctypes.c_uint32),
        ("health", ctypes.c_uint32),
    )


class snisnet_068_console_line(ctypes.Structure):
    _fields_ = (
        ("color", ctypes.c_uint8),
        ("length", ctypes.c_uint8),
        ("text", ctypes.c_char * 81),
    )


class snisnet_068_script_name(ctypes.Structure):
    _fields_ = (
        ("length", ctypes.c_uint8),
        ("file_name", ctypes.c_char * 256),
    )


class snisnet_068_new_object(ctypes.Structure):
    _fields_ = (
        ("object_type", ctypes.c_uint8),
        ("x", ctypes.c_double),
        ("y", ctypes.c_double),
        ("z", ctypes.c_double),
        ("ship_class", ctypes.c_uint8),
        ("faction", ctypes.c_uint8),
    )


class snisnet_068_demon_move(ctypes.Structure):
    _fields_ = (
        ("id", ctypes.c_uint32),
        ("dx", ctypes.c_double),
        ("dy", ctypes.c_double),
        ("dz", ctypes.c_double),
        ("orientation", ctypes.c_float * 4),
    )


class snisnet_068_demon_command(ctypes.Structure):
    _fields_ = (
        ("command", ctypes.c_uint8),
        ("x", ctypes.c_uint32),
        ("z", ctypes.c_uint32),
        ("attacker_count", ctypes.c_uint8),
        ("victim_count", ctypes.c_uint8),
        ("attackers", ctypes.c_uint32 * 255),
        ("victims", ctypes.c_uint32 * 255),
    )


class snisnet_068_demon_turn(ctypes.Structure):
    _fields_ = (
        ("id", ctypes.c_uint32),
        ("direction", ctypes.c_uint8),
    )


class snisnet_068_other_demon_turn(ctypes.Structure):
    _fields_ = (
        ("subcode", ctypes.c_uint8),
        ("id", ctypes.c_uint32),
        ("direction", ctypes.c_uint8),
    )


class snisnet_068_demon_thrust(ctypes.Structure):
    _fields_ = (
        ("id", ctypes.c_uint32),
        ("direction", ctypes.c_uint8),
    )


class snisnet_068_message_body(ctypes.Union):
    _fields_ = (
        ("hello", snisnet_068_hello),
        ("welcome", snisnet_068_welcome),
        ("refusal", snisnet_068_refusal),
        ("destination", snisnet_068_destination),
        ("solar_system", snisnet_068_solar_system),
        ("screen", snisnet_068_screen),
        ("roles", snisnet_068_roles),
        ("clock_sample", snisnet_068_clock_sample),
        ("probe", snisnet_068_probe),
        ("netstats", snisnet_068_netstats),
        ("build_info", snisnet_068_build_info),
        ("format_check", snisnet_068_format_check),
        ("format", snisnet_068_format),
        ("ship", snisnet_068_ship),
        ("computer_ship", snisnet_068_computer_ship),
        ("point", snisnet_068_point),
        ("debug_ship", snisnet_068_debug_ship),
        ("starbase", snisnet_068_starbase),
        ("planet", snisnet_068_planet),
        ("place", snisnet_068_place),
        ("black_hole", snisnet_068_black_hole),
        ("nebula", snisnet_068_nebula),
        ("pose", snisnet_068_pose),
        ("spacemonster", snisnet_068_spacemonster),
        ("derelict", snisnet_068_derelict),
        ("container", snisnet_068_container),
        ("block", snisnet_068_block),
        ("turret", snisnet_068_turret),
        ("laser", snisnet_068_laser),
        ("torpedo", snisnet_068_torpedo),
        ("explosion", snisnet_068_explosion),
        ("beam", snisnet_068_beam),
        ("deck_object", snisnet_068_deck_object),
        ("deck_socket", snisnet_068_deck_socket),
        ("deck_part", snisnet_068_deck_part),
        ("target", snisnet_068_target),
        ("scan", snisnet_068_scan),
        ("nameless_scan", snisnet_068_nameless_scan),
        ("cargo", snisnet_068_cargo),
        ("power", snisnet_068_power),
        ("coolant", snisnet_068_coolant),
        ("damage", snisnet_068_damage),
        ("respawn", snisnet_068_respawn),
        ("minerals", snisnet_068_minerals),
        ("description", snisnet_068_description),
        ("impact", snisnet_068_impact),
        ("warp_effect", snisnet_068_warp_effect),
        ("warp_answer", snisnet_068_warp_answer),
        ("limbo", snisnet_068_limbo),
        ("sound", snisnet_068_sound),
        ("sound_file", snisnet_068_sound_file),
        ("on_off", snisnet_068_on_off),
        ("onscreen", snisnet_068_onscreen),
        ("selection", snisnet_068_selection),
        ("science_view", snisnet_068_science_view),
        ("main_view", snisnet_068_main_view),
        ("main_camera", snisnet_068_main_camera),
        ("nav_camera", snisnet_068_nav_camera),
        ("waypoint_row", snisnet_068_waypoint_row),
        ("waypoint_count", snisnet_068_waypoint_count),
        ("waypoint", snisnet_068_waypoint),
        ("waypoint_selection", snisnet_068_waypoint_selection),
        ("star", snisnet_068_star),
        ("skybox", snisnet_068_skybox),
        ("volume", snisnet_068_volume),
        ("buttons", snisnet_068_buttons),
        ("button_label", snisnet_068_button_label),
        ("other_button", snisnet_068_other_button),
        ("timed_text", snisnet_068_timed_text),
        ("menu", snisnet_068_menu),
        ("menu_choice", snisnet_068_menu_choice),
        ("spoken_line", snisnet_068_spoken_line),
        ("line", snisnet_068_line),
        ("key_guess", snisnet_068_key_guess),
        ("cipher_key", snisnet_068_cipher_key),
        ("command", snisnet_068_command),
        ("voice", snisnet_068_voice),
        ("setting", snisnet_068_setting),
        ("trigger", snisnet_068_trigger),
        ("turn", snisnet_068_turn),
        ("pitch", snisnet_068_pitch),
        ("reverse", snisnet_068_reverse),
        ("action", snisnet_068_action),
        ("trident", snisnet_068_trident),
        ("aim", snisnet_068_aim),
        ("ball_rotation", snisnet_068_ball_rotation),
        ("preset", snisnet_068_preset),
        ("ejection", snisnet_068_ejection),
        ("thrust", snisnet_068_thrust),
        ("robot_mode", snisnet_068_robot_mode),
        ("robot_goal", snisnet_068_robot_goal),
        ("rts_page", snisnet_068_rts_page),
        ("rts_build", snisnet_068_rts_build),
        ("rts_order", snisnet_068_rts_order),
        ("home_planet", snisnet_068_home_planet),
        ("console_line", snisnet_068_console_line),
        ("script_name", snisnet_068_script_name),
        ("new_object", snisnet_068_new_object),
        ("demon_move", snisnet_068_demon_move),
        ("demon_command", snisnet_068_demon_command),
        ("demon_turn", snisnet_068_demon_turn),
        ("other_demon_turn", snisnet_068_other_demon_turn),
        ("demon_thrust", snisnet_068_demon_thrust),
    )


class snisnet_068_message(ctypes.Structure):
    _fields_ = (
        ("type", ctypes.c_uint32),
        ("body", snisnet_068_message_body),
        ("raw", ctypes.c_uint32 * 24),
    )


class snisnet_client_event(ctypes.Structure):
    _fields_ = (
        ("struct_size", ctypes.c_uint32),
        ("kind", ctypes.c_uint32),
        ("ship_id", ctypes.c_uint32),
        ("status", ctypes.c_int32),
        ("message", ctypes.POINTER(snisnet_message)),
        ("reason", ctypes.c_char_p),
        ("message_068", ctypes.POINTER(snisnet_068_message)),
        ("happening", ctypes.c_uint32),
        ("value", ctypes.c_uint32),
        ("text", ctypes.c_char_p),
        ("data", ctypes.c_void_p),
        ("size", ctypes.c_uint32),
        ("number", ctypes.c_uint32),
        ("object_id", ctypes.c_uint32),
        ("reserved", ctypes.c_uint32),
        ("sender", ctypes.c_char_p),
        ("body", ctypes.c_char_p),
        ("reserved_2", ctypes.c_void_p),
        ("tick", ctypes.c_uint64),
        ("tick_time_us", ctypes.c_uint64),
    )


class snisnet_address(ctypes.Structure):
    _fields_ = (
        ("ip_version", ctypes.c_uint16),
        ("port", ctypes.c_uint16),
        ("ip", ctypes.c_uint8 * 16),
        ("host", ctypes.c_char * 60),
    )


class snisnet_client_info(ctypes.Structure):
    _fields_ = (
        ("struct_size", ctypes.c_uint32),
        ("protocol", ctypes.c_uint32),
        ("time", ctypes.c_double),
        ("ship_id", ctypes.c_uint32),
        ("accepted", ctypes.c_uint32),
        ("address", snisnet_address),
        ("world_complete", ctypes.c_uint32),
        ("pending_commands", ctypes.c_uint32),
    )


class snisnet_client_stats(ctypes.Structure):
    _fields_ = (
        ("struct_size", ctypes.c_uint32),
        ("objects", ctypes.c_uint32),
        ("bytes_sent", ctypes.c_uint64),
        ("bytes_received", ctypes.c_uint64),
        ("messages_sent", ctypes.c_uint64),
        ("messages_received", ctypes.c_uint64),
        ("queued_bytes", ctypes.c_uint64),
        ("events_dropped", ctypes.c_uint64),
        ("settings_merged", ctypes.c_uint64),
        ("round_trip_us", ctypes.c_uint64),
        ("uses_udp", ctypes.c_uint32),
        ("resumptions", ctypes.c_uint32),
        ("send_loss_percent", ctypes.c_double),
        ("receive_loss_percent", ctypes.c_double),
    )


class snisnet_system(ctypes.Structure):
    _fields_ = (
        ("power", ctypes.c_uint32),
        ("power_flow", ctypes.c_uint32),
        ("coolant", ctypes.c_uint32),
        ("coolant_flow", ctypes.c_uint32),
        ("heat", ctypes.c_uint32),
        ("damage", ctypes.c_uint32),
    )


class snisnet_course(ctypes.Structure):
    _fields_ = (
        ("range", ctypes.c_double),
        ("bearing", ctypes.c_double),
        ("mark", ctypes.c_double),
        ("closing_rate", ctypes.c_double),
        ("eta_seconds", ctypes.c_double),
        ("warp_needed", ctypes.c_double),
    )


class snisnet_lamps(ctypes.Structure):
    _fields_ = (
        ("low_oxygen", ctypes.c_uint32),
        ("no_oxygen", ctypes.c_uint32),
        ("low_fuel", ctypes.c_uint32),
        ("no_fuel", ctypes.c_uint32),
        ("low_sensor_power", ctypes.c_uint32),
        ("low_maneuvering_power", ctypes.c_uint32),
        ("low_impulse_power", ctypes.c_uint32),
        ("low_warp_power", ctypes.c_uint32),
        ("low_phaser_power", ctypes.c_uint32),
        ("low_tractor_power", ctypes.c_uint32),
        ("low_shield_power", ctypes.c_uint32),
        ("shields_off", ctypes.c_uint32),
        ("shields_down", ctypes.c_uint32),
        ("core_ejected", ctypes.c_uint32),
        ("alarm", ctypes.c_uint32),
        ("scan_detected", ctypes.c_uint32),
    )


class snisnet_condition(ctypes.Structure):
    _fields_ = (
        ("health", ctypes.c_double),
        ("part_health", ctypes.c_double * 3),
        ("failing", ctypes.c_uint32),
        ("overheating", ctypes.c_uint32),
    )


class snisnet_ship_state(ctypes.Structure):
    _fields_ = (
        ("struct_size", ctypes.c_uint32),
        ("id", ctypes.c_uint32),
        ("name", ctypes.c_char * 24),
        ("x", ctypes.c_double),
        ("y", ctypes.c_double),
        ("z", ctypes.c_double),
        ("velocity", ctypes.c_double * 3),
        ("speed", ctypes.c_double),
        ("orientation", ctypes.c_double * 4),
        ("heading", ctypes.c_double),
        ("fuel", ctypes.c_double),
        ("oxygen", ctypes.c_double),
        ("gun_yaw", ctypes.c_double),
        ("gun_pitch", ctypes.c_double),
        ("science_heading", ctypes.c_double),
        ("science_width", ctypes.c_double),
        ("waypoints", ctypes.c_double * 3 * 10),
        ("waypoint_count", ctypes.c_uint32),
        ("selected_waypoint", ctypes.c_uint32),
        ("selected_object", ctypes.c_uint32),
        ("red_alert", ctypes.c_uint32),
        ("alive", ctypes.c_uint32),
        ("respawn_seconds", ctypes.c_uint32),
        ("throttle", ctypes.c_uint32),
        ("reverse", ctypes.c_uint32),
        ("warp_lever", ctypes.c_uint32),
        ("warp_charge", ctypes.c_uint32),
        ("shield_lever", ctypes.c_uint32),
        ("shield_strength", ctypes.c_uint32),
        ("phaser_charge", ctypes.c_uint32),
        ("phaser_wavelength", ctypes.c_uint32),
        ("torpedoes", ctypes.c_uint32),
        ("torpedoes_loaded", ctypes.c_uint32),
        ("torpedoes_loading", ctypes.c_uint32),
        ("missiles", ctypes.c_uint32),
        ("missile_lock", ctypes.c_uint32),
        ("science_zoom", ctypes.c_uint32),
        ("navigation_zoom", ctypes.c_uint32),
        ("main_zoom", ctypes.c_uint32),
        ("voltage", ctypes.c_uint32),
        ("coolant_pressure", ctypes.c_uint32),
        ("alarms_silenced", ctypes.c_uint32),
        ("exterior_lights", ctypes.c_uint32),
        ("docking_magnets", ctypes.c_uint32),
        ("warp_core_ejected", ctypes.c_uint32),
        ("in_secure_area", ctypes.c_uint32),
        ("wallet", ctypes.c_uint32),
        ("reactor_output", ctypes.c_uint32),
        ("reactor_heat", ctypes.c_uint32),
        ("tube_damage", ctypes.c_uint32),
        ("emf", ctypes.c_uint32),
        ("shields", snisnet_system),
        ("impulse", snisnet_system),
        ("warp", snisnet_system),
        ("maneuvering", snisnet_system),
        ("phasers", snisnet_system),
        ("sensors", snisnet_system),
        ("comms", snisnet_system),
        ("tractor", snisnet_system),
        ("life_support", snisnet_system),
        ("red_alert_known", ctypes.c_uint32),
        ("selected_object_known", ctypes.c_uint32),
        ("science_sweep", ctypes.c_uint32),
        ("robot_auto", ctypes.c_uint32),
        ("heading_degrees", ctypes.c_double),
        ("mark", ctypes.c_double),
        ("roll_degrees", ctypes.c_double),
        ("speed_per_second", ctypes.c_double),
        ("yaw_rate", ctypes.c_double),
        ("pitch_rate", ctypes.c_double),
        ("roll_rate", ctypes.c_double),
        ("warp_factor", ctypes.c_double),
        ("navigation_radius", ctypes.c_double),
        ("navigation_reach", ctypes.c_double),
        ("weapons_radius", ctypes.c_double),
        ("science_range", ctypes.c_double),
        ("gun_bearing", ctypes.c_double),
        ("gun_mark", ctypes.c_double),
        ("beam_bearing", ctypes.c_double),
        ("beam_spread", ctypes.c_double),
        ("antenna_bearing", ctypes.c_double),
        ("antenna_mark", ctypes.c_double),
        ("antenna_wanted_bearing", ctypes.c_double),
        ("antenna_wanted_mark", ctypes.c_double),
        ("altitude", ctypes.c_double),
        ("docking_alignment", ctypes.c_double),
        ("docking_speed", ctypes.c_double),
        ("berth_range", ctypes.c_double),
        ("berth_bearing", ctypes.c_double),
        ("berth_mark", ctypes.c_double),
        ("berth_facing_bearing", ctypes.c_double),
        ("berth_facing_mark", ctypes.c_double),
        ("wavelength_dial", ctypes.c_double),
        ("amps", ctypes.c_double),
        ("volts", ctypes.c_double),
        ("temperature", ctypes.c_double),
        ("fuel_burn", ctypes.c_double),
        ("fuel_seconds", ctypes.c_double),
        ("shield_percent", ctypes.c_double),
        ("stardate", ctypes.c_double),
        ("robot_speed", ctypes.c_double),
        ("selection", snisnet_course),
        ("solar_system", ctypes.c_char * 32),
        ("torpedoes_total", ctypes.c_uint32),
        ("docking_aligned", ctypes.c_uint32),
        ("docking_slow", ctypes.c_uint32),
        ("docked", ctypes.c_uint32),
        ("docked_known", ctypes.c_uint32),
        ("channel", ctypes.c_uint32),
        ("starmap", ctypes.c_uint32),
        ("cipher_shown", ctypes.c_uint32),
        ("comms_on_screen", ctypes.c_uint32),
        ("comms_on_screen_known", ctypes.c_uint32),
        ("in_nebula", ctypes.c_uint32),
        ("can_load_torpedo", ctypes.c_uint32),
        ("lamps", snisnet_lamps),
        ("shields_condition", snisnet_condition),
        ("impulse_condition", snisnet_condition),
        ("warp_condition", snisnet_condition),
        ("maneuvering_condition", snisnet_condition),
        ("phasers_condition", snisnet_condition),
        ("sensors_condition", snisnet_condition),
        ("comms_condition", snisnet_condition),
        ("tractor_condition", snisnet_condition),
        ("life_support_condition", snisnet_condition),
    )


class snisnet_contact(ctypes.Structure):
    _fields_ = (
        ("struct_size", ctypes.c_uint32),
        ("id", ctypes.c_uint32),
        ("kind", ctypes.c_uint32),
        ("scanned", ctypes.c_uint32),
        ("selected", ctypes.c_uint32),
        ("on_navigation", ctypes.c_uint32),
        ("on_weapons", ctypes.c_uint32),
        ("on_gunsight", ctypes.c_uint32),
        ("on_science", ctypes.c_uint32),
        ("on_long_range", ctypes.c_uint32),
        ("in_phaser_range", ctypes.c_uint32),
        ("in_torpedo_range", ctypes.c_uint32),
        ("name", ctypes.c_char * 24),
        ("faction", ctypes.c_char * 16),
        ("ship_class", ctypes.c_char * 16),
        ("range", ctypes.c_double),
        ("bearing", ctypes.c_double),
        ("mark", ctypes.c_double),
        ("offset", ctypes.c_double * 3),
        ("velocity", ctypes.c_double * 3),
        ("from_ship", ctypes.c_double * 3),
        ("from_gun", ctypes.c_double * 3),
        ("weapons_radar", ctypes.c_double * 2),
        ("blur", ctypes.c_double),
        ("radius", ctypes.c_double),
        ("heading", ctypes.c_double),
        ("speed", ctypes.c_double),
        ("closing_rate", ctypes.c_double),
        ("eta_seconds", ctypes.c_double),
        ("warp_needed", ctypes.c_double),
    )


class snisnet_waypoint(ctypes.Structure):
    _fields_ = (
        ("struct_size", ctypes.c_uint32),
        ("row", ctypes.c_uint32),
        ("selected", ctypes.c_uint32),
        ("on_navigation", ctypes.c_uint32),
        ("position", ctypes.c_double * 3),
        ("offset", ctypes.c_double * 3),
        ("from_ship", ctypes.c_double * 3),
        ("course", snisnet_course),
    )


class snisnet_star(ctypes.Structure):
    _fields_ = (
        ("struct_size", ctypes.c_uint32),
        ("here", ctypes.c_uint32),
        ("name", ctypes.c_char * 24),
        ("position", ctypes.c_double * 3),
        ("lane_count", ctypes.c_uint32),
        ("lanes", ctypes.c_uint32 * 5),
    )


class snisnet_cargo_bay(ctypes.Structure):
    _fields_ = (
        ("item", ctypes.c_uint32),
        ("bay", ctypes.c_uint32),
        ("quantity", ctypes.c_double),
    )


class snisnet_scan(ctypes.Structure):
    _fields_ = (
        ("struct_size", ctypes.c_uint32),
        ("id", ctypes.c_uint32),
        ("kind", ctypes.c_uint32),
        ("registration", ctypes.c_uint32),
        ("bounty", ctypes.c_uint32),
        ("lifeforms", ctypes.c_uint32),
        ("name", ctypes.c_char * 24),
        ("faction", ctypes.c_char * 16),
        ("ship_class", ctypes.c_char * 16),
        ("position", ctypes.c_double * 3),
        ("shield_strength", ctypes.c_uint32),
        ("shield_wavelength", ctypes.c_uint32),
        ("shield_width", ctypes.c_uint32),
        ("shield_depth", ctypes.c_uint32),
        ("weakest_wavelength", ctypes.c_uint32),
        ("shield_curve", ctypes.c_uint32 * 64),
        ("cargo_bay_count", ctypes.c_uint32),
        ("shield_noise", ctypes.c_double),
        ("cargo_bays", snisnet_cargo_bay * 8),
        ("carbon", ctypes.c_double),
        ("silicates", ctypes.c_double),
        ("nickel_iron", ctypes.c_double),
        ("precious_metals", ctypes.c_double),
        ("government", ctypes.c_char * 24),
        ("technology", ctypes.c_char * 24),
        ("economy", ctypes.c_char * 24),
        ("security", ctypes.c_char * 12),
        ("ringed", ctypes.c_uint32),
        ("description", ctypes.c_char * 264),
        ("mission_text", ctypes.c_char * 264),
    )


class snisnet_robot(ctypes.Structure):
    _fields_ = (
        ("id", ctypes.c_uint32),
        ("autopilot", ctypes.c_uint32),
        ("x", ctypes.c_double),
        ("y", ctypes.c_double),
        ("heading", ctypes.c_double),
        ("speed", ctypes.c_double),
    )


class snisnet_housing(ctypes.Structure):
    _fields_ = (
        ("id", ctypes.c_uint32),
        ("system", ctypes.c_char * 20),
        ("x", ctypes.c_double),
        ("y", ctypes.c_double),
    )


class snisnet_socket(ctypes.Structure):
    _fields_ = (
        ("id", ctypes.c_uint32),
        ("system", ctypes.c_char * 20),
        ("part", ctypes.c_uint32),
        ("contents", ctypes.c_uint32),
        ("x", ctypes.c_double),
        ("y", ctypes.c_double),
    )


class snisnet_part(ctypes.Structure):
    _fields_ = (
        ("id", ctypes.c_uint32),
        ("system", ctypes.c_char * 24),
        ("part", ctypes.c_uint32),
        ("socket", ctypes.c_uint32),
        ("needs_repair_station", ctypes.c_uint32),
        ("x", ctypes.c_double),
        ("y", ctypes.c_double),
        ("heading", ctypes.c_double),
        ("health", ctypes.c_double),
    )


class snisnet_deck(ctypes.Structure):
    _fields_ = (
        ("struct_size", ctypes.c_uint32),
        ("housing_count", ctypes.c_uint32),
        ("socket_count", ctypes.c_uint32),
        ("part_count", ctypes.c_uint32),
        ("width", ctypes.c_double),
        ("length", ctypes.c_double),
        ("robot", snisnet_robot),
        ("housings", snisnet_housing * 16),
        ("sockets", snisnet_socket * 40),
        ("parts", snisnet_part * 32),
    )


class snisnet_mission(ctypes.Structure):
    _fields_ = (
        ("struct_size", ctypes.c_uint32),
        ("choice_count", ctypes.c_uint32),
        ("title", ctypes.c_char * 128),
        ("text", ctypes.c_char * 1024),
        ("choices", ctypes.c_char * 128 * 10),
        ("navigation_button", ctypes.c_char * 16),
        ("weapons_button", ctypes.c_char * 16),
        ("engineering_button", ctypes.c_char * 16),
        ("damcon_button", ctypes.c_char * 16),
        ("science_button", ctypes.c_char * 16),
        ("comms_button", ctypes.c_char * 16),
    )


class snisnet_cipher(ctypes.Structure):
    _fields_ = (
        ("struct_size", ctypes.c_uint32),
        ("text", ctypes.c_char * 256),
        ("deciphered", ctypes.c_char * 256),
        ("guess", ctypes.c_char * 28),
        ("by_frequency", ctypes.c_char * 28),
    )


class snisnet_object(ctypes.Structure):
    _fields_ = (
        ("struct_size", ctypes.c_uint32),
        ("id", ctypes.c_uint32),
        ("kind", ctypes.c_uint32),
        ("alive", ctypes.c_uint32),
        ("x", ctypes.c_double),
        ("y", ctypes.c_double),
        ("vx", ctypes.c_double),
        ("vy", ctypes.c_double),
        ("heading", ctypes.c_double),
        ("radius", ctypes.c_double),
        ("shooter", ctypes.c_uint32),
        ("name", ctypes.c_char * 20),
        ("z", ctypes.c_double),
        ("vz", ctypes.c_double),
        ("orientation", ctypes.c_double * 4),
        ("timestamp", ctypes.c_uint32),
        ("target", ctypes.c_uint32),
    )


class snisnet_found_game(ctypes.Structure):
    _fields_ = (
        ("struct_size", ctypes.c_uint32),
        ("is_replay", ctypes.c_uint32),
        ("address", snisnet_address),
        ("protocol", ctypes.c_char * 16),
        ("name", ctypes.c_char * 40),
    )


snisnet_last_error = bind(
    "snisnet_last_error",
    ctypes.c_char_p,
)
snisnet_client_config_init = bind(
    "snisnet_client_config_init",
    ctypes.c_int32,
    ctypes.POINTER(snisnet_client_config),
    ctypes.c_size_t,
)
snisnet_client_new = bind(
    "snisnet_client_new",
    ctypes.c_int32,
    ctypes.POINTER(snisnet_client_config),
    ctypes.c_void_p,
)
snisnet_client_free = bind(
    "snisnet_client_free",
    None,
    ctypes.c_void_p,
)
snisnet_client_service = bind(
    "snisnet_client_service",
    ctypes.c_int32,
    ctypes.c_void_p,
    ctypes.c_int32,
)
snisnet_client_wake = bind(
    "snisnet_client_wake",
    ctypes.c_int32,
    ctypes.c_void_p,
)
snisnet_client_next_event = bind(
    "snisnet_client_next_event",
    ctypes.c_int32,
    ctypes.c_void_p,
    ctypes.POINTER(snisnet_client_event),
)
snisnet_client_next_happening = bind(
    "snisnet_client_next_happening",
    ctypes.c_int32,
    ctypes.c_void_p,
    ctypes.POINTER(snisnet_client_event),
)
snisnet_client_command = bind(
    "snisnet_client_command",
    ctypes.c_int32,
    ctypes.c_void_p,
    ctypes.c_char_p,
)
snisnet_client_get_info = bind(
    "snisnet_client_get_info",
    ctypes.c_int32,
    ctypes.c_void_p,
    ctypes.POINTER(snisnet_client_info),
)
snisnet_client_get_stats = bind(
    "snisnet_client_get_stats",
    ctypes.c_int32,
    ctypes.c_void_p,
    ctypes.POINTER(snisnet_client_stats),
)
snisnet_client_get_ship = bind(
    "snisnet_client_get_ship",
    ctypes.c_int32,
    ctypes.c_void_p,
    ctypes.POINTER(snisnet_ship_state),
)
snisnet_client_get_contacts = bind(
    "snisnet_client_get_contacts",
    ctypes.c_int32,
    ctypes.c_void_p,
    ctypes.c_uint32,
    ctypes.POINTER(snisnet_contact),
    ctypes.c_size_t,
    ctypes.POINTER(ctypes.c_size_t),
)
snisnet_client_get_waypoints = bind(
    "snisnet_client_get_waypoints",
    ctypes.c_int32,
    ctypes.c_void_p,
    ctypes.POINTER(snisnet_waypoint),
    ctypes.c_size_t,
    ctypes.POINTER(ctypes.c_size_t),
)
snisnet_client_get_stars = bind(
    "snisnet_client_get_stars",
    ctypes.c_int32,
    ctypes.c_void_p,
    ctypes.POINTER(snisnet_star),
    ctypes.c_size_t,
    ctypes.POINTER(ctypes.c_size_t),
)
snisnet_client_get_scan = bind(
    "snisnet_client_get_scan",
    ctypes.c_int32,
    ctypes.c_void_p,
    ctypes.c_uint32,
    ctypes.POINTER(snisnet_scan),
)
snisnet_client_get_deck = bind(
    "snisnet_client_get_deck",
    ctypes.c_int32,
    ctypes.c_void_p,
    ctypes.POINTER(snisnet_deck),
)
snisnet_client_get_mission = bind(
    "snisnet_client_get_mission",
    ctypes.c_int32,
    ctypes.c_void_p,
    ctypes.POINTER(snisnet_mission),
)
snisnet_client_get_cipher = bind(
    "snisnet_client_get_cipher",
    ctypes.c_int32,
    ctypes.c_void_p,
    ctypes.POINTER(snisnet_cipher),
)
snisnet_client_get_object = bind(
    "snisnet_client_get_object",
    ctypes.c_int32,
    ctypes.c_void_p,
    ctypes.c_uint32,
    ctypes.POINTER(snisnet_object),
)
snisnet_client_get_object_at = bind(
    "snisnet_client_get_object_at",
    ctypes.c_int32,
    ctypes.c_void_p,
    ctypes.c_uint32,
    ctypes.c_double,
    ctypes.POINTER(snisnet_object),
)
snisnet_client_next_object = bind(
    "snisnet_client_next_object",
    ctypes.c_int32,
    ctypes.c_void_p,
    ctypes.c_uint32,
    ctypes.POINTER(ctypes.c_uint64),
    ctypes.POINTER(snisnet_object),
)
snisnet_client_get_message = bind(
    "snisnet_client_get_message",
    ctypes.c_int32,
    ctypes.c_void_p,
    ctypes.c_uint32,
    ctypes.c_uint32,
    ctypes.POINTER(snisnet_message),
)
snisnet_client_send = bind(
    "snisnet_client_send",
    ctypes.c_int32,
    ctypes.c_void_p,
    ctypes.POINTER(snisnet_message),
)
snisnet_068_client_get_message = bind(
    "snisnet_068_client_get_message",
    ctypes.c_int32,
    ctypes.c_void_p,
    ctypes.c_uint32,
    ctypes.c_uint32,
    ctypes.POINTER(snisnet_068_message),
)
snisnet_068_client_get_state = bind(
    "snisnet_068_client_get_state",
    ctypes.c_int32,
    ctypes.c_void_p,
    ctypes.c_uint32,
    ctypes.c_size_t,
    ctypes.POINTER(snisnet_068_message),
)
snisnet_068_client_send = bind(
    "snisnet_068_client_send",
    ctypes.c_int32,
    ctypes.c_void_p,
    ctypes.POINTER(snisnet_068_message),
)
snisnet_finder_new = bind(
    "snisnet_finder_new",
    ctypes.c_int32,
    ctypes.POINTER(snisnet_client_config),
    ctypes.c_void_p,
)
snisnet_finder_free = bind(
    "snisnet_finder_free",
    None,
    ctypes.c_void_p,
)
snisnet_finder_service = bind(
    "snisnet_finder_service",
    ctypes.c_int32,
    ctypes.c_void_p,
    ctypes.c_int32,
)
snisnet_finder_status = bind(
    "snisnet_finder_status",
    ctypes.c_int32,
    ctypes.c_void_p,
)
snisnet_finder_get_game = bind(
    "snisnet_finder_get_game",
    ctypes.c_int32,
    ctypes.c_void_p,
    ctypes.c_size_t,
    ctypes.POINTER(snisnet_found_game),
)
