//! Sets of the eight bearings.

use crate::grid::{Bearing, ones};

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
                let [down, right] = Bearing::new(eighths as u8).offset();
                rings[block] |= ((block >> (3 * down + right + 4) & 1) << eighths) as u8;
                count += 1;
            }
            rings
        };
        Self(RINGS[(above & 7 | (level & 7) << 3 | (below & 7) << 6) as usize])
    }

    #[inline(always)]
    pub const fn only(heading: Bearing) -> Self {
        Self(1 << heading.eighths())
    }

    /// The two bearings that are `eighths` to the left and to the right of `heading`.
    #[inline(always)]
    pub const fn flanking(heading: Bearing, eighths: i8) -> Self {
        Self(Self::only(heading.turned(-eighths)).0 | Self::only(heading.turned(eighths)).0)
    }

    #[inline(always)]
    pub const fn has(self, heading: Bearing) -> bool {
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
    pub fn headings(self) -> impl Iterator<Item = Bearing> {
        ones(self.0.into()).map(|eighths| Bearing::new(eighths as u8))
    }
}
