//! A viewer sees what the recorded client saw, when it saw it.

use snisnet::bridge::mark;
use snisnet::bridge::replay::{Milestone, ROBOT_ID};
use snisnet::bridge::station::JoinMode;
use snisnet::bridge::{snis001, snis068};
use snisnet::client::Mirror;
use snisnet::protocol::{Decoder, Effect, OwnedFrame, Sender};
use snisnet::server::ClientId;

use super::support::*;

/// A client is given a robot and empty buttons before the recording has had them.
#[track_caller]
pub fn assert_sees(theatre: &Theatre, viewer: ClientId, recorded: &Mirror, when: &str) {
    let ship_id = theatre.viewer(viewer).client.ship_id().unwrap();
    let [mut seen, recorded] =
        [theatre.mirror(viewer), recorded].map(|it| Picture::of(it, ship_id));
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
    for film in Film::all() {
        let (mut theatre, mut recorded) =
            (Theatre::showing(&film, 0, false), Mirror::new(1, usize::MAX));
        theatre.ticks(30);
        assert!(theatre.milestones.try_recv().is_err(), "it started with nobody there");
        let viewer = theatre.join();
        assert_eq!(theatre.viewer(viewer).client.ship_id(), Some(film.ship_id()));
        for (number, tick) in film.ticks().into_iter().enumerate() {
            tick.iter().for_each(|it| recorded.apply(it.frame()).unwrap());
            assert_sees(&theatre, viewer, &recorded, &format!("{} at tick {number}", film.name));
            assert!(theatre.milestones.try_iter().all(|it| it == Milestone::Started));
            theatre.ticks(1);
        }
        assert_eq!(theatre.milestones.try_recv(), Ok(Milestone::Ended));
        theatre.assert_nothing_was_left_out(&film);
    }
}

#[test]
fn what_happened_once_is_told_once() {
    for film in Film::all() {
        let mut theatre = Theatre::showing(&film, 0, false);
        let viewer = theatre.join();
        theatre.ticks(film.ticks().len() + 20);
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
        assert_eq!(names(&theatre.viewer(viewer).inbox), names(&film.frames), "{}", film.name);
        for name in ["SWITCH_SERVER", "ADD_PLAYER_ERROR", "PERMIT_ROLES", "TALKING_STICK_GRANT"] {
            assert_eq!(theatre.count(viewer, name), 0, "{}", film.name);
        }
    }
}

#[test]
fn a_latecomer_has_the_whole_world_even_after_the_end() {
    for film in Film::all() {
        let (mut theatre, length) = (Theatre::showing(&film, 0, false), film.ticks().len());
        theatre.join();
        for (wait, ticks) in [(length / 2, length / 2 + 1), (length / 2 + 5, length)] {
            theatre.ticks(wait);
            let late = theatre.join_as("Other", JoinMode::JoinOrCreate);
            assert_sees(&theatre, late, &film.mirror_after(ticks), &film.name);
        }
    }
}

#[test]
fn every_login_is_aboard_the_recorded_ship_for_good() {
    let film = Film::named("snis068/refused-wrongpw.s2c");
    let mut theatre = Theatre::showing(&film, 0, true);
    let modes = [JoinMode::WaitForCrew, JoinMode::OnlyJoin, JoinMode::JoinOrCreate];
    let viewers = modes.map(|mode| theatre.join_as("Twin", mode));
    theatre.ticks(130);
    for client in viewers.map(|id| &theatre.viewer(id).client) {
        assert!(client.ship_id() == Some(film.ship_id()) && client.status().is_accepted);
    }
}

