//! A page that misbehaves is closed, and the others play on.

use std::io::{Read, Write};

use serde_json::json;
use tungstenite::Message;

use super::{Gateway, Page};

#[track_caller]
fn assert_plays(helm: &mut Page, level: u8) {
    helm.command(&format!("throttle {level}"));
    helm.until(|state| state["ship"]["throttle"] == level);
}

#[test]
fn a_broken_page_is_closed_alone_with_the_reason() {
    let (gateway, _server) = Gateway::with_server();
    let mut helm = gateway.page("navigation");
    let text = |text: &str| Message::text(text);
    for (message, reason) in [
        (text("throttle 1"), "does not know"),
        (text(r#"{"station":"demon"}"#), "does not know"),
        (text(r#"{"seen":-1}"#), "does not know"),
        (text(&"[".repeat(2000)), "does not know"),
        (text(&"x".repeat(3000)), "too long"),
        (Message::binary(vec![1]), "not text"),
    ] {
        let mut page = gateway.page("comms");
        page.socket.send(message).unwrap();
        assert!(page.farewell().contains(reason), "{reason}");
        gateway.running.log.find(reason);
        assert_plays(&mut helm, reason.len() as u8);
    }
}

#[test]
fn extreme_values_do_no_harm() {
    let (gateway, _server) = Gateway::with_server();
    let long = "é".repeat(900);
    for (station, lines) in [
        ("weapons", &["aim 1e308 0", "aim 0 -1e308", "gun steer yaw 1e-320", "aim at LONG"][..]),
        ("science", &["beam bearing 1e308", "beam spread -1e308", "add waypoint 1e308 0 -1e308"]),
        ("comms", &["say LONG", "say /LONG", "hail LONG", "computer LONG", "guess LONG", "LONG"]),
    ] {
        let mut page = gateway.page(station);
        for line in lines {
            page.command(&line.replace("LONG", &long));
        }
        let later = page.state["tick"].as_u64().unwrap() + 4;
        page.until(|state| state["tick"].as_u64() > Some(later));
    }
    assert_plays(&mut gateway.page("navigation"), 1);
}

#[test]
fn a_flood_is_refused_and_then_closed() {
    let (gateway, _server) = Gateway::with_server();
    let (mut helm, mut flooder) = (gateway.page("navigation"), gateway.page("weapons"));
    for _ in 0..200 {
        let message = json!({ "command": "wavelength 1" }).to_string();
        flooder.socket.write(message.into()).unwrap();
    }
    flooder.socket.flush().unwrap();
    assert_eq!(flooder.refusal(), "too many commands at once");

    // Empty fragments of one message never make the message too long.
    let mut fragments = [0x00, 0x80, 0, 0, 0, 0].repeat(500_000);
    fragments[0] = 0x01;
    let _ = flooder.socket.get_mut().write_all(&fragments);
    gateway.running.log.find("it sent too much");
    assert_plays(&mut helm, 1);
}

#[test]
fn unfinished_requests_give_way_to_a_guest() {
    let (gateway, _server) = Gateway::with_server();
    let mut idle: Vec<_> = (0..300).map(|_| gateway.connect()).collect();
    assert_plays(&mut gateway.page("navigation"), 1);
    assert_eq!(idle[0].read(&mut [0]).unwrap(), 0);
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_gateway_still_admits_another_address() {
    use std::net::SocketAddr;

    use socket2::{Domain, Socket, Type};

    let (gateway, _server) = Gateway::with_server();
    let mut crowd: Vec<_> = (0..65).map(|_| gateway.open_on(gateway.connect())).collect();
    assert_eq!(crowd[64].farewell(), "the gateway is full");

    let socket = Socket::new(Domain::IPV4, Type::STREAM, None).unwrap();
    socket.bind(&SocketAddr::from(([127, 0, 0, 2], 0)).into()).unwrap();
    socket.connect(&gateway.address.into()).unwrap();
    assert!(gateway.open_on(socket.into()).read()["state"].is_object());
    assert_eq!(crowd[63].farewell(), "the gateway is full");
}
