//! The tests of the library. They are one program, because each program is slow to link. The tests
//! of the tool, in `tool/`, are a second one.

mod rigs;
mod support;

mod architecture;
mod client;
mod connections;
mod engine;
mod fuzzed;
mod lobby;
mod marshal;
mod memory;
mod protocol;
mod replay;
mod snis001_server;
mod snis068_server;
mod sslp;
