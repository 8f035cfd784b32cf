//! A replay and its viewers in memory, and the mirror that a client would have if it read the
//! recording directly.

use std::collections::BTreeMap;
use std::io::Cursor;
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use snisnet::Result;
use snisnet::bridge::replay::{Milestone, ROBOT_ID, Recording, ReplaySimulation, Source};
use snisnet::bridge::server::{BridgeServer, Config};
use snisnet::bridge::station::{JoinMode, Joining, Options, Station};
use snisnet::bridge::{Game, PatchTiming, Policy, snis001, snis068};
use snisnet::client::{Client, Event, Mirror};
use snisnet::protocol::{ALL_ROLES, Decoder, Effect, Frame, Login, Mark, OwnedFrame, Sender};
use snisnet::server::{ClientId, Transport};

use crate::rigs::original_client::OriginalClient;

pub const TICK: Duration = Duration::from_millis(100);
pub static SNIS001: &Game = &snis001::GAME;
pub static SNIS068: &Game = &snis068::GAME;

pub struct Capture {
    pub name: String,
    pub game: &'static Game,
    pub frames: Vec<OwnedFrame>,
}

impl Capture {
    /// Reads the capture with this name, such as "snis068/combat.s2c".
    pub fn named(name: &str) -> Self {
        let game = if name.starts_with("snis068") { SNIS068 } else { SNIS001 };
        let path = format!("{}/tests/data/{name}.bin", env!("CARGO_MANIFEST_DIR"));
        let mut decoder = Decoder::new(game.protocol, Sender::Server);
        decoder.feed(&std::fs::read(path).unwrap());
        let frames = std::iter::from_fn(|| decoder.next_frame().unwrap().map(OwnedFrame::from));
        Self { name: name.into(), game, frames: frames.collect() }
    }

    pub fn all() -> impl Iterator<Item = Self> {
        let old = ["tour", "mainscreen", "death", "attacker", "respawn", "hunt"];
        let new = ["full", "stations", "combat", "demon", "crew-b", "gate-out", "refused-wrongpw"];
        let old = old.map(|name| format!("snis001/{name}.s2c"));
        let new = new.map(|name| format!("snis068/{name}.s2c"));
        let names = old.into_iter().chain(new).chain(["recordings/watch-1.0.0".into()]);
        names.map(|name| Self::named(&name))
    }

    pub fn bytes(&self) -> Vec<u8> {
        self.frames.iter().flat_map(OwnedFrame::bytes).copied().collect()
    }

    pub fn ship_id(&self) -> u32 {
        let welcome = self.frames.iter().find(|it| it.layout().handling.effect == Effect::Welcome);
        welcome.unwrap().frame().subject().unwrap()
    }

    /// The messages of each tick. A tick that the recorded client missed has none.
    pub fn ticks(&self) -> Vec<&[OwnedFrame]> {
        let ship_id = self.ship_id();
        let is_ship = |it: &OwnedFrame| {
            it.layout().name == "UPDATE_SHIP" && it.frame().subject() == Some(ship_id)
        };
        let ends_tick = |last: &OwnedFrame, before: &OwnedFrame| match self.game.protocol.tag {
            "SNIS001" => last.layout().name == "SHIP_SDATA" && is_ship(before),
            _ => last.layout().name == "LATENCY_CHECK",
        };
        let (frames, mut ticks, mut from, mut first) = (&self.frames, Vec::new(), 0, None);
        for to in (2..=frames.len())
            .filter(|&to| to == frames.len() || ends_tick(&frames[to - 1], &frames[to - 2]))
        {
            let tick = &frames[std::mem::replace(&mut from, to)..to];
            if let Some(stamp) =
                tick.iter().find(|it| is_ship(it)).and_then(|it| it.frame().word(Mark::Stamp))
            {
                let number = stamp as usize - *first.get_or_insert(stamp as usize - ticks.len());
                ticks.resize(number.max(ticks.len()), &[][..]);
            }
            ticks.push(tick);
        }
        ticks
    }

    pub fn mirror_after(&self, ticks: usize) -> Mirror {
        let mut mirror = Mirror::new(1, usize::MAX);
        self.ticks()[..ticks].concat().iter().for_each(|it| mirror.apply(it.frame()).unwrap());
        mirror
    }
}

