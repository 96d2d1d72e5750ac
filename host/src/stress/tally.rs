//! What the runs so far have shown, short of a failure.

use std::time::Duration;

use super::process::Usage;
use super::source::Measure;
use super::visible;
use crate::plumbing::trouble::{Result, Trouble};
use crate::plumbing::words::count;

/// A validator may pick one input in fifty. A reference should answer one in ten.
const TOO_MANY_REJECTED: Excess = Excess { times_the_others: 50, enough_to_tell: 300 };
const TOO_MANY_UNANSWERED: Excess = Excess { times_the_others: 9, enough_to_tell: 100 };

/// When setbacks are so many that a pass would mean little.
struct Excess {
    times_the_others: usize,
    /// Fewer may be bad luck, while the run goes on.
    enough_to_tell: usize,
}

#[derive(Clone, Default)]
pub struct HuntTally {
    /// The inputs on which the solution gave the right answer.
    pub passed: usize,
    /// The largest of those.
    pub largest: Option<Measure>,
    /// Those that the reference did not answer, and that the solution did not fail.
    pub unanswered: Setbacks,
    /// Those that the problem does not allow, and that were not tried.
    pub rejected: Setbacks,
    /// The CPU time, and the input's origin.
    pub slowest: Option<(Duration, String)>,
    pub peak_bytes: u64,
    /// How many broke a limit, and kept it when run again.
    pub second_chances: usize,
}

#[derive(Clone, Default)]
pub struct Setbacks {
    pub count: usize,
    /// The first one's place in the order.
    first: usize,
    /// Its input and its reason, in words.
    pub example: String,
}

impl Setbacks {
    pub fn add(&mut self, number: usize, input: &str, reason: &str) {
        if self.count == 0 || number < self.first {
            (self.first, self.example) =
                (number, format!("{}\n{reason}", visible::start_of(input)));
        }
        self.count += 1;
    }
}

impl HuntTally {
    pub const fn tried(&self) -> usize {
        self.passed + self.unanswered.count
    }

    pub fn count_usage(&mut self, origin: &str, usage: Usage) {
        self.peak_bytes = self.peak_bytes.max(usage.peak_bytes);
        if self.slowest.as_ref().is_none_or(|&(time, _)| usage.cpu_time > time) {
            self.slowest = Some((usage.cpu_time, origin.to_owned()));
        }
    }

    /// Trouble if so few inputs get a verdict that a pass would mean little. Unless the run
    /// `is_over`, there must have been enough of them to rule out bad luck.
    pub fn check_worth(&self, is_over: bool) -> Result<()> {
        let is_hopeless = |setbacks: &Setbacks, others: usize, excess: Excess| {
            setbacks.count > excess.times_the_others * others
                && (is_over || setbacks.count >= excess.enough_to_tell)
        };
        let Self { passed, unanswered, rejected, .. } = self;
        let allowed = self.tried();
        if is_hopeless(rejected, allowed, TOO_MANY_REJECTED) {
            return Err(Trouble::new(format_args!(
                "only {allowed} of {} kept the rules; describe them more closely, as with --sides, \
                 --cells and --count. For example:\n\n{}",
                count(allowed + rejected.count, "input"),
                rejected.example
            )));
        }
        if is_hopeless(unanswered, *passed, TOO_MANY_UNANSWERED) {
            return Err(Trouble::new(format_args!(
                "the reference answered only {passed} of {}; is the layout right? For example:\n\n{}",
                count(allowed, "input"),
                unanswered.example
            )));
        }
        Ok(())
    }
}
