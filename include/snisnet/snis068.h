/* SNIS068, the protocol of the current Space Nerds In Space: its messages as C types, and the
 * calls that take them. A quaternion is w, x, y, z. The handles are those of the other headers.
 *
 * Generated from src/ffi/snis068/mod.rs. */

#ifndef SNISNET_SNIS068_H
#define SNISNET_SNIS068_H

#include <snisnet/base.h>
#include <snisnet/client.h>
#include <snisnet/codec.h>
#include <snisnet/server.h>

#pragma pack(push, 8)

/** The SSLP service type under which this protocol's servers are advertised. */
#define SNISNET_068_GAME_TYPE "SNIS068"

/**
 * From a client, in `body.hello`. The login. It follows "SNIS068" and one more byte, and is
 * never sent again.
 */
#define SNISNET_068_UPDATE_PLAYER 680104000

/**
 * From the server. A message with no effect. The original client skips it, and its server never
 * sends it.
 */
#define SNISNET_068_BARE_UPDATE_PLAYER 681104000

/**
 * From the server. A message with no effect. The original client skips it, and its server never
 * sends it.
 */
#define SNISNET_068_ACK_PLAYER 681105000

/**
 * From the server, in `body.welcome`. Gives the id of the client's ship. The server can still
 * refuse the login seconds later.
 */
#define SNISNET_068_ID_CLIENT_SHIP 681106000

/** From the server, in `body.refusal`. Refuses the login. The connection then closes. */
#define SNISNET_068_ADD_PLAYER_ERROR 681229000

/**
 * From the server, in `body.destination`. Sends the client to another server. It is repeated
 * until the client goes.
 */
#define SNISNET_068_SWITCH_SERVER 681227000

/** From the server, in `body.solar_system`. Says which assets to load. */
#define SNISNET_068_SET_SOLARSYSTEM 681231000

/** From a client, in `body.screen`. Tells the game master what this client shows. */
#define SNISNET_068_REPORT_SCREEN 680131001

/** From the server, in `body.roles`. The game master has changed this client's roles. */
#define SNISNET_068_PERMIT_ROLES 681131002

/** From a client. Asks for a series of clock samples. */
#define SNISNET_068_REQUEST_UNIVERSE_TIMESTAMP 680214000

/**
 * From the server, in `body.clock_sample`. One of five clock samples. They also come unasked
 * when the server skips time.
 */
#define SNISNET_068_UPDATE_UNIVERSE_TIMESTAMP 681215000

/**
 * Both ways, in `body.probe`. Ends each of the server's ticks. A client may send it back, so
 * that the server can measure the round trip.
 */
#define SNISNET_068_LATENCY_CHECK 682236000

/** From the server, in `body.netstats`. The server's statistics, which are sent every 16th tick. */
#define SNISNET_068_UPDATE_NETSTATS 681142000

/** From a client, in `body.build_info`. Describes the client's program. */
#define SNISNET_068_UPDATE_BUILD_INFO 680216000

/** Both ways, in `body.format_check`. The sender has no format letters for an opcode. */
#define SNISNET_068_FORMAT_UNKNOWN 682237002

/** From the server, in `body.format_check`. The client's format letters match the server's. */
#define SNISNET_068_FORMAT_MATCH 681237003

/**
 * From the server, in `body.format_check`. Asks for the client's format letters for an opcode.
 * The client need not answer.
 */
#define SNISNET_068_FORMAT_QUERY 681237004

/**
 * From a client, in `body.format`. Asks the server to compare the client's format letters with
 * its own.
 */
#define SNISNET_068_FORMAT_VERIFY 680237005

/**
 * From the server, in `body.format_check`. The client's format letters differ from the
 * server's. Nothing follows from that.
 */
#define SNISNET_068_FORMAT_MISMATCH 681237006

/** Both ways. Does nothing. A server sends it after 150 ms of silence. */
#define SNISNET_068_NOOP 682255000

/**
 * From the server, in `body.ship`. A crew's ship, which may be the client's own or another
 * crew's.
 */
#define SNISNET_068_UPDATE_SHIP 681100000

/** From the server, in `body.computer_ship`. A computer ship. */
#define SNISNET_068_ECON_UPDATE_SHIP 681118000

/**
 * From the server, in `body.debug_ship`. A computer ship with the state of its AI. It is sent
 * after TOGGLE_DEMON_AI_DEBUG_MODE.
 */
#define SNISNET_068_ECON_UPDATE_SHIP_DEBUG_AI 681209000

/** From the server, in `body.starbase`. A starbase. */
#define SNISNET_068_UPDATE_STARBASE 681101000

/** From the server, in `body.planet`. A planet. */
#define SNISNET_068_UPDATE_PLANET 681161000

/** From the server, in `body.place`. An asteroid. */
#define SNISNET_068_UPDATE_ASTEROID 681107000

/** From the server, in `body.black_hole`. A black hole. */
#define SNISNET_068_UPDATE_BLACK_HOLE 681109000

/** From the server, in `body.nebula`. A nebula. */
#define SNISNET_068_UPDATE_NEBULA 681146000

/** From the server, in `body.place`. One mouth of a wormhole. */
#define SNISNET_068_UPDATE_WORMHOLE 681154000

/**
 * From the server, in `body.pose`. A gate to another server, which is flown through along its x
 * axis.
 */
#define SNISNET_068_UPDATE_WARPGATE 681228000

/** From the server, in `body.spacemonster`. A space monster. */
#define SNISNET_068_UPDATE_SPACEMONSTER 681156000

/** From the server, in `body.derelict`. A wreck. */
#define SNISNET_068_UPDATE_DERELICT 681178000

/** From the server, in `body.place`. The position of a cargo container, without its contents. */
#define SNISNET_068_UPDATE_CARGO_CONTAINER_POSITION 681222000

/** From the server, in `body.container`. A container and its contents, every 64th tick. */
#define SNISNET_068_UPDATE_CARGO_CONTAINER 681212000

/** From the server, in `body.place`. A warp core that was ejected. */
#define SNISNET_068_UPDATE_WARP_CORE 681124000

/** From the server, in `body.block`. A piece of a structure that a script has built. */
#define SNISNET_068_UPDATE_BLOCK 681234000

/** From the server, in `body.turret`. A gun on a structure that a script has built. */
#define SNISNET_068_UPDATE_TURRET 681235000

/** From the server, in `body.laser`. A phaser bolt. */
#define SNISNET_068_UPDATE_LASER 681102000

/** From the server, in `body.torpedo`. A torpedo. */
#define SNISNET_068_UPDATE_TORPEDO 681103000

/** From the server, in `body.pose`. A missile. */
#define SNISNET_068_UPDATE_MISSILE 681138000

/** From the server, in `body.place`. A decoy for missiles. */
#define SNISNET_068_UPDATE_FLARE 681132000

/** From the server, in `body.explosion`. An explosion. */
#define SNISNET_068_UPDATE_EXPLOSION 681113000

/** From the server, in `body.beam`. A weapon's beam. */
#define SNISNET_068_UPDATE_LASERBEAM 681173000

/** From the server, in `body.beam`. A tractor's beam. */
#define SNISNET_068_UPDATE_TRACTORBEAM 681182000

/** From the server, in `body.deck_object`. The repair robot or a system, on the crew's deck. */
#define SNISNET_068_DAMCON_OBJ_UPDATE 681147000

/** From the server, in `body.deck_socket`. A socket on the crew's deck. */
#define SNISNET_068_DAMCON_SOCKET_UPDATE 681150000

/** From the server, in `body.deck_part`. A replaceable part on the crew's deck. */
#define SNISNET_068_DAMCON_PART_UPDATE 681151000

/**
 * Both ways, in `body.target`. An object is gone, perhaps one that this client never saw. From
 * a game master, it removes anything but a crew's ship.
 */
#define SNISNET_068_DELETE_OBJECT 682112000

/**
 * From the server, in `body.scan`. The result of a scan. It is sent for the crew's own ship in
 * every tick, and for other objects while the sensors detect them.
 */
#define SNISNET_068_SHIP_SDATA 681120000

/** From the server, in `body.nameless_scan`. A scan that leaves the name as it was. */
#define SNISNET_068_SHIP_SDATA_WITHOUT_NAME 681117000

/**
 * From the server, in `body.cargo`. A ship's cargo. It follows the ship's scan, unless the hold
 * is empty.
 */
#define SNISNET_068_UPDATE_SHIP_CARGO_INFO 681127000

/**
 * From the server, in `body.power`. The power supply of a crew's ship. It follows each
 * UPDATE_SHIP.
 */
#define SNISNET_068_UPDATE_POWER_DATA 681160000

/**
 * From the server, in `body.coolant`. The coolant supply of a crew's ship. It follows each
 * UPDATE_POWER_DATA.
 */
#define SNISNET_068_UPDATE_COOLANT_DATA 681199000

/**
 * From the server, in `body.damage`. A ship's damage after it was hit, died or respawned. It
 * shakes the screens of that ship's crew.
 */
#define SNISNET_068_UPDATE_DAMAGE 681136000

/**
 * From the server, in `body.damage`. A ship's damage after any other change. It shakes no
 * screen.
 */
#define SNISNET_068_SILENT_UPDATE_DAMAGE 681208000

/**
 * From the server, in `body.respawn`. The countdown to respawning. It follows the UPDATE_SHIP
 * of a dead ship, which may be another crew's.
 */
#define SNISNET_068_UPDATE_RESPAWN_TIME 681141000

/**
 * From the server, in `body.minerals`. An asteroid's minerals. It follows UPDATE_ASTEROID every
 * 64th tick.
 */
#define SNISNET_068_UPDATE_ASTEROID_MINERALS 681200000

/** From the server, in `body.description`. Text for the object that science has selected. */
#define SNISNET_068_UPDATE_SCI_TEXT 681110000

/** From the server, in `body.description`. Text for the planet that science has selected. */
#define SNISNET_068_UPDATE_PLANET_DESCRIPTION 681140000

/** From the server, in `body.impact`. A weapon has hit a shield. */
#define SNISNET_068_DETONATE 681217000

/** From the server, in `body.warp_effect`. A ship has jumped. */
#define SNISNET_068_ADD_WARP_EFFECT 681187000

/**
 * From the server, in `body.warp_answer`. Answers ENGAGE_WARP, and says whether the ship will
 * jump.
 */
#define SNISNET_068_INITIATE_WARP 681171000

/** From the server, in `body.limbo`. The crew's ship has begun a jump. */
#define SNISNET_068_WARP_LIMBO 681144001

/** From the server. The station acts as if it had restarted. */
#define SNISNET_068_TERMINAL_REBOOT 681144002

/** From the server, in `body.limbo`. The crew's ship has fallen into a wormhole. */
#define SNISNET_068_WORMHOLE_LIMBO 681144003

/** From the server. The crew's ship is about to hit something. */
#define SNISNET_068_PROXIMITY_ALERT 681176000

/** From the server. The crew's ship has hit something. */
#define SNISNET_068_COLLISION_NOTIFICATION 681177000

/** From the server. The crew's ship is burning in a planet's air. */
#define SNISNET_068_ATMOSPHERIC_FRICTION 681221000

/** From the server, in `body.sound`. Plays a sound. */
#define SNISNET_068_PLAY_SOUND 681114000

/** From the server, in `body.sound_file`. Plays a script's sound. */
#define SNISNET_068_REQUEST_ONESHOT_SOUND 681158000

/** Both ways, in `body.on_off`. Switches red alert. Echoed to the crew. */
#define SNISNET_068_REQUEST_REDALERT 682159000

/**
 * Both ways, in `body.on_off`. Puts the radio's text on the main screen, or takes it off.
 * Echoed to the crew.
 */
#define SNISNET_068_COMMS_MAINSCREEN 682184000

/**
 * Both ways, in `body.onscreen`. Puts a station on the main screen, or takes it off if it is
 * there. Echoed to projectors.
 */
#define SNISNET_068_ROLE_ONSCREEN 682134000

/**
 * Both ways, in `body.selection`. Selects something. Echoed to science, navigation and weapons.
 * The server also clears a target that is lost.
 */
#define SNISNET_068_SCI_SELECT_TARGET 682135000

/**
 * Both ways, in `body.science_view`. Chooses science's page. Echoed to the sender and to
 * projectors.
 */
#define SNISNET_068_SCI_DETAILS 682175000

/** Both ways, in `body.main_view`. Turns the main screen. Echoed to it, navigation and weapons. */
#define SNISNET_068_MAINSCREEN_VIEW_MODE 682153000

/** Both ways, in `body.main_camera`. Chooses the main screen's camera. Echoed to it. */
#define SNISNET_068_CYCLE_MAINSCREEN_POINT_OF_VIEW 682213000

/** Both ways, in `body.nav_camera`. Chooses navigation's camera. Echoed to it. */
#define SNISNET_068_CYCLE_NAV_POINT_OF_VIEW 682224000

/** From a client, in `body.waypoint_row`. Removes a waypoint, and closes the gap. */
#define SNISNET_068_WAYPOINT_CLEAR 680240002

/**
 * From the server, in `body.waypoint_count`. Starts the crew's list of waypoints, and gives its
 * length.
 */
#define SNISNET_068_WAYPOINT_COUNT 681240003

/** From the server, in `body.waypoint`. One row of the crew's list of waypoints. */
#define SNISNET_068_WAYPOINT_ROW 681240004

/** From a client, in `body.point`. Adds a waypoint, unless the list is full. */
#define SNISNET_068_WAYPOINT_ADD 680240005

/**
 * From the server, in `body.waypoint_selection`. Ends the crew's list of waypoints, and says
 * which one is selected.
 */
#define SNISNET_068_WAYPOINT_SELECTION 681240006

/** From the server, in `body.star`. A star, which the original client forgets after 10 s. */
#define SNISNET_068_UPDATE_SOLARSYSTEM_LOCATION 681239000

/** From the server, in `body.skybox`. Changes the sky. */
#define SNISNET_068_LOAD_SKYBOX 681185000

/** From the server, in `body.volume`. Changes the loudness of speech. */
#define SNISNET_068_ADJUST_TTS_VOLUME 681128000

/** From the server, in `body.buttons`. Says which stations show a script's button. */
#define SNISNET_068_BUTTONS_SHOWN 681129021

/** From the server, in `body.button_label`. Sets the label of a script's button. */
#define SNISNET_068_BUTTON_LABEL 681129022

/** From a client. Presses the custom button of navigation. */
#define SNISNET_068_PRESS_NAVIGATION_BUTTON 680129001

/** From a client. Presses the custom button of weapons. */
#define SNISNET_068_PRESS_WEAPONS_BUTTON 680129002

/** From a client. Presses the custom button of engineering. */
#define SNISNET_068_PRESS_ENGINEERING_BUTTON 680129003

/** From a client. Presses the custom button of damage control. */
#define SNISNET_068_PRESS_DAMCON_BUTTON 680129004

/** From a client. Presses the custom button of science. */
#define SNISNET_068_PRESS_SCIENCE_BUTTON 680129005

/** From a client. Presses the custom button of comms. */
#define SNISNET_068_PRESS_COMMS_BUTTON 680129006

/**
 * From a client, in `body.other_button`. A custom button with any other sub-code, which the
 * server ignores.
 */
#define SNISNET_068_PRESS_OTHER_BUTTON 680129000

/** From the server. Takes a script's text off the main screen. */
#define SNISNET_068_TEXTSCREEN_CLEAR 681233001

/** From the server, in `body.timed_text`. Puts a script's text on the main screen. */
#define SNISNET_068_TEXTSCREEN_TEXT 681233002

/** From the server, in `body.menu`. Puts a script's menu on the main screen. */
#define SNISNET_068_TEXTSCREEN_MENU 681233003

/** From a client, in `body.menu_choice`. Answers a script's menu. */
#define SNISNET_068_TEXTSCREEN_CHOICE 680233004

/**
 * From a client, in `body.spoken_line`. Says a line on the crew's channel. One that starts with
 * "/" is a command, such as /hail.
 */
#define SNISNET_068_COMMS_SAY 680143001

/**
 * From the server, in `body.line`. A line on the crew's channel, as "SENDER | TEXT". A weak
 * signal can garble it, even its NUL.
 */
#define SNISNET_068_COMMS_HEARD 681143001

/** From the server, in `body.line`. A line in cipher. */
#define SNISNET_068_COMMS_ENCIPHERED 681143002

/** From a client, in `body.key_guess`. Changes the crew's guess at the cipher. */
#define SNISNET_068_CIPHER_GUESS 680143003

/** From the server, in `body.cipher_key`. The crew's current guess at the cipher. */
#define SNISNET_068_CIPHER_KEY 681143003

/** From the server, in `body.line`. The text that the crew is to decipher, if any. */
#define SNISNET_068_CIPHER_TEXT 681143004

/** From a client, in `body.on_off`. Shows the cipher at comms, or hides it. */
#define SNISNET_068_COMMS_CRYPTO 680183000

/** From a client, in `body.command`. Tells or asks the ship's computer something, in English. */
#define SNISNET_068_COMPUTER_REQUEST 680230002

/**
 * Both ways, in `body.line`. The computer speaks. From a client, "SHIP: TEXT" makes that ship's
 * computer speak.
 */
#define SNISNET_068_COMPUTER_SPEECH 682230003

/** From a client. Asks for a talking stick, which is the permission to send voice. */
#define SNISNET_068_TALKING_STICK_REQUEST 680201002

/**
 * From the server. Grants a talking stick. The protocol cannot refuse one, so a denied request
 * gets no reply.
 */
