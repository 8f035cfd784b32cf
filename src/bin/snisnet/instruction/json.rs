//! Builds a request from JSON. The JSON has the form that `decode --json` prints, or has the fields
//! directly beside `name`.

use serde_json::{Map, Value};
use snisnet::bridge::mark;
use snisnet::bridge::station::command::nearest;
use snisnet::marshal::quaternion;
use snisnet::marshal::scaled::{decode_signed, decode_unsigned, encode_signed, encode_unsigned};
use snisnet::protocol::{Field, FieldKind, Layout, OwnedFrame, Protocol, Sender};
use snisnet::text::until_nul;
use snisnet::{Error, Result};

use crate::output::harmless_json;

type Object = Map<String, Value>;

pub fn from_json(protocol: &Protocol, json: &Object) -> Result<OwnedFrame> {
    let mut fields = match json.get("fields") {
        Some(Value::Object(fields)) => fields.clone(),
        Some(_) => return Err(Error::invalid("\"fields\" is not an object")),
        None => json.clone(),
    };
    fields.retain(|key, _| key != "name" && key != "opcode");
    let layout = find_layout(protocol, json, fields.get("subcode")).map_err(Error::invalid)?;
    if layout.subcode.is_some() {
        fields.remove("subcode");
    }
    let mut bytes = OwnedFrame::zeroed(layout).bytes()[..layout.header_len].to_vec();
    let invalid = |why: &dyn std::fmt::Display| Error::invalid(format_args!("{layout}: {why}"));
    bytes.extend(encode_body(layout.body.fields, &fields).map_err(|why| invalid(&why))?);
    match protocol.parse_frame(Sender::Client, &bytes).map_err(|why| invalid(&why))? {
        Some(frame) if frame.layout().code == layout.code => Ok(frame.into()),
        _ => Err(invalid(&"that sub-code is another message's")),
    }
}

fn find_layout(
    protocol: &Protocol,
    json: &Object,
    subcode: Option<&Value>,
) -> Result<&'static Layout, String> {
    let (name, opcode) = (json.get("name"), json.get("opcode"));
    let given =
        harmless_json(name.or(opcode).ok_or("a message needs a \"name\" or an \"opcode\"")?);
    let name = name.map(|name| name.as_str().unwrap_or_default().replace('-', "_").to_uppercase());
    let requests = || protocol.layouts.iter().filter(|row| row.direction.allows(Sender::Client));
    let is_named =
        |row: &Layout| name.as_deref().is_none_or(|it| [row.name, row.opcode_name].contains(&it));
    let mut rows: Vec<_> = requests().filter(|row| is_named(row)).collect();
    if rows.is_empty() {
        let advice = nearest(name.as_deref().unwrap_or_default(), requests().map(|row| row.name));
        return Err(format!("{protocol} has no request {given}{}", did_you_mean(advice)));
    }
    rows.retain(|row| opcode.is_none_or(|opcode| *opcode == row.opcode));
    rows.retain(|row| subcode.zip(row.subcode).is_none_or(|(given, own)| *given == own));
    match rows[..] {
        [] => Err(format!("{protocol} has no request {given} with that opcode and sub-code")),
        [first, _, ..] if subcode.is_none() => {
            Err(format!("{given} needs a \"subcode\", or a variant's name such as {}", first.name))
        }
        [first, ..] => Ok(first),
    }
}

/// Encodes a body from the `given` fields. List lengths and the ship's id may be left out, because
/// they are filled in.
fn encode_body(fields: &[Field], given: &Object) -> Result<Vec<u8>, String> {
    let names = || fields.iter().map(|field| field.name);
    if let Some(key) = given.keys().find(|key| names().all(|name| name != *key)) {
        let (shown, advice) = (harmless_json(&key.as_str().into()), nearest(key, names()));
        return Err(format!("there is no field {shown}{}", did_you_mean(advice)));
    }
    let mut parts = Vec::new();
    for field in fields {
        parts.push(match (given.get(field.name), field.kind, field.mark) {
            (_, FieldKind::Count(_), _) | (None, _, Some(mark::OWN_SHIP | mark::UNUSED)) => {
                vec![0; field.kind.fixed_size()]
            }
            (None, ..) => return Err(format!("\"{}\" is missing", field.name)),
            (Some(value), kind, _) => {
                encode(field, kind, value).map_err(|why| format!("\"{}\" {why}", field.name))?
            }
        });
    }
    let counts = (0..fields.len()).filter(|&at| matches!(fields[at].kind, FieldKind::Count(_)));
    let lists = fields.iter().enumerate().filter_map(|(at, it)| Some((at, it.kind.list()?)));
    for (count, (list, (size, most))) in counts.zip(lists) {
        let (name, length) = (fields[list].name, parts[list].len() / size);
        if length > most {
            return Err(format!("\"{name}\" has length {length}; the limit is {most}"));
        }
        parts[count] = integer(length as u64, parts[count].len())?;
    }
    Ok(parts.concat())
}

