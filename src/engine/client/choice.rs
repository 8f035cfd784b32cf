//! Choosing among the servers that a search has found. SSLP does not tell a server's version, so
//! the client tries them in turn until one has its own.

use std::net::SocketAddr;

use crate::client::{Candidates, Choice, Precision};
use crate::{Error, ErrorKind, Result};

/// The client gives up after this many servers of other versions.
const MAX_PASSED_OVER: usize = 32;

#[derive(Debug, Default)]
pub(super) struct ServerChoice {
    /// The server being tried, if another one would do as well.
    trying: Option<SocketAddr>,
    /// The servers that have another version, each with its refusal.
    passed_over: Vec<(SocketAddr, Error)>,
}

impl ServerChoice {
    /// Fails once the search has settled with only servers of other versions.
    pub(super) fn choose(&mut self, candidates: &Candidates) -> Result<Choice> {
        if candidates.precision == Precision::Exact {
            *self = Self::default();
        }
        let refusal_of = |id| self.passed_over.iter().find(|(server, _)| *server == id);
        if let Some(server) = candidates.matching.iter().find(|it| refusal_of(it.id).is_none()) {
            self.trying = Some(server.id).filter(|_| candidates.precision != Precision::Exact);
            return Ok(Choice::connect(server));
        }
        match candidates.matching.first().and_then(|server| refusal_of(server.id)) {
            Some((_, refusal)) if candidates.is_settled => Err(refusal.clone()),
            _ => Ok(Choice::Search),
        }
    }

    /// Returns true if `error` only shows that the client should try another server.
    pub(super) fn pass_over(&mut self, error: &Error) -> bool {
        let is_other_version = error.kind() == ErrorKind::WrongVersion;
        let server = self.trying.take().filter(|_| is_other_version);
        self.passed_over.extend(server.map(|server| (server, error.clone())));
        server.is_some() && self.passed_over.len() < MAX_PASSED_OVER
    }
}
