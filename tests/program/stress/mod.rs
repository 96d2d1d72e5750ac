//! `stress`, on solutions that are right, wrong, or badly behaved.

mod against;
mod fairness;
mod helpers;
mod layouts;
mod limits;
mod mistakes;
mod reports;
mod sources;
mod surroundings;

use std::ffi::OsStr;
use std::process::Command;

use gridtide_tests::program::{Outcome, command};
use tempfile::TempDir;

const SOLUTION: &str = env!("CARGO_BIN_EXE_solution");

/// `gridtide stress`, with the words of `line`, in `folder`. That is its temporary folder too, so a
/// failure that it saves there goes with the test.
fn stress(folder: &TempDir, line: &str) -> Command {
    let mut stress = command(&["stress"]);
    stress.args(line.split_whitespace()).current_dir(folder).env("TMPDIR", folder.path());
    stress.env_remove("RUST_BACKTRACE").env("LC_ALL", "C");
    stress
}

/// The same, on our own solution with the given arguments.
fn stress_ours(folder: &TempDir, line: &str, arguments: &[impl AsRef<OsStr>]) -> Command {
    let mut stress = stress(folder, line);
    stress.args(["--", SOLUTION]).args(arguments);
    stress
}

fn outcome(mut command: Command) -> Outcome {
    Outcome::of(&mut command, b"")
}

/// Runs our own solution, in a fresh folder.
fn judge(line: &str, arguments: &[&str]) -> Outcome {
    outcome(stress_ours(&TempDir::new().unwrap(), line, arguments))
}

/// Standard output, after exit status 1.
#[track_caller]
fn failure(outcome: Outcome) -> String {
    assert_eq!(outcome.status, Some(1), "{outcome:?}");
    outcome.out
}

#[track_caller]
fn assert_says(text: &str, phrases: &[&str]) {
    for phrase in phrases {
        assert!(text.contains(phrase), "no {phrase:?} in:\n{text}");
    }
}
