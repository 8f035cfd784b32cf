//! The lobby on real sockets.
