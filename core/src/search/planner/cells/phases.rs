//! A* as one loop that can pause anywhere.
//!
//! ```text
//! Settle <──> Trace ──> the verdict
//!  │  ^
//!  v  │
//! Refill
//! ```
//!
//! Walls may change between slices, and the search takes no notice until its end. A settled cell
//! stays settled, even under a wall. What it then says is made true by two checks:
//!
//! - The trail is checked against the map as it is laid, and against each new wall after that.
//! - The *leaks* are counted at all times: the straight steps from a settled cell to an open one that
//!   is not settled. With none, no other cell can be reached. If the queue is empty and some are
//!   left, they are new, and a refill finds them.

use super::queue::Queue;
use super::steps::Aim;
use super::tour::Tour;
use super::{CellRoom, CellSearch};
use crate::grid::Cell;
use crate::search::error::Error;
use crate::search::planner::query::Halt;

#[derive(Clone, Copy)]
pub enum CellPhase {
    Settle,
    /// Queueing the successors of all settled cells again.
    Refill(Tour),
    /// Laying the trail to the best cell, after which this is the verdict.
    Trace(Result<(), Error>),
}

impl CellSearch {
    pub fn advance(
        &mut self,
        room: &mut CellRoom<'_>,
        work: &mut u32,
        aim: &mut Aim<impl FnMut(Cell) -> u8, impl FnMut(Cell, u64) -> bool>,
    ) -> Halt {
        loop {
            let next = match self.phase {
                CellPhase::Settle => self.settle(room, work, aim),
                CellPhase::Refill(_) if !self.may_prune && self.leaks == 0 => {
                    // The opening that it was looking for has closed again.
                    self.queue = Queue::new(self.queue.level);
                    Some(self.conclude(Err(Error::Unreachable)))
                }
                CellPhase::Refill(mut tour) => {
                    let is_done = self.refill(room, &mut tour, work, aim);
                    self.phase = CellPhase::Refill(tour);
                    is_done.then_some(CellPhase::Settle)
                }
                CellPhase::Trace(verdict) => {
                    if !self.lay_trail(room, work) {
                        return Halt::Paused;
                    }
                    // With no best cell, a wall was on the start when its turn came.
                    let is_unreachable = verdict == Err(Error::Unreachable);
                    if self.trail.is_blocked || is_unreachable && self.best.is_none() {
                        return Halt::Blocked;
                    }
                    if !is_unreachable || self.leaks == 0 {
                        return Halt::Verdict(verdict);
                    }
                    Some(CellPhase::Settle)
                }
            };
            let Some(phase) = next else { return Halt::Paused };
            self.phase = phase;
        }
    }

    /// Gives the next phase, unless `work` is used up first.
    #[inline(always)]
    pub(super) fn settle<const BACKWARD: bool>(
        &mut self,
        room: &mut CellRoom<'_>,
        work: &mut u32,
        aim: &mut Aim<impl FnMut(Cell) -> u8, impl FnMut(Cell, u64) -> bool, BACKWARD>,
    ) -> Option<CellPhase> {
        loop {
            *work = work.checked_sub(1)?.saturating_sub(self.queue.take_work());
            let entry = if BACKWARD {
                self.queue.pop_beside(room.heap, &mut room.lane)
            } else {
                self.queue.pop(room.heap)
            };
            let Some(entry) = entry else { return Some(self.after_the_last_entry()) };
            if self.queue.level > room.query.limit {
                return Some(self.conclude(Err(Error::BeyondLimit)));
            }
            if aim.settle(self, room, entry) {
                return Some(self.conclude(Ok(())));
            }
        }
    }

    fn after_the_last_entry(&mut self) -> CellPhase {
        if !self.queue.has_forgotten() {
            if self.leaks == 0 {
                return self.conclude(Err(Error::Unreachable));
            }
            self.may_prune = false;
        }
        self.begin_refill()
    }

    fn begin_refill(&mut self) -> CellPhase {
        self.queue = Queue::new(self.queue.level);
        CellPhase::Refill(Tour::new(self.root, &self.trail))
    }

    /// Goes on with `tour` until `work` is used up, and says whether it is complete.
    pub(super) fn refill<const BACKWARD: bool>(
        &mut self,
        room: &mut CellRoom<'_>,
        tour: &mut Tour,
        work: &mut u32,
        aim: &mut Aim<impl FnMut(Cell) -> u8, impl FnMut(Cell, u64) -> bool, BACKWARD>,
    ) -> bool {
        while *work > 0 {
            *work = (*work - 1).saturating_sub(self.queue.take_work());
            if let Some(heading) = tour.arrival(&room.tree) {
                let key = tour.cost + room.query.remainder(tour.cell);
                aim.requeue(self, room, tour.cell, heading, key);
            }
            let price = |cell, heading| aim.price(&room.query, cell, heading);
            if !tour.step(&room.tree, &self.trail, price) {
                return true;
            }
        }
        false
    }

    const fn conclude(&mut self, verdict: Result<(), Error>) -> CellPhase {
        // The wall may be gone by now.
        if self.trail.is_blocked {
            self.trail.discard();
        }
        CellPhase::Trace(verdict)
    }

    fn lay_trail(&mut self, room: &mut CellRoom<'_>, work: &mut u32) -> bool {
        let Some((best, _)) = self.best else { return true };
        let map = self.has_new_walls.then_some(&room.map);
        let is_laid = self.trail.lay([self.root, best], &mut room.tree, map, work);
        self.trail.is_blocked |= !room.map.is_open(self.root);
        is_laid
    }

    /// Lays the trail to the best cell, in any phase and whatever work that takes.
    pub(super) fn complete_trail(&mut self, room: &mut CellRoom<'_>) {
        let old_end = self.trail.last();
        while !self.lay_trail(room, &mut { u32::MAX }) {}
        // A tour cannot follow a trail that moves. It moves once at most, as nothing is being settled.
        if matches!(self.phase, CellPhase::Refill(_)) && self.trail.last() != old_end {
            self.phase = self.begin_refill();
        }
    }
}
