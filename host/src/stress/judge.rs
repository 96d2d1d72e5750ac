//! Holds a solution's run to the right answer.

use std::time::{Duration, Instant};

use super::limits::Limits;
use super::process::{Ending, RunRecord, Runnable};
use super::source::{InputSource, RightAnswer};
use crate::plumbing::interrupt;
use crate::plumbing::trouble::Result;

/// A failure is run again this often, or for this long, to see whether it always comes.
const MOST_REPEATS: usize = 20;
const REPEATING_TIME: Duration = Duration::from_secs(2);

#[derive(Clone, Copy)]
pub struct Judge<'a> {
    pub source: &'a dyn InputSource,
    pub program: &'a Runnable,
    pub limits: Limits,
}

/// One run on one input.
#[derive(Clone)]
pub struct Attempt {
    pub input: String,
    pub run: RunRecord,
    pub answer: RightAnswer,
    /// As [`InputSource::fault`] gives it, for a run that finished.
    pub fault: Option<Vec<String>>,
}

/// How a failure fared when it was run again.
#[derive(Clone, Copy, Default)]
pub struct Repeats {
    pub failed: usize,
    pub passed: usize,
}

impl Attempt {
    pub const fn has_failed(&self) -> bool {
        let has_ended_badly = !matches!(self.run.ending, Ending::Finished | Ending::Abandoned);
        (self.fault.is_some() || has_ended_badly) && !forbids_input(&self.answer)
    }

    /// Such a failure may be the machine's doing.
    pub const fn has_broken_a_limit(&self) -> bool {
        self.run.ending.is_over_a_limit()
    }

    pub fn expected(&self) -> Option<&[u8]> {
        self.answer.as_deref().ok()
    }
}

const fn forbids_input(answer: &RightAnswer) -> bool {
    matches!(answer, Err(none) if none.forbids_input)
}

impl Judge<'_> {
    pub fn attempt(&self, input: String) -> Result<Attempt> {
        let answer = self.source.answer(&input)?;
        self.attempt_knowing(input, answer)
    }

    /// The solution is not run on an input that the problem forbids.
    pub fn attempt_knowing(&self, input: String, answer: RightAnswer) -> Result<Attempt> {
        let run = if forbids_input(&answer) { RunRecord::default() } else { self.run(&input)? };
        self.assess(input, run, answer)
    }

    pub fn run(&self, input: &str) -> Result<RunRecord> {
        self.program.run(input, self.limits)
    }

    pub fn assess(&self, input: String, run: RunRecord, answer: RightAnswer) -> Result<Attempt> {
        let fault = match (&run.ending, &answer) {
            (Ending::Finished, Ok(expected)) => self.source.fault(&input, &run.output, expected)?,
            _ => None,
        };
        Ok(Attempt { input, run, answer, fault })
    }

    pub fn repeat(&self, failure: &Attempt) -> Result<Repeats> {
        let (began, mut repeats) = (Instant::now(), Repeats::default());
        let most = if failure.has_broken_a_limit() { 1 } else { MOST_REPEATS };
        for _ in (0..most).take_while(|_| began.elapsed() < REPEATING_TIME) {
            match self.attempt_knowing(failure.input.clone(), failure.answer.clone())?.has_failed()
            {
                true => repeats.failed += 1,
                false if interrupt::has_come() => break,
                false => repeats.passed += 1,
            }
        }
        Ok(repeats)
    }
}

impl Repeats {
    pub const fn never_failed(self) -> bool {
        self.failed == 0 && self.passed > 0
    }
}
