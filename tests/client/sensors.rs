//! The rules of the sensors and the screens that the recorded scene does not reach.

use snisnet::bridge::kind;
use snisnet::bridge::snis068::*;
use snisnet::bridge::station::JoinMode::*;
use snisnet::bridge::station::contact::{Contact, Displays};
use snisnet::protocol::CText;

use super::model::Model;
use super::support::*;

fn asteroid(model: &Model, x: f64) -> Message {
    Message::UpdateAsteroid(Place { id: 21, timestamp: model.tick + 1, x, y: 0.0, z: 0.0 })
}

fn contact(model: &Model, displays: Displays) -> Option<Contact> {
    model.station.contacts(displays).first().copied()
}

#[test]
fn navigation_sees_only_as_far_as_the_sensors_power_and_its_zoom_allow() {
    let mut model = Model::with_crew(client(WaitForCrew));
    model.send(&[asteroid(&model, 20_000.0)]);
    // The reach at level 86 is 18,212, and a tenth more makes 20,033.
    for (flow, zoom, is_seen) in [(0, 0, false), (85, 0, false), (86, 0, true), (255, 60, false)] {
        (model.state.power.sensors.flow, model.state.ship.navzoom) = (flow, zoom);
        model.play(1);
        assert_eq!(contact(&model, Displays::NAVIGATION).is_some(), is_seen, "{flow}, {zoom}");
    }
}

#[test]
fn a_scan_is_forgotten_after_ten_seconds() {
    let mut model = Model::with_crew(client(WaitForCrew));
    let scan = Message::ShipSdata(Scan { id: 21, name: CText::new(b"ROCK"), ..Scan::default() });
    model.send(&[asteroid(&model, 5000.0), scan]);
    model.play(99);
    let known = contact(&model, Displays::SCIENCE).unwrap();
    assert_eq!((known.kind.get(), known.name.text()), (Some(&kind::ASTEROID), &b"ROCK"[..]));
    model.play(1);
    let blip = contact(&model, Displays::SCIENCE).unwrap();
    assert_eq!((blip.kind.get(), blip.name.text(), blip.scanned.0), (None, &b""[..], 0));
    assert!(model.station.scan(21).is_none());
}

#[test]
fn selecting_an_unscanned_id_does_not_reveal_where_it_is() {
    let mut model = Model::with_crew(client(WaitForCrew));
    let selection = Selection { selection_type: selection_type::OBJECT, target: 21 };
    model.send(&[asteroid(&model, 90_000.0), Message::SciSelectTarget(selection)]);
    let ship = model.station.ship().unwrap();
    assert_eq!((ship.selected_object.get(), ship.selection.range.get()), (Some(21), None));
    assert!(contact(&model, Displays::ALL).is_none());
}

#[test]
fn a_contact_closes_at_its_speed_until_its_updates_stop() {
    let mut model = Model::with_crew(client(WaitForCrew));
    for x in [5030.0, 5000.0] {
        model.send(&[asteroid(&model, x), Message::ShipSdata(Scan { id: 21, ..Scan::default() })]);
        model.play(1);
    }
    let it = contact(&model, Displays::WEAPONS).unwrap();
    let motion = (it.velocity[0], it.closing_rate.get().unwrap(), it.eta_seconds.get().unwrap());
    assert_eq!(format!("{motion:.1?}"), "(-300.0, 300.0, 16.7)");
    model.play(3);
    assert_eq!(contact(&model, Displays::WEAPONS).unwrap().velocity, [0.0; 3]);
}

#[test]
fn a_latecomer_beside_a_starbase_with_its_magnets_on_cannot_know_if_it_is_docked() {
    for (distance, is_known) in [(300.0, 0), (50_000.0, 1)] {
        let mut model = Model::new(client(WaitForCrew), 1000);
        model.pass_time(600);
        model.state.ship.flags = ship_flags::DOCKING_MAGNETS;
        model.log_in(true);
        model.send(&[Message::UpdateStarbase(Starbase {
            id: 21,
            x: distance,
            ..Starbase::default()
        })]);
        model.play(3);
        assert_eq!(model.station.ship().unwrap().docked_known.0, is_known);
    }
}

#[test]
fn the_first_station_knows_its_channel_and_another_crews_notice_does_not_change_it() {
    let mut model = Model::new(client(JoinOrCreate), 1000);
    model.log_in(false);
    model.play(3);
    for (sender, channel) in [("stranger", 7), ("bravo", 0)] {
        let line = format!("{sender}:  | TX/RX INITIATED ON CHANNEL 0");
        let (length, text) = (line.len() as u8 + 1, CText::new(line.as_bytes()));
        model.send(&[Message::CommsHeard(Line { length, text })]);
        assert_eq!(model.station.ship().unwrap().channel.get(), Some(channel));
    }
}

#[test]
fn a_missions_text_goes_when_its_time_is_up() {
    let mut model = Model::with_crew(client(WaitForCrew));
    let text = CText::new(b"TITLE\none\ntwo\n");
    model.send(&[Message::TextscreenText(TimedText { length: 15, seconds: 2, text })]);
    model.play(20);
    let mission = model.station.mission().unwrap();
    assert_eq!([mission.title.text(), mission.text.text()], [&b"TITLE"[..], b"one\ntwo"]);
    model.play(1);
    assert_eq!(model.station.mission().unwrap().title.text(), b"");
}

#[test]
fn the_fuel_burn_is_measured_over_a_second() {
    let mut model = Model::with_crew(client(WaitForCrew));
    assert_eq!(model.station.ship().unwrap().fuel_burn.get(), None);
    model.play(10);
    // The model burns a million of the tank's 2^32 units in a second.
    let ship = model.station.ship().unwrap();
    let burn = (ship.fuel_burn.get().unwrap(), ship.fuel_seconds.get().unwrap());
    assert_eq!(format!("{burn:.1?}"), "(23.3, 4233.7)");
}
