//! SSLP, the Simple Service Location Protocol.
