//! The cells that a straight line touches.

use core::cmp::Ordering;

use crate::grid::Cell;

/// Whether the straight line between the centres of two cells touches no wall, not even at a corner.
/// So a diagonal step is in sight exactly if the planner may take it.
///
/// `is_wall` is asked about both ends and the cells on the line, until one is a wall.
///
/// ```
/// use gridtide_core::{Cell, in_sight};
///
/// let map = [b"..#.", b"....", b"...."];
/// let is_wall = |cell: Cell| map[cell.row][cell.col] == b'#';
/// assert!(in_sight(Cell::new(0, 0), Cell::new(2, 3), is_wall));
/// assert!(!in_sight(Cell::new(0, 1), Cell::new(2, 3), is_wall));
/// ```
pub fn in_sight(from: Cell, to: Cell, mut is_wall: impl FnMut(Cell) -> bool) -> bool {
    all_on_line(from, to, |cell, _| !is_wall(cell))
}

/// The parts into which [`all_on_line`] divides a line, so that each cell has a whole number of them.
pub fn line_shares(from: Cell, to: Cell) -> u64 {
    let [rise, run] = spans(from, to);
    rise.saturating_mul(run).saturating_mul(2)
}

/// Whether each cell that the line touches passes `test`, which is also told the cell's share of the
/// line. That is 0 where the line touches only a corner.
pub fn all_on_line(from: Cell, to: Cell, mut test: impl FnMut(Cell, u64) -> bool) -> bool {
    let nearer = |at: usize, goal: usize| if at < goal { at + 1 } else { at - 1 };
    let ([rise, run], whole) = (spans(from, to), line_shares(from, to));
    // How far along the line the next row begins, and the next column. It starts half a cell from both.
    let (mut next_row, mut next_col) = (run, rise);
    let (mut cell, mut entered) = (from, 0);
    loop {
        let (first, left) = match (cell.row == to.row, cell.col == to.col) {
            (true, true) => return test(cell, whole - entered),
            (true, false) => (Ordering::Greater, next_col),
            (false, true) => (Ordering::Less, next_row),
            (false, false) => (next_row.cmp(&next_col), next_row.min(next_col)),
        };
        if !test(cell, left - entered) {
            return false;
        }
        let before = cell;
        if first.is_le() {
            cell.row = nearer(cell.row, to.row);
            next_row = next_row.saturating_add(run.saturating_mul(2));
        }
        if first.is_ge() {
            cell.col = nearer(cell.col, to.col);
            next_col = next_col.saturating_add(rise.saturating_mul(2));
        }
        let beside = [Cell::new(before.row, cell.col), Cell::new(cell.row, before.col)];
        if first.is_eq() && !beside.into_iter().all(|cell| test(cell, 0)) {
            return false;
        }
        entered = left;
    }
}

/// The rows and the columns that a line crosses, but at least one of each.
fn spans(from: Cell, to: Cell) -> [u64; 2] {
    [from.row.abs_diff(to.row), from.col.abs_diff(to.col)].map(|span| span.max(1) as u64)
}
