/* The SNIS001 messages as C types.
 *
 * Generated from src/bridge/snis001/. */

#ifndef SNISNET_MESSAGES_H
#define SNISNET_MESSAGES_H

#include <stdint.h>

#pragma pack(push, 8)

/** The SSLP service type under which this protocol's servers are advertised. */
#define SNISNET_GAME_TYPE "SNIS001"

/** From the server, in `body.ship`. The state of a crew's ship. */
#define SNISNET_OP_UPDATE_SHIP 100

/** From the server, in `body.place`. A starbase. */
#define SNISNET_OP_UPDATE_STARBASE 101

/** From the server, in `body.shot`. A phaser shot. */
#define SNISNET_OP_UPDATE_LASER 102

/** From the server, in `body.shot`. A torpedo. */
#define SNISNET_OP_UPDATE_TORPEDO 103

/**
 * From a client, in `body.login`. The login. It follows the 7 bytes "SNIS001", and is never
 * sent again.
 */
#define SNISNET_OP_UPDATE_PLAYER 104

/**
 * From the server, in `body.welcome`. Accepts the login. A server refuses one by closing the
 * connection.
 */
#define SNISNET_OP_ID_CLIENT_SHIP 106

/** From the server, in `body.place`. A planet, which the original client shows as an asteroid. */
#define SNISNET_OP_UPDATE_PLANET 107

/** From a client, in `body.nudge`. Turns the ship SNISNET_LEFT or SNISNET_RIGHT. */
#define SNISNET_OP_REQUEST_YAW 108

/** From a client, in `body.nudge`. Pushes the ship SNISNET_ASTERN or SNISNET_AHEAD. */
#define SNISNET_OP_REQUEST_THRUST 109

/** From a client, in `body.nudge`. Turns the gun SNISNET_LEFT or SNISNET_RIGHT. */
#define SNISNET_OP_REQUEST_GUNYAW 110

/** From a client. Fires a loaded torpedo. */
#define SNISNET_OP_REQUEST_TORPEDO 111

/**
 * From the server, in `body.target`. An object is gone for good. The id may be one that this
 * client never saw.
 */
#define SNISNET_OP_DELETE_OBJECT 112

/** From the server, in `body.explosion`. An explosion. */
#define SNISNET_OP_UPDATE_EXPLOSION 113

/**
 * From the server, in `body.sound`. Plays a sound on the crew's clients that have
 * SNISNET_ROLE_SOUND.
 */
#define SNISNET_OP_PLAY_SOUND 114

/** From a client, in `body.nudge`. Turns the science beam SNISNET_LEFT or SNISNET_RIGHT. */
#define SNISNET_OP_REQUEST_SCIYAW 115

/** From a client, in `body.nudge`. Makes the science beam SNISNET_NARROWER or SNISNET_WIDER. */
#define SNISNET_OP_REQUEST_SCIBEAMWIDTH 116

/**
 * From the server, in `body.ship`. A computer ship, with the same fields as a crew's ship. The
 * original server never sends it, but its client reads it.
 */
#define SNISNET_OP_UPDATE_SHIP2 117

/** From the server, in `body.computer_ship`. A computer ship. */
#define SNISNET_OP_ECON_UPDATE_SHIP 118

/** From a client, in `body.target`. Asks for an object's SHIP_SDATA. */
#define SNISNET_OP_REQUEST_SHIP_SDATA 119

/**
 * From the server, in `body.science`. The result of a scan. It is sent to the crew that asked
 * for it, and in every tick for the crew's own ship.
 */
#define SNISNET_OP_SHIP_SDATA 120

/** From a client. Starts loading a torpedo tube. */
#define SNISNET_OP_LOAD_TORPEDO 121

/** From a client, in `body.setting`. Sets the ship's throttle. */
#define SNISNET_OP_REQUEST_THROTTLE 123

/** From a client, in `body.setting`. Sets pwr_maneuvering. */
#define SNISNET_OP_REQUEST_MANEUVERING_PWR 124

/** From a client, in `body.setting`. Sets pwr_warp. */
#define SNISNET_OP_REQUEST_WARP_PWR 125

/** From a client, in `body.setting`. Sets pwr_impulse. */
#define SNISNET_OP_REQUEST_IMPULSE_PWR 126

