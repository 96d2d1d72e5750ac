//! One failure in words: the input, both outputs, and why they differ.

use std::fmt::Write;
use std::path::Path;

use super::judge::{Attempt, Repeats};
use super::process::Ending;
use super::reduce::{Reduced, ShrinkExtent};
use super::report::mebibytes;
use super::source::{InputSource, NoAnswer};
use super::{outputs, shell, visible};
use crate::layout::InputLayout;
use crate::plumbing::trouble::Result;
use crate::plumbing::words::{count, file_name};

/// A larger input would bury the report, so it goes to a file.
const MOST_PRINTED_LINES: usize = 24;
const MOST_PRINTED_COLUMNS: usize = 100;
/// A sanitizer or Java names the fault at the start of standard error, and Python at the end.
const FIRST_REMARKS: usize = 7;
const LAST_REMARKS: usize = 2;

pub fn fits_the_screen(input: &str) -> bool {
    input.lines().count() <= MOST_PRINTED_LINES
        && input.lines().all(|line| line.len() <= MOST_PRINTED_COLUMNS)
}

pub fn text(reduced: &Reduced, source: &dyn InputSource, saved: Option<&Path>) -> Result<String> {
    let failure @ Attempt { input, run, .. } = &reduced.failure;
    let mut text = format!("\n{}:\n", introduction(reduced, source));
    if fits_the_screen(input) {
        _ = writeln!(text, "\n{}", visible::lines(input.as_bytes(), MOST_PRINTED_LINES));
    } else if let Some(saved) = saved {
        _ = writeln!(text, "(too long to print: see {})", file_name(saved));
    }
    text += &both_outputs(failure);

    let misleading_form = form(failure, source)?;
    let notes = [unsteadiness(reduced.repeats), ignored_input(failure), ending(failure)];
    for note in notes.iter().chain([&misleading_form]).flatten() {
        _ = writeln!(text, "{note}");
    }
    if source.may_lack_a_checker() && misleading_form.is_none() && may_be_another_route(failure) {
        text += "The outputs are equally long. If several are right, as with routes, give a --checker.\n";
    }
    text.extend(source.layout().map(|layout| unlikeness(reduced, layout)));
    // Where the answer is not what is wrong, the reasons for it would only distract. The map still
    // helps with a crash.
    let explanation = match run.ending {
        Ending::Finished if !run.ignored_input && misleading_form.is_none() => {
            source.explain(input, Some(&String::from_utf8_lossy(run.output.trim_ascii_end())))?
        }
        Ending::Crashed(_) if fits_the_screen(input) => source.explain(input, None)?,
        _ => None,
    };
    text.extend(explanation.map(|explanation| format!("\n{explanation}")));
    Ok(text)
}

fn introduction(Reduced { failure, extent, .. }: &Reduced, source: &dyn InputSource) -> String {
    let layout = source.layout().and_then(|layout| layout.fitting(&failure.input));
    let size = layout.and_then(|layout| layout.size_of(&failure.input));
    let size = size.unwrap_or_else(|| count(failure.input.lines().count(), "line"));
    match extent {
        ShrinkExtent::AsFound => format!("The {}, of {size}", source.noun()),
        ShrinkExtent::ShortestSeen if source.layout().is_some() => {
            format!("The shortest failure seen, of {size} (it is not laid out as the samples are)")
        }
        ShrinkExtent::ShortestSeen => {
            format!("The shortest failure seen, of {size} (--format or --like would shrink it)")
        }
        ShrinkExtent::Stopped => format!("Shrunk to {size}, when shrinking was stopped"),
        ShrinkExtent::Uncertain => format!("Shrunk to {size}, though a smaller one may fail too"),
        ShrinkExtent::Minimal => format!("Shrunk to {size}, where nothing more can be taken away"),
    }
}

/// With what the run used, and what it and the checker said.
fn both_outputs(failure @ Attempt { run, answer, fault, .. }: &Attempt) -> String {
    let mut text = match answer {
        Ok(expected) if run.ending == Ending::Finished => {
            outputs::side_by_side(expected, &run.output)
        }
        Ok(expected) => {
            outputs::labelled("expected", expected) + &outputs::labelled("received", &run.output)
        }
        Err(_) => outputs::labelled("received", &run.output),
    };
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
    for line in fault.iter().flatten() {
        _ = writeln!(text, " checker: {line}");
    }
    if let Err(NoAnswer { reason, .. }) = answer {
        _ = writeln!(
            text,
            "There is no answer to compare with, so check that the problem allows this input.\n{reason}"
        );
    }
    text
}

