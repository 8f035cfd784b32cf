//! Programs that run on hosts made of network namespaces.

pub use super::hosts::{Host, deny_netlink, isolated};
use super::real::{Program, until};

impl Host {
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
