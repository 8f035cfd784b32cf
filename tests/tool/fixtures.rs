//! Servers for `send` and `console` to join, and a console to drive.

use std::io::{ErrorKind, Read, Write};
use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::process::{ChildStdin, Command, Stdio};
use std::sync::mpsc::{Sender, TryRecvError, channel};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use serde_json::Value;
use snisnet::bridge::server::Config;
use snisnet::bridge::snis068::{Message, Probe, Server};
use snisnet::net::{EventLoop, ListenConfig, Listing, ServerDriver};
use snisnet::protocol::Typed;

use crate::DATA;
use crate::support::process::{Running, tool};

/// Flags that keep a search for servers on this machine, and away from every other test's.
pub fn private_flags(sslp_port: u16) -> String {
    format!("--loopback --lobby-port 1 --sslp-port {sslp_port}")
}

/// A SNIS068 server with no simulation, on its own thread. It stops when this is dropped.
pub struct Server068 {
    pub address: SocketAddr,
    running: Option<(Sender<()>, JoinHandle<()>)>,
}

impl Server068 {
    /// Starts the server, which advertises itself as "Bridge".
    pub fn start(sslp_port: u16) -> Self {
        let ((stop, stopped), (tell, told)) = (channel(), channel());
        let thread = thread::spawn(move || {
            let config = ListenConfig {
                address: (Ipv4Addr::LOCALHOST, 0).into(),
                name: b"Bridge".into(),
                sslp_port: Some(sslp_port),
                listing: Listing::Unlisted,
                ..ListenConfig::default()
            };
            let mut event_loop = EventLoop::new(|io, now| {
                let server = Server::new(Config::default(), now)?;
                ServerDriver::open(io, &config, Box::new(server), None, now)
            })
            .unwrap();
            tell.send(event_loop.driver.address()).unwrap();
            while stopped.try_recv() == Err(TryRecvError::Empty) {
                event_loop.service(Some(Duration::from_millis(20))).unwrap();
                while event_loop.driver.poll_event().is_some() {}
            }
        });
        Self { address: told.recv().unwrap(), running: Some((stop, thread)) }
    }
}

impl Drop for Server068 {
    fn drop(&mut self) {
        let (stop, thread) = self.running.take().unwrap();
        drop(stop);
        let _ = thread.join();
    }
}

/// Plays what the original SNIS068 server once sent to one client, and then goes on ticking. The
/// thread returns what the client sent.
pub fn playing(capture: &str) -> (SocketAddr, JoinHandle<Vec<u8>>) {
    let capture = std::fs::read(format!("{DATA}/snis068/{capture}.s2c.bin")).unwrap();
    let tick = Message::LatencyCheck(Probe::default()).to_frame().unwrap();
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap();
    let thread = thread::spawn(move || {
        let (mut stream, mut heard) = (listener.accept().unwrap().0, Vec::new());
        stream.set_read_timeout(Some(Duration::from_millis(20))).unwrap();
        // The client may leave before the end.
        let _ = stream.write_all(&capture);
        while stream.read_to_end(&mut heard).is_err_and(|it| it.kind() == ErrorKind::WouldBlock) {
            let _ = stream.write_all(tick.bytes());
        }
        heard
    });
    (address, thread)
}

pub struct Console {
    pub running: Running,
    pub input: ChildStdin,
}

impl Console {
    pub fn start(arguments: &str) -> Self {
        Self::of(&mut tool(&format!("console {arguments}")))
    }

    pub fn of(command: &mut Command) -> Self {
        let mut running = Running::new(command.stdin(Stdio::piped()));
        Self { input: running.child.0.stdin.take().unwrap(), running }
    }

    pub fn type_in(&mut self, lines: &str) {
        self.input.write_all(lines.as_bytes()).unwrap();
    }

    /// Skips to the next line that has these words in it.
    #[track_caller]
    pub fn find(&self, words: &str) -> Value {
        serde_json::from_str(&self.running.output.find(words)).unwrap()
    }
}
