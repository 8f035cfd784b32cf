/* Joining a server as one station of one crew. A client sends commands and requests, and keeps a
 * mirror: its copy of the server's world. Whatever happens is reported as an event.
 *
 * Generated from src/ffi/client/mod.rs. */

#ifndef SNISNET_CLIENT_H
#define SNISNET_CLIENT_H

#include <snisnet/base.h>
#include <snisnet/messages.h>

#pragma pack(push, 8)

/** A kind of object. A crew's ship, including the client's own. */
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

/** A kind of object. The robot or a system on the crew's deck, in the deck's coordinates. */
#define SNISNET_KIND_DECK_OBJECT 0x100

/** A kind of object. A socket on the crew's deck, in the deck's coordinates. */
#define SNISNET_KIND_DECK_SOCKET 0x200

/** A kind of object. A replaceable part on the crew's deck, in the deck's coordinates. */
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

/** A display. Navigation's radar, as far as its zoom and the sensors' power reach. */
#define SNISNET_DISPLAY_NAVIGATION 0x01

/** A display. Weapons' all-round radar. */
#define SNISNET_DISPLAY_WEAPONS 0x02

/** A display. The view along the gun. Only in SNIS068. */
#define SNISNET_DISPLAY_GUNSIGHT 0x04

/** A display. Science's short-range scope. */
#define SNISNET_DISPLAY_SCIENCE 0x08

/** A display. Science's long-range scanner. Only in SNIS068. */
#define SNISNET_DISPLAY_LONG_RANGE 0x10

/** Every display. */
#define SNISNET_DISPLAY_ALL 0x1F

/** The ship was hit. The value is the damage of its worst system now, from 0 to 255. */
#define SNISNET_HAPPENING_HIT 1

/** The ship was destroyed. */
#define SNISNET_HAPPENING_DEATH 2

/** The destroyed ship has returned. */
#define SNISNET_HAPPENING_RESPAWN 3

/**
 * Red alert was switched on (1) or off (0). It also goes off when the ship is destroyed. Only
 * in SNIS068.
 */
#define SNISNET_HAPPENING_RED_ALERT 4

/**
 * The text was heard on comms. The sender is who said it, if the line tells, and the body is
 * the rest.
 */
#define SNISNET_HAPPENING_COMMS 5

/** The ship's computer spoke the text. Only in SNIS068. */
#define SNISNET_HAPPENING_SPEECH 6

/** The warp drive was engaged, and the jump comes in 8.5 s. Only in SNIS068. */
#define SNISNET_HAPPENING_WARP_COUNTDOWN 7

/** The warp drive was engaged with too little charge. Only in SNIS068. */
#define SNISNET_HAPPENING_WARP_FAILED 8

/** The ship has jumped. The value is how long the screens are blank, in milliseconds. */
#define SNISNET_HAPPENING_WARP 9

/**
 * The ship has fallen into a wormhole. The value is how long the screens are blank, in
 * milliseconds. Only in SNIS068.
 */
#define SNISNET_HAPPENING_WORMHOLE 10

/** The ship is about to run into something. Only in SNIS068. */
#define SNISNET_HAPPENING_PROXIMITY 11

/** The ship has run into something. Only in SNIS068. */
#define SNISNET_HAPPENING_COLLISION 12

/** The ship is burning in a planet's atmosphere. Only in SNIS068. */
#define SNISNET_HAPPENING_FRICTION 13

/** Damage makes the stations' screens show a reboot. Only in SNIS068. */
#define SNISNET_HAPPENING_REBOOT 14

/** A sound is played. The value is its number, and the text its name, such as LASER_FIRE. */
#define SNISNET_HAPPENING_SOUND 15

/** A mission puts the text on the main screen. Only in SNIS068. */
#define SNISNET_HAPPENING_SCREEN_TEXT 16

/**
 * The way to something, as science shows it. A bearing and a mark do not depend on where the
 * ship's nose points.
 */
typedef struct snisnet_course {
  /** The distance in world units. NaN is none. */
  double range;
  /** The direction in degrees clockwise from up on a map. NaN is none. */
  double bearing;
  /** The direction in degrees above the plane of the map. NaN is none. */
  double mark;
  /** How fast the range falls, in world units a second. NaN is none. */
  double closing_rate;
  /** The seconds until the range is 0, if the closing rate is over 2. NaN is none. */
  double eta_seconds;
  /** The warp factor that jumps this far. NaN is none. Only in SNIS068. */
  double warp_needed;
} snisnet_course;

/**
 * An object as the crew's displays show it. In both generations its vectors have the axes of a
 * map: x to the right, y up out of the map, and z down it.
 */
typedef struct snisnet_contact {
  /** Set this to `sizeof(snisnet_contact)`. */
  uint32_t struct_size;
  /** The object's id, which stays the same for as long as the connection lasts. */
  uint32_t id;
  /**
   * The object's kind. It is unknown for a blip that only science shows and has not scanned. It
   * is a SNISNET_KIND_ bit, or 0.
   */
  uint32_t kind;
  /** Whether science has scanned it lately. Only such a contact has a name and can be selected. */
  uint32_t scanned;
  /** Whether it is science's selection. */
  uint32_t selected;
  /** Whether navigation's radar shows it. */
  uint32_t on_navigation;
  /** Whether weapons' radar shows it. */
  uint32_t on_weapons;
  /** Whether it is in the view along the gun. Only in SNIS068. */
  uint32_t on_gunsight;
  /** Whether science's short-range scope shows it. */
  uint32_t on_science;
  /** Whether science's long-range scanner shows it. Only in SNIS068. */
  uint32_t on_long_range;
  /** Whether the phasers reach it. Only in SNIS068. */
  uint32_t in_phaser_range;
  /** Whether a torpedo reaches it. Only in SNIS068. */
  uint32_t in_torpedo_range;
  /** Its name, while it is scanned. "" is none. */
  char name[24];
  /**
   * The side of a ship, a wreck, a starbase or a gate, while it is scanned. "" is none. Only in
   * SNIS068.
   */
  char faction[16];
  /** The class of a ship, while it is scanned. "" is none. */
  char ship_class[16];
  /** The distance to its centre, in world units. */
  double range;
  /** The direction to it, in degrees clockwise from up on a map. */
  double bearing;
  /** The direction to it, in degrees above the plane of the map. */
  double mark;
  /** Its position less the own ship's, as x, y, z. */
  double offset[3];
  /** How much `offset` changes in a second. */
  double velocity[3];
  /** How far it is ahead of the ship, above it and to its right. */
  double from_ship[3];
  /** How far it is ahead of the gun, above it and to its right. */
  double from_gun[3];
  /**
   * Where weapons' radar draws it: to the right and up, in a circle of radius 1. The middle is
   * along the gun, and the rim is behind it.
   */
  double weapons_radar[2];
  /**
   * For a blip of unknown kind, the radius of the cloud that science draws. The object is
   * somewhere in that cloud, and the values above describe the cloud's middle. Otherwise 0.
   */
  double blur;
  /** The radius of a planet, a black hole or a nebula. Otherwise 0. */
  double radius;
  /** Where a ship's nose points, in degrees clockwise from up on a map. NaN is none. */
  double heading;
  /** Its own speed in world units a second, while it is scanned. NaN is none. */
  double speed;
  /** How fast the range falls, in world units a second, while it is scanned. NaN is none. */
  double closing_rate;
  /**
   * The seconds until the range is 0, while it is scanned and the closing rate is over 2. NaN
   * is none.
   */
  double eta_seconds;
  /** The warp factor that jumps this far, while it is scanned. NaN is none. Only in SNIS068. */
  double warp_needed;
} snisnet_contact;

/** One of the crew's waypoints, as the displays show it. */
typedef struct snisnet_waypoint {
  /** Set this to `sizeof(snisnet_waypoint)`. */
  uint32_t struct_size;
  /** Its row in the crew's list. */
  uint32_t row;
  /** Whether it is science's selection. */
  uint32_t selected;
  /** Whether navigation's radar shows it. */
  uint32_t on_navigation;
  /** Its position, as x, y, z. */
  double position[3];
  /** Its position less the own ship's. */
  double offset[3];
  /** How far it is ahead of the ship, above it and to its right. */
  double from_ship[3];
  /** The way to it. */
  snisnet_course course;
} snisnet_waypoint;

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
  /**
   * The system's temperature. A system with power and no coolant heats up, and then takes
   * damage. Only in SNIS068.
   */
  uint32_t heat;
  /** The system's damage: 0 is intact, and 255 is destroyed. */
  uint32_t damage;
} snisnet_system;

