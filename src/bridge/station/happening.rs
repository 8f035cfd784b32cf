//! What happens to a crew, in the same terms for both generations: the cues for lights and sounds.

use crate::bridge::{snis001, snis068};
use crate::client::Event;
use crate::protocol::{Effect, FieldValue, Frame, Typed};
use crate::text::until_nul;

const FRAMES_PER_SECOND: u32 = 30;
/// A server may send a ship's old damage with its first update, and its repair with its return.
const UPDATES_UNTIL_HITS_COUNT: u8 = 2;

/// The description of one kind of happening.
#[derive(Debug)]
pub struct Description {
    /// The kind.
    pub kind: Kind,
    /// Its name in JSON and Python, and in capitals in C.
    pub name: &'static str,
    /// What it means.
    pub summary: &'static str,
    /// The name of its value, if it has one. One named `on` is 0 or 1.
    pub value: Option<&'static str>,
    /// Whether it has a text.
    pub has_text: bool,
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
    /// It has returned.
    3 Respawn "respawn" None, false;
    /// Red alert was switched on (1) or off (0). Only in SNIS068.
    4 RedAlert "red_alert" Some("on"), false;
    /// The text was heard on comms. It starts with who said it.
    5 Comms "comms" None, true;
    /// The ship's computer spoke the text. Only in SNIS068.
    6 Speech "speech" None, true;
    /// The warp drive was engaged, and the jump comes in 8.5 s. Only in SNIS068.
    7 WarpCountdown "warp_countdown" None, false;
    /// It was engaged with too little charge. Only in SNIS068.
    8 WarpFailed "warp_failed" None, false;
    /// The ship has jumped. The value is how long the screens are blank, in milliseconds.
    9 Warp "warp" Some("milliseconds"), false;
    /// It has fallen into a wormhole, with the same value. Only in SNIS068.
    10 Wormhole "wormhole" Some("milliseconds"), false;
    /// It is about to run into something. Only in SNIS068.
    11 Proximity "proximity" None, false;
    /// It has run into something. Only in SNIS068.
    12 Collision "collision" None, false;
    /// It is burning in a planet's air. Only in SNIS068.
    13 Friction "friction" None, false;
    /// The stations act as if they had restarted. Only in SNIS068.
    14 Reboot "reboot" None, false;
    /// A sound is played. The value is its number, and the text its name, such as LASER_FIRE.
    15 Sound "sound" Some("sound"), true;
    /// A mission puts the text on the main screen. Only in SNIS068.
    16 ScreenText "screen_text" None, true;
}

impl Kind {
    /// Its description.
    pub fn description(self) -> &'static Description {
        &ALL[self as usize - 1]
    }

    fn with(self, value: impl Into<u32>) -> Happening<'static> {
        Happening { kind: self, value: value.into(), text: b"" }
    }

    fn alone(self) -> Happening<'static> {
        self.with(0_u32)
    }

    fn lasting(self, frames: u16) -> Happening<'static> {
        self.with(u32::from(frames) * 1000 / FRAMES_PER_SECOND)
    }

    fn saying(self, message: Frame) -> Happening {
        let text = message.fields().find_map(|(_, value)| match value {
            FieldValue::Text(text) => Some(until_nul(text)),
            _ => None,
        });
        Happening { text: text.unwrap_or_default(), ..self.alone() }
    }
}

/// Something that happened to the crew.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Happening<'a> {
    /// What.
    pub kind: Kind,
    /// As its kind says, or 0.
    pub value: u32,
    /// A peer's bytes, with no NUL, or none.
    pub text: &'a [u8],
}

/// Tells happenings from a client's events, all of which it must be shown in order.
#[derive(Debug, Default)]
pub struct Witness {
    ship_id: Option<u32>,
    /// How many updates in a row have shown the ship alive, once it has had one.
    alive_for: Option<u8>,
    red_alert: Option<bool>,
}

