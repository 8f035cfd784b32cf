//! What the core keeps for one crew.

use std::time::Instant;

use subtle::ConstantTimeEq;

use super::layer::Layer;
use super::rate::Allowance;
use super::{ClientId, Limits};
use crate::protocol::{Login, Message, Ship, ShortFrame, opcode};

pub(super) struct Crew {
    pub(super) name: [u8; 20],
    password: [u8; 20],
    pub(super) members: Vec<ClientId>,
    /// Whether any client has been sent its ship. If not, nothing is worth keeping.
    pub(super) has_played: bool,
    /// When its last client left.
    pub(super) empty_since: Option<Instant>,

    /// The ship as the crew sees it. The world holds only what shows from outside.
    pub(super) ship: ShortFrame,
    /// Counts the changes to `ship`.
    pub(super) revision: u64,
    pub(super) alive: bool,
    pub(super) robot_id: u32,
    /// The objects that only this crew sees.
    pub(super) layer: Layer,
    pub(super) deck_objects: usize,
    /// The science station's latest target and point, oldest first, for late joiners.
    pub(super) selections: Vec<ShortFrame>,

    pub(super) shots: Allowance,
    pub(super) comms: Allowance,
}

impl Crew {
    pub(super) fn new(login: &Login, robot_id: u32, limits: &Limits, now: Instant) -> Self {
        Self {
            name: login.shipname,
            password: login.password,
            members: Vec::new(),
            has_played: false,
            empty_since: None,
            ship: ShortFrame::encode(&Message::UpdateShip(Ship::default())),
            revision: 0,
            alive: false,
            robot_id,
            layer: Layer::default(),
            deck_objects: 0,
            selections: Vec::new(),
            shots: Allowance::new(limits.shots_per_second, now),
            comms: Allowance::new(limits.comms_per_second, now),
        }
    }

    pub(super) fn accepts(&self, login: &Login) -> bool {
        self.name == login.shipname && self.password.ct_eq(&login.password).into()
    }

    /// Remembers `message` if it is a science selection.
    pub(super) fn note_selection(&mut self, message: &ShortFrame) {
        let kind = |message: &ShortFrame| message.frame().layout().opcode;
        if matches!(kind(message), opcode::SCI_SELECT_TARGET | opcode::SCI_SELECT_COORDS) {
            self.selections.retain(|earlier| kind(earlier) != kind(message));
            self.selections.push(*message);
        }
    }
}

/// Written out so that the password cannot reach a log.
impl std::fmt::Debug for Crew {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Crew").field("members", &self.members).finish_non_exhaustive()
    }
}
