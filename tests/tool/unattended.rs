//! `serve` and `lobby` left running unattended.

use std::io::Write;
use std::net::TcpStream;
use std::process::Command;

use serde_json::{Value, json};
use snisnet::bridge::snis001::{Hello, ROLE_NAVIGATION, ROLE_WEAPONS};
use snisnet::protocol::Login;

use crate::serve::{QUIET, assert_welcomed, join, start};
use crate::support::process::{Running, TOOL, assert_is_timestamp, tool};

/// The next event, without its `time`.
fn next_event(service: &Running) -> Value {
    let mut event: Value = service.output.next().parse().unwrap();
    assert_is_timestamp(event.as_object_mut().unwrap().remove("time").unwrap().as_str().unwrap());
    event
}

#[test]
fn serve_prints_json_events_as_clients_and_crews_come_and_go() {
    let flags = "--port 0 --json --seed 7 --crew-linger 1ms";
    let mut server = Running::new(&mut tool(&format!("{QUIET} {flags}")));
    let listening = next_event(&server);
    let port = listening["port"].as_u64().unwrap() as u16;
    let expected = json!({"event": "listening", "address": "127.0.0.1", "port": port,
        "name": "snisnet", "seed": 7, "protocol": "SNIS001", "lobby": null, "advertised": false});
    assert_eq!(listening, expected);

    let mut client = TcpStream::connect(("127.0.0.1", port)).unwrap();
    let login =
        Hello::new(&Login::new(b"Kite", b"hunter2", ROLE_NAVIGATION | ROLE_WEAPONS)).unwrap();
    client.write_all(&login.handshake().unwrap()).unwrap();
    assert_welcomed(&mut client);
    client.write_all(&[0x77, 0x77]).unwrap();

    let crew = |event| json!({"event": event, "ship": "Kite", "ship_id": 85});
    let mut client_event = json!({"event": "joined", "ship": "Kite", "ship_id": 85, "client": 1,
        "address": "127.0.0.1", "port": client.local_addr().unwrap().port(),
        "roles": ["navigation", "weapons"]});
    assert_eq!(next_event(&server), crew("crew_formed"));
    assert_eq!(next_event(&server), client_event);
    client_event["event"] = "left".into();
    client_event["reason"] = "unknown opcode 30583 at offset 53".into();
    assert_eq!(next_event(&server), client_event);
    assert_eq!(next_event(&server), crew("crew_gone"));
    assert!(server.stop_with(libc::SIGTERM).success());
    assert_eq!(next_event(&server), json!({"event": "stopped"}));
}

#[test]
fn timestamps_can_be_turned_off() {
    let lobby = Running::new(&mut tool("lobby --bind 127.0.0.1:0 --no-timestamps"));
    assert!(lobby.log.next().starts_with("lobby listening on 127.0.0.1:"));
}

#[test]
fn under_nohup_a_hangup_is_ignored() {
    let mut command = Command::new("nohup");
    let (mut server, address) = start(command.arg(TOOL).args(QUIET.split(' ')).arg("--port=0"));
    for _ in 0..20 {
        server.child.signal(libc::SIGHUP);
        assert_welcomed(&mut join(address, "Kite"));
    }
    assert!(server.stop_with(libc::SIGTERM).success());
}
