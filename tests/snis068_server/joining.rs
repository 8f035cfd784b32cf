//! Logins, refusals, redirects and a game master's authority.

use super::*;
use crate::rigs::snis068::handshake;

fn try_to(rig: &mut Rig, ship: &str, password: &str, is_new: bool, gate: u8) -> ClientId {
    let id = rig.connect();
    rig.send_bytes(id, &handshake(ship, password, ROLE_ALL, is_new, gate));
    id
}

fn refusal(rig: &mut Rig, id: ClientId) -> Option<u8> {
    let peer = rig.peer(id);
    assert!(peer.is_closed || peer.original_068.refusal.is_none());
    peer.original_068.refusal
}

#[test]
fn a_new_crew_has_all_that_its_stations_need() {
    let mut rig = Rig::snis068(Limits::default());
    let client = rig.join("Red Kite-2");
    let ship_id = rig.ship_id(client);
    assert_eq!(rig.peer(client).inbox.last().unwrap().layout().code, code::LATENCY_CHECK);
    let ship = body!(UpdateShip, last(&mut rig, client, &layout::UPDATE_SHIP));
    assert_eq!((ship.alive, ship.viewpoint_object), (1, ship_id));
    assert_eq!(ship.orientation, [1.0, 0.0, 0.0, 0.0]);
    let scan = body!(ShipSdata, last(&mut rig, client, &layout::SHIP_SDATA));
    assert_eq!((scan.name.text(), scan.faction), (&b"Red Kite-2"[..], faction::ZARKON));
    let power = body!(UpdatePowerData, last(&mut rig, client, &layout::UPDATE_POWER_DATA));
    assert_eq!((power.life_support.allocation, power.impulse.control), (230, 0));
    assert_eq!(body!(ButtonsShown, last(&mut rig, client, &layout::BUTTONS_SHOWN)).active, 0);
    let robot = body!(DamconObjUpdate, last(&mut rig, client, &layout::DAMCON_OBJ_UPDATE));
    assert_eq!(Some(robot.id), rig.server.bridge.robot_of(ship_id));
}

#[test]
fn a_client_is_told_whether_its_ship_is_new() {
    let mut rig = Rig::snis068(Limits::default());
    let lines = [rig.join("Kite"), rig.join("Kite"), rig.join("Hawk")].map(|id| {
        let line = body!(ConsoleText, last(&mut rig, id, &layout::CONSOLE_TEXT));
        String::from_utf8(line.text.text().into()).unwrap()
    });
    let expected = [
        "NEW BRIDGE ACCEPTED 0, SHIP 1\n",
        "CREW MEMBER ACCEPTED ON BRIDGE 0, SHIP 1\n",
        "NEW BRIDGE ACCEPTED 1, SHIP 3\n",
    ];
    assert_eq!(lines, expected);
}

#[test]
fn each_refusal_has_its_error() {
    let mut rig = Rig::snis068(Limits { max_crews: 2, ..Limits::default() });
    for (ship, password, is_new, gate, error) in [
        ("Kite", "a", false, NONE, Some(2)),
        ("Kite", "a", true, NONE, None),
        ("Kite", "a", true, NONE, Some(1)),
        ("Kite", "a", false, NONE, None),
        ("Kite", "b", false, NONE, Some(2)),
        ("Through a gate", "a", false, 1, None),
        ("Hawk", "a", true, NONE, Some(3)),
    ] {
        let id = try_to(&mut rig, ship, password, is_new, gate);
        assert_eq!(refusal(&mut rig, id), error, "{ship} {password} {is_new}");
        assert_eq!(rig.peer(id).is_closed, error.is_some());
    }
    let rude = try_to(&mut rig, "a;b", "", true, NONE);
    assert!(rig.peer(rude).is_closed && refusal(&mut rig, rude).is_none());
}

#[test]
fn only_a_client_that_was_never_welcomed_is_told_that_it_is_refused() {
    let (mut rig, playing, _) = aboard();
    let newcomer = rig.connect();
    rig.server.handle_bytes(newcomer, &handshake("Hawk", "", ROLE_ALL, true, NONE), rig.now);
    rig.simulate();
    [playing, newcomer]
        .into_iter()
        .for_each(|id| rig.server.core_mut().kick(id, b"", rig.now).unwrap());
    rig.settle();
    assert_eq!((refusal(&mut rig, newcomer), refusal(&mut rig, playing)), (Some(4), None));
}

