//! What the core asks of a protocol beyond its table, and of a simulation.

use std::any::Any;
use std::fmt::Debug;
use std::time::{Duration, Instant};

use super::{
    Audience, Batch, ClientId, ClientInfo, Event, Interest, Limits, Object, Pass, Request, Server,
    Session,
};
use crate::protocol::{Frame, Layout, Login, OwnedFrame, Protocol};
use crate::{Error, Result};

/// How a server behaves toward the clients of one protocol.
pub trait Rules: Any + Debug + Send {
    /// The protocol.
    fn protocol(&self) -> &'static Protocol;

    /// How often the world moves.
    fn tick(&self) -> Duration {
        self.protocol().tick
    }

    /// The type under which the server is advertised.
    fn service_type(&self) -> &[u8] {
        self.protocol().tag.as_bytes()
    }

    /// The most bytes in the rest of a request that may come in parts.
    fn longest_request(&self) -> usize {
        0
    }

    /// How distance thins what crews are sent, until the host says otherwise. With `None` it does
    /// not, and no patch is repeated.
    fn interest(&self) -> Option<Interest> {
        None
    }

    /// Refuses limits under which a client could not live.
    fn check_limits(&self, _limits: &Limits) -> Result<()> {
        Ok(())
    }

    /// Reads a message of a client that has not logged in. `None` waits for another.
    fn log_in(
        &mut self,
        session: &mut Session,
        client: ClientId,
        message: Frame,
    ) -> Result<Option<Login>>;

    /// The id of a new crew, and of its ship.
    fn new_crew_id(&mut self) -> Result<u32>;

    /// The same, for an address that has formed very many. It gets no id that is scarce.
    fn spare_crew_id(&mut self) -> Result<u32> {
        self.new_crew_id()
    }

    /// What [`Rules::log_in`] gives for a client whose user has typed this name and password,
    /// unless no client could send those.
    fn login_for(&self, name: &[u8], password: &[u8]) -> Result<Login> {
        Ok(Login::new(name, password, 0))
    }

    /// Gives a new crew the least that its clients can run on.
    fn launch(&mut self, session: &mut Session, ship_id: u32) -> Result<()>;

    /// Adds what a newcomer is sent before the world.
    fn greet(&mut self, session: &Session, client: &ClientInfo, out: &mut Batch, now: Instant);

    /// Runs once a tick, when the simulation has moved and nothing has been sent.
    fn prepare_pass(&mut self, _session: &mut Session, _now: Instant) {}

    /// Adds what ends a client's pass, or a newcomer's first sight of the world.
    fn end_pass(&mut self, _client: &ClientInfo, _is_first: bool, _out: &mut Batch) {}

    /// Whether a client may make a game master's requests.
    fn has_authority(&self, _session: &Session, _request: &Request) -> bool {
        false
    }

    /// Brings a request into the form that a simulation may rely on. False ignores it.
    fn tidy(&self, _client: ClientId, _ship_id: u32, _request: &mut OwnedFrame) -> bool {
        true
    }

    /// What the crew is sent back for a request whose row has an echo.
    fn echo(&self, request: Frame) -> Option<OwnedFrame> {
        Some(request.into())
    }

    /// Makes the replies that need no simulation, for a request that has passed its checks.
    fn answer(&mut self, _session: &mut Session, _request: &Request, _now: Instant) {}

    /// Does what needs no simulation, as the simulation is told of a request. So what it does in
    /// reply is never undone by an earlier request.
    fn grant(&mut self, _session: &mut Session, _request: &Request) {}

    /// Whether the answer to a setting holds the own ship's update.
    fn answers_with_update(&mut self, _client: ClientId, _pass: Pass) -> bool {
        true
    }

    /// Whether it holds the own ship's patches.
    fn is_answered_with_patches(&self) -> bool {
        true
    }

    /// Adds what a client is told as its connection is closed, and forgets the client.
    fn dismiss(&mut self, _client: &ClientInfo, _reason: &Error, _out: &mut Batch) {}

    /// Forgets a crew that has gone.
    fn disband(&mut self, _ship_id: u32) {}

    /// The id of a new object, unless a client could not take it. `crew` alone will see it.
    fn new_object_id(&mut self, session: &Session, update: Frame, crew: Option<u32>)
    -> Result<u32>;

    /// Refuses an update or a patch that does not suit its object.
    fn check_change(&self, _object: &Object, _change: Frame) -> Result<()> {
        Ok(())
    }

    /// Carries out [`Server::set_object`].
    fn set_object(&mut self, session: &mut Session, change: &dyn Outgoing) -> Result<()> {
        session.set_if(change, |object, change| self.check_change(object, change))
    }

    /// Whether a patch may also be sent to some, as a message that is not kept.
    fn sends_patch(&self, _patch: &Layout) -> bool {
        false
    }

    /// Carries out [`Server::send`], for a message that is safe in itself.
    fn send(&mut self, session: &mut Session, audience: Audience, message: Frame) -> Result<()> {
        session.deliver(audience, message);
        Ok(())
    }

    /// Carries out [`Server::overrule`].
    fn overrule(&mut self, _: &mut Session, _ship_id: u32, _message: &dyn Outgoing) -> Result<()> {
        Err(Error::invalid(format_args!("{} has nothing to overrule", self.protocol())))
    }
}

/// A message as a simulation gives it.
pub trait Outgoing {
    /// Its row of the table.
    fn row(&self) -> &'static Layout;

    /// Its wire form, with no value that would harm a client. What can be made safe without
    /// changing its meaning is; the rest is refused with the reason.
    fn encode_safely(&self) -> Result<OwnedFrame>;

    /// If it is the update of a crew's ship: what other crews may know of it.
    fn encode_for_strangers(&self) -> Result<OwnedFrame> {
        self.encode_safely()
    }
}

/// A game that runs inside the server's own loop, on the calls that any engine has.
pub trait Simulation: Debug + Send {
    /// Acts on one of the server's events, and returns whether the host should have it too.
    fn handle(&mut self, server: &mut Server, event: &Event) -> bool;

    /// Whether a request shows only at the next tick, unless its row is answered at once. If so,
    /// nothing need wake for it.
    fn acts_only_at_ticks(&self) -> bool {
        false
    }

    /// How the server is advertised, if it must not be taken for an ordinary game.
    fn label(&self) -> Option<Label> {
        None
    }
}

/// What tells a searcher which sort of server it has found.
#[derive(Clone, Debug)]
pub struct Label {
    /// The SSLP type.
    pub service_type: Vec<u8>,
    /// The nickname in a lobby entry.
    pub nickname: &'static [u8],
}
