//! A new crew's ship: the least that every station of a client needs in order to work.

use std::f64::consts::FRAC_PI_2;

use super::*;

impl Server {
    /// Gives a crew its ship, unless it has one.
    pub(super) fn spawn_ship(&mut self, ship_id: u32) -> Result<()> {
        self.bridge.spawn_ship(ship_id, |bridge| {
            let crew = Crew {
                presets: Presets::default(),
                power_flows: Flows::default(),
                coolant_flows: Flows::default(),
                on_screen: display_mode::MAINSCREEN,
                has_new_target: false,
                channel: ship_id,
                voice_slots: VoiceSlots::default(),
            };
            self.crews.insert(ship_id, crew);
            let founder = bridge.core.crew(ship_id)?.members.first();
            let faction = founder.and_then(|id| self.clients.get(id)).map_or(NONE, |it| it.faction);
            build(bridge, ship_id, faction, &mut self.ids)?;
            for state in self.scenery.iter() {
                bridge.send(Audience::Crew(ship_id), state);
            }
            Ok(())
        })
    }
}

/// The ship is at the origin with full tanks, and has power only for life support.
fn build(bridge: &mut Bridge, id: u32, faction: u8, ids: &mut IdSequence) -> Result<()> {
    let ship = Ship {
        id,
        alive: 1,
        fuel: u32::MAX,
        oxygen: u32::MAX,
        sci_heading: FRAC_PI_2,
        sci_beam_width: 85f64.to_radians(),
        ship_class: ship_class::WOMBAT,
        flags: ship_flags::EXTERIOR_LIGHTS,
        rts_active_button: rts_button::NONE,
        viewpoint_object: id,
        ..Ship::default()
    };
    let robot = DeckObject { deck_type: deck_type::ROBOT.into(), ..DeckObject::default() };
    let updates = (&Message::UpdateShip(ship), &Message::DamconObjUpdate(robot));
    bridge.add_ship_and_robot(id, updates, || ids.allocate())?;

    let mut power = Power { id, voltage: u8::MAX, ..Power::default() };
    let mut coolant = Coolant { id, pressure: u8::MAX, ..Coolant::default() };
    for device in power.devices().into_iter().chain(coolant.devices()) {
        *device = Device { control: u8::MAX, allocation: 0, fixed: 200, flow: 0 };
    }
    (power.warp.control, power.impulse.control) = (0, 0);
    Presets::default().recall(0, &mut power, &mut coolant);
    Flows::default().follow_sliders(power.devices());
    Flows::default().follow_sliders(coolant.devices());
    let scan = Scan {
        id,
        ship_class: ship.ship_class,
        faction: if faction <= faction::VEKKAZI { faction } else { faction::NEUTRAL },
        name: CText::new(&bridge.core.crew(id)?.name),
        ..Scan::default()
    };
    let patches = [
        Message::UpdatePowerData(power),
        Message::UpdateCoolantData(coolant),
        Message::ShipSdata(scan),
    ];
    for patch in &patches {
        bridge.set_object(patch, &Raw::default())?;
    }
    // Until it gets this message, a client shows a placeholder button at every station.
    send_to_crew(bridge, id, &Message::ButtonsShown(Buttons { active: 0 }))
}
