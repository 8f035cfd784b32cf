//! Servers and clients that are wired together in memory, on a simulated clock. The fuzz targets
//! use them too.

pub mod bridge;
pub mod engine;
pub mod engine_peer;
pub mod engine_script;
pub mod original_client;
pub mod original_client_068;
pub mod snis001;
pub mod snis068;
