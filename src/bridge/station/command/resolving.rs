//! Working out what a command means when that depends on the state of the game: a step, a toggle,
//! or an object that is given by its name.

use super::parameter::Value;
use super::{Command, Encoding};
use crate::bridge::Game;
use crate::bridge::station::Generation;
use crate::bridge::station::steering::Dial;
use crate::bridge::station::survey::Survey;
use crate::protocol::OwnedFrame;
use crate::{Error, ErrorKind, Result};

/// What a station must know before it can work out a command's requests.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in super::super) enum Needs {
    Nothing,
    /// Where the ship's controls are.
    Controls,
    /// That, and what is around the ship.
    Contacts,
}

/// The state of the game, as far as commands depend on it.
pub(in super::super) trait Situation {
    /// The ship and what is around it, once the server has described the ship.
    fn survey(&self) -> Option<Survey<'_>>;

    /// Where the control that `request` moves will be once the server has read all that was sent.
    fn expected_position(&self, request: &OwnedFrame, survey: &Survey) -> Option<u32>;
}

/// What is left to do for a command.
pub(in super::super) enum Resolved {
    /// Nothing: the ship is already as the command wants it.
    Done,
    /// To send this command as it stands. It comes with its requests.
    Plain(Command, Vec<OwnedFrame>),
    /// To turn this dial to this many degrees.
    Turn(&'static Dial, f64),
}

impl Command {
    pub(in super::super) fn needs(&self, generation: &Generation) -> Needs {
        let of_values = self.values.iter().map(|value| match value {
            Value::Step(_) | Value::Toggle => Needs::Controls,
            Value::Target(_) => Needs::Contacts,
            _ => Needs::Nothing,
        });
        match self.spec.encoding_in(generation) {
            Some(Encoding::Switched(_)) => Needs::Nothing,
            Some(Encoding::Flipped(..) | Encoding::Turned(_)) => Needs::Controls,
            Some(Encoding::Toward(..)) => Needs::Contacts,
            _ => of_values.max().unwrap_or(Needs::Nothing),
        }
    }

    /// Works the command out for the present state of the game. Only its last value can depend on
    /// that state.
    pub(in super::super) fn resolve(
        &self,
        game: &Game,
        situation: &impl Situation,
    ) -> Result<Resolved> {
        let unknown = |what| Error::new(ErrorKind::State, format_args!("{what} is not known"));
        let survey = situation.survey().ok_or_else(|| unknown("the ship's state"))?;
        let position = || {
            let requests = self.requests(game, b"")?;
            let position = requests.last().and_then(|it| situation.expected_position(it, &survey));
            position.map(f64::from).ok_or_else(|| unknown("the control's position"))
        };
        let plain = |command: Self| {
            command.requests(game, b"").map(|requests| Resolved::Plain(command, requests))
        };
        let (Some(encoding), Some(last)) =
            (self.spec.encoding_in(game.station), self.values.last())
        else {
            return plain(self.clone());
        };
        let number = match (encoding, last) {
            (Encoding::Turned(dial), _) => {
                return Ok(Resolved::Turn(dial, self.values[0].number()));
            }
            (Encoding::Toward(name, angles), _) => {
                let offset = match last {
                    Value::Target(target) => survey.offset_of_target(target)?,
                    id => survey.offset_of_contact(id.number() as u32)?,
                };
                let angles = angles(&survey.viewpoint, offset);
                return Self::with_numbers(name, &angles).resolve(game, situation);
            }
            (Encoding::Flipped(_, is_on), &Value::Number(wanted))
                if is_on(&survey.ship) == (wanted != 0.0) =>
            {
                return Ok(Resolved::Done);
            }
            (Encoding::Flipped(..), _) => return plain(self.clone()),
            (_, Value::Step(step)) => (position()? + step).clamp(0.0, u8::MAX.into()),
            (_, Value::Toggle) => 1.0 - position()?,
            (_, Value::Target(target)) => survey.id_of(target)?.into(),
            _ => return plain(self.clone()),
        };
        let mut resolved = self.clone();
        resolved.values[self.values.len() - 1] = Value::Number(number);
        plain(resolved)
    }
}
