//! With default settings a station waits for its crew, and logs in only when the crew may be there.

use std::net::{Ipv4Addr, SocketAddr, SocketAddrV4};
use std::time::Duration;

use snisnet::bridge::snis068::*;
use snisnet::bridge::station::JoinMode::WaitForCrew;
use snisnet::client::{Candidates, Choice, Client, LobbyEntry, Precision, Server};
use snisnet::protocol::CText;
use snisnet::{ErrorKind, Result};

use super::model::{Model, new_ship};
use super::support::*;

fn address(port: u16) -> SocketAddr {
    ([192, 0, 2, 1], port).into()
}

/// A lobby's entry for one of the original game's servers.
fn listed(port: u16, location: &str, clients: u32) -> Server {
    let entry = LobbyEntry {
        lobby: SocketAddrV4::new(Ipv4Addr::new(192, 0, 2, 1), 2914),
        game_type: b"SNIS".into(),
        protocol: Some(b"SNIS068".into()),
        instance: b"0 0 0".into(),
        nickname: b"-".into(),
        location: location.into(),
        clients: Some(clients),
    };
    Server {
        name: location.into(),
        lobby_entry: Some(entry),
        ..Server::at(&[address(port)]).unwrap()
    }
}

fn with_entry(mut server: Server, change: impl FnOnce(&mut LobbyEntry)) -> Server {
    change(server.lobby_entry.as_mut().unwrap());
    server
}

fn multiverse() -> Server {
    with_entry(listed(9, "MULTIVERSE", 0), |entry| entry.game_type = b"SNIS-MVERSE".into())
}

fn advertised(port: u16, service_type: &str) -> Server {
    let service_type = Some(service_type.into());
    Server { name: b"snisnet".into(), service_type, ..Server::at(&[address(port)]).unwrap() }
}

fn lamp() -> Model {
    Model::new(client(WaitForCrew), 1000)
}

/// The port that the station connects to, if it does.
fn offer(
    model: &mut Model,
    matching: &[Server],
    all: &[Server],
    precision: Precision,
) -> Result<Option<u16>> {
    model.station.core.poll_next_connection();
    let candidates = Candidates { matching, all, precision, is_settled: true };
    Ok(match model.station.choose_server(&candidates, model.now)? {
        Choice::Connect(server) => Some(server.id.port()),
        Choice::Search | Choice::Wait => None,
    })
}

fn offer_any(model: &mut Model, servers: &[Server]) -> Result<Option<u16>> {
    offer(model, servers, servers, Precision::Any)
}

/// Offers the servers to the station once a second. Returns the seconds after which it connects.
fn seconds_until_login(model: &mut Model, servers: &[Server], seconds: u32) -> Option<u32> {
    (0..seconds).find(|_| {
        let is_chosen = offer_any(model, servers).unwrap().is_some();
        model.now += Duration::from_secs((!is_chosen).into());
        is_chosen
    })
}

fn is_refused(model: &mut Model, sees_other_crew: bool) {
    assert!(!model.log_in(false));
    if sees_other_crew {
        model.send(&[Message::UpdateShip(new_ship(3).ship)]);
    }
    model.play(30);
    model.send(&[refusal(login_error::FAILED_VERIFICATION)]);
    model.state = new_ship(7);
}

#[test]
fn an_empty_server_gets_no_login_and_the_station_says_once_that_it_waits() {
    let mut model = lamp();
    assert_eq!(seconds_until_login(&mut model, &[listed(1, "HOME", 0)], 3600), None);
    assert_eq!(notices(&mut model.station), ["Waiting NotFound"]);
    assert_eq!(seconds_until_login(&mut model, &[listed(1, "HOME", 1)], 1), Some(0));
}

#[test]
fn an_address_is_not_dialled_before_the_lobbies_have_had_their_say() {
    let (mut model, bare) = (lamp(), [Server::at(&[address(1)]).unwrap()]);
    let early =
        Candidates { matching: &bare, all: &[], precision: Precision::Exact, is_settled: false };
    assert_eq!(model.station.choose_server(&early, model.now), Ok(Choice::Search));
    assert_eq!(offer(&mut model, &bare, &[], Precision::Exact), Ok(Some(1)));
}

#[test]
fn after_a_refusal_only_a_client_that_stays_brings_another_login() {
    let mut model = lamp();
    offer_any(&mut model, &[listed(1, "HOME", 2)]).unwrap();
    is_refused(&mut model, true);
    assert_eq!(notices(&mut model.station)[1..], ["WorldComplete", "Moving", "Waiting NoSuchShip"]);
    // The lobby goes on counting a brief login, by this station or another one, until the server
    // next registers.
    for (clients, seconds) in [(3, 12), (2, 3600), (3, 12), (1, 60)] {
        assert_eq!(seconds_until_login(&mut model, &[listed(1, "HOME", clients)], seconds), None);
    }
    assert_eq!(seconds_until_login(&mut model, &[listed(1, "HOME", 2)], 60), Some(14));
}

#[test]
fn a_count_that_was_only_a_refused_login_does_not_hide_the_crew_that_follows_it() {
    let (mut model, servers) = (lamp(), [listed(1, "HOME", 1)]);
    offer_any(&mut model, &servers).unwrap();
    is_refused(&mut model, false);
    assert_eq!(seconds_until_login(&mut model, &servers, 60), Some(14));
}

