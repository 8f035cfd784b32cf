//! The settings that a station has sent so lately that the ship may not show them yet. A step or a
//! toggle starts from these, so that a knob which is turned quickly loses no click.

use std::time::Duration;

use super::pending::{TICKS_UNTIL_READ, has_unknown_effect};
use crate::protocol::OwnedFrame;

/// The latest request of each setting, with the tick in which it was queued.
#[derive(Debug, Default)]
pub(super) struct RecentSettings(Vec<(OwnedFrame, u32)>);

impl RecentSettings {
    pub(super) fn note(&mut self, request: &OwnedFrame, tick: u32) {
        let layout = request.layout();
        if has_unknown_effect(layout) {
            self.clear();
        } else if layout.handling.is_setting {
            self.0.retain(|(older, _)| older.layout().code != layout.code);
            self.0.push((request.clone(), tick));
        }
    }

    /// The latest request with this code, unless the ship has had time to show it.
    pub(super) fn unconfirmed(
        &self,
        code: u32,
        tick: u32,
        round_trip: Duration,
        tick_length: Duration,
    ) -> Option<&OwnedFrame> {
        let (request, queued) = self.0.iter().find(|(it, _)| it.layout().code == code)?;
        let delay = round_trip.div_duration_f64(tick_length).ceil() as u32;
        (tick.wrapping_sub(*queued) <= TICKS_UNTIL_READ.saturating_add(delay)).then_some(request)
    }

    pub(super) fn clear(&mut self) {
        self.0.clear();
    }
}
