/* Joining a server: requests go out, and events and a mirror of the world come back.
 *
 * Generated from src/ffi/client/mod.rs. */

#ifndef SNISNET_CLIENT_H
#define SNISNET_CLIENT_H

#include <snisnet/base.h>
#include <snisnet/messages.h>

/** A kind of object. A crew's ship, the own one included. */
#define SNISNET_KIND_SHIP 0x001

/** A kind of object. A ship that the server flies. */
#define SNISNET_KIND_COMPUTER_SHIP 0x002

/** A kind of object. A starbase. */
#define SNISNET_KIND_STARBASE 0x004

/** A kind of object. A planet. */
#define SNISNET_KIND_PLANET 0x008

/** A kind of object. A nebula. */
#define SNISNET_KIND_NEBULA 0x010

/** A kind of object. A phaser shot. */
#define SNISNET_KIND_LASER 0x020

/** A kind of object. A torpedo. */
#define SNISNET_KIND_TORPEDO 0x040

/** A kind of object. An explosion. */
#define SNISNET_KIND_EXPLOSION 0x080

/** A kind of object. The robot or a system on the own deck, in the deck's coordinates. */
#define SNISNET_KIND_DECK_OBJECT 0x100

/** A kind of object. A socket on the own deck, in the deck's coordinates. */
#define SNISNET_KIND_DECK_SOCKET 0x200

/** A kind of object. A replaceable part on the own deck, in the deck's coordinates. */
#define SNISNET_KIND_DECK_PART 0x400

/** A kind of object. An asteroid. */
#define SNISNET_KIND_ASTEROID 0x800

/** A kind of object. A container of cargo, adrift. */
#define SNISNET_KIND_CARGO_CONTAINER 0x1000

/** A kind of object. A wreck. */
#define SNISNET_KIND_DERELICT 0x2000

/** A kind of object. A space monster. */
#define SNISNET_KIND_SPACEMONSTER 0x4000

/** A kind of object. A gate to another server. */
#define SNISNET_KIND_WARPGATE 0x8000

/** A kind of object. An ejected warp core. */
#define SNISNET_KIND_WARP_CORE 0x10000

/** A kind of object. A missile. */
#define SNISNET_KIND_MISSILE 0x20000

/** A kind of object. A decoy for missiles. */
#define SNISNET_KIND_FLARE 0x40000

/** A kind of object. A piece of a scripted structure. */
#define SNISNET_KIND_BLOCK 0x80000

/** A kind of object. A gun on a scripted structure. */
#define SNISNET_KIND_TURRET 0x100000

/** A kind of object. One mouth of a wormhole. */
#define SNISNET_KIND_WORMHOLE 0x200000

/** A kind of object. A black hole. */
#define SNISNET_KIND_BLACK_HOLE 0x400000

/** A kind of object. A weapon's beam between two objects. It has no position. */
#define SNISNET_KIND_LASERBEAM 0x800000

/** A kind of object. A tractor's beam between two objects. It has no position. */
#define SNISNET_KIND_TRACTORBEAM 0x1000000

/** The ship was hit. The value is the damage of its worst system now, from 0 to 255. */
#define SNISNET_HAPPENING_HIT 1

/** The ship was destroyed. */
#define SNISNET_HAPPENING_DEATH 2

/** It has returned. */
#define SNISNET_HAPPENING_RESPAWN 3

/** Red alert was switched on (1) or off (0). Only in SNIS068. */
#define SNISNET_HAPPENING_RED_ALERT 4

/** The text was heard on comms. It starts with who said it. */
#define SNISNET_HAPPENING_COMMS 5

/** The ship's computer spoke the text. Only in SNIS068. */
#define SNISNET_HAPPENING_SPEECH 6

/** The warp drive was engaged, and the jump comes in 8.5 s. Only in SNIS068. */
#define SNISNET_HAPPENING_WARP_COUNTDOWN 7

/** It was engaged with too little charge. Only in SNIS068. */
#define SNISNET_HAPPENING_WARP_FAILED 8

