//! SNIS068, the protocol of the current Space Nerds In Space: its messages as C types, and the
//! calls that take them. A quaternion is w, x, y, z. The handles are those of the other headers.

mod client;
mod codec;
mod server;
