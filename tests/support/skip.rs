//! For tests that need more than the README's prerequisites.

use std::io::Write;

/// Says aloud that the calling test is skipped. In CI, where all are required, it fails instead.
pub fn skip(why: &str) {
    assert!(std::env::var_os("SNISNET_REQUIRE_ALL_TESTS").is_none(), "{why}");
    let notice = format!("SKIPPED {}: {why}\n", std::thread::current().name().unwrap());
    // The harness would capture `eprintln!`.
    std::io::stderr().write_all(notice.as_bytes()).unwrap();
}
