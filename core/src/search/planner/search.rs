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

use super::cost::{Estimate, Moves};
use super::heading::Heading;
use super::map::Map;
use super::queue::{Entry, Queue};
use super::tour::Tour;
use super::trail::Trail;
use super::tree::Tree;
use crate::grid::{Cell, Size};
use crate::search::arena::Arena;
use crate::search::error::Error;
use crate::search::path::Path;

/// Which cells a search goes on to from a settled one.
pub trait Successors {
    /// What a step costs that enters `cell`.
    fn price(&mut self, query: &Query, cell: Cell, heading: Heading) -> u32;

    /// Settles and expands the cell of an entry that has just left the queue, unless it is settled
    /// already. Says whether it is the goal.
    fn settle(&mut self, search: &mut Search<'_>, entry: Entry) -> bool;

    /// Queues the successors of a settled cell again.
    fn requeue(&mut self, search: &mut Search<'_>, cell: Cell, heading: Heading, key: u64);
}

#[derive(Clone, Copy)]
pub struct Query {
    pub start: Cell,
    pub estimate: Estimate,
    /// A step costs its length times this, before any penalty.
    pub base: u32,
    pub limit: u64,
}

impl Query {
    /// The least that the rest of a path through `cell` can cost.
    fn remainder(&self, cell: Cell) -> u64 {
        u64::from(self.estimate.from(cell)) * u64::from(self.base)
    }
}

#[derive(Clone, Copy)]
enum Phase {
    /// Clearing up after the last search.
    Wipe,
    Settle,
    /// Queueing the successors of all settled cells again.
    Refill(Tour),
    /// Laying the trail to the best cell, after which this is the verdict.
    Trace(Result<(), Error>),
    /// No longer following the map.
    Over(Result<(), Error>),
}

pub struct Search<'m> {
    pub map: Map<'m>,
    pub tree: Tree<'m>,
    pub queue: Queue<'m>,
    pub query: Query,
    pub leaks: u32,
    /// Successors are pruned where another cell offers a step as good. It is given up once a
    /// change of the map has taken such a step away.
    pub may_prune: bool,
    /// The settled cell that is nearest to the goal, and its gap.
    best: Option<(Cell, u32)>,
    trail: Trail,
    pub has_new_walls: bool,
    phase: Phase,
}

impl<'m> Search<'m> {
    pub const fn words(size: Size, queue_capacity: usize) -> usize {
        Map::words(size) + Tree::words(size) + Queue::words(queue_capacity)
    }

    /// All cells are walls.
    pub fn new(size: Size, moves: Moves, mut arena: Arena<'m>) -> Self {
        let start = Cell::new(0, 0);
        Self {
            map: Map::new(size, moves, &mut arena),
            tree: Tree::new(size, &mut arena),
            queue: Queue::new(&mut arena),
            query: Query { start, estimate: Estimate::none(start), base: 1, limit: 0 },
            leaks: 0,
            may_prune: true,
            best: None,
            trail: Trail::EMPTY,
            has_new_walls: false,
            phase: Phase::Over(Err(Error::Unreachable)),
        }
    }

    pub const fn begin(&mut self, query: Query) {
        (self.query, self.phase, self.best, self.trail) = (query, Phase::Wipe, None, Trail::EMPTY);
    }

    /// Begins again, unless it is over.
    pub const fn start_afresh(&mut self) {
        if !matches!(self.phase, Phase::Over(_)) {
            self.begin(self.query);
        }
    }

    /// Ends it without a path.
    pub const fn refuse(&mut self, error: Error) -> Error {
        (self.phase, self.best, self.trail) = (Phase::Over(Err(error)), None, Trail::EMPTY);
        error
    }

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
            *work = work.checked_sub(1)?;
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
            *work -= 1;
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

    /// Notes a cell that has been settled, and says whether it is the goal.
    #[inline(always)]
    pub fn note_settled(&mut self, cell: Cell) -> bool {
        let gap = self.query.estimate.gap(cell);
        if self.best.is_none_or(|(_, least)| gap < least) {
            self.best = Some((cell, gap));
        }
        self.tree.cover(cell);
        gap == 0
    }

    /// Has the path lead to a settled `cell`.
    pub const fn choose(&mut self, cell: Cell) {
        self.best = Some((cell, 0));
    }

    fn lay_trail(&mut self, work: &mut u32) -> bool {
        let Some((best, _)) = self.best else { return true };
        let map = self.has_new_walls.then_some(&self.map);
        let is_laid = self.trail.lay([self.query.start, best], &mut self.tree, map, work);
        self.trail.is_blocked |= !self.map.is_open(self.query.start);
        is_laid
    }

    /// The path of a search that has found its goal.
    pub fn path(&self) -> Path<'_> {
        self.trail.path(&self.tree)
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

    pub fn set_wall(&mut self, cell: Cell, wall: bool) {
        if self.map.is_open(cell) != wall {
            return;
        }
        self.map.toggle(cell);
        if matches!(self.phase, Phase::Wipe | Phase::Over(_)) {
            return;
        }
        if !self.tree.is_settled(cell) {
            let steps = self.tree.around(cell).count_straight();
            self.leaks = if wall { self.leaks - steps } else { self.leaks + steps };
        }
        if wall {
            self.has_new_walls = true;
            self.trail.notice_wall(cell, &self.tree, &self.map);
        }
    }
}
