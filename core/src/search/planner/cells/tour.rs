//! A walk over the whole tree that can pause, and needs no stack.
//!
//! It goes depth first. A cell's heading leads back to its parent, and says which of the parent's
//! children comes next. The cells of the trail have no such heading, so each is left for the next
//! only when its other children are done, and the walk ends where the trail does.

use super::trail::TreeTrail;
use super::tree::Tree;
use crate::grid::{Bearing, Cell};
use crate::search::planner::ring::Ring;

#[derive(Clone, Copy)]
pub struct Tour {
    start: Cell,
    pub cell: Cell,
    /// The cost of the path to `cell`.
    pub cost: u64,
    /// The headings in which `cell` may still have children.
    untried: Ring,
    /// The heading with which the latest cell of the trail was entered.
    trail_heading: Bearing,
}

impl Tour {
    pub const fn new(start: Cell, trail: &TreeTrail) -> Self {
        Self { start, cell: start, cost: 0, untried: Ring::ALL, trail_heading: trail.heading() }
    }

    /// The heading with which `cell` was entered, if the walk is there for the first time.
    #[inline(always)]
    pub fn arrival(&self, tree: &Tree<'_>) -> Option<Bearing> {
        let entry =
            || if tree.is_on_trail(self.cell) { self.trail_heading } else { tree.entry(self.cell) };
        (self.untried == Ring::ALL).then(entry)
    }

    /// Takes a step down or up the tree, and says whether there was one. `price` gives the cost of
    /// entering a cell.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    pub fn step(
        &mut self,
        tree: &Tree<'_>,
        trail: &TreeTrail,
        mut price: impl FnMut(Cell, Bearing) -> u32,
    ) -> bool {
        let Self { start, cell, .. } = *self;
        let mut children = tree.children(cell).and(self.untried).headings();
        // The start was entered from nowhere, whatever its nibble says.
        let down = match children.find(|heading| heading.step(cell) != start) {
            Some(heading) => heading,
            None if trail.last().unwrap_or(start) == cell => return false,
            None if tree.is_on_trail(cell) => {
                self.trail_heading = tree.exit(cell, self.trail_heading);
                self.trail_heading
            }
            None => {
                let entry = tree.entry(cell);
                // The caller's penalties may have changed since the way down.
                self.cost = self.cost.saturating_sub(price(cell, entry).into());
                (self.cell, self.untried) =
                    (entry.opposite().step(cell), Ring(!1 << entry.eighths()));
                return true;
            }
        };
        (self.cell, self.untried) = (down.step(cell), Ring::ALL);
        self.cost += u64::from(price(self.cell, down));
        true
    }
}
