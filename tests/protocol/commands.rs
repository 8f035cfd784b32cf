//! Text commands, compared with the requests that the original clients sent.

use proptest::prelude::*;
use snisnet::bridge::mark;
use snisnet::bridge::station::command::{ALL, Command, Role, Takes};
use snisnet::bridge::{self, snis001, snis068};
use snisnet::protocol::{Decoder, OwnedFrame, Protocol, Sender};

use super::captures::read_of;

const SNIS001: &Protocol = &snis001::PROTOCOL;
const SNIS068: &Protocol = &snis068::PROTOCOL;

/// The last of a command's requests, which for most commands is the only one.
fn request(protocol: &Protocol, line: &str) -> Result<OwnedFrame, String> {
    requests(protocol, line).map(|mut requests| requests.pop().unwrap())
}

fn requests(protocol: &Protocol, line: &str) -> Result<Vec<OwnedFrame>, String> {
    let game = bridge::Game::of(protocol).unwrap();
    line.parse::<Command>().and_then(|it| it.requests(game, b"Kite")).map_err(|why| why.to_string())
}

#[test]
fn commands_are_what_the_original_clients_sent() {
    let of_068 = [
        "red-alert on",
        "red-alert off",
        "turn left",
        "pitch up",
        "roll right",
        "preset 1",
        "engage",
        "fire torpedo",
        "fire phasers",
        "load torpedo",
        "robot grip",
        "lights off",
        "toggle magnets",
    ];
    let of_001 = [
        "turn left",
        "turn right",
        "thrust ahead",
        "fire phasers",
        "load torpedo",
        "say Enterprise here, hailing all ships",
    ];
    for (protocol, files, lines) in
        [(SNIS068, ["stations", "combat"], &of_068[..]), (SNIS001, ["tour", "hunt"], &of_001)]
    {
        let mut sent = Vec::new();
        for file in files {
            let mut decoder = Decoder::new(protocol, Sender::Client);
            decoder.feed(&read_of(protocol, &format!("{file}.c2s.bin")));
            while let Some(frame) = decoder.next_frame().unwrap() {
                sent.push(OwnedFrame::from(frame));
            }
        }
        for frame in &mut sent {
            frame.set_word(mark::OWN_SHIP, 0);
        }
        for line in lines {
            assert!(sent.contains(&request(protocol, line).unwrap()), "{protocol}: {line}");
        }
    }
}

#[test]
fn each_system_has_its_own_rows() {
    let Takes::Word(systems) =
        ALL.iter().find(|it| it.name == "power").unwrap().parameters[0].takes
    else {
        panic!("power takes a word")
    };
    for system in systems {
        let in_rows = system.replace("phasers", "phaserbanks").replace('-', "").to_uppercase();
        let row = |protocol, what| {
            request(protocol, &format!("{what} {system} 1")).map(|frame| frame.layout().name)
        };
        assert_eq!(row(SNIS068, "power").unwrap(), format!("SET_{in_rows}_PWR"));
        assert_eq!(row(SNIS068, "coolant").unwrap(), format!("SET_{in_rows}_COOLANT"));
        match row(SNIS001, "power") {
            Ok(name) => assert_eq!(name, format!("REQUEST_{in_rows}_PWR")),
            Err(why) => assert_eq!(why, format!("SNIS001 has no \"power {system} 1\"")),
        }
    }
}

#[test]
fn every_command_is_a_request_of_each_protocol_that_has_it() {
    for (command, protocol) in ALL.iter().flat_map(|it| bridge::protocols().map(move |of| (it, of)))
    {
        let values = command.parameters.iter().map(|parameter| match parameter.takes {
            Takes::Word(words) => words[0],
            Takes::Flag => "",
            Takes::Degrees => "10",
            Takes::Text => "none",
            _ => "1",
        });
        let line = format!("{} {}", command.name, values.collect::<Vec<_>>().join(" "));
        match request(protocol, &line) {
            Ok(frame) => {
                let layout = frame.layout();
                assert!(
                    protocol.contains(layout) && layout.direction.allows(Sender::Client),
                    "{line}"
                );
            }
            Err(why) => {
                assert_eq!(why, format!("{protocol} has no \"{}\"", command.name));
                assert!(
                    command.only_in().is_some_and(|tags| !tags.contains(protocol.tag)),
                    "{line}"
                );
            }
        }
    }
}

