//! Asking the server for things.

use super::{Client, over};
use crate::bridge::mark;
use crate::protocol::{Effect, FieldKind, Layout, OwnedFrame, Sender};
use crate::{Error, ErrorKind, Result};

impl Client {
    /// Queues a request, whole or not at all.
    pub fn send(&mut self, mut request: OwnedFrame) -> Result<()> {
        let layout = request.layout();
        self.protocol().check_own(layout)?;
        if !layout.direction.allows(Sender::Client) || layout.meaning.effect == Effect::Login {
            return Err(Error::invalid(format_args!("{layout} is not a request")));
        }
        if let Some(reason) = &self.ended {
            return Err(over(ErrorKind::Closed, reason));
        }
        // What was meant for one connection must not reach a later one, perhaps hours later.
        if self.has_ever_joined || self.failures > 0 {
            self.visit.joined_ship()?;
        }
        self.rules.prepare(&mut request, &self.visit)?;
        if self.options.merge_settings && layout.meaning.is_setting {
            self.visit.outbox.hold(request);
            return Ok(());
        }
        self.visit.outbox.push(request.frame())
    }

    /// Queues a request that has at most one value, filling in the own ship where it is named.
    pub fn request(&mut self, code: u32, value: u32) -> Result<()> {
        self.send_for_own_ship(OwnedFrame::with_value(self.protocol().sendable(code)?, value)?)
    }

    /// Queues a request, filling in the own ship where it is named.
    pub fn send_for_own_ship(&mut self, mut request: OwnedFrame) -> Result<()> {
        if request.layout().body.has(mark::OWN_SHIP) {
            request.set_word(mark::OWN_SHIP, self.visit.joined_ship()?);
        }
        self.send(request)
    }

    /// Queues a line of comms.
    pub fn say(&mut self, text: &[u8]) -> Result<()> {
        if text.is_empty() {
            return Err(Error::invalid(
                "the text is empty, and the original server disconnects on that",
            ));
        }
        self.send(self.rules.say(text)?)
    }
}

impl OwnedFrame {
    /// A request that has at most one value. One that has none ignores `value`.
    pub fn with_value(layout: &'static Layout, value: u32) -> Result<Self> {
        let mut request = Self::zeroed(layout);
        if let Some((index, least, most)) = single_value(layout)? {
            if !(least..=most).contains(&value) {
                let message = format!("{layout} takes {least} to {most}, not {value}");
                return Err(Error::invalid(message));
            }
            request.set_integer(index, value.into());
        }
        Ok(request)
    }
}

/// The place and the range of the one field that is the caller's to give, if there is one.
fn single_value(layout: &Layout) -> Result<Option<(usize, u32, u32)>> {
    let fields = layout.body.fields.iter().enumerate();
    let mut given =
        fields.filter(|(_, it)| !matches!(it.mark, Some(mark::OWN_SHIP | mark::UNUSED)));
    match (given.next(), given.next()) {
        (None, _) => return Ok(None),
        (Some((index, field)), None) => {
            if let FieldKind::Integer(size @ 1..=4) = field.kind {
                let (least, most) = field.range.unwrap_or((0, u32::MAX >> (32 - 8 * size)));
                return Ok(Some((index, least, most)));
            }
        }
        _ => {}
    }
    Err(Error::invalid(format_args!("{layout} is not a request with a single value")))
}