/** The ship has jumped. The value is how long the screens are blank, in milliseconds. */
#define SNISNET_HAPPENING_WARP 9

/** It has fallen into a wormhole, with the same value. Only in SNIS068. */
#define SNISNET_HAPPENING_WORMHOLE 10

/** It is about to run into something. Only in SNIS068. */
#define SNISNET_HAPPENING_PROXIMITY 11

/** It has run into something. Only in SNIS068. */
#define SNISNET_HAPPENING_COLLISION 12

/** It is burning in a planet's air. Only in SNIS068. */
#define SNISNET_HAPPENING_FRICTION 13

/** The stations act as if they had restarted. Only in SNIS068. */
#define SNISNET_HAPPENING_REBOOT 14

/** A sound is played. The value is its number, and the text its name, such as LASER_FIRE. */
#define SNISNET_HAPPENING_SOUND 15

/** A mission puts the text on the main screen. Only in SNIS068. */
#define SNISNET_HAPPENING_SCREEN_TEXT 16

/** One of a ship's systems. Each reading is a level from 0 to 255. */
typedef struct snisnet_system {
  /** Where engineering's power slider is. */
  uint32_t power;
  /** The power that the system gets. Only in SNIS068. */
  uint32_t power_flow;
  /** Where engineering's coolant slider is. Only in SNIS068. */
  uint32_t coolant;
  /** The coolant that the system gets. Only in SNIS068. */
  uint32_t coolant_flow;
  /** A system with power and no coolant heats up, and then takes damage. Only in SNIS068. */
  uint32_t heat;
  /** 0 is intact. A latecomer to today's server reads 0 until it next changes. */
  uint32_t damage;
} snisnet_system;

