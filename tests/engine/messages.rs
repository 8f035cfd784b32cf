//! Reliable messages, unreliable ones and transfers share a link with ticks.

use snisnet::ErrorKind;
use snisnet::engine::{Delivery, Payload, PoorLink, Progress};
use snisnet::server::Audience;

use super::{chart, link, ms};
use crate::rigs::engine::{Rig, config};

const NO_UDP: PoorLink = PoorLink {
    loss: 0.0,
    burst_length: 0,
    duplication: 0.0,
    delay: ms(0),
    jitter: ms(0),
    blocks_udp: true,
};

#[test]
fn lengths_around_a_part_arrive_whole_both_ways() {
    let mut rig = Rig::new();
    let id = rig.join("Auk", 1);
    for delivery in [Delivery::Reliable, Delivery::Transfer] {
        for length in [0, 1, 2039, 16_375, 16_376, 16_384, 16_385, 32_768, 32_769, 1 << 20] {
            let data = chart(length);
            rig.server
                .send(Audience::Everyone, Payload { number: 1, data: &data }, delivery)
                .unwrap();
            rig.peer(id).send(2, &data, delivery).unwrap();
            rig.until(|rig| !rig.requests.is_empty() && !rig.peer(id).messages.is_empty());
            assert!(rig.requests.pop() == Some((id, 2, data.clone())), "{length}");
            assert!(rig.peer(id).messages.pop() == Some((1, data)), "{length}");
        }
    }
}

#[test]
fn a_long_message_on_a_slow_link_leaves_room_for_ticks_even_without_udp() {
    let mut rig = Rig::new();
    let id = rig.connect(&config("Auk", "", 1));
    rig.peer(id).client.simulate(NO_UDP).unwrap();
    rig.until(|rig| !rig.peer(id).ticks.is_empty());
    rig.wire(id).rate = Some(2000);
    rig.send(Audience::Client(id), 1, &chart(1 << 20)).unwrap();
    rig.send(Audience::Client(id), 2, b"after").unwrap();
    let time = rig.until(|rig| !rig.peer(id).messages.is_empty());
    assert!(rig.peer(id).ticks.len() as u128 > time.as_millis() / 50 / 3, "{time:?}");
    rig.ticks(2);
    assert!(rig.peer(id).messages == [(1, chart(1 << 20)), (2, b"after".into())]);
}

#[test]
fn ticks_that_fill_a_connection_leave_room_for_messages() {
    let mut rig = Rig::new();
    let (id, object) = (rig.join("Auk", 1), rig.add_object(b""));
    rig.peer(id).client.simulate(NO_UDP).unwrap();
    rig.wire(id).rate = Some(10_000);
    rig.send(Audience::Everyone, 1, &chart(100_000)).unwrap();
    for tick in 0..80 {
        rig.server.set_object(object, &[tick; 25_000]).unwrap();
        rig.tick();
    }
    assert_eq!(rig.peer(id).messages.len(), 1);
}

#[test]
fn a_message_sent_with_a_tick_follows_its_objects_even_if_they_are_lost() {
    let mut rig = Rig::ticking(60);
    let id = rig.join("Auk", 1);
    rig.peer(id).client.simulate(PoorLink { jitter: ms(20), ..link(30, 0.2) }).unwrap();
    rig.play(ms(3000), ms(4), |rig| {
        let object = rig.add_object(b"there");
        rig.send(Audience::Everyone, object, b"look").unwrap();
    });
    let peer = rig.peer(id);
    assert!(peer.messages.len() > 150 && peer.ticks.len() < 160);
    for ((object, _), tick) in peer.messages.iter().zip(&peer.message_ticks) {
        let (_, view) = peer.ticks.iter().find(|(number, _)| number == tick).unwrap();
        assert!(view.contains_key(object));
    }
}

#[test]
fn a_message_for_a_newcomer_follows_the_world() {
    let mut rig = Rig::new();
    rig.add_object(&chart(1 << 20));
    let id = rig.connect(&config("Auk", "", 1));
    rig.until(|rig| rig.send(Audience::Client(id), 1, b"hello").is_ok());
    rig.until(|rig| !rig.peer(id).messages.is_empty());
    let peer = rig.peer(id);
    assert_eq!(peer.message_ticks, [peer.ticks[0].0]);
}

#[test]
fn a_sender_that_is_too_fast_is_told_and_loses_nothing() {
    let mut rig = Rig::new();
    let (id, data) = (rig.join("Auk", 1), chart(100_000));
    let sent = (0..).take_while(|&n| rig.send(Audience::Everyone, n, &data).is_ok()).count();
    let refusal = rig.send(Audience::Client(id), 0, b"").unwrap_err();
    assert_eq!((sent, refusal.kind()), (43, ErrorKind::Limit));
    let mut send = |number| rig.peer(id).send(number, &data, Delivery::Reliable);
    let asked = (0..).take_while(|&number| send(number).is_ok()).count();
    assert_eq!((asked, send(0).unwrap_err().kind()), (20, ErrorKind::Limit));

    rig.ticks(60);
    assert!(rig.peer(id).messages.iter().map(|it| it.0).eq(0..43));
    assert!(rig.requests.iter().map(|it| it.1).eq(0..20));
}

