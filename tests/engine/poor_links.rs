//! Play on links that lose datagrams, are too narrow, or block UDP.

use std::time::Duration;

use snisnet::engine::{Delivery, PoorLink};
use snisnet::server::ClientId;

use super::{link, ms};
use crate::rigs::engine::{Rig, config};

/// A game at 60 ticks a second in which each tick changes about `bytes` bytes.
struct Game {
    rig: Rig,
    id: ClientId,
    object: u32,
    data: Vec<u8>,
}

/// What the client has seen for some time.
#[derive(Debug)]
struct Outcome {
    ticks: usize,
    /// The age of the mirror's state at the median and at the 99th percentile.
    median_age: Duration,
    worst_age: Duration,
}

impl Game {
    fn new(bytes: usize, link: PoorLink) -> Self {
        let (mut rig, data) = (Rig::ticking(60), vec![0; bytes]);
        let (object, id) = (rig.add_object(&data), rig.connect(&config("Auk", "", 1)));
        rig.peer(id).client.simulate(link).unwrap();
        rig.until(|rig| !rig.peer(id).ticks.is_empty());
        Self { rig, id, object, data }
    }

    fn play(&mut self, duration: Duration) -> Outcome {
        let (Self { rig, id, object, data }, mut ages) = (self, Vec::new());
        rig.peer(*id).ticks.clear();
        for _ in 0..duration.as_millis() / 3 {
            rig.play(ms(3), ms(3), |rig| {
                let next = data[0].wrapping_add(1);
                data.fill(next);
                rig.server.set_object(*object, data).unwrap();
            });
            let shown =
                Duration::from_micros(rig.peer(*id).client.mirror().tick().unwrap().time_us);
            ages.push(rig.now - rig.server.core.clock.started - shown);
        }
        ages.sort();
        let [median_age, worst_age] = [50, 99].map(|percent| ages[ages.len() * percent / 100]);
        Outcome { ticks: rig.peer(*id).ticks.len(), median_age, worst_age }
    }

    /// Whether the client and the server say that UDP is in use.
    fn uses_udp(&mut self) -> [bool; 2] {
        let at_server = self.rig.server.link_quality(self.id).unwrap();
        [self.rig.peer(self.id).client.link_quality().uses_udp, at_server.uses_udp]
    }

    fn simulate(&mut self, link: PoorLink) {
        self.rig.peer(self.id).client.simulate(link).unwrap();
    }
}

#[test]
fn whole_ticks_are_lost_no_more_often_than_single_datagrams() {
    let mut game = Game::new(5000, link(30, 0.05));
    game.play(ms(1000));
    let outcome = game.play(ms(20_000));
    // Without parity, 23% of these ticks would be lost.
    assert!(outcome.ticks > 1200 * 95 / 100, "{outcome:?}");
    assert!(outcome.median_age < ms(30) && outcome.worst_age < ms(55), "{outcome:?}");

    let (at_client, at_server) = (
        game.rig.peer(game.id).client.link_quality(),
        game.rig.server.link_quality(game.id).unwrap(),
    );
    for quality in [at_client, at_server] {
        assert!((ms(30)..ms(40)).contains(&quality.round_trip.unwrap()), "{quality:?}");
        assert!(
            [quality.send_loss, quality.receive_loss].iter().all(|it| (0.025..0.08).contains(it))
        );
    }
}

#[test]
fn jitter_and_bursts_do_not_pass_for_a_narrow_link() {
    let mut game = Game::new(2000, PoorLink { jitter: ms(15), burst_length: 3, ..link(60, 0.03) });
    game.play(ms(1000));
    let outcome = game.play(ms(10_000));
    assert!(outcome.ticks > 600 * 88 / 100 && game.uses_udp() == [true; 2], "{outcome:?}");
}

#[test]
fn a_narrow_link_gets_fewer_ticks_and_not_older_ones() {
    // A tick takes 25 ms on the first link, and 100 ms on the second.
    for (bandwidth, least_ticks, greatest_age) in [(210_000, 300, 90), (52_500, 70, 220)] {
        let mut game = Game::new(5000, link(30, 0.0));
        game.rig.peer(game.id).bandwidth = Some(bandwidth);
        game.play(ms(3000));
        let outcome = game.play(ms(10_000));
        assert!(
            outcome.ticks > least_ticks && outcome.median_age < ms(greatest_age),
            "{outcome:?}"
        );

        game.rig.peer(game.id).bandwidth = None;
        game.play(ms(4000));
        assert!(game.play(ms(1000)).ticks >= 59 && game.uses_udp() == [true; 2]);
    }
}

#[test]
fn play_goes_on_over_tcp_while_udp_is_blocked() {
    let blocked = PoorLink { blocks_udp: true, ..link(30, 0.0) };
    let mut game = Game::new(500, blocked);
    assert!(game.play(ms(2000)).ticks >= 118 && game.uses_udp() == [false; 2]);
    game.rig.peer(game.id).send(1, b"left", Delivery::Unreliable).unwrap();
    game.rig.until(|rig| rig.requests.len() == 1);

    game.simulate(link(30, 0.0));
    assert!(game.play(ms(1500)).ticks >= 88 && game.uses_udp() == [true; 2]);

    game.simulate(blocked);
    let outcome = game.play(ms(2000));
    assert!(outcome.worst_age < ms(550) && game.uses_udp() == [false; 2], "{outcome:?}");
    assert!(game.play(ms(1000)).ticks >= 59);
    assert_eq!(game.rig.peer(game.id).client.link_quality().resumptions, 0);
}

#[test]
fn a_path_that_drops_long_datagrams_is_tried_ever_more_rarely() {
    let mut game = Game::new(1000, link(10, 0.0));
    game.rig.peer(game.id).max_datagram = 500;
    game.play(ms(20_000));
    assert!(game.play(ms(20_000)).ticks > 1200 * 97 / 100);
}

#[test]
fn a_poor_link_that_cannot_exist_is_refused() {
    let mut game = Game::new(1, PoorLink::default());
    for (link, words) in [
        (link(0, 1.5), "the loss is 150%, not 0 to 100"),
        (link(0, f64::NAN), "the loss is NaN%, not 0 to 100"),
        (link(30_000, 0.0), "the delay is 15s; the limit is 10s"),
    ] {
        assert_eq!(game.rig.peer(game.id).client.simulate(link).unwrap_err().to_string(), words);
    }
}
