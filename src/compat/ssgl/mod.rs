//! The lobby client library, `libssglclient.a`.
