//! Making a request that has at most one value, from its row and that value.

use crate::bridge::mark;
use crate::protocol::{FieldKind, Layout, OwnedFrame};
use crate::{Error, Result};

impl OwnedFrame {
    /// A request that has at most one value. A request that has none ignores `value`.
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

    /// The requests that leave a toggle at `value` whatever its state: one that sets it to
    /// `neutral`, and then one that sets it to `value`.
    pub fn reset_and_set(layout: &'static Layout, neutral: u32, value: u32) -> Result<Vec<Self>> {
        let values = std::iter::once(neutral).chain((value != neutral).then_some(value));
        values.map(|value| Self::with_value(layout, value)).collect()
    }
}

/// The index, the least value and the greatest value of the one field that the caller has to give.
/// Returns `None` if there is no such field.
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
