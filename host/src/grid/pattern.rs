//! Arrangements of walls that searches find hard.
//!
//! `gen` promises the same bytes in every release, so a pattern never changes, down to the order in
//! which it draws random numbers.

use gridtide_core::{Cell, Size};

use super::{Packed, Random, around};
use crate::plumbing::trouble::Result;

const OPEN: u16 = 0;
const WALL: u16 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pattern {
    Checker,
    /// The middle third of the longer side is wall.
    Wall,
    /// One corridor, to and fro along the rows.
    Lanes,
    /// The same along the columns.
    Columns,
    /// The same along the diagonals.
    Diagonal,
    Spiral,
    Comb,
    Maze,
    Tree,
}

impl Pattern {
    /// Sets each of `cells` to 1 for a wall or to 0. Walls between corridors are `thickness` thick.
    pub fn lay(self, cells: &mut Packed, thickness: usize, random: &mut Random) -> Result<()> {
        let (size @ Size { rows, cols }, period) = (cells.size(), thickness + 1);
        let is_middle_third = |at: usize, side: usize| (side / 3..=side * 2 / 3).contains(&at);
        match self {
            Self::Checker => draw(cells, |cell| (cell.row + cell.col) % 2 == 1),
            Self::Wall if rows > cols => draw(cells, |cell| is_middle_third(cell.row, rows)),
            Self::Wall => draw(cells, |cell| is_middle_third(cell.col, cols)),
            Self::Lanes => draw(cells, |cell| serpentine(cell.row, cell.col, cols, period)),
            Self::Columns => draw(cells, |cell| serpentine(cell.col, cell.row, rows, period)),
            Self::Diagonal => draw(cells, |cell| diagonal(cell, size, period + 1)),
            Self::Spiral => draw(cells, |cell| spiral(cell, size, period)),
            Self::Comb => draw(cells, |cell| cell.row > 0 && cell.col % period != 0),
            Self::Maze => maze(cells, period, random)?,
            Self::Tree => h_tree(cells),
        }
        Ok(())
    }
}

fn draw(cells: &mut Packed, is_wall: impl Fn(Cell) -> bool) {
    cells.fill(|cell| is_wall(cell).into());
}

/// Rooms every `period`, joined by a depth-first walk, which makes long winding corridors.
fn maze(cells: &mut Packed, period: usize, random: &mut Random) -> Result<()> {
    let rooms = Size::new(cells.size().rows.div_ceil(period), cells.size().cols.div_ceil(period));
    let place = |room: Cell| Cell::new(room.row * period, room.col * period);
    // In place of a stack, each room has the heading of the way back.
    let mut way_back = Packed::new(rooms, 3)?;
    let mut room = Cell::new(0, 0);
    draw(cells, |cell| cell != room);
    loop {
        let next = around(room);
        let is_new = next.map(|next| rooms.contains(next) && cells.get(place(next)) == WALL);
        if let Some(heading) = random.choose((0..4).filter(|&heading| is_new[heading])) {
            cells.paint(place(room), place(next[heading]), OPEN);
            room = next[heading];
            way_back.set(room, heading as u16 ^ 1);
        } else if room == Cell::new(0, 0) {
            return Ok(());
        } else {
            room = next[usize::from(way_back.get(room))];
        }
    }
}

/// Every leaf is equally far from the centre, so a breadth-first search holds them all at once.
fn h_tree(cells: &mut Packed) {
    let Size { rows, cols } = cells.size();
    let arm = (rows.min(cols) + 1).ilog2().checked_sub(2).map_or(0, |power| 1 << power);
    let mut branches = vec![(Cell::new(rows / 2, cols / 2), arm)];
    draw(cells, |_| true);
    while let Some((Cell { row, col }, arm)) = branches.pop() {
        if arm < 2 {
            continue;
        }
        cells.paint(Cell::new(row, col - arm), Cell::new(row, col + arm), OPEN);
        for col in [col - arm, col + arm] {
            let tips = [row - arm, row + arm].map(|row| Cell::new(row, col));
            cells.paint(tips[0], tips[1], OPEN);
            branches.extend(tips.map(|tip| (tip, arm / 2)));
        }
    }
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
