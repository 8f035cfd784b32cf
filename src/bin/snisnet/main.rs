//! The `snisnet` tool: host a game, look for one, or read what goes over the wire.

mod advertise;
mod arguments;
mod decode;
mod find;
mod lan;
mod lobby;
mod messages;
mod output;
mod serve;
mod servers;
mod stop;
mod watch;

use std::process::ExitCode;

use clap::{Parser, Subcommand};
use snisnet::ErrorKind;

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
    Decode(decode::Decode),
    Find(find::Find),
    Advertise(advertise::Advertise),
    Lobby(lobby::Lobby),
    Servers(servers::Servers),
}

fn main() -> ExitCode {
    let outcome = match Tool::parse().command {
        Command::Serve(serve) => serve.run(),
        Command::Watch(watch) => watch.run(),
        Command::Decode(decode) => decode.run(),
        Command::Find(find) => find.run(),
        Command::Advertise(advertise) => advertise.run(),
        Command::Lobby(lobby) => lobby.run(),
        Command::Servers(servers) => servers.run(),
    };
    let Err(error) = outcome else { return ExitCode::SUCCESS };
    output::complain(&error);
    // Bad arguments exit as they do when the parser is the one to refuse them.
    ExitCode::from(if error.kind() == ErrorKind::InvalidArgument { 2 } else { 1 })
}
