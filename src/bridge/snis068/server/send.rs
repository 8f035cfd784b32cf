//! The application's messages to clients. Some are safe only for certain crews or at certain times.

use super::*;
use crate::protocol::Mark;

/// The game's own client has room for this many stars on its map.
const MAX_STARS: usize = 100;
/// The only solar system that is installed with the game.
const INSTALLED_SYSTEM: &[u8] = b"default";

impl Server {
    /// Sends an event, or a state that stays true for a crew.
    pub fn send(&mut self, audience: Audience, message: &impl AsExact<Message>) -> Result<()> {
        let (message, raw) = message.as_exact();
        let is_one_off = matches!(message, Message::ShipSdata(_) | Message::UpdateRespawnTime(_));
        self.bridge.check_send(audience, message.layout(), is_one_off)?;
        let frame = match *message {
            Message::Detonate(hit) if hit.timestamp != 0 => {
                let timestamp = self.core().clock.stamp();
                Message::Detonate(Impact { timestamp, ..hit }).encode_safely(&raw)
            }
            _ => message.encode_safely(&raw),
        }?;
        match message {
            Message::RoleOnscreen(_) | Message::SciSelectTarget(_) => {
                let is_selection = matches!(message, Message::SciSelectTarget(_));
                for ship_id in self.crews_touched_by(audience) {
                    self.crews
                        .entry(ship_id)
                        .and_modify(|crew| crew.has_new_target |= is_selection);
                    self.apply_control(ship_id, message)?;
                }
                return Ok(());
            }
            // It names no ship, and a client takes it for its own. So it is a patch of that ship.
            Message::UpdateRespawnTime(_) => {
                let mut ships = self.crews_touched_by(audience).into_iter();
                return ships.try_for_each(|id| self.bridge.set_patch(id, frame.clone()));
            }
            Message::PermitRoles(Roles { roles }) => {
                for id in self.core().clients_in(audience).collect::<Vec<_>>() {
                    self.bridge.core.set_roles(id, login::effective_roles(*roles));
                    self.bridge.send(Audience::Client(id), frame.frame());
                }
                return Ok(());
            }
            Message::ShipSdata(scan) => {
                Message::check_patch(frame.frame(), self.core().world.object(scan.id)?.kind)?;
            }
            Message::SetSolarsystem(system) if system.name.text() != INSTALLED_SYSTEM => {
                return Err(Error::invalid(
                    "a client leaves if it lacks a solar system, and only \"default\" comes with \
                     the game; overrule with another, for a crew that has it",
                ));
            }
            Message::UpdateSolarsystemLocation(_) => {
                self.check_room_for_star(audience, frame.frame())?
            }
            Message::Detonate(_) | Message::AddWarpEffect(_) => {
                self.render_budget.reserve_for_flash(&self.bridge.core, frame.layout())?;
            }
            _ => {}
        }
        self.bridge.send(audience, frame.frame());
        if let Message::SwitchServer(_) = message {
            // The game's own client reads two bytes more than this message has.
            for _ in 0..2 {
                self.bridge.send(audience, OwnedFrame::zeroed(&layout::NOOP).frame());
            }
        } else if audience == Audience::Everyone && is_scenery(frame.layout()) {
            self.scenery.set(frame.frame());
        }
        Ok(())
    }

    /// Changes what the library keeps for a crew and [`Server::set_object`] leaves alone, as if the
    /// crew had asked.
    pub fn overrule(&mut self, ship_id: u32, message: &impl AsExact<Message>) -> Result<()> {
        let (message, raw) = message.as_exact();
        self.core().crew(ship_id)?;
        // This also checks the ranges, on which the controls rely.
        let frame = message.encode_safely(&raw)?;
        let whole = match *message {
            Message::UpdateShip(ship) => Message::UpdateShip(Ship { id: ship_id, ..ship }),
            Message::UpdatePowerData(it) => Message::UpdatePowerData(Power { id: ship_id, ..it }),
            Message::UpdateCoolantData(it) => {
                Message::UpdateCoolantData(Coolant { id: ship_id, ..it })
            }
            Message::DamconObjUpdate(robot) => {
                let id = self.bridge.robot_of(ship_id).unwrap_or(NO_ID);
                Message::DamconObjUpdate(DeckObject { id, ..robot })
            }
            Message::SetSolarsystem(_) => {
                self.bridge.send(Audience::Crew(ship_id), frame.frame());
                return Ok(());
            }
            Message::CommsSay(_) => return self.relay_comms(ship_id, message),
            _ if self.apply_control(ship_id, message)? => return Ok(()),
            _ => {
                let layout = message.layout();
                let why = format!("{layout} is nothing that the library keeps for a crew");
                return Err(Error::invalid(why));
            }
        };
        objects::set(&mut self.bridge, &whole, &raw, false)
    }

    /// The crews that an audience names, or the crew of its one client.
    fn crews_touched_by(&self, audience: Audience) -> Vec<u32> {
        match audience {
            Audience::Client(id) => self.core().client(id).iter().map(|it| it.crew_id).collect(),
            _ => self.core().crews_in(audience).collect(),
        }
    }

    fn check_room_for_star(&self, audience: Audience, star: Frame) -> Result<()> {
        let is_other_star = |state: &Frame| {
            state.layout().code == star.layout().code
                && state.marked(Mark::Key) != star.marked(Mark::Key)
        };
        let crews = self.crews_touched_by(audience).into_iter();
        let for_new_crews = (audience == Audience::Everyone)
            .then(|| self.scenery.iter().filter(is_other_star).count());
        let counts = crews.map(|id| self.bridge.states(id).filter(is_other_star).count());
        check_room(counts.chain(for_new_crews).max().unwrap_or(0), MAX_STARS, "stars on the map")
    }
}

/// Whether a state that is sent to everyone also holds for the crews that form later.
fn is_scenery(layout: &Layout) -> bool {
    matches!(
        layout.code,
        code::SET_SOLARSYSTEM
            | code::LOAD_SKYBOX
            | code::UPDATE_SOLARSYSTEM_LOCATION
            | code::ADJUST_TTS_VOLUME
            | code::BUTTONS_SHOWN
            | code::BUTTON_LABEL
            | code::RTS_HOME_PLANET
    )
}