/** A system's condition, as engineering shows it. */
typedef struct snisnet_condition {
  /** The system's health, in percent. */
  double health;
  /**
   * The health of each of its three parts on the repair deck, in percent. NaN is none. Only in
   * SNIS068.
   */
  double part_health[3];
  /** Whether its health is 15% or less, which sounds the alarm. */
  uint32_t failing;
  /** Whether its heat is 90% or more. Only in SNIS068. */
  uint32_t overheating;
} snisnet_condition;

/** The warning lamps of all the stations. Power is low under level 10. */
typedef struct snisnet_lamps {
  /** Oxygen is under 10%. */
  uint32_t low_oxygen;
  /** Oxygen is under 1%. */
  uint32_t no_oxygen;
  /** Fuel is under 10%. */
  uint32_t low_fuel;
  /** Fuel is under 1%. */
  uint32_t no_fuel;
  /** The sensors get too little power. */
  uint32_t low_sensor_power;
  /** The thrusters get too little power, so the ship cannot turn. */
  uint32_t low_maneuvering_power;
  /** The impulse drive's power slider is low, so the ship cannot move. */
  uint32_t low_impulse_power;
  /** The warp drive's power slider is low. */
  uint32_t low_warp_power;
  /** The phasers get too little power. */
  uint32_t low_phaser_power;
  /** The tractor beam gets too little power. */
  uint32_t low_tractor_power;
  /** The shields' power slider is low. */
  uint32_t low_shield_power;
  /** The shields' power slider is up, but they get too little power. */
  uint32_t shields_off;
  /** The shields' strength is under level 15. */
  uint32_t shields_down;
  /** The warp core is gone. */
  uint32_t core_ejected;
  /** A system is failing. The game sounds a buzzer unless `alarms_silenced` is on. */
  uint32_t alarm;
  /** `emf` is over 100: somebody is scanning the ship. */
  uint32_t scan_detected;
} snisnet_lamps;

/** The own ship and its crew's state. A level runs from 0 to 255. */
typedef struct snisnet_ship_state {
  /** Set this to `sizeof(snisnet_ship_state)`. */
  uint32_t struct_size;
  /** The ship's id on this server. */
  uint32_t id;
  /** The ship's name. */
  char name[24];
  /** The ship's position in world units. x grows to the right of a map. */
  double x;
  /**
   * The y coordinate in world units. In SNIS068 it is the height. In SNIS001, which is flat, it
   * grows down a map.
   */
  double y;
  /** The z coordinate in world units. It grows down a map. Only in SNIS068. */
  double z;
  /** The velocity along x, y and z, in world units per tick. There are ten ticks a second. */
  double velocity[3];
  /** The speed in world units per tick. */
  double speed;
  /**
   * The rotation from the ship's axes to the world's, as the quaternion w, x, y, z. The nose is
   * the ship's +x, and the top its +y. Only in SNIS068.
   */
  double orientation[4];
  /** Where the nose points on a map: radians clockwise from up. */
  double heading;
  /** The fuel that is left, from 0 to 1. */
  double fuel;
  /** The oxygen that is left, from 0 to 1. Only in SNIS068. */
  double oxygen;
  /** How far the gun is turned to the left of the nose, in radians. */
  double gun_yaw;
  /** How far the gun is raised, in radians. Only in SNIS068. */
  double gun_pitch;
  /** Where the science beam points on a map: radians clockwise from up. */
  double science_heading;
  /** The science beam's full width, in radians. */
  double science_width;
  /** The first `waypoint_count` are the crew's waypoints, as x, y, z. Only in SNIS068. */
  double waypoints[10][3];
  /** How many waypoints the crew has. Only in SNIS068. */
  uint32_t waypoint_count;
  /** The row of the selected waypoint, or SNISNET_NO_ID. Only in SNIS068. */
  uint32_t selected_waypoint;
  /**
   * The id of the object that science has selected, or SNISNET_NO_ID. See
   * `selected_object_known`.
   */
  uint32_t selected_object;
  /** Whether red alert is on. See `red_alert_known`. Only in SNIS068. */
  uint32_t red_alert;
  /** Whether the ship is alive. A destroyed ship returns after a while. */
  uint32_t alive;
  /** The seconds until a destroyed ship returns. Only in SNIS068. */
  uint32_t respawn_seconds;
  /** The level of the throttle lever. */
  uint32_t throttle;
  /** Whether the throttle drives the ship astern. Only in SNIS068. */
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
  /** The level to which the phasers' wavelength is tuned. */
  uint32_t phaser_wavelength;
  /** The torpedoes in store, not counting those in the tubes. */
  uint32_t torpedoes;
  /** The torpedoes that are ready to fire. */
  uint32_t torpedoes_loaded;
  /** The torpedoes that are being loaded. */
  uint32_t torpedoes_loading;
  /** The missiles in store. Only in SNIS068. */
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
  /** The level of the coolant supply, which sags below 255 under overload. Only in SNIS068. */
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
  /**
   * Whether `red_alert` is known. The original SNIS068 server does not tell a station that
   * joins a crew, which learns it when it is next switched or the ship dies. Only in SNIS068.
   */
  uint32_t red_alert_known;
  /**
   * Whether `selected_object` is known. The original SNIS068 server does not tell a station
   * that joins a crew, which learns it at the next selection.
   */
  uint32_t selected_object_known;
  /** Whether the science beam sweeps by itself. Only in SNIS068. */
  uint32_t science_sweep;
  /** Whether the repair robot drives itself. Only in SNIS068. */
  uint32_t robot_auto;
  /** The nose's heading as navigation shows it: degrees clockwise from up on a map. */
  double heading_degrees;
  /** The nose's mark: degrees above the plane of the map, from -90 to 90. */
  double mark;
  /**
   * How far the ship is rolled, in degrees. It is positive with the right side down. Only in
   * SNIS068.
   */
  double roll_degrees;
  /** The speed in world units a second. */
  double speed_per_second;
  /** Navigation's rate of yaw, in degrees a second to the left. Only in SNIS068. */
  double yaw_rate;
  /** Navigation's rate of pitch, in degrees a second upward. Only in SNIS068. */
  double pitch_rate;
  /**
   * Navigation's rate of roll, in degrees a second with the right side going down. Only in
   * SNIS068.
   */
  double roll_rate;
  /** The warp dial, from 0 to 10. */
  double warp_factor;
  /** The radius of navigation's radar at its present zoom, in world units. */
  double navigation_radius;
  /** How far the sensors' power lets navigation see, in world units. */
  double navigation_reach;
  /** The radius of weapons' radar, in world units. */
  double weapons_radius;
  /** The radius of science's short-range scope, in world units. */
  double science_range;
  /** The bearing along which the gun points, in degrees. */
  double gun_bearing;
  /** The mark along which the gun points, in degrees. Only in SNIS068. */
  double gun_mark;
  /** The bearing along which the science beam points, in degrees. */
  double beam_bearing;
  /** The science beam's full width, in degrees. */
  double beam_spread;
  /**
   * The bearing along which the antenna points, in degrees, if comms has aimed it. NaN is none.
   * Only in SNIS068.
   */
  double antenna_bearing;
  /**
   * The mark along which the antenna points, in degrees, if comms has aimed it. NaN is none.
   * Only in SNIS068.
   */
  double antenna_mark;
  /**
   * The bearing to which the antenna is turning, in degrees, if comms has aimed it. NaN is
   * none. Only in SNIS068.
   */
  double antenna_wanted_bearing;
  /**
   * The mark to which the antenna is turning, in degrees, if comms has aimed it. NaN is none.
   * Only in SNIS068.
   */
  double antenna_wanted_mark;
  /**
   * The height above the nearest planet in world units, if it is under 13,500. NaN is none.
   * Only in SNIS068.
   */
  double altitude;
  /**
   * How well the ship is lined up with a docking port, up to 1, while it is near one with the
   * magnets on. NaN is none. Only in SNIS068.
   */
  double docking_alignment;
  /** The ship's speed against that port, in world units per tick. NaN is none. Only in SNIS068. */
  double docking_speed;
  /**
   * Within 1,500 of a starbase, the distance to its berth: the nearest point that its docking
   * ports pass as it spins. A ship that waits there with its magnets on is docked by the next
   * port. NaN is none. Only in SNIS068.
   */
  double berth_range;
  /** The bearing of the berth. NaN is none. Only in SNIS068. */
  double berth_bearing;
  /** The mark of the berth. NaN is none. Only in SNIS068. */
  double berth_mark;
  /** The heading that the ship must have in the berth. NaN is none. Only in SNIS068. */
  double berth_facing_bearing;
  /** The mark that the ship must have in the berth. NaN is none. Only in SNIS068. */
  double berth_facing_mark;
  /** Weapons' wavelength dial, from 10 to 60. */
  double wavelength_dial;
  /** Engineering's ammeter. Only in SNIS068. */
  double amps;
  /** Engineering's voltmeter, which reads 100 unless the supply is overloaded. Only in SNIS068. */
  double volts;
  /** Engineering's temperature dial, from 0 to 100. */
  double temperature;
  /**
   * The fuel that is burnt in a second, in 100,000ths of a tank. It is unknown for the first
   * second. NaN is none. Only in SNIS068.
   */
  double fuel_burn;
  /**
   * The seconds until the tank is empty, while fuel is being burnt. NaN is none. Only in
   * SNIS068.
   */
  double fuel_seconds;
  /** The shields' strength, in percent. */
  double shield_percent;
  /** The date that comms shows. Only in SNIS068. */
  double stardate;
  /** The repair robot's speed toward its gripper, in deck units a second. */
  double robot_speed;
  /**
   * The way to the object or the waypoint that science has selected. An object must have been
   * scanned.
   */
  snisnet_course selection;
  /** The name of the solar system. "" is none. Only in SNIS068. */
  char solar_system[32];
  /** All the torpedoes: in store, being loaded and loaded. */
  uint32_t torpedoes_total;
  /** Whether `docking_alignment` is good enough to dock. Only in SNIS068. */
  uint32_t docking_aligned;
  /** Whether `docking_speed` is low enough to dock. Only in SNIS068. */
  uint32_t docking_slow;
  /** Whether the ship is docked at a starbase. See `docked_known`. Only in SNIS068. */
  uint32_t docked;
  /**
   * Whether `docked` is known. It is not for a station that joins while the ship is beside a
   * starbase with its magnets on. Only in SNIS068.
   */
  uint32_t docked_known;
  /**
   * The radio's channel, or SNISNET_NO_ID if it is unknown. A station that joins a crew learns
   * it when it next changes. Only in SNIS068.
   */
  uint32_t channel;
  /** Whether navigation shows the star map. Only in SNIS068. */
  uint32_t starmap;
  /** Whether comms shows the cipher. Only in SNIS068. */
  uint32_t cipher_shown;
  /**
   * Whether the radio's text is on the main screen. See `comms_on_screen_known`. Only in
   * SNIS068.
   */
  uint32_t comms_on_screen;
  /**
   * Whether `comms_on_screen` is known. The original SNIS068 server does not tell a station
   * that joins a crew, which learns it when it is next switched. Only in SNIS068.
   */
  uint32_t comms_on_screen_known;
  /** Whether the ship is inside a nebula, which blurs science's displays. */
  uint32_t in_nebula;
  /** Whether a torpedo can be loaded: one is in store, none is loading and a tube is free. */
  uint32_t can_load_torpedo;
  /** The warning lamps. Only in SNIS068. */
  snisnet_lamps lamps;
  /** The condition of the shields. */
  snisnet_condition shields_condition;
  /** The condition of the impulse drive. */
  snisnet_condition impulse_condition;
  /** The condition of the warp drive. */
  snisnet_condition warp_condition;
  /** The condition of the thrusters. */
  snisnet_condition maneuvering_condition;
  /** The condition of the phaser banks. */
  snisnet_condition phasers_condition;
  /** The condition of the sensors. */
  snisnet_condition sensors_condition;
  /** The condition of the radio. */
  snisnet_condition comms_condition;
  /** The condition of the tractor beam. Only in SNIS068. */
  snisnet_condition tractor_condition;
  /** The condition of life support. Only in SNIS068. */
  snisnet_condition life_support_condition;
} snisnet_ship_state;

