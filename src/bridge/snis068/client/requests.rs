//! Refusing the requests that would harm the original server, or that it would not carry out.

use crate::bridge::snis068::{Message, code};
use crate::protocol::{Frame, Typed};
use crate::{Error, Result};

/// With more ids than this, the original server overruns an array. With none, it disconnects.
const MAX_COMMANDED_IDS: usize = 256;
/// A pitch this little below level, in degrees, is taken for a rounding error.
const PITCH_TOLERANCE: f64 = 0.5;

/// Fails for a request that only the library may send.
pub(super) fn check_not_reserved(request: Frame) -> Result<()> {
    let layout = request.layout();
    if !layout.handling.is_reserved {
        return Ok(());
    }
    let why = match layout.code {
        code::REQUEST_SCIBALL_ROT => "it makes the original server overwrite memory",
        _ => "the client deals with that itself",
    };
    Err(Error::invalid(format_args!("cannot send {layout}: {why}")))
}

/// Checks a request's values. `is_original` is false for a server that snisnet runs.
pub(super) fn check_values(request: Frame, is_original: bool) -> Result<()> {
    request.check_ranges()?;
    request.check_scales()?;
    let layout = request.layout();
    let fault = match Message::of(request) {
        Some(Message::DemonCommand(order)) => {
            let ids = usize::from(order.attacker_count) + usize::from(order.victim_count);
            (!(1..=MAX_COMMANDED_IDS).contains(&ids))
                .then(|| format!("{layout} has {ids} ids, not 1 to {MAX_COMMANDED_IDS}"))
        }
        Some(Message::UpdateBuildInfo(info)) => (info.text.bytes.contains(&b'%'))
            .then(|| format!("{layout} has a %, which the original server takes for a format")),
        // The original server would level the gun again in its next tick.
        Some(Message::RequestWeaponsYawPitch(aim)) if is_original => {
            let down = -aim.pitch.to_degrees();
            (down > PITCH_TOLERANCE).then(|| {
                format!("the gun is on top of the ship, and cannot point {down:.0} degrees down; roll the ship")
            })
        }
        _ => None,
    };
    fault.map_or(Ok(()), |fault| Err(Error::invalid(fault)))
}
