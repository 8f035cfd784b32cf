//! Starting partway, looping, and a recording of several connections.

use snisnet::bridge::kind;
use snisnet::bridge::replay::Milestone;
use snisnet::bridge::snis068::{Message, OnOff, layout};
use snisnet::client::Mirror;
use snisnet::protocol::{Effect, Mark, Typed};

use super::support::*;

/// The updates of the long-lived objects in space, and of those on the deck.
fn scenery(mirror: &Mirror, ship_id: u32) -> Contents {
    let mut contents = Contents::of(mirror, ship_id);
    let lasts = |what: &str| kind::ALL.iter().any(|it| it.name == what && !it.is_fleeting());
    contents.0.retain(|(_, what), _| lasts(what));
    contents
}

#[test]
fn it_starts_partway_with_the_world_as_it_was_and_none_of_the_past_events() {
    for capture in Capture::all() {
        let (ticks, ship_id) = (capture.ticks(), capture.ship_id());
        let start = (ticks.len() * 2 / 3..).find(|&at| !ticks[at].is_empty()).unwrap();
        let mut rig = Rig::playing(&capture, start, false);
        let viewer = rig.join();
        let recorded = capture.mirror_after(start + 1);
        let [mut seen, mut expected] =
            [rig.mirror(viewer), &recorded].map(|it| Contents::of(it, ship_id));
        let is_fleeting = |id| recorded.get(id).is_some_and(|it| it.kind.is_fleeting());
        for contents in [&mut seen, &mut expected] {
            contents.0.retain(|(id, what), _| !is_fleeting(*id) && !what.starts_with("BUTTONS"));
        }
        if capture.name.contains("stations") {
            // The row that was selected has since moved up, as WAYPOINT_SELECTION says.
            expected.0.remove(&(0, "SCI_SELECT_TARGET None".into()));
        }
        seen.assert_is(&expected, &capture.name);
        for name in ["PLAY_SOUND", "COMMS_HEARD", "UPDATE_EXPLOSION", "DETONATE"] {
            let now = ticks[start].iter().filter(|it| it.layout().name == name).count();
            assert_eq!(rig.count(viewer, name), now, "{name} in {}", capture.name);
        }
        rig.assert_nothing_was_left_out(&capture);
    }
}

#[test]
fn every_loop_is_like_the_first_and_the_clock_runs_on() {
    for capture in Capture::all() {
        let (length, ship_id) = (capture.ticks().len(), capture.ship_id());
        let start = length - 12;
        let mut rig = Rig::playing(&capture, start, true);
        let viewer = rig.join();
        let first = scenery(rig.mirror(viewer), ship_id);
        for _ in 0..4 {
            rig.ticks(11);
            let last = scenery(&capture.mirror_after(length), ship_id);
            scenery(rig.mirror(viewer), ship_id).assert_is(&last, &capture.name);
            rig.ticks(1);
            assert_eq!(rig.milestones.try_iter().last(), Some(Milestone::Looped));
            let mut again = scenery(rig.mirror(viewer), ship_id);
            again.0.retain(|key, _| key.1 != "NEBULA" || first.0.contains_key(key));
            again.assert_is(&first, &capture.name);
        }
        let ships = rig.viewer(viewer).inbox.iter().map(|it| it.frame()).filter(|it| {
            matches!(it.layout().handling.effect, Effect::Update(_))
                && it.subject() == Some(ship_id)
        });
        let stamps: Vec<_> = ships.filter_map(|it| it.word(Mark::Stamp)).collect();
        assert!(stamps.windows(2).all(|pair| pair[1] == pair[0] + 1), "{stamps:?}");
        assert_eq!(rig.count(viewer, "ID_CLIENT_SHIP"), 1);
        rig.assert_nothing_was_left_out(&capture);
    }
}

