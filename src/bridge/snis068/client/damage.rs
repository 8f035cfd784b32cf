//! Working out the damage to the ship's systems from its repair deck.
//!
//! The original server sends the damage only when it changes, so a station that joins later has
//! none. It is sent the whole deck, though, and the server derives the damage from that too.

use crate::bridge::kind;
use crate::bridge::snis068::{Damage, DeckSocket, Message, deck_type};
use crate::client::Mirror;
use crate::protocol::Typed;

const PARTS_PER_SYSTEM: f32 = 3.0;

/// A system's damage is the mean damage of the parts in its three sockets.
pub(super) fn from_deck(mirror: &Mirror) -> Damage {
    // The server adds in single precision and truncates, which decides the last unit.
    let mut sums = [0.0_f32; deck_type::REPAIR_STATION as usize];
    for (_, object) in mirror.starting_at(0).filter(|(_, it)| *it.kind == kind::DECK_SOCKET) {
        if let Some(Message::DamconSocketUpdate(socket)) = Message::of(object.update())
            && let Some(sum) = sums.get_mut(usize::from(socket.system))
        {
            *sum += f32::from(damage_in(&socket, mirror)) / PARTS_PER_SYSTEM;
        }
    }
    let [shields, impulse, warp, maneuvering, phasers, sensors, comms, tractor, life_support] =
        sums.map(|sum| sum as u8);
    Damage {
        id: 0,
        shields,
        impulse,
        warp,
        maneuvering,
        phasers,
        sensors,
        comms,
        tractor,
        life_support,
    }
}

/// A socket that is empty, or holds the wrong part, counts as destroyed.
fn damage_in(socket: &DeckSocket, mirror: &Mirror) -> u8 {
    match mirror.get(socket.contents_id).and_then(|part| Message::of(part.update())) {
        Some(Message::DamconPartUpdate(part))
            if (part.system, part.part) == (socket.system, socket.part) =>
        {
            part.damage
        }
        _ => u8::MAX,
    }
}
