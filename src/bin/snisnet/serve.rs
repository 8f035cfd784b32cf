//! `snisnet serve`: hosts the built-in game until the program is stopped.

use std::hash::{BuildHasher, RandomState};

use clap::Args;
use snisnet::Result;
use snisnet::bridge::snis001::ServerRules;
use snisnet::bridge::snis001::universe::Universe;
use snisnet::server::{Limits, Server};

use crate::hosting::{Hosting, Subject};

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
    hosting: Hosting,
}

impl Serve {
    pub fn run(self) -> Result<()> {
        let seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(()) as u32);
        let subject = Subject { words: format!("seed {seed}"), detail: ("seed", seed.into()) };
        let build = |limits, now| {
            let limits = Limits { allow_game_master: !self.no_demon, ..limits };
            let mut server = Server::new(Box::<ServerRules>::default(), limits, now)?;
            Universe::usual(&mut server, seed).map(|universe| (server, universe))
        };
        self.hosting.run(subject, build, |_| true)
    }
}