pub struct Viewer {
    pub client: Station,
    pub inbox: Vec<OwnedFrame>,
    original: OriginalClient,
}

struct Viewers(BTreeMap<ClientId, Viewer>, Instant);

impl Transport for Viewers {
    fn write(&mut self, id: ClientId, bytes: &[u8]) -> usize {
        let Viewer { client, inbox, original } = self.0.get_mut(&id).unwrap();
        let is_old = client.protocol() == SNIS001.protocol;
        client.handle_bytes(bytes, self.1);
        while let Some(event) = client.core.poll_event() {
            match event {
                Event::Ended(reason) => panic!("the viewer gave up: {reason}"),
                Event::Moving(why) => panic!("the viewer was sent away: {why}"),
                Event::Message(message) => {
                    if is_old {
                        original.check(message);
                    }
                    inbox.push(message.into());
                }
                _ => {}
            }
        }
        bytes.len()
    }

    fn close(&mut self, id: ClientId, _: Vec<u8>) {
        panic!("{id} was dropped");
    }
}

pub struct Rig {
    game: &'static Game,
    server: Box<dyn BridgeServer>,
    simulation: Box<ReplaySimulation>,
    viewers: Viewers,
    pub milestones: Receiver<Milestone>,
}

impl Rig {
    pub fn of(
        game: &'static Game,
        source: impl Source + 'static,
        start: usize,
        repeats: bool,
    ) -> Result<Self> {
        let ((sender, milestones), now) = (channel(), Instant::now());
        let recording = Recording::open(game.playback, Box::new(source), TICK * start as u32)?;
        let (server, simulation) =
            recording.into_server(Config::default(), repeats, sender, now)?;
        Ok(Self { game, server, simulation, viewers: Viewers(BTreeMap::new(), now), milestones })
    }

    pub fn playing(capture: &Capture, start: usize, repeats: bool) -> Self {
        Self::of(capture.game, Cursor::new(capture.bytes()), start, repeats).unwrap()
    }

    pub fn join(&mut self) -> ClientId {
        self.join_as("Anyone", JoinMode::JoinOrCreate)
    }

    pub fn join_as(&mut self, name: &str, mode: JoinMode) -> ClientId {
        let login = Login::new(name.as_bytes(), name.as_bytes(), ALL_ROLES);
        let joining = Joining { login, mode, ..Joining::default() };
        let client = self.game.new_station(&joining, Options::default()).unwrap();
        let id = self.server.core_mut().accept(([127, 0, 0, 1], 50_000).into(), self.viewers.1);
        let mut original = OriginalClient::default();
        original.allow_returns();
        self.viewers.0.insert(id, Viewer { client, inbox: Vec::new(), original });
        self.exchange();
        id
    }

    pub fn send(&mut self, id: ClientId, bytes: &[u8]) {
        self.server.handle_bytes(id, bytes, self.viewers.1);
    }

    pub fn ticks(&mut self, count: usize) {
        for _ in 0..count {
            self.viewers.1 += TICK;
            self.exchange();
        }
    }

    fn exchange(&mut self) {
        let now = self.viewers.1;
        for (&id, viewer) in &mut self.viewers.0 {
            self.server.handle_bytes(id, &viewer.client.core.connection.outbox.take_unsent(), now);
        }
        self.server.handle_timeout(now);
        while let Some(event) = self.server.poll_event() {
            self.simulation.handle(&mut *self.server, &event);
        }
        self.server.transmit(&mut self.viewers, now);
    }

    pub fn viewer(&self, id: ClientId) -> &Viewer {
        &self.viewers.0[&id]
    }

    pub fn mirror(&self, id: ClientId) -> &Mirror {
        self.viewer(id).client.mirror()
    }

    pub fn count(&self, id: ClientId, name: &str) -> usize {
        self.viewer(id).inbox.iter().filter(|it| it.layout().name == name).count()
    }

    /// Fails if the replay left a message out. Corrections are allowed, because the original
    /// servers send a few harmful values.
    #[track_caller]
    pub fn assert_nothing_was_left_out(&mut self, capture: &Capture) {
        for warning in self.warnings() {
            let is_usual = warning.contains("was made safe");
            assert!(is_usual, "{}: {warning}", capture.name);
        }
    }

