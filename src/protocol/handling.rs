//! What a row of a table tells the client and the server to do with its messages.

/// A kind of object. An id never changes its kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kind {
    /// The name in C, without `SNISNET_KIND_`.
    pub name: &'static str,
    /// The bit that stands for this kind in a set of kinds.
    pub bit: u32,
    /// A description for the reference.
    pub summary: &'static str,
}

/// What a message does to the state of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    /// It reports something that happens once, and changes no state.
    Event,
    /// It opens a client's stream.
    Login,
    /// It accepts a login. Its subject is the id of the client's crew.
    Welcome,
    /// It creates an object of this kind, or replaces the object's state.
    Update(&'static Kind),
    /// It adds details to an object. If it has no subject, it is about the object last updated.
    Patch,
    /// It deletes an object.
    Delete,
    /// It stays true for the crew until the next message with the same layout and key.
    State,
    /// It is the last message of a tick.
    EndOfTick,
}

/// How a row's messages are handled. A table builds it from [`Handling::EVENT`] with the methods
/// below.
#[derive(Clone, Copy, Debug)]
pub struct Handling {
    /// What the message does to the state.
    pub effect: Effect,
    /// An update with more fields than the other updates of its kind. It is also stored as a patch,
    /// so that a shorter update does not erase those fields.
    pub is_also_patch: bool,
    /// A patch stops being true when its object gets a later message with one of these codes.
    pub void_after: &'static [u32],
    /// The library sends the message itself, and the application may not.
    pub is_reserved: bool,
    /// The message carries no information, so the application is not told of it.
    pub is_idle: bool,
    /// A request that sets a value, and so supersedes an earlier request with the same layout.
    pub is_setting: bool,
    /// The row stands for every opcode from 1 to its own that has no row, so that a decoder can skip
    /// such messages. It must be the last row.
    pub is_unknown: bool,
}

#[allow(missing_docs)] // Each sets the field or the effect of its name.
impl Handling {
    pub const EVENT: Self = Self {
        effect: Effect::Event,
        is_also_patch: false,
        void_after: &[],
        is_reserved: false,
        is_idle: false,
        is_setting: false,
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

    pub const fn patch(self) -> Self {
        Self { effect: Effect::Patch, ..self }
    }

    pub const fn delete(self) -> Self {
        Self { effect: Effect::Delete, ..self }
    }

    pub const fn state(self) -> Self {
        Self { effect: Effect::State, ..self }
    }

    pub const fn end_of_tick(self) -> Self {
        Self { effect: Effect::EndOfTick, ..self.reserved() }
    }

    pub const fn unknown(self) -> Self {
        Self { is_unknown: true, ..self.reserved() }
    }

    pub const fn also_patch(self) -> Self {
        Self { is_also_patch: true, ..self }
    }

    pub const fn void_after(self, codes: &'static [u32]) -> Self {
        Self { void_after: codes, ..self }
    }

    pub const fn reserved(self) -> Self {
        Self { is_reserved: true, ..self }
    }

    pub const fn idle(self) -> Self {
        Self { is_idle: true, ..self }
    }

    pub const fn setting(self) -> Self {
        Self { is_setting: true, ..self }
    }
}
