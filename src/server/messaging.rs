//! One-off messages: sounds, comms, echoes. They are never merged, and leave with the next pass.

use super::objects::no_such_crew;
use super::{Audience, Server, safety};
use crate::Result;
use crate::protocol::{Message, ShortFrame};

impl Server {
    /// Sends a message that is an event, not an object's state.
    pub fn send(&mut self, audience: Audience, event: &Message) -> Result<()> {
        match audience {
            Audience::Everyone => {}
            Audience::Client(id) => _ = self.client_traffic(id)?,
            Audience::Crew(ship_id) | Audience::Roles { ship_id, .. } => {
                self.crews.get(&ship_id).ok_or_else(|| no_such_crew(ship_id))?;
            }
        }
        match event {
            Message::CommsTransmission(comms) => {
                self.deliver(audience, &safety::comms_line(comms.line()));
            }
            _ => self.deliver_short(audience, &safety::encode_event(event)?),
        }
        Ok(())
    }

    pub(super) fn deliver_short(&mut self, audience: Audience, message: &ShortFrame) {
        if let Audience::Crew(ship_id) | Audience::Roles { ship_id, .. } = audience
            && let Some(crew) = self.crews.get_mut(&ship_id)
        {
            crew.note_selection(message);
        }
        self.deliver(audience, message.bytes());
    }

    pub(super) fn deliver(&mut self, audience: Audience, message: &[u8]) {
        let (ids, roles) = match &audience {
            Audience::Everyone => {
                let joined = self.connections.values_mut().filter(|each| each.has_logged_in());
                return joined.for_each(|connection| connection.queued.push(message));
            }
            Audience::Client(id) => (Some(std::slice::from_ref(id)), None),
            Audience::Crew(ship_id) => (self.crews.get(ship_id).map(|c| &c.members[..]), None),
            Audience::Roles { ship_id, roles } => {
                (self.crews.get(ship_id).map(|crew| &crew.members[..]), Some(roles))
            }
        };
        for id in ids.unwrap_or_default() {
            if let Some(connection) = self.connections.get_mut(id)
                && roles.is_none_or(|roles| roles & connection.info.roles != 0)
            {
                connection.queued.push(message);
            }
        }
    }
}
