//! Tries inputs on all cores, until one fails for a reason that lies in the solution.
//!
//! Inputs are handed out in order, and those that have been started are finished. So the first
//! failure in that order is always found, however many cores there are. It is then run again alone.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

use indicatif::ProgressBar;

use super::judge::{Attempt, Judge, Repeats};
use super::source::{PendingInput, PendingInputs};
use super::tally::HuntTally;
use crate::plumbing::threads::{join, lock};
use crate::plumbing::trouble::Result;
use crate::plumbing::{interrupt, progress};

pub struct Hunt<'a> {
    judge: Judge<'a>,
    jobs: usize,
    tally: Mutex<HuntTally>,
}

pub struct Finding<'a> {
    /// The entry's place in the order, from 1.
    pub number: usize,
    pub entry: PendingInput<'a>,
    pub failure: Attempt,
    pub repeats: Repeats,
}

struct HuntQueue<'a> {
    entries: PendingInputs<'a>,
    handed_out: usize,
    /// How many are still to be tried. One that the problem does not allow gives its place back.
    wanted: usize,
}

impl<'a> HuntQueue<'a> {
    fn next(&mut self) -> Option<(usize, PendingInput<'a>)> {
        self.wanted = self.wanted.checked_sub(1)?;
        self.handed_out += 1;
        Some((self.handed_out, self.entries.next()?))
    }
}

impl<'a> Hunt<'a> {
    pub fn new(judge: Judge<'a>, jobs: usize) -> Self {
        Self { judge, jobs, tally: Mutex::default() }
    }

    pub fn tally(&self) -> HuntTally {
        lock(&self.tally).clone()
    }

    /// The first failure among `most` of the entries. `None` if there is none, or after Ctrl-C.
    pub fn through(&self, entries: PendingInputs<'a>, most: usize) -> Result<Option<Finding<'a>>> {
        let spinner = progress::spinner(&format!(
            "{{pos}} {}s tried in {{elapsed}}",
            self.judge.source.noun()
        ));
        // The first run has the machine to itself, and warms its caches for the others.
        let first = most.min(1);
        let queue = Mutex::new(HuntQueue { entries, handed_out: 0, wanted: first });
        for (jobs, more) in [(1, 0), (self.jobs, most - first)] {
            lock(&queue).wanted += more;
            loop {
                let failures = self.until_failure(&queue, jobs, &spinner);
                if failures.is_empty() {
                    break;
                }
                for failure in failures {
                    if let Some(finding) = self.confirm(failure?)? {
                        return Ok(Some(finding));
                    }
                }
            }
        }
        Ok(None)
    }

    /// The failures among the runs that were under way when one failed, in order.
    fn until_failure(
        &self,
        queue: &Mutex<HuntQueue<'a>>,
        jobs: usize,
        spinner: &ProgressBar,
    ) -> Vec<Result<Finding<'a>>> {
        let is_over = AtomicBool::new(false);
        let work = || {
            while !is_over.load(Ordering::Relaxed) && !interrupt::has_come() {
                let (number, entry) = lock(queue).next()?;
                if let Some(failure) = self.try_one(number, &entry, queue).transpose() {
                    is_over.store(true, Ordering::Relaxed);
                    let repeats = Repeats::default();
                    return Some((
                        number,
                        failure.map(|failure| Finding { number, entry, failure, repeats }),
                    ));
                }
                spinner.inc(1);
            }
            None
        };
        let mut failures: Vec<_> = thread::scope(|scope| {
            let workers: Vec<_> = (0..jobs).map(|_| scope.spawn(work)).collect();
            workers.into_iter().filter_map(join).collect()
        });
        failures.sort_by_key(|&(number, _)| number);
        failures.into_iter().map(|(_, failure)| failure).collect()
    }

    /// The attempt, if it failed.
    fn try_one(
        &self,
        number: usize,
        entry: &PendingInput<'_>,
        queue: &Mutex<HuntQueue<'a>>,
    ) -> Result<Option<Attempt>> {
        let input = (entry.make)()?;
        if let Some(reason) = self.judge.source.objection(&input)? {
            lock(queue).wanted += 1;
            lock(&self.tally).rejected.add(number, &input, &reason);
        } else {
            let attempt = self.judge.attempt(input)?;
            if attempt.has_failed() {
                return Ok(Some(attempt));
            }
            self.count_pass(number, entry, &attempt);
        }
        lock(&self.tally).check_worth(false).map(|()| None)
    }

    /// Runs a failure again, alone. A broken limit is forgiven if it is kept then, since a cold cache
    /// or a busy machine is not the solution's fault. A wrong answer or a crash never is.
    fn confirm(&self, mut finding: Finding<'a>) -> Result<Option<Finding<'a>>> {
        if finding.failure.has_broken_a_limit() {
            let Attempt { input, answer, .. } = finding.failure;
            finding.failure = self.judge.attempt_knowing(input, answer)?;
            if !finding.failure.has_failed() {
                self.count_pass(finding.number, &finding.entry, &finding.failure);
                lock(&self.tally).second_chances += 1;
                return Ok(None);
            }
        }
        finding.repeats = match finding.failure.has_broken_a_limit() {
            true => Repeats { failed: 1, passed: 0 },
            false => self.judge.repeat(&finding.failure)?,
        };
        lock(&self.tally).count_usage(&finding.entry.origin, finding.failure.run.usage);
        Ok(Some(finding))
    }

    fn count_pass(&self, number: usize, entry: &PendingInput<'_>, attempt: &Attempt) {
        if interrupt::has_come() {
            return;
        }
        let measure = self.judge.source.measure(&attempt.input);
        let mut tally = lock(&self.tally);
        tally.count_usage(&entry.origin, attempt.run.usage);
        match &attempt.answer {
            Ok(_) => {
                tally.passed += 1;
                tally.largest = tally.largest.take().max(measure);
            }
            Err(none) => tally.unanswered.add(number, &attempt.input, &none.reason),
        }
    }
}
