//! The limits on everything that a peer can make a server store or do.
//!
//! Each limit is one row of a table, from which come its default, its check and the tool's flag.

use std::time::Duration;

/// Declares a struct of limits. A row is `name: Type = default, unit, whether 0 is allowed;`, and
/// its one-line comment is also the help for the tool's flag.
macro_rules! limits {
    (
        $(#[doc = $about:literal])+
        $limits:ident {$(
            #[doc = $summary:literal]
            $name:ident: $type:ty = $default:expr, $unit:ident, $may_be_zero:literal;
        )+}
    ) => {
        $(#[doc = $about])+
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub struct $limits {
            $(#[doc = $summary] pub $name: $type,)+
            /// How an error spells the name of a limit.
            pub naming: $crate::text::Naming,
        }

        impl Default for $limits {
            fn default() -> Self {
                Self {
                    $($name: $crate::server::Amount::from_number($default),)+
                    naming: Default::default(),
                }
            }
        }

        impl $limits {
            /// A description of each limit.
            pub const ALL: &[$crate::server::Limit<Self>] = &[$($crate::server::Limit {
                name: stringify!($name),
                summary: $summary.trim_ascii(),
                unit: $crate::server::Unit::$unit,
                may_be_zero: $may_be_zero,
                get: |limits| $crate::server::Amount::to_number(&limits.$name),
                set: |limits, number| limits.$name = $crate::server::Amount::from_number(number),
            }),+];

            /// Fails for a limit that is 0 and may not be.
            pub(crate) fn check(&self) -> $crate::Result<()> {
                match Self::ALL.iter().find(|it| !it.may_be_zero && (it.get)(self) == 0) {
                    Some(zero) => {
                        let name = self.naming.of(zero.name);
                        Err($crate::Error::invalid(format_args!("{name} must be above 0")))
                    }
                    None => Ok(()),
                }
            }
        }
    };
}
pub(crate) use limits;

limits! {
    /// The limits of any server. The defaults are well above what a LAN party uses.
    Limits {
        /// The time that a new connection has to log in
        handshake_timeout: Duration = 10_000, Time, false;
        /// Connections that have not logged in. The address with the most loses its oldest
        max_handshakes: usize = 256, Count, false;
        /// Clients that have logged in
        max_clients: usize = 1024, Count, false;
        /// Clients from one IP address, other than loopback
        max_clients_per_host: usize = 256, Count, false;
        /// Crews. The address with the most empty crews loses the one that has been empty longest
        max_crews: usize = 500, Count, false;
        /// How long a crew with no clients is kept
        crew_linger: Duration = 600_000, Time, true;
        /// Objects, not counting those that a crew needs in order to play
        max_objects: usize = 4500, Count, true;
        /// Requests from each client. Further ones wait in the network
        requests_per_second: u32 = 500, Count, false;
        /// Events that the simulation has not taken. Further input waits in the network
        max_events: usize = 4096, Count, false;
        /// Reliable messages that may wait for a client which is not reading
        max_queued_bytes: usize = 256 * 1024, Bytes, false;
        /// A client that has not caught up, or not answered, for this long is disconnected
        stall_timeout: Duration = 30_000, Time, false;
    }
}

/// One field of a struct of limits, for code that treats all the fields alike.
#[derive(Debug)]
pub struct Limit<L> {
    /// The field's name.
    pub name: &'static str,
    /// What it limits.
    pub summary: &'static str,
    /// What its number counts.
    pub unit: Unit,
    /// Whether 0 is allowed.
    pub may_be_zero: bool,
    /// Reads the field.
    pub get: fn(&L) -> u64,
    /// Sets the field.
    pub set: fn(&mut L, u64),
}

/// What a limit's number counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    /// Items.
    Count,
    /// Bytes.
    Bytes,
    /// Milliseconds.
    Time,
}

/// Converts a limit to and from a number in its [`Unit`]. A value that does not fit saturates.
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
