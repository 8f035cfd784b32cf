//! Values that would harm the game's client. The rig checks every byte that is sent, so a value
//! that is accepted here has been corrected.

use std::f64::consts::TAU;

use super::*;

macro_rules! message {
    ($variant:ident($body:ident) $(, $field:ident: $value:expr)*) => {
        Message::$variant($body { $($field: $value,)* ..Default::default() })
    };
}

#[track_caller]
fn assert_refused<T: std::fmt::Debug>(outcome: snisnet::Result<T>, words: &str) {
    let error = outcome.unwrap_err().to_string();
    assert!(error.contains(words), "{error}");
}

#[test]
fn harmful_objects_are_refused_with_the_reason() {
    let (mut rig, _, ship_id) = aboard();
    for (update, words) in [
        (message!(UpdateShip(Ship), ship_class: 23), "ship_class"),
        (message!(EconUpdateShip(ComputerShip), ship_class: 200), "ship_class"),
        (message!(EconUpdateShip(ComputerShip), rts_order: 120), "rts_order"),
        (message!(EconUpdateShip(ComputerShip), orientation: [f32::NAN; 4]), "orientation"),
        (message!(UpdateDerelict(Derelict), ship_class: 23), "ship_class"),
        (message!(UpdatePlanet(Planet), atmosphere_type: 608), "atmosphere_type"),
        (message!(UpdatePlanet(Planet), government: 8), "government"),
        (message!(UpdatePlanet(Planet), tech_level: 7), "tech_level"),
        (message!(UpdatePlanet(Planet), economy: 8), "economy"),
        (
            message!(UpdateStarbase(Starbase), time_left_to_build: 1, build_unit_type: 6),
            "build_unit",
        ),
        (message!(UpdateBlock(Block), shape: 3), "shape"),
        (message!(UpdateExplosion(Explosion), spark_count: 5000), "spark_count"),
        (message!(DamconObjUpdate(DeckObject), deck_type: 12), "one robot"),
        (message!(DamconPartUpdate(DeckPart), heading: f64::NAN), "heading"),
        (asteroid(0, 2.5e6), "x of"),
        (asteroid(0, f64::NAN), "x of"),
    ] {
        assert_refused(rig.server.add_object(&update, Some(ship_id)), words);
    }
}

#[test]
fn a_change_must_suit_its_object() {
    let (mut rig, _, ship_id) = aboard();
    let (id, robot) =
        (add(&mut rig, asteroid(0, 0.0)), rig.server.bridge.robot_of(ship_id).unwrap());
    for (change, words) in [
        (message!(UpdatePowerData(Power), id: 999), "no object"),
        (message!(UpdatePowerData(Power), id: id), "not a crew's ship"),
        (message!(UpdateCoolantData(Coolant), id: id), "not a crew's ship"),
        (message!(UpdateDamage(Damage), id: id), "not a ship"),
        (message!(SilentUpdateDamage(Damage), id: id), "not a ship"),
        (message!(UpdateShipCargoInfo(Cargo), id: id, bay_count: 1), "not a ship"),
        (message!(UpdateShipCargoInfo(Cargo), id: ship_id, bay_count: 9), "limit of 8"),
        (message!(UpdateAsteroidMinerals(Minerals), id: ship_id), "not an asteroid"),
        (message!(UpdatePlanetDescription(Description), id: id, length: 257), "limit of 256"),
        (message!(UpdateSciText(Description), id: id), "length"),
        (message!(ShipSdata(Scan), id: robot), "not in space"),
        (message!(UpdateShip(Ship), id: id), "another kind"),
        (message!(UpdateCargoContainerPosition(Place), id: id), "another kind"),
        (message!(DamconObjUpdate(DeckObject), id: robot), "another kind"),
    ] {
        assert_refused(rig.server.set_object(&change), words);
    }
    assert_refused(rig.server.bridge.delete_object(ship_id), "a crew's ship");
    assert_refused(rig.server.bridge.delete_object(robot), "on a deck");
}

#[test]
fn harmful_messages_are_refused_with_the_reason() {
    let (mut rig, _, id) = aboard();
    for (message, words) in [
        (message!(UpdateUniverseTimestamp(ClockSample)), "itself"),
        (message!(IdClientShip(Welcome)), "itself"),
        (Message::DeleteObject(Target { id }), "delete the object"),
        (message!(UpdatePowerData(Power), id: 999), "set the object"),
        (message!(UpdateShipCargoInfo(Cargo), id: 999), "set the object"),
        (Message::RequestTorpedo, "only a client"),
        (Message::PermitRoles(Roles { roles: role::SOUNDSERVER }), "no station"),
        (Message::WarpLimbo(Limbo { frames: 151 }), "frames"),
        (message!(TextscreenText(TimedText), length: 1, seconds: 121), "seconds"),
        (message!(TextscreenMenu(Menu), length: 1024), "limit of 1023"),
        (message!(CommsHeard(Line)), "length"),
        (message!(OpusAudioData(Voice), length: 4001), "limit of 4000"),
        (message!(WaypointRow(Waypoint), row: 10), "row"),
        (Message::WaypointSelection(WaypointSelection { row: 10 }), "row"),
        (message!(CipherKey(CipherKey), length: 25), "length"),
        (with_text(&layout::SET_SOLARSYSTEM, b"karado"), "only \"default\""),
        (with_text(&layout::SET_SOLARSYSTEM, b"a/b"), "plain file name"),
        (with_text(&layout::LOAD_SKYBOX, b"a/../../b"), "plain file name"),
        (with_text(&layout::REQUEST_ONESHOT_SOUND, b"/etc/x.ogg"), "plain file name"),
    ] {
        assert_refused(rig.server.send(Audience::Everyone, &message), words);
    }
    assert_refused(rig.server.overrule(id, &with_text(&layout::SET_SOLARSYSTEM, b"..")), "plain");
}

