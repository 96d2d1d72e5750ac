//! Where the obstacles are.

use gridtide_core::{Cell, Size};

use super::{Draft, Shape};
use crate::grid::Pattern;
use crate::plumbing::trouble::Result;
use crate::puzzles::contest::{OPEN, WALL};

impl Draft {
    /// Covers the whole map with the obstacles of `shape`, and those between corridors one cell
    /// thick. The random shape picks one of `densities`, which are in ten thousandths.
    pub fn lay(&mut self, shape: Shape, densities: &[usize]) -> Result<()> {
        self.lay_thick(shape, densities, 1)
    }

    /// Corridors between walls thicker than one cell are blocked here and there, so that it takes
    /// some of both, following and crossing, to get through.
    pub fn lay_thick(&mut self, shape: Shape, densities: &[usize], thickness: usize) -> Result<()> {
        let Size { rows, cols } = self.size();
        let mut lay = |it: Pattern| it.lay(&mut self.case.cells, thickness, &mut self.random);
        match shape {
            Shape::Random | Shape::Together => self.scatter(densities),
            Shape::Sparse => self.scatter(&[10, 100, 500]),
            Shape::Dense => self.scatter(&[9000, 9900, 9995]),
            Shape::Percolation => self.scatter(&[4073]),
            Shape::Open | Shape::Longest | Shape::Own(_) => self.case.cells.fill(|_| OPEN),
            Shape::Solid => self.case.cells.fill(|_| WALL),
            Shape::Checker => lay(Pattern::Checker)?,
            Shape::Wall => lay(Pattern::Wall)?,
            Shape::Lanes => lay(Pattern::Lanes)?,
            Shape::Columns => lay(Pattern::Columns)?,
            Shape::Diagonal => lay(Pattern::Diagonal)?,
            Shape::Spiral => lay(Pattern::Spiral)?,
            Shape::Comb => lay(Pattern::Comb)?,
            Shape::Maze => lay(Pattern::Maze)?,
            Shape::Tree => lay(Pattern::Tree)?,
        }
        if shape.has_corridors() && thickness > 1 {
            for _ in 0..rows + cols {
                let index = self.random.below(rows * cols);
                self.case.cells.set(Cell::new(index / cols, index % cols), WALL);
            }
        }
        Ok(())
    }

    /// Clears the straight line between two cells.
    pub fn carve(&mut self, one: Cell, other: Cell) {
        self.case.cells.paint(one, other, OPEN);
    }

    /// Makes walls of the four neighbours of `cell`.
    pub fn wall_in(&mut self, cell: Cell) {
        cell.neighbours(self.size()).for_each(|next| self.case.cells.set(next, WALL));
    }

    fn scatter(&mut self, densities: &[usize]) {
        let density = self.random.pick(densities);
        self.case.cells.fill(|_| self.random.chance(density).into());
    }
}
