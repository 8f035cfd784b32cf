//! A command is carried out or reported, and a control moves only when its user has moved it.

use snisnet::ErrorKind;
use snisnet::bridge::snis068::*;
use snisnet::bridge::station::JoinMode::{self, *};
use snisnet::bridge::station::{Options, Station};

use super::model::{Model, new_ship};
use super::support::*;

fn console(mode: JoinMode) -> Station {
    GAME.new_station(&joining(mode), RECONNECTING).unwrap()
}

/// A console that has set the throttle to full, and has seen the ship show that.
fn at_full_throttle() -> Model {
    let mut model = Model::with_crew(console(WaitForCrew));
    model.play(1);
    model.command(1, "throttle full").unwrap();
    model.play(1);
    assert_eq!((model.throttle(), model.station.pending_commands()), (255, 0));
    model.requests.clear();
    model
}

fn failures(model: &mut Model) -> Vec<String> {
    notices(&mut model.station).into_iter().filter(|notice| notice.starts_with("Failed")).collect()
}

#[test]
fn a_dropped_link_does_not_undo_what_the_helm_did_before_it_or_during_it() {
    for is_during in [false, true] {
        let mut model = at_full_throttle();
        model.state.power.impulse.control = 0;
        if !is_during {
            model.play(1);
        }
        model.drop_link();
        model.pass_time(20);
        model.log_in(true);
        model.play(200);
        assert_eq!((model.throttle(), &model.requests[..]), (0, &[][..]));
    }
}

#[test]
fn a_setting_that_a_restart_has_lost_is_restored_after_the_saved_ship_arrives() {
    let mut model = Model::with_crew(console(WaitForCrew));
    let saved = model.state;
    model.command(1, "power shields 200").unwrap();
    model.play(10);
    model.restart();
    model.log_in(true);
    model.play(100);
    assert_eq!(model.state.power.shields.allocation, 0);
    model.restore(saved);
    model.play(2);
    assert_eq!(model.state.power.shields.allocation, 200);
}

#[test]
fn a_server_with_no_multiverse_gets_every_setting_again_but_for_one_that_was_moved() {
    for (moved_to, expected) in [(0, 255), (40, 40)] {
        let mut model = at_full_throttle();
        model.play(1000);
        model.restart();
        model.pass_time(50);
        model.state.power.impulse.control = moved_to;
        model.log_in(true);
        model.play(200);
        assert_eq!(model.throttle(), expected);
    }
}

#[test]
fn a_saved_setting_that_the_helm_changed_before_the_station_was_back_stays_changed() {
    let mut model = at_full_throttle();
    model.play(1000);
    let saved = model.state;
    model.restart();
    model.pass_time(100);
    model.restore(saved);
    model.state.power.impulse.control = 0;
    model.log_in(true);
    model.play(200);
    assert_eq!(model.throttle(), 0);
}

#[test]
fn a_setting_that_the_helm_a_preset_or_death_has_replaced_is_not_restored() {
    let replacements: [fn(&mut Model); 3] = [
        |model| model.state.power.shields.allocation = 10,
        |model| model.command(2, "preset 1").unwrap(),
        |model| model.state.ship.alive = 0,
    ];
    for replace in replacements {
        let mut model = Model::with_crew(console(WaitForCrew));
        model.command(1, "power shields 200").unwrap();
        model.play(5);
        replace(&mut model);
        model.play(5);
        model.restart();
        model.log_in(true);
        model.play(200);
        assert_eq!(model.state.power.shields.allocation, 0);
    }
}

#[test]
fn a_setting_given_while_disconnected_is_sent_and_an_action_is_refused() {
    let mut model = Model::with_crew(console(WaitForCrew));
    model.command(1, "red-alert off").unwrap();
    model.play(5);
    model.drop_link();
    model.command(2, "red-alert on").unwrap();
    assert_eq!(model.command(3, "fire torpedo").unwrap_err().kind(), ErrorKind::State);
    model.log_in(true);
    model.send(&[Message::RequestRedalert(OnOff { on: 0 })]);
    model.play(5);
    assert_eq!(model.station.ship().unwrap().red_alert.0, 1);
    assert_eq!(model.requests, ["REQUEST_REDALERT"; 2]);
}

