//! A* as one loop that can pause anywhere. The successors of a cell plug into it.
//!
//! ```text
//! Wipe ──> Settle ──> Trace ──> the verdict
//!  ^        │  ^        │
//!  │        v  │        │
//!  │       Refill       │
//!  └────────────────────┘ a new wall blocks the path
//! ```
//!
//! Walls may change between slices, and the search takes no notice until its end. A settled cell
//! stays settled, even under a wall. What it then says is made true by two checks:
//!
//! - The trail is checked against the map as it is laid, and against each new wall after that.
//! - The *leaks* are counted at all times: the straight steps from a settled cell to an open one that
//!   is not settled. With none, no other cell can be reached. If the queue is empty and some are
//!   left, they are new, and a refill finds them.

use super::entry::Entry;
use super::heading::Heading;
use super::search::{Phase, Search, Successors};
use super::tour::Tour;
use crate::search::error::Error;
use crate::search::path::Path;

impl Search<'_> {
    /// Runs it to its end, after which it no longer follows the map.
    #[inline(always)]
    pub fn finish(&mut self, successors: &mut impl Successors) -> Result<(), Error> {
        loop {
            let verdict = match self.advance(u32::MAX, successors) {
                Ok(false) => continue,
                verdict => verdict.map(|_| ()),
            };
            self.phase = Phase::Over(verdict);
            return verdict;
        }
    }

    pub fn advance(
        &mut self,
        mut work: u32,
        successors: &mut impl Successors,
    ) -> Result<bool, Error> {
        loop {
            let next = match self.phase {
                Phase::Wipe if self.tree.wipe(&mut work) => Some(self.seed()?),
                Phase::Wipe => None,
                Phase::Settle => self.settle(&mut work, successors),
                Phase::Refill(tour) => self.refill(tour, &mut work, successors),
                Phase::Trace(verdict) => match self.lay_trail(&mut work) {
                    false => None,
                    true if self.trail.is_blocked => {
                        self.begin(self.query);
                        Some(Phase::Wipe)
                    }
                    true if verdict == Err(Error::Unreachable) && self.leaks > 0 => {
                        Some(Phase::Settle)
                    }
                    true => return verdict.map(|()| true),
                },
                Phase::Over(verdict) => return verdict.map(|()| true),
            };
            let Some(phase) = next else { return Ok(false) };
            self.phase = phase;
        }
    }

    fn seed(&mut self) -> Result<Phase, Error> {
        let start = self.query.start;
        if !self.map.is_open(start) {
            return Err(Error::BlockedStart);
        }
        (self.leaks, self.may_prune, self.has_new_walls) = (0, true, false);
        self.queue.restart(self.query.remainder(start));
        self.queue.push(self.queue.level, Entry::new(start, Heading::UP, 0));
        Ok(Phase::Settle)
    }

    /// Gives the next phase, unless `work` is used up first.
    #[inline(always)]
    fn settle(&mut self, work: &mut u32, successors: &mut impl Successors) -> Option<Phase> {
        loop {
            *work = work.checked_sub(1)?.saturating_sub(self.queue.take_work());
            let Some(entry) = self.queue.pop() else { return Some(self.after_the_last_entry()) };
            if self.queue.level > self.query.limit {
                return Some(self.conclude(Err(Error::BeyondLimit)));
            }
            if successors.settle(self, entry) {
                return Some(self.conclude(Ok(())));
            }
        }
    }

    fn after_the_last_entry(&mut self) -> Phase {
        if self.best.is_none() {
            // A wall was on the start when its turn came.
            return Phase::Wipe;
        }
        if !self.queue.has_forgotten() {
            if self.leaks == 0 {
                return self.conclude(Err(Error::Unreachable));
            }
            self.may_prune = false;
        }
        self.begin_refill()
    }

    fn begin_refill(&mut self) -> Phase {
        self.queue.restart(self.queue.level);
        Phase::Refill(Tour::new(self.query.start, &self.trail))
    }

    fn refill(
        &mut self,
        mut tour: Tour,
        work: &mut u32,
        successors: &mut impl Successors,
    ) -> Option<Phase> {
        if !self.may_prune && self.leaks == 0 {
            self.queue.restart(self.queue.level);
            return Some(self.conclude(Err(Error::Unreachable)));
        }
        while *work > 0 {
            *work = (*work - 1).saturating_sub(self.queue.take_work());
            if let Some(heading) = tour.arrival(&self.tree) {
                let key = tour.cost + self.query.remainder(tour.cell);
                successors.requeue(self, tour.cell, heading, key);
            }
            let price = |cell, heading| successors.price(&self.query, cell, heading);
            if !tour.step(&self.tree, &self.trail, price) {
                return Some(Phase::Settle);
            }
        }
        self.phase = Phase::Refill(tour);
        None
    }

    const fn conclude(&mut self, verdict: Result<(), Error>) -> Phase {
        // The wall may be gone by now.
        if self.trail.is_blocked {
            self.trail.discard();
        }
        Phase::Trace(verdict)
    }

    fn lay_trail(&mut self, work: &mut u32) -> bool {
        let Some((best, _)) = self.best else { return true };
        let map = self.has_new_walls.then_some(&self.map);
        let is_laid = self.trail.lay([self.query.start, best], &mut self.tree, map, work);
        self.trail.is_blocked |= !self.map.is_open(self.query.start);
        is_laid
    }

    pub fn path_so_far(&mut self) -> Path<'_> {
        if self.best.is_none() {
            let cells = !matches!(self.phase, Phase::Over(_));
            return self.tree.path(self.query.start, Heading::UP, cells.into());
        }
        let old_end = self.trail.last();
        while !self.lay_trail(&mut { u32::MAX }) {}
        // A tour cannot follow a trail that moves. It moves once at most, as nothing is being settled.
        if matches!(self.phase, Phase::Refill(_)) && self.trail.last() != old_end {
            self.phase = self.begin_refill();
        }
        self.trail.open_path(&self.tree, &self.map)
    }
}
