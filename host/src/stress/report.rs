//! Puts the outcome into words.

use std::ffi::OsStr;
use std::fmt::Write;
use std::path::Path;

use super::hunt::Tally;
use super::judge::{Attempt, Repeats};
use super::plan::Entry;
use super::process::Ending;
use super::reduce::{Extent, Reduced};
use super::{Finding, Limits, MIB, visible};
use crate::plumbing::trouble::{Context, Result};
use crate::plumbing::words::count;
use crate::puzzles::explain;

/// A larger puzzle would bury the report, so it goes to a file.
const MOST_PRINTED_LINES: usize = 24;
const MOST_PRINTED_COLUMNS: usize = 100;
/// A longer puzzle does not belong on a command line.
const LONGEST_INLINE: usize = 400;
/// A sanitizer or Java names the fault at the start of standard error, and Python at the end.
const FIRST_REMARKS: usize = 7;
const LAST_REMARKS: usize = 2;

/// The verdict, and the puzzle that earned it.
pub fn heading(Finding { entry, failure, .. }: &Finding, limits: Limits) -> String {
    let verdict = match &failure.run.ending {
        Ending::Crashed(how) => format!("Crash ({how})"),
        Ending::OutOfTime => format!("Time-out (over {} s of CPU time)", limits.time.as_secs_f64()),
        Ending::Stalled => {
            format!("Time-out (still waiting after {} s)", limits.idle_time().as_secs_f64())
        }
        Ending::OutOfMemory => format!("Memory limit exceeded (over {} MiB)", limits.bytes / MIB),
        Ending::Flooded => "Wrong answer (the output does not end)".to_owned(),
        _ => "Wrong answer".to_owned(),
    };
    match entry {
        Entry::Saved(..) => format!("{verdict} on the saved puzzle {entry}\n"),
        Entry::Generated(number, _) => format!("{verdict} on puzzle {number}: {entry}\n"),
    }
}

/// What the runs used, and what was forgiven.
pub fn costs(tally: &Tally) -> String {
    let mut text = String::new();
    if let Some((time, puzzle)) = &tally.slowest {
        _ = writeln!(text, "Slowest: {} ms, on {puzzle}", time.as_millis());
        _ = writeln!(text, "Peak memory: {}", mebibytes(tally.peak_bytes));
    }
    if tally.second_chances > 0 {
        let runs = count(tally.second_chances, "run");
        _ = writeln!(text, "Not repeated: {runs} broke a limit, and kept it on a second try.");
    }
    if tally.needs_to_be_alone {
        text += "Not repeated: failures while several copies ran at once, so the rest ran one at a time. If the copies share a file, use --jobs 1.\n";
    }
    text
}

fn mebibytes(bytes: u64) -> String {
    format!("{:.1} MiB", bytes as f64 / MIB as f64)
}

pub fn fits_the_screen(puzzle: &str) -> bool {
    puzzle.lines().count() <= MOST_PRINTED_LINES
        && puzzle.lines().all(|line| line.len() <= MOST_PRINTED_COLUMNS)
}

/// The puzzle, both answers, and why they differ.
pub fn evidence(reduced: &Reduced, saved: Option<&Path>) -> Result<String> {
    let failure @ Attempt { case, expected, run } = &reduced.failure;
    let mut text = format!("\n{}:\n", introduction(reduced));
    let puzzle = case.text();
    if fits_the_screen(&puzzle) {
        _ = writeln!(text, "\n{puzzle}");
    } else if let Some(saved) = saved {
        _ = writeln!(text, "(too long to print: see {})", visible::name(saved));
    }
    _ = writeln!(text, "expected: {expected}\nreceived: {}", received(&run.output));
    if failure.has_broken_a_limit() {
        let (time, memory) = (run.usage.cpu_time.as_millis(), mebibytes(run.usage.peak_bytes));
        _ = writeln!(
            text,
            "    used: {time} ms of CPU time and {memory}, when it ended or was stopped"
        );
    }
    for line in visible::excerpt(&run.remarks, FIRST_REMARKS, LAST_REMARKS) {
        _ = writeln!(text, "  stderr: {line}");
    }
    for note in
        [unsteadiness(reduced.repeats), ignored_input(failure), ending(failure), form(failure)]
    {
        text.extend(note.map(|note| note + "\n"));
    }
    // Where the answer is not what is wrong, the reasons for it would only distract. The map still
    // helps with a crash.
    if run.ending == Ending::Finished && !run.ignored_input && form(failure).is_none() {
        let received = String::from_utf8_lossy(&run.output);
        _ = write!(
            text,
            "\n{}",
            explain::why(case.read()?.puzzle().context("cannot read")?, Some(&received))?
        );
    } else if fits_the_screen(&puzzle) && matches!(run.ending, Ending::Crashed(_)) {
        _ = write!(
            text,
            "\n{}",
            explain::why(case.read()?.puzzle().context("cannot read")?, None)?
        );
    }
    Ok(text)
}

