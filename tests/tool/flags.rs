//! The ways in which flags may be written, and the errors for bad values.

use crate::serve::{QUIET, assert_welcomed, join, start};
use crate::support::process::{outcome, tool};

#[test]
fn units_letter_case_and_a_port_in_bind_are_understood() {
    let flags = "--max-queued-bytes 256K --crew-linger 10M --stall-timeout 1m30s --max-crews 010";
    let command = format!("SERVE --bind LOCALHOST:0 --no-lobby --no-advertise {flags}");
    let (_server, address) = start(&mut tool(&command));
    assert_welcomed(&mut join(address, "Kite"));

    let (code, _, err) = outcome(&mut tool(&format!("serve --bind {address} --no-lobby")));
    assert!(code == 1 && err.contains("another program has that port"), "{err}");

    let search = format!("find --loopback --sslp-port {}", address.port());
    let (code, _, err) =
        outcome(&mut tool(&format!("{search} --port-order LITTLE --timeout 50ms")));
    assert_eq!(code, 0, "{err}");
}

#[test]
fn refusals_give_the_reason_and_name_the_flag() {
    let lobby = "lobby --bind 127.0.0.1:0";
    for (command, flags, words) in [
        (QUIET, "--max-clients 1,500", "a comma could mark thousands or a fraction"),
        (QUIET, "--max-objects 1.500", "this point could mark thousands or a fraction"),
        (QUIET, "--crew-linger 1:30", "write 1h30m or 1m30s"),
        (QUIET, "--stall-timeout 0", "--stall-timeout must be above 0"),
        (QUIET, "--max-crews 501", "--max-objects (4500) and --max-crews (501)"),
        (lobby, "--port 5000", "--bind has port 0 and --port has 5000"),
        (lobby, "--expiry 2d", "--expiry is"),
        (lobby, "--max-servers-per-host 0", "--max-servers-per-host is 0"),
        (lobby, "--max-connections 0", "--max-connections is 0"),
        ("servers", "127.0.0.010", "decimal or octal"),
        ("find --loopback", "--timeout 1,5", "a comma could mark"),
    ] {
        let (code, _, err) = outcome(&mut tool(&format!("{command} {flags}")));
        assert!(code == 2 && err.contains(words), "{flags}: {err}");
    }
}
