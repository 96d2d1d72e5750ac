//! Finds a smaller input that fails in the same way, and how much can be claimed of it.

use std::mem::discriminant;
use std::time::{Duration, Instant};

use indicatif::ProgressBar;

use super::hunt::Finding;
use super::judge::{Attempt, Judge, Repeats};
use super::limits::Limits;
use super::process::Ending;
use crate::layout::{Trial, USUAL_RUN};
use crate::plumbing::trouble::{Result, remark};
use crate::plumbing::{interrupt, progress};

/// A failure with no more cells than this can be followed by hand, and is left at that.
const SMALL_ENOUGH: usize = 9;
/// With more cells than this, each step of shrinking is slow, and there are many.
const LARGE: usize = 200;
/// The most cells of an input that is tried as a fresh start.
const TINY: usize = 36;
/// How many of a generator's inputs are looked at, where they cannot be shrunk.
const SEVERAL: usize = 200;

pub struct Reduced {
    pub failure: Attempt,
    pub extent: ShrinkExtent,
    pub repeats: Repeats,
    /// The input that failed first.
    pub found: String,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ShrinkExtent {
    /// No shrinking was tried, or none of it held.
    AsFound,
    /// There is no layout to shrink it by.
    ShortestSeen,
    /// By the deadline, by Ctrl-C, or by another program's fault.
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

pub fn reduce(
    finding: Finding<'_>,
    judge: Judge<'_>,
    seed: u64,
    time: Duration,
) -> Result<Reduced> {
    let Finding { number, entry, failure, repeats } = finding;
    let found = failure.input.clone();
    // A saved input is there to check a fix quickly, and has been shrunk already.
    if repeats.never_failed() || entry.saved.is_some() {
        return Ok(Reduced { failure, extent: ShrinkExtent::AsFound, repeats, found });
    }
    let mut reducer = Reducer {
        judge,
        best: failure.clone(),
        deadline: Instant::now() + time,
        came_near: false,
        spinner: progress::spinner("shrinking {msg}"),
    };
    // The failure stands, whatever another program then does on another input.
    let extent = reducer.run(seed, number).unwrap_or_else(|trouble| {
        reducer
            .spinner
            .suspend(|| remark(format_args!("Shrinking has stopped: {}", trouble.cause())));
        ShrinkExtent::Stopped
    });
    let smallest = reducer.best;
    let last = if smallest.input == failure.input { repeats } else { judge.repeat(&smallest)? };
    if last.never_failed() {
        return Ok(Reduced { failure, extent: ShrinkExtent::AsFound, repeats, found });
    }
    let is_certain = repeats.passed + last.passed == 0 && !reducer.came_near;
    let extent = if extent == ShrinkExtent::Minimal && !is_certain {
        ShrinkExtent::Uncertain
    } else {
        extent
    };
    Ok(Reduced { failure: smallest, extent, repeats: last, found })
}

struct Reducer<'a> {
    judge: Judge<'a>,
    best: Attempt,
    deadline: Instant,
    /// Whether a smaller input was over the time limit, but not by enough to be taken.
    came_near: bool,
    spinner: ProgressBar,
}

impl Reducer<'_> {
    /// `tried` of the entries of `seed` have been passed already.
    fn run(&mut self, seed: u64, tried: usize) -> Result<ShrinkExtent> {
        let source = self.judge.source;
        let mut entries = source.entries(seed).skip(tried);
        let Some(layout) = source.layout().and_then(|it| it.fitting(&self.best.input)) else {
            for entry in entries.take(SEVERAL) {
                let input = (entry.make)()?;
                if input.len() < self.best.input.len() {
                    self.offer(&input)?;
                }
                if self.must_stop() {
                    break;
                }
            }
            return Ok(ShrinkExtent::ShortestSeen);
        };
        let cells = |input: &str| layout.cells_of(input).unwrap_or(usize::MAX);
        let mut tiny = entries.by_ref().take(USUAL_RUN).filter(|entry| entry.cells <= TINY);
        // Offers new inputs of fewer cells, until one fails or the time is up.
        let mut start_afresh = |reducer: &mut Self, until: Instant| -> Result<bool> {
            let most = cells(&reducer.best.input);
            while Instant::now() < until
                && !interrupt::has_come()
                && let Some(entry) = tiny.find(|entry| entry.cells < most)
            {
                let input = (entry.make)()?;
                let is_better =
                    cells(&input) < most && layout.stays_alike(&reducer.best.input, &input);
                if is_better && reducer.offer(&input)? == Trial::Fails {
                    return Ok(true);
                }
            }
            Ok(false)
        };
        // A large input may be the first to show a mistake that a tiny one shows too.
        if cells(&self.best.input) > LARGE {
            let third = self.deadline.saturating_duration_since(Instant::now()) / 3;
            start_afresh(self, Instant::now() + third)?;
        }
        loop {
            if !layout.shrink(&self.best.input.clone(), &mut |input| self.offer(input))? {
                return Ok(ShrinkExtent::Stopped);
            }
            // Shrinking can end where no one change helps, though a smaller input of another form fails.
            let may_be_a_dead_end = (SMALL_ENOUGH + 1..=LARGE).contains(&cells(&self.best.input));
            if !may_be_a_dead_end || !start_afresh(self, self.deadline)? {
                return Ok(ShrinkExtent::Minimal);
            }
        }
    }

    fn must_stop(&self) -> bool {
        Instant::now() >= self.deadline || interrupt::has_come()
    }

    /// Keeps `input` if the problem allows it, and the solution fails on it in the same way.
    fn offer(&mut self, input: &str) -> Result<Trial> {
        if self.must_stop() {
            return Ok(Trial::Stop);
        }
        let Judge { source, limits, .. } = self.judge;
        if source.objection(input)?.is_some() {
            return Ok(Trial::Passes);
        }
        // The smallest input that runs out of time would do so only on some runs. So one is taken
        // only if it needs a quarter more.
        let is_too_slow = self.best.run.ending == Ending::OutOfTime;
        let time = if is_too_slow { limits.time * 5 / 4 } else { limits.time };
        let judge = Judge { limits: Limits { time, ..limits }, ..self.judge };
        let run = judge.run(input)?;
        if discriminant(&run.ending) != discriminant(&self.best.run.ending) {
            self.came_near |= run.usage.cpu_time > limits.time;
            return Ok(if interrupt::has_come() { Trial::Stop } else { Trial::Passes });
        }
        // A reference that has been too slow is only given the time to show that it would crash.
        let had_answer = self.best.answer.is_ok();
        let answer =
            if had_answer { source.answer(input) } else { source.answer_within(time, input) };
        let attempt = judge.assess(input.to_owned(), run, answer?)?;
        // An input without an answer may be one that the problem forbids.
        let is_as_certain = attempt.answer.is_ok() || !had_answer;
        Ok(if interrupt::has_come() {
            Trial::Stop
        } else if attempt.has_failed() && is_as_certain {
            let size = source.layout().and_then(|layout| layout.size_of(input));
            self.spinner.set_message(size.map(|size| format!("to {size}")).unwrap_or_default());
            self.best = attempt;
            Trial::Fails
        } else {
            Trial::Passes
        })
    }
}
