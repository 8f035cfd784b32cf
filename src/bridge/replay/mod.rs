//! A recording of a server's stream, as the simulation of a server.
//!
//! [`Recording`] cuts the stream into ticks, and gives them to the server's own calls. So
//! viewers get the server's clock, its snapshots and its care for an original client, and never the
//! recorded bytes as such. What a protocol's table cannot say, its [`Playback`] does.

mod ids;
mod recording;
mod stage;
mod ticks;

use std::collections::BTreeSet;
use std::fmt::Debug;
use std::sync::mpsc;
use std::time::{Duration, Instant};

pub use ids::{EARLY_ID, own_id};
pub use recording::Recording;
pub use ticks::Source;

use crate::Result;
use crate::protocol::{Frame, Kind, Layout, Login, OwnedFrame, Protocol};
use crate::server::{Event, Label, Limits, Rules, Server, Simulation};
use stage::Stage;
use ticks::{Next, Tick};

/// The nickname in a replay's lobby entry. No other server of ours has it.
pub const NICKNAME: &[u8] = b"replay";

/// The SSLP type under which a replay of `protocol` is advertised, such as `SNIS068-replay`. A
/// search for games therefore does not find it.
pub fn service_type(protocol: &Protocol) -> Vec<u8> {
    [protocol.tag.as_bytes(), b"-", NICKNAME].concat()
}

/// How the recordings of one protocol are played.
pub trait Playback: Debug + Sync {
    /// The protocol.
    fn protocol(&self) -> &'static Protocol;

    /// Rules under which every client is a [`viewer`] aboard this ship, its controls are dead, and
    /// an object keeps its [`own_id`].
    fn rules(&self, ship_id: u32) -> Box<dyn Rules>;

    /// A message as it was recorded, if that is harmless; or made safe; or else why it cannot be.
    fn make_safe(&self, recorded: Frame) -> Result<OwnedFrame>;

    /// Whether it concerned only the connection that was recorded, though the table does not
    /// reserve it.
    fn is_private(&self, _layout: &Layout) -> bool {
        false
    }

    /// Whether a client keeps room for such an object for good, so that one must be used again.
    fn is_permanent(&self, kind: &Kind) -> bool {
        kind.is_on_deck()
    }

    /// The message that takes back what one of this layout has left on a client, if any does. It
    /// need not name its subject.
    fn undo(&self, layout: &'static Layout) -> Option<OwnedFrame>;

    /// Whether a state refers to others, and so is told after them.
    fn is_dependent(&self, _state: &Layout) -> bool {
        false
    }

    /// A patch as it is told to one who was not there when it happened.
    fn in_hindsight(&self, patch: Frame) -> OwnedFrame {
        patch.into()
    }
}

/// The one login of a replay.
pub fn viewer(roles: u32) -> Login {
    Login::new(b"REPLAY", b"", roles)
}

/// A point that a replay has reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Milestone {
    /// The first viewer has joined.
    Started,
    /// It has gone back to its start.
    Looped,
    /// The last tick has been sent, and the world stands still from now on.
    Ended,
}

#[derive(Debug)]
struct Replay {
    recording: Recording,
    repeats: bool,
    /// There is none until the first viewer joins.
    stage: Option<Stage>,
    /// A tick that has been read, and waits for its time.
    held: Option<Tick>,
    has_ended: bool,
    /// The layouts that have had their one warning, and whether that was for being left out.
    warned: BTreeSet<(u32, bool)>,
    has_told_fault: bool,
    milestones: mpsc::Sender<Milestone>,
    /// A milestone has been sent for the event in hand.
    has_news: bool,
}

