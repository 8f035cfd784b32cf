//! `snisnet find`: prints services as they come, change and go.

mod games;

use std::ffi::OsString;
use std::net::SocketAddr;
use std::time::{Duration, Instant};

use clap::Args;
use serde_json::json;
use snisnet::bridge;
use snisnet::engine::Details;
use snisnet::net::EventLoop;
use snisnet::net::browser::{Browser, ServerChange};
use snisnet::net::discovery::Discovery;
use snisnet::sslp::{self, Change, Event, PortRules, Settings};
use snisnet::text::Printable;
use snisnet::{Error, ErrorKind, Result, lobby};

use crate::arguments::{Endpoint, seconds, timeout};
use crate::lan::{self, Lan};
use crate::stop::Stop;
use crate::{output, server_info};

/// Look for games, or other SSLP services, on the LAN
#[derive(Args)]
pub struct Find {
    /// The SSLP type of a service, spelled exactly [default: every game of Space Nerds In Space, by SSLP
    /// and in lobbies]
    #[arg(value_name = "TYPE")]
    kind: Option<OsString>,
    /// Stop after this long, instead of when interrupted
    #[arg(long, value_name = "SECONDS", value_parser = timeout)]
    timeout: Option<Duration>,
    /// Stop at the first service, and fail if there is none
    #[arg(long)]
    first: bool,
    /// Print a JSON object for each event
    #[arg(long)]
    json: bool,
    /// Also ask this host or subnet broadcast address (may be repeated)
    #[arg(long, value_name = "HOST[:PORT]")]
    host: Vec<Endpoint>,
    /// Recognise this port in either byte order, as 4226 is for Aleph One's types
    #[arg(long, value_name = "PORT", value_parser = lan::port())]
    expect_port: Option<u16>,
    /// The time between broadcasts, after the opening burst [default: 2]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    interval: Option<Duration>,
    /// The silence after which a service is lost [default: 8]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    expiry: Option<Duration>,
    /// Do not ask the servers of an engine's game for their version and players
    #[arg(long)]
    no_details: bool,
    /// With no TYPE: the port of the lobbies on this machine and on the LAN
    #[arg(long, value_name = "PORT", default_value_t = lobby::PORT, conflicts_with = "kind")]
    lobby_port: u16,
    #[command(flatten)]
    lan: Lan,
}

impl Find {
    pub fn run(self) -> Result<()> {
        match &self.kind {
            Some(kind) => self.find_services(kind.as_encoded_bytes()),
            None => games::find(&self),
        }
    }

    fn sslp_settings(&self) -> Settings {
        let mut settings = Settings::default();
        settings.find_interval = self.interval.unwrap_or(settings.find_interval);
        settings.expiry = self.expiry.unwrap_or(settings.expiry);
        settings
    }

    fn port_rules(&self) -> PortRules {
        PortRules { order: self.lan.port_order(), expected_port: self.expect_port }
    }

    fn start(&self, kind: &[u8]) -> Result<EventLoop<Browser>> {
        // These types never belong to an engine's game.
        let is_another_game = bridge::protocols().any(|protocol| protocol.tag.as_bytes() == kind)
            || kind.starts_with(sslp::ALEPH_ONE_TYPES);
        let question = (!self.no_details && !is_another_game).then(Details::question);
        EventLoop::new(|io, now| {
            let mut discovery = Discovery::new(io, self.lan.config(self.sslp_settings()), now)?;
            let ours =
                question.is_some().then(|| server_info::search(&mut discovery, io, &self.host));
            let search =
                discovery.change(io, |node, now| node.find(now, kind, self.port_rules()))?;
            lan::add_hosts(&mut discovery, io, search, &self.host)?;
            let mut browser = Browser::new(discovery, search, question);
            browser.shares_discovery = true;
            if let Some(ours) = ours {
                browser.ask_only_those_found_by(ours?);
            }
            Ok(browser)
        })
    }

