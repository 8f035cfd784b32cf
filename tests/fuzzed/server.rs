//! The server and its universe under several clients. The input is a script; every byte that is
//! sent must suit the original client, and in the end every surviving mirror must be right.

#[path = "../support/rig.rs"]
mod rig;

use std::time::Duration;

use rig::{Rig, attack, handshake};
use snisnet::games::snis001::LAYOUTS;
use snisnet::protocol::{Direction, Mark};
use snisnet::server::Limits;

const SEATS: usize = 6;
/// Keeps one run short.
const MOST_TICKS: usize = 400;

pub fn run(input: &[u8]) {
    let limits = Limits {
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
    };
    let mut rig = Rig::with_universe(limits, 1, 4);
    let mut seats = [(); SEATS].map(|()| rig.connect());
    let (mut rest, mut ticks_left) = (input, MOST_TICKS);
    while let [action, value, after @ ..] = rest {
        rest = after;
        let seat = &mut seats[usize::from(action >> 4) % SEATS];
        let (id, amount) = (*seat, usize::from(*value));
        let mut bytes = |count: usize| rest.split_off(..count.min(rest.len())).unwrap_or_default();
        match action & 0xf {
            0 => *seat = rig.connect(),
            1 | 2 => {
                *seat = rig.connect();
                let ship = ["A", "B", "C", "D"][amount % 4];
                rig.send_bytes(*seat, &handshake(ship, "", u32::from(*value)));
            }
            3 => rig.leave(id),
            4 => rig.send_bytes(id, bytes(amount)),
            5 => rig.set_room(id, (amount != 0).then_some(amount - amount.min(1))),
            6 => drop(rig.server.kick(id, b"", rig.now)),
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
                    let own = rig.client(id).ship_id().filter(|_| layout.body.has(Mark::OwnShip));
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
    rig.ticks(2);
    for id in ids {
        if !rig.peer(id).is_closed && rig.client(id).ship_id().is_some() {
            rig.assert_mirrored(id);
        }
    }
}
