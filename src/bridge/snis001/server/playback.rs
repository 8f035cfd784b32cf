//! What a replay needs to know of this generation.

use super::*;
use crate::bridge::replay::Playback;
use crate::protocol::{Kind, Typed};

#[derive(Debug)]
pub struct Recordings;

impl Playback for Recordings {
    fn protocol(&self) -> &'static Protocol {
        &PROTOCOL
    }

    fn rules(&self, ship_id: u32) -> Box<dyn Rules> {
        Box::new(ServerRules { recorded_ship: Some(ship_id), ..ServerRules::default() })
    }

    fn make_safe(&self, recorded: Frame) -> Result<OwnedFrame> {
        let message = Message::of(recorded).ok_or_else(|| Error::invalid("it is not whole"))?;
        let safe = match message {
            // The original server asks for half a minute of blank screen after a jump.
            Message::WarpLimbo(WarpLimbo { frames }) => {
                Message::WarpLimbo(WarpLimbo { frames: frames.min(safety::MOST_LIMBO_FRAMES) })
                    .encode_safely()
            }
            _ => message.encode_safely(),
        }?;
        // Decoding and encoding can move a number by its last bit.
        Ok(if safe == message.to_frame()? { recorded.into() } else { safe })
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
