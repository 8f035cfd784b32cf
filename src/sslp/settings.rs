//! Timers and limits.

use std::time::Duration;

use super::PORT;
use crate::{Error, Result};

/// Longer timers are a mistake, and could overflow the clock.
const LONGEST: Duration = Duration::from_secs(24 * 60 * 60);

/// What a [`Node`](super::Node) may be told to do differently.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    /// The UDP port that broadcasts go to.
    pub port: u16,
    /// Rounds of FIND in the burst that starts a search or greets a new interface.
    pub burst_rounds: u32,
    /// Broadcasts of HAVE in the burst that starts or renames a service.
    pub announcements: u32,
    /// The time between the rounds of either burst.
    pub burst_interval: Duration,
    /// The time between rounds of FIND after the burst.
    pub find_interval: Duration,
    /// The time between unasked HAVEs: hints, and broadcasts while FIND cannot be heard.
    pub hint_interval: Duration,
    /// How long after a search starts its first answers count as in.
    pub settle: Duration,
    /// The silence after which a service is checked by unicast. At most half of `expiry` is used.
    pub check_after: Duration,
    /// The time between checks. At most a tenth of `expiry` is used.
    pub check_interval: Duration,
    /// The silence after which a service is lost.
    pub expiry: Duration,
    /// The most services that one search keeps.
    pub max_known: u32,
    /// The most answers sent in a second, and separately the most checks.
    pub max_answers_per_second: u32,
}

impl Default for Settings {
    /// With 30% loss each way a FIND fails 51% of the time. So ten rounds miss 0.12% of services,
    /// and the twenty checks before expiry all fail about once in a million.
    fn default() -> Self {
        Self {
            port: PORT,
            burst_rounds: 10,
            announcements: 5,
            burst_interval: Duration::from_millis(150),
            find_interval: Duration::from_secs(2),
            hint_interval: Duration::from_secs(2),
            settle: Duration::from_millis(500),
            check_after: Duration::from_secs(3),
            check_interval: Duration::from_millis(250),
            expiry: Duration::from_secs(8),
            max_known: 16_384,
            max_answers_per_second: 1_000,
        }
    }
}

impl Settings {
    /// The settings as they are used, or an error that names the unusable one.
    pub(super) fn checked(mut self) -> Result<Self> {
        for (name, count) in [
            ("port", self.port.into()),
            ("burst_rounds", self.burst_rounds),
            ("announcements", self.announcements),
            ("max_known", self.max_known),
            ("max_answers_per_second", self.max_answers_per_second),
        ] {
            if count == 0 {
                return Err(Error::invalid(format_args!("{name} is 0; it must be at least 1")));
            }
        }
        for (name, time) in [
            ("burst_interval", self.burst_interval),
            ("find_interval", self.find_interval),
            ("hint_interval", self.hint_interval),
            ("settle", self.settle),
            ("check_after", self.check_after),
            ("check_interval", self.check_interval),
            ("expiry", self.expiry),
        ] {
            Self::check_timer(name, time)?;
        }
        self.check_after = self.check_after.min(self.expiry / 2);
        self.check_interval = self.check_interval.min(self.expiry / 10);
        Ok(self)
    }

    pub(crate) fn check_timer(name: &str, time: Duration) -> Result<()> {
        if (Duration::from_millis(1)..=LONGEST).contains(&time) {
            return Ok(());
        }
        Err(Error::invalid(format_args!("{name} is {time:?}; it must be from 1 ms to a day")))
    }
}
