//! The command line.

use std::env;
use std::ffi::OsString;

use clap::{CommandFactory, Parser, Subcommand};
use clap_complete::Shell;

use crate::commands::{generate, ports, solve, stress, validate};
use crate::stress::supervisor;
use crate::trouble::{Result, Status, print};

const EXAMPLES: &str = "Examples:
  gridtide solve lake.txt
  gridtide validate lake.txt
  gridtide gen swans --size 20x60 --shape maze
  gridtide stress swans -- ./my-solution
  gridtide ports
  gridtide completions bash

Exit status: 0 fine; 1 stress found a failure or validate said no; 2 trouble.";

/// Solves, draws and stress-tests three grid puzzles: volcano, swans and forest.
#[derive(Parser)]
#[command(name = "gridtide", version, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Print the answer to each puzzle
    Solve(solve::Args),
    /// Say whether each input is exactly what the contest allows
    Validate(validate::Args),
    /// Write a puzzle
    Gen(generate::Args),
    /// Run a solution on generated puzzles, and shrink the first that it fails
    Stress(stress::Args),
    /// List the serial ports
    #[command(after_help = "Example:\n  gridtide ports")]
    Ports,
    /// Print completions for a shell
    #[command(after_help = "Example:\n  source <(gridtide completions bash)")]
    Completions { shell: Shell },
    /// How `stress` runs the program again to watch over a solution. It is not offered to users.
    #[command(skip)]
    Supervise(Vec<OsString>),
}

/// Reads the command line, or exits with a usage message.
pub fn parse() -> Command {
    let mut words = env::args_os().skip(1);
    let (name, rest): (_, Vec<OsString>) = (words.next().unwrap_or_default(), words.collect());
    let is_flag = |word: &OsString| word != "-" && word.as_encoded_bytes().starts_with(b"-");
    // A plain `solve` is over in a millisecond, so it does not wait for the parser to be built,
    // however many commands that comes to know.
    if name == "solve" && !rest.iter().any(is_flag) {
        Command::Solve(solve::Args::plain(rest.into_iter().map(Into::into).collect()))
    } else if name == supervisor::COMMAND {
        Command::Supervise(rest)
    } else {
        Cli::parse().command
    }
}

impl Command {
    pub fn run(self) -> Result<Status> {
        match self {
            Self::Solve(args) => solve::run(&args),
            Self::Validate(args) => validate::run(&args),
            Self::Gen(args) => generate::run(&args),
            Self::Stress(args) => stress::run(&args),
            Self::Ports => ports::run(),
            Self::Completions { shell } => {
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut Cli::command(), "gridtide", &mut script);
                print(script).map(|()| Status::Fine)
            }
            Self::Supervise(words) => supervisor::run(&words),
        }
    }
}
