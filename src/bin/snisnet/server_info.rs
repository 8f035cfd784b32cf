//! Finding the servers of the engine protocol, and printing the details that they give about
//! themselves.

use serde_json::{Map, json};
use snisnet::engine::{self, Details};
use snisnet::net::Io;
use snisnet::net::browser::Answer;
use snisnet::net::discovery::Discovery;
use snisnet::text::Printable;
use snisnet::{Result, sslp};

use crate::arguments::Endpoint;
use crate::{lan, output};

/// Starts a search for the servers of the engine protocol, whatever their game. No other service
/// may be asked for details, since its port belongs to another program.
pub fn search(discovery: &mut Discovery, io: &mut Io, hosts: &[Endpoint]) -> Result<sslp::Id> {
    let tag = engine::PROTOCOL.tag.as_bytes();
    let search =
        discovery.change(io, |node, now| node.find(now, tag, sslp::PortRules::default()))?;
    lan::add_hosts(discovery, io, search, hosts)?;
    Ok(search)
}

/// Prints a server's details. Returns false if standard output's reader has gone.
pub fn print(answer: &Answer, as_json: bool) -> Result<bool> {
    let Some(Details { info, values }) = Details::of(answer.frame.frame()) else { return Ok(true) };
    let (address, needs_password) = (answer.address, info.needs_password != 0);
    if as_json {
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        let values: Map<_, _> =
            values.iter().map(|(key, value)| (text(key), text(value).into())).collect();
        return output::json(&json!({
            "event": "details",
            "type": text(info.game.text()),
            "name": text(info.name.text()),
            "address": address.ip().to_string(),
            "port": address.port(),
            "id": format!("{:016x}", info.id),
            "version": text(info.version.text()),
            "players": info.players,
            "capacity": info.capacity,
            "needs_password": needs_password,
            "round_trip_us": answer.round_trip.as_micros() as u64,
            "values": values,
        }));
    }
    let (name, version) = (Printable(info.name.text()), Printable(info.version.text()));
    let (players, capacity) = (info.players, info.capacity);
    let lock = if needs_password { ", password" } else { "" };
    let milliseconds = answer.round_trip.as_secs_f64() * 1000.0;
    let values =
        values.iter().map(|(key, value)| format!(", {}={}", Printable(key), Printable(value)));
    let values: String = values.collect();
    output::line(format_args!(
        "details  {address:<21}  {name}: version {version}, {players}/{capacity} players{lock}, \
         {milliseconds:.1} ms{values}"
    ))
}
