//! The SSGL lobby: its bytes, its list, its sockets and its subcommands.

mod presence;
mod support;
