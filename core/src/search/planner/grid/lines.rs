//! The open cells of a grid, a bit each, along its rows or along its columns.
//!
//! Each line starts on a byte, and ends in at least one closed bit. A closed line and a margin stand
//! before the first and after the last. So every cell has eight neighbours, and a whole word can be
//! read at any of them.
//!
//! Damage may open that border. All arithmetic here wraps, and what lies outside the bytes is closed.

use crate::grid::{Word, low_bits};
use crate::search::planner::bytes::three_lines;

/// The bytes of the largest word, so that the layout is the same on every target.
const MARGIN: usize = 8;

const fn pitch(length: usize) -> usize {
    length / 8 + 1
}

pub const fn bytes(lines: usize, length: usize) -> usize {
    (lines + 2) * pitch(length) + 2 * MARGIN
}

#[derive(Clone, Copy)]
pub struct Lines<B> {
    pub bytes: B,
    /// The bytes from one line to the next.
    pub pitch: u16,
}

impl<B: AsRef<[u8]>> Lines<B> {
    pub const fn new(bytes: B, length: usize) -> Self {
        Self { bytes, pitch: pitch(length) as u16 }
    }

    /// The number of the bit for `place` in `line`.
    #[inline(always)]
    pub const fn bit(&self, line: usize, place: usize) -> usize {
        let before = line.wrapping_add(1).wrapping_mul(8 * self.pitch as usize);
        before.wrapping_add(8 * MARGIN).wrapping_add(place)
    }

    /// The eight cells that share a byte with the one at `place`.
    #[inline(always)]
    pub fn byte(&self, line: usize, place: usize) -> u8 {
        self.bytes.as_ref().get(self.bit(line, place) / 8).copied().unwrap_or(0)
    }

    #[inline(always)]
    pub fn is_open(&self, line: usize, place: usize) -> bool {
        self.byte(line, place) >> (place % 8) & 1 != 0
    }
}

impl Lines<&mut [u8]> {
    pub fn close_all(&mut self) {
        self.bytes.fill(0);
    }

    /// Opens those of the `count` cells from `place` on that are set in `cells`. The place is a
    /// multiple of eight.
    #[inline(always)]
    pub fn open(&mut self, line: usize, place: usize, cells: Word, count: usize) {
        let first = self.bit(line, place) / 8;
        debug_assert!(
            first + size_of::<Word>() <= self.bytes.len(),
            "the margin has room for a word"
        );
        if let Some(bytes) = self.bytes.get_mut(first..).and_then(<[u8]>::first_chunk_mut) {
            *bytes = (Word::from_le_bytes(*bytes) | cells & low_bits(count)).to_le_bytes();
        }
    }

    pub fn toggle(&mut self, line: usize, place: usize) {
        let index = self.bit(line, place) / 8;
        debug_assert!(index < self.bytes.len(), "the cell is on the grid");
        if let Some(byte) = self.bytes.get_mut(index) {
            *byte ^= 1 << (place % 8);
        }
    }
}

impl Lines<&[u8]> {
    /// The three by three cells around one, in the low bits of a number for each line.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    pub fn block(&self, line: usize, place: usize) -> [u32; 3] {
        let bit = self.bit(line, place).wrapping_sub(1);
        let [before, own, after] = three_lines(self.bytes, bit / 8, self.pitch);
        let cells = |bytes| u32::from(u16::from_le_bytes(bytes)) >> (bit % 8);
        [cells(before), cells(own), cells(after)]
    }
}
