//! Finds a smaller puzzle that fails in the same way, and how much can be claimed of it.

use std::time::Instant;

use super::judge::{Attempt, Repeats};
use super::plan::Entry;
use super::process::{Ending, interrupt};
use super::shrink::{self, Trial};
use super::{Finding, Judge, Limits};
use crate::plumbing::progress;
use crate::plumbing::trouble::Result;

pub struct Reduced {
    pub failure: Attempt,
    pub extent: Extent,
    pub repeats: Repeats,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Extent {
    /// No shrinking was tried, or none of it held.
    AsFound,
    /// By the deadline or by Ctrl-C.
    Stopped,
    /// Smaller ones may fail too: they came near a limit, or the failure comes and goes.
    Uncertain,
    Minimal,
}

impl Reduced {
    /// Whether it crashed, or fails only sometimes.
    pub const fn smells_of_bad_memory(&self) -> bool {
        matches!(self.failure.run.ending, Ending::Crashed(_)) || self.repeats.passed > 0
    }
}

pub fn reduce(found: Finding, judge: Judge<'_>, seed: u64, deadline: Instant) -> Result<Reduced> {
    let Finding { entry, failure, repeats } = found;
    // A saved puzzle is there to check a fix quickly, and has been shrunk already.
    if repeats.never_failed() || matches!(entry, Entry::Saved(..)) {
        return Ok(Reduced { failure, extent: Extent::AsFound, repeats });
    }
    let (smallest, extent) = shrink(failure.clone(), judge, seed, deadline)?;
    let last = if smallest.case == failure.case { repeats } else { judge.repeat(&smallest)? };
    if last.never_failed() {
        return Ok(Reduced { failure, extent: Extent::AsFound, repeats });
    }
    let is_steady = repeats.passed + last.passed == 0;
    Ok(Reduced {
        failure: smallest,
        extent: if is_steady { extent } else { Extent::Uncertain },
        repeats: last,
    })
}

fn shrink(
    mut best: Attempt,
    judge: Judge<'_>,
    seed: u64,
    deadline: Instant,
) -> Result<(Attempt, Extent)> {
    let spinner = progress::spinner("shrinking {msg}");
    // The smallest puzzle that runs out of time would do so only on some runs. So one is taken
    // only if it needs a quarter more.
    let limit = judge.limits.time;
    let time = if best.run.ending == Ending::OutOfTime { limit * 5 / 4 } else { limit };
    let judge = Judge { limits: Limits { time, ..judge.limits }, ..judge };
    let mut came_near = false;
    let is_complete = shrink::smallest(best.case.clone(), seed, &mut |case| {
        if Instant::now() >= deadline {
            return Ok(Trial::Stop);
        }
        let attempt = judge.attempt(case.clone())?;
        if interrupt::has_come() {
            Ok(Trial::Stop)
        } else if attempt.fails_like(&best) {
            spinner.set_message(format!("to {}x{}", case.size.rows, case.size.cols));
            best = attempt;
            Ok(Trial::Fails)
        } else {
            came_near |= attempt.run.usage.cpu_time > limit;
            Ok(Trial::Passes)
        }
    })?;
    let extent = match (is_complete, came_near) {
        (false, _) => Extent::Stopped,
        (true, true) => Extent::Uncertain,
        (true, false) => Extent::Minimal,
    };
    Ok((best, extent))
}
