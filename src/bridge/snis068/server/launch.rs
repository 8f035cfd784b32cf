//! A new crew's ship: the least on which every station of a client works.

use std::f64::consts::FRAC_PI_2;

use super::*;

/// The robot that came with a crew.
pub fn robot_of(session: &Session, ship_id: u32) -> Option<u32> {
    let is_robot = |&id: &u32| session.object(id).is_ok_and(|it| objects::is_robot(it.update()));
    session.crew(ship_id).ok()?.owned().find(is_robot)
}

/// It is at the origin with full tanks, and has power for life support alone.
pub(super) fn least_ship(session: &mut Session, id: u32, robot_id: u32, faction: u8) -> Result<()> {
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
    session.insert_ship(id, &Message::UpdateShip(ship))?;

    let idle = Device { control: u8::MAX, allocation: 0, fixed: 200, flow: 0 };
    let mut power = Power { id, voltage: u8::MAX, ..Power::default() };
    let mut coolant = Coolant { id, pressure: u8::MAX, ..Coolant::default() };
    power.devices().into_iter().chain(coolant.devices()).for_each(|device| *device = idle);
    (power.warp.control, power.impulse.control) = (0, 0);
    Presets::default().recall(0, &mut power, &mut coolant);
    session.set(&Message::UpdatePowerData(power))?;
    session.set(&Message::UpdateCoolantData(coolant))?;

    session.set(&Message::ShipSdata(Scan {
        id,
        ship_class: ship.ship_class,
        faction: if faction <= faction::VEKKAZI { faction } else { faction::NEUTRAL },
        name: CText::new(&session.crew(id)?.name),
        ..Scan::default()
    }))?;

    let robot = DeckObject { deck_type: deck_type::ROBOT.into(), ..DeckObject::default() };
    session.insert(robot_id, Message::DamconObjUpdate(robot).to_frame()?, Some(id))?;
    // Until it is told, a client shows a placeholder at every station.
    tell(session, id, &Message::ButtonsShown(Buttons { active: 0 }))
}
