//! Two places where a search without penalties settles cells without asking the queue.

use super::cost::{Moves, STRAIGHT};
use super::entry::Entry;
use super::heading::{Heading, Ring};
use super::search::Search;
use super::sweep::{END, follow, is_corner, slack};
use crate::grid::Cell;

/// Settles the goal if nothing stands on the path of one sweep and one ray from the start.
pub fn go_straight_there(search: &mut Search<'_>) -> bool {
    let (start, goal) = (search.query.start, search.query.estimate.goal);
    let (rows, cols) = (start.row.abs_diff(goal.row), start.col.abs_diff(goal.col));
    let (sweep_steps, sweep) = match search.map.moves {
        Moves::Four => (rows, Heading::towards(start, Cell::new(goal.row, start.col))),
        Moves::Eight => (rows.min(cols), Heading::towards(start, goal)),
    };
    let bend = sweep.leap(start, sweep_steps);
    let (ray_steps, ray) = (bend.distance(goal), Heading::towards(bend, goal));
    let map = &search.map;
    let is_clear = (1..=ray_steps).all(|step| map.is_open(ray.leap(bend, step)))
        && (0..sweep_steps).all(|step| map.exits(map.around(sweep.leap(start, step))).has(sweep));
    if is_clear {
        search.tree.graft(goal, ray, ray_steps);
        search.tree.graft(bend, sweep, sweep_steps);
        search.note_settled(goal);
    }
    is_clear
}

/// Follows a corridor that is one cell wide round its bends, from a `cell` that is settled.
///
/// Its cells may get too high a cost, if its far end is reached sooner. That does no harm, since
/// from there the corridor leads only to `cell`.
#[cfg_attr(not(target_os = "none"), inline(always))]
pub fn walk_corridor(search: &mut Search<'_>, mut cell: Cell, mut heading: Heading, mut cost: u64) {
    let mut next = heading.step(cell);
    for _ in 0..slack(search) / STRAIGHT.next_power_of_two() {
        if search.tree.is_settled(next) {
            return;
        }
        let open = search.map.around(next);
        let onward = open.and(Ring::STRAIGHT.without(Ring::only(heading.opposite())));
        if onward.has_several() || next == search.query.estimate.goal {
            if !is_corner(open) {
                break;
            }
            let key = cost + u64::from(STRAIGHT + search.query.estimate.from(next));
            return search.queue.push(key, Entry::new(next, heading, END));
        }
        let Some(exit) = onward.headings().next() else { return };
        search.tree.set_entry(next, heading);
        search.tree.cover(next);
        (cell, heading, cost) = (next, exit, cost + u64::from(STRAIGHT));
        // Sooner than looking the heading up, and the next round waits for it.
        let [up, right, down, left] =
            [0, 2, 4, 6].map(|eighths| usize::from(onward.0 >> eighths & 1));
        next = Cell::new(cell.row + down - up, cell.col + right - left);
    }
    follow(search, cell, Ring::only(heading), cost);
}
