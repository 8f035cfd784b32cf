//! A post's contacts, sent within a budget of bytes.
//!
//! Science can have hundreds of contacts, all of which move when the ship does. A page moves each
//! one on at its last reported velocity, so on each tick only those that it would draw furthest from
//! their true place are reported again.

use std::cell::OnceCell;
use std::collections::BTreeMap;

use serde_json::{Map, Value, json};
use snisnet::bridge::station::command::Role;
use snisnet::bridge::station::contact::{Contact, Displays, Waypoint};
use snisnet::bridge::station::{Station, Surroundings};

use super::feed::update;
use super::post::Post;
use crate::readouts;

/// Scanned contacts are kept first, and then the nearest.
const MAX_CONTACTS: usize = 200;
/// Comms lists only those that it may want to hail.
const MAX_TO_HAIL: usize = 12;
/// The budget for reports.
const BYTES_PER_TICK: usize = 800;
/// An error of this share of a contact's range is as urgent as waiting for one more tick.
const ERROR_PER_TICK: f64 = 0.0002;
/// The urgency, in ticks, of a contact that is new, that has changed its looks, or that is selected.
const NEWS: f64 = 1000.0;
/// The keys of a contact that pages use as they are.
const KEYS: [&str; 11] = [
    "kind",
    "name",
    "faction",
    "scanned",
    "selected",
    "on_navigation",
    "on_weapons",
    "on_gunsight",
    "on_science",
    "in_phaser_range",
    "in_torpedo_range",
];

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Id {
    Object(u32),
    Waypoint(u32),
}

impl Id {
    /// The id as the `select` command takes it.
    fn key(self) -> String {
        match self {
            Self::Object(id) => id.to_string(),
            Self::Waypoint(row) => format!("waypoint {row}"),
        }
    }
}

/// What pages were last told of a contact.
struct Report {
    tick: u32,
    contact: Contact,
    json: Map<String, Value>,
}

/// The look around that all posts share on one tick. It is taken only if one of them needs it.
pub struct Look<'a> {
    station: &'a Station,
    /// The count of states so far. Posts take their turns by it, so that their looks coincide.
    round: usize,
    surroundings: OnceCell<Option<Surroundings<'a>>>,
}

impl<'a> Look<'a> {
    pub fn new(station: &'a Station, round: usize) -> Self {
        Self { station, round, surroundings: OnceCell::new() }
    }

    fn surroundings(&self) -> Option<&Surroundings<'a>> {
        self.surroundings.get_or_init(|| self.station.surroundings()).as_ref()
    }
}

/// The contacts that a post's pages have.
#[derive(Default)]
pub struct Contacts {
    reports: BTreeMap<Id, Report>,
    has_looked: bool,
}

impl Contacts {
    /// Returns this tick's patch.
    pub fn advance(&mut self, look: &Look, post: Post) -> Map<String, Value> {
        let (station, period) = (look.station, ticks_between_looks(post));
        if self.has_looked && !look.round.is_multiple_of(period) {
            return Map::new();
        }
        self.has_looked = true;
        let (tick, current) = (station.status().ticks, contacts_of(look, post));
        let seconds_per_tick = station.protocol().tick.as_secs_f64();
        let mut patch = Map::new();
        self.reports.retain(|id, _| {
            let stays = current.contains_key(id);
            if !stays {
                patch.insert(id.key(), Value::Null);
            }
            stays
        });
        let mut due: Vec<_> = current
            .iter()
            .filter_map(|(id, contact)| {
                let urgency = match self.reports.get(id) {
                    Some(report) => report.urgency(contact, tick, seconds_per_tick)?,
                    None => NEWS + 1.0 / (1.0 + contact.range),
                };
                Some((urgency, *id, contact))
            })
            .collect();
        due.sort_by(|(one, ..), (other, ..)| other.total_cmp(one));
        let mut bytes = 0;
        for (_, id, contact) in due {
            let mut json = self.reports.remove(&id).map(|report| report.json).unwrap_or_default();
            let changes = Value::from(update(&mut json, &describe(id, contact, tick, station)));
            self.reports.insert(id, Report { tick, contact: *contact, json });
            bytes += id.key().len() + changes.to_string().len();
            patch.insert(id.key(), changes);
            if bytes >= period * BYTES_PER_TICK {
                break;
            }
        }
        patch
    }

    pub fn all(&self) -> Value {
        self.reports.iter().map(|(id, report)| (id.key(), report.json.clone())).collect()
    }
}