#[test]
fn one_client_that_does_not_read_stops_no_broadcast() {
    let mut rig = Rig::new();
    let (stuck, other) = (rig.join("Auk", 1), rig.join("Brent", 1));
    rig.peer(stuck).is_paused = true;
    for number in 0..100 {
        rig.send(Audience::Everyone, number, &[0; 100_000]).unwrap();
        rig.rounds(2);
    }
    assert_eq!(rig.peer(other).messages.len(), 100);
    assert!(matches!(&rig.left[..], [(id, why)] if *id == stuck && why.kind() == ErrorKind::Limit));
}

#[test]
fn the_longest_message_leaves_room_for_a_broadcast() {
    let mut rig = Rig::new();
    let (reader, other) = (rig.join("Auk", 1), rig.join("Brent", 1));
    rig.send(Audience::Client(reader), 1, &vec![0; 16 << 20]).unwrap();
    rig.send(Audience::Everyone, 2, b"hello").unwrap();
    rig.send(Audience::Client(reader), 3, b"hello").unwrap();
    rig.until(|rig| rig.peer(reader).messages.len() == 3);
    assert!(rig.left.is_empty() && rig.peer(other).messages.len() == 1);
}

#[test]
fn unreliable_messages_are_lost_but_never_late_or_repeated() {
    let mut rig = Rig::ticking(60);
    let id = rig.join("Auk", 1);
    let poor = PoorLink { jitter: ms(25), duplication: 0.3, ..link(30, 0.1) };
    rig.peer(id).client.simulate(poor).unwrap();
    let mut number = 0;
    rig.play(ms(5000), ms(4), |rig| {
        number += 1;
        rig.peer(id).send(number, &[0; 1024], Delivery::Unreliable).unwrap();
        let message = Payload { number, data: &[0; 1024] };
        rig.server.send(Audience::Everyone, message, Delivery::Unreliable).unwrap();
    });
    let up = Vec::from_iter(rig.requests.iter().map(|it| it.1));
    for numbers in [up, rig.peer(id).messages.iter().map(|it| it.0).collect()] {
        assert!(
            numbers.is_sorted_by(|a, b| a < b) && (220..285).contains(&numbers.len()),
            "{numbers:?}"
        );
    }
    let refusal = rig.peer(id).send(1, &[0; 1025], Delivery::Unreliable).unwrap_err();
    assert_eq!(refusal.to_string(), "the unreliable message is 1025 bytes long; the limit is 1024");
}

#[test]
fn a_transfer_shows_its_progress_and_holds_up_no_chat_line() {
    let mut rig = Rig::new();
    let (id, level) = (rig.join("Auk", 1), chart(4_000_000));
    rig.peer(id).client.simulate(link(30, 0.02)).unwrap();
    // 240 kB a second, which is about what TCP carries on such a link.
    rig.wire(id).rate = Some(1200);
    rig.server
        .send(Audience::Everyone, Payload { number: 7, data: &level }, Delivery::Transfer)
        .unwrap();
    let mut last_done = 0;
    for line in 0..10 {
        rig.play(ms(1000), ms(5), |_| {});
        rig.send(Audience::Everyone, line, b"hello").unwrap();
        let wait = rig.until(|rig| rig.peer(id).messages.pop().is_some());
        assert!(wait < ms(300), "{wait:?}");
        let Progress { number: 7, done, size: 4_000_000 } =
            rig.peer(id).client.transfers().receiving.unwrap()
        else {
            panic!()
        };
        let acknowledged = rig.server.transfers(id).unwrap().sending.unwrap().done;
        assert!(last_done < acknowledged && acknowledged <= done);
        last_done = done;
    }
    assert!(last_done > 2_200_000, "the link is kept busy, but only {last_done} bytes came");
    rig.until(|rig| rig.server.transfers(id).unwrap().unfinished == 0);
    assert!(
        rig.peer(id).messages == [(7, level)]
            && rig.peer(id).client.transfers().receiving.is_none()
    );
}

#[test]
fn a_transfer_is_fast_to_a_client_with_slow_frames() {
    let mut rig = Rig::new();
    let id = rig.join("Auk", 1);
    let level = Payload { number: 7, data: &chart(4_000_000) };
    rig.server.send(Audience::Everyone, level, Delivery::Transfer).unwrap();
    rig.play(ms(3000), ms(200), |_| {});
    assert_eq!(rig.peer(id).messages.len(), 1);
}
