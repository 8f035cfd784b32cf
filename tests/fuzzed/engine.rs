//! Fuzzes the engine protocol: a client, a browser and a server with any bytes, and a server with
//! any sequence of calls.

use std::time::Instant;

use snisnet::client::Client;
use snisnet::engine::{ClientConfig, Details, PROTOCOL};
use snisnet::protocol::{Decoder, Sender};
use snisnet::server::GameServer;

use crate::rigs::engine::{self as rig, Rig, frame};
use crate::rigs::engine_script as script;

/// Returns the input unchanged, and also cut into frames with valid lengths, which reach much more
/// code.
fn streams(input: &[u8]) -> [Vec<u8>; 2] {
    let (mut rest, mut framed) = (input, Vec::new());
    while let [kind, length, after @ ..] = rest {
        let (body, after) = after.split_at(usize::from(*length).min(after.len()));
        framed.extend(frame(kind % 20, body));
        rest = after;
    }
    [input.into(), framed]
}

pub fn run_from_server(input: &[u8]) {
    for stream in streams(input) {
        let (piece, now) =
            (1 + usize::from(input.last().copied().unwrap_or(0) % 16), Instant::now());
        let hear = |piece| {
            let config = ClientConfig { mirror_bytes: Some(1500), ..rig::config() };
            let mut client = rig::client(&config, "Auk", "", 1);
            for piece in stream.chunks(piece) {
                client.handle_bytes(piece, now);
            }
            assert!(client.mirror().count() < 20);
            assert!(
                !client.core.ended().is_some_and(|why| why.to_string().contains(char::is_control))
            );
            let tick = client.status(now).map(|timing| timing.tick);
            (rig::mirrored(&client), tick, client.core.ended().cloned())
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

/// Sends the input before the handshake, in the middle of it, and after it.
pub fn run_from_client(input: &[u8]) {
    for (stream, rounds) in streams(input).iter().flat_map(|it| [(it, 0), (it, 1), (it, 3)]) {
        let mut rig = Rig::new();
        let bystander = rig.join("Auk", 1);
        let id = rig.connect(rig::client(&rig::config(), "Brent", "", 1));
        if rounds == 0 {
            rig.server.handle_bytes(id, b"SNISOWN", rig.now);
        }
        for _ in 0..rounds {
            rig.round();
        }
        rig.server.handle_bytes(id, stream, rig.now);
        rig.tick();
        assert_eq!(rig.peer(bystander).ticks.len(), 2);
        assert!(rig.left.iter().all(|(_, why)| !why.to_string().contains(char::is_control)));
    }
}

pub fn run_calls(input: &[u8]) {
    let mut game = script::Game::new();
    game.play(input);
    game.settle();
}
