//! The events and states that an application sends to crews.

use super::*;

fn select(selection_type: u8, target: u32) -> Message {
    Message::SciSelectTarget(Selection { selection_type, target })
}

#[test]
fn screens_are_echoed_at_once_and_told_to_a_latecomer() {
    let (mut rig, client, _) = aboard();
    let (engineer, rock) =
        (rig.join_as("Kite", "secret", role::ENGINEERING), add(&mut rig, asteroid(0, 9.0)));
    rig.ticks(1);
    let camera = |camera| Message::CycleMainscreenPointOfView(MainCamera { camera });
    let screen = |display_mode| Message::RoleOnscreen(Onscreen { display_mode });
    let states = [
        Message::RequestRedalert(OnOff { on: 1 }),
        Message::CommsMainscreen(OnOff { on: 1 }),
        Message::SciDetails(ScienceView { mode: 2 }),
        Message::MainscreenViewMode(MainView { view_angle: 0.0, view_mode: 1 }),
        Message::CycleNavPointOfView(NavCamera { camera: 4 }),
        select(selection_type::OBJECT, rock),
        camera(1),
        screen(display_mode::SCIENCE),
    ];
    [screen(1), screen(1)].iter().chain(&states).for_each(|it| rig.send(client, it));
    rig.send(client, &camera(4));
    let (late, scientist) = (rig.join("Kite"), rig.join_as("Kite", "secret", role::SCIENCE));
    rig.ticks(1);
    for state in &states {
        assert_eq!(last(&mut rig, client, state.layout()), *state);
        assert_eq!(rig.take_068(late, state.layout()), std::slice::from_ref(state));
    }
    assert_eq!(last(&mut rig, scientist, &layout::SCI_DETAILS), states[2]);
    assert_eq!(rig.take_068(engineer, &layout::SCI_SELECT_TARGET), []);
    assert_eq!(last(&mut rig, engineer, &layout::REQUEST_REDALERT), states[0]);

    rig.send(client, &screen(display_mode::SCIENCE));
    let later = rig.join("Kite");
    assert_eq!(rig.take_068(later, &layout::ROLE_ONSCREEN), []);
    rig.server.bridge.delete_object(rock).unwrap();
    rig.ticks(2);
    assert_eq!(last(&mut rig, late, &layout::SCI_SELECT_TARGET), select(1, NO_ID));
}

#[test]
fn the_selection_of_a_new_object_also_follows_it() {
    let (mut rig, client, ship_id) = aboard();
    let rock = add(&mut rig, asteroid(0, 9.0));
    rig.server.send(Audience::Crew(ship_id), &select(selection_type::OBJECT, rock)).unwrap();
    rig.ticks(2);
    let codes: Vec<_> = rig.peer(client).inbox.iter().map(|it| it.layout().code).collect();
    let place = |code| codes.iter().rposition(|&it| it == code).unwrap();
    assert!(place(code::UPDATE_ASTEROID) < place(code::SCI_SELECT_TARGET));
}

#[test]
fn waypoints_close_their_gaps_and_keep_their_selection() {
    let (mut rig, client, _) = aboard();
    for number in 0..11 {
        rig.send(
            client,
            &Message::WaypointAdd(Point { x: f64::from(number) * 100.0, y: 0.0, z: 0.0 }),
        );
    }
    assert_eq!(body!(WaypointCount, last(&mut rig, client, &layout::WAYPOINT_COUNT)).count, 10);
    rig.send(client, &select(selection_type::WAYPOINT, 3));
    rig.send(client, &Message::WaypointClear(WaypointRow { row: 1 }));
    let late = rig.join("Kite");
    let rows =
        rig.take_068(late, &layout::WAYPOINT_ROW).into_iter().map(|it| body!(WaypointRow, it));
    let rows: Vec<_> = rows.map(|it| (it.row, (it.x / 100.0).round() as u8)).collect();
    assert_eq!(rows, (0..).zip([0, 2, 3, 4, 5, 6, 7, 8, 9]).collect::<Vec<_>>());
    let selected =
        |rig: &mut Rig| body!(WaypointSelection, last(rig, late, &layout::WAYPOINT_SELECTION)).row;
    assert_eq!(selected(&mut rig), 2);
    rig.send(client, &select(selection_type::WAYPOINT, 2));
    assert_eq!(selected(&mut rig), NO_ID);
}

#[test]
fn the_sky_holds_for_later_crews_and_stars_are_repeated() {
    let mut rig = Rig::snis068(Limits::default());
    let star = with_text(&layout::UPDATE_SOLARSYSTEM_LOCATION, b"VEGA");
    rig.server.send(Audience::Everyone, &star).unwrap();
    let client = rig.join("Kite");
    assert_eq!(last(&mut rig, client, star.layout()), star);
    for _ in 0..3 {
        rig.ticks(90);
        assert_eq!(last(&mut rig, client, star.layout()), star);
    }
}

#[test]
fn a_repair_is_not_undone_by_the_hit_before_it() {
    let (mut rig, client, id) = aboard();
    let [hit, repaired] = [80, 79].map(|warp| Damage { id, warp, ..Damage::default() });
    rig.server.set_object(&Message::UpdateDamage(hit)).unwrap();
    rig.server.set_object(&Message::SilentUpdateDamage(repaired)).unwrap();
    rig.ticks(1);
    let shown = rig.peer(client).inbox.iter().rev().find_map(|it| match Message::of(it.frame()) {
        Some(Message::UpdateDamage(damage) | Message::SilentUpdateDamage(damage)) => Some(damage),
        _ => None,
    });
    assert_eq!(shown, Some(repaired));
}

#[test]
fn a_latecomer_is_spared_old_hits_and_sparks() {
    let (mut rig, client, id) = aboard();
    let damage = Damage { id, warp: 80, ..Damage::default() };
    rig.server.set_object(&Message::UpdateDamage(damage)).unwrap();
    add(&mut rig, Message::UpdateExplosion(Explosion { spark_count: 50, ..Explosion::default() }));
    rig.ticks(1);
    assert_eq!(last(&mut rig, client, &layout::UPDATE_DAMAGE), Message::UpdateDamage(damage));
    assert_eq!(
        body!(UpdateExplosion, last(&mut rig, client, &layout::UPDATE_EXPLOSION)).spark_count,
        50
    );
    rig.ticks(5);
    let late = rig.join("Kite");
    assert_eq!(rig.take_068(late, &layout::UPDATE_DAMAGE), []);
    assert_eq!(
        body!(SilentUpdateDamage, last(&mut rig, late, &layout::SILENT_UPDATE_DAMAGE)),
        damage
    );
    assert_eq!(
        body!(UpdateExplosion, last(&mut rig, late, &layout::UPDATE_EXPLOSION)).spark_count,
        0
    );
}
