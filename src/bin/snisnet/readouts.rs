//! What a station shows, as JSON: its ship, its contacts, its other views and its happenings.
//!
//! A reading that the generation lacks is left out, and one that is none or unknown is null.

use serde_json::{Map, Value as Json, json};
use snisnet::bridge::station::contact::Displays;
use snisnet::bridge::station::happening::Happening;
use snisnet::bridge::station::reading::{Group, Readable, ReadingKind, Value};
use snisnet::bridge::station::{Generation, Station};

/// Real numbers are rounded to four decimals, so that noise does not count as a change.
const STEPS_PER_UNIT: f64 = 1e4;

/// Every reading of the own ship, once the server has described it.
pub fn ship(station: &Station) -> Option<Map<String, Json>> {
    match json(&station.ship()?, station.game().station) {
        Json::Object(readings) => Some(readings),
        _ => None,
    }
}

/// What any of `displays` shows, as an array with the nearest first.
pub fn contacts(station: &Station, displays: Displays) -> Json {
    list(station, &station.contacts(displays))
}

/// Something that a station shows besides its ship and its contacts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    Waypoints,
    /// The scan of science's selection.
    Scan,
    /// The scan of the own ship, with its shield curve.
    Shields,
    Deck,
    Mission,
    Cipher,
    Stars,
}

impl View {
    pub const ALL: [Self; 7] = [
        Self::Waypoints,
        Self::Scan,
        Self::Shields,
        Self::Deck,
        Self::Mission,
        Self::Cipher,
        Self::Stars,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Waypoints => "waypoints",
            Self::Scan => "scan",
            Self::Shields => "shields",
            Self::Deck => "deck",
            Self::Mission => "mission",
            Self::Cipher => "cipher",
            Self::Stars => "stars",
        }
    }

    /// What the view shows now, or null if it has nothing.
    pub fn read(self, station: &Station) -> Json {
        let scan_of = |id: Option<u32>| optional(station, id.and_then(|id| station.scan(id)));
        match self {
            Self::Waypoints => list(station, &station.waypoints()),
            Self::Scan => scan_of(station.ship().and_then(|ship| ship.selected_object.get())),
            Self::Shields => scan_of(station.ship_id()),
            Self::Deck => optional(station, station.deck()),
            Self::Mission => optional(station, station.mission()),
            Self::Cipher => optional(station, station.cipher()),
            Self::Stars => list(station, &station.stars()),
        }
    }
}

/// The keys of a happening, which are all but its name.
pub fn happening(&Happening { kind, value, text, sender, body }: &Happening) -> Json {
    let (about, mut details) = (kind.description(), json!({}));
    match about.value {
        Some("on") => details["on"] = (value != 0).into(),
        Some(name) => details[name] = value.into(),
        None => {}
    }
    if about.has_text {
        details["text"] = String::from_utf8_lossy(text).into();
    }
    if about.has_sender() {
        details["sender"] = (!sender.is_empty()).then(|| String::from_utf8_lossy(sender)).into();
        details["body"] = String::from_utf8_lossy(body).into();
    }
    details
}

/// Any struct of readings.
pub fn json<T: Readable>(readings: &T, generation: &Generation) -> Json {
    convert(&T::KIND, &readings.value(), generation)
}

fn list(station: &Station, items: &[impl Readable]) -> Json {
    items.iter().map(|item| json(item, station.game().station)).collect()
}

fn optional(station: &Station, item: Option<impl Readable>) -> Json {
    item.map(|item| json(&item, station.game().station)).into()
}

fn convert(kind: &ReadingKind, value: &Value, generation: &Generation) -> Json {
    match (value, kind) {
        (&Value::Integer(number), _) => number.into(),
        (&Value::Flag(is_on), _) => is_on.into(),
        // Adding zero turns -0.0 into 0.0.
        (Value::Real(real), _) => ((real * STEPS_PER_UNIT).round() / STEPS_PER_UNIT + 0.0).into(),
        (Value::Text(text), _) => String::from_utf8_lossy(text).into(),
        (Value::Array(items), ReadingKind::Array(item, _)) => {
            items.iter().map(|value| convert(item, value, generation)).collect()
        }
        (Value::Group(values), ReadingKind::Group(group)) => object(group, values, generation),
        (Value::Absent | Value::Array(_) | Value::Group(_), _) => Json::Null,
    }
}

fn object(group: &Group, values: &[Value], generation: &Generation) -> Json {
    let mut members = Map::with_capacity(values.len());
    for (reading, value) in group.readings.iter().zip(values) {
        if reading.name == "struct_size" || !reading.is_in(generation) {
            continue;
        }
        let is_known = group.known_flag(reading).is_none_or(|at| values[at] == Value::Flag(true));
        let mut member =
            if is_known { convert(&reading.kind, value, generation) } else { Json::Null };
        if let Json::Array(items) = &mut member
            && let Some(&Value::Integer(count)) = group.count_of(reading).map(|at| &values[at])
        {
            items.truncate(count as usize);
        }
        members.insert(reading.name.into(), member);
    }
    members.into()
}
