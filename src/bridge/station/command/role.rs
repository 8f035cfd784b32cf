//! The stations of a bridge, as far as they decide who may give which command.

/// One of the six stations at which a crew works.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Role {
    /// Flies the ship.
    Navigation,
    /// Aims and fires.
    Weapons,
    /// Shares out power and coolant.
    Engineering,
    /// Scans, selects and tows.
    Science,
    /// Talks, and runs the main screen.
    Comms,
    /// Damage control, which drives the repair robot.
    Damcon,
}

impl Role {
    /// Every station.
    pub const ALL: &[Self] = &[
        Self::Navigation,
        Self::Weapons,
        Self::Engineering,
        Self::Science,
        Self::Comms,
        Self::Damcon,
    ];

    /// The word for the station in a command.
    pub fn name(self) -> &'static str {
        match self {
            Self::Navigation => "navigation",
            Self::Weapons => "weapons",
            Self::Engineering => "engineering",
            Self::Science => "science",
            Self::Comms => "comms",
            Self::Damcon => "damcon",
        }
    }
}
