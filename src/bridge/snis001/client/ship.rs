//! Reading the own ship.

use std::f64::consts::{PI, TAU};

use super::summary::summarise;
use super::{deck, sensors};
use crate::bridge::snis001::{Damage, Message, layout};
use crate::bridge::station::ship::{ShipState, System, fraction, percent};
use crate::client::Connection;
use crate::protocol::Typed;

pub(super) fn read(connection: &Connection) -> Option<ShipState> {
    let mirror = &connection.mirror;
    let object = mirror.get(connection.crew_id?)?;
    let Message::UpdateShip(ship) = Message::of(object.update())? else { return None };
    let patch = |layout| object.patch(&[layout]).and_then(Message::of);
    let damage = match patch(&layout::UPDATE_DAMAGE) {
        Some(Message::UpdateDamage(damage)) => damage,
        _ => Damage::default(),
    };
    let shield_strength = match patch(&layout::SHIP_SDATA) {
        Some(Message::ShipSdata(science)) => science.shield_strength.into(),
        _ => 0,
    };
    let selection = mirror.states().latest(&layout::SCI_SELECT_TARGET);
    let selected = selection.and_then(|it| it.subject()).filter(|&id| mirror.get(id).is_some());
    let system = |power: u8, damage: u8| System {
        power: power.into(),
        damage: damage.into(),
        ..Default::default()
    };
    Some(ShipState {
        fuel: fraction(ship.fuel),
        gun_yaw: (ship.heading - ship.gun_heading + PI).rem_euclid(TAU) - PI,
        science_heading: ship.sci_heading,
        science_width: ship.sci_beam_width,
        selected_object: selected.into(),
        selected_object_known: true.into(),
        // This generation has no red alert, so it is known to be off.
        red_alert_known: true.into(),
        throttle: ship.throttle.into(),
        warp_lever: ship.requested_warpdrive.into(),
        warp_charge: ship.warpdrive.into(),
        shield_lever: ship.requested_shield.into(),
        shield_strength,
        phaser_charge: ship.phaser_charge.into(),
        phaser_wavelength: ship.phaser_wavelength.into(),
        torpedoes: ship.torpedoes,
        torpedoes_loaded: (ship.tubes >> 4).into(),
        torpedoes_loading: (ship.tubes & 0xf).into(),
        science_zoom: ship.scizoom.into(),
        reactor_output: ship.power >> 24,
        reactor_heat: ship.temp.into(),
        temperature: percent(ship.temp),
        navigation_radius: sensors::RADAR_RADIUS,
        navigation_reach: sensors::RADAR_RADIUS,
        weapons_radius: sensors::RADAR_RADIUS,
        science_range: sensors::science_range(ship.scizoom),
        robot_speed: deck::read(mirror).map_or(0.0, |deck| deck.robot.speed),
        tube_damage: damage.torpedo_tubes.into(),
        shields: system(ship.pwr_shields, damage.shields),
        impulse: system(ship.pwr_impulse, damage.impulse),
        warp: system(ship.pwr_warp, damage.warp),
        maneuvering: system(ship.pwr_maneuvering, 0),
        phasers: system(ship.pwr_phaserbanks, damage.phaser_banks),
        sensors: system(ship.pwr_sensors, damage.sensors),
        comms: system(ship.pwr_comms, damage.comms),
        ..ShipState::of(ship.id, &summarise(object))
    })
}
