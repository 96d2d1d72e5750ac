//! The command line.

use std::env;
use std::ffi::OsString;
use std::fmt::Write;

use clap::{Parser, Subcommand};
use clap_complete::Shell;
use gridtide_core::puzzle::Problem;

use crate::commands::{generate, plan, ports, solve, stress, validate};
use crate::plumbing::trouble::{Result, Status, Trouble, print};
use crate::plumbing::words;
use crate::stress::process::supervisor;

const EXAMPLES: &str = "Examples:
  gridtide solve lake.txt
  gridtide validate lake.txt
  gridtide gen swans --size 20x60 --shape maze
  gridtide stress 7576 main.cpp
  gridtide stress swans -- ./my-solution
  gridtide stress main.cpp --against brute.py --like sample.in
  gridtide plan office.yaml --from 1.5,-0.25 --to 7,3 --radius 0.2
  gridtide ports
  gridtide completions bash

Exit status: 0 fine; 1 stress found a failure, validate said no or plan found no way; 2 trouble.";

/// Solves, draws and stress-tests grid puzzles, and plans paths on your own maps.
#[derive(Parser)]
#[command(name = "gridtide", version, after_help = puzzles() + EXAMPLES)]
enum Cli {
    #[command(flatten)]
    Offered(Command),
    /// How `stress` runs this program again, to watch over a solution
    #[command(name = supervisor::COMMAND, hide = true)]
    Supervise,
}

// A `solve` is over in a millisecond, so only the command that is used has its arguments built.
#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    /// Print the answer to each puzzle
    Solve(solve::SolveArgs),
    /// Say whether each input is exactly what the contest allows
    Validate(validate::ValidateArgs),
    /// Write a puzzle
    Gen(generate::GenerateArgs),
    /// Judge a solution on generated puzzles, and shrink the first that it fails
    Stress(Box<stress::StressArgs>),
    /// Find the best path on a robot's map, a game's map or a micromouse maze
    Plan(Box<plan::PlanArgs>),
    /// List the serial ports
    #[command(after_help = "Example:\n  gridtide ports")]
    Ports,
    /// Print completions for a shell
    #[command(after_help = "Example:\n  source <(gridtide completions bash)")]
    Completions { shell: Shell },
}

/// Does what the command line says.
pub fn run() -> Result<Status> {
    match Cli::try_parse() {
        Ok(Cli::Offered(command)) => command.run(),
        Ok(Cli::Supervise) => supervisor::run(),
        Err(mistake) if mistake.use_stderr() => {
            // If standard error is closed, there is nowhere left to complain.
            _ = defused(mistake).print();
            Ok(Status::Trouble)
        }
        Err(help) => help.print().map(|()| Status::Fine).map_err(Trouble::printing),
    }
}

/// A usage error quotes the arguments, and a control character in one would act on the terminal.
/// So the error that is shown is the one for the same arguments with such characters spelled out.
fn defused(mistake: clap::Error) -> clap::Error {
    let has_control = |word: &OsString| word.to_string_lossy().contains(char::is_control);
    if !env::args_os().any(|word| has_control(&word)) {
        return mistake;
    }
    let spelled = env::args_os().map(words::file_name);
    Cli::try_parse_from(spelled)
        .err()
        .filter(clap::Error::use_stderr)
        .unwrap_or_else(|| clap::Error::new(mistake.kind()))
}

impl Command {
    fn run(self) -> Result<Status> {
        match self {
            Self::Solve(args) => solve::run(&args),
            Self::Validate(args) => validate::run(&args),
            Self::Gen(args) => generate::run(&args),
            Self::Stress(args) => stress::run(&args),
            Self::Plan(args) => plan::run(&args),
            Self::Ports => ports::run(),
            Self::Completions { shell } => print(completions(shell)).map(|()| Status::Fine),
        }
    }
}

fn puzzles() -> String {
    let mut text = "Puzzles, by name or Baekjoon number:\n".to_owned();
    for puzzle in Problem::ALL.iter().map(|problem| problem.description()) {
        _ = writeln!(text, "  {:8} {:5}  {}", puzzle.name, puzzle.number, puzzle.summary);
    }
    text + "\n"
}

/// From the offered commands alone, since the scripts would list a hidden one too.
fn completions(shell: Shell) -> Vec<u8> {
    let program = clap::Command::new("gridtide").version(env!("CARGO_PKG_VERSION"));
    let mut script = Vec::new();
    clap_complete::generate(
        shell,
        &mut Command::augment_subcommands(program),
        "gridtide",
        &mut script,
    );
    script
}