#[test]
fn an_object_is_not_selected_on_a_later_connection_since_its_id_has_changed() {
    let mut model = Model::with_crew(console(WaitForCrew));
    model.drop_link();
    assert_eq!(model.command(1, "select 21").unwrap_err().kind(), ErrorKind::State);
}

#[test]
fn a_link_that_dies_reports_the_actions_and_resends_the_settings_that_it_swallowed() {
    let mut model = Model::with_crew(console(WaitForCrew));
    model.command(1, "fire phasers").unwrap();
    model.play(3);
    model.command(2, "fire torpedo").unwrap();
    model.command(3, "throttle 9").unwrap();
    take_sent(&mut model.station);
    model.drop_link();
    let doubt = "Failed 2: \"fire torpedo\" may not have been carried out: the server closed the connection";
    assert_eq!(failures(&mut model), [doubt]);
    model.log_in(true);
    model.play(5);
    assert_eq!(model.requests, ["REQUEST_MANUAL_LASER", "SET_THROTTLE"]);
}

#[test]
fn commands_for_a_ship_that_is_refused_ten_seconds_later_are_reported() {
    let mut model =
        Model::new(GAME.new_station(&joining(OnlyJoin), Options::default()).unwrap(), 1);
    model.log_in(false);
    model.play(70);
    model.command(1, "throttle 9").unwrap();
    model.command(2, "say hello").unwrap();
    model.play(30);
    model.send(&[refusal(login_error::FAILED_VERIFICATION)]);
    let seen = notices(&mut model.station);
    assert!(!seen.contains(&"Accepted".into()) && model.requests.is_empty(), "{seen:?}");
    assert!(seen[2].starts_with("Failed 1: \"throttle 9\" was not sent: no ship"), "{seen:?}");
    assert!(seen[3].starts_with("Failed 2: \"say hello\"") && seen[4] == "Ended NoSuchShip");
}

#[test]
fn what_the_saved_ship_would_undo_waits_for_it_but_a_shot_does_not() {
    let mut model = Model::with_crew(console(WaitForCrew));
    let saved = model.state;
    model.send(&[Message::SwitchServer(Destination { warp_gate: 1, ..Destination::default() })]);
    model.state = new_ship(8);
    model.log_in(true);
    model.play(2);
    for (tag, command) in (1..).zip(["preset 1", "power shields 200", "fire phasers"]) {
        model.command(tag, command).unwrap();
    }
    model.play(30);
    assert_eq!(model.requests, ["REQUEST_MANUAL_LASER"]);
    model.restore(saved);
    model.play(5);
    assert_eq!(model.requests[1..], ["APPLY_ENGINEERING_PRESET", "SET_SHIELDS_PWR"]);
    assert_eq!((model.station.pending_commands(), failures(&mut model).len()), (0, 0));
}

#[test]
fn a_destroyed_ship_refuses_an_action_and_gets_a_setting_when_it_returns() {
    let mut model = Model::with_crew(console(WaitForCrew));
    model.state.ship.alive = 0;
    model.play(1);
    assert!(model.command(1, "fire phasers").unwrap_err().to_string().contains("is destroyed"));
    model.command(2, "throttle 9").unwrap();
    model.command(3, "say mayday").unwrap();
    model.play(200);
    assert_eq!(model.requests, ["COMMS_SAY"]);
    model.state = new_ship(7);
    model.play(2);
    assert_eq!(model.throttle(), 9);
}

#[test]
fn the_original_server_is_not_asked_to_point_the_gun_down() {
    let mut model = Model::with_crew(console(WaitForCrew));
    let refusal = model.command(1, "aim 30 -40").unwrap_err().to_string();
    assert!(refusal.contains("cannot point 40 degrees down"), "{refusal}");
    model.command(2, "aim 30 40").unwrap();

    let mut ours = joined(Options::default());
    hear(&mut ours, &[console_line("NEW BRIDGE ACCEPTED 0, SHIP 7\n")]);
    ours.send(request::aim(0.5, -0.7).unwrap()).unwrap();
}

#[test]
fn commands_that_wait_are_limited_and_are_reported_when_the_station_stops() {
    let mut model = Model::new(console(OnlyJoin), 1);
    model.log_in(false);
    let taken = (0..5000).take_while(|&tag| model.command(tag, "say hello").is_ok()).count();
    model.station.abandon_waiting_commands();
    assert_eq!((taken, failures(&mut model).len()), (1024, 1024));
}
