//! The message table, second half: all 55 opcodes. The codec, the C types, the JSON, the reference
//! page and the Wireshark dissector all come from here.

use super::bodies::*;
use super::field::{RawScaled, Reader, Writer};
use super::schema::{Body, BodyLayout, Direction, Layout, OPCODE_SIZE, messages};

messages! {
    sent {
        /// The state of a crew's ship.
        100 UPDATE_SHIP ToClient => UpdateShip(Ship);
        /// A starbase.
        101 UPDATE_STARBASE ToClient => UpdateStarbase(Place);
        /// A phaser shot.
        102 UPDATE_LASER ToClient => UpdateLaser(Shot);
        /// A torpedo.
        103 UPDATE_TORPEDO ToClient => UpdateTorpedo(Shot);
        /// The login. It follows the 7 bytes "SNIS001", and is never sent again.
        104 UPDATE_PLAYER ToServer => UpdatePlayer(Login);
        /// Accepts the login. A server refuses one by closing the connection.
        106 ID_CLIENT_SHIP ToClient => IdClientShip(Welcome);
        /// A planet, which the original client shows as an asteroid.
        107 UPDATE_PLANET ToClient => UpdatePlanet(Place);
        /// Turns the ship LEFT or RIGHT.
        108 REQUEST_YAW ToServer => RequestYaw(Nudge);
        /// Pushes the ship ASTERN or AHEAD.
        109 REQUEST_THRUST ToServer => RequestThrust(Nudge);
        /// Turns the gun LEFT or RIGHT.
        110 REQUEST_GUNYAW ToServer => RequestGunYaw(Nudge);
        /// Fires a loaded torpedo.
        111 REQUEST_TORPEDO ToServer => RequestTorpedo;
        /// An object is gone for good. The id may be one that this client never saw.
        112 DELETE_OBJECT ToClient => DeleteObject(Target);
        /// An explosion.
        113 UPDATE_EXPLOSION ToClient => UpdateExplosion(Explosion);
        /// Plays a sound at a crew's sound servers.
        114 PLAY_SOUND ToClient => PlaySound(Sound);
        /// Turns the science beam LEFT or RIGHT.
        115 REQUEST_SCIYAW ToServer => RequestSciYaw(Nudge);
        /// Makes the science beam NARROWER or WIDER.
        116 REQUEST_SCIBEAMWIDTH ToServer => RequestSciBeamWidth(Nudge);
        /// A computer ship in the form of a crew's. The original server never sends it, but its
        /// client reads it.
        117 UPDATE_SHIP2 ToClient => UpdateShip2(Ship);
        /// A computer ship.
        118 ECON_UPDATE_SHIP ToClient => EconUpdateShip(ComputerShip);
        /// Asks for an object's SHIP_SDATA.
        119 REQUEST_SHIP_SDATA ToServer => RequestShipSdata(Target);
        /// Science data: an answer to the crew that asked, and every tick for the own ship.
        120 SHIP_SDATA ToClient => ShipSdata(Science);
        /// Starts loading a torpedo tube.
        121 LOAD_TORPEDO ToServer => LoadTorpedo;
        /// Sets throttle.
        123 REQUEST_THROTTLE ToServer => RequestThrottle(Setting);
        /// Sets pwr_maneuvering.
        124 REQUEST_MANEUVERING_PWR ToServer => RequestManeuveringPower(Setting);
        /// Sets pwr_warp.
        125 REQUEST_WARP_PWR ToServer => RequestWarpPower(Setting);
        /// Sets pwr_impulse.
        126 REQUEST_IMPULSE_PWR ToServer => RequestImpulsePower(Setting);
        /// Sets pwr_shields.
        127 REQUEST_SHIELDS_PWR ToServer => RequestShieldsPower(Setting);
        /// Sets pwr_comms.
        128 REQUEST_COMMS_PWR ToServer => RequestCommsPower(Setting);
        /// Sets pwr_sensors.
        129 REQUEST_SENSORS_PWR ToServer => RequestSensorsPower(Setting);
        /// Sets pwr_phaserbanks.
        130 REQUEST_PHASERBANKS_PWR ToServer => RequestPhaserBanksPower(Setting);
        /// Sets scizoom.
        131 REQUEST_SCIZOOM ToServer => RequestSciZoom(Setting);
        /// Sets requested_warpdrive, as far as power allows.
        132 REQUEST_WARPDRIVE ToServer => RequestWarpDrive(Setting);
        /// Jumps along the nose. The value is ignored.
        133 ENGAGE_WARP ToServer => EngageWarp(Setting);
        /// Puts a station on the main screen. Echoed to the crew's main screens.
        134 ROLE_ONSCREEN Both => RoleOnscreen(Onscreen);
        /// Selects an object. Echoed to the crew's science stations.
        135 SCI_SELECT_TARGET Both => SciSelectTarget(Target);
        /// The damage of a ship that this client has been told of.
        136 UPDATE_DAMAGE ToClient => UpdateDamage(Damage);
        /// Fires the phaser.
        137 REQUEST_LASER ToServer => RequestLaser;
        /// Sets phaser_wavelength.
        138 REQUEST_LASER_WAVELENGTH ToServer => RequestLaserWavelength(Setting);
        /// Selects a point. Echoed to the crew's science stations.
        139 SCI_SELECT_COORDS Both => SciSelectCoords(Point);
        /// Sets requested_shield, as far as power allows.
        140 REQUEST_SHIELD ToServer => RequestShield(Setting);
        /// Sent every tick while the own ship is dead.
        141 UPDATE_RESPAWN_TIME ToClient => UpdateRespawnTime(Respawn);
        /// Sent every 16th tick.
        142 UPDATE_NETSTATS ToClient => UpdateNetstats(Netstats);
        /// A line on the one channel. The server relays it to everyone as "SHIP: text".
        143 COMMS_TRANSMISSION Both => CommsTransmission(Comms);
        /// The own ship has jumped.
        144 WARP_LIMBO ToClient => WarpLimbo(WarpLimbo);
        /// Orders computer ships. It needs ROLE_DEMON.
        145 DEMON_COMMAND ToServer => DemonCommand(DemonCommand);
        /// A nebula.
        146 UPDATE_NEBULA ToClient => UpdateNebula(Nebula);
        /// The robot or a system.
        147 DAMCON_OBJ_UPDATE ToClient => DamconObjUpdate(DeckObject);
        /// Turns the robot LEFT or RIGHT.
        148 REQUEST_ROBOT_YAW ToServer => RequestRobotYaw(Nudge);
        /// Drives the robot ASTERN or AHEAD.
        149 REQUEST_ROBOT_THRUST ToServer => RequestRobotThrust(Nudge);
        /// A socket.
        150 DAMCON_SOCKET_UPDATE ToClient => DamconSocketUpdate(DeckSocket);
        /// Does nothing.
        65535 NOOP Both => Noop;
    }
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

#[inline(always)]
fn encode_body(opcode: u16, body: &impl Body, raw: &RawScaled, out: &mut [u8]) -> usize {
    let length = OPCODE_SIZE + body.size();
    if let Some(place) = out.get_mut(..length) {
        let (start, rest) = place.split_at_mut(OPCODE_SIZE);
        start.copy_from_slice(&opcode.to_be_bytes());
        body.write(&mut Writer::new(rest, raw));
    }
    length
}

impl Layout {
    /// Whether the body is a [`Setting`], which names the ship that it is for.
    pub fn is_setting(&self) -> bool {
        self.body.name == Setting::LAYOUT.name
    }
}
