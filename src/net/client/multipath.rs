//! The further sockets of a [`Multipath`] client: one for its datagrams, and a spare TCP connection
//! while the first is in doubt.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::time::{Duration, Instant};

use crate::client::{Client, Disconnect, Multipath, Resumption};
use crate::net::datagrams::DatagramSocket;
use crate::net::tcp::{Received, Stream};
use crate::net::{Io, Ready};
use crate::server::DatagramRoute;
use std::io::ErrorKind::ConnectionRefused;

/// This bounds the work of one service call. It is eight of the longest snapshots.
const DATAGRAMS_PER_CALL: usize = 1024;
/// A connection that is not made in this time is dialled anew, since the client's address may have
/// changed after its SYN was sent. The time doubles, so that a slow link gets through too.
const FIRST_DIAL_TIME: Duration = Duration::from_millis(300);
const LONGEST_DIAL_TIME: Duration = Duration::from_secs(1);

#[derive(Debug)]
enum Spare {
    /// There is none. If there is a time, none is dialled before it.
    None(Option<Instant>),
    /// It is being made, and is given up at this time.
    Dialling(Stream, Instant),
    /// The server has been asked to take it, and must be given time to answer however busy it is.
    Asking(Stream),
}

#[derive(Debug)]
pub(super) struct ExtraSockets {
    server: SocketAddr,
    datagrams: Option<DatagramSocket>,
    spare: Spare,
    dial_time: Duration,
    /// Why the connection has failed. That is reported only if no other takes its place.
    pub(super) failure: Option<Disconnect>,
}

impl ExtraSockets {
    pub(super) fn open(io: &mut Io, server: SocketAddr) -> Self {
        // With no address of its own, the socket follows a change of the machine's address.
        let local: IpAddr = match server.ip() {
            IpAddr::V4(ip) if ip.is_loopback() => Ipv4Addr::LOCALHOST.into(),
            IpAddr::V6(ip) if ip.is_loopback() => Ipv6Addr::LOCALHOST.into(),
            IpAddr::V4(_) => Ipv4Addr::UNSPECIFIED.into(),
            IpAddr::V6(_) => Ipv6Addr::UNSPECIFIED.into(),
        };
        let datagrams = DatagramSocket::bind(io, (local, 0).into())
            .inspect_err(|cause| {
                io.log.warn(format_args!("no UDP socket, so TCP is used: {cause}"))
            })
            .ok();
        Self {
            server,
            datagrams,
            spare: Spare::None(None),
            dial_time: FIRST_DIAL_TIME,
            failure: None,
        }
    }

    pub(super) fn on_ready(&mut self, ready: Ready) {
        if let Some(datagrams) = &mut self.datagrams {
            datagrams.on_ready(ready);
        }
        if let Spare::Dialling(stream, _) | Spare::Asking(stream) = &mut self.spare {
            stream.on_ready(ready);
        }
    }

    pub(super) fn deadline(&self, now: Instant) -> Option<Instant> {
        match &self.spare {
            _ if self.datagrams.as_ref().is_some_and(DatagramSocket::is_readable) => Some(now),
            Spare::None(time) => *time,
            Spare::Dialling(_, time) => Some(*time),
            Spare::Asking(stream) => stream.is_readable().then_some(now),
        }
    }

    pub(super) fn receive(&mut self, client: &mut impl Client, now: Instant) {
        let mut count = 0;
        while let Some(socket) = self.datagrams.as_mut().filter(|socket| socket.is_readable())
            && count < DATAGRAMS_PER_CALL
            && !client.core().events.is_backed_up()
            && let Some(client) = client.multipath()
        {
            count += socket.receive(now, |it| client.handle_datagram(it.bytes, it.arrived, now));
        }
    }