impl Recording {
    /// A server, and the simulation that plays this on it: over and over, if it `repeats`. That
    /// passes an event on to its host with each milestone.
    pub fn host(
        self,
        limits: Limits,
        repeats: bool,
        milestones: mpsc::Sender<Milestone>,
        now: Instant,
    ) -> Result<(Server, Box<dyn Simulation>)> {
        let server = Server::new(self.playback.rules(self.ship_id), limits, now)?;
        let replay = Replay {
            recording: self,
            repeats,
            stage: None,
            held: None,
            has_ended: false,
            warned: BTreeSet::new(),
            has_told_fault: false,
            milestones,
            has_news: false,
        };
        Ok((server, Box::new(replay)))
    }
}

impl Replay {
    /// The first tick is played at once, so that it is what the first viewer is greeted with.
    fn start(&mut self, server: &mut Server, ship_id: u32) {
        // The crew was announced a moment ago, so it is there.
        _ = server.keep_crew(ship_id, true, server.clock.tick_began);
        self.stage = Some(Stage::new(self.recording.playback, ship_id));
        self.reach(Milestone::Started, server, "playing");
        self.play(server, &self.recording.opening.clone());
    }

    fn tick(&mut self, server: &mut Server) {
        match self.held.take().map_or_else(|| self.recording.ticks.next(), Next::Tick) {
            Next::Tick(tick) if tick.delay > 0 => {
                self.held = Some(Tick { delay: tick.delay - 1, ..tick });
            }
            Next::Tick(tick) => self.play(server, &tick.frames),
            Next::NotYet => {}
            Next::End(fault) => {
                if let Some(fault) = fault.filter(|_| !self.has_told_fault) {
                    server.log.warn(format_args!("the recording stops short: {fault}"));
                    self.has_told_fault = true;
                }
                self.finish(server);
            }
        }
    }

    fn finish(&mut self, server: &mut Server) {
        let length = self.position().as_secs_f64();
        match self.repeats.then(|| self.recording.rewind()) {
            Some(Ok(())) => {
                self.reach(Milestone::Looped, server, "playing again");
                return self.play(server, &self.recording.opening.clone());
            }
            Some(Err(cause)) => server.log.warn(cause),
            None => {}
        }
        self.has_ended = true;
        server.log.info(format_args!("the recording has ended after {length:.1} s"));
        self.tell(Milestone::Ended);
    }

    fn play(&mut self, server: &mut Server, frames: &[OwnedFrame]) {
        let position = self.position().as_secs_f64();
        let Some(stage) = &mut self.stage else { return };
        for frame in frames {
            let (layout, outcome) = (frame.layout(), stage.play(server, frame.frame()));
            if outcome == Ok(false) || !self.warned.insert((layout.code, outcome.is_err())) {
                continue;
            }
            let what =
                outcome.map_or_else(|why| format!("left out: {why}"), |_| "made safe".into());
            server.log.warn(format_args!(
                "{layout} at {position:.1} s was {what} (said once for each kind of message)"
            ));
        }
    }

    fn position(&self) -> Duration {
        self.recording.ticks.position()
    }

    fn reach(&mut self, milestone: Milestone, server: &mut Server, words: &str) {
        server.log.info(format_args!("{words} from {:.1} s", self.position().as_secs_f64()));
        self.tell(milestone);
    }

    fn tell(&mut self, milestone: Milestone) {
        // A host need not listen.
        self.has_news = self.milestones.send(milestone).is_ok();
    }
}

impl Simulation for Replay {
    fn handle(&mut self, server: &mut Server, event: &Event) -> bool {
        match *event {
            Event::CrewFormed { ship_id, .. } => self.start(server, ship_id),
            Event::Tick if self.stage.is_some() && !self.has_ended => self.tick(server),
            Event::ObjectExpired(id) => self.stage.iter_mut().for_each(|stage| stage.lose(id)),
            _ => {}
        }
        let is_routine = matches!(event, Event::Tick | Event::Request(_) | Event::ObjectExpired(_));
        std::mem::take(&mut self.has_news) || !is_routine
    }

    fn acts_only_at_ticks(&self) -> bool {
        true
    }

    fn label(&self) -> Option<Label> {
        let service_type = service_type(self.recording.playback.protocol());
        Some(Label { service_type, nickname: NICKNAME })
    }
}
