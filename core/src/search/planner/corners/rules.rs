//! Which ways a shortest path can take, if it is drawn in sweeps and rays.

use core::hint::select_unpredictable;

use crate::grid::{Bearing, Cell};
use crate::search::planner::cost::Moves;
use crate::search::planner::grid::GridView;
use crate::search::planner::ring::Ring;

/// The heading and the steps of the sweep, and then of the ray, that lead from one cell to another.
#[inline(always)]
pub fn sweep_and_ray(moves: Moves, from: Cell, to: Cell) -> [(Bearing, usize); 2] {
    let (rows, cols) = (from.row.abs_diff(to.row), from.col.abs_diff(to.col));
    let (sweep, steps) = match moves {
        Moves::Four => (Bearing::towards(from, Cell::new(to.row, from.col)), rows),
        Moves::Eight => (Bearing::towards(from, to), rows.min(cols)),
    };
    let bend = sweep.leap(from, steps);
    [(sweep, steps), (Bearing::towards(bend, to), bend.distance(to))]
}

/// The headings in which a shortest path may leave a corner that a ray enters at `entry`. It goes
/// straight on, or bends round a wall that it has just passed.
#[inline(always)]
pub fn turns(entry: Bearing, open: Ring) -> Ring {
    // In these masks bit 0 is straight on, bit 1 an eighth to the right and bit 7 one to the left.
    let walls = !open.0.rotate_right(entry.eighths().into());
    let side = |behind: u8, turns: u8| select_unpredictable(walls >> behind & 1 != 0, turns, 0);
    let turns = 1 | side(3, 0b0000_0110) | side(5, 0b1100_0000);
    Ring(turns.rotate_left(entry.eighths().into()))
}

/// Whether the way from `cell` is a ray, rather than a sweep. A vertical sweep between two walls casts
/// no rays until one of them ends, so it is a ray too.
#[inline(always)]
pub fn is_ray(map: &GridView<'_>, cell: Cell, heading: Bearing) -> bool {
    let is_between_walls = || map.around(cell).and(Ring::flanking(heading, 1)).is_empty();
    match map.moves {
        Moves::Four => !heading.is_vertical() || is_between_walls(),
        Moves::Eight => !heading.is_diagonal(),
    }
}

/// The exit of a `corner` that has just one, if that is a ray.
#[inline(always)]
pub fn only_way_on(map: &GridView<'_>, corner: Cell, entry: Bearing) -> Option<Bearing> {
    let open = map.around(corner);
    let exits = map.exits(open).and(turns(entry, open));
    let exit = exits.headings().next()?;
    (!exits.has_several() && is_ray(map, corner, exit)).then_some(exit)
}