#[test]
fn a_request_acts_only_on_the_senders_ship() {
    let (mut rig, client, ship_id) = aboard();
    let stranger = rig.join("Hawk");
    rig.send(stranger, &Message::SetThrottle(Setting { ship_id, value: 9 }));
    rig.send(client, &Message::ApplyEngineeringPreset(Preset { ship_id, preset: 10 }));
    rig.send(client, &Message::RequestYaw(Turn { direction: 4 }));
    rig.send(client, &Message::RequestSciballRot(BallRotation::default()));
    assert!(requests(&mut rig).is_empty());
    let power = body!(UpdatePowerData, kept(&rig, ship_id, code::UPDATE_POWER_DATA));
    assert!(power.impulse.control == 0 && !rig.peer(client).is_closed);
}

#[test]
fn no_role_makes_a_game_master() {
    let (mut rig, client, _) = aboard();
    let crewmate = rig.join("Kite");
    let orders = [Message::DemonClearAll, with_text(&layout::EXEC_LUA_SCRIPT, b"X")];
    orders.iter().for_each(|order| rig.send(client, order));
    assert!(requests(&mut rig).is_empty());
    rig.server.bridge.allow_game_master(client, true).unwrap();
    for id in [client, crewmate] {
        orders.iter().for_each(|order| rig.send(id, order));
        rig.send(id, &with_text(&layout::ENSCRIPT, b"../x"));
    }
    assert_eq!(requests(&mut rig), [code::DEMON_CLEAR_ALL, code::EXEC_LUA_SCRIPT]);
}

#[test]
fn strangers_see_only_the_outside_of_a_ship() {
    let (mut rig, client, id) = aboard();
    let stranger = rig.join("Hawk");
    let ship = Ship { id, x: 50.0, wallet: 7, torpedoes: 3, ..Ship::default() };
    rig.server.set_object(&Message::UpdateShip(ship)).unwrap();
    let wait = Message::UpdateRespawnTime(Respawn { seconds: 9 });
    rig.server.send(Audience::Crew(id), &wait).unwrap();
    rig.clear_inboxes();
    rig.ticks(2);
    let seen = body!(UpdateShip, rig.take_068(stranger, &layout::UPDATE_SHIP).remove(0));
    assert!(seen.id == id && seen.x > 49.0 && (seen.wallet, seen.torpedoes) == (0, 0));
    assert_eq!(rig.take_068(stranger, &layout::UPDATE_RESPAWN_TIME), []);
    assert_eq!(rig.take_068(client, &layout::UPDATE_RESPAWN_TIME).len(), 2);
    rig.server.set_object(&Message::UpdateShip(Ship { alive: 1, ..ship })).unwrap();
    rig.ticks(1);
    assert_eq!(rig.take_068(client, &layout::UPDATE_RESPAWN_TIME), []);
}

#[test]
fn with_create_on_join_the_games_client_gets_a_ship_and_a_waiting_station_does_not() {
    use snisnet::bridge::server::Config;
    use snisnet::bridge::station::{JoinMode, Joining, Options};
    use snisnet::protocol::Login;

    let config = Config { create_on_join: true, ..Config::default() };
    let mut rig = Rig::new(|now| Server::new(config, now));
    let log_in_as_station = |rig: &mut Rig, mode| {
        let joining =
            Joining { login: Login::new(b"Kite", b"pw", ROLE_ALL), mode, ..Joining::default() };
        let station = GAME.new_station(&joining, Options::default()).unwrap();
        let id = rig.connect();
        rig.send_bytes(id, station.core.unsent());
        refusal(rig, id)
    };
    for mode in [JoinMode::WaitForCrew, JoinMode::OnlyJoin, JoinMode::OnlyCreate] {
        assert_eq!(log_in_as_station(&mut rig, mode), Some(login_error::SHIP_DOES_NOT_EXIST));
    }
    assert_eq!(rig.server.core().crews().len(), 0);

    let player = try_to(&mut rig, "Kite", "pw", false, NONE);
    assert_eq!(refusal(&mut rig, player), None);
    assert_eq!(log_in_as_station(&mut rig, JoinMode::WaitForCrew), None);
    assert_eq!(rig.server.core().crews().len(), 1);
}