/** The own ship and its crew's state. A level runs from 0 to 255. */
typedef struct snisnet_ship_state {
  /** Set this to `sizeof(snisnet_ship_state)`. */
  uint32_t struct_size;
  /** The ship's id on this server. */
  uint32_t id;
  /** Its name, from its own scan. */
  char name[24];
  /** Where it is. */
  double x;
  /** Up in SNIS068; down the screen in SNIS001. */
  double y;
  /** Down a map. Only in SNIS068. */
  double z;
  /** Units per tick. */
  double velocity[3];
  /** The length of that. */
  double speed;
  /**
   * The turn from its own axes, with the nose on +x and the top on +y, as w, x, y, z. Only in
   * SNIS068.
   */
  double orientation[4];
  /** Where the nose points on a map: radians clockwise from up. */
  double heading;
  /** From 0 to 1. */
  double fuel;
  /** From 0 to 1. Only in SNIS068. */
  double oxygen;
  /** How far the gun is turned to the left of the nose, in radians. */
  double gun_yaw;
  /** How far it is raised, in radians. Only in SNIS068. */
  double gun_pitch;
  /** Where the science beam points, as `heading` does. */
  double science_heading;
  /** The beam's full width, in radians. */
  double science_width;
  /** The first `waypoint_count` are the crew's waypoints, as x, y, z. Only in SNIS068. */
  double waypoints[10][3];
  /** How many there are. Only in SNIS068. */
  uint32_t waypoint_count;
  /** The row of the selected waypoint, or SNISNET_NO_ID. Only in SNIS068. */
  uint32_t selected_waypoint;
  /** What science has selected, or SNISNET_NO_ID. Today's server does not tell a latecomer. */
  uint32_t selected_object;
  /**
   * Today's server does not tell a latecomer, who reads 0 until it is next switched. Only in
   * SNIS068.
   */
  uint32_t red_alert;
  /** 0 from its destruction until it returns. */
  uint32_t alive;
  /** Until a destroyed ship returns. Only in SNIS068. */
  uint32_t respawn_seconds;
  /** The level of the throttle lever. */
  uint32_t throttle;
  /** Whether it drives astern. Only in SNIS068. */
  uint32_t reverse;
  /** The level of the warp lever. */
  uint32_t warp_lever;
  /** The level to which the warp drive has charged. */
  uint32_t warp_charge;
  /** The level of the shields' lever. */
  uint32_t shield_lever;
  /** The level that the shields have. */
  uint32_t shield_strength;
  /** The level to which the phasers have charged. */
  uint32_t phaser_charge;
  /** The level to which they are tuned. */
  uint32_t phaser_wavelength;
  /** In store, not counting the tubes. */
  uint32_t torpedoes;
  /** Ready to fire. */
  uint32_t torpedoes_loaded;
  /** On their way into a tube. */
  uint32_t torpedoes_loading;
  /** In store. Only in SNIS068. */
  uint32_t missiles;
  /** Whether a missile is locked on the ship. Only in SNIS068. */
  uint32_t missile_lock;
  /** The level of science's range. */
  uint32_t science_zoom;
  /** The level of navigation's zoom. Only in SNIS068. */
  uint32_t navigation_zoom;
  /** The level of the main screen's zoom. Only in SNIS068. */
  uint32_t main_zoom;
  /** The level of the power supply, which sags below 255 under overload. Only in SNIS068. */
  uint32_t voltage;
  /** The same for coolant. Only in SNIS068. */
  uint32_t coolant_pressure;
  /** Whether the crew has silenced the alarms. Only in SNIS068. */
  uint32_t alarms_silenced;
  /** Whether the outside lights are on. Only in SNIS068. */
  uint32_t exterior_lights;
  /** Whether the docking magnets are on. Only in SNIS068. */
  uint32_t docking_magnets;
  /** Whether the warp core is gone. Only in SNIS068. */
  uint32_t warp_core_ejected;
  /** Whether the ship is in policed space. Only in SNIS068. */
  uint32_t in_secure_area;
  /** The crew's money. Only in SNIS068. */
  uint32_t wallet;
  /** The level of the reactor's output. Only in SNIS001. */
  uint32_t reactor_output;
  /** The level of the reactor's temperature. Only in SNIS001. */
  uint32_t reactor_heat;
  /** The level of the torpedo tubes' damage. Only in SNIS001. */
  uint32_t tube_damage;
  /** The level of the electromagnetic noise outside. Only in SNIS068. */
  uint32_t emf;
  /** The shields. */
  snisnet_system shields;
  /** The impulse drive. */
  snisnet_system impulse;
  /** The warp drive. */
  snisnet_system warp;
  /** The thrusters that turn the ship. */
  snisnet_system maneuvering;
  /** The phaser banks. */
  snisnet_system phasers;
  /** The sensors. */
  snisnet_system sensors;
  /** The radio. */
  snisnet_system comms;
  /** The tractor beam. Only in SNIS068. */
  snisnet_system tractor;
  /** Life support. Only in SNIS068. */
  snisnet_system life_support;
} snisnet_ship_state;


/** `join`: join the ship, or create it if there is none. */
#define SNISNET_JOIN_OR_CREATE 0

/**
 * `join`: end with SNISNET_ERR_NO_SUCH_SHIP if there is none. Today's server knows that only if
 * it has a multiverse, and otherwise creates the ship.
 */
#define SNISNET_ONLY_JOIN 1

/** `join`: end with SNISNET_ERR_SHIP_EXISTS if there is one. */
#define SNISNET_ONLY_CREATE 2

/** `faction`: the server chooses. */
#define SNISNET_ANY_FACTION 255

/**
 * Event: the server has taken the login, and the world follows. It comes again after each
 * SNISNET_CLIENT_MOVING or SNISNET_CLIENT_LOST.
 */
#define SNISNET_CLIENT_JOINED 1

/** Event: the server sent a message. */
#define SNISNET_CLIENT_MESSAGE 2

/** Event: the connection is over, or could not be made. It is the last event. */
#define SNISNET_CLIENT_ENDED 3

/**
 * Event, in SNIS068: the crew was there before us, or six seconds have passed with no refusal, or
 * twelve for a ship that we have created. Until then the server may still take its welcome back or
 * undo what the crew has set, and a new ship should not be left: see docs/client.md.
 */
#define SNISNET_CLIENT_ACCEPTED 4

/** Event, not in SNIS001: that was the last message of a tick. */
#define SNISNET_CLIENT_END_OF_PASS 5

