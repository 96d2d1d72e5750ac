//! Successors where cells have penalties: the neighbours, less those that have another way as cheap.
//!
//! Here `x` was entered from `p`. A step on to `n` competes with the way from `p` through `y`, or
//! from `p` directly:
//!
//! ```text
//! after a straight step        after a diagonal step
//! . y n     . n .              . n .     n . .
//! p x .     p x .              y x .     y x .
//!                              p . .     p . .
//! ```
//!
//! A diagonal step also competes with two straight ones from `x`. A neighbour is left out if another
//! way is cheaper, or is as cheap and ends in a straight step instead of a diagonal. So of its
//! cheapest last steps, one is always kept. Where penalties are even, that leaves one successor after
//! a straight step, and three after a diagonal.
//!
//! A cell's *weight* is what entering it costs for each unit of length.

use super::cost::{DIAGONAL, Moves, STRAIGHT, length};
use super::entry::Entry;
use super::heading::{Heading, Ring};
use super::search::{Query, Search, Successors};
use crate::grid::Cell;

/// How much longer a diagonal step is than a straight one.
const EXTRA: u32 = DIAGONAL - STRAIGHT;

pub struct Steps<P, G> {
    pub penalty: P,
    /// Is told each settled cell and its key, and says whether to stop there. Without it, the
    /// search stops at the goal of its estimate.
    pub is_goal: Option<G>,
}

/// The steps of a search for the goal of its estimate.
pub const fn to_the_goal<P>(penalty: P) -> Steps<P, fn(Cell, u64) -> bool> {
    Steps { penalty, is_goal: None }
}

/// A settled cell, while its successors are queued.
struct Node<'a, 'm, P> {
    search: &'a mut Search<'m>,
    penalty: &'a mut P,
    cell: Cell,
    key: u64,
    estimate: u32,
    open: Ring,
    /// The steps that lead to cells that are not settled.
    exits: Ring,
}

impl<'a, 'm, P: FnMut(Cell) -> u8> Node<'a, 'm, P> {
    #[inline(always)]
    fn new(
        search: &'a mut Search<'m>,
        penalty: &'a mut P,
        cell: Cell,
        key: u64,
        [open, settled]: [Ring; 2],
    ) -> Self {
        let (estimate, exits) =
            (search.query.estimate.from(cell), search.map.exits(open).without(settled));
        Self { search, penalty, cell, key, estimate, open, exits }
    }

    #[cfg_attr(not(target_os = "none"), inline(always))]
    fn expand(&mut self, entry: Heading) {
        let Search { may_prune, query, map, .. } = &*self.search;
        if !self.exits.has_several() || !may_prune || self.cell == query.start {
            for exit in self.exits.headings() {
                let weight = self.weight(exit);
                self.queue(exit, weight);
            }
        } else if map.moves == Moves::Four {
            self.prune_among_four(entry);
        } else {
            entry.specialise(
                #[inline(always)]
                |entry| self.prune_among_eight(entry),
            );
        }
    }