/** One bay of a hold, or what is in a container. */
typedef struct snisnet_cargo_bay {
  /** The server's number for the commodity. Only the game's own files have the names. */
  uint32_t item;
  /** The number of the bay. */
  uint32_t bay;
  /** How much of the commodity there is. */
  double quantity;
} snisnet_cargo_bay;

/** What science knows of a scanned object, or of the own ship. */
typedef struct snisnet_scan {
  /** Set this to `sizeof(snisnet_scan)`. */
  uint32_t struct_size;
  /** The object's id. */
  uint32_t id;
  /** The object's kind. It is a SNISNET_KIND_ bit, or 0. */
  uint32_t kind;
  /**
   * The registration of a ship, a wreck, a starbase or a gate, or SNISNET_NO_ID. Only in
   * SNIS068.
   */
  uint32_t registration;
  /** Whether a bounty is offered for it. Only in SNIS068. */
  uint32_t bounty;
  /** How many life forms are aboard a ship or a starbase, or SNISNET_NO_ID. Only in SNIS068. */
  uint32_t lifeforms;
  /** Its name. "" is none. */
  char name[24];
  /** The side of a ship, a wreck, a starbase or a gate. "" is none. Only in SNIS068. */
  char faction[16];
  /** The class of a ship. "" is none. */
  char ship_class[16];
  /** Its position in the axes of a map, as x, y, z. */
  double position[3];
  /** The level of its shields. */
  uint32_t shield_strength;
  /**
   * The middle of the band in which its shields are weaker, as a level. That may be a peak
   * between two troughs, so tune the phasers to `weakest_wavelength`.
   */
  uint32_t shield_wavelength;
  /** The width of that band, in levels. */
  uint32_t shield_width;
  /** The depth of its troughs, as a level. */
  uint32_t shield_depth;
  /**
   * The level of wavelength at which its shields are weakest, or SNISNET_NO_ID if they are the
   * same everywhere.
   */
  uint32_t weakest_wavelength;
  /** The level of its shields at the wavelengths 0, 4, 8 and so on to 252. */
  uint32_t shield_curve[64];
  /** How many cargo bays are known to hold something. Only in SNIS068. */
  uint32_t cargo_bay_count;
  /**
   * How much science's graph of that curve jitters, from 0 to about 1. A narrow beam and
   * well-powered sensors steady it. Only in SNIS068.
   */
  double shield_noise;
  /** The first `cargo_bay_count` are the bays that hold something. Only in SNIS068. */
  snisnet_cargo_bay cargo_bays[8];
  /**
   * An asteroid's share of carbon, in percent. The server sends the shares every 6.4 s. NaN is
   * none. Only in SNIS068.
   */
  double carbon;
  /** An asteroid's share of silicates, in percent. NaN is none. Only in SNIS068. */
  double silicates;
  /** An asteroid's share of nickel and iron, in percent. NaN is none. Only in SNIS068. */
  double nickel_iron;
  /** An asteroid's share of precious metals, in percent. NaN is none. Only in SNIS068. */
  double precious_metals;
  /** How a planet is ruled. "" is none. Only in SNIS068. */
  char government[24];
  /** How advanced a planet is. "" is none. Only in SNIS068. */
  char technology[24];
  /** What a planet lives on. "" is none. Only in SNIS068. */
  char economy[24];
  /** How well a planet is policed. "" is none. Only in SNIS068. */
  char security[12];
  /** Whether a planet has a ring. Only in SNIS068. */
  uint32_t ringed;
  /** A mission's description of a planet. "" is none. Only in SNIS068. */
  char description[264];
  /** What a mission says of the object. "" is none. Only in SNIS068. */
  char mission_text[264];
} snisnet_scan;

