//! The rules that a generation's table gives each message, in square brackets: who may make a
//! request, who is sent a copy, and when a message leaves.

use crate::protocol::{ALL_ROLES, Layout};

/// When a server sends a patch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PatchTiming {
    /// Whenever it is set, to every crew that sees the object.
    WhenSet,
    /// In every tick, after the update of the crew's own ship. For any other object it is sent only
    /// on request.
    WithOwnShip,
    /// As `WithOwnShip`, and also to the crews in range: when it changes, and then at intervals,
    /// because their clients forget it.
    Repeated,
}

/// A rate limit that a request counts against. Requests over the limit are ignored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quota {
    /// The crew's limit on shots, `shots_per_second`.
    Shots,
    /// The crew's limit on lines of comms, `comms_per_second`.
    Comms,
}

/// Which clients of a crew are sent a copy of a crewmate's request.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Echo {
    /// Clients with any of these role bits. [`ALL_ROLES`] also includes clients with no role.
    pub roles: u32,
    /// Whether the sender gets it too, whatever its roles.
    pub to_sender: bool,
}

impl Echo {
    /// Whether a client with these roles gets the copy.
    pub fn reaches(self, roles: u32) -> bool {
        self.roles == ALL_ROLES || self.roles & roles != 0
    }
}

/// A bridge's rules for one row. A table builds it from [`Policy::DEFAULT`] with the methods below.
#[derive(Clone, Copy, Debug)]
pub struct Policy {
    /// A server sends the message at once, and not with the next snapshot.
    pub is_urgent: bool,
    /// The sender is shown the request's effect on its ship before the next tick. That is also true
    /// of every setting.
    pub is_answered_at_once: bool,
    /// A request that only asks for information, so that the viewers of a replay may make it too.
    pub is_query: bool,
    /// A request that a dead ship cannot make.
    pub needs_life: bool,
    /// A request that only a game master may make.
    pub needs_authority: bool,
    /// The rate limit that a request counts against.
    pub quota: Option<Quota>,
    /// Who is sent a copy of a request. If it is a state, they are also sent it when they join.
    pub echo: Option<Echo>,
    /// For a patch: when it is sent.
    pub timing: PatchTiming,
    /// The message ends a tick if it directly follows the update of the crew's own ship. This is for
    /// a protocol that has no message for the end of a tick.
    pub ends_tick: bool,
}

impl Policy {
    /// The policy of a row of any generation. Rows of other protocols get the default.
    #[inline]
    pub fn of(layout: &Layout) -> &'static Self {
        let game = super::ALL.iter().find(|game| game.protocol.contains(layout));
        game.and_then(|game| game.policies.get(usize::from(layout.row))).unwrap_or(&Self::DEFAULT)
    }
}

#[allow(missing_docs)] // Each sets the field of its name.
impl Policy {
    pub const DEFAULT: Self = Self {
        is_urgent: false,
        is_answered_at_once: false,
        is_query: false,
        needs_life: false,
        needs_authority: false,
        quota: None,
        echo: None,
        timing: PatchTiming::WhenSet,
        ends_tick: false,
    };

    pub const fn urgent(self) -> Self {
        Self { is_urgent: true, ..self }
    }

    pub const fn answered_at_once(self) -> Self {
        Self { is_answered_at_once: true, ..self }
    }

    pub const fn query(self) -> Self {
        Self { is_query: true, ..self }
    }

    pub const fn needs_life(self) -> Self {
        Self { needs_life: true, ..self }
    }

    pub const fn needs_authority(self) -> Self {
        Self { needs_authority: true, ..self }
    }

    pub const fn quota(self, quota: Quota) -> Self {
        Self { quota: Some(quota), ..self }
    }

    pub const fn echo(self, roles: u32) -> Self {
        Self { echo: Some(Echo { roles, to_sender: false }), ..self }
    }

    pub const fn echo_to_sender_and(self, roles: u32) -> Self {
        Self { echo: Some(Echo { roles, to_sender: true }), ..self }
    }

    pub const fn with_own_ship(self) -> Self {
        Self { timing: PatchTiming::WithOwnShip, ..self }
    }

    pub const fn repeated(self) -> Self {
        Self { timing: PatchTiming::Repeated, ..self }
    }

    pub const fn ends_tick(self) -> Self {
        Self { ends_tick: true, ..self }
    }
}
