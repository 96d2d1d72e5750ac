//! Holds a solution's run to the right answer.

use std::mem::discriminant;
use std::time::{Duration, Instant};

use super::limits::Limits;
use super::process::{Ending, Program, Run, interrupt};
use super::source::{Answer, Source};
use crate::plumbing::trouble::Result;

/// A failure is run again this often, or for this long, to see whether it always comes.
const MOST_REPEATS: usize = 20;
const REPEATING_TIME: Duration = Duration::from_secs(2);

#[derive(Clone, Copy)]
pub struct Judge<'a> {
    pub source: &'a dyn Source,
    pub program: &'a Program,
    pub limits: Limits,
}

/// One run on one input.
#[derive(Clone)]
pub struct Attempt {
    pub input: String,
    pub run: Run,
    /// It is not asked for after a broken limit, since a reference would be slower still.
    pub answer: Option<Answer>,
    /// As [`Source::fault`] gives it, for a run that finished.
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
        self.fault.is_some() || !matches!(self.run.ending, Ending::Finished | Ending::Abandoned)
    }

    /// Such a failure may be the machine's doing.
    pub const fn has_broken_a_limit(&self) -> bool {
        matches!(self.run.ending, Ending::OutOfTime | Ending::Stalled | Ending::OutOfMemory)
    }

    pub fn expected(&self) -> Option<&[u8]> {
        self.answer.as_ref()?.as_deref().ok()
    }

    /// Whether both are wrong answers, or both crashes, and so on. An input on which the reference
    /// fails too may be one that the problem rules out, so it is no match for one that it answers.
    pub fn fails_like(&self, other: &Self) -> bool {
        self.has_failed()
            && discriminant(&self.run.ending) == discriminant(&other.run.ending)
            && (self.expected().is_some() || other.expected().is_none())
    }
}

impl Judge<'_> {
    pub fn attempt(&self, input: String) -> Result<Attempt> {
        self.attempt_knowing(input, None)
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

    fn attempt_knowing(&self, input: String, answer: Option<Answer>) -> Result<Attempt> {
        let run = self.program.run(&input, self.limits)?;
        let mut attempt = Attempt { input, run, answer, fault: None };
        if attempt.answer.is_none() && !attempt.has_broken_a_limit() {
            attempt.answer = Some(self.source.answer(&attempt.input)?);
        }
        if let (Ending::Finished, Some(expected)) = (&attempt.run.ending, attempt.expected()) {
            attempt.fault = self.source.fault(&attempt.input, &attempt.run.output, expected)?;
        }
        Ok(attempt)
    }
}

impl Repeats {
    pub const fn never_failed(self) -> bool {
        self.failed == 0 && self.passed > 0
    }
}
