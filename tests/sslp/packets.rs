//! Packets captured from Aleph One, and constructed ones whose effect on Aleph One was recorded.

use serde_json::Value;
use snisnet::sslp::{Field, Malformed, Message, Packet, PortOrder, PortRules};

use super::support::simulated_node::SimulatedNode;
use super::support::{ms, packet};

const GAME: &str = "Aleph One WonderNAT V2";

fn vectors() -> Vec<Value> {
    let lines = include_str!("../data/sslp/packets.jsonl").lines();
    lines.map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn bytes(hex: &Value) -> Vec<u8> {
    let hex = hex.as_str().unwrap();
    (0..hex.len()).step_by(2).map(|at| u8::from_str_radix(&hex[at..at + 2], 16).unwrap()).collect()
}

fn decoded(id: &str) -> Result<Packet, Malformed> {
    Packet::decode(&bytes(&vectors().iter().find(|vector| vector["id"] == id).unwrap()["hex"]))
}

#[test]
fn every_packet_decodes_to_its_fields_and_captures_encode_back() {
    assert_eq!(vectors().len(), 34);
    for vector in vectors() {
        let (id, datagram, expected) = (&vector["id"], bytes(&vector["hex"]), &vector["expected"]);
        let Ok(packet) = Packet::decode(&datagram) else {
            assert!(expected.is_null(), "{id}");
            continue;
        };
        assert_eq!(format!("{:?}", packet.message).to_lowercase(), expected["message"], "{id}");
        assert_eq!(packet.port, expected["port_big_endian"], "{id}");
        assert_eq!(packet.kind.as_bytes(), bytes(&expected["type_hex"]), "{id}");
        assert_eq!(packet.name.as_bytes(), bytes(&expected["name_hex"]), "{id}");
        if vector["origin"] != "constructed" {
            assert_eq!(packet.encode()[..], datagram, "{id}");
        }
    }
}

#[test]
fn a_rejection_names_its_cause() {
    assert_eq!(decoded("constructed-empty"), Err(Malformed::Length(0)));
    assert_eq!(decoded("constructed-long"), Err(Malformed::Length(81)));
    assert_eq!(decoded("constructed-magic"), Err(Malformed::Magic(0x5353_4c50)));
    assert_eq!(decoded("constructed-version2"), Err(Malformed::Version(2)));
    assert_eq!(decoded("constructed-unknown-message"), Err(Malformed::Message(0x7069_6e67)));
    assert!(Field::new("the name", b"a\0b").unwrap_err().to_string().contains("NUL"));
}

#[test]
fn packets_are_byte_for_byte_those_of_each_aleph_one_release() {
    for vector in vectors().iter().filter(|vector| vector["origin"] != "constructed") {
        let (datagram, expected) = (bytes(&vector["hex"]), &vector["expected"]);
        let (kind, name) = (bytes(&expected["type_hex"]), bytes(&expected["name_hex"]));
        let order =
            if vector["port_order"] == "little" { PortOrder::Little } else { PortOrder::Big };
        let mut sim = SimulatedNode::new();
        let id = match vector["intended_port"].as_u64() {
            None => sim.node.find(sim.now, &kind, PortRules::default()),
            // Old releases send port 0. snisnet accepts that, but never sends it.
            Some(0) => continue,
            Some(port) => sim.node.advertise(sim.now, &kind, &name, port as u16, order),
        };
        let mut sent = sim.wait(ms(0));
        sim.node.stop(id.unwrap()).unwrap();
        sent.extend(sim.sent());
        assert!(sent.iter().any(|sent| sent.packet.encode()[..] == datagram), "{}", vector["id"]);
    }
}

#[test]
fn valid_packets_have_the_same_effect_as_in_aleph_one() {
    let is_case = |vector: &Value| vector["reaction"].is_object() && !vector["expected"].is_null();
    for vector in vectors().into_iter().filter(is_case) {
        let mut sim = SimulatedNode::new();
        sim.advertise(GAME, "Boomer", 4226);
        sim.find(GAME);
        let sent = sim.receive("10.0.0.2:15367", Packet::decode(&bytes(&vector["hex"])).unwrap());
        let reaction = match (&sent[..], &sim.events()[..]) {
            ([], []) => "ignores",
            ([answer], []) if answer.packet.message == Message::Have => "answers",
            ([], [event]) if event == "found Boomer 10.0.0.2:4226" => "lists",
            other => panic!("{other:?}"),
        };
        assert_eq!(vector["reaction"]["sdl_net"], reaction, "{}", vector["id"]);
        assert_eq!(vector["reaction"]["asio"], reaction, "{}", vector["id"]);
    }
}

fn port_found(id: &str, kind: &str, port_rules: PortRules) -> u16 {
    let mut sim = SimulatedNode::new();
    sim.node.find(sim.now, kind.as_bytes(), port_rules).unwrap();
    let kind = Field::new("the type", kind.as_bytes()).unwrap();
    sim.receive("10.0.0.2:15367", Packet { kind, ..decoded(id).unwrap() });
    sim.events()[0].rsplit_once(':').unwrap().1.parse().unwrap()
}

#[test]
fn ports_are_read_by_the_searchs_rules_and_aleph_ones_port_is_recognised() {
    let ids = ["sdl_net-v2-have-reply", "asio-v2-have-reply", "sdl_net-non-utf8-have-reply"];
    for (kind, order, expected_port, ports) in [
        ("T", PortOrder::Big, None, [4226, 33296, 4227]),
        ("T", PortOrder::Little, None, [33296, 4226, 33552]),
        ("T", PortOrder::Big, Some(4226), [4226, 4226, 4227]),
        ("T", PortOrder::Little, Some(4226), [4226, 4226, 33552]),
        (GAME, PortOrder::Big, None, [4226, 4226, 4227]),
        (GAME, PortOrder::Little, None, [4226, 4226, 33552]),
        (GAME, PortOrder::Big, Some(33296), [33296, 33296, 4227]),
    ] {
        let found = ids.map(|id| port_found(id, kind, PortRules { order, expected_port }));
        assert_eq!(found, ports, "{kind} {order:?} {expected_port:?}");
    }
}

#[test]
fn aleph_ones_oldest_releases_leave_the_port_out() {
    let (mut sim, kind) = (SimulatedNode::new(), "Aleph One WonderNAT V1");
    sim.find(kind);
    for message in [Message::Have, Message::Lost] {
        sim.receive("10.0.0.2:15367", packet(message, kind, "Boomer", 0));
    }
    assert_eq!(sim.events(), ["found Boomer 10.0.0.2:4226", "lost Boomer 10.0.0.2:4226"]);
}