/** The repair robot. */
typedef struct snisnet_robot {
  /** The robot's id. */
  uint32_t id;
  /** Whether it drives itself. Only in SNIS068. */
  uint32_t autopilot;
  /** How far it is to the right of the deck's middle. */
  double x;
  /** How far it is down the plan from the deck's middle. */
  double y;
  /** Where its gripper points, in degrees clockwise from up. */
  double heading;
  /** Its speed toward its gripper, in deck units a second. */
  double speed;
} snisnet_robot;

/** The housing of a system, or the repair station. */
typedef struct snisnet_housing {
  /** The housing's id. */
  uint32_t id;
  /** The system's name, such as life_support or repair_station. "" is none. */
  char system[20];
  /** How far it is to the right of the deck's middle. */
  double x;
  /** How far it is down the plan from the deck's middle. */
  double y;
} snisnet_housing;

/** A place for a part. */
typedef struct snisnet_socket {
  /** The socket's id. */
  uint32_t id;
  /** The name of the system that it belongs to. "" is none. */
  char system[20];
  /** Which of that system's parts fits, counted from 0. Any part fits the repair station. */
  uint32_t part;
  /** The id of the part that is in it, or SNISNET_NO_ID. */
  uint32_t contents;
  /** How far it is to the right of the deck's middle. */
  double x;
  /** How far it is down the plan from the deck's middle. */
  double y;
} snisnet_socket;

/** A part that the robot can carry. The robot mends the part that it holds. */
typedef struct snisnet_part {
  /** The part's id. */
  uint32_t id;
  /** The name of the system that it belongs to. "" is none. */
  char system[24];
  /** Which of that system's three parts it is, counted from 0. */
  uint32_t part;
  /** The id of the socket that it is in, or SNISNET_NO_ID if it is carried or on the floor. */
  uint32_t socket;
  /** Whether it is so damaged that only the repair station can mend it. */
  uint32_t needs_repair_station;
  /** How far it is to the right of the deck's middle. */
  double x;
  /** How far it is down the plan from the deck's middle. */
  double y;
  /** How it is turned, in degrees clockwise. */
  double heading;
  /** Its health, in percent. The game's bar changes colour at 70 and at 25. */
  double health;
} snisnet_part;

/** The repair deck, on which damage control drives its robot. Lengths are in deck units. */
typedef struct snisnet_deck {
  /** Set this to `sizeof(snisnet_deck)`. */
  uint32_t struct_size;
  /** How many housings there are. */
  uint32_t housing_count;
  /** How many sockets there are. */
  uint32_t socket_count;
  /** How many parts there are. */
  uint32_t part_count;
  /** The deck's size from left to right. */
  double width;
  /** The deck's size from top to bottom. */
  double length;
  /** The robot. */
  snisnet_robot robot;
  /** The first `housing_count` are the housings. */
  snisnet_housing housings[16];
  /** The first `socket_count` are the sockets. */
  snisnet_socket sockets[40];
  /** The first `part_count` are the parts. */
  snisnet_part parts[32];
} snisnet_deck;

/**
 * What a mission has put on the crew's screens. A station is told of a text or a menu only if
 * it is aboard when that appears.
 */
typedef struct snisnet_mission {
  /** Set this to `sizeof(snisnet_mission)`. */
  uint32_t struct_size;
  /** How many choices the menu has. It is 0 if there is no menu. */
  uint32_t choice_count;
  /** The title of the text or the menu that is showing. "" is none. */
  char title[128];
  /** The lines under the title, unless they are a menu. "" is none. */
  char text[1024];
  /**
   * The first `choice_count` are the menu's choices. The menu stays until this station answers
   * with `choose`, or the mission removes it.
   */
  char choices[10][128];
  /** The label of navigation's button, if it has one. "" is none. */
  char navigation_button[16];
  /** The label of weapons' button, if it has one. "" is none. */
  char weapons_button[16];
  /** The label of engineering's button, if it has one. "" is none. */
  char engineering_button[16];
  /** The label of damage control's button, if it has one. "" is none. */
  char damcon_button[16];
  /** The label of science's button, if it has one. "" is none. */
  char science_button[16];
  /** The label of comms' button, if it has one. "" is none. */
  char comms_button[16];
} snisnet_mission;

/** A message in which each letter stands for another, and the crew's work on it. */
typedef struct snisnet_cipher {
  /** Set this to `sizeof(snisnet_cipher)`. */
  uint32_t struct_size;
  /** The message as it came. "" is none. */
  char text[256];
  /**
   * The message under the crew's guess, with _ for each letter that it has not guessed. "" is
   * none.
   */
  char deciphered[256];
  /** The crew's guess: for each of A to Z, the plain letter or _. "" is none. */
  char guess[28];
  /** The letters of the message, the most frequent first. "" is none. */
  char by_frequency[28];
} snisnet_cipher;

/** A solar system on the star map. */
typedef struct snisnet_star {
  /** Set this to `sizeof(snisnet_star)`. */
  uint32_t struct_size;
  /** Whether the ship is in this solar system. */
  uint32_t here;
  /** Its name. "" is none. */
  char name[24];
  /** Its position in the map's own units, as x, y, z. */
  double position[3];
  /** How many lanes lead from it. */
  uint32_t lane_count;
  /**
   * The first `lane_count` are the stars to which a lane leads, each as its index in the list
   * of stars.
   */
  uint32_t lanes[5];
} snisnet_star;


/** For `join`: join the ship, or create it if there is none. */
#define SNISNET_JOIN_OR_CREATE 0

/**
 * For `join`: join the ship even if nobody is aboard, and end with SNISNET_ERR_NO_SUCH_SHIP if
 * there is none. The original SNIS068 server knows that only if it has a multiverse, the program
 * that keeps ships between visits. Without one, it creates the ship.
 */
#define SNISNET_ONLY_JOIN 1

/** For `join`: create the ship, and end with SNISNET_ERR_SHIP_EXISTS if there is one. */
#define SNISNET_ONLY_CREATE 2

/**
 * For `join`: in SNIS068, wait until the ship's crew is aboard, and never create the ship. In the
 * other protocols this is the same as SNISNET_JOIN_OR_CREATE.
 */
#define SNISNET_WAIT_FOR_CREW 3

/** For `faction`: let the server choose. */
#define SNISNET_ANY_FACTION 255

/**
 * Event: the server has welcomed the client, and the world follows. The event comes again after
 * each SNISNET_CLIENT_MOVING or SNISNET_CLIENT_LOST.
 */
#define SNISNET_CLIENT_JOINED 1

/** Event: the server sent a message. */
#define SNISNET_CLIENT_MESSAGE 2

/** Event: the connection is over, or could not be made. This is the last event. */
#define SNISNET_CLIENT_ENDED 3

/**
 * Event, in SNIS068: the server can no longer refuse the login or replace the ship by a saved copy,
 * and has saved a ship that this client created. It comes at once from a server of snisnet's and
 * for a ship that has been in play for some seconds, and otherwise takes up to half a minute.
 */
#define SNISNET_CLIENT_ACCEPTED 4

/** Event, not in SNIS001: the message before this event was the last of a tick. */
#define SNISNET_CLIENT_END_OF_PASS 5

/** Event, not in SNIS001: the mirror now has every object. In SNIS068 that takes two seconds. */
#define SNISNET_CLIENT_WORLD_COMPLETE 6

/**
 * Event: the client has left the server in order to join again. It follows a warp gate or a
 * redirect, creates the ship, or waits for its crew. The mirror is empty, the next connection has
 * other ids, and requests fail until the next SNISNET_CLIENT_JOINED.
 */
#define SNISNET_CLIENT_MOVING 7

/**
 * Event, with `reconnect`: there is no connection, and the client is trying to make one. The mirror
 * is empty, and the next connection has other ids.
 */
#define SNISNET_CLIENT_LOST 8

/** Event: the client has joined again after SNISNET_CLIENT_LOST. It follows SNISNET_CLIENT_JOINED. */
#define SNISNET_CLIENT_BACK 9

/**
 * Event, in an engine's game: an object is new, or has become visible to this crew. The events of a
 * tick's objects come together, followed by SNISNET_CLIENT_END_OF_PASS.
 */
#define SNISNET_CLIENT_OBJECT_APPEARED 10

/** Event, in an engine's game: an object's bytes have changed. */
#define SNISNET_CLIENT_OBJECT_CHANGED 11

