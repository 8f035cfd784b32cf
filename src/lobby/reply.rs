//! A lobby's answer to a filter: a count, then that many records.

use super::{MAX_SERVERS, Record, Version, is_listable};
use crate::{Error, ErrorKind, Result};

/// The length in bytes of the count that starts a reply.
pub const HEADER_LENGTH: usize = size_of::<u32>();

/// Encodes a reply that lists `records`, or as many of them as the game accepts.
pub fn encode(records: impl Iterator<Item = Record>) -> Vec<u8> {
    let mut reply = vec![0; HEADER_LENGTH];
    let mut count = 0_u32;
    for record in records.take(MAX_SERVERS) {
        record.encode(&mut reply);
        count += 1;
    }
    reply[..HEADER_LENGTH].copy_from_slice(&count.to_be_bytes());
    reply
}

/// How many bytes follow `header`.
pub fn body_length(version: Version, header: [u8; HEADER_LENGTH]) -> Result<usize> {
    match u32::from_be_bytes(header) as usize {
        count @ ..=MAX_SERVERS => Ok(count * version.record_length()),
        count => Err(Error::new(
            ErrorKind::Protocol,
            format_args!("the reply counts {count} servers; the limit is {MAX_SERVERS}"),
        )),
    }
}

/// Decodes the records in a reply's body, and skips any whose address is not
/// [listable](is_listable).
pub fn records(version: Version, body: &[u8]) -> impl Iterator<Item = Record> {
    body.chunks(version.record_length())
        .filter_map(move |bytes| Record::decode(version, bytes))
        .filter(|record| is_listable(*record.address.ip()))
}

/// Decodes the reply at the start of `bytes`, or returns `None` if it is incomplete.
pub fn decode(version: Version, bytes: &[u8]) -> Result<Option<Vec<Record>>> {
    let Some((header, rest)) = bytes.split_first_chunk() else { return Ok(None) };
    let body = rest.get(..body_length(version, *header)?);
    Ok(body.map(|body| records(version, body).collect()))
}
