//! Reading the repair deck, which in SNIS001 has no parts.

use crate::bridge::snis001::{DECK_ROBOT, Message};
use crate::bridge::station::deck::{Deck, Housing, Robot, Socket};
use crate::bridge::station::gauges::TICKS_PER_SECOND;
use crate::bridge::station::reading::Label;
use crate::client::Mirror;
use crate::protocol::Typed;

const WIDTH: f64 = 800.0;
const LENGTH: f64 = 1800.0;
/// The system of each DECK_ value. The first is the robot's.
const SYSTEMS: [&str; 8] =
    ["", "warp", "sensors", "comms", "maneuvering", "phasers", "torpedoes", "shields"];

pub(super) fn read(mirror: &Mirror) -> Option<Deck> {
    let (mut deck, mut robot) = (Deck { width: WIDTH, length: LENGTH, ..Deck::default() }, None);
    let system = |value: u32| Label::new(SYSTEMS.get(value as usize).unwrap_or(&""));
    let on_deck = mirror.starting_at(0).filter(|(_, object)| object.kind.is_on_deck());
    for message in on_deck.filter_map(|(_, object)| Message::of(object.update())) {
        match message {
            Message::DamconObjUpdate(it) if it.r#type == DECK_ROBOT => {
                let (heading, speed) = (it.heading.to_degrees(), -it.velocity * TICKS_PER_SECOND);
                robot =
                    Some(Robot { id: it.id, x: it.x, y: it.y, heading, speed, ..Robot::default() });
            }
            Message::DamconObjUpdate(it) => {
                deck.add_housing(Housing {
                    id: it.id,
                    system: system(it.r#type),
                    x: it.x,
                    y: it.y,
                });
            }
            Message::DamconSocketUpdate(it) => deck.add_socket(Socket {
                id: it.id,
                system: system(it.system.into()),
                part: it.part.into(),
                contents: None.into(),
                x: it.x,
                y: it.y,
            }),
            _ => {}
        }
    }
    Some(Deck { robot: robot?, ..deck })
}
