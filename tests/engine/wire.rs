//! Both ends against the vectors in the manual, which were made without this library.

use snisnet::ErrorKind;
use snisnet::client::Event;
use snisnet::engine::{self, ClientConfig, Delivery, Details, Payload, ServerConfig};
use snisnet::protocol::Password;
use snisnet::server::{Audience, GameServer, Limits};

use super::{contains, ms};
use crate::rigs::engine::{Rig, config, mirrored, owned, title};
use crate::rigs::engine_peer::{BLANK_STATUS, FakeClient, FakeServer, chunk};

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

/// A packet with these chunks of the manual.
fn packet(chunks: &[&str]) -> Vec<u8> {
    [BLANK_STATUS.into(), vectors(chunks)].concat()
}

#[test]
fn a_client_says_and_understands_the_vectors() {
    let settings =
        ClientConfig { server_password: Password("sesame".into()), ..config("Märta", "tern", 5) };
    let mut server = FakeServer::accept(&settings, &vectors(&["server-key"]));
    assert!(contains(&server.read().0[0], &vectors(&["login", "crew-key"])));
    server.send_record(&packet(&["welcome"]));
    server.send_on_lane(2, &vectors(&["world", "first"]));
    assert_eq!(mirrored(&server.client), [(1, (7, b"iron ore".into()))].into());

    server.client.send(Payload { number: 2, data: b"left" }, Delivery::Reliable).unwrap();
    server.client.set_roles(2).unwrap();
    server.client.send(Payload { number: 4, data: b"map" }, Delivery::Transfer).unwrap();
    server.client.send(Payload { number: 5, data: b"up" }, Delivery::Unreliable).unwrap();
    server.send_datagram(&packet(&["challenge", "later-chunk"]));
    let (records, datagrams) = server.read();
    for said in [&["request", "roles"][..], &["transfer"], &["unreliable"]] {
        assert!(contains(&records.concat(), &vectors(said)), "{said:?}");
    }
    assert!(contains(&datagrams.concat(), &vectors(&["response"])));

    // The first of the snapshot's two shards is lost, and so is the first parity shard.
    server.now += ms(30);
    server.send_datagram(&vectors(&["status", "shard-1"]));
    server.send_datagram(&packet(&["shard-3"]));
    assert_eq!(mirrored(&server.client), [(1, (7, b"iron bar".into()))].into());
    let (status, link) = (server.client.status(server.now).unwrap(), server.client.link_quality());
    assert_eq!((status.welcome.crew_id, status.tick.tick, status.tick.time_us), (2, 3, 100_000));
    assert_eq!((link.uses_udp, link.round_trip, status.server_time), (true, Some(ms(4)), ms(103)));

    server.send_on_lane(2, &vectors(&["third"]));
    server.send_on_lane(0, &vectors(&["message", "unknown", "roles"]));
    server.send_on_lane(1, &vectors(&["transfer"]));
    server.send_datagram(&packet(&["unreliable"]));
    server.send_record(&packet(&["goodbye"]));
    let mut messages = Vec::new();
    while let Some(event) = server.client.core.poll_event() {
        if let Event::Message(frame) = event
            && frame.layout().code == engine::code::MESSAGE
        {
            messages.push(owned(frame));
        }
    }
    assert_eq!(messages, [(3, b"hi".into()), (4, b"map".into()), (5, b"up".into())]);
    assert_eq!(
        (server.client.mirror().count(), server.client.status(server.now).unwrap().roles),
        (0, 2)
    );
    assert_eq!(server.client.core.ended(), Some(&snisnet::Error::new(ErrorKind::Kicked, "Bye")));
}

#[test]
fn a_server_says_and_understands_the_vectors() {
    let settings =
        ServerConfig { password: Password("sesame".into()), ..ServerConfig::new(title()) };
    let mut rig = Rig::with(settings, Limits { max_clients: 8, ..Limits::default() });
    let object = rig.server.add_object(Payload { number: 7, data: b"iron ore" }, None).unwrap();
    let mut client = FakeClient::connect(&mut rig, &vectors(&["server-key"])).unwrap();
    client.send_on_lane(&mut rig, 0, &[vectors(&["login", "crew-key"]), vec![0; 16]].concat());
    rig.round();
    assert!(client.read(&mut rig)[0].ends_with(&vectors(&["welcome"])));
    rig.tick();
    assert!(client.read(&mut rig)[0].ends_with(&chunk(1, &[2, 0], &vectors(&["world", "first"]))));
    rig.server.set_object(object, b"iron bar").unwrap();
    rig.tick();
    assert!(client.read(&mut rig)[0].ends_with(&vectors(&["second"])));
    rig.server.core.world.remove(object).unwrap();
    rig.tick();
    assert!(client.read(&mut rig)[0].ends_with(&vectors(&["third"])));

    client.send_on_lane(&mut rig, 0, &vectors(&["unknown", "part", "request", "roles"]));
    client.send_on_lane(&mut rig, 1, &vectors(&["transfer"]));
    client.send_datagram(&mut rig, &packet(&["later-chunk", "unreliable"]));
    rig.round();
    let requests = Vec::from_iter(rig.requests.drain(..).map(|(_, number, data)| (number, data)));
    assert_eq!(requests, [(2, b"oh, left".into()), (4, b"map".into()), (5, b"up".into())]);
    assert!(client.read(&mut rig)[0].ends_with(&vectors(&["roles"])));

    rig.server.core.name = b"The green".into();
    rig.server.values.set(b"map", Some(b"Belt")).unwrap();
    let browser = rig.dial(client.route.peer);
    assert_eq!(Details::question().bytes, vectors(&["tag", "query"]));
    rig.server.handle_bytes(browser, &vectors(&["tag", "query", "query"]), rig.now);
    rig.round();
    assert!(rig.wire(browser).bytes == vectors(&["info"]) && rig.wire(browser).is_closed);

    rig.send(Audience::Everyone, 3, b"hi").unwrap();
    rig.server.core.kick(client.id, b"Bye", rig.now).unwrap();
    rig.round();
    let [message, goodbye] = &client.read(&mut rig)[..] else { panic!() };
    assert!(message.ends_with(&vectors(&["message"])) && goodbye.ends_with(&vectors(&["goodbye"])));
}
