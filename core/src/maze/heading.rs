//! The four ways that a mouse can face.

use crate::grid::Cell;

/// A way to face, or a side of a cell. North is towards row 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Heading {
    /// Up.
    North,
    /// To the right.
    East,
    /// Down.
    South,
    /// To the left.
    West,
}

impl Heading {
    /// All four, clockwise from north.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// The heading that leads from `from` to `to`, if they are neighbours.
    pub fn between(from: Cell, to: Cell) -> Option<Self> {
        Self::ALL.into_iter().find(|heading| heading.step(from) == to)
    }

    /// The fewest quarter turns from this heading to `other`: 0, 1 or 2.
    pub const fn turns_to(self, other: Self) -> u32 {
        match (self as u32).abs_diff(other as u32) {
            3 => 1,
            turns => turns,
        }
    }

    pub(super) const fn turned_right(self, quarters: usize) -> Self {
        Self::ALL[(self as usize + quarters) % 4]
    }

    /// The next cell. A step off the top or the left wraps to a cell of no maze.
    pub(super) const fn step(self, Cell { row, col }: Cell) -> Cell {
        match self {
            Self::North => Cell::new(row.wrapping_sub(1), col),
            Self::East => Cell::new(row, col.wrapping_add(1)),
            Self::South => Cell::new(row.wrapping_add(1), col),
            Self::West => Cell::new(row, col.wrapping_sub(1)),
        }
    }
}
