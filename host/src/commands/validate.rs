//! `gridtide validate`

use std::path::PathBuf;

use gridtide_core::puzzle::Problem;

use crate::commands::name;
use crate::plumbing::trouble::{Result, Status, Trouble, print};
use crate::puzzles::input::Input;
use crate::puzzles::validity;

/// Well beyond the longest input of any contest, which has 3 MB.
const MOST_BYTES: usize = 8 << 20;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  gridtide validate tests/*.in")]
pub struct ValidateArgs {
    /// The inputs; standard input if there are none, or for -
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Which puzzle it is, by name or Baekjoon number
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = name::parser())]
    problem: Option<Problem>,
}

pub fn run(args: &ValidateArgs) -> Result<Status> {
    let mut status = Status::Fine;
    for input in Input::all(&args.files) {
        let verdict =
            match input.bytes(MOST_BYTES as u64).and_then(|text| judge(&text, args.problem)) {
                Ok(Ok(problem)) => format!("valid {problem}"),
                Ok(Err(reason)) => {
                    status = status.max(Status::No);
                    format!("not valid: {reason}")
                }
                Err(trouble) => {
                    status = trouble.report();
                    continue;
                }
            };
        // With no one to read the verdicts, the status must still be that of all the inputs.
        match print(format!("{}{verdict}\n", input.label())) {
            Ok(()) | Err(Trouble::ClosedPipe) => {}
            Err(trouble) => return Err(trouble),
        }
    }
    Ok(status)
}

fn judge(text: &[u8], named: Option<Problem>) -> Result<validity::Verdict> {
    if text.len() == MOST_BYTES {
        return Ok(Err("it is far longer than any contest's input".to_owned()));
    }
    validity::check(text, named)
}
