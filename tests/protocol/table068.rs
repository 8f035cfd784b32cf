//! Compares the SNIS068 table with `layouts.json`, a list of the game's messages that was made
//! independently.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use serde_json::{Value, json};
use snisnet::bridge::mark;
use snisnet::bridge::snis068::{self, LAYOUTS, Message, PROTOCOL, code};
use snisnet::protocol::*;

use super::captures::read_of;

static GAME: LazyLock<Value> =
    LazyLock::new(|| serde_json::from_slice(&read_of(&PROTOCOL, "layouts.json")).unwrap());

fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

/// One message in `layouts.json`, or one variant of a message.
struct Listed {
    message: &'static Value,
    sender: Sender,
    /// The opcode, and the sub-code if the table has a row for it.
    head: Vec<u8>,
    fields: Vec<Value>,
    /// The JSON object that gives the message's length.
    sized: &'static Value,
}

fn listed() -> Vec<Listed> {
    let mut all = Vec::new();
    for message in items(&GAME["messages"]) {
        let sender = if message["direction"] == "c2s" { Sender::Client } else { Sender::Server };
        let (opcode, common) =
            (message["opcode"].as_u64().unwrap() as u8, items(&message["fields"]));
        for variant in items(&message["variants"]) {
            let head = vec![opcode, variant["subcode"].as_u64().unwrap() as u8];
            let fields = [&common[1..], items(&variant["fields"])].concat();
            all.push(Listed { message, sender, head, fields, sized: variant });
        }
        if message["other_subcodes"] != "close" {
            let sized = items(&message["variants"]).first().unwrap_or(message);
            all.push(Listed { message, sender, head: vec![opcode], fields: common.into(), sized });
        }
    }
    all
}

impl Listed {
    fn layout(&self) -> &'static Layout {
        // No variant has the sub-code 255.
        let found = PROTOCOL.find(self.sender, &[&self.head[..], &[255]].concat());
        found.unwrap_or_else(|| panic!("{:?} is missing", self.head))
    }
}

/// A field's type, as `layouts.json` writes it. `count` names the field that holds its length, if
/// any.
fn spell(kind: FieldKind, count: Option<&str>) -> Value {
    let repeated = |item: &FieldKind, count: Value| {
        let mut spelled = spell(*item, None);
        spelled["count"] = count;
        spelled
    };
    match kind {
        FieldKind::Integer(size) | FieldKind::Count(size) => {
            json!({"type": format!("u{}", 8 * size)})
        }
        FieldKind::Signed(68) => json!({"type": "R"}),
        FieldKind::Signed(scale) => json!({"type": "S", "scale": scale}),
        FieldKind::Unsigned(scale) => json!({"type": "U", "scale": scale}),
        FieldKind::Quaternion => json!({"type": "Q"}),
        FieldKind::Padded { size, .. } => json!({"type": "text", "size": size}),
        FieldKind::Text(_) => json!({"type": "text", "size": count}),
        FieldKind::Bytes(_) => json!({"type": "bytes", "size": count}),
        FieldKind::Record(body) => {
            check_fields(body, items(&GAME["records"][body.name]));
            json!({"type": "record", "record": body.name})
        }
        FieldKind::Array(item, times) => repeated(item, times.into()),
        FieldKind::List(item, _) => repeated(item, count.into()),
    }
}

fn check_fields(body: &BodyLayout, expected: &[Value]) {
    assert_eq!(body.fields.len(), expected.len(), "{}", body.name);
    let pairs = body.fields.iter().zip(expected);
    let mut counts = pairs.clone().filter(|(field, _)| matches!(field.kind, FieldKind::Count(_)));
    for (field, listed) in pairs {
        let path = format!("{}.{}", body.name, field.name);
        let count = field.kind.list().map(|(_, capacity)| {
            let (count, listed) = counts.next().unwrap();
            assert_eq!(capacity as u64, listed["max"].as_u64().unwrap_or(255), "{path}");
            count.name
        });
        let mut actual = spell(field.kind, count);
        actual["name"] = field.name.into();
        actual["set"] = field.set.map(|set| set.name).into();
        for key in ["name", "type", "scale", "size", "count", "record", "set"] {
            assert_eq!(actual[key], listed[key], "{key} of {path}");
        }
        // The table has extra ranges for values that the game accepts and then mishandles.
        for (key, actual) in [("min", field.range.map(|r| r.0)), ("max", field.range.map(|r| r.1))]
        {
            assert!(listed[key].is_null() || listed[key] == json!(actual), "{key} of {path}");
        }
    }
    assert!(counts.next().is_none());
}

#[test]
fn every_message_and_variant_has_the_games_fields() {
    assert_eq!(items(&GAME["messages"]).len(), 156);
    for each in listed() {
        let layout = each.layout();
        assert_eq!(layout.opcode_name, each.message["name"]);
        assert_eq!(layout.subcode, each.head.get(1).copied(), "{layout}");
        check_fields(layout.body, &each.fields);
        let key = if layout.body.has_lists { "fixed_length" } else { "length" };
        assert_eq!(layout.header_len + layout.body.fixed_size, each.sized[key], "{layout}");
        if each.sender == Sender::Server || layout.direction == Direction::ToServer {
            for (field, listed) in layout.body.fields.iter().zip(&each.fields) {
                let has_nul = listed["nul"] == "yes" || listed["nul"] == "padded";
                assert_eq!(field.ends_in_nul, has_nul && field.name != "label", "{layout}");
            }
        }
    }
    check_fields(PROTOCOL.preamble, &items(&GAME["preamble"])[1..]);
}

