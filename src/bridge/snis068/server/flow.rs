//! The power and the coolant that reach each system, for an application that does not simulate them.
//!
//! The game's client shows a system as dead unless its `flow` is set, whatever the sliders say. So
//! the flows follow the sliders, until the application gives flows of its own.

use super::controls::SYSTEMS;
use super::*;

/// Who sets the flows of one crew's power, or of its coolant.
#[derive(Debug, Default)]
pub(super) struct Flows {
    is_simulated: bool,
    /// Whether the application has ever given a flow other than 0.
    has_given_flow: bool,
}

impl Flows {
    /// Makes each flow what its sliders ask for, unless the application simulates the flows.
    pub(super) fn follow_sliders(&self, devices: [&mut Device; SYSTEMS]) {
        if !self.is_simulated {
            for device in devices {
                device.flow = requested_flow(device);
            }
        }
    }

    /// Looks at the devices that the application is setting. If it has only read the flows back, or
    /// has never set them, they are replaced by the stored ones.
    fn observe(&mut self, stored: [&mut Device; SYSTEMS], given: [&mut Device; SYSTEMS]) {
        self.has_given_flow |= given.iter().any(|device| device.flow != 0);
        let is_read_back = given.iter().all(|device| device.flow == requested_flow(device));
        self.is_simulated |= self.has_given_flow && !is_read_back;
        if !self.is_simulated {
            for (given, stored) in given.into_iter().zip(stored) {
                given.flow = stored.flow;
            }
        }
    }
}

fn requested_flow(device: &Device) -> u8 {
    (u16::from(device.allocation) * u16::from(device.control) / 255) as u8
}

impl Server {
    /// Returns `change` with the flows that should be stored, if it is a crew's power or coolant.
    pub(super) fn with_flows(&mut self, change: &Message) -> Option<Message> {
        let (Message::UpdatePowerData(Power { id, .. })
        | Message::UpdateCoolantData(Coolant { id, .. })) = *change
        else {
            return None;
        };
        let (crew, mut given) = (self.crews.get_mut(&id)?, change.clone());
        match (&mut Message::of(self.bridge.stored(id, change.layout())?)?, &mut given) {
            (Message::UpdatePowerData(stored), Message::UpdatePowerData(given)) => {
                crew.power_flows.observe(stored.devices(), given.devices());
            }
            (Message::UpdateCoolantData(stored), Message::UpdateCoolantData(given)) => {
                crew.coolant_flows.observe(stored.devices(), given.devices());
            }
            _ => return None,
        }
        Some(given)
    }
}
