//! Timers and limits.

use std::time::Duration;

use super::PORT;
use crate::{Error, Result};

/// Longer timers are a mistake, and could overflow the clock.
const LONGEST: Duration = Duration::from_secs(24 * 60 * 60);

/// Makes the struct, its defaults and its checks from one row for each setting.
macro_rules! settings {
    ($($(#[$doc:meta])* $name:ident: $type:ty = $default:expr,)*) => {
        /// What a [`Node`](super::Node) may be told to do differently.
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

// With 30% loss each way a FIND fails 51% of the time. So ten rounds miss 0.12% of services, and
// the twenty checks before expiry all fail about once in a million.
settings! {
    /// The UDP port that broadcasts go to.
    port: u16 = PORT,
    /// Rounds of FIND in the burst that starts a search or greets a new interface.
    burst_rounds: u32 = 10,
    /// Broadcasts of HAVE in the burst that starts or renames a service.
    announcements: u32 = 5,
    /// The time between the rounds of either burst.
    burst_interval: Duration = Duration::from_millis(150),
    /// The time between rounds of FIND after the burst.
    find_interval: Duration = Duration::from_secs(2),
    /// The time between unasked HAVEs: hints, and broadcasts while FIND cannot be heard.
    hint_interval: Duration = Duration::from_secs(2),
    /// How long after a search's first FIND its first answers count as in.
    settle: Duration = Duration::from_millis(500),
    /// The silence after which a service is checked by unicast. At most half of `expiry` is used.
    check_after: Duration = Duration::from_secs(3),
    /// The time between checks. At most a tenth of `expiry` is used.
    check_interval: Duration = Duration::from_millis(250),
    /// The silence after which a service is lost.
    expiry: Duration = Duration::from_secs(8),
    /// The most services that one search keeps.
    max_known: u32 = 16_384,
    /// The most answers sent in a second, and separately the most checks.
    max_answers_per_second: u32 = 1_000,
}

impl Settings {
    /// The settings as they are used, or an error that names the unusable one.
    pub(super) fn checked(mut self) -> Result<Self> {
        self.check_each()?;
        self.check_after = self.check_after.min(self.expiry / 2);
        self.check_interval = self.check_interval.min(self.expiry / 10);
        Ok(self)
    }
}

/// A kind of value that has a usable range.
pub(crate) trait Setting {
    /// Refuses a value outside it, calling it `name`.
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
        if (Duration::from_millis(1)..=LONGEST).contains(&self) {
            return Ok(());
        }
        Err(Error::invalid(format_args!("{name} is {self:?}; it must be from 1 ms to a day")))
    }
}