fn introduction(Reduced { failure, extent, .. }: &Reduced) -> String {
    let size = format!("{}x{}", failure.case.size.rows, failure.case.size.cols);
    match extent {
        Extent::AsFound => format!("The puzzle, of {size}"),
        Extent::Stopped => format!("Shrunk to {size}, when shrinking was stopped"),
        Extent::Uncertain => format!("Shrunk to {size}, though a smaller one may fail too"),
        Extent::Minimal => format!("Shrunk to {size}, where nothing more can be taken away"),
    }
}

fn received(output: &[u8]) -> String {
    match output {
        [] => "(nothing)".to_owned(),
        [b' ', ..] => format!("\"{}\"", visible::line(output)),
        _ => visible::line(output),
    }
}

fn unsteadiness(Repeats { failed, passed }: Repeats) -> Option<String> {
    (passed > 0).then(|| {
        format!(
            "The failure does not repeat reliably: it came again in {failed} of {}. Look for memory that is read before it is set, chance, or a clock.",
            count(failed + passed, "more run")
        )
    })
}

fn ignored_input(failure: &Attempt) -> Option<String> {
    failure.run.ignored_input.then(|| {
        "It read none of its standard input. Does it open a file of its own, as with freopen?"
            .to_owned()
    })
}

/// For a failure with the right answer, which would otherwise look like none.
fn ending(Attempt { expected, run, .. }: &Attempt) -> Option<String> {
    let fault = match run.ending {
        Ending::Crashed(_) => "the judge also wants exit status 0",
        Ending::OutOfTime => "it took too long",
        Ending::Stalled => "the program then did not end",
        Ending::OutOfMemory => "it took too much memory",
        _ => return None,
    };
    (run.output == expected.to_string().as_bytes())
        .then(|| format!("The answer is right, but {fault}."))
}

/// What is wrong with how the answer is written, where that is hard to see.
fn form(Attempt { expected, run, .. }: &Attempt) -> Option<String> {
    let (output, expected) = (String::from_utf8_lossy(&run.output), expected.to_string());
    if let Some(stranger) =
        output.chars().find(|c| !c.is_ascii_graphic() && !c.is_ascii_whitespace())
    {
        let name = match stranger {
            '\u{FEFF}' => "a byte-order mark (U+FEFF)".to_owned(),
            '\u{A0}' => "a no-break space (U+00A0)".to_owned(),
            char::REPLACEMENT_CHARACTER => "bytes that are not UTF-8".to_owned(),
            _ => format!("the character {}", visible::code_point(stranger)),
        };
        return Some(format!("The output holds {name}, which no answer does."));
    }
    let has_same_words = output.split_ascii_whitespace().eq(expected.split(' '));
    (has_same_words && output != expected).then(|| {
        "They differ only in white space, which the judge ignores only at the end.".to_owned()
    })
}

/// A shell command that runs `command` on the puzzle, if the puzzle is saved or short.
pub fn rerun(command: &[impl AsRef<OsStr>], puzzle: &str, saved: Option<&Path>) -> Option<String> {
    let command = shell_words(command);
    match saved {
        Some(saved) => Some(format!("{command} < {}", shell_words(&[saved]))),
        None if puzzle.len() <= LONGEST_INLINE => {
            Some(format!("printf '{}' | {command}", puzzle.replace('\n', "\\n")))
        }
        None => None,
    }
}

pub fn shell_words(words: &[impl AsRef<OsStr>]) -> String {
    let words: Vec<_> = words.iter().map(|word| word.as_ref().to_string_lossy()).collect();
    // Only a NUL cannot be quoted, and no argument holds one.
    let line = shlex::try_join(words.iter().map(AsRef::as_ref)).unwrap_or_default();
    // A script after `sh -c` has to keep its lines.
    line.split('\n').map(visible::name).collect::<Vec<_>>().join("\n")
}
