//! What a row of a table tells the mirror and the server to do with its messages.

use super::Layout;

/// A kind of object. An id never changes kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kind {
    /// Its name in C, less `SNISNET_KIND_`.
    pub name: &'static str,
    /// Its bit in a set of kinds.
    pub bit: u32,
    /// What it is.
    pub summary: &'static str,
    /// It lasts only moments, so one that stops changing has been forgotten.
    pub is_fleeting: bool,
    /// It is inside one crew's ship, not in space, and goes only with the crew.
    pub is_on_deck: bool,
}

/// What a message does to the state of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    /// Nothing: it happens once.
    Event,
    /// It opens a client's stream.
    Login,
    /// It accepts a login, and names the own ship.
    Welcome,
    /// It creates an object of this kind, or replaces its update.
    Update(&'static Kind),
    /// It adds to what is known of an object. With no subject, that is the one last updated.
    Patch(Spread),
    /// It ends an object.
    Delete,
    /// It holds for the crew until the next of its layout and key.
    State,
    /// It is the last message of a tick.
    EndOfPass,
    /// Its rest is the next piece of a message that travels in parts.
    Part,
}

/// When a server sends a patch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spread {
    /// Whenever it is set, to all who see the object.
    WhenSet,
    /// With the own ship, every tick. That of any other object only when the rules give it out.
    WithOwnShip,
    /// As `WithOwnShip`, when it changes, and on each far turn to the crews in range, who forget it.
    Repeated,
}

/// An allowance that a request draws on. Past it, the request is ignored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rate {
    /// The crew's shots.
    Shots,
    /// The crew's lines of text, and the whole server's.
    Comms,
}

/// Who in the crew is sent a request back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Echo {
    /// Clients with any of these role bits. All bits is the whole crew, whatever its roles.
    pub roles: u32,
    /// The sender too, whatever its roles.
    pub to_sender: bool,
}

impl Echo {
    /// Whether a client with these roles is among them.
    pub fn reaches(self, roles: u32) -> bool {
        self.roles == super::ALL_ROLES || self.roles & roles != 0
    }
}

/// A row's meaning. A table builds it from [`Meaning::EVENT`] with the methods below.
#[derive(Clone, Copy, Debug)]
pub struct Meaning {
    /// What it does to the state.
    pub effect: Effect,
    /// An update that says more than the others of its kind, so it is kept as a patch too.
    pub is_kept: bool,
    /// A patch is void once its object has had a later message with one of these codes.
    pub void_after: &'static [u32],
    /// The library sends it itself, and its caller may not.
    pub is_reserved: bool,
    /// A server sends it at once, not with the next tick.
    pub is_prompt: bool,
    /// It says nothing, so neither a simulation nor a client's rules are told of it.
    pub is_idle: bool,
    /// A request for a value, which makes an earlier one of its layout pointless.
    pub is_setting: bool,
    /// A request whose effect on the ship is shown to the sender without waiting for the tick.
    pub is_answered_at_once: bool,
    /// A request that a dead ship cannot make.
    pub needs_life: bool,
    /// A request that only a game master may make.
    pub needs_authority: bool,
    /// The allowance that a request draws on.
    pub rate: Option<Rate>,
    /// Who is sent a request back, and a state when they join later.
    pub echo: Option<Echo>,
    /// The row that carries all but the last piece of a long one.
    pub parts: Option<&'static Layout>,
    /// It stands for every opcode from 1 to its own that has no row, so that those can be skipped.
    /// It is the last row.
    pub is_unknown: bool,
}

#[allow(missing_docs)] // Each sets the field or the effect of its name.
impl Meaning {
    pub const EVENT: Self = Self {
        effect: Effect::Event,
        is_kept: false,
        void_after: &[],
        is_reserved: false,
        is_prompt: false,
        is_idle: false,
        is_setting: false,
        is_answered_at_once: false,
        needs_life: false,
        needs_authority: false,
        rate: None,
        echo: None,
        parts: None,
        is_unknown: false,
    };

    pub const fn login(self) -> Self {
        Self { effect: Effect::Login, ..self.reserved() }
    }

    pub const fn welcome(self) -> Self {
        Self { effect: Effect::Welcome, ..self.reserved() }
    }

    pub const fn update(self, kind: &'static Kind) -> Self {
        Self { effect: Effect::Update(kind), ..self }
    }

    pub const fn patch(self, spread: Spread) -> Self {
        Self { effect: Effect::Patch(spread), ..self }
    }

    pub const fn delete(self) -> Self {
        Self { effect: Effect::Delete, ..self }
    }

    pub const fn state(self) -> Self {
        Self { effect: Effect::State, ..self }
    }

    pub const fn end_of_pass(self) -> Self {
        Self { effect: Effect::EndOfPass, ..self.reserved() }
    }

    pub const fn part(self) -> Self {
        Self { effect: Effect::Part, ..self.reserved() }
    }

    pub const fn in_parts(self, parts: &'static Layout) -> Self {
        Self { parts: Some(parts), ..self }
    }

    pub const fn unknown(self) -> Self {
        Self { is_unknown: true, ..self.reserved() }
    }

    pub const fn kept(self) -> Self {
        Self { is_kept: true, ..self }
    }

    pub const fn void_after(self, codes: &'static [u32]) -> Self {
        Self { void_after: codes, ..self }
    }

    pub const fn reserved(self) -> Self {
        Self { is_reserved: true, ..self }
    }

    pub const fn prompt(self) -> Self {
        Self { is_prompt: true, ..self }
    }

    pub const fn idle(self) -> Self {
        Self { is_idle: true, ..self }
    }

    pub const fn setting(self) -> Self {
        Self { is_setting: true, ..self.answered_at_once() }
    }

    pub const fn answered_at_once(self) -> Self {
        Self { is_answered_at_once: true, ..self }
    }

    pub const fn needs_life(self) -> Self {
        Self { needs_life: true, ..self }
    }

    pub const fn needs_authority(self) -> Self {
        Self { needs_authority: true, ..self }
    }

    pub const fn rate(self, rate: Rate) -> Self {
        Self { rate: Some(rate), ..self }
    }

    pub const fn echo(self, roles: u32) -> Self {
        Self { echo: Some(Echo { roles, to_sender: false }), ..self }
    }

    pub const fn echo_to_sender_and(self, roles: u32) -> Self {
        Self { echo: Some(Echo { roles, to_sender: true }), ..self }
    }
}
