//! Printing a stream's messages, for `decode` and `watch`.

use clap::Args;
use serde_json::{Map, Value, json};
use snisnet::Result;
use snisnet::games::snis001::LAYOUTS;
use snisnet::protocol::{FieldValue, Frame};
use snisnet::text::until_nul;

use crate::output;

#[derive(Args)]
pub struct Printer {
    /// Print a line of JSON for each message
    #[arg(long)]
    json: bool,
    /// Print only these messages, by name or number, such as COMMS_TRANSMISSION,100
    #[arg(long, value_name = "OPCODES", value_delimiter = ',', value_parser = opcode)]
    only: Vec<u32>,
    /// The messages met so far.
    #[arg(skip)]
    index: u64,
}

fn opcode(text: &str) -> Result<u32, String> {
    let name = text.trim().replace('-', "_").to_ascii_uppercase();
    let name = name.trim_start_matches("SNISNET_OP_");
    let found = LAYOUTS.iter().find(|each| each.name == name || name.parse() == Ok(each.opcode));
    found.map(|layout| layout.opcode).ok_or_else(|| {
        let alike = LAYOUTS.iter().map(|each| each.name).filter(|each| each.contains(name));
        let examples: Vec<_> = alike.take(6).chain(["100"]).collect();
        format!("expected a message's whole name or its number, such as {}", examples.join(", "))
    })
}

impl Printer {
    /// Prints the message that starts at `offset`. Returns false once the reader has gone.
    pub fn print(&mut self, offset: u64, frame: Frame) -> Result<bool> {
        let (index, layout) = (self.index, frame.layout());
        self.index += 1;
        if !self.only.is_empty() && !self.only.contains(&layout.opcode) {
            return Ok(true);
        }
        if !self.json {
            return output::line(format_args!("{offset:>8}  {frame}"));
        }
        let fields = frame.fields();
        let fields: Map<_, _> = fields.map(|(field, is)| (field.name.into(), value(is))).collect();
        output::json(&json!({
            "index": index,
            "offset": offset,
            "opcode": layout.opcode,
            "name": layout.name,
            "length": frame.bytes().len(),
            "fields": fields,
        }))
    }
}

fn value(value: FieldValue) -> Value {
    match value {
        FieldValue::Integer(number) => number.into(),
        FieldValue::Scaled { raw, value } => json!({ "raw": raw, "value": value }),
        FieldValue::Text(bytes) => {
            json!({ "hex": output::hex(bytes), "text": String::from_utf8_lossy(until_nul(bytes)) })
        }
        FieldValue::Quaternion { raw, value } => json!({ "raw": raw, "value": value }),
        FieldValue::Bytes(bytes) => json!({ "hex": output::hex(bytes) }),
        FieldValue::Record(fields) => {
            fields.map(|(field, is)| (field.name, self::value(is))).collect()
        }
        FieldValue::List(items) => items.map(self::value).collect(),
    }
}
