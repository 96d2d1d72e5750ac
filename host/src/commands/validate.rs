//! `gridtide validate`

use std::path::PathBuf;

use gridtide_core::puzzle::Engine;

use crate::contest::{self, Contest};
use crate::input::{self, Input};
use crate::trouble::{Result, Status, print};

/// Well beyond the longest input of any contest, which is a lake of 2.25 MB.
const MOST_BYTES: usize = 32 << 20;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  gridtide validate tests/*.in")]
pub struct Args {
    /// The inputs; standard input if there are none, or for -
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Insist on one puzzle
    #[arg(long, value_name = "NAME", ignore_case = true)]
    problem: Option<Contest>,
}

pub fn run(args: &Args) -> Result<Status> {
    let mut status = Status::Fine;
    for input in Input::all(&args.files) {
        let verdict = match input.bytes(MOST_BYTES as u64).map(|text| judge(&text, args.problem)) {
            Ok(Ok(contest)) => format!("valid {}", contest.problem()),
            Ok(Err(reason)) => {
                status = status.max(Status::No);
                format!("not valid: {reason}")
            }
            Err(trouble) => {
                status = trouble.report();
                continue;
            }
        };
        print(format!("{}{verdict}\n", input.label()))?;
    }
    Ok(status)
}

fn judge(text: &[u8], insisted: Option<Contest>) -> std::result::Result<Contest, String> {
    if text.len() == MOST_BYTES {
        return Err("it is far longer than any contest's input".to_owned());
    }
    let mut reader = input::reader(Engine::Fast, insisted.map(Contest::problem));
    let (problem, _) =
        reader.feed(text).and_then(|()| reader.finish()).map_err(|error| error.to_string())?;
    let contest = Contest::of(problem).ok_or_else(|| format!("{problem} has no contest"))?;
    contest::check(contest, text).map(|()| contest)
}