fn may_be_another_route(failure: &Attempt) -> bool {
    let expected = failure.expected().filter(|_| failure.fault.is_some());
    expected.is_some_and(|answer| outputs::are_equally_long_routes(&failure.run.output, answer))
}

/// Each way in which the input is unlike every sample, with the option that rules it out.
fn unlikeness(Reduced { failure, found, .. }: &Reduced, layout: &InputLayout) -> String {
    let broken_at_first = layout.broken_habits(found);
    let (suspects, cleared): (Vec<_>, Vec<_>) = layout
        .broken_habits(&failure.input)
        .into_iter()
        .partition(|it| broken_at_first.contains(it));
    let mut text = String::new();
    for (habits, heading) in [
        (
            suspects,
            "This input is unlike the samples. If the statement promises one of these, add its option:",
        ),
        (cleared, "Shrinking has made it unlike the samples, but it failed before that too:"),
    ] {
        let options = Vec::from_iter(habits.iter().map(|habit| shell::line(habit.option())));
        let Some(width) = options.iter().map(|option| option.chars().count()).max() else {
            continue;
        };
        _ = writeln!(text, "\n{heading}");
        for (option, habit) in options.iter().zip(habits) {
            _ = writeln!(text, "  {option:width$}   In every sample, {habit}.");
        }
    }
    text
}

fn unsteadiness(Repeats { failed, passed }: Repeats) -> Option<String> {
    (passed > 0).then(|| {
        format!(
            "The failure does not repeat reliably: it came again in {failed} of {}. Look for memory \
             that is read before it is set, chance, a clock, or a file that runs share.",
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
fn ending(failure @ Attempt { run, .. }: &Attempt) -> Option<String> {
    let fault = match run.ending {
        Ending::Crashed(_) => "the judge also wants exit status 0",
        Ending::OutOfTime => "it took too long",
        Ending::Stalled => "the program then did not end",
        Ending::OutOfMemory => "it took too much memory",
        _ => return None,
    };
    outputs::agree(&run.output, failure.expected()?)
        .then(|| format!("The answer is right, but {fault}."))
}

/// What is wrong with how the answer is written, where that is hard to see.
fn form(
    failure @ Attempt { input, run, .. }: &Attempt,
    source: &dyn InputSource,
) -> Result<Option<String>> {
    let Some(expected) = failure.expected().filter(|_| failure.fault.is_some()) else {
        return Ok(None);
    };
    let (output, answer) =
        (String::from_utf8_lossy(&run.output), String::from_utf8_lossy(expected));
    let is_strange = |&c: &char| !c.is_ascii_graphic() && !c.is_ascii_whitespace();
    if output.split_ascii_whitespace().eq(answer.split_ascii_whitespace()) {
        let note =
            "They differ only in white space, which the judge ignores only at the end of a line.";
        return Ok((!outputs::agree(&run.output, expected)).then(|| note.to_owned()));
    }
    if let Some(end) = outputs::last_lines(&run.output, expected)
        && source.fault(input, end, expected)?.is_none()
    {
        let lines = outputs::lines(end).count();
        let end = if lines == 1 { "line is".to_owned() } else { format!("{lines} lines are") };
        return Ok(Some(format!(
            "The last {end} right. If the rest is debugging, print it to standard error."
        )));
    }
    let stranger = output.chars().find(is_strange).filter(|&c| !answer.contains(c));
    Ok(stranger.map(|stranger| {
        let name = match stranger {
            '\u{FEFF}' => "a byte-order mark (U+FEFF)".to_owned(),
            '\u{A0}' => "a no-break space (U+00A0)".to_owned(),
            char::REPLACEMENT_CHARACTER => "bytes that are not UTF-8".to_owned(),
            _ => format!("the character {}", visible::code_point(stranger)),
        };
        format!("The output holds {name}, which the answer does not.")
    }))
}
