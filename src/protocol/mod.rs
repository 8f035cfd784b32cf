//! The SNIS001 game protocol.
