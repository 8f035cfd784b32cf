//! Reading what the science station tells of a scanned object.

use super::sensors::{self, SENSORS};
use crate::bridge::kind;
use crate::bridge::snis068::{
    Message, NamelessScan, economy, faction, government, sdata_flags, security, ship_class,
    tech_level,
};
use crate::bridge::station::reading::{Label, push};
use crate::bridge::station::scan::{CargoBay, Scan};
use crate::bridge::station::ship::{ShipState, percent};
use crate::client::Object;
use crate::protocol::{NO_ID, Typed, ValueSet};

pub(super) fn read(object: &Object, ship: &ShipState) -> Option<Scan> {
    let sent = latest(object)?;
    let is_ship = [kind::SHIP, kind::COMPUTER_SHIP].contains(object.kind);
    let is_manned = is_ship || *object.kind == kind::STARBASE;
    let mut scan = Scan {
        lifeforms: is_manned.then_some(sent.lifeform_count.into()).into(),
        shield_strength: sent.shield_strength.into(),
        shield_wavelength: sent.shield_wavelength.into(),
        shield_width: sent.shield_width.into(),
        shield_depth: sent.shield_depth.into(),
        shield_noise: sensors::noise(ship) / 256.0,
        ..Scan::default()
    };
    if is_ship {
        scan.ship_class = label(ship_class::SET, sent.ship_class);
    }
    if is_manned || [kind::WARPGATE, kind::DERELICT].contains(object.kind) {
        scan.faction = label(faction::SET, sent.faction);
        scan.registration = Some(sent.id).into();
        scan.bounty = (sent.flags & sdata_flags::BOUNTY_OFFERED != 0).into();
    }
    // A container's contents are among its patches too.
    let update = Some(object.update()).filter(|_| *object.kind != kind::CARGO_CONTAINER);
    for message in object.patches().chain(update).filter_map(Message::of) {
        add_details(&mut scan, &message);
    }
    Some(scan)
}

/// The object's latest scan, less the name.
pub(super) fn latest(object: &Object) -> Option<NamelessScan> {
    match Message::of(object.patch(SENSORS.scan_messages)?)? {
        Message::ShipSdataWithoutName(scan) => Some(scan),
        Message::ShipSdata(scan) => Some(NamelessScan {
            id: scan.id,
            ship_class: scan.ship_class,
            shield_strength: scan.shield_strength,
            shield_wavelength: scan.shield_wavelength,
            shield_width: scan.shield_width,
            shield_depth: scan.shield_depth,
            faction: scan.faction,
            lifeform_count: scan.lifeform_count,
            flags: scan.flags,
        }),
        _ => None,
    }
}

fn add_details(scan: &mut Scan, message: &Message) {
    let mut add_cargo = |bay: u8, item, quantity: f64| {
        if item != NO_ID && quantity > 0.0 {
            let cargo = CargoBay { item, bay: bay.into(), quantity };
            push(&mut scan.cargo_bays, &mut scan.cargo_bay_count, cargo);
        }
    };
    match message {
        Message::UpdateShipCargoInfo(cargo) => {
            for bay in cargo.bays.iter().take(cargo.bay_count.into()) {
                add_cargo(bay.bay, bay.item, bay.quantity);
            }
        }
        Message::UpdateCargoContainer(container) => {
            add_cargo(0, container.item, container.quantity)
        }
        Message::ShipSdata(named) => scan.name = Label::new(named.name.text()),
        Message::UpdateDerelict(wreck) => scan.registration.0 = wreck.original_ship_id,
        Message::UpdateAsteroidMinerals(minerals) => {
            scan.carbon = percent(minerals.carbon).into();
            scan.silicates = percent(minerals.silicates).into();
            scan.nickel_iron = percent(minerals.nickel_iron).into();
            scan.precious_metals = percent(minerals.precious_metals).into();
        }
        Message::UpdatePlanet(planet) => {
            scan.government = label(government::SET, planet.government);
            scan.technology = label(tech_level::SET, planet.tech_level);
            scan.economy = label(economy::SET, planet.economy);
            scan.security = label(security::SET, planet.security);
            scan.ringed = (planet.radius < 0.0).into();
        }
        Message::UpdatePlanetDescription(it) => scan.description = Label::new(it.text.text()),
        Message::UpdateSciText(it) => scan.mission_text = Label::new(it.text.text()),
        _ => {}
    }
}

/// A value's name in words, or nothing if the game installs no such value.
fn label<const SIZE: usize>(names: &ValueSet, value: u8) -> Label<SIZE> {
    Label::new(names.name_of(value.into()).unwrap_or_default().replace('_', " "))
}