/** From a client, in `body.setting`. Sets pwr_shields. */
#define SNISNET_OP_REQUEST_SHIELDS_PWR 127

/** From a client, in `body.setting`. Sets pwr_comms. */
#define SNISNET_OP_REQUEST_COMMS_PWR 128

/** From a client, in `body.setting`. Sets pwr_sensors. */
#define SNISNET_OP_REQUEST_SENSORS_PWR 129

/** From a client, in `body.setting`. Sets pwr_phaserbanks. */
#define SNISNET_OP_REQUEST_PHASERBANKS_PWR 130

/** From a client, in `body.setting`. Sets scizoom. */
#define SNISNET_OP_REQUEST_SCIZOOM 131

/** From a client, in `body.setting`. Sets requested_warpdrive, as far as power allows. */
#define SNISNET_OP_REQUEST_WARPDRIVE 132

/**
 * From a client, in `body.setting`. Makes a warp jump in the direction of the nose. The value
 * is ignored.
 */
#define SNISNET_OP_ENGAGE_WARP 133

/**
 * Both ways, in `body.onscreen`. Puts a station on the main screen. Echoed to the crew's main
 * screens.
 */
#define SNISNET_OP_ROLE_ONSCREEN 134

/** Both ways, in `body.target`. Selects an object. Echoed to the crew's science stations. */
#define SNISNET_OP_SCI_SELECT_TARGET 135

/** From the server, in `body.damage`. The damage of a ship that this client has been told of. */
#define SNISNET_OP_UPDATE_DAMAGE 136

/** From a client. Fires the phaser. */
#define SNISNET_OP_REQUEST_LASER 137

/** From a client, in `body.setting`. Sets phaser_wavelength. */
#define SNISNET_OP_REQUEST_LASER_WAVELENGTH 138

/** Both ways, in `body.point`. Selects a point. Echoed to the crew's science stations. */
#define SNISNET_OP_SCI_SELECT_COORDS 139

/** From a client, in `body.setting`. Sets requested_shield, as far as power allows. */
#define SNISNET_OP_REQUEST_SHIELD 140

/**
 * From the server, in `body.respawn`. The countdown to respawning, which is sent every tick
 * while the crew's ship is dead.
 */
#define SNISNET_OP_UPDATE_RESPAWN_TIME 141

/**
 * From the server, in `body.netstats`. The server's traffic statistics, which are sent every
 * 16th tick.
 */
#define SNISNET_OP_UPDATE_NETSTATS 142

/**
 * Both ways, in `body.comms`. A line of comms. There is only one channel, and the server relays
 * the line to everyone as "SHIP: text".
 */
#define SNISNET_OP_COMMS_TRANSMISSION 143

/**
 * From the server, in `body.warp_limbo`. The crew's ship has made a warp jump, so its screens
 * go blank for a moment.
 */
#define SNISNET_OP_WARP_LIMBO 144

/** From a client, in `body.demon_command`. Orders computer ships. It needs SNISNET_ROLE_DEMON. */
#define SNISNET_OP_DEMON_COMMAND 145

/** From the server, in `body.nebula`. A nebula. */
#define SNISNET_OP_UPDATE_NEBULA 146

/** From the server, in `body.deck_object`. The repair robot or a system, on the crew's deck. */
#define SNISNET_OP_DAMCON_OBJ_UPDATE 147

/** From a client, in `body.nudge`. Turns the robot SNISNET_LEFT or SNISNET_RIGHT. */
#define SNISNET_OP_REQUEST_ROBOT_YAW 148

/** From a client, in `body.nudge`. Drives the robot SNISNET_ASTERN or SNISNET_AHEAD. */
#define SNISNET_OP_REQUEST_ROBOT_THRUST 149

/** From the server, in `body.deck_socket`. A socket on the crew's deck. */
#define SNISNET_OP_DAMCON_SOCKET_UPDATE 150

/** Both ways. Does nothing. */
#define SNISNET_OP_NOOP 65535

/** Never sent, and refused. Declared with one byte, which the original client does not read. */
#define SNISNET_OP_ACK_PLAYER 105

/**
 * Never sent, and refused. Both original programs close the connection on it. REQUEST_LASER
 * fires the phaser.
 */
