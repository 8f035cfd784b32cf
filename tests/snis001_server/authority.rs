//! Who may make which request and how often, and which requests the server answers by itself.

use snisnet::bridge::mark;
use snisnet::bridge::server::Config;
use snisnet::bridge::snis001::*;
use snisnet::protocol::{Direction, OwnedFrame};
use snisnet::server::{Event, GameServer, Limits};

use crate::rigs::bridge::{Rig, TICK, Wire, attack, say};

fn requests(rig: &mut Rig) -> Vec<u32> {
    let opcode = |event| match event {
        Event::Request(request) => Some(request.frame().layout().opcode),
        _ => None,
    };
    rig.events.drain(..).filter_map(opcode).collect()
}

#[test]
fn no_setting_reaches_another_ship() {
    let mut rig = Rig::bare(Limits::default());
    let (victim, stranger) = (rig.join("Kite"), rig.join("Hawk"));
    let settings: Vec<_> =
        LAYOUTS.iter().filter(|layout| layout.body.has(mark::OWN_SHIP)).collect();
    assert_eq!(settings.len(), 13);
    for layout in settings {
        for (named, reaches) in [(rig.ship(victim).id, 0), (NO_ID, 0), (rig.ship(stranger).id, 1)] {
            let bytes = [&layout.opcode.to_be_bytes()[2..], &named.to_be_bytes(), &[99]].concat();
            rig.send_bytes(stranger, &bytes);
            assert_eq!(requests(&mut rig).len(), reaches, "{layout}");
        }
    }
    assert_eq!(rig.server.core().client_traffic(stranger).unwrap().requests_ignored, 26);
}

#[test]
fn demon_commands_need_the_role_and_the_operators_consent() {
    for (allow_game_master, roles, reaches) in
        [(true, ROLE_DEMON, true), (true, !ROLE_DEMON, false), (false, ROLE_ALL, false)]
    {
        let mut rig = Rig::configured(Config { allow_game_master, ..Config::default() });
        let id = rig.join_as("Kite", "", roles);
        rig.send(id, &attack(&[1], &[2]));
        rig.send(id, &Message::RequestLaser);
        let expected = [opcode::DEMON_COMMAND, opcode::REQUEST_LASER];
        assert_eq!(requests(&mut rig), expected[usize::from(!reaches)..]);
    }
}

#[test]
fn a_remote_client_is_a_game_master_only_if_the_application_makes_it_one() {
    let mut rig = Rig::bare(Limits::default());
    let id = rig.connect_from(([203, 0, 113, 9], 50_000).into());
    rig.server.core_mut().mark_remote(id);
    rig.send_bytes(id, &crate::rigs::bridge::handshake("Kite", "", ROLE_ALL));
    rig.send(id, &attack(&[1], &[2]));
    assert!(requests(&mut rig).is_empty());
    rig.server.bridge.allow_game_master(id, true).unwrap();
    rig.send(id, &attack(&[1], &[2]));
    assert_eq!(requests(&mut rig), [opcode::DEMON_COMMAND]);
}

#[test]
fn a_ship_that_dies_while_its_request_waits_does_not_act() {
    let mut rig = Rig::bare(Limits::default());
    let id = rig.join("Kite");
    let ship = rig.ship(id);
    let warp = Message::EngageWarp(Setting { ship_id: ship.id, value: 0 });
    let turn = Message::RequestYaw(Nudge { direction: LEFT });
    for request in [Message::RequestLaser, Message::LoadTorpedo, warp, turn, say(b"help")] {
        rig.server.handle_bytes(id, &request.wire(), rig.now);
    }
    rig.server.set_object(&Message::UpdateShip(Ship { alive: 0, ..ship })).unwrap();
    rig.settle();
    assert_eq!(requests(&mut rig), [opcode::COMMS_TRANSMISSION]);
}

#[test]
fn empty_and_stale_requests_disconnect_nobody() {
    let mut rig = Rig::game(1);
    let id = rig.join("Kite");
    rig.request(id, opcode::REQUEST_LASER, 0u8);
    rig.ticks(31);
    let [Message::DeleteObject(laser)] = rig.take(id, opcode::DELETE_OBJECT)[..] else { panic!() };
    let everyone: Vec<u32> = (0..255).collect();
    for request in [
        Message::RequestShipSdata(laser),
        Message::SciSelectTarget(laser),
        say(b""),
        say(b"\0"),
        attack(&[], &[]),
        attack(&everyone, &everyone),
        attack(&everyone, &[NO_ID; 255]),
        Message::RequestYaw(Nudge { direction: 77 }),
        Message::Noop,
    ] {
        rig.send(id, &request);
        rig.ticks(1);
    }
    assert_eq!(rig.reason(id), None);
    assert!(rig.heard(id).is_empty());
}

#[test]
fn everything_that_the_original_client_sent_is_accepted() {
    let mut rig = Rig::game(1);
    let id = rig.connect();
    rig.send_bytes(id, include_bytes!("../data/snis001/tour.c2s.bin"));
    assert_eq!(requests(&mut rig).len(), 62);
    assert!(!rig.peer(id).is_closed);
}

#[test]
fn comms_reach_everyone_bounded_and_printable() {
    let mut rig = Rig::bare(Limits::default());
    let (sender, other) = (rig.join("Kite"), rig.join("Hawk"));
    for text in [&b"ahoy\0junk"[..], b"a\x1b[2J\r\n\xc2\x9b\xffz", "é".repeat(127).as_bytes()] {
        rig.send(sender, &say(text));
    }
    rig.ticks(1);
    let expected =
        ["Kite: ahoy".into(), "Kite: a [2J   ?z".into(), format!("Kite: {}", "é".repeat(46))];
    assert_eq!(rig.heard(sender), expected);
    assert_eq!(rig.heard(other), expected);
}

