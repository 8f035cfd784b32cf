//! `snisnet send`.

use std::io::{Read, Write};
use std::net::TcpListener;
use std::thread;

use snisnet::bridge::TickEndDetector;
use snisnet::bridge::snis001::PROTOCOL;
use snisnet::protocol::{Decoder, Sender};

use crate::fixtures::{Console, Server068, playing, private_flags};
use crate::serve::{QUIET, start};
use crate::support::ports::reserve_udp_port;
use crate::support::process::{outcome, tool};
use crate::{DATA, scratch};

#[track_caller]
fn fails(arguments: &str, code: i32, reason: &str) {
    let (status, output, log) = outcome(&mut tool(&format!("send {arguments}")));
    assert!(status == code && output.is_empty() && log.contains(reason), "{status}: {log}");
}

#[test]
fn a_command_reaches_a_snis068_crew_and_no_other() {
    let sslp_port = reserve_udp_port();
    let server = Server068::start(sslp_port);
    let at = format!("{} {}", server.address, private_flags(sslp_port));
    let crew = Console::start(&format!("{at} --ship NCC-1701 --create"));
    crew.find("\"fuel\"");
    for (command, effect) in [
        ("throttle 80 %", r#""throttle":204"#),
        ("RED-ALERT on", r#"{"event":"red_alert","on":true}"#),
        (r#"{"name":"SET_SHIELDS_PWR","value":7}"#, r#""shields":{"power":7,"#),
    ] {
        let (status, _, log) = outcome(&mut tool(&format!("send {at} --ship NCC-1701 {command}")));
        assert_eq!((status, &*log), (0, ""), "{command}");
        crew.find(effect);
    }
    fails(&format!("{at} --ship ncc-1701 engage"), 1, "nobody is aboard \"ncc-1701\"");
    fails(&format!("{at} engage"), 1, "no --ship was given");
    fails(&format!("{at} --ship NCC-1701 thrust ahead"), 2, "SNIS068 has no \"thrust\"");
}

#[test]
fn a_command_reaches_a_snis001_ship_with_a_password_from_anywhere() {
    let (_server, address) = start(&mut tool(&format!("{QUIET} --port 0")));
    let file = scratch("password");
    std::fs::write(&file, "\u{feff}hunter2\r\nthe rest\n").unwrap();
    let send = |rest: &str| tool(&format!("send {address} --ship Kite {rest}"));
    for command in [
        &mut send("--password hunter2 throttle 1"),
        send("power warp 2").arg("--password-file").arg(&file),
        send("wavelength 3").env("SNISNET_PASSWORD", "hunter2\r"),
    ] {
        assert_eq!(outcome(command), (0, String::new(), String::new()));
    }
    let once = "--ship Kite --password hunter2 --once --only throttle,warp.power,phaser-wavelength";
    let (status, output, _) = outcome(&mut tool(&format!("console {address} {once}")));
    let ship = r#"{"event":"ship","throttle":1,"phaser_wavelength":3,"warp":{"power":2}}"#;
    assert_eq!((status, output.trim()), (0, ship));

    let (status, _, log) = outcome(&mut tool(&format!("send {address} say hello")));
    assert!(status == 0 && log.contains("no --ship"), "{log}");
    fails(&format!("{address} red-alert on"), 2, "SNIS001 has no \"red-alert\"");
    fails(&format!("{address} --password-file /no/such engage"), 1, "cannot read");
}

#[test]
fn roles_are_those_that_were_named() {
    let server = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = server.local_addr().unwrap();
    for (protocol, place, bits) in [("SNIS001", 9, 0x101_u32), ("SNIS068", 12, 0x81)] {
        let mut watch = tool(&format!("watch {address} --protocol {protocol} --roles Main,damcon"));
        let (_watching, mut hello) = (Console::of(&mut watch), [0; 16]);
        server.accept().unwrap().0.read_exact(&mut hello).unwrap();
        assert_eq!(hello[place..][..4], bits.to_be_bytes(), "{protocol}");
    }
}

#[test]
fn a_typo_is_told_before_any_server_is_tried() {
    fails("127.0.0.1:1 throtle 1", 2, "did you mean \"throttle\"?");
    fails("127.0.0.1:1 throttle 0.5", 2, "two ways");
    fails("127.0.0.1:1 {\"name\":1}", 2, "has no request");
    fails("127.0.0.1:1 throttle 5", 1, "refused");
    assert!(outcome(&mut tool("send --help")).1.contains("power SYSTEM LEVEL"));
}

#[test]
fn the_original_server_is_sent_nothing_for_a_ship_that_is_empty_or_refused() {
    let words = b"all stop";
    for (capture, flag, failure) in [
        ("crew-b", "", None),
        ("stations", " --alone", None),
        ("stations", "", Some("nobody is aboard \"A\"")),
        ("refused-wrongpw", "", Some("nobody is aboard \"A\"")),
    ] {
        let (address, server) = playing(capture);
        let at = format!("{address} --protocol SNIS068 {}", private_flags(reserve_udp_port()));
        let (status, _, log) =
            outcome(&mut tool(&format!("send {at} --ship A{flag} say all stop")));
        assert_eq!(status, i32::from(failure.is_some()), "{capture}: {log}");
        assert!(log.contains(failure.unwrap_or_default()), "{capture}: {log}");
        let was_sent = server.join().unwrap().windows(words.len()).any(|bytes| bytes == words);
        assert_eq!(was_sent, failure.is_none(), "{capture}");
    }
}

#[test]
fn a_busy_server_that_shuts_down_in_order_without_acting_is_no_success() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap();
    // A recorded game up to the end of its first tick.
    let game = std::fs::read(format!("{DATA}/snis001/tour.s2c.bin")).unwrap();
    let (mut decoder, mut ends) =
        (Decoder::new(&PROTOCOL, Sender::Server), TickEndDetector::default());
    decoder.feed(&game);
    while !ends.observe(decoder.next_frame().unwrap().unwrap()) {}
    let length = decoder.next_with_offset().unwrap().unwrap().0 as usize;
    let server = thread::spawn(move || {
        let mut stream = listener.accept().unwrap().0;
        stream.write_all(&game[..length]).unwrap();
        // The handshake and the command are read and discarded.
        stream.read_exact(&mut [0; 53 + 7]).unwrap();
    });
    fails(
        &format!("{address} --ship A throttle 1"),
        1,
        "\"throttle 1\" may not have been carried out",
    );
    server.join().unwrap();
}

#[test]
fn a_missing_server_and_a_share_of_one_are_explained() {
    fails("--ship Kite throttle 80%", 2, "the server is missing");
    fails("127.0.0.1:1 --ship Kite throttle 0.8", 2, "80% or 204");
}
