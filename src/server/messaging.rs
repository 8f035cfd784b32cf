//! One-off messages: sounds, comms, echoes. They are never merged, and leave with the next pass.

use super::connection::Connection;
use super::objects::no_such_crew;
use super::{Audience, Server, safety};
use crate::Result;
use crate::protocol::{Message, NO_ID, ShortFrame};

impl Server {
    /// Sends a message that is an event, not an object's state.
    pub fn send(&mut self, audience: Audience, event: &Message) -> Result<()> {
        match audience {
            Audience::Everyone | Audience::EveryCrew(_) => {}
            Audience::Client(id) => _ = self.client_traffic(id)?,
            Audience::Crew(ship_id) | Audience::Roles { ship_id, .. } => {
                self.crews.get(&ship_id).ok_or_else(|| no_such_crew(ship_id))?;
            }
        }
        match event {
            Message::CommsTransmission(comms) => {
                comms.check_length()?;
                self.deliver(audience, &safety::comms_line(comms.line()));
            }
            _ => self.deliver_short(audience, &safety::encode_event(event)?),
        }
        Ok(())
    }

    pub(super) fn deliver_short(&mut self, audience: Audience, message: &ShortFrame) {
        let ships = match audience {
            Audience::Everyone | Audience::EveryCrew(_) => Some(0..=NO_ID),
            Audience::Crew(ship_id) | Audience::Roles { ship_id, .. } => Some(ship_id..=ship_id),
            Audience::Client(_) => None,
        };
        if let Some(ships) = ships {
            self.crews.range_mut(ships).for_each(|(_, crew)| crew.note_selection(message));
        }
        self.deliver(audience, message.bytes());
    }

    pub(super) fn deliver(&mut self, audience: Audience, message: &[u8]) {
        let offer = |connection: &mut Connection| {
            let is_wanted = match audience {
                Audience::EveryCrew(roles) | Audience::Roles { roles, .. } => {
                    roles & connection.info.roles != 0
                }
                _ => connection.has_logged_in(),
            };
            if is_wanted {
                connection.queued.push(message);
            }
        };
        let ids = match &audience {
            Audience::Everyone | Audience::EveryCrew(_) => {
                return self.connections.values_mut().for_each(offer);
            }
            Audience::Client(id) => std::slice::from_ref(id),
            Audience::Crew(ship_id) | Audience::Roles { ship_id, .. } => {
                self.crews.get(ship_id).map_or(&[][..], |crew| &crew.members)
            }
        };
        for id in ids {
            self.connections.get_mut(id).into_iter().for_each(offer);
        }
    }
}
