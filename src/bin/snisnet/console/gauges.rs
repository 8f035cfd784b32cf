//! The own ship as JSON: whole at first, and then what has changed.

use serde_json::{Map, Value as Json};
use snisnet::bridge::station::command::nearest;
use snisnet::bridge::station::ship::{Group, Readable, ReadingKind, ShipState, Value};
use snisnet::protocol::Protocol;

/// Reals are rounded to this part of a unit, so that noise is no change.
const STEPS_PER_UNIT: f64 = 1e4;

/// Reads a name such as `fuel`, `shields` or `shields.power`.
pub fn name(text: &str) -> Result<String, String> {
    let (wanted, names) = (text.trim().to_lowercase().replace('-', "_"), names(ShipState::GROUP));
    match nearest(&wanted, names.iter().map(String::as_str)) {
        Some(name) if name == wanted => Ok(wanted),
        Some(name) => Err(format!("the ship has no such value; did you mean \"{name}\"?")),
        None => Err("the ship has no such value; --once shows them all".into()),
    }
}

fn names(group: &Group) -> Vec<String> {
    let mut all = Vec::new();
    for reading in group.readings.iter().filter(|it| it.name != "struct_size") {
        all.push(reading.name.into());
        if let ReadingKind::Group(inner) = reading.kind {
            all.extend(names(inner).iter().map(|name| format!("{}.{name}", reading.name)));
        }
    }
    all
}

pub struct Gauges {
    /// Each is a reading of the ship, or one of a system.
    chosen: Vec<String>,
    shown: Option<Map<String, Json>>,
}

impl Gauges {
    /// Shows the values with these names, or all if there are none.
    pub fn new(chosen: &[String]) -> Self {
        let chosen = if chosen.is_empty() { names(ShipState::GROUP) } else { chosen.into() };
        Self { chosen, shown: None }
    }

    /// The next changes are the whole ship.
    pub fn forget(&mut self) {
        self.shown = None;
    }

    /// The values that differ from the last time. A system comes whole if any of it does.
    pub fn changes(&mut self, ship: &ShipState, protocol: &Protocol) -> Option<Map<String, Json>> {
        let Json::Object(mut now) = json(&ShipState::KIND, ship.value(), protocol) else {
            return None;
        };
        if let Some(Json::Array(waypoints)) = now.get_mut("waypoints") {
            waypoints.truncate(ship.waypoint_count as usize);
        }
        let is_chosen = |name: &str| self.chosen.iter().any(|it| it == name);
        now.retain(|name, value| {
            is_chosen(name)
                || value.as_object_mut().is_some_and(|system| {
                    system.retain(|part, _| is_chosen(&format!("{name}.{part}")));
                    !system.is_empty()
                })
        });
        let Some(before) = self.shown.replace(now.clone()) else { return Some(now) };
        now.retain(|name, value| before.get(name) != Some(value));
        Some(now).filter(|changes| !changes.is_empty())
    }

    /// The chosen values that a protocol does not have.
    pub fn lacking(chosen: &[String], protocol: &Protocol) -> Vec<String> {
        let ship = json(&ShipState::KIND, ShipState::default().value(), protocol);
        let is_lacking =
            |name: &&String| ship.pointer(&format!("/{}", name.replace('.', "/"))).is_none();
        chosen.iter().filter(is_lacking).cloned().collect()
    }
}

/// What the protocol does not have is left out.
fn json(kind: &ReadingKind, value: Value, protocol: &Protocol) -> Json {
    match (value, kind) {
        (Value::Integer(number), _) => number.into(),
        (Value::Flag(is_on), _) => is_on.into(),
        (Value::Choice(choice), _) => choice.into(),
        // Adding zero turns -0.0 into 0.0.
        (Value::Real(real), _) => ((real * STEPS_PER_UNIT).round() / STEPS_PER_UNIT + 0.0).into(),
        (Value::Text(text), _) => String::from_utf8_lossy(&text).into(),
        (Value::Array(items), ReadingKind::Array(item, _)) => {
            items.into_iter().map(|value| json(item, value, protocol)).collect()
        }
        (Value::Group(values), ReadingKind::Group(group)) => (group.readings.iter().zip(values))
            .filter(|(reading, _)| reading.only.is_none_or(|tag| tag == protocol.tag))
            .map(|(reading, value)| (reading.name, json(&reading.kind, value, protocol)))
            .collect(),
        (Value::Array(_) | Value::Group(_), _) => Json::Null,
    }
}
