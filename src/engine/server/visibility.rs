//! Collecting the application's calls that show and hide objects, so that only their net effect
//! reaches the world. An object that is hidden and shown again within a tick is not sent again.

use std::collections::BTreeMap;

use super::Server;
use crate::Result;
use crate::server::World;

/// Who is to see one object.
#[derive(Debug, Default)]
struct Change {
    /// What was last set for every crew at once, if anything was.
    everyone: Option<bool>,
    /// What was set for single crews after that.
    crews: BTreeMap<u32, bool>,
}

/// The changes that the world does not have yet, by object.
#[derive(Debug, Default)]
pub(super) struct VisibilityChanges(BTreeMap<u32, Change>);

impl VisibilityChanges {
    pub(super) fn apply(&mut self, world: &mut World) {
        for (id, mut change) in std::mem::take(&mut self.0) {
            let Some(object) = world.get(id) else { continue };
            if let Some(is_visible) = change.everyone {
                for crew_id in object.exceptional_crews() {
                    change.crews.entry(crew_id).or_insert(is_visible);
                }
                set_if_different(world, id, None, is_visible);
            }
            for (crew_id, is_visible) in change.crews {
                set_if_different(world, id, Some(crew_id), is_visible);
            }
        }
    }
}

fn set_if_different(world: &mut World, id: u32, crew: Option<u32>, is_visible: bool) {
    if world.get(id).is_some_and(|object| object.visible_since(crew).is_some() != is_visible) {
        // This fails only for a crew that has gone since the application's call.
        _ = if is_visible { world.show(id, crew) } else { world.hide(id, crew) };
    }
}

impl Server {
    /// Shows an object to one crew or hides it. With no crew this applies to all, future ones
    /// included, and replaces what was set for single crews.
    #[inline]
    pub fn set_visible(&mut self, id: u32, crew: Option<u32>, is_visible: bool) -> Result<()> {
        let Some(crew_id) = crew else {
            self.core.world.object(id)?;
            self.visibility
                .0
                .insert(id, Change { everyone: Some(is_visible), ..Change::default() });
            return Ok(());
        };
        self.core.crew(crew_id)?;
        let differs = self.core.world.object(id)?.is_visible_to(crew_id) != is_visible;
        if differs || self.visibility.0.contains_key(&id) {
            self.visibility.0.entry(id).or_default().crews.insert(crew_id, is_visible);
        }
        Ok(())
    }
}
