//! Simulated machines that a test builds from network namespaces, with no need for root.

use std::fs::File;
use std::os::fd::AsRawFd;
use std::process::{self, Command};
use std::time::{Duration, Instant};
use std::{env, thread};

use snisnet::net::interfaces;

use super::skip::skip;

/// Set in the copy of the test program that runs inside a user namespace.
const INSIDE: &str = "SNISNET_TEST_IN_NAMESPACE";

/// Runs the calling test again where it may make hosts, if every one of `probes` works there.
pub fn isolated(probes: &[&str], test: impl FnOnce()) {
    if env::var_os(INSIDE).is_some() {
        return test();
    }
    let name = thread::current().name().unwrap().to_owned();
    let unshare = || {
        let mut command = Command::new("unshare");
        let path = format!("{}:/usr/sbin:/sbin", env::var("PATH").unwrap());
        command.args(["--map-root-user", "--net"]).env("PATH", path).env(INSIDE, "1");
        command
    };
    for probe in ["ip link add type veth"].iter().chain(probes) {
        if !unshare().args(probe.split(' ')).output().is_ok_and(|output| output.status.success()) {
            return skip(&format!("`{probe}` does not work in a new network namespace"));
        }
    }
    let output = unshare().arg(env::current_exe().unwrap()).args(["--exact", &name]).output();
    let report = String::from_utf8(output.unwrap().stdout).unwrap();
    assert!(report.contains("ok. 1 passed"), "{report}");
}

/// A machine with only loopback, until it is plugged in.
pub struct Host(File);

impl Host {
    pub fn new() -> Self {
        assert!(env::var_os(INSIDE).is_some());
        // SAFETY: it takes no pointer, and moves only this thread.
        assert_eq!(unsafe { libc::unshare(libc::CLONE_NEWNET) }, 0);
        let host = Self(File::open("/proc/thread-self/ns/net").unwrap());
        host.run("ip link set lo up");
        host
    }

    /// Runs `work` in this machine's network namespace.
    pub fn on<T>(&self, work: impl FnOnce() -> T) -> T {
        // SAFETY: it takes no pointer, and moves only this thread.
        assert_eq!(unsafe { libc::setns(self.0.as_raw_fd(), libc::CLONE_NEWNET) }, 0);
        work()
    }

    pub fn run(&self, script: &str) {
        let status = self.on(|| Command::new("sh").args(["-ec", script]).status());
        assert!(status.unwrap().success(), "{script}");
    }

    /// Joins two hosts with a cable called `name`. No route or broadcast address is configured.
    pub fn plug(&self, name: &str, address: &str, other: &Self, other_address: &str) {
        let there = format!("/proc/{}/fd/{}", process::id(), other.0.as_raw_fd());
        self.run(&format!("ip link add {name} type veth peer name {name} netns {there}"));
        for (host, address) in [(self, address), (other, other_address)] {
            host.run(&format!("ip address add {address} dev {name}; ip link set {name} up"));
        }
        let give_up = Instant::now() + Duration::from_secs(60);
        for host in [self, other] {
            while !host.on(interfaces::list).unwrap().iter().any(|found| found.name == name) {
                assert!(Instant::now() < give_up, "{name} did not come up");
                thread::sleep(Duration::from_millis(1));
            }
        }
    }
}

/// Makes this thread's `socket(AF_NETLINK, …)` fail, as systemd's RestrictAddressFamilies does.
pub fn deny_netlink() {
    use libc::{BPF_ABS, BPF_JEQ, BPF_JMP, BPF_LD, BPF_RET, BPF_W, seccomp_data};
    use std::mem::offset_of;

    let step = |code: u32, k, jf| libc::sock_filter { code: code as u16, jt: 0, jf, k };
    let load = |offset: usize| step(BPF_LD | BPF_W | BPF_ABS, offset as u32, 0);
    let skip_unless = |value, steps| step(BPF_JMP | BPF_JEQ, value, steps);
    let mut steps = [
        load(offset_of!(seccomp_data, nr)),
        skip_unless(libc::SYS_socket as u32, 3),
        load(offset_of!(seccomp_data, args)),
        skip_unless(libc::AF_NETLINK as u32, 1),
        step(BPF_RET, libc::SECCOMP_RET_ERRNO | libc::EAFNOSUPPORT as u32, 0),
        step(BPF_RET, libc::SECCOMP_RET_ALLOW, 0),
    ];
    let program = libc::sock_fprog { len: steps.len() as u16, filter: steps.as_mut_ptr() };
    // SAFETY: the program is valid for the call, which copies it.
    let status = unsafe { libc::prctl(libc::PR_SET_SECCOMP, libc::SECCOMP_MODE_FILTER, &program) };
    assert!(status == 0 && interfaces::list().is_err());
}
