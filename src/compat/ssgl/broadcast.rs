//! The thread that listens for lobbies.

use std::ffi::{c_char, c_int};
use std::net::{SocketAddr, UdpSocket};
use std::time::{Duration, Instant};
use std::{io, thread};

use parking_lot::Mutex;

use super::addresses::lobby_port;
use super::{bad_argument, print_warning, status_of};
use crate::lobby::{Announcement, KnownLobbies, Version};
use crate::net::lobby::announcement_socket;
use crate::text::c_text;

const NOTIFY_PERIOD: Duration = Duration::from_secs(1);

/// Held around every callback, so that none overlap however many listeners there are.
static NOTIFYING: Mutex<()> = Mutex::new(());

/// A lobby that has announced itself. The address and the port are in network byte order.
#[repr(C, packed)]
pub struct ssgl_lobby_descriptor {
    /// The lobby's IPv4 address.
    pub ipaddr: u32,
    /// The TCP port that the lobby listens on.
    pub port: u16,
    /// The name of the lobby's machine, ending in a NUL.
    pub hostname: [c_char; 32],
}

impl From<&Announcement> for ssgl_lobby_descriptor {
    fn from(lobby: &Announcement) -> Self {
        Self {
            ipaddr: lobby.address.ip().to_bits().to_be(),
            port: lobby.address.port().to_be(),
            hostname: c_text(lobby.hostname.as_bytes()),
        }
    }
}

/// Starts a thread that listens for lobbies for the life of the process. Once a second, if the
/// list has changed, it calls notify with up to 256 of them. Returns 0, or -1 with errno set.
///
/// Ownership: the list lasts only for the call. Threads: any. notify runs on the library's
/// thread, and calls never overlap.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ssgl_register_for_bcast_packets(
    notify: Option<unsafe extern "C" fn(list: *mut ssgl_lobby_descriptor, count: c_int)>,
) -> c_int {
    status_of(|| {
        let notify = notify.ok_or_else(bad_argument)?;
        let port = lobby_port(Version::V2, libc::SOCK_DGRAM);
        // The game ignores this function's result, so the failure is printed too.
        let socket = shared_socket(port).inspect_err(|cause| {
            print_warning(format_args!("cannot listen for lobbies on UDP port {port}: {cause}"));
        })?;
        let tell = move |lobbies: &[Announcement]| {
            let mut list: Vec<_> = lobbies.iter().map(ssgl_lobby_descriptor::from).collect();
            let _alone = NOTIFYING.lock();
            // SAFETY: the application gave us this function for this purpose.
            unsafe { notify(list.as_mut_ptr(), list.len() as c_int) };
        };
        let thread = thread::Builder::new().name("ssgl-listen".into());
        thread.spawn(move || listen(&socket, tell)).map(drop)
    })
}

fn shared_socket(port: u16) -> io::Result<UdpSocket> {
    let socket = announcement_socket(port)?;
    socket.set_read_timeout(Some(NOTIFY_PERIOD / 4))?;
    Ok(socket)
}

fn listen(socket: &UdpSocket, tell: impl Fn(&[Announcement])) {
    let mut neighbours = KnownLobbies::default();
    let mut told = Vec::new();
    loop {
        let due = Instant::now() + NOTIFY_PERIOD;
        while Instant::now() < due {
            // The extra byte reveals a datagram that is too long.
            let mut datagram = [0; Announcement::LENGTH + 1];
            match socket.recv_from(&mut datagram) {
                Ok((length, SocketAddr::V4(source))) => {
                    if let Some(lobby) = Announcement::decode(&datagram[..length]) {
                        neighbours.hear(lobby, *source.ip(), Instant::now());
                    }
                }
                Err(cause) if cause.kind() == io::ErrorKind::WouldBlock => {}
                // Without the pause, a socket that keeps failing would keep a processor busy.
                Ok(_) | Err(_) => thread::sleep(NOTIFY_PERIOD / 100),
            }
        }
        let alive = neighbours.alive(Instant::now());
        if alive != told {
            tell(&alive);
            told = alive;
        }
    }
}
