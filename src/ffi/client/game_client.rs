//! The client that a handle holds: a station, or a client of an engine's game.

use std::time::Instant;

use crate::bridge::station::Station;
use crate::client::{Candidates, Choice, Client, Core, Disconnect, Multipath, Scope};
use crate::engine::EngineClient;
use crate::{Error, Result};

/// A client of Space Nerds In Space, or of an engine's game.
pub(crate) enum GameClient {
    Station(Box<Station>),
    Engine(Box<EngineClient>),
}

/// Evaluates `$body` with `$client` bound to whichever client `$self` holds.
macro_rules! either {
    ($self:ident, $client:ident => $body:expr) => {
        match $self {
            Self::Station($client) => $body,
            Self::Engine($client) => $body,
        }
    };
}

impl GameClient {
    #[inline]
    pub(crate) fn station(&mut self) -> Result<&mut Station> {
        match self {
            Self::Station(station) => Ok(station),
            Self::Engine(_) => Err(Error::invalid(
                "this call is for Space Nerds In Space; in an engine's game, messages and objects \
                 are only bytes to snisnet: see <snisnet/own.h>",
            )),
        }
    }

    #[inline]
    pub(crate) fn engine(&mut self) -> Result<&mut EngineClient> {
        match self {
            Self::Engine(client) => Ok(client),
            Self::Station(station) => Err(Error::invalid(format_args!(
                "this call is for SNISNET_PROTOCOL_OWN, not for {}",
                station.protocol()
            ))),
        }
    }
}

impl Client for GameClient {
    #[inline]
    fn core(&self) -> &Core {
        either!(self, client => &client.core)
    }

    #[inline]
    fn core_mut(&mut self) -> &mut Core {
        either!(self, client => &mut client.core)
    }

    fn search_scope(&self) -> Scope {
        either!(self, client => client.search_scope())
    }

    fn choose_server(&mut self, candidates: &Candidates, now: Instant) -> Result<Choice> {
        either!(self, client => client.choose_server(candidates, now))
    }

    fn handle_bytes(&mut self, bytes: &[u8], now: Instant) {
        either!(self, client => client.handle_bytes(bytes, now));
    }

    fn handle_disconnect(&mut self, cause: Disconnect, now: Instant) {
        either!(self, client => client.handle_disconnect(cause, now));
    }

    fn poll_timeout(&self, now: Instant) -> Option<Instant> {
        either!(self, client => client.poll_timeout(now))
    }

    fn handle_timeout(&mut self, now: Instant) {
        either!(self, client => client.handle_timeout(now));
    }

    fn prepare_to_leave(&mut self) -> bool {
        either!(self, client => client.prepare_to_leave())
    }

    fn queued_bytes(&self) -> usize {
        either!(self, client => client.queued_bytes())
    }

    fn multipath(&mut self) -> Option<&mut dyn Multipath> {
        either!(self, client => client.multipath())
    }
}
