//! The SNIS068 server, on a simulated clock.

/// The body of a message, which must be of that variant.
macro_rules! body {
    ($variant:ident, $message:expr) => {
        match $message {
            Message::$variant(body) => body,
            other => panic!("{other:?}"),
        }
    };
}

mod captures;
mod clock_sync;
mod comms;
mod controls;
mod interest;
mod joining;
mod safety;
mod send;

use snisnet::ErrorKind;
use snisnet::bridge::server::Config;
use snisnet::bridge::snis068::*;
use snisnet::protocol::{CText, Layout, Typed};
use snisnet::server::{Audience, ClientId, Event, GameServer, Limits};

use crate::rigs::snis068::with_text;

type Rig = crate::rigs::bridge::Rig<Server>;

/// A server with one client, which has every role, and its ship.
fn aboard() -> (Rig, ClientId, u32) {
    let mut rig = Rig::snis068(Limits::default());
    let client = rig.join("Kite");
    let ship_id = rig.ship_id(client);
    rig.ticks(1);
    rig.clear_inboxes();
    (rig, client, ship_id)
}

fn last(rig: &mut Rig, client: ClientId, layout: &Layout) -> Message {
    rig.take_068(client, layout).pop().unwrap_or_else(|| panic!("{client} has had no {layout}"))
}

fn kept(rig: &Rig, id: u32, code: u32) -> Message {
    Message::of(rig.server.bridge.latest(id, code).unwrap().unwrap()).unwrap()
}

fn asteroid(id: u32, x: f64) -> Message {
    Message::UpdateAsteroid(Place { id, x, ..Place::default() })
}

fn add(rig: &mut Rig, update: Message) -> u32 {
    rig.server.add_object(&update, None).unwrap()
}

/// The codes of the requests that the simulation has been told of.
fn requests(rig: &mut Rig) -> Vec<u32> {
    let code = |event| match event {
        Event::Request(request) => Some(request.frame().layout().code),
        _ => None,
    };
    rig.events.drain(..).filter_map(code).collect()
}
