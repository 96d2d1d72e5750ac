//! A case while it is being made, and the tools that the puzzles' generators share.

use gridtide_core::puzzle::Problem;
use gridtide_core::{Cell, Size};

use crate::grid::{Random, Table};
use crate::plumbing::trouble::Result;
use crate::puzzles::contest::{OPEN, PuzzleCase, WALL};

pub struct Draft {
    pub case: PuzzleCase,
    pub random: Random,
    pub seed: u64,
}

impl Draft {
    pub fn new(problem: Problem, size: Size, seed: u64) -> Result<Self> {
        Ok(Self { case: PuzzleCase::blank(problem, size)?, random: Random::new(seed), seed })
    }

    pub const fn size(&self) -> Size {
        self.case.size
    }

    /// One of `choices`, so that seeds which follow each other take them in turn.
    pub const fn by_seed(&self, choices: &[usize]) -> usize {
        choices[(self.seed % choices.len() as u64) as usize]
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

    /// Clears the straight line between two cells.
    pub fn carve(&mut self, one: Cell, other: Cell) {
        self.case.cells.paint(one, other, OPEN);
    }

    /// Makes walls of the four neighbours of `cell`.
    pub fn wall_in(&mut self, cell: Cell) {
        cell.neighbours(self.size()).for_each(|next| self.case.cells.set(next, WALL));
    }
}
