//! Fuzzes the engine protocol: a client, a browser and a server with any bytes, outside the seals and
//! inside them, and a server with any sequence of calls.

use std::time::{Duration, Instant};

use snisnet::client::{Client, Multipath};
use snisnet::engine::{ClientConfig, Details, EngineClient, PROTOCOL};
use snisnet::protocol::{Decoder, Sender};
use snisnet::server::{DatagramRoute, GameServer};

use crate::rigs::engine::{Rig, config, frame, mirrored};
use crate::rigs::engine_peer::{
    BLANK_STATUS, FakeClient, FakeServer, NO_PASSWORD, chunk, counted, varints,
};
use crate::rigs::engine_script::Game;

/// Cuts the input into pieces, each with a byte that says what to do with it.
fn pieces(mut input: &[u8]) -> impl Iterator<Item = (u8, &[u8])> {
    std::iter::from_fn(move || {
        let [choice, length, rest @ ..] = input else { return None };
        let piece;
        (piece, input) = rest.split_at(usize::from(*length).min(rest.len()));
        Some((*choice, piece))
    })
}

/// Returns the input unchanged, and also cut into frames with valid lengths, which reach much more
/// code.
fn streams(input: &[u8]) -> [Vec<u8>; 2] {
    [input.into(), pieces(input).flat_map(|(kind, body)| frame(kind % 23, body)).collect()]
}

fn is_printable(reason: &snisnet::Error) -> bool {
    !reason.to_string().contains(char::is_control)
}

/// A server that has no keys can only make the client end.
pub fn run_from_server(input: &[u8]) {
    for stream in streams(input) {
        let (piece, now) =
            (1 + usize::from(input.last().copied().unwrap_or(0) % 16), Instant::now());
        let hear = |piece| {
            let mut client = EngineClient::new(&config("Auk", "", 1), [0; 32]).unwrap();
            client.handle_datagram(&stream, now, now);
            for piece in stream.chunks(piece) {
                client.handle_bytes(piece, now);
            }
            assert!(client.core.connection.crew_id.is_none());
            assert!(client.core.ended().is_none_or(is_printable));
            client.core.ended().cloned()
        };
        assert_eq!(hear(piece), hear(usize::MAX));

        let mut decoder = Decoder::new(&PROTOCOL, Sender::Server);
        decoder.feed(&stream);
        while let Ok(Some(frame)) = decoder.next_frame() {
            assert!(!frame.to_string().contains(char::is_control));
            assert!(Details::of(frame).is_none_or(|it| it.values.to_wire().len() <= 1024));
        }
    }
}

/// Sends the input as a connection's first frames, as the key exchange of a HELLO, and as datagrams in
/// another client's name.
pub fn run_from_client(input: &[u8]) {
    let mut rig = Rig::new();
    let bystander = rig.join("Auk", 1);
    let route = DatagramRoute { peer: "127.9.9.9:9".parse().unwrap(), local_ip: None };
    let hello = frame(1, &[b"Tug", &[0; 29][..], b"1.0", &[0; 29], b"\x02A", input].concat());
    let [plain, framed] = streams(input);
    for stream in [plain, framed, hello] {
        let id = rig.dial(route.peer);
        rig.server.handle_bytes(id, &[b"SNISOWN", &stream[..]].concat(), rig.now);
    }
    for datagram in [input, &[&varints(&[bystander.0]), input].concat()] {
        rig.server.handle_datagram(datagram, route, rig.now, rig.now);
    }
    rig.tick();
    assert_eq!((rig.peer(bystander).ticks.len(), rig.server.core.client_count()), (2, 1));
    assert!(rig.network.strays.is_empty() && rig.requests.is_empty());
}

/// A client that has keys seals anything, before its login or after it.
pub fn run_sealed_from_client(input: &[u8]) {
    let mut rig = Rig::new();
    let (object, bystander) = (rig.add_object(&[0; 3000]), rig.join("Auk", 1));
    let mut client = if input.len().is_multiple_of(4) {
        FakeClient::connect(&mut rig, &NO_PASSWORD).unwrap()
    } else {
        FakeClient::join(&mut rig, b"Brent")
    };
    let mut ticks = 1;
    for (choice, piece) in pieces(input) {
        let as_chunk = [&BLANK_STATUS, &chunk(choice / 8 % 8, &[], piece)[..]].concat();
        match choice % 8 {
            0 => client.send_record(&mut rig, piece),
            1 => client.send_record(&mut rig, &as_chunk),
            2 => drop(client.send_datagram(&mut rig, piece)),
            3 => drop(client.send_datagram(&mut rig, &as_chunk)),
            4 => client.send_on_lane(&mut rig, 0, &frame(choice / 8, piece)),
            5 => client.send_on_lane(&mut rig, usize::from(choice / 8 % 2), piece),
            _ => {
                rig.server.set_object(object, &[choice; 3000]).unwrap();
                rig.tick();
                ticks += 1;
            }
        }
    }
    rig.tick();
    assert_eq!(rig.peer(bystander).ticks.len(), ticks + 1);
    assert!(rig.left.iter().all(|(id, why)| *id == client.id && is_printable(why)));
}

/// A server that has keys seals anything. The client's memory stays within its limit.
pub fn run_sealed_from_server(input: &[u8]) {
    let mut server =
        FakeServer::welcome(&ClientConfig { mirror_bytes: 3000, ..config("Auk", "", 1) });
    let snapshot =
        |id: u64, records: &[u8]| counted(&[&varints(&[id, 1, id, id * 50_000]), records].concat());
    server.send_on_lane(2, &snapshot(1, &[b"\x05\x07\x03ore\x05\x07\x20", &[0; 32][..]].concat()));
    for ((choice, piece), id) in pieces(input).zip(2..) {
        let with_status = |chunk: Vec<u8>| [&BLANK_STATUS, &chunk[..]].concat();
        match choice % 8 {
            0 => server.send_record(piece),
            1 => server.send_record(&with_status(chunk(choice / 8 % 8, &[], piece))),
            2 => server.send_datagram(piece),
            3 => server.send_datagram(&with_status(chunk(3, &[id / 4 + 2, 2], piece))),
            4 => server.send_on_lane(0, &frame(choice / 8, piece)),
            5 => server.send_on_lane(usize::from(choice / 8 % 3), piece),
            _ => server.send_on_lane(2, &snapshot(id, piece)),
        }
        server.now += Duration::from_millis(choice.into());
        server.read();
        let client = &mut server.client;
        while client.core.poll_event().is_some() {}
        let objects = mirrored(client);
        assert!(objects.len() <= 3000 / 270 && client.core.ended().is_none_or(is_printable));
        for id in objects.into_keys() {
            assert!((0.0..=1.0).contains(&client.interpolate(id).unwrap().fraction));
        }
        client.status(server.now);
    }
}

pub fn run_calls(input: &[u8]) {
    let mut game = Game::new();
    game.play(input);
    game.settle();
}
