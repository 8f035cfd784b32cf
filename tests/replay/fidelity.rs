//! A viewer sees what the recorded client saw, when it saw it.

use snisnet::bridge::mark;
use snisnet::bridge::replay::{Milestone, ROBOT_ID};
use snisnet::bridge::station::JoinMode;
use snisnet::bridge::{snis001, snis068};
use snisnet::client::Mirror;
use snisnet::protocol::{Decoder, Effect, OwnedFrame, Sender};
use snisnet::server::ClientId;

use super::support::*;

/// Checks that a viewer has the recorded world. A viewer also has a robot and empty buttons before
/// the recording mentions them.
#[track_caller]
pub fn assert_sees(rig: &Rig, viewer: ClientId, recorded: &Mirror, when: &str) {
    let ship_id = rig.viewer(viewer).client.ship_id().unwrap();
    let [mut seen, recorded] = [rig.mirror(viewer), recorded].map(|it| Contents::of(it, ship_id));
    let is_given =
        |(id, what): &(u32, String)| *id == ROBOT_ID || what.starts_with("BUTTONS_SHOWN");
    seen.0.retain(|key, _| !is_given(key) || recorded.0.contains_key(key));
    // The original leaves it to a client to see that selecting a waypoint selects its row.
    let selection = recorded.0.get(&(0, "SCI_SELECT_TARGET None".into()));
    if let Some([snis068::selection_type::WAYPOINT, row @ ..]) = selection.map(Vec::as_slice) {
        let key = (0, "WAYPOINT_SELECTION None".into());
        if seen.0[&key] == row {
            seen.0.insert(key.clone(), recorded.0[&key].clone());
        }
    }
    seen.assert_is(&recorded, when);
}

#[test]
fn a_viewers_mirror_is_the_recorded_clients_at_every_tick() {
    for capture in Capture::all() {
        let (mut rig, mut recorded) =
            (Rig::playing(&capture, 0, false), Mirror::new(1, usize::MAX));
        rig.ticks(30);
        assert!(rig.milestones.try_recv().is_err(), "it started with nobody there");
        let viewer = rig.join();
        assert_eq!(rig.viewer(viewer).client.ship_id(), Some(capture.ship_id()));
        for (number, tick) in capture.ticks().into_iter().enumerate() {
            tick.iter().for_each(|it| recorded.apply(it.frame()).unwrap());
            assert_sees(&rig, viewer, &recorded, &format!("{} at tick {number}", capture.name));
            assert!(rig.milestones.try_iter().all(|it| it == Milestone::Started));
            rig.ticks(1);
        }
        assert_eq!(rig.milestones.try_recv(), Ok(Milestone::Ended));
        rig.assert_nothing_was_left_out(&capture);
    }
}

#[test]
fn what_happened_once_is_told_once() {
    for capture in Capture::all() {
        let mut rig = Rig::playing(&capture, 0, false);
        let viewer = rig.join();
        rig.ticks(capture.ticks().len() + 20);
        let names = |frames: &[OwnedFrame]| -> Vec<&str> {
            let events = frames.iter().map(OwnedFrame::layout).filter(|it| {
                it.handling.effect == Effect::Event
                    && !it.handling.is_reserved
                    && !it.handling.is_idle
            });
            let apart = ["CONSOLE_TEXT", "SWITCH_SERVER", "PERMIT_ROLES", "TALKING_STICK_GRANT"];
            let mut names: Vec<_> =
                events.map(|it| it.name).filter(|it| !apart.contains(it)).collect();
            names.sort_unstable();
            names
        };
        assert_eq!(names(&rig.viewer(viewer).inbox), names(&capture.frames), "{}", capture.name);
        for name in ["SWITCH_SERVER", "ADD_PLAYER_ERROR", "PERMIT_ROLES", "TALKING_STICK_GRANT"] {
            assert_eq!(rig.count(viewer, name), 0, "{}", capture.name);
        }
    }
}

#[test]
fn a_latecomer_has_the_whole_world_even_after_the_end() {
    for capture in Capture::all() {
        let (mut rig, length) = (Rig::playing(&capture, 0, false), capture.ticks().len());
        rig.join();
        for (wait, ticks) in [(length / 2, length / 2 + 1), (length / 2 + 5, length)] {
            rig.ticks(wait);
            let late = rig.join_as("Other", JoinMode::JoinOrCreate);
            assert_sees(&rig, late, &capture.mirror_after(ticks), &capture.name);
        }
    }
}

#[test]
fn every_login_is_aboard_the_recorded_ship_for_good() {
    let capture = Capture::named("snis068/refused-wrongpw.s2c");
    let mut rig = Rig::playing(&capture, 0, true);
    let modes = [JoinMode::WaitForCrew, JoinMode::OnlyJoin, JoinMode::JoinOrCreate];
    let viewers = modes.map(|mode| rig.join_as("Twin", mode));
    rig.ticks(130);
    for client in viewers.map(|id| &rig.viewer(id).client) {
        assert!(client.ship_id() == Some(capture.ship_id()) && client.status().is_accepted);
    }
}