#define SNISNET_OP_REQUEST_PHASER 122

/** Never sent, and refused. Declared with 64 bytes, which the original client does not read. */
#define SNISNET_OP_POS_SHIP 200

/** Never sent, and refused. Declared with 64 bytes, which the original client does not read. */
#define SNISNET_OP_POS_STARBASE 201

/** Never sent, and refused. Declared with 28 bytes, which the original client does not read. */
#define SNISNET_OP_POS_LASER 202

/** Role: the main screen. A client's roles decide which events it is sent. */
#define SNISNET_ROLE_MAIN 0x001

/** Role: the navigation station. */
#define SNISNET_ROLE_NAVIGATION 0x002

/** Role: the weapons station. */
#define SNISNET_ROLE_WEAPONS 0x004

/** Role: the engineering station. */
#define SNISNET_ROLE_ENGINEERING 0x008

/** Role: the science station. */
#define SNISNET_ROLE_SCIENCE 0x010

/** Role: the comms station. */
#define SNISNET_ROLE_COMMS 0x020

/** Role: the game master's map, without its controls. */
#define SNISNET_ROLE_DEBUG 0x040

/** Role: the game master, whom the game calls a demon. */
#define SNISNET_ROLE_DEMON 0x080

/** Role: the damage-control station. */
#define SNISNET_ROLE_DAMCON 0x100

/** Role: playing the crew's sounds. It is not a station. */
#define SNISNET_ROLE_SOUND 0x200

/** Every role. */
#define SNISNET_ROLE_ALL 0xFFFFFFFF

/** The main screen, as a display_mode. */
#define SNISNET_SCREEN_MAIN 0

/** Navigation, as a display_mode. */
#define SNISNET_SCREEN_NAVIGATION 1

/** Weapons, as a display_mode. */
#define SNISNET_SCREEN_WEAPONS 2

/** Engineering, as a display_mode. */
#define SNISNET_SCREEN_ENGINEERING 3

/** Science, as a display_mode. */
#define SNISNET_SCREEN_SCIENCE 4

/** Comms, as a display_mode. */
#define SNISNET_SCREEN_COMMS 5

/** The game master's map, as a display_mode. */
#define SNISNET_SCREEN_DEBUG 6

/** The game master's controls, as a display_mode. */
#define SNISNET_SCREEN_DEMON 7

/** Damage control, as a display_mode. */
#define SNISNET_SCREEN_DAMCON 8

/** A turn that lowers the heading. */
#define SNISNET_LEFT 1

/** A turn that raises the heading. */
#define SNISNET_RIGHT 2

/** Thrust tail first, which the game's own header calls "forwards". */
#define SNISNET_ASTERN 1

/** Thrust nose first. */
#define SNISNET_AHEAD 2

/** Makes the science beam one degree narrower. */
#define SNISNET_NARROWER 1

/** Makes the science beam one degree wider. */
#define SNISNET_WIDER 2

/** The sound of a kill. */
#define SNISNET_SOUND_EXPLOSION 1

/** The sound of a torpedo's launch, and of a hit that does not kill. */
#define SNISNET_SOUND_TORPEDO 2

/** The sound of a phaser shot. */
#define SNISNET_SOUND_PHASER 3

/** The deck's robot. */
#define SNISNET_DECK_ROBOT 0

/** The deck's warp drive. */
#define SNISNET_DECK_WARP_DRIVE 1

/** The deck's sensor array. */
#define SNISNET_DECK_SENSOR_ARRAY 2

/** The deck's communications. */
#define SNISNET_DECK_COMMUNICATIONS 3

/** The deck's navigation. */
#define SNISNET_DECK_NAVIGATION 4

/** The deck's phaser bank. */
#define SNISNET_DECK_PHASER_BANK 5

/** The deck's torpedo system. */
#define SNISNET_DECK_TORPEDO_SYSTEM 6

/** The deck's shield system. */
#define SNISNET_DECK_SHIELD_SYSTEM 7

/** A socket on the deck. */
#define SNISNET_DECK_SOCKET 8

/** The game master's order to attack, which is the only order. */
#define SNISNET_DEMON_ATTACK 1

/** The id that stands for "no object". */
#define SNISNET_NO_ID 0xFFFFFFFF

