//! What a crew's screens show, and the messages that are safe only for some crews or at some times.

use super::*;
use crate::protocol::Mark;

/// A client forgets a star after 100.
const PASSES_BETWEEN_STARS: Pass = 40;
const MOST_STARS: usize = 100;
/// The only one that comes with the game.
const INSTALLED_SYSTEM: &[u8] = b"default";

impl Bridge {
    /// Naming the station that is shown goes back to the main view. A projector toggles likewise,
    /// so one that is yet to be briefed is not sent it.
    pub(super) fn put_on_screen(
        &mut self,
        session: &mut Session,
        ship_id: u32,
        wanted: Onscreen,
    ) -> Result<()> {
        let frame = Message::RoleOnscreen(wanted).to_frame()?;
        self.on_screen = match wanted.display_mode {
            display_mode::DEMON => return Ok(()),
            shown if shown == self.on_screen => display_mode::MAINSCREEN,
            other => other,
        };
        for id in session.crew(ship_id)?.members.clone() {
            if session.is_playing(id) && session.client(id)?.roles & role::PROJECTOR != 0 {
                session.deliver(Audience::Client(id), frame.frame());
            }
        }
        Ok(())
    }

    /// Adds what a latecomer lacks after the crew's states.
    pub(super) fn brief(&self, client: &ClientInfo, out: &mut Batch) {
        if self.on_screen != display_mode::MAINSCREEN && client.roles & role::PROJECTOR != 0 {
            out.push_typed(&Message::RoleOnscreen(Onscreen { display_mode: self.on_screen }));
        }
        if self.channel != client.ship_id {
            radio::tuning(&client.name, self.channel).iter().for_each(|it| out.push(it.frame()));
        }
    }

    /// Runs before each pass. A selection is prompt, so from here it follows that pass.
    pub(super) fn refresh_screens(&mut self, session: &mut Session, ship_id: u32) {
        let is_new = std::mem::take(&mut self.has_new_target);
        if let Some(id) = waypoints::target(session, ship_id) {
            let is_lost = session.visible_object(ship_id, id).is_none();
            if is_lost || is_new {
                let target = if is_lost { NO_ID } else { id };
                let selection = Selection { selection_type: selection_type::OBJECT, target };
                _ = waypoints::select(session, ship_id, selection);
            }
        }
        if (session.pass() + Pass::from(ship_id)).is_multiple_of(PASSES_BETWEEN_STARS) {
            let states = session.crew(ship_id).into_iter().flat_map(|crew| stars(&crew.states));
            for star in states.map(OwnedFrame::from).collect::<Vec<_>>() {
                session.deliver(Audience::Crew(ship_id), star.frame());
            }
        }
    }
}

fn stars(states: &States) -> impl Iterator<Item = Frame<'_>> {
    states.iter().filter(|state| state.layout().code == code::UPDATE_SOLARSYSTEM_LOCATION)
}

fn check_room_for_star(states: &States, star: Frame) -> Result<()> {
    if stars(states).filter(|old| old.marked(Mark::Key) != star.marked(Mark::Key)).count()
        >= MOST_STARS
    {
        let full = format!("there are already {MOST_STARS} stars on the map");
        return Err(Error::new(ErrorKind::Limit, full));
    }
    Ok(())
}

fn clients_of(session: &Session, audience: Audience) -> Vec<ClientId> {
    let is_among = |client: &&ClientInfo| match audience {
        Audience::Everyone => true,
        Audience::EveryCrew(roles) => client.roles & roles != 0,
        Audience::Crew(ship_id) => client.ship_id == ship_id,
        Audience::Roles { ship_id, roles } => {
            client.ship_id == ship_id && client.roles & roles != 0
        }
        Audience::Client(id) => client.id == id,
    };
    session.clients().filter(is_among).map(|client| client.id).collect()
}

impl ServerRules {
    pub(super) fn send_in_context(
        &mut self,
        session: &mut Session,
        audience: Audience,
        message: Frame,
    ) -> Result<()> {
        let mut message = Exact::of(message)?;
        match &mut message.typed {
            Message::RoleOnscreen(_) | Message::SciSelectTarget(_) => {
                let is_selection = matches!(message.typed, Message::SciSelectTarget(_));
                return crews_of(session, audience).into_iter().try_for_each(|ship_id| {
                    self.bridges.entry(ship_id).and_modify(|it| it.has_new_target |= is_selection);
                    self.carry_out(session, ship_id, &message.typed).map(drop)
                });
            }
            // A client takes it for its own ship's, whichever it follows.
            Message::UpdateRespawnTime(_) => {
                let (wait, crews) = (message.encode_safely()?, crews_of(session, audience));
                return crews.into_iter().try_for_each(|id| session.set_patch(id, wait.clone()));
            }
            Message::ShipSdata(scan) => {
                objects::check_change(session.object(scan.id)?, message.encode_safely()?.frame())?;
            }
            Message::Detonate(hit) if hit.timestamp != 0 => hit.timestamp = session.clock.stamp(),
            Message::PermitRoles(Roles { roles }) => {
                for id in clients_of(session, audience) {
                    session.set_roles(id, login::widened(*roles));
                    let permit = Message::PermitRoles(Roles { roles: *roles }).to_frame()?;
                    session.deliver(Audience::Client(id), permit.frame());
                }
                return Ok(());
            }
            Message::SetSolarsystem(system) if system.name.text() != INSTALLED_SYSTEM => {
                return Err(Error::invalid(
                    "a client leaves if it lacks a solar system, and only \"default\" comes with \
                     the game; overrule with another, for a crew that has it",
                ));
            }
            _ => {}
        }
        let frame = message.encode_safely()?;
        let (frame, is_for_all) = (frame.frame(), audience == Audience::Everyone);
        if frame.layout().code == code::UPDATE_SOLARSYSTEM_LOCATION {
            let crews = crews_of(session, audience).into_iter().flat_map(|id| session.crew(id));
            let mut maps =
                crews.map(|crew| &crew.states).chain(is_for_all.then_some(&self.scenery));
            maps.try_for_each(|states| check_room_for_star(states, frame))?;
        }
        if [code::DETONATE, code::ADD_WARP_EFFECT].contains(&frame.layout().code) {
            self.drawing.add_flash(session, frame.layout())?;
        }
        session.deliver(audience, frame);
        match frame.layout().code {
            // The original client reads two bytes more than there are.
            code::SWITCH_SERVER => {
                (0..2).for_each(|_| {
                    session.deliver(audience, OwnedFrame::zeroed(&layout::NOOP).frame())
                });
            }
            code::SET_SOLARSYSTEM
            | code::LOAD_SKYBOX
            | code::UPDATE_SOLARSYSTEM_LOCATION
            | code::ADJUST_TTS_VOLUME
            | code::BUTTONS_SHOWN
            | code::BUTTON_LABEL
            | code::RTS_HOME_PLANET
                if is_for_all =>
            {
                self.scenery.set(frame);
            }
            _ => {}
        }
        Ok(())
    }
}
