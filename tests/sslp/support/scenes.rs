//! The machines and programs that tests on real interfaces start from.

use snisnet::net::discovery::{Config, Problems};

use super::namespace::{Host, Resident};
use super::real::{Program, brisk};

pub fn finder<'a>(host: &'a Host, config: &Config) -> Resident<'a> {
    let mut finder = host.start(|| Program::new(config));
    finder.act(Program::find);
    finder
}

pub fn server<'a>(host: &'a Host, address: &str, name: &str) -> Resident<'a> {
    host.start(|| Program::listening_at(&brisk(), address, name))
}

pub fn choosing(interface: &str) -> Config {
    Config { interfaces: vec![interface.parse().unwrap()], ..brisk() }
}

pub fn problems(program: &Program) -> Problems {
    program.lan.driver.problems()
}

/// A at 10.1.0.1, and B at 10.1.0.2.
pub fn pair() -> [Host; 2] {
    let (a, b) = (Host::new(), Host::new());
    a.plug("one", "10.1.0.1/24", &b, "10.1.0.2/24");
    [a, b]
}

/// A pair, and C at 10.2.0.2 on a second interface of A.
pub fn fork() -> [Host; 3] {
    let ([a, b], c) = (pair(), Host::new());
    a.plug("two", "10.2.0.1/24", &c, "10.2.0.2/24");
    [a, b, c]
}

pub fn filter(host: &Host, hook: &str, rules: &str) {
    let chain = format!("chain c {{ type filter hook {hook} priority 0; {rules}; }}");
    host.run(&format!("nft 'table ip t {{ {chain}; }}'"));
}
