//! Opening a recording, and finding out what its world is like at the point where play starts.

use std::time::Duration;

use super::Playback;
use super::ticks::{Next, Source, StreamPosition, Ticks};
use crate::client::Mirror;
use crate::protocol::{Effect, Frame, OwnedFrame};
use crate::{Error, ErrorKind, Result};

/// A server's stream, read up to the point where play starts.
#[derive(Debug)]
pub struct Recording {
    pub(super) playback: &'static dyn Playback,
    pub(super) ticks: Ticks,
    /// The id of the recorded crew's ship at the start.
    pub(super) ship_id: u32,
    /// The messages that build the world as it was before the first tick, followed by that tick's
    /// messages.
    pub(super) opening: Vec<OwnedFrame>,
    /// Where the second tick starts, which is where a loop goes back to.
    second_tick: StreamPosition,
}

/// The world as the ticks before the start have left it.
struct Past {
    welcome: Option<OwnedFrame>,
    mirror: Mirror,
}

impl Recording {
    /// Reads as far as `start`, and waits for the source if it must.
    pub fn open(
        playback: &'static dyn Playback,
        source: Box<dyn Source>,
        start: Duration,
    ) -> Result<Self> {
        let (mut ticks, mut past) = (Ticks::new(playback.protocol(), source), Past::new());
        loop {
            let frames = match ticks.next() {
                Next::Tick(tick) => tick.frames,
                Next::NotYet => continue,
                Next::End(fault) => return Err(too_short(&ticks, fault)),
            };
            let Some(ship_id) = ticks.ship_id() else {
                return Err(no_ship(&mut ticks));
            };
            if ticks.position() >= start {
                let opening = past.into_messages(playback).into_iter().chain(frames).collect();
                return Ok(Self {
                    playback,
                    second_tick: ticks.stream_position(),
                    ticks,
                    ship_id,
                    opening,
                });
            }
            frames.iter().try_for_each(|frame| past.note(frame.frame()))?;
        }
    }

    /// Seeks back to the second tick, in order to loop.
    pub(super) fn rewind(&mut self) -> Result<()> {
        self.ticks.go_to(self.second_tick)
    }
}

fn too_short(ticks: &Ticks, fault: Option<Error>) -> Error {
    let length = ticks.position().as_secs_f64();
    match (ticks.ship_id(), fault) {
        (None, Some(fault)) => fault,
        (None, None) => Error::new(ErrorKind::Truncated, "it is empty"),
        (Some(_), fault) => {
            let fault = fault.map(|fault| format!(" ({fault})")).unwrap_or_default();
            Error::invalid(format_args!("it ends at {length:.1} s{fault}, before the start"))
        }
    }
}

fn no_ship(ticks: &mut Ticks) -> Error {
    let cause = "it names no ship: the login was refused, or the connection's start is missing";
    match ticks.next() {
        Next::End(Some(fault)) => fault,
        _ => Error::new(ErrorKind::Protocol, cause),
    }
}

impl Past {
    fn new() -> Self {
        Self { welcome: None, mirror: Mirror::new(1, crate::bridge::station::MAX_OBJECTS) }
    }

    fn note(&mut self, frame: Frame) -> Result<()> {
        if frame.layout().handling.effect == Effect::Welcome {
            *self = Self { welcome: Some(frame.into()), ..Self::new() };
        }
        self.mirror.apply(frame)
    }

    /// The messages that rebuild this world. Shots are left out because the next tick has them, and
    /// explosions because they must not go off again.
    fn into_messages(self, playback: &dyn Playback) -> Vec<OwnedFrame> {
        let mut frames = Vec::from_iter(self.welcome);
        for (_, object) in self.mirror.starting_at(0).filter(|(_, it)| !it.kind.is_fleeting()) {
            let (fuller, mut patches): (Vec<_>, Vec<_>) =
                object.patches().partition(|patch| patch.layout().handling.is_also_patch);
            // Where one patch cancels another, the table lists the one that must come first.
            patches.sort_by_key(|patch| patch.layout().row);
            frames.extend(fuller.into_iter().chain([object.update()]).map(OwnedFrame::from));
            frames.extend(patches.into_iter().map(|patch| playback.as_history(patch)));
        }
        let mut states = Vec::from_iter(self.mirror.states().iter().map(OwnedFrame::from));
        states.sort_by_key(|it| playback.is_dependent(it.layout()).then_some(it.layout().row));
        frames.extend(states);
        frames
    }
}
