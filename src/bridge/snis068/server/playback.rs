//! What a replay needs to know of this generation.

use super::*;
use crate::bridge::replay::Playback;
use crate::protocol::Protocol;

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
        Exact::of(recorded).and_then(|message| message.typed.encode_safely(&message.raw))
    }

    fn is_private(&self, layout: &Layout) -> bool {
        matches!(layout.code, code::SWITCH_SERVER | code::PERMIT_ROLES | code::TALKING_STICK_GRANT)
    }

    fn undo(&self, layout: &'static Layout) -> Option<OwnedFrame> {
        let undo = match layout.code {
            code::UPDATE_DAMAGE => return self.undo(&layout::SILENT_UPDATE_DAMAGE),
            code::TEXTSCREEN_TEXT | code::TEXTSCREEN_MENU => Message::TextscreenClear,
            code::SCI_SELECT_TARGET => Message::SciSelectTarget(waypoints::NOTHING),
            code::WAYPOINT_SELECTION => {
                Message::WaypointSelection(WaypointSelection { row: NO_ID })
            }
            code::SILENT_UPDATE_DAMAGE
            | code::UPDATE_SHIP_CARGO_INFO
            | code::ROLE_ONSCREEN
            | code::WAYPOINT_COUNT
            | code::BUTTONS_SHOWN
            | code::CIPHER_KEY
            | code::CIPHER_TEXT => return self.make_safe(OwnedFrame::zeroed(layout).frame()).ok(),
            _ => return layout.handling.is_setting.then(|| OwnedFrame::zeroed(layout)),
        };
        undo.to_frame().ok()
    }

    fn is_dependent(&self, state: &Layout) -> bool {
        matches!(state.code, code::SCI_SELECT_TARGET | code::WAYPOINT_SELECTION)
    }

    fn as_history(&self, patch: Frame) -> OwnedFrame {
        match Message::of(patch) {
            Some(Message::UpdateDamage(hit)) => Message::SilentUpdateDamage(hit).to_frame().ok(),
            _ => None,
        }
        .unwrap_or_else(|| patch.into())
    }
}
