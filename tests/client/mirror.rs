//! The world of a SNIS068 game, as the client has it.

use std::collections::BTreeSet;
use std::f64::consts::FRAC_1_SQRT_2;
use std::time::{Duration, Instant};

use snisnet::bridge::snis068::*;
use snisnet::bridge::station::reading::Choice;
use snisnet::bridge::station::ship::ShipState;
use snisnet::bridge::station::{JoinMode, Options, Station};
use snisnet::bridge::{Summary, kind};
use snisnet::client::{Client, Event};
use snisnet::protocol::{CText, Sender, Typed};

use super::support::*;

/// Calls `look` at the end of each tick of a capture.
fn replay(name: &str, mut look: impl FnMut(&Station)) -> Station {
    let mut client = client(JoinMode::JoinOrCreate);
    for frame in frames(Sender::Server, &capture(name)) {
        client.handle_bytes(frame.bytes(), Instant::now());
        if frame.layout().code == code::LATENCY_CHECK {
            look(&client);
        }
    }
    client
}

fn states(name: &str) -> Vec<ShipState> {
    let mut states = Vec::new();
    replay(name, |client| states.extend(client.ship()));
    states
}

fn summary(client: &Station, id: u32, tick: Option<f64>) -> Summary {
    let object = client.mirror().get(id).unwrap();
    tick.map_or((GAME.summarise)(object), |tick| GAME.summarise_at.unwrap()(object, tick))
}

fn length(vector: [f64; 3]) -> f64 {
    vector.iter().map(|axis| axis * axis).sum::<f64>().sqrt()
}

#[test]
fn the_world_is_complete_when_the_server_has_nothing_old_left_to_tell() {
    let (mut client, mut at_completion) = (client(JoinMode::JoinOrCreate), None);
    let lasting = |client: &Station| {
        let all = client.mirror().starting_at(0);
        all.filter(|(_, it)| [kind::PLANET, kind::STARBASE, kind::ASTEROID].contains(it.kind))
            .count()
    };
    let mut ticks = 0;
    for frame in frames(Sender::Server, &capture("full.s2c")) {
        client.handle_bytes(frame.bytes(), Instant::now());
        let count = lasting(&client);
        while let Some(event) = client.core.poll_event() {
            match event {
                Event::EndOfTick => ticks += 1,
                Event::WorldComplete => at_completion = Some((ticks, count)),
                _ => {}
            }
        }
    }
    let (when, count) = at_completion.unwrap();
    assert_eq!((ticks, count), (32, lasting(&client)));
    assert!((20..=22).contains(&when) && count > 200, "{when} {count}");
}

#[test]
fn a_client_that_misses_ticks_waits_for_their_turn_to_come_again() {
    let mut client = joined(Options::default());
    let complete_at = (100..200).filter(|tick| *tick != 105).find(|&timestamp| {
        let ship = Message::UpdateShip(Ship { id: 7, timestamp, ..Ship::default() });
        hear(&mut client, &[ship, Message::LatencyCheck(Probe::default())]);
        client.status().is_world_complete
    });
    assert_eq!(complete_at, Some(125));
}

#[test]
fn every_kind_in_the_captures_is_mirrored_and_shots_fly_at_the_games_speeds() {
    let (mut kinds, mut bolts, mut torpedoes) = (BTreeSet::new(), Vec::new(), Vec::new());
    for name in ["full", "stations", "combat", "demon", "gate-out"] {
        replay(&format!("{name}.s2c"), |client| {
            for (_, object) in client.mirror().starting_at(0) {
                kinds.insert(object.kind.name);
                let Summary { velocity, shooter, .. } = (GAME.summarise)(object);
                let speed = (Some(shooter) == client.ship_id()).then(|| length(velocity));
                match *object.kind {
                    kind::LASER => bolts.extend(speed.filter(|&speed| speed > 0.0)),
                    kind::TORPEDO => torpedoes.extend(speed.filter(|&speed| speed > 0.0)),
                    _ => {}
                }
            }
        });
    }
    assert_eq!(kinds.len(), 25, "{kinds:?}");
    for (mut speeds, expected) in [(bolts, 200.0), (torpedoes, 90.0)] {
        speeds.sort_by(f64::total_cmp);
        let median = speeds[speeds.len() / 2];
        assert!((median - expected).abs() < 0.1 * expected, "{median}");
    }
}

