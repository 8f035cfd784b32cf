//! `find`, `watch` and `decode` on a game that uses the engine protocol.

use std::io::Write;
use std::net::TcpListener;
use std::process::{Command, Output, Stdio};
use std::time::Duration;

use serde_json::{Value, json};
use snisnet::engine::{Delivery, Payload, Server, ServerConfig, Title};
use snisnet::net::{EventLoop, ListenConfig, ServerDriver};
use snisnet::protocol::Password;
use snisnet::server::{Audience, Event, Limits};

use crate::support::process::Running;

fn tool() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_snisnet"));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// Runs a server until the tool exits. A client that joins is sent a long message, and is kicked
/// once it has that.
fn beside_a_server(arguments: &str) -> Output {
    beside_a_server_that_sends(20_000, arguments)
}

fn beside_a_server_that_sends(length: usize, arguments: &str) -> Output {
    let sslp_port = crate::support::ports::reserve_udp_port();
    let title = Title::new(b"Tug", b"1.0").unwrap();
    let settings = ServerConfig { password: Password("sesame".into()), ..ServerConfig::new(title) };
    let config = ListenConfig {
        address: "127.0.0.1:0".parse().unwrap(),
        name: "The green".into(),
        sslp_port: Some(sslp_port),
        ..ListenConfig::default()
    };
    let mut host = EventLoop::new(|io, now| {
        let mut server = Server::new(settings, Limits::default(), [0; 32], now)?;
        server.values.set(b"map", Some(b"Belt\x1b"))?;
        server.add_object(Payload { number: 7, data: b"ore" }, None)?;
        ServerDriver::open(io, &config, Box::new(server), None, now)
    })
    .unwrap();
    let arguments = format!("{arguments} --loopback --sslp-port {sslp_port}")
        .replace("ADDRESS", &host.driver.address().to_string());
    let mut child = tool().args(arguments.split(' ')).spawn().unwrap();
    while child.try_wait().unwrap().is_none() {
        host.service(Some(Duration::from_millis(10))).unwrap();
        while let Some(event) = host.driver.poll_event() {
            let server = &mut host.driver.server;
            let first = server.core.clients().next().map(|client| client.id);
            let has_all = |&id: &_| {
                server.core.is_playing(id)
                    && server.core.client_traffic(id).unwrap().queued_bytes == 0
            };
            match (event, first.filter(has_all)) {
                (Event::ClientJoined(_), _) => {
                    let message = Payload { number: 3, data: &vec![0; length] };
                    server.send(Audience::Everyone, message, Delivery::Reliable).unwrap();
                }
                (_, Some(id)) => server.core.kick(id, b"Bye", std::time::Instant::now()).unwrap(),
                _ => {}
            }
        }
    }
    child.wait_with_output().unwrap()
}

fn decoded(stream: &[u8]) -> Vec<Value> {
    let mut child = tool().args(["decode", "-", "--json"]).spawn().unwrap();
    child.stdin.take().unwrap().write_all(stream).unwrap();
    lines(&child.wait_with_output().unwrap())
}

fn lines(output: &Output) -> Vec<Value> {
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    serde_json::Deserializer::from_slice(&output.stdout).into_iter().map(Result::unwrap).collect()
}

#[test]
fn find_shows_the_details() {
    let [found, details] = &lines(&beside_a_server("find Tug --first --json"))[..] else {
        panic!()
    };
    assert_eq!((&found["event"], &found["port"]), (&json!("found"), &details["port"]));
    let keys = ["event", "name", "version", "players", "capacity", "needs_password", "values"];
    assert_eq!(
        json!(keys.map(|key| &details[key])),
        json!(["details", "The green", "1.0", 0, 1024, true, {"map": "Belt\u{1b}"}])
    );
    let text = String::from_utf8(beside_a_server("find Tug --first").stdout).unwrap();
    assert!(text.contains("The green: version 1.0, 0/1024 players, password, "), "{text}");
    assert!(text.ends_with(" ms, map=Belt\\u{1b}\n"), "{text}");
    assert_eq!(lines(&beside_a_server("find Tug --first --json --no-details")).len(), 1);
}

