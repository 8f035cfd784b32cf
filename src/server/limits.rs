//! Everything that a peer can grow, and how far.
//!
//! A limit is a row here and a field of `snisnet_server_config`. Its default, its check, its
//! conversions and its flag come from the row.

use std::time::Duration;

use crate::{Error, Result};

/// Calls a macro with the rows: `name as c_name: Type = default, unit, may it be 0;`.
macro_rules! for_each_limit {
    ($then:ident) => {
        $then! {
            /// From connecting to a complete login
            handshake_timeout as handshake_timeout_ms: Duration = 10_000, Time, false;
            /// Connections that have not logged in. The address with most gives up its oldest
            max_handshakes as max_handshakes: usize = 256, Count, false;
            /// Clients that have logged in
            max_clients as max_clients: usize = 1024, Count, false;
            /// Clients from one address, other than loopback
            max_clients_per_host as max_clients_per_host: usize = 256, Count, false;
            /// Crews. The address with most empty ones gives up the one that has waited longest
            max_crews as max_crews: usize = 500, Count, false;
            /// How long an empty crew keeps its ship
            crew_linger as crew_linger_ms: Duration = 600_000, Time, true;
            /// Objects other than crews' ships and decks
            max_objects as max_objects: usize = 4500, Count, true;
            /// A shot or an explosion that has not changed for this long is deleted
            shot_lifetime as shot_lifetime_ms: Duration = 10_000, Time, false;
            /// Per client. Further requests wait in the network
            requests_per_second as requests_per_second: u32 = 500, Count, false;
            /// Per crew. Further shots are ignored
            shots_per_second as shots_per_second: u32 = 50, Count, true;
            /// Per crew. Further lines are ignored
            comms_per_second as comms_per_second: u32 = 20, Count, true;
            /// Per client: settings that are answered without waiting for the tick
            answers_per_second as answers_per_second: u32 = 100, Count, true;
            /// Events that the simulation has not taken. Beyond this, input waits in the network
            max_events as max_events: usize = 4096, Count, false;
            /// Per client: one-off messages that may wait while it does not read
            max_queued_bytes as max_queued_bytes: usize = 256 * 1024, Bytes, false;
            /// A client that has not caught up, or not answered, for this long is dropped
            stall_timeout as stall_timeout_ms: Duration = 30_000, Time, false;
        }
    };
}
pub(crate) use for_each_limit;

macro_rules! declare {
    ($(
        #[doc = $summary:literal]
        $name:ident as $c_name:ident: $type:ty = $default:expr, $unit:ident, $may_be_zero:literal;
    )+) => {
        /// A server's limits. The defaults are well above what a LAN party uses.
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub struct Limits {
            $(#[doc = $summary] pub $name: $type,)+
            /// Whether a client that claims the game master's role may give orders
            pub allow_game_master: bool,
            /// Whether the server relays comms itself. If not, that is left to the host
            pub relay_comms: bool,
        }

        impl Default for Limits {
            fn default() -> Self {
                Self {
                    $($name: Amount::from_number($default),)+
                    allow_game_master: true,
                    relay_comms: true,
                }
            }
        }

        impl Limits {
            /// Every limit that is a number.
            pub const ALL: &[Limit] = &[$(Limit {
                name: stringify!($name),
                summary: $summary.trim_ascii(),
                unit: Unit::$unit,
                may_be_zero: $may_be_zero,
                get: |limits| limits.$name.to_number(),
                set: |limits, number| limits.$name = Amount::from_number(number),
            }),+];
        }
    };
}
for_each_limit!(declare);

/// One field of [`Limits`], for code that treats them all alike.
#[derive(Debug)]
pub struct Limit {
    /// The field's name.
    pub name: &'static str,
    /// What it limits.
    pub summary: &'static str,
    /// What its number counts.
    pub unit: Unit,
    /// Whether 0 is a usable value.
    pub may_be_zero: bool,
    /// Reads it.
    pub get: fn(&Limits) -> u64,
    /// Changes it.
    pub set: fn(&mut Limits, u64),
}

/// What a limit's number counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    /// Things.
    Count,
    /// Bytes.
    Bytes,
    /// Milliseconds.
    Time,
}

/// A limit's type, as a number in its [`Unit`]. What does not fit becomes the most that does.
pub(crate) trait Amount {
    fn from_number(number: u64) -> Self;
    fn to_number(&self) -> u64;
}

impl Amount for Duration {
    fn from_number(milliseconds: u64) -> Self {
        Self::from_millis(milliseconds)
    }

    fn to_number(&self) -> u64 {
        self.as_nanos().div_ceil(1_000_000).try_into().unwrap_or(u64::MAX)
    }
}

macro_rules! integer_amounts {
    ($($integer:ty),+) => {$(
        impl Amount for $integer {
            fn from_number(number: u64) -> Self {
                number.try_into().unwrap_or(Self::MAX)
            }

            fn to_number(&self) -> u64 {
                *self as u64
            }
        }
    )+};
}
integer_amounts!(u32, usize);

impl Limits {
    pub(super) fn check(&self) -> Result<()> {
        match Self::ALL.iter().find(|limit| !limit.may_be_zero && (limit.get)(self) == 0) {
            Some(zero) => Err(Error::invalid(format_args!("{} must be above 0", zero.name))),
            None => Ok(()),
        }
    }

    /// Fails if a world within these limits could overfill a client's table of objects.
    pub fn check_client_table(&self, table: usize) -> Result<()> {
        let Self { max_objects, max_crews, .. } = self;
        if max_objects.saturating_add(*max_crews) > table {
            return Err(Error::invalid(format_args!(
                "max_objects ({max_objects}) and max_crews ({max_crews}) add up to more than \
                 {table}, which is all that the original client can hold"
            )));
        }
        Ok(())
    }
}
