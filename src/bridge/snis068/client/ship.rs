//! The own ship under plain names. The wire has its systems in three orders, and a `throttle`
//! that is not the throttle.

use std::f64::consts::{FRAC_PI_2, TAU};

use super::motion::{nose, unit};
use super::summary::summarise;
use crate::bridge::snis068::*;
use crate::bridge::station::ship::{Choice, Flag, ShipState, System, fraction};
use crate::client::{Client, Mirror};
use crate::protocol::Typed;

pub(in super::super) fn state(client: &Client) -> Option<ShipState> {
    let object = client.own_ship()?;
    let Message::UpdateShip(ship) = Message::of(object.update())? else { return None };
    let (mut power, mut coolant, mut damage) = <(Power, Coolant, Damage)>::default();
    let mut state = ShipState::of(ship.id, &summarise(object));
    for patch in object.patches().filter_map(Message::of) {
        match patch {
            Message::UpdatePowerData(latest) => power = latest,
            Message::UpdateCoolantData(latest) => coolant = latest,
            Message::UpdateDamage(latest) | Message::SilentUpdateDamage(latest) => damage = latest,
            Message::UpdateRespawnTime(respawn) => state.respawn_seconds = respawn.seconds.into(),
            _ => {}
        }
    }
    let scans = [&layout::SHIP_SDATA, &layout::SHIP_SDATA_WITHOUT_NAME];
    state.shield_strength = match object.patch(&scans).and_then(Message::of) {
        Some(Message::ShipSdata(scan)) => scan.shield_strength.into(),
        Some(Message::ShipSdataWithoutName(scan)) => scan.shield_strength.into(),
        _ => 0,
    };
    read_crew(client.mirror(), &mut state);

    macro_rules! system {
        ($name:ident, $heat:ident) => {
            System {
                power: power.$name.allocation.into(),
                power_flow: power.$name.flow.into(),
                coolant: coolant.$name.allocation.into(),
                coolant_flow: coolant.$name.flow.into(),
                heat: coolant.$heat.into(),
                damage: damage.$name.into(),
            }
        };
    }
    let flag = |bit| Flag::from(ship.flags & bit != 0);
    let [ahead, up, right] = nose(unit(ship.weap_orientation));
    Some(ShipState {
        fuel: fraction(ship.fuel),
        oxygen: fraction(ship.oxygen),
        gun_yaw: (0.0 - right).atan2(ahead),
        gun_pitch: up.clamp(-1.0, 1.0).asin(),
        science_heading: (FRAC_PI_2 - ship.sci_heading).rem_euclid(TAU),
        science_width: ship.sci_beam_width,
        throttle: power.impulse.control.into(),
        reverse: (ship.reverse != 0).into(),
        warp_lever: power.warp.control.into(),
        warp_charge: ship.warpdrive.into(),
        shield_lever: power.shields.control.into(),
        phaser_charge: ship.phaser_charge.into(),
        phaser_wavelength: ship.phaser_wavelength.into(),
        torpedoes: ship.torpedoes,
        torpedoes_loaded: ((ship.tubes & tubes::LOADED) >> 4).into(),
        torpedoes_loading: (ship.tubes & tubes::LOADING).into(),
        missiles: ship.missile_count.into(),
        missile_lock: flag(ship_flags::MISSILE_LOCK_DETECTED),
        science_zoom: ship.scizoom.into(),
        navigation_zoom: ship.navzoom.into(),
        main_zoom: ship.mainzoom.into(),
        voltage: power.voltage.into(),
        coolant_pressure: coolant.pressure.into(),
        alarms_silenced: flag(ship_flags::ALARMS_SILENCED),
        exterior_lights: flag(ship_flags::EXTERIOR_LIGHTS),
        docking_magnets: flag(ship_flags::DOCKING_MAGNETS),
        warp_core_ejected: flag(ship_flags::WARP_CORE_EJECTED),
        in_secure_area: flag(ship_flags::IN_SECURE_AREA),
        wallet: ship.wallet,
        emf: ship.emf_detector.into(),
        shields: system!(shields, shields_temperature),
        impulse: system!(impulse, impulse_temperature),
        warp: system!(warp, warp_temperature),
        maneuvering: system!(maneuvering, maneuvering_temperature),
        phasers: system!(phasers, phasers_temperature),
        sensors: system!(sensors, sensors_temperature),
        comms: system!(comms, comms_temperature),
        tractor: system!(tractor, tractor_temperature),
        life_support: system!(life_support, life_support_temperature),
        ..state
    })
}

fn read_crew(mirror: &Mirror, state: &mut ShipState) {
    for message in mirror.states().iter().filter_map(Message::of) {
        match message {
            Message::RequestRedalert(alert) => state.red_alert = (alert.on != 0).into(),
            Message::SciSelectTarget(Selection {
                selection_type: selection_type::OBJECT,
                target,
            }) if mirror.get(target).is_some() => {
                state.selected_object = Choice(target);
            }
            Message::WaypointCount(it) => state.waypoint_count = it.count.into(),
            Message::WaypointSelection(it) => state.selected_waypoint = Choice(it.row),
            Message::WaypointRow(Waypoint { row, x, y, z }) => {
                state
                    .waypoints
                    .get_mut(usize::from(row))
                    .into_iter()
                    .for_each(|it| *it = [x, y, z]);
            }
            _ => {}
        }
    }
    // Rows past the count have been cleared, which no message says.
    state.waypoint_count = state.waypoint_count.min(MAX_WAYPOINTS as u32);
    state.waypoints[state.waypoint_count as usize..].fill([0.0; 3]);
    if state.selected_waypoint.0 >= state.waypoint_count {
        state.selected_waypoint = Choice::default();
    }
}