/**
 * Event, in an engine's game: an object has been deleted, or is no longer visible. The event has
 * the object's last bytes.
 */
#define SNISNET_CLIENT_OBJECT_GONE 12

/** Event, in an engine's game: the server has given this client the roles in `number`. */
#define SNISNET_CLIENT_ROLES_CHANGED 13

/**
 * Event: the client cannot join yet, and will when it can. Show `reason` to the user. `status` is
 * SNISNET_ERR_NOT_FOUND while the game has no players, and SNISNET_ERR_NO_SUCH_SHIP once a login has
 * shown that nobody is aboard this ship. With `reconnect` it can also be _FULL or _AMBIGUOUS.
 */
#define SNISNET_CLIENT_WAITING 14

/**
 * Event: a command that snisnet_client_command() took was not carried out, or may not have been.
 * `reason` quotes the command and gives the cause.
 */
#define SNISNET_CLIENT_COMMAND_FAILED 15

/** Every kind of object in SNIS001 that is in space, and not on a ship's repair deck. */
#define SNISNET_KINDS_IN_SPACE 255

/** Every kind of object in any generation that is in space, and not on a ship's repair deck. */
#define SNISNET_KINDS_OFF_DECK 4294965503

/** One client of one crew. */
typedef struct snisnet_client snisnet_client;

/**
 * A search for the servers of Space Nerds In Space, by SSLP and in lobbies. It is the search that a
 * client makes for a `server_name`.
 */
typedef struct snisnet_finder snisnet_finder;

/**
 * The settings of a client. Start from snisnet_client_config_init(), and give exactly one of
 * `host`, `server_name` and `server`.
 *
 * In SNIS001 and SNIS068 a client has two fixed limits. Its mirror holds 52000 objects, beyond which
 * it ends with SNISNET_ERR_LIMIT. Up to 65536 events or 16 MiB wait to be taken, and then the oldest
 * messages are dropped. None is dropped if you take every event after each service.
 */
typedef struct snisnet_client_config {
  /** snisnet_client_config_init() sets this. */
  uint32_t struct_size;
  /**
   * The TCP port of `host`, from 1 to 65535. It is required in SNIS001. In the other protocols the
   * default, 0, takes the game that is found on that host.
   */
  uint32_t port;
  /** The server's host name, or its IPv4 or IPv6 address. */
  const char *host;
  /**
   * The name of the ship, which is required. Clients that give the same name and password are one
   * crew. It has up to 19 ASCII letters and digits; SNIS068 also allows spaces and most
   * punctuation.
   */
  const char *ship_name;
  /**
   * The ship's password, with the same rules as `ship_name`. SNIS sends it unencrypted. The default
   * is NULL, for no password.
   */
  const char *password;
  /**
   * The protocol's role bits, which choose the events that the server sends this client. The
   * default is SNISNET_ROLE_ALL.
   */
  uint32_t roles;
  /**
   * The milliseconds that finding the server may take, and then again connecting and the
   * handshake together. 0 is no limit. Waiting for a crew has no limit. The default is 5000.
   */
  uint32_t join_timeout_ms;
  /**
   * The milliseconds for which a server that has been joined may send nothing. 0 is no limit. On
   * Linux, the time starts again, once, when a link comes back after an outage. The default is
   * 10000.
   */
  uint32_t silence_timeout_ms;
  /** Must be 0. */
  uint32_t reserved;
  /**
   * A name, nickname or location that SSLP or a lobby shows for the server, in any letter case.
   * "" takes the one game that is found; in an engine's game it takes the first server that has
   * the client's `game_version`.
   */
  const char *server_name;
  /**
   * A lobby to ask, as HOST or HOST:PORT. The lobbies on this machine and on the server's, and
   * those that announce themselves on the LAN, are always asked. The default is NULL.
   */
  const char *lobby_host;
  /** A SNISNET_PROTOCOL_ value. The default is SNISNET_PROTOCOL_SNIS001. */
  uint32_t protocol;
  /**
   * Whether the client may or must create the ship: SNISNET_WAIT_FOR_CREW, which is the default,
   * SNISNET_JOIN_OR_CREATE, SNISNET_ONLY_JOIN or SNISNET_ONLY_CREATE. SNIS001 lacks the last two.
   */
  uint32_t join;
  /** The faction of a new ship in SNIS068, from 0 to 255. The default is SNISNET_ANY_FACTION. */
  uint32_t faction;
  /**
   * If not 0, a connection that is lost or cannot be made is tried again until it succeeds, also
   * if the server comes back on another port. The default is 0.
   */
  uint32_t reconnect;
  /**
   * If not 0, a setting that has not been sent yet is replaced by a newer value of the same
   * setting, so that a slider may be sent at any rate. An action is never merged, and keeps its
   * place among the settings. The default is 0.
   */
  uint32_t merge_settings;
  /**
   * If not 0, servers are looked for only on this machine, and nothing is broadcast. The default
   * is 0.
   */
  uint32_t loopback_only;
  /** The TCP port of lobbies, and the UDP port of their announcements. The default, 0, means 2914. */
  uint32_t lobby_port;
  /** SSLP's UDP port. The default, 0, means 15367. */
  uint32_t sslp_port;
  /**
   * If not 0, a SNIS068 client plays on the server that it was given, even if the ship was last
   * seen in another solar system. Set it for a ship that no crew plays. The default is 0.
   */
  uint32_t stay_here;
  /**
   * The most times in a row that servers may redirect the client with no play in between. The
   * default, 0, means 8.
   */
  uint32_t max_moves;
  /**
   * For SNISNET_PROTOCOL_OWN, which requires it: the game's name, the same as its server's. In
   * that protocol `ship_name` is up to 64 bytes of UTF-8, and `password` is any text. The password
   * must be that of the crew with that name. Only a hash of it is sent, and that is encrypted.
   */
  const char *game;
  /**
   * For SNISNET_PROTOCOL_OWN: the game's version, the same as its server's. The default is NULL,
   * which means "".
   */
  const char *game_version;
  /**
   * For SNISNET_PROTOCOL_OWN: the server's `password`. A client that gives one joins no server
   * that lacks it. The default is NULL, for no password.
   */
  const char *server_password;
  /**
   * For SNISNET_PROTOCOL_OWN: the most bytes that the server's objects may take, counting 270
   * more for each object. Past it the client ends with SNISNET_ERR_LIMIT. The default is
   * 268435456, which is 256 MiB.
   */
  uint32_t max_mirror_bytes;
  /** Must be 0. */
  uint32_t reserved_2;
  /**
   * The server as a person types it: "any", HOST:PORT, a host name or a server's name. One word is
   * looked up as a host name first, and port 57745 is tried there before any search.
   */
  const char *server;
  /**
   * If not 0, snisnet_client_command() keeps a setting that is given between connections for the
   * next one. It also restores a setting that a server has lost, unless a crewmate, a preset or the
   * ship's death has moved that control since. The default is 0.
   */
  uint32_t keep_settings;
  /** Must be 0. */
  uint32_t reserved_3;
} snisnet_client_config;

