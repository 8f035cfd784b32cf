//! TCP socket options, and the kernel's statistics about a connection.

use std::io;
use std::time::Duration;

use socket2::{SockRef, TcpKeepalive};

use super::Stream;

/// How many keep-alive probes a peer may leave unanswered. They are spread over the second half of
/// its time limit.
const KEEPALIVE_PROBES: u32 = 5;
/// The range that Linux accepts for keep-alive times, which are in whole seconds.
const KEEPALIVE_SECONDS: (u64, u64) = (1, 32_767);
/// Linux takes the user timeout as an `int` of milliseconds.
#[cfg(target_os = "linux")]
const MAX_USER_TIMEOUT: Duration = Duration::from_millis(i32::MAX as u64);

/// The state of a connection at the TCP level, regardless of what the programs at its ends are
/// doing.
#[derive(Clone, Copy, Debug)]
pub struct LinkStatus {
    /// The time since any segment arrived from the peer.
    pub unheard: Duration,
    /// If sent bytes are unacknowledged: the time since they were last sent, and the time until
    /// they are sent again.
    pub retry: Option<(Duration, Duration)>,
}

impl Stream {
    /// The shortest interval to which keep-alive probes and the retransmission timeout can be
    /// limited.
    pub const PROBE_PERIOD: Duration = Duration::from_secs(1);

    /// Limits the kernel's send buffer, and so the memory held for a peer that does not read.
    pub fn limit_send_buffer(&self, bytes: usize) -> io::Result<()> {
        SockRef::from(&self.socket).set_send_buffer_size(bytes)
    }

    /// Limits the data that waits in the kernel, not yet sent, to about `bytes`.
    ///
    /// On Linux, data in flight does not count. A send buffer as small as `bytes` would hold only
    /// one loopback segment, and each would wait 40 ms for its delayed acknowledgement.
    pub fn limit_unsent_bytes(&self, bytes: u32) -> io::Result<()> {
        #[cfg(target_os = "linux")]
        let bytes = {
            /// Linux doubles this value. A larger buffer would only add queueing delay on a slow
            /// link.
            const IN_FLIGHT: u32 = 128 * 1024;
            SockRef::from(&self.socket).set_tcp_notsent_lowat(bytes)?;
            IN_FLIGHT
        };
        self.limit_send_buffer(bytes as usize)
    }

    /// Makes a read fail once the peer has been unreachable for about `limit`, even if nothing is
    /// being sent. An idle peer stays connected, since its kernel answers the keep-alive probes.
    ///
    /// On Linux the limit also applies to unacknowledged data, and to data that waits because the
    /// peer's receive window is closed. Other systems use their own limit for those.
    pub fn set_dead_peer_timeout(&self, limit: Duration) -> io::Result<()> {
        let (min, max) = KEEPALIVE_SECONDS;
        let seconds = |time: Duration| Duration::from_secs(time.as_secs().clamp(min, max));
        self.keep_alive(seconds(limit / 2), seconds(limit / 2 / KEEPALIVE_PROBES), limit)
    }

    /// Probes an idle connection continuously, so that [`Stream::link_status`] shows whether the network
    /// works. The kernel does not drop the connection before `timeout`.
    pub fn probe_link(&self, timeout: Duration) -> io::Result<()> {
        if !cfg!(target_os = "linux") {
            return Ok(());
        }
        self.keep_alive(Self::PROBE_PERIOD, Self::PROBE_PERIOD, timeout)
    }

    #[allow(unused_variables)]
    fn keep_alive(&self, idle: Duration, period: Duration, limit: Duration) -> io::Result<()> {
        let socket = SockRef::from(&self.socket);
        let probes = TcpKeepalive::new().with_time(idle).with_interval(period);
        #[cfg(target_os = "linux")]
        {
            let limit = limit.clamp(Duration::from_millis(1), MAX_USER_TIMEOUT);
            socket.set_tcp_user_timeout(Some(limit))?;
            // TCP doubles its retransmission timeout, so after an outage a connection could stay
            // idle for as long again. Linux 6.15 and later can cap the timeout. The cap would also
            // make the kernel give up sooner, but the user timeout prevents that.
            let cap = Self::PROBE_PERIOD.as_millis() as i32;
            linux::set_option(&self.socket, libc::IPPROTO_TCP, linux::TCP_RTO_MAX_MS, cap);
        }
        socket.set_tcp_keepalive(&probes.with_retries(KEEPALIVE_PROBES))
    }

    /// The kernel's view of the connection, or `None` on a system that does not provide it.
    pub fn link_status(&self) -> Option<LinkStatus> {
        #[cfg(target_os = "linux")]
        return linux::link_status(&self.socket);
        #[cfg(not(target_os = "linux"))]
        None
    }

    /// Asks the poller not to report the socket until this many bytes, or the end of the stream,
    /// can be read. Fewer bytes can still be read after [`Stream::assume_readable`]. Where this is
    /// unsupported, the poller only wakes more often.
    #[allow(unused_variables)]
    pub fn set_receive_low_water(&self, bytes: u8) {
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

    use super::LinkStatus;

    pub(super) const TCP_RTO_MAX_MS: c_int = 44;

    /// Sets an option that the connection can do without, and ignores a failure.
    pub(super) fn set_option(socket: &impl AsRawFd, level: c_int, name: c_int, value: c_int) {
        let size = size_of_val(&value) as socklen_t;
        // SAFETY: the pointer and the size describe `value`.
        unsafe {
            libc::setsockopt(socket.as_raw_fd(), level, name, (&raw const value).cast(), size)
        };
    }

    pub(super) fn link_status(socket: &impl AsRawFd) -> Option<LinkStatus> {
        let (socket, mut size) = (socket.as_raw_fd(), size_of::<tcp_info>() as socklen_t);
        // SAFETY: the struct holds only integers, and the pointer and the size describe it.
        let info = unsafe {
            let mut info: tcp_info = std::mem::zeroed();
            let pointer = (&raw mut info).cast();
            (libc::getsockopt(socket, IPPROTO_TCP, TCP_INFO, pointer, &mut size) == 0)
                .then_some(info)
        }?;
        let ago = |milliseconds: u32| Duration::from_millis(milliseconds.into());
        let (since_sent, retry_timeout) =
            (ago(info.tcpi_last_data_sent), Duration::from_micros(info.tcpi_rto.into()));
        Some(LinkStatus {
            unheard: ago(info.tcpi_last_ack_recv.min(info.tcpi_last_data_recv)),
            retry: (info.tcpi_unacked > 0)
                .then(|| (since_sent, retry_timeout.saturating_sub(since_sent))),
        })
    }
}
