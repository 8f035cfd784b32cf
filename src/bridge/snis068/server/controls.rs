//! Sliders, switches and presets. They belong to the crew: a request is copied into the stored ship,
//! and the application's copy of the ship, which may be older, does not move them back.

use std::f64::consts::FRAC_PI_2;

use super::*;

pub(super) const SYSTEMS: usize = 9;
/// The bits of a ship's flags that are switches, not warnings.
const SWITCHES: u8 = ship_flags::ALARMS_SILENCED
    | ship_flags::EXTERIOR_LIGHTS
    | ship_flags::STARMAP_MODE
    | ship_flags::DOCKING_MAGNETS;

macro_rules! devices {
    ($($body:ty),+) => {$(
        impl $body {
            /// The device of each system, in wire order.
            pub(super) fn devices(&mut self) -> [&mut Device; SYSTEMS] {
                let Self {
                    maneuvering, warp, impulse, sensors, comms, phasers, shields, tractor,
                    life_support, ..
                } = self;
                [maneuvering, warp, impulse, sensors, comms, phasers, shields, tractor, life_support]
            }
        }
    )+};
}
devices!(Power, Coolant);

/// The engineering station's ten presets. Each holds the power and the coolant of every system.
#[derive(Debug)]
pub(super) struct Presets([[(u8, u8); SYSTEMS]; 10]);

impl Default for Presets {
    fn default() -> Self {
        let (on, off) = ((230, 255), (0, 0));
        let mut presets = [[off, off, off, off, off, off, off, off, on]; 10];
        presets[1] = [on, off, on, on, off, on, on, off, on];
        Self(presets)
    }
}

impl Presets {
    pub(super) fn recall(&self, number: u8, power: &mut Power, coolant: &mut Coolant) {
        let sliders = power.devices().into_iter().zip(coolant.devices());
        for ((power, coolant), &stored) in sliders.zip(&self.0[usize::from(number)]) {
            (power.allocation, coolant.allocation) = stored;
        }
    }

    fn store(&mut self, number: u8, power: &mut Power, coolant: &mut Coolant) {
        let sliders = power.devices().into_iter().zip(coolant.devices());
        for ((power, coolant), stored) in sliders.zip(&mut self.0[usize::from(number)]) {
            *stored = (power.allocation, coolant.allocation);
        }
    }
}

/// Copies a request, whose ranges have been checked, into a crew's ship. Returns false if the request
/// is not a control.
pub(super) fn apply(
    bridge: &mut Bridge,
    ship_id: u32,
    crew: &mut Crew,
    request: &Message,
) -> Result<bool> {
    if let Message::RobotAutoManual(mode) = request {
        let robot_id = bridge.robot_of(ship_id).unwrap_or(NO_ID);
        let mut update = Exact::of(bridge.core.world.object(robot_id)?.state())?;
        if let Message::DamconObjUpdate(robot) = &mut update.typed {
            robot.autonomous_mode = mode.autonomous.min(robot_mode::AUTONOMOUS);
        }
        return bridge.set_object(&update.typed, &update.raw).map(|()| true);
    }
    if let Some(update) = &mut objects::stored(bridge, ship_id, &layout::UPDATE_SHIP)
        && let Message::UpdateShip(ship) = &mut update.typed
        && apply_to_ship(ship, request)
    {
        return bridge.set_object(&update.typed, &update.raw).map(|()| true);
    }
    if let Some(power) = &mut objects::stored(bridge, ship_id, &layout::UPDATE_POWER_DATA)
        && let Some(coolant) = &mut objects::stored(bridge, ship_id, &layout::UPDATE_COOLANT_DATA)
        && let Message::UpdatePowerData(supply) = &mut power.typed
        && let Message::UpdateCoolantData(cooling) = &mut coolant.typed
        && apply_to_sliders(supply, cooling, &mut crew.presets, request)
    {
        crew.power_flows.follow_sliders(supply.devices());
        crew.coolant_flows.follow_sliders(cooling.devices());
        bridge.set_object(&power.typed, &power.raw)?;
        return bridge.set_object(&coolant.typed, &coolant.raw).map(|()| true);
    }
    Ok(false)
}

fn apply_to_ship(ship: &mut Ship, request: &Message) -> bool {
    let with =
        |flag: u8, value: u8| if value == 0 { ship.flags & !flag } else { ship.flags | flag };
    match *request {
        Message::SetLaserWavelength(to) => ship.phaser_wavelength = to.value,
        Message::SetNavzoom(to) => ship.navzoom = to.value,
        Message::SetMainzoom(to) => ship.mainzoom = to.value,
        Message::SetScizoom(to) => ship.scizoom = to.value,
        Message::RequestWeapzoom(to) => ship.weapzoom = to.value,
        Message::SetAlignSciballToShip(to) => ship.align_sciball_to_ship = to.value.min(1),
        Message::SetSciAutoSweep(to) => ship.sci_auto_sweep = to.value.min(1),
        Message::RequestReverse(to) => ship.reverse = to.reverse.min(1),
        Message::NavTridentMode(to) => ship.trident = to.trident.min(1),
        Message::CommsCrypto(to) => ship.comms_crypto_mode = to.on.min(1),
        Message::WeapSelectTarget(target) => ship.victim_id = target.id,
        Message::RequestWeaponsYawPitch(aim) => ship.weap_orientation = turret(aim),
        Message::SetExteriorLights(to) => ship.flags = with(ship_flags::EXTERIOR_LIGHTS, to.value),
        Message::SetSilenceAlarms(to) => ship.flags = with(ship_flags::ALARMS_SILENCED, to.value),
        Message::RequestStarmap(_) => ship.flags ^= ship_flags::STARMAP_MODE,
        Message::DockingMagnets(_) => ship.flags ^= ship_flags::DOCKING_MAGNETS,
        Message::RtsCommsButton(RtsPage { button }) => {
            let is_open = ship.rts_active_button == button;
            ship.rts_active_button = if is_open { rts_button::NONE } else { button };
        }
        _ => return false,
    }
    true
}