    pub(super) fn transmit(&self, client: &mut dyn Multipath, now: Instant) {
        let route = DatagramRoute { peer: self.server, local_ip: None };
        let mut send = |datagram: &[u8]| {
            if let Some(socket) = &self.datagrams {
                socket.send(route, datagram, datagram.len());
            }
        };
        client.transmit(&mut send, now);
    }

    /// Dials the server again if the client needs that. Returns the new connection once the server
    /// has taken it, and fails if the old one has failed and there will be no other.
    pub(super) fn advance_spare(
        &mut self,
        io: &mut Io,
        client: &mut dyn Multipath,
        now: Instant,
    ) -> Result<Option<Stream>, Disconnect> {
        let is_needed = self.failure.is_some() || client.doubts_connection(now);
        let mut is_refused = false;
        self.spare = match std::mem::replace(&mut self.spare, Spare::None(None)) {
            Spare::None(Some(time)) if now < time => Spare::None(Some(time)),
            Spare::None(_) if is_needed && client.can_resume() => {
                let give_up = now + self.dial_time;
                self.dial_time = LONGEST_DIAL_TIME.min(2 * self.dial_time);
                match Stream::connect(io, self.server) {
                    Ok(stream) => Spare::Dialling(stream, give_up),
                    Err(cause) => self.after_failed_dial(&cause, &mut is_refused, now),
                }
            }
            Spare::Dialling(mut stream, give_up) => match stream.is_connected() {
                Ok(true) if is_needed => {
                    // The request is short, so it fits a new connection's send buffer.
                    stream.write(&client.resume_request());
                    Spare::Asking(stream)
                }
                Ok(false) if now < give_up => Spare::Dialling(stream, give_up),
                outcome => {
                    stream.close(io);
                    match outcome {
                        Err(cause) => self.after_failed_dial(&cause, &mut is_refused, now),
                        Ok(_) => Spare::None(Some(now)),
                    }
                }
            },
            Spare::Asking(mut stream) => match read_answer(&mut stream, client, now) {
                Resumption::Pending => Spare::Asking(stream),
                Resumption::Accepted => {
                    (self.failure, self.dial_time) = (None, FIRST_DIAL_TIME);
                    return Ok(Some(stream));
                }
                Resumption::Refused => {
                    stream.close(io);
                    is_refused = true;
                    Spare::None(Some(now + LONGEST_DIAL_TIME))
                }
            },
            Spare::None(_) => Spare::None(None),
        };
        if !is_needed {
            self.dial_time = FIRST_DIAL_TIME;
        }
        let is_hopeless = is_refused || !self.is_asking() && !client.can_resume();
        self.failure.take_if(|_| is_hopeless).map_or(Ok(None), Err)
    }

    pub(super) fn is_asking(&self) -> bool {
        matches!(self.spare, Spare::Asking(_))
    }

    pub(super) fn close(self, io: &mut Io) {
        if let Some(datagrams) = self.datagrams {
            datagrams.close(io);
        }
        if let Spare::Dialling(stream, _) | Spare::Asking(stream) = self.spare {
            stream.close(io);
        }
    }

    /// A network that is unreachable may be back soon, but a server that refuses has ended.
    fn after_failed_dial(
        &mut self,
        cause: &std::io::Error,
        is_refused: &mut bool,
        now: Instant,
    ) -> Spare {
        *is_refused = cause.kind() == ConnectionRefused;
        self.dial_time = FIRST_DIAL_TIME;
        Spare::None(Some(now + if *is_refused { LONGEST_DIAL_TIME } else { FIRST_DIAL_TIME }))
    }
}

fn read_answer(stream: &mut Stream, client: &mut dyn Multipath, now: Instant) -> Resumption {
    let mut buffer = [0; 2048];
    match stream.read(&mut buffer) {
        Ok(Received::Nothing) => Resumption::Pending,
        Ok(Received::Bytes(count)) => client.handle_resume_answer(&buffer[..count], now),
        Ok(Received::End) | Err(_) => Resumption::Refused,
    }
}
