//! Running a lobby, registering with one and listing its servers.
