//! What the runs so far have shown, short of a failure.

use std::time::Duration;

use super::process::Usage;
use super::visible;
use crate::plumbing::trouble::{Result, Trouble};
use crate::plumbing::words::count;

const QUOTED_LINES: usize = 12;

#[derive(Clone, Default)]
pub struct Tally {
    /// The inputs on which the solution gave the right answer.
    pub passed: usize,
    /// Those on which it kept the limits, and the reference gave no answer.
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
    /// The first one's input and reason, in words.
    example: String,
}

impl Setbacks {
    pub fn add(&mut self, input: &str, reason: &str) {
        if self.count == 0 {
            let input = visible::lines(input.as_bytes(), QUOTED_LINES);
            self.example = format!("For example:\n\n{input}\n{reason}");
        }
        self.count += 1;
    }
}

impl Tally {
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
        let is_hopeless = |setbacks: &Setbacks, others: usize, times: usize, enough: usize| {
            setbacks.count > times * others && (is_over || setbacks.count >= enough)
        };
        let Self { passed, unanswered, rejected, .. } = self;
        let allowed = self.tried();
        if is_hopeless(rejected, allowed, 50, 300) {
            return Err(Trouble::new(format_args!(
                "only {allowed} of {} kept the rules; describe them more closely, as with --sides, \
                 --cells and --count. {}",
                count(allowed + rejected.count, "input"),
                rejected.example
            )));
        }
        if is_hopeless(unanswered, *passed, 9, 100) {
            return Err(Trouble::new(format_args!(
                "the reference answered only {passed} of {}; is the layout right? {}",
                count(allowed, "input"),
                unanswered.example
            )));
        }
        Ok(())
    }
}
