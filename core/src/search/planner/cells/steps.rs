//! A cell's successors: its neighbours, less those that have another way as cheap.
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
//! A cell's *weight* is what entering it costs for each unit of length. A search that goes `BACKWARD`
//! from the goals pays for the cell that it leaves, since that is the one that a walker enters.

use super::entry::QueueEntry;
use super::{CellRoom, CellSearch};
use crate::grid::{Bearing, Cell};
use crate::search::planner::cost::{DIAGONAL, Moves, STRAIGHT, length};
use crate::search::planner::query::Query;
use crate::search::planner::ring::Ring;

/// The caller's part in a search.
pub struct Aim<P, G, const BACKWARD: bool = false> {
    pub penalty: P,
    /// Is told each settled cell and its key, and says whether to stop there. Without it, the
    /// search stops at the goal of its estimate.
    pub is_goal: Option<G>,
}

impl<P, const BACKWARD: bool> Aim<P, fn(Cell, u64) -> bool, BACKWARD> {
    pub const fn new(penalty: P) -> Self {
        Self { penalty, is_goal: None }
    }
}

impl<P: FnMut(Cell) -> u8, G: FnMut(Cell, u64) -> bool, const BACKWARD: bool> Aim<P, G, BACKWARD> {
    /// What the step costs that enters `cell`.
    #[inline(always)]
    pub(super) fn price(&mut self, query: &Query, cell: Cell, heading: Bearing) -> u32 {
        let paid = if BACKWARD { heading.opposite().step(cell) } else { cell };
        length(heading) * (u32::from(query.base.get()) + u32::from((self.penalty)(paid)))
    }

    /// Settles and expands the cell of an entry that has just left the queue, unless it is settled
    /// already. Says whether it is the goal.
    #[cfg_attr(target_os = "none", inline(never))]
    #[cfg_attr(not(target_os = "none"), inline(always))]
    pub(super) fn settle(
        &mut self,
        search: &mut CellSearch,
        room: &mut CellRoom<'_>,
        entry: QueueEntry,
    ) -> bool {
        let (cell, heading, key) = (entry.cell(), entry.heading(), search.queue.level);
        // The cell before may be a wall by now. The trail's check sees to that.
        let is_blocked = || {
            let is_squeezed =
                || !room.map.around(cell).enclosed_diagonals().has(heading.opposite());
            !room.map.is_open(cell) || heading.is_diagonal() && is_squeezed()
        };
        if room.tree.is_settled(cell) || search.has_new_walls && is_blocked() {
            return false;
        }
        let (open, settled) = (room.map.around_on_the_grid(cell), room.tree.around(cell));
        room.tree.set_entry(cell, heading);
        search.settled.cover(cell);
        // A field has no goal to come near to, and no wall changes under it.
        if !BACKWARD {
            search.leaks += open.without(settled).straight_lead(settled);
            let gap = room.query.estimate.gap(cell);
            let is_goal = match &mut self.is_goal {
                Some(is_goal) => is_goal(cell, key),
                None => gap <= room.query.near_enough,
            };
            if is_goal || search.best.is_none_or(|(_, least)| gap < least) {
                search.best = Some((cell, gap));
            }
            if is_goal {
                return true;
            }
        }
        self.expansion(search, room, cell, key, [open, settled]).queue_successors(heading);
        false
    }

    /// Queues the successors of a settled cell again.
    #[inline(always)]
    pub(super) fn requeue(
        &mut self,
        search: &mut CellSearch,
        room: &mut CellRoom<'_>,
        cell: Cell,
        heading: Bearing,
        key: u64,
    ) {
        let settled = room.tree.around(cell);
        if settled != Ring::ALL {
            let open = room.map.around_on_the_grid(cell);
            self.expansion(search, room, cell, key, [open, settled]).queue_successors(heading);
        }
    }

    #[inline(always)]
    fn expansion<'e, 'a>(
        &'e mut self,
        search: &'e mut CellSearch,
        room: &'e mut CellRoom<'a>,
        cell: Cell,
        key: u64,
        [open, settled]: [Ring; 2],
    ) -> Expansion<'e, 'a, P, BACKWARD> {
        let (estimate, exits) =
            (room.query.estimate.from(cell), room.map.exits(open).without(settled));
        Expansion { search, room, penalty: &mut self.penalty, cell, key, estimate, open, exits }
    }
}

/// A settled cell, while its successors are queued.
struct Expansion<'e, 'a, P, const BACKWARD: bool> {
    search: &'e mut CellSearch,
    room: &'e mut CellRoom<'a>,
    penalty: &'e mut P,
    cell: Cell,
    key: u64,
    estimate: u32,
    open: Ring,
    /// The steps that lead to cells that are not settled.
    exits: Ring,
}

impl<P: FnMut(Cell) -> u8, const BACKWARD: bool> Expansion<'_, '_, P, BACKWARD> {
    #[cfg_attr(not(target_os = "none"), inline(always))]
    fn queue_successors(&mut self, entry: Bearing) {
        if !self.exits.has_several() || !self.search.may_prune || self.cell == self.search.root {
            for exit in self.exits.headings() {
                let paid = if BACKWARD { self.weight_of(self.cell) } else { self.weight(exit) };
                self.queue(exit, length(exit) * paid);
            }
        } else if self.room.map.moves == Moves::Four {
            self.prune_among_four(entry);
        } else {
            entry.specialise(
                #[inline(always)]
                |entry| self.prune_among_eight(entry),
            );
        }
    }