#define SNISNET_068_TALKING_STICK_GRANT 681201003

/** From a client. Gives the talking stick back. */
#define SNISNET_068_TALKING_STICK_RELEASE 680201004

/**
 * Both ways, in `body.voice`. Voice, which is passed on only from a client that holds a talking
 * stick.
 */
#define SNISNET_068_OPUS_AUDIO_DATA 682188000

/** From a client, in `body.setting`. Tunes the phasers. */
#define SNISNET_068_SET_LASER_WAVELENGTH 680139001

/** From a client, in `body.setting`. Sets navigation's zoom. */
#define SNISNET_068_SET_NAVZOOM 680139002

/** From a client, in `body.setting`. Sets the main screen's zoom. */
#define SNISNET_068_SET_MAINZOOM 680139003

/** From a client, in `body.setting`. Moves the throttle: impulse.control in UPDATE_POWER_DATA. */
#define SNISNET_068_SET_THROTTLE 680139004

/** From a client, in `body.setting`. Sets science's range. */
#define SNISNET_068_SET_SCIZOOM 680139005

/** From a client, in `body.setting`. Moves the warp lever: warp.control in UPDATE_POWER_DATA. */
#define SNISNET_068_SET_WARPDRIVE 680139006

/**
 * From a client, in `body.setting`. Moves the shields' lever: shields.control in
 * UPDATE_POWER_DATA.
 */
#define SNISNET_068_SET_SHIELD 680139007

/** From a client, in `body.setting`. Allocates power to maneuvering. */
#define SNISNET_068_SET_MANEUVERING_PWR 680139008

/** From a client, in `body.setting`. Allocates power to the tractor beam. */
#define SNISNET_068_SET_TRACTOR_PWR 680139009

/** From a client, in `body.setting`. Allocates power to life support. */
#define SNISNET_068_SET_LIFESUPPORT_PWR 680139010

/** From a client, in `body.setting`. Allocates power to the shields. */
#define SNISNET_068_SET_SHIELDS_PWR 680139011

/** From a client, in `body.setting`. Allocates power to the impulse drive. */
#define SNISNET_068_SET_IMPULSE_PWR 680139012

/** From a client, in `body.setting`. Allocates power to the warp drive. */
#define SNISNET_068_SET_WARP_PWR 680139013

/** From a client, in `body.setting`. Allocates power to the sensors. */
#define SNISNET_068_SET_SENSORS_PWR 680139014

/** From a client, in `body.setting`. Allocates power to the phasers. */
#define SNISNET_068_SET_PHASERBANKS_PWR 680139015

/** From a client, in `body.setting`. Allocates power to the radio. */
#define SNISNET_068_SET_COMMS_PWR 680139016

/** From a client, in `body.setting`. Allocates coolant to maneuvering. */
#define SNISNET_068_SET_MANEUVERING_COOLANT 680139017

/** From a client, in `body.setting`. Allocates coolant to the tractor beam. */
#define SNISNET_068_SET_TRACTOR_COOLANT 680139018

/** From a client, in `body.setting`. Allocates coolant to life support. */
#define SNISNET_068_SET_LIFESUPPORT_COOLANT 680139019

/** From a client, in `body.setting`. Allocates coolant to the shields. */
#define SNISNET_068_SET_SHIELDS_COOLANT 680139020

/** From a client, in `body.setting`. Allocates coolant to the impulse drive. */
#define SNISNET_068_SET_IMPULSE_COOLANT 680139021

/** From a client, in `body.setting`. Allocates coolant to the warp drive. */
#define SNISNET_068_SET_WARP_COOLANT 680139022

/** From a client, in `body.setting`. Allocates coolant to the sensors. */
#define SNISNET_068_SET_SENSORS_COOLANT 680139023

/** From a client, in `body.setting`. Allocates coolant to the phasers. */
#define SNISNET_068_SET_PHASERBANKS_COOLANT 680139024

/** From a client, in `body.setting`. Allocates coolant to the radio. */
#define SNISNET_068_SET_COMMS_COOLANT 680139025

/** From a client, in `body.setting`. Switches the lights on with 255, or off with 0. */
#define SNISNET_068_SET_EXTERIOR_LIGHTS 680139026

/** From a client, in `body.setting`. Silences the alarms with 1, or lets them sound with 0. */
#define SNISNET_068_SET_SILENCE_ALARMS 680139027

/** From a client, in `body.trigger`. Fires a missile at something near the turret's line. */
#define SNISNET_068_FIRE_MISSILE 680139028

/** From a client, in `body.trigger`. Drops decoys for missiles. */
#define SNISNET_068_DEPLOY_FLARE 680139029

/**
 * From a client, in `body.setting`. Makes the scanner's ball turn with the ship with 1, or not
 * with 0.
 */
#define SNISNET_068_SET_ALIGN_SCIBALL_TO_SHIP 680139030

/**
 * From a client, in `body.setting`. Makes the science beam turn by itself with 1, or not with
 * 0.
 */
#define SNISNET_068_SET_SCI_AUTO_SWEEP 680139031

/** From a client, in `body.turn`. Nudges the rate of yaw. */
#define SNISNET_068_REQUEST_YAW 680108000

/** From a client, in `body.pitch`. Nudges the rate of pitch. */
#define SNISNET_068_REQUEST_PITCH 680189000

/** From a client, in `body.turn`. Nudges the rate of roll. LEFT brings the right side down. */
#define SNISNET_068_REQUEST_ROLL 680190000

/** From a client, in `body.reverse`. Chooses thrust ahead or astern. */
#define SNISNET_068_REQUEST_REVERSE 680172000

/**
 * From a client, in `body.action`. Makes a warp jump in the direction of the nose, if the warp
 * drive is charged.
 */
#define SNISNET_068_ENGAGE_WARP 680133000

/** From a client, in `body.trident`. Chooses the attitude indicator's mode. */
#define SNISNET_068_NAV_TRIDENT_MODE 680220000

/** From a client, in `body.action`. Toggles the docking magnets. */
#define SNISNET_068_DOCKING_MAGNETS 680223000

/** From a client, in `body.action`. Toggles an orbit of the nearest planet. */
#define SNISNET_068_REQUEST_STANDARD_ORBIT 680226000

/** From a client, in `body.action`. Toggles the star map. */
#define SNISNET_068_REQUEST_STARMAP 680238000

/** From a client, in `body.aim`. Points the turret. */
#define SNISNET_068_REQUEST_WEAPONS_YAW_PITCH 680198000

/** From a client, in `body.turn`. Nudges the turret's rate of yaw. */
#define SNISNET_068_REQUEST_MANUAL_GUNYAW 680195000

/** From a client, in `body.pitch`. Nudges the turret's rate of pitch. */
#define SNISNET_068_REQUEST_MANUAL_GUNPITCH 680196000

/** From a client. Spends the phasers' charge on two bolts along the turret. */
#define SNISNET_068_REQUEST_MANUAL_LASER 680197000

/** From a client. Fires a torpedo along the turret, if one is loaded. */
#define SNISNET_068_REQUEST_TORPEDO 680111000

/** From a client. Loads a tube, in 3 s. */
#define SNISNET_068_LOAD_TORPEDO 680121000

/** From a client, in `body.target`. Sets victim_id. The original client never sends it. */
#define SNISNET_068_WEAP_SELECT_TARGET 680174000

/** From a client. Fires a beam at victim_id. The original client never sends it. */
#define SNISNET_068_REQUEST_LASER 680137000

/** From a client, in `body.setting`. Sets weapzoom. The original client never sends it. */
#define SNISNET_068_REQUEST_WEAPZOOM 680157000

/** From a client, in `body.turn`. Nudges the science beam's rate of turn. */
#define SNISNET_068_REQUEST_SCIYAW 680115000

/** From a client, in `body.turn`. Widens the science beam with LEFT, or narrows it with RIGHT. */
#define SNISNET_068_REQUEST_SCIBEAMWIDTH 680116000

/** From a client, in `body.turn`. Nudges the rate of yaw of the scanner's ball. */
#define SNISNET_068_REQUEST_SCIBALL_YAW 680191000

/** From a client, in `body.pitch`. Nudges the rate of pitch of the scanner's ball. */
#define SNISNET_068_REQUEST_SCIBALL_PITCH 680192000

/** From a client, in `body.turn`. Nudges the rate of roll of the scanner's ball. */
#define SNISNET_068_REQUEST_SCIBALL_ROLL 680193000

/**
 * From a client, in `body.ball_rotation`. Rotates the scanner's ball. It corrupts the original
 * server's memory, so no client may send it.
 */
#define SNISNET_068_REQUEST_SCIBALL_ROT 680194000

/**
 * From a client, in `body.target`. Takes an object in tow. The same one again, or
 * SNISNET_068_NO_ID, lets it go.
 */
#define SNISNET_068_REQUEST_TRACTORBEAM 680181000

/**
 * From a client, in `body.target`. Sends the mining robot to the selected waypoint, or else to
 * an asteroid, wreck or container.
 */
#define SNISNET_068_REQUEST_MINING_BOT 680225000

/** From a client, in `body.preset`. Stores the sliders of power and coolant as a preset. */
#define SNISNET_068_SAVE_ENGINEERING_PRESET 680241000

/**
 * From a client, in `body.preset`. Sets the sliders of power and coolant from a preset. On a
 * new ship, preset 1 gives enough to fly and fight.
 */
#define SNISNET_068_APPLY_ENGINEERING_PRESET 680242000

/**
 * From a client, in `body.ejection`. Asks to eject the warp core. That happens when two such
 * requests come within 10 s.
 */
#define SNISNET_068_EJECT_WARP_CORE 680123000

/**
 * From a client, in `body.turn`. Nudges the robot's rate of turn. LEFT is clockwise on the
 * screen.
 */
#define SNISNET_068_REQUEST_ROBOT_YAW 680148000

/** From a client, in `body.thrust`. Nudges the robot's speed. BACKWARDS is toward its gripper. */
#define SNISNET_068_REQUEST_ROBOT_THRUST 680149000

/** From a client. Makes the robot take the nearest part, or drop its own. */
#define SNISNET_068_REQUEST_ROBOT_GRIPPER 680152000

/** From a client, in `body.robot_mode`. Chooses who drives the robot. */
#define SNISNET_068_ROBOT_AUTO_MANUAL 680186000

/**
 * From a client, in `body.robot_goal`. Gives the robot its next step. The original client never
 * sends it.
 */
#define SNISNET_068_ROBOT_SHORT_TERM_GOAL 680232002

/**
 * From a client, in `body.robot_goal`. Gives the robot a destination. The original client never
 * sends it.
 */
#define SNISNET_068_ROBOT_LONG_TERM_GOAL 680232003

/** Both ways. Ends RTS mode, and removes every object except the crews' ships. */
#define SNISNET_068_RTS_DISABLE 682125001

/**
 * Both ways. Begins RTS mode, in which a battlefield replaces every object but the crews'
 * ships.
 */
#define SNISNET_068_RTS_ENABLE 682125002

/** From a client, in `body.rts_page`. Opens a page at comms, or closes it if it is open. */
#define SNISNET_068_RTS_COMMS_BUTTON 680126002

/** From a client, in `body.rts_build`. Orders a unit to be built. */
#define SNISNET_068_RTS_BUILD_UNIT 680126003

/** From a client, in `body.rts_order`. Gives a unit an order. */
#define SNISNET_068_RTS_COMMAND_UNIT 680126004

/**
 * From the server, in `body.home_planet`. A faction's home planet. In RTS mode it is sent for
 * both factions in every tick.
 */
#define SNISNET_068_RTS_HOME_PLANET 681126005

/**
 * From the server, in `body.console_line`. Prints on the console. The original server sends it
 * to everyone.
 */
#define SNISNET_068_CONSOLE_TEXT 681130001

/**
 * From a client, in `body.command`. A line typed at the console: a command in capitals, or a
 * script and its arguments.
 */
#define SNISNET_068_EXEC_LUA_SCRIPT 680180000

/** From a client, in `body.script_name`. Saves the world as a script, if the server allows that. */
#define SNISNET_068_ENSCRIPT 680218000

/** From a client, in `body.new_object`. Creates an object. */
#define SNISNET_068_CREATE_ITEM 680162000

/** From a client, in `body.demon_move`. Moves and turns an object. */
#define SNISNET_068_DEMON_MOVE_OBJECT 680170000

/** From a client. Stops every script, and removes every object except the crews' ships. */
#define SNISNET_068_DEMON_CLEAR_ALL 680179000

/** From a client, in `body.demon_command`. Orders an attack. */
#define SNISNET_068_DEMON_COMMAND 680145000

/** From a client, in `body.target`. Takes over a computer ship or a starbase. */
#define SNISNET_068_DEMON_POSSESS 680166000

/**
 * From a client, in `body.target`. Returns a ship or a starbase that the game master has taken
 * over to the server's control.
 */
#define SNISNET_068_DEMON_DISPOSSESS 680167000

/** From a client, in `body.demon_turn`. Nudges a possessed ship's rate of yaw. */
#define SNISNET_068_DEMON_YAW 680168001

/** From a client, in `body.demon_turn`. Nudges a possessed ship's rate of pitch. */
#define SNISNET_068_DEMON_PITCH 680168002

/** From a client, in `body.demon_turn`. Nudges a possessed ship's rate of roll. */
#define SNISNET_068_DEMON_ROLL 680168003

/**
 * From a client, in `body.other_demon_turn`. A game master's rotation with any other sub-code,
 * which the server ignores.
 */
#define SNISNET_068_DEMON_OTHER_ROT 680168000

/** From a client, in `body.demon_thrust`. Nudges a possessed ship's speed. */
#define SNISNET_068_DEMON_THRUST 680169000

/** From a client, in `body.target`. Fires a torpedo from a computer ship. */
#define SNISNET_068_DEMON_FIRE_TORPEDO 680164000

/** From a client, in `body.target`. Fires a bolt from a computer ship. */
#define SNISNET_068_DEMON_FIRE_PHASER 680165000

/** From a client, in `body.spoken_line`. Says a line on the crew's channel, as another object. */
#define SNISNET_068_DEMON_SAY 680163001

/**
 * From a client, in `body.key_guess`. Does what CIPHER_GUESS does. The original client never
 * sends it.
 */
#define SNISNET_068_DEMON_CIPHER_GUESS 680163003

/** From a client. Toggles ECON_UPDATE_SHIP_DEBUG_AI for this client. */
#define SNISNET_068_TOGGLE_DEMON_AI_DEBUG_MODE 680210000

/** Every role. */
#define SNISNET_068_ROLE_ALL 0xFFFFFFFF

/** The value that stands for "no object" or "no row". */
#define SNISNET_068_NO_ID 0xFFFFFFFF

/** The value that stands for no faction, gate, unit or order. */
#define SNISNET_068_NONE 255

/** The most waypoints that a crew can have. */
#define SNISNET_068_MAX_WAYPOINTS 10

/** The most bytes in a ship's name or a password, not counting the NUL. */
#define SNISNET_068_MAX_NAME_LENGTH 19

/** The length of the longest message in bytes. */
#define SNISNET_068_MAX_MESSAGE_LENGTH 4010

/** A computer ship's AI mode as an ASCII letter, for debugging. */
#define SNISNET_068_AI_LETTER_EMPTY 0
#define SNISNET_068_AI_LETTER_OTHER 63
#define SNISNET_068_AI_LETTER_ATTACK 65
#define SNISNET_068_AI_LETTER_COP 67
#define SNISNET_068_AI_LETTER_OUT_OF_FUEL 69
#define SNISNET_068_AI_LETTER_FLEE 70
#define SNISNET_068_AI_LETTER_HANGOUT 72
#define SNISNET_068_AI_LETTER_IDLE 73
#define SNISNET_068_AI_LETTER_CATATONIC 75
#define SNISNET_068_AI_LETTER_FLEET_LEADER 76
#define SNISNET_068_AI_LETTER_FLEET_MEMBER 77
#define SNISNET_068_AI_LETTER_OCCUPY_NEAREST_BASE 79
#define SNISNET_068_AI_LETTER_PATROL 80
#define SNISNET_068_AI_LETTER_STANDBY 83
#define SNISNET_068_AI_LETTER_CHASE_CARGO 99

/** What a computer ship is doing. From STANDBY on, they are orders of RTS mode. */
#define SNISNET_068_AI_MODE_IDLE 0
#define SNISNET_068_AI_MODE_ATTACK 1
#define SNISNET_068_AI_MODE_TRAVEL 2
#define SNISNET_068_AI_MODE_FLEE 3
#define SNISNET_068_AI_MODE_PATROL 4
#define SNISNET_068_AI_MODE_FLEET_MEMBER 5
#define SNISNET_068_AI_MODE_FLEET_LEADER 6
#define SNISNET_068_AI_MODE_HANGOUT 7
#define SNISNET_068_AI_MODE_COP 8
#define SNISNET_068_AI_MODE_MINING_BOT 9
#define SNISNET_068_AI_MODE_TOW_SHIP 10
#define SNISNET_068_AI_MODE_CATATONIC 11
#define SNISNET_068_AI_MODE_AVOID_MISSILE 12
#define SNISNET_068_AI_MODE_CHASE_CARGO 13
#define SNISNET_068_AI_MODE_STANDBY 111
#define SNISNET_068_AI_MODE_GUARD_BASE 112
#define SNISNET_068_AI_MODE_ESCORT 113
#define SNISNET_068_AI_MODE_ATTACK_NEAREST_ENEMY 114
#define SNISNET_068_AI_MODE_MOVE_TO_WAYPOINT 115
#define SNISNET_068_AI_MODE_OCCUPY_NEAREST_BASE 116
#define SNISNET_068_AI_MODE_ATTACK_MAIN_BASE 117
#define SNISNET_068_AI_MODE_RESUPPLY 118
#define SNISNET_068_AI_MODE_OUT_OF_FUEL 119

