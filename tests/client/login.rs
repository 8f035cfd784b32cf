//! Every outcome of a login to the original SNIS068 server.

use std::time::{Duration, Instant};

use snisnet::bridge::snis068::*;
use snisnet::bridge::station::JoinMode::{self, *};
use snisnet::bridge::station::{Joining, Options, Station};
use snisnet::client::{Client, Disconnect, Route};
use snisnet::protocol::{CText, Login, Sender};

use super::model::Model;
use super::support::*;

const SILENCE: Duration = Duration::from_secs(5);

/// Takes the handshake, and returns its enforce_solarsystem, new_ship and warp_gate.
fn asks(client: &mut Station) -> [u8; 3] {
    let hello = take_sent(client);
    assert_eq!(hello.len(), 56);
    [hello[7], hello[9], hello[10]]
}

fn switch(warp_gate: u8) -> Message {
    Message::SwitchServer(Destination { warp_gate, location: CText::new(b"SOL") })
}

fn ticks(count: usize) -> Vec<Message> {
    vec![Message::LatencyCheck(Probe::default()); count]
}

fn say_nothing(client: &mut Station) {
    client.handle_disconnect(Disconnect::NoAnswer(SILENCE), Instant::now());
}

/// A station whose join has been refused, and which is about to ask for a new ship.
fn creating(mode: JoinMode, options: Options) -> Station {
    let mut client = GAME.new_station(&joining(mode), options).unwrap();
    hear(&mut client, &[refusal(login_error::FAILED_VERIFICATION)]);
    client.core.poll_next_connection().unwrap();
    notices(&mut client);
    client
}

#[test]
fn the_handshake_is_the_original_clients_in_one_piece() {
    assert_eq!(
        creating(OnlyCreate, Options::default()).core.unsent(),
        &capture("stations.c2s")[..56]
    );
}

#[test]
fn a_wrong_password_ends_a_join_seconds_into_play() {
    let mut client = client(OnlyJoin);
    client.handle_bytes(&capture("refused-wrongpw.s2c"), Instant::now());
    assert_eq!(notices(&mut client)[1..], ["WorldComplete", "Ended NoSuchShip"]);
    assert!(client.core.ended().unwrap().to_string().contains("check both, or create the ship"));
}

#[test]
fn join_or_create_asks_to_join_and_then_to_create() {
    let mut client = client(JoinOrCreate);
    assert_eq!(asks(&mut client), [1, 0, 255]);
    client.handle_bytes(&capture("refused-wrongpw.s2c"), Instant::now());
    assert_eq!(notices(&mut client).last().unwrap(), "Moving");
    assert_eq!((client.ship_id(), client.mirror().count()), (None, 0));
    let step = client.core.poll_next_connection().unwrap();
    assert!(step.route == Route::SameAddress && step.delay > Duration::from_secs(1));
    assert_eq!(asks(&mut client), [1, 1, 255]);
}

#[test]
fn of_two_refused_stations_only_the_first_creates_the_ship() {
    let next_try = |lines: &[&str]| {
        let mut client = client(JoinOrCreate);
        hear(&mut client, &[welcome(7)]);
        lines.iter().for_each(|line| hear(&mut client, &[console_line(line)]));
        hear(&mut client, &[refusal(4)]);
        (client.core.poll_next_connection().unwrap().delay, asks(&mut client)[1])
    };
    let (founded, followed) =
        ("NEW BRIDGE JOINED 0, SHIP 7\n", "CREW MEMBER JOINED BRIDGE 0, SHIP 7\n");
    let first = next_try(&["CREW MEMBER JOINED BRIDGE 1, SHIP 77\n", founded, followed]);
    let second = next_try(&[followed]);
    assert!(first.0 < second.0 && (first.1, second.1) == (1, 0));
}

#[test]
fn each_outcome_is_a_result_of_its_own() {
    let outcome = |mode: JoinMode, happen: &dyn Fn(&mut Station)| {
        let mut client = client(mode);
        happen(&mut client);
        notices(&mut client).pop().unwrap()
    };
    let refused =
        |mode, error| outcome(mode, &|client| hear(client, &[welcome(7), refusal(error)]));
    assert_eq!(outcome(OnlyJoin, &close), "Ended Rejected");
    assert_eq!(outcome(OnlyJoin, &say_nothing), "Ended Full");
    let refusals: [&dyn Fn(&mut Station); 3] =
        [&say_nothing, &|client| hear(client, &[refusal(1)]), &|client| {
            hear(client, &[refusal(4)])
        }];
    for refuse in refusals {
        let mut client = creating(OnlyCreate, Options::default());
        refuse(&mut client);
        assert_eq!(notices(&mut client), ["Ended ShipExists"]);
    }
    assert_eq!([2, 4].map(|error| refused(OnlyJoin, error)), ["Ended NoSuchShip"; 2]);
    assert_eq!(refused(JoinOrCreate, 3), "Ended Full");
    assert_eq!([5, 99].map(|error| refused(JoinOrCreate, error)), ["Ended Rejected"; 2]);
}