    /// The warnings, except the one about the antenna's aim, which every SNIS068 recording causes.
    pub fn unusual_warnings(&mut self) -> Vec<String> {
        let usual = "UPDATE_SHIP (100) at 0.0 s was made safe";
        self.warnings().into_iter().filter(|it| !it.starts_with(usual)).collect()
    }

    pub fn warnings(&mut self) -> Vec<String> {
        let lines = std::iter::from_fn(|| self.server.core_mut().log.pop());
        lines.filter(|(level, _)| format!("{level:?}") == "Warning").map(|(_, line)| line).collect()
    }
}

/// The contents of a mirror, by object id and message name. The crew's states are under id 0.
#[derive(Default)]
pub struct Contents(pub BTreeMap<(u32, String), Vec<u8>>);

impl Contents {
    /// Reads a mirror, leaving out what a replay changes on purpose: timestamps, the robot's id,
    /// and an explosion's sparks.
    pub fn of(mirror: &Mirror, ship_id: u32) -> Self {
        let mut contents = Self::default();
        for (id, object) in mirror.starting_at(0) {
            let id = if is_robot(object.update()) { ROBOT_ID } else { id };
            contents.add(id, object.kind.name, object.update());
            let is_shared = |it: &Frame| Policy::of(it.layout()).timing != PatchTiming::WithOwnShip;
            for patch in object.patches().filter(|it| id == ship_id || is_shared(it)) {
                contents.add(
                    id,
                    patch
                        .layout()
                        .name
                        .trim_start_matches("SILENT_")
                        .trim_end_matches("_WITHOUT_NAME"),
                    patch,
                );
            }
        }
        for state in mirror.states().iter().filter(|it| !it.layout().handling.is_reserved) {
            contents.add(
                0,
                &format!("{} {:?}", state.layout().name, state.marked(Mark::Key)),
                state,
            );
        }
        contents
    }

    fn add(&mut self, id: u32, subject: &str, frame: Frame) {
        // A replay corrects these messages: turrets with a zero quaternion, ships with a gauge
        // beyond its scale, and overlong lines.
        let mut frame = match (frame.layout().protocol, subject) {
            ("SNIS068", "SHIP" | "TURRET" | "UPDATE_SCI_TEXT" | "UPDATE_PLANET_DESCRIPTION") => {
                SNIS068.playback.make_safe(frame).unwrap()
            }
            _ => frame.into(),
        };
        frame.set_word(Mark::Stamp, 0);
        frame.set_word(Mark::Subject, id);
        let body = &frame.bytes()[frame.layout().header_len..];
        // A container's position is skipped here, because the server rewrites it in this message
        // with each move.
        let body = if subject == "UPDATE_CARGO_CONTAINER" { &body[20..] } else { body };
        let compared = match (frame.layout().protocol, subject) {
            // Only the first bytes are compared: the id and the position, or a scan without its
            // name.
            ("SNIS068", "EXPLOSION") => 24,
            ("SNIS068", "CARGO_CONTAINER") => 20,
            ("SNIS068", "SHIP_SDATA") => 12,
            _ => body.len(),
        };
        self.0.insert((id, subject.into()), body[..compared].into());
    }

    #[track_caller]
    pub fn assert_is(&self, expected: &Self, when: &str) {
        let keys = self.0.keys().chain(expected.0.keys());
        let wrong = keys.filter(|key| self.0.get(key) != expected.0.get(key));
        let wrong: Vec<_> =
            wrong.map(|key| (key, self.0.get(key), expected.0.get(key))).take(4).collect();
        assert!(wrong.is_empty(), "{when}: (what, seen, recorded) {wrong:?}");
    }
}

fn is_robot(update: Frame) -> bool {
    use snisnet::protocol::Typed;
    match (snis001::Message::of(update), snis068::Message::of(update)) {
        (Some(snis001::Message::DamconObjUpdate(it)), _) => it.r#type == snis001::DECK_ROBOT,
        (_, Some(snis068::Message::DamconObjUpdate(it))) => {
            it.deck_type == u32::from(snis068::deck_type::ROBOT)
        }
        _ => false,
    }
}