    /// All steps are straight, so only the weights of `x` and `y` tell two ways apart. A tie is won by
    /// the way that ends in a horizontal step.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    fn prune_among_four(&mut self, entry: Bearing) {
        let x = self.weight_of(self.cell);
        for exit in self.exits.headings() {
            let to_y = exit.turned(if exit == entry.turned(2) { 1 } else { -1 });
            let y_wins = |y| if exit.is_vertical() { y <= x } else { y < x };
            let has_rival = exit != entry && self.open.has(to_y) && y_wins(self.weight(to_y));
            let n = self.weight(exit);
            self.offer(exit, Self::straight(x, n), !has_rival);
        }
    }

    #[cfg_attr(not(target_os = "none"), inline(always))]
    fn prune_among_eight(&mut self, entry: Bearing) {
        // Going forward, no step from `p` depends on its weight.
        let p = if BACKWARD { self.weight(entry.opposite()) } else { 0 };
        let (x, ahead) = (self.weight_of(self.cell), self.weight(entry));
        if entry.is_diagonal() {
            let left = self.turn_after_diagonal(entry, -1, [p, x]);
            let right = self.turn_after_diagonal(entry, 1, [p, x]);
            let price = Self::diagonal(x, ahead);
            self.offer(entry, price, price < Self::two_straights(x, left.min(right), ahead));
        } else {
            self.turn_after_straight(entry, -1, [p, x, ahead]);
            self.turn_after_straight(entry, 1, [p, x, ahead]);
            self.offer(entry, Self::straight(x, ahead), true);
        }
    }

    /// Offers the steps that turn to one `side` by one eighth and by two.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    fn turn_after_straight(&mut self, entry: Bearing, side: i8, [p, x, ahead]: [u32; 3]) {
        let (to_n, to_y) = (entry.turned(side), entry.turned(2 * side));
        let (n, y, entered) = (self.weight(to_n), self.weight(to_y), Self::straight(p, x));
        let is_only_way = self.is_walled_in_on(entry, side);

        let price = Self::diagonal(x, n);
        let beats_y = entered + price < Self::diagonal(p, y) + Self::straight(y, n);
        let beats_two_straights = price < Self::two_straights(x, ahead.min(y), n);
        self.offer(to_n, price, (is_only_way | beats_y) & beats_two_straights);

        let price = Self::straight(x, y);
        self.offer(to_y, price, is_only_way | (entered + price <= Self::diagonal(p, y)));
    }

    /// As [`Self::turn_after_straight`], and gives the weight of the first of the two cells.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    fn turn_after_diagonal(&mut self, entry: Bearing, side: i8, [p, x]: [u32; 2]) -> u32 {
        let (slight, square) = (entry.turned(side), entry.turned(2 * side));
        let (y, entered) = (self.weight(entry.turned(3 * side)), Self::diagonal(p, x));

        let n = self.weight(square);
        let price = Self::diagonal(x, n);
        self.offer(square, price, entered + price < Self::two_straights(p, y, n));

        let n = self.weight(slight);
        let price = Self::straight(x, n);
        let beats_y = entered + price <= Self::straight(p, y) + Self::diagonal(y, n);
        self.offer(slight, price, self.is_walled_in_on(entry, side) | beats_y);
        n
    }

    /// Whether a wall forbids the diagonal step that passes `x` on this `side`.
    #[inline(always)]
    const fn is_walled_in_on(&self, entry: Bearing, side: i8) -> bool {
        !(self.open.has(entry.turned(2 * side)) & self.open.has(entry.turned(3 * side)))
    }

    // The prices of steps between cells of these weights.

    #[inline(always)]
    const fn straight(from: u32, to: u32) -> u32 {
        STRAIGHT * if BACKWARD { from } else { to }
    }

    #[inline(always)]
    const fn diagonal(from: u32, to: u32) -> u32 {
        DIAGONAL * if BACKWARD { from } else { to }
    }

    #[inline(always)]
    const fn two_straights(from: u32, through: u32, to: u32) -> u32 {
        Self::straight(from, through) + Self::straight(through, to)
    }

    #[inline(always)]
    fn weight_of(&mut self, cell: Cell) -> u32 {
        u32::from(self.room.query.base.get()) + u32::from((self.penalty)(cell))
    }

    /// The weight of a neighbour. Walls are not asked about, and what they get does not matter.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    fn weight(&mut self, heading: Bearing) -> u32 {
        self.weight_of(heading.leap(self.cell, self.open.has(heading).into()))
    }

    #[inline(always)]
    fn offer(&mut self, exit: Bearing, price: u32, is_needed: bool) {
        if is_needed & self.exits.has(exit) {
            self.queue(exit, price);
        }
    }

    #[cfg_attr(not(target_os = "none"), inline(always))]
    fn queue(&mut self, exit: Bearing, price: u32) {
        let (Query { estimate, base, .. }, next) = (&self.room.query, exit.step(self.cell));
        let change = if BACKWARD { 0 } else { estimate.from(next).wrapping_sub(self.estimate) };
        let rise = price.wrapping_add(change.wrapping_mul(base.get().into()));
        let entry = QueueEntry::new(next, exit);
        let key = self.key + u64::from(rise);
        let is_plain_step =
            key == self.search.queue.level + u64::from(STRAIGHT * u32::from(base.get()));
        if !(BACKWARD && is_plain_step && self.room.lane.push(entry.with_key(key))) {
            self.search.queue.push(self.room.heap, key, entry);
        }
    }
}