/// The turret's orientation: a rotation about the ship's +y, then about the turret's +z.
fn turret(Aim { yaw, pitch }: Aim) -> [f32; 4] {
    let ((sy, cy), (sp, cp)) = ((yaw / 2.0).sin_cos(), (pitch % FRAC_PI_2 / 2.0).sin_cos());
    [cy * cp, sy * sp, sy * cp, cy * sp].map(|part| part as f32)
}

fn apply_to_sliders(
    power: &mut Power,
    coolant: &mut Coolant,
    presets: &mut Presets,
    request: &Message,
) -> bool {
    match *request {
        Message::SetThrottle(to) => power.impulse.control = to.value,
        Message::SetWarpdrive(to) => power.warp.control = to.value,
        Message::SetShield(to) => power.shields.control = to.value,
        Message::SetManeuveringPwr(to) => power.maneuvering.allocation = to.value,
        Message::SetWarpPwr(to) => power.warp.allocation = to.value,
        Message::SetImpulsePwr(to) => power.impulse.allocation = to.value,
        Message::SetSensorsPwr(to) => power.sensors.allocation = to.value,
        Message::SetCommsPwr(to) => power.comms.allocation = to.value,
        Message::SetPhaserbanksPwr(to) => power.phasers.allocation = to.value,
        Message::SetShieldsPwr(to) => power.shields.allocation = to.value,
        Message::SetTractorPwr(to) => power.tractor.allocation = to.value,
        Message::SetLifesupportPwr(to) => power.life_support.allocation = to.value,
        Message::SetManeuveringCoolant(to) => coolant.maneuvering.allocation = to.value,
        Message::SetWarpCoolant(to) => coolant.warp.allocation = to.value,
        Message::SetImpulseCoolant(to) => coolant.impulse.allocation = to.value,
        Message::SetSensorsCoolant(to) => coolant.sensors.allocation = to.value,
        Message::SetCommsCoolant(to) => coolant.comms.allocation = to.value,
        Message::SetPhaserbanksCoolant(to) => coolant.phasers.allocation = to.value,
        Message::SetShieldsCoolant(to) => coolant.shields.allocation = to.value,
        Message::SetTractorCoolant(to) => coolant.tractor.allocation = to.value,
        Message::SetLifesupportCoolant(to) => coolant.life_support.allocation = to.value,
        Message::SaveEngineeringPreset(Preset { preset, .. }) => {
            presets.store(preset, power, coolant)
        }
        Message::ApplyEngineeringPreset(Preset { preset, .. }) => {
            presets.recall(preset, power, coolant);
        }
        _ => return false,
    }
    true
}

/// Copies the crew's controls from the stored message `old` into the application's `new`.
pub(super) fn keep(old: &mut Message, new: &mut Message) {
    let keep_sliders = |old: [&mut Device; SYSTEMS], new: [&mut Device; SYSTEMS]| {
        for (old, new) in old.into_iter().zip(new) {
            *new = Device { flow: new.flow, ..*old };
        }
    };
    match (old, new) {
        (Message::UpdateShip(old), Message::UpdateShip(new)) => {
            *new = Ship {
                phaser_wavelength: old.phaser_wavelength,
                navzoom: old.navzoom,
                mainzoom: old.mainzoom,
                scizoom: old.scizoom,
                weapzoom: old.weapzoom,
                align_sciball_to_ship: old.align_sciball_to_ship,
                sci_auto_sweep: old.sci_auto_sweep,
                reverse: old.reverse,
                trident: old.trident,
                comms_crypto_mode: old.comms_crypto_mode,
                victim_id: old.victim_id,
                weap_orientation: old.weap_orientation,
                rts_active_button: old.rts_active_button,
                flags: new.flags & !SWITCHES | old.flags & SWITCHES,
                ..*new
            };
        }
        (Message::UpdatePowerData(old), Message::UpdatePowerData(new)) => {
            keep_sliders(old.devices(), new.devices());
        }
        (Message::UpdateCoolantData(old), Message::UpdateCoolantData(new)) => {
            keep_sliders(old.devices(), new.devices());
        }
        (Message::DamconObjUpdate(old), Message::DamconObjUpdate(new)) => {
            new.autonomous_mode = old.autonomous_mode;
        }
        _ => {}
    }
}
