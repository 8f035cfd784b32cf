//! The message table, first half: the fields that follow each opcode, in wire order.

use super::values::{LEFT, RIGHT, SCREEN_DAMCON, SCREEN_MAIN};
use crate::bridge::mark::{DECK_TYPE, LIFE, OWN_SHIP, REFERENCE};
use crate::protocol::Mark::Subject;
use crate::protocol::codec::{Count, List, Signed, Text, Unsigned, Unterminated};
use crate::protocol::{CText, bodies};

/// World units. One step is 0.00093.
type Coord = Signed<2_000_000>;
/// The scale suggests degrees, but the game sends radians.
type Angle = Unsigned<360>;
type Name = Unterminated<20>;

bodies! {
    /// A crew's ship. Its angles are radians, clockwise from up: (sin h, -cos h).
    Ship as ship {
        /// The object's id.
        id: u32 = is(Subject),
        /// 1, or 0 while dead.
        alive: u32 = is(LIFE),
        /// Grows to the right.
        x: Coord,
        /// Grows down the screen.
        y: Coord,
        /// The last tick's displacement in x.
        vx: Coord,
        /// The last tick's displacement in y.
        vy: Coord,
        /// Where the nose points.
        heading: Angle,
        /// In store, not counting the tubes.
        torpedoes: u32,
        /// Reactor output; 0xFFFFFFFF is 100%.
        power: u32,
        /// Absolute, not relative to the ship.
        gun_heading: Angle,
        /// Where the science beam points; absolute.
        sci_heading: Angle,
        /// The science beam's full width.
        sci_beam_width: Angle,
        /// High nibble: torpedoes loaded. Low nibble: torpedoes loading.
        tubes: u8,
        /// 255 is 100%.
        throttle: u8,
        /// 255 is 100%.
        rpm: u8,
        /// 0xFFFFFFFF is full.
        fuel: u32,
        /// Reactor temperature; 255 is 100%.
        temp: u8,
        /// Power allocated to maneuvering.
        pwr_maneuvering: u8,
        /// Power allocated to the warp drive.
        pwr_warp: u8,
        /// Power allocated to the impulse drive.
        pwr_impulse: u8,
        /// Power allocated to the sensors.
        pwr_sensors: u8,
        /// Power allocated to comms.
        pwr_comms: u8,
        /// Power allocated to the phaser banks.
        pwr_phaserbanks: u8,
        /// Power allocated to the shields.
        pwr_shields: u8,
        /// The science station's range.
        scizoom: u8,
        /// 255 is warp 10.
        warpdrive: u8,
        /// What warpdrive is moving toward.
        requested_warpdrive: u8,
        /// What the shield strength in SHIP_SDATA is moving toward.
        requested_shield: u8,
        /// 255 is 100%.
        phaser_charge: u8,
        /// On the same axis as shield_wavelength.
        phaser_wavelength: u8,
    }

    /// A starbase or a planet.
    Place as place {
        /// The object's id.
        id: u32 = is(Subject),
        /// Grows to the right.
        x: Coord,
        /// Grows down the screen.
        y: Coord,
    }

    /// A laser or a torpedo in flight.
    Shot as shot {
        /// The object's id.
        id: u32 = is(Subject),
        /// Who fired it.
        ship_id: u32 = is(REFERENCE),
        /// Grows to the right.
        x: Coord,
        /// Grows down the screen.
        y: Coord,
        /// Displacement in x per tick.
        vx: Coord,
        /// Displacement in y per tick.
        vy: Coord,
    }

    /// Who is joining. The name and the password together identify a crew.
    Hello as login {
        /// ROLE_ bits.
        role: u32,
        /// ASCII letters and digits.
        shipname: Name,
        /// ASCII letters and digits, sent in clear.
        password: Name = secret(),
    }

    /// The server's answer to a login.
    Welcome as welcome {
        /// The id of the client's own ship.
        ship_id: u32 = is(Subject),
    }

    /// One press of a key. There is no release.
    Nudge as nudge {
        /// LEFT or RIGHT, ASTERN or AHEAD, NARROWER or WIDER. Other values do nothing.
        direction: u8 = within(LEFT as u32, RIGHT as u32),
    }

    /// An object that is referred to.
    Target as target {
        /// The object's id.
        id: u32 = is(Subject),
    }

    /// Sparks.
    Explosion as explosion {
        /// The object's id.
        id: u32 = is(Subject),
        /// Grows to the right.
        x: Coord,
        /// Grows down the screen.
        y: Coord,
        /// How many sparks.
        nsparks: u16,
        /// Their speed, in units per frame.
        velocity: u16,
        /// Their life, in frames of 1/30 s.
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
        /// 1, or 0 once destroyed.
        alive: u32 = is(LIFE),
        /// Grows to the right.
        x: Coord,
        /// Grows down the screen.
        y: Coord,
        /// Units per tick.
        speed: Unsigned<2_000_000>,
        /// Where the nose points.
        heading: Angle,
        /// The id of what it attacks, or NO_ID.
        victim: u32 = is(REFERENCE),
    }

    /// What a science scan reveals.
    Science as science {
        /// The object's id.
        id: u32 = is(Subject),
        /// A computer ship's class, from 0 to 6; otherwise 0.
        subclass: u8,
        /// 255 stops a laser outside the weak band.
        shield_strength: u8,
        /// The middle of the shield's weak band.
        shield_wavelength: u8,
        /// The width of that band.
        shield_width: u8,
        /// How weak the shield is there.
        shield_depth: u8,
        /// At most 19 bytes, then a NUL.
        name: Name,
    }

    /// A slider's position.
    Setting as setting {
        /// The sender's own ship.
        ship_id: u32 = is(OWN_SHIP),
        /// From 0 to 255.
        value: u8,
    }

    /// A station to show on the main screen.
    Onscreen as onscreen {
        /// A SCREEN_ value.
        display_mode: u8 = within(SCREEN_MAIN as u32, SCREEN_DAMCON as u32),
    }

    /// A ship's damage: 0 is intact and 255 destroyed.
    Damage as damage {
        /// The ship's id.
        id: u32 = is(Subject),
        /// At 255 the ship dies.
        shields: u8,
        /// The impulse drive.
        impulse: u8,
        /// The warp drive.
        warp: u8,
        /// The torpedo tubes.
        torpedo_tubes: u8,
        /// The phaser banks.
        phaser_banks: u8,
        /// The sensors.
        sensors: u8,
        /// The comms.
        comms: u8,
    }

    /// A point in space.
    Point as point {
        /// Grows to the right.
        x: Coord,
        /// Grows down the screen.
        y: Coord,
    }

    /// The countdown of a dead ship.
    Respawn as respawn {
        /// Until it returns.
        seconds: u8,
    }

    /// The whole server's traffic since it started.
    Netstats as netstats {
        /// To all clients.
        bytes_sent: u64,
        /// From all clients.
        bytes_received: u64,
        /// Never 0: the original client divides by it.
        elapsed_seconds: u32,
    }

    /// A line of comms. A server ends it with a NUL, which length counts; a client does not.
    Comms as comms {
        /// The bytes of text on the wire.
        length: Count<u8>,
        /// In no stated encoding. Decoding puts a NUL after it.
        text: Text<255>,
    }

    /// A blank screen during a warp jump.
    WarpLimbo as warp_limbo {
        /// How long, at 30 frames a second.
        frames: u16,
    }

    /// A game master's order to computer ships.
    DemonCommand as demon_command {
        /// DEMON_ATTACK. Other values do nothing.
        command: u8,
        /// Unused.
        x: u32,
        /// Unused.
        y: u32,
        /// How many attackers follow.
        n_attackers: Count<u8>,
        /// How many victims follow.
        n_victims: Count<u8>,
        /// The ships that are ordered.
        attackers: List<u32, 255>,
        /// The objects that they go for.
        victims: List<u32, 255>,
    }

    /// A cloud that hides what is in it.
    Nebula as nebula {
        /// The object's id.
        id: u32 = is(Subject),
        /// Grows to the right.
        x: Coord,
        /// Grows down the screen.
        y: Coord,
        /// In world units.
        radius: Coord,
    }

    /// The robot or a system on the crew's own damage-control deck, which is centred on (0, 0).
    DeckObject as deck_object {
        /// The object's id.
        id: u32 = is(Subject),
        /// Unused.
        ship_id: u32 = is(REFERENCE),
        /// A DECK_ value.
        r#type: u32 = is(DECK_TYPE),
        /// Across the deck.
        x: Signed<800>,
        /// Along the deck.
        y: Signed<1800>,
        /// Units per tick, positive astern.
        velocity: Signed<800>,
        /// The heading that the robot is turning to: radians, clockwise from up.
        heading: Signed<360>,
    }

    /// A socket beside a system on the deck.
    DeckSocket as deck_socket {
        /// The object's id.
        id: u32 = is(Subject),
        /// Unused.
        ship_id: u32 = is(REFERENCE),
        /// DECK_SOCKET.
        r#type: u32,
        /// Across the deck.
        x: Signed<800>,
        /// Along the deck.
        y: Signed<1800>,
        /// Unused.
        contents_id: u32 = is(REFERENCE),
        /// The DECK_ value of its system.
        system: u8,
        /// Which of that system's five sockets it is.
        part: u8,
    }
}

impl Comms {
    /// The first 255 bytes of `text`.
    pub fn new(text: &[u8]) -> Self {
        let length = u8::try_from(text.len()).unwrap_or(u8::MAX);
        Self { length, text: CText::new(&text[..length.into()]) }
    }

    /// All of `text`, or an error if it is too long.
    pub fn checked(text: &[u8]) -> crate::Result<Self> {
        crate::text::padded::<255>("the text", text, u8::MAX.into()).map(|_| Self::new(text))
    }

    /// Catches a caller who filled in the text and forgot its length.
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