    fn find_services(&self, kind: &[u8]) -> Result<()> {
        let mut lan = self.start(kind)?;
        let stop = Stop::on_signal(&lan)?.or_when_reader_goes();
        let (started, mut found_any) = (Instant::now(), false);
        let time_left = || self.timeout.map(|timeout| timeout.saturating_sub(started.elapsed()));
        loop {
            let is_over = stop.is_requested() || time_left() == Some(Duration::ZERO);
            if is_over {
                lan.driver.discovery.catch_up(&mut lan.io);
            }
            // The log says the same in words.
            lan.driver.discovery.poll_problems();
            output::drain_log(&mut lan.io.log);
            while let Some(event) = lan.driver.poll_search_event() {
                found_any |= event.change != Change::Settled;
                if event.change == Change::Settled && self.timeout.is_none() {
                    note_settled(found_any);
                }
                if !self.print(event)? {
                    return Ok(());
                } else if let (true, Change::Found(first)) = (self.first, event.change) {
                    let gives_up = || stop.is_requested() || time_left() == Some(Duration::ZERO);
                    return self.finish_with(first.address.into(), &mut lan, gives_up);
                }
            }
            while let Some((change, answer)) = lan.driver.poll_event() {
                if change != ServerChange::Lost && !server_info::print(&answer, self.json)? {
                    return Ok(());
                }
            }
            if is_over {
                break;
            }
            lan.service(time_left())?;
        }
        if found_any {
            return Ok(());
        }
        let nothing = format!("no service of type {} was found", Printable(kind));
        self.report_nothing(nothing, &lan.driver.discovery)
    }

    /// Ends a search that has found nothing.
    fn report_nothing(&self, nothing: String, discovery: &Discovery) -> Result<()> {
        if discovery.problems().nothing_sent {
            Err(Error::new(ErrorKind::Unreachable, "there was no interface to search on"))
        } else if self.first {
            Err(Error::new(ErrorKind::NotFound, nothing))
        } else {
            output::note(nothing);
            Ok(())
        }
    }

    /// Prints the details of one server, if it has any.
    fn finish_with(
        &self,
        address: SocketAddr,
        lan: &mut EventLoop<Browser>,
        gives_up: impl Fn() -> bool,
    ) -> Result<()> {
        lan.driver.shares_discovery = false;
        while lan.driver.is_waiting_for(address) && !gives_up() {
            output::drain_log(&mut lan.io.log);
            while lan.driver.poll_event().is_some() {}
            lan.service(Some(Duration::from_millis(10)))?;
        }
        lan.driver
            .answer_at(address)
            .map_or(Ok(()), |it| server_info::print(it, self.json).map(drop))
    }

    /// Returns false once nobody reads the output.
    fn print(&self, Event { kind, change, .. }: Event) -> Result<bool> {
        let (event, instance) = match change {
            Change::Found(instance) => ("found", instance),
            Change::Renamed(instance) => ("renamed", instance),
            Change::Lost(instance) => ("lost", instance),
            Change::Settled => return Ok(true),
        };
        self.print_line(event, kind.as_bytes(), instance.name.as_bytes(), instance.address.into())
    }

    /// Returns false once nobody reads the output.
    fn print_line(
        &self,
        event: &str,
        kind: &[u8],
        name: &[u8],
        address: SocketAddr,
    ) -> Result<bool> {
        if !self.json {
            return output::line(format_args!("{event:<7}  {address:<21}  {}", Printable(name)));
        }
        let mut line = json!({ "event": event });
        output::set_text(&mut line, "type", kind);
        output::set_text(&mut line, "name", name);
        line["address"] = address.ip().to_string().into();
        line["port"] = address.port().into();
        output::json(&line)
    }
}

fn note_settled(found_any: bool) {
    let so_far = if found_any { "that is all" } else { "nothing" };
    output::note(format_args!("{so_far} so far; looking until Ctrl-C"));
}
