//! Reading the repair deck.

use crate::bridge::snis068::{Message, deck_type, robot_mode};
use crate::bridge::station::deck::{Deck, Housing, Part, Robot, Socket};
use crate::bridge::station::gauges::TICKS_PER_SECOND;
use crate::bridge::station::reading::{Choice, Label};
use crate::bridge::station::ship::percent;
use crate::client::Mirror;
use crate::protocol::Typed;

const WIDTH: f64 = 800.0;
const LENGTH: f64 = 8000.0 / 3.0;
/// From this damage on, the robot cannot mend a part by itself.
const HEAVY_DAMAGE: u8 = 200;

pub(super) fn read(mirror: &Mirror) -> Option<Deck> {
    let (mut deck, mut robot) = (Deck { width: WIDTH, length: LENGTH, ..Deck::default() }, None);
    let on_deck = mirror.starting_at(0).filter(|(_, object)| object.kind.is_on_deck());
    for message in on_deck.filter_map(|(_, object)| Message::of(object.update())) {
        match message {
            Message::DamconObjUpdate(it) if it.deck_type == u32::from(deck_type::ROBOT) => {
                robot = Some(Robot {
                    id: it.id,
                    autopilot: (it.autonomous_mode == robot_mode::AUTONOMOUS).into(),
                    x: it.x,
                    y: it.y,
                    heading: it.heading.to_degrees(),
                    speed: -it.velocity * TICKS_PER_SECOND,
                });
            }
            Message::DamconObjUpdate(it) if it.deck_type <= deck_type::REPAIR_STATION.into() => {
                deck.add_housing(Housing {
                    id: it.id,
                    system: system(it.deck_type),
                    x: it.x,
                    y: it.y,
                });
            }
            Message::DamconSocketUpdate(it) => deck.add_socket(Socket {
                id: it.id,
                system: system(it.system.into()),
                part: it.part.into(),
                contents: Choice(it.contents_id),
                x: it.x,
                y: it.y,
            }),
            Message::DamconPartUpdate(it) => deck.add_part(Part {
                id: it.id,
                system: system(it.system.into()),
                part: it.part.into(),
                socket: None.into(),
                needs_repair_station: (it.damage >= HEAVY_DAMAGE).into(),
                x: it.x,
                y: it.y,
                heading: it.heading.to_degrees(),
                health: 100.0 - percent(it.damage),
            }),
            _ => {}
        }
    }
    for part in &mut deck.parts[..deck.part_count as usize] {
        let holder = deck.sockets.iter().find(|socket| socket.contents.get() == Some(part.id));
        part.socket = holder.map(|socket| socket.id).into();
    }
    Some(Deck { robot: robot?, ..deck })
}

fn system<const SIZE: usize>(deck_type: u32) -> Label<SIZE> {
    Label::new(deck_type::SET.name_of(deck_type).unwrap_or_default().to_lowercase())
}
