//! Finding and advertising services on a LAN.
