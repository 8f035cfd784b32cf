//! The `snisnet` tool: host a game, look for one, or read what goes over the wire.

mod advertise;
mod arguments;
mod console;
mod crew;
mod decode;
mod details;
mod find;
mod hosting;
mod instruction;
mod json;
mod lan;
mod lobby;
mod messages;
mod output;
mod own;
mod password;
mod recording;
mod replay;
mod roles;
mod send;
mod serve;
mod servers;
mod service;
mod stop;
mod watch;

use std::process::ExitCode;

use clap::{Parser, Subcommand};
use snisnet::{Error, ErrorKind};

/// Host, find and inspect Space Nerds In Space games and other SSLP services on a LAN.
#[derive(Parser)]
#[command(version)]
struct Tool {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Serve(serve::Serve),
    Watch(watch::Watch),
    Send(send::Send),
    Console(console::Console),
    Decode(decode::Decode),
    Replay(replay::Replay),
    Find(find::Find),
    Advertise(advertise::Advertise),
    Lobby(lobby::Lobby),
    Servers(servers::Servers),
}

fn main() -> ExitCode {
    let outcome = match arguments::parse::<Tool>().command {
        Command::Serve(serve) => serve.run(),
        Command::Watch(watch) => watch.run(),
        Command::Send(send) => send.run(),
        Command::Console(console) => console.run(),
        Command::Decode(decode) => decode.run(),
        Command::Replay(replay) => replay.run(),
        Command::Find(find) => find.run(),
        Command::Advertise(advertise) => advertise.run(),
        Command::Lobby(lobby) => lobby.run(),
        Command::Servers(servers) => servers.run(),
    };
    let delivery = output::finish_results();
    // A command that met the failure of its output has returned the same error.
    let delivery = if delivery == outcome { Ok(()) } else { delivery };
    let errors: Vec<_> = [outcome, delivery].into_iter().filter_map(Result::err).collect();
    errors.iter().for_each(output::complain);
    output::finish_log();
    match errors.first().map(Error::kind) {
        None => ExitCode::SUCCESS,
        // Bad arguments exit as they do when the parser is the one to refuse them.
        Some(ErrorKind::InvalidArgument) => ExitCode::from(2),
        Some(_) => ExitCode::FAILURE,
    }
}
