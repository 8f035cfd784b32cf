//! Keeping a crew's screens right: the projector, the science target and the star map.

use super::*;

/// Stars are sent again this often, because a client forgets a star after 100 ticks.
const STAR_PERIOD: SnapshotId = 40;

impl Crew {
    /// Puts a station on the projectors. Naming the station that is shown returns to the main view. A
    /// projector toggles in the same way, so one that has not been welcomed yet is not sent this.
    pub(super) fn put_on_screen(
        &mut self,
        bridge: &mut Bridge,
        ship_id: u32,
        wanted: Onscreen,
    ) -> Result<()> {
        let frame = Message::RoleOnscreen(wanted).to_frame()?;
        self.on_screen = match wanted.display_mode {
            display_mode::DEMON => return Ok(()),
            shown if shown == self.on_screen => display_mode::MAINSCREEN,
            other => other,
        };
        let projectors = bridge.core.clients_in(Audience::of(Some(ship_id), role::PROJECTOR));
        for id in projectors.filter(|&id| bridge.core.is_playing(id)).collect::<Vec<_>>() {
            bridge.send(Audience::Client(id), frame.frame());
        }
        Ok(())
    }

    /// Appends what a newcomer needs besides the crew's states: the projector's station and the
    /// comms channel.
    pub(super) fn write_screens(&self, client: &ClientInfo, out: &mut Batch) {
        if self.on_screen != display_mode::MAINSCREEN && client.roles & role::PROJECTOR != 0 {
            out.push_typed(&Message::RoleOnscreen(Onscreen { display_mode: self.on_screen }));
        }
        if self.channel != client.crew_id
            && let Ok(line) = comms::channel_line(&client.name, self.channel)
        {
            out.push(line.frame());
        }
    }

    /// Runs before each snapshot. A selection that is sent from here arrives after that snapshot, and
    /// so after the object that it names.
    pub(super) fn refresh_screens(&mut self, bridge: &mut Bridge, ship_id: u32) {
        let is_new = std::mem::take(&mut self.has_new_target);
        if let Some(id) = waypoints::selected_object(bridge, ship_id) {
            let is_lost = !bridge.sees_in_space(ship_id, id);
            if is_lost || is_new {
                let target = if is_lost { NO_ID } else { id };
                let selection = Selection { selection_type: selection_type::OBJECT, target };
                // It cannot fail, because the target is visible or is none.
                _ = waypoints::select(bridge, ship_id, selection);
            }
        }
        let snapshot = bridge.core.world.next_snapshot();
        if (snapshot + SnapshotId::from(ship_id)).is_multiple_of(STAR_PERIOD) {
            let is_star = |state: &Frame| state.layout().code == code::UPDATE_SOLARSYSTEM_LOCATION;
            let stars = bridge.states(ship_id).filter(is_star).map(OwnedFrame::from);
            for star in stars.collect::<Vec<_>>() {
                bridge.send(Audience::Crew(ship_id), star.frame());
            }
        }
    }
}
