//! The kinds of object that updates describe.

use super::{Layout, opcode};

/// What an id stands for. It never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ObjectKind {
    /// A crew's ship.
    Ship,
    /// A ship that the server flies.
    ComputerShip,
    /// A starbase.
    Starbase,
    /// A planet.
    Planet,
    /// A nebula.
    Nebula,
    /// A phaser shot.
    Laser,
    /// A torpedo.
    Torpedo,
    /// An explosion.
    Explosion,
    /// The robot or a system on a crew's deck.
    DeckObject,
    /// A socket on a crew's deck.
    DeckSocket,
}

impl ObjectKind {
    /// The kind that a message describes, if it is an update.
    pub fn of(layout: &Layout) -> Option<Self> {
        Some(match layout.opcode {
            opcode::UPDATE_SHIP => Self::Ship,
            opcode::ECON_UPDATE_SHIP | opcode::UPDATE_SHIP2 => Self::ComputerShip,
            opcode::UPDATE_STARBASE => Self::Starbase,
            opcode::UPDATE_PLANET => Self::Planet,
            opcode::UPDATE_NEBULA => Self::Nebula,
            opcode::UPDATE_LASER => Self::Laser,
            opcode::UPDATE_TORPEDO => Self::Torpedo,
            opcode::UPDATE_EXPLOSION => Self::Explosion,
            opcode::DAMCON_OBJ_UPDATE => Self::DeckObject,
            opcode::DAMCON_SOCKET_UPDATE => Self::DeckSocket,
            _ => return None,
        })
    }

    /// Whether it can be damaged.
    pub fn is_ship(self) -> bool {
        matches!(self, Self::Ship | Self::ComputerShip)
    }

    /// Whether it lasts only moments.
    pub fn is_fleeting(self) -> bool {
        matches!(self, Self::Laser | Self::Torpedo | Self::Explosion)
    }

    /// Whether it is inside a ship, not in space.
    pub fn is_on_deck(self) -> bool {
        matches!(self, Self::DeckObject | Self::DeckSocket)
    }
}
