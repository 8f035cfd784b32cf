//! What a host and the rules may read and decide for one client or one crew.

use super::connection::Stage;
use super::{ClientId, Outgoing, Server, Session};
use crate::Result;
use crate::protocol::{Frame, Layout, Mark};

impl Server {
    /// Lets a client make a game master's requests, or forbids it, whatever roles it claims.
    pub fn allow_game_master(&mut self, id: ClientId, is_allowed: bool) -> Result<()> {
        self.client(id)?;
        self.session.connections.change(id, |it| it.is_game_master = Some(is_allowed));
        Ok(())
    }

    /// Changes what the rules keep on a crew's behalf, and [`Server::set_object`] leaves alone.
    pub fn overrule(&mut self, ship_id: u32, message: &impl Outgoing) -> Result<()> {
        self.protocol.check_own(message.row())?;
        self.crew(ship_id)?;
        self.rules.overrule(&mut self.session, ship_id, message)
    }
}

impl Session {
    /// A crew's state of a layout. `index` is its key if that is a number, and otherwise its place.
    pub fn state(&self, ship_id: u32, layout: &Layout, index: usize) -> Option<Frame<'_>> {
        let is_wanted = |&(place, state): &(usize, Frame)| match state.marked(Mark::Key) {
            Some(&[key]) => usize::from(key) == index,
            _ => place == index,
        };
        let states = self.crews.get(&ship_id)?.states.iter();
        let mut alike = states.filter(|it| it.layout().code == layout.code).enumerate();
        alike.find(is_wanted).map(|(_, state)| state)
    }

    /// Whether a client has been sent its first sight of the world.
    pub fn is_playing(&self, id: ClientId) -> bool {
        self.connections.get(&id).is_some_and(|it| it.stage == Stage::Playing)
    }

    /// Whether any client of a crew ever has.
    pub fn has_played(&self, ship_id: u32) -> bool {
        self.crews.get(&ship_id).is_some_and(|crew| crew.has_played)
    }

    /// Whether a prompt message would reach a client at once.
    pub fn is_keeping_up(&self, id: ClientId) -> bool {
        self.is_playing(id) && self.connections.get(&id).is_some_and(|it| !it.is_behind())
    }

    /// Changes the roles that decide what a client is sent.
    pub fn set_roles(&mut self, id: ClientId, roles: u32) {
        self.connections.change(id, |it| it.info.roles = roles);
    }

    /// Stops telling a crew's latecomers the states that no longer hold.
    pub fn retain_states(&mut self, ship_id: u32, holds: impl FnMut(Frame) -> bool) {
        self.crews.entry(ship_id).and_modify(|crew| crew.states.retain(holds));
    }
}