#[test]
fn each_slider_that_the_original_client_set_shows_under_its_systems_name() {
    let states = states("stations.s2c");
    let mut checked = BTreeSet::new();
    for frame in frames(Sender::Client, &capture("stations.c2s")) {
        let name = frame.layout().name;
        let reading: fn(&ShipState) -> u32 = match name {
            "SET_THROTTLE" => |ship| ship.throttle,
            "SET_WARPDRIVE" => |ship| ship.warp_lever,
            "SET_SHIELD" => |ship| ship.shield_lever,
            "SET_SCIZOOM" => |ship| ship.science_zoom,
            "SET_LASER_WAVELENGTH" => |ship| ship.phaser_wavelength,
            "SET_MANEUVERING_PWR" => |ship| ship.maneuvering.power,
            "SET_TRACTOR_PWR" => |ship| ship.tractor.power,
            "SET_LIFESUPPORT_PWR" => |ship| ship.life_support.power,
            "SET_SHIELDS_PWR" => |ship| ship.shields.power,
            "SET_IMPULSE_PWR" => |ship| ship.impulse.power,
            "SET_WARP_PWR" => |ship| ship.warp.power,
            "SET_SENSORS_PWR" => |ship| ship.sensors.power,
            "SET_PHASERBANKS_PWR" => |ship| ship.phasers.power,
            "SET_COMMS_PWR" => |ship| ship.comms.power,
            "SET_SHIELDS_COOLANT" => |ship| ship.shields.coolant,
            "SET_WARP_COOLANT" => |ship| ship.warp.coolant,
            "SET_COMMS_COOLANT" => |ship| ship.comms.coolant,
            _ => continue,
        };
        let value = u32::from(*frame.bytes().last().unwrap());
        if value != reading(&states[0]) && states.iter().any(|ship| reading(ship) == value) {
            checked.insert(name);
        }
    }
    assert_eq!(checked.len(), 17, "{checked:?}");
}

#[test]
fn the_crews_state_follows_the_capture() {
    let states = states("stations.s2c");
    let course = |reading: fn(&ShipState) -> u32| {
        let mut values: Vec<_> = states.iter().map(reading).collect();
        values.dedup();
        values
    };
    assert_eq!(course(|ship| ship.red_alert.0), [0, 1, 0]);
    assert!(course(|ship| ship.waypoint_count).len() > 2);
    assert!(states.iter().any(|ship| ship.selected_waypoint != Choice(NO_ID)));
    assert!(states.iter().all(|ship| ship.name.0.starts_with(b"bravo\0")));
}

#[test]
fn a_dead_ship_counts_down_and_has_not_flown_to_where_it_returns() {
    let states = states("combat.s2c");
    let is_dead = |ship: &ShipState| ship.alive.0 == 0;
    assert!(states.iter().all(|ship| is_dead(ship) || ship.respawn_seconds == 0));
    assert!(states.iter().any(|ship| is_dead(ship) && ship.respawn_seconds > 0));
    let returns = states.windows(2).find(|pair| is_dead(&pair[0]) && !is_dead(&pair[1])).unwrap();
    assert!((returns[0].x - returns[1].x).abs() > 1000.0 && returns[1].speed == 0.0);
    assert!(states.iter().any(|ship| ship.selected_object != Choice(NO_ID)));
}

#[test]
fn patches_never_create_and_only_some_outlive_the_next() {
    let mut client = joined(Options::default());
    let named = Message::ShipSdata(Scan { id: 1, name: CText::new(b"Kite"), ..Scan::default() });
    let nameless = Message::ShipSdataWithoutName(NamelessScan { id: 1, ..Default::default() });
    let cargo = Message::UpdateShipCargoInfo(Cargo { id: 1, bay_count: 1, ..Cargo::default() });
    let has =
        |client: &Station, id, layout| client.mirror().get(id).unwrap().patch(&[layout]).is_some();
    hear(&mut client, std::slice::from_ref(&named));
    assert_eq!(client.mirror().count(), 0);

    let ship = Message::EconUpdateShip(ComputerShip { id: 1, ..Default::default() });
    hear(&mut client, &[ship.clone(), named, cargo, ship]);
    assert!(has(&client, 1, &layout::UPDATE_SHIP_CARGO_INFO));
    hear(&mut client, &[nameless]);
    assert!(!has(&client, 1, &layout::UPDATE_SHIP_CARGO_INFO), "the hold is empty");
    assert!(summary(&client, 1, None).name.starts_with(b"Kite\0"));

    let full = Message::UpdateCargoContainer(Container { id: 2, item: 5, ..Default::default() });
    let moves = (1..9).map(|timestamp| Place { id: 2, timestamp, ..Place::default() });
    hear(&mut client, std::slice::from_ref(&full));
    hear(&mut client, &moves.map(Message::UpdateCargoContainerPosition).collect::<Vec<_>>());
    let contents = client.mirror().get(2).unwrap().patch(&[&layout::UPDATE_CARGO_CONTAINER]);
    assert_eq!(contents.and_then(Message::of), Some(full));
}

