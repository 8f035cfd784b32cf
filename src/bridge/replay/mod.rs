//! Playing a recording of a server's stream, as the simulation of a new server.
//!
//! [`Recording`] cuts the stream into ticks, and each message is applied through the calls that an
//! application would use. So viewers get this server's clock, snapshots and safety checks, and never
//! the recorded bytes themselves. Each generation supplies a [`Playback`].

mod applier;
mod ids;
mod recording;
mod ticks;

use std::collections::BTreeSet;
use std::fmt::Debug;
use std::sync::mpsc;
use std::time::{Duration, Instant};

pub use ids::{ROBOT_ID, recorded_id};
pub use recording::Recording;
pub use ticks::Source;

use crate::Result;
use crate::bridge::server::{BridgeServer, Config};
use crate::protocol::{Frame, Kind, Layout, Login, OwnedFrame, Protocol};
use crate::server::{Event, Simulation};
use applier::Applier;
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
    /// The protocol of the recordings.
    fn protocol(&self) -> &'static Protocol;

    /// Makes a server of this generation.
    fn new_server(&self, config: Config, now: Instant) -> Result<Box<dyn BridgeServer>>;

    /// Returns a recorded message with any harmful value corrected, or an error if it cannot be.
    fn make_safe(&self, recorded: Frame) -> Result<OwnedFrame>;

    /// Whether such a message concerned only the connection that was recorded, and so is not played.
    fn is_private(&self, _layout: &Layout) -> bool {
        false
    }

    /// Whether the game's client never frees an object of this kind, so that a replay must reuse
    /// such objects.
    fn is_permanent(&self, kind: &Kind) -> bool {
        kind.is_on_deck()
    }

    /// The message that undoes what a message with this layout has set on a client, if there is one.
    /// The caller fills in its subject.
    fn undo(&self, layout: &'static Layout) -> Option<OwnedFrame>;

    /// Whether a state refers to others, and so must be sent after them.
    fn is_dependent(&self, _state: &Layout) -> bool {
        false
    }

    /// Converts a patch to the form in which it is sent to a client that joins after it happened.
    fn as_history(&self, patch: Frame) -> OwnedFrame {
        patch.into()
    }
}

/// The login that every viewer of a replay is given, so that they all share one crew.
pub fn viewer(roles: u32) -> Login {
    Login::new(b"REPLAY", b"", roles)
}

/// A point that a replay has reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Milestone {
    /// The first viewer has joined.
    Started,
    /// The replay has looped back to its start.
    Looped,
    /// The last tick has been sent, and the world stands still from now on.
    Ended,
}

/// The simulation that plays a recording.
pub type ReplaySimulation = dyn Simulation<dyn BridgeServer>;

#[derive(Debug)]
struct Replay {
    recording: Recording,
    repeats: bool,
    /// Applies the recorded messages. It is `None` until the first viewer joins.
    applier: Option<Applier>,
    /// A tick that has been read, and waits for its time.
    held: Option<Tick>,
    has_ended: bool,
    /// The code of each message that has been warned about, and whether it was left out or corrected.
    warned: BTreeSet<(u32, bool)>,
    has_reported_fault: bool,
    milestones: mpsc::Sender<Milestone>,
    /// Whether a milestone was reached while the current event was handled.
    has_milestone: bool,
}

impl Recording {
    /// Makes a server, and the simulation that plays this recording on it, in a loop if it `repeats`.
    /// With each milestone, the simulation passes an event on, so that the application wakes up.
    pub fn into_server(
        self,
        config: Config,
        repeats: bool,
        milestones: mpsc::Sender<Milestone>,
        now: Instant,
    ) -> Result<(Box<dyn BridgeServer>, Box<ReplaySimulation>)> {
        let server = self
            .playback
            .new_server(Config { recorded_ship: Some(self.ship_id), ..config }, now)?;
        let replay = Replay {
            recording: self,
            repeats,
            applier: None,
            held: None,
            has_ended: false,
            warned: BTreeSet::new(),
            has_reported_fault: false,
            milestones,
            has_milestone: false,
        };
        Ok((server, Box::new(replay)))
    }
}

