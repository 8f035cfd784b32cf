//! `snisnet serve`: hosts the built-in game until the program is stopped.

use std::hash::{BuildHasher, RandomState};

use clap::Args;
use snisnet::Result;
use snisnet::bridge::server::Config;
use snisnet::bridge::snis001::universe::Universe;
use snisnet::bridge::snis001::{self, Server};
use snisnet::server::Simulation;

use crate::hosting::{Hosted, ServerFlags};

/// Host a game that the 2013 client, and any snisnet program, can find and join
#[derive(Args)]
pub struct Serve {
    /// The same seed and requests give the same game [default: a new one]
    #[arg(long, value_name = "N")]
    seed: Option<u32>,
    /// Ignore the game master's commands
    #[arg(long)]
    no_demon: bool,
    #[command(flatten)]
    hosting: ServerFlags,
}

impl Serve {
    pub fn run(self) -> Result<()> {
        let seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(()) as u32);
        let subject = Hosted {
            game: &snis001::GAME,
            words: format!("seed {seed}"),
            detail: ("seed", seed.into()),
        };
        let build = |config, now| {
            let mut server =
                Server::new(Config { allow_game_master: !self.no_demon, ..config }, now)?;
            let universe: Box<dyn Simulation<_>> = Box::new(Universe::standard(&mut server, seed)?);
            Ok((Box::new(server), universe))
        };
        self.hosting.run(subject, build, |_| true)
    }
}