#[test]
fn a_loop_takes_back_the_alert_and_the_damage() {
    let mut capture = Capture::named("snis068/full.s2c");
    let mut damage = snisnet::protocol::OwnedFrame::zeroed(&layout::UPDATE_DAMAGE).bytes().to_vec();
    damage[1..5].copy_from_slice(&capture.ship_id().to_be_bytes());
    damage[5..].fill(99);
    let damage =
        SNIS068.protocol.parse_frame(snisnet::protocol::Sender::Server, &damage).unwrap().unwrap();
    capture
        .frames
        .extend([Message::RequestRedalert(OnOff { on: 1 }).to_frame().unwrap(), damage.into()]);

    let mut rig = Rig::playing(&capture, 0, true);
    let viewer = rig.join();
    for (wait, expected) in [(capture.ticks().len() - 1, [1, 99]), (1, [0, 0])] {
        rig.ticks(wait);
        let mirror = rig.mirror(viewer);
        let alert = mirror.states().latest(&layout::REQUEST_REDALERT);
        let damage = mirror
            .get(capture.ship_id())
            .unwrap()
            .patch(&[&layout::UPDATE_DAMAGE, &layout::SILENT_UPDATE_DAMAGE]);
        assert_eq!([alert, damage].map(|it| *it.unwrap().bytes().last().unwrap()), expected);
    }
}

#[test]
fn a_second_welcome_is_a_new_world_around_the_same_ship_and_deck() {
    for (before, after) in [
        ("snis068/gate-out", "snis068/combat"),
        ("snis068/refused-wrongpw", "snis068/full"),
        ("snis068/full", "snis068/demon"),
        // Each recording's own ship appears as another crew's ship in the other recording.
        ("snis001/death", "snis001/attacker"),
    ] {
        let [before, after] = [before, after].map(|name| Capture::named(&format!("{name}.s2c")));
        let both = Capture {
            frames: [&before.frames[..], &after.frames].concat(),
            ..Capture::named(&before.name)
        };
        let mut rig = Rig::playing(&both, 0, true);
        let viewer = rig.join();
        // Messages after the last tick of one world are played with the first tick of the next.
        let has_tail = !before.ticks().last().unwrap().iter().any(|it| {
            it.layout().name == "UPDATE_SHIP" && it.frame().subject() == Some(before.ship_id())
        });
        let length = before.ticks().len() - usize::from(has_tail) + after.ticks().len();
        let recorded = after.mirror_after(after.ticks().len());
        for wait in [length - 1, length] {
            rig.ticks(wait);
            let seen = rig.mirror(viewer);
            let places = |mirror: &Mirror| {
                let objects = mirror.starting_at(0).filter(|(_, it)| *it.kind != kind::NEBULA);
                let place = |it| (after.game.summarise)(it).position.map(f64::to_bits);
                let mut places: Vec<_> = objects.map(|(_, it)| (it.kind.name, place(it))).collect();
                places.sort_unstable();
                places
            };
            assert!(places(seen) == places(&recorded), "{}", after.name);
            let own = |mirror: &Mirror, capture: &Capture| {
                (capture.game.summarise)(mirror.get(capture.ship_id()).unwrap()).position
            };
            assert_eq!(own(seen, &before), own(&recorded, &after));
        }
        assert_eq!(rig.count(viewer, "ID_CLIENT_SHIP"), 1);
        rig.assert_nothing_was_left_out(&after);
    }
}

#[test]
fn the_new_worlds_shots_come_from_the_viewers_ship() {
    let [before, after] = ["full", "combat"].map(|it| Capture::named(&format!("snis068/{it}.s2c")));
    let both = Capture {
        frames: [&before.frames[..], &after.frames].concat(),
        ..Capture::named(&before.name)
    };
    let mut rig = Rig::playing(&both, 0, false);
    let viewer = rig.join();
    rig.ticks(before.ticks().len() + after.ticks().len());
    let shooters =
        rig.viewer(viewer).inbox.iter().filter_map(|it| match Message::of(it.frame())? {
            Message::UpdateTorpedo(torpedo) => Some(torpedo.ship_id),
            _ => None,
        });
    let shooters: Vec<_> = shooters.collect();
    assert!(shooters.contains(&before.ship_id()) && !shooters.contains(&after.ship_id()));
}