/** Event, not in SNIS001: every object has now been heard of. Today's server takes two seconds. */
#define SNISNET_CLIENT_WORLD_COMPLETE 6

/**
 * Event: the client has left in order to join again: through a warp gate, where it was sent, or
 * to create the ship. Forget every id. The mirror is empty, and requests wait for the join.
 */
#define SNISNET_CLIENT_MOVING 7

/**
 * Event, with `reconnect`: there is no connection, and the client is trying to make one. Forget
 * every id, as above.
 */
#define SNISNET_CLIENT_LOST 8

/** Event: it has succeeded. This follows the SNISNET_CLIENT_JOINED. */
#define SNISNET_CLIENT_BACK 9

/**
 * Event, in an engine's own game: an object is new, or has come into this crew's sight. A tick's
 * objects come together, and then SNISNET_CLIENT_END_OF_PASS.
 */
#define SNISNET_CLIENT_OBJECT_APPEARED 10

/** Event, in an engine's own game: an object has other bytes. */
#define SNISNET_CLIENT_OBJECT_CHANGED 11

/** Event, in an engine's own game: an object is deleted, or out of sight. It has its last bytes. */
#define SNISNET_CLIENT_OBJECT_GONE 12

/** Event, in an engine's own game: the server now has the roles in `number` for this client. */
#define SNISNET_CLIENT_ROLES_CHANGED 13

/** Every kind of SNIS001 that is in space, not on the deck. */
#define SNISNET_KINDS_IN_SPACE 255

/** The same for any protocol. */
#define SNISNET_KINDS_OFF_DECK 4294965503

/** One station of one crew. */
typedef struct snisnet_client snisnet_client;

/** The settings of a client. Start from snisnet_client_config_init(). */
typedef struct snisnet_client_config {
  /** Set by snisnet_client_config_init(). */
  uint32_t struct_size;
  /**
   * The TCP port of `host`. Required with SNIS001. Otherwise 0 takes any server on that host,
   * as suits today's, which has no usual port.
   */
  uint32_t port;
  /** The server's host name, or its IPv4 or IPv6 address. Give this or `server_name`. */
  const char *host;
  /**
   * Required. Clients that give the same name and password are one crew; any other pair gets a
   * ship of its own. Up to 19 ASCII letters and digits; SNIS068 adds spaces and most punctuation.
   */
  const char *ship_name;
  /** As `ship_name`, or NULL for none. It travels in clear. */
  const char *password;
  /**
   * The protocol's role bits, which choose the events that this client is sent:
   * SNISNET_ROLE_ALL.
   */
  uint32_t roles;
  /**
   * How long connecting and the handshake may take together, and before them finding the
   * server, or 0 for ever: 5000.
   */
  uint32_t join_timeout_ms;
  /**
   * How long the server may then be silent, or 0 for ever: 10000. On Linux, a link that was out
   * and has come back starts this again, once.
   */
  uint32_t silence_timeout_ms;
  /** Must be 0. */
  uint32_t reserved;
  /**
   * In place of `host`: a name, nickname or location that SSLP or a lobby shows, in any case.
   * "" takes the first server that is found.
   */
  const char *server_name;
  /**
   * A lobby to ask, for `server_name` and after a warp gate, besides those on this machine and
   * on the server's, and those that announce themselves on the LAN.
   */
  const char *lobby_host;
  /** A SNISNET_PROTOCOL_ value: SNISNET_PROTOCOL_SNIS001. */
  uint32_t protocol;
  /**
   * SNISNET_JOIN_OR_CREATE, the default and all that SNIS001 has, SNISNET_ONLY_JOIN or
   * SNISNET_ONLY_CREATE.
   */
  uint32_t join;
  /** The faction of a new ship in SNIS068: SNISNET_ANY_FACTION. */
  uint32_t faction;
  /**
   * If not 0, a connection that is lost or cannot be made is tried again, ever more slowly, and
   * at another port if the server has moved: 0.
   */
  uint32_t reconnect;
  /**
   * If not 0, a setting that has not left yet is replaced by its newer value, so that a slider
   * may be sent at any rate. An action is never merged, and keeps its place among settings: 0.
   */
  uint32_t merge_settings;
  /** If not 0, servers are looked for only on this machine, and nothing is broadcast: 0. */
  uint32_t loopback_only;
  /** The port of lobbies, or 0 for the usual one. */
  uint32_t lobby_port;
  /** SSLP's UDP port, or 0 for the usual one. */
  uint32_t sslp_port;
  /**
   * If not 0, today's server takes the ship even if it was last seen in another solar system,
   * instead of sending the client there. Set it for a ship that no crew plays: 0.
   */
  uint32_t stay_here;
  /** How often servers may send the client on with no play between, or 0 for eight. */
  uint32_t max_moves;
  /**
   * For SNISNET_PROTOCOL_OWN, and required: the game's name, as its server has it. There,
   * `ship_name` is up to 64 bytes of UTF-8, and `password` is any text, which travels hashed and
   * must be that of the crew with that name.
   */
  const char *game;
  /** For SNISNET_PROTOCOL_OWN: the game's version, as its server has it. */
  const char *game_version;
  /** For SNISNET_PROTOCOL_OWN: the server's `password`, or NULL for none. */
  const char *server_password;
  /**
   * For SNISNET_PROTOCOL_OWN: the most that the server's objects may take, counting 270 bytes more
   * for each. Past it the client ends with SNISNET_ERR_LIMIT: 268435456.
   */
  uint32_t max_mirror_bytes;
  /** Must be 0. */
  uint32_t reserved_2;
} snisnet_client_config;

