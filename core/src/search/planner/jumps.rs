//! Successors without penalties: the corners that can be reached in at most two straight lines.
//!
//! A *corner* is an open cell that touches a wall diagonally, with both cells between them open. A
//! shortest path can always be drawn so that from each corner to the next it *sweeps* diagonally and
//! then runs along a straight *ray*. With four moves, sweeps are vertical and rays horizontal. This
//! is jump point search (Harabor and Grastien), with rays that are scanned a word at a time.
//!
//! ```text
//! . . . . → → → →
//! . . . ↗ → → c .        c: corners
//! . . ↗ → → → c #
//! . x . . . . . .
//! ```
//!
//! It differs in stopping at every corner, whichever way that faces. So each is settled at its true
//! distance, and all that is written into the tree on the way to it is part of a shortest path too.
//! That is why branches may merge where they meet, and need no costs to decide it.

use super::cost::{Moves, STRAIGHT, length};
use super::heading::{Heading, Ring};
use super::queue::Entry;
use super::search::{Query, Search, Successors};
use crate::grid::Cell;

/// The tags of entries. A sweep or a ray ends at the entry's cell, which is a corner or the goal.
const END: u8 = 0;
/// A sweep turns into a ray at the cell, to its left or its right. The ray's end is scanned for again.
const LEFT: u8 = 1;
const RIGHT: u8 = 2;
/// A sweep has paused at the cell.
const PAUSE: u8 = 3;

/// A sweep pauses once its key is so far above the level, as the search may end before it matters.
const SLACK: u64 = 8 * STRAIGHT as u64;

pub struct Jumps {
    /// The eighths of a turn between a sweep and its rays.
    spread: i8,
}

impl Jumps {
    pub const fn new(moves: Moves) -> Self {
        match moves {
            Moves::Four => Self { spread: 2 },
            Moves::Eight => Self { spread: 1 },
        }
    }

    #[inline(always)]
    const fn is_sweep(&self, heading: Heading) -> bool {
        if self.spread == 1 { heading.is_diagonal() } else { heading.is_vertical() }
    }

    /// The headings in which a shortest path may leave a corner that it enters with `heading`.
    #[inline(always)]
    fn onward(&self, heading: Heading, open: Ring) -> Ring {
        if self.is_sweep(heading) {
            return Ring::fan(heading, self.spread as u8);
        }
        // A ray bends only round a wall that it has just passed.
        let round = |side: i8| {
            let bend = Ring::fan(heading.turned(side), 1).0;
            if open.has(heading.turned(3 * side)) { 0 } else { bend }
        };
        Ring(Ring::fan(heading, 0).0 | round(-1) | round(1))
    }

    #[inline(always)]
    fn expand(&self, search: &mut Search<'_>, cell: Cell, heading: Heading, key: u64) {
        let open = search.map.around(cell);
        let onward =
            if cell == search.query.start { Ring::ALL } else { self.onward(heading, open) };
        let cost = key - u64::from(search.query.estimate.from(cell));
        for exit in search.map.exits(open).and(onward).headings() {
            if self.is_sweep(exit) {
                self.sweep(search, exit.step(cell), exit, cost + u64::from(length(exit)));
            } else if let Some((end, key)) = ray(search, cell, exit, cost) {
                search.queue.push(key, Entry::new(end, exit, END));
            }
        }
    }

    /// Goes on from `cell`, which the sweep has reached at `cost`.
    #[inline(always)]
    fn sweep(&self, search: &mut Search<'_>, mut cell: Cell, heading: Heading, mut cost: u64) {
        loop {
            let (open, estimate) = (search.map.around(cell), search.query.estimate.from(cell));
            let key = cost + u64::from(estimate);
            if is_corner(open) || estimate == 0 {
                if !search.tree.is_settled(cell) {
                    search.queue.push(key, Entry::new(cell, heading, END));
                }
                return;
            }
            if key > search.queue.level + SLACK {
                return search.queue.push(key, Entry::new(cell, heading, PAUSE));
            }
            for tag in [LEFT, RIGHT] {
                if let Some((_, key)) = ray(search, cell, self.branch(heading, tag), cost) {
                    search.queue.push(key, Entry::new(cell, heading, tag));
                }
            }
            if !search.map.exits(open).has(heading) {
                return;
            }
            (cell, cost) = (heading.step(cell), cost + u64::from(length(heading)));
        }
    }

    /// The heading of the ray that leaves a sweep to the left or the right.
    #[inline(always)]
    const fn branch(&self, sweep: Heading, tag: u8) -> Heading {
        sweep.turned(if tag == LEFT { -self.spread } else { self.spread })
    }
}

#[inline(always)]
const fn is_corner(open: Ring) -> bool {
    !open.enclosed_diagonals().without(open).is_empty()
}

/// The steps from `cell` to the goal or the first corner, unless a wall comes first.
#[inline(always)]
fn ray_length(search: &Search<'_>, cell: Cell, heading: Heading) -> Option<usize> {
    let (stop, goal) = (search.map.scan(cell, heading), search.query.estimate.goal);
    if cell.row == goal.row || cell.col == goal.col {
        let steps = cell.distance(goal);
        if steps < stop.steps && heading.leap(cell, steps) == goal {
            return Some(steps);
        }
    }
    stop.is_corner.then_some(stop.steps)
}

/// The end of the ray from `cell` and its key, unless it is a wall or is settled.
#[inline(always)]
fn ray(search: &Search<'_>, cell: Cell, heading: Heading, cost: u64) -> Option<(Cell, u64)> {
    let steps = ray_length(search, cell, heading)?;
    let end = heading.leap(cell, steps);
    let rest = steps as u32 * STRAIGHT + search.query.estimate.from(end);
    (!search.tree.is_settled(end)).then_some((end, cost + u64::from(rest)))
}

/// Settles up to `steps` cells backwards from `cell`. Says whether it has met the tree.
#[inline(always)]
fn join(search: &mut Search<'_>, mut cell: Cell, heading: Heading, steps: usize) -> bool {
    for _ in 0..steps {
        if search.tree.is_settled(cell) {
            return true;
        }
        search.tree.set_entry(cell, heading);
        cell = heading.opposite().step(cell);
    }
    false
}

impl Successors for Jumps {
    #[inline(always)]
    fn price(&mut self, _: &Query, _: Cell, heading: Heading) -> u32 {
        length(heading)
    }

    #[inline(always)]
    fn settle(&mut self, search: &mut Search<'_>, entry: Entry) -> bool {
        let (cell, heading, key) = (entry.cell(), entry.heading(), search.queue.level);
        let (last_heading, steps) = match entry.tag() {
            END => (heading, 0),
            PAUSE => {
                let cost = key - u64::from(search.query.estimate.from(cell));
                self.sweep(search, cell, heading, cost);
                return false;
            }
            side => {
                let branch = self.branch(heading, side);
                (branch, ray_length(search, cell, branch).unwrap_or(0))
            }
        };
        let end = last_heading.leap(cell, steps);
        if search.tree.is_settled(end) {
            return false;
        }
        if !join(search, end, last_heading, steps) {
            join(search, cell, heading, if end == search.query.start { 1 } else { usize::MAX });
        }
        let is_goal = search.note_settled(end);
        if !is_goal {
            self.expand(search, end, last_heading, key);
        }
        is_goal
    }

    #[inline(always)]
    fn requeue(&mut self, search: &mut Search<'_>, cell: Cell, heading: Heading, key: u64) {
        if cell == search.query.start || is_corner(search.map.around(cell)) {
            self.expand(search, cell, heading, key);
        }
    }
}