/** The form of a block. */
#define SNISNET_068_BLOCK_SHAPE_CUBOID 0
#define SNISNET_068_BLOCK_SHAPE_SPHERE 1
#define SNISNET_068_BLOCK_SHAPE_CAPSULE 2

/** The stations that show a custom button. */
#define SNISNET_068_BUTTON_MASK_NAVIGATION 0x01
#define SNISNET_068_BUTTON_MASK_WEAPONS 0x02
#define SNISNET_068_BUTTON_MASK_ENGINEERING 0x04
#define SNISNET_068_BUTTON_MASK_DAMCON 0x08
#define SNISNET_068_BUTTON_MASK_SCIENCE 0x10
#define SNISNET_068_BUTTON_MASK_COMMS 0x20

/** The station that a custom button is on. The numbers differ from a display mode's. */
#define SNISNET_068_BUTTON_STATION_NAVIGATION 0
#define SNISNET_068_BUTTON_STATION_WEAPONS 1
#define SNISNET_068_BUTTON_STATION_ENGINEERING 2
#define SNISNET_068_BUTTON_STATION_DAMCON 3
#define SNISNET_068_BUTTON_STATION_SCIENCE 4
#define SNISNET_068_BUTTON_STATION_COMMS 5

/** A sample's place in its series, which is FIRST, three of MIDDLE, and LAST. */
#define SNISNET_068_CLOCK_SAMPLE_MIDDLE 0
#define SNISNET_068_CLOCK_SAMPLE_FIRST 1
#define SNISNET_068_CLOCK_SAMPLE_LAST 2

/** The colour of a line on the game master's console. */
#define SNISNET_068_COLOR_BLACK 0
#define SNISNET_068_COLOR_WHITE 1
#define SNISNET_068_COLOR_YELLOW 2
#define SNISNET_068_COLOR_RED 3
#define SNISNET_068_COLOR_ORANGE 4
#define SNISNET_068_COLOR_MAGENTA 5
#define SNISNET_068_COLOR_DARK_GREEN 6
#define SNISNET_068_COLOR_DARK_RED 7
#define SNISNET_068_COLOR_AMBER 8
#define SNISNET_068_COLOR_LIME_GREEN 9
#define SNISNET_068_COLOR_DARK_TURQUOISE 10
#define SNISNET_068_COLOR_ORANGE_RED 11
#define SNISNET_068_COLOR_LIGHT_AMBER 12
#define SNISNET_068_COLOR_DEFAULT 255

/** The type of an object on the deck. The first nine are the ship's systems. */
#define SNISNET_068_DECK_TYPE_SHIELDS 0
#define SNISNET_068_DECK_TYPE_IMPULSE 1
#define SNISNET_068_DECK_TYPE_WARP 2
#define SNISNET_068_DECK_TYPE_MANEUVERING 3
#define SNISNET_068_DECK_TYPE_PHASERS 4
#define SNISNET_068_DECK_TYPE_SENSORS 5
#define SNISNET_068_DECK_TYPE_COMMS 6
#define SNISNET_068_DECK_TYPE_TRACTOR 7
#define SNISNET_068_DECK_TYPE_LIFE_SUPPORT 8
#define SNISNET_068_DECK_TYPE_REPAIR_STATION 9
#define SNISNET_068_DECK_TYPE_SOCKET 10
#define SNISNET_068_DECK_TYPE_PART 11
#define SNISNET_068_DECK_TYPE_ROBOT 12
#define SNISNET_068_DECK_TYPE_WAYPOINT 13

/** A client's screen. The first eight are the stations. */
#define SNISNET_068_DISPLAY_MODE_MAINSCREEN 0
#define SNISNET_068_DISPLAY_MODE_NAVIGATION 1
#define SNISNET_068_DISPLAY_MODE_WEAPONS 2
#define SNISNET_068_DISPLAY_MODE_ENGINEERING 3
#define SNISNET_068_DISPLAY_MODE_SCIENCE 4
#define SNISNET_068_DISPLAY_MODE_COMMS 5
#define SNISNET_068_DISPLAY_MODE_DEMON 6
#define SNISNET_068_DISPLAY_MODE_DAMCON 7
#define SNISNET_068_DISPLAY_MODE_FONTTEST 8
#define SNISNET_068_DISPLAY_MODE_INTROSCREEN 9
#define SNISNET_068_DISPLAY_MODE_LOBBYSCREEN 10
#define SNISNET_068_DISPLAY_MODE_CONNECTING 11
#define SNISNET_068_DISPLAY_MODE_CONNECTED 12
#define SNISNET_068_DISPLAY_MODE_NETWORK_SETUP 13
#define SNISNET_068_DISPLAY_MODE_LAUNCHER 14
#define SNISNET_068_DISPLAY_MODE_OPTIONS 15

/** A planet's type of economy. */
#define SNISNET_068_ECONOMY_RICH_INDUSTRIAL 0
#define SNISNET_068_ECONOMY_AVERAGE_INDUSTRIAL 1
#define SNISNET_068_ECONOMY_POOR_INDUSTRIAL 2
#define SNISNET_068_ECONOMY_MAINLY_INDUSTRIAL 3
#define SNISNET_068_ECONOMY_MAINLY_AGRICULTURAL 4
#define SNISNET_068_ECONOMY_RICH_AGRICULTURAL 5
#define SNISNET_068_ECONOMY_AVERAGE_AGRICULTURAL 6
#define SNISNET_068_ECONOMY_POOR_AGRICULTURAL 7

/** How an explosion is drawn. */
#define SNISNET_068_EXPLOSION_TYPE_REGULAR 0
#define SNISNET_068_EXPLOSION_TYPE_BLACK_HOLE 1

/** The factions that the game installs. */
#define SNISNET_068_FACTION_NEUTRAL 0
#define SNISNET_068_FACTION_WALLUNNI 1
#define SNISNET_068_FACTION_SCHAAZBAUT 2
#define SNISNET_068_FACTION_ZARKON 3
#define SNISNET_068_FACTION_VEKKAZI 4

/** How a planet is ruled. */
#define SNISNET_068_GOVERNMENT_CORPORATE_STATE 0
#define SNISNET_068_GOVERNMENT_DEMOCRACY 1
#define SNISNET_068_GOVERNMENT_CONFEDERACY 2
#define SNISNET_068_GOVERNMENT_COMMUNIST 3
#define SNISNET_068_GOVERNMENT_DICTATORSHIP 4
#define SNISNET_068_GOVERNMENT_MULTI_GOVERNMENTAL 5
#define SNISNET_068_GOVERNMENT_FEUDAL 6
#define SNISNET_068_GOVERNMENT_ANARCHY 7

/** Why a login is refused. The original server gives only the third and the fourth. */
#define SNISNET_068_LOGIN_ERROR_SHIP_ALREADY_EXISTS 1
#define SNISNET_068_LOGIN_ERROR_SHIP_DOES_NOT_EXIST 2
#define SNISNET_068_LOGIN_ERROR_TOO_MANY_BRIDGES 3
#define SNISNET_068_LOGIN_ERROR_FAILED_VERIFICATION 4
#define SNISNET_068_LOGIN_ERROR_WRONG_SOLARSYSTEM 5

/**
 * The type of an object, as explosions and the game master's requests give it. BRIDGE is a
 * crew's ship.
 */
#define SNISNET_068_OBJECT_TYPE_NPCSHIP 1
#define SNISNET_068_OBJECT_TYPE_ASTEROID 2
#define SNISNET_068_OBJECT_TYPE_STARBASE 3
#define SNISNET_068_OBJECT_TYPE_DEBRIS 4
#define SNISNET_068_OBJECT_TYPE_SPARK 5
#define SNISNET_068_OBJECT_TYPE_TORPEDO 6
#define SNISNET_068_OBJECT_TYPE_LASER 7
#define SNISNET_068_OBJECT_TYPE_EXPLOSION 8
#define SNISNET_068_OBJECT_TYPE_BRIDGE 9
#define SNISNET_068_OBJECT_TYPE_NEBULA 10
#define SNISNET_068_OBJECT_TYPE_WORMHOLE 11
#define SNISNET_068_OBJECT_TYPE_SPACEMONSTER 12
#define SNISNET_068_OBJECT_TYPE_PLANET 13
#define SNISNET_068_OBJECT_TYPE_LASERBEAM 14
#define SNISNET_068_OBJECT_TYPE_DERELICT 15
#define SNISNET_068_OBJECT_TYPE_TRACTORBEAM 16
#define SNISNET_068_OBJECT_TYPE_CARGO_CONTAINER 17
#define SNISNET_068_OBJECT_TYPE_WARP_EFFECT 18
#define SNISNET_068_OBJECT_TYPE_SHIELD_EFFECT 19
#define SNISNET_068_OBJECT_TYPE_DOCKING_PORT 20
#define SNISNET_068_OBJECT_TYPE_WARPGATE 21
#define SNISNET_068_OBJECT_TYPE_BLOCK 22
#define SNISNET_068_OBJECT_TYPE_TURRET 23
#define SNISNET_068_OBJECT_TYPE_WARP_CORE 24
#define SNISNET_068_OBJECT_TYPE_BLACK_HOLE 25
#define SNISNET_068_OBJECT_TYPE_MISSILE 26
#define SNISNET_068_OBJECT_TYPE_FLARE 27

/** A nudge to a rate of pitch: FORWARD brings the nose up and BACK brings it down. */
#define SNISNET_068_PITCH_FORWARD 0
#define SNISNET_068_PITCH_BACK 1
#define SNISNET_068_PITCH_FORWARD_FINE 2
#define SNISNET_068_PITCH_BACK_FINE 3

/** Who drives the deck's robot. */
#define SNISNET_068_ROBOT_MODE_MANUAL 0
#define SNISNET_068_ROBOT_MODE_AUTONOMOUS 1
#define SNISNET_068_ROBOT_MODE_SEMI_AUTONOMOUS 2

/** A client's roles, which decide the events that it is sent. The first eight are the stations. */
#define SNISNET_068_ROLE_MAIN 0x01
#define SNISNET_068_ROLE_NAVIGATION 0x02
#define SNISNET_068_ROLE_WEAPONS 0x04
#define SNISNET_068_ROLE_ENGINEERING 0x08
#define SNISNET_068_ROLE_SCIENCE 0x10
#define SNISNET_068_ROLE_COMMS 0x20
#define SNISNET_068_ROLE_DEMON 0x40
#define SNISNET_068_ROLE_DAMCON 0x80
#define SNISNET_068_ROLE_SOUNDSERVER 0x100
#define SNISNET_068_ROLE_TEXT_TO_SPEECH 0x400
#define SNISNET_068_ROLE_PROJECTOR 0x800

/** A page of the comms station in RTS mode. */
#define SNISNET_068_RTS_BUTTON_STARBASE_FIRST 0
#define SNISNET_068_RTS_BUTTON_STARBASE_LAST 8
#define SNISNET_068_RTS_BUTTON_HOME_PLANET 9
#define SNISNET_068_RTS_BUTTON_FLEET 10
#define SNISNET_068_RTS_BUTTON_NONE 255

/** What can be built in RTS mode. */
#define SNISNET_068_RTS_UNIT_SCOUT 0
#define SNISNET_068_RTS_UNIT_HEAVY_BOMBER 1
#define SNISNET_068_RTS_UNIT_GUNSHIP 2
#define SNISNET_068_RTS_UNIT_TROOP_SHIP 3
#define SNISNET_068_RTS_UNIT_TURRET 4
#define SNISNET_068_RTS_UNIT_RESUPPLY_SHIP 5

/** A page of the science station. 0 shows SHORT_RANGE too. */
#define SNISNET_068_SCIENCE_VIEW_LONG_RANGE 1
#define SNISNET_068_SCIENCE_VIEW_DETAILS 2
#define SNISNET_068_SCIENCE_VIEW_SHORT_RANGE 3
#define SNISNET_068_SCIENCE_VIEW_WAYPOINTS 4

/** Further facts that a scan reveals. */
#define SNISNET_068_SDATA_FLAGS_BOUNTY_OFFERED 0x01

/** How well a planet is policed. */
#define SNISNET_068_SECURITY_LOW 0
#define SNISNET_068_SECURITY_MEDIUM 1
#define SNISNET_068_SECURITY_HIGH 2

/** What science has selected. */
#define SNISNET_068_SELECTION_TYPE_OBJECT 1
#define SNISNET_068_SELECTION_TYPE_WAYPOINT 2

/**
 * The models of ship that the game installs. A crew's is a WOMBAT, and its mining robot a
 * MINER.
 */
#define SNISNET_068_SHIP_CLASS_CRUISER 0
#define SNISNET_068_SHIP_CLASS_DESTROYER 1
#define SNISNET_068_SHIP_CLASS_FREIGHTER 2
#define SNISNET_068_SHIP_CLASS_TANKER 3
#define SNISNET_068_SHIP_CLASS_TRANSPORT 4
#define SNISNET_068_SHIP_CLASS_BATTLESTAR 5
#define SNISNET_068_SHIP_CLASS_STARSHIP 6
#define SNISNET_068_SHIP_CLASS_MINER 7
#define SNISNET_068_SHIP_CLASS_SCIENCE 8
#define SNISNET_068_SHIP_CLASS_SPACEFARER 9
#define SNISNET_068_SHIP_CLASS_DRAGONHAWK 10
#define SNISNET_068_SHIP_CLASS_SKORPIO 11
#define SNISNET_068_SHIP_CLASS_DISRUPTOR 12
#define SNISNET_068_SHIP_CLASS_RESEARCH 13
#define SNISNET_068_SHIP_CLASS_CONQUEROR 14
#define SNISNET_068_SHIP_CLASS_SCRAMBLER 15
#define SNISNET_068_SHIP_CLASS_SWORDFISH 16
#define SNISNET_068_SHIP_CLASS_WOMBAT 17
#define SNISNET_068_SHIP_CLASS_DREADKNIGHT 18
#define SNISNET_068_SHIP_CLASS_VANQUISHER 19
#define SNISNET_068_SHIP_CLASS_ENFORCER 20
#define SNISNET_068_SHIP_CLASS_ESCAPEPOD 21
#define SNISNET_068_SHIP_CLASS_MANTIS 22

/** A ship's switches and warnings. RTS_MODE is the same for every ship of a server. */
#define SNISNET_068_SHIP_FLAGS_MISSILE_LOCK_DETECTED 0x01
#define SNISNET_068_SHIP_FLAGS_ALARMS_SILENCED 0x02
#define SNISNET_068_SHIP_FLAGS_EXTERIOR_LIGHTS 0x04
#define SNISNET_068_SHIP_FLAGS_RTS_MODE 0x08
#define SNISNET_068_SHIP_FLAGS_WARP_CORE_EJECTED 0x10
#define SNISNET_068_SHIP_FLAGS_STARMAP_MODE 0x20
#define SNISNET_068_SHIP_FLAGS_DOCKING_MAGNETS 0x40
#define SNISNET_068_SHIP_FLAGS_IN_SECURE_AREA 0x80

/** The sounds that the game installs. */
#define SNISNET_068_SOUND_EXPLOSION 1
#define SNISNET_068_SOUND_TORPEDO_LAUNCH 2
#define SNISNET_068_SOUND_LASER_FIRE 3
#define SNISNET_068_SOUND_ONSCREEN 4
#define SNISNET_068_SOUND_OFFSCREEN 5
#define SNISNET_068_SOUND_CHANGESCREEN 6
#define SNISNET_068_SOUND_SLIDER 7
#define SNISNET_068_SOUND_SCIENCE_DATA_ACQUIRED 8
#define SNISNET_068_SOUND_SCIENCE_PROBE 9
#define SNISNET_068_SOUND_TTY_CHATTER 10
#define SNISNET_068_SOUND_WARPDRIVE 11
#define SNISNET_068_SOUND_TORPEDO_LOAD 12
#define SNISNET_068_SOUND_RED_ALERT 13
#define SNISNET_068_SOUND_STARSHIP_JOINED 14
#define SNISNET_068_SOUND_CREWMEMBER_JOINED 15
#define SNISNET_068_SOUND_HULL_BREACH_IMMINENT 16
#define SNISNET_068_SOUND_FUEL_LEVELS_CRITICAL 17
#define SNISNET_068_SOUND_INCOMING_FIRE_DETECTED 18
#define SNISNET_068_SOUND_LASER_FAILURE 19
#define SNISNET_068_SOUND_PROXIMITY_ALERT 20
#define SNISNET_068_SOUND_SPACESHIP_CRASH 21
#define SNISNET_068_SOUND_REVERSE 22
#define SNISNET_068_SOUND_COMMS_HAIL 23
#define SNISNET_068_SOUND_TRANSPORTER 24
#define SNISNET_068_SOUND_DANGEROUS_RADIATION 25
#define SNISNET_068_SOUND_LEAVING_SECURE_AREA 26
#define SNISNET_068_SOUND_ENTERING_SECURE_AREA 27
#define SNISNET_068_SOUND_ROBOT_INSERT_COMPONENT 28
#define SNISNET_068_SOUND_ROBOT_REMOVE_COMPONENT 29
#define SNISNET_068_SOUND_WARP_DRIVE_FUMBLE 30
#define SNISNET_068_SOUND_ATMOSPHERIC_FRICTION 31
#define SNISNET_068_SOUND_DOCKING 32
#define SNISNET_068_SOUND_DOCKING_SYSTEM_DISENGAGED 33
#define SNISNET_068_SOUND_DOCKING_SYSTEM_ENGAGED 34
#define SNISNET_068_SOUND_PERMISSION_TO_DOCK_DENIED 35
#define SNISNET_068_SOUND_PERMISSION_TO_DOCK_GRANTED 36
#define SNISNET_068_SOUND_PERMISSION_TO_DOCK_EXPIRED 37
#define SNISNET_068_SOUND_WELCOME_TO_STARBASE 38
#define SNISNET_068_SOUND_MINING_BOT_DEPLOYED 39
#define SNISNET_068_SOUND_MINING_BOT_STOWED 40
#define SNISNET_068_SOUND_MINING_BOT_STANDING_BY 41
#define SNISNET_068_SOUND_HULL_CREAK_FIRST 42
#define SNISNET_068_SOUND_HULL_CREAK_LAST 51
#define SNISNET_068_SOUND_USER_INTERFACE_FIRST 52
#define SNISNET_068_SOUND_USER_INTERFACE_LAST 80
#define SNISNET_068_SOUND_SPACEMONSTER_SLAP 81
#define SNISNET_068_SOUND_ALARM_BUZZER 82
#define SNISNET_068_SOUND_ROCKET_SAMPLE 83
#define SNISNET_068_SOUND_THRUSTER_SAMPLE 84
#define SNISNET_068_SOUND_MISSILE_LAUNCH 85
#define SNISNET_068_SOUND_TOO_FAR_AWAY 86
#define SNISNET_068_SOUND_LOWER_SHIELDS_HIT_LIGHTS 87
#define SNISNET_068_SOUND_CLEAR_TO_DEPART 88
#define SNISNET_068_SOUND_TERMINAL_REBOOT 89
#define SNISNET_068_SOUND_TERMINAL_READY 90
#define SNISNET_068_SOUND_PHOTON_TORPEDO_FIRE 91
#define SNISNET_068_SOUND_QUINDAR_INTRO 92

