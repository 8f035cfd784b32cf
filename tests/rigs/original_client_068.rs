//! Checks every byte that a server sends against what the game's SNIS068 client can survive.

use std::collections::HashMap;
use std::f64::consts::TAU;

use snisnet::bridge::kind;
use snisnet::bridge::snis068::*;
use snisnet::protocol::{Effect, Frame, Kind, Sender, Typed};

#[derive(Default)]
pub struct OriginalClient068 {
    unread: Vec<u8>,
    own_ship: Option<u32>,
    live: HashMap<u32, Kind>,
    on_deck: usize,
    has_robot: bool,
    /// The number of clock samples since the first of the current series.
    clock_samples: Option<usize>,
    /// The bytes that the client still waits for. After SWITCH_SERVER it reads two more.
    pub bytes_awaited: usize,
    is_leaving: bool,
    pub refusal: Option<u8>,
    /// Whether the client has the assets of every solar system, which an application may know.
    pub has_every_solar_system: bool,
}

impl OriginalClient068 {
    /// Whether the server has refused or redirected the client.
    pub fn is_dismissed(&self) -> bool {
        self.is_leaving || self.refusal.is_some()
    }

    /// Panics if these bytes would make the real client crash, hang, disconnect or misread the
    /// stream.
    pub fn read(&mut self, bytes: &[u8]) {
        let unread = [&std::mem::take(&mut self.unread), bytes].concat();
        let mut rest = &unread[..];
        while let Some(frame) =
            PROTOCOL.parse_frame(Sender::Server, rest).expect("it keeps framing")
        {
            rest = &rest[frame.bytes().len()..];
            self.bytes_awaited = self.bytes_awaited.saturating_sub(frame.bytes().len());
            self.check(frame);
        }
        self.unread = rest.into();
    }

    fn check(&mut self, frame: Frame) {
        let message = Message::of(frame).unwrap();
        assert!(self.refusal.is_none(), "{frame} follows a refusal");
        match (&message, self.own_ship) {
            (Message::AddPlayerError(refusal), None) => self.refusal = Some(refusal.error),
            (Message::IdClientShip(welcome), None) => self.own_ship = Some(welcome.ship_id),
            (Message::IdClientShip(_), _) | (_, None) => panic!("{frame} is out of place"),
            _ => {}
        }
        frame.check_ranges().unwrap();
        if let (Effect::Update(&kind), Some(id)) = (frame.layout().handling.effect, frame.subject())
        {
            assert!(Some(id) != self.own_ship || self.has_robot, "the ship came before its robot");
            let old = self.live.insert(id, kind);
            assert!(old.is_none_or(|old| old == kind), "{frame} changes a kind");
            self.on_deck += usize::from(old.is_none() && kind.is_on_deck());
            assert!(self.on_deck <= 200 && self.live.len() - self.on_deck <= 5000, "{frame}");
        }
        let known = frame.subject().and_then(|id| self.live.get(&id)).copied();
        assert!(self.survives(&message, known), "{frame}");
    }

    fn survives(&mut self, message: &Message, known: Option<Kind>) -> bool {
        let is_ship = |kind| [kind::SHIP, kind::COMPUTER_SHIP].contains(&kind);
        let is_heading = |radians: f64| (0.0..TAU as f32).contains(&(radians as f32));
        let is_inside = |path: &[u8]| {
            !path.starts_with(b"/") && path.split(|&it| it == b'/').all(|part| part != b"..")
        };
        match message {
            Message::DeleteObject(Target { id }) => {
                Some(*id) != self.own_ship
                    && !self.live.remove(id).is_some_and(|it| it.is_on_deck())
            }
            Message::UpdatePowerData(_) | Message::UpdateCoolantData(_) => {
                known == Some(kind::SHIP)
            }
            Message::UpdateShipCargoInfo(_) => known.is_some_and(is_ship),
            Message::UpdateDamage(_) | Message::SilentUpdateDamage(_) => known.is_none_or(is_ship),
            Message::UpdateAsteroidMinerals(_) => known.is_none_or(|it| it == kind::ASTEROID),
            Message::UpdatePlanetDescription(about) => {
                known.is_none_or(|it| it == kind::PLANET)
                    && about.text.text().split(|&it| it == b'\n').all(|line| line.len() <= 79)
            }
            Message::UpdateShip(ship) => {
                ship.ship_class < 23
                    && [ship.antenna_aim_x, ship.antenna_aim_y, ship.antenna_aim_z] == [0.0; 3]
            }
            Message::EconUpdateShip(ship) => ship.ship_class < 23,
            Message::UpdatePlanet(it) => {
                it.atmosphere_type < 608 && (it.time_left_to_build == 0 || it.build_unit_type < 6)
            }
            Message::UpdateStarbase(it) => it.time_left_to_build == 0 || it.build_unit_type < 6,
            Message::DamconObjUpdate(object) => {
                self.has_robot |= object.deck_type == 12;
                is_heading(object.heading)
            }
            Message::DamconPartUpdate(part) => is_heading(part.heading),
            Message::UpdateUniverseTimestamp(ClockSample { sample, .. }) => {
                let before = if *sample == 1 { Some(0) } else { self.clock_samples };
                self.clock_samples = before.map(|count| count + 1).filter(|_| *sample != 2);
                before.is_some_and(|count| count < 5)
            }
            Message::SwitchServer(_) => {
                (self.is_leaving, self.bytes_awaited) = (true, 2);
                true
            }
            Message::PermitRoles(Roles { roles }) => roles & 0xFF != 0,
            Message::WarpLimbo(limbo) | Message::WormholeLimbo(limbo) => limbo.frames <= 150,
            Message::SetSolarsystem(SolarSystem { name }) => {
                name.text() == b"default" || self.has_every_solar_system && is_inside(name.text())
            }
            Message::LoadSkybox(sky) => is_inside(sky.prefix.text()),
            Message::RequestOneshotSound(sound) => is_inside(sound.path.text()),
            Message::ComputerSpeech(Line { text, .. }) => {
                !text.text().starts_with(b"-")
                    && !text.text().iter().any(|it| b"'\"`$\\;&|<>()\n%".contains(it))
            }
            _ => true,
        }
    }
}
