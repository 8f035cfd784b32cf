//! Hours of game time with clients that join, stall, flood and vanish. Every surviving mirror must
//! equal the server's world, and memory must stay flat. `make soak` runs a whole day.

use std::time::Duration;

use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};
use snisnet::ErrorKind;
use snisnet::bridge::server::BridgeServer;
use snisnet::bridge::snis001::{Message, Target, opcode::*};
use snisnet::bridge::snis068;
use snisnet::server::{ClientId, Event, GameServer, Limits};

use crate::rigs::bridge::{Rig, Wire, attack, say};

const TICKS_A_MINUTE: usize = 600;
const PERIODS: usize = 12;
const SEATS: usize = 12;

/// Makes the calls of one tick for a server that has no simulation of its own.
type Simulate<S> = fn(&mut Rig<S>, &mut dyn FnMut(u32) -> u32);

#[derive(Default)]
struct Tally {
    joins: usize,
    dropped: usize,
    mirrors_compared: usize,
}

fn is_068(rig: &Rig<impl BridgeServer>) -> bool {
    *rig.server.core().protocol == snis068::PROTOCOL
}

/// Random bytes. Most are small, so that the server accepts many of the messages made from them.
fn noise(length: usize, roll: &mut impl FnMut(u32) -> u32) -> Vec<u8> {
    (0..length).map(|_| if roll(8) == 0 { roll(256) } else { roll(3) } as u8).collect()
}

/// SNIS068 has no universe, so this makes random calls on a world of bounded size.
fn make_random_calls(rig: &mut Rig<snis068::Server>, mut roll: &mut dyn FnMut(u32) -> u32) {
    let ids: Vec<_> =
        rig.server.core().world.starting_at(0).map(|(id, it)| (id, it.state().layout())).collect();
    for _ in 0..4 {
        let any = snis068::LAYOUTS[roll(snis068::LAYOUTS.len() as u32) as usize];
        let (id, own) = ids.get(roll(ids.len() as u32 + 1) as usize).copied().unwrap_or((0, any));
        rig.call_with(if roll(2) == 0 { own } else { any }, id, &noise(40, &mut roll));
        if rig.server.core().world.count() > 60 {
            let _ = rig.server.bridge_mut().delete_object(id);
        }
    }
}

fn misbehave(rig: &mut Rig<impl BridgeServer>, id: ClientId, roll: &mut impl FnMut(u32) -> u32) {
    match roll(1000) {
        0 => rig.leave(id),
        1 => rig.set_room(id, Some(roll(3000) as usize)),
        2..5 => rig.set_room(id, None),
        5..270 if is_068(rig) => {
            let layout = snis068::LAYOUTS[roll(snis068::LAYOUTS.len() as u32) as usize];
            let (times, body) = (if roll(300) == 0 { roll(2000) } else { 1 }, noise(8, roll));
            (0..times).for_each(|_| rig.ask_with(id, layout, &body));
        }
        5 => {
            let floods =
                [Message::RequestLaser, Message::RequestShipSdata(Target { id: 0 }), say(b"!")];
            let flood = floods[roll(3) as usize].wire();
            rig.send_bytes(id, &flood.repeat(roll(2000) as usize));
        }
        6 => {
            let victims = [rig.ship(id).id, 35 + roll(50)];
            rig.send(id, &attack(&[35 + roll(50), 35 + roll(50)], &victims));
        }
        7..200 => {
            let nudges = [REQUEST_YAW, REQUEST_THRUST, REQUEST_GUNYAW, REQUEST_ROBOT_THRUST];
            rig.request(id, nudges[roll(4) as usize], 1 + roll(2));
        }
        200..250 => rig.request(id, REQUEST_THROTTLE + roll(11), roll(256)),
        250..270 => {
            rig.request(id, [LOAD_TORPEDO, REQUEST_TORPEDO, REQUEST_LASER][roll(3) as usize], 0u8)
        }
        _ => {}
    }
}