#[test]
fn find_leaves_another_programs_port_alone() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = listener.local_addr().unwrap().port();
    let lan = format!("--loopback --sslp-port {}", crate::support::ports::reserve_udp_port());
    let advertise = format!("advertise Printer Upstairs {port} {lan}");
    let _advertiser = Running::new(&mut crate::support::process::tool(&advertise));
    let find = format!("find Printer --first --json {lan}");
    assert_eq!(lines(&tool().args(find.split(' ')).output().unwrap())[0]["port"], port);
    listener.set_nonblocking(true).unwrap();
    assert_eq!(listener.accept().unwrap_err().kind(), std::io::ErrorKind::WouldBlock);
}

#[test]
fn what_watch_records_decodes() {
    let watched = beside_a_server(
        "watch any --game Tug --game-version 1.0 --server-password sesame --record -",
    );
    assert!(String::from_utf8_lossy(&watched.stderr).contains("Bye"));
    let frames = decoded(&watched.stdout);
    let names: Vec<_> = frames.iter().map(|frame| frame["name"].as_str().unwrap()).collect();
    assert_eq!(names[..3], ["WELCOME", "OBJECT", "TICK"]);
    assert_eq!(frames[1]["fields"]["data"], json!({"hex": "6f7265"}));
    assert!(frames.iter().any(|it| it["name"] == "MESSAGE" && it["fields"]["length"] == 20_004));
    assert_eq!(frames[frames.len() - 1]["fields"]["words"]["text"], "Bye");
}

#[test]
fn what_watch_recorded_before_encryption_decodes() {
    let frames = decoded(include_bytes!("../data/recordings/engine-1.1.0.bin"));
    let names: Vec<_> = frames.iter().map(|frame| frame["name"].as_str().unwrap()).collect();
    assert!(names.len() == 45 && names[..4] == ["CHALLENGE", "WELCOME", "OBJECT", "TICK"]);
    assert_eq!(frames[31]["fields"]["data"], json!({"hex": "456173742077696e73"}));
}

#[test]
fn watch_records_the_longest_message() {
    let path = format!("{}/longest-{}.bin", env!("CARGO_TARGET_TMPDIR"), std::process::id());
    let login = "--game Tug --game-version 1.0 --server-password sesame";
    beside_a_server_that_sends(
        16 << 20,
        &format!("watch any {login} --only GOODBYE --record {path}"),
    );
    let recording = std::fs::read(&path).unwrap();
    std::fs::remove_file(path).unwrap();
    let head = b"\x08\x01\0\0\x04\0\0\0\x03";
    let start = recording.windows(head.len()).position(|bytes| bytes == head).unwrap();
    assert!(recording.len() > start + (16 << 20) && recording.ends_with(b"Bye"));
}

#[test]
fn watch_is_told_the_flag_and_the_version_that_it_lacks() {
    let unnamed = beside_a_server("watch ADDRESS");
    assert!(String::from_utf8_lossy(&unnamed.stderr).contains("name that with --game"));
    let refused = beside_a_server("watch any --game Tug");
    assert!(String::from_utf8_lossy(&refused.stderr).contains("the server has version \"1.0\""));
}

#[test]
fn decode_reads_a_clients_stream_past_a_type_that_it_does_not_know() {
    let frames = decoded(b"SNISOWN\x06\0\0\0\0\x28\0\0\0\x02hi\x10\0\0\0\x04\0\0\0\x02");
    let shown: Vec<_> = frames.iter().map(|frame| [&frame["opcode"], &frame["name"]]).collect();
    assert_eq!(json!(shown), json!([[6, "QUERY"], [40, "UNKNOWN"], [16, "ROLES"]]));
}
