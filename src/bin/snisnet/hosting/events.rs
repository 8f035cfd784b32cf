//! What a server prints with `--json`.

use serde_json::{Value, json};
use snisnet::bridge::Game;
use snisnet::net::ServerDriver;
use snisnet::server::{ClientInfo, Event, GameServer};

pub fn listening(
    driver: &ServerDriver<impl GameServer + ?Sized>,
    name: &[u8],
    (key, detail): (&str, Value),
) -> Value {
    json!({
        "event": "listening",
        "address": driver.address().ip().to_string(),
        "port": driver.address().port(),
        "name": String::from_utf8_lossy(name),
        key: detail,
        "protocol": driver.server.core().protocol.tag,
        "lobby": driver.listing().map(|listing| listing.lobby_address().to_string()),
        "advertised": driver.advertised_type().is_some(),
    })
}

pub fn stopped() -> Value {
    json!({ "event": "stopped" })
}

/// The JSON for a crew or a client that has joined or left.
pub fn describe(event: &Event, game: &Game) -> Option<Value> {
    match event {
        Event::CrewFormed { crew_id, name, .. } => Some(crew("crew_formed", *crew_id, name)),
        Event::CrewGone { crew_id, name, .. } => Some(crew("crew_gone", *crew_id, name)),
        Event::ClientJoined(info) => Some(client("joined", info, game)),
        Event::ClientLeft(info, reason) => {
            let mut left = client("left", info, game);
            left["reason"] = reason.to_string().into();
            Some(left)
        }
        Event::Tick | Event::Request(_) | Event::ObjectExpired(_) => None,
    }
}

fn crew(event: &str, ship_id: u32, name: &[u8]) -> Value {
    json!({ "event": event, "ship": String::from_utf8_lossy(name), "ship_id": ship_id })
}

fn client(event: &str, info: &ClientInfo, game: &Game) -> Value {
    let mut object = crew(event, info.crew_id, &info.name);
    object["client"] = info.id.0.into();
    object["address"] = info.address.ip().to_canonical().to_string().into();
    object["port"] = info.address.port().into();
    let held = game.roles.iter().filter(|(_, bit)| info.roles & bit != 0);
    object["roles"] = held.map(|(name, _)| *name).collect();
    object
}
