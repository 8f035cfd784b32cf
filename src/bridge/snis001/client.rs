//! How a client behaves toward a server of 2013, which asks very little.

use super::{Hello, PROTOCOL, layout};
use crate::bridge::{JoinMode, Joining};
use crate::client::Rules;
use crate::protocol::{OwnedFrame, Protocol};
use crate::{Error, Result};

struct ClientRules {
    handshake: Vec<u8>,
}

pub(super) fn rules(joining: &Joining) -> Result<Box<dyn Rules>> {
    if joining.mode != JoinMode::JoinOrCreate {
        return Err(Error::invalid(format_args!(
            "{PROTOCOL} cannot only join or only create: its server makes any ship that it lacks"
        )));
    }
    Ok(Box::new(ClientRules { handshake: Hello::new(&joining.login)?.handshake()? }))
}

impl Rules for ClientRules {
    fn protocol(&self) -> &'static Protocol {
        &PROTOCOL
    }

    fn hello(&mut self) -> Vec<u8> {
        self.handshake.clone()
    }

    fn say(&self, text: &[u8]) -> Result<OwnedFrame> {
        OwnedFrame::with_bytes(&layout::COMMS_TRANSMISSION, text)
    }
}

/// Written out so that the password cannot reach a log.
impl std::fmt::Debug for ClientRules {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("ClientRules").finish_non_exhaustive()
    }
}
