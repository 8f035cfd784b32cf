//! Players whose address changes, or who come back after their connection has died in silence.

use snisnet::ErrorKind;
use snisnet::client::{Client, Disconnect};
use snisnet::engine::{ClientConfig, Delivery, PoorLink, ServerConfig};
use snisnet::server::{Audience, Limits};

use super::{chart, link, ms};
use crate::rigs::engine::{Rig, config, title};

fn game_for_two() -> Rig {
    Rig::with(ServerConfig::new(title()), Limits { max_clients: 2, ..Rig::limits() })
}

#[test]
fn a_session_survives_a_change_of_address_and_loses_no_message() {
    for (blocks_udp, limit) in [(false, ms(400)), (true, ms(1500))] {
        let mut rig = game_for_two();
        let (id, _) = (rig.join("Auk", 1), rig.join("Brent", 1));
        rig.peer(id).client.simulate(PoorLink { blocks_udp, ..link(30, 0.0) }).unwrap();
        rig.play(ms(2000), ms(5), |_| {});
        rig.send(Audience::Client(id), 0, &chart(100_000)).unwrap();
        rig.peer(id).send(0, &chart(100_000), Delivery::Reliable).unwrap();
        rig.play(ms(20), ms(5), |_| {});

        rig.change_address(id);
        rig.send(Audience::Client(id), 1, b"down").unwrap();
        rig.peer(id).send(1, b"up", Delivery::Reliable).unwrap();
        let time = rig.until(|rig| rig.requests.len() == 2 && rig.peer(id).messages.len() == 2);
        assert!(time < limit, "{time:?}");
        assert!(rig.peer(id).messages == [(0, chart(100_000)), (1, b"down".into())]);
        assert!(rig.requests == [(id, 0, chart(100_000)), (id, 1, b"up".into())]);

        rig.play(ms(3000), ms(5), |_| {});
        let (address, quality) = (rig.peer(id).address, rig.server.link_quality(id).unwrap());
        assert_eq!((quality.uses_udp, quality.resumptions), (!blocks_udp, 1));
        assert!(rig.left.is_empty() && rig.server.core.client(id).unwrap().address == address);
    }
}

#[test]
fn play_goes_on_soon_after_an_outage() {
    let mut rig = Rig::new();
    let id = rig.join("Auk", 1);
    rig.peer(id).is_offline = true;
    rig.play(ms(8000), ms(10), |_| {});
    rig.change_address(id);
    (rig.peer(id).is_offline, rig.peer(id).ticks) = (false, Vec::new());
    assert!(rig.until(|rig| !rig.peer(id).ticks.is_empty()) < ms(200) && rig.left.is_empty());
}

#[test]
fn a_client_whose_session_has_ended_meanwhile_is_told() {
    let mut rig = Rig::new();
    let id = rig.join("Auk", 1);
    rig.change_address(id);
    rig.server.core.kick(id, b"out", rig.now).unwrap();
    assert!(rig.until(|rig| rig.peer(id).client.core.ended().is_some()) < ms(1500));
    let reason = rig.peer(id).client.core.ended().unwrap();
    assert_eq!(reason.to_string(), "the server has ended the session");
}

#[test]
fn a_player_who_starts_again_takes_their_old_place_in_a_full_game() {
    let mut rig = game_for_two();
    let (crewmate, old) =
        (rig.join_as(&config("Auk", "tern", 1)), rig.join_as(&config("Auk", "tern", 1)));
    rig.forget(old);
    let strangers = [config("Brent", "", 1), config("Auk", "guess", 1)].map(|it| rig.connect(&it));
    let new = rig.connect(&config("Auk", "tern", 1));
    assert!(rig.until(|rig| !rig.peer(new).ticks.is_empty()) < ms(1500));
    assert!(
        matches!(&rig.left[..], [(id, _)] if *id == old) && rig.server.core.is_playing(crewmate)
    );
    let causes = strangers.map(|id| rig.peer(id).client.core.ended().unwrap().kind());
    assert_eq!(causes, [ErrorKind::Full, ErrorKind::WrongCrewPassword]);
}

#[test]
fn a_crewmate_who_is_playing_loses_no_place() {
    let mut rig = game_for_two();
    let _players = [rig.join("Auk", 1), rig.join("Auk", 1)];
    let third = rig.connect(&config("Auk", "", 1));
    assert!(rig.until(|rig| rig.peer(third).client.core.ended().is_some()) < ms(300));
    assert!(
        rig.peer(third).client.core.ended().unwrap().kind() == ErrorKind::Full
            && rig.left.is_empty()
    );
}

#[test]
fn a_client_that_reconnects_replaces_its_former_self_at_once() {
    let mut rig = Rig::new();
    let old = rig.join_as(&ClientConfig { reconnect: true, ..config("Auk", "", 1) });
    let mut client = rig.forget(old).client;
    client.handle_disconnect(Disconnect::Closed, rig.now);
    client.core.poll_next_connection().unwrap();
    let new = rig.connect_client(client);
    rig.rounds(3);
    assert!(matches!(&rig.left[..], [(id, _)] if *id == old) && rig.server.core.is_playing(new));
}

#[test]
fn a_server_that_was_stopped_drops_nobody() {
    let mut rig = Rig::new();
    let id = rig.join("Auk", 1);
    rig.now += ms(120_000);
    rig.peer(id).is_paused = true;
    rig.ticks(3);
    rig.peer(id).is_paused = false;
    rig.ticks(20);
    assert!(rig.left.is_empty() && rig.server.link_quality(id).unwrap().uses_udp);
}

#[test]
fn a_silent_crewmate_loses_no_place_that_the_newcomer_cannot_take() {
    let limits = Limits { max_clients_per_host: 1, ..Rig::limits() };
    let mut rig = Rig::with(ServerConfig::new(title()), limits);
    let (loading, neighbour) = (rig.join("Auk", 1), rig.join("Brent", 1));
    rig.peer(loading).is_paused = true;
    rig.play(ms(2000), ms(10), |_| {});
    let newcomer = rig.connect(&config("Auk", "", 1));
    for id in [neighbour, newcomer] {
        rig.server.core.set_address(id, "192.168.1.6:6".parse().unwrap());
    }
    rig.until(|rig| rig.peer(newcomer).client.core.ended().is_some());
    assert_eq!(rig.peer(newcomer).client.core.ended().unwrap().kind(), ErrorKind::Full);
    assert!(rig.left.is_empty());
}
