//! Every outcome of a login to today's server.

use std::time::{Duration, Instant};

use snisnet::bridge::JoinMode::{self, *};
use snisnet::bridge::Joining;
use snisnet::bridge::snis068::*;
use snisnet::client::{Client, Options, Route};
use snisnet::protocol::{CText, Login, Sender};

use crate::support::*;

const SILENCE: Duration = Duration::from_secs(5);

/// Takes the hello, and gives its enforce_solarsystem, new_ship and warp_gate.
fn asks(client: &mut Client) -> [u8; 3] {
    let hello = take_sent(client);
    assert_eq!(hello.len(), 56);
    [hello[7], hello[9], hello[10]]
}

fn refusal(error: u8) -> Message {
    Message::AddPlayerError(Refusal { error, length: 1, text: CText::new(b"x") })
}

fn switch(warp_gate: u8) -> Message {
    Message::SwitchServer(Destination { warp_gate, location: CText::new(b"SOL") })
}

fn passes(count: usize) -> Vec<Message> {
    vec![Message::LatencyCheck(Probe::default()); count]
}

fn console(line: &str) -> Message {
    let text = CText::new(line.as_bytes());
    Message::ConsoleText(ConsoleLine { color: 255, length: line.len() as u8, text })
}

#[test]
fn the_hello_is_the_original_clients_in_one_piece() {
    assert_eq!(client(OnlyCreate).unsent(), &capture("stations.c2s")[..56]);
}

#[test]
fn a_wrong_password_ends_a_join_seconds_into_play() {
    let mut client = client(OnlyJoin);
    client.handle_bytes(&capture("refused-wrongpw.s2c"), Instant::now());
    assert_eq!(notices(&mut client)[1..], ["WorldComplete", "Ended NoSuchShip"]);
    assert!(client.ended().unwrap().to_string().contains("check both, or create the ship"));
}

#[test]
fn join_or_create_asks_to_join_and_then_to_create() {
    let mut client = client(JoinOrCreate);
    assert_eq!(asks(&mut client), [1, 0, 255]);
    client.handle_bytes(&capture("refused-wrongpw.s2c"), Instant::now());
    assert_eq!(notices(&mut client).last().unwrap(), "Moving");
    assert_eq!((client.ship_id(), client.mirror().count()), (None, 0));
    let step = client.poll_step().unwrap();
    assert!(step.route == Route::Redial && step.after > Duration::from_secs(1));
    assert_eq!(asks(&mut client), [1, 1, 255]);
}

#[test]
fn of_two_refused_stations_only_the_first_creates_the_ship() {
    let next_try = |lines: &[&str]| {
        let mut client = client(JoinOrCreate);
        hear(&mut client, &[welcome(7)]);
        lines.iter().for_each(|line| hear(&mut client, &[console(line)]));
        hear(&mut client, &[refusal(4)]);
        (client.poll_step().unwrap().after, asks(&mut client)[1])
    };
    let (founded, followed) =
        ("NEW BRIDGE JOINED 0, SHIP 7\n", "CREW MEMBER JOINED BRIDGE 0, SHIP 7\n");
    let first = next_try(&["CREW MEMBER JOINED BRIDGE 1, SHIP 77\n", founded, followed]);
    let second = next_try(&[followed]);
    assert!(first.0 < second.0 && (first.1, second.1) == (1, 0));
}

#[test]
fn each_outcome_is_a_result_of_its_own() {
    let outcome = |mode: JoinMode, happen: &dyn Fn(&mut Client)| {
        let mut client = client(mode);
        happen(&mut client);
        notices(&mut client).pop().unwrap()
    };
    let refused =
        |mode, error| outcome(mode, &|client| hear(client, &[welcome(7), refusal(error)]));
    assert_eq!(outcome(OnlyJoin, &Client::handle_closed), "Ended Rejected");
    assert_eq!(outcome(OnlyJoin, &|client| client.handle_no_answer(SILENCE)), "Ended Full");
    assert_eq!(outcome(OnlyCreate, &|client| client.handle_no_answer(SILENCE)), "Ended ShipExists");
    assert_eq!([1, 4].map(|error| refused(OnlyCreate, error)), ["Ended ShipExists"; 2]);
    assert_eq!([2, 4].map(|error| refused(OnlyJoin, error)), ["Ended NoSuchShip"; 2]);
    assert_eq!(refused(JoinOrCreate, 3), "Ended Full");
    assert_eq!([5, 99].map(|error| refused(JoinOrCreate, error)), ["Ended Rejected"; 2]);
}

#[test]
fn a_create_that_meets_silence_joins_instead() {
    let mut client = client(JoinOrCreate);
    hear(&mut client, &[refusal(2)]);
    client.poll_step().unwrap();
    assert_eq!(asks(&mut client)[1], 1);
    client.handle_no_answer(SILENCE);
    client.poll_step().unwrap();
    assert_eq!(asks(&mut client)[1], 0);
}

