//! Where the obstacles are.

use gridtide_core::{Cell, Size};

use super::{Random, Recipe, Shape};
use crate::contest::{Contest, cells};

/// For each cell, row after row, whether it is an obstacle.
pub fn obstacles(Recipe { contest, shape, size, seed }: Recipe, random: &mut Random) -> Vec<bool> {
    let Size { rows, cols } = size;
    let draw = |blocked: &dyn Fn(usize, usize) -> bool| {
        cells(size).map(|cell| blocked(cell.row, cell.col)).collect()
    };
    let scatter = |densities: &[usize], random: &mut Random| {
        let density = random.pick(densities);
        cells(size).map(|_| random.chance(density)).collect()
    };
    // Thicker walls take days to melt, so that a corridor's breaks decide a lake's answer.
    let thickness = if contest == Contest::Swans { [1, 1, 5, 12][seed as usize % 4] } else { 1 };
    let period = thickness + 1;
    let mut blocked: Vec<bool> = match shape {
        Shape::Random | Shape::Together => match contest {
            Contest::Volcano => scatter(&[50, 300, 1000, 2000, 3500, 5000], random),
            Contest::Swans => scatter(&[3000, 5000, 7000, 8000, 9000, 9700, 9950], random),
            Contest::Forest => scatter(&[500, 1500, 2500, 3500, 5000, 7000, 9000], random),
        },
        Shape::Sparse | Shape::Flat | Shape::Early | Shape::Late => {
            scatter(&[10, 100, 500], random)
        }
        Shape::Dense => scatter(&[9000, 9900, 9995], random),
        Shape::Percolation => scatter(&[4073], random),
        Shape::Open => draw(&|_, _| false),
        Shape::Solid => draw(&|_, _| true),
        Shape::Checker => draw(&|row, col| (row + col) % 2 == 1),
        Shape::Wall if rows > cols => draw(&|row, _| (rows / 3..=rows * 2 / 3).contains(&row)),
        Shape::Wall => draw(&|_, col| (cols / 3..=cols * 2 / 3).contains(&col)),
        Shape::Lanes => draw(&|row, col| serpentine(row, col, cols, period)),
        Shape::Columns => draw(&|row, col| serpentine(col, row, rows, period)),
        Shape::Diagonal => draw(&|row, col| diagonal(Cell::new(row, col), size, period + 1)),
        Shape::Spiral => draw(&|row, col| spiral(Cell::new(row, col), size, period)),
        Shape::Comb => draw(&|row, col| row > 0 && col % period != 0),
        Shape::Maze => maze(size, period, random),
        Shape::Tree => h_tree(size),
    };
    if shape.has_corridors() && thickness > 1 {
        for _ in 0..rows + cols {
            blocked[random.below(rows * cols)] = true;
        }
    }
    blocked
}

/// A lane every `period`, each joined to the next at alternate ends.
const fn serpentine(across: usize, along: usize, length: usize, period: usize) -> bool {
    let turn = if (across / period).is_multiple_of(2) { length - 1 } else { 0 };
    !across.is_multiple_of(period) && along != turn
}

/// A diagonal lane is two cells wide, or no step would lead along it.
const fn diagonal(Cell { row, col }: Cell, size: Size, period: usize) -> bool {
    let turns = if ((row + col) / period).is_multiple_of(2) {
        row == 0 || col == size.cols - 1
    } else {
        col == 0 || row == size.rows - 1
    };
    (row + col) % period >= 2 && !turns
}

/// Rings, of which the top left corner is moved out by one ring to join each to the next.
fn spiral(Cell { row, col }: Cell, size: Size, period: usize) -> bool {
    let ring = row.min(size.rows - 1 - row).min(size.cols - 1 - col);
    let joining = col + period >= row && ring == row;
    !(if joining { row } else { ring.min(col) }).is_multiple_of(period)
}

/// Rooms every `period`, joined by a depth-first walk, which makes long winding corridors.
fn maze(size: Size, period: usize, random: &mut Random) -> Vec<bool> {
    let rooms = Size::new(size.rows.div_ceil(period), size.cols.div_ceil(period));
    let place = |room: Cell| Cell::new(room.row * period, room.col * period);
    let mut map = Carving::new(size);
    let mut trail = vec![Cell::new(0, 0)];
    map.carve(trail[0], trail[0]);
    while let Some(&room) = trail.last() {
        let unvisited: Vec<Cell> =
            room.neighbours(rooms).filter(|&next| map.is_blocked(place(next))).collect();
        if unvisited.is_empty() {
            trail.pop();
        } else {
            let next = random.pick(&unvisited);
            map.carve(place(room), place(next));
            trail.push(next);
        }
    }
    map.blocked
}

/// Every leaf is equally far from the centre, so a breadth-first search holds them all at once.
fn h_tree(size: Size) -> Vec<bool> {
    let mut map = Carving::new(size);
    let arm = (size.rows.min(size.cols) + 1).ilog2().checked_sub(2).map_or(0, |power| 1 << power);
    let mut branches = vec![(Cell::new(size.rows / 2, size.cols / 2), arm)];
    while let Some((Cell { row, col }, arm)) = branches.pop() {
        if arm < 2 {
            continue;
        }
        map.carve(Cell::new(row, col - arm), Cell::new(row, col + arm));
        for col in [col - arm, col + arm] {
            let tips = [row - arm, row + arm].map(|row| Cell::new(row, col));
            map.carve(tips[0], tips[1]);
            branches.extend(tips.map(|tip| (tip, arm / 2)));
        }
    }
    map.blocked
}

struct Carving {
    cols: usize,
    blocked: Vec<bool>,
}

impl Carving {
    fn new(size: Size) -> Self {
        Self { cols: size.cols, blocked: vec![true; size.rows * size.cols] }
    }

    fn is_blocked(&self, cell: Cell) -> bool {
        self.blocked[cell.row * self.cols + cell.col]
    }

    /// Clears the straight line between two cells.
    fn carve(&mut self, one: Cell, other: Cell) {
        let (from, to) = (one.min(other), one.max(other));
        for row in from.row..=to.row {
            self.blocked[row * self.cols..][from.col..=to.col].fill(false);
        }
    }
}
