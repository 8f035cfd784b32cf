//! The table of SNIS001's 55 messages. Their fields are in `bodies`.

use std::time::Duration;

use super::bodies::*;
use super::values::{CONSTANTS, ROLE_MAIN, ROLE_SCIENCE};
use crate::bridge::{Policy, Quota, kind};
use crate::protocol::{BodyLayout, Direction, Index, Protocol, messages};

const TAG: &str = "SNIS001";
const OPCODE_SIZE: usize = 2;
/// The length of `raw` in `snisnet_message`.
pub const RAW_WORDS: usize = 8;

/// The protocol of 2013.
pub static PROTOCOL: Protocol = Protocol {
    tag: TAG,
    preamble: &BodyLayout::NONE,
    opcode_size: OPCODE_SIZE,
    tick: Duration::from_millis(100),
    constants: CONSTANTS,
    raw_words: RAW_WORDS,
    layouts: LAYOUTS,
    index: Index::of(LAYOUTS),
};

/// A message's code in C and Python. It is the opcode, since each opcode has only one layout.
const fn code_of(opcode: u32, _subcode: Option<u8>, _direction: Direction) -> u32 {
    opcode
}

messages! {
    policies: Policy;

    /// The state of a crew's ship.
    100 UPDATE_SHIP ToClient => UpdateShip(Ship): update(&kind::SHIP);
    /// A starbase.
    101 UPDATE_STARBASE ToClient => UpdateStarbase(Place): update(&kind::STARBASE);
    /// A phaser shot.
    102 UPDATE_LASER ToClient => UpdateLaser(Shot): update(&kind::LASER);
    /// A torpedo.
    103 UPDATE_TORPEDO ToClient => UpdateTorpedo(Shot): update(&kind::TORPEDO);
    /// The login. It follows the 7 bytes "SNIS001", and is never sent again.
    104 UPDATE_PLAYER ToServer => UpdatePlayer(Hello): login();
    /// Accepts the login. A server refuses one by closing the connection.
    106 ID_CLIENT_SHIP ToClient => IdClientShip(Welcome): welcome();
    /// A planet, which the original client shows as an asteroid.
    107 UPDATE_PLANET ToClient => UpdatePlanet(Place): update(&kind::PLANET);
    /// Turns the ship LEFT or RIGHT.
    108 REQUEST_YAW ToServer => RequestYaw(Nudge) [needs_life()];
    /// Pushes the ship ASTERN or AHEAD.
    109 REQUEST_THRUST ToServer => RequestThrust(Nudge) [needs_life()];
    /// Turns the gun LEFT or RIGHT.
    110 REQUEST_GUNYAW ToServer => RequestGunYaw(Nudge) [needs_life()];
    /// Fires a loaded torpedo.
    111 REQUEST_TORPEDO ToServer => RequestTorpedo [needs_life().quota(Quota::Shots)];
    /// An object is gone for good. The id may be one that this client never saw.
    112 DELETE_OBJECT ToClient => DeleteObject(Target): delete();
    /// An explosion.
    113 UPDATE_EXPLOSION ToClient => UpdateExplosion(Explosion): update(&kind::EXPLOSION);
    /// Plays a sound on the crew's clients that have ROLE_SOUND.
    114 PLAY_SOUND ToClient => PlaySound(Sound);
    /// Turns the science beam LEFT or RIGHT.
    115 REQUEST_SCIYAW ToServer => RequestSciYaw(Nudge) [needs_life()];
    /// Makes the science beam NARROWER or WIDER.
    116 REQUEST_SCIBEAMWIDTH ToServer => RequestSciBeamWidth(Nudge) [needs_life()];
    /// A computer ship, with the same fields as a crew's ship. The original server never sends it,
    /// but its client reads it.
    117 UPDATE_SHIP2 ToClient => UpdateShip2(Ship): update(&kind::COMPUTER_SHIP);
    /// A computer ship.
    118 ECON_UPDATE_SHIP ToClient => EconUpdateShip(ComputerShip): update(&kind::COMPUTER_SHIP);
    /// Asks for an object's SHIP_SDATA.
    119 REQUEST_SHIP_SDATA ToServer => RequestShipSdata(Target) [query()];
    /// The result of a scan. It is sent to the crew that asked for it, and in every tick for the
    /// crew's own ship.
    120 SHIP_SDATA ToClient => ShipSdata(Science): patch() [with_own_ship().ends_tick()];
    /// Starts loading a torpedo tube.
    121 LOAD_TORPEDO ToServer => LoadTorpedo [needs_life()];
    /// Sets the ship's throttle.
    123 REQUEST_THROTTLE ToServer => RequestThrottle(Setting): setting();
    /// Sets pwr_maneuvering.
    124 REQUEST_MANEUVERING_PWR ToServer => RequestManeuveringPower(Setting): setting();
    /// Sets pwr_warp.
    125 REQUEST_WARP_PWR ToServer => RequestWarpPower(Setting): setting();
    /// Sets pwr_impulse.
    126 REQUEST_IMPULSE_PWR ToServer => RequestImpulsePower(Setting): setting();
    /// Sets pwr_shields.
    127 REQUEST_SHIELDS_PWR ToServer => RequestShieldsPower(Setting): setting();
    /// Sets pwr_comms.
    128 REQUEST_COMMS_PWR ToServer => RequestCommsPower(Setting): setting();
    /// Sets pwr_sensors.
    129 REQUEST_SENSORS_PWR ToServer => RequestSensorsPower(Setting): setting();
    /// Sets pwr_phaserbanks.
    130 REQUEST_PHASERBANKS_PWR ToServer => RequestPhaserBanksPower(Setting): setting();
    /// Sets scizoom.
    131 REQUEST_SCIZOOM ToServer => RequestSciZoom(Setting): setting();
    /// Sets requested_warpdrive, as far as power allows.
    132 REQUEST_WARPDRIVE ToServer => RequestWarpDrive(Setting): setting();
    /// Makes a warp jump in the direction of the nose. The value is ignored.
    133 ENGAGE_WARP ToServer => EngageWarp(Setting) [answered_at_once().needs_life()];
    /// Puts a station on the main screen. Echoed to the crew's main screens.
    134 ROLE_ONSCREEN Both => RoleOnscreen(Onscreen) [echo(ROLE_MAIN)];
    /// Selects an object. Echoed to the crew's science stations.
    135 SCI_SELECT_TARGET Both => SciSelectTarget(Target): state() [echo(ROLE_SCIENCE)];
    /// The damage of a ship that this client has been told of.
    136 UPDATE_DAMAGE ToClient => UpdateDamage(Damage): patch();
    /// Fires the phaser.
    137 REQUEST_LASER ToServer => RequestLaser [needs_life().quota(Quota::Shots)];
    /// Sets phaser_wavelength.
    138 REQUEST_LASER_WAVELENGTH ToServer => RequestLaserWavelength(Setting): setting();
    /// Selects a point. Echoed to the crew's science stations.
    139 SCI_SELECT_COORDS Both => SciSelectCoords(Point): state() [echo(ROLE_SCIENCE)];
    /// Sets requested_shield, as far as power allows.
    140 REQUEST_SHIELD ToServer => RequestShield(Setting): setting();
    /// The countdown to respawning, which is sent every tick while the crew's ship is dead.
    141 UPDATE_RESPAWN_TIME ToClient => UpdateRespawnTime(Respawn);
    /// The server's traffic statistics, which are sent every 16th tick.
    142 UPDATE_NETSTATS ToClient => UpdateNetstats(Netstats): reserved();
    /// A line of comms. There is only one channel, and the server relays the line to everyone as
    /// "SHIP: text".
    143 COMMS_TRANSMISSION Both => CommsTransmission(Comms) [quota(Quota::Comms)];
    /// The crew's ship has made a warp jump, so its screens go blank for a moment.
    144 WARP_LIMBO ToClient => WarpLimbo(WarpLimbo);
    /// Orders computer ships. It needs ROLE_DEMON.
    145 DEMON_COMMAND ToServer => DemonCommand(DemonCommand) [needs_authority()];
    /// A nebula.
    146 UPDATE_NEBULA ToClient => UpdateNebula(Nebula): update(&kind::NEBULA);
    /// The repair robot or a system, on the crew's deck.
    147 DAMCON_OBJ_UPDATE ToClient => DamconObjUpdate(DeckObject): update(&kind::DECK_OBJECT);
    /// Turns the robot LEFT or RIGHT.
    148 REQUEST_ROBOT_YAW ToServer => RequestRobotYaw(Nudge);
    /// Drives the robot ASTERN or AHEAD.
    149 REQUEST_ROBOT_THRUST ToServer => RequestRobotThrust(Nudge);
    /// A socket on the crew's deck.
    150 DAMCON_SOCKET_UPDATE ToClient => DamconSocketUpdate(DeckSocket): update(&kind::DECK_SOCKET);
    /// Does nothing.
    65535 NOOP Both => Noop: idle();

    never_sent {
        /// Declared with one byte, which the original client does not read.
        105 ACK_PLAYER;
        /// Both original programs close the connection on it. REQUEST_LASER fires the phaser.
        122 REQUEST_PHASER;
        /// Declared with 64 bytes, which the original client does not read.
        200 POS_SHIP;
        /// Declared with 64 bytes, which the original client does not read.
        201 POS_STARBASE;
        /// Declared with 28 bytes, which the original client does not read.
        202 POS_LASER;
    }
}