#[test]
fn a_server_that_refuses_both_ways_is_given_up() {
    let mut client = client(JoinOrCreate);
    let tries = (1..100).find(|_| {
        hear(&mut client, &[welcome(7), refusal(4)]);
        client.poll_step().is_none()
    });
    assert_eq!(tries, Some(5));
}

#[test]
fn a_ship_is_accepted_once_judged_a_new_one_once_saved_and_a_crewmate_at_once() {
    for (mode, count) in [(OnlyJoin, 60), (OnlyCreate, 120)] {
        let mut founder = client(mode);
        hear(&mut founder, &[vec![welcome(7)], passes(count - 1)].concat());
        assert_eq!(notices(&mut founder), ["Joined 7", "WorldComplete"]);
        hear(&mut founder, &passes(1));
        assert_eq!(notices(&mut founder), ["Accepted"]);
    }

    let mut ours = client(OnlyCreate);
    hear(&mut ours, &[welcome(7), console("NEW BRIDGE ACCEPTED 0, SHIP 7\n")]);
    assert_eq!(notices(&mut ours), ["Joined 7", "Accepted"]);

    let mut crewmate = client(OnlyJoin);
    crewmate.handle_bytes(&capture("crew-b.s2c"), Instant::now());
    assert_eq!(notices(&mut crewmate)[1..], ["Accepted", "WorldComplete"]);
}

/// A capture in which the line about the client's arrival says the opposite.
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
    assert_eq!(crewmate.visit().had_crew, Some(true));

    let refused = miscounted("refused-wrongpw.s2c", "CREW MEMBER JOINED BRIDGE 1, SHIP 1517\n");
    let mut stranger = client(OnlyJoin);
    stranger.handle_bytes(&refused, Instant::now());
    assert_eq!(notices(&mut stranger)[1..], ["WorldComplete", "Ended NoSuchShip"]);

    let mut founder = client(JoinOrCreate);
    let creates = [(); 2].map(|()| {
        founder.handle_bytes(&refused, Instant::now());
        founder.poll_step().unwrap();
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
    assert!(client.visit().clock.is_none() && client.say(b"too early").is_err());
    let location = snisnet::text::until_nul(location).into();
    assert_eq!(client.poll_step().unwrap().route, Route::Location(location));
    assert_eq!(asks(&mut client), [0, 0, *gate]);
}

#[test]
fn a_ship_that_may_have_no_home_does_not_ask_to_be_sent_there() {
    let reconnecting = Options { reconnect: true, ..Options::default() };
    for (count, may_redirect) in [(119, 0), (120, 1)] {
        let mut client = GAME.client(&joining(OnlyCreate), reconnecting).unwrap();
        hear(&mut client, &[vec![welcome(7)], passes(count)].concat());
        client.handle_closed();
        assert_eq!(asks(&mut client)[0], may_redirect);
    }
    let staying = Joining { stays_here: true, ..joining(OnlyJoin) };
    assert_eq!(asks(&mut GAME.client(&staying, reconnecting).unwrap())[0], 0);
}

#[test]
fn a_redirection_to_nowhere_joins_where_we_are() {
    let mut client = client(OnlyJoin);
    let nowhere = Destination { warp_gate: NONE, ..Destination::default() };
    hear(&mut client, &[welcome(7), Message::SwitchServer(nowhere)]);
    assert_eq!(client.poll_step().unwrap().route, Route::Redial);
    assert_eq!(asks(&mut client), [0, 0, 255]);
}

#[test]
fn redirections_in_a_circle_end_but_a_long_voyage_does_not() {
    let hops = |passes_between| {
        let mut client = client(JoinOrCreate);
        (1..50).find(|_| {
            assert_eq!(asks(&mut client), [1, 0, 255]);
            hear(
                &mut client,
                &[vec![welcome(7)], passes(passes_between), vec![switch(255); 3]].concat(),
            );
            client.poll_step().is_none()
        })
    };
    assert_eq!([hops(10), hops(60)], [Some(9), None]);
}

#[test]
fn names_that_would_close_or_harm_the_server_are_refused_with_the_rule() {
    let refusal = |name: &str, password: &str| {
        let login = Login::new(name.as_bytes(), password.as_bytes(), 0);
        let made = GAME.client(&Joining { login, ..Joining::default() }, Options::default());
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
        client.handle_closed();
        assert!(client.request(code::REQUEST_TORPEDO, 0).is_err(), "it would fire much later");
        client.poll_step().unwrap().after.as_millis()
    });
    assert_eq!(waits, [250, 500, 1000, 2000, 4000, 4000, 4000]);
    assert_eq!(asks(&mut client), [1, 0, 255]);
    hear(&mut client, &[welcome(9)]);
    assert_eq!(notices(&mut client), ["Lost Closed", "Joined 9", "Back"]);
    client.handle_bytes(&[0], Instant::now());
    assert_eq!(notices(&mut client), ["Ended Protocol"]);
}