#[test]
fn only_the_listed_messages_are_decoded() {
    let all = listed();
    let mut rows = BTreeSet::new();
    for sender in [Sender::Client, Sender::Server] {
        for head in (0..=u16::MAX).map(u16::to_be_bytes) {
            let is_listed = all.iter().any(|e| e.sender == sender && head.starts_with(&e.head));
            let found = PROTOCOL.find(sender, &head);
            assert_eq!(found.is_some(), is_listed, "{head:?} from {sender:?}");
            rows.extend(found.map(|layout| layout.code));
        }
    }
    assert_eq!(rows.len(), LAYOUTS.len(), "a row is hidden, or shares its code");
}

#[test]
fn every_set_has_the_games_values() {
    assert_eq!(PROTOCOL.sets().len(), GAME["sets"].as_object().unwrap().len());
    for set in PROTOCOL.sets() {
        let listed = &GAME["sets"][set.name];
        let kind = match set.kind {
            SetKind::Choice => "enum",
            SetKind::Flags => "flags",
            SetKind::Masks => "masks",
        };
        assert_eq!(listed["kind"], kind);
        let mut expected = listed["values"].clone();
        for range in items(&listed["ranges"]) {
            for end in ["first", "last"] {
                let name = format!("{}_{}", range["name"].as_str().unwrap(), end.to_uppercase());
                expected[range[end].to_string()] = name.into();
            }
        }
        let actual = set.values.iter().map(|(name, value)| (value.to_string(), *name));
        assert_eq!(Value::from_iter(actual), expected);
    }
}

#[test]
fn every_message_changes_the_clients_objects_as_in_the_game() {
    for each in listed().iter().filter(|each| each.sender == Sender::Server) {
        let layout = each.layout();
        let effect = match layout.handling.effect {
            Effect::Update(kind) if kind.is_on_deck() => json!({"effect": "deck"}),
            Effect::Update(kind) => {
                let has = |name| layout.body.fields.iter().any(|field| field.name == name);
                assert_eq!(layout.body.has(mark::POSITION), has("x"), "{layout}");
                assert!(layout.body.has(mark::ORIENTATION) || !has("orientation"), "{layout}");
                assert!(layout.body.has(Mark::Stamp), "{layout}");
                let renamed = [("SHIP", "BRIDGE"), ("COMPUTER_SHIP", "NPCSHIP")];
                let name = renamed.iter().find(|(actual, _)| *actual == kind.name);
                json!({"effect": "upsert", "kind": name.map_or(kind.name, |(_, its)| its)})
            }
            // The game stores the respawn time outside its objects.
            Effect::Patch if layout.code == code::UPDATE_RESPAWN_TIME => Value::Null,
            Effect::Patch => json!({"effect": "patch"}),
            Effect::Delete => json!({"effect": "delete"}),
            _ => Value::Null,
        };
        assert_eq!(effect, each.message["mirror"], "{layout}");
        assert!(effect.is_null() || layout.body.has(Mark::Subject), "{layout}");
    }
}

#[test]
fn ten_requests_name_the_senders_ship() {
    let rows = LAYOUTS.iter().filter(|layout| layout.body.has(mark::OWN_SHIP));
    let opcodes = BTreeSet::from_iter(rows.map(|layout| layout.opcode));
    assert_eq!(opcodes, [133, 139, 157, 172, 220, 223, 226, 238, 241, 242].into());
}

/// The longest message of a layout, with every byte but the counts set to `filler`.
fn longest(layout: &'static Layout, filler: u8) -> Vec<u8> {
    let mut bytes = OwnedFrame::zeroed(layout).bytes()[..layout.header_len].to_vec();
    let mut lists = layout.body.fields.iter().filter_map(|field| field.kind.list());
    for field in layout.body.fields {
        if let FieldKind::Count(size) = field.kind {
            bytes.extend(&(lists.next().unwrap().1 as u64).to_be_bytes()[8 - size..]);
        } else {
            let size = field.kind.list().map_or(field.kind.fixed_size(), |(size, n)| size * n);
            bytes.extend(vec![filler; size]);
        }
    }
    bytes
}

#[test]
fn every_message_encodes_back_exactly_at_its_shortest_and_its_longest() {
    let mut max_length = 0;
    for layout in LAYOUTS {
        let full = [0x7f, 0x80, 0xff].map(|filler| longest(layout, filler));
        for bytes in full.iter().map(Vec::as_slice).chain([OwnedFrame::zeroed(layout).bytes()]) {
            let relay = |typed: Message, raw, length| (length, typed.encode_exact(&raw).unwrap());
            let (length, relayed) = Message::decode(layout, bytes, relay).unwrap();
            assert_eq!((length, relayed.bytes()), (bytes.len(), bytes), "{layout}");
            max_length = max_length.max(bytes.len());
        }
    }
    assert_eq!(max_length, snis068::MAX_MESSAGE_LENGTH);
}