/** Something that happened to a client. */
typedef struct snisnet_client_event {
  /** Set this to `sizeof(snisnet_client_event)`. */
  uint32_t struct_size;
  /** Which SNISNET_CLIENT_ event this is. Ignore any that you do not know. */
  uint32_t kind;
  /** The id of the own ship, or SNISNET_NO_ID while the client is not joined. */
  uint32_t ship_id;
  /**
   * For _ENDED, _LOST, _WAITING and _COMMAND_FAILED: the cause as a status. Otherwise 0. A client
   * can end with SNISNET_ERR_NOT_FOUND (no such server), _AMBIGUOUS (several games), _WRONG_VERSION,
   * _REFUSED (nothing listens), _UNREACHABLE, _TIMEOUT, _REJECTED (the server closed the
   * handshake), _FULL, _SHIP_EXISTS, _NO_SUCH_SHIP, _INVALID_ARGUMENT (the server's protocol does
   * not allow the login), _PROTOCOL, _TRUNCATED, _CLOSED, _LIMIT or _SYSTEM. In an engine's game
   * it can also end with _WRONG_GAME, _WRONG_PASSWORD, _WRONG_CREW_PASSWORD or _KICKED.
   */
  snisnet_status status;
  /** For _MESSAGE in SNIS001: the message. Otherwise NULL. */
  const snisnet_message *message;
  /**
   * For _ENDED, _LOST, _MOVING, _WAITING and _COMMAND_FAILED: the cause, in words that are safe to
   * print. Otherwise "".
   */
  const char *reason;
  /** For _MESSAGE in SNIS068: the message. Otherwise NULL. */
  const struct snisnet_068_message *message_068;
  /**
   * For a _MESSAGE that means something to the crew, such as a hit: a SNISNET_HAPPENING_ value,
   * which is the same in every generation. Otherwise 0. Ignore any that you do not know.
   */
  uint32_t happening;
  /** The happening's value, or 0. */
  uint32_t value;
  /** The happening's text, or "". These are a peer's bytes: not always UTF-8, nor safe to print. */
  const char *text;
  /**
   * For _MESSAGE and the _OBJECT_ events in an engine's game: the engine's bytes, which are not
   * aligned. Otherwise NULL.
   */
  const void *data;
  /** The number of bytes at `data`. */
  uint32_t size;
  /** With `data`: the message's number, or the object's kind. For _ROLES_CHANGED: the roles. */
  uint32_t number;
  /** For the _OBJECT_ events: the object's id. */
  uint32_t object_id;
  /** Always 0. */
  uint32_t reserved;
  /** For SNISNET_HAPPENING_COMMS: who said the line, or "" if it does not tell. Otherwise NULL. */
  const char *sender;
  /** For SNISNET_HAPPENING_COMMS: the text without its sender. Otherwise NULL. */
  const char *body;
  /** Always NULL. It keeps a 32-bit system from padding the struct. */
  const void *reserved_2;
  /** For the _OBJECT_ events and _END_OF_PASS in an engine's game: the number of their tick. */
  uint64_t tick;
  /** With `tick`: when that tick began, in microseconds since the server started. */
  uint64_t tick_time_us;
} snisnet_client_event;

/** A server that a finder has found. */
typedef struct snisnet_found_game {
  /** Set this to `sizeof(snisnet_found_game)`. */
  uint32_t struct_size;
  /** 1 if the server plays a recording, and 0 if it hosts a game. */
  uint32_t is_replay;
  /** Where the server listens. */
  snisnet_address address;
  /**
   * The tag of the server's protocol, such as "SNIS068". A lobby may list a protocol that snisnet
   * does not speak. These are a peer's bytes, which are not always safe to print.
   */
  char protocol[16];
  /**
   * The server's name. For the original SNIS068 server it is the name of its solar system. These
   * are a peer's bytes, which are not always safe to print.
   */
  char name[40];
} snisnet_found_game;

/** What objects of every kind have in common. snisnet_client_get_message() has the rest. */
typedef struct snisnet_object {
  /** Set this to `sizeof(snisnet_object)`. */
  uint32_t struct_size;
  /** The object's id, which its server never uses for another object. */
  uint32_t id;
  /** The object's kind: one SNISNET_KIND_ bit. */
  uint32_t kind;
  /** Whether the object is alive. Only a destroyed ship is not. */
  uint32_t alive;
  /** The x coordinate in world units. It grows to the right of a map. */
  double x;
  /**
   * The y coordinate in world units. In SNIS068 it is the height. In SNIS001, and on a repair
   * deck, it grows down the screen.
   */
  double y;
  /**
   * The velocity along x, in world units per tick. There are ten ticks a second. In SNIS068 it
   * comes from the last two updates, and is 0 until there have been two.
   */
  double vx;
  /** The velocity along y, in world units per tick. */
  double vy;
  /** Where the nose points on a map, in radians clockwise from up: along (sin h, -cos h). */
  double heading;
  /**
   * The radius of a nebula in world units, and in SNIS068 also of a planet or a black hole.
   * Otherwise 0.
   */
  double radius;
  /**
   * The id of the ship that fired a laser or a torpedo, or at which a beam starts. Otherwise
   * SNISNET_NO_ID.
   */
  uint32_t shooter;
  /**
   * The object's name. It is "" until the object is scanned, which in SNIS001 takes
   * SNISNET_OP_REQUEST_SHIP_SDATA. Another player may have chosen it.
   */
  char name[20];
  /** In SNIS068, the z coordinate in world units, which grows down a map. Otherwise 0. */
  double z;
  /** The velocity along z, in world units per tick. */
  double vz;
  /**
   * In SNIS068, the rotation from the object's axes to the world's, as the unit quaternion w, x, y,
   * z. The nose is the object's +x, and the top its +y. It is 1, 0, 0, 0 for a kind that has none.
   */
  double orientation[4];
  /** In SNIS068, the tick of the object's last update. Otherwise 0. */
  uint32_t timestamp;
  /** The id of the object at which a beam ends. Otherwise SNISNET_NO_ID. */
  uint32_t target;
} snisnet_object;

/** A client's counters, over all its connections. */
typedef struct snisnet_client_stats {
  /** Set this to `sizeof(snisnet_client_stats)`. */
  uint32_t struct_size;
  /** The objects that are in the mirror now. */
  uint32_t objects;
  /** The bytes that the network has taken. */
  uint64_t bytes_sent;
  /** The bytes that were read from the network. */
  uint64_t bytes_received;
  /** The messages that were sent or are queued. */
  uint64_t messages_sent;
  /** The messages that were decoded. */
  uint64_t messages_received;
  /**
   * The bytes that are waiting to be sent now. In an engine's game they count until the server
   * has them, so at 0 nothing can be lost by leaving.
   */
  uint64_t queued_bytes;
  /**
   * The messages that were dropped because 65536 events had not been taken. The mirror reflects
   * them.
   */
  uint64_t events_dropped;
  /** The settings that a newer value replaced before they were sent, with `merge_settings`. */
  uint64_t settings_merged;
  /** The latest round-trip time in microseconds, or 0 if it is not known. SNIS001 has none. */
  uint64_t round_trip_us;
  /**
   * In an engine's game: 1 while objects and unreliable messages travel by UDP, and 0 while they
   * travel by TCP.
   */
  uint32_t uses_udp;
  /**
   * In an engine's game: how often the session has moved to a new TCP connection, as it does when
   * the client's address changes.
   */
  uint32_t resumptions;
  /** In an engine's game: how many of this end's last 500 or so datagrams were lost, from 0 to 100. */
  double send_loss_percent;
  /** The same for the other end's datagrams. */
  double receive_loss_percent;
} snisnet_client_stats;

/** What a client knows of its current connection. */
typedef struct snisnet_client_info {
  /** Set this to `sizeof(snisnet_client_info)`. */
  uint32_t struct_size;
  /** A SNISNET_PROTOCOL_ value. For a client of SNISNET_PROTOCOL_ANY, it is certain once joined. */
  uint32_t protocol;
  /** The server's time now, in ticks as objects' timestamps are, or 0 if it is not known. */
  double time;
  /** The id of the own ship, or SNISNET_NO_ID while the client is not joined. */
  uint32_t ship_id;
  /**
   * 1 once the server can no longer refuse the login: from SNISNET_CLIENT_ACCEPTED in SNIS068,
   * and from the join in the other protocols. Otherwise 0.
   */
  uint32_t accepted;
  /** The server's address, while there is a connection. */
  snisnet_address address;
  /** 1 once the mirror has every object, and 0 before that. */
  uint32_t world_complete;
  /** How many commands of snisnet_client_command() the server is not yet known to have read. */
  uint32_t pending_commands;
} snisnet_client_info;

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * Fills `config` with the defaults. `size` is `sizeof *config`.
 *
 * Ownership: nothing is kept. Threads: any.
 */
snisnet_status SNISNET_CALL snisnet_client_config_init(struct snisnet_client_config *config, size_t size);

/**
 * Makes a client and starts joining. The outcome is an event: SNISNET_CLIENT_JOINED,
 * SNISNET_CLIENT_WAITING or SNISNET_CLIENT_ENDED. The call blocks while a host name is looked up,
 * but not for a numeric address or a `server_name`.
 *
 * Ownership: end the client with snisnet_client_free(). `config` is copied. Threads: any.
 */
snisnet_status SNISNET_CALL snisnet_client_new(const struct snisnet_client_config *config,
                                               struct snisnet_client **client);