/** Something that happened to a client. */
typedef struct snisnet_client_event {
  /** Set this to `sizeof(snisnet_client_event)`. */
  uint32_t struct_size;
  /** A SNISNET_CLIENT_ event. Ignore any that you do not know. */
  uint32_t kind;
  /** The own ship, or SNISNET_NO_ID while not joined. */
  uint32_t ship_id;
  /**
   * For _ENDED and _LOST: SNISNET_ERR_NOT_FOUND (no such server), _WRONG_VERSION, _REFUSED
   * (nothing listens), _UNREACHABLE, _TIMEOUT, _REJECTED (the server closed the handshake),
   * _FULL, _SHIP_EXISTS, _NO_SUCH_SHIP, _PROTOCOL, _TRUNCATED, _CLOSED, _LIMIT or _SYSTEM; in an
   * engine's own game also _WRONG_GAME, _WRONG_PASSWORD, _WRONG_CREW_PASSWORD or _KICKED, with
   * the host's words.
   */
  snisnet_status status;
  /** For _MESSAGE in SNIS001, the message. Otherwise NULL. */
  const snisnet_message *message;
  /** For _ENDED, _LOST and _MOVING, the cause in words that are safe to print. Otherwise "". */
  const char *reason;
  /** For _MESSAGE in SNIS068, the message. Otherwise NULL. */
  const struct snisnet_068_message *message_068;
  /**
   * For a _MESSAGE that means something to the crew, a SNISNET_HAPPENING_ value, which is the
   * same in both generations. Otherwise 0. Ignore any that you do not know.
   */
  uint32_t happening;
  /** That happening's value, or 0. */
  uint32_t value;
  /** That happening's text, or "". It is a peer's bytes: not always UTF-8, nor safe to print. */
  const char *text;
  /** In an engine's own game, for _MESSAGE and _OBJECT_: the bytes, not aligned. Otherwise NULL. */
  const void *data;
  /** How many they are. */
  uint32_t size;
  /** With `data`: the message's number, or the object's kind. */
  uint32_t number;
  /** For _OBJECT_: its id. */
  uint32_t object_id;
  /** Always 0. */
  uint32_t reserved;
} snisnet_client_event;

