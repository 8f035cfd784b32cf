//! Timers and limits.

use std::time::Duration;

use super::PORT;
use crate::{Error, Result};

/// A longer timer is surely a mistake, and could overflow the clock.
const MAX_DURATION: Duration = Duration::from_secs(24 * 60 * 60);

/// Generates the struct, its defaults and its validation from one row for each setting.
macro_rules! settings {
    ($($(#[$doc:meta])* $name:ident: $type:ty = $default:expr,)*) => {
        /// The timers and limits of a [`Node`](super::Node).
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct Settings {
            $($(#[$doc])* pub $name: $type,)*
        }

        impl Default for Settings {
            fn default() -> Self {
                Self { $($name: $default,)* }
            }
        }

        impl Settings {
            fn check_each(&self) -> Result<()> {
                $(self.$name.check(stringify!($name))?;)*
                Ok(())
            }
        }
    };
}

// The defaults are chosen for 30% packet loss in each direction, at which a FIND goes unanswered
// 51% of the time. Ten rounds then miss 0.12% of services, and the twenty checks before expiry all
// fail about once in a million times.
settings! {
    /// The UDP port that broadcasts go to.
    port: u16 = PORT,
    /// How many rounds of FIND are sent in a burst, when a search starts or an interface comes up.
    burst_rounds: u32 = 10,
    /// How many times HAVE is broadcast in a burst, when a service starts or is renamed.
    announcements: u32 = 5,
    /// The interval within a burst of FIND or HAVE.
    burst_interval: Duration = Duration::from_millis(150),
    /// The time between rounds of FIND after the burst.
    find_interval: Duration = Duration::from_secs(2),
    /// The interval between hints, and between broadcasts of HAVE while the well-known port is not
    /// bound.
    hint_interval: Duration = Duration::from_secs(2),
    /// The time from a search's first FIND to its `Settled` event.
    settle: Duration = Duration::from_millis(500),
    /// The silence after which a service is checked by unicast. At most half of `expiry` is used.
    check_after: Duration = Duration::from_secs(3),
    /// The time between checks. At most a tenth of `expiry` is used.
    check_interval: Duration = Duration::from_millis(250),
    /// The silence after which a service is lost.
    expiry: Duration = Duration::from_secs(8),
    /// The maximum number of services that one search lists.
    max_known: u32 = 16_384,
    /// The maximum number of answers sent in a second. The same limit applies separately to checks.
    max_answers_per_second: u32 = 1_000,
}

impl Settings {
    /// Validates the settings, and shortens the check timers to fit within `expiry`.
    pub(super) fn checked(mut self) -> Result<Self> {
        self.check_each()?;
        self.check_after = self.check_after.min(self.expiry / 2);
        self.check_interval = self.check_interval.min(self.expiry / 10);
        Ok(self)
    }
}

/// A type of setting that has a valid range.
pub(crate) trait Setting {
    /// Refuses a value that is out of range. The error message calls the setting `name`.
    fn check(self, name: &str) -> Result<()>;
}

impl Setting for u32 {
    fn check(self, name: &str) -> Result<()> {
        match self {
            0 => Err(Error::invalid(format_args!("{name} is 0; it must be at least 1"))),
            _ => Ok(()),
        }
    }
}

impl Setting for u16 {
    fn check(self, name: &str) -> Result<()> {
        u32::from(self).check(name)
    }
}

impl Setting for Duration {
    fn check(self, name: &str) -> Result<()> {
        if (Duration::from_millis(1)..=MAX_DURATION).contains(&self) {
            return Ok(());
        }
        Err(Error::invalid(format_args!("{name} is {self:?}; it must be from 1 ms to a day")))
    }
}
