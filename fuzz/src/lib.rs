//! The bodies of the fuzz targets. They are in `tests/`, because `make test` runs them too.

#[path = "../../tests/fuzzed/engine.rs"]
pub mod engine;
#[path = "../../tests/fuzzed/format.rs"]
pub mod format;
#[path = "../../tests/fuzzed/lobby.rs"]
pub mod lobby;
#[path = "../../tests/rigs/mod.rs"]
pub mod rigs;
#[path = "../../tests/fuzzed/server.rs"]
pub mod server;
#[path = "../../tests/fuzzed/sslp.rs"]
pub mod sslp;
#[path = "../../tests/fuzzed/stream.rs"]
pub mod stream;