#[test]
fn a_simulation_can_keep_comms_to_itself() {
    let mut rig = Rig::configured(Config { relay_comms: false, ..Config::default() });
    let id = rig.join("Kite");
    rig.send(id, &say(b"ahoy"));
    rig.ticks(1);
    assert!(rig.heard(id).is_empty());
    assert_eq!(requests(&mut rig), [opcode::COMMS_TRANSMISSION]);
}

#[test]
fn echoes_reach_only_their_role_in_their_crew() {
    let mut rig = Rig::bare(Limits::default());
    let [main, science, guns] =
        [ROLE_MAIN, ROLE_SCIENCE, ROLE_WEAPONS].map(|roles| rig.join_as("Kite", "", roles));
    let stranger = rig.join("Hawk");
    // 0x80000000 does not survive decoding and encoding as a number.
    let point = [0, 139, 0x80, 0, 0, 0, 0, 0, 0, 1];
    rig.send_bytes(science, &point);
    rig.send(guns, &Message::RoleOnscreen(Onscreen { display_mode: 200 }));
    rig.ticks(1);
    let echoes = |rig: &mut Rig, id| -> Vec<Vec<u8>> {
        let frames = rig.peer(id).inbox.iter().map(OwnedFrame::frame);
        frames
            .filter(|f| f.layout().direction == Direction::Both)
            .map(|f| f.bytes().into())
            .collect()
    };
    assert_eq!(echoes(&mut rig, main), [[0, 134, 0]]);
    assert_eq!(echoes(&mut rig, science), [point]);
    assert!(echoes(&mut rig, guns).is_empty() && echoes(&mut rig, stranger).is_empty());
}

#[test]
fn a_flood_is_slowed_down_and_none_of_it_is_lost() {
    let mut rig = Rig::bare(Limits { requests_per_second: 100, ..Limits::default() });
    let (flooder, healthy) = (rig.join("Kite"), rig.join("Hawk"));
    rig.ticks(10);
    rig.send_bytes(flooder, &Message::LoadTorpedo.wire().repeat(5000));
    assert_eq!(requests(&mut rig).len(), 100);
    rig.ticks(10);
    rig.request(healthy, opcode::REQUEST_LASER, 0u8);
    assert_eq!(requests(&mut rig).len(), 101);
    rig.ticks(480);
    assert_eq!(requests(&mut rig).len(), 4800);
}

#[test]
fn shots_and_comms_are_limited_for_the_whole_crew() {
    let mut rig = Rig::bare(Limits::default());
    for id in [rig.join("Kite"), rig.join("Kite")] {
        rig.send_bytes(id, &Message::RequestLaser.wire().repeat(100));
        rig.send_bytes(id, &say(b"spam").wire().repeat(100));
    }
    let passed = requests(&mut rig);
    let count = |opcode| passed.iter().filter(|&&each| each == opcode).count();
    assert_eq!((count(opcode::REQUEST_LASER), count(opcode::COMMS_TRANSMISSION)), (50, 20));
}

#[test]
fn many_crews_together_cannot_drown_a_listener() {
    let mut rig = Rig::bare(Limits::default());
    let talkers: Vec<_> = (0..50).map(|crew| rig.join_from(crew, &format!("S{crew}"))).collect();
    talkers.iter().for_each(|&id| rig.send_bytes(id, &say(b"spam").wire().repeat(20)));
    rig.ticks(1);
    assert_eq!(rig.heard(talkers[0]).len(), 400);
}

#[test]
fn input_waits_while_the_simulation_takes_no_events() {
    let mut rig = Rig::bare(Limits { max_events: 10, ..Limits::default() });
    let id = rig.join("Kite");
    rig.server.handle_bytes(id, &Message::LoadTorpedo.wire().repeat(25), rig.now);
    for _ in 0..5 {
        rig.now += TICK;
        rig.server.handle_timeout(rig.now);
    }
    assert!(!rig.server.core().wants_bytes(id));
    rig.simulate();
    assert_eq!(requests(&mut rig).len(), 10);
    rig.settle();
    assert_eq!(requests(&mut rig).len(), 15);
}

#[test]
fn a_crowd_that_fills_the_event_queue_does_not_delay_a_quiet_client() {
    let mut rig = Rig::with_universe(Limits { max_events: 100, ..Limits::default() }, 1, 0);
    let crowd = [(); 30].map(|()| rig.join("Crowd"));
    let quiet = rig.join("Kite");
    for id in crowd {
        rig.peer(id).outbound = Message::LoadTorpedo.wire().repeat(5000);
    }
    for throttle in 1..10u8 {
        rig.ticks(1);
        rig.request(quiet, opcode::REQUEST_THROTTLE, throttle);
        assert_eq!(rig.ship(quiet).throttle, throttle);
    }
}

#[test]
fn a_setting_is_answered_before_the_tick_within_a_rate() {
    let mut config = Config::default();
    config.bridge_limits.answers_per_second = 3;
    let mut rig = Rig::configured(config).simulating(1, 0);
    let (asker, mate) = (rig.join("Kite"), rig.join("Kite"));
    let shown = [1u8, 2, 3, 4].map(|value| {
        rig.request(asker, opcode::REQUEST_THROTTLE, value);
        rig.ship(asker).throttle
    });
    assert_eq!((shown, rig.ship(mate).throttle), ([1, 2, 3, 3], 0));
    rig.ticks(1);
    assert_eq!((rig.ship(asker).throttle, rig.ship(mate).throttle), (4, 4));
}
