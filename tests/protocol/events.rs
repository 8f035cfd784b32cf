//! The events that a station reports for streams that the original servers sent.

use std::time::Instant;

use snisnet::bridge::station::happening::{self, Kind};
use snisnet::bridge::station::{JoinMode, Joining, Options};
use snisnet::bridge::{Game, snis001, snis068};
use snisnet::client::Client;
use snisnet::protocol::Login;

use super::captures::read_of;

fn happenings(game: &'static Game, name: &str) -> Vec<(Kind, u32, String)> {
    let joining = Joining {
        login: Login::new(b"A", b"b", !0),
        mode: JoinMode::JoinOrCreate,
        ..Joining::default()
    };
    let mut client = game.new_station(&joining, Options::default()).unwrap();
    let mut seen = Vec::new();
    for piece in read_of(game.protocol, &format!("{name}.s2c.bin")).chunks(4096) {
        client.handle_bytes(piece, Instant::now());
        while let Some((_, told)) = client.poll_event() {
            seen.extend(
                told.map(|it| (it.kind, it.value, String::from_utf8_lossy(it.text).into())),
            );
        }
    }
    seen
}

#[test]
fn a_tour_of_snis068s_stations_is_told_in_order() {
    use Kind::*;
    let seen = happenings(&snis068::GAME, "stations");
    let is_chatter = |kind| matches!(kind, Speech | Comms | Sound | ScreenText);
    let cues: Vec<_> = seen.iter().filter(|it| !is_chatter(it.0)).map(|it| it.0).collect();
    assert_eq!(cues, [RedAlert, RedAlert, WarpCountdown, Warp, Hit, Death, Wormhole, Reboot]);
    for (kind, value, text) in [
        (RedAlert, 1, ""),
        (Warp, 5000, ""),
        (Comms, 0, "bravo:  | hello universe"),
        (Speech, 0, "Fuel tanks are at 99 percent."),
        (Sound, 3, "LASER_FIRE"),
        (ScreenText, 0, "TITLE\nline one\nline two"),
    ] {
        assert!(seen.contains(&(kind, value, text.into())), "{kind:?}");
    }
}

#[test]
fn only_the_own_ships_hits_are_told_and_a_repair_is_none() {
    let fates = |game, name| {
        let seen = happenings(game, name).into_iter().map(|it| it.0);
        let mut fates: Vec<_> =
            seen.filter(|it| matches!(it, Kind::Hit | Kind::Death | Kind::Respawn)).collect();
        fates.dedup();
        fates
    };
    assert_eq!(fates(&snis068::GAME, "combat"), [Kind::Hit, Kind::Death, Kind::Respawn]);
    assert_eq!(fates(&snis068::GAME, "full"), []);
    assert_eq!(fates(&snis001::GAME, "death"), [Kind::Hit, Kind::Death]);
    assert_eq!(fates(&snis001::GAME, "respawn"), [Kind::Respawn]);
    assert_eq!(fates(&snis001::GAME, "hunt"), []);
}

#[test]
fn kinds_are_listed_in_the_order_of_their_numbers() {
    assert!(happening::ALL.iter().all(|it| it.kind.description().name == it.name));
}