/** The most bytes in a ship's name or a password, not counting the NUL. */
#define SNISNET_MAX_NAME_LENGTH 19

/** The length of the longest message in bytes. */
#define SNISNET_MAX_MESSAGE_LENGTH 2053

/** A crew's ship. Its angles are radians, clockwise from up: (sin h, -cos h). */
typedef struct snisnet_ship {
  /** The object's id. */
  uint32_t id;
  /** 1 while the ship is alive, and 0 while it is dead. */
  uint32_t alive;
  /** The x coordinate in world units. It grows to the right. */
  double x;
  /** The y coordinate in world units. It grows down the screen. */
  double y;
  /** How far the ship moved along x in the last tick, in world units. */
  double vx;
  /** How far the ship moved along y in the last tick, in world units. */
  double vy;
  /** The direction of the ship's nose, in radians. */
  double heading;
  /** The number of torpedoes in store, not counting those in the tubes. */
  uint32_t torpedoes;
  /** The reactor's output. 0xFFFFFFFF is 100%. */
  uint32_t power;
  /** The direction of the gun in radians. It is absolute, not relative to the ship. */
  double gun_heading;
  /** The direction of the science beam in radians. It is absolute, not relative to the ship. */
  double sci_heading;
  /** The science beam's full width, in radians. */
  double sci_beam_width;
  /**
   * The high four bits count the loaded torpedoes, and the low four bits those that are
   * loading.
   */
  uint8_t tubes;
  /** The position of the throttle, from 0 to 255. */
  uint8_t throttle;
  /** The reactor's speed, from 0 to 255. */
  uint8_t rpm;
  /** The fuel that is left. 0xFFFFFFFF is a full tank. */
  uint32_t fuel;
  /** The reactor's temperature, from 0 to 255. */
  uint8_t temp;
  /** The power allocated to maneuvering, from 0 to 255. */
  uint8_t pwr_maneuvering;
  /** The power allocated to the warp drive, from 0 to 255. */
  uint8_t pwr_warp;
  /** The power allocated to the impulse drive, from 0 to 255. */
  uint8_t pwr_impulse;
  /** The power allocated to the sensors, from 0 to 255. */
  uint8_t pwr_sensors;
  /** The power allocated to comms, from 0 to 255. */
  uint8_t pwr_comms;
  /** The power allocated to the phaser banks, from 0 to 255. */
  uint8_t pwr_phaserbanks;
  /** The power allocated to the shields, from 0 to 255. */
  uint8_t pwr_shields;
  /** The science station's zoom, from 0 to 255, which sets its range. */
  uint8_t scizoom;
  /** The warp drive's charge, from 0 to 255. 255 is warp 10. */
  uint8_t warpdrive;
  /** The charge that the crew has asked for, toward which warpdrive moves. */
  uint8_t requested_warpdrive;
  /** The strength that the crew has asked for, toward which shield_strength in SHIP_SDATA moves. */
  uint8_t requested_shield;
  /** The phaser's charge, from 0 to 255. */
  uint8_t phaser_charge;
  /** The phaser's wavelength, on the same scale as a target's shield_wavelength. */
  uint8_t phaser_wavelength;
} snisnet_ship;

/** A starbase or a planet. */
typedef struct snisnet_place {
  /** The object's id. */
  uint32_t id;
  /** The x coordinate in world units. It grows to the right. */
  double x;
  /** The y coordinate in world units. It grows down the screen. */
  double y;
} snisnet_place;

/** A laser or a torpedo in flight. */
typedef struct snisnet_shot {
  /** The object's id. */
  uint32_t id;
  /** The id of the ship that fired it. */
  uint32_t ship_id;
  /** The x coordinate in world units. It grows to the right. */
  double x;
  /** The y coordinate in world units. It grows down the screen. */
  double y;
  /** The velocity along x, in world units per tick. */
  double vx;
  /** The velocity along y, in world units per tick. */
  double vy;
} snisnet_shot;

/** A client's login. The name and the password together identify a crew. */
typedef struct snisnet_login {
  /** The client's roles, as SNISNET_ROLE_ bits. */
  uint32_t role;
  /** The ship's name, of ASCII letters and digits. */
  char shipname[20];
  /** The ship's password, of ASCII letters and digits. It travels unencrypted. */
  char password[20];
} snisnet_login;

