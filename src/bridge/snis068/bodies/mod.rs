//! The bodies of SNIS068's messages: the fields that follow each opcode, in wire order.
//!
//! Space is right-handed, with +y up and the star at the origin. A tick is 100 ms.

mod comms;
mod requests;
mod screens;
mod session;
mod ship;
mod space;

pub use self::{comms::*, requests::*, screens::*, session::*, ship::*, space::*};
use super::values::*;
use crate::bridge::mark::*;
use crate::protocol::Mark::{Key, Stamp, Subject};
use crate::protocol::bodies;
use crate::protocol::codec::{Bytes, Count, List, Padded, Quaternion, Signed, Text, Unsigned};

/// A coordinate in world units. Its resolution on the wire is 0.0011.
type Coord = Signed<2_400_000>;
type Radians = Signed<68>;
type Fine = Signed<1_000_000>;
type DeckX = Signed<800>;
type DeckY = Signed<2666>;

/// The highest valid ship class. The original client uses a class as an index without checking it.
const LAST_CLASS: u32 = ship_class::MANTIS as u32;
