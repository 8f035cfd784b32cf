//! The crew's state that no update carries, such as red alert, science's selection and being docked.
//!
//! The original server merely echoes each change to the crew, so a station that joins later cannot
//! know these until they next change. This module follows the rules of the game's own client.

use super::gauges::distance_to_nearest;
use crate::bridge::kind;
use crate::bridge::snis068::{Message, Selection, Ship, selection_type, ship_flags, sound};
use crate::bridge::station::happening::Happening;
use crate::client::Mirror;
use crate::protocol::NO_ID;

/// No starbase has a docking port this far from its middle.
const BEYOND_ANY_PORT: f64 = 5000.0;
/// The server tells a crew its new channel only by a line that has these words and the number.
const CHANNEL_NOTICE: &str = "TX/RX INITIATED ON CHANNEL ";

/// The crew's state as the game's own screens show it.
#[derive(Debug, Default)]
pub(super) struct CrewState {
    /// Whether red alert is on, if that is known.
    pub(super) red_alert: Option<bool>,
    pub(super) selected_object: Option<u32>,
    pub(super) is_selection_known: bool,
    pub(super) selected_waypoint: Option<u32>,
    pub(super) waypoint_count: u32,
    // Each of the rest is `None` while it is unknown.
    pub(super) comms_on_screen: Option<bool>,
    pub(super) channel: Option<u32>,
    pub(super) is_docked: Option<bool>,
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
        self.comms_on_screen.get_or_insert(false);
        self.is_selection_known |= hears_selections;
    }

    /// Follows the channel by a line on comms. Unlike the game's client, it ignores the notices of
    /// other crews.
    pub(super) fn hear(&mut self, line: Happening, ship_name: &[u8]) {
        let number = str::from_utf8(line.body).ok().and_then(|it| it.strip_prefix(CHANNEL_NOTICE));
        if let Some(Ok(channel)) = number.map(str::parse)
            && line.sender == ship_name.trim_ascii()
        {
            self.channel = Some(channel);
        }
    }

    /// Follows the ship. Only a sound tells that the ship has docked, but the ship can show that it is not docked.
    pub(super) fn end_tick(&mut self, ship: &Ship, mirror: &Mirror) {
        if ship.alive == 0 {
            self.red_alert = Some(false);
        }
        let is_free = ship.alive == 0 || ship.flags & ship_flags::DOCKING_MAGNETS == 0;
        let is_far_from_ports = || {
            distance_to_nearest(&kind::STARBASE, ship, mirror).is_none_or(|it| it > BEYOND_ANY_PORT)
        };
        if is_free || self.is_docked.is_none() && is_far_from_ports() {
            self.is_docked = Some(false);
        }
    }

    pub(super) fn apply(&mut self, message: &Message) {
        let some = |id| (id != NO_ID).then_some(id);
        match *message {
            Message::RequestRedalert(alert) => self.red_alert = Some(alert.on != 0),
            Message::CommsMainscreen(switch) => self.comms_on_screen = Some(switch.on != 0),
            Message::PlaySound(played) => match played.sound {
                sound::DOCKING => self.is_docked = Some(true),
                sound::CLEAR_TO_DEPART => self.is_docked = Some(false),
                _ => {}
            },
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
