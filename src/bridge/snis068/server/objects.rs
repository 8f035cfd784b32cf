//! Adding and changing objects. Most changes are stored as they are; a few depend on what was there.

use super::*;

impl Server {
    /// Makes an object from its first update, whose id is ignored, and returns its new id. With
    /// `crew`, only the crew of that ship sees the object, and it is deleted with that crew.
    pub fn add_object(&mut self, update: &impl AsExact<Message>, crew: Option<u32>) -> Result<u32> {
        let (update, raw) = update.as_exact();
        let frame = update.encode_safely(&raw)?;
        self.bridge.check_new_object(frame.frame(), crew)?;
        self.render_budget.reserve_for_object(&self.bridge.core, update)?;
        let id = self.bridge.add_object(frame, crew, || self.ids.allocate())?;
        if let Message::UpdateExplosion(_) = update {
            self.render_budget.add_explosion(&self.bridge.core, id);
        }
        Ok(id)
    }

    /// Applies an update or a patch to the object that it names. A crew's controls stay as they are.
    pub fn set_object(&mut self, change: &impl AsExact<Message>) -> Result<()> {
        let (change, raw) = change.as_exact();
        let keeps_controls = !self.bridge.is_replay();
        let with_flows = if keeps_controls { self.with_flows(change) } else { None };
        set(&mut self.bridge, with_flows.as_ref().unwrap_or(change), &raw, keeps_controls)
    }
}

/// Decodes an object's stored update or patch with this layout.
pub(super) fn stored(bridge: &Bridge, id: u32, layout: &Layout) -> Option<Exact> {
    Exact::of(bridge.stored(id, layout)?).ok()
}

/// Changes an object. With `keeps_controls`, a crew's controls in `change` are ignored.
pub(super) fn set(
    bridge: &mut Bridge,
    change: &Message,
    raw: &Raw,
    keeps_controls: bool,
) -> Result<()> {
    let stored_message = |id, layout| bridge.stored(id, layout).and_then(Message::of);
    let merged = match *change {
        Message::UpdateShip(Ship { id, .. })
        | Message::UpdatePowerData(Power { id, .. })
        | Message::UpdateCoolantData(Coolant { id, .. })
            if bridge.core.crew(id).is_ok() =>
        {
            return set_crew_object(bridge, id, change, raw, keeps_controls);
        }
        Message::DamconObjUpdate(object) if object.deck_type == deck_type::ROBOT.into() => {
            return set_crew_object(bridge, object.id, change, raw, keeps_controls);
        }
        Message::UpdateDamage(damage) => return set_damage(bridge, damage, change),
        Message::SilentUpdateDamage(damage) => {
            let is_same =
                stored_message(damage.id, change.layout()).is_some_and(|it| it == *change);
            return if is_same { Ok(()) } else { set_damage(bridge, damage, change) };
        }
        Message::UpdateRespawnTime(_) => {
            return Err(Error::invalid("UPDATE_RESPAWN_TIME names no ship, so send it to a crew"));
        }
        // An empty hold is never sent. The patch is removed instead.
        Message::UpdateShipCargoInfo(Cargo { id, bay_count: 0, .. }) => {
            Message::check_patch(change.to_frame()?.frame(), bridge.core.world.object(id)?.kind)?;
            bridge.remove_patch(id, change.layout());
            return Ok(());
        }
        // The game's server sends "-" for a name that has not changed.
        Message::ShipSdata(scan) if scan.name.text() == b"-" => Message::ShipSdata(Scan {
            name: stored_name(bridge, scan.id).unwrap_or(scan.name),
            ..scan
        }),
        Message::ShipSdataWithoutName(scan) => Message::ShipSdata(with_name(
            scan,
            stored_name(bridge, scan.id).unwrap_or(CText::new(b"")),
        )),
        // The game's own client forgets a container's contents when it gets only a position.
        Message::UpdateCargoContainerPosition(Place { id, x, y, z, .. }) => {
            match stored_message(id, &layout::UPDATE_CARGO_CONTAINER) {
                Some(Message::UpdateCargoContainer(old)) => {
                    Message::UpdateCargoContainer(Container { x, y, z, ..old })
                }
                _ => return bridge.set_object(change, raw),
            }
        }
        // An explosion goes off only once, so its sparks cannot change.
        Message::UpdateExplosion(new) => match stored_message(new.id, change.layout()) {
            Some(Message::UpdateExplosion(Explosion { spark_count, spark_time, .. })) => {
                Message::UpdateExplosion(Explosion { spark_count, spark_time, ..new })
            }
            _ => return bridge.set_object(change, raw),
        },
        _ => return bridge.set_object(change, raw),
    };
    bridge.set_object(&merged, raw)
}

/// Sets a crew's ship, power, coolant or robot, which are the messages that hold its controls.
fn set_crew_object(
    bridge: &mut Bridge,
    id: u32,
    change: &Message,
    raw: &Raw,
    keeps_controls: bool,
) -> Result<()> {
    let (mut new, mut raw) = (change.clone(), *raw);
    if keeps_controls && let Some(old) = &mut stored(bridge, id, change.layout()) {
        controls::keep(&mut old.typed, &mut new);
        // Otherwise the turret would drift, from being decoded and encoded again in every tick.
        raw = old.raw;
    }
    if let Message::UpdateShip(ship) = &mut new
        && !bridge.sees_in_space(id, ship.viewpoint_object)
    {
        ship.viewpoint_object = id;
    }
    bridge.set_object(&new, &raw)?;
    if let Message::UpdateShip(Ship { alive: 1.., .. }) = new {
        bridge.remove_patch(id, &layout::UPDATE_RESPAWN_TIME);
    }
    Ok(())
}

/// Damage is stored in its silent form, so that a hit does not shake the screens of those who join
/// later. The crew is also sent `change` itself. That holds for a silent change too, because a queued
/// hit leaves after the stored state and would otherwise undo a later repair.
fn set_damage(bridge: &mut Bridge, damage: Damage, change: &Message) -> Result<()> {
    let frame = change.encode_safely(&Raw::default())?;
    Message::check_patch(frame.frame(), bridge.core.world.object(damage.id)?.kind)?;
    bridge.send(Audience::Crew(damage.id), frame.frame());
    bridge.set_patch(damage.id, Message::SilentUpdateDamage(damage).to_frame()?)
}

/// The name in an object's latest scan.
pub(super) fn stored_name(bridge: &Bridge, id: u32) -> Option<CText<20>> {
    match Message::of(bridge.stored(id, &layout::SHIP_SDATA)?)? {
        Message::ShipSdata(scan) => Some(scan.name),
        _ => None,
    }
}

fn with_name(scan: NamelessScan, name: CText<20>) -> Scan {
    Scan {
        id: scan.id,
        ship_class: scan.ship_class,
        shield_strength: scan.shield_strength,
        shield_wavelength: scan.shield_wavelength,
        shield_width: scan.shield_width,
        shield_depth: scan.shield_depth,
        faction: scan.faction,
        lifeform_count: scan.lifeform_count,
        flags: scan.flags,
        name,
    }
}
