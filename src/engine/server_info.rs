//! What a server tells a browser.

use super::auth::check_utf8;
use super::{Bare, Info, Message, PROTOCOL, framed};
use crate::protocol::{Frame, InfoRequest, Typed};
use crate::{Error, ErrorKind, Result};

const MAX_VALUES: usize = 16;
const MAX_VALUE_BYTES: usize = 1024;

/// The application's keys and values for browsers to show, in the order in which they were first set.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Values(Vec<(Vec<u8>, Vec<u8>)>);

impl Values {
    /// Sets a key's value, or with `None` removes the key.
    pub fn set(&mut self, key: &[u8], value: Option<&[u8]>) -> Result<()> {
        check_utf8("the key", key)?;
        check_utf8("the value", value.unwrap_or_default())?;
        let mut changed = self.clone();
        match (self.0.iter().position(|(old, _)| old == key), value) {
            (Some(at), Some(value)) => changed.0[at].1 = value.into(),
            (Some(at), None) => drop(changed.0.remove(at)),
            (None, value) => changed.0.extend(value.map(|value| (key.into(), value.into()))),
        }
        if changed.0.len() > MAX_VALUES || changed.to_wire().len() > MAX_VALUE_BYTES {
            let message = format!(
                "a server has at most {MAX_VALUES} values, of {MAX_VALUE_BYTES} bytes in all"
            );
            return Err(Error::new(ErrorKind::Limit, message));
        }
        *self = changed;
        Ok(())
    }

    /// Each key and its value. Neither holds a NUL.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (&[u8], &[u8])> {
        self.0.iter().map(|(key, value)| (&key[..], &value[..]))
    }

    /// The wire form: keys and values in turn, each ended by a NUL.
    pub fn to_wire(&self) -> Vec<u8> {
        self.iter().flat_map(|(key, value)| [key, b"\0", value, b"\0"]).flatten().copied().collect()
    }

    /// Reads that wire form. It stops at the limits, or at an incomplete pair.
    pub fn pairs(bytes: &[u8]) -> impl Iterator<Item = (&[u8], &[u8])> {
        let mut texts = bytes[..bytes.len().min(MAX_VALUE_BYTES)].split_inclusive(|&it| it == 0);
        let mut next = move || texts.next()?.strip_suffix(b"\0");
        std::iter::from_fn(move || Some((next()?, next()?))).take(MAX_VALUES)
    }
}

/// A server's answer to a query.
#[derive(Clone, Debug, PartialEq)]
pub struct Details {
    /// What every server says.
    pub info: Info,
    /// What its application adds.
    pub values: Values,
}

impl Details {
    /// The query with which a browser asks for the details.
    pub fn question() -> InfoRequest {
        let query = framed(Message::Query(Bare::default()));
        InfoRequest {
            protocol: &PROTOCOL,
            bytes: [PROTOCOL.tag.as_bytes(), query.bytes()].concat(),
            identify: |frame| Self::of(frame).map(|details| details.info.id),
        }
    }

    /// The details in an INFO.
    pub fn of(frame: Frame) -> Option<Self> {
        let Message::Info(info) = Message::of(frame)? else { return None };
        let values = Values::pairs(frame.rest()).map(|(key, value)| (key.into(), value.into()));
        Some(Self { info, values: Values(values.collect()) })
    }
}