/** How advanced a planet is. */
#define SNISNET_068_TECH_LEVEL_INTERSTELLAR 0
#define SNISNET_068_TECH_LEVEL_SPACE 1
#define SNISNET_068_TECH_LEVEL_POSITRONIC 2
#define SNISNET_068_TECH_LEVEL_SILICON 3
#define SNISNET_068_TECH_LEVEL_STEEL 4
#define SNISNET_068_TECH_LEVEL_IRON 5
#define SNISNET_068_TECH_LEVEL_STONE 6

/** A nudge to a speed: FORWARDS adds to it and BACKWARDS takes from it. */
#define SNISNET_068_THRUST_FORWARDS 1
#define SNISNET_068_THRUST_BACKWARDS 2

/** The two halves of a byte that count torpedoes: up to one loading, and up to two loaded. */
#define SNISNET_068_TUBES_LOADING 0x0F
#define SNISNET_068_TUBES_LOADED 0xF0

/** A nudge to a rate of turn: LEFT adds to it and RIGHT takes from it. */
#define SNISNET_068_TURN_LEFT 0
#define SNISNET_068_TURN_RIGHT 1
#define SNISNET_068_TURN_LEFT_FINE 2
#define SNISNET_068_TURN_RIGHT_FINE 3

/** Where the main screen looks: along the nose, or along the turret. */
#define SNISNET_068_VIEW_MODE_NORMAL 0
#define SNISNET_068_VIEW_MODE_WEAPONS 1

/** Who hears a voice. The original server treats CHANNEL as ALL. */
#define SNISNET_068_VOICE_DESTINATION_CREW 0
#define SNISNET_068_VOICE_DESTINATION_ALL 1
#define SNISNET_068_VOICE_DESTINATION_CHANNEL 2

/** A client's login. The name and the password together identify a crew. */
typedef struct snisnet_068_hello {
  /** 1 creates the ship, and 0 joins it. */
  uint8_t new_ship;
  /** The gate that SWITCH_SERVER named, or SNISNET_068_NONE. */
  uint8_t warp_gate;
  /**
   * A new ship's faction. With SNISNET_068_NONE, the ship takes the faction of the place where
   * it appears. See the SNISNET_068_FACTION_ values.
   */
  uint8_t faction;
  /** The client's roles, as bits. See the SNISNET_068_ROLE_ bits. */
  uint32_t roles;
  /** The ship's name, of up to 19 bytes. */
  char ship_name[21];
  /** The ship's password, of up to 19 bytes. It travels unencrypted. */
  char password[21];
} snisnet_068_hello;

/** The server's answer to a login. */
typedef struct snisnet_068_welcome {
  /** The id of the client's own ship. */
  uint32_t ship_id;
} snisnet_068_welcome;

/** Why a login is refused. */
typedef struct snisnet_068_refusal {
  /** The reason for the refusal. See the SNISNET_068_LOGIN_ERROR_ values. */
  uint8_t error;
  /** The length of text in bytes. Send 1 to 20. */
  uint16_t length;
  /** A text for the refusal. The original server sends "x". */
  char text[21];
} snisnet_068_refusal;

/** The server to which a client is redirected. */
typedef struct snisnet_068_destination {
  /** The warp gate to arrive at, or SNISNET_068_NONE if the ship was already on that server. */
  uint8_t warp_gate;
  /** The server's location in the lobby. */
  char location[21];
} snisnet_068_destination;

/** The assets of a solar system. */
typedef struct snisnet_068_solar_system {
  /** The name of the assets, such as "default". The original client leaves if it lacks them. */
  char name[101];
} snisnet_068_solar_system;

/** The screen that a client shows. */
typedef struct snisnet_068_screen {
  /** The screen that is shown. See the SNISNET_068_DISPLAY_MODE_ values. */
  uint8_t display_mode;
} snisnet_068_screen;

/** The roles that a client may play. */
typedef struct snisnet_068_roles {
  /** The permitted roles, as bits. See the SNISNET_068_ROLE_ bits. */
  uint32_t roles;
} snisnet_068_roles;

/** A reading of the server's clock. */
typedef struct snisnet_068_clock_sample {
  /**
   * Whether this is the first sample of its series, the last, or one in between. See the
   * SNISNET_068_CLOCK_SAMPLE_ values.
   */
  uint8_t sample;
  /** The tick that is under way. */
  uint32_t timestamp;
  /** The seconds since that tick began. */
  double elapsed;
} snisnet_068_clock_sample;

/**
 * A time on the server's clock. A client sends it back unchanged, so that the server can
 * measure the round trip.
 */
typedef struct snisnet_068_probe {
  /** The whole seconds of the time. */
  uint64_t seconds;
  /** The nanoseconds beyond the whole seconds. */
  uint64_t nanoseconds;
} snisnet_068_probe;

/** How busy the server is. */
typedef struct snisnet_068_netstats {
  /** The bytes sent to all clients since the server started. */
  uint64_t bytes_sent;
  /** The bytes received from all clients since the server started. */
  uint64_t bytes_received;
  /** The number of objects in the server's world. */
  uint32_t object_count;
  /** The number of those objects that are ships. */
  uint32_t ship_count;
  /** The seconds since the server started. */
  uint32_t elapsed_seconds;
  /** This client's last round trip, in microseconds. */
  uint32_t latency;
  /** The number of computer ships in each faction. */
  uint32_t faction_population[5];
  /** The most bytes written to this client at once, since the previous UPDATE_NETSTATS. */
  uint32_t outgoing_queue;
  /** The most bytes from this client that waited to be read, since the previous UPDATE_NETSTATS. */
  uint32_t incoming_queue;
} snisnet_068_netstats;

/** A line about a client's program. */
typedef struct snisnet_068_build_info {
  /**
   * Which line this is: 0 for the program's version, 1 its revision, 2 its changes and 3 its
   * support for voice. Send 0 to 3.
   */
  uint8_t line;
  /** The length of text in bytes. Send 1 to 256. */
  uint32_t length;
  /** The line, which is sent with a NUL. The original server cannot handle a "%" in it. */
  char text[257];
} snisnet_068_build_info;

/**
 * An opcode whose format is being compared. A format is the game's string of letters that lists
 * a message's field types.
 */
typedef struct snisnet_068_format_check {
  /** The opcode in question. */
  uint8_t checked_opcode;
} snisnet_068_format_check;

/** A client's format letters for an opcode. */
typedef struct snisnet_068_format {
  /** The opcode in question. */
  uint8_t checked_opcode;
  /** The length of format in bytes. Send 1 to 255. */
  uint16_t length;
  /** The format letters, which are sent without a NUL. */
  char format[256];
} snisnet_068_format;

/**
 * A crew's ship. Its name, faction and shields come in SHIP_SDATA, and the positions of its
 * levers in UPDATE_POWER_DATA.
 */
typedef struct snisnet_068_ship {
  /** The object's id. */
  uint32_t id;
  /** The tick on which the object last changed. */
  uint32_t timestamp;
  /** 1 while the ship is alive, and 0 from its death until it respawns. */
  uint16_t alive;
  /** The x coordinate in world units. */
  double x;
  /** The y coordinate, which points up, in world units. */
  double y;
  /** The z coordinate in world units. */
  double z;
  /** The rate of yaw in radians per tick. A positive rate turns the nose left. */
  double yaw_velocity;
  /** The rate of pitch in radians per tick. A positive rate lifts the nose. */
  double pitch_velocity;
  /** The rate of roll in radians per tick. A positive rate lowers the right side. */
  double roll_velocity;
  /** The number of torpedoes in store, not counting those in the tubes. */
  uint32_t torpedoes;
  /** Where the science beam points, in radians: (cos h, 0, -sin h) in the world. */
  double sci_heading;
  /** The science beam's full width, in radians. */
  double sci_beam_width;
  /**
   * The number of torpedoes that are loading, and the number that are loaded. See the
   * SNISNET_068_TUBES_ masks.
   */
  uint8_t tubes;
  /** The game does not use this field. The throttle is impulse.control in UPDATE_POWER_DATA. */
  uint8_t throttle;
  /** A gauge that rises from 0 in a new ship's first two seconds. It has no effect on the game. */
  uint8_t rpm;
  /** The fuel that is left. 0xFFFFFFFF is a full tank. */
  uint32_t fuel;
  /** The oxygen that is left. 0xFFFFFFFF is a full tank. */
  uint32_t oxygen;
  /** The game does not use this field. */
  uint8_t temp;
  /** The science station's range, from 10,000 world units at 0 to 200,000 at 255. */
  uint8_t scizoom;
  /** The game does not use this field. */
  uint8_t weapzoom;
  /** The navigation screen's zoom, from 0 to 255. */
  uint8_t navzoom;
  /** The main screen's zoom, from 0 to 255. */
  uint8_t mainzoom;
  /** The warp drive's charge; 255 is warp 10. */
  uint8_t warpdrive;
  /** The number of missiles in store. */
  uint8_t missile_count;
  /** The phasers' charge, from 0 to 255. */
  uint8_t phaser_charge;
  /** The phasers' wavelength, on the same scale as a target's shield_wavelength. */
  uint8_t phaser_wavelength;
  /** The ship's model. See the SNISNET_068_SHIP_CLASS_ values. Send 0 to 22. */
  uint8_t ship_class;
  /** Not 0 while thrust is astern. */
  uint8_t reverse;
  /** Which of its two modes navigation's attitude indicator is in. */
  uint8_t trident;
  /** The target of WEAP_SELECT_TARGET, or 0 before the first. */
  uint32_t victim_id;
  /** The rotation from the object's axes, in which +x is ahead, to the world's. */
  float orientation[4];
  /**
   * The orientation of the long-range scanner's ball, which is the science station's 3D
   * display.
   */
  float sciball_orientation[4];
  /** The turret's orientation, relative to the ship. */
  float weap_orientation[4];
  /** The high-gain antenna's orientation. */
  float antenna_orientation[4];
  /**
   * The x of the vector along which the antenna should point. The vector's length is 100,000,
   * or 0 if the antenna is not aimed.
   */
  double antenna_aim_x;
  /** The y of the vector along which the antenna should point. */
  double antenna_aim_y;
  /** The z of the vector along which the antenna should point. */
  double antenna_aim_z;
  /** The latest peak of radio activity. Below 50 it is noise. */
  uint8_t emf_detector;
  /** The ship's switches and warnings, as bits. See the SNISNET_068_SHIP_FLAGS_ bits. */
  uint8_t flags;
  /** Not 0 while the scanner's ball turns with the ship. */
  uint8_t align_sciball_to_ship;
  /** Not 0 while comms shows the cipher. */
  uint8_t comms_crypto_mode;
  /** The page that comms shows in RTS mode. See the SNISNET_068_RTS_BUTTON_ values. */
  uint8_t rts_active_button;
  /** The crew's money. */
  uint32_t wallet;
  /** The id of what carries the main screen's camera: the ship or its mining robot. */
  uint32_t viewpoint_object;
  /** Not 0 while the science beam turns by itself. */
  uint8_t sci_auto_sweep;
  /**
   * 100,000 times the cosine of the angle to a docking port. It is negative if that is too
   * wide, and 0 far from any.
   */
  double docking_alignment;
  /**
   * 100,000 times the speed relative to the docking port, in world units per tick. It is
   * negative if that is too fast to dock.
   */
  double docking_speed;
} snisnet_068_ship;

/** A ship that the server flies. */
typedef struct snisnet_068_computer_ship {
  /** The object's id. */
  uint32_t id;
  /** The tick on which the object last changed. */
  uint32_t timestamp;
  /** The x coordinate in world units. */
  double x;
  /** The y coordinate, which points up, in world units. */
  double y;
  /** The z coordinate in world units. */
  double z;
  /** The rotation from the object's axes, in which +x is ahead, to the world's. */
  float orientation[4];
  /** The ship's model. See the SNISNET_068_SHIP_CLASS_ values. Send 0 to 22. */
  uint8_t ship_class;
  /** The faction that the object belongs to. See the SNISNET_068_FACTION_ values. */
  uint8_t faction;
  /**
   * In RTS mode, the ship's current order if it is on the crew's side. Otherwise
   * SNISNET_068_NONE. See the SNISNET_068_AI_MODE_ values.
   */
  uint8_t rts_order;
} snisnet_068_computer_ship;

/** A point in space. */
typedef struct snisnet_068_point {
  /** The x coordinate in world units. */
  double x;
  /** The y coordinate, which points up, in world units. */
  double y;
  /** The z coordinate in world units. */
  double z;
} snisnet_068_point;

/** A ship that the server flies, with the state of its AI. */
typedef struct snisnet_068_debug_ship {
  /** The object's id. */
  uint32_t id;
  /** The tick on which the object last changed. */
  uint32_t timestamp;
  /** The x coordinate in world units. */
  double x;
  /** The y coordinate, which points up, in world units. */
  double y;
  /** The z coordinate in world units. */
  double z;
  /** The rotation from the object's axes, in which +x is ahead, to the world's. */
  float orientation[4];
  /** The ship's model. See the SNISNET_068_SHIP_CLASS_ values. Send 0 to 22. */
  uint8_t ship_class;
  /** The faction that the object belongs to. See the SNISNET_068_FACTION_ values. */
  uint8_t faction;
  /**
   * In RTS mode, the ship's current order if it is on the crew's side. Otherwise
   * SNISNET_068_NONE. See the SNISNET_068_AI_MODE_ values.
   */
  uint8_t rts_order;
  /** The id of the object that the ship pursues, or SNISNET_068_NO_ID. */
  uint32_t victim_id;
  /** The stack of the AI's modes, the oldest first. See the SNISNET_068_AI_LETTER_ values. */
  uint8_t ai_stack[5];
  /** The AI's estimate of the danger that the ship is in. */
  double threat_level;
  /** The number of points in patrol. Send 0 to 5. */
  uint8_t point_count;
  /** The ship's patrol route. */
  snisnet_068_point patrol[5];
} snisnet_068_debug_ship;

/** A starbase. Its id chooses its model, and so its docking ports. */
typedef struct snisnet_068_starbase {
  /** The object's id. */
  uint32_t id;
  /** The tick on which the object last changed. */
  uint32_t timestamp;
  /** The x coordinate in world units. */
  double x;
  /** The y coordinate, which points up, in world units. */
  double y;
  /** The z coordinate in world units. */
  double z;
  /** The rotation from the object's axes, in which +x is ahead, to the world's. */
  float orientation[4];
  /**
   * In RTS mode, the factions that occupy the starbase, or SNISNET_068_NONE. The last one owns
   * it. See the SNISNET_068_FACTION_ values.
   */
  uint8_t occupants[4];
  /**
   * In RTS mode, the ticks until the unit that is being built here is ready, or 0 if there is
   * none.
   */
  uint32_t time_left_to_build;
  /**
   * In RTS mode, the type of the unit that is being built here, or SNISNET_068_NONE. See the
   * SNISNET_068_RTS_UNIT_ values.
   */
  uint8_t build_unit_type;
  /** The starbase's number among the starbases. */
  uint8_t starbase_number;
} snisnet_068_starbase;

