//! What a client sends to a SNIS068 server, what it refuses to, and settings that are merged.

use std::time::{Duration, Instant};

use snisnet::bridge::snis001;
use snisnet::bridge::snis068::*;
use snisnet::bridge::station::{JoinMode, Options, Station};
use snisnet::client::Client;
use snisnet::protocol::{CText, FieldValue, OwnedFrame, Sender, Typed};

use super::support::*;

const MERGING: Options = Options { merge_settings: true, reconnect: false, keep_settings: false };

#[test]
fn all_that_the_original_client_asked_can_be_asked_with_the_same_bytes() {
    let mut in_one_call = 0;
    for name in ["stations", "combat", "demon", "gate-out", "crew-b"] {
        let mut client = client(JoinMode::OnlyJoin);
        client.handle_bytes(&capture(&format!("{name}.s2c"))[..100], Instant::now());
        for request in frames(Sender::Client, &capture(&format!("{name}.c2s"))) {
            let layout = request.layout();
            if layout.handling.is_reserved {
                continue;
            }
            take_sent(&mut client);
            let value = match request.frame().fields().last() {
                Some((_, FieldValue::Integer(value))) => value as u32,
                _ => 0,
            };
            let is_short =
                layout.code != code::FIRE_MISSILE && client.request(layout.code, value).is_ok();
            in_one_call += usize::from(is_short);
            if !is_short {
                client.send(request.clone()).unwrap();
            }
            assert_eq!(client.core.unsent(), request.bytes(), "{}", request.frame());
        }
    }
    assert!(in_one_call > 200, "{in_one_call}");
}

#[test]
fn another_ships_id_is_replaced_by_our_own() {
    let mut client = joined(Options::default());
    let foreign = Message::SetThrottle(Setting { ship_id: 99, value: 200 });
    client.send(foreign.to_frame().unwrap()).unwrap();
    assert_eq!(client.core.unsent(), [139, 3, 0, 0, 0, 7, 200]);
}

#[test]
fn what_would_disconnect_us_or_harm_the_server_is_refused() {
    let mut client = joined(Options::default());
    let order = |attacker_count, victim_count| {
        Message::DemonCommand(DemonCommand { attacker_count, victim_count, ..Default::default() })
    };
    let build = BuildInfo { line: 0, length: 3, text: CText::new(b"%s") };
    let far = Point { x: 3e6, ..Point::default() };
    for (message, words) in [
        (Message::UpdatePlayer(Hello::default()), "is not a request"),
        (Message::PlaySound(Sound::default()), "is not a request"),
        (Message::CommsSay(SpokenLine::default()), "is 0, not 1 to 255"),
        (Message::ComputerRequest(Command::default()), "is 0, not 1 to 255"),
        (Message::OpusAudioData(Voice::default()), "is 0, not 1 to 4000"),
        (
            Message::OpusAudioData(Voice { destination: 3, length: 1, ..Default::default() }),
            "0 to 2",
        ),
        (Message::ApplyEngineeringPreset(Preset { ship_id: 7, preset: 10 }), "not 0 to 9"),
        (order(0, 0), "has 0 ids"),
        (order(255, 2), "has 257 ids"),
        (Message::RequestSciballRot(BallRotation::default()), "overwrite memory"),
        (Message::UpdateBuildInfo(build), "has a %"),
        (Message::WaypointAdd(far), "not a number within 2400000"),
    ] {
        let refusal = client.send(message.to_frame().unwrap()).unwrap_err().to_string();
        assert!(refusal.contains(words), "{refusal}");
    }
    assert!(client.send(request::aim(f64::NAN, 0.0).unwrap()).is_err());
    assert!(client.core.unsent().is_empty());
}

#[test]
fn the_other_generations_requests_are_named_as_such() {
    let mut client = joined(Options::default());
    let refusal = client.request(snis001::opcode::REQUEST_YAW, 1).unwrap_err();
    assert_eq!(refusal.to_string(), "unknown opcode 108: it is not one of SNIS068");
    let refusal = client.send(OwnedFrame::zeroed(&snis001::layout::REQUEST_LASER)).unwrap_err();
    assert!(refusal.to_string().ends_with("is a message of SNIS001, and this is SNIS068"));
}

/// The requests that the station sends now, each as its sub-code or opcode and its last byte.
fn leaves(client: &mut Station, now: Instant) -> Vec<(u32, u8)> {
    client.handle_timeout(now);
    let stream = [&capture("stations.c2s")[..56], &take_sent(client)].concat();
    let requests = frames(Sender::Client, &stream).into_iter().skip(1);
    requests.map(|it| (it.layout().code, *it.bytes().last().unwrap())).collect()
}

#[test]
fn sliders_at_any_rate_are_never_50_ms_behind_and_do_not_flood() {
    for sliders in [1, 18] {
        let (mut client, start) = (joined(MERGING), Instant::now());
        let (mut sent, mut last_sent_at) = (0, 0);
        for millisecond in 0..4000 {
            for slider in 0..sliders {
                client.request(code::SET_MANEUVERING_PWR + slider, millisecond % 256).unwrap();
            }
            let left = leaves(&mut client, start + Duration::from_millis(millisecond.into()));
            assert!(
                left.iter().all(|&(_, value)| value == millisecond as u8),
                "a stale value left"
            );
            if !left.is_empty() {
                (sent, last_sent_at) = (sent + left.len(), millisecond);
            }
            assert!(millisecond - last_sent_at < 50);
        }
        assert!(sent <= 4 * 50 * sliders as usize && sent < 4 * 450, "{sent}");
    }
}

#[test]
fn actions_are_never_merged_and_keep_their_place_among_settings() {
    let (mut client, now) = (joined(MERGING), Instant::now());
    let (tune, fire) = (code::SET_LASER_WAVELENGTH, code::REQUEST_MANUAL_LASER);
    for (code, value) in [(tune, 1), (tune, 2), (fire, 0), (fire, 0), (tune, 3), (tune, 4)] {
        client.request(code, value).unwrap();
    }
    assert_eq!(leaves(&mut client, now), [(tune, 2), (fire, 197), (fire, 197)]);
    assert_eq!(leaves(&mut client, now), [(tune, 4)]);
    assert_eq!(client.settings_merged(), 2);
}

#[test]
fn without_merging_every_request_is_sent() {
    let mut client = joined(Options::default());
    (0..100).for_each(|value| client.request(code::SET_THROTTLE, value).unwrap());
    assert_eq!(leaves(&mut client, Instant::now()).len(), 100);
}