/** What objects of every kind have in common. snisnet_client_get_message() has the rest. */
typedef struct snisnet_object {
  /** Set this to `sizeof(snisnet_object)`. */
  uint32_t struct_size;
  /** It is never used for another object. */
  uint32_t id;
  /** One SNISNET_KIND_ bit. */
  uint32_t kind;
  /** 0 for a destroyed ship, else 1. */
  uint32_t alive;
  /** Grows to the right of a map. */
  double x;
  /** Up in SNIS068. In SNIS001, and on a deck, it grows down the screen. */
  double y;
  /** Units per tick; there are ten ticks a second. In SNIS068, from the last two updates. */
  double vx;
  /** Units per tick. */
  double vy;
  /** Radians clockwise from up, for every kind: on a map, the nose points along (sin h, -cos h). */
  double heading;
  /** A nebula's, and in SNIS068 a planet's or a black hole's. Otherwise 0. */
  double radius;
  /** Who fired a laser or a torpedo, or where a beam starts. Otherwise SNISNET_NO_ID. */
  uint32_t shooter;
  /**
   * "" until it is scanned, which in SNIS001 takes SNISNET_OP_REQUEST_SHIP_SDATA. A stranger
   * wrote it.
   */
  char name[20];
  /** Grows down a map in SNIS068. Otherwise 0. */
  double z;
  /** Units per tick. */
  double vz;
  /**
   * In SNIS068, the turn from its own axes to the world's, as a unit quaternion: w, x, y, z. Its
   * nose is its +x, and its top its +y. For a kind that has none, no turn.
   */
  double orientation[4];
  /** In SNIS068, the tick of its last update. */
  uint32_t timestamp;
  /** Where a beam ends. Otherwise SNISNET_NO_ID. */
  uint32_t target;
} snisnet_object;

/** A client's counters, over all its connections. */
typedef struct snisnet_client_stats {
  /** Set this to `sizeof(snisnet_client_stats)`. */
  uint32_t struct_size;
  /** In the mirror now. */
  uint32_t objects;
  /** Taken by the network. */
  uint64_t bytes_sent;
  /** Read from the network. */
  uint64_t bytes_received;
  /** Sent, or on their way. */
  uint64_t messages_sent;
  /** Decoded. */
  uint64_t messages_received;
  /** Waiting to be sent now. */
  uint64_t queued_bytes;
  /** Messages that gave way because 65536 events had not been taken. The mirror has them. */
  uint64_t events_dropped;
  /** Settings that a newer value replaced before they left, with `merge_settings`. */
  uint64_t settings_merged;
  /** The latest time there and back, or 0 if it is not known, as it never is in SNIS001. */
  uint64_t round_trip_us;
} snisnet_client_stats;

/** What a client knows of its present connection. */
typedef struct snisnet_client_info {
  /** Set this to `sizeof(snisnet_client_info)`. */
  uint32_t struct_size;
  /** A SNISNET_PROTOCOL_ value. With SNISNET_PROTOCOL_ANY, it is certain once joined. */
  uint32_t protocol;
  /** The server's time now, in ticks as objects' timestamps are, or 0 if it is not known. */
  double time;
  /** The own ship, or SNISNET_NO_ID while not joined. */
  uint32_t ship_id;
  /**
   * 1 once no refusal is to be expected: at SNISNET_CLIENT_ACCEPTED, or in a protocol that has
   * no late refusals at the join.
   */
  uint32_t accepted;
  /** The server, while there is a connection. */
  snisnet_address address;
} snisnet_client_info;

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * Fills `config` with the defaults. `size` is `sizeof *config`.
 *
 * Ownership: the caller's. Threads: any.
 */
snisnet_status snisnet_client_config_init(struct snisnet_client_config *config, size_t size);

/**
 * Starts joining. The outcome is an event: SNISNET_CLIENT_JOINED or SNISNET_CLIENT_ENDED.
 * Blocks while a host name is looked up, but not for a numeric address or a `server_name`.
 *
 * Ownership: end it with snisnet_client_free(); `config` is copied. Threads: any.
 */
snisnet_status snisnet_client_new(const struct snisnet_client_config *config,
                                  struct snisnet_client **client);

/**
 * Takes the oldest event, or returns SNISNET_AGAIN. While any is left, service does not wait.
 *
 * Ownership: the event's pointers last until the next call of this function, or of _free, on
 * this client. Threads: one at a time per handle.
 */