impl Report {
    /// How much `now` needs to be reported, or `None` if pages have it exactly.
    fn urgency(&self, now: &Contact, tick: u32, seconds_per_tick: f64) -> Option<f64> {
        let old = &self.contact;
        let looks = |it: &Contact| {
            let displays = [it.on_navigation, it.on_weapons, it.on_gunsight, it.on_science];
            (it.kind, [it.scanned, it.selected, it.in_phaser_range, it.in_torpedo_range], displays)
        };
        let age = f64::from(tick.wrapping_sub(self.tick));
        let predicted =
            |axis: usize| old.offset[axis] + old.velocity[axis] * age * seconds_per_tick;
        let error: f64 = (0..3).map(|axis| (predicted(axis) - now.offset[axis]).abs()).sum();
        let is_still = |it: &Contact| it.velocity == [0.0; 3];
        let is_news = looks(old) != looks(now) || old.name != now.name;
        let has_moved = error > 0.0 || !is_still(old) || !is_still(now);
        if !is_news && !has_moved && (old.heading, old.blur) == (now.heading, now.blur) {
            return None;
        }
        // A blip is drawn as a cloud, so an error within that cloud does not show.
        let visible_error = (error - now.blur).max(0.0) / now.range.max(1.0);
        let importance = if is_news || now.selected.is_on() { NEWS } else { 0.0 };
        Some(importance + age + (visible_error / ERROR_PER_TICK).min(NEWS))
    }
}

/// Listing contacts is most of the gateway's work, and a wide map or a list changes slowly.
fn ticks_between_looks(post: Post) -> usize {
    match post {
        Post::Crew(Role::Comms) => 10,
        Post::Crew(Role::Science) | Post::Captain => 3,
        _ => 2,
    }
}

fn contacts_of(look: &Look, post: Post) -> BTreeMap<Id, Contact> {
    if post.displays() == Displays::NONE {
        return BTreeMap::new();
    }
    let Some(surroundings) = look.surroundings() else { return BTreeMap::new() };
    let mut contacts = surroundings.contacts(post.displays());
    if post == Post::Crew(Role::Comms) {
        let is_kind = |it: &Contact, name| it.kind.get().is_some_and(|kind| kind.name == name);
        let can_talk = |it: &Contact| {
            ["STARBASE", "SHIP", "COMPUTER_SHIP"].iter().any(|name| is_kind(it, *name))
        };
        contacts.retain(|it| it.scanned.is_on() && can_talk(it));
        contacts.sort_by_key(|it| !is_kind(it, "STARBASE"));
        contacts.truncate(MAX_TO_HAIL);
    }
    contacts.sort_by_key(|it| (!it.selected.is_on(), !it.scanned.is_on()));
    contacts.truncate(MAX_CONTACTS);
    let mut all: BTreeMap<_, _> = contacts.into_iter().map(|it| (Id::Object(it.id), it)).collect();
    if !matches!(post, Post::Crew(Role::Comms | Role::Weapons)) {
        all.extend(
            surroundings.waypoints().iter().map(|it| (Id::Waypoint(it.row), as_contact(it))),
        );
    }
    all
}

fn as_contact(waypoint: &Waypoint) -> Contact {
    let Waypoint { selected, on_navigation, offset, course, .. } = *waypoint;
    let [range, bearing, mark] =
        [course.range, course.bearing, course.mark].map(|it| it.get().unwrap_or_default());
    Contact { selected, on_navigation, offset, range, bearing, mark, ..Contact::default() }
}

/// A contact as pages have it: in whole numbers, and without the keys that are false or zero.
fn describe(id: Id, contact: &Contact, tick: u32, station: &Station) -> Map<String, Value> {
    let mut all = readouts::json(contact, station.game().station);
    let taken = KEYS.into_iter().map(|key| (key.to_owned(), all[key].take()));
    let mut json: Map<_, _> = taken.filter(|(_, value)| *value != false).collect();
    let whole = |value: f64| value.round() as i64;
    let motion = contact.offset.into_iter().chain(contact.velocity).map(whole);
    json.insert(
        "track".into(),
        [tick.into()].into_iter().chain(motion).collect::<Vec<i64>>().into(),
    );
    json.insert("course".into(), json!([contact.range, contact.bearing, contact.mark].map(whole)));
    json.insert("heading".into(), contact.heading.get().map(whole).into());
    for (key, size) in [("radius", contact.radius), ("blur", contact.blur)] {
        json.insert(key.into(), (size > 0.0).then(|| whole(size)).into());
    }
    if let Id::Waypoint(row) = id {
        json.insert("kind".into(), "waypoint".into());
        json.insert("name".into(), format!("Waypoint {row}").into());
    }
    json
}