#[test]
fn commands_are_read_as_people_type_them() {
    for (bytes, lines) in [
        (
            &b"\x8b\x03\0\0\0\0\xcc"[..],
            &[
                "throttle 204",
                "throttle 80%",
                "THROTTLE 80 %",
                "\u{feff}Throttle\t80\u{a0}%\r\n",
                "throttle=204",
                "throttle = 204",
                "throttle: 80 percent",
                "throttle 204.0 # cruise",
                "throttle 0204#cruise",
            ][..],
        ),
        (b"\x9f\x01", &["red-alert on", "Red Alert ON", "red_alert 1", "redalert true"]),
        (b"\x8b\x09\0\0\0\0\xff", &["power life support full", "power life_support 100%"]),
        (b"\xbe\x02", &["roll right fine"]),
        (b"\x8f\0\x04\0\0\0\0No#1", &["say No#1", "SAY \"No#1\"", "say “No#1”"]),
    ] {
        for line in lines {
            assert_eq!(request(SNIS068, line).unwrap().bytes(), bytes, "{line}");
        }
    }
    assert_eq!(request(SNIS068, "hail\u{a0}Big\u{a0}Sur"), request(SNIS068, "say /hail Big Sur"));
    assert_eq!(request(SNIS068, "aim 10°, −5 deg"), request(SNIS068, "aim 10 -5"));
}

#[test]
fn a_bad_command_is_told_why() {
    for (line, reason) in [
        ("throtle 80%", "did you mean \"throttle\"?"),
        ("throttle80", "did you mean \"throttle\"?"),
        ("laod torpedo", "did you mean \"load torpedo\"?"),
        ("gun left", "\"gun turn\" or \"gun pitch\""),
        ("power sheilds 3", "did you mean \"shields\"?"),
        ("xyzzy \x1b[2J", "\"xyzzy \\u{1b}[2J\" is not a command"),
        ("throttle", "LEVEL is missing; the form is: throttle LEVEL"),
        ("throttle 256", "not 0 to 255"),
        ("throttle 101%", "not 0 to 255"),
        ("throttle nan", "not 0 to 255"),
        ("throttle 12.5", "not 0 to 255"),
        ("throttle 0.8", "two ways"),
        ("throttle 1.0", "two ways"),
        ("throttle +10", "two ways"),
        ("throttle 80,5%", "two ways"),
        ("throttle +10", "write a step as \"up 10\""),
        ("throttle up 300", "not 0 to 255"),
        ("steer yaw 50", "not -1 to 1"),
        ("steer yaw nan", "not -1 to 1"),
        ("beam spread 120", "not from 5 to 85 degrees"),
        ("guess abc", "for each of A to Z"),
        ("guess aa________________________", "the same meaning"),
        ("select 1.000", "two ways"),
        ("add waypoint 1,500 0 0", "two ways"),
        ("select 1 500", "\"500\" is one value too many"),
        ("say \"\"", "TEXT is missing"),
        ("say a\0b", "NUL"),
        ("aim 30 100", "by 100 degrees: UP must be less than 90"),
        ("screen demon", "does not show the game master"),
        (&format!("say {}", "x".repeat(256)), "the limit is 255"),
    ] {
        let why = request(SNIS068, line).unwrap_err();
        assert!(why.contains(reason), "{line}: {why}");
    }
    assert_eq!(
        request(SNIS001, "turn left fine").unwrap_err(),
        "SNIS001 has no \"turn left fine\""
    );
}

