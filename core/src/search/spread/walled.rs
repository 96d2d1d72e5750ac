//! Arrival times around walls: a breadth-first search that each source joins at its start time.

use super::{Arrivals, NEVER, Source};
use crate::grid::{Cell, Layout};
use crate::search::frontier::Wave;
use crate::search::heapsort::heapsort_by_key;
use crate::search::{Arena, Error, words_for};

/// A source as it is sorted: its time, and its cell with the row in the upper half.
type Packed = [u32; 2];

pub const fn words(layout: Layout, sources: usize) -> usize {
    let grid = words_for::<u32>(layout.cells()) + layout.words() + Wave::words(layout);
    grid.saturating_add(words_for::<Packed>(sources))
}

pub fn spread<'m>(
    layout: Layout,
    mut is_wall: impl FnMut(Cell) -> bool,
    sources: &[Source],
    mut arena: Arena<'m>,
) -> Result<Arrivals<'m>, Error> {
    let unseen = arena.plane(layout);
    layout.write_cells([unseen], |cell| [!is_wall(cell)]);

    let schedule: &mut [Packed] = arena.take(sources.len());
    for (slot, source) in schedule.iter_mut().zip(sources) {
        let Source { cell, time } = source.check(layout.size())?;
        if !layout.get(unseen, cell) {
            return Err(Error::BlockedStart);
        }
        *slot = [time, (cell.row << 16 | cell.col) as u32];
    }
    heapsort_by_key(schedule, |&[time, _]| time);
    let mut schedule = schedule.iter().peekable();

    let times: &mut [u32] = arena.take(layout.cells());
    times.fill(NEVER);
    let mut wave = Wave::new(layout, &mut arena);
    // Whenever the hazard has nowhere to go, time skips to the next source.
    while let Some(&&[mut now, _]) = schedule.peek() {
        loop {
            while let Some(&[_, cell]) = schedule.next_if(|&&[time, _]| time == now) {
                let (word, bit) = layout.locate(Cell::new(cell as usize >> 16, cell as u16 as _));
                wave.now.add(word, bit);
            }
            let goes_on = wave.spread(layout, unseen, |word, bits| {
                layout.cells_of(word, bits).for_each(|cell| times[layout.index(cell)] = now);
            });
            if !goes_on {
                break;
            }
            now += 1;
        }
    }
    Ok(Arrivals::Absolute(times))
}
