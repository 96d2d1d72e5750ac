//! Which open cells are connected, found a word of cells at a time.
//!
//! A diagonal step needs both cells beside it open, so four moves and eight reach the same cells.

use std::iter;

use gridtide_core::{Cell, CellSet, Size, Word};

use crate::maps::Plane;
use crate::plumbing::room;
use crate::plumbing::trouble::{Context, Result};

const BITS: usize = Word::BITS as usize;

/// Cells that lie in one word of a plane.
#[derive(Clone, Copy)]
pub struct Strip {
    /// The cell of the lowest bit.
    pub first: Cell,
    pub bits: Word,
}

impl Strip {
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        let mut rest = self.bits;
        iter::from_fn(move || {
            let place = (rest != 0).then(|| rest.trailing_zeros() as usize)?;
            rest &= rest - 1;
            Some(Cell::new(self.first.row, self.first.col + place))
        })
    }

    /// The cell of its word that is nearest to `cell`, whether or not that is in the strip.
    pub fn nearest_place(self, cell: Cell) -> Cell {
        Cell::new(self.first.row, cell.col.clamp(self.first.col, self.first.col + BITS - 1))
    }
}

/// Floods regions one after another. All of them together take time in proportion to the map.
pub struct Regions<'a> {
    closed: &'a Plane,
    /// The words of a row.
    stride: usize,
    flooded: Vec<Word>,
    /// The words whose neighbours are still to be flooded from them, each at most once.
    waiting: Vec<u32>,
    is_waiting: Vec<bool>,
}

impl<'a> Regions<'a> {
    pub fn new(closed: &'a Plane) -> Result<Self> {
        let words = CellSet::words(closed.size());
        Ok(Self {
            closed,
            stride: closed.size().cols.div_ceil(BITS),
            flooded: room::filled(0, words)?,
            waiting: room::for_values(words)?,
            is_waiting: room::filled(false, words)?,
        })
    }

    /// The cells that can be reached from `start`. There are none if that is closed.
    pub fn around(closed: &'a Plane, start: Cell) -> Result<Plane> {
        let mut regions = Self::new(closed)?;
        regions.flood(start, |_| {});
        Plane::new(closed.size(), regions.flooded).context("cannot store the map")
    }

    /// A cell of the largest region, unless all are closed.
    pub fn largest(closed: &'a Plane) -> Result<Option<Cell>> {
        let (mut regions, mut largest) = (Self::new(closed)?, (0, None));
        for word in 0..regions.flooded.len() {
            while let Some(cell) = regions.strip(word, regions.dry(word)).cells().next() {
                let mut count = 0;
                regions.flood(cell, |strip| count += strip.bits.count_ones());
                if count > largest.0 {
                    largest = (count, Some(cell));
                }
            }
        }
        Ok(largest.1)
    }

    /// Gives `visit` the region of `start`, unless that is closed or was flooded before.
    pub fn flood(&mut self, start: Cell, mut visit: impl FnMut(Strip)) {
        let stride = self.stride;
        self.enter(start.row * stride + start.col / BITS, 1 << (start.col % BITS), &mut visit);
        while let Some(word) = self.waiting.pop().map(|word| word as usize) {
            self.is_waiting[word] = false;
            let bits = self.flooded[word];
            let neighbours = [
                (word >= stride, word.wrapping_sub(stride), bits),
                (word + stride < self.flooded.len(), word + stride, bits),
                (word % stride > 0, word.wrapping_sub(1), bits << (BITS - 1)),
                (word % stride + 1 < stride, word + 1, bits >> (BITS - 1)),
            ];
            for (_, neighbour, seeds) in neighbours.into_iter().filter(|(exists, ..)| *exists) {
                self.enter(neighbour, seeds, &mut visit);
            }
        }
    }

    /// Floods each run of open cells in a `word` that has one of `seeds`.
    fn enter(&mut self, word: usize, seeds: Word, visit: &mut impl FnMut(Strip)) {
        let dry = self.dry(word);
        if seeds & dry == 0 {
            return;
        }
        // Adding a seed sends a carry up through its run, which flips the bits on the way.
        let upwards = |seeds: Word, dry: Word| (dry.wrapping_add(seeds) ^ dry) & dry | seeds;
        let downwards = upwards((seeds & dry).reverse_bits(), dry.reverse_bits()).reverse_bits();
        let bits = upwards(seeds & dry, dry) | downwards;
        self.flooded[word] |= bits;
        visit(self.strip(word, bits));
        if !self.is_waiting[word] {
            self.is_waiting[word] = true;
            self.waiting.push(word as u32);
        }
    }

    /// The open cells of a `word` that are not yet flooded.
    fn dry(&self, word: usize) -> Word {
        let (Size { cols, .. }, index) = (self.closed.size(), word % self.stride);
        let on_the_map = Word::MAX >> ((index + 1) * BITS).saturating_sub(cols);
        on_the_map & !self.closed.row(word / self.stride)[index] & !self.flooded[word]
    }

    const fn strip(&self, word: usize, bits: Word) -> Strip {
        Strip { first: Cell::new(word / self.stride, word % self.stride * BITS), bits }
    }
}
