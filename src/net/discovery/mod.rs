//! SSLP on real sockets.
