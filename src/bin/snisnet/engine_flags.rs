//! The flags with which `watch` joins a game that uses the engine protocol.

use clap::Args;
use snisnet::engine::{ClientConfig, Title};
use snisnet::protocol::{Login, Password};
use snisnet::{Error, ErrorKind, Result};

#[derive(Args)]
#[command(next_help_heading = "Games that use the engine protocol")]
pub struct EngineFlags {
    /// The game's name, which is also its SSLP service type
    #[arg(long, value_name = "NAME", conflicts_with_all = ["protocol", "roles"])]
    game: Option<String>,
    /// The game's version, as `snisnet find NAME` shows it
    #[arg(long, value_name = "VERSION", requires = "game")]
    game_version: Option<String>,
    /// The server's password
    #[arg(long, value_name = "PASSWORD", requires = "game")]
    server_password: Option<String>,
}

impl EngineFlags {
    /// The client's settings, with no login yet, or `None` if `--game` was not given.
    pub fn client_config(&self) -> Result<Option<ClientConfig>> {
        let Some(game) = &self.game else { return Ok(None) };
        let [version, password] =
            [&self.game_version, &self.server_password].map(|flag| flag.as_deref().unwrap_or(""));
        let title = Title::new(game.as_bytes(), version.as_bytes())?;
        Ok(Some(ClientConfig {
            server_password: Password(password.into()),
            ..ClientConfig::new(title, Login::default())
        }))
    }

    /// Adds advice about `--game` to a protocol error, if that flag was not given.
    pub fn explained(&self, cause: Error) -> Error {
        let advice = "if the server hosts an engine's own game, name that with --game";
        match (cause.kind(), &self.game) {
            (kind @ ErrorKind::Protocol, None) => {
                Error::new(kind, format_args!("{cause}; {advice}"))
            }
            _ => cause,
        }
    }
}