#[test]
fn a_viewers_requests_change_nothing() {
    for (watched, asked) in
        [("snis001/hunt", "snis001/tour"), ("snis068/demon", "snis068/stations")]
    {
        let film = Film::named(&format!("{watched}.s2c"));
        let mut requests = Decoder::new(film.game.protocol, Sender::Client);
        let path = format!("{}/tests/data/{asked}.c2s.bin", env!("CARGO_MANIFEST_DIR"));
        requests.feed(&std::fs::read(path).unwrap());
        requests.next_frame().unwrap().expect("the login");

        let [mut quiet, mut busy] = [(); 2].map(|()| Theatre::showing(&film, 0, false));
        let [_, viewer] = [quiet.join(), busy.join()];
        while let Some(mut request) = requests.next_frame().unwrap().map(OwnedFrame::from) {
            request.set_word(mark::OWN_SHIP, film.ship_id());
            let questions =
                [snis001::opcode::REQUEST_SHIP_SDATA, snis068::code::REQUEST_UNIVERSE_TIMESTAMP];
            if !questions.contains(&request.layout().code) {
                busy.send(viewer, request.bytes());
            }
        }
        let [quiet, busy] = [quiet, busy].map(|mut theatre| {
            theatre.ticks(film.ticks().len());
            let inbox = theatre.viewer(viewer).inbox.iter();
            inbox.filter(|it| !it.layout().handling.is_reserved).cloned().collect::<Vec<_>>()
        });
        assert!(quiet == busy, "{watched}");
    }
}

#[test]
fn recorded_science_data_of_2013_is_told_and_can_be_asked_for() {
    let film = Film::named("snis001/hunt.s2c");
    let mut theatre = Theatre::showing(&film, 0, false);
    let viewer = theatre.join();
    theatre.ticks(film.ticks().len());
    let late = theatre.join();
    let recorded = film.mirror_after(film.ticks().len());
    let scan = |mirror: &Mirror, id| {
        mirror.get(id)?.patch(&[&snis001::layout::SHIP_SDATA]).map(OwnedFrame::from)
    };
    let others = recorded.starting_at(0).map(|(id, _)| id).filter(|&id| id != film.ship_id());
    let others: Vec<_> = others.collect();
    assert!(others.iter().any(|&id| scan(&recorded, id).is_some()));
    assert!(others.iter().all(|&id| scan(theatre.mirror(viewer), id) == scan(&recorded, id)));
    for id in &others {
        theatre.send(late, &[&[0, 119][..], &id.to_be_bytes()].concat());
    }
    theatre.ticks(2);
    assert!(others.iter().all(|&id| scan(theatre.mirror(late), id) == scan(&recorded, id)));
}

#[test]
fn missed_ticks_are_waited_for_and_a_stream_without_marks_is_paced_by_its_ship() {
    let whole = Film::named("snis068/stations.s2c");
    let ticks = whole.ticks();
    let gapped = Film {
        frames: [&ticks[..10], &ticks[17..40]].concat().concat(),
        ..Film::named(&whole.name)
    };
    let mut unmarked = Film { frames: ticks[..40].concat(), ..Film::named(&whole.name) };
    unmarked.frames.retain(|it| it.layout().name != "LATENCY_CHECK");
    for film in [gapped, unmarked] {
        let mut theatre = Theatre::showing(&film, 0, false);
        theatre.join();
        theatre.ticks(39);
        assert_eq!(Vec::from_iter(theatre.milestones.try_iter()), [Milestone::Started]);
        theatre.ticks(1);
        assert_eq!(theatre.milestones.try_recv(), Ok(Milestone::Ended));
    }
}

#[test]
fn an_answer_between_ticks_is_no_tick() {
    let mut film = Film::named("recordings/watch-1.0.0");
    let length = film.ticks().len();
    let ship = film.frames.iter().rposition(|it| it.layout().name == "UPDATE_SHIP").unwrap();
    film.frames.insert(ship - 1, film.frames[ship].clone());
    let mut theatre = Theatre::showing(&film, 0, false);
    theatre.join();
    theatre.ticks(length);
    assert_eq!(theatre.milestones.try_iter().last(), Some(Milestone::Ended));
}

/// Jumps come at five a second in the game's own universe, and their sparks outlast this recording.
#[test]
fn every_flash_is_shown_however_long_the_games_own_universe_runs() {
    let film = Film::named("snis068/full.s2c");
    let mut theatre = Theatre::showing(&film, 0, true);
    let viewer = theatre.join();
    theatre.ticks(10 * film.ticks().len() - 1);
    for name in ["ADD_WARP_EFFECT", "DETONATE"] {
        let recorded = film.frames.iter().filter(|it| it.layout().name == name).count();
        assert_eq!(theatre.count(viewer, name), 10 * recorded, "{name}");
    }
    theatre.assert_nothing_was_left_out(&film);
}
