//! `snisnet replay`: serves a recording.

mod pipe;

use std::fs::File;
use std::io::{self, BufReader, Seek};
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::time::Duration;

use clap::Args;
use serde_json::json;
use snisnet::bridge::Game;
use snisnet::bridge::replay::{Milestone, Recording, Source};
use snisnet::protocol::{Recogniser, Sender};
use snisnet::text::Printable;
use snisnet::{Error, ErrorKind, Result};

use crate::arguments::seconds;
use crate::hosting::{Hosted, ServerFlags};
use crate::journal::Journal;
use crate::recording::{recognise, unreadable};
use pipe::Pipe;

/// Serve a recording to the game's own clients and to ours, from when the first joins
#[derive(Args)]
#[command(mut_arg("name", |name| name.default_value("replay")))]
pub struct Replay {
    /// What a server sent, as `snisnet watch --record` saves it, or - for standard input
    file: PathBuf,
    /// Begin this far into the recording
    #[arg(long, value_name = "SECONDS", value_parser = seconds, default_value = "0")]
    start: Duration,
    /// At the end, go back to --start
    #[arg(long = "loop")]
    repeats: bool,
    /// At the end, stop [default: go on serving the last moment]
    #[arg(long, conflicts_with = "repeats")]
    exit_at_end: bool,
    #[command(flatten)]
    hosting: ServerFlags,
}

impl Replay {
    pub fn run(self) -> Result<()> {
        let (recogniser, source) = self.open()?;
        let (game, recording) = self.seek_to_start(&recogniser, source).map_err(|why| {
            Error::new(why.kind(), format_args!("cannot play {}: {why}", self.file.display()))
        })?;
        let (protocol, file) = (game.protocol, self.file.as_os_str().as_encoded_bytes());
        let subject = Hosted {
            game,
            words: format!(
                "\"{}\" ({protocol}), which starts when a viewer joins",
                Printable(file)
            ),
            detail: ("file", String::from_utf8_lossy(file).into()),
        };
        let (reached, milestones) = mpsc::channel();
        let build = |config, now| recording.into_server(config, self.repeats, reached, now);
        let keep_running = |journal: &mut Journal| {
            milestones.try_iter().all(|milestone| {
                journal.event(json!({ "event": name_of(milestone) }));
                !(self.exit_at_end && milestone == Milestone::Ended)
            })
        };
        self.hosting.run(subject, build, keep_running)
    }

    /// Opens the input. Returns what it was recognised as, and the input from its first byte.
    fn open(&self) -> Result<(Recogniser, Box<dyn Source>)> {
        let failed = |cause| unreadable(&self.file, &cause);
        if self.file == Path::new("-") {
            return self.open_pipe(io::stdin());
        }
        let mut file = File::open(&self.file).map_err(failed)?;
        if file.stream_position().is_err() {
            return self.open_pipe(file);
        }
        let recogniser = recognise(&self.file, &mut BufReader::new(&file), None)?;
        file.rewind().map_err(failed)?;
        Ok((recogniser, Box::new(file)))
    }

    fn open_pipe(
        &self,
        input: impl io::Read + Send + 'static,
    ) -> Result<(Recogniser, Box<dyn Source>)> {
        if self.repeats {
            return Err(Error::invalid("--loop needs a file: a pipe cannot be read again"));
        }
        let mut input = BufReader::new(input);
        let recogniser = recognise(&self.file, &mut input, None)?;
        let pipe = Pipe::new(recogniser.head().into(), input);
        Ok((recogniser, Box::new(pipe.map_err(|cause| unreadable(&self.file, &cause))?)))
    }

    fn seek_to_start(
        &self,
        recogniser: &Recogniser,
        source: Box<dyn Source>,
    ) -> Result<(&'static Game, Recording)> {
        let (protocol, sender) = recogniser.verdict();
        let cause = match (Game::of(protocol), sender) {
            (Some(game), Sender::Server) => {
                return Ok((game, Recording::open(game.playback, source, self.start)?));
            }
            (_, Sender::Client) => "it is what a client sent, and a replay needs the server's side",
            (None, _) => "its protocol cannot be replayed",
        };
        Err(Error::new(ErrorKind::Protocol, cause))
    }
}

fn name_of(milestone: Milestone) -> &'static str {
    match milestone {
        Milestone::Started => "started",
        Milestone::Looped => "looped",
        Milestone::Ended => "ended",
    }
}
