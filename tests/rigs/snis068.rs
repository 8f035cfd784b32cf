//! The SNIS068 helpers of the rig in `bridge`.

use snisnet::bridge::mark;
use snisnet::bridge::server::{BridgeServer, Config};
use snisnet::bridge::snis068::*;
use snisnet::protocol::{Exact, Layout, Mark, OwnedFrame, Sender, Typed};
use snisnet::server::{Audience, ClientId, GameServer, Limits};

use super::bridge::{Rig, Wire};

impl Wire for Message {
    fn wire(&self) -> Vec<u8> {
        self.to_frame().unwrap().bytes().into()
    }
}

/// A SNIS068 handshake. It is built without the library, so that a test can make an invalid one.
pub fn handshake(ship: &str, password: &str, roles: u32, is_new: bool, gate: u8) -> Vec<u8> {
    let field = |text: &str| format!("{text:\0<20}").into_bytes();
    let head = [1, 104, is_new.into(), gate, faction::ZARKON];
    [&b"SNIS068"[..], &head, &roles.to_be_bytes(), &field(ship), &field(password)].concat()
}

/// A message whose one text is `text`, and whose other fields are 0.
pub fn with_text(layout: &'static Layout, text: &[u8]) -> Message {
    let mut frame = OwnedFrame::zeroed(layout);
    frame.set_text(text).unwrap();
    Message::of(frame.frame()).unwrap()
}

/// A message whose body starts with `bytes`, and goes on with zeros.
fn frame_of(layout: &'static Layout, bytes: &[u8]) -> Option<OwnedFrame> {
    let mut wire = [&OwnedFrame::zeroed(layout).bytes()[..layout.header_len], bytes].concat();
    wire.resize(MAX_MESSAGE_LENGTH, 0);
    let sender =
        [Sender::Server, Sender::Client].into_iter().find(|&it| layout.direction.allows(it));
    PROTOCOL.parse_frame(sender?, &wire).ok()?.map(OwnedFrame::from)
}

impl Rig<Server> {
    /// A SNIS068 server with no simulation, so that the test acts as the application.
    pub fn snis068(limits: Limits) -> Self {
        Self::new(|now| Server::new(Config::with_limits(limits), now))
    }

    pub fn ship_id(&self, id: ClientId) -> u32 {
        self.server.core().client(id).unwrap().crew_id
    }

    /// Takes the messages of one layout out of a client's inbox.
    pub fn take_068(&mut self, id: ClientId, layout: &Layout) -> Vec<Message> {
        let taken = self.peer(id).inbox.extract_if(.., |it| it.layout().code == layout.code);
        taken.map(|message| Message::of(message.frame()).unwrap()).collect()
    }

    /// Reads any bytes as a message of a layout, and makes every call of a simulation with it.
    pub fn call_with(&mut self, layout: &'static Layout, id: u32, bytes: &[u8]) {
        let Some(mut frame) = frame_of(layout, bytes) else { return };
        frame.set_word(Mark::Subject, id);
        let Ok(message) = Exact::<Message>::of(frame.frame()) else { return };
        let crew =
            self.server.core().crews().map(|(ship_id, _)| ship_id).find(|&ship_id| ship_id >= id);
        let _ = self.server.add_object(&message, crew.filter(|_| id.is_multiple_of(2)));
        let _ = self.server.set_object(&message);
        // These two messages are meant to make a client leave, so they are not sent.
        if ![code::SWITCH_SERVER, code::SET_SOLARSYSTEM].contains(&layout.code) {
            let _ = self.server.send(crew.map_or(Audience::Everyone, Audience::Crew), &message);
            let _ = self.server.overrule(crew.unwrap_or(id), &message);
        }
    }
}

impl<S: BridgeServer> Rig<S> {
    /// Reads any bytes as an SNIS068 request, and has a client send it for its own ship.
    pub fn ask_with(&mut self, id: ClientId, layout: &'static Layout, bytes: &[u8]) {
        if let Some(mut request) = frame_of(layout, bytes)
            && layout.direction.allows(Sender::Client)
        {
            request.set_word(mark::OWN_SHIP, self.client(id).ship_id().unwrap_or(NO_ID));
            self.send_bytes(id, request.bytes());
        }
    }

    pub fn clear_inboxes(&mut self) {
        self.network.0.values_mut().for_each(|peer| peer.inbox.clear());
    }
}
