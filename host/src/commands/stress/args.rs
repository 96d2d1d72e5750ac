//! The arguments of `gridtide stress`, and what follows from them.

use std::env;
use std::ffi::OsString;
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::value_parser;
use gridtide_core::puzzle::Problem;

use crate::commands::name;
use crate::layout::LayoutArgs;
use crate::plumbing::trouble::{self, Trouble};
use crate::plumbing::words;
use crate::stress::{Language, Submission};

const EXAMPLES: &str = "Examples:
  gridtide stress tomato main.cpp
  gridtide stress 2178 --sanitize --save test main.c
  gridtide stress swans -- ./my-solution
  gridtide stress main.cpp --against brute.py --like sample1.in sample2.in
  gridtide stress main.cpp --against brute.py --format 'R C; r c @.; grid' --cells '. #'
  gridtide stress main.cpp --against brute.py --gen gen.py";

const USAGE: &str = "gridtide stress [OPTIONS] <NAME> <FILE>
       gridtide stress [OPTIONS] <NAME> -- <COMMAND>...
       gridtide stress <FILE> --against <REFERENCE> <--like|--format|--gen>... [OPTIONS]";

const ANY_PROBLEM: &str = "Any problem";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, override_usage = USAGE)]
pub struct StressArgs {
    /// The puzzle, by name or Baekjoon number; left out with --against
    #[arg(value_name = "NAME", value_parser = name::OrAnyWord, required_unless_present = "against")]
    first: Option<OsString>,
    /// The solution's source, to be built as the judge would, or an executable
    #[arg(conflicts_with_all = ["command", "against"])]
    file: Option<PathBuf>,
    /// Another seed tries other puzzles
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub seed: u64,
    /// Try DIR/*.in first, and save a new failure as DIR/NAME-001.in and .out, overwriting nothing
    #[arg(long, value_name = "DIR")]
    pub save: Option<PathBuf>,
    /// Build C or C++ with the address and undefined-behaviour sanitizers
    #[arg(long, conflicts_with = "command")]
    pub sanitize: bool,
    /// The language, where the file or the command does not show it
    #[arg(long, ignore_case = true)]
    language: Option<Language>,
    /// The CPU time that one run may take [default: the judge's]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    pub time_limit: Option<Duration>,
    /// The memory that one run may take [default: the judge's]
    #[arg(long, value_name = "MIB", value_parser = value_parser!(u64).range(16..=1 << 16))]
    pub memory_limit: Option<u64>,
    /// Keep trying puzzles for this long [default: 1,200 puzzles, for a minute at most]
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
    #[arg(last = true)]
    pub command: Vec<OsString>,
    /// A solution that is known to be right, however slow: its output is the answer
    #[arg(long, value_name = "REFERENCE", help_heading = ANY_PROBLEM)]
    against: Option<PathBuf>,
    /// A program that is given a seed as its argument, and prints an input
    #[arg(long = "gen", value_name = "FILE", help_heading = ANY_PROBLEM)]
    pub generator: Option<PathBuf>,
    /// A program that reads an input, and exits with 0 if it is allowed
    #[arg(long, value_name = "FILE", help_heading = ANY_PROBLEM)]
    pub valid: Option<PathBuf>,
    /// A program that is given the paths INPUT OUTPUT ANSWER, and exits with 0 if the output is right
    #[arg(long, value_name = "FILE", help_heading = ANY_PROBLEM)]
    pub checker: Option<PathBuf>,
    #[command(flatten, next_help_heading = ANY_PROBLEM)]
    pub layout: LayoutArgs,
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = match text.strip_suffix("ms") {
        Some(milliseconds) => milliseconds.parse().map(|milliseconds: f64| milliseconds / 1000.0),
        None => text.strip_suffix('s').unwrap_or(text).parse(),
    };
    let seconds = seconds.ok().filter(|seconds| (0.001..=1e6).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected a time in seconds, such as 2 or 0.5")
}

/// What is to be tested against what.
#[derive(Clone, Copy)]
pub struct StressRequest<'a> {
    pub truth: Truth<'a>,
    pub submission: Submission<'a>,
    pub language: Option<Language>,
}

/// Where the right answers come from.
#[derive(Clone, Copy)]
pub enum Truth<'a> {
    Known(Problem),
    Reference(&'a Path),
}

impl StressRequest<'_> {
    pub fn could_be_sanitized(self) -> bool {
        matches!(self.submission, Submission::Source { sanitize: false, .. })
            && self.language.is_some_and(Language::has_sanitizers)
    }
}

impl StressArgs {
    pub fn request(&self) -> trouble::Result<StressRequest<'_>> {
        let first = self.first.as_deref().map(Path::new);
        let (truth, file) = match &self.against {
            Some(reference) => (Truth::Reference(reference), first),
            None => {
                (Truth::Known(self.problem(first.unwrap_or(Path::new("")))?), self.file.as_deref())
            }
        };
        let submission = match (file, self.command.split_first()) {
            (Some(file), None) => Submission::Source { file, sanitize: self.sanitize },
            (None, Some((program, arguments))) => Submission::Command { program, arguments },
            _ => return Err(Trouble::new("name one solution: a FILE, or a COMMAND after --")),
        };
        Ok(StressRequest {
            truth,
            submission,
            language: self.language.or_else(|| submission.language()),
        })
    }

    fn problem(&self, name: &Path) -> trouble::Result<Problem> {
        let solution = self.file.as_deref().or(Some(name).filter(|name| name.is_file()));
        let any_problem = format!(
            "To test any other grid problem, give a solution that is right, however slow, and a sample:\n  \
             gridtide stress {} --against brute.py --like sample.in",
            words::file_name(solution.unwrap_or(Path::new("main.cpp")))
        );
        let has_helper =
            [&self.generator, &self.valid, &self.checker].iter().any(|it| it.is_some());
        match name.to_str().and_then(Problem::named) {
            Some(problem) if !has_helper && self.layout.is_empty() => Ok(problem),
            Some(problem) => Err(Trouble::new(format_args!(
                "{problem} is built in, with inputs and answers of its own.\n{any_problem}"
            ))),
            None => {
                let known =
                    Problem::ALL.iter().map(|it| format!("{it} ({})", it.description().number));
                Err(Trouble::new(format_args!(
                    "{} is not a puzzle that is built in. Those are {}.\n{any_problem}",
                    words::file_name(name),
                    words::list(known, "and")
                )))
            }
        }
    }

    /// The words of a command that comes to the same failure, soonest if it is saved in `folder`.
    pub fn again(&self, folder: Option<&Path>) -> Vec<OsString> {
        let mut words = vec!["gridtide".into(), "stress".into()];
        if let (None, Some(folder)) = (&self.save, folder) {
            words.extend(["--save".into(), folder.into()]);
        }
        words.extend(env::args_os().skip(2));
        words
    }
}
