//! The SSGL lobby.
