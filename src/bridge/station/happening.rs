//! What happens to a crew, in the same terms for every generation: the cues for lights and sounds.

use super::{Generation, only_in};
use crate::client::Event;
use crate::protocol::{Effect, FieldValue, Frame, ValueSet};
use crate::text::until_nul;

/// The rate at which the game's client draws. Some messages give a time in its frames.
const FRAMES_PER_SECOND: u32 = 30;
/// Damage that comes with a ship's first update is old, and damage that comes with its respawn is a
/// repair. Neither is a hit.
const UPDATES_UNTIL_HITS_COUNT: u8 = 2;

/// The description of one kind of happening.
#[derive(Debug)]
pub struct Description {
    /// The kind.
    pub kind: Kind,
    /// The name in JSON. Python and C spell it in their own letter case.
    pub name: &'static str,
    /// What the happening means.
    pub summary: &'static str,
    /// The name of the happening's value, if it has one. A value named `on` is 0 or 1.
    pub value: Option<&'static str>,
    /// Whether the happening has a text.
    pub has_text: bool,
}

impl Description {
    /// Whether the happening's text is a line that also comes apart, as its sender and its body.
    pub fn has_sender(&self) -> bool {
        self.kind == Kind::Comms
    }

    /// The summary, followed by the generations that have this happening unless all have it.
    pub fn full_summary(&self) -> String {
        let only = only_in(|generation| !generation.absent_happenings.contains(&self.kind));
        only.map_or(self.summary.into(), |tags| format!("{} Only in {tags}.", self.summary))
    }
}

macro_rules! kinds {
    ($(#[doc = $summary:literal] $number:literal $kind:ident $name:literal $value:expr, $text:literal;)+) => {
        /// A kind of happening. Its number is the one that C sees, and is never reassigned.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Kind {$(#[doc = $summary] $kind = $number,)+}

        /// Every kind, in order.
        pub static ALL: &[Description] = &[$(Description {
            kind: Kind::$kind,
            name: $name,
            summary: $summary.trim_ascii(),
            value: $value,
            has_text: $text,
        }),+];
    };
}

kinds! {
    /// The ship was hit. The value is the damage of its worst system now, from 0 to 255.
    1 Hit "hit" Some("damage"), false;
    /// The ship was destroyed.
    2 Death "death" None, false;
    /// The destroyed ship has returned.
    3 Respawn "respawn" None, false;
    /// Red alert was switched on (1) or off (0). It also goes off when the ship is destroyed.
    4 RedAlert "red_alert" Some("on"), false;
    /// The text was heard on comms. The sender is who said it, if the line tells, and the body is the rest.
    5 Comms "comms" None, true;
    /// The ship's computer spoke the text.
    6 Speech "speech" None, true;
    /// The warp drive was engaged, and the jump comes in 8.5 s.
    7 WarpCountdown "warp_countdown" None, false;
    /// The warp drive was engaged with too little charge.
    8 WarpFailed "warp_failed" None, false;
    /// The ship has jumped. The value is how long the screens are blank, in milliseconds.
    9 Warp "warp" Some("milliseconds"), false;
    /// The ship has fallen into a wormhole. The value is how long the screens are blank, in milliseconds.
    10 Wormhole "wormhole" Some("milliseconds"), false;
    /// The ship is about to run into something.
    11 Proximity "proximity" None, false;
    /// The ship has run into something.
    12 Collision "collision" None, false;
    /// The ship is burning in a planet's atmosphere.
    13 Friction "friction" None, false;
    /// Damage makes the stations' screens show a reboot.
    14 Reboot "reboot" None, false;
    /// A sound is played. The value is its number, and the text its name, such as LASER_FIRE.
    15 Sound "sound" Some("sound"), true;
    /// A mission puts the text on the main screen.
    16 ScreenText "screen_text" None, true;
}

impl Kind {
    /// The description of this kind.
    pub fn description(self) -> &'static Description {
        &ALL[self as usize - 1]
    }

    /// A happening of this kind with a value.
    pub fn with(self, value: impl Into<u32>) -> Happening<'static> {
        Happening { kind: self, value: value.into(), text: b"", sender: b"", body: b"" }
    }

    /// A happening of this kind with neither a value nor a text.
    pub fn alone(self) -> Happening<'static> {
        self.with(0_u32)
    }

    /// A happening of this kind whose value is a time, given in the game's frames.
    pub fn lasting(self, frames: u16) -> Happening<'static> {
        self.with(u32::from(frames) * 1000 / FRAMES_PER_SECOND)
    }

    /// A happening of this kind with the text of a message, less the line break that often ends it.
    pub fn saying(self, message: Frame) -> Happening {
        let text = message.fields().find_map(|(_, value)| match value {
            FieldValue::Text(text) => Some(until_nul(text).trim_ascii_end()),
            _ => None,
        });
        Happening { text: text.unwrap_or_default(), ..self.alone() }
    }
}

