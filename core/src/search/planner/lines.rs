//! The open cells of a grid, a bit each, along its rows or along its columns.
//!
//! Each line starts on a byte, and ends in at least one closed bit. A closed line and a closed word
//! stand before the first and after the last. So every cell has eight neighbours, and a whole word
//! can be read at any of them.

use super::bytes::three_lines;
use crate::grid::{WORD_BITS, Word, low_bits};
use crate::search::arena::{Arena, words_for};

const WORD_BYTES: usize = WORD_BITS / 8;

pub struct Lines<'m> {
    bytes: &'m mut [u8],
    /// The bytes from one line to the next.
    pitch: u16,
}

/// Where a scan along a line ends: at a wall, or else at a corner.
#[derive(Clone, Copy)]
pub struct Stop {
    pub steps: usize,
    pub is_corner: bool,
}

impl<'m> Lines<'m> {
    const fn bytes(lines: usize, length: usize) -> usize {
        (lines + 2) * (length / 8 + 1) + 2 * WORD_BYTES
    }

    pub const fn words(lines: usize, length: usize) -> usize {
        words_for::<u8>(Self::bytes(lines, length))
    }

    /// All cells are closed.
    pub fn new(lines: usize, length: usize, arena: &mut Arena<'m>) -> Self {
        let bytes = arena.take(Self::bytes(lines, length));
        bytes.fill(0);
        Self { bytes, pitch: (length / 8 + 1) as u16 }
    }

    /// The number of the bit for `place` in `line`.
    #[inline(always)]
    const fn bit(&self, line: usize, place: usize) -> usize {
        8 * (WORD_BYTES + (line + 1) * self.pitch as usize) + place
    }

    /// The eight cells that share a byte with the one at `place`.
    #[inline(always)]
    pub fn byte(&self, line: usize, place: usize) -> u8 {
        self.bytes.get(self.bit(line, place) / 8).copied().unwrap_or(0)
    }

    #[inline(always)]
    pub fn set_byte(&mut self, line: usize, place: usize, cells: u8) {
        if let Some(byte) = self.bytes.get_mut(self.bit(line, place) / 8) {
            *byte = cells;
        }
    }

    /// Opens those of the `count` cells from `place` on that are set in `cells`. The place is a
    /// multiple of eight.
    #[inline(always)]
    pub fn open(&mut self, line: usize, place: usize, cells: Word, count: usize) {
        let first = self.bit(line, place) / 8;
        if let Some(bytes) = self.bytes.get_mut(first..).and_then(<[u8]>::first_chunk_mut) {
            *bytes = (Word::from_le_bytes(*bytes) | cells & low_bits(count)).to_le_bytes();
        }
    }

    #[inline(always)]
    pub fn is_open(&self, line: usize, place: usize) -> bool {
        self.byte(line, place) >> (place % 8) & 1 != 0
    }

    pub fn toggle(&mut self, line: usize, place: usize) {
        self.set_byte(line, place, self.byte(line, place) ^ 1 << (place % 8));
    }

    /// The three by three cells around one, in the low bits of a number for each line.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    pub fn block(&self, line: usize, place: usize) -> [u32; 3] {
        let bit = self.bit(line, place) - 1;
        let [before, own, after] = three_lines(self.bytes, bit / 8, self.pitch);
        let cells = |bytes| u32::from(u16::from_le_bytes(bytes)) >> (bit % 8);
        [cells(before), cells(own), cells(after)]
    }

    /// The open cells in the word that begins at the byte `first`, and those at which a scan stops.
    /// The first and the last bit lack a neighbour, and are never stops.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    fn stops(&self, first: usize) -> (Word, Word) {
        let [before, own, after] =
            three_lines(self.bytes, first, self.pitch).map(Word::from_le_bytes);
        let to_the_left = (before & !(before << 1) | after & !(after << 1)) & own << 1;
        let to_the_right = (before & !(before >> 1) | after & !(after >> 1)) & own >> 1;
        (own, (!own | to_the_left | to_the_right) & Word::MAX >> 1 & !1)
    }

    /// The first wall or corner after `place`. A corner is an open cell that touches a wall
    /// diagonally, with both cells between them open.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    pub fn scan_forward(&self, line: usize, place: usize) -> Stop {
        let from = self.bit(line, place);
        let mut passed = from;
        loop {
            let ((open, stops), skip) = (self.stops(passed / 8), passed % 8 + 1);
            if stops >> skip != 0 {
                let stop = skip + (stops >> skip).trailing_zeros() as usize;
                return Stop {
                    steps: passed / 8 * 8 + stop - from,
                    is_corner: open >> stop & 1 != 0,
                };
            }
            passed = passed / 8 * 8 + WORD_BITS - 2;
        }
    }

    /// The last wall or corner before `place`.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    pub fn scan_back(&self, line: usize, place: usize) -> Stop {
        let from = self.bit(line, place);
        let mut passed = from;
        loop {
            let first = passed / 8 + 1 - WORD_BYTES;
            let ((open, stops), skip) = (self.stops(first), 8 - passed % 8);
            if let Some(highest) = (stops << skip).checked_ilog2() {
                let stop = highest as usize - skip;
                return Stop { steps: from - 8 * first - stop, is_corner: open >> stop & 1 != 0 };
            }
            passed = 8 * first + 1;
        }
    }
}