    /// All steps are straight, so a tie is won by the way that ends in a horizontal one.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    fn prune_among_four(&mut self, entry: Heading) {
        let own = self.weight_of(self.cell);
        for exit in self.exits.headings() {
            let y = exit.turned(if exit == entry.turned(2) { 1 } else { -1 });
            let has_rival = exit != entry
                && self.open.has(y)
                && self.weight(y) < own + u32::from(exit.is_vertical());
            let weight = self.weight(exit);
            self.offer(exit, weight, !has_rival);
        }
    }

    #[cfg_attr(not(target_os = "none"), inline(always))]
    fn prune_among_eight(&mut self, entry: Heading) {
        let (entered, ahead) = (length(entry) * self.weight_of(self.cell), self.weight(entry));
        let left = self.prune_one_side(entry, -1, entered, ahead);
        let right = self.prune_one_side(entry, 1, entered, ahead);
        self.offer(
            entry,
            ahead,
            !entry.is_diagonal() || STRAIGHT * left.min(right) > EXTRA * ahead,
        );
    }

    /// Offers the steps that turn by one and by two eighths, and gives the weight of the first.
    /// `entered` is the price of the step from `p`.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    fn prune_one_side(&mut self, entry: Heading, side: i8, entered: u32, ahead: u32) -> u32 {
        let (slight, square, sharp) =
            (entry.turned(side), entry.turned(2 * side), entry.turned(3 * side));
        let is_only_way = !(self.open.has(square) & self.open.has(sharp));
        let (first, second) = (self.weight(slight), self.weight(square));
        if entry.is_diagonal() {
            let y = self.weight(sharp);
            self.offer(slight, first, is_only_way | (STRAIGHT * y + EXTRA * first >= entered));
            self.offer(square, second, STRAIGHT * y > entered + EXTRA * second);
        } else {
            let beats_y = is_only_way | (DIAGONAL * second > entered + EXTRA * first);
            self.offer(slight, first, beats_y & (STRAIGHT * ahead.min(second) > EXTRA * first));
            self.offer(square, second, is_only_way | (EXTRA * second >= entered));
        }
        first
    }

    #[inline(always)]
    fn weight_of(&mut self, cell: Cell) -> u32 {
        self.search.query.base + u32::from((self.penalty)(cell))
    }

    /// The weight of a neighbour. Walls are not asked about, and what they get does not matter.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    fn weight(&mut self, heading: Heading) -> u32 {
        self.weight_of(heading.leap(self.cell, self.open.has(heading).into()))
    }

    #[inline(always)]
    fn offer(&mut self, exit: Heading, weight: u32, is_needed: bool) {
        if is_needed & self.exits.has(exit) {
            self.queue(exit, weight);
        }
    }

    #[cfg_attr(not(target_os = "none"), inline(always))]
    fn queue(&mut self, exit: Heading, weight: u32) {
        let (Query { estimate, base, .. }, next) = (&self.search.query, exit.step(self.cell));
        let change = estimate.from(next).wrapping_sub(self.estimate);
        let rise = (length(exit) * weight).wrapping_add(change.wrapping_mul(*base));
        self.search.queue.push(self.key + u64::from(rise), Entry::new(next, exit, 0));
    }
}

impl<P: FnMut(Cell) -> u8, G: FnMut(Cell, u64) -> bool> Successors for Steps<P, G> {
    #[inline(always)]
    fn price(&mut self, query: &Query, cell: Cell, heading: Heading) -> u32 {
        length(heading) * (query.base + u32::from((self.penalty)(cell)))
    }

    #[cfg_attr(target_os = "none", inline(never))]
    #[cfg_attr(not(target_os = "none"), inline(always))]
    fn settle(&mut self, search: &mut Search<'_>, entry: Entry) -> bool {
        let (cell, heading, key) = (entry.cell(), entry.heading(), search.queue.level);
        let is_blocked = || search.has_new_walls && !search.map.may_enter(cell, heading);
        if search.tree.is_settled(cell) || is_blocked() {
            return false;
        }
        let (open, settled) = (search.map.around(cell), search.tree.around(cell));
        search.tree.set_entry(cell, heading);
        search.leaks += open.without(settled).straight_lead(settled);
        let is_at_the_goal = search.note_settled(cell);
        if self.is_goal.as_mut().map_or(is_at_the_goal, |is_goal| is_goal(cell, key)) {
            search.choose(cell);
            return true;
        }
        Node::new(search, &mut self.penalty, cell, key, [open, settled]).expand(heading);
        false
    }

    #[inline(always)]
    fn requeue(&mut self, search: &mut Search<'_>, cell: Cell, heading: Heading, key: u64) {
        let settled = search.tree.around(cell);
        if settled == Ring::ALL {
            return;
        }
        let open = search.map.around(cell);
        Node::new(search, &mut self.penalty, cell, key, [open, settled]).expand(heading);
    }
}