#[test]
fn what_can_be_made_safe_is() {
    let (mut rig, client, ship_id) = aboard();
    let robot = rig.server.bridge.robot_of(ship_id).unwrap();
    for (given, wanted) in [(-1.0, TAU - 1.0), (TAU, 0.0), (-1e-9, 0.0), (TAU - 1e-8, 0.0)] {
        let turned =
            message!(DamconObjUpdate(DeckObject), id: robot, deck_type: 12, heading: given);
        rig.server.set_object(&turned).unwrap();
        rig.ticks(1);
        assert!((body!(DamconObjUpdate, kept(&rig, robot, 0)).heading - wanted).abs() < 1e-6);
    }
    let id = add(&mut rig, message!(UpdatePlanet(Planet), orientation: [0.0, 3.0, 0.0, 0.0]));
    assert_eq!(body!(UpdatePlanet, kept(&rig, id, 0)).orientation, [0.0, 1.0, 0.0, 0.0]);
    let text = CText::new(&[b'x'; 200]);
    rig.server
        .set_object(&Message::UpdatePlanetDescription(Description { id, length: 200, text }))
        .unwrap();
    let speech = with_text(&layout::COMPUTER_SPEECH, b"-v it's 5%'; $(x) `y`");
    rig.server.send(Audience::Everyone, &speech).unwrap();
    rig.peer(client).original_068.has_every_solar_system = true;
    rig.server.overrule(ship_id, &with_text(&layout::SET_SOLARSYSTEM, b"karado")).unwrap();
    rig.server.send(Audience::Everyone, &with_text(&layout::SWITCH_SERVER, b"NEXT")).unwrap();
    rig.server.core_mut().kick(client, b"", rig.now).unwrap();
    let late = rig.join("Hawk");

    let about =
        body!(UpdatePlanetDescription, last(&mut rig, late, &layout::UPDATE_PLANET_DESCRIPTION));
    assert_eq!(about.text.text().iter().filter(|&&byte| byte == b'x').count(), 200);
    let spoken = body!(ComputerSpeech, last(&mut rig, client, &layout::COMPUTER_SPEECH));
    assert_eq!(spoken.text.text().trim_ascii(), b"v its 5 percent    x   y");
    last(&mut rig, client, &layout::SET_SOLARSYSTEM);
    let original = &rig.peer(client).original_068;
    assert!(original.is_dismissed() && original.bytes_awaited == 0);
}

#[test]
fn a_clients_tables_never_overflow() {
    let limits = Limits { max_objects: 4501, ..Limits::default() };
    assert_refused(Server::new(Config::with_limits(limits), std::time::Instant::now()), "5000");

    let (mut rig, _, ship_id) = aboard();
    let mut fill = |update: Message, crew| {
        let mut outcomes = (0..).map(|count| (count, rig.server.add_object(&update, crew)));
        let (count, outcome) = outcomes.find(|(_, outcome)| outcome.is_err()).unwrap();
        assert_eq!(outcome.unwrap_err().kind(), ErrorKind::Limit);
        count
    };
    assert_eq!(fill(message!(DamconPartUpdate(DeckPart)), Some(ship_id)), 199);
    assert_eq!(fill(asteroid(0, 0.0), None), 4500);
    rig.ticks(1);
}

#[test]
fn what_can_burn_leaves_places_for_its_flames() {
    const FLAMES: usize = 10;
    for burning in [
        message!(UpdateBlock(Block)),
        message!(UpdateTurret(Turret)),
        message!(UpdateWarpCore(Place)),
    ] {
        let (mut rig, ..) = aboard();
        let count = std::iter::from_fn(|| rig.server.add_object(&burning, None).ok()).count();
        assert!(count > 300 && count * (1 + FLAMES) < 5000, "{count} of {burning:?}");
    }
}

#[test]
fn a_client_never_runs_out_of_places_to_draw() {
    let (mut rig, client, id) = aboard();
    let explosion = message!(UpdateExplosion(Explosion), spark_count: 500, spark_time: 30);
    (0..3).for_each(|_| _ = add(&mut rig, explosion.clone()));
    rig.ticks(1);
    let sent = rig.take_068(client, &layout::UPDATE_EXPLOSION).into_iter();
    let sparks: Vec<_> = sent.map(|it| body!(UpdateExplosion, it).spark_count).collect();
    assert_eq!(sparks, [300, 0, 0]);
    let hit = message!(Detonate(Impact), id: id);
    rig.server.send(Audience::Everyone, &hit).unwrap();

    // This class has five thrusters, and so takes 11 of the entities that the client can draw.
    let ships = |rig: &mut Rig| {
        let ship = message!(EconUpdateShip(ComputerShip), ship_class: ship_class::RESEARCH);
        std::iter::from_fn(|| rig.server.add_object(&ship, None).ok()).count()
    };
    assert_eq!(ships(&mut rig), 289);
    assert_refused(rig.server.send(Audience::Everyone, &hit), "no room to draw");
    rig.ticks(70);
    assert_eq!(ships(&mut rig), 137);
    assert_refused(rig.server.add_object(&message!(UpdateBlock(Block)), None), "no room to draw");
}

#[test]
fn blocks_that_catch_fire_take_the_places_that_were_free() {
    let (mut rig, ..) = aboard();
    let block = |id, health| message!(UpdateBlock(Block), id: id, health: health);
    let ids: Vec<_> = (0..400).map(|_| add(&mut rig, block(0, 255))).collect();
    ids.iter().for_each(|&id| rig.server.set_object(&block(id, 100)).unwrap());
    rig.ticks(10);
    assert_refused(rig.server.add_object(&block(0, 255), None), "no room to draw");
}
