//! Handshakes and crews, and the limits on both.

use std::time::Duration;

use snisnet::ErrorKind;
use snisnet::bridge::server::Config;
use snisnet::bridge::snis001::*;
use snisnet::server::{Event, GameServer, Limits};

use crate::rigs::bridge::{Rig, Wire, handshake, say};

#[test]
fn a_crew_is_a_name_and_a_password() {
    let mut rig = Rig::game(1);
    let logins = [("Kite", "a"), ("Kite", "a"), ("Kite", "b"), ("kite", "a"), ("", "")];
    let ships = logins.map(|(ship, password)| {
        let id = rig.join_as(ship, password, 0);
        rig.ship(id).id
    });
    assert_eq!(ships, [85, 85, 129, 173, 217]);
}

#[test]
fn bytes_after_a_nul_and_the_twentieth_byte_do_not_count() {
    let mut rig = Rig::game(1);
    let first = rig.join_as("Kite", "1234567890123456789", ROLE_ALL);
    let second = rig.join_as("Kite\0!!", "1234567890123456789!", ROLE_ALL);
    assert_eq!(rig.ship(first).id, rig.ship(second).id);
}

#[test]
fn the_original_clients_handshake_is_accepted_a_byte_at_a_time() {
    let mut rig = Rig::game(1);
    let id = rig.connect();
    for byte in include_bytes!("../data/snis001/mainscreen.c2s.bin") {
        assert_eq!(rig.client(id).ship_id(), None);
        rig.send_bytes(id, &[*byte]);
    }
    assert_eq!(rig.ship(id).id, 85);
}

#[test]
fn a_bad_handshake_is_closed_without_a_word_and_leaves_no_crew() {
    let good = handshake("Kite", "a", ROLE_ALL);
    let wrong_opcode = [&good[..8], &[108], &good[9..]].concat();
    let bad_name = handshake("no good", "a", ROLE_ALL);
    let bad_password = handshake("Kite", "no-good", ROLE_ALL);
    for bytes in [&b"SNIS068"[..], b"G", &wrong_opcode, &bad_name, &bad_password] {
        let mut rig = Rig::game(1);
        let id = rig.connect();
        rig.send_bytes(id, bytes);
        assert!(rig.peer(id).is_closed && rig.peer(id).inbox.is_empty());
        assert!(rig.events.is_empty() && rig.server.core().crews().len() == 0);
    }
}

#[test]
fn a_broken_stream_ends_only_its_sender_and_says_where() {
    let second_login = &handshake("Kite", "a", 0)[7..];
    for (bytes, cause) in [
        (&[0x77, 0x77][..], "unknown opcode 30583 at offset 53"),
        (&[0, 122], "REQUEST_PHASER (122) is declared but never sent at offset 53"),
        (&[0, 100], "UPDATE_SHIP (100) is not sent by a client at offset 53"),
        (second_login, "UPDATE_PLAYER (104) came a second time at offset 53"),
    ] {
        let mut rig = Rig::game(1);
        let (healthy, broken) = (rig.join("Kite"), rig.join("Kite"));
        rig.send_bytes(broken, bytes);
        assert_eq!(rig.reason(broken).unwrap().to_string(), cause);
        rig.ticks(1);
        rig.assert_mirrored(healthy);
    }
}

#[test]
fn leaving_in_the_middle_of_a_message_is_reported_as_such() {
    let mut rig = Rig::game(1);
    let id = rig.join("Kite");
    rig.send_bytes(id, &say(b"cut short").wire()[..6]);
    rig.leave(id);
    assert_eq!(rig.reason(id).unwrap().kind(), ErrorKind::Truncated);
}

#[test]
fn silent_peers_time_out_and_block_nobody() {
    let mut rig = Rig::game(1);
    let (silent, halfway) = (rig.connect(), rig.connect());
    rig.send_bytes(halfway, &handshake("Half", "a", 0)[..26]);
    let healthy = rig.join("Kite");
    assert_eq!(rig.ticks_until(200, |rig| rig.peer(silent).is_closed), 100);
    assert!(rig.peer(halfway).is_closed);
    assert_eq!(rig.take(healthy, opcode::SHIP_SDATA).len(), 101);
}

