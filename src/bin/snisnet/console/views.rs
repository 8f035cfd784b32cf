//! The contacts and the other views that a console was asked for, each printed when it changes.

use serde_json::{Value as Json, json};
use snisnet::bridge::station::Station;
use snisnet::bridge::station::contact::{DISPLAYS, Displays};

use crate::readouts::{self, View};

/// Parses a display's name, such as `navigation` or `long-range`.
pub fn parse_display(text: &str) -> Result<Displays, String> {
    let wanted = text.trim().to_lowercase().replace('_', "-");
    let all = [("all".to_string(), Displays::ALL)];
    let each = DISPLAYS.iter().map(|it| (it.name.to_lowercase().replace('_', "-"), it.set));
    let (names, sets): (Vec<_>, Vec<_>) = each.chain(all).unzip();
    let found = names.iter().position(|name| *name == wanted);
    found.map(|at| sets[at]).ok_or_else(|| format!("the displays are {}", names.join(", ")))
}

/// Parses a view's name, such as `deck`.
pub fn parse_view(text: &str) -> Result<View, String> {
    let found = View::ALL.into_iter().find(|view| view.name().eq_ignore_ascii_case(text.trim()));
    found.ok_or_else(|| format!("the views are {}", View::ALL.map(View::name).join(", ")))
}

/// Works out what to print besides the ship.
pub struct Views {
    displays: Displays,
    views: Vec<View>,
    /// What was last printed for each: the contacts first, if they are wanted.
    shown: Vec<Json>,
}

impl Views {
    pub fn new(displays: &[Displays], views: &[View]) -> Self {
        Self {
            displays: displays.iter().fold(Displays::NONE, |all, &one| all | one),
            views: View::ALL.into_iter().filter(|view| views.contains(view)).collect(),
            shown: Vec::new(),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.displays == Displays::NONE && self.views.is_empty()
    }

    /// Makes the next call of [`Views::changes`] return everything.
    pub fn forget(&mut self) {
        self.shown.clear();
    }

    /// The name and the keys of an event for each view that differs from the last time.
    pub fn changes(&mut self, station: &Station) -> Vec<(&'static str, Json)> {
        let contacts = (self.displays != Displays::NONE)
            .then(|| ("contacts", readouts::contacts(station, self.displays)));
        let views = self.views.iter().map(|view| (view.name(), view.read(station)));
        let (before, mut changes) = (std::mem::take(&mut self.shown), Vec::new());
        for (at, (name, now)) in contacts.into_iter().chain(views).enumerate() {
            if before.get(at) != Some(&now) {
                changes.push((name, json!({ name: now })));
            }
            self.shown.push(now);
        }
        changes
    }
}