/**
 * Takes the oldest event, or returns SNISNET_AGAIN. While an event is left, a service does not wait.
 *
 * Ownership: the event's pointers last until the next call of this function, or of _free, on
 * this client. Threads: one at a time per handle.
 */
snisnet_status SNISNET_CALL snisnet_client_next_event(struct snisnet_client *client,
                                                      struct snisnet_client_event *event);

/**
 * Like snisnet_client_next_event(), but discards each message of Space Nerds In Space that is not a
 * happening. The mirror reflects those. Use it in a console or a lighting rig, which wants only a
 * few of the thousands of messages.
 *
 * Ownership: the event's pointers last until the next call of this function, of
 * snisnet_client_next_event() or of _free on this client. Threads: one at a time per handle.
 */
snisnet_status SNISNET_CALL snisnet_client_next_happening(struct snisnet_client *client,
                                                          struct snisnet_client_event *event);

/**
 * Starts a search. Of `config` it uses only `lobby_host`, `lobby_port`, `sslp_port` and
 * `loopback_only`. The call blocks while the lobby's host name is looked up.
 *
 * Ownership: end the finder with snisnet_finder_free(). `config` is copied. Threads: any.
 */
snisnet_status SNISNET_CALL snisnet_finder_new(const struct snisnet_client_config *config,
                                               struct snisnet_finder **finder);

/**
 * Ends the search and frees the finder. Accepts NULL.
 *
 * Ownership: the handle becomes invalid. Threads: no other call on it may be running.
 */
void SNISNET_CALL snisnet_finder_free(struct snisnet_finder *finder);

/**
 * Searches until the list of servers changes, the search settles, a wake-up comes, or `timeout_ms`
 * milliseconds have passed. 0 never waits, and a negative value has no limit.
 *
 * Ownership: nothing is kept. Threads: one at a time per handle.
 */
snisnet_status SNISNET_CALL snisnet_finder_service(struct snisnet_finder *finder, int32_t timeout_ms);

/**
 * Returns SNISNET_AGAIN until every server that is running has had time to be found, which takes a
 * little over two seconds, and then SNISNET_OK. If the lobby in `lobby_host` did not answer the
 * last time that it was asked, the call fails with the reason. The search goes on in any case.
 *
 * Ownership: nothing is kept. Threads: one at a time per handle.
 */
snisnet_status SNISNET_CALL snisnet_finder_status(const struct snisnet_finder *finder);

/**
 * Reads the server at `index` in the list as of the last service. Count `index` up from 0 until the
 * call returns SNISNET_AGAIN.
 *
 * Ownership: `game` is a copy. Threads: one at a time per handle.
 */
snisnet_status SNISNET_CALL snisnet_finder_get_game(const struct snisnet_finder *finder,
                                                    size_t index,
                                                    struct snisnet_found_game *game);

/**
 * Returns a descriptor that polls as readable when the finder needs service, or a negative status.
 *
 * Ownership: the handle owns the descriptor, so do not read or close it.
 * Threads: one at a time per handle.
 */
int SNISNET_CALL snisnet_finder_fd(const struct snisnet_finder *finder);

/**
 * Returns the milliseconds that the caller may wait on the descriptor before service is due.
 *
 * Ownership: nothing is kept. Threads: one at a time per handle.
 */
int32_t SNISNET_CALL snisnet_finder_timeout_ms(const struct snisnet_finder *finder);

/**
 * Ends the wait of the current or the next snisnet_finder_service().
 *
 * Ownership: nothing is kept. Threads: any, at any time before the handle is freed.
 */
snisnet_status SNISNET_CALL snisnet_finder_wake(const struct snisnet_finder *finder);

/**
 * Sets the function that receives log lines. NULL, the default, turns the log off.
 *
 * Ownership: `user` stays the caller's. Threads: one at a time per handle.
 */
snisnet_status SNISNET_CALL snisnet_finder_set_log(struct snisnet_finder *finder,
                                                   snisnet_log_fn hook,
                                                   void *user);

/**
 * Leaves the server without blocking. Call this once a frame, in place of snisnet_client_service(),
 * for as long as it returns SNISNET_AGAIN. It returns SNISNET_OK once the server has everything that
 * was queued and the connection is closed, or the connection is lost, or 47 s have passed. After
 * that, snisnet_client_free() does not wait. Events are discarded from the first call on.
 *
 * Ownership: the handle must still be freed. Threads: one at a time per handle.
 */
snisnet_status SNISNET_CALL snisnet_client_close(struct snisnet_client *client);

/**
 * Sends what is queued, disconnects, and frees the client. The server is given up to 100 ms to read
 * it all and close. To leave without waiting, call snisnet_client_close() first. Accepts NULL.
 *
 * Between SNISNET_CLIENT_JOINED and SNISNET_CLIENT_ACCEPTED, leaving can harm the original SNIS068
 * server, so the call may then block until the login is accepted or refused: seconds as a rule, and
 * 45 s at most. To avoid that, go on servicing the client until the event has come.
 *
 * Ownership: the handle becomes invalid. Threads: no other call on it may be running.
 */
void SNISNET_CALL snisnet_client_free(struct snisnet_client *client);

/**
 * Sends what is queued, and receives into the mirror, until there is an event, a wake-up comes, or
 * `timeout_ms` milliseconds have passed. 0 does a bounded amount of work and never waits; a negative
 * value has no limit. Once the SNISNET_CLIENT_ENDED event has been taken there is nothing more to
 * wait for, and the call fails with SNISNET_ERR_STATE.
 *
 * Ownership: nothing is kept. Threads: one at a time per handle.
 */
snisnet_status SNISNET_CALL snisnet_client_service(struct snisnet_client *client,
                                                   int32_t timeout_ms);

/**
 * Returns a descriptor that polls as readable when the client needs service, or a negative status.
 *
 * Ownership: the handle owns the descriptor, so do not read or close it.
 * Threads: one at a time per handle.
 */
int SNISNET_CALL snisnet_client_fd(const struct snisnet_client *client);

/**
 * Returns the milliseconds that the caller may wait on the descriptor before service is due: 0
 * while work or events are left, and -1 for no limit.
 *
 * Ownership: nothing is kept. Threads: one at a time per handle.
 */
int32_t SNISNET_CALL snisnet_client_timeout_ms(const struct snisnet_client *client);

/**
 * Ends the wait of the current or the next snisnet_client_service().
 *
 * Ownership: nothing is kept. Threads: any, at any time before the handle is freed.
 */
snisnet_status SNISNET_CALL snisnet_client_wake(const struct snisnet_client *client);

/**
 * Sets the function that receives log lines. NULL, the default, turns the log off.
 *
 * Ownership: `user` stays the caller's. Threads: one at a time per handle.
 */
snisnet_status SNISNET_CALL snisnet_client_set_log(struct snisnet_client *client,
                                                   snisnet_log_fn hook,
                                                   void *user);

/**
 * Reads the own ship and its crew's state as of the last service, under the same names in SNIS001
 * and SNIS068. Returns SNISNET_AGAIN until the server has described the ship, which in SNIS068
 * takes two ticks, and while the client is only looking whether its crew is there.
 *
 * Ownership: the result is a copy. Threads: one at a time per handle.
 */
snisnet_status SNISNET_CALL snisnet_client_get_ship(const struct snisnet_client *client,
                                                    snisnet_ship_state *ship);

/**
 * Reads the own ship as SNIS001 sends it, or returns SNISNET_AGAIN until it has arrived.
 *
 * Ownership: the result is a copy. Threads: one at a time per handle.
 */
snisnet_status SNISNET_CALL snisnet_client_own_ship(const struct snisnet_client *client, snisnet_ship *ship);

/**
 * Looks an object up, or fails with SNISNET_ERR_NOT_FOUND.
 *
 * Ownership: the result is a copy. Threads: one at a time per handle.
 */
snisnet_status SNISNET_CALL snisnet_client_get_object(const struct snisnet_client *client,
                                                      uint32_t id,
                                                      struct snisnet_object *object);

/**
 * Like snisnet_client_get_object(), with the position and orientation that the object had at
 * `time`, in ticks. Only in SNIS068. For smooth motion, ask for 1.5 ticks before the `time` of
 * snisnet_client_get_info(). The last four updates are interpolated. Past the last one, the motion
 * goes on for as long as the gap between the last two.
 *
 * Ownership: the result is a copy. Threads: one at a time per handle.
 */
