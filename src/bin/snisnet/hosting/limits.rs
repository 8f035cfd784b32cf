//! A flag for each of the server's limits, made from their table.

use std::time::Duration;

use clap::{Arg, ArgMatches, Args, Command, FromArgMatches, value_parser};
use snisnet::server::{Limit, Limits, Unit};

use crate::arguments::{seconds, size};

pub struct LimitFlags(pub Limits);

fn flag(limit: &Limit) -> Arg {
    let usual = (limit.get)(&Limits::default());
    let flag = Arg::new(limit.name).long(limit.name.replace('_', "-")).help_heading("Limits");
    let milliseconds = |time: Duration| time.as_nanos().div_ceil(1_000_000).try_into();
    let (flag, usual) = match limit.unit {
        Unit::Count => (flag.value_name("N").value_parser(value_parser!(u64)), usual),
        Unit::Bytes => (
            flag.value_name("SIZE").value_parser(|text: &str| size(text).map(|it| it as u64)),
            usual,
        ),
        Unit::Time => {
            let parse =
                move |text: &str| seconds(text).map(|it| milliseconds(it).unwrap_or(u64::MAX));
            (flag.value_name("SECONDS").value_parser(parse), usual / 1000)
        }
    };
    flag.help(format!("{} [default: {usual}]", limit.summary))
}

impl Args for LimitFlags {
    fn augment_args(command: Command) -> Command {
        command.args(Limits::ALL.iter().map(flag))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for LimitFlags {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let mut flags = Self(Limits::default());
        flags.update_from_arg_matches(matches).map(|()| flags)
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        for limit in Limits::ALL {
            matches.get_one(limit.name).into_iter().for_each(|&it| (limit.set)(&mut self.0, it));
        }
        Ok(())
    }
}
