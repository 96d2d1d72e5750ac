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
        self.0 % 4 == 0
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

    /// The heading of the step between two neighbours.
    pub fn between(from: Cell, to: Cell) -> Self {
        Ring::ALL.headings().find(|heading| heading.step(from) == to).unwrap_or(Self::UP)
    }
}

/// A set of headings, or of the neighbours that they lead to. Bit `n` stands for `n` eighths.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Ring(pub u8);

impl Ring {
    pub const ALL: Self = Self(0xFF);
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

    /// The headings that differ from `heading` by at most `eighths`.
    #[inline(always)]
    pub const fn fan(heading: Heading, eighths: u8) -> Self {
        let fan: u8 = (2 << (2 * eighths)) - 1;
        Self(fan.rotate_left(heading.turned(-(eighths as i8)).eighths() as u32))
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

    /// How many of the four straight headings it has.
    #[inline(always)]
    pub const fn count_straight(self) -> u32 {
        let pairs = (self.0 & 0x11) + (self.0 >> 2 & 0x11);
        (pairs % 16 + pairs / 16) as u32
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
