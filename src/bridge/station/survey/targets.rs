//! Finding the object that a command means.

use super::Survey;
use crate::bridge::station::command::{Target, nearest};
use crate::bridge::station::contact::{Contact, Displays};
use crate::bridge::station::geometry::{Vector, minus};
use crate::text::{Printable, shortened};
use crate::{Error, ErrorKind, Result};

/// An error quotes at most this much of a name.
const MAX_QUOTED_BYTES: usize = 40;

fn not_found(message: impl std::fmt::Display) -> Error {
    Error::new(ErrorKind::NotFound, message)
}

impl Survey<'_> {
    pub(in super::super) fn id_of(&self, target: &Target) -> Result<u32> {
        let selected = self.ship.selected_object.get();
        let mut scanned = self.contacts(Displays::ALL);
        scanned.retain(|it| {
            it.scanned.is_on() && it.kind.get().is_some_and(|kind| !kind.is_fleeting())
        });
        let ids = scanned.iter().map(|contact| contact.id);
        let nothing_scanned = || not_found("science has scanned nothing");
        match target {
            Target::Selected => selected.ok_or_else(|| self.nothing_selected()),
            Target::Nearest => ids.clone().next().ok_or_else(nothing_scanned),
            Target::Next => {
                let later = ids.clone().filter(|&id| Some(id) > selected).min();
                later.or(ids.min()).ok_or_else(nothing_scanned)
            }
            Target::Named(name) => {
                let is_named = |it: &&Contact| it.name.text().eq_ignore_ascii_case(name.as_bytes());
                let found = scanned.iter().find(is_named);
                found.map(|contact| contact.id).ok_or_else(|| unknown_name(name, &scanned))
            }
        }
    }

    /// The way to a target, which for `selected` may be a waypoint.
    pub(in super::super) fn offset_of_target(&self, target: &Target) -> Result<Vector> {
        match (target, self.selection()) {
            (Target::Selected, Some((position, _))) => Ok(minus(position, self.viewpoint.position)),
            _ => self.offset_of_contact(self.id_of(target)?),
        }
    }

    /// The way to an object, as well as the displays show it.
    pub(in super::super) fn offset_of_contact(&self, id: u32) -> Result<Vector> {
        let contact = self.contacts(Displays::ALL).into_iter().find(|contact| contact.id == id);
        contact.map(|it| it.offset).ok_or_else(|| not_found("no display shows that object"))
    }

    fn nothing_selected(&self) -> Error {
        if self.ship.selected_object_known.is_on() {
            not_found("science has selected no object")
        } else {
            not_found("this station has not been told what science has selected")
        }
    }
}

fn unknown_name(name: &str, scanned: &[Contact]) -> Error {
    let names = scanned.iter().filter_map(|contact| str::from_utf8(contact.name.text()).ok());
    let advice =
        nearest(name, names).map(|it| format!("; did you mean \"{}\"?", Printable(it.as_bytes())));
    not_found(format_args!(
        "science has scanned nothing named \"{}\"{}",
        Printable(shortened(name.as_bytes(), MAX_QUOTED_BYTES)),
        advice.unwrap_or_default()
    ))
}
