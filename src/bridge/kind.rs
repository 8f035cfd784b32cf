//! The kinds of object. A kind that several generations have has the same bit in each.

use crate::protocol::Kind;

macro_rules! kinds {
    ($(#[doc = $summary:literal] $name:ident = $bit:literal;)+) => {
        $(
            #[doc = $summary]
            pub const $name: Kind =
                Kind { name: stringify!($name), bit: $bit, summary: $summary.trim_ascii() };
        )+

        /// Every kind, in the order of their bits.
        pub static ALL: &[Kind] = &[$($name),+];
    };
}

impl Kind {
    /// Whether such an object lasts only for moments, as a shot does.
    pub fn is_fleeting(&self) -> bool {
        let shots = LASER.bit | LASERBEAM.bit | TORPEDO.bit | MISSILE.bit;
        self.bit & (shots | FLARE.bit | EXPLOSION.bit) != 0
    }

    /// Whether such an object is on a deck, the floor plan inside one crew's ship, and not in space.
    pub fn is_on_deck(&self) -> bool {
        self.bit & (DECK_OBJECT.bit | DECK_SOCKET.bit | DECK_PART.bit) != 0
    }
}

// `make generate` turns each row into a macro of client.h. A bit is never reassigned.
kinds! {
    /// A crew's ship, including the client's own.
    SHIP = 0x001;
    /// A ship that the server flies.
    COMPUTER_SHIP = 0x002;
    /// A starbase.
    STARBASE = 0x004;
    /// A planet.
    PLANET = 0x008;
    /// A nebula.
    NEBULA = 0x010;
    /// A phaser shot.
    LASER = 0x020;
    /// A torpedo.
    TORPEDO = 0x040;
    /// An explosion.
    EXPLOSION = 0x080;
    /// The robot or a system on the crew's deck, in the deck's coordinates.
    DECK_OBJECT = 0x100;
    /// A socket on the crew's deck, in the deck's coordinates.
    DECK_SOCKET = 0x200;
    /// A replaceable part on the crew's deck, in the deck's coordinates.
    DECK_PART = 0x400;
    /// An asteroid.
    ASTEROID = 0x800;
    /// A container of cargo, adrift.
    CARGO_CONTAINER = 0x1000;
    /// A wreck.
    DERELICT = 0x2000;
    /// A space monster.
    SPACEMONSTER = 0x4000;
    /// A gate to another server.
    WARPGATE = 0x8000;
    /// An ejected warp core.
    WARP_CORE = 0x10000;
    /// A missile.
    MISSILE = 0x20000;
    /// A decoy for missiles.
    FLARE = 0x40000;
    /// A piece of a scripted structure.
    BLOCK = 0x80000;
    /// A gun on a scripted structure.
    TURRET = 0x100000;
    /// One mouth of a wormhole.
    WORMHOLE = 0x200000;
    /// A black hole.
    BLACK_HOLE = 0x400000;
    /// A weapon's beam between two objects. It has no position.
    LASERBEAM = 0x800000;
    /// A tractor's beam between two objects. It has no position.
    TRACTORBEAM = 0x1000000;
}
