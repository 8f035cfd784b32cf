//! Which objects a client can take, and which changes suit which.

use super::*;
use crate::bridge::kind;
use crate::protocol::{Effect, Kind};
use crate::server::Object;

const MOST_DECK_OBJECTS: usize = 200;

pub(super) fn is_robot(update: Frame) -> bool {
    deck_type(update) == Some(deck_type::ROBOT.into())
}

fn deck_type(update: Frame) -> Option<u32> {
    match &Message::of(update)? {
        Message::DamconObjUpdate(object) => Some(object.deck_type),
        _ => None,
    }
}

/// An object's update or patch of a layout. A crew's ship is as the crew sees it.
pub(super) fn kept<'a>(session: &'a Session, id: u32, layout: &Layout) -> Option<Frame<'a>> {
    let object = session.object(id).ok()?;
    match object.update() {
        update if update.layout().code != layout.code => object.patch(layout),
        update if *object.kind == kind::SHIP => session.latest(id, 0).unwrap_or(Some(update)),
        update => Some(update),
    }
}

pub(super) fn check_new(session: &Session, update: Frame, crew: Option<u32>) -> Result<()> {
    if is_robot(update) {
        return Err(Error::invalid("a crew has one robot, which came with it"));
    }
    let is_on_deck =
        matches!(update.layout().meaning.effect, Effect::Update(it) if it.is_on_deck());
    if is_on_deck && crew.is_some_and(|ship_id| session.deck_count(ship_id) >= MOST_DECK_OBJECTS) {
        let full = format!("there are already {MOST_DECK_OBJECTS} objects on this deck");
        return Err(Error::new(ErrorKind::Limit, full));
    }
    Ok(())
}

/// A client writes a patch over whatever has its id.
pub(super) fn check_change(object: &Object, change: Frame) -> Result<()> {
    let (layout, id) = (change.layout(), change.subject().unwrap_or(NO_ID));
    let (suits, what): (fn(&Kind) -> bool, _) = match layout.code {
        code::UPDATE_POWER_DATA | code::UPDATE_COOLANT_DATA => {
            (|it| *it == kind::SHIP, "a crew's ship")
        }
        code::UPDATE_DAMAGE | code::SILENT_UPDATE_DAMAGE | code::UPDATE_SHIP_CARGO_INFO => {
            (|it| [kind::SHIP, kind::COMPUTER_SHIP].contains(it), "a ship")
        }
        code::UPDATE_ASTEROID_MINERALS => (|it| *it == kind::ASTEROID, "an asteroid"),
        code::UPDATE_PLANET_DESCRIPTION => (|it| *it == kind::PLANET, "a planet"),
        code::SHIP_SDATA | code::SHIP_SDATA_WITHOUT_NAME | code::UPDATE_SCI_TEXT => {
            (|it| !it.is_on_deck(), "in space")
        }
        code::DAMCON_OBJ_UPDATE if deck_type(change) != deck_type(object.update()) => {
            return Err(Object::another_kind(id));
        }
        _ => return Ok(()),
    };
    match suits(object.kind) {
        true => Ok(()),
        false => Err(Error::invalid(format_args!("object {id} is not {what}, as {layout} needs"))),
    }
}

/// Changes an object. Most changes are stored as they are; these few depend on what was there.
pub(super) fn set(
    session: &mut Session,
    change: &dyn Outgoing,
    keeps_controls: bool,
) -> Result<()> {
    let code = change.row().code;
    let has_controls = matches!(
        code,
        code::UPDATE_SHIP
            | code::UPDATE_POWER_DATA
            | code::UPDATE_COOLANT_DATA
            | code::DAMCON_OBJ_UPDATE
    );
    let before = match code {
        code::UPDATE_RESPAWN_TIME => {
            return Err(Error::invalid("UPDATE_RESPAWN_TIME names no ship, so send it to a crew"));
        }
        code::UPDATE_DAMAGE | code::SILENT_UPDATE_DAMAGE => &layout::SILENT_UPDATE_DAMAGE,
        code::SHIP_SDATA | code::SHIP_SDATA_WITHOUT_NAME => &layout::SHIP_SDATA,
        code::UPDATE_CARGO_CONTAINER_POSITION => &layout::UPDATE_CARGO_CONTAINER,
        code::UPDATE_EXPLOSION | code::UPDATE_SHIP_CARGO_INFO => change.row(),
        _ if has_controls => change.row(),
        _ => return session.set_if(change, check_change),
    };
    let frame = change.encode_safely()?;
    let id = frame.frame().subject().unwrap_or(NO_ID);
    check_change(session.object(id)?, frame.frame())?;
    let mut new = Exact::of(frame.frame())?;
    let mut old = kept(session, id, before).map(Exact::of).transpose()?;
    let is_a_crews = session.crew(id).is_ok();

    if let Some(old) = &mut old
        && has_controls
        && keeps_controls
        && (is_a_crews || is_robot(frame.frame()))
    {
        controls::keep(&mut old.typed, &mut new.typed);
        // Or the turret, decoded and encoded on every tick, would creep.
        new.raw = old.raw;
    }
    match (&mut new.typed, old.as_ref().map(|old| &old.typed)) {
        (Message::UpdateShip(ship), _) if is_a_crews => {
            if session
                .visible_object(id, ship.viewpoint_object)
                .is_none_or(|it| it.kind.is_on_deck())
            {
                ship.viewpoint_object = id;
            }
            if ship.alive != 0 {
                session.remove_patch(id, &layout::UPDATE_RESPAWN_TIME);
            }
        }
        // A hit shakes the screens of those who are aboard, but not of those who come later.
        (&mut Message::UpdateDamage(damage), _) => {
            new.typed = Message::SilentUpdateDamage(damage);
            session.deliver(Audience::Crew(id), frame.frame());
        }
        (Message::SilentUpdateDamage(new), Some(Message::SilentUpdateDamage(old)))
            if new == old =>
        {
            return Ok(());
        }
        // Hits leave after the state, so one that still waits would undo a later repair.
        (Message::SilentUpdateDamage(_), _) => session.deliver(Audience::Crew(id), frame.frame()),
        (Message::ShipSdata(new), Some(Message::ShipSdata(old))) if new.name.text() == b"-" => {
            new.name = old.name;
        }
        (&mut Message::ShipSdataWithoutName(scan), old) => {
            let name =
                if let Some(Message::ShipSdata(old)) = old { old.name } else { CText::new(b"") };
            new.typed = Message::ShipSdata(named(scan, name));
        }
        (Message::UpdateShipCargoInfo(Cargo { bay_count: 0, .. }), _) => {
            session.remove_patch(id, &layout::UPDATE_SHIP_CARGO_INFO);
            return Ok(());
        }
        // The original client forgets the contents with each bare position.
        (
            &mut Message::UpdateCargoContainerPosition(Place { x, y, z, .. }),
            Some(Message::UpdateCargoContainer(old)),
        ) => new.typed = Message::UpdateCargoContainer(Container { x, y, z, ..*old }),
        // It has gone off already.
        (Message::UpdateExplosion(new), Some(Message::UpdateExplosion(old))) => {
            (new.spark_count, new.spark_time) = (old.spark_count, old.spark_time);
        }
        _ => {}
    }
    session.set(&new)
}

fn named(scan: NamelessScan, name: CText<20>) -> Scan {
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
