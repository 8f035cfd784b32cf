//! The tool's flags for a server's limits. They are generated from the library's table of limits.

use std::time::Duration;

use clap::{Arg, ArgMatches, Args, Command, FromArgMatches, value_parser};
use snisnet::bridge::server::{BridgeLimits, Config};
use snisnet::server::{Limit, Limits, Unit};
use snisnet::text::Naming;

use crate::arguments::{seconds, size};

/// The default settings, with the limits that the flags give.
pub struct LimitFlags(pub Config);

fn flag<L: Default>(limit: &Limit<L>) -> Arg {
    let default = (limit.get)(&L::default());
    let flag = Arg::new(limit.name).long(limit.name.replace('_', "-")).help_heading("Limits");
    let milliseconds = |time: Duration| time.as_nanos().div_ceil(1_000_000).try_into();
    let (flag, default) = match limit.unit {
        Unit::Count => (flag.value_name("N").value_parser(value_parser!(u64)), default),
        Unit::Bytes => (
            flag.value_name("SIZE").value_parser(|text: &str| size(text).map(|it| it as u64)),
            default,
        ),
        Unit::Time => {
            let parse =
                move |text: &str| seconds(text).map(|it| milliseconds(it).unwrap_or(u64::MAX));
            (flag.value_name("SECONDS").value_parser(parse), default / 1000)
        }
    };
    flag.help(format!("{} [default: {default}]", limit.summary))
}

fn read<L>(matches: &ArgMatches, all: &[Limit<L>], limits: &mut L) {
    for limit in all {
        if let Some(&number) = matches.get_one(limit.name) {
            (limit.set)(limits, number);
        }
    }
}

impl Args for LimitFlags {
    fn augment_args(command: Command) -> Command {
        command.args(Limits::ALL.iter().map(flag)).args(BridgeLimits::ALL.iter().map(flag))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for LimitFlags {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let mut flags = Self(Config::default());
        (flags.0.limits.naming, flags.0.bridge_limits.naming) = (Naming::Flags, Naming::Flags);
        flags.update_from_arg_matches(matches).map(|()| flags)
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        read(matches, Limits::ALL, &mut self.0.limits);
        read(matches, BridgeLimits::ALL, &mut self.0.bridge_limits);
        Ok(())
    }
}
