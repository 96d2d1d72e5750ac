//! How the time of a solution that is too slow grows with the size of its input.

use std::fmt::Write;
use std::time::Duration;

use super::judge::{Attempt, Judge};
use super::process::Ending;
use crate::layout::{InputLayout, Trial};
use crate::plumbing::interrupt;
use crate::plumbing::trouble::Result;

/// Each input has about this many times the cells of the next smaller one.
const RATIO: usize = 4;
const MOST_PARTS: usize = 5;
/// Cutting an input takes no runs, but is given up after this many tries.
const MOST_CUTS: usize = 300;
/// Times that differ by less say nothing.
const NOISE: Duration = Duration::from_millis(5);

/// A table of the times on parts of the input of `failure`, which ran out of time. `None` if that
/// input has no parts to speak of.
pub fn table(judge: Judge<'_>, failure: &Attempt) -> Result<Option<String>> {
    let Some(layout) = judge.source.layout().and_then(|it| it.fitting(&failure.input)) else {
        return Ok(None);
    };
    let mut inputs = vec![failure.input.clone()];
    while inputs.len() <= MOST_PARTS
        && let Some(part) = part_of(&inputs[0], &layout, judge)?
    {
        inputs.insert(0, part);
    }
    // From the smallest up, until one is too slow.
    let mut runs = Vec::new();
    for input in inputs {
        let run = if input == failure.input { failure.run.clone() } else { judge.run(&input)? };
        let is_last = run.ending.is_over_a_limit();
        runs.push((input, run));
        if is_last {
            break;
        }
    }
    if runs.len() == 1 || interrupt::has_come() {
        return Ok(None);
    }
    let mut text = "How the time grows, on parts of the input that failed first:\n".to_owned();
    for (input, run) in &runs {
        let size = layout.size_of(input).unwrap_or_default();
        let over = if run.ending == Ending::OutOfTime { "over " } else { "" };
        let time = format!("{over}{} ms", run.usage.cpu_time.min(judge.limits.time).as_millis());
        _ = writeln!(text, "  {size:>12} {time:>14}");
    }
    let finished = runs.iter().filter(|(_, run)| run.ending == Ending::Finished);
    let points: Vec<_> = finished
        .filter_map(|(input, run)| Some((layout.cells_of(input)?, run.usage.cpu_time)))
        .collect();
    if let Some(power) = power(&points) {
        _ = writeln!(text, "That is about the number of cells to the power {power:.1}.");
    }
    Ok(Some(text))
}

/// The exponent between the two largest of three or more sizes. The time of the smallest is taken for what
/// it costs to start the program.
fn power(points: &[(usize, Duration)]) -> Option<f64> {
    let &[(_, start), .., (fewer, shorter), (more, longer)] = points else { return None };
    let [shorter, longer] = [shorter, longer].map(|time| time.saturating_sub(start));
    (shorter > NOISE && longer > shorter)
        .then(|| longer.div_duration_f64(shorter).log(more as f64 / fewer as f64))
}

/// Has the shrinker cut `input` down, and takes each allowed cut that does not go too far.
fn part_of(input: &str, layout: &InputLayout, judge: Judge<'_>) -> Result<Option<String>> {
    let cells = |input: &str| layout.cells_of(input).unwrap_or(0);
    let (whole, mut tries) = (cells(input), 0);
    let (mut part, mut least) = (None, whole);
    layout.shrink(input, &mut |cut| {
        tries += 1;
        let is_small_enough = least * (RATIO - 1) <= whole;
        if tries > MOST_CUTS || is_small_enough {
            return Ok(Trial::Stop);
        }
        let is_wanted = (whole / (RATIO + 1)..least).contains(&cells(cut));
        if !is_wanted || judge.source.objection(cut)?.is_some() {
            return Ok(Trial::Passes);
        }
        (part, least) = (Some(cut.to_owned()), cells(cut));
        Ok(Trial::Fails)
    })?;
    Ok(part.filter(|_| least * 2 <= whole))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_time_to_start_does_not_flatten_the_power() {
        let quadratic = [1, 100, 400]
            .map(|cells| (cells, Duration::from_micros(90_000 + (cells * cells) as u64)));
        assert!((power(&quadratic).unwrap() - 2.0).abs() < 0.01);
        assert_eq!(power(&[1, 4, 16].map(|cells| (cells, Duration::from_millis(90)))), None);
    }
}
