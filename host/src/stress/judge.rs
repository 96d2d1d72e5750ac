//! Holds a solution's run to the right answer.

use std::mem::discriminant;
use std::time::{Duration, Instant};

use gridtide_core::puzzle::Answer;

use super::Limits;
use super::process::{Ending, Program, Run, interrupt};
use crate::plumbing::trouble::Result;
use crate::puzzles::contest::Case;

/// A failure is run again this often, or for this long, to see whether it always comes.
const MOST_REPEATS: usize = 20;
const REPEATING_TIME: Duration = Duration::from_secs(2);

#[derive(Clone, Copy)]
pub struct Judge<'a> {
    pub program: &'a Program,
    pub limits: Limits,
}

/// One run on one puzzle.
#[derive(Clone)]
pub struct Attempt {
    pub case: Case,
    pub expected: Answer,
    pub run: Run,
}

/// How a failure fared when it was run again.
#[derive(Clone, Copy, Default)]
pub struct Repeats {
    pub failed: usize,
    pub passed: usize,
}

impl Attempt {
    pub fn has_failed(&self) -> bool {
        match self.run.ending {
            Ending::Finished => self.run.output != self.expected.to_string().as_bytes(),
            Ending::Abandoned => false,
            _ => true,
        }
    }

    /// Such a failure may be the machine's doing.
    pub const fn has_broken_a_limit(&self) -> bool {
        matches!(self.run.ending, Ending::OutOfTime | Ending::Stalled | Ending::OutOfMemory)
    }

    /// Whether both are wrong answers, or both crashes, and so on.
    pub fn fails_like(&self, other: &Self) -> bool {
        self.has_failed() && discriminant(&self.run.ending) == discriminant(&other.run.ending)
    }
}

impl Judge<'_> {
    pub fn attempt(&self, case: Case) -> Result<Attempt> {
        let expected = case.answer()?;
        let run = self.program.run(&case.text(), self.limits)?;
        Ok(Attempt { case, expected, run })
    }

    pub fn repeat(&self, failure: &Attempt) -> Result<Repeats> {
        let (began, mut repeats) = (Instant::now(), Repeats::default());
        let most = if failure.has_broken_a_limit() { 1 } else { MOST_REPEATS };
        for _ in (0..most).take_while(|_| began.elapsed() < REPEATING_TIME) {
            match self.attempt(failure.case.clone())?.has_failed() {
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
