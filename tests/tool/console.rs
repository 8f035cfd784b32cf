//! `snisnet console`.

use std::fmt::Write as _;
use std::io::Write;
use std::net::TcpListener;

use serde_json::json;

use crate::fixtures::{Console, Server068, playing, private_flags};
use crate::serve::{QUIET, start};
use crate::support::ports::reserve_udp_port;
use crate::support::process::{outcome, tool};

#[test]
fn a_script_runs_whole_and_each_bad_line_is_told() {
    let (_server, address) = start(&mut tool(&format!("{QUIET} --port 0")));
    let mut console =
        Console::start(&format!("{address} --ship Kite {}", private_flags(reserve_udp_port())));
    let long = "x".repeat(20_000);
    console.type_in(&format!(
        "\u{feff}# warm up\r\n\r\nThrottle 80 %\r\nthrotle 1\r\nred-alert on\n{long}\nsay done\n"
    ));
    assert_eq!(console.find("joined")["protocol"], "SNIS001");
    for (line, reason) in [(4, "did you mean \"throttle\"?"), (5, "SNIS001 has no"), (6, "longer")]
    {
        let error = console.find("\"error\"");
        assert!(error["line"] == line && error["message"].as_str().unwrap().contains(reason));
        console.running.log.find(&format!("line {line}: "));
    }
    let heard = console.running.output.find(r#""event":"comms""#);
    assert_eq!(heard, r#"{"event":"comms","text":"Kite: done","sender":"Kite","body":"done"}"#);
    let once = format!("console {address} --ship Kite --once");
    let ship: serde_json::Value = serde_json::from_str(&outcome(&mut tool(&once)).1).unwrap();
    assert_eq!((&ship["name"], &ship["throttle"]), (&json!("Kite"), &json!(204)));
    assert!(ship.get("reactor_heat").is_some() && ship.get("oxygen").is_none(), "{ship}");
    assert!(console.running.stop_with(libc::SIGTERM).success());
}

#[test]
fn it_prints_the_ship_whole_and_then_what_changed() {
    let sslp_port = reserve_udp_port();
    let server = Server068::start(sslp_port);
    let only = "--ship A --create --only throttle,shields.power,waypoints";
    let mut console =
        Console::start(&format!("{} {only} {}", server.address, private_flags(sslp_port)));
    let whole = json!({"event": "ship", "waypoints": [], "throttle": 0, "shields": {"power": 0}});
    assert_eq!(console.find(r#""event":"ship""#), whole);
    console.type_in("say unheard\nthrottle 9\n");
    assert_eq!(console.find(r#""event":"ship""#), json!({"event": "ship", "throttle": 9}));

    // Far more than the server takes in a minute, unless the settings are merged.
    let flood = (0..50_000).fold(String::new(), |mut lines, step| {
        writeln!(lines, "throttle {}", step % 200).unwrap();
        lines
    });
    console.type_in(&(flood + "throttle full\n"));
    console.find(r#""throttle":255"#);
}

#[test]
fn settings_outlive_a_restart_on_another_port_and_actions_do_not() {
    let sslp_port = reserve_udp_port();
    let first = Server068::start(sslp_port);
    let flags = format!(
        "--ship A --create --only throttle,warp_lever --events comms {}",
        private_flags(sslp_port)
    );
    let mut console = Console::start(&format!("any {flags}"));
    console.type_in("throttle 77\n");
    console.find(r#""throttle":77"#);
    drop(first);
    console.find("\"lost\"");
    console.type_in("warp 1\nsay stale\nwarp 2\n");
    assert_eq!(console.find("\"error\"")["line"], 3);

    let second = Server068::start(sslp_port);
    assert_eq!(console.find("\"joined\"")["server"], second.address.to_string());
    console.type_in("say fresh\n");
    let mut seen = json!({});
    while seen["text"].is_null() || seen["throttle"] != 77 || seen["warp_lever"] != 2 {
        let line = console.find("");
        assert!(line["text"].as_str().is_none_or(|text| text.ends_with("fresh")), "{line}");
        seen.as_object_mut().unwrap().extend(line.as_object().unwrap().clone());
    }
}

#[test]
fn it_tells_what_the_original_server_did_to_the_ship() {
    let (address, _server) = playing("stations");
    let flags = format!("--events red_alert,WARP,death {}", private_flags(reserve_udp_port()));
    let console =
        Console::start(&format!("{address} --protocol SNIS068 --ship A --create {flags}"));
    console.find("accepted");
    for line in [
        r#"{"event":"red_alert","on":true}"#,
        r#"{"event":"red_alert","on":false}"#,
        r#"{"event":"warp","milliseconds":5000}"#,
        r#"{"event":"death"}"#,
    ] {
        assert_eq!(console.running.output.next(), line);
    }
}

#[test]
fn it_prints_the_contacts_of_the_original_server() {
    let (address, _server) = playing("../scene/scene");
    let flags = format!("--only amps --contacts=weapons {}", private_flags(reserve_udp_port()));
    let console = Console::start(&format!("{address} --protocol SNIS068 --ship Nerd {flags}"));
    let line = console.find("\"name\":\"SB-07\"");
    let contacts = line["contacts"].as_array().unwrap();
    assert_eq!(line["event"], "contacts");
    assert!(contacts.iter().all(|it| it["on_weapons"] == true && it["on_science"] == false));
    assert!(
        contacts.iter().all(|it| ["range", "bearing", "mark"].iter().all(|key| it[key].is_f64()))
    );
    assert!(contacts.iter().any(|it| it["kind"] == "starbase" && it["heading"].is_null()));
}

#[test]
fn a_stick_is_let_go_when_the_input_ends_and_send_refuses_one() {
    let (_server, address) = start(&mut tool(&format!("{QUIET} --port 0")));
    let flags = format!("--ship Kite --only robot_speed {}", private_flags(reserve_udp_port()));
    let mut console = Console::start(&format!("{address} {flags}"));
    console.type_in("robot steer drive 0.1\n");
    while console.find("robot_speed")["robot_speed"].as_f64() < Some(10.0) {}
    let Console { running, input } = console;
    drop(input);
    running.output.find(r#""robot_speed":0.0"#);
    let (status, _, log) = outcome(&mut tool(&format!("send {address} steer yaw 1")));
    assert!(status == 2 && log.contains("snisnet console"), "{log}");
}

#[test]
fn it_fails_if_it_never_joins_or_is_asked_for_nothing_known() {
    let flags = private_flags(reserve_udp_port());
    let (status, _, log) = outcome(&mut tool(&format!("console 127.0.0.1:1 --timeout 1 {flags}")));
    assert!(status == 1 && log.contains("has not joined"), "{log}");
    let (status, _, log) = outcome(&mut tool("console 127.0.0.1:1 --only feul"));
    assert!(status == 2 && log.contains("did you mean \"fuel\"?"), "{log}");
}

#[test]
fn a_servers_text_stays_text() {
    let server = TcpListener::bind("127.0.0.1:0").unwrap();
    let (address, flags) = (server.local_addr().unwrap(), private_flags(reserve_udp_port()));
    let console = Console::start(&format!("{address} --ship A {flags}"));
    let mut stream = server.accept().unwrap().0;
    stream.write_all(b"\0\x6a\0\0\0\x01\0\x8f\x09\x1b[2J\n\"\xc2\x9b\xff").unwrap();
    let text = concat!(r#""\u001b[2J\n\"\u009b"#, "\u{fffd}\"");
    let line = format!(r#"{{"event":"comms","text":{text},"sender":null,"body":{text}}}"#);
    assert_eq!(console.running.output.find("comms"), line);
}
