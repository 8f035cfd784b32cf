//! The simulation's calls that change the world.

use std::f64::consts::FRAC_PI_4;
use std::fmt::Display;

use super::layer::{Layer, Object};
use super::safety::{self, MOST_DECK_OBJECTS, MOST_NEBULAE};
use super::{Pass, Server, TICK};
use crate::protocol::*;
use crate::{Error, ErrorKind, Result};

fn no_such_object(id: u32) -> Error {
    Error::new(ErrorKind::NotFound, format_args!("there is no object {id}"))
}

pub(super) fn no_such_crew(ship_id: u32) -> Error {
    Error::new(ErrorKind::NotFound, format_args!("no crew has ship {ship_id}"))
}

fn room(used: usize, most: usize, what: impl Display) -> Result<()> {
    if used >= most {
        return Err(Error::new(ErrorKind::Limit, format_args!("there are already {most} {what}")));
    }
    Ok(())
}

fn deck_type(update: &Message) -> Option<u32> {
    if let Message::DamconObjUpdate(object) = update { Some(object.r#type) } else { None }
}

impl Server {
    /// Makes an object from its first update, whose id is ignored, and returns its new id. With
    /// `crew`, only the crew of that ship sees it.
    pub fn add_object(&mut self, update: &Message, crew: Option<u32>) -> Result<u32> {
        let kind = ObjectKind::of(update.layout()).ok_or_else(|| {
            Error::invalid(format_args!("{} is not an object's update", update.layout()))
        })?;
        let encoded = safety::encode_update(update)?;
        self.check_room_for(kind, crew)?;
        if deck_type(update) == Some(DECK_ROBOT) {
            return Err(Error::invalid("a crew has one robot, which came with it"));
        }
        let id = self.ids.allocate(kind)?;
        self.insert(id, kind, encoded.with_leading_id(id), crew);
        Ok(id)
    }

    /// Changes an object, given its update, its UPDATE_DAMAGE or its SHIP_SDATA.
    pub fn set_object(&mut self, message: &Message) -> Result<()> {
        let pass = self.pass;
        match message {
            Message::ShipSdata(science) => {
                let science = safety::safe_science(science)?;
                self.find(science.id)?.0.set_science(science);
            }
            Message::UpdateDamage(damage) => {
                let (layer, kind) = self.find(damage.id)?;
                if !kind.is_ship() {
                    let id = damage.id;
                    return Err(Error::invalid(format_args!("object {id} is not a ship")));
                }
                layer.set_damage(pass, damage.id, ShortFrame::encode(message));
            }
            Message::UpdateShip(ship) if self.crews.contains_key(&ship.id) => {
                self.find(ship.id)?;
                self.set_crew_ship(ship)?;
            }
            _ => self.set_update(message)?,
        }
        Ok(())
    }

    /// Deletes an object for good.
    pub fn delete_object(&mut self, id: u32) -> Result<()> {
        if self.crews.contains_key(&id) {
            let message = format!("object {id} is a crew's ship; to destroy it, set alive to 0");
            return Err(Error::invalid(message));
        }
        let (layer, kind) = self.find(id)?;
        if kind.is_on_deck() {
            let message = format!("object {id} is on a deck, and a client cannot forget those");
            return Err(Error::invalid(message));
        }
        layer.remove(id);
        self.owners.remove(&id);
        self.objects_in_space -= 1;
        Ok(())
    }

    /// The latest update of every object that a crew sees, in the form that it sees, by id.
    pub fn view(&self, ship_id: u32) -> Result<Vec<(u32, ShortFrame)>> {
        let crew = self.crews.get(&ship_id).ok_or_else(|| no_such_crew(ship_id))?;
        let form = |(id, object): (u32, &Object)| {
            (id, if id == ship_id { crew.ship } else { object.update })
        };
        let mut view: Vec<_> = self.world.iter().chain(crew.layer.iter()).map(form).collect();
        view.sort_by_key(|&(id, _)| id);
        Ok(view)
    }

    pub(super) fn visible_object(&self, ship_id: u32, id: u32) -> Option<&Object> {
        self.world.get(id).or_else(|| self.crews.get(&ship_id)?.layer.get(id))
    }

    /// Gives a new crew the least that the original client can run on.
    pub(super) fn launch_ship(&mut self, ship_id: u32) {
        let Some(crew) = self.crews.get_mut(&ship_id) else { return };
        let ship = Ship { id: ship_id, alive: 1, sci_beam_width: FRAC_PI_4, ..Ship::default() };
        (crew.ship, crew.alive) = (ShortFrame::encode(&Message::UpdateShip(ship)), true);
        let outside = ShortFrame::encode(&Message::UpdateShip(safety::seen_from_outside(&ship)));
        self.world.insert(self.pass, ship_id, ObjectKind::Ship, outside);
        self.world.set_science(Science { id: ship_id, name: crew.name, ..Science::default() });

        let robot = DeckObject { id: crew.robot_id, r#type: DECK_ROBOT, ..DeckObject::default() };
        let update = ShortFrame::encode(&Message::DamconObjUpdate(robot));
        self.insert(robot.id, ObjectKind::DeckObject, update, Some(ship_id));
    }

    /// The original client keeps a shot until it is told otherwise, so forgotten ones are deleted.
    pub(super) fn delete_forgotten_shots(&mut self) {
        let lifetime = self.limits.shot_lifetime.div_duration_f64(TICK).ceil() as Pass;
        let private = self.crews.values().flat_map(|crew| crew.layer.iter());
        let forgotten = self.world.iter().chain(private).filter(|(_, object)| {
            object.kind.is_fleeting() && self.pass - object.changed > lifetime
        });
        for id in forgotten.map(|(id, _)| id).collect::<Vec<_>>() {
            // It was found a moment ago, and is neither a ship nor on a deck.
            let _ = self.delete_object(id);
        }
    }

    fn check_room_for(&self, kind: ObjectKind, ship_id: Option<u32>) -> Result<()> {
        let crew = ship_id.map(|id| self.crews.get(&id).ok_or_else(|| no_such_crew(id)));
        match crew.transpose()? {
            Some(crew) if kind.is_on_deck() => {
                return room(crew.deck_objects, MOST_DECK_OBJECTS, "objects on this deck");
            }
            None if kind.is_on_deck() => {
                return Err(Error::invalid("an object on a deck must belong to one crew"));
            }
            _ => {}
        }
        if kind == ObjectKind::Nebula {
            room(
                self.nebulae_made,
                MOST_NEBULAE,
                "nebulae, counting deleted ones as a client does",
            )?;
        }
        room(self.objects_in_space, self.limits.max_objects, "objects, which is max_objects")
    }

    fn insert(&mut self, id: u32, kind: ObjectKind, update: ShortFrame, ship_id: Option<u32>) {
        self.nebulae_made += usize::from(kind == ObjectKind::Nebula);
        self.objects_in_space += usize::from(!kind.is_on_deck());
        match ship_id.and_then(|ship_id| Some((ship_id, self.crews.get_mut(&ship_id)?))) {
            Some((ship_id, crew)) => {
                crew.deck_objects += usize::from(kind.is_on_deck());
                crew.layer.insert(self.pass, id, kind, update);
                self.owners.insert(id, ship_id);
            }
            None => self.world.insert(self.pass, id, kind, update),
        }
    }

    fn set_update(&mut self, update: &Message) -> Result<()> {
        let (layout, pass) = (update.layout(), self.pass);
        let kind = ObjectKind::of(layout)
            .ok_or_else(|| Error::invalid(format_args!("{layout} does not describe an object")))?;
        let encoded = safety::encode_update(update)?;
        let id = encoded.frame().leading_id().unwrap_or(NO_ID);
        let (layer, old_kind) = self.find(id)?;
        let old_type = || deck_type(&layer.get(id)?.update.frame().message());
        if old_kind != kind || kind == ObjectKind::DeckObject && old_type() != deck_type(update) {
            let message = format!("object {id} is of another kind, and a kind never changes");
            return Err(Error::invalid(message));
        }
        layer.set_update(pass, id, encoded);
        Ok(())
    }

    fn set_crew_ship(&mut self, ship: &Ship) -> Result<()> {
        let whole = safety::encode_update(&Message::UpdateShip(*ship))?;
        let outside = safety::encode_update(&Message::UpdateShip(safety::seen_from_outside(ship)))?;
        self.world.set_update(self.pass, ship.id, outside);
        if let Some(crew) = self.crews.get_mut(&ship.id).filter(|crew| crew.ship != whole) {
            (crew.ship, crew.alive) = (whole, ship.alive != 0);
            crew.revision += 1;
        }
        Ok(())
    }

    /// The layer that holds an object, and the object's kind.
    fn find(&mut self, id: u32) -> Result<(&mut Layer, ObjectKind)> {
        if let Some(kind) = self.world.get(id).map(|object| object.kind) {
            return Ok((&mut self.world, kind));
        }
        let crew = self.owners.get(&id).and_then(|ship_id| self.crews.get_mut(ship_id));
        let layer = &mut crew.ok_or_else(|| no_such_object(id))?.layer;
        let kind = layer.get(id).ok_or_else(|| no_such_object(id))?.kind;
        Ok((layer, kind))
    }
}
