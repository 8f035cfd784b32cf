//! What the gateway answers to an HTTP request. Nothing here touches a socket.
//!
//! The page is at `/?t=TOKEN`, its WebSocket at `/ws?t=TOKEN` and its files under `/TOKEN/`. The
//! token is not put in a cookie, which a browser would also send to the machine's other ports.

use std::net::IpAddr;

use snisnet::net::Endpoint;
use tungstenite::handshake::derive_accept_key;

use super::files;
use super::link::Links;
use super::token::Token;

/// The most that a request's line and headers may take.
pub const MAX_REQUEST_BYTES: usize = 16 << 10;
const MAX_HEADERS: usize = 64;

const HTML: &str = "text/html; charset=utf-8";
const TEXT: &str = "text/plain; charset=utf-8";
/// Pages load only the gateway's own files, and the browser refuses any attempt to make markup
/// from a string.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
    base-uri 'none'; form-action 'none'; frame-ancestors 'none'; \
    require-trusted-types-for 'script'; trusted-types 'none'";

/// The answer to a request.
pub enum Answer {
    /// Send this response, and close.
    Close(Vec<u8>),
    /// Send this response, after which the connection is a page's WebSocket.
    Upgrade(Vec<u8>),
}

/// A status line, and an explanation for whoever sees it in a browser.
struct Refusal(&'static str, &'static str);

const MALFORMED: Refusal = Refusal("400 Bad Request", "This is not a valid request.");
const NO_TOKEN: Refusal = Refusal(
    "403 Forbidden",
    "This link is incomplete or out of date. Ask the host for the link or its QR code.",
);
const OTHER_ORIGIN: Refusal = Refusal("403 Forbidden", "Other sites may not use this gateway.");
const NO_SUCH_FILE: Refusal = Refusal("404 Not Found", "There is no such file.");
const NOT_GET: Refusal = Refusal("405 Method Not Allowed\r\nAllow: GET", "Only GET is allowed.");
const OTHER_HOST: Refusal =
    Refusal("421 Misdirected Request", "Use the address in the link that the host was given.");
const TOO_LONG: Refusal =
    Refusal("431 Request Header Fields Too Large", "This request is too long.");

/// The gateway's pages and who may have them.
pub struct Site {
    pub token: Token,
    pub links: Links,
    /// The names, besides numeric addresses, by which a browser may call this machine.
    host_names: Vec<String>,
}

impl Site {
    pub fn new(token: Token, links: Links) -> Self {
        let mut host_names = vec!["localhost".to_owned()];
        if let Some(name) = hostname::get().ok().and_then(|name| name.into_string().ok()) {
            let first_label = name.split('.').next().unwrap_or_default();
            host_names.extend([format!("{first_label}.local"), first_label.into(), name]);
        }
        Self { token, links, host_names }
    }

    /// Answers the request in `bytes`, or returns `None` if it is not whole yet.
    pub fn answer(&self, bytes: &[u8]) -> Option<Answer> {
        let mut headers = [httparse::EMPTY_HEADER; MAX_HEADERS];
        let mut request = httparse::Request::new(&mut headers);
        let outcome = match request.parse(bytes) {
            Ok(httparse::Status::Complete(_)) => self.route(&request),
            Ok(httparse::Status::Partial) if bytes.len() < MAX_REQUEST_BYTES => return None,
            Ok(httparse::Status::Partial) | Err(httparse::Error::TooManyHeaders) => Err(TOO_LONG),
            Err(_) => Err(MALFORMED),
        };
        Some(outcome.unwrap_or_else(|Refusal(status, why)| respond(status, TEXT, None, why)))
    }

