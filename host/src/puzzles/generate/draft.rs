//! A case while it is being made, and the tools that the puzzles' generators share.

use gridtide_core::puzzle::Problem;
use gridtide_core::{Cell, Size};

use super::{Random, Recipe, Shape};
use crate::grid::{Table, corners};
use crate::plumbing::trouble::Result;
use crate::puzzles::contest::{Case, OPEN, WALL};

pub struct Draft {
    pub case: Case,
    pub random: Random,
    pub seed: u64,
}

impl Draft {
    pub fn new(problem: Problem, size: Size, seed: u64) -> Result<Self> {
        Ok(Self { case: Case::blank(problem, size)?, random: Random::new(seed), seed })
    }

    pub const fn size(&self) -> Size {
        self.case.size
    }

    pub fn is_wall(&self, cell: Cell) -> bool {
        self.case.cells.get(cell) == WALL
    }

    pub const fn anywhere(&mut self) -> Cell {
        Cell::new(self.random.below(self.case.size.rows), self.random.below(self.case.size.cols))
    }

    /// The steps to each cell from `start`, around the walls.
    pub fn steps_from(&self, start: Cell) -> Result<Table> {
        Table::steps(self.size(), [start], |cell| !self.is_wall(cell))
    }

    /// Makes these cells the ends, and clears them.
    pub fn set_ends(&mut self, ends: &[Cell]) {
        ends.iter().for_each(|&end| self.case.cells.set(end, OPEN));
        self.case.ends = ends.to_vec();
    }

    /// Two different cells that suit `shape` as its ends.
    pub fn pick_ends(&mut self, shape: Shape) -> [Cell; 2] {
        self.pick_ends_among(shape, [&|_| true; 2])
    }

    /// The same, for a contest that says where each end may be.
    pub fn pick_ends_among(
        &mut self,
        shape: Shape,
        allowed: [&dyn Fn(Cell) -> bool; 2],
    ) -> [Cell; 2] {
        let size @ Size { rows, cols } = self.size();
        let wishes = match shape {
            Shape::Together => [self.anywhere(); 2],
            Shape::Spiral => [Cell::new(0, 0), Cell::new(rows / 2, cols / 2)],
            Shape::Tree => [Cell::new(rows / 2, cols / 2), Cell::new(0, 0)],
            Shape::Random | Shape::Sparse | Shape::Dense | Shape::Checker => {
                [self.anywhere(), self.anywhere()]
            }
            _ => corners(size),
        };
        // A patterned map is meant to be walked from end to end of its corridors.
        let penalty = |cell| 3 * usize::from(shape.has_corridors() && self.is_wall(cell));
        let first = nearest(size, wishes[0], allowed[0], penalty);
        let wish = if shape == Shape::Together { first } else { wishes[1] };
        [first, nearest(size, wish, |cell| cell != first && allowed[1](cell), penalty)]
    }

    /// Becomes whichever of `shapes` has the largest answer.
    pub fn largest_of(&mut self, shapes: &[Shape]) -> Result<()> {
        let mut largest = None;
        for &shape in shapes {
            let case = Recipe::new(self.case.problem(), shape, self.size(), self.seed).case()?;
            let sum = case.answer()?.values().map(|[first, second]| first + second);
            if Some(sum) > largest {
                (largest, self.case) = (Some(sum), case);
            }
        }
        Ok(())
    }
}

/// The first allowed cell with the least distance from `wish` plus `penalty`, or else `wish`.
fn nearest(
    size: Size,
    wish: Cell,
    allowed: impl Fn(Cell) -> bool,
    penalty: impl Fn(Cell) -> usize,
) -> Cell {
    let mut reach = 4;
    loop {
        let span = move |at: usize, side: usize| at.saturating_sub(reach)..side.min(at + reach + 1);
        let square = span(wish.row, size.rows)
            .flat_map(|row| span(wish.col, size.cols).map(move |col| Cell::new(row, col)));
        let costs = square.filter(|&cell| allowed(cell));
        match costs.map(|cell| (cell.distance(wish) + penalty(cell), cell)).min() {
            // Every cell outside the square costs more.
            Some((cost, cell)) if cost <= reach => return cell,
            None if reach > size.rows.max(size.cols) => return wish,
            _ => reach *= 2,
        }
    }
}