/// Something that happened to the crew.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Happening<'a> {
    /// What kind of happening it is.
    pub kind: Kind,
    /// The value that the kind describes, or 0.
    pub value: u32,
    /// The text, as the server's bytes up to any NUL. It is empty if the kind has none.
    pub text: &'a [u8],
    /// For a line on comms, who said it. It is empty if the line does not tell.
    pub sender: &'a [u8],
    /// For a line on comms, what was said: the end of the text.
    pub body: &'a [u8],
}

impl<'a> Happening<'a> {
    /// A line on comms, in which the first `separator` ends the sender's name. A line that has no
    /// separator, or is given none, has no sender.
    pub fn comms(message: Frame<'a>, separator: Option<&str>) -> Self {
        let line = Kind::Comms.saying(message);
        let split = separator.and_then(|separator| {
            let at =
                line.text.windows(separator.len()).position(|it| it == separator.as_bytes())?;
            Some((&line.text[..at], &line.text[at + separator.len()..]))
        });
        let (sender, body) = split.unwrap_or((b"", line.text));
        let sender = sender.trim_ascii();
        let sender = sender.strip_suffix(b":").unwrap_or(sender);
        Self { sender, body: body.trim_ascii_start(), ..line }
    }
}

impl Happening<'static> {
    /// The playing of the sound with this number, with the name that `names` has for it.
    pub fn sound(number: u16, names: &ValueSet) -> Self {
        let name = names.name_of(number.into()).unwrap_or_default();
        Self { text: name.as_bytes(), ..Kind::Sound.with(number) }
    }

    /// The hit that a message of damage reports. Each of its unmarked numbers is one system's damage.
    pub fn hit(damage: Frame) -> Option<Self> {
        let systems = damage.fields().filter_map(|(field, value)| match value {
            FieldValue::Integer(level) if field.mark.is_none() => Some(level as u32),
            _ => None,
        });
        Some(Kind::Hit.with(systems.max()?))
    }
}

/// Finds the happenings in a station's events. It must be shown every event in order, except the
/// messages for which [`Detector::can_skip`] is true.
#[derive(Debug, Default)]
pub(super) struct Detector {
    ship_id: Option<u32>,
    /// How many updates in a row have shown the ship alive. It is `None` until the first update.
    alive_for: Option<u8>,
    /// The state of red alert that was last reported. Like the game's own client, a station keeps
    /// it over a reconnection.
    red_alert: Option<bool>,
}

impl Detector {
    /// Whether a message is certain to be no happening.
    #[inline]
    pub(super) fn can_skip(&self, message: Frame) -> bool {
        let meaning = &message.layout().handling;
        match meaning.effect {
            Effect::Update(_) | Effect::Patch => message.subject() != self.ship_id,
            _ => meaning.is_idle,
        }
    }

    /// Returns what an event means to the crew, if anything.
    #[inline]
    pub(super) fn observe<'a>(
        &mut self,
        event: &Event<'a>,
        generation: &Generation,
    ) -> Option<Happening<'a>> {
        match *event {
            Event::Joined { crew_id } => (self.ship_id, self.alive_for) = (Some(crew_id), None),
            Event::Message(message) if !self.can_skip(message) => {
                return self.observe_message(message, generation);
            }
            _ => {}
        }
        None
    }

    fn observe_message<'a>(
        &mut self,
        message: Frame<'a>,
        generation: &Generation,
    ) -> Option<Happening<'a>> {
        if let Effect::Update(_) = message.layout().handling.effect {
            return self.observe_life(message.is_alive());
        }
        let Some(happening) = (generation.happening)(message) else {
            return self.end_red_alert_if_dead();
        };
        let is_news = match happening.kind {
            Kind::Hit => self.alive_for? >= UPDATES_UNTIL_HITS_COUNT,
            // The server echoes every request, also one that changes nothing.
            Kind::RedAlert => {
                self.red_alert.replace(happening.value != 0) != Some(happening.value != 0)
            }
            _ => true,
        };
        is_news.then_some(happening)
    }

    /// The game's client ends red alert when the ship dies, though no message says so. An event has
    /// one happening, so this one goes with a message that follows the death.
    fn end_red_alert_if_dead(&mut self) -> Option<Happening<'static>> {
        (self.alive_for == Some(0) && self.red_alert == Some(true)).then(|| {
            self.red_alert = Some(false);
            Kind::RedAlert.with(false)
        })
    }

    fn observe_life(&mut self, is_alive: bool) -> Option<Happening<'static>> {
        let updates = if is_alive { self.alive_for.unwrap_or(0).saturating_add(1) } else { 0 };
        match (self.alive_for.replace(updates)?, is_alive) {
            (0, true) => Some(Kind::Respawn.alone()),
            (1.., false) => Some(Kind::Death.alone()),
            _ => None,
        }
    }
}