fn encode(field: &Field, kind: FieldKind, value: &Value) -> Result<Vec<u8>, String> {
    let items = |item: &FieldKind| {
        let items = value.as_array().ok_or("is not an array")?.iter();
        items.map(|it| encode(field, *item, it)).collect::<Result<Vec<_>, _>>()
    };
    match kind {
        FieldKind::Integer(size) | FieldKind::Count(size) => {
            integer(integer_value(field, value)?, size)
        }
        FieldKind::Signed(scale) => {
            let decode = |raw| i32::try_from(raw).ok().map(|raw| decode_signed(raw, scale));
            encode_real(value, -f64::from(scale), scale.into(), decode, |it| {
                encode_signed(it, scale).into()
            })
        }
        FieldKind::Unsigned(scale) => {
            let decode = |raw| u32::try_from(raw).ok().map(|raw| decode_unsigned(raw, scale));
            encode_real(value, 0.0, scale.into(), decode, |it| encode_unsigned(it, scale).into())
        }
        FieldKind::Quaternion => encode_quaternion(value),
        FieldKind::Padded { size, .. } => match text(value, false)? {
            long if long.len() > size => Err(format!("is longer than {size} bytes")),
            text => Ok([&text[..], &vec![0; size - text.len()]].concat()),
        },
        FieldKind::Text(_) | FieldKind::Bytes(_) => Some(text(value, field.ends_in_nul)?)
            .filter(|text| !text.is_empty())
            .ok_or("is empty, and the original server disconnects on that".into()),
        FieldKind::Record(record) => {
            encode_body(record.fields, value.as_object().ok_or("is not an object")?)
        }
        FieldKind::List(item, _) => Ok(items(item)?.concat()),
        FieldKind::Array(item, count) => Some(items(item)?)
            .filter(|items| items.len() == count)
            .map(|items| items.concat())
            .ok_or(format!("does not have {count} items")),
    }
}

/// Reads an integer field from a number, a boolean, or the name of one of the field's values.
fn integer_value(field: &Field, value: &Value) -> Result<u64, String> {
    let names = field.set.map_or(&[][..], |set| set.values);
    let named = |given: &str| names.iter().find(|(name, _)| name.eq_ignore_ascii_case(given));
    let number = match value {
        Value::Bool(is_on) => Some((*is_on).into()),
        Value::String(name) => named(name).map(|&(_, number)| number.into()),
        other => other.as_u64(),
    };
    number.ok_or("is not a whole number from 0 up, or the name of one".into())
}

fn integer(number: u64, size: usize) -> Result<Vec<u8>, String> {
    match u64::MAX >> (64 - 8 * size) {
        most if number > most => Err(format!("is {number}; the limit is {most}")),
        _ => Ok(number.to_be_bytes()[size_of::<u64>() - size..].into()),
    }
}

/// Encodes a real number from its `value`, or exactly from its `raw` wire integer. If both are
/// given they must agree, so that an edited `value` is not silently ignored.
fn encode_real(
    given: &Value,
    least: f64,
    most: f64,
    decode: impl Fn(i64) -> Option<f64>,
    encode: impl Fn(f64) -> i64,
) -> Result<Vec<u8>, String> {
    let value = given.get("value").unwrap_or(given).as_f64();
    let raw = match given.get("raw") {
        Some(raw) => {
            let read = raw.as_i64().and_then(|raw| Some((raw, decode(raw)?)));
            let (raw, meant) = read.ok_or("has a \"raw\" that does not fit")?;
            value
                .is_none_or(|it| it == meant)
                .then_some(raw)
                .ok_or_else(|| differing("raw", "value"))?
        }
        None => value
            .filter(|value| (least..=most).contains(value))
            .map(encode)
            .ok_or(format!("is not a number from {least} to {most}"))?,
    };
    Ok((raw as u32).to_be_bytes().into())
}

fn encode_quaternion(given: &Value) -> Result<Vec<u8>, String> {
    let value =
        serde_json::from_value::<[f32; 4]>(given.get("value").unwrap_or(given).clone()).ok();
    let Some(raw) = given.get("raw") else {
        let value = value.filter(|value| value.iter().all(|it| it.abs() <= 1.0));
        return Ok(quaternion::encode(value.ok_or("is not four numbers from -1 to 1")?).into());
    };
    let raw: [i16; 4] =
        serde_json::from_value(raw.clone()).map_err(|_| "has a \"raw\" that does not fit")?;
    let bytes = std::array::from_fn(|at| raw[at / 2].to_be_bytes()[at % 2]);
    let agrees = value.is_none_or(|value| value == quaternion::decode(bytes));
    agrees.then(|| bytes.into()).ok_or_else(|| differing("raw", "value"))
}

