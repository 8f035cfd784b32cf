//! `snisnet lobby` and `snisnet servers`, as a person or a script runs them.

use std::io::{Read, Write};
use std::net::{SocketAddr, TcpListener};

use serde_json::{Value, json};
use snisnet::lobby::Version::{V1, V2};
use snisnet::lobby::{Record, Text, registration, reply};

use super::support::*;
use crate::support::process::{Running, outcome, tool};

fn run(arguments: &str) -> (i32, String, String) {
    outcome(&mut tool(arguments))
}

fn start(flags: &str) -> (Running, SocketAddr) {
    let running = Running::new(&mut tool(&format!("lobby --bind localhost --port 0 {flags}")));
    let address =
        running.log.next_stamped().strip_prefix("lobby listening on ").unwrap().parse().unwrap();
    (running, address)
}

#[test]
fn servers_lists_both_versions_and_keeps_hostile_text_harmless() {
    let (_running, lobby) = start("--expiry 600");
    let (status, out, err) = run(&format!("servers {lobby}"));
    assert!(status == 0 && out.is_empty() && err.contains("lists no such servers"));

    let hostile = Record { instance: Text::truncated(b"\x1b[2J\xff"), ..record(V1, "10.0.0.2:7") };
    assert_closed(connect(lobby, &capture(V2, "register_snis")));
    assert_closed(connect(lobby, &registration(&hostile)));
    assert_eq!(
        run(&format!("servers {lobby}")).1,
        r"ADDRESS             SSGL  TYPE  PROTOCOL  CLIENTS  INSTANCE       NICKNAME  LOCATION
10.0.0.2:7          1     SNIS  -         -        \u{1b}[2J\xff  -         -
192.168.1.20:45000  2     SNIS  SNIS068   3        0.0 0.0 0.0    nick      DEFAULT
"
    );

    let out = run(&format!("servers {lobby} --json --type SNIS")).1;
    let lines: Vec<Value> = out.lines().map(|line| line.parse().unwrap()).collect();
    let version_1 = json!({"version": 1, "address": "10.0.0.2", "port": 7, "real_address": null,
        "connections": null, "type": "SNIS", "protocol": null, "instance": "\u{1b}[2J\u{fffd}",
        "instance_hex": "1b5b324aff", "nickname": "", "location": ""});
    let version_2 = json!({"version": 2, "address": "192.168.1.20", "port": 45000,
        "real_address": "127.0.0.1", "connections": 3, "type": "SNIS", "protocol": "SNIS068",
        "instance": "0.0 0.0 0.0", "nickname": "nick", "location": "DEFAULT"});
    assert_eq!(lines, [version_1, version_2]);
    assert_eq!(run(&format!("servers {lobby} --json --type OTHER")).1, "");
}

#[test]
fn servers_can_stop_at_the_first() {
    let (_running, lobby) = start("--expiry 600");
    for name in ["register_snis", "register_mverse"] {
        assert_closed(connect(lobby, &capture(V2, name)));
    }
    let (status, out, _) = run(&format!("servers {lobby} --json --first"));
    assert_eq!((status, &out.parse::<Value>().unwrap()["port"]), (0, &json!(45000)));
}

/// The game's lobby lists a server at 0.0.0.0 if it registered with that address.
#[test]
fn servers_warns_of_an_entry_with_no_address() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let lobby = listener.local_addr().unwrap();
    std::thread::spawn(move || {
        for mut stream in listener.incoming().flatten() {
            let mut request = [0; 27];
            stream.read_exact(&mut request).unwrap();
            let entry = Record { real_ip: [10, 0, 0, 2].into(), ..record(V2, "0.0.0.0:7") };
            let listed = (request[0] == 2).then_some(entry);
            stream.write_all(&reply::encode(listed.into_iter())).unwrap();
        }
    });
    let (status, out, err) = run(&format!("servers {lobby}"));
    assert!(status == 0 && out.contains("0.0.0.0:7"), "{out}");
    assert!(err.starts_with("warning: ") && err.contains("that port on 10.0.0.2"), "{err}");
}

#[test]
fn lobby_reports_changes_as_they_happen_and_stops_on_sigterm() {
    let (mut running, lobby) = start("--json --expiry 0.05");
    assert_closed(connect(lobby, &capture(V1, "register_snis")));
    for event in ["listed", "expired"] {
        let line: Value = running.output.next().parse().unwrap();
        assert_eq!((&line["event"], &line["port"]), (&json!(event), &json!(45000)));
    }
    assert!(running.stop_with(libc::SIGTERM).success());
}

#[test]
fn mistakes_are_explained() {
    let (_running, lobby) = start("--no-announce");
    for (arguments, expected, words) in [
        (format!("lobby --bind 127.0.0.1 --port {}", lobby.port()), 1, "another lobby"),
        ("lobby --bind ::1".into(), 1, "only IPv4"),
        (
            "lobby --bind 127.0.0.1 --max-servers 0".into(),
            2,
            "--max-servers is 0; it must be 1 to 5000",
        ),
        (format!("servers {lobby} --type fifteen-letters"), 2, "the limit is 14"),
        (format!("servers {lobby} --timeout 0"), 2, "timeout"),
    ] {
        let (status, out, err) = run(&arguments);
        assert!(status == expected && out.is_empty() && err.contains(words), "{arguments}: {err}");
    }
}
