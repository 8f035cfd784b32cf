//! The SNIS001 message table.

use snisnet::bridge::snis001::*;
use snisnet::protocol::{Decoder, Frame, FrameError, Sender, Typed};

use crate::rigs::snis001::Wire;

fn first(bytes: &[u8]) -> Result<Option<Frame<'_>>, FrameError> {
    PROTOCOL.parse_frame(Sender::Server, bytes).or(PROTOCOL.parse_frame(Sender::Client, bytes))
}

#[test]
fn all_55_opcodes_are_named_and_only_the_unsafe_ones_are_refused() {
    let declared: Vec<u16> =
        (0..=u16::MAX).filter(|&each| PROTOCOL.layout(each.into()).is_some()).collect();
    assert_eq!(declared, (100..=150).chain(200..=202).chain([65535]).collect::<Vec<_>>());
    let is_refused = |opcode: &u16| first(&opcode.to_be_bytes()).is_err();
    assert_eq!(
        declared.into_iter().filter(is_refused).collect::<Vec<_>>(),
        [105, 122, 200, 201, 202]
    );
}

#[test]
fn the_longest_message_is_the_stated_limit() {
    let lengths = LAYOUTS.iter().filter_map(|layout| {
        let bytes = [&layout.opcode.to_be_bytes()[2..], &[0xff; 4096]].concat();
        Some(first(&bytes).ok()??.bytes().len())
    });
    assert_eq!(lengths.max(), Some(MAX_MESSAGE_LENGTH));
}

#[test]
fn update_ship2_has_update_ships_body() {
    let ship = Ship { id: 7, x: 1.0, phaser_wavelength: 9, ..Ship::default() };
    let (first, second) = (Message::UpdateShip(ship).wire(), Message::UpdateShip2(ship).wire());
    assert_eq!((&second[..2], &second[2..]), (&[0, 117][..], &first[2..]));
}

#[test]
fn a_changed_field_ignores_its_old_wire_integer() {
    let bytes = [0, 139, 0x80, 0, 0, 0, 0x80, 0, 0, 0];
    let mut relayed = Vec::new();
    Message::decode(&layout::SCI_SELECT_COORDS, &bytes, |typed, raw, _| {
        let Message::SciSelectCoords(point) = typed else { panic!() };
        let changed = Message::SciSelectCoords(Point { y: 1e6, ..point });
        relayed = changed.encode_exact(&raw).unwrap().bytes().to_vec();
    });
    assert_eq!(relayed, [0, 139, 0x80, 0, 0, 0, 0x3f, 0xff, 0xff, 0xff]);
}

#[test]
fn a_cut_stream_names_the_message_and_the_offset() {
    for (sender, bytes, cause) in [
        (Sender::Server, &b"\xff\xff\0\x6a\0"[..], "ID_CLIENT_SHIP (106) at offset 2"),
        (Sender::Server, b"\xff\xff\0", "an opcode at offset 2"),
        (Sender::Client, b"SNIS", "the version tag at offset 0"),
    ] {
        let mut decoder = Decoder::new(&PROTOCOL, sender);
        decoder.feed(bytes);
        while decoder.next_frame().unwrap().is_some() {}
        assert_eq!(
            decoder.finish().unwrap_err().to_string(),
            format!("the stream ends inside {cause}")
        );
    }
}
