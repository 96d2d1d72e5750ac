//! Sources that come as a plane and an array of times, as a volcano's vents do.
//!
//! A word that holds any source has all its cells looked at, sixteen at a time and with no branch,
//! so that a grid full of sources costs little more than one with a few.

use core::array;

use super::open::{LANES, UNREACHED, transform};
use crate::grid::{Cell, Layout, WORD_BITS, Word};
use crate::kernel::Kernels;
use crate::search::arena::Arena;

#[derive(Clone, Copy)]
pub struct Sources<'a> {
    pub layout: Layout,
    pub sources: &'a [Word],
    /// A number for each cell, row after row. Only those of sources are times.
    pub times: &'a [u16],
}

impl Sources<'_> {
    /// As [`open::spread`](super::open::spread).
    pub fn spread<'m>(self, arena: &mut Arena<'m>) -> Option<(u32, &'m [u16])> {
        let (kernels, delays) = (Kernels::detect(), arena.take(self.layout.cells()));
        let first = self.first_time(kernels)?;
        let delays = transform(
            delays,
            self.layout.size().cols,
            #[inline(always)]
            |row, delays| self.write_delays(row, first, delays),
        );
        Some((first.into(), delays))
    }

    fn first_time(self, kernels: Kernels) -> Option<u16> {
        let mut first = [u16::MAX; LANES];
        kernels.vectorised(
            #[inline(always)]
            || {
                for row in 0..self.layout.size().rows {
                    self.visit_row(row, 0, |_, times| {
                        first = array::from_fn(|lane| first[lane].min(times[lane]));
                    });
                }
            },
        );
        first.into_iter().min().filter(|_| self.sources.iter().any(|&bits| bits != 0))
    }

    #[inline(always)]
    fn write_delays(self, row: usize, first: u16, delays: &mut [u16]) {
        delays.fill(UNREACHED);
        self.visit_row(row, first, |col, lanes| match delays[col..].first_chunk_mut() {
            Some(whole) => *whole = lanes,
            None => delays[col..].iter_mut().zip(lanes).for_each(|(slot, lane)| *slot = lane),
        });
    }

    /// Gives `visit` each group of cells of `row` that has a source: its first column, and for each
    /// cell its time after `first`, or [`UNREACHED`] if it is no source.
    #[inline(always)]
    fn visit_row(self, row: usize, first: u16, mut visit: impl FnMut(usize, [u16; LANES])) {
        let times = &self.times[self.layout.index(Cell::new(row, 0))..];
        for strip in 0..self.layout.strips() {
            let mut bits = self.sources[self.layout.strip(strip).start + row];
            let mut col = strip * WORD_BITS;
            while bits != 0 {
                visit(col, delays_of(bits as u16, &times[col..], first));
                (bits, col) = (bits >> LANES, col + LANES);
            }
        }
    }
}

#[inline(always)]
fn delays_of(sources: u16, times: &[u16], first: u16) -> [u16; LANES] {
    let times = times.first_chunk().copied().unwrap_or_else(|| {
        let mut padded = [0; LANES];
        padded[..times.len()].copy_from_slice(times);
        padded
    });
    let mut delays = [UNREACHED; LANES];
    for lane in 0..LANES {
        let unless_source = if sources & 1 << lane == 0 { UNREACHED } else { 0 };
        delays[lane] = times[lane].wrapping_sub(first) | unless_source;
    }
    delays
}