#[test]
fn a_create_that_meets_silence_joins_instead() {
    let mut client = client(JoinOrCreate);
    hear(&mut client, &[refusal(2)]);
    client.core.poll_next_connection().unwrap();
    assert_eq!(asks(&mut client)[1], 1);
    say_nothing(&mut client);
    client.core.poll_next_connection().unwrap();
    assert_eq!(asks(&mut client)[1], 0);
}

#[test]
fn a_server_that_refuses_both_ways_is_given_up() {
    let mut client = client(JoinOrCreate);
    let tries = (1..100).find(|_| {
        hear(&mut client, &[welcome(7), refusal(4)]);
        client.core.poll_next_connection().is_none()
    });
    assert_eq!(tries, Some(5));
}

#[test]
fn a_login_is_accepted_once_no_refusal_can_come_and_a_new_ship_once_it_is_saved() {
    let ticks = |station, server_age| {
        let mut model = Model::new(station, server_age);
        model.log_in(false);
        model.play(1);
        assert!(!model.station.prepare_to_leave());
        let ticks = 1 + model.play_until_accepted();
        assert!(model.station.prepare_to_leave());
        ticks
    };
    assert_eq!(ticks(client(OnlyJoin), 1000), 60);
    assert_eq!(ticks(client(OnlyJoin), 10), 160, "the server has yet to find its multiverse");
    assert_eq!(ticks(creating(JoinOrCreate, Options::default()), 1000), 161);

    let mut ours = creating(OnlyCreate, Options::default());
    hear(&mut ours, &[welcome(7), console_line("NEW BRIDGE ACCEPTED 0, SHIP 7\n")]);
    assert_eq!(notices(&mut ours), ["Joined 7", "Accepted"]);

    let mut crewmate = client(WaitForCrew);
    crewmate.handle_bytes(&capture("crew-b.s2c"), Instant::now());
    assert_eq!(notices(&mut crewmate)[1..], ["Accepted", "WorldComplete"]);
}

#[test]
fn a_crew_whose_own_ship_may_yet_be_refused_is_no_proof() {
    let mut model = Model::new(client(WaitForCrew), 1000);
    model.pass_time(30);
    model.log_in(true);
    model.play(25);
    assert!(!model.station.status().is_accepted && model.station.prepare_to_leave());
}

#[test]
fn the_arrival_of_the_saved_ship_is_an_acceptance() {
    let mut model = Model::new(client(OnlyJoin), 10);
    model.log_in(false);
    model.play(20);
    model.state.ship.temp = 25;
    assert_eq!(model.play_until_accepted(), 1);
}

#[test]
fn only_create_never_asks_to_create_a_ship_that_is_in_play_or_saved() {
    let in_play: fn(&mut Model) = |model| {
        model.pass_time(600);
        assert!(!model.log_in(true));
    };
    let saved: fn(&mut Model) = |model| {
        assert!(!model.log_in(false));
        model.play(20);
        model.state.ship.temp = 160;
    };
    let elsewhere: fn(&mut Model) = |model| {
        assert!(!model.log_in(false));
        model.send(&[switch(NONE)]);
    };
    for exists in [in_play, saved, elsewhere] {
        let mut model = Model::new(client(OnlyCreate), 1000);
        exists(&mut model);
        model.play(2);
        assert_eq!(notices(&mut model.station).pop().unwrap(), "Ended ShipExists");
    }
}

#[test]
fn a_full_server_is_tried_for_as_long_as_it_is_full() {
    let mut client = GAME.new_station(&joining(JoinOrCreate), RECONNECTING).unwrap();
    for error in [login_error::SHIP_DOES_NOT_EXIST, login_error::TOO_MANY_BRIDGES].repeat(20) {
        hear(&mut client, &[refusal(error)]);
        client.core.poll_next_connection().unwrap();
    }
    let mut seen = notices(&mut client);
    seen.retain(|notice| notice != "Moving");
    assert_eq!(seen, ["Lost Full"]);
}

/// A capture whose console line about the client's arrival is changed to `line`.
fn miscounted(name: &str, line: &str) -> Vec<u8> {
    let mut frames = frames(Sender::Server, &capture(name));
    let arrival = frames.iter_mut().find(|it| it.layout().code == code::CONSOLE_TEXT).unwrap();
    arrival.set_text(line.as_bytes()).unwrap();
    frames.iter().flat_map(|frame| frame.bytes().to_vec()).collect()
}

