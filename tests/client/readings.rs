//! Each value that a station reports must be what the game's own screen shows, or else unknown.

use std::time::Instant;

use snisnet::bridge::snis068::*;
use snisnet::bridge::station::JoinMode::*;
use snisnet::bridge::station::happening::Kind;
use snisnet::bridge::station::reading::Choice;
use snisnet::bridge::station::ship::ShipState;
use snisnet::client::Client;
use snisnet::protocol::{CText, Sender};

use super::model::{Model, new_ship};
use super::support::*;

fn red_alert(model: &Model) -> Option<bool> {
    let ship = model.station.ship().unwrap();
    (ship.red_alert_known.0 == 1).then_some(ship.red_alert.0 == 1)
}

fn happenings(model: &mut Model) -> Vec<(Kind, u32, String)> {
    let mut seen = Vec::new();
    while let Some((_, happening)) = model.station.poll_event() {
        seen.extend(
            happening.map(|it| (it.kind, it.value, String::from_utf8_lossy(it.text).into())),
        );
    }
    seen
}

fn latecomer() -> Model {
    let mut model =
        Model::new(GAME.new_station(&joining(WaitForCrew), RECONNECTING).unwrap(), 1000);
    model.pass_time(600);
    model.log_in(true);
    model.play(3);
    model
}

#[test]
fn red_alert_is_unknown_to_a_latecomer_outlasts_a_reconnection_and_ends_at_death() {
    let mut model = latecomer();
    assert_eq!(
        (red_alert(&model), model.station.ship().unwrap().selected_object_known.0),
        (None, 0)
    );
    model.send(&[Message::RequestRedalert(OnOff { on: 1 })]);
    model.drop_link();
    model.log_in(true);
    model.play(3);
    assert_eq!(red_alert(&model), Some(true));

    model.state.ship.alive = 0;
    model.play(1);
    assert_eq!(red_alert(&model), Some(false));
    model.state = new_ship(7);
    model.play(3);
    assert_eq!(red_alert(&model), Some(false));
    let cues: Vec<_> =
        happenings(&mut model).into_iter().map(|(kind, value, _)| (kind, value)).collect();
    assert_eq!(
        cues,
        [(Kind::RedAlert, 1), (Kind::Death, 0), (Kind::RedAlert, 0), (Kind::Respawn, 0)]
    );
}

#[test]
fn the_first_station_aboard_knows_that_red_alert_is_off() {
    let mut model = Model::new(client(JoinOrCreate), 1000);
    model.log_in(false);
    model.play(1);
    assert!(model.station.ship().is_none(), "one update gives no speed");
    model.play(1);
    assert_eq!(red_alert(&model), Some(false));
}

#[test]
fn a_selection_shows_with_its_echo_by_the_rules_of_the_games_client() {
    let mut model = latecomer();
    model.send(&[
        Message::WaypointCount(WaypointCount { count: 3 }),
        Message::UpdateShip(new_ship(21).ship),
    ]);
    let select =
        |selection_type, target| Message::SciSelectTarget(Selection { selection_type, target });
    for (message, waypoint, object) in [
        (select(selection_type::WAYPOINT, 2), 2, NO_ID),
        (select(selection_type::WAYPOINT, 3), 2, NO_ID),
        (select(selection_type::OBJECT, 21), NO_ID, 21),
        (select(selection_type::WAYPOINT, 1), 1, NO_ID),
        (select(selection_type::OBJECT, NO_ID), 1, NO_ID),
        (select(selection_type::WAYPOINT, 1), NO_ID, NO_ID),
        (Message::WaypointSelection(WaypointSelection { row: 1 }), 1, NO_ID),
        (Message::WaypointCount(WaypointCount { count: 1 }), NO_ID, NO_ID),
    ] {
        model.send(std::slice::from_ref(&message));
        let ship = model.station.ship().unwrap();
        assert_eq!(
            (ship.selected_waypoint, ship.selected_object),
            (Choice(waypoint), Choice(object)),
            "{message:?}"
        );
    }
}

#[test]
fn a_line_of_comms_has_no_line_break_at_its_end() {
    let mut model = latecomer();
    model.send(&[Message::CommsHeard(Line { length: 13, text: CText::new(b"SB-03: Hail\n") })]);
    assert_eq!(happenings(&mut model), [(Kind::Comms, 0, "SB-03: Hail".into())]);
}

/// A station is given the captures without their damage messages, as if it had joined late. The
/// damage that it works out must agree with those messages.
#[test]
fn the_damage_worked_out_from_the_deck_is_what_the_server_reports() {
    let damage = |ship: ShipState| {
        let systems = [ship.shields, ship.impulse, ship.warp, ship.maneuvering, ship.phasers];
        let others = [ship.sensors, ship.comms, ship.tractor, ship.life_support];
        systems.iter().chain(&others).map(|system| system.damage).collect::<Vec<_>>()
    };
    let (mut damaged, mut agreeing) = (0, 0);
    for name in ["stations.s2c", "combat.s2c", "gate-out.s2c"] {
        let [mut told, mut untold] = [(); 2].map(|()| client(JoinOrCreate));
        for frame in frames(Sender::Server, &capture(name)) {
            let code = frame.layout().code;
            told.handle_bytes(frame.bytes(), Instant::now());
            if ![code::UPDATE_DAMAGE, code::SILENT_UPDATE_DAMAGE].contains(&code) {
                untold.handle_bytes(frame.bytes(), Instant::now());
            }
            if let Some(ship) =
                told.ship().filter(|ship| code == code::LATENCY_CHECK && ship.alive.0 == 1)
                && damage(ship).iter().any(|&level| level > 0)
            {
                damaged += 1;
                agreeing += usize::from(damage(ship) == damage(untold.ship().unwrap()));
            }
        }
    }
    // The server sends the deck and the damage in different ticks now and then.
    assert!(damaged > 100 && agreeing * 100 >= damaged * 95, "{agreeing} of {damaged}");
}
