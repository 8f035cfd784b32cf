//! Red alert and science's selection, which exist only in the game's clients.
//!
//! The original server merely echoes each change to the crew, so a station that joins later cannot
//! know either until it next changes. This module follows the rules of the game's own client.

use crate::bridge::snis068::{Message, Selection, selection_type};
use crate::protocol::NO_ID;

/// The crew's state as the game's own screens show it.
#[derive(Debug, Default)]
pub(super) struct CrewState {
    /// Whether red alert is on, if that is known.
    pub(super) red_alert: Option<bool>,
    pub(super) selected_object: Option<u32>,
    pub(super) is_selection_known: bool,
    pub(super) selected_waypoint: Option<u32>,
    pub(super) waypoint_count: u32,
}

impl CrewState {
    /// The state at the start of another connection. Only red alert outlasts a connection.
    pub(super) fn after_reconnection(&self) -> Self {
        Self { red_alert: self.red_alert, ..Self::default() }
    }

    /// Notes that the station has missed nothing, so that what it has not heard of is off.
    /// `hears_selections` is false if the station's roles keep selections from it.
    pub(super) fn mark_as_complete(&mut self, hears_selections: bool) {
        self.red_alert.get_or_insert(false);
        self.is_selection_known |= hears_selections;
    }

    pub(super) fn apply(&mut self, message: &Message) {
        let some = |id| (id != NO_ID).then_some(id);
        match *message {
            Message::RequestRedalert(alert) => self.red_alert = Some(alert.on != 0),
            Message::SciSelectTarget(Selection {
                selection_type: selection_type::OBJECT,
                target,
            }) => {
                (self.selected_object, self.is_selection_known) = (some(target), true);
                self.selected_waypoint.take_if(|_| target != NO_ID);
            }
            // Selecting the selected waypoint again deselects it.
            Message::SciSelectTarget(Selection { target, .. }) => {
                self.select_waypoint(
                    some(target).filter(|&row| Some(row) != self.selected_waypoint),
                );
            }
            Message::WaypointSelection(selection) => self.select_waypoint(some(selection.row)),
            Message::WaypointCount(waypoints) => {
                self.waypoint_count = waypoints.count.into();
                self.selected_waypoint.take_if(|row| *row >= self.waypoint_count);
            }
            _ => {}
        }
    }

    fn select_waypoint(&mut self, row: Option<u32>) {
        if row.is_some_and(|row| row >= self.waypoint_count) {
            return;
        }
        self.selected_waypoint = row;
        if row.is_some() {
            (self.selected_object, self.is_selection_known) = (None, true);
        }
    }
}
