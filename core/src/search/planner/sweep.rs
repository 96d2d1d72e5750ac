//! Finds the corners that can be reached from a cell by a sweep and a ray, and queues them.

use super::cost::{Moves, STRAIGHT, length};
use super::entry::Entry;
use super::heading::{Heading, Ring};
use super::lines::Stop;
use super::search::Search;
use crate::grid::Cell;

/// The tag of an entry whose cell is a corner or the goal.
pub const END: u8 = 0;
/// The tags of one whose cell is where a sweep turns into a ray. The ray's end is scanned for again.
const LEFT: u8 = 1;
const RIGHT: u8 = 2;
/// The tag of one whose cell is where a sweep has paused.
pub const PAUSE: u8 = 3;

/// How far beyond the level it is worth looking before the queue is asked again. The search may end
/// before the rest matters, and a short one will.
#[inline(always)]
pub fn slack(search: &Search<'_>) -> u32 {
    (search.queue.level / 32).min(64 * STRAIGHT as u64) as u32
}

#[inline(always)]
pub const fn is_corner(open: Ring) -> bool {
    !open.enclosed_diagonals().without(open).is_empty()
}

#[inline(always)]
pub fn is_sweep(heading: Heading, moves: Moves) -> bool {
    heading.is_diagonal() || heading.is_vertical() && moves == Moves::Four
}

/// The heading of the ray that leaves a sweep to the side that `tag` names.
#[inline(always)]
pub const fn branch(sweep: Heading, tag: u8) -> Heading {
    let eighths = if sweep.is_diagonal() { 1 } else { 2 };
    sweep.turned(if tag == LEFT { -eighths } else { eighths })
}

/// Queues what each of the `exits` leads to, from a `cell` that was reached at `cost`.
#[inline(never)]
pub fn follow(search: &mut Search<'_>, cell: Cell, exits: Ring, cost: u64) {
    for exit in exits.headings() {
        exit.specialise(
            #[inline(always)]
            |exit| {
                if is_sweep(exit, search.map.moves) {
                    sweep(search, cell, exit, cost);
                } else if let Some((end, key)) = ray(search, cell, exit, cost) {
                    search.queue.push(key, Entry::new(end, exit, END));
                }
            },
        );
    }
}

#[inline(always)]
fn sweep(search: &mut Search<'_>, mut cell: Cell, heading: Heading, mut cost: u64) {
    let pause = search.queue.level + u64::from(slack(search));
    loop {
        (cell, cost) = (heading.step(cell), cost + u64::from(length(heading)));
        let (open, estimate) = (search.map.around(cell), search.query.estimate.from(cell));
        let key = cost + u64::from(estimate);
        if is_corner(open) || estimate == 0 {
            if !search.tree.is_settled(cell) {
                search.queue.push(key, Entry::new(cell, heading, END));
            }
            return;
        }
        if key > pause {
            return search.queue.push(key, Entry::new(cell, heading, PAUSE));
        }
        // Written out, so that each ray's heading is known at compile time.
        if let Some((_, key)) = ray(search, cell, branch(heading, LEFT), cost) {
            search.queue.push(key, Entry::new(cell, heading, LEFT));
        }
        if let Some((_, key)) = ray(search, cell, branch(heading, RIGHT), cost) {
            search.queue.push(key, Entry::new(cell, heading, RIGHT));
        }
        if !search.map.exits(open).has(heading) {
            return;
        }
    }
}

/// The end of the ray from `cell` and its key, unless it is a wall or is settled.
#[cfg_attr(not(target_os = "none"), inline(always))]
fn ray(search: &Search<'_>, cell: Cell, heading: Heading, cost: u64) -> Option<(Cell, u64)> {
    let Stop { steps, is_corner } = scan(search, cell, heading);
    let end = heading.leap(cell, steps);
    (is_corner && !search.tree.is_settled(end)).then(|| {
        let rest = steps as u32 * STRAIGHT + search.query.estimate.from(end);
        (end, cost + u64::from(rest))
    })
}

/// Where the ray from `cell` ends. The goal counts as a corner.
#[cfg_attr(not(target_os = "none"), inline(always))]
pub fn scan(search: &Search<'_>, cell: Cell, heading: Heading) -> Stop {
    let (stop, goal) = (search.map.scan(cell, heading), search.query.estimate.goal);
    let is_in_line =
        if heading.is_vertical() { cell.col == goal.col } else { cell.row == goal.row };
    if is_in_line {
        let steps = cell.distance(goal);
        if steps < stop.steps && heading.leap(cell, steps) == goal {
            return Stop { steps, is_corner: true };
        }
    }
    stop
}