/** The server's answer to a login. */
typedef struct snisnet_welcome {
  /** The id of the client's own ship. */
  uint32_t ship_id;
} snisnet_welcome;

/** One press of a key that turns or pushes something. No message reports the key's release. */
typedef struct snisnet_nudge {
  /**
   * SNISNET_LEFT or SNISNET_RIGHT, SNISNET_ASTERN or SNISNET_AHEAD, SNISNET_NARROWER or
   * SNISNET_WIDER. Other values do nothing. Send 1 to 2.
   */
  uint8_t direction;
} snisnet_nudge;

/** The object that a message refers to. */
typedef struct snisnet_target {
  /** The object's id. */
  uint32_t id;
} snisnet_target;

/** An explosion, which the client draws as sparks. */
typedef struct snisnet_explosion {
  /** The object's id. */
  uint32_t id;
  /** The x coordinate in world units. It grows to the right. */
  double x;
  /** The y coordinate in world units. It grows down the screen. */
  double y;
  /** The number of sparks. */
  uint16_t nsparks;
  /** The sparks' speed, in world units per frame. */
  uint16_t velocity;
  /** How long the sparks last, in frames of 1/30 s. */
  uint16_t time;
} snisnet_explosion;

/** A sound to play. */
typedef struct snisnet_sound {
  /** A SNISNET_SOUND_ value, or another of the client's sounds up to 11. */
  uint16_t sound;
} snisnet_sound;

/** A computer ship. Its heading is radians, clockwise from right: (cos h, sin h). */
typedef struct snisnet_computer_ship {
  /** The object's id. */
  uint32_t id;
  /** 1 while the ship is alive, and 0 once it is destroyed. */
  uint32_t alive;
  /** The x coordinate in world units. It grows to the right. */
  double x;
  /** The y coordinate in world units. It grows down the screen. */
  double y;
  /** The speed in world units per tick. */
  double speed;
  /** The direction of the ship's nose, in radians. */
  double heading;
  /** The id of the object that the ship attacks, or SNISNET_NO_ID. */
  uint32_t victim;
} snisnet_computer_ship;

/** What a science scan reveals. */
typedef struct snisnet_science {
  /** The object's id. */
  uint32_t id;
  /** A computer ship's class, from 0 to 6; otherwise 0. */
  uint8_t subclass;
  /**
   * The shield's strength, from 0 to 255. At 255 it stops a laser whose wavelength is outside
   * the weak band.
   */
  uint8_t shield_strength;
  /** The middle of the shield's weak band: the wavelengths against which it protects least. */
  uint8_t shield_wavelength;
  /** The width of the shield's weak band. */
  uint8_t shield_width;
  /** How much weaker the shield is in its weak band. */
  uint8_t shield_depth;
  /** The object's name: at most 19 bytes, and then a NUL. */
  char name[20];
} snisnet_science;

/** A slider's position. */
typedef struct snisnet_setting {
  /** The id of the sender's ship. */
  uint32_t ship_id;
  /** The slider's position, from 0 to 255. */
  uint8_t value;
} snisnet_setting;

/** A station to show on the main screen. */
typedef struct snisnet_onscreen {
  /** The station to show, as a SNISNET_SCREEN_ value. Send 0 to 8. */
  uint8_t display_mode;
} snisnet_onscreen;

/** A ship's damage: 0 is intact and 255 destroyed. */
typedef struct snisnet_damage {
  /** The ship's id. */
  uint32_t id;
  /** The damage to the shields. At 255 the ship dies. */
  uint8_t shields;
  /** The damage to the impulse drive. */
  uint8_t impulse;
  /** The damage to the warp drive. */
  uint8_t warp;
  /** The damage to the torpedo tubes. */
  uint8_t torpedo_tubes;
  /** The damage to the phaser banks. */
  uint8_t phaser_banks;
  /** The damage to the sensors. */
  uint8_t sensors;
  /** The damage to the radio. */
  uint8_t comms;
} snisnet_damage;

/** A point in space. */
typedef struct snisnet_point {
  /** The x coordinate in world units. It grows to the right. */
  double x;
  /** The y coordinate in world units. It grows down the screen. */
  double y;
} snisnet_point;

