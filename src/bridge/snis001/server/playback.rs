//! What a replay needs to know of this generation.

use super::*;
use crate::bridge::replay::Playback;
use crate::protocol::{Kind, Layout, Protocol};

#[derive(Debug)]
pub struct Recordings;

impl Playback for Recordings {
    fn protocol(&self) -> &'static Protocol {
        &PROTOCOL
    }

    fn new_server(&self, config: Config, now: Instant) -> Result<Box<dyn BridgeServer>> {
        Ok(Box::new(Server::new(config, now)?))
    }

    fn make_safe(&self, recorded: Frame) -> Result<OwnedFrame> {
        let Exact { mut typed, raw } = Exact::of(recorded)?;
        // The game's own server asks for half a minute of blank screen after a jump.
        if let Message::WarpLimbo(limbo) = &mut typed {
            limbo.frames = limbo.frames.min(safety::MAX_LIMBO_FRAMES);
        }
        typed.encode_safely(&raw)
    }

    /// A client has room for 20 nebulae, and a deleted one does not give its place back.
    fn is_permanent(&self, kind: &Kind) -> bool {
        kind.is_on_deck() || *kind == kind::NEBULA
    }

    fn undo(&self, layout: &'static Layout) -> Option<OwnedFrame> {
        match layout.code {
            opcode::UPDATE_DAMAGE | opcode::ROLE_ONSCREEN => Some(OwnedFrame::zeroed(layout)),
            opcode::SCI_SELECT_TARGET | opcode::SCI_SELECT_COORDS => {
                Message::SciSelectTarget(Target { id: NO_ID }).to_frame().ok()
            }
            _ => None,
        }
    }
}