#[test]
fn a_viewers_requests_change_nothing() {
    for (watched, asked) in
        [("snis001/hunt", "snis001/tour"), ("snis068/demon", "snis068/stations")]
    {
        let capture = Capture::named(&format!("{watched}.s2c"));
        let mut requests = Decoder::new(capture.game.protocol, Sender::Client);
        let path = format!("{}/tests/data/{asked}.c2s.bin", env!("CARGO_MANIFEST_DIR"));
        requests.feed(&std::fs::read(path).unwrap());
        requests.next_frame().unwrap().expect("the login");

        let [mut quiet, mut busy] = [(); 2].map(|()| Rig::playing(&capture, 0, false));
        let [_, viewer] = [quiet.join(), busy.join()];
        while let Some(mut request) = requests.next_frame().unwrap().map(OwnedFrame::from) {
            request.set_word(mark::OWN_SHIP, capture.ship_id());
            let questions =
                [snis001::opcode::REQUEST_SHIP_SDATA, snis068::code::REQUEST_UNIVERSE_TIMESTAMP];
            if !questions.contains(&request.layout().code) {
                busy.send(viewer, request.bytes());
            }
        }
        let [quiet, busy] = [quiet, busy].map(|mut rig| {
            rig.ticks(capture.ticks().len());
            let inbox = rig.viewer(viewer).inbox.iter();
            inbox.filter(|it| !it.layout().handling.is_reserved).cloned().collect::<Vec<_>>()
        });
        assert!(quiet == busy, "{watched}");
    }
}

#[test]
fn recorded_science_data_of_2013_is_told_and_can_be_asked_for() {
    let capture = Capture::named("snis001/hunt.s2c");
    let mut rig = Rig::playing(&capture, 0, false);
    let viewer = rig.join();
    rig.ticks(capture.ticks().len());
    let late = rig.join();
    let recorded = capture.mirror_after(capture.ticks().len());
    let scan = |mirror: &Mirror, id| {
        mirror.get(id)?.patch(&[&snis001::layout::SHIP_SDATA]).map(OwnedFrame::from)
    };
    let others = recorded.starting_at(0).map(|(id, _)| id).filter(|&id| id != capture.ship_id());
    let others: Vec<_> = others.collect();
    assert!(others.iter().any(|&id| scan(&recorded, id).is_some()));
    assert!(others.iter().all(|&id| scan(rig.mirror(viewer), id) == scan(&recorded, id)));
    for id in &others {
        rig.send(late, &[&[0, 119][..], &id.to_be_bytes()].concat());
    }
    rig.ticks(2);
    assert!(others.iter().all(|&id| scan(rig.mirror(late), id) == scan(&recorded, id)));
}

#[test]
fn missed_ticks_are_waited_for_and_a_stream_without_marks_is_paced_by_its_ship() {
    let whole = Capture::named("snis068/stations.s2c");
    let ticks = whole.ticks();
    let gapped = Capture {
        frames: [&ticks[..10], &ticks[17..40]].concat().concat(),
        ..Capture::named(&whole.name)
    };
    let mut unmarked = Capture { frames: ticks[..40].concat(), ..Capture::named(&whole.name) };
    unmarked.frames.retain(|it| it.layout().name != "LATENCY_CHECK");
    for capture in [gapped, unmarked] {
        let mut rig = Rig::playing(&capture, 0, false);
        rig.join();
        rig.ticks(39);
        assert_eq!(Vec::from_iter(rig.milestones.try_iter()), [Milestone::Started]);
        rig.ticks(1);
        assert_eq!(rig.milestones.try_recv(), Ok(Milestone::Ended));
    }
}

#[test]
fn an_answer_between_ticks_is_no_tick() {
    let mut capture = Capture::named("recordings/watch-1.0.0");
    let length = capture.ticks().len();
    let ship = capture.frames.iter().rposition(|it| it.layout().name == "UPDATE_SHIP").unwrap();
    capture.frames.insert(ship - 1, capture.frames[ship].clone());
    let mut rig = Rig::playing(&capture, 0, false);
    rig.join();
    rig.ticks(length);
    assert_eq!(rig.milestones.try_iter().last(), Some(Milestone::Ended));
}

/// The game's own universe has five warp jumps a second, and their sparks last longer than this
/// recording.
#[test]
fn every_flash_is_shown_however_long_the_games_own_universe_runs() {
    let capture = Capture::named("snis068/full.s2c");
    let mut rig = Rig::playing(&capture, 0, true);
    let viewer = rig.join();
    rig.ticks(10 * capture.ticks().len() - 1);
    for name in ["ADD_WARP_EFFECT", "DETONATE"] {
        let recorded = capture.frames.iter().filter(|it| it.layout().name == name).count();
        assert_eq!(rig.count(viewer, name), 10 * recorded, "{name}");
    }
    rig.assert_nothing_was_left_out(&capture);
}
