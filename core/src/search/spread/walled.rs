//! Arrival times around walls: a breadth-first search that each source joins at its start time.
//!
//! The sources are sorted by time. If the hazard runs out of room before the next is due, time
//! skips ahead, so a late source costs no more than an early one.

use super::source::Source;
use crate::grid::{Cell, Layout, Tiles, Word};
use crate::search::arena::{Arena, words_for};
use crate::search::breadth_first;
use crate::search::error::Error;
use crate::search::heapsort::heapsort_by_key;
use crate::search::wave::{Levels, Wave};

/// The time of a cell that the hazard does not reach.
pub const NEVER: u32 = u32::MAX;

/// A source that waits for its time, in 8 bytes.
type Slot = [u32; 2];

/// What a [`Slot`] holds: the time, and the cell with its row in the upper half.
const fn pack(Source { cell, time }: Source) -> Slot {
    [time, (cell.row << u16::BITS | cell.col) as u32]
}

const fn unpack([time, cell]: Slot) -> Source {
    Source::new(Cell::new(cell as usize >> u16::BITS, cell as u16 as usize), time)
}

pub const fn words(layout: Layout, sources: usize) -> usize {
    let plane = Tiles::new(layout.size()).words();
    let grid = words_for::<u32>(layout.cells()) + plane + Wave::words(layout.size());
    grid.saturating_add(words_for::<Slot>(sources))
}

/// A hazard that is about to spread.
pub struct Outbreak<'m> {
    layout: Layout,
    unvisited: &'m mut [Word],
    times: &'m mut [u32],
    wave: Wave<'m>,
    spare: Arena<'m>,
}

impl<'m> Outbreak<'m> {
    /// `pack` adds the walls to an empty plane.
    pub fn new(
        layout: Layout,
        mut arena: Arena<'m>,
        pack: impl FnOnce(Tiles, &mut [Word]),
    ) -> Self {
        let tiles = Tiles::new(layout.size());
        let (unvisited, times) = (arena.cleared(tiles.words()), arena.take(layout.cells()));
        pack(tiles, unvisited);
        unvisited.iter_mut().for_each(|bits| *bits = !*bits);
        tiles.padding(|word, bits| unvisited[word] &= !bits);
        times.fill(NEVER);
        Self { layout, unvisited, times, wave: Wave::new(tiles.words(), &mut arena), spare: arena }
    }

    /// Spreads from every cell that passes `is_source`, at time 0.
    pub fn at_once(mut self, mut is_source: impl FnMut(Cell) -> bool) -> Result<&'m [u32], Error> {
        let size = self.layout.size();
        for row in 0..size.rows {
            for cell in (0..size.cols).map(|col| Cell::new(row, col)).filter(|&at| is_source(at)) {
                let (word, bit) = self.locate_source(cell)?;
                self.wave.now().add(word, bit);
            }
        }
        self.spread(Levels::ALL);
        Ok(self.times)
    }

    /// Spreads from each of `sources` at its own time.
    pub fn in_turn(mut self, sources: impl Iterator<Item = Source>) -> Result<&'m [u32], Error> {
        let mut schedule = self.schedule(sources)?.iter().map(|&slot| unpack(slot)).peekable();
        while let Some(Source { cell, time }) = schedule.next() {
            let (word, bit) = Tiles::new(self.layout.size()).locate(cell);
            self.wave.now().add(word, bit);
            match schedule.peek() {
                Some(next) if next.time == time => {}
                next => {
                    self.spread(Levels { current: time, last: next.map_or(NEVER, |s| s.time - 1) })
                }
            }
        }
        Ok(self.times)
    }

    /// The sources in order of time, in the memory that is left.
    fn schedule(&mut self, mut sources: impl Iterator<Item = Source>) -> Result<&'m [Slot], Error> {
        let slots: &mut [Slot] = self.spare.take_rest();
        let mut count = 0;
        for (slot, source) in slots.iter_mut().zip(&mut sources) {
            self.locate_source(source.check(self.layout.size())?.cell)?;
            *slot = pack(source);
            count += 1;
        }
        if count == slots.len() && sources.next().is_some() {
            self.spare
                .require(words(self.layout, sources.size_hint().0.saturating_add(count + 1)))?;
        }
        heapsort_by_key(&mut slots[..count], |&slot| unpack(slot).time);
        Ok(&slots[..count])
    }

    fn locate_source(&self, cell: Cell) -> Result<(usize, Word), Error> {
        let (word, bit) = Tiles::new(self.layout.size()).locate(cell);
        if self.unvisited[word] & bit == 0 { Err(Error::BlockedStart) } else { Ok((word, bit)) }
    }

    fn spread(&mut self, mut levels: Levels) {
        let (tiles, times) = (Tiles::new(self.layout.size()), &mut *self.times);
        breadth_first::flood(
            (tiles, &mut self.wave),
            &mut levels,
            (self.unvisited, |plane: &[Word], word| plane.get(word).map_or(0, |&bits| bits)),
            #[inline(always)]
            |unvisited, word, bits, levels| {
                unvisited[word] ^= bits;
                tiles.fill(times, word, bits, levels.current);
                bits
            },
        );
    }
}
