//! The eight directions, and sets of them.

use crate::grid::{Cell, ones};
use crate::search::path::HEADINGS;

/// Eighths of a turn, clockwise from up. The odd ones are diagonal.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Heading(u8);

impl Heading {
    pub const UP: Self = Self(0);

    #[inline(always)]
    pub const fn new(eighths: u8) -> Self {
        Self(eighths % 8)
    }

    #[inline(always)]
    pub const fn eighths(self) -> u8 {
        self.0 % 8
    }

    #[inline(always)]
    pub const fn is_diagonal(self) -> bool {
        self.0 % 2 == 1
    }

    #[inline(always)]
    pub const fn is_vertical(self) -> bool {
        self.0.is_multiple_of(4)
    }

    /// Turned clockwise by `eighths`.
    #[inline(always)]
    pub const fn turned(self, eighths: i8) -> Self {
        Self::new(self.0.wrapping_add_signed(eighths))
    }

    #[inline(always)]
    pub const fn opposite(self) -> Self {
        self.turned(4)
    }

    /// The cell that is `steps` from `cell`. Off the top or the left it wraps to a cell of no grid.
    #[inline(always)]
    pub const fn leap(self, cell: Cell, steps: usize) -> Cell {
        let [down, right] = HEADINGS[self.eighths() as usize];
        Cell::new(
            cell.row.wrapping_add((down as usize).wrapping_mul(steps)),
            cell.col.wrapping_add((right as usize).wrapping_mul(steps)),
        )
    }

    #[inline(always)]
    pub const fn step(self, cell: Cell) -> Cell {
        self.leap(cell, 1)
    }

    /// Gives `work` this heading. On a desktop `work` is compiled once for each, so that all that
    /// depends on the heading is worked out beforehand. A microcontroller saves the flash.
    #[inline(always)]
    pub fn specialise<T>(self, mut work: impl FnMut(Self) -> T) -> T {
        if cfg!(target_os = "none") {
            return work(self);
        }
        match self.eighths() {
            0 => work(Self(0)),
            1 => work(Self(1)),
            2 => work(Self(2)),
            3 => work(Self(3)),
            4 => work(Self(4)),
            5 => work(Self(5)),
            6 => work(Self(6)),
            _ => work(Self(7)),
        }
    }

    /// The heading that brings both the row and the column of `from` nearer to those of `to`.
    pub fn towards(from: Cell, to: Cell) -> Self {
        let side = |from: usize, to: usize| usize::from(to >= from) + usize::from(to > from);
        Self([[7, 0, 1], [6, 0, 2], [5, 4, 3]][side(from.row, to.row)][side(from.col, to.col)])
    }
}

/// A set of headings, or of the neighbours that they lead to. Bit `n` stands for `n` eighths.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Ring(pub u8);

impl Ring {
    pub const ALL: Self = Self(0xFF);
    pub const NONE: Self = Self(0);
    pub const STRAIGHT: Self = Self(0x55);

    /// The neighbours that are set in a block of three rows, each in the low three bits of a number.
    #[inline(always)]
    pub const fn of_block([above, level, below]: [u32; 3]) -> Self {
        const RINGS: &[u8; 512] = &{
            let (mut rings, mut count) = ([0; 512], 0);
            while count < 512 * 8 {
                let (block, eighths) = (count / 8, count % 8);
                let [down, right] = HEADINGS[eighths];
                rings[block] |= ((block >> (3 * down + right + 4) & 1) << eighths) as u8;
                count += 1;
            }
            rings
        };
        Self(RINGS[(above & 7 | (level & 7) << 3 | (below & 7) << 6) as usize])
    }

    #[inline(always)]
    pub const fn only(heading: Heading) -> Self {
        Self(1 << heading.eighths())
    }

    #[inline(always)]
    pub const fn has(self, heading: Heading) -> bool {
        self.0 >> heading.eighths() & 1 != 0
    }

    #[inline(always)]
    pub const fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    #[inline(always)]
    pub const fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    #[inline(always)]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline(always)]
    pub const fn has_several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    /// How many more straight headings it has than `other`.
    #[inline(always)]
    pub const fn straight_lead(self, other: Self) -> i32 {
        let (own, others_lacking) = (self.0 & Self::STRAIGHT.0, !other.0 & Self::STRAIGHT.0);
        (own | others_lacking << 1).count_ones() as i32 - 4
    }

    /// The diagonals that lie between two of its straight headings.
    #[inline(always)]
    pub const fn enclosed_diagonals(self) -> Self {
        Self(self.0.rotate_left(1) & self.0.rotate_right(1)).without(Self::STRAIGHT)
    }

    #[inline(always)]
    pub fn headings(self) -> impl Iterator<Item = Heading> {
        ones(self.0.into()).map(|eighths| Heading(eighths as u8))
    }
}
