//! Fuzzes a SNIS001 or SNIS068 server that has several clients. The input is a script of their
//! actions. Every byte that the server sends must be safe for the original client, and at the end
//! every remaining client must have the same objects as the server.

use std::time::Duration;

use snisnet::bridge::mark;
use snisnet::bridge::server::BridgeServer;
use snisnet::bridge::snis001::LAYOUTS;
use snisnet::bridge::snis068;
use snisnet::protocol::{Direction, Layout};
use snisnet::server::Limits;

use crate::rigs::bridge::{Rig, attack};

const SEATS: usize = 6;
/// This keeps one run short.
const MAX_TICKS: usize = 400;

fn limits() -> Limits {
    Limits {
        max_handshakes: 2,
        max_clients: 4,
        max_crews: 3,
        max_objects: 60,
        max_events: 16,
        max_queued_bytes: 500,
        requests_per_second: 40,
        handshake_timeout: Duration::from_secs(1),
        crew_linger: Duration::from_secs(2),
        stall_timeout: Duration::from_secs(3),
        ..Limits::default()
    }
}

/// Runs a SNIS001 server with the built-in universe.
pub fn run(input: &[u8]) {
    play(Rig::with_universe(limits(), 1, 4), None, input);
}

/// Runs a SNIS068 server, for which the script also acts as the application.
pub fn run_068(input: &[u8]) {
    play(Rig::snis068(limits()), Some(Rig::call_with), input);
}

/// Reads any bytes as a message about an object, and makes every call of an application with it.
type CallWith<S> = fn(&mut Rig<S>, &'static Layout, u32, &[u8]);

/// `call_with` is given for SNIS068, which has no simulation of its own.
fn play<S: BridgeServer>(mut rig: Rig<S>, call_with: Option<CallWith<S>>, input: &[u8]) {
    let is_068 = call_with.is_some();
    let mut seats = [(); SEATS].map(|()| rig.connect());
    let (mut rest, mut ticks_left) = (input, MAX_TICKS);
    while let [action, value, after @ ..] = rest {
        rest = after;
        let seat = &mut seats[usize::from(action >> 4) % SEATS];
        let (id, amount) = (*seat, usize::from(*value));
        let mut bytes = |count: usize| rest.split_off(..count.min(rest.len())).unwrap_or_default();
        match action & 0xf {
            0 => *seat = rig.connect(),
            1 | 2 => {
                *seat = rig.join_as(["A", "B", "C", "D"][amount % 4], "", u32::from(*value));
            }
            3 => rig.leave(id),
            4 => rig.send_bytes(id, bytes(amount)),
            5 => rig.set_room(id, (amount != 0).then_some(amount - amount.min(1))),
            6 => drop(rig.server.core_mut().kick(id, b"", rig.now)),
            7 | 11.. if is_068 => {
                let layout = snis068::LAYOUTS[amount % snis068::LAYOUTS.len()];
                let [object, length] =
                    [16, 64].map(|most| bytes(1).first().map_or(0, |it| it % most));
                match action & 0xf {
                    7 if length < 16 => drop(rig.server.bridge_mut().delete_object(object.into())),
                    7 => drop(rig.server.bridge_mut().allow_game_master(id, true)),
                    11..=13 => {
                        call_with.unwrap()(&mut rig, layout, object.into(), bytes(length.into()))
                    }
                    _ => rig.ask_with(id, layout, bytes(usize::from(length) % 16)),
                }
            }
            7 => {
                let ids: Vec<u32> = bytes(amount % 8).iter().map(|&id| id.into()).collect();
                rig.send(id, &attack(&[35, 36, 37, 38], &ids));
            }
            8..=10 => {
                let ticks = (amount % 32).min(ticks_left);
                ticks_left -= ticks;
                rig.ticks(ticks);
            }
            _ => {
                let layout = LAYOUTS[amount % LAYOUTS.len()];
                if layout.direction != Direction::ToClient {
                    let own = rig.client(id).ship_id().filter(|_| layout.body.has(mark::OWN_SHIP));
                    let mut request = layout.opcode.to_be_bytes()[2..].to_vec();
                    request.extend(own.iter().flat_map(|id| id.to_be_bytes()));
                    request.extend(bytes(2 + layout.body.fixed_size - request.len()));
                    rig.send_bytes(id, &request);
                }
            }
        }
    }

    let ids: Vec<_> = rig.network.0.keys().copied().collect();
    for &id in &ids {
        rig.peer(id).outbound.clear();
        rig.set_room(id, None);
    }
    // The server updates distant objects in rotation, which takes up to two full cycles.
    rig.ticks(if is_068 { 25 } else { 2 });
    for id in ids {
        if !rig.peer(id).is_closed && rig.client(id).ship_id().is_some() {
            rig.assert_mirrored(id);
        }
    }
}
