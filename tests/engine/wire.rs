//! Checks the client and the server against the byte vectors in the manual, which were made without
//! this library.

use std::time::{Duration, Instant};

use snisnet::ErrorKind;
use snisnet::client::Client;
use snisnet::engine::{self, ClientConfig, Details, Payload, ServerConfig};
use snisnet::protocol::Password;
use snisnet::server::{Audience, ClientId, GameServer, Limits};

use crate::rigs::engine::{self as rig, Rig, title};

/// The bytes of these vectors, end to end. In the manual, `00*29` is 29 zeros.
pub fn vectors(names: &[&str]) -> Vec<u8> {
    let manual = include_str!("../../docs/own-wire.md");
    let lines = manual.split("```vectors\n").nth(1).unwrap().split("```").next().unwrap();
    let lines = lines.replace("\n ", " ");
    let words = names.iter().flat_map(|name| {
        let line = lines.lines().find(|line| line.split(' ').next() == Some(name)).unwrap();
        line.split_whitespace().skip(1)
    });
    let bytes = |word: &str| {
        let (hex, times) = word.split_once('*').unwrap_or((word, "1"));
        let pairs = (0..hex.len()).step_by(2).map(|at| u8::from_str_radix(&hex[at..at + 2], 16));
        pairs.map(Result::unwrap).collect::<Vec<_>>().repeat(times.parse().unwrap())
    };
    words.flat_map(bytes).collect()
}

#[test]
fn a_client_says_and_understands_the_vectors() {
    let config = ClientConfig { server_password: Password("sesame".into()), ..rig::config() };
    let (mut client, now) = (rig::client(&config, "Märta", "tern", 5), Instant::now());
    assert_eq!(client.core.connection.outbox.take_unsent(), vectors(&["tag", "hello"]));
    client.handle_bytes(&vectors(&["challenge"]), now);
    assert_eq!(client.core.connection.outbox.take_unsent(), vectors(&["join"]));
    client.handle_bytes(&vectors(&["welcome", "object", "unknown", "tick"]), now);
    assert_eq!(rig::mirrored(&client), [(1, (7, b"ore".into()))].into());

    client.send(Payload { number: 2, data: b"left" }.to_request().unwrap().frame()).unwrap();
    client.send(engine::roles_frame(2).frame()).unwrap();
    assert_eq!(client.core.connection.outbox.take_unsent(), vectors(&["ping", "request", "roles"]));

    let later = now + Duration::from_millis(4);
    client.handle_bytes(&vectors(&["pong", "roles", "gone", "longer-tick"]), later);
    let timing = client.status(later + Duration::from_millis(10)).unwrap();
    assert_eq!((timing.welcome.crew_id, timing.roles, timing.tick.tick), (2, 2, 2));
    assert_eq!(client.core.connection.round_trip, Some(Duration::from_millis(4)));
    // The server's time is the tick's time, plus half of the round trip, plus the time since the
    // tick arrived.
    assert_eq!(timing.server_time.as_micros().div_ceil(10), 6200);
    assert_eq!(client.mirror().count(), 0);

    client.handle_bytes(&vectors(&["part", "message", "goodbye"]), later);
    let mut messages = Vec::new();
    while let Some(event) = client.core.poll_event() {
        if let snisnet::client::Event::Message(frame) = event
            && frame.layout().code == engine::code::MESSAGE
        {
            messages.push(rig::owned(frame));
        }
    }
    assert_eq!(messages, [(3, b"oh, hi".into())]);
    assert_eq!(client.core.ended(), Some(&snisnet::Error::new(ErrorKind::Kicked, "Bye")));
}

fn exchange(rig: &mut Rig, id: ClientId, said: &[&str]) -> Vec<u8> {
    vectors(said).chunks(1).for_each(|byte| rig.server.handle_bytes(id, byte, rig.now));
    while rig.server.poll_event().is_some() {}
    rig.server.transmit(&mut rig.network, rig.now);
    std::mem::take(&mut rig.peer(id).inbound)
}

#[test]
fn a_server_says_and_understands_the_vectors() {
    let settings =
        ServerConfig { password: Password("sesame".into()), ..ServerConfig::new(title()) };
    let mut rig = Rig::with(settings, Limits { max_clients: 8, ..Limits::default() });
    let [id, browser, thief] =
        [(); 3].map(|()| rig.connect(rig::client(&rig::config(), "-", "", 0)));
    rig.server.add_object(Payload { number: 7, data: b"ore" }, None).unwrap();

    assert_eq!(exchange(&mut rig, id, &["tag", "hello"]), vectors(&["challenge"]));
    assert_eq!(exchange(&mut rig, id, &["join"]), vectors(&["welcome", "object", "tick"]));
    assert_eq!(exchange(&mut rig, id, &["unknown", "ping", "roles"]), vectors(&["pong", "roles"]));

    rig.server.core.name = b"The green".into();
    rig.server.values.set(b"map", Some(b"Belt")).unwrap();
    assert_eq!(Details::question().bytes, vectors(&["tag", "query"]));
    assert_eq!(exchange(&mut rig, browser, &["tag", "query", "query"]), vectors(&["info"]));
    assert!(rig.peer(browser).is_closed);

    // A password proof that was overheard on one connection is refused on another.
    let answer = exchange(&mut rig, thief, &["tag", "hello", "join"]);
    assert!(answer.ends_with(b"\x02the server's password is missing or wrong"));

    rig.server.handle_bytes(id, &vectors(&["part", "request"]), rig.now);
    let Some(snisnet::server::Event::Request(request)) = rig.server.poll_event() else { panic!() };
    assert_eq!(rig::owned(request.frame()), (2, b"oh, left".into()));
    rig.send(Audience::Everyone, 3, b"hi").unwrap();
    rig.server.core.kick(id, b"Bye", rig.now).unwrap();
    assert_eq!(exchange(&mut rig, id, &[]), vectors(&["message", "goodbye"]));
}