/** A planet. */
typedef struct snisnet_068_planet {
  /** The object's id. */
  uint32_t id;
  /** The tick on which the object last changed. */
  uint32_t timestamp;
  /** The x coordinate in world units. */
  double x;
  /** The y coordinate, which points up, in world units. */
  double y;
  /** The z coordinate in world units. */
  double z;
  /** The rotation from the object's axes, in which +x is ahead, to the world's. */
  float orientation[4];
  /** The radius in world units. It is negated if the planet has a ring. */
  double radius;
  /** The random seed from which a client generates the planet's description. */
  uint32_t description_seed;
  /** The planet's form of government. See the SNISNET_068_GOVERNMENT_ values. Send 0 to 7. */
  uint8_t government;
  /** The planet's level of technology. See the SNISNET_068_TECH_LEVEL_ values. Send 0 to 6. */
  uint8_t tech_level;
  /** The planet's type of economy. See the SNISNET_068_ECONOMY_ values. Send 0 to 7. */
  uint8_t economy;
  /** How well the planet is policed. See the SNISNET_068_SECURITY_ values. */
  uint8_t security;
  /** The commodity that the planet bans, or 65535 for none. */
  uint16_t contraband;
  /** The red part of the atmosphere's colour, from 0 to 255. */
  uint8_t atmosphere_red;
  /** The green part of the atmosphere's colour, from 0 to 255. */
  uint8_t atmosphere_green;
  /** The blue part of the atmosphere's colour, from 0 to 255. */
  uint8_t atmosphere_blue;
  /** The atmosphere's radius, as a multiple of the planet's. */
  double atmosphere_scale;
  /** The atmosphere's brightness. */
  double atmosphere_brightness;
  /** Not 0 if the planet has an atmosphere. */
  uint8_t has_atmosphere;
  /** The number of the atmosphere's mixture of gases. Send 0 to 607. */
  uint16_t atmosphere_type;
  /** The index of the planet's texture among those of the solar system. */
  uint8_t planet_type;
  /** The index of the ring's texture. */
  uint8_t ring_selector;
  /**
   * In RTS mode, the ticks until the unit that is being built here is ready, or 0 if there is
   * none.
   */
  uint32_t time_left_to_build;
  /**
   * In RTS mode, the type of the unit that is being built here, or SNISNET_068_NONE. See the
   * SNISNET_068_RTS_UNIT_ values.
   */
  uint8_t build_unit_type;
} snisnet_068_planet;

/** An object of which only the position is sent. */
typedef struct snisnet_068_place {
  /** The object's id. */
  uint32_t id;
  /** The tick on which the object last changed. */
  uint32_t timestamp;
  /** The x coordinate in world units. */
  double x;
  /** The y coordinate, which points up, in world units. */
  double y;
  /** The z coordinate in world units. */
  double z;
} snisnet_068_place;

/** A black hole. */
typedef struct snisnet_068_black_hole {
  /** The object's id. */
  uint32_t id;
  /** The tick on which the object last changed. */
  uint32_t timestamp;
  /** The x coordinate in world units. */
  double x;
  /** The y coordinate, which points up, in world units. */
  double y;
  /** The z coordinate in world units. */
  double z;
  /** The radius in world units. */
  double radius;
} snisnet_068_black_hole;

/** A nebula. */
typedef struct snisnet_068_nebula {
  /** The object's id. */
  uint32_t id;
  /** The tick on which the object last changed. */
  uint32_t timestamp;
  /** The x coordinate in world units. */
  double x;
  /** The y coordinate, which points up, in world units. */
  double y;
  /** The z coordinate in world units. */
  double z;
  /** The radius in world units. */
  double radius;
  /** The nebula's angular velocity, as a rotation. */
  float spin[4];
  /** The orientation from which the nebula's spin starts. */
  float base_orientation[4];
  /**
   * Multiplied by phase_speed, this gives the rate at which the nebula pulses, in degrees per
   * tick.
   */
  double phase_angle;
  /** The other factor of the rate at which the nebula pulses. See phase_angle. */
  double phase_speed;
} snisnet_068_nebula;

/** An object of which the position and the orientation are sent. */
typedef struct snisnet_068_pose {
  /** The object's id. */
  uint32_t id;
  /** The tick on which the object last changed. */
  uint32_t timestamp;
  /** The x coordinate in world units. */
  double x;
  /** The y coordinate, which points up, in world units. */
  double y;
  /** The z coordinate in world units. */
  double z;
  /** The rotation from the object's axes, in which +x is ahead, to the world's. */
  float orientation[4];
} snisnet_068_pose;

/** A space monster. */
typedef struct snisnet_068_spacemonster {
  /** The object's id. */
  uint32_t id;
  /** The tick on which the object last changed. */
  uint32_t timestamp;
  /** The x coordinate in world units. */
  double x;
  /** The y coordinate, which points up, in world units. */
  double y;
  /** The z coordinate in world units. */
  double z;
  /** The random seed from which a client animates the tentacles. */
  uint32_t seed;
  /** The rotation from the object's axes, in which +x is ahead, to the world's. */
  float orientation[4];
  /** How brightly the monster glows, from 0 to 255. */
  uint8_t glow;
  /** The size of the head, from 0 to 255. */
  uint8_t head_size;
  /** The size of the tentacles, from 0 to 255. */
  uint8_t tentacle_size;
} snisnet_068_spacemonster;

/** A wreck. */
typedef struct snisnet_068_derelict {
  /** The object's id. */
  uint32_t id;
  /** The tick on which the object last changed. */
  uint32_t timestamp;
  /** The x coordinate in world units. */
  double x;
  /** The y coordinate, which points up, in world units. */
  double y;
  /** The z coordinate in world units. */
  double z;
  /** The ship's model. See the SNISNET_068_SHIP_CLASS_ values. Send 0 to 22. */
  uint8_t ship_class;
  /** The fuel that is left in the wreck, from 0 to 255. */
  uint8_t fuel;
  /** The oxygen that is left in the wreck, from 0 to 255. */
  uint8_t oxygen;
  /** The id of the ship that became this wreck, or SNISNET_068_NO_ID. */
  uint32_t original_ship_id;
} snisnet_068_derelict;

/** A container of cargo, and what is in it. */
typedef struct snisnet_068_container {
  /** The object's id. */
  uint32_t id;
  /** The tick on which the object last changed. */
  uint32_t timestamp;
  /** The x coordinate in world units. */
  double x;
  /** The y coordinate, which points up, in world units. */
  double y;
  /** The z coordinate in world units. */
  double z;
  /** The server's number for the commodity, or SNISNET_068_NO_ID. */
  uint32_t item;
  /** The quantity of the commodity. */
  double quantity;
} snisnet_068_container;

/** A piece of a structure that a script has built. */
typedef struct snisnet_068_block {
  /** The object's id. */
  uint32_t id;
  /** The tick on which the object last changed. */
  uint32_t timestamp;
  /** The x coordinate in world units. */
  double x;
  /** The y coordinate, which points up, in world units. */
  double y;
  /** The z coordinate in world units. */
  double z;
  /** A cuboid's edge along x, a sphere's radius or a capsule's length, in world units. */
  double size_x;
  /** A cuboid's edge along y, or the radius of another shape, in world units. */
  double size_y;
  /** A cuboid's edge along z, or the radius of another shape, in world units. */
  double size_z;
  /** The rotation from the object's axes, in which +x is ahead, to the world's. */
  float orientation[4];
  /** The block's material: 0 suits a large block, and 1 a small one. */
  uint8_t material;
  /** The block's health, from 0 to 255. */
  uint8_t health;
  /** The block's shape. See the SNISNET_068_BLOCK_SHAPE_ values. */
  uint8_t shape;
} snisnet_068_block;

/** A gun on a structure that a script has built. */
typedef struct snisnet_068_turret {
  /** The object's id. */
  uint32_t id;
  /** The tick on which the object last changed. */
  uint32_t timestamp;
  /** The x coordinate in world units. */
  double x;
  /** The y coordinate, which points up, in world units. */
  double y;
  /** The z coordinate in world units. */
  double z;
  /** The rotation from the object's axes, in which +x is ahead, to the world's. */
  float orientation[4];
  /** The orientation of the turret's mount. It can be all 0 at first. */
  float base_orientation[4];
  /** The turret's health, from 0 to 255. */
  uint8_t health;
} snisnet_068_turret;

/** A phaser bolt. */
typedef struct snisnet_068_laser {
  /** The object's id. */
  uint32_t id;
  /** The tick on which the object last changed. */
  uint32_t timestamp;
  /** The id of the ship that fired it. */
  uint32_t ship_id;
  /** The bolt's power, from 0 to 255. */
  uint8_t power;
  /** The x coordinate in world units. */
  double x;
  /** The y coordinate, which points up, in world units. */
  double y;
  /** The z coordinate in world units. */
  double z;
  /** The rotation from the object's axes, in which +x is ahead, to the world's. */
  float orientation[4];
} snisnet_068_laser;

/** A torpedo. */
typedef struct snisnet_068_torpedo {
  /** The object's id. */
  uint32_t id;
  /** The tick on which the object last changed. */
  uint32_t timestamp;
  /** The id of the ship that fired it. */
  uint32_t ship_id;
  /** The x coordinate in world units. */
  double x;
  /** The y coordinate, which points up, in world units. */
  double y;
  /** The z coordinate in world units. */
  double z;
} snisnet_068_torpedo;

/** An explosion, which the client draws as sparks. */
typedef struct snisnet_068_explosion {
  /** The object's id. */
  uint32_t id;
  /** The tick on which the object last changed. */
  uint32_t timestamp;
  /** The id of the black hole that caused the explosion, or SNISNET_068_NO_ID. */
  uint32_t related_id;
  /** The x coordinate in world units. */
  double x;
  /** The y coordinate, which points up, in world units. */
  double y;
  /** The z coordinate in world units. */
  double z;
  /** The number of sparks. */
  uint16_t spark_count;
  /** The sparks' speed. */
  uint16_t spark_speed;
  /** How long the sparks last, in frames of 1/30 s. */
  uint16_t spark_time;
  /** The type of the object that was hit. See the SNISNET_068_OBJECT_TYPE_ values. */
  uint8_t victim_type;
  /** How the explosion is drawn. See the SNISNET_068_EXPLOSION_TYPE_ values. */
  uint8_t explosion_type;
} snisnet_068_explosion;

/** A beam between two objects. The client may not have been told of either. */
typedef struct snisnet_068_beam {
  /** The object's id. */
  uint32_t id;
  /** The tick on which the object last changed. */
  uint32_t timestamp;
  /** The id of the object at which the beam starts. */
  uint32_t origin_id;
  /** The id of the object at which the beam ends. */
  uint32_t target_id;
} snisnet_068_beam;

/**
 * The repair robot or a system's housing, on the damage-control deck: the floor plan inside a
 * crew's ship.
 */
typedef struct snisnet_068_deck_object {
  /** The object's id. */
  uint32_t id;
  /** Always 0. */
  uint32_t ship_id;
  /** The type of the object on the deck. See the SNISNET_068_DECK_TYPE_ values. */
  uint32_t deck_type;
  /** The distance to the right of the deck's middle, from -400 to 400. */
  double x;
  /** The distance down the screen from the deck's middle, from -1333 to 1333. */
  double y;
  /**
   * The robot's speed in deck units per tick, along (-sin heading, cos heading). It is negative
   * when the robot moves toward its gripper.
   */
  double velocity;
  /** The heading that the robot is turning to, in radians from 0 to below 2 pi. */
  double heading;
  /** Who drives the robot. See the SNISNET_068_ROBOT_MODE_ values. */
  uint8_t autonomous_mode;
} snisnet_068_deck_object;

/** A socket on the deck, which holds one replaceable part. */
typedef struct snisnet_068_deck_socket {
  /** The object's id. */
  uint32_t id;
  /** Always 0. */
  uint32_t ship_id;
  /** The type of the object on the deck. See the SNISNET_068_DECK_TYPE_ values. */
  uint32_t deck_type;
  /** The distance to the right of the deck's middle, from -400 to 400. */
  double x;
  /** The distance down the screen from the deck's middle, from -1333 to 1333. */
  double y;
  /** The id of the part in the socket, or SNISNET_068_NO_ID. */
  uint32_t contents_id;
  /**
   * The system that the socket belongs to, or the repair station. See the
   * SNISNET_068_DECK_TYPE_ values.
   */
  uint8_t system;
  /** Which of the system's three parts fits the socket. */
  uint8_t part;
} snisnet_068_deck_socket;

/** A part that the robot can carry. */
typedef struct snisnet_068_deck_part {
  /** The object's id. */
  uint32_t id;
  /** Always 0. */
  uint32_t ship_id;
  /** The type of the object on the deck. See the SNISNET_068_DECK_TYPE_ values. */
  uint32_t deck_type;
  /** The distance to the right of the deck's middle, from -400 to 400. */
  double x;
  /** The distance down the screen from the deck's middle, from -1333 to 1333. */
  double y;
  /** The part's heading, in radians from 0 to below 2 pi. */
  double heading;
  /** The system that the part belongs to. See the SNISNET_068_DECK_TYPE_ values. */
  uint8_t system;
  /** Which of the system's three parts this is. */
  uint8_t part;
  /** The part's damage, from 0 for none. At 200 or more, only the repair station can mend it. */
  uint8_t damage;
} snisnet_068_deck_part;

/** The object that a message refers to. */
typedef struct snisnet_068_target {
  /** The object's id. */
  uint32_t id;
} snisnet_068_target;

/** What a science scan reveals about an object. */
typedef struct snisnet_068_scan {
  /** The object's id. */
  uint32_t id;
  /**
   * The ship's model, or 0 if the object is not a ship. See the SNISNET_068_SHIP_CLASS_ values.
   * Send 0 to 22.
   */
  uint8_t ship_class;
  /** The shield's strength, from 0 to 255. */
  uint8_t shield_strength;
  /** The middle of the shield's weak band: the wavelengths against which it protects least. */
  uint8_t shield_wavelength;
  /** The width of the shield's weak band. */
  uint8_t shield_width;
  /** How much weaker the shield is in its weak band. */
  uint8_t shield_depth;
  /** The faction that the object belongs to. See the SNISNET_068_FACTION_ values. */
  uint8_t faction;
  /** The number of life forms aboard a ship or a starbase. */
  uint8_t lifeform_count;
  /** Further facts from the scan, as bits. See the SNISNET_068_SDATA_FLAGS_ bits. */
  uint8_t flags;
  /** The object's name, if it has one. "-" means that the name has not changed. */
  char name[21];
} snisnet_068_scan;

/** What a science scan reveals about an object, without its name. */
typedef struct snisnet_068_nameless_scan {
  /** The object's id. */
  uint32_t id;
  /**
   * The ship's model, or 0 if the object is not a ship. See the SNISNET_068_SHIP_CLASS_ values.
   * Send 0 to 22.
   */
  uint8_t ship_class;
  /** The shield's strength, from 0 to 255. */
  uint8_t shield_strength;
  /** The middle of the shield's weak band: the wavelengths against which it protects least. */
  uint8_t shield_wavelength;
  /** The width of the shield's weak band. */
  uint8_t shield_width;
  /** How much weaker the shield is in its weak band. */
  uint8_t shield_depth;
  /** The faction that the object belongs to. See the SNISNET_068_FACTION_ values. */
  uint8_t faction;
  /** The number of life forms aboard a ship or a starbase. */
  uint8_t lifeform_count;
  /** Further facts from the scan, as bits. See the SNISNET_068_SDATA_FLAGS_ bits. */
  uint8_t flags;
} snisnet_068_nameless_scan;

/** One bay of a hold. */
typedef struct snisnet_068_cargo_bay {
  /** The bay's number. Send 0 to 7. */
  uint8_t bay;
  /** The server's number for the commodity. */
  uint32_t item;
  /** The quantity of the commodity. */
  double quantity;
} snisnet_068_cargo_bay;

/** A ship's hold. */
typedef struct snisnet_068_cargo {
  /** The object's id. */
  uint32_t id;
  /** The number of entries in bays. Send 1 to 8. */
  uint8_t bay_count;
  /** The bays that are not empty. */
  snisnet_068_cargo_bay bays[8];
} snisnet_068_cargo;

/** The supply of power or coolant to one system. 255 is 100%. */
typedef struct snisnet_068_device {
  /**
   * The position of the system's lever. Only the impulse drive, the warp drive and the shields
   * have one; other systems have 255.
   */
  uint8_t control;
  /** The position of the system's slider at engineering. */
  uint8_t allocation;
  /** Always 200. */
  uint8_t fixed;
  /** The power or coolant that the system actually gets. */
  uint8_t flow;
} snisnet_068_device;

/** The supply of power to each system of a crew's ship. */
typedef struct snisnet_068_power {
  /** The object's id. */
  uint32_t id;
  /** The supply of power to the maneuvering thrusters. */
  snisnet_068_device maneuvering;
  /** The supply of power to the warp drive. */
  snisnet_068_device warp;
  /** The supply of power to the impulse drive. */
  snisnet_068_device impulse;
  /** The supply of power to the sensors. */
  snisnet_068_device sensors;
  /** The supply of power to the radio. */
  snisnet_068_device comms;
  /** The supply of power to the phasers. */
  snisnet_068_device phasers;
  /** The supply of power to the shields. */
  snisnet_068_device shields;
  /** The supply of power to the tractor beam. */
  snisnet_068_device tractor;
  /** The supply of power to life support. */
  snisnet_068_device life_support;
  /** The supply's voltage: 255, or less when the systems draw too much. */
  uint8_t voltage;
} snisnet_068_power;

