//! The usual way to trace a path: from the goal, step to a neighbour that was reached one step
//! earlier, until the start is met. The map's labels say which neighbours those are.

use core::iter;

use super::{Path, Reached};
use crate::grid::{Cell, Direction};
use crate::search::map::Map;
use crate::search::wave::Wave;

/// The level of a cell in a breadth-first search, given its time.
#[inline(always)]
pub const fn half_the_time(_: Cell, time: u32) -> u32 {
    time / 2
}

/// Goes back from `end` for as long as the labels lead on, straight on where it can. Yields each
/// step as it was taken: the cell that it left, with its time, and its direction.
///
/// `level` gives the level at which the search would have visited a cell at a time.
#[inline(always)]
pub fn steps_back(
    map: &Map<'_>,
    level: impl Fn(Cell, u32) -> u32,
    end: Reached,
) -> impl Iterator<Item = (Reached, Direction)> {
    let (mut here, mut heading) = (end, Direction::South);
    iter::from_fn(move || {
        let time = here.time.checked_sub(1)?;
        for &direction in heading.then_the_others() {
            let cell = direction.opposite().step(here.cell);
            if map.has_label(cell, || level(cell, time)) {
                (here, heading) = (Reached { cell, time }, direction);
                return Some((here, direction));
            }
        }
        None
    })
}

/// Writes into `wave` a path of `steps` from `start`, which come from [`steps_back`].
#[inline(always)]
pub fn write<'w>(
    wave: &'w mut Wave<'_>,
    (start, steps): (Cell, u32),
    back: impl Iterator<Item = (Reached, Direction)>,
) -> Path<'w> {
    Path::write(wave, (start, steps), back.map(|(from, direction)| (from.time, direction)))
}
