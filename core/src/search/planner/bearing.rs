//! What only the planner asks of a [`Bearing`].

use crate::grid::{Bearing, Cell};

impl Bearing {
    pub(super) const NORTH: Self = Self::new(0);

    #[inline(always)]
    pub(super) const fn is_diagonal(self) -> bool {
        self.eighths() % 2 == 1
    }

    #[inline(always)]
    pub(super) const fn is_vertical(self) -> bool {
        self.eighths().is_multiple_of(4)
    }

    #[inline(always)]
    pub(super) const fn opposite(self) -> Self {
        self.turned(4)
    }

    /// The cell that is `steps` from `cell`. Off the top or the left it wraps to a cell of no grid.
    #[inline(always)]
    pub(super) const fn leap(self, cell: Cell, steps: usize) -> Cell {
        let [down, right] = self.offset();
        Cell::new(
            cell.row.wrapping_add((down as usize).wrapping_mul(steps)),
            cell.col.wrapping_add((right as usize).wrapping_mul(steps)),
        )
    }

    /// Gives `work` this bearing. On a desktop `work` is compiled once for each, so that all that
    /// depends on the bearing is worked out beforehand. A microcontroller saves the flash.
    #[inline(always)]
    pub(super) fn specialise<T>(self, mut work: impl FnMut(Self) -> T) -> T {
        if cfg!(target_os = "none") {
            return work(self);
        }
        match self.eighths() {
            0 => work(Self::new(0)),
            1 => work(Self::new(1)),
            2 => work(Self::new(2)),
            3 => work(Self::new(3)),
            4 => work(Self::new(4)),
            5 => work(Self::new(5)),
            6 => work(Self::new(6)),
            _ => work(Self::new(7)),
        }
    }
}
