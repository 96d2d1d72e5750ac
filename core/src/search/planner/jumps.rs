//! Successors without penalties: the corners that can be reached in at most two straight lines.
//!
//! A *corner* is an open cell that touches a wall diagonally, with both cells between them open. A
//! shortest path can always be drawn so that from each corner to the next it *sweeps* diagonally and
//! then runs along a straight *ray*. With four moves, sweeps are vertical and rays horizontal. This
//! is jump point search (Harabor and Grastien), with rays that are scanned a word at a time.
//!
//! ```text
//! . . . / - - c . .        / the sweep from x
//! . . / - - - - # .        - its rays to the right
//! . / - - - - c . .        c corners
//! x . . . . . . . .
//! ```
//!
//! It differs in stopping at every corner, whichever way that faces. So each is settled at its true
//! distance, and all that is written into the tree on the way to it is part of a shortest path too.
//! That is why branches may merge where they meet, and need no costs to decide it.

use core::hint::select_unpredictable;

use super::cost::length;
use super::entry::Entry;
use super::heading::{Heading, Ring};
use super::search::{Query, Search, Successors};
use super::shortcuts::{go_straight_there, walk_corridor};
use super::sweep::{END, PAUSE, branch, follow, is_corner, is_sweep, scan};
use crate::grid::Cell;

pub struct Jumps;

impl Successors for Jumps {
    #[inline(always)]
    fn price(&mut self, _: &Query, _: Cell, heading: Heading) -> u32 {
        length(heading)
    }

    #[inline(always)]
    fn settle(&mut self, search: &mut Search<'_>, entry: Entry) -> bool {
        let (cell, heading, key) = (entry.cell(), entry.heading(), search.queue.level);
        let (last_heading, ray_steps) = match entry.tag() {
            END => (heading, 0),
            PAUSE => {
                let cost = cost(search, cell, key) - u64::from(length(heading));
                follow(search, heading.opposite().step(cell), Ring::only(heading), cost);
                return false;
            }
            side => (branch(heading, side), scan(search, cell, branch(heading, side)).steps),
        };
        let corner = last_heading.leap(cell, ray_steps);
        if search.tree.is_settled(corner) {
            return false;
        }
        let is_start = corner == search.query.start;
        if !search.tree.graft(corner, last_heading, ray_steps) {
            search.tree.graft(cell, heading, if is_start { 1 } else { usize::MAX });
        }
        if search.note_settled(corner) || is_start && go_straight_there(search) {
            return true;
        }
        let (open, cost) = (search.map.around(corner), cost(search, corner, key));
        let exits = exits(search, corner, last_heading, open);
        if open.enclosed_diagonals().and(open).is_empty() {
            exits.headings().for_each(|exit| walk_corridor(search, corner, exit, cost));
        } else {
            follow(search, corner, exits, cost);
        }
        false
    }

    #[inline(always)]
    fn requeue(&mut self, search: &mut Search<'_>, cell: Cell, heading: Heading, key: u64) {
        let open = search.map.around(cell);
        if is_corner(open) || cell == search.query.start {
            follow(search, cell, exits(search, cell, heading, open), cost(search, cell, key));
        }
    }
}

#[inline(always)]
fn cost(search: &Search<'_>, cell: Cell, key: u64) -> u64 {
    key - u64::from(search.query.estimate.from(cell))
}

/// The headings in which a shortest path may leave a `corner` that it enters with `entry`.
#[cfg_attr(not(target_os = "none"), inline(always))]
fn exits(search: &Search<'_>, corner: Cell, entry: Heading, open: Ring) -> Ring {
    // In these masks bit 0 is straight on, bit 1 an eighth to the right and bit 7 one to the left.
    let walls = !open.0.rotate_right(entry.eighths().into());
    // A ray bends only round a wall that it has just passed.
    let bends = ((walls >> 3 & 1) * 0b0000_0110) | ((walls >> 5 & 1) * 0b1100_0000);
    let rays = if entry.is_diagonal() { 0b1000_0010 } else { 0b0100_0100 };
    let turns = select_unpredictable(is_sweep(entry, search.map.moves), rays, bends) | 1;
    let onward = Ring(turns.rotate_left(entry.eighths().into()));
    search.map.exits(open).and(if corner == search.query.start { Ring::ALL } else { onward })
}