/** The supply of coolant to each system of a crew's ship, and the systems' temperatures. */
typedef struct snisnet_068_coolant {
  /** The object's id. */
  uint32_t id;
  /** The supply of coolant to the maneuvering thrusters. */
  snisnet_068_device maneuvering;
  /** The supply of coolant to the warp drive. */
  snisnet_068_device warp;
  /** The supply of coolant to the impulse drive. */
  snisnet_068_device impulse;
  /** The supply of coolant to the sensors. */
  snisnet_068_device sensors;
  /** The supply of coolant to the radio. */
  snisnet_068_device comms;
  /** The supply of coolant to the phasers. */
  snisnet_068_device phasers;
  /** The supply of coolant to the shields. */
  snisnet_068_device shields;
  /** The supply of coolant to the tractor beam. */
  snisnet_068_device tractor;
  /** The supply of coolant to life support. */
  snisnet_068_device life_support;
  /** The coolant's pressure. 255 is normal. */
  uint8_t pressure;
  /** The temperature of the shields, from 0 to 255. */
  uint8_t shields_temperature;
  /** The temperature of the impulse drive, from 0 to 255. */
  uint8_t impulse_temperature;
  /** The temperature of the warp drive, from 0 to 255. */
  uint8_t warp_temperature;
  /** The temperature of the maneuvering thrusters, from 0 to 255. */
  uint8_t maneuvering_temperature;
  /** The temperature of the phasers, from 0 to 255. */
  uint8_t phasers_temperature;
  /** The temperature of the sensors, from 0 to 255. */
  uint8_t sensors_temperature;
  /** The temperature of the radio, from 0 to 255. */
  uint8_t comms_temperature;
  /** The temperature of the tractor beam, from 0 to 255. */
  uint8_t tractor_temperature;
  /** The temperature of life support, from 0 to 255. */
  uint8_t life_support_temperature;
} snisnet_068_coolant;

/** The damage to a ship's systems, from 0 for none to 255 for destroyed. */
typedef struct snisnet_068_damage {
  /** The object's id. */
  uint32_t id;
  /** The damage to the shields. */
  uint8_t shields;
  /** The damage to the impulse drive. */
  uint8_t impulse;
  /** The damage to the warp drive. */
  uint8_t warp;
  /** The damage to the maneuvering thrusters. */
  uint8_t maneuvering;
  /** The damage to the phasers. */
  uint8_t phasers;
  /** The damage to the sensors. */
  uint8_t sensors;
  /** The damage to the radio. */
  uint8_t comms;
  /** The damage to the tractor beam. */
  uint8_t tractor;
  /** The damage to life support. */
  uint8_t life_support;
} snisnet_068_damage;

/** The countdown until a dead ship respawns. */
typedef struct snisnet_068_respawn {
  /** The seconds until the ship respawns. */
  uint8_t seconds;
} snisnet_068_respawn;

/** What an asteroid is made of, in parts of about 255. */
typedef struct snisnet_068_minerals {
  /** The object's id. */
  uint32_t id;
  /** The share of carbon. */
  uint8_t carbon;
  /** The share of nickel and iron. */
  uint8_t nickel_iron;
  /** The share of silicates. */
  uint8_t silicates;
  /** The share of precious metals. */
  uint8_t precious_metals;
} snisnet_068_minerals;

/** What a script says of an object. */
typedef struct snisnet_068_description {
  /** The object's id. */
  uint32_t id;
  /** The length of text in bytes. Send 1 to 256. */
  uint16_t length;
  /** The text, which is sent without a NUL. */
  char text[257];
} snisnet_068_description;

/** A hit on a shield. */
typedef struct snisnet_068_impact {
  /** The id of the object whose shield was hit. The client may not have been told of it. */
  uint32_t id;
  /** The x coordinate in world units. */
  double x;
  /** The y coordinate, which points up, in world units. */
  double y;
  /** The z coordinate in world units. */
  double z;
  /** The tick of the hit, or 0 if a beam made it. */
  uint32_t timestamp;
  /** The time of the hit after timestamp, in ticks. */
  double fraction;
} snisnet_068_impact;

/** The two ends of a jump. */
typedef struct snisnet_068_warp_effect {
  /** The id of the ship that jumped. The client may not have been told of it. */
  uint32_t id;
  /** The x coordinate of the point that the ship left, in world units. */
  double from_x;
  /** The y coordinate of the point that the ship left, in world units. */
  double from_y;
  /** The z coordinate of the point that the ship left, in world units. */
  double from_z;
  /** The x coordinate of the point where the ship arrived, in world units. */
  double to_x;
  /** The y coordinate of the point where the ship arrived, in world units. */
  double to_y;
  /** The z coordinate of the point where the ship arrived, in world units. */
  double to_z;
} snisnet_068_warp_effect;

/** Whether a jump will happen. */
typedef struct snisnet_068_warp_answer {
  /** Not 0 if the ship has the power to jump. It then jumps 85 ticks from now. */
  uint8_t enough_power;
} snisnet_068_warp_answer;

/** A period during a jump in which the stations show nothing of space. */
typedef struct snisnet_068_limbo {
  /** The period's length in frames of 1/30 s. The original client ignores more than 1200. */
  uint16_t frames;
} snisnet_068_limbo;

/** A sound that the game installs. */
typedef struct snisnet_068_sound {
  /** The sound to play. See the SNISNET_068_SOUND_ values. */
  uint16_t sound;
} snisnet_068_sound;

/** A sound in a file. */
typedef struct snisnet_068_sound_file {
  /** The length of path in bytes. Send 1 to 256. */
  uint16_t length;
  /**
   * The file's path under the client's assets, sent without a NUL. The original client does not
   * check it.
   */
  char path[257];
} snisnet_068_sound_file;

/** Something that is on or off. */
typedef struct snisnet_068_on_off {
  /** 0 for off, and any other value for on. */
  uint8_t on;
} snisnet_068_on_off;

/** A station for the main screen. */
typedef struct snisnet_068_onscreen {
  /** The station to show. See the SNISNET_068_DISPLAY_MODE_ values. Send 0 to 7. */
  uint8_t display_mode;
} snisnet_068_onscreen;

/** What science has selected. */
typedef struct snisnet_068_selection {
  /**
   * Whether the selection is an object or a waypoint. See the SNISNET_068_SELECTION_TYPE_
   * values. Send 1 to 2.
   */
  uint8_t selection_type;
  /** The object's id or the waypoint's row, or SNISNET_068_NO_ID if nothing is selected. */
  uint32_t target;
} snisnet_068_selection;

/** A page of the science station. */
typedef struct snisnet_068_science_view {
  /** The page to show. See the SNISNET_068_SCIENCE_VIEW_ values. Send 0 to 4. */
  uint8_t mode;
} snisnet_068_science_view;

/** Where the main screen looks. */
typedef struct snisnet_068_main_view {
  /** The angle of the view in radians. The original client leaves it 0. */
  double view_angle;
  /**
   * Whether the main screen looks along the nose or along the turret. See the
   * SNISNET_068_VIEW_MODE_ values. Send 0 to 1.
   */
  uint8_t view_mode;
} snisnet_068_main_view;

/** A camera of the main screen. */
typedef struct snisnet_068_main_camera {
  /** The camera's number. Send 0 to 2. */
  uint8_t camera;
} snisnet_068_main_camera;

/** A camera of the navigation screen. */
typedef struct snisnet_068_nav_camera {
  /** The camera's number. Send 0 to 4. */
  uint8_t camera;
} snisnet_068_nav_camera;

/** The waypoint that a request refers to. */
typedef struct snisnet_068_waypoint_row {
  /** The waypoint's index in the crew's list. Send 0 to 9. */
  uint8_t row;
} snisnet_068_waypoint_row;

/** The length of the crew's list of waypoints. */
typedef struct snisnet_068_waypoint_count {
  /** The number of waypoints. A client forgets any rows beyond these. Send 0 to 10. */
  uint8_t count;
} snisnet_068_waypoint_count;

/** One waypoint. */
typedef struct snisnet_068_waypoint {
  /** The waypoint's index in the crew's list. Send 0 to 9. */
  uint8_t row;
  /** The x coordinate in world units. */
  double x;
  /** The y coordinate, which points up, in world units. */
  double y;
  /** The z coordinate in world units. */
  double z;
} snisnet_068_waypoint;

/** The waypoint that is selected. */
typedef struct snisnet_068_waypoint_selection {
  /** The waypoint's index in the crew's list, or SNISNET_068_NO_ID if none is selected. */
  uint32_t row;
} snisnet_068_waypoint_selection;

/** A star on the star map. */
typedef struct snisnet_068_star {
  /** The x coordinate in the star map's units. */
  double x;
  /** The y coordinate in the star map's units. */
  double y;
  /** The z coordinate in the star map's units. */
  double z;
  /** The star's name, in which letter case does not matter. */
  char name[21];
} snisnet_068_star;

/** The images that a client shows as the sky. */
typedef struct snisnet_068_skybox {
  /** The length of prefix in bytes. Send 1 to 255. */
  uint8_t length;
  /** The start of the image files' names, or "restore-default". It is sent with a NUL. */
  char prefix[256];
} snisnet_068_skybox;

/** How loudly the computer speaks. */
typedef struct snisnet_068_volume {
  /** The volume, from 0 to 255. */
  uint8_t volume;
} snisnet_068_volume;

/** The custom buttons that are shown. */
typedef struct snisnet_068_buttons {
  /** A bit for each station that has one. See the SNISNET_068_BUTTON_MASK_ bits. */
  uint8_t active;
} snisnet_068_buttons;

/** The text on a custom button. */
typedef struct snisnet_068_button_label {
  /** The station that the button is on. See the SNISNET_068_BUTTON_STATION_ values. Send 0 to 5. */
  uint8_t station;
  /** The text on the button. */
  char label[16];
} snisnet_068_button_label;

/** A custom button that no station has. */
typedef struct snisnet_068_other_button {
  /** The button's number. Send 6 to 255. */
  uint8_t subcode;
} snisnet_068_other_button;

/** Text over the main screen. */
typedef struct snisnet_068_timed_text {
  /** The length of text in bytes. Send 1 to 1023. */
  uint16_t length;
  /** How many seconds the text stays on the screen. Send 0 to 120. */
  uint16_t seconds;
  /** A title and further lines, each ended by a newline, and a NUL. */
  char text[1024];
} snisnet_068_timed_text;

/** A menu over the main screen. */
typedef struct snisnet_068_menu {
  /** The length of text in bytes. Send 1 to 1023. */
  uint16_t length;
  /** A title and up to ten choices, each ended by a newline, and a NUL. */
  char text[1024];
} snisnet_068_menu;

/** The answer to a menu. */
typedef struct snisnet_068_menu_choice {
  /** The index of the choice, counted from 0. */
  uint8_t choice;
} snisnet_068_menu_choice;

/** A line for the radio. */
typedef struct snisnet_068_spoken_line {
  /** The length of text in bytes. Send 1 to 255. */
  uint8_t length;
  /** The id of the object that DEMON_SAY speaks for. COMMS_SAY ignores it. */
  uint32_t id;
  /** The text, which is sent without a NUL. */
  char text[256];
} snisnet_068_spoken_line;

/** A line for the crew. */
typedef struct snisnet_068_line {
  /** The length of text in bytes. Send 1 to 255. */
  uint8_t length;
  /** The line. It is sent with a NUL, which length counts. */
  char text[256];
} snisnet_068_line;

/** A new guess at the cipher. */
typedef struct snisnet_068_key_guess {
  /** The length of text in bytes. Send 26 to 26. */
  uint8_t length;
  /** The receiver ignores this field. */
  uint32_t id;
  /** For each letter from A to Z, the capital that it is guessed to be, or "_" for no guess. */
  char text[27];
} snisnet_068_key_guess;

/** The crew's guess at the cipher. */
typedef struct snisnet_068_cipher_key {
  /** The length of text in bytes. Send 26 to 26. */
  uint8_t length;
  /** For each letter from A to Z, the capital that it is guessed to be, or "_" for no guess. */
  char text[27];
} snisnet_068_cipher_key;

/** A line for the ship's computer or the game master's console. */
typedef struct snisnet_068_command {
  /** The length of text in bytes. Send 1 to 255. */
  uint8_t length;
  /** The text, which is sent without a NUL. */
  char text[256];
} snisnet_068_command;

/** 40 ms of speech. */
typedef struct snisnet_068_voice {
  /**
   * From a server: which of the four talking sticks, or permissions to speak, the speaker
   * holds.
   */
  uint16_t audio_chain;
  /** Who hears the speech. See the SNISNET_068_VOICE_DESTINATION_ values. Send 0 to 2. */
  uint8_t destination;
  /** The game does not use this field. */
  uint32_t radio_channel;
  /** The length of data in bytes. Send 1 to 4000. */
  uint16_t length;
  /** An Opus packet of one channel at 48 kHz. */
  uint8_t data[4000];
} snisnet_068_voice;

/** A new value for a slider or a switch. */
typedef struct snisnet_068_setting {
  /** The id of the sender's ship. */
  uint32_t ship_id;
  /** The new value. For a slider it is from 0 to 255, and 255 is 100%. */
  uint8_t value;
} snisnet_068_setting;

/** A one-off action that is sent in the form of a setting. */
typedef struct snisnet_068_trigger {
  /** The id of the sender's ship. */
  uint32_t ship_id;
  /** The receiver ignores this field. */
  uint8_t value;
} snisnet_068_trigger;

/** One press of a key that turns something. No message reports the key's release. */
typedef struct snisnet_068_turn {
  /** The direction and the size of the nudge. See the SNISNET_068_TURN_ values. Send 0 to 3. */
  uint8_t direction;
} snisnet_068_turn;

/** One press of a key that pitches something. */
typedef struct snisnet_068_pitch {
  /** The direction and the size of the nudge. See the SNISNET_068_PITCH_ values. Send 0 to 3. */
  uint8_t direction;
} snisnet_068_pitch;

/** The direction of thrust. */
typedef struct snisnet_068_reverse {
  /** The id of the sender's ship. */
  uint32_t ship_id;
  /** 0 for thrust ahead, and any other value for thrust astern. */
  uint8_t reverse;
} snisnet_068_reverse;

/** An action of the sender's ship that has no parameter. */
typedef struct snisnet_068_action {
  /** The id of the sender's ship. */
  uint32_t ship_id;
  /** The receiver ignores this field. */
  uint8_t unused;
} snisnet_068_action;

/** The mode of navigation's attitude indicator. */
typedef struct snisnet_068_trident {
  /** The id of the sender's ship. */
  uint32_t ship_id;
  /** The mode, 0 or 1. */
  uint8_t trident;
} snisnet_068_trident;

/** Where the turret points, in the ship's axes. */
typedef struct snisnet_068_aim {
  /** The angle to the left of the nose, in radians. */
  double yaw;
  /** The angle upward in radians, applied after yaw. The server takes it modulo a right angle. */
  double pitch;
} snisnet_068_aim;

/**
 * A rotation of the long-range scanner's ball. Reading it corrupts the original server's
 * memory.
 */
typedef struct snisnet_068_ball_rotation {
  /** This field has no defined meaning. */
  uint64_t yaw;
  /** This field has no defined meaning. */
  uint64_t pitch;
} snisnet_068_ball_rotation;

/** A stored set of engineering's sliders. */
typedef struct snisnet_068_preset {
  /** The id of the sender's ship. */
  uint32_t ship_id;
  /** The preset's number. Send 0 to 9. */
  uint8_t preset;
} snisnet_068_preset;

/** One of the two requests that are needed to eject the warp core. */
typedef struct snisnet_068_ejection {
  /**
   * The station that makes the request. The second request must come from another station than
   * the first. See the SNISNET_068_DISPLAY_MODE_ values.
   */
  uint8_t station;
} snisnet_068_ejection;

/** One press of a key that changes a speed. */
typedef struct snisnet_068_thrust {
  /** Whether the speed goes up or down. See the SNISNET_068_THRUST_ values. Send 1 to 2. */
  uint8_t direction;
} snisnet_068_thrust;

/** Whether the repair robot drives itself. */
typedef struct snisnet_068_robot_mode {
  /** 0 if the crew drives the robot, and any other value if it drives itself. */
  uint8_t autonomous;
} snisnet_068_robot_mode;

/** A point on the deck. */
typedef struct snisnet_068_robot_goal {
  /** The distance to the right of the deck's middle. */
  double x;
  /** The distance down the screen from the deck's middle. */
  double y;
} snisnet_068_robot_goal;

/** A page of the comms station in RTS mode. */
typedef struct snisnet_068_rts_page {
  /** The page to open or close. See the SNISNET_068_RTS_BUTTON_ values. */
  uint8_t button;
} snisnet_068_rts_page;

/** A unit to build. */
typedef struct snisnet_068_rts_build {
  /** The id of the planet or starbase that builds the unit. It must be on the crew's side. */
  uint32_t builder_id;
  /** The type of unit to build. See the SNISNET_068_RTS_UNIT_ values. */
  uint8_t unit_type;
} snisnet_068_rts_build;

/** An order for a unit. */
typedef struct snisnet_068_rts_order {
  /** The id of the ship that gets the order. */
  uint32_t unit_id;
  /** What the ship is ordered to do. See the SNISNET_068_AI_MODE_ values. Send 111 to 118. */
  uint8_t order;
  /** The receiver ignores this field. */
  uint32_t object_id;
} snisnet_068_rts_order;

/** A faction's home planet in RTS mode. */
typedef struct snisnet_068_home_planet {
  /** The faction that owns the planet. See the SNISNET_068_FACTION_ values. */
  uint8_t faction;
  /** The planet's id. */
  uint32_t planet_id;
  /** The planet's health. 10,000 is unharmed. */
  uint32_t health;
} snisnet_068_home_planet;