#[test]
fn the_oldest_handshake_gives_way() {
    let mut rig = Rig::bare(Limits { max_handshakes: 3, ..Limits::default() });
    let silent = [(); 3].map(|()| rig.connect());
    let honest = rig.join("Kite");
    assert!(rig.client(honest).ship_id().is_some());
    assert_eq!(silent.map(|id| rig.peer(id).is_closed), [true, false, false]);
}

#[test]
fn a_full_server_refuses_at_once_and_places_are_reused_for_ever() {
    let mut rig = Rig::bare(Limits { max_clients: 2, ..Limits::default() });
    let _stays = rig.join("Kite");
    for _ in 0..300 {
        let (admitted, refused) = (rig.join("Kite"), rig.join("Kite"));
        assert!(rig.client(admitted).ship_id().is_some());
        assert!(rig.peer(refused).is_closed && rig.peer(refused).inbox.is_empty());
        rig.leave(admitted);
    }
}

#[test]
fn one_ip_address_cannot_take_every_place() {
    let mut rig = Rig::bare(Limits { max_clients_per_host: 2, ..Limits::default() });
    let admitted = [1, 1, 1, 2].map(|last_octet| {
        let id = rig.connect_from(([192, 0, 2, last_octet], 50_000).into());
        rig.send_bytes(id, &handshake("Kite", "a", 0));
        !rig.peer(id).is_closed
    });
    assert_eq!(admitted, [true, true, false, true]);
}

#[test]
fn an_empty_crew_keeps_its_ship_for_a_while() {
    let limits = Limits { crew_linger: Duration::from_secs(5), ..Limits::default() };
    let mut rig = Rig::with_universe(limits, 1, 0);
    let (watcher, first) = (rig.join("Watch"), rig.join("Kite"));
    let ship = rig.ship(first);
    rig.leave(first);
    rig.ticks(49);
    let back = rig.join("Kite");
    assert_eq!((rig.ship(back).id, rig.ship(back).x), (ship.id, ship.x));
    rig.leave(back);
    let is_gone = |rig: &mut Rig| rig.client(watcher).mirror().get(ship.id).is_none();
    assert_eq!(rig.ticks_until(100, is_gone), 50);
    let anew = rig.join("Kite");
    assert_ne!(rig.ship(anew).id, ship.id);
}

#[test]
fn the_longest_empty_crew_gives_way_but_a_manned_one_never_does() {
    let mut rig = Rig::bare(Limits { max_crews: 3, ..Limits::default() });
    let [a, b, _c] = ["A", "B", "C"].map(|name| rig.join(name));
    let refused = rig.join("D");
    assert!(rig.peer(refused).is_closed);
    rig.leave(b);
    rig.ticks(1);
    rig.leave(a);
    let admitted = rig.join("D");
    assert!(!rig.peer(admitted).is_closed);
    let gone = |event: &Event| match event {
        Event::CrewGone { crew_id, .. } => Some(*crew_id),
        _ => None,
    };
    assert_eq!(rig.events.iter().filter_map(gone).collect::<Vec<_>>(), [rig.ship(b).id]);
}

#[test]
fn ships_keep_small_ids_long_after_decks_would_have_used_them_up() {
    let mut rig = Rig::with_universe(Limits { max_crews: 2, ..Limits::default() }, 1, 0);
    for crew in 0..1600 {
        let id = rig.join(&format!("S{crew}"));
        assert!(rig.ship(id).id < 65536);
        rig.leave(id);
        rig.network.0.clear();
    }
}

#[test]
fn impossible_limits_are_named() {
    let refusal = |limits| {
        Server::new(Config::with_limits(limits), std::time::Instant::now()).unwrap_err().to_string()
    };
    let usual = Limits::default;
    assert_eq!(refusal(Limits { max_clients: 0, ..usual() }), "max_clients must be above 0");
    assert!(refusal(Limits { max_crews: 501, ..usual() }).contains("more than 5000"));
}
