//! Writing a message as JSON, directly into a buffer.

use serde_json::Value;
use serde_json::ser::{CompactFormatter, Formatter};
use snisnet::protocol::{FieldValue, Fields, Frame, Items};
use snisnet::text::until_nul;

use crate::output::harmless_json;

/// Appends the line for a stream's message number `index`, which starts at `offset`.
pub fn write_line(out: &mut Vec<u8>, index: u64, offset: u64, frame: Frame, shows_secrets: bool) {
    let (mut json, layout) = (Json(out), frame.layout());
    json.put("{\"index\":").integer(index).put(",\"offset\":").integer(offset);
    json.put(",\"opcode\":").integer(frame.opcode().into());
    json.put(",\"name\":\"").put(layout.opcode_name);
    json.put("\",\"length\":").integer(frame.bytes().len() as u64).put(",\"fields\":{");
    if let Some(subcode) = layout.subcode {
        json.put("\"subcode\":").integer(subcode.into()).put(",");
    }
    json.fields(frame.fields(), shows_secrets).close("}}\n");
}

/// A JSON writer. It puts a comma after every member and item, and [`Json::close`] removes the last
/// one.
struct Json<'a>(&'a mut Vec<u8>);

impl Json<'_> {
    #[inline(always)]
    fn put(&mut self, text: &str) -> &mut Self {
        self.0.extend_from_slice(text.as_bytes());
        self
    }

    #[inline(always)]
    fn close(&mut self, brackets: &str) -> &mut Self {
        self.0.pop_if(|last| *last == b',');
        self.put(brackets)
    }

    #[inline(always)]
    fn integer(&mut self, value: u64) -> &mut Self {
        // Writing to a Vec cannot fail.
        let _ = CompactFormatter.write_u64(self.0, value);
        self
    }

    #[inline(always)]
    fn signed(&mut self, value: i64) -> &mut Self {
        let _ = CompactFormatter.write_i64(self.0, value);
        self
    }

    #[inline(always)]
    fn real(&mut self, value: f64) -> &mut Self {
        let _ = CompactFormatter.write_f64(self.0, value);
        self
    }

    fn fields(&mut self, fields: Fields, shows_secrets: bool) -> &mut Self {
        for (field, value) in fields {
            self.put("\"").put(field.name).put("\":");
            if field.is_secret && !shows_secrets {
                self.put("{\"hidden\":true},");
            } else {
                self.value(value).put(",");
            }
        }
        self
    }

    #[inline(always)]
    fn value(&mut self, value: FieldValue) -> &mut Self {
        match value {
            FieldValue::Integer(value) => self.integer(value),
            FieldValue::Scaled { raw, value } => {
                self.put("{\"raw\":").signed(raw).put(",\"value\":").real(value).put("}")
            }
            FieldValue::Quaternion { raw, value } => {
                self.put("{\"raw\":[");
                for component in raw {
                    self.signed(component.into()).put(",");
                }
                self.close("],\"value\":[");
                for component in value {
                    self.real(component.into()).put(",");
                }
                self.close("]}")
            }
            FieldValue::Text(bytes) => {
                self.hex(bytes).put(",\"text\":").string(until_nul(bytes)).put("}")
            }
            FieldValue::Bytes(bytes) => self.hex(bytes).put("}"),
            FieldValue::Record(fields) => self.put("{").fields(fields, false).close("}"),
            FieldValue::List(items) => self.list(items),
        }
    }

    fn list(&mut self, items: Items) -> &mut Self {
        self.put("[");
        for item in items {
            self.value(item).put(",");
        }
        self.close("]")
    }

    /// Opens an object and writes its `hex` member. The caller closes it.
    fn hex(&mut self, bytes: &[u8]) -> &mut Self {
        let start = self.put("{\"hex\":\"").0.len();
        self.0.resize(start + 2 * bytes.len(), 0);
        hex::encode_to_slice(bytes, &mut self.0[start..]).expect("each byte has two digits");
        self.put("\"")
    }

    fn string(&mut self, bytes: &[u8]) -> &mut Self {
        let text = String::from_utf8_lossy(bytes);
        if bytes.iter().all(|byte| matches!(byte, b' '..=b'~') && !b"\"\\".contains(byte)) {
            self.put("\"").put(&text).put("\"")
        } else {
            self.put(&harmless_json(&Value::from(text)))
        }
    }
}
