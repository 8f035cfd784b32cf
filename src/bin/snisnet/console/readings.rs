//! The own ship's readings as JSON: all of them at first, and then those that have changed.

use serde_json::{Map, Value as Json};
use snisnet::bridge::station::Generation;
use snisnet::bridge::station::command::nearest;
use snisnet::bridge::station::ship::{Group, Readable, Reading, ReadingKind, ShipState, Value};

/// Real numbers are rounded to four decimals, so that noise does not count as a change.
const STEPS_PER_UNIT: f64 = 1e4;

/// Parses the name of a reading, such as `fuel`, `shields` or `shields.power`.
pub fn parse_name(text: &str) -> Result<String, String> {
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

/// Works out what to print about the ship.
pub struct Readings {
    /// The names of the readings to print.
    chosen: Vec<String>,
    /// The values as they were last printed.
    shown: Option<Map<String, Json>>,
}

impl Readings {
    /// Shows the values with these names, or all if there are none.
    pub fn new(chosen: &[String]) -> Self {
        let chosen = if chosen.is_empty() { names(ShipState::GROUP) } else { chosen.into() };
        Self { chosen, shown: None }
    }

    /// Makes the next call of [`Readings::changes`] return every value.
    pub fn forget(&mut self) {
        self.shown = None;
    }

    /// The values that differ from the last time. If one of a system's values differs, all of
    /// that system's are returned.
    pub fn changes(
        &mut self,
        ship: &ShipState,
        generation: &Generation,
    ) -> Option<Map<String, Json>> {
        let Json::Object(mut now) = json(&ShipState::KIND, ship.value(), generation) else {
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

    /// The chosen values that a generation does not have.
    pub fn lacking(chosen: &[String], generation: &Generation) -> Vec<String> {
        let ship = json(&ShipState::KIND, ShipState::default().value(), generation);
        let is_lacking =
            |name: &&String| ship.pointer(&format!("/{}", name.replace('.', "/"))).is_none();
        chosen.iter().filter(is_lacking).cloned().collect()
    }
}

/// A reading that the generation lacks is left out, and one that is unknown is null.
fn json(kind: &ReadingKind, value: Value, generation: &Generation) -> Json {
    match (value, kind) {
        (Value::Integer(number), _) => number.into(),
        (Value::Flag(is_on), _) => is_on.into(),
        (Value::Choice(choice), _) => choice.into(),
        // Adding zero turns -0.0 into 0.0.
        (Value::Real(real), _) => ((real * STEPS_PER_UNIT).round() / STEPS_PER_UNIT + 0.0).into(),
        (Value::Text(text), _) => String::from_utf8_lossy(&text).into(),
        (Value::Array(items), ReadingKind::Array(item, _)) => {
            items.into_iter().map(|value| json(item, value, generation)).collect()
        }
        (Value::Group(values), ReadingKind::Group(group)) => {
            let is_known = |reading| {
                group.known_flag(reading).is_none_or(|at| values[at] == Value::Flag(true))
            };
            let present = group.readings.iter().zip(&values).filter(|(it, _)| it.is_in(generation));
            let entry = |(reading, value): (&'static Reading, &Value)| {
                (
                    reading.name,
                    is_known(reading).then(|| json(&reading.kind, value.clone(), generation)),
                )
            };
            present.map(entry).collect()
        }
        (Value::Array(_) | Value::Group(_), _) => Json::Null,
    }
}
