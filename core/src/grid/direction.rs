//! Directions on a grid. They are numbered clockwise from north, which is towards row 0: a
//! [`Direction`] in quarters of a turn and, where diagonals count too, a [`Bearing`] in eighths.

use super::cell::Cell;

/// The rows down and the columns right of a step, by its eighths. A table and not a match, since a
/// path turns unpredictably.
const OFFSETS: &[[i8; 2]; 8] =
    &[[-1, 0], [-1, 1], [0, 1], [1, 1], [1, 0], [1, -1], [0, -1], [-1, -1]];

/// A way to step or to face, or a side of a cell. North is towards row 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Direction {
    /// Up.
    North,
    /// To the right.
    East,
    /// Down.
    South,
    /// To the left.
    West,
}

use Direction::{East, North, South, West};

impl Direction {
    /// All four, clockwise from north.
    pub const ALL: [Self; 4] = [North, East, South, West];

    /// All four, in the order of [`Cell::neighbours`]. It settles ties between equal paths.
    pub const VERTICAL_FIRST: [Self; 4] = [North, South, West, East];

    /// The direction that leads from `from` to `to`, if they are neighbours.
    pub fn between(from: Cell, to: Cell) -> Option<Self> {
        Self::ALL.into_iter().find(|direction| direction.step(from) == to)
    }

    /// The next cell. A step off the top or the left wraps to a cell of no grid.
    #[inline(always)]
    pub const fn step(self, from: Cell) -> Cell {
        Bearing::of(self).step(from)
    }

    /// The fewest quarter turns from this direction to `other`: 0, 1 or 2.
    pub const fn turns_to(self, other: Self) -> u32 {
        match (self as u32).abs_diff(other as u32) {
            3 => 1,
            turns => turns,
        }
    }

    #[inline(always)]
    pub(crate) const fn turned_right(self, quarters: usize) -> Self {
        Self::from_quarters(self as usize + quarters)
    }

    /// The inverse of `as usize`. Whole turns are left out.
    #[inline(always)]
    pub(crate) const fn from_quarters(quarters: usize) -> Self {
        match quarters % 4 {
            0 => North,
            1 => East,
            2 => South,
            _ => West,
        }
    }

    #[inline(always)]
    pub(crate) const fn opposite(self) -> Self {
        self.turned_right(2)
    }

    #[inline(always)]
    pub(crate) const fn is_vertical(self) -> bool {
        matches!(self, North | South)
    }

    /// This direction, then the two at right angles to it, and last the opposite.
    #[inline(always)]
    pub(crate) const fn then_the_others(self) -> &'static [Self; 4] {
        const ORDERS: &[[Direction; 4]; 4] = &[
            [North, West, East, South],
            [East, North, South, West],
            [South, West, East, North],
            [West, North, South, East],
        ];
        &ORDERS[self as usize]
    }

    /// A loop over [`Direction::VERTICAL_FIRST`] that is sure to be unrolled, so that each match on
    /// the direction is decided at compile time.
    #[inline(always)]
    pub(crate) fn each(mut visit: impl FnMut(Self)) {
        let [first, second, third, fourth] = Self::VERTICAL_FIRST;
        visit(first);
        visit(second);
        visit(third);
        visit(fourth);
    }
}

/// A [`Direction`], or the diagonal between two of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Bearing(u8);

impl Bearing {
    /// So many eighths of a turn clockwise from north. The odd ones are diagonal.
    #[inline(always)]
    pub const fn new(eighths: u8) -> Self {
        Self(eighths % 8)
    }

    /// The bearing of `direction`.
    #[inline(always)]
    pub const fn of(direction: Direction) -> Self {
        Self(2 * direction as u8)
    }

    /// The bearing that brings both the row and the column of `from` nearer to those of `to`. It is
    /// north if they are the same cell.
    pub fn towards(from: Cell, to: Cell) -> Self {
        const AROUND: &[[u8; 3]; 3] = &[[7, 0, 1], [6, 0, 2], [5, 4, 3]];
        let side = |from: usize, to: usize| usize::from(to >= from) + usize::from(to > from);
        Self(AROUND[side(from.row, to.row)][side(from.col, to.col)])
    }

    /// From 0 to 7.
    #[inline(always)]
    pub const fn eighths(self) -> u8 {
        // The remainder changes nothing, but tells the compiler that no table is overrun.
        self.0 % 8
    }

    /// Turned clockwise by `eighths`.
    #[inline(always)]
    pub(crate) const fn turned(self, eighths: i8) -> Self {
        Self::new(self.0.wrapping_add_signed(eighths))
    }

    /// The rows down and the columns right of a step: -1, 0 or 1 each.
    #[inline(always)]
    pub(crate) const fn offset(self) -> [i8; 2] {
        OFFSETS[self.eighths() as usize]
    }

    /// The next cell. A step off the top or the left wraps to a cell of no grid.
    #[inline(always)]
    pub const fn step(self, Cell { row, col }: Cell) -> Cell {
        let [down, right] = self.offset();
        Cell::new(row.wrapping_add_signed(down as isize), col.wrapping_add_signed(right as isize))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bearings_go_clockwise_from_north() {
        let centre = Cell::new(1, 1);
        let ring = [(0, 1), (0, 2), (1, 2), (2, 2), (2, 1), (2, 0), (1, 0), (0, 0)];
        for (eighths, (row, col)) in (0..).zip(ring) {
            let (bearing, next) = (Bearing::new(eighths), Cell::new(row, col));
            assert_eq!(bearing.step(centre), next);
            assert_eq!(Bearing::towards(centre, next), bearing);
            let direction = Direction::ALL.into_iter().find(|&it| Bearing::of(it) == bearing);
            assert_eq!(Direction::between(centre, next), direction);
        }
    }

    #[test]
    fn each_order_begins_straight_on_and_ends_with_the_way_back() {
        for direction in Direction::ALL {
            let order = direction.then_the_others();
            assert_eq!(order.map(|other| direction.turns_to(other)), [0, 1, 1, 2]);
            assert_eq!(order[3], direction.opposite());
            assert_ne!(order[1], order[2]);
        }
    }
}
