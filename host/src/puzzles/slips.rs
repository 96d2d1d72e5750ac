//! The textbook's search, with the slips that people make at the edges of a map.
//!
//! A puzzle on which a slip changes the answer is worth trying on someone's solution.

use gridtide_core::{Cell, Direction, Size};

use crate::grid::Table;
use crate::plumbing::trouble::Result;

/// A wrong check of the bounds, for steps in one direction by one of a puzzle's searches.
#[derive(Clone, Copy)]
pub struct Slip {
    is_in_spread: bool,
    direction: Direction,
    fault: BoundsError,
}

#[derive(Clone, Copy)]
enum BoundsError {
    /// It takes no step that begins or ends on the edge which lies in this direction.
    Avoids(Direction),
    /// It steps off the map, and comes back on the far side.
    Wraps,
}

impl Slip {
    pub fn all() -> impl Iterator<Item = Self> {
        let faults = || directions().map(BoundsError::Avoids).chain([BoundsError::Wraps]);
        [false, true].into_iter().flat_map(move |is_in_spread| {
            directions().flat_map(move |direction| {
                faults().map(move |fault| Self { is_in_spread, direction, fault })
            })
        })
    }

    /// Where a step in its direction leads.
    fn step(self, from: Cell, size: Size) -> Option<Cell> {
        let to = self.direction.step(from);
        match self.fault {
            BoundsError::Avoids(edge) => {
                let is_on_edge = |cell| !size.contains(edge.step(cell));
                (size.contains(to) && !is_on_edge(from) && !is_on_edge(to)).then_some(to)
            }
            // As in an array that holds the rows end to end.
            BoundsError::Wraps => {
                let cells = size.rows * size.cols;
                let offset = match self.direction {
                    Direction::North => cells - size.cols,
                    Direction::East => 1,
                    Direction::South => size.cols,
                    Direction::West => cells - 1,
                };
                let index = (from.row * size.cols + from.col + offset) % cells;
                Some(Cell::new(index / size.cols, index % size.cols))
            }
        }
    }
}

fn directions() -> impl Iterator<Item = Direction> {
    Direction::VERTICAL_FIRST.into_iter()
}

/// The two searches that a puzzle may need: that of the walker, and that of what spreads.
#[derive(Clone, Copy)]
pub struct Searches {
    pub walk: SlippingSearch,
    pub spread: SlippingSearch,
}

impl Searches {
    pub fn new(size: Size, slip: Option<Slip>) -> Self {
        let search = |is_spread| SlippingSearch {
            size,
            slip: slip.filter(|slip| slip.is_in_spread == is_spread),
        };
        Self { walk: search(false), spread: search(true) }
    }

    pub fn faultless(size: Size) -> Self {
        Self::new(size, None)
    }
}

#[derive(Clone, Copy)]
pub struct SlippingSearch {
    size: Size,
    slip: Option<Slip>,
}

impl SlippingSearch {
    pub fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> {
        directions().filter_map(move |direction| match self.slip {
            Some(slip) if slip.direction == direction => slip.step(cell, self.size),
            _ => Some(direction.step(cell)).filter(|&next| self.size.contains(next)),
        })
    }

    /// As [`Table::explore`].
    pub fn explore(
        self,
        starts: impl IntoIterator<Item = (Cell, u32)>,
        step: impl Fn(u32, Cell) -> Option<u32>,
    ) -> Result<Table> {
        Table::explore(self.size, starts, |cell| self.neighbours(cell), step)
    }
}