fn text(given: &Value, ends_in_nul: bool) -> Result<Vec<u8>, String> {
    let text = given.get("text").unwrap_or(given).as_str();
    let Some(hex) = given.get("hex") else {
        let nul = if ends_in_nul { "\0" } else { "" };
        return Ok([text.ok_or("is not a string")?, nul].concat().into());
    };
    let bytes = hex.as_str().and_then(|digits| hex::decode(digits).ok());
    let bytes = bytes.ok_or("has a \"hex\" that is not pairs of hexadecimal digits")?;
    let agrees = text.is_none_or(|text| text == String::from_utf8_lossy(until_nul(&bytes)));
    agrees.then_some(bytes).ok_or_else(|| differing("hex", "text"))
}

fn differing(exact: &str, plain: &str) -> String {
    format!("has a \"{exact}\" and a \"{plain}\" that differ; leave one out")
}

fn did_you_mean(name: Option<&str>) -> String {
    name.map(|name| format!("; did you mean \"{name}\"?")).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use snisnet::bridge::{self, snis068};
    use snisnet::protocol::Decoder;

    use super::*;

    fn parse(protocol: &Protocol, line: &[u8]) -> Result<OwnedFrame> {
        from_json(protocol, &serde_json::from_slice(line).unwrap())
    }

    #[test]
    fn every_request_of_the_original_clients_comes_back_from_its_json() {
        for protocol in bridge::protocols() {
            let folder = format!("tests/data/{}", protocol.tag.to_lowercase());
            let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
            let mut count = 0;
            for path in paths.filter(|path| path.to_string_lossy().ends_with("c2s.bin")) {
                let mut decoder = Decoder::new(protocol, Sender::Client);
                decoder.feed(&std::fs::read(path).unwrap());
                while let Some(frame) = decoder.next_frame().unwrap() {
                    let mut line = Vec::new();
                    crate::json::write_line(&mut line, 0, 0, frame, true);
                    assert_eq!(parse(protocol, &line).unwrap().frame(), frame);
                    count += 1;
                }
            }
            assert!(count > 100, "{protocol}");
        }
    }

    #[test]
    fn the_short_form_needs_only_what_cannot_be_worked_out() {
        for (line, bytes) in [
            (r#"{"name":"set_throttle","value":200}"#, &b"\x8b\x03\0\0\0\0\xc8"[..]),
            (r#"{"opcode":159,"on":true}"#, b"\x9f\x01"),
            (r#"{"name":"ROLE_ONSCREEN","display_mode":"science"}"#, b"\x86\x04"),
            (r#"{"name":"COMPUTER_SPEECH","text":"a"}"#, b"\xe6\x02\x02a\0"),
            (
                r#"{"name":"REQUEST_WEAPONS_YAW_PITCH","yaw":68,"pitch":0}"#,
                b"\xc6\x7f\xff\xff\xff\0\0\0\0",
            ),
        ] {
            assert_eq!(
                parse(&snis068::PROTOCOL, line.as_bytes()).unwrap().bytes(),
                bytes,
                "{line}"
            );
        }
    }

    #[test]
    fn a_bad_message_is_told_why() {
        for (line, reason) in [
            (r#"{"value":1}"#, "needs a \"name\""),
            (r#"{"name":"SET_THROTLE"}"#, "did you mean \"SET_THROTTLE\"?"),
            (r#"{"name":"UPDATE_SHIP"}"#, "has no request"),
            (r#"{"opcode":139,"value":1}"#, "needs a \"subcode\""),
            (r#"{"name":"SET_THROTTLE"}"#, "\"value\" is missing"),
            (r#"{"name":"SET_THROTTLE","valu":1}"#, "did you mean \"value\"?"),
            (r#"{"name":"SET_THROTTLE","value":256}"#, "the limit is 255"),
            (r#"{"name":"WAYPOINT_ADD","x":{"raw":0,"value":5},"y":0,"z":0}"#, "differ"),
            (r#"{"name":"WAYPOINT_ADD","x":1e9,"y":0,"z":0}"#, "not a number from"),
            (r#"{"name":"COMPUTER_REQUEST","text":{"hex":"61","text":"b"}}"#, "differ"),
            (r#"{"name":"COMPUTER_REQUEST","text":""}"#, "is empty"),
        ] {
            let why = parse(&snis068::PROTOCOL, line.as_bytes()).unwrap_err().to_string();
            assert!(why.contains(reason), "{line}: {why}");
        }
    }
}
