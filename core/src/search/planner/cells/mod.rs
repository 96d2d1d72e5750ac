//! A* cell by cell, with penalties, in four bits a cell and a queue.
//!
//! `phases` is the loop, and `steps` chooses a cell's successors. The settled cells form a `tree`. A
//! `tour` of that refills the `queue` when it has forgotten too much, and the `trail` is the path. A
//! `field` is the same loop, run from the goals, with a `lane` beside its queue.

mod entry;
mod field;
mod lane;
mod phases;
mod queue;
mod steps;
mod tour;
mod trail;
mod tree;

use self::entry::QueueEntry;
pub use self::field::Field;
use self::lane::Lane;
use self::phases::CellPhase;
use self::queue::Queue;
pub use self::steps::Aim;
use self::trail::TreeTrail;
pub use self::tree::Litter;
use self::tree::Tree;
use super::grid::GridView;
use super::query::{Loan, Query};
use super::rectangle::Rectangle;
use super::ring::Ring;
use crate::grid::{Bearing, Cell, Size};
use crate::search::arena::Arena;
use crate::search::error::Error;
use crate::search::path::Path;

/// The queue has an entry for so many cells. That brings a planner with its map to 8 bits a cell.
const CELLS_PER_ENTRY: usize = 42;

/// What the search works on.
pub struct CellRoom<'a> {
    map: GridView<'a>,
    query: Query,
    tree: Tree<'a>,
    heap: &'a mut [QueueEntry],
    /// Only a field has room in it.
    lane: Lane<'a>,
}

impl<'a> CellRoom<'a> {
    /// The memory with which the queue is seldom refilled.
    pub const fn words(size: Size) -> usize {
        let entries = size.rows * size.cols / CELLS_PER_ENTRY + size.rows + size.cols + 1;
        Tree::words(size) + Queue::words(entries)
    }

    pub const fn least_words(size: Size) -> usize {
        Tree::words(size) + Queue::words(1)
    }

    pub fn new(Loan { map, memory }: Loan<'a>, query: Query) -> Result<Self, Error> {
        let available = memory.len();
        let mut arena = Arena::new(memory, Self::least_words(map.size))
            .map_err(|_| Error::NotEnoughMemory { needed: Self::words(map.size), available })?;
        let tree = Tree::take(map.size, &mut arena);
        Ok(Self { map, query, tree, heap: arena.take_rest(), lane: Lane::default() })
    }

    /// Clears the tree until `work` is used up, and says whether it is clear.
    pub fn wipe(&mut self, litter: &mut Litter, work: &mut u32) -> bool {
        self.tree.wipe(litter, work)
    }
}

pub struct CellSearch {
    queue: Queue,
    /// The cell that was entered from nowhere.
    root: Cell,
    /// It holds every settled cell.
    pub settled: Rectangle,
    /// The straight steps from a settled cell to an open one that is not settled.
    leaks: i32,
    /// Successors are pruned where another cell offers a step as good. It is given up once a
    /// change of the map has taken such a step away.
    may_prune: bool,
    /// The settled cell that is nearest to the goal, and its gap.
    best: Option<(Cell, u32)>,
    trail: TreeTrail,
    /// Whether a wall has been built since the search began.
    has_new_walls: bool,
    phase: CellPhase,
}

impl CellSearch {
    /// A search with nothing in its queue.
    const fn empty(root: Cell, level: u64) -> Self {
        Self {
            queue: Queue::new(level),
            root,
            settled: Rectangle::EMPTY,
            leaks: 0,
            may_prune: true,
            best: None,
            trail: TreeTrail::EMPTY,
            has_new_walls: false,
            phase: CellPhase::Settle,
        }
    }

    /// The search for the query of a `room` that has been wiped.
    pub fn new(room: &mut CellRoom<'_>) -> Self {
        let (start, key) = (room.query.start, room.query.remainder(room.query.start));
        let mut search = Self::empty(start, key);
        search.queue.push(room.heap, key, QueueEntry::new(start, Bearing::NORTH));
        search
    }

    /// Takes note that `cell` has just become a wall, or open. Says whether the search has seen it.
    pub fn notice(&mut self, room: &CellRoom<'_>, cell: Cell, wall: bool) -> bool {
        let (is_settled, settled) = (room.tree.is_settled(cell), room.tree.around(cell));
        if !is_settled {
            let steps = settled.straight_lead(Ring::NONE);
            self.leaks += if wall { -steps } else { steps };
        }
        if wall {
            self.has_new_walls = true;
            self.trail.notice_wall(cell, &room.tree, &room.map);
        }
        is_settled || !settled.is_empty()
    }

    /// The path to the best cell so far, and whether a wall is known to stand on it.
    pub fn path_so_far<'a>(&mut self, mut room: CellRoom<'a>) -> (Path<'a>, bool) {
        if self.best.is_none() {
            return (Path::staying_at(self.root), false);
        }
        self.complete_trail(&mut room);
        (self.trail.path(room.tree.into_nibbles()), self.trail.is_blocked)
    }

    /// Takes the first step off the path, if that has been found and the step is not blocked.
    pub fn step(&mut self, room: &mut CellRoom<'_>) -> Option<Cell> {
        let is_found = matches!(self.phase, CellPhase::Trace(Ok(())));
        if !is_found || !self.trail.joins([self.root, self.best?.0]) {
            return None;
        }
        self.root = self.trail.step(&mut room.tree, &room.map)?;
        Some(self.root)
    }
}
