//! The verdict on a whole run, in words.

use std::fmt::Write;

use super::hunt::Finding;
use super::judge::Judge;
use super::limits::MIB;
use super::process::Ending;
use super::source::InputSource;
use super::tally::HuntTally;
use crate::layout::{InputLayout, USUAL_RUN};
use crate::plumbing::words::count;

/// The verdict, and the input that earned it.
pub fn failure(Finding { number, entry, failure, .. }: &Finding<'_>, judge: Judge<'_>) -> String {
    let (limits, noun, origin) = (judge.limits, judge.source.noun(), &entry.origin);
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
    match entry.saved {
        Some(_) => format!("{verdict} on the saved {noun} {origin}\n"),
        None => format!("{verdict} on {noun} {number}: {origin}\n"),
    }
}

/// For a run without a failure, which got through `tried` new inputs of the `wanted` ones.
pub fn pass(tally: &HuntTally, source: &dyn InputSource, tried: usize, wanted: usize) -> String {
    let noun = source.noun();
    let passed = count(tally.passed, noun);
    let mut text = if tried < wanted {
        format!(
            "Cut short: the time ran out after {tried} of {}. No failure so far.\n",
            count(wanted, noun)
        )
    } else if tally.unanswered.count > 0 {
        format!("Passed the {passed} that the reference answered.\n")
    } else {
        format!("Passed all {passed}.\n")
    };
    if let Some(largest) = &tally.largest {
        _ = writeln!(text, "Compared: {passed}, of up to {}.", largest.words);
    }
    if source.layout().is_some_and(InputLayout::has_default_sides) {
        text += "The sides are only a default. Put the statement's limits in --sides, as in --sides 1..1000.\n";
    }
    if tried < USUAL_RUN {
        let rest = USUAL_RUN - tried;
        _ = writeln!(
            text,
            "Left out: {rest} of the usual {USUAL_RUN} {noun}s. --puzzles {USUAL_RUN} tries them all."
        );
    }
    text
}

/// What the runs used, and what was forgiven or passed over.
pub fn costs(tally: &HuntTally) -> String {
    let mut text = String::new();
    if tally.unanswered.count > 0 {
        let inputs = count(tally.unanswered.count, "input");
        _ = writeln!(text, "Not compared: {inputs}, where the reference crashed or was too slow.");
    }
    if tally.rejected.count > 0 {
        _ = writeln!(
            text,
            "Not tried: {} that broke the rules.",
            count(tally.rejected.count, "input")
        );
    }
    if let Some((time, origin)) = &tally.slowest {
        _ = writeln!(text, "Slowest: {} ms, on {origin}", time.as_millis());
        _ = writeln!(text, "Peak memory: {}", mebibytes(tally.peak_bytes));
    }
    if tally.second_chances > 0 {
        let runs = count(tally.second_chances, "run");
        _ = writeln!(text, "Not repeated: {runs} broke a limit, and kept it on a second try.");
    }
    text
}

/// Why inputs were passed over, since a mistake in the rules or in the reference could hide one in
/// the solution.
pub fn setbacks(tally: &HuntTally) -> String {
    let kinds = [("tried", &tally.rejected), ("compared", &tally.unanswered)];
    let seen = kinds.into_iter().filter(|(_, setbacks)| setbacks.count > 0);
    seen.map(|(done, it)| format!("\nThe first that was not {done}:\n\n{}\n", it.example)).collect()
}

pub fn mebibytes(bytes: u64) -> String {
    format!("{:.1} MiB", bytes as f64 / MIB as f64)
}
