//! What a page is sent, and which commands it may give.

use std::cell::Cell;
use std::net::SocketAddr;

use serde_json::{Value, json};

use super::Gateway;
use crate::serve::{QUIET, start};
use crate::support::process::{Running, tool};

/// 2013's game, in which the ship really turns.
fn simulated_game() -> (Running, SocketAddr) {
    start(&mut tool(&format!("{QUIET} --port 0 --seed 1")))
}

#[test]
fn a_page_may_give_only_its_stations_commands() {
    let (gateway, _server) = Gateway::with_server();
    let raw = r#"{"name":"SET_THROTTLE","value":200}"#;
    for (station, line, words) in [
        ("captain", "throttle 200", "may not"),
        ("weapons", "throttle 200", "may not"),
        ("weapons", "fire flare", "may not"),
        ("navigation", "zoom science 9", "may not"),
        ("navigation", "eject core damcon", "may not"),
        ("navigation", raw, "is not a command"),
        ("comms", "voice request", "may not"),
        ("comms", "screen demon", "game master"),
        ("science", "select 77", "has not scanned"),
        ("science", "tractor 77", "has not scanned"),
        ("science", "mine 77", "has not scanned"),
    ] {
        let mut page = gateway.page(station);
        page.command(line);
        assert!(page.refusal().contains(words), "{station}: {line}");
    }
    let mut at_entrance = gateway.open_on(gateway.connect());
    at_entrance.command("throttle 200");
    assert!(at_entrance.refusal().contains("may not"));

    let mut helm = gateway.page("navigation");
    helm.command("warp 9");
    helm.until(|state| state["ship"]["warp_lever"] == 9);
    assert_eq!(helm.state["ship"]["throttle"], 0);
}

#[test]
fn pages_see_who_sits_where_and_a_latecomer_gets_the_log() {
    let (gateway, _server) = Gateway::with_server();
    let mut captain = gateway.page("captain");
    let (mut one, other) = (gateway.page("comms"), gateway.page("comms"));
    captain.until(|state| state["guests"] == json!({"captain": 1, "comms": 2}));
    one.command("say hello");
    captain.until(|state| state["log"]["0"] == json!({"sender": "Kite", "body": "hello"}));
    drop((one, other));
    captain.until(|state| state["guests"] == json!({"captain": 1}));
    assert_eq!(gateway.page("comms").state["log"], captain.state["log"]);
    assert_eq!(gateway.page("weapons").state["log"], Value::Null);
}

#[test]
fn patches_add_up_to_the_state_that_a_new_page_is_sent() {
    let (_server, address) = simulated_game();
    let gateway = Gateway::start(address, "");
    let mut early = gateway.page("science");
    early.command("zoom science full");
    early.until(|state| state["contacts"].as_object().unwrap().len() > 3);
    let mut late = gateway.page("science");
    // Each reads on until both have the same tick.
    while early.state["tick"] != late.state["tick"] {
        let is_early_behind = early.state["tick"].as_u64() < late.state["tick"].as_u64();
        if is_early_behind { &mut early } else { &mut late }.until(|_| true);
    }
    assert_eq!(early.state, late.state);
    assert_eq!(gateway.page("engineering").state["contacts"], json!({}));
}

#[test]
fn a_page_that_falls_behind_gets_the_newest_state_and_no_backlog() {
    let (gateway, _server) = Gateway::with_server();
    let (mut sleeper, mut helm) = (gateway.page("navigation"), gateway.page("navigation"));
    let woken_at = helm.state["tick"].as_u64().unwrap() + 25;
    helm.until(|state| state["tick"].as_u64() > Some(woken_at));
    helm.command("throttle 5");
    helm.until(|state| state["ship"]["throttle"] == 5);

    sleeper.send(json!({ "seen": 12 }));
    let stale = (0..).take_while(|_| sleeper.read()["state"].is_null()).count();
    assert!(stale <= 12, "{stale}");
    assert_eq!(sleeper.state["ship"]["throttle"], 5);
}

#[test]
fn a_stick_is_let_go_when_its_page_falls_silent_moves_or_closes() {
    let (_server, address) = simulated_game();
    let gateway = Gateway::start(address, "");
    let mut engineer = gateway.page("engineering");
    engineer.command("power maneuvering full");
    let last_heading = Cell::new(None);
    let turn_in_a_tick = |state: &Value| {
        let heading = state["ship"]["heading_degrees"].as_f64().unwrap();
        (heading - last_heading.replace(Some(heading)).unwrap_or(heading)).abs()
    };
    for way in ["falls silent", "moves", "closes"] {
        let mut helm = gateway.page("navigation");
        helm.command("steer yaw 1");
        engineer.until(|state| turn_in_a_tick(state) > 0.5);
        match way {
            "moves" => helm.send(json!({ "station": "comms" })),
            "closes" => helm.socket.close(None).unwrap(),
            _ => {}
        }
        engineer.find(|message, state| {
            message["patch"]["tick"].is_u64() && turn_in_a_tick(state) < 0.1
        });
        // A silent page is closed much later, which would also let go.
        assert!(way != "falls silent" || engineer.state["guests"]["navigation"] == 1);
    }
}
