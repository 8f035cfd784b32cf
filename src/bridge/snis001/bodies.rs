//! The bodies of SNIS001's messages: the fields that follow each opcode, in wire order.

use super::values::{LEFT, RIGHT, SCREEN_DAMCON, SCREEN_MAIN};
use crate::bridge::mark::{DECK_TYPE, LIFE, OWN_SHIP, REFERENCE};
use crate::protocol::Mark::Subject;
use crate::protocol::codec::{Count, List, Signed, Text, Unsigned, Unterminated};
use crate::protocol::{CText, bodies};

/// A coordinate in world units. Its resolution on the wire is 0.00093.
type Coord = Signed<2_000_000>;
/// An angle in radians. The scale of 360 suggests degrees, but the game does not use them.
type Angle = Unsigned<360>;
type Name = Unterminated<20>;

bodies! {
    /// A crew's ship. Its angles are radians, clockwise from up: (sin h, -cos h).
    Ship as ship {
        /// The object's id.
        id: u32 = is(Subject),
        /// 1 while the ship is alive, and 0 while it is dead.
        alive: u32 = is(LIFE),
        /// The x coordinate in world units. It grows to the right.
        x: Coord,
        /// The y coordinate in world units. It grows down the screen.
        y: Coord,
        /// How far the ship moved along x in the last tick, in world units.
        vx: Coord,
        /// How far the ship moved along y in the last tick, in world units.
        vy: Coord,
        /// The direction of the ship's nose, in radians.
        heading: Angle,
        /// The number of torpedoes in store, not counting those in the tubes.
        torpedoes: u32,
        /// The reactor's output. 0xFFFFFFFF is 100%.
        power: u32,
        /// The direction of the gun in radians. It is absolute, not relative to the ship.
        gun_heading: Angle,
        /// The direction of the science beam in radians. It is absolute, not relative to the ship.
        sci_heading: Angle,
        /// The science beam's full width, in radians.
        sci_beam_width: Angle,
        /// The high four bits count the loaded torpedoes, and the low four bits those that are
        /// loading.
        tubes: u8,
        /// The position of the throttle, from 0 to 255.
        throttle: u8,
        /// The reactor's speed, from 0 to 255.
        rpm: u8,
        /// The fuel that is left. 0xFFFFFFFF is a full tank.
        fuel: u32,
        /// The reactor's temperature, from 0 to 255.
        temp: u8,
        /// The power allocated to maneuvering, from 0 to 255.
        pwr_maneuvering: u8,
        /// The power allocated to the warp drive, from 0 to 255.
        pwr_warp: u8,
        /// The power allocated to the impulse drive, from 0 to 255.
        pwr_impulse: u8,
        /// The power allocated to the sensors, from 0 to 255.
        pwr_sensors: u8,
        /// The power allocated to comms, from 0 to 255.
        pwr_comms: u8,
        /// The power allocated to the phaser banks, from 0 to 255.
        pwr_phaserbanks: u8,
        /// The power allocated to the shields, from 0 to 255.
        pwr_shields: u8,
        /// The science station's zoom, from 0 to 255, which sets its range.
        scizoom: u8,
        /// The warp drive's charge, from 0 to 255. 255 is warp 10.
        warpdrive: u8,
        /// The charge that the crew has asked for, toward which warpdrive moves.
        requested_warpdrive: u8,
        /// The strength that the crew has asked for, toward which shield_strength in SHIP_SDATA
        /// moves.
        requested_shield: u8,
        /// The phaser's charge, from 0 to 255.
        phaser_charge: u8,
        /// The phaser's wavelength, on the same scale as a target's shield_wavelength.
        phaser_wavelength: u8,
    }

    /// A starbase or a planet.
    Place as place {
        /// The object's id.
        id: u32 = is(Subject),
        /// The x coordinate in world units. It grows to the right.
        x: Coord,
        /// The y coordinate in world units. It grows down the screen.
        y: Coord,
    }

    /// A laser or a torpedo in flight.
    Shot as shot {
        /// The object's id.
        id: u32 = is(Subject),
        /// The id of the ship that fired it.
        ship_id: u32 = is(REFERENCE),
        /// The x coordinate in world units. It grows to the right.
        x: Coord,
        /// The y coordinate in world units. It grows down the screen.
        y: Coord,
        /// The velocity along x, in world units per tick.
        vx: Coord,
        /// The velocity along y, in world units per tick.
        vy: Coord,
    }

    /// A client's login. The name and the password together identify a crew.
    Hello as login {
        /// The client's roles, as ROLE_ bits.
        role: u32,
        /// The ship's name, of ASCII letters and digits.
        shipname: Name,
        /// The ship's password, of ASCII letters and digits. It travels unencrypted.
        password: Name = secret(),
    }

    /// The server's answer to a login.
    Welcome as welcome {
        /// The id of the client's own ship.
        ship_id: u32 = is(Subject),
    }

    /// One press of a key that turns or pushes something. No message reports the key's release.
    Nudge as nudge {
        /// LEFT or RIGHT, ASTERN or AHEAD, NARROWER or WIDER. Other values do nothing.
        direction: u8 = within(LEFT as u32, RIGHT as u32),
    }

    /// The object that a message refers to.
    Target as target {
        /// The object's id.
        id: u32 = is(Subject),
    }

    /// An explosion, which the client draws as sparks.
    Explosion as explosion {
        /// The object's id.
        id: u32 = is(Subject),
        /// The x coordinate in world units. It grows to the right.
        x: Coord,
        /// The y coordinate in world units. It grows down the screen.
        y: Coord,
        /// The number of sparks.
        nsparks: u16,
        /// The sparks' speed, in world units per frame.
        velocity: u16,
        /// How long the sparks last, in frames of 1/30 s.
        time: u16,
    }

    /// A sound to play.
    Sound as sound {
        /// A SOUND_ value, or another of the client's sounds up to 11.
        sound: u16,
    }

    /// A computer ship. Its heading is radians, clockwise from right: (cos h, sin h).
    ComputerShip as computer_ship {
        /// The object's id.
        id: u32 = is(Subject),
        /// 1 while the ship is alive, and 0 once it is destroyed.
        alive: u32 = is(LIFE),
        /// The x coordinate in world units. It grows to the right.
        x: Coord,
        /// The y coordinate in world units. It grows down the screen.
        y: Coord,
        /// The speed in world units per tick.
        speed: Unsigned<2_000_000>,
        /// The direction of the ship's nose, in radians.
        heading: Angle,
        /// The id of the object that the ship attacks, or NO_ID.
        victim: u32 = is(REFERENCE),
    }

    /// What a science scan reveals.
    Science as science {
        /// The object's id.
        id: u32 = is(Subject),
        /// A computer ship's class, from 0 to 6; otherwise 0.
        subclass: u8,
        /// The shield's strength, from 0 to 255. At 255 it stops a laser whose wavelength is
        /// outside the weak band.
        shield_strength: u8,
        /// The middle of the shield's weak band: the wavelengths against which it protects least.
        shield_wavelength: u8,
        /// The width of the shield's weak band.
        shield_width: u8,
        /// How much weaker the shield is in its weak band.
        shield_depth: u8,
        /// The object's name: at most 19 bytes, and then a NUL.
        name: Name,
    }

    /// A slider's position.
    Setting as setting {
        /// The id of the sender's ship.
        ship_id: u32 = is(OWN_SHIP),
        /// The slider's position, from 0 to 255.
        value: u8,
    }

    /// A station to show on the main screen.
    Onscreen as onscreen {
        /// The station to show, as a SCREEN_ value.
        display_mode: u8 = within(SCREEN_MAIN as u32, SCREEN_DAMCON as u32),
    }

    /// A ship's damage: 0 is intact and 255 destroyed.
    Damage as damage {
        /// The ship's id.
        id: u32 = is(Subject),
        /// The damage to the shields. At 255 the ship dies.
        shields: u8,
        /// The damage to the impulse drive.
        impulse: u8,
        /// The damage to the warp drive.
        warp: u8,
        /// The damage to the torpedo tubes.
        torpedo_tubes: u8,
        /// The damage to the phaser banks.
        phaser_banks: u8,
        /// The damage to the sensors.
        sensors: u8,
        /// The damage to the radio.
        comms: u8,
    }

    /// A point in space.
    Point as point {
        /// The x coordinate in world units. It grows to the right.
        x: Coord,
        /// The y coordinate in world units. It grows down the screen.
        y: Coord,
    }

    /// The countdown until a dead ship respawns.
    Respawn as respawn {
        /// The seconds until the ship respawns.
        seconds: u8,
    }

    /// The whole server's traffic since it started.
    Netstats as netstats {
        /// The bytes sent to all clients.
        bytes_sent: u64,
        /// The bytes received from all clients.
        bytes_received: u64,
        /// The seconds since the server started. It is never 0, because the original client divides
        /// by it.
        elapsed_seconds: u32,
    }

    /// A line of comms. A server ends it with a NUL, which length counts; a client does not.
    Comms as comms {
        /// The length of text on the wire, in bytes.
        length: Count<u8>,
        /// The line, in no stated encoding. Decoding puts a NUL after it.
        text: Text<255>,
    }

    /// A blank screen during a warp jump.
    WarpLimbo as warp_limbo {
        /// How long the screen stays blank, in frames of 1/30 s.
        frames: u16,
    }

    /// A game master's order to computer ships.
    DemonCommand as demon_command {
        /// The order, which must be DEMON_ATTACK. Other values do nothing.
        command: u8,
        /// Not used.
        x: u32,
        /// Not used.
        y: u32,
        /// The number of ids in attackers.
        n_attackers: Count<u8>,
        /// The number of ids in victims.
        n_victims: Count<u8>,
        /// The ids of the ships that get the order.
        attackers: List<u32, 255>,
        /// The ids of the objects to attack.
        victims: List<u32, 255>,
    }

    /// A cloud that hides what is in it.
    Nebula as nebula {
        /// The object's id.
        id: u32 = is(Subject),
        /// The x coordinate in world units. It grows to the right.
        x: Coord,
        /// The y coordinate in world units. It grows down the screen.
        y: Coord,
        /// The radius in world units.
        radius: Coord,
    }

    /// The robot or a system on the crew's own damage-control deck, which is centred on (0, 0).
    DeckObject as deck_object {
        /// The object's id.
        id: u32 = is(Subject),
        /// Not used.
        ship_id: u32 = is(REFERENCE),
        /// What the object is, as a DECK_ value.
        r#type: u32 = is(DECK_TYPE),
        /// The position across the deck, in deck units.
        x: Signed<800>,
        /// The position along the deck, in deck units.
        y: Signed<1800>,
        /// The robot's speed in deck units per tick. It is positive when the robot moves backward.
        velocity: Signed<800>,
        /// The heading that the robot is turning to: radians, clockwise from up.
        heading: Signed<360>,
    }

    /// A socket beside a system on the deck.
    DeckSocket as deck_socket {
        /// The object's id.
        id: u32 = is(Subject),
        /// Not used.
        ship_id: u32 = is(REFERENCE),
        /// Always DECK_SOCKET.
        r#type: u32,
        /// The position across the deck, in deck units.
        x: Signed<800>,
        /// The position along the deck, in deck units.
        y: Signed<1800>,
        /// Not used.
        contents_id: u32 = is(REFERENCE),
        /// The system that the socket belongs to, as a DECK_ value.
        system: u8,
        /// Which of that system's five sockets it is.
        part: u8,
    }
}

impl Comms {
    /// Makes a line from the first 255 bytes of `text`.
    pub fn new(text: &[u8]) -> Self {
        let length = u8::try_from(text.len()).unwrap_or(u8::MAX);
        Self { length, text: CText::new(&text[..length.into()]) }
    }

    /// Makes a line from all of `text`, or fails if it is too long.
    pub fn checked(text: &[u8]) -> crate::Result<Self> {
        crate::text::padded::<255>("the text", text, u8::MAX.into()).map(|_| Self::new(text))
    }

    /// Fails if the caller filled in the text and left its length at 0.
    pub fn check_length(&self) -> crate::Result<()> {
        if self.length == 0 && self.text.bytes[0] != 0 {
            let advice = "comms has text but its length is 0; snisnet_message_set_comms sets both";
            return Err(crate::Error::invalid(advice));
        }
        Ok(())
    }

    /// The text, up to its first NUL.
    pub fn line(&self) -> &[u8] {
        crate::text::until_nul(&self.text.bytes[..self.length.into()])
    }
}
