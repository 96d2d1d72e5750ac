//! Arrival times without walls: a distance transform, with no queue.
//!
//! The way from a source to a cell may as well run along the source's row and then along the
//! cell's column. So it is enough to spread along each row, and then down and up all columns.

use super::{Arrivals, Source};
use crate::grid::Layout;
use crate::search::{Arena, Error, words_for};

pub const fn words(layout: Layout) -> usize {
    words_for::<u16>(layout.cells())
}

pub fn spread<'m>(
    layout: Layout,
    sources: impl Iterator<Item = Source> + Clone,
    mut arena: Arena<'m>,
) -> Result<Arrivals<'m>, Error> {
    let Some(first) = sources.clone().map(|source| source.time).min() else {
        return Ok(Arrivals::Never);
    };
    let delays: &mut [u16] = arena.take(layout.cells());
    delays.fill(u16::MAX);
    for source in sources {
        let source = source.check(layout.size())?;
        // A source too late for 16 bits is overrun by the first one before it starts.
        let delay = u16::try_from(source.time.saturating_sub(first)).unwrap_or(u16::MAX);
        let slot = &mut delays[layout.index(source.cell)];
        *slot = delay.min(*slot);
    }
    // A source is on the grid, so the grid has columns.
    let cols = layout.size().cols.max(1);
    for row in delays.chunks_exact_mut(cols) {
        let has_a_source = row.iter().fold(u16::MAX, |all, delay| all & delay) != u16::MAX;
        if has_a_source {
            spread_along(row);
        }
    }
    spread_across(delays.chunks_exact_mut(cols));
    spread_across(delays.chunks_exact_mut(cols).rev());
    Ok(Arrivals::SinceFirst { first, delays })
}

/// Each step waits for the one before, so the passes to the right and to the left share a loop.
fn spread_along(row: &mut [u16]) {
    let mut latest = [u32::from(u16::MAX); 2];
    for cols in (0..row.len()).zip((0..row.len()).rev()) {
        for (col, latest) in <[usize; 2]>::from(cols).into_iter().zip(&mut latest) {
            *latest = u32::from(row[col]).min(*latest + 1);
            row[col] = *latest as u16;
        }
    }
}

fn spread_across<'a>(rows: impl Iterator<Item = &'a mut [u16]>) {
    rows.reduce(|before, row| {
        for (delay, before) in row.iter_mut().zip(before) {
            *delay = before.saturating_add(1).min(*delay);
        }
        row
    });
}