/** The countdown until a dead ship respawns. */
typedef struct snisnet_respawn {
  /** The seconds until the ship respawns. */
  uint8_t seconds;
} snisnet_respawn;

/** The whole server's traffic since it started. */
typedef struct snisnet_netstats {
  /** The bytes sent to all clients. */
  uint64_t bytes_sent;
  /** The bytes received from all clients. */
  uint64_t bytes_received;
  /**
   * The seconds since the server started. It is never 0, because the original client divides by
   * it.
   */
  uint32_t elapsed_seconds;
} snisnet_netstats;

/** A line of comms. A server ends it with a NUL, which length counts; a client does not. */
typedef struct snisnet_comms {
  /** The length of text on the wire, in bytes. */
  uint8_t length;
  /** The line, in no stated encoding. Decoding puts a NUL after it. */
  char text[256];
} snisnet_comms;

/** A blank screen during a warp jump. */
typedef struct snisnet_warp_limbo {
  /** How long the screen stays blank, in frames of 1/30 s. */
  uint16_t frames;
} snisnet_warp_limbo;

/** A game master's order to computer ships. */
typedef struct snisnet_demon_command {
  /** The order, which must be SNISNET_DEMON_ATTACK. Other values do nothing. */
  uint8_t command;
  /** Not used. */
  uint32_t x;
  /** Not used. */
  uint32_t y;
  /** The number of ids in attackers. */
  uint8_t n_attackers;
  /** The number of ids in victims. */
  uint8_t n_victims;
  /** The ids of the ships that get the order. */
  uint32_t attackers[255];
  /** The ids of the objects to attack. */
  uint32_t victims[255];
} snisnet_demon_command;

/** A cloud that hides what is in it. */
typedef struct snisnet_nebula {
  /** The object's id. */
  uint32_t id;
  /** The x coordinate in world units. It grows to the right. */
  double x;
  /** The y coordinate in world units. It grows down the screen. */
  double y;
  /** The radius in world units. */
  double radius;
} snisnet_nebula;

/** The robot or a system on the crew's own damage-control deck, which is centred on (0, 0). */
typedef struct snisnet_deck_object {
  /** The object's id. */
  uint32_t id;
  /** Not used. */
  uint32_t ship_id;
  /** What the object is, as a SNISNET_DECK_ value. */
  uint32_t type;
  /** The position across the deck, in deck units. */
  double x;
  /** The position along the deck, in deck units. */
  double y;
  /** The robot's speed in deck units per tick. It is positive when the robot moves backward. */
  double velocity;
  /** The heading that the robot is turning to: radians, clockwise from up. */
  double heading;
} snisnet_deck_object;

/** A socket beside a system on the deck. */
typedef struct snisnet_deck_socket {
  /** The object's id. */
  uint32_t id;
  /** Not used. */
  uint32_t ship_id;
  /** Always SNISNET_DECK_SOCKET. */
  uint32_t type;
  /** The position across the deck, in deck units. */
  double x;
  /** The position along the deck, in deck units. */
  double y;
  /** Not used. */
  uint32_t contents_id;
  /** The system that the socket belongs to, as a SNISNET_DECK_ value. */
  uint8_t system;
  /** Which of that system's five sockets it is. */
  uint8_t part;
} snisnet_deck_socket;

/**
 * Holds any message. To make one, zero the struct, and set `opcode` and the matching member of
 * `body`.
 */
typedef struct snisnet_message {
  /** Which message this is: one of the SNISNET_OP_ message constants. */
  uint32_t opcode;
  union {
    snisnet_ship ship;
    snisnet_place place;
    snisnet_shot shot;
    snisnet_login login;
    snisnet_welcome welcome;
    snisnet_nudge nudge;
    snisnet_target target;
    snisnet_explosion explosion;
    snisnet_sound sound;
    snisnet_computer_ship computer_ship;
    snisnet_science science;
    snisnet_setting setting;
    snisnet_onscreen onscreen;
    snisnet_damage damage;
    snisnet_point point;
    snisnet_respawn respawn;
    snisnet_netstats netstats;
    snisnet_comms comms;
    snisnet_warp_limbo warp_limbo;
    snisnet_demon_command demon_command;
    snisnet_nebula nebula;
    snisnet_deck_object deck_object;
    snisnet_deck_socket deck_socket;
  } body;
  /**
   * The integers from which the body's real numbers were decoded, in order. Encoding reuses
   * each one whose number is unchanged, so that a forwarded message keeps its exact bytes.
   * Applications need not read or write them.
   */
  uint32_t raw[8];
} snisnet_message;

