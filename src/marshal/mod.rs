//! Encoding and decoding of single values, with exactly the bytes that the original game produces.

mod cause;
pub mod format;
pub mod quaternion;
pub mod scaled;
mod truncate;
pub mod wire;

pub use cause::Cause;
