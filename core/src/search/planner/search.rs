//! The state of a search, and what plugs into it.

use super::cost::{Estimate, Moves};
use super::entry::Entry;
use super::heading::{Heading, Ring};
use super::map::Map;
use super::queue::Queue;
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
    pub fn remainder(&self, cell: Cell) -> u64 {
        u64::from(self.estimate.from(cell)) * u64::from(self.base)
    }
}

#[derive(Clone, Copy)]
pub enum Phase {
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
    /// The straight steps from a settled cell to an open one that is not settled.
    pub leaks: i32,
    /// Successors are pruned where another cell offers a step as good. It is given up once a
    /// change of the map has taken such a step away.
    pub may_prune: bool,
    /// The settled cell that is nearest to the goal, and its gap.
    pub best: Option<(Cell, u32)>,
    pub trail: Trail,
    /// Whether a wall has been built since the search began.
    pub has_new_walls: bool,
    pub phase: Phase,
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

    /// The path of a search that has found its goal.
    pub fn path(&self) -> Path<'_> {
        self.trail.path(&self.tree)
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
            let steps = self.tree.around(cell).straight_lead(Ring::NONE);
            self.leaks += if wall { -steps } else { steps };
        }
        if wall {
            self.has_new_walls = true;
            self.trail.notice_wall(cell, &self.tree, &self.map);
        }
    }
}