    fn route(&self, request: &httparse::Request) -> Result<Answer, Refusal> {
        let host = header(request, "host").ok_or(MALFORMED)?;
        if !self.is_own_host(host) {
            return Err(OTHER_HOST);
        }
        let origin = header(request, "origin");
        if origin.is_some_and(|origin| !is_origin_of(origin, host)) {
            return Err(OTHER_ORIGIN);
        }
        let target = request.path.unwrap_or_default();
        let (path, query) = target.split_once('?').unwrap_or((target, ""));
        let in_folder = path.strip_prefix('/').and_then(|path| path.split_once('/'));
        let in_query = || query.split('&').find_map(|pair| pair.strip_prefix("t="));
        let guess = in_folder.map(|(folder, _)| folder).or_else(in_query);
        if !guess.is_some_and(|guess| self.token.matches(guess)) {
            return Err(NO_TOKEN);
        }
        if request.method != Some("GET") {
            return Err(NOT_GET);
        }
        let found = |kind, body: &str| Ok(respond("200 OK", kind, Some(host), body));
        match (path, in_folder) {
            ("/", _) => found(HTML, &files::INDEX.replace("TOKEN", self.token.as_str())),
            ("/ws", _) if origin.is_none() => Err(OTHER_ORIGIN),
            ("/ws", _) => upgrade(request),
            (_, Some((_, "invitation.svg"))) => found(files::SVG, &self.links.qr_image()),
            (_, Some((_, name))) => {
                files::find(name).map_or(Err(NO_SUCH_FILE), |(kind, body)| found(kind, body))
            }
            _ => Err(NO_SUCH_FILE),
        }
    }

    /// Any other name may be one that a stranger's DNS server has pointed at this machine.
    fn is_own_host(&self, host: &str) -> bool {
        // The header is repeated in the content security policy, so nothing else may be in it.
        let is_plain = host.bytes().all(|it| it.is_ascii_alphanumeric() || b".-_:[]".contains(&it));
        is_plain
            && host.parse().is_ok_and(|Endpoint { host, .. }| {
                host.parse::<IpAddr>().is_ok()
                    || self.host_names.iter().any(|name| name.eq_ignore_ascii_case(&host))
            })
    }
}

/// The value of a header. One that is repeated or is not text reads as empty, which no check accepts.
fn header<'a>(request: &httparse::Request<'_, 'a>, name: &str) -> Option<&'a str> {
    let mut all = request.headers.iter().filter(|header| header.name.eq_ignore_ascii_case(name));
    let value = str::from_utf8(all.next()?.value).unwrap_or_default();
    Some(if all.next().is_none() { value } else { "" })
}

fn is_origin_of(origin: &str, host: &str) -> bool {
    origin.split_once("://").is_some_and(|(scheme, authority)| {
        matches!(scheme, "http" | "https") && authority.eq_ignore_ascii_case(host)
    })
}

/// The server's half of the opening handshake, from section 4.2 of RFC 6455.
fn upgrade(request: &httparse::Request) -> Result<Answer, Refusal> {
    let lists = |name, word: &str| {
        header(request, name)
            .is_some_and(|value| value.split(',').any(|it| it.trim().eq_ignore_ascii_case(word)))
    };
    let is_handshake = lists("connection", "upgrade")
        && lists("upgrade", "websocket")
        && lists("sec-websocket-version", "13");
    let key = header(request, "sec-websocket-key").filter(|key| is_handshake && !key.is_empty());
    let response = format!(
        "HTTP/1.1 101 Switching Protocols\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n\
         Sec-WebSocket-Accept: {}\r\n\r\n",
        derive_accept_key(key.ok_or(MALFORMED)?.as_bytes())
    );
    Ok(Answer::Upgrade(response.into()))
}

/// A whole response. A page from `host` may open a WebSocket to that host.
fn respond(status: &str, kind: &str, host: Option<&str>, body: &str) -> Answer {
    // Before version 15.4, Safari does not take 'self' to include WebSockets. A policy cannot name
    // an IPv6 address.
    let named = host.filter(|host| !host.contains('['));
    let socket = named.map(|host| format!(" ws://{host}")).unwrap_or_default();
    let response = format!(
        "HTTP/1.1 {status}\r\nContent-Type: {kind}\r\nContent-Length: {}\r\n\
         Content-Security-Policy: {POLICY}; connect-src 'self'{socket}\r\n\
         X-Content-Type-Options: nosniff\r\nReferrer-Policy: no-referrer\r\n\
         Cache-Control: no-store\r\nConnection: close\r\n\r\n{body}",
        body.len()
    );
    Answer::Close(response.into())
}
