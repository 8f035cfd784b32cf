//! The own ship's readings as JSON: all of them at first, and then those that have changed.

use serde_json::{Map, Value as Json};
use snisnet::bridge::station::Generation;
use snisnet::bridge::station::command::nearest;
use snisnet::bridge::station::reading::{Group, ReadingKind};
use snisnet::bridge::station::ship::ShipState;

use crate::readouts;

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
    pub fn changes(&mut self, mut now: Map<String, Json>) -> Option<Map<String, Json>> {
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
        let ship = readouts::json(&ShipState::default(), generation);
        let is_lacking =
            |name: &&String| ship.pointer(&format!("/{}", name.replace('.', "/"))).is_none();
        chosen.iter().filter(is_lacking).cloned().collect()
    }
}
