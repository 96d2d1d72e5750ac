//! Reads along the lines of a grid a word at a time, forwards or backwards.
//!
//! Both ways share their code. A *window* is a word of cells, and the only difference is which of its
//! ends is near: the low one going forwards, and the high one going backwards.

use super::lines::Lines;
use crate::grid::{WORD_BITS, Word};
use crate::search::planner::bytes::three_lines;

const WORD_BYTES: usize = WORD_BITS / 8;

/// Where a ray ends: at the first corner, or else at the first wall.
#[derive(Clone, Copy)]
pub struct Stop {
    pub steps: usize,
    pub is_corner: bool,
}

impl Stop {
    const IN_A_WALL: Self = Self { steps: 0, is_corner: false };

    /// Whether the ray begins in a wall.
    #[inline(always)]
    pub const fn is_in_a_wall(self) -> bool {
        self.steps == 0
    }

    /// Whether the ray's first cell and its second are open.
    #[inline(always)]
    pub const fn allows_a_step(self) -> bool {
        self.steps + self.is_corner as usize > 1
    }
}

/// Places are the [numbers of bits](Lines::bit).
#[derive(Clone, Copy)]
pub struct LineScanner<'g, const FORWARD: bool>(pub Lines<&'g [u8]>);

impl<const FORWARD: bool> LineScanner<'_, FORWARD> {
    /// The nearest cell of a window.
    const NEAREST: Word = if FORWARD { 1 } else { 1 << (WORD_BITS - 1) };

    /// The place that is so many `cells` farther on.
    #[inline(always)]
    const fn beyond(place: usize, cells: usize) -> usize {
        if FORWARD { place.wrapping_add(cells) } else { place.wrapping_sub(cells) }
    }

    /// The first byte of the window that has `place` in its nearest byte, and the cells before `place`.
    #[inline(always)]
    const fn window(place: usize) -> (usize, usize) {
        if FORWARD {
            (place / 8, place % 8)
        } else {
            (place.wrapping_sub(WORD_BITS - 8) / 8, !place % 8)
        }
    }

    /// Drops the nearest `cells` of a window.
    #[inline(always)]
    const fn skip(window: Word, cells: usize) -> Word {
        if FORWARD { window >> cells } else { window << cells }
    }

    /// How many cells come before the nearest that is set.
    #[inline(always)]
    const fn nearest(window: Word) -> usize {
        (if FORWARD { window.trailing_zeros() } else { window.leading_zeros() }) as usize
    }

    /// The open cells that come just after a wall.
    #[inline(always)]
    const fn ends_of_walls(open: Word) -> Word {
        open & !(if FORWARD { open << 1 } else { open >> 1 })
    }

    /// How many open cells there are in a row, from `place` on.
    #[inline]
    pub fn run(&self, place: usize) -> usize {
        let mut run = 0;
        loop {
            let (first, before) = Self::window(Self::beyond(place, run));
            let open = self.0.bytes.get(first..first + WORD_BYTES).and_then(<[u8]>::first_chunk);
            let walls = Self::skip(!open.map_or(0, |&bytes| Word::from_le_bytes(bytes)), before);
            if walls != 0 {
                return run + Self::nearest(walls);
            }
            run += WORD_BITS - before;
        }
    }

    /// The first wall or corner after `place`. A corner is where a wall in the line on either side has
    /// just ended. Windows beyond the first are counted in `scanned`.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    pub fn ray(&self, place: usize, scanned: &mut u32) -> Stop {
        let (mut first, before) = Self::window(place);
        let (open, stops) = self.open_and_stops(first);
        let (open, stops) = (Self::skip(open, before), Self::skip(stops, before) & !Self::NEAREST);
        if open & Self::NEAREST == 0 {
            return Stop::IN_A_WALL;
        }
        if stops != 0 {
            return Self::first_stop(open, stops, 0);
        }
        let mut passed = 0_usize.wrapping_sub(before);
        loop {
            // Windows overlap by a byte, so that each cell is seen with the one before it.
            (first, passed) =
                (Self::beyond(first, WORD_BYTES - 1), passed.wrapping_add(WORD_BITS - 8));
            *scanned += 1;
            let (open, stops) = self.open_and_stops(first);
            if stops & !Self::NEAREST != 0 {
                return Self::first_stop(open, stops & !Self::NEAREST, passed);
            }
        }
    }

    /// The open cells of the window at the byte `first`, and its walls and corners.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    fn open_and_stops(&self, first: usize) -> (Word, Word) {
        let [left, own, right] = three_lines(self.0.bytes, first, self.0.pitch);
        let [left, own, right] =
            [Word::from_le_bytes(left), Word::from_le_bytes(own), Word::from_le_bytes(right)];
        (own, !own | Self::ends_of_walls(left) | Self::ends_of_walls(right))
    }

    #[inline(always)]
    const fn first_stop(open: Word, stops: Word, passed: usize) -> Stop {
        let steps = Self::nearest(stops);
        Stop { steps: passed + steps, is_corner: Self::skip(open, steps) & Self::NEAREST != 0 }
    }
}
