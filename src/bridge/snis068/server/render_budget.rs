//! Keeping the game's own client within its 5000 entities, which are the things that it can draw.
//!
//! Objects, their parts and sparks all take entities. A client that finds none for a block or a turret
//! disconnects, and one that finds none for another object may crash later.

use std::collections::VecDeque;

use super::*;
use crate::bridge::kind;
use crate::protocol::Kind;

/// The entities that are left after the sun and the parts of the own ship.
const MAX_ENTITIES: usize = 4700;
/// Sparks leave this many entities free, for the objects that appear while they fly.
const HEADROOM: usize = 300;
/// Only this many crews' ships are counted, so that peers cannot crowd out the application's objects.
const MAX_CREWS_COUNTED: usize = 50;
/// A client multiplies the sparks of a large explosion that is near by this.
const SPARK_FACTOR: usize = 5;
/// An explosion with more sparks than this is large.
const MAX_SMALL_SPARKS: usize = 40;
/// A spark lasts for a number of frames, so on a client that draws slowly they pile up beyond any
/// estimate. An explosion therefore gets no sparks beyond this total.
const MAX_SPARKS: usize = 1500;
/// The entities of a hit on a shield, and the frames that they last.
const HIT: (usize, u16) = (2, 60);
/// The same for a warp jump: a glow at each end, and 20 sparks that last from 45 to 90 frames.
const JUMP: (usize, u16) = (22, 68);
/// A client that first hears of an explosion after this many ticks gets it without sparks.
const FRESH_TICKS: SnapshotId = 3;
/// Objects change their class and catch fire, so they are counted again after this many ticks.
const RECOUNT_TICKS: SnapshotId = 10;
/// The thrusters of each ship class. A client draws a plume and a flare for each.
const THRUSTERS: [usize; 23] =
    [3, 1, 4, 3, 3, 1, 1, 3, 2, 2, 1, 2, 1, 5, 2, 3, 3, 5, 3, 3, 3, 4, 3];
/// The entities of a ship with the most thrusters. A crew's ship may be of any class.
const LARGEST_SHIP: usize = 11;
/// A burning object gets a spark in every frame, which lasts for up to ten frames.
const FLAMES: usize = 10;
/// A block or a turret burns when its health is this low.
const BURNING_HEALTH: u8 = 100;

/// An estimate of the entities that a client is using.
#[derive(Debug, Default)]
pub(super) struct RenderBudget {
    /// The entities of objects other than crews' ships. Some may have been deleted since the count.
    objects: usize,
    /// The snapshot in which `objects` was last counted.
    counted_in: SnapshotId,
    /// For each burst of sparks: its entities, and the last snapshot that it can last to.
    sparks: Vec<(usize, SnapshotId)>,
    /// For each recent explosion: its id, and the snapshot in which it was added.
    fresh_explosions: VecDeque<(u32, SnapshotId)>,
}

/// The entities of an object, with its thrusters, flames, rings, lightning, tentacles or ports.
fn entities_of(update: &Message) -> usize {
    let flames = |health| if health <= BURNING_HEALTH { FLAMES } else { 0 };
    match update {
        Message::EconUpdateShip(ship) => {
            THRUSTERS.get(usize::from(ship.ship_class)).map_or(LARGEST_SHIP, |count| 1 + 2 * count)
        }
        Message::UpdateBlock(block) => 3 + flames(block.health),
        Message::UpdateTurret(turret) => 2 + flames(turret.health),
        _ => update.layout().kind().map_or(0, entities_of_kind),
    }
}

/// The same, for the kinds in which it does not depend on the update's fields.
fn entities_of_kind(kind: &Kind) -> usize {
    match *kind {
        kind::SPACEMONSTER => 36,
        kind::SHIP | kind::COMPUTER_SHIP => LARGEST_SHIP,
        kind::WARP_CORE => 3 + FLAMES,
        kind::PLANET => 6,
        kind::STARBASE => 5,
        kind::MISSILE => 3,
        kind::WARPGATE | kind::LASERBEAM | kind::TRACTORBEAM => 2,
        _ => usize::from(!kind.is_on_deck()),
    }
}

fn no_room(what: &Layout) -> Error {
    let cause = format!("a client may have no room to draw {what}: it has {MAX_ENTITIES} places");
    Error::new(ErrorKind::Limit, cause)
}

