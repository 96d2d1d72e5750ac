//! Has the user's checker judge an output.

use std::fs;

use super::helper::{self, Helper};
use super::ruling::Ruling;
use super::trouble_on;
use crate::plumbing::trouble::{Context, Result};
use crate::stress::outputs;
use crate::stress::solution::temporary_folder;

/// `None` if `output` is right, and otherwise what the checker said.
pub fn fault(
    checker: &Helper,
    input: &str,
    output: &[u8],
    answer: &[u8],
) -> Result<Option<Vec<String>>> {
    let (ruling, reason) = ask(checker, input, output, answer)?;
    let is_right = match ruling {
        // Nothing says what full marks are, except what the answer itself gets.
        Ruling::Score(score) if score > 0.0 => {
            matches!(ask(checker, input, answer, answer)?.0, Ruling::Score(full) if score >= full)
        }
        ruling => ruling == Ruling::Yes,
    };
    if !is_right && outputs::agree(output, answer) {
        let what =
            format!("{checker} rejects the reference's own output, so one of the two is wrong");
        return Err(trouble_on(input, helper::with_reason(what, &reason)));
    }
    Ok((!is_right).then_some(reason))
}

/// A checker that comes to no verdict is trouble.
fn ask(
    checker: &Helper,
    input: &str,
    output: &[u8],
    answer: &[u8],
) -> Result<(Ruling, Vec<String>)> {
    let folder = temporary_folder()?;
    let paths = ["input", "output", "answer"].map(|name| folder.path().join(name));
    for (path, text) in paths.iter().zip([input.as_bytes(), output, answer]) {
        fs::write(path, text).context("cannot write the checker's files")?;
    }
    let run = checker.run(&paths.each_ref().map(|path| path.as_os_str()), "")?;
    let reason = helper::reason(&run);
    let what = match Ruling::of_checker(&run) {
        Ruling::Broken => checker.mishap(&run, checker.limits.time),
        Ruling::GivenUp => helper::with_reason(
            format!(
                "{checker} exits with 3, which is testlib's _fail: the fault is its own or the reference's"
            ),
            &reason,
        ),
        ruling => return Ok((ruling, reason)),
    };
    let both = outputs::labelled("expected", answer) + &outputs::labelled("received", output);
    Err(trouble_on(input, format_args!("{what}\n{}", both.trim_end())))
}
