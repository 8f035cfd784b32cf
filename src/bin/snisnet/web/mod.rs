//! `snisnet web`: a gateway that is one station toward the game, and serves every station as a page.
//!
//! [`http`] and [`site`] serve the files in `pages/`, and hand each WebSocket to [`gateway`] as a
//! [`page`]. On every tick, the [`feed`] of each occupied [`post`] works out once what has changed,
//! and all pages at that post are sent the same text. CONTRIBUTING.md lists the messages.

mod contacts;
mod feed;
mod files;
mod game;
mod gateway;
mod http;
mod link;
mod page;
mod post;
mod site;
mod socket;
mod token;

use std::io::{self, IsTerminal};
use std::net::SocketAddr;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use clap::Args;
use snisnet::Result;
use snisnet::bridge::station::Options;
use snisnet::net::{ClientDriver, EventLoop};

use crate::arguments::Bind;
use crate::crew::{self, CrewFlags};
use crate::output;
use crate::stop::Stop;
use game::Game;
use gateway::Gateway;
use http::HttpServer;
use link::Links;
use site::Site;
use token::Token;

const USUAL_PORT: u16 = 8068;
/// How often the machine's addresses are looked at, to see whether the link has changed.
const ADDRESS_CHECK_PERIOD: Duration = Duration::from_secs(2);
/// The descriptors that the game, its search and the standard streams need.
const SPARE_DESCRIPTORS: usize = 128;

/// Seat a crew on phones and tablets: serve every station as a web page
#[derive(Args)]
pub struct Web {
    /// The address to listen on. With 127.0.0.1 only this machine can open the pages
    #[arg(long, value_name = "HOST[:PORT]", default_value = "0.0.0.0")]
    bind: Bind,
    /// The TCP port, or 0 for any [default: 8068 if it is free, else any]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// Keep the link's token in this file, so that the link outlasts a restart. The file is made if
    /// it does not exist
    #[arg(long, value_name = "FILE")]
    token_file: Option<PathBuf>,
    #[command(flatten)]
    crew: CrewFlags,
}

impl Web {
    pub fn run(self) -> Result<()> {
        let mut event_loop = self.open()?;
        let stop = Stop::on_signal(&event_loop)?;
        print_links(&event_loop.driver.http.site.links);
        output::stamp_log();
        let outcome = self.serve(&mut event_loop, &stop);
        let EventLoop { driver: gateway, io, .. } = &mut event_loop;
        gateway.dismiss_pages(io, Instant::now());
        crew::leave(&mut gateway.game.driver, io, &stop);
        outcome
    }

    fn open(&self) -> Result<EventLoop<Gateway>> {
        // Pages limit their own rate, and merging would hold a setting back for 20 ms. The gateway
        // restores nothing after a reconnection, since no page may be there to want it.
        let options = Options { merge_settings: false, reconnect: true, keep_settings: false };
        let (station, config) = (self.crew.station(options)?, self.crew.client_config()?);
        let port = self.bind.port(self.port)?;
        let address = SocketAddr::new(self.bind.ip, port.unwrap_or(USUAL_PORT));
        let token = self.token_file.as_deref().map_or_else(Token::random, Token::kept_in)?;
        // Another port would break the link that the token file is meant to keep.
        let or_any_port = port.is_none() && self.token_file.is_none();
        let descriptors = 2 * http::MAX_CONNECTIONS + gateway::MAX_PAGES + SPARE_DESCRIPTORS;
        // If the system allows fewer, unfinished requests give way when they run out.
        let _ = rlimit::increase_nofile_limit(descriptors as u64);
        EventLoop::new(|io, now| {
            let listener = HttpServer::listen(io, address, or_any_port)?;
            let links = Links::find(listener.address(), &token);
            let http = HttpServer::new(listener, Site::new(token, links));
            let game = Game::new(ClientDriver::connect(io, station, config, now), now);
            Ok(Gateway::new(http, game, now))
        })
    }

    fn serve(&self, event_loop: &mut EventLoop<Gateway>, stop: &Stop) -> Result<()> {
        let mut last_check = Instant::now();
        while !stop.is_requested() {
            event_loop.service(Some(ADDRESS_CHECK_PERIOD))?;
            let EventLoop { driver: gateway, io, .. } = event_loop;
            gateway.relay(io, &self.crew, Instant::now())?;
            if last_check.elapsed() >= ADDRESS_CHECK_PERIOD {
                last_check = Instant::now();
                let links = Links::find(gateway.http.address(), &gateway.http.site.token);
                if links != gateway.http.site.links {
                    output::note("this machine's addresses have changed, and so has the link");
                    print_links(&links);
                    gateway.http.site.links = links;
                }
            }
        }
        Ok(())
    }
}

fn print_links(links: &Links) {
    output::report(format_args!(
        "{}\nScan the code, or open:\n  {}\nWhoever has the link can play. Ctrl-C stops it.",
        links.qr_text(io::stdout().is_terminal()),
        links.all().join("\n  "),
    ));
}