impl RenderBudget {
    /// Counts a new object, or fails if there is no room for it.
    pub(super) fn reserve_for_object(&mut self, core: &Core, update: &Message) -> Result<()> {
        let entities = entities_of(update);
        if self.free_entities(core, entities) < entities {
            return Err(no_room(update.layout()));
        }
        self.objects += entities;
        Ok(())
    }

    /// Counts the sparks of a DETONATE or an ADD_WARP_EFFECT, or fails if there is no room for them.
    pub(super) fn reserve_for_flash(&mut self, core: &Core, event: &Layout) -> Result<()> {
        let (entities, frames) = if event.code == code::DETONATE { HIT } else { JUMP };
        if self.room_for_sparks(core, entities) < entities {
            return Err(no_room(event));
        }
        self.add_sparks(core, entities, frames);
        Ok(())
    }

    /// Notes a new explosion, whose sparks are rationed before it is sent.
    pub(super) fn add_explosion(&mut self, core: &Core, id: u32) {
        self.fresh_explosions.push_back((id, core.world.next_snapshot()));
    }

    /// Cuts each new explosion to the sparks that there is room for. An old one loses all its sparks,
    /// because it goes off whenever a client first hears of it.
    pub(super) fn ration_sparks(&mut self, bridge: &mut Bridge) {
        let snapshot = bridge.core.world.next_snapshot();
        self.sparks.retain(|&(_, end)| end >= snapshot);
        for (id, added_in) in std::mem::take(&mut self.fresh_explosions) {
            let Some(update) = &mut objects::stored(bridge, id, &layout::UPDATE_EXPLOSION) else {
                continue;
            };
            let Message::UpdateExplosion(explosion) = &mut update.typed else { continue };
            if added_in == snapshot {
                let count = usize::from(explosion.spark_count);
                let factor = if count > MAX_SMALL_SPARKS { SPARK_FACTOR } else { 1 };
                let allowed = MAX_SPARKS.saturating_sub(self.spark_entities());
                let entities = self.room_for_sparks(&bridge.core, allowed.min(count * factor));
                explosion.spark_count = (entities / factor) as u16;
                // Each spark lasts for up to twice the time given.
                self.add_sparks(&bridge.core, entities, explosion.spark_time * 2);
            }
            if added_in + FRESH_TICKS > snapshot {
                self.fresh_explosions.push_back((id, added_in));
            } else {
                explosion.spark_count = 0;
            }
            // It cannot fail, because the update was accepted before and only has fewer sparks.
            _ = bridge.set_object(&update.typed, &update.raw);
        }
    }

    /// The objects are counted again if the count is old, or if it leaves fewer than `wanted`.
    fn free_entities(&mut self, core: &Core, wanted: usize) -> usize {
        let others =
            core.crews().len().min(MAX_CREWS_COUNTED) * LARGEST_SHIP + self.spark_entities();
        let snapshot = core.world.next_snapshot();
        if snapshot >= self.counted_in + RECOUNT_TICKS
            || self.objects + others + wanted > MAX_ENTITIES
        {
            let entities = core.world.iter_unordered().map(|(id, object)| match *object.kind {
                kind::SHIP if core.crew(id).is_ok() => 0,
                kind::COMPUTER_SHIP | kind::BLOCK | kind::TURRET => {
                    Message::of(object.state()).as_ref().map_or(0, entities_of)
                }
                _ => entities_of_kind(object.kind),
            });
            (self.objects, self.counted_in) = (entities.sum(), snapshot);
        }
        MAX_ENTITIES.saturating_sub(self.objects + others)
    }

    fn spark_entities(&self) -> usize {
        self.sparks.iter().map(|&(entities, _)| entities).sum()
    }

    /// How many of `wanted` entities sparks can have.
    fn room_for_sparks(&mut self, core: &Core, wanted: usize) -> usize {
        wanted.min(self.free_entities(core, wanted + HEADROOM).saturating_sub(HEADROOM))
    }

    /// Sparks last for a number of frames, and a slow client draws only one frame in a tick.
    fn add_sparks(&mut self, core: &Core, entities: usize, frames: u16) {
        let end = core.world.next_snapshot() + FRESH_TICKS + SnapshotId::from(frames);
        self.sparks.push((entities, end));
    }
}
