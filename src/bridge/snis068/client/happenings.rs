//! What each message of SNIS068 means to the crew.

use crate::bridge::snis068::{Message, sound};
use crate::bridge::station::happening::{Happening, Kind};
use crate::protocol::{Frame, Typed};

pub(super) fn of(message: Frame) -> Option<Happening> {
    Some(match Message::of(message)? {
        Message::UpdateDamage(_) => Happening::hit(message)?,
        Message::RequestRedalert(alert) => Kind::RedAlert.with(alert.on != 0),
        Message::CommsHeard(_) => Happening::comms(message, Some(" |")),
        Message::CommsEnciphered(_) => Happening::comms(message, None),
        Message::ComputerSpeech(_) => Kind::Speech.saying(message),
        Message::TextscreenText(_) | Message::TextscreenMenu(_) => Kind::ScreenText.saying(message),
        Message::InitiateWarp(answer) if answer.enough_power == 0 => Kind::WarpFailed.alone(),
        Message::InitiateWarp(_) => Kind::WarpCountdown.alone(),
        Message::WarpLimbo(limbo) => Kind::Warp.lasting(limbo.frames),
        Message::WormholeLimbo(limbo) => Kind::Wormhole.lasting(limbo.frames),
        Message::ProximityAlert => Kind::Proximity.alone(),
        Message::CollisionNotification => Kind::Collision.alone(),
        Message::AtmosphericFriction => Kind::Friction.alone(),
        Message::TerminalReboot => Kind::Reboot.alone(),
        Message::PlaySound(played) => Happening::sound(played.sound, sound::SET),
        _ => return None,
    })
}