fn play<S: BridgeServer>(
    rig: &mut Rig<S>,
    simulate: Simulate<S>,
    ticks: usize,
    roll: &mut impl FnMut(u32) -> u32,
    tally: &mut Tally,
) {
    for tick in 0..ticks {
        // The server sends distant objects in rotation, so mirrors match only after the world has
        // stood still for two full cycles.
        let is_still = is_068(rig) && tick % 100 >= 65;
        if rig.network.0.len() < SEATS && roll(10) == 0 {
            // Half of the clients join one of three regular crews, and half form a new crew.
            let crew = if roll(2) == 0 { roll(3) } else { roll(u32::MAX) };
            rig.join_as(&format!("S{crew}"), "", roll(u32::MAX));
            tally.joins += 1;
        }
        for id in rig.network.0.keys().copied().collect::<Vec<_>>() {
            if is_still {
                rig.peer(id).outbound.clear();
            } else if !rig.peer(id).is_closed {
                misbehave(rig, id, roll);
            }
        }
        let is_comparable = if is_068(rig) { tick % 100 >= 95 } else { tick % 10 == 0 };
        if !is_still {
            simulate(rig, roll);
        }
        rig.ticks(1);
        for (&id, peer) in &rig.network.0 {
            if is_comparable && !peer.is_closed && peer.room.is_none() {
                rig.assert_mirrored(id);
                tally.mirrors_compared += 1;
            }
        }
        rig.network.0.retain(|_, peer| !peer.is_closed);
        rig.network.0.values_mut().for_each(|peer| peer.inbox.clear());
        let was_dropped = |event: &Event| matches!(event, Event::ClientLeft(_, why) if why.kind() != ErrorKind::Closed);
        tally.dropped += rig.events.drain(..).filter(was_dropped).count();
    }
}

/// Removes every client and crew, and returns the bytes still in use, so that periods can be
/// compared.
fn idle_bytes(rig: &mut Rig<impl BridgeServer>) -> usize {
    rig.network.0.keys().copied().collect::<Vec<_>>().into_iter().for_each(|id| rig.leave(id));
    rig.network.0.clear();
    rig.ticks_until(1000, |rig| rig.server.core().crews().len() == 0);
    while rig.server.core_mut().log.pop().is_some() {}
    rig.events = Vec::new();
    super::live_bytes()
}

fn limits() -> Limits {
    Limits { max_crews: 16, crew_linger: Duration::from_secs(20), ..Limits::default() }
}

#[test]
fn snis001_mirrors_converge_and_memory_stays_flat() {
    soak(Rig::with_universe(limits(), 1, 50), |_, _| {});
}

#[test]
fn snis068_mirrors_converge_and_memory_stays_flat() {
    soak(Rig::snis068(Limits { max_objects: 80, ..limits() }), make_random_calls);
}

fn soak<S: BridgeServer>(mut rig: Rig<S>, simulate: Simulate<S>) {
    let minutes: usize = std::env::var("SOAK_MINUTES").map_or(12, |text| text.parse().unwrap());
    println!("{}", rig.server.core().protocol);
    let mut random = TestRng::deterministic_rng(RngAlgorithm::ChaCha);
    let mut roll = |count: u32| random.next_u32() % count;
    let (mut tally, mut busy, mut idle) = (Tally::default(), [0; PERIODS], [0; PERIODS]);
    for period in 0..PERIODS {
        play(&mut rig, simulate, minutes * TICKS_A_MINUTE / PERIODS, &mut roll, &mut tally);
        busy[period] = super::live_bytes() / 1024;
        idle[period] = idle_bytes(&mut rig) / 1024;
    }
    let Tally { joins, dropped, mirrors_compared } = tally;
    println!(
        "{minutes} minutes: {joins} joins, {dropped} dropped, {mirrors_compared} mirrors compared"
    );
    println!("KiB in play, clients included: {busy:?}\nKiB with nobody aboard: {idle:?}");
    assert!(joins > minutes && dropped > 0 && mirrors_compared > 10 * minutes);
    assert!(busy.iter().all(|&kib| kib < 4096));
    let (early, late) = idle.split_at(PERIODS / 2);
    assert!(*late.iter().max().unwrap() <= early.iter().max().unwrap() + 32);
}
