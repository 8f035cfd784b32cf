//! What the kernel is asked to do for a connection, and what it knows of the link.

use std::io;
use std::time::Duration;

use socket2::{SockRef, TcpKeepalive};

use super::Stream;

/// The probes that a quiet peer may leave unanswered. They fill the second half of its time.
const KEEPALIVE_PROBES: u32 = 5;
/// Keep-alive counts whole seconds, and Linux takes no more than these.
const KEEPALIVE_SECONDS: (u64, u64) = (1, 32_767);
/// Linux takes the user timeout as an `int` of milliseconds.
#[cfg(target_os = "linux")]
const LONGEST_SILENCE: Duration = Duration::from_millis(i32::MAX as u64);

/// The state of a link, below whatever the programs at its ends are doing.
#[derive(Clone, Copy, Debug)]
pub struct Pulse {
    /// Since the peer's kernel was last heard.
    pub unheard: Duration,
    /// If bytes of ours are unacknowledged: since they were last sent, and until they next are.
    pub retry: Option<(Duration, Duration)>,
}

impl Stream {
    /// The shortest that keep-alive and the cap on retransmission can be set to.
    pub const PROBE_PERIOD: Duration = Duration::from_secs(1);

    /// Caps what the kernel holds for a peer that does not read.
    pub fn limit_send_buffer(&self, bytes: usize) -> io::Result<()> {
        SockRef::from(&self.socket).set_send_buffer_size(bytes)
    }

    /// Lets the kernel hold little more than `bytes` that it cannot send yet.
    ///
    /// On Linux, what is on its way does not count. A buffer that small would hold only one of
    /// loopback's segments, and each would wait 40 ms for its delayed acknowledgement.
    pub fn limit_backlog(&self, bytes: u32) -> io::Result<()> {
        #[cfg(target_os = "linux")]
        let bytes = {
            /// Linux doubles it. Any more would only queue up before a slow link.
            const IN_FLIGHT: u32 = 128 * 1024;
            SockRef::from(&self.socket).set_tcp_notsent_lowat(bytes)?;
            IN_FLIGHT
        };
        self.limit_send_buffer(bytes as usize)
    }

    /// Makes a read fail once the peer has been gone for about `limit`, even if nothing is being
    /// sent. A peer that is merely quiet stays, since its kernel answers for it.
    ///
    /// On Linux the limit also holds for bytes that go unacknowledged, or that wait behind a
    /// window which the peer keeps shut. Elsewhere those have the system's own limit.
    pub fn give_up_after(&self, limit: Duration) -> io::Result<()> {
        let (least, most) = KEEPALIVE_SECONDS;
        let seconds = |time: Duration| Duration::from_secs(time.as_secs().clamp(least, most));
        self.keep_alive(seconds(limit / 2), seconds(limit / 2 / KEEPALIVE_PROBES), limit)
    }

    /// Has a quiet link probed all the time, so that [`Stream::pulse`] tells whether it works. The
    /// kernel does not give up before `patience`.
    pub fn watch_link(&self, patience: Duration) -> io::Result<()> {
        if !cfg!(target_os = "linux") {
            return Ok(());
        }
        self.keep_alive(Self::PROBE_PERIOD, Self::PROBE_PERIOD, patience)
    }

    #[allow(unused_variables)]
    fn keep_alive(&self, idle: Duration, period: Duration, limit: Duration) -> io::Result<()> {
        let socket = SockRef::from(&self.socket);
        let probes = TcpKeepalive::new().with_time(idle).with_interval(period);
        #[cfg(target_os = "linux")]
        {
            let limit = limit.clamp(Duration::from_millis(1), LONGEST_SILENCE);
            socket.set_tcp_user_timeout(Some(limit))?;
            // TCP doubles its pauses, so a link that comes back would stay idle for as long again.
            // Linux has the cap since 6.15. Without the user timeout it would also give up sooner.
            let cap = Self::PROBE_PERIOD.as_millis() as i32;
            linux::set_option(&self.socket, libc::IPPROTO_TCP, linux::TCP_RTO_MAX_MS, cap);
        }
        socket.set_tcp_keepalive(&probes.with_retries(KEEPALIVE_PROBES))
    }

    /// `None` on a system that does not say.
    pub fn pulse(&self) -> Option<Pulse> {
        #[cfg(target_os = "linux")]
        return linux::pulse(&self.socket);
        #[cfg(not(target_os = "linux"))]
        None
    }

    /// Asks the poller to keep quiet until this many bytes, or the end, can be read. Fewer can
    /// still be had after [`Stream::assume_readable`]. Where that fails, it only wakes more often.
    #[allow(unused_variables)]
    pub fn report_from(&self, bytes: u8) {
        #[cfg(target_os = "linux")]
        linux::set_option(&self.socket, libc::SOL_SOCKET, libc::SO_RCVLOWAT, bytes.into());
    }
}

/// The calls that socket2 lacks.
#[cfg(target_os = "linux")]
#[allow(unsafe_code)]
mod linux {
    use std::os::fd::AsRawFd;
    use std::time::Duration;

    use libc::{IPPROTO_TCP, TCP_INFO, c_int, socklen_t, tcp_info};

    use super::Pulse;

    pub(super) const TCP_RTO_MAX_MS: c_int = 44;

    /// For an option that the connection can do without.
    pub(super) fn set_option(socket: &impl AsRawFd, level: c_int, name: c_int, value: c_int) {
        let size = size_of_val(&value) as socklen_t;
        // SAFETY: the pointer and the size describe `value`.
        unsafe {
            libc::setsockopt(socket.as_raw_fd(), level, name, (&raw const value).cast(), size)
        };
    }

    pub(super) fn pulse(socket: &impl AsRawFd) -> Option<Pulse> {
        let (socket, mut size) = (socket.as_raw_fd(), size_of::<tcp_info>() as socklen_t);
        // SAFETY: the struct holds only integers, and the pointer and the size describe it.
        let info = unsafe {
            let mut info: tcp_info = std::mem::zeroed();
            let place = (&raw mut info).cast();
            (libc::getsockopt(socket, IPPROTO_TCP, TCP_INFO, place, &mut size) == 0).then_some(info)
        }?;
        let ago = |milliseconds: u32| Duration::from_millis(milliseconds.into());
        let (tried, pause) =
            (ago(info.tcpi_last_data_sent), Duration::from_micros(info.tcpi_rto.into()));
        Some(Pulse {
            unheard: ago(info.tcpi_last_ack_recv.min(info.tcpi_last_data_recv)),
            retry: (info.tcpi_unacked > 0).then(|| (tried, pause.saturating_sub(tried))),
        })
    }
}
