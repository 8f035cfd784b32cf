//! `snisnet find` and `snisnet advertise`, on loopback.

use std::process::Command;

use serde_json::{Value, json};
use snisnet::sslp::Message::{Find, Have};
use snisnet::sslp::{Field, Packet};

use super::support::packet;
use super::support::program::{receive, udp};
use crate::support::ports::reserve_udp_port;
use crate::support::process::{self, Running};

fn tool(arguments: &str, port: u16) -> Command {
    process::tool(&format!("{arguments} --loopback --sslp-port {port}"))
}

fn start(arguments: &str, port: u16) -> Running {
    Running::new(&mut tool(arguments, port))
}

#[test]
fn find_sees_advertise_come_and_go() {
    let port = reserve_udp_port();
    let mut finder = start("find --json --lobby-port 1 --expiry 600 --expect-port 4226", port);
    let mut advertiser = start("advertise SNIS001 Café 4226 --port-order little", port);
    let event = |event| json!({"event": event, "type": "SNIS001", "name": "Café", "address": "127.0.0.1", "port": 4226});
    assert_eq!(finder.output.next().parse::<Value>().unwrap(), event("found"));
    assert!(advertiser.stop_with(libc::SIGTERM).success());
    assert_eq!(finder.output.next().parse::<Value>().unwrap(), event("lost"));
    assert!(finder.stop_with(libc::SIGINT).success());
}

#[test]
fn advertise_sends_hints_in_the_requested_byte_order() {
    let (hinted, port) = udp();
    let arguments = format!("advertise T N 4226 --port-order little --hint 127.0.0.1:{port}");
    let _advertiser = start(&arguments, reserve_udp_port());
    assert_eq!(receive(&hinted).unwrap().0, packet(Have, "T", "N", 0x8210));
}

#[test]
fn hostile_names_are_printed_safely() {
    let print = |flags: &str| {
        let (service, port) = udp();
        let finder = start(&format!("find T --host 127.0.0.1:{port}{flags}"), reserve_udp_port());
        let (question, asker) = receive(&service).unwrap();
        assert_eq!(question.message, Find);
        [&b"\x1b[2J\n\"\xc2\x9b"[..], b"Caf\x8e"].map(|name| {
            let name = Field::new("the name", name).unwrap();
            service.send_to(&Packet { name, ..packet(Have, "T", "", 7) }.encode(), asker).unwrap();
            finder.output.next()
        })
    };
    let text = [
        r#"found    127.0.0.1:7            \u{1b}[2J\n"\u{9b}"#,
        r"renamed  127.0.0.1:7            Caf\x8e",
    ];
    assert_eq!(print(""), text);
    let [controls, not_utf8] = print(" --json");
    assert!(controls.contains(r#""name":"\u001b[2J\n\"\u009b","address""#), "{controls}");
    assert!(not_utf8.contains(r#""name":"Caf�","name_hex":"4361668e""#), "{not_utf8}");
}

#[test]
fn finding_nothing_is_said_and_is_no_failure() {
    let output =
        tool("find --timeout 0.1 --json --lobby-port 1", reserve_udp_port()).output().unwrap();
    assert!(output.status.success() && output.stdout.is_empty());
    let said = String::from_utf8(output.stderr).unwrap();
    assert!(said.starts_with("no game was found"), "{said}");
}

#[test]
fn find_can_stop_at_the_first_service_and_then_fails_without_one() {
    let port = reserve_udp_port();
    let nothing = process::outcome(&mut tool("find T --first --timeout 0.1", port));
    assert_eq!(nothing, (1, "".into(), "snisnet: no service of type T was found\n".into()));
    let _both = ["advertise T N 1", "advertise T N 2"].map(|arguments| start(arguments, port));
    let (code, found, _) = process::outcome(&mut tool("find T --first --timeout 60", port));
    assert!(code == 0 && found.lines().count() == 1 && found.starts_with("found"), "{found}");
}

#[test]
fn bad_arguments_are_named() {
    for (arguments, words) in [
        ("advertise T 0123456789abcdefghijklmnopqrstuvw 1", "the name is 33 bytes long"),
        ("advertise T N 0", "1..=65535"),
        ("find 0123456789abcdefghijklmnopqrstuvw", "the type is 33 bytes long"),
        ("find --timeout soon", "number of seconds"),
        ("find --expiry 0", "expiry is 0"),
        ("find --host ::1", "only IPv4"),
        ("find --interface ::1", "not the IPv4 address"),
    ] {
        let output = tool(arguments, reserve_udp_port()).output().unwrap();
        let complaint = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.code() == Some(2) && complaint.contains(words), "{complaint}");
    }
}
