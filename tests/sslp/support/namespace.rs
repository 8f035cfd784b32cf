//! Hosts that a test makes for itself out of network namespaces, with no need for root.

use std::fs::File;
use std::os::fd::AsRawFd;
use std::process::{self, Command};
use std::{env, thread};

use snisnet::net::interfaces;

use super::real::{Program, until};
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

    /// Does something on this host.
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
        for host in [self, other] {
            until(|| host.on(interfaces::list).unwrap().iter().any(|found| found.name == name));
        }
    }

    pub fn start(&self, start: impl FnOnce() -> Program) -> Resident<'_> {
        Resident { host: self, program: self.on(start) }
    }
}

/// A program, and the host whose interfaces it sees.
pub struct Resident<'a> {
    host: &'a Host,
    pub program: Program,
}

impl Resident<'_> {
    pub fn act<T>(&mut self, act: impl FnOnce(&mut Program) -> T) -> T {
        self.host.on(|| act(&mut self.program))
    }
}

/// Runs everybody until `done` holds for `watched`.
#[track_caller]
pub fn run_until(
    watched: &mut Resident,
    others: &mut [&mut Resident],
    done: impl Fn(&Program) -> bool,
) {
    until(|| {
        others.iter_mut().for_each(|other| other.act(Program::step));
        watched.act(Program::step);
        done(&watched.program)
    });
}

/// Runs everybody until `finder` has had exactly this news, in any order.
#[track_caller]
pub fn expect(finder: &mut Resident, others: &mut [&mut Resident], news: &[&str]) {
    run_until(finder, others, |finder| finder.news.len() >= news.len());
    assert_eq!(finder.program.take_sorted_news(), news);
}
