//! The links that guests open, and their QR codes.

use std::fmt::Write;
use std::net::{IpAddr, SocketAddr};

use qrcodegen::{QrCode, QrCodeEcc};

use super::token::Token;
use crate::hosting::reachable_addresses;

/// The light margin around a code, in modules. ISO/IEC 18004 asks for four.
const QUIET_ZONE: i32 = 4;
/// White on black, so that the code is the right way round whatever the terminal's colours.
const COLOURS: (&str, &str) = ("\x1b[97;40m", "\x1b[0m");

/// A link for each of the machine's addresses. The first is the likeliest to reach a phone.
#[derive(Clone, PartialEq, Eq)]
pub struct Links(Vec<String>);

impl Links {
    /// The links at this moment to a gateway that listens at `bound`. There is at least one.
    pub fn find(bound: SocketAddr, token: &Token) -> Self {
        let mut addresses = reachable_addresses(bound.ip());
        addresses.sort_by_key(unlikeliness);
        let link =
            |ip| format!("http://{}/?t={}", SocketAddr::new(ip, bound.port()), token.as_str());
        Self(addresses.into_iter().map(link).collect())
    }

    pub fn all(&self) -> &[String] {
        &self.0
    }

    /// The first link's QR code in block characters, with two rows of modules to a line.
    pub fn qr_text(&self, is_for_terminal: bool) -> String {
        let code = self.qr_code();
        let (start, end) = if is_for_terminal { COLOURS } else { ("", "") };
        let span = -QUIET_ZONE..code.size() + QUIET_ZONE;
        let block = |x, y| match (code.get_module(x, y), code.get_module(x, y + 1)) {
            (false, false) => '█',
            (false, true) => '▀',
            (true, false) => '▄',
            (true, true) => ' ',
        };
        let line = |y| span.clone().map(|x| block(x, y)).collect::<String>();
        let lines = span.clone().step_by(2).map(|y| format!("{start}{}{end}", line(y)));
        lines.collect::<Vec<_>>().join("\n")
    }

    /// The first link's QR code as an SVG image.
    pub fn qr_image(&self) -> String {
        let (code, mut path) = (self.qr_code(), String::new());
        let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
        for (x, y) in modules.filter(|&(x, y)| code.get_module(x, y)) {
            let _ = write!(path, "M{} {}h1v1h-1z", x + QUIET_ZONE, y + QUIET_ZONE);
        }
        let size = code.size() + 2 * QUIET_ZONE;
        format!(
            "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {size} {size}' \
             shape-rendering='crispEdges'><path fill='#dce8f5' d='M0 0h{size}v{size}H0z'/>\
             <path d='{path}'/></svg>"
        )
    }

    fn qr_code(&self) -> QrCode {
        QrCode::encode_text(&self.0[0], QrCodeEcc::Low).expect("a link is far below the limit")
    }
}

/// Home routers give out 192.168 and 10. Containers mostly have 172.16 to 172.31.
fn unlikeliness(address: &IpAddr) -> u8 {
    match address {
        IpAddr::V4(v4) => match v4.octets() {
            [192, 168, ..] => 0,
            [10, ..] => 1,
            [169, 254, ..] => 3,
            _ => 2,
        },
        IpAddr::V6(_) => 2,
    }
}
