//! Reading the own ship. The messages list its systems in three different orders, and the field
//! that they call `throttle` is not the throttle.

use std::f64::consts::{FRAC_PI_2, TAU};

use super::crew_state::CrewState;
use super::motion::{nose, unit};
use super::summary::summarise;
use super::{damage, gauges, scan};
use crate::bridge::snis068::*;
use crate::bridge::station::reading::Flag;
use crate::bridge::station::ship::{ShipState, System, fraction};
use crate::client::{Connection, Mirror};
use crate::protocol::Typed;

pub(super) fn read(connection: &Connection, crew: &CrewState) -> Option<ShipState> {
    let mirror = &connection.mirror;
    let object = mirror.get(connection.crew_id?)?;
    let Message::UpdateShip(ship) = Message::of(object.update())? else { return None };
    let (mut power, mut coolant, mut damage) = <(Power, Coolant, Option<Damage>)>::default();
    let mut state = ShipState::of(ship.id, &summarise(object));
    for patch in object.patches().filter_map(Message::of) {
        match patch {
            Message::UpdatePowerData(latest) => power = latest,
            Message::UpdateCoolantData(latest) => coolant = latest,
            Message::UpdateDamage(latest) | Message::SilentUpdateDamage(latest) => {
                damage = Some(latest)
            }
            Message::UpdateRespawnTime(respawn) => state.respawn_seconds = respawn.seconds.into(),
            _ => {}
        }
    }
    state.shield_strength = scan::latest(object).map_or(0, |scan| scan.shield_strength.into());
    let damage = damage.unwrap_or_else(|| damage::from_deck(mirror));
    read_crew(mirror, crew, &mut state);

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
    let mut state = ShipState {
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
        science_sweep: (ship.sci_auto_sweep != 0).into(),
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
    };
    gauges::add(&mut state, &ship, mirror);
    Some(state)
}

fn read_crew(mirror: &Mirror, crew: &CrewState, state: &mut ShipState) {
    // The game's client shows no red alert while the ship is destroyed.
    let red_alert = if state.alive.0 == 0 { Some(false) } else { crew.red_alert };
    state.red_alert = (red_alert == Some(true)).into();
    state.red_alert_known = red_alert.is_some().into();
    let selected_object = crew.selected_object.filter(|&id| mirror.get(id).is_some());
    state.selected_object = selected_object.into();
    state.selected_object_known = crew.is_selection_known.into();
    state.selected_waypoint = crew.selected_waypoint.into();
    state.comms_on_screen = (crew.comms_on_screen == Some(true)).into();
    state.comms_on_screen_known = crew.comms_on_screen.is_some().into();
    state.docked = (crew.is_docked == Some(true)).into();
    state.docked_known = crew.is_docked.is_some().into();
    state.channel = crew.channel.into();
    state.waypoint_count = crew.waypoint_count.min(MAX_WAYPOINTS as u32);
    // A row past the count has been cleared, although no message says so.
    let waypoints = &mut state.waypoints[..state.waypoint_count as usize];
    for row in mirror.states().iter().filter(|it| it.layout().code == code::WAYPOINT_ROW) {
        if let Some(Message::WaypointRow(Waypoint { row, x, y, z })) = Message::of(row)
            && let Some(waypoint) = waypoints.get_mut(usize::from(row))
        {
            *waypoint = [x, y, z];
        }
    }
}