/** Expands to X(opcode, member of `body`) for each message with a body. */
#define SNISNET_FOR_EACH_BODY(X) \
  X(SNISNET_OP_UPDATE_SHIP, ship) \
  X(SNISNET_OP_UPDATE_STARBASE, place) \
  X(SNISNET_OP_UPDATE_LASER, shot) \
  X(SNISNET_OP_UPDATE_TORPEDO, shot) \
  X(SNISNET_OP_UPDATE_PLAYER, login) \
  X(SNISNET_OP_ID_CLIENT_SHIP, welcome) \
  X(SNISNET_OP_UPDATE_PLANET, place) \
  X(SNISNET_OP_REQUEST_YAW, nudge) \
  X(SNISNET_OP_REQUEST_THRUST, nudge) \
  X(SNISNET_OP_REQUEST_GUNYAW, nudge) \
  X(SNISNET_OP_DELETE_OBJECT, target) \
  X(SNISNET_OP_UPDATE_EXPLOSION, explosion) \
  X(SNISNET_OP_PLAY_SOUND, sound) \
  X(SNISNET_OP_REQUEST_SCIYAW, nudge) \
  X(SNISNET_OP_REQUEST_SCIBEAMWIDTH, nudge) \
  X(SNISNET_OP_UPDATE_SHIP2, ship) \
  X(SNISNET_OP_ECON_UPDATE_SHIP, computer_ship) \
  X(SNISNET_OP_REQUEST_SHIP_SDATA, target) \
  X(SNISNET_OP_SHIP_SDATA, science) \
  X(SNISNET_OP_REQUEST_THROTTLE, setting) \
  X(SNISNET_OP_REQUEST_MANEUVERING_PWR, setting) \
  X(SNISNET_OP_REQUEST_WARP_PWR, setting) \
  X(SNISNET_OP_REQUEST_IMPULSE_PWR, setting) \
  X(SNISNET_OP_REQUEST_SHIELDS_PWR, setting) \
  X(SNISNET_OP_REQUEST_COMMS_PWR, setting) \
  X(SNISNET_OP_REQUEST_SENSORS_PWR, setting) \
  X(SNISNET_OP_REQUEST_PHASERBANKS_PWR, setting) \
  X(SNISNET_OP_REQUEST_SCIZOOM, setting) \
  X(SNISNET_OP_REQUEST_WARPDRIVE, setting) \
  X(SNISNET_OP_ENGAGE_WARP, setting) \
  X(SNISNET_OP_ROLE_ONSCREEN, onscreen) \
  X(SNISNET_OP_SCI_SELECT_TARGET, target) \
  X(SNISNET_OP_UPDATE_DAMAGE, damage) \
  X(SNISNET_OP_REQUEST_LASER_WAVELENGTH, setting) \
  X(SNISNET_OP_SCI_SELECT_COORDS, point) \
  X(SNISNET_OP_REQUEST_SHIELD, setting) \
  X(SNISNET_OP_UPDATE_RESPAWN_TIME, respawn) \
  X(SNISNET_OP_UPDATE_NETSTATS, netstats) \
  X(SNISNET_OP_COMMS_TRANSMISSION, comms) \
  X(SNISNET_OP_WARP_LIMBO, warp_limbo) \
  X(SNISNET_OP_DEMON_COMMAND, demon_command) \
  X(SNISNET_OP_UPDATE_NEBULA, nebula) \
  X(SNISNET_OP_DAMCON_OBJ_UPDATE, deck_object) \
  X(SNISNET_OP_REQUEST_ROBOT_YAW, nudge) \
  X(SNISNET_OP_REQUEST_ROBOT_THRUST, nudge) \
  X(SNISNET_OP_DAMCON_SOCKET_UPDATE, deck_socket)

#pragma pack(pop)

#endif  /* SNISNET_MESSAGES_H */