#[test]
fn a_command_belongs_to_the_stations_that_have_its_control() {
    for (line, expected) in [
        ("steer yaw -50%", "navigation"),
        ("fire torpedo", "weapons"),
        ("fire flare", "engineering"),
        ("zoom science up 5", "science"),
        ("zoom main 0", "comms"),
        ("button damcon", "damcon"),
        ("eject core damcon", "damcon"),
        ("eject core weapons", ""),
        ("choose 0", "navigation weapons engineering science comms damcon"),
    ] {
        let command: Command = line.parse().unwrap();
        let allowed = Role::ALL.iter().filter(|&&role| command.is_allowed_for(role));
        assert_eq!(
            allowed.map(|role| role.name()).collect::<Vec<_>>().join(" "),
            expected,
            "{line}"
        );
    }
    let released =
        |line: &str| line.parse::<Command>().unwrap().released().map(|it| it.to_string());
    assert_eq!(
        (released("gun steer pitch -1"), released("throttle 9")),
        (Some("gun steer pitch 0".into()), None)
    );
}

#[test]
fn each_generation_encodes_only_commands_that_exist() {
    for (name, _) in bridge::ALL.iter().flat_map(|game| game.station.commands) {
        assert!(ALL.iter().any(|command| command.name == *name), "{name}");
    }
}

#[test]
fn a_command_that_the_game_treats_as_a_toggle_first_clears_it() {
    let bytes = |protocol, line| -> Vec<Vec<u8>> {
        requests(protocol, line).unwrap().iter().map(|request| request.bytes().into()).collect()
    };
    assert_eq!(bytes(SNIS068, "tractor 7"), [b"\xb5\xff\xff\xff\xff", b"\xb5\0\0\0\x07"]);
    assert_eq!(bytes(SNIS068, "tractor none"), [b"\xb5\xff\xff\xff\xff"]);
    assert_eq!(
        bytes(SNIS068, "select waypoint 2"),
        [b"\x87\x02\xff\xff\xff\xff", b"\x87\x02\0\0\0\x02"]
    );
    assert_eq!(bytes(SNIS068, "screen science"), [b"\x86\0", b"\x86\x04"]);
    assert_eq!(bytes(SNIS068, "screen main"), [b"\x86\0"]);
    assert_eq!(bytes(SNIS001, "screen damcon"), [b"\0\x86\0", b"\0\x86\x08"]);
}

proptest! {
    #[test]
    fn a_long_text_is_said_whole_in_lines_that_the_game_shows_whole(text in "[a-zé][ /a-zé]{0,120}[a-z]{0,90}") {
        let text = text.trim();
        prop_assume!(text.len() <= 255);
        for (protocol, head, prefix, limit) in [(SNIS068, 7, "Kite:  | ", 79), (SNIS001, 3, "Kite: ", 98)] {
            let mut heard = String::new();
            for request in requests(protocol, &format!("say {text}")).unwrap() {
                let line = str::from_utf8(&request.bytes()[head..]).unwrap();
                prop_assert!(prefix.len() + line.len() <= limit, "{line}");
                prop_assert!(protocol == SNIS001 || !line.starts_with('/'), "{line}");
                heard += line;
            }
            prop_assert_eq!(heard.replace(' ', ""), text.replace(' ', ""));
        }
    }

    #[test]
    fn any_words_after_any_name_are_a_request_or_a_printable_refusal(
        row in 0..ALL.len(),
        rest in "( ?([-+#%=:,.\"°é\u{a0}\u{1b}]|[0-9]{1,11}|left|fine|warp|e9|\\PC)){0,6}",
    ) {
        for protocol in bridge::protocols() {
            match request(protocol, &format!("{}{rest}", ALL[row].name)) {
                Ok(frame) => prop_assert!(frame.frame().check_ranges().is_ok()),
                Err(why) => prop_assert!(!why.contains(char::is_control), "{why}"),
            }
        }
    }
}
