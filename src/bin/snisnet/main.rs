//! The `snisnet` command-line tool, which hosts, finds, joins and inspects games.

mod advertise;
mod arguments;
mod console;
mod crew;
mod crew_check;
mod decode;
mod engine_flags;
mod find;
mod generate;
mod hosting;
mod instruction;
mod journal;
mod json;
mod lan;
mod lobby;
mod messages;
mod output;
mod password;
mod readouts;
mod recording;
mod replay;
mod send;
mod serve;
mod server_info;
mod servers;
mod stop;
mod watch;
mod web;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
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
    Web(web::Web),
    Decode(decode::Decode),
    Replay(replay::Replay),
    Find(find::Find),
    Advertise(advertise::Advertise),
    Lobby(lobby::Lobby),
    Servers(servers::Servers),
    Generate(generate::Generate),
}

fn main() -> ExitCode {
    let outcome = match arguments::parse::<Tool>().command {
        Command::Serve(serve) => serve.run(),
        Command::Watch(watch) => watch.run(),
        Command::Send(send) => send.run(),
        Command::Console(console) => console.run(),
        Command::Web(web) => web.run(),
        Command::Decode(decode) => decode.run(),
        Command::Replay(replay) => replay.run(),
        Command::Find(find) => find.run(),
        Command::Advertise(advertise) => advertise.run(),
        Command::Lobby(lobby) => lobby.run(),
        Command::Servers(servers) => servers.run(),
        Command::Generate(generate) => generate.run(Tool::command()),
    };
    let flushed = output::finish_results();
    // If the command failed because it could not write its output, do not report that error twice.
    let flushed = if flushed == outcome { Ok(()) } else { flushed };
    let errors: Vec<_> = [outcome, flushed].into_iter().filter_map(Result::err).collect();
    for error in &errors {
        output::complain(error);
    }
    output::finish_log();
    match errors.first().map(Error::kind) {
        None => ExitCode::SUCCESS,
        // Use the same exit code as the argument parser does.
        Some(ErrorKind::InvalidArgument) => ExitCode::from(2),
        Some(_) => ExitCode::FAILURE,
    }
}
