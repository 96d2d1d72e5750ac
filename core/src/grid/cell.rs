//! Sizes, cells and directions.

/// How large a grid is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Size {
    /// The number of rows.
    pub rows: usize,
    /// The number of columns.
    pub cols: usize,
}

impl Size {
    /// The longest side of a grid that the searches take. It keeps every distance within 16 bits.
    pub const MAX_SIDE: usize = 32_000;

    /// A grid of `rows` by `cols` cells.
    pub const fn new(rows: usize, cols: usize) -> Self {
        Self { rows, cols }
    }

    /// Whether `cell` is on the grid.
    pub const fn contains(self, cell: Cell) -> bool {
        cell.row < self.rows && cell.col < self.cols
    }
}

/// A place on a grid. Rows and columns count from 0.
///
/// Cells are ordered as text is read: by row, then by column.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Cell {
    /// The row, from the top.
    pub row: usize,
    /// The column, from the left.
    pub col: usize,
}

impl Cell {
    /// The cell at `row` and `col`.
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// The number of steps to `other` when nothing is in the way.
    pub const fn distance(self, other: Self) -> usize {
        self.row.abs_diff(other.row).saturating_add(self.col.abs_diff(other.col))
    }

    /// The cells of a grid of `size` that are one step away: up to four.
    pub fn neighbours(self, size: Size) -> impl Iterator<Item = Self> + Clone {
        Direction::ALL
            .into_iter()
            .map(move |direction| self.towards(direction))
            .filter(move |&cell| size.contains(cell))
    }

    /// The next cell in `direction`. A step off the top or the left wraps to a cell of no grid.
    #[inline(always)]
    pub(crate) const fn towards(self, direction: Direction) -> Self {
        // A table and not a match, since a path turns unpredictably.
        const MOVES: &[[i8; 2]; 4] = &[[-1, 0], [1, 0], [0, -1], [0, 1]];
        let [down, right] = MOVES[direction as usize];
        Self::new(self.row.wrapping_add(down as usize), self.col.wrapping_add(right as usize))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// A loop over [`Direction::ALL`] that is sure to be unrolled, so that each match on the
    /// direction is decided at compile time.
    #[inline(always)]
    pub fn each(mut visit: impl FnMut(Self)) {
        visit(Self::Up);
        visit(Self::Down);
        visit(Self::Left);
        visit(Self::Right);
    }

    /// This direction, then the two at right angles to it, and last the opposite.
    #[inline(always)]
    pub const fn then_the_others(self) -> &'static [Self; 4] {
        use Direction::{Down, Left, Right, Up};
        const ORDERS: &[[Direction; 4]; 4] = &[
            [Up, Left, Right, Down],
            [Down, Left, Right, Up],
            [Left, Up, Down, Right],
            [Right, Up, Down, Left],
        ];
        &ORDERS[self as usize]
    }

    #[inline(always)]
    pub const fn is_vertical(self) -> bool {
        matches!(self, Self::Up | Self::Down)
    }

    #[inline(always)]
    pub const fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }
}