#[test]
fn an_original_server_that_no_lobby_lists_is_tried_ever_more_seldom() {
    let (mut model, bare) = (lamp(), [Server::at(&[address(1)]).unwrap()]);
    let waits = [(); 6].map(|()| {
        let wait = seconds_until_login(&mut model, &bare, 3600).unwrap();
        is_refused(&mut model, false);
        wait
    });
    assert_eq!(waits, [0, 20, 40, 80, 160, 160]);
}

#[test]
fn a_ship_that_nobody_is_aboard_is_neither_shown_nor_kept() {
    for has_multiverse in [false, true] {
        let mut model = lamp();
        offer_any(&mut model, &[listed(1, "HOME", 1)]).unwrap();
        model.log_in(false);
        model.play(30);
        assert!(model.station.ship().is_none() && !model.station.prepare_to_leave());
        if has_multiverse {
            model.state.ship.temp = 160;
        }
        model.play(40);
        assert_eq!(notices(&mut model.station)[2..], ["Moving", "Waiting NoSuchShip"]);
    }
}

#[test]
fn a_station_that_passes_a_warp_gate_before_its_crew_stays() {
    let mut model = Model::with_crew(client(WaitForCrew));
    model
        .send(&[Message::SwitchServer(Destination { warp_gate: 1, location: CText::new(b"SOL") })]);
    let beyond = [listed(2, "SOL", 0)];
    assert_eq!(offer(&mut model, &beyond, &beyond, Precision::Exact), Ok(Some(2)));
    model.state = new_ship(8);
    model.log_in(false);
    assert_eq!(model.play_until_accepted(), 60);
}

#[test]
fn the_crew_is_looked_for_in_every_solar_system_of_its_multiverse() {
    let mut model = lamp();
    let all = [listed(1, "HOME", 0), listed(2, "SOL", 3), listed(3, "VEGA", 1), multiverse()];
    assert_eq!(offer(&mut model, &all[..1], &all, Precision::Described), Ok(Some(2)));
    model.log_in(false);
    model.send(&[Message::SwitchServer(Destination {
        warp_gate: NONE,
        location: CText::new(b"HOME"),
    })]);
    assert_eq!(offer(&mut model, &all[..1], &all, Precision::Exact), Ok(Some(3)));
}

#[test]
fn any_takes_one_game_and_never_a_replay_or_one_of_several() {
    let any = |servers: &[Server]| offer_any(&mut lamp(), servers).map_err(|why| why.kind());
    let (home, sol) = (listed(1, "HOME", 1), listed(2, "SOL", 2));
    let listed_replay = with_entry(listed(5, "Film", 9), |entry| entry.nickname = b"replay".into());
    assert_eq!(any(&[advertised(4, "SNIS068-replay"), listed_replay.clone()]), Ok(None));
    assert_eq!(any(&[advertised(4, "SNIS068-replay"), listed_replay, home.clone()]), Ok(Some(1)));
    assert_eq!(any(&[home.clone(), sol.clone(), multiverse()]), Ok(Some(2)));
    assert_eq!(any(&[home.clone(), listed(3, "HOME", 0)]), Ok(Some(1)), "one server, restarted");
    assert_eq!(any(&[home.clone(), sol]), Err(ErrorKind::Ambiguous));
    assert_eq!(
        any(&[advertised(4, "SNIS068"), advertised(5, "SNIS068")]),
        Err(ErrorKind::Ambiguous)
    );
    let refusal =
        offer_any(&mut lamp(), &[home, advertised(4, "SNIS068"), multiverse()]).unwrap_err();
    let names = "\"HOME\" at 192.0.2.1:1, \"snisnet\" at 192.0.2.1:4";
    assert!(refusal.to_string().contains(names), "{refusal}");
}

#[test]
fn nothing_is_chosen_by_name_or_as_any_until_the_search_has_settled() {
    let (mut model, servers) = (lamp(), [listed(1, "HOME", 1)]);
    for precision in [Precision::Any, Precision::Described] {
        let early = Candidates { matching: &servers, all: &servers, precision, is_settled: false };
        assert_eq!(model.station.choose_server(&early, model.now), Ok(Choice::Search));
    }
    let replay = [advertised(4, "SNIS068-replay")];
    assert_eq!(offer(&mut model, &replay, &replay, Precision::Described), Ok(Some(4)));
}

#[test]
fn a_server_of_ours_is_asked_again_as_soon_as_somebody_comes() {
    let ours = |clients| {
        [with_entry(listed(1, "Patrol", clients), |entry| entry.nickname = b"snisnet".into())]
    };
    let mut model = lamp();
    assert_eq!(seconds_until_login(&mut model, &ours(0), 1), Some(0));
    model.send(&[refusal(login_error::SHIP_DOES_NOT_EXIST)]);
    assert_eq!(seconds_until_login(&mut model, &ours(0), 15), None);
    assert_eq!(seconds_until_login(&mut model, &ours(1), 1), Some(0));
    assert_eq!(notices(&mut model.station), ["Waiting NoSuchShip"]);
}
