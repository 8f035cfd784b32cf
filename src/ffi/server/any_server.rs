//! The one place where the C API chooses which game a server plays.

use std::time::Instant;

use super::config::{SNISNET_SIMULATION_BUILT_IN, SNISNET_SIMULATION_OWN, snisnet_server_config};
use crate::bridge::server::Bridge;
use crate::bridge::snis001::universe::Universe;
use crate::bridge::{snis001, snis068};
use crate::ffi::base::{SNISNET_PROTOCOL_OWN, SNISNET_PROTOCOL_SNIS001, SNISNET_PROTOCOL_SNIS068};
use crate::protocol::Protocol;
use crate::server::{
    ClientId, Core, CrewKey, DatagramRoute, Event, GameServer, Profile, Simulation, Transport,
};
use crate::{Error, Result, engine};

/// Declares [`AnyServer`], with one row for each generation of the bridge's protocol.
macro_rules! generations {
    ($($number:ident => $variant:ident($server:ty),)+) => {
        /// The server that a handle holds.
        #[derive(Debug)]
        pub(crate) enum AnyServer {
            Engine(engine::Server),
            $($variant($server),)+
        }

        impl AnyServer {
            /// # Safety
            /// The pointers in `config` are NULL or C strings.
            pub(super) unsafe fn new(config: &snisnet_server_config, now: Instant) -> Result<Self> {
                match config.protocol {
                    SNISNET_PROTOCOL_OWN => {
                        // SAFETY: the caller upholds this function's contract.
                        unsafe { crate::ffi::engine::new_server(config, now) }.map(Self::Engine)
                    }
                    _ if !config.game.is_null() || !config.password.is_null() => {
                        Err(Error::invalid("game and password need SNISNET_PROTOCOL_OWN"))
                    }
                    $($number => <$server>::new(config.bridge_config(), now).map(Self::$variant),)+
                    other => Err(Error::invalid(format_args!("protocol {other} cannot be hosted"))),
                }
            }

            /// What every generation shares, or `None` for an engine's server.
            pub(super) fn bridge(&mut self) -> Option<&mut Bridge> {
                match self {
                    Self::Engine(_) => None,
                    $(Self::$variant(server) => Some(&mut server.bridge),)+
                }
            }

            #[inline]
            fn game(&self) -> &dyn GameServer {
                match self {
                    Self::Engine(server) => server,
                    $(Self::$variant(server) => server,)+
                }
            }

            #[inline]
            fn game_mut(&mut self) -> &mut dyn GameServer {
                match self {
                    Self::Engine(server) => server,
                    $(Self::$variant(server) => server,)+
                }
            }
        }
    };
}

generations! {
    SNISNET_PROTOCOL_SNIS001 => Snis001(snis001::Server),
    SNISNET_PROTOCOL_SNIS068 => Snis068(snis068::Server),
}

impl AnyServer {
    /// The built-in simulation, if `config` asks for it.
    pub(super) fn simulation(
        &mut self,
        config: &snisnet_server_config,
    ) -> Result<Option<Box<dyn Simulation<Self>>>> {
        match (self, config.simulation) {
            (Self::Engine(_), _) | (_, SNISNET_SIMULATION_OWN) => Ok(None),
            (Self::Snis001(server), SNISNET_SIMULATION_BUILT_IN) => {
                Ok(Some(Box::new(Universe::standard(server, config.seed)?)))
            }
            (server, SNISNET_SIMULATION_BUILT_IN) => Err(Error::invalid(format_args!(
                "{} has no built-in game: set simulation to SNISNET_SIMULATION_OWN",
                server.core().protocol
            ))),
            (_, other) => Err(Error::invalid(format_args!(
                "simulation is {other}, not a SNISNET_SIMULATION_ value"
            ))),
        }
    }

    /// The error for a call of one protocol on a server of another.
    #[cold]
    pub(in crate::ffi) fn not_of(&self, call: &Protocol) -> Error {
        let actual = self.core().protocol;
        Error::invalid(format_args!("this call is for {call}, and the server speaks {actual}"))
    }
}

impl Simulation<AnyServer> for Universe {
    fn handle(&mut self, server: &mut AnyServer, event: &Event) -> bool {
        if let AnyServer::Snis001(server) = server { self.handle(server, event) } else { true }
    }
}

impl GameServer for AnyServer {
    #[inline]
    fn core(&self) -> &Core {
        self.game().core()
    }

    #[inline]
    fn core_mut(&mut self) -> &mut Core {
        self.game_mut().core_mut()
    }

    fn profile(&self) -> Profile {
        self.game().profile()
    }

    fn handle_bytes(&mut self, id: ClientId, bytes: &[u8], now: Instant) {
        self.game_mut().handle_bytes(id, bytes, now);
    }

    fn wants_bytes(&self, id: ClientId) -> bool {
        self.game().wants_bytes(id)
    }

    fn handle_writable(&mut self, id: ClientId) {
        self.game_mut().handle_writable(id);
    }

    fn handle_closed(&mut self, id: ClientId, cause: Option<Error>, now: Instant) {
        self.game_mut().handle_closed(id, cause, now);
    }

    fn handle_datagram(
        &mut self,
        datagram: &[u8],
        route: DatagramRoute,
        arrived: Instant,
        now: Instant,
    ) {
        self.game_mut().handle_datagram(datagram, route, arrived, now);
    }

    fn handle_timeout(&mut self, now: Instant) {
        self.game_mut().handle_timeout(now);
    }

    fn poll_timeout(&self, now: Instant) -> Instant {
        self.game().poll_timeout(now)
    }

    fn handle_input(&mut self, now: Instant) {
        self.game_mut().handle_input(now);
    }

    fn poll_event(&mut self) -> Option<Event> {
        self.game_mut().poll_event()
    }

    fn transmit(&mut self, transport: &mut dyn Transport, now: Instant) {
        self.game_mut().transmit(transport, now);
    }

    fn crew_key(&self, name: &[u8], password: &[u8]) -> Result<CrewKey> {
        self.game().crew_key(name, password)
    }

    fn add_crew(&mut self, name: &[u8], key: CrewKey, now: Instant) -> Result<u32> {
        self.game_mut().add_crew(name, key, now)
    }
}
