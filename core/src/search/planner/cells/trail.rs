//! The branch of the tree that is the path, rewritten so that it can be read from the start.
//!
//! A settled cell knows only where it was entered from. On the trail it holds instead the turn that
//! the path makes there. That loses nothing, since whoever walks from the start knows the heading,
//! so the search can go on, and the trail can be taken up again and laid to another cell.

use super::tree::{Nibbles, Tree};
use crate::grid::{Bearing, Cell};
use crate::search::path::Path;
use crate::search::planner::grid::GridView;
use crate::search::planner::ring::Ring;

/// So many cells are laid or taken up for one unit of work.
const CELLS_PER_WORK: usize = 3;

/// It grows and shrinks at its first cell, which is the start once it is complete.
pub struct TreeTrail {
    first: Cell,
    /// The heading with which `first` is entered.
    heading: Bearing,
    cells: usize,
    /// Where it leads. `None` once it is to be taken up.
    last: Option<Cell>,
    /// Whether a wall has stood in its way since it was begun.
    pub is_blocked: bool,
}

impl TreeTrail {
    pub const EMPTY: Self = Self {
        first: Cell::new(0, 0),
        heading: Bearing::NORTH,
        cells: 0,
        last: None,
        is_blocked: false,
    };

    pub const fn last(&self) -> Option<Cell> {
        self.last
    }

    pub const fn heading(&self) -> Bearing {
        self.heading
    }

    /// Has it laid anew, even to the same cell.
    pub const fn discard(&mut self) {
        self.last = None;
    }

    /// Lays it from `start` to `end` until `work` is used up, and says whether it is complete. With
    /// a `map`, each step is checked against that.
    pub fn lay(
        &mut self,
        [start, end]: [Cell; 2],
        tree: &mut Tree<'_>,
        map: Option<&GridView<'_>>,
        work: &mut u32,
    ) -> bool {
        let mut allowance = (*work as usize).saturating_mul(CELLS_PER_WORK);
        if self.last != Some(end) {
            self.discard();
            self.take_up(tree, &mut allowance);
            if self.cells == 0 {
                let heading = tree.entry(end);
                tree.set_root(end);
                *self = Self { first: end, heading, cells: 1, last: Some(end), is_blocked: false };
            }
        }
        let Self { mut first, mut heading, .. } = *self;
        let before = allowance;
        while first != start && allowance > 0 {
            self.is_blocked |= map.is_some_and(|map| !map.may_step(first, heading.opposite()));
            first = heading.opposite().step(first);
            let entry = if first == start { heading } else { tree.entry(first) };
            tree.set_turn(first, entry, heading);
            (heading, allowance) = (entry, allowance - 1);
        }
        (self.first, self.heading, self.cells) =
            (first, heading, self.cells + (before - allowance));
        *work = (allowance / CELLS_PER_WORK) as u32;
        self.last.is_some() && first == start
    }

    fn take_up(&mut self, tree: &mut Tree<'_>, allowance: &mut usize) {
        while self.cells > 0 && *allowance > 0 {
            let exit = tree.exit(self.first, self.heading);
            tree.set_entry(self.first, self.heading);
            (self.first, self.heading) = (exit.step(self.first), exit);
            (self.cells, *allowance) = (self.cells - 1, *allowance - 1);
        }
    }

    /// Whether it has been laid all the way between these two.
    pub fn joins(&self, [start, end]: [Cell; 2]) -> bool {
        self.first == start && self.last == Some(end)
    }

    /// Takes up its first cell and gives the next, unless there is none or a wall is in the way.
    pub fn step(&mut self, tree: &mut Tree<'_>, map: &GridView<'_>) -> Option<Cell> {
        let is_clear =
            self.cells > 1 && map.may_step(self.first, tree.exit(self.first, self.heading));
        is_clear.then(|| {
            self.take_up(tree, &mut 1);
            self.first
        })
    }

    pub fn path<'t>(&self, nibbles: Nibbles<&'t [u8]>) -> Path<'t> {
        nibbles.path(self.first, self.heading, self.cells)
    }

    /// Notes whether the new wall at `cell` stands on it, or beside one of its diagonal steps.
    pub fn notice_wall(&mut self, cell: Cell, tree: &Tree<'_>, map: &GridView<'_>) {
        let is_in_a_bend = || {
            let on_trail = |heading: Bearing| tree.is_on_trail(heading.step(cell));
            Ring::STRAIGHT.headings().any(|side| on_trail(side) && on_trail(side.turned(2)))
        };
        self.is_blocked = self.is_blocked
            || tree.is_on_trail(cell)
            || is_in_a_bend() && map.open_part(self.path(tree.nibbles())).len() < self.cells;
    }
}
