//! Checks everything that a server sends against what the game's SNIS001 client can survive.

use std::collections::{HashMap, HashSet};
use std::f64::consts::TAU;

use snisnet::bridge::kind;
use snisnet::bridge::snis001::*;
use snisnet::protocol::{Effect, Frame, Kind};

use super::snis001::AsTyped;

#[derive(Default)]
pub struct OriginalClient {
    own_ship: Option<u32>,
    live: HashMap<u32, Kind>,
    /// Deleted ids. Only the latest are kept, so that a long soak stays small.
    deleted: HashSet<u32>,
    nebulae: usize,
    on_deck: usize,
    has_robot: bool,
    allows_returns: bool,
}

impl OriginalClient {
    /// Allows a deleted id to come back, for a test that hides objects and shows them again.
    pub fn allow_returns(&mut self) {
        self.allows_returns = true;
    }

    /// Panics if this message would make the real client crash, disconnect or show nonsense.
    pub fn check(&mut self, frame: Frame) {
        let message = frame.typed();
        if self.own_ship.is_none() {
            let Message::IdClientShip(welcome) = message else { panic!("{frame} came first") };
            self.own_ship = Some(welcome.ship_id);
            return;
        }
        if let (Effect::Update(&kind), Some(id)) = (frame.layout().handling.effect, frame.subject())
        {
            self.check_update(id, kind, frame);
        }
        match message {
            Message::IdClientShip(_) => panic!("the own ship changed"),
            Message::DeleteObject(Target { id }) => {
                assert_ne!(Some(id), self.own_ship, "the own ship was deleted");
                assert!(!self.live.remove(&id).is_some_and(|kind| kind.is_on_deck()), "{frame}");
                if self.deleted.len() == 2000 {
                    self.deleted.clear();
                }
                self.deleted.insert(id);
            }
            Message::UpdateDamage(damage) => {
                assert!(self.live.contains_key(&damage.id), "damage for an unseen id: {frame}");
            }
            Message::DamconObjUpdate(object) if object.r#type == DECK_ROBOT => {
                assert!((0.0..TAU).contains(&object.heading), "{frame}");
                self.has_robot = true;
            }
            Message::ShipSdata(science) => {
                assert!(science.subclass <= 6 && science.name[19] == 0, "{frame}");
            }
            Message::PlaySound(sound) => assert!(sound.sound <= 11, "{frame}"),
            Message::UpdateNetstats(stats) => assert!(stats.elapsed_seconds > 0),
            Message::CommsTransmission(comms) => {
                let text = &comms.text.bytes[..comms.length.into()];
                let Some((0, line)) = text.split_last() else { panic!("no NUL: {frame}") };
                let line = str::from_utf8(line).expect("comms are UTF-8");
                assert!(line.len() <= 98 && !line.contains(char::is_control), "{frame}");
            }
            _ => {}
        }
    }

    fn check_update(&mut self, id: u32, kind: Kind, frame: Frame) {
        assert!(
            self.allows_returns || !self.deleted.contains(&id),
            "a deleted id came back: {frame}"
        );
        assert!(Some(id) != self.own_ship || self.has_robot, "the ship came before its robot");
        assert!(
            id < 65536 || ![kind::SHIP, kind::COMPUTER_SHIP, kind::STARBASE].contains(&kind),
            "{frame}"
        );
        match self.live.insert(id, kind) {
            Some(old) => assert_eq!(old, kind, "{frame}"),
            None => {
                self.nebulae += usize::from(kind == kind::NEBULA);
                self.on_deck += usize::from(kind.is_on_deck());
            }
        }
        assert!(self.nebulae <= 20 && self.on_deck <= 200);
        assert!(self.live.len() - self.on_deck <= 5000, "over 5000 objects");
    }
}
