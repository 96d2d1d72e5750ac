//! Where a shape puts its obstacles and its ends.

use gridtide_core::{Cell, Size};

use super::draft::Draft;
use super::shape::Shape;
use crate::grid::{Pattern, corners};
use crate::plumbing::trouble::Result;
use crate::puzzles::contest::{OPEN, WALL};

/// With more obstacles than this in ten thousand, no open way leads across a large random grid.
const PERCOLATION_THRESHOLD: usize = 4073;

/// An end is put up to this many steps from where it is wished for, rather than on a wall.
const WALL_PENALTY: usize = 3;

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
            Shape::Percolation => self.scatter(&[PERCOLATION_THRESHOLD]),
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
        let penalty =
            |cell| WALL_PENALTY * usize::from(shape.has_corridors() && self.is_wall(cell));
        let first = nearest(size, wishes[0], allowed[0], penalty);
        let wish = if shape == Shape::Together { first } else { wishes[1] };
        [first, nearest(size, wish, |cell| cell != first && allowed[1](cell), penalty)]
    }

    fn scatter(&mut self, densities: &[usize]) {
        let density = self.random.pick(densities);
        self.case.cells.fill(|_| self.random.chance(density).into());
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
