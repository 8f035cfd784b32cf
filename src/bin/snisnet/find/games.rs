//! `snisnet find` with no type: lists the games that `any` could join, by the same search.

use std::collections::BTreeMap;
use std::net::SocketAddr;
use std::time::{Duration, Instant};

use snisnet::bridge::station::search::{self, GameServer};
use snisnet::net::{EventLoop, Finder, Search};
use snisnet::{Result, bridge};

use super::{Find, note_settled};
use crate::stop::Stop;
use crate::{lan, output};

/// What was last printed about a server.
struct Shown {
    protocol: Vec<u8>,
    name: Vec<u8>,
    address: SocketAddr,
}

pub fn find(flags: &Find) -> Result<()> {
    let mut event_loop = start(flags)?;
    let stop = Stop::on_signal(&event_loop)?.or_when_reader_goes();
    let (started, mut shown, mut found_any, mut was_settled) =
        (Instant::now(), BTreeMap::new(), false, false);
    loop {
        let left = flags.timeout.map(|timeout| timeout.saturating_sub(started.elapsed()));
        event_loop.service(left)?;
        output::drain_log(&mut event_loop.io.log);
        let finder = &mut event_loop.driver;
        if finder.take_news() && !print_changes(flags, finder, &mut shown)? {
            return Ok(());
        }
        found_any |= !shown.is_empty();
        if finder.is_settled()
            && !std::mem::replace(&mut was_settled, true)
            && flags.timeout.is_none()
        {
            note_settled(found_any);
        }
        if stop.is_requested() || left == Some(Duration::ZERO) {
            return match &finder.discovery {
                Some(discovery) if !found_any => {
                    flags.report_nothing("no game was found".into(), discovery)
                }
                _ => Ok(()),
            };
        }
    }
}

fn start(flags: &Find) -> Result<EventLoop<Finder>> {
    let (scope, sslp) = (search::scope(), flags.lan.config(flags.sslp_settings()));
    let places = Search {
        lobby_port: flags.lobby_port,
        loopback_only: flags.lan.is_loopback_only(),
        ..Search::default()
    };
    EventLoop::new(|io, now| {
        let mut finder = Finder::without_sslp(io, places, &scope, now);
        finder.start_sslp(io, sslp, flags.port_rules(), &scope, now)?;
        if let Some(discovery) = &mut finder.discovery {
            finder
                .searches
                .iter()
                .try_for_each(|&id| lan::add_hosts(discovery, io, id, &flags.host))?;
        }
        for host in &flags.host {
            for address in host.resolve(flags.lobby_port)? {
                finder.add_lobby_on(io, address.ip(), now);
            }
        }
        Ok(finder)
    })
}

/// Prints how the list differs from `shown`, and updates that. Returns whether to go on searching.
fn print_changes(
    flags: &Find,
    finder: &Finder,
    shown: &mut BTreeMap<SocketAddr, Shown>,
) -> Result<bool> {
    let mut games = search::game_servers(finder.servers(), finder.servers());
    games.retain(is_joinable);
    let print = |event, it: &Shown| flags.print_line(event, &it.protocol, &it.name, it.address);
    let (kept, lost): (_, BTreeMap<_, _>) = std::mem::take(shown)
        .into_iter()
        .partition(|(id, _)| games.iter().any(|it| it.server.id == *id));
    *shown = kept;
    let mut has_reader = true;
    for server in lost.values() {
        has_reader &= print("lost", server)?;
    }
    for GameServer { server, protocol, .. } in games {
        let (event, address) = match shown.get(&server.id) {
            None => ("found", server.addresses[0]),
            // A lobby shows only the start of a long name, so its name is no news after SSLP's.
            Some(old) if old.name != server.name && server.service_type.is_some() => {
                ("renamed", old.address)
            }
            Some(_) => continue,
        };
        let new = Shown {
            protocol: protocol.unwrap_or_default().into(),
            name: server.name.clone(),
            address,
        };
        has_reader &= print(event, &new)?;
        shown.insert(server.id, new);
        if flags.first {
            return Ok(false);
        }
    }
    Ok(has_reader)
}

fn is_joinable(game: &GameServer) -> bool {
    !game.is_replay
        && bridge::protocols().any(|protocol| game.protocol == Some(protocol.tag.as_bytes()))
}