/** A line on the game master's console. */
typedef struct snisnet_068_console_line {
  /** The line's colour. See the SNISNET_068_COLOR_ values. */
  uint8_t color;
  /** The length of text in bytes. Send 0 to 80. */
  uint8_t length;
  /** The line, which may end in a newline or a NUL. */
  char text[81];
} snisnet_068_console_line;

/** A script on the server. */
typedef struct snisnet_068_script_name {
  /** The length of file_name in bytes. Send 1 to 255. */
  uint8_t length;
  /** The script's file name, which is sent without a NUL. */
  char file_name[256];
} snisnet_068_script_name;

/** An object for the game master to create. */
typedef struct snisnet_068_new_object {
  /**
   * The type of object: a computer ship, asteroid, starbase, nebula, monster, planet or black
   * hole. See the SNISNET_068_OBJECT_TYPE_ values.
   */
  uint8_t object_type;
  /** The x coordinate in world units. */
  double x;
  /** The y coordinate, which points up, in world units. */
  double y;
  /** The z coordinate in world units. */
  double z;
  /** A ship's model, or SNISNET_068_NONE for any. See the SNISNET_068_SHIP_CLASS_ values. */
  uint8_t ship_class;
  /** A ship's faction, or SNISNET_068_NONE for any. See the SNISNET_068_FACTION_ values. */
  uint8_t faction;
} snisnet_068_new_object;

/** A push that the game master gives an object. */
typedef struct snisnet_068_demon_move {
  /** The object's id. */
  uint32_t id;
  /** The distance to move along x, in world units. */
  double dx;
  /** The distance to move along y, in world units. */
  double dy;
  /** The distance to move along z, in world units. */
  double dz;
  /** The object's new orientation. */
  float orientation[4];
} snisnet_068_demon_move;

/** An order for computer ships. The two lists together must have 1 to 256 ids. */
typedef struct snisnet_068_demon_command {
  /** The order. 1 is an attack, and other values do nothing. */
  uint8_t command;
  /** The receiver ignores this field. */
  uint32_t x;
  /** The receiver ignores this field. */
  uint32_t z;
  /** The number of ids in attackers. */
  uint8_t attacker_count;
  /** The number of ids in victims. */
  uint8_t victim_count;
  /** The ids of the ships that get the order. */
  uint32_t attackers[255];
  /** The ids of the objects to attack. */
  uint32_t victims[255];
} snisnet_068_demon_command;

/** A nudge to the rate of turn of a ship that the game master has taken over. */
typedef struct snisnet_068_demon_turn {
  /** The object's id. */
  uint32_t id;
  /**
   * The direction and the size of the nudge. For a pitch, LEFT is nose up. See the
   * SNISNET_068_TURN_ values. Send 0 to 3.
   */
  uint8_t direction;
} snisnet_068_demon_turn;

/** A game master's nudge about an axis that does not exist, which the server ignores. */
typedef struct snisnet_068_other_demon_turn {
  /** The number of the axis. Send 3 to 255. */
  uint8_t subcode;
  /** The object's id. */
  uint32_t id;
  /** The direction and the size of the nudge. See the SNISNET_068_TURN_ values. Send 0 to 3. */
  uint8_t direction;
} snisnet_068_other_demon_turn;

/** A nudge to the speed of a ship that the game master has taken over. */
typedef struct snisnet_068_demon_thrust {
  /** The object's id. */
  uint32_t id;
  /** Whether the speed goes up or down. See the SNISNET_068_THRUST_ values. Send 1 to 2. */
  uint8_t direction;
} snisnet_068_demon_thrust;

/**
 * Holds any message. To make one, zero the struct, and set `type` and the matching member of
 * `body`.
 */
typedef struct snisnet_068_message {
  /** Which message this is: one of the SNISNET_068_ message constants. */
  uint32_t type;
  union {
    snisnet_068_hello hello;
    snisnet_068_welcome welcome;
    snisnet_068_refusal refusal;
    snisnet_068_destination destination;
    snisnet_068_solar_system solar_system;
    snisnet_068_screen screen;
    snisnet_068_roles roles;
    snisnet_068_clock_sample clock_sample;
    snisnet_068_probe probe;
    snisnet_068_netstats netstats;
    snisnet_068_build_info build_info;
    snisnet_068_format_check format_check;
    snisnet_068_format format;
    snisnet_068_ship ship;
    snisnet_068_computer_ship computer_ship;
    snisnet_068_point point;
    snisnet_068_debug_ship debug_ship;
    snisnet_068_starbase starbase;
    snisnet_068_planet planet;
    snisnet_068_place place;
    snisnet_068_black_hole black_hole;
    snisnet_068_nebula nebula;
    snisnet_068_pose pose;
    snisnet_068_spacemonster spacemonster;
    snisnet_068_derelict derelict;
    snisnet_068_container container;
    snisnet_068_block block;
    snisnet_068_turret turret;
    snisnet_068_laser laser;
    snisnet_068_torpedo torpedo;
    snisnet_068_explosion explosion;
    snisnet_068_beam beam;
    snisnet_068_deck_object deck_object;
    snisnet_068_deck_socket deck_socket;
    snisnet_068_deck_part deck_part;
    snisnet_068_target target;
    snisnet_068_scan scan;
    snisnet_068_nameless_scan nameless_scan;
    snisnet_068_cargo cargo;
    snisnet_068_power power;
    snisnet_068_coolant coolant;
    snisnet_068_damage damage;
    snisnet_068_respawn respawn;
    snisnet_068_minerals minerals;
    snisnet_068_description description;
    snisnet_068_impact impact;
    snisnet_068_warp_effect warp_effect;
    snisnet_068_warp_answer warp_answer;
    snisnet_068_limbo limbo;
    snisnet_068_sound sound;
    snisnet_068_sound_file sound_file;
    snisnet_068_on_off on_off;
    snisnet_068_onscreen onscreen;
    snisnet_068_selection selection;
    snisnet_068_science_view science_view;
    snisnet_068_main_view main_view;
    snisnet_068_main_camera main_camera;
    snisnet_068_nav_camera nav_camera;
    snisnet_068_waypoint_row waypoint_row;
    snisnet_068_waypoint_count waypoint_count;
    snisnet_068_waypoint waypoint;
    snisnet_068_waypoint_selection waypoint_selection;
    snisnet_068_star star;
    snisnet_068_skybox skybox;
    snisnet_068_volume volume;
    snisnet_068_buttons buttons;
    snisnet_068_button_label button_label;
    snisnet_068_other_button other_button;
    snisnet_068_timed_text timed_text;
    snisnet_068_menu menu;
    snisnet_068_menu_choice menu_choice;
    snisnet_068_spoken_line spoken_line;
    snisnet_068_line line;
    snisnet_068_key_guess key_guess;
    snisnet_068_cipher_key cipher_key;
    snisnet_068_command command;
    snisnet_068_voice voice;
    snisnet_068_setting setting;
    snisnet_068_trigger trigger;
    snisnet_068_turn turn;
    snisnet_068_pitch pitch;
    snisnet_068_reverse reverse;
    snisnet_068_action action;
    snisnet_068_trident trident;
    snisnet_068_aim aim;
    snisnet_068_ball_rotation ball_rotation;
    snisnet_068_preset preset;
    snisnet_068_ejection ejection;
    snisnet_068_thrust thrust;
    snisnet_068_robot_mode robot_mode;
    snisnet_068_robot_goal robot_goal;
    snisnet_068_rts_page rts_page;
    snisnet_068_rts_build rts_build;
    snisnet_068_rts_order rts_order;
    snisnet_068_home_planet home_planet;
    snisnet_068_console_line console_line;
    snisnet_068_script_name script_name;
    snisnet_068_new_object new_object;
    snisnet_068_demon_move demon_move;
    snisnet_068_demon_command demon_command;
    snisnet_068_demon_turn demon_turn;
    snisnet_068_other_demon_turn other_demon_turn;
    snisnet_068_demon_thrust demon_thrust;
  } body;
  /**
   * The integers from which the body's real numbers were decoded, in order. Encoding reuses
   * each one whose number is unchanged, so that a forwarded message keeps its exact bytes.
   * Applications need not read or write them.
   */
  uint32_t raw[24];
} snisnet_068_message;

/** Expands to X(type, member of `body`) for each message with a body. */
#define SNISNET_068_FOR_EACH_BODY(X) \
  X(SNISNET_068_UPDATE_PLAYER, hello) \
  X(SNISNET_068_ID_CLIENT_SHIP, welcome) \
  X(SNISNET_068_ADD_PLAYER_ERROR, refusal) \
  X(SNISNET_068_SWITCH_SERVER, destination) \
  X(SNISNET_068_SET_SOLARSYSTEM, solar_system) \
  X(SNISNET_068_REPORT_SCREEN, screen) \
  X(SNISNET_068_PERMIT_ROLES, roles) \
  X(SNISNET_068_UPDATE_UNIVERSE_TIMESTAMP, clock_sample) \
  X(SNISNET_068_LATENCY_CHECK, probe) \
  X(SNISNET_068_UPDATE_NETSTATS, netstats) \
  X(SNISNET_068_UPDATE_BUILD_INFO, build_info) \
  X(SNISNET_068_FORMAT_UNKNOWN, format_check) \
  X(SNISNET_068_FORMAT_MATCH, format_check) \
  X(SNISNET_068_FORMAT_QUERY, format_check) \
  X(SNISNET_068_FORMAT_VERIFY, format) \
  X(SNISNET_068_FORMAT_MISMATCH, format_check) \
  X(SNISNET_068_UPDATE_SHIP, ship) \
  X(SNISNET_068_ECON_UPDATE_SHIP, computer_ship) \
  X(SNISNET_068_ECON_UPDATE_SHIP_DEBUG_AI, debug_ship) \
  X(SNISNET_068_UPDATE_STARBASE, starbase) \
  X(SNISNET_068_UPDATE_PLANET, planet) \
  X(SNISNET_068_UPDATE_ASTEROID, place) \
  X(SNISNET_068_UPDATE_BLACK_HOLE, black_hole) \
  X(SNISNET_068_UPDATE_NEBULA, nebula) \
  X(SNISNET_068_UPDATE_WORMHOLE, place) \
  X(SNISNET_068_UPDATE_WARPGATE, pose) \
  X(SNISNET_068_UPDATE_SPACEMONSTER, spacemonster) \
  X(SNISNET_068_UPDATE_DERELICT, derelict) \
  X(SNISNET_068_UPDATE_CARGO_CONTAINER_POSITION, place) \
  X(SNISNET_068_UPDATE_CARGO_CONTAINER, container) \
  X(SNISNET_068_UPDATE_WARP_CORE, place) \
  X(SNISNET_068_UPDATE_BLOCK, block) \
  X(SNISNET_068_UPDATE_TURRET, turret) \
  X(SNISNET_068_UPDATE_LASER, laser) \
  X(SNISNET_068_UPDATE_TORPEDO, torpedo) \
  X(SNISNET_068_UPDATE_MISSILE, pose) \
  X(SNISNET_068_UPDATE_FLARE, place) \
  X(SNISNET_068_UPDATE_EXPLOSION, explosion) \
  X(SNISNET_068_UPDATE_LASERBEAM, beam) \
  X(SNISNET_068_UPDATE_TRACTORBEAM, beam) \
  X(SNISNET_068_DAMCON_OBJ_UPDATE, deck_object) \
  X(SNISNET_068_DAMCON_SOCKET_UPDATE, deck_socket) \
  X(SNISNET_068_DAMCON_PART_UPDATE, deck_part) \
  X(SNISNET_068_DELETE_OBJECT, target) \
  X(SNISNET_068_SHIP_SDATA, scan) \
  X(SNISNET_068_SHIP_SDATA_WITHOUT_NAME, nameless_scan) \
  X(SNISNET_068_UPDATE_SHIP_CARGO_INFO, cargo) \
  X(SNISNET_068_UPDATE_POWER_DATA, power) \
  X(SNISNET_068_UPDATE_COOLANT_DATA, coolant) \
  X(SNISNET_068_UPDATE_DAMAGE, damage) \
  X(SNISNET_068_SILENT_UPDATE_DAMAGE, damage) \
  X(SNISNET_068_UPDATE_RESPAWN_TIME, respawn) \
  X(SNISNET_068_UPDATE_ASTEROID_MINERALS, minerals) \
  X(SNISNET_068_UPDATE_SCI_TEXT, description) \
  X(SNISNET_068_UPDATE_PLANET_DESCRIPTION, description) \
  X(SNISNET_068_DETONATE, impact) \
  X(SNISNET_068_ADD_WARP_EFFECT, warp_effect) \
  X(SNISNET_068_INITIATE_WARP, warp_answer) \
  X(SNISNET_068_WARP_LIMBO, limbo) \
  X(SNISNET_068_WORMHOLE_LIMBO, limbo) \
  X(SNISNET_068_PLAY_SOUND, sound) \
  X(SNISNET_068_REQUEST_ONESHOT_SOUND, sound_file) \
  X(SNISNET_068_REQUEST_REDALERT, on_off) \
  X(SNISNET_068_COMMS_MAINSCREEN, on_off) \
  X(SNISNET_068_ROLE_ONSCREEN, onscreen) \
  X(SNISNET_068_SCI_SELECT_TARGET, selection) \
  X(SNISNET_068_SCI_DETAILS, science_view) \
  X(SNISNET_068_MAINSCREEN_VIEW_MODE, main_view) \
  X(SNISNET_068_CYCLE_MAINSCREEN_POINT_OF_VIEW, main_camera) \
  X(SNISNET_068_CYCLE_NAV_POINT_OF_VIEW, nav_camera) \
  X(SNISNET_068_WAYPOINT_CLEAR, waypoint_row) \
  X(SNISNET_068_WAYPOINT_COUNT, waypoint_count) \
  X(SNISNET_068_WAYPOINT_ROW, waypoint) \
  X(SNISNET_068_WAYPOINT_ADD, point) \
  X(SNISNET_068_WAYPOINT_SELECTION, waypoint_selection) \
  X(SNISNET_068_UPDATE_SOLARSYSTEM_LOCATION, star) \
  X(SNISNET_068_LOAD_SKYBOX, skybox) \
  X(SNISNET_068_ADJUST_TTS_VOLUME, volume) \
  X(SNISNET_068_BUTTONS_SHOWN, buttons) \
  X(SNISNET_068_BUTTON_LABEL, button_label) \
  X(SNISNET_068_PRESS_OTHER_BUTTON, other_button) \
  X(SNISNET_068_TEXTSCREEN_TEXT, timed_text) \
  X(SNISNET_068_TEXTSCREEN_MENU, menu) \
  X(SNISNET_068_TEXTSCREEN_CHOICE, menu_choice) \
  X(SNISNET_068_COMMS_SAY, spoken_line) \
  X(SNISNET_068_COMMS_HEARD, line) \
  X(SNISNET_068_COMMS_ENCIPHERED, line) \
  X(SNISNET_068_CIPHER_GUESS, key_guess) \
  X(SNISNET_068_CIPHER_KEY, cipher_key) \
  X(SNISNET_068_CIPHER_TEXT, line) \
  X(SNISNET_068_COMMS_CRYPTO, on_off) \
  X(SNISNET_068_COMPUTER_REQUEST, command) \
  X(SNISNET_068_COMPUTER_SPEECH, line) \
  X(SNISNET_068_OPUS_AUDIO_DATA, voice) \
  X(SNISNET_068_SET_LASER_WAVELENGTH, setting) \
  X(SNISNET_068_SET_NAVZOOM, setting) \
  X(SNISNET_068_SET_MAINZOOM, setting) \
  X(SNISNET_068_SET_THROTTLE, setting) \
  X(SNISNET_068_SET_SCIZOOM, setting) \
  X(SNISNET_068_SET_WARPDRIVE, setting) \
  X(SNISNET_068_SET_SHIELD, setting) \
  X(SNISNET_068_SET_MANEUVERING_PWR, setting) \
  X(SNISNET_068_SET_TRACTOR_PWR, setting) \
  X(SNISNET_068_SET_LIFESUPPORT_PWR, setting) \
  X(SNISNET_068_SET_SHIELDS_PWR, setting) \
  X(SNISNET_068_SET_IMPULSE_PWR, setting) \
  X(SNISNET_068_SET_WARP_PWR, setting) \
  X(SNISNET_068_SET_SENSORS_PWR, setting) \
  X(SNISNET_068_SET_PHASERBANKS_PWR, setting) \
  X(SNISNET_068_SET_COMMS_PWR, setting) \
  X(SNISNET_068_SET_MANEUVERING_COOLANT, setting) \
  X(SNISNET_068_SET_TRACTOR_COOLANT, setting) \
  X(SNISNET_068_SET_LIFESUPPORT_COOLANT, setting) \
  X(SNISNET_068_SET_SHIELDS_COOLANT, setting) \
  X(SNISNET_068_SET_IMPULSE_COOLANT, setting) \
  X(SNISNET_068_SET_WARP_COOLANT, setting) \
  X(SNISNET_068_SET_SENSORS_COOLANT, setting) \
  X(SNISNET_068_SET_PHASERBANKS_COOLANT, setting) \
  X(SNISNET_068_SET_COMMS_COOLANT, setting) \
  X(SNISNET_068_SET_EXTERIOR_LIGHTS, setting) \
  X(SNISNET_068_SET_SILENCE_ALARMS, setting) \
  X(SNISNET_068_FIRE_MISSILE, trigger) \
  X(SNISNET_068_DEPLOY_FLARE, trigger) \
  X(SNISNET_068_SET_ALIGN_SCIBALL_TO_SHIP, setting) \
  X(SNISNET_068_SET_SCI_AUTO_SWEEP, setting) \
  X(SNISNET_068_REQUEST_YAW, turn) \
  X(SNISNET_068_REQUEST_PITCH, pitch) \
  X(SNISNET_068_REQUEST_ROLL, turn) \
  X(SNISNET_068_REQUEST_REVERSE, reverse) \
  X(SNISNET_068_ENGAGE_WARP, action) \
  X(SNISNET_068_NAV_TRIDENT_MODE, trident) \
  X(SNISNET_068_DOCKING_MAGNETS, action) \
  X(SNISNET_068_REQUEST_STANDARD_ORBIT, action) \
  X(SNISNET_068_REQUEST_STARMAP, action) \
  X(SNISNET_068_REQUEST_WEAPONS_YAW_PITCH, aim) \
  X(SNISNET_068_REQUEST_MANUAL_GUNYAW, turn) \
  X(SNISNET_068_REQUEST_MANUAL_GUNPITCH, pitch) \
  X(SNISNET_068_WEAP_SELECT_TARGET, target) \
  X(SNISNET_068_REQUEST_WEAPZOOM, setting) \
  X(SNISNET_068_REQUEST_SCIYAW, turn) \
  X(SNISNET_068_REQUEST_SCIBEAMWIDTH, turn) \
  X(SNISNET_068_REQUEST_SCIBALL_YAW, turn) \
  X(SNISNET_068_REQUEST_SCIBALL_PITCH, pitch) \
  X(SNISNET_068_REQUEST_SCIBALL_ROLL, turn) \
  X(SNISNET_068_REQUEST_SCIBALL_ROT, ball_rotation) \
  X(SNISNET_068_REQUEST_TRACTORBEAM, target) \
  X(SNISNET_068_REQUEST_MINING_BOT, target) \
  X(SNISNET_068_SAVE_ENGINEERING_PRESET, preset) \
  X(SNISNET_068_APPLY_ENGINEERING_PRESET, preset) \
  X(SNISNET_068_EJECT_WARP_CORE, ejection) \
  X(SNISNET_068_REQUEST_ROBOT_YAW, turn) \
  X(SNISNET_068_REQUEST_ROBOT_THRUST, thrust) \
  X(SNISNET_068_ROBOT_AUTO_MANUAL, robot_mode) \
  X(SNISNET_068_ROBOT_SHORT_TERM_GOAL, robot_goal) \
  X(SNISNET_068_ROBOT_LONG_TERM_GOAL, robot_goal) \
  X(SNISNET_068_RTS_COMMS_BUTTON, rts_page) \
  X(SNISNET_068_RTS_BUILD_UNIT, rts_build) \
  X(SNISNET_068_RTS_COMMAND_UNIT, rts_order) \
  X(SNISNET_068_RTS_HOME_PLANET, home_planet) \
  X(SNISNET_068_CONSOLE_TEXT, console_line) \
  X(SNISNET_068_EXEC_LUA_SCRIPT, command) \
  X(SNISNET_068_ENSCRIPT, script_name) \
  X(SNISNET_068_CREATE_ITEM, new_object) \
  X(SNISNET_068_DEMON_MOVE_OBJECT, demon_move) \
  X(SNISNET_068_DEMON_COMMAND, demon_command) \
  X(SNISNET_068_DEMON_POSSESS, target) \
  X(SNISNET_068_DEMON_DISPOSSESS, target) \
  X(SNISNET_068_DEMON_YAW, demon_turn) \
  X(SNISNET_068_DEMON_PITCH, demon_turn) \
  X(SNISNET_068_DEMON_ROLL, demon_turn) \
  X(SNISNET_068_DEMON_OTHER_ROT, other_demon_turn) \
  X(SNISNET_068_DEMON_THRUST, demon_thrust) \
  X(SNISNET_068_DEMON_FIRE_TORPEDO, target) \
  X(SNISNET_068_DEMON_FIRE_PHASER, target) \
  X(SNISNET_068_DEMON_SAY, spoken_line) \
  X(SNISNET_068_DEMON_CIPHER_GUESS, key_guess)

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * Queues any request, and fills in the own ship's id if it has one. A request that would make
 * the original server disconnect, or harm it, is refused. For a request with one value or
 * none, snisnet_client_request() is shorter.
 *
 * Ownership: the message is copied. Threads: one at a time per handle.
 */
