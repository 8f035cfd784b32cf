//! `snisnet web` as a page's requests meet it. The tests in tests/web drive the pages themselves.

mod access;
mod limits;
mod pages;

use std::io::{Read, Write};
use std::net::{SocketAddr, TcpStream};

use serde_json::{Value, json};
use tungstenite::client::IntoClientRequest;
use tungstenite::{Message, WebSocket};

use crate::fixtures::{Server068, private_flags};
use crate::support::ports::reserve_udp_port;
use crate::support::process::{PATIENCE, Running, tool};

const PASSWORD: &str = "hunter2";

struct Gateway {
    running: Running,
    address: SocketAddr,
    token: String,
}

impl Gateway {
    fn start(server: SocketAddr, more_flags: &str) -> Self {
        let flags = format!("--ship Kite --password {PASSWORD} --create --bind 127.0.0.1:0");
        let line =
            format!("web {server} {flags} {} {more_flags}", private_flags(reserve_udp_port()));
        let running = Running::new(&mut tool(line.trim_end()));
        let link = running.output.find("http://");
        let (address, token) = link.trim()["http://".len()..].split_once("/?t=").unwrap();
        Self { address: address.parse().unwrap(), token: token.into(), running }
    }

    /// A gateway to a SNIS068 server of its own.
    fn with_server() -> (Self, Server068) {
        let server = Server068::start(reserve_udp_port());
        (Self::start(server.address, ""), server)
    }

    fn connect(&self) -> TcpStream {
        let stream = TcpStream::connect(self.address).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream
    }

    /// The whole response to a request in which `TOKEN` and `HOST` stand for the gateway's.
    fn ask(&self, request: &str) -> String {
        let request =
            request.replace("TOKEN", &self.token).replace("HOST", &self.address.to_string());
        let (mut stream, mut response) = (self.connect(), String::new());
        write!(stream, "{}\r\n\r\n", request.replace('\n', "\r\n")).unwrap();
        stream.read_to_string(&mut response).unwrap();
        response
    }

    fn open_on(&self, stream: TcpStream) -> Page {
        let url = format!("ws://{}/ws?t={}", self.address, self.token);
        let mut request = url.into_client_request().unwrap();
        request.headers_mut().insert("Origin", format!("http://{}", self.address).parse().unwrap());
        Page { socket: tungstenite::client(request, stream).unwrap().0, state: Value::Null }
    }

    /// A page that is aboard at a station.
    fn page(&self, station: &str) -> Page {
        let mut page = self.open_on(self.connect());
        page.send(json!({ "station": station }));
        page.until(|it| {
            it["station"] == station && it["game"]["phase"] == "aboard" && it["ship"].is_object()
        });
        page
    }
}

struct Page {
    socket: WebSocket<TcpStream>,
    state: Value,
}

impl Page {
    fn send(&mut self, message: Value) {
        self.socket.send(message.to_string().into()).unwrap();
    }

    fn command(&mut self, line: &str) {
        self.send(json!({ "command": line }));
    }

    /// Reads a message and applies it, without acknowledging it.
    fn read(&mut self) -> Value {
        let text = self.socket.read().unwrap().into_text().unwrap();
        assert!(!text.contains(PASSWORD), "{text}");
        let message: Value = serde_json::from_str(&text).unwrap();
        if let Some(state) = message.get("state") {
            self.state = state.clone();
        } else if let Some(patch) = message.get("patch") {
            merge(&mut self.state, patch);
        }
        message
    }

    #[track_caller]
    fn find(&mut self, is_wanted: impl Fn(&Value, &Value) -> bool) -> Value {
        let started = std::time::Instant::now();
        loop {
            let message = self.read();
            self.send(json!({ "seen": 1 }));
            if is_wanted(&message, &self.state) {
                return message;
            }
            assert!(started.elapsed() < PATIENCE, "{}", self.state);
        }
    }

    #[track_caller]
    fn until(&mut self, is_wanted: impl Fn(&Value) -> bool) {
        self.find(|_, state| is_wanted(state));
    }

    #[track_caller]
    fn refusal(&mut self) -> String {
        self.find(|message, _| message["refused"].is_string())["refused"].as_str().unwrap().into()
    }

    /// The reason for which the gateway closes this page.
    fn farewell(&mut self) -> String {
        loop {
            if let Message::Close(frame) = self.socket.read().unwrap() {
                return frame.unwrap().reason.to_string();
            }
        }
    }
}

/// The algorithm in section 2 of RFC 7386.
fn merge(target: &mut Value, patch: &Value) {
    let Some(members) = patch.as_object() else { return *target = patch.clone() };
    if !target.is_object() {
        *target = json!({});
    }
    for (key, value) in members {
        if value.is_null() {
            target.as_object_mut().unwrap().remove(key);
        } else {
            merge(&mut target[key], value);
        }
    }
}
