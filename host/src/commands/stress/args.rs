//! The arguments of `gridtide stress`, and what follows from them.

use std::ffi::OsString;
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::{ArgGroup, ValueEnum, value_parser};
use gridtide_core::puzzle::Problem;

use crate::commands::name;
use crate::stress::{Language, Limits, MIB, Submission};

const EXAMPLES: &str = "Examples:
  gridtide stress tomato main.cpp
  gridtide stress 2178 --sanitize --save test main.c
  gridtide stress swans -- ./my-solution
  gridtide stress 1445 --time-limit 5 --duration 300 -- python3 forest.py";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, group = ArgGroup::new("solution").required(true))]
#[command(
    override_usage = "gridtide stress [OPTIONS] <NAME> <FILE>\n       gridtide stress [OPTIONS] <NAME> -- <COMMAND>..."
)]
pub struct Args {
    /// The puzzle, by name or Baekjoon number
    #[arg(value_name = "NAME", ignore_case = true, value_parser = name::parser())]
    pub problem: Problem,
    /// The solution's source, to be built as the judge would
    #[arg(group = "solution")]
    file: Option<PathBuf>,
    /// Another seed tries other puzzles
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub seed: u64,
    /// Try DIR/*.in first, and save a new failure as DIR/NAME-001.in and .out, overwriting nothing
    #[arg(long, value_name = "DIR")]
    pub save: Option<PathBuf>,
    /// Build C or C++ with the address and undefined-behaviour sanitizers
    #[arg(long, conflicts_with = "command")]
    sanitize: bool,
    /// The language, where the file or the command does not show it
    #[arg(long, ignore_case = true)]
    language: Option<Language>,
    /// The CPU time that one run may take [default: the judge's]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    time_limit: Option<Duration>,
    /// The memory that one run may take [default: the judge's]
    #[arg(long, value_name = "MIB", value_parser = value_parser!(u64).range(16..=1 << 16))]
    memory_limit: Option<u64>,
    /// Keep trying puzzles for this long [default: about 1,200 puzzles, for a minute at most]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    pub duration: Option<Duration>,
    /// Try this many puzzles, however long they take
    #[arg(long, value_name = "N")]
    pub puzzles: Option<usize>,
    /// How long to spend on shrinking a failure
    #[arg(long, value_name = "SECONDS", default_value = "20", value_parser = parse_seconds)]
    pub shrink_time: Duration,
    /// How many puzzles to try at once [default: one for each core]
    #[arg(long, value_name = "N")]
    pub jobs: Option<NonZero<u8>>,
    /// The solution and its arguments, run without a shell
    #[arg(last = true, group = "solution")]
    pub command: Vec<OsString>,
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = match text.strip_suffix("ms") {
        Some(milliseconds) => milliseconds.parse().map(|milliseconds: f64| milliseconds / 1000.0),
        None => text.strip_suffix('s').unwrap_or(text).parse(),
    };
    let seconds = seconds.ok().filter(|seconds| (0.001..=1e6).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected a time in seconds, such as 2 or 0.5")
}

impl Args {
    pub fn submission(&self) -> Submission<'_> {
        match self.command.split_first() {
            Some((program, arguments)) => Submission::Command { program, arguments },
            None => Submission::Source {
                file: self.file.as_deref().unwrap_or(Path::new("")),
                sanitize: self.sanitize,
            },
        }
    }

    pub fn language(&self) -> Option<Language> {
        self.language.or_else(|| self.submission().language())
    }

    pub fn could_sanitize(&self) -> bool {
        self.file.is_some()
            && !self.sanitize
            && self.language().is_some_and(Language::has_sanitizers)
    }

    /// The limits in force, and a line that says what they are and why.
    pub fn limits(&self, language: Option<Language>) -> (Limits, String) {
        let judges = Limits::of_judge(self.problem, language);
        let usual = if self.sanitize { judges.sanitized() } else { judges };
        let limits = Limits {
            time: self.time_limit.unwrap_or(usual.time),
            bytes: self.memory_limit.map_or(usual.bytes, |mebibytes| mebibytes * MIB),
        };
        let whom =
            language.map_or("compiled code (see --language)".to_owned(), |it| it.to_string());
        let line = if limits == judges {
            format!("Limits: {limits}, as the judge gives {whom}\n")
        } else {
            format!("Limits: {limits}; the judge gives {whom} {judges}\n")
        };
        (limits, line)
    }

    /// The words of a command that comes to the same failure, soonest if it is saved in `folder`.
    pub fn again(&self, folder: Option<&Path>) -> Vec<OsString> {
        let seconds = |time: Duration| time.as_secs_f64().to_string().into();
        let language = self.language.and_then(|language| language.to_possible_value());
        let options: [(&str, Option<OsString>); 7] = [
            ("--seed", Some(self.seed.to_string().into())),
            ("--language", language.map(|language| language.get_name().into())),
            ("--time-limit", self.time_limit.map(seconds)),
            ("--memory-limit", self.memory_limit.map(|limit| limit.to_string().into())),
            ("--duration", self.duration.map(seconds)),
            ("--puzzles", self.puzzles.map(|puzzles| puzzles.to_string().into())),
            ("--save", folder.map(Into::into)),
        ];
        let mut words = vec!["gridtide".into(), "stress".into(), self.problem.to_string().into()];
        words.extend(
            options.into_iter().filter_map(|(name, value)| Some([name.into(), value?])).flatten(),
        );
        words.extend(self.sanitize.then(|| "--sanitize".into()));
        words.push(self.file.clone().map_or("--".into(), Into::into));
        words.extend_from_slice(&self.command);
        words
    }
}