impl Witness {
    /// Whether a message is sure to mean nothing, so that it need not be shown.
    #[inline]
    pub fn can_miss(&self, message: Frame) -> bool {
        let meaning = &message.layout().meaning;
        match meaning.effect {
            Effect::Update(_) | Effect::Patch => message.subject() != self.ship_id,
            _ => meaning.is_idle,
        }
    }

    /// What an event means to the crew, if anything.
    #[inline]
    pub fn see<'a>(&mut self, event: &Event<'a>) -> Option<Happening<'a>> {
        match *event {
            Event::Joined { ship_id } => *self = Self { ship_id: Some(ship_id), ..Self::default() },
            Event::Message(message) => {
                let is_own = || message.subject() == self.ship_id;
                return match message.layout().meaning.effect {
                    Effect::Update(_) if is_own() => self.see_life(message.is_alive()),
                    Effect::Patch if is_own() => self.see_damage(message),
                    Effect::Event | Effect::State => self.hear(message),
                    _ => None,
                };
            }
            _ => {}
        }
        None
    }

    fn see_life(&mut self, is_alive: bool) -> Option<Happening<'static>> {
        let updates = if is_alive { self.alive_for.unwrap_or(0).saturating_add(1) } else { 0 };
        match (self.alive_for.replace(updates)?, is_alive) {
            (0, true) => Some(Kind::Respawn.alone()),
            (1.., false) => Some(Kind::Death.alone()),
            _ => None,
        }
    }

    fn see_damage(&self, patch: Frame) -> Option<Happening<'static>> {
        let blows = [snis001::layout::UPDATE_DAMAGE.code, snis068::code::UPDATE_DAMAGE];
        if !blows.contains(&patch.layout().code) || self.alive_for? < UPDATES_UNTIL_HITS_COUNT {
            return None;
        }
        let systems = patch.fields().filter_map(|(field, value)| match value {
            FieldValue::Integer(level) if field.mark.is_none() => Some(level as u32),
            _ => None,
        });
        Some(Kind::Hit.with(systems.max()?))
    }

    fn hear<'a>(&mut self, message: Frame<'a>) -> Option<Happening<'a>> {
        use snis001::Message as Old;
        use snis068::Message as New;
        if snis001::PROTOCOL.owns(message.layout()) {
            return match Old::of(message)? {
                Old::CommsTransmission(_) => Some(Kind::Comms.saying(message)),
                Old::WarpLimbo(limbo) => Some(Kind::Warp.lasting(limbo.frames)),
                Old::PlaySound(it) => Some(sound(it.sound)),
                _ => None,
            };
        }
        Some(match New::of(message)? {
            // The server repeats it for every request, though nothing changes.
            New::RequestRedalert(alert) => {
                let is_on = alert.on != 0;
                (self.red_alert.replace(is_on) != Some(is_on))
                    .then(|| Kind::RedAlert.with(is_on))?
            }
            New::CommsHeard(_) | New::CommsEnciphered(_) => Kind::Comms.saying(message),
            New::ComputerSpeech(_) => Kind::Speech.saying(message),
            New::TextscreenText(_) | New::TextscreenMenu(_) => Kind::ScreenText.saying(message),
            New::InitiateWarp(answer) if answer.enough_power == 0 => Kind::WarpFailed.alone(),
            New::InitiateWarp(_) => Kind::WarpCountdown.alone(),
            New::WarpLimbo(limbo) => Kind::Warp.lasting(limbo.frames),
            New::WormholeLimbo(limbo) => Kind::Wormhole.lasting(limbo.frames),
            New::ProximityAlert => Kind::Proximity.alone(),
            New::CollisionNotification => Kind::Collision.alone(),
            New::AtmosphericFriction => Kind::Friction.alone(),
            New::TerminalReboot => Kind::Reboot.alone(),
            New::PlaySound(it) => sound(it.sound),
            _ => return None,
        })
    }
}

/// The sounds of 2013 have kept their numbers.
fn sound(number: u16) -> Happening<'static> {
    let named = snis068::sound::SET.values.iter().find(|(_, it)| *it == u32::from(number));
    Happening { text: named.map_or(b"", |(name, _)| name.as_bytes()), ..Kind::Sound.with(number) }
}
