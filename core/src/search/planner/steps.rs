//! Successors where cells have penalties: the neighbours, less those that have a way as cheap.
//!
//! The step that entered a cell and the step that leaves it can often be replaced. Here `p` is the
//! parent of `x`, and `n` the neighbour:
//!
//! ```text
//! . y n      p y n for p x n        . n .      p n for p x n
//! p x .                             p x .
//!
//! . . .                             n . .
//! . x n      p y n for p x n        y x .      p y n for p x n
//! p y .                             p . .
//! ```
//!
//! The neighbour is left out if that is cheaper, or as cheap and ends in a straight step where the
//! step from `x` is diagonal. So of its cheapest last steps, one is always kept. Where penalties are
//! even, that leaves one successor after a straight step, and three after a diagonal.

use super::cost::{DIAGONAL, STRAIGHT, length};
use super::heading::{Heading, Ring};
use super::queue::Entry;
use super::search::{Query, Search, Successors};
use crate::grid::Cell;

pub struct Steps<P, G> {
    pub penalty: P,
    /// Is told each settled cell and its key, and says whether to stop there. Without it, the
    /// search stops at the goal of its estimate.
    pub is_goal: Option<G>,
}

/// The steps of a search for the goal of its estimate.
pub const fn to_the_goal<P>(penalty: P) -> Steps<P, impl FnMut(Cell, u64) -> bool> {
    const fn none_of<G: Copy>(_: G) -> Option<G> {
        None
    }
    Steps { penalty, is_goal: none_of(|_, _| false) }
}

/// A settled cell, as it is expanded.
struct Node {
    cell: Cell,
    heading: Heading,
    key: u64,
    open: Ring,
    settled: Ring,
}

impl<P: FnMut(Cell) -> u8, G> Steps<P, G> {
    #[inline(always)]
    fn weight(&mut self, query: &Query, cell: Cell) -> u32 {
        query.base + u32::from((self.penalty)(cell))
    }

    #[inline(always)]
    fn expand(&mut self, search: &mut Search<'_>, node: Node) {
        let Node { cell, heading, key, open, settled } = node;
        let query = search.query;
        let may_prune = search.may_prune && cell != query.start;
        let onward = if may_prune { Ring::fan(heading, 2) } else { Ring::ALL };
        let exits = search.map.exits(open).and(onward).without(settled);
        if exits.is_empty() {
            return;
        }
        let (estimate, own_weight) = (query.estimate.from(cell), self.weight(&query, cell));
        let has_diagonals = search.map.exits(Ring::ALL) == Ring::ALL;
        for exit in exits.headings() {
            let next = exit.step(cell);
            let weight = self.weight(&query, next);
            let price = length(exit) * weight;
            let turn = (exit.eighths() as i8 - heading.eighths() as i8) << 5 >> 5;
            let (beside, behind) =
                (heading.turned(2 * turn.signum()), heading.turned(3 * turn.signum()));
            if may_prune && turn != 0 && open.has(beside) && open.has(behind) {
                let through_here = length(heading) * own_weight + price;
                let is_pruned = match (heading.is_diagonal(), exit.is_diagonal()) {
                    (false, false) if has_diagonals => DIAGONAL * weight < through_here,
                    (false, false) => {
                        let other = self.weight(&query, behind.step(cell));
                        other < own_weight + u32::from(exit.is_vertical())
                    }
                    (false, true) => {
                        DIAGONAL * self.weight(&query, beside.step(cell)) + STRAIGHT * weight
                            <= through_here
                    }
                    (true, false) => {
                        STRAIGHT * self.weight(&query, behind.step(cell)) + DIAGONAL * weight
                            < through_here
                    }
                    (true, true) => {
                        STRAIGHT * (self.weight(&query, behind.step(cell)) + weight) <= through_here
                    }
                };
                if is_pruned {
                    continue;
                }
            }
            let change = query.estimate.from(next).wrapping_sub(estimate).wrapping_mul(query.base);
            search
                .queue
                .push(key + u64::from(price.wrapping_add(change)), Entry::new(next, exit, 0));
        }
    }
}

impl<P: FnMut(Cell) -> u8, G: FnMut(Cell, u64) -> bool> Successors for Steps<P, G> {
    #[inline(always)]
    fn price(&mut self, query: &Query, cell: Cell, heading: Heading) -> u32 {
        length(heading) * self.weight(query, cell)
    }

    #[inline(always)]
    fn settle(&mut self, search: &mut Search<'_>, entry: Entry) -> bool {
        let (cell, heading, key) = (entry.cell(), entry.heading(), search.queue.level);
        if search.tree.is_settled(cell)
            || search.has_new_walls && !search.map.may_enter(cell, heading)
        {
            return false;
        }
        let (open, settled) = (search.map.around(cell), search.tree.around(cell));
        search.tree.set_entry(cell, heading);
        search.leaks =
            search.leaks + open.without(settled).count_straight() - settled.count_straight();
        let mut is_goal = search.note_settled(cell);
        if let Some(test) = &mut self.is_goal {
            is_goal = test(cell, key);
            if is_goal {
                search.choose(cell);
            }
        }
        if !is_goal {
            self.expand(search, Node { cell, heading, key, open, settled });
        }
        is_goal
    }

    #[inline(always)]
    fn requeue(&mut self, search: &mut Search<'_>, cell: Cell, heading: Heading, key: u64) {
        let (open, settled) = (search.map.around(cell), search.tree.around(cell));
        self.expand(search, Node { cell, heading, key, open, settled });
    }
}