impl Replay {
    /// The first tick is played at once, so that it is in the first viewer's welcome.
    fn start(&mut self, server: &mut dyn BridgeServer, ship_id: u32) {
        // This fails only if the viewer has already left again.
        let now = server.core().clock.tick_began;
        _ = server.core_mut().set_persistent(ship_id, true, now);
        self.applier = Some(Applier::new(self.recording.playback, ship_id));
        self.reach(Milestone::Started, server, "playing");
        self.play(server, &self.recording.opening.clone());
    }

    fn tick(&mut self, server: &mut dyn BridgeServer) {
        match self.held.take().map_or_else(|| self.recording.ticks.next(), Next::Tick) {
            Next::Tick(tick) if tick.delay > 0 => {
                self.held = Some(Tick { delay: tick.delay - 1, ..tick });
            }
            Next::Tick(tick) => self.play(server, &tick.frames),
            Next::NotYet => {}
            Next::End(fault) => {
                if let Some(fault) = fault.filter(|_| !self.has_reported_fault) {
                    server.core_mut().log.warn(format_args!("the recording stops short: {fault}"));
                    self.has_reported_fault = true;
                }
                self.finish(server);
            }
        }
    }

    fn finish(&mut self, server: &mut dyn BridgeServer) {
        let length = self.position().as_secs_f64();
        match self.repeats.then(|| self.recording.rewind()) {
            Some(Ok(())) => {
                self.reach(Milestone::Looped, server, "playing again");
                return self.play(server, &self.recording.opening.clone());
            }
            Some(Err(cause)) => server.core_mut().log.warn(cause),
            None => {}
        }
        self.has_ended = true;
        server.core_mut().log.info(format_args!("the recording has ended after {length:.1} s"));
        self.report(Milestone::Ended);
    }

    fn play(&mut self, server: &mut dyn BridgeServer, frames: &[OwnedFrame]) {
        let position = self.position().as_secs_f64();
        let Some(applier) = &mut self.applier else { return };
        for frame in frames {
            let (layout, outcome) = (frame.layout(), applier.apply(server, frame.frame()));
            if outcome == Ok(false) || !self.warned.insert((layout.code, outcome.is_err())) {
                continue;
            }
            let what =
                outcome.map_or_else(|why| format!("left out: {why}"), |_| "made safe".into());
            server.core_mut().log.warn(format_args!(
                "{layout} at {position:.1} s was {what} (said once for each kind of message)"
            ));
        }
    }

    fn position(&self) -> Duration {
        self.recording.ticks.position()
    }

    fn reach(&mut self, milestone: Milestone, server: &mut dyn BridgeServer, words: &str) {
        server
            .core_mut()
            .log
            .info(format_args!("{words} from {:.1} s", self.position().as_secs_f64()));
        self.report(milestone);
    }

    fn report(&mut self, milestone: Milestone) {
        // The application may have dropped the receiver.
        self.has_milestone = self.milestones.send(milestone).is_ok();
    }
}

impl Simulation<dyn BridgeServer> for Replay {
    fn handle(&mut self, server: &mut dyn BridgeServer, event: &Event) -> bool {
        match *event {
            Event::CrewFormed { crew_id, .. } => self.start(server, crew_id),
            Event::Tick if self.applier.is_some() && !self.has_ended => self.tick(server),
            Event::ObjectExpired(id) => {
                if let Some(applier) = &mut self.applier {
                    applier.forget(id);
                }
            }
            _ => {}
        }
        let is_routine = matches!(event, Event::Tick | Event::Request(_) | Event::ObjectExpired(_));
        std::mem::take(&mut self.has_milestone) || !is_routine
    }
}
