//! Arrival times without walls: Rosenfeld and Pfaltz's distance transform, which needs no queue.
//!
//! The way from a source to a cell may as well run along the source's row and then along the
//! cell's column. So it is enough to spread along each row, and then down and up all columns.
//!
//! ```text
//! sources    along      down       up
//! . . . .    . . . .    . . . .    2 1 2 3
//! . 0 . .    1 0 1 2    1 0 1 2    1 0 1 2
//! . . . 1    4 3 2 1    2 1 2 1    2 1 2 1
//! ```
//!
//! Times are kept as *delays* after the first source. That one covers any grid within 16 bits of
//! time, so a source too late for 16 bits is overrun before it starts.

use super::source::Source;
use crate::grid::Layout;
use crate::kernel::Kernels;
use crate::search::arena::{Arena, words_for};
use crate::search::error::Error;

/// The delay of a cell that nothing has reached yet.
const UNREACHED: u16 = u16::MAX;

/// The delays that one vector holds.
const LANES: usize = 16;

pub const fn words(layout: Layout) -> usize {
    words_for::<u16>(layout.cells())
}

/// The time of the first source and the delay of each cell, or `None` if there is no source.
///
/// One pass over `sources` finds that time, and another notes their delays.
pub fn spread<'m>(
    layout: Layout,
    mut sources: impl Iterator<Item = Source> + Clone,
    mut arena: Arena<'m>,
) -> Result<Option<(u32, &'m [u16])>, Error> {
    // The passes must agree on the count and the first time, or a source may have been lost.
    let tally = |(count, first): (u64, u32), source: Source| (count + 1, first.min(source.time));
    let expected @ (count, first) = sources.clone().fold((0, u32::MAX), tally);
    let delays: &mut [u16] = arena.take(layout.cells());
    delays.fill(UNREACHED);
    let found = sources.try_fold((0, u32::MAX), |found, source| {
        let delay = source.check(layout.size())?.time.saturating_sub(first);
        let slot = &mut delays[layout.index(source.cell)];
        *slot = delay.min((*slot).into()) as u16;
        Ok(tally(found, source))
    })?;
    if found != expected {
        return Err(Error::UnrepeatableSources);
    }
    Ok((count > 0).then(|| (first, transform(delays, layout.size().cols))))
}

/// Turns the delays of the sources into those of all cells.
fn transform(delays: &mut [u16], cols: usize) -> &[u16] {
    debug_assert!(cols > 0, "a source is on the grid");
    Kernels::detect().vectorised(
        #[inline(always)]
        || {
            let mut above: &[u16] = &[];
            for row in delays.chunks_exact_mut(cols) {
                spread_along(row);
                spread_across(above, row);
                above = row;
            }
            let mut below: &[u16] = &[];
            for row in delays.chunks_exact_mut(cols).rev() {
                spread_across(below, row);
                below = row;
            }
        },
    );
    delays
}

/// Spreads both ways along a row.
///
/// Going cell by cell cannot use vectors, since each cell waits for the one before. So that is done
/// only inside groups of cells that have a source. A hazard that enters a group at delay `d` offers
/// its cells `d`, `d + 1`, `d + 2` and so on, and a vector lays that ramp in one go.
#[inline(always)]
fn spread_along(row: &mut [u16]) {
    let (groups, rest) = row.as_chunks_mut::<LANES>();
    // The delay with which the hazard would enter the next group.
    let mut entering = UNREACHED;
    for group in groups.iter_mut() {
        if group.iter().fold(UNREACHED, |all, delay| all & delay) != UNREACHED {
            step_along(group.iter_mut(), UNREACHED);
            step_along(group.iter_mut().rev(), UNREACHED);
        }
        let leaving = group[LANES - 1].saturating_add(1);
        lay_ramp(group, entering, |lane| lane);
        entering = leaving.min(entering.saturating_add(LANES as u16));
    }
    step_along(rest.iter_mut(), entering);
    entering = step_along(rest.iter_mut().rev(), UNREACHED);
    for group in groups.iter_mut().rev() {
        let leaving = group[0].saturating_add(1);
        lay_ramp(group, entering, |lane| LANES - 1 - lane);
        entering = leaving.min(entering.saturating_add(LANES as u16));
    }
}

/// Spreads through `cells` in their order, and returns the delay for the cell after them.
#[inline(always)]
fn step_along<'a>(cells: impl Iterator<Item = &'a mut u16>, entering: u16) -> u16 {
    let mut next = u32::from(entering);
    for delay in cells {
        let earliest = next.min(u32::from(*delay));
        (*delay, next) = (earliest as u16, earliest + 1);
    }
    u16::try_from(next).unwrap_or(UNREACHED)
}

#[inline(always)]
fn lay_ramp(group: &mut [u16; LANES], entering: u16, steps_to: impl Fn(usize) -> usize) {
    for (lane, delay) in group.iter_mut().enumerate() {
        *delay = entering.saturating_add(steps_to(lane) as u16).min(*delay);
    }
}

#[inline(always)]
fn spread_across(before: &[u16], row: &mut [u16]) {
    for (delay, before) in row.iter_mut().zip(before) {
        *delay = before.saturating_add(1).min(*delay);
    }
}