#[test]
fn a_pose_is_interpolated_the_short_way_and_carried_on_only_so_far() {
    let mut client = joined(Options::default());
    let half = FRAC_1_SQRT_2 as f32;
    // The last orientation is a quarter turn to the left. Its quaternion is negated, so naive
    // interpolation would turn the long way round.
    for (timestamp, x, orientation) in [
        (10, 0.0, [0.0; 4]),
        (11, 10.0, [1.0, 0.0, 0.0, 0.0]),
        (13, 50.0, [-half, 0.0, -half, 0.0]),
    ] {
        let pose = Pose { id: 1, timestamp, x, orientation, ..Pose::default() };
        hear(&mut client, &[Message::UpdateMissile(pose), Message::UpdateMissile(pose)]);
    }
    for (tick, x, speed, degrees) in [
        (None, 50.0, 20.0, 0.0),
        (Some(0.0), 0.0, 10.0, 90.0),
        (Some(10.5), 5.0, 10.0, 90.0),
        (Some(12.0), 30.0, 20.0, 45.0),
        (Some(14.0), 70.0, 20.0, 315.0),
        (Some(f64::INFINITY), 90.0, 20.0, 270.0),
    ] {
        let Summary { position, velocity, heading, .. } = summary(&client, 1, tick);
        let turn = (heading.to_degrees() - degrees + 180.0).rem_euclid(360.0) - 180.0;
        let errors = [position[0] - x, velocity[0] - speed, turn];
        assert!(errors.iter().all(|error| error.abs() < 0.02), "{tick:?}: {errors:?}");
    }
}

#[test]
fn the_clock_is_set_by_the_sample_that_was_least_delayed() {
    let (mut client, start) = (joined(Options::default()), Instant::now());
    let mut series = |timestamp, delays: [u64; 5]| {
        for ((sent, delay), sample) in (0..).step_by(25).zip(delays).zip([1, 0, 0, 0, 2]) {
            let sample = ClockSample { sample, timestamp, elapsed: sent as f64 / 1000.0 };
            let now = start + Duration::from_millis(sent + delay);
            client.handle_bytes(&wire(&[Message::UpdateUniverseTimestamp(sample)]), now);
        }
        client.core.connection.clock.unwrap().ticks_at(start + Duration::from_secs(1))
    };
    assert!((series(500, [20, 10, 0, 20, 90]) - 510.0).abs() < 1e-6);
    assert!((series(100, [0; 5]) - 110.0).abs() < 1e-6, "a clock may be turned back");
}

#[test]
fn the_round_trip_is_the_servers_measure_and_every_probe_is_echoed() {
    let mut client = replay("full.s2c", |_| {});
    let probes = |frames: Vec<_>| -> Vec<_> {
        let is_probe = |it: &snisnet::protocol::OwnedFrame| it.layout().code == code::LATENCY_CHECK;
        frames.into_iter().filter(is_probe).collect()
    };
    let heard = frames(Sender::Server, &capture("full.s2c"));
    let latency = heard.iter().rev().find_map(|frame| match Message::of(frame.frame())? {
        Message::UpdateNetstats(stats) => Some(Duration::from_micros(stats.latency.into())),
        _ => None,
    });
    assert_eq!(client.core.connection.round_trip, latency);
    assert_eq!(probes(frames(Sender::Client, &take_sent(&mut client))), probes(heard));
}

#[test]
fn endless_objects_stars_and_voice_take_bounded_memory() {
    let mut client = joined(Options::default());
    let star = |n: u32| Star { name: CText::new(n.to_string().as_bytes()), ..Star::default() };
    (0..3000).for_each(|n| hear(&mut client, &[Message::UpdateSolarsystemLocation(star(n))]));
    assert_eq!(client.mirror().states().iter().count(), 1024);

    notices(&mut client);
    let voice = wire(&[Message::OpusAudioData(Voice { length: 4000, ..Voice::default() })]);
    (0..5000).for_each(|_| client.handle_bytes(&voice, Instant::now()));
    assert!(client.core.events.dropped() > 500);

    let rocks: Vec<_> = (0..52_001).map(|id| Place { id, ..Place::default() }).collect();
    let start = client.core.traffic().bytes_received + 52_000 * 21;
    rocks.into_iter().for_each(|rock| hear(&mut client, &[Message::UpdateAsteroid(rock)]));
    let expected = format!("the server has sent over 52000 objects at offset {start}");
    assert_eq!(client.core.ended().unwrap().to_string(), expected);
}
