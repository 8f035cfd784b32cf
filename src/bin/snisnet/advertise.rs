//! `snisnet advertise`: advertises a service by SSLP until the program is stopped.

use std::ffi::OsString;

use clap::Args;
use snisnet::Result;
use snisnet::sslp::Settings;
use snisnet::text::Printable;

use crate::arguments::Endpoint;
use crate::lan::{self, Lan};
use crate::output;
use crate::stop::Stop;

/// Advertise a service of this machine on the LAN, until interrupted
#[derive(Args)]
pub struct Advertise {
    /// The type of service, such as SNIS001 (up to 32 bytes)
    #[arg(value_name = "TYPE")]
    kind: OsString,
    /// The name that searches show (up to 32 bytes)
    name: OsString,
    /// The port that the service listens on
    #[arg(value_parser = lan::port())]
    port: u16,
    /// Also send the service to this host or subnet broadcast address (may be repeated)
    #[arg(long, value_name = "HOST[:PORT]")]
    hint: Vec<Endpoint>,
    #[command(flatten)]
    lan: Lan,
}

impl Advertise {
    pub fn run(self) -> Result<()> {
        let (kind, name) = (self.kind.as_encoded_bytes(), self.name.as_encoded_bytes());
        let (port, order) = (self.port, self.lan.port_order());
        let mut lan = self.lan.open(Settings::default())?;
        let stop = Stop::on_signal(&lan)?;
        let service = lan
            .driver
            .change(&mut lan.io, |node, now| node.advertise(now, kind, name, port, order))?;
        lan::add_hosts(&mut lan.driver, &mut lan.io, service, &self.hint)?;
        let (kind, name) = (Printable(kind), Printable(name));
        output::note(format_args!("advertising \"{name}\" as {kind} on port {port}; Ctrl-C stops"));
        while !stop.is_requested() {
            // Discard the problem flags, since the log reports the same problems.
            lan.driver.poll_problems();
            output::drain_log(&mut lan.io.log);
            lan.service(None)?;
        }
        Ok(())
    }
}
