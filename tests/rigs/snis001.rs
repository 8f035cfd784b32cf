//! Helpers that convert between SNIS001's typed messages and their bytes.

use snisnet::bridge::Summary;
use snisnet::bridge::snis001::*;
use snisnet::bridge::station::{Joining, Station};
use snisnet::client::Object;
use snisnet::protocol::{Frame, Login, Typed};

pub trait Wire {
    fn wire(&self) -> Vec<u8>;
}

impl Wire for Message {
    fn wire(&self) -> Vec<u8> {
        self.to_frame().unwrap().bytes().into()
    }
}

pub trait AsTyped {
    fn typed(self) -> Message;
}

impl AsTyped for Frame<'_> {
    fn typed(self) -> Message {
        Message::of(self).unwrap()
    }
}

pub fn client(login: Login) -> Station {
    GAME.new_station(&Joining { login, ..Joining::default() }, Default::default()).unwrap()
}

pub fn own_ship(client: &Station) -> Option<Ship> {
    let Message::UpdateShip(ship) = client.own_ship()?.update().typed() else { return None };
    Some(ship)
}

pub fn summary(object: &Object) -> Summary {
    (GAME.summarise)(object)
}