#[test]
fn a_server_that_miscounts_its_crews_misleads_no_login() {
    let mut crewmate = client(OnlyJoin);
    let joined = miscounted("crew-b.s2c", "NEW BRIDGE JOINED 0, SHIP 1277\n");
    crewmate.handle_bytes(&joined, Instant::now());
    assert_eq!(notices(&mut crewmate)[1..], ["Accepted", "WorldComplete"]);
    assert_eq!(crewmate.status().had_crew, Some(true));

    let refused = miscounted("refused-wrongpw.s2c", "CREW MEMBER JOINED BRIDGE 1, SHIP 1517\n");
    let mut stranger = client(OnlyJoin);
    stranger.handle_bytes(&refused, Instant::now());
    assert_eq!(notices(&mut stranger)[1..], ["WorldComplete", "Ended NoSuchShip"]);

    let mut founder = client(JoinOrCreate);
    let creates = [(); 2].map(|()| {
        founder.handle_bytes(&refused, Instant::now());
        founder.core.poll_next_connection().unwrap();
        asks(&mut founder)[1]
    });
    assert_eq!(creates, [0, 1]);
}

#[test]
fn a_warp_gate_forgets_the_world_and_joins_without_being_sent_back() {
    let mut client = client(OnlyCreate);
    let stream = capture("gate-out.s2c");
    client.handle_bytes(&stream, Instant::now());
    let (gate, location) = stream[stream.len() - 21..].split_first().unwrap();
    assert_eq!(notices(&mut client).last().unwrap(), "Moving");
    assert_eq!((client.ship_id(), client.mirror().count()), (None, 0));
    assert!(client.core.connection.clock.is_none() && client.say(b"too early").is_err());
    let location = snisnet::text::until_nul(location).into();
    assert_eq!(client.core.poll_next_connection().unwrap().route, Route::Location(location));
    assert_eq!(asks(&mut client), [0, 0, *gate]);
}

#[test]
fn a_ship_that_may_have_no_home_does_not_ask_to_be_sent_there() {
    for (ticks, allows_redirect) in [(160, 0), (161, 1)] {
        let mut model = Model::new(creating(OnlyCreate, RECONNECTING), 1000);
        assert!(model.log_in(false));
        model.play(ticks);
        model.drop_link();
        assert_eq!(asks(&mut model.station)[0], allows_redirect);
    }
    let staying = Joining { stays_here: true, ..joining(OnlyJoin) };
    assert_eq!(asks(&mut GAME.new_station(&staying, RECONNECTING).unwrap())[0], 0);
}

#[test]
fn a_redirection_to_nowhere_joins_where_we_are() {
    let mut client = client(OnlyJoin);
    let nowhere = Destination { warp_gate: NONE, ..Destination::default() };
    hear(&mut client, &[welcome(7), Message::SwitchServer(nowhere)]);
    assert_eq!(client.core.poll_next_connection().unwrap().route, Route::SameAddress);
    assert_eq!(asks(&mut client), [0, 0, 255]);
}

#[test]
fn redirections_in_a_circle_end_but_a_long_voyage_does_not() {
    let hops = |ticks_between| {
        let mut client = client(JoinOrCreate);
        (1..50).find(|_| {
            assert_eq!(asks(&mut client), [1, 0, 255]);
            hear(
                &mut client,
                &[vec![welcome(7)], ticks(ticks_between), vec![switch(255); 3]].concat(),
            );
            client.core.poll_next_connection().is_none()
        })
    };
    assert_eq!([hops(10), hops(170)], [Some(9), None]);
}

#[test]
fn names_that_would_close_or_harm_the_server_are_refused_with_the_rule() {
    let refusal = |name: &str, password: &str| {
        let login = Login::new(name.as_bytes(), password.as_bytes(), 0);
        let made = GAME.new_station(&Joining { login, ..Joining::default() }, Options::default());
        made.err().map(|error| error.to_string()).unwrap_or_default()
    };
    assert_eq!(refusal("NCC-1701 [A]", "100%"), "");
    assert!(refusal("100%", "").contains("has a %"));
    assert!(refusal("Kite!", "").contains("letters, digits, spaces and -@#"));
    assert_eq!(refusal("", &"p".repeat(20)), "the password is 20 bytes long; the limit is 19");
}

#[test]
fn a_lost_client_backs_off_says_so_once_and_comes_back() {
    let mut client = joined(Options { reconnect: true, ..Options::default() });
    let waits = [(); 7].map(|()| {
        close(&mut client);
        assert!(client.request(code::REQUEST_TORPEDO, 0).is_err(), "it would fire much later");
        client.core.poll_next_connection().unwrap().delay.as_millis()
    });
    assert_eq!(waits, [250, 500, 1000, 2000, 4000, 4000, 4000]);
    assert_eq!(asks(&mut client), [1, 0, 255]);
    hear(&mut client, &[welcome(9)]);
    assert_eq!(notices(&mut client), ["Lost Closed", "Joined 9", "Back"]);
    client.handle_bytes(&[0], Instant::now());
    assert_eq!(notices(&mut client), ["Ended Protocol"]);
}
