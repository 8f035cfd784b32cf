//! The client's clocks, and the states between which an object is drawn.

use std::time::Duration;

use snisnet::engine::PoorLink;
use snisnet::server::ClientId;

use super::{link, ms};
use crate::rigs::engine::{Rig, config};

fn server_time(rig: &Rig) -> Duration {
    rig.now - rig.server.core.clock.started
}

/// Moves an object so that its position is the time of the tick that is about to begin.
fn move_object(rig: &mut Rig, object: u32) {
    let clock = &rig.server.core.clock;
    let time_us = (clock.tick_began + clock.period - clock.started).as_micros() as u64;
    rig.server.set_object(object, &time_us.to_be_bytes()).unwrap();
}

/// Draws frames for a while. Returns the share of them that had no later state to go to, and the
/// greatest delay of the render time.
fn draw(rig: &mut Rig, id: ClientId, object: u32, frames: u32) -> (f64, Duration) {
    let (mut starved, mut greatest_delay, mut last_time) = (0, Duration::ZERO, None);
    for _ in 0..frames {
        rig.play(ms(15), ms(5), |rig| move_object(rig, object));
        let (now, true_time) = (rig.now, server_time(rig));
        rig.peer(id).ticks.clear();
        let client = &rig.peer(id).client;
        let (time, states) =
            (client.status(now).unwrap().render_time, client.interpolate(object).unwrap());
        let step = last_time.replace(time).map_or(ms(15), |last| time - last);
        assert!((ms(13)..ms(16)).contains(&step), "the render time moved by {step:?}");
        greatest_delay = greatest_delay.max(true_time - time);

        let [from, to] =
            [states.from, states.to].map(|it| u64::from_be_bytes(it.try_into().unwrap()) as f64);
        if from == to {
            starved += 1;
        } else {
            let drawn = from + (to - from) * states.fraction;
            assert!((drawn - time.as_micros() as f64).abs() < 1.0, "{states:?} at {time:?}");
        }
    }
    (f64::from(starved) / f64::from(frames), greatest_delay)
}

fn join(tick_rate: u32, link: PoorLink) -> (Rig, ClientId, u32) {
    let mut rig = Rig::ticking(tick_rate);
    let (object, id) = (rig.add_object(&[0; 8]), rig.connect(&config("Auk", "", 1)));
    rig.peer(id).client.simulate(link).unwrap();
    rig.play(ms(2000), ms(5), |rig| move_object(rig, object));
    (rig, id, object)
}

#[test]
fn there_is_nearly_always_something_to_interpolate_and_it_is_recent() {
    for (tick_rate, link, most_starved, greatest_delay) in [
        (60, link(0, 0.0), 0.0, 30),
        (60, link(60, 0.0), 0.0, 65),
        (20, link(60, 0.0), 0.0, 100),
        (20, link(60, 0.02), 0.01, 150),
    ] {
        let (mut rig, id, object) = join(tick_rate, link);
        let (starved, delay) = draw(&mut rig, id, object, 800);
        assert!(
            starved <= most_starved && delay < ms(greatest_delay),
            "{link:?}: {starved}, {delay:?}"
        );
    }
}

/// A tick takes up to 70 ms on this link, and if it is lost the next is 17 ms later. The first ticks
/// travel by TCP, where a loss costs another 100 ms. The clock takes such a lag for an outlier only
/// after three seconds, and then catches up by a fiftieth.
#[test]
fn on_a_jittery_link_the_delay_settles_near_the_time_that_the_slowest_ticks_take() {
    let (mut rig, id, object) = join(60, PoorLink { jitter: ms(40), ..link(60, 0.05) });
    for greatest_delay in [200, 110] {
        let (starved, delay) = draw(&mut rig, id, object, 400);
        assert!(starved <= 0.01 && delay < ms(greatest_delay), "{starved}, {delay:?}");
    }
}

#[test]
fn the_render_time_follows_a_link_that_gets_worse_and_better_without_a_jump() {
    let (mut rig, id, object) = join(60, link(10, 0.0));
    rig.peer(id).client.simulate(PoorLink { jitter: ms(20), ..link(40, 0.0) }).unwrap();
    draw(&mut rig, id, object, 200);
    assert!(draw(&mut rig, id, object, 200).0 < 0.02);
    rig.peer(id).client.simulate(link(10, 0.0)).unwrap();
    draw(&mut rig, id, object, 800);
    assert!(draw(&mut rig, id, object, 100).1 < ms(40));
}

#[test]
fn an_object_that_starts_to_move_does_so_from_the_tick_before() {
    let (mut rig, id, _) = join(20, link(0, 0.0));
    let object = rig.add_object(b"rest");
    rig.play(ms(1000), ms(5), |_| {});
    rig.server.set_object(object, b"move").unwrap();
    rig.until(|rig| rig.peer(id).client.interpolate(object).unwrap().to == b"move");
    let states = rig.peer(id).client.interpolate(object).unwrap();
    assert_eq!((states.from, states.times_us.1 - states.times_us.0), (&b"rest"[..], 50_000));
}

#[test]
fn three_seconds_of_loading_leave_both_clocks_right() {
    for loads_at_once in [true, false] {
        let mut rig = Rig::ticking(60);
        let (object, id) = (rig.add_object(&[0; 8]), rig.connect(&config("Auk", "", 1)));
        rig.until(|rig| rig.peer(id).ticks.len() > if loads_at_once { 0 } else { 60 });
        rig.peer(id).is_paused = true;
        rig.play(ms(3000), ms(5), |rig| move_object(rig, object));
        rig.peer(id).is_paused = false;
        for round in 0..100 {
            rig.play(ms(5), ms(5), |rig| move_object(rig, object));
            let (now, true_time) = (rig.now, server_time(&rig));
            let status = rig.peer(id).client.status(now).unwrap();
            assert!(status.server_time.abs_diff(true_time) < ms(10), "{status:?} at {true_time:?}");
            assert!(round < 10 || true_time - status.render_time < ms(50));
        }
    }
}

#[test]
fn a_slow_frame_gets_every_tick_and_a_client_that_is_behind_only_the_newest() {
    for (pause, expected_ticks) in [(40, 2..=3), (120, 1..=1)] {
        let (mut rig, id, object) = join(60, link(0, 0.0));
        rig.peer(id).ticks.clear();
        rig.peer(id).is_paused = true;
        rig.play(ms(pause), ms(5), |rig| move_object(rig, object));
        rig.peer(id).is_paused = false;
        rig.until(|rig| !rig.peer(id).ticks.is_empty());
        let count = rig.peer(id).ticks.len();
        assert!(expected_ticks.contains(&count), "{count} ticks after {pause} ms");
        let shown = rig.peer(id).client.mirror().tick().unwrap();
        assert!(server_time(&rig) - Duration::from_micros(shown.time_us) < ms(25));
    }
}
