//! Running programs on machines that are simulated with network namespaces.

use super::program::{Program, until};
pub use crate::support::namespaces::{Host, deny_netlink, isolated};

impl Host {
    pub fn start(&self, start: impl FnOnce() -> Program) -> HostedProgram<'_> {
        HostedProgram { host: self, program: self.on(start) }
    }
}

/// A program, and the namespace that it runs in.
pub struct HostedProgram<'a> {
    host: &'a Host,
    pub program: Program,
}

impl HostedProgram<'_> {
    pub fn act<T>(&mut self, act: impl FnOnce(&mut Program) -> T) -> T {
        self.host.on(|| act(&mut self.program))
    }
}

/// Services all the programs until `done` is true of `watched`.
#[track_caller]
pub fn run_until(
    watched: &mut HostedProgram,
    others: &mut [&mut HostedProgram],
    done: impl Fn(&Program) -> bool,
) {
    until(|| {
        for other in others.iter_mut() {
            other.act(Program::step);
        }
        watched.act(Program::step);
        done(&watched.program)
    });
}

/// Services all the programs until `finder` has had these events, in any order, and checks that it
/// has had no others.
#[track_caller]
pub fn expect(finder: &mut HostedProgram, others: &mut [&mut HostedProgram], events: &[&str]) {
    run_until(finder, others, |finder| finder.events.len() >= events.len());
    assert_eq!(finder.program.take_sorted_events(), events);
}