snisnet_status snisnet_client_next_event(struct snisnet_client *client,
                                         struct snisnet_client_event *event);

/**
 * As snisnet_client_next_event(), but it discards each message that is not a happening. The
 * mirror has those. For a console or a lighting rig, which wants only a few of thousands.
 *
 * Ownership: as there; a call of either ends the pointers. Threads: one at a time per handle.
 */
snisnet_status snisnet_client_next_happening(struct snisnet_client *client,
                                             struct snisnet_client_event *event);

/**
 * Sends what is queued, disconnects, and ends the handle. The server has up to 100 ms to read it
 * all and close. Accepts NULL.
 *
 * Ownership: the handle is gone. Threads: no other call on it may be running.
 */
void snisnet_client_free(struct snisnet_client *client);

/**
 * Sends what is queued, and receives into the mirror, until there is an event, a wake-up
 * comes, or `timeout_ms` has passed. 0 does a bounded amount of work and never waits; a negative
 * value has no limit. Once the SNISNET_CLIENT_ENDED event has been taken there is nothing more to
 * wait for, and it gives SNISNET_ERR_STATE.
 *
 * Ownership: nothing is kept. Threads: one at a time per handle.
 */
snisnet_status snisnet_client_service(struct snisnet_client *client, int32_t timeout_ms);

/**
 * A descriptor that polls as readable when the client needs service, or a negative status.
 *
 * Ownership: the handle's; do not read or close it. Threads: one at a time per handle.
 */
int snisnet_client_fd(const struct snisnet_client *client);

/**
 * How long the caller may wait on the descriptor before service is due: 0 while work or events
 * are left, and -1 for no limit.
 *
 * Ownership: nothing is kept. Threads: one at a time per handle.
 */
int32_t snisnet_client_timeout_ms(const struct snisnet_client *client);

/**
 * Ends the wait of the present or the next snisnet_client_service().
 *
 * Ownership: nothing is kept. Threads: any, at any time before the handle is freed.
 */
snisnet_status snisnet_client_wake(const struct snisnet_client *client);

/**
 * Sets the function that receives log lines. NULL, the default, turns the log off.
 *
 * Ownership: `user` stays the caller's. Threads: one at a time per handle.
 */
snisnet_status snisnet_client_set_log(struct snisnet_client *client,
                                      snisnet_log_fn hook,
                                      void *user);

/**
 * Reads the own ship and its crew's state as of the last service, under the same names in SNIS001
 * and SNIS068. Returns SNISNET_AGAIN until the ship has arrived.
 *
 * Ownership: it is a copy. Threads: one at a time per handle.
 */
snisnet_status snisnet_client_get_ship(const struct snisnet_client *client,
                                       snisnet_ship_state *ship);

/**
 * Reads the own ship as SNIS001 sends it, or returns SNISNET_AGAIN until it has arrived.
 *
 * Ownership: it is a copy. Threads: one at a time per handle.
 */
snisnet_status snisnet_client_own_ship(const struct snisnet_client *client, snisnet_ship *ship);

/**
 * Looks an object up, or gives SNISNET_ERR_NOT_FOUND.
 *
 * Ownership: it is a copy. Threads: one at a time per handle.
 */
snisnet_status snisnet_client_get_object(const struct snisnet_client *client,
                                         uint32_t id,
                                         struct snisnet_object *object);

/**
 * The same, with the pose that it had at `time`, in SNIS068. A picture is smooth at 1.5 ticks
 * before the `time` of snisnet_client_get_info(). The last four updates are kept, and the motion
 * of the last two is carried on for as long again as lay between them.
 *
 * Ownership: it is a copy. Threads: one at a time per handle.
 */
snisnet_status snisnet_client_get_object_at(const struct snisnet_client *client,
                                            uint32_t id,
                                            double time,
                                            struct snisnet_object *object);

