//! The marks that a bridge's tables put on fields, and reading those fields in any generation.

use crate::marshal::quaternion;
use crate::marshal::scaled::decode_signed;
use crate::marshal::wire::Reader;
use crate::protocol::{FieldKind, Frame, Mark};

/// The id of an object other than the message's subject. A body may have several.
pub const REFERENCE: Mark = Mark::Custom(0);
/// In a request, the id of the sender's ship.
pub const OWN_SHIP: Mark = Mark::Custom(1);
/// A field that is 0 while the object is destroyed but not deleted.
pub const LIFE: Mark = Mark::Custom(2);
/// The first of three coordinates in space.
pub const POSITION: Mark = Mark::Custom(3);
/// The rotation from an object's own axes to the world's.
pub const ORIENTATION: Mark = Mark::Custom(4);
/// A filler, which a request leaves at 0.
pub const UNUSED: Mark = Mark::Custom(5);
/// In the update of a robot or a system on a deck: which of those it is. That never changes.
pub const DECK_TYPE: Mark = Mark::Custom(6);

impl Frame<'_> {
    /// False only if the message says that its object is destroyed.
    pub fn is_alive(self) -> bool {
        self.marked(LIFE).is_none_or(|life| life.iter().any(|&byte| byte != 0))
    }

    /// The position in space that the message gives its object.
    #[inline]
    pub fn position(self) -> Option<[f64; 3]> {
        let (&FieldKind::Signed(scale), bytes) = self.bytes_from(POSITION)? else { return None };
        let mut axes = Reader::new(bytes);
        Some([(); 3].map(|()| decode_signed(i32::from_be_bytes(axes.array()), scale)))
    }

    /// The orientation that the message gives its object, as w, x, y, z.
    pub fn orientation(self) -> Option<[f32; 4]> {
        self.marked(ORIENTATION)?.first_chunk().copied().map(quaternion::decode)
    }
}
