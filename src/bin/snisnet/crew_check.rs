//! Checks that the crew is already aboard, which `send` and `console --once` require.

use std::time::{Duration, Instant};

use snisnet::client::Event;
use snisnet::{Error, ErrorKind, Result};

use crate::crew::CrewFlags;
use crate::output;

/// The original server tells the lobby of a new client within 10 s, and the lobby is asked each
/// second.
const COUNT_DELAY: Duration = Duration::from_secs(12);

/// Gives up on a crew that is not there, instead of waiting for it.
#[derive(Default)]
pub struct CrewCheck {
    /// Since when the lobby has shown the game to be empty.
    empty_since: Option<Instant>,
}

impl CrewCheck {
    /// Fails if the event shows that nobody is aboard. If the lobby merely shows no players, the
    /// crew may have only just come, so the check goes on.
    pub fn observe(&mut self, event: &Event, crew: &CrewFlags) -> Result<()> {
        match event {
            Event::Waiting(reason) if reason.kind() == ErrorKind::NotFound => {
                output::note(reason);
                self.empty_since = Some(Instant::now());
            }
            Event::Waiting(_) => return Err(nobody_aboard(crew)),
            Event::Joined { .. } => self.empty_since = None,
            _ => {}
        }
        Ok(())
    }

    /// How much longer to wait for players to show up in an empty game, or `None` if the game is
    /// not empty. Fails once that time is over.
    pub fn time_left(&self, crew: &CrewFlags) -> Result<Option<Duration>> {
        let left = self.empty_since.map(|since| COUNT_DELAY.checked_sub(since.elapsed()));
        left.map(|left| left.ok_or_else(|| nobody_aboard(crew))).transpose()
    }
}

fn nobody_aboard(crew: &CrewFlags) -> Error {
    Error::new(ErrorKind::NoSuchShip, crew.nobody_aboard())
}
