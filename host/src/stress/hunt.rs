//! Tries puzzles on all cores, until one fails for a reason that lies in the solution.
//!
//! Puzzles are handed out in order, and those that have been started are finished. So the first
//! failure in that order is always found, however many cores there are. It is then run again alone.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{panic, thread};

use indicatif::ProgressBar;

use super::Judge;
use super::judge::{Attempt, Repeats};
use super::plan::Entry;
use super::process::{Usage, interrupt};
use crate::plumbing::progress;
use crate::plumbing::trouble::Result;

pub struct Hunt<'a> {
    judge: Judge<'a>,
    jobs: usize,
    tally: Mutex<Tally>,
    /// A failure beside other runs that did not come again alone.
    suspect: Option<Finding>,
}

pub struct Finding {
    pub entry: Entry,
    pub failure: Attempt,
    pub repeats: Repeats,
}

#[derive(Clone, Default)]
pub struct Tally {
    pub passed: usize,
    /// The CPU time, and where to get the puzzle.
    pub slowest: Option<(Duration, String)>,
    pub peak_bytes: u64,
    /// How many broke a limit, and kept it when run again.
    pub second_chances: usize,
    /// Whether its runs seem to spoil each other, as through a scratch file with a fixed name.
    pub needs_to_be_alone: bool,
}

impl<'a> Hunt<'a> {
    pub fn new(judge: Judge<'a>, jobs: usize) -> Self {
        Self { judge, jobs, tally: Mutex::default(), suspect: None }
    }

    pub fn tally(&self) -> Tally {
        self.counts().clone()
    }

    fn counts(&self) -> MutexGuard<'_, Tally> {
        self.tally.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The first failure. `None` if there is none, or after Ctrl-C.
    pub fn through(
        &mut self,
        entries: impl Iterator<Item = Entry> + Send,
    ) -> Result<Option<Finding>> {
        let spinner = progress::spinner("{pos} puzzles right in {elapsed}");
        let mut entries = entries.fuse();
        // The first run has the machine to itself, and warms its caches for the others.
        let first = self.until_failure(&mut entries.by_ref().take(1), 1, &spinner)?;
        if let Some(finding) = self.first_true_one(first, 1)? {
            return Ok(Some(finding));
        }
        loop {
            let failures = self.until_failure(&mut entries, self.jobs, &spinner)?;
            if failures.is_empty() {
                return Ok(self.suspect.take());
            } else if let Some(finding) = self.first_true_one(failures, self.jobs)? {
                return Ok(Some(finding));
            }
        }
    }

    /// The failures among the runs that were under way when one failed, in order.
    fn until_failure(
        &self,
        entries: &mut (impl Iterator<Item = Entry> + Send),
        jobs: usize,
        spinner: &ProgressBar,
    ) -> Result<Vec<(Entry, Attempt)>> {
        let (queue, is_over) = (Mutex::new(entries.enumerate()), AtomicBool::new(false));
        let next = || {
            let goes_on = !is_over.load(Ordering::Relaxed) && !interrupt::has_come();
            queue.lock().ok().filter(|_| goes_on)?.next()
        };
        let work = || loop {
            let (place, entry) = next()?;
            match entry.case().and_then(|case| self.judge.attempt(case)) {
                Ok(attempt) if !attempt.has_failed() => self.count_pass(&entry, &attempt),
                failure => {
                    is_over.store(true, Ordering::Relaxed);
                    return Some((place, entry, failure));
                }
            }
            spinner.inc(1);
        };
        let mut failures: Vec<_> = thread::scope(|scope| {
            let workers: Vec<_> = (0..jobs).map(|_| scope.spawn(work)).collect();
            let ends = workers.into_iter().map(|worker| worker.join());
            ends.filter_map(|end| end.unwrap_or_else(|cause| panic::resume_unwind(cause))).collect()
        });
        failures.sort_by_key(|&(place, ..)| place);
        failures.into_iter().map(|(_, entry, failure)| Ok((entry, failure?))).collect()
    }

    /// Runs each again, alone, until one proves to be the solution's fault.
    fn first_true_one(
        &mut self,
        failures: Vec<(Entry, Attempt)>,
        jobs: usize,
    ) -> Result<Option<Finding>> {
        for (entry, mut failure) in failures {
            if failure.has_broken_a_limit() {
                failure = self.judge.attempt(failure.case)?;
                if !failure.has_failed() {
                    self.count_pass(&entry, &failure);
                    self.counts().second_chances += 1;
                    continue;
                }
            }
            let repeats = match failure.has_broken_a_limit() {
                true => Repeats { failed: 1, passed: 0 },
                false => self.judge.repeat(&failure)?,
            };
            self.counts().count_usage(&entry, failure.run.usage);
            let finding = Finding { entry, failure, repeats };
            if jobs == 1 || !repeats.never_failed() {
                return Ok(Some(finding));
            }
            self.hold_suspect(finding);
        }
        Ok(None)
    }

    /// One such failure is reported if nothing better turns up. A second suggests that the runs
    /// spoil each other, so the rest go one at a time, where any failure is the solution's own.
    fn hold_suspect(&mut self, finding: Finding) {
        self.counts().passed += 1;
        if self.suspect.is_none() && self.jobs > 1 {
            self.suspect = Some(finding);
        } else {
            (self.suspect, self.jobs) = (None, 1);
            self.counts().needs_to_be_alone = true;
        }
    }

    fn count_pass(&self, entry: &Entry, attempt: &Attempt) {
        if !interrupt::has_come() {
            let mut tally = self.counts();
            tally.passed += 1;
            tally.count_usage(entry, attempt.run.usage);
        }
    }
}

impl Tally {
    fn count_usage(&mut self, entry: &Entry, usage: Usage) {
        self.peak_bytes = self.peak_bytes.max(usage.peak_bytes);
        if self.slowest.as_ref().is_none_or(|&(time, _)| usage.cpu_time > time) {
            self.slowest = Some((usage.cpu_time, entry.to_string()));
        }
    }
}