snisnet_status SNISNET_CALL snisnet_068_client_send(snisnet_client *client, const snisnet_068_message *message);

/**
 * Queues a request that is a text, such as SNISNET_068_COMPUTER_REQUEST with "set shields to 50
 * percent".
 *
 * Ownership: the text is copied. Threads: one at a time per handle.
 */
snisnet_status SNISNET_CALL snisnet_068_client_send_text(snisnet_client *client,
                                                         uint32_t type,
                                                         const char *text);

/**
 * Points the gun: `yaw` to the left of the nose, and then `pitch` up, both in radians. `pitch` must
 * be less than a right angle. The original server cannot point the gun down, so there a negative
 * `pitch` fails with SNISNET_ERR_INVALID_ARGUMENT.
 *
 * Ownership: nothing is kept. Threads: one at a time per handle.
 */
snisnet_status SNISNET_CALL snisnet_068_client_aim(snisnet_client *client, double yaw, double pitch);

/**
 * Selects the object `id` at the science station. SNISNET_NO_ID clears the selection.
 *
 * Ownership: nothing is kept. Threads: one at a time per handle.
 */
snisnet_status SNISNET_CALL snisnet_068_client_select_object(snisnet_client *client, uint32_t id);

/**
 * Selects a waypoint by its row, from 0 to 9. The game's screens treat a second selection of the
 * same row as clearing it.
 *
 * Ownership: nothing is kept. Threads: one at a time per handle.
 */
snisnet_status SNISNET_CALL snisnet_068_client_select_waypoint(snisnet_client *client, uint32_t row);

/**
 * Adds a waypoint at a position in world units, unless the crew has ten.
 * SNISNET_068_WAYPOINT_CLEAR removes one.
 *
 * Ownership: nothing is kept. Threads: one at a time per handle.
 */
snisnet_status SNISNET_CALL snisnet_068_client_add_waypoint(snisnet_client *client,
                                                            double x,
                                                            double y,
                                                            double z);

/**
 * Queues one Opus packet of `length` bytes for `destination`, a SNISNET_068_VOICE_DESTINATION_
 * value. The server relays voice only after it has answered SNISNET_068_TALKING_STICK_REQUEST with
 * _GRANT, and until _RELEASE.
 *
 * Ownership: the packet is copied. Threads: one at a time per handle.
 */
snisnet_status SNISNET_CALL snisnet_068_client_send_voice(snisnet_client *client,
                                                          uint32_t destination,
                                                          const void *packet,
                                                          size_t length);

/**
 * Reads the latest message about an object: its update if `type` is 0, or else a patch such as
 * SNISNET_068_SHIP_SDATA. Returns SNISNET_AGAIN if none has come, or a later message has superseded
 * it. For example, a scan that no cargo message follows means that the hold is empty.
 *
 * Ownership: the result is a copy. Threads: one at a time per handle.
 */
snisnet_status SNISNET_CALL snisnet_068_client_get_message(const snisnet_client *client,
                                                           uint32_t id,
                                                           uint32_t type,
                                                           snisnet_068_message *message);

/**
 * Reads a message that stays in force for the crew until it is replaced, such as
 * SNISNET_068_SCI_DETAILS. Some types have several, such as the stars, so count `index` up from 0
 * until the call returns SNISNET_AGAIN.
 *
 * Ownership: the result is a copy. Threads: one at a time per handle.
 */
snisnet_status SNISNET_CALL snisnet_068_client_get_state(const snisnet_client *client,
                                                         uint32_t type,
                                                         size_t index,
                                                         snisnet_068_message *message);

/**
 * Returns the name of a message's type, such as "SET_THROTTLE", or NULL if the type is unknown.
 *
 * Ownership: the text is static. Threads: any.
 */
const char *SNISNET_CALL snisnet_068_type_name(uint32_t message_type);

/**
 * Encodes `message` into `buffer`, and stores the number of bytes in `length`. If `capacity` is
 * too small, it stores only the length and returns SNISNET_ERR_BUFFER_TOO_SMALL. A capacity of
 * SNISNET_068_MAX_MESSAGE_LENGTH is always enough. The ranges of fields are not checked, so any
 * decoded message can be encoded again.
 *
 * Ownership: nothing is kept or allocated. Threads: any.
 */
snisnet_status SNISNET_CALL snisnet_068_message_encode(const snisnet_068_message *message,
                                                       void *buffer,
                                                       size_t capacity,
                                                       size_t *length);

/**
 * Decodes the message at the start of `bytes`, and stores its length in bytes in `used`. `sender`
 * is SNISNET_FROM_CLIENT or SNISNET_FROM_SERVER, because some opcodes differ by direction. If the
 * message is incomplete, it writes nothing and returns SNISNET_AGAIN.
 *
 * Ownership: nothing is kept or allocated. Threads: any.
 */
snisnet_status SNISNET_CALL snisnet_068_message_decode(uint32_t sender,
                                                       const void *bytes,
                                                       size_t length,
                                                       snisnet_068_message *message,
                                                       size_t *used);

/**
 * Sets the text and its length field in a message that has exactly one text. It adds a NUL if the
 * game sends one. Set `type` first; the other fields are kept.
 *
 * Ownership: the text is copied. Threads: any.
 */
snisnet_status SNISNET_CALL snisnet_068_message_set_text(snisnet_068_message *message, const char *text);

/**
 * Formats a message as one line that is safe to print, such as `PLAY_SOUND sound=3`. Unless
 * `needed` is NULL, it receives the size of the line in bytes, including the NUL, even if `buffer`
 * is too small. The password in a login is written as `(hidden)`.
 *
 * Ownership: nothing is kept. Threads: any.
 */
snisnet_status SNISNET_CALL snisnet_068_message_describe(const snisnet_068_message *message,
                                                         char *buffer,
                                                         size_t capacity,
                                                         size_t *needed);

/**
 * Creates a decoder for a SNIS068 stream. `sender` is SNISNET_FROM_CLIENT or SNISNET_FROM_SERVER.
 * Use it with snisnet_decoder_feed(), snisnet_068_decoder_next() and snisnet_decoder_finish().
 *
 * Ownership: free the decoder with snisnet_decoder_free(). Threads: any.
 */
snisnet_status SNISNET_CALL snisnet_068_decoder_new(uint32_t sender, snisnet_decoder **decoder);

/**
 * Takes the next complete message, or returns SNISNET_AGAIN if more bytes are needed. A decoder
 * cannot recover from SNISNET_ERR_PROTOCOL, because a message of unknown length cannot be skipped.
 * snisnet_last_error() then gives the offset in the stream.
 *
 * Ownership: the message is a copy. Threads: one at a time per handle.
 */
snisnet_status SNISNET_CALL snisnet_068_decoder_next(snisnet_decoder *decoder, snisnet_068_message *message);

/**
 * Makes an object from its first update, such as SNISNET_068_UPDATE_PLANET. The id in the update
 * is ignored: the server chooses one, and stores it in `*id` unless that is NULL. `crew` is
 * SNISNET_EVERY_CREW, or the ship of the one crew that sees the object. An object on a deck, the
 * floor plan inside a ship, must belong to one crew.
 *
 * Returns SNISNET_ERR_LIMIT for what the game's own client cannot hold: more than `max_objects`, a
 * 201st object on a deck, or more than it can draw, which is about 400 ships or 4500 asteroids.
 *
 * Ownership: the update is copied. Threads: one at a time per handle.
 */
snisnet_status SNISNET_CALL snisnet_068_server_add_object(snisnet_server *server,
                                                          const snisnet_068_message *update,
                                                          uint32_t crew,
                                                          uint32_t *id);

/**
 * Changes the object whose id is in `message`. The message is the object's update, or its scan,
 * cargo, damage, power, coolant, minerals or text. Call this as often as you like: at each tick
 * clients get what has changed, and late joiners get everything. The server repeats scans and sets
 * timestamps for you.
 *
 * This call never changes a crew's controls, so your copy of its ship may be stale. Read the
 * controls with snisnet_068_server_get_message(), and change them with
 * snisnet_068_server_overrule(). They are:
 *
 * - in power and coolant, every field of a device except `flow`;
 * - the robot's `autonomous_mode`;
 * - in the ship, the zooms, `phaser_wavelength`, `reverse`, `trident`, `victim_id`,
 *   `weap_orientation`, `align_sciball_to_ship`, `sci_auto_sweep`, `comms_crypto_mode`,
 *   `rts_active_button`, and the flags for lights, alarms, star map and magnets.
 *
 * A value that would harm the game's own client is corrected or refused. A quaternion of all zeros
 * means no rotation. Other crews see only the outside of a crew's ship.
 *
 * Ownership: the message is copied. Threads: one at a time per handle.
 */
snisnet_status SNISNET_CALL snisnet_068_server_set_object(snisnet_server *server,
                                                          const snisnet_068_message *message);

/**
 * Changes a crew's controls on its behalf. Any ship id in `message` is ignored. The message is one
 * of these:
 *
 * - a request that the library carries out, such as SET_THROTTLE, APPLY_ENGINEERING_PRESET,
 *   WAYPOINT_ADD or COMMS_SAY. It is done as if the crew had asked, and you get no event;
 * - the crew's UPDATE_SHIP, power, coolant or robot, which is stored with its controls;
 * - SET_SOLARSYSTEM with any plain name. You must know that the crew's clients have it installed.
 *
 * If you call this in reply to a request, no client ever sees the value that the request had set.
 *
 * Ownership: the message is copied. Threads: one at a time per handle.
 */
snisnet_status SNISNET_CALL snisnet_068_server_overrule(snisnet_server *server,
                                                        uint32_t ship_id,
                                                        const snisnet_068_message *message);

/**
 * Reads an object's update if `type` is 0, and otherwise its message of that type, such as its
 * scan or power. A crew's controls are as the last request that you took left them. Damage is
 * stored as SNISNET_068_SILENT_UPDATE_DAMAGE. Returns SNISNET_AGAIN if that message was never set.
 *
 * Ownership: the result is a copy. Threads: one at a time per handle.
 */
snisnet_status SNISNET_CALL snisnet_068_server_get_message(const snisnet_server *server,
                                                           uint32_t id,
                                                           uint32_t type,
                                                           snisnet_068_message *message);

/**
 * Reads one of a crew's states, such as SNISNET_068_REQUEST_REDALERT or _SCI_SELECT_TARGET.
 * `index` is the row for a waypoint, the station for a button's label, the faction for a home
 * planet, and the position in the list for a star. For other types it is 0. Returns SNISNET_AGAIN
 * if that state was never set.
 *
 * Ownership: the result is a copy. Threads: one at a time per handle.
 */
snisnet_status SNISNET_CALL snisnet_068_server_get_state(const snisnet_server *server,
                                                         uint32_t ship_id,
                                                         uint32_t type,
                                                         size_t index,
                                                         snisnet_068_message *message);

/**
 * Sets how often a crew is sent an object, by its distance from the crew's ship in world units.
 * Either distance may be INFINITY.
 *
 * - An object within `near_distance` is sent in every tick in which it changes. The default is
 *   30000.
 * - An object within `horizon` is sent once in `far_ticks` ticks, and its scan is repeated then.
 *   `horizon` is at least `near_distance`, and its default is 200000. `far_ticks` is from 1 to 50,
 *   and its default is 20.
 * - Objects beyond the horizon take turns, eight in each tick.
 *
 * Every crew is told at once of a new object and of a deleted one.
 *
 * Ownership: nothing is kept. Threads: one at a time per handle.
 */
snisnet_status SNISNET_CALL snisnet_068_server_set_interest(snisnet_server *server,
                                                            double near_distance,
                                                            double horizon,
                                                            uint32_t far_ticks);

/**
 * Sends every client an event, such as COMMS_HEARD or PLAY_SOUND, or a state, such as
 * REQUEST_REDALERT. A state is also sent to the clients that join a crew later. The sky, the stars
 * and the custom buttons are also sent to crews that form later. SHIP_SDATA is sent once and not
 * stored, so each crew can have its own scans. UPDATE_RESPAWN_TIME is repeated until the crew's
 * ship is alive.
 *
 * Ownership: the message is copied. Threads: one at a time per handle.
 */
snisnet_status SNISNET_CALL snisnet_068_server_send_all(snisnet_server *server,
                                                        const snisnet_068_message *message);

/**
 * Like snisnet_068_server_send_all(), but sends only to the clients of one crew that have any of
 * `roles`. `ship_id` may be SNISNET_EVERY_CREW. With SNISNET_068_ROLE_ALL, the whole crew gets the
 * message.
 *
 * Ownership: the message is copied. Threads: one at a time per handle.
 */
snisnet_status SNISNET_CALL snisnet_068_server_send_crew(snisnet_server *server,
                                                         uint32_t ship_id,
                                                         uint32_t roles,
                                                         const snisnet_068_message *message);

/**
 * Like snisnet_068_server_send_all(), but sends only to one client.
 *
 * Ownership: the message is copied. Threads: one at a time per handle.
 */
snisnet_status SNISNET_CALL snisnet_068_server_send_client(snisnet_server *server,
                                                           uint64_t client,
                                                           const snisnet_068_message *message);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#pragma pack(pop)

#endif  /* SNISNET_SNIS068_H */