/**
 * Steps through the objects whose kind is among the SNISNET_KIND_ bits of `kinds`, in order of
 * id. Start with `*cursor` at 0; SNISNET_AGAIN is the end. Servicing on the way does no harm.
 *
 * Ownership: it is a copy. Threads: one at a time per handle.
 */
snisnet_status snisnet_client_next_object(const struct snisnet_client *client,
                                          uint32_t kinds,
                                          uint64_t *cursor,
                                          struct snisnet_object *object);

/**
 * Reads the latest message of SNIS001 about an object: its update if `opcode` is 0, or else
 * SNISNET_OP_SHIP_SDATA or SNISNET_OP_UPDATE_DAMAGE. Returns SNISNET_AGAIN if none has come.
 *
 * Ownership: it is a copy. Threads: one at a time per handle.
 */
snisnet_status snisnet_client_get_message(const struct snisnet_client *client,
                                          uint32_t id,
                                          uint32_t opcode,
                                          snisnet_message *message);

/**
 * Queues a request that has one value or none, and names the own ship in it where that is needed.
 * For example:
 *
 * - SNISNET_OP_REQUEST_YAW with SNISNET_LEFT or SNISNET_RIGHT
 * - SNISNET_OP_REQUEST_THROTTLE with 0 to 255
 * - SNISNET_OP_REQUEST_SHIP_SDATA with an id
 * - SNISNET_OP_REQUEST_LASER with any value, which is ignored
 * - in SNIS068, a type such as SNISNET_068_SET_THROTTLE, in the same way
 *
 * A setting, and in SNIS068 any request, gives SNISNET_ERR_STATE while the client is not joined.
 *
 * Ownership: nothing is kept. Threads: one at a time per handle.
 */
snisnet_status snisnet_client_request(struct snisnet_client *client,
                                      uint32_t opcode,
                                      uint32_t value);

/**
 * Queues a command in a player's words, such as "throttle 80%", "power shields 200",
 * "fire torpedo" or "red-alert on", in either generation. `snisnet send --help` lists them. The
 * text is UTF-8, in any letter case. A blank line or a `#` comment does nothing.
 *
 * SNISNET_ERR_INVALID_ARGUMENT says what is wrong with the text, or that the protocol lacks the
 * command. A text that is right gives SNISNET_ERR_STATE while the client is not joined.
 *
 * Ownership: nothing is kept. Threads: one at a time per handle.
 */
snisnet_status snisnet_client_command(struct snisnet_client *client, const char *text);

/**
 * Queues a line of comms, of 1 to 255 bytes. It is heard cut to 98 bytes, with the ship's name:
 * in SNIS001 by every crew, and in SNIS068 by those on the channel. There a line such as
 * "/hail SB-03" or "/channel 5" is a command.
 *
 * Ownership: the text is copied. Threads: one at a time per handle.
 */
snisnet_status snisnet_client_say(struct snisnet_client *client, const char *text);

/**
 * Queues any request of SNIS001, exactly as given. It leaves at the next service. Once 64 KiB are waiting,
 * this and the two functions above give SNISNET_ERR_LIMIT and queue nothing.
 *
 * Ownership: the message is copied. Threads: one at a time per handle.
 */
snisnet_status snisnet_client_send(struct snisnet_client *client,
                                   const snisnet_message *message);

/**
 * SNISNET_AGAIN while joining or joining again, SNISNET_OK while playing, and afterwards the
 * status of the SNISNET_CLIENT_ENDED event, with its reason in snisnet_last_error().
 *
 * Ownership: nothing is kept. Threads: one at a time per handle.
 */
snisnet_status snisnet_client_status(const struct snisnet_client *client);

/**
 * Reads the client's counters.
 *
 * Ownership: they are a copy. Threads: one at a time per handle.
 */
snisnet_status snisnet_client_get_stats(const struct snisnet_client *client,
                                        struct snisnet_client_stats *stats);

/**
 * Reads what the client knows of its present connection.
 *
 * Ownership: it is a copy. Threads: one at a time per handle.
 */
snisnet_status snisnet_client_get_info(const struct snisnet_client *client,
                                       struct snisnet_client_info *info);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* SNISNET_CLIENT_H */
