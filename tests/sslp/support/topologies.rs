//! The network layouts and programs that the tests on real interfaces use.

use snisnet::net::discovery::{Config, Problems};

use super::namespace::{Host, HostedProgram};
use super::program::{Program, fast_config};

pub fn finder<'a>(host: &'a Host, config: &Config) -> HostedProgram<'a> {
    let mut finder = host.start(|| Program::new(config));
    finder.act(Program::find);
    finder
}

pub fn server<'a>(host: &'a Host, address: &str, name: &str) -> HostedProgram<'a> {
    host.start(|| Program::listening_at(&fast_config(), address, name))
}

pub fn config_for_interface(interface: &str) -> Config {
    Config { interfaces: vec![interface.parse().unwrap()], ..fast_config() }
}

pub fn problems(program: &Program) -> Problems {
    program.lan.driver.problems()
}

/// Two connected machines: A at 10.1.0.1, and B at 10.1.0.2.
pub fn pair() -> [Host; 2] {
    let (a, b) = (Host::new(), Host::new());
    a.plug("one", "10.1.0.1/24", &b, "10.1.0.2/24");
    [a, b]
}

/// The machines of [`pair`], and C at 10.2.0.2 on a second interface of A.
pub fn two_links() -> [Host; 3] {
    let ([a, b], c) = (pair(), Host::new());
    a.plug("two", "10.2.0.1/24", &c, "10.2.0.2/24");
    [a, b, c]
}

pub fn filter(host: &Host, hook: &str, rules: &str) {
    let chain = format!("chain c {{ type filter hook {hook} priority 0; {rules}; }}");
    host.run(&format!("nft 'table ip t {{ {chain}; }}'"));
}