snisnet_status SNISNET_CALL snisnet_client_get_object_at(const struct snisnet_client *client,
                                                         uint32_t id,
                                                         double time,
                                                         struct snisnet_object *object);

/**
 * Steps through the objects whose kind is among the SNISNET_KIND_ bits of `kinds`, in order of
 * id. Start with `*cursor` at 0; SNISNET_AGAIN is the end. The client may be serviced between
 * two steps.
 *
 * Ownership: the result is a copy. Threads: one at a time per handle.
 */
snisnet_status SNISNET_CALL snisnet_client_next_object(const struct snisnet_client *client,
                                                       uint32_t kinds,
                                                       uint64_t *cursor,
                                                       struct snisnet_object *object);

/**
 * Reads the latest message of SNIS001 about an object: its update if `opcode` is 0, or else
 * SNISNET_OP_SHIP_SDATA or SNISNET_OP_UPDATE_DAMAGE. Returns SNISNET_AGAIN if none has come.
 *
 * Ownership: the result is a copy. Threads: one at a time per handle.
 */
snisnet_status SNISNET_CALL snisnet_client_get_message(const struct snisnet_client *client,
                                                       uint32_t id,
                                                       uint32_t opcode,
                                                       snisnet_message *message);

/**
 * Lists what any of the SNISNET_DISPLAY_ bits in `displays` shows, nearest first, within the limits
 * of the game's sensors. A contact tells only what those displays do.
 *
 * Set `struct_size` in the first of `contacts`. The nearest `capacity` are written, and `*count`
 * becomes the number that there are, which may be more. `contacts` may be NULL if `capacity` is 0.
 *
 * A SNIS001 server sends a scan only when asked. From the first call on, the
 * client therefore asks for the scans that the game's science station would.
 *
 * Ownership: the results are copies. Threads: one at a time per handle.
 */
snisnet_status SNISNET_CALL snisnet_client_get_contacts(const struct snisnet_client *client,
                                                        uint32_t displays,
                                                        snisnet_contact *contacts,
                                                        size_t capacity,
                                                        size_t *count);

/**
 * Lists the crew's waypoints in the order of their rows, each with the way to it. The array is
 * filled as by snisnet_client_get_contacts().
 *
 * Ownership: the results are copies. Threads: one at a time per handle.
 */
snisnet_status SNISNET_CALL snisnet_client_get_waypoints(const struct snisnet_client *client,
                                                         snisnet_waypoint *waypoints,
                                                         size_t capacity,
                                                         size_t *count);

/**
 * Lists the solar systems on the star map, in order of name. The array is filled as by
 * snisnet_client_get_contacts().
 *
 * Ownership: the results are copies. Threads: one at a time per handle.
 */
snisnet_status SNISNET_CALL snisnet_client_get_stars(const struct snisnet_client *client,
                                                     snisnet_star *stars,
                                                     size_t capacity,
                                                     size_t *count);

/**
 * Reads what science can show of an object: a contact that is scanned, the selection if it ever
 * was, or the own ship. For any other id it fails with SNISNET_ERR_NOT_FOUND.
 *
 * Ownership: the result is a copy. Threads: one at a time per handle.
 */
snisnet_status SNISNET_CALL snisnet_client_get_scan(const struct snisnet_client *client,
                                                    uint32_t id,
                                                    snisnet_scan *scan);

/**
 * Reads the repair deck, or returns SNISNET_AGAIN until the server has sent it.
 *
 * Ownership: the result is a copy. Threads: one at a time per handle.
 */
snisnet_status SNISNET_CALL snisnet_client_get_deck(const struct snisnet_client *client, snisnet_deck *deck);

/**
 * Reads a mission's text, menu and buttons. Returns SNISNET_AGAIN while the client is not joined,
 * and in SNIS001, which has no missions.
 *
 * Ownership: the result is a copy. Threads: one at a time per handle.
 */
snisnet_status SNISNET_CALL snisnet_client_get_mission(const struct snisnet_client *client,
                                                       snisnet_mission *mission);

/**
 * Reads the message that the crew is to decipher, or returns SNISNET_AGAIN if there is none.
 *
 * Ownership: the result is a copy. Threads: one at a time per handle.
 */
snisnet_status SNISNET_CALL snisnet_client_get_cipher(const struct snisnet_client *client,
                                                      snisnet_cipher *cipher);

/**
 * Queues a request that has one value or none, and fills in the own ship's id if the request has
 * one. For example:
 *
 * - SNISNET_OP_REQUEST_YAW with SNISNET_LEFT or SNISNET_RIGHT
 * - SNISNET_OP_REQUEST_THROTTLE with 0 to 255
 * - SNISNET_OP_REQUEST_SHIP_SDATA with an id
 * - SNISNET_OP_REQUEST_LASER with any value, which is ignored
 * - in SNIS068, a type such as SNISNET_068_SET_THROTTLE, in the same way
 *
 * A setting, and in SNIS068 any request, fails with SNISNET_ERR_STATE while the client is not joined.
 * A request is sent as it is and not followed up; snisnet_client_command() does more.
 *
 * Ownership: nothing is kept. Threads: one at a time per handle.
 */
snisnet_status SNISNET_CALL snisnet_client_request(struct snisnet_client *client,
                                                   uint32_t opcode,
                                                   uint32_t value);

/**
 * Queues a command in a player's words, such as "throttle 80%", "power shields 200",
 * "fire torpedo" or "red-alert on", in either generation. `snisnet send --help` lists them. The
 * text is UTF-8, in any letter case. A blank line or a `#` comment does nothing.
 *
 * The call fails with SNISNET_ERR_INVALID_ARGUMENT if the text is wrong, or the server cannot do
 * what it says. It fails with SNISNET_ERR_STATE while the client is not joined, unless
 * `keep_settings` keeps the command, and for an action that a destroyed ship cannot take.
 *
 * A command that the server could still undo waits until SNISNET_CLIENT_ACCEPTED. If a command
 * then comes to nothing, or the connection ends before the server has read it,
 * SNISNET_CLIENT_COMMAND_FAILED says so.
 *
 * Ownership: nothing is kept. Threads: one at a time per handle.
 */
snisnet_status SNISNET_CALL snisnet_client_command(struct snisnet_client *client, const char *text);

/**
 * Queues a text of 1 to 255 bytes for comms. A text that is too long for one line is sent as
 * several. In SNIS001 every crew hears it, and in SNIS068 the crews on the same channel do. In
 * SNIS068 a text such as "/hail SB-03" or "/channel 5" is an instruction to the server.
 *
 * Ownership: the text is copied. Threads: one at a time per handle.
 */
snisnet_status SNISNET_CALL snisnet_client_say(struct snisnet_client *client, const char *text);

/**
 * Queues any request of SNIS001, exactly as given. It is sent at the next service. Once 64 KiB
 * are waiting, every function that sends fails with SNISNET_ERR_LIMIT and queues nothing.
 *
 * Ownership: the message is copied. Threads: one at a time per handle.
 */
snisnet_status SNISNET_CALL snisnet_client_send(struct snisnet_client *client, const snisnet_message *message);

/**
 * Returns SNISNET_AGAIN while the client is joining, and SNISNET_OK while it is joined. Once it has
 * ended, the call fails with the status of the SNISNET_CLIENT_ENDED event, and snisnet_last_error()
 * has the reason.
 *
 * Ownership: nothing is kept. Threads: one at a time per handle.
 */
snisnet_status SNISNET_CALL snisnet_client_status(const struct snisnet_client *client);

/**
 * Reads the client's counters.
 *
 * Ownership: the result is a copy. Threads: one at a time per handle.
 */
snisnet_status SNISNET_CALL snisnet_client_get_stats(const struct snisnet_client *client,
                                                     struct snisnet_client_stats *stats);

/**
 * Reads what the client knows of its current connection.
 *
 * Ownership: the result is a copy. Threads: one at a time per handle.
 */
snisnet_status SNISNET_CALL snisnet_client_get_info(const struct snisnet_client *client,
                                                    struct snisnet_client_info *info);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#pragma pack(pop)

#endif  /* SNISNET_CLIENT_H */
