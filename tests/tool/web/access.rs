//! Who is served: the token, `Host` and `Origin`.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use super::Gateway;
use crate::scratch;
use crate::support::process::{outcome, tool};

const UPGRADE: &str = "Connection: keep-alive, Upgrade\nUpgrade: websocket\n\
    Sec-WebSocket-Version: 13\nSec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==";

#[test]
fn nothing_is_served_without_the_token_the_host_and_the_origin() {
    let (gateway, _server) = Gateway::with_server();
    let socket = |query: &str, origin: &str| {
        format!("GET /ws{query} HTTP/1.1\nHost: HOST{origin}\n{UPGRADE}")
    };
    let page = |headers: &str| format!("GET /?t=TOKEN HTTP/1.1{headers}");
    let get = |target: &str| format!("GET {target} HTTP/1.1\nHost: HOST");
    for (request, status) in [
        (get("/?t=TOKEN"), 200),
        (get("/?from=chat&t=TOKEN"), 200),
        (get("/TOKEN/main.js"), 200),
        (page("\nHost: LOCALhost:80"), 200),
        (page("\nHost: [::1]:8068"), 200),
        (get("/"), 403),
        (get("/?t="), 403),
        (get("/?t=TOKENx"), 403),
        (get("/main.js"), 403),
        (get("//main.js"), 403),
        (get("/x/invitation.svg?t=TOKEN"), 403),
        (get("/TOKEN/../mod.rs"), 404),
        (page(""), 400),
        (page("\nHost: rebound.example"), 421),
        (page("\nHost: 127.0.0.1.rebound.example"), 421),
        (page("\nHost: HOST; script-src *"), 421),
        (page("\nHost: HOST\nHost: rebound.example"), 421),
        (page("\nHost: HOST\nOrigin: http://other.example"), 403),
        (socket("", "\nOrigin: http://HOST"), 403),
        (socket("?t=TOKEN", ""), 403),
        (socket("?t=TOKEN", "\nOrigin: null"), 403),
        (socket("?t=TOKEN", "\nOrigin: http://127.0.0.1:1"), 403),
        (get("/ws?t=TOKEN") + "\nOrigin: http://HOST", 400),
        (get("/?t=TOKEN").replace("GET", "POST"), 405),
        ("\u{16}\u{3}\u{1}".into(), 400),
        (page(&format!("\nHost: HOST\nCookie: {}", "x".repeat(20_000))), 431),
    ] {
        let response = gateway.ask(&request);
        assert!(response.starts_with(&format!("HTTP/1.1 {status} ")), "{request}\n{response}");
        assert!(response.contains("Content-Security-Policy: default-src 'none';"), "{response}");
        assert!(status == 200 || !response.contains(&gateway.token), "{response}");
    }
}

#[test]
fn every_file_of_the_pages_is_served() {
    fn check(gateway: &Gateway, root: &Path, folder: &Path) {
        for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            let name = path.strip_prefix(root).unwrap().to_str().unwrap();
            if path.is_dir() {
                check(gateway, root, &path);
            } else if !["index.html", "state.js"].contains(&name) {
                let response = gateway.ask(&format!("GET /TOKEN/{name} HTTP/1.1\nHost: HOST"));
                assert!(response.ends_with(&fs::read_to_string(&path).unwrap()), "{name}");
            }
        }
    }
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/bin/snisnet/web/pages");
    check(&Gateway::with_server().0, &root, &root);
}

#[test]
fn a_token_is_new_each_time_unless_a_file_keeps_it() {
    let (first, server) = Gateway::with_server();
    assert_ne!(first.token, Gateway::start(server.address, "").token);

    let file = scratch("web-token");
    let flag = format!("--token-file {}", file.display());
    let kept = Gateway::start(server.address, &flag).token;
    assert_eq!(Gateway::start(server.address, &flag).token, kept);
    assert_eq!(fs::metadata(&file).unwrap().permissions().mode() & 0o777, 0o600);

    for content in ["", "short", "sixteen or more but with spaces", "\"><script>aaaaaaaaaaaa"] {
        fs::write(&file, content).unwrap();
        let command = format!("web {} --loopback --bind 127.0.0.1:0 {flag}", server.address);
        let (status, _, log) = outcome(&mut tool(&command));
        assert!(status == 2 && log.contains("must hold 16 to 64"), "{log}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn the_link_is_printed_again_when_the_address_changes() {
    use crate::support::namespaces::{Host, isolated};
    use crate::support::process::Running;

    isolated(&[], || {
        let (laptop, router) = (Host::new(), Host::new());
        let gateway = laptop.on(|| Running::new(&mut tool("web 127.0.0.1:1 --loopback")));
        let token =
            gateway.output.find("http://127.0.0.1:8068/").split_once('=').unwrap().1.to_owned();
        laptop.plug("wifi", "192.168.7.2/24", &router, "192.168.7.1/24");
        assert_eq!(
            gateway.output.find("http://").trim(),
            format!("http://192.168.7.2:8068/?t={token}")
        );
    });
}
