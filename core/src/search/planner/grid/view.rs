//! A grid as a search sees it: which steps may be taken, and where the corners are.

use super::lines::Lines;
use crate::grid::{Bearing, Cell, Direction, Size};
use crate::search::path::Path;
use crate::search::planner::cost::Moves;
use crate::search::planner::ring::Ring;

#[derive(Clone, Copy)]
pub struct GridView<'g> {
    pub size: Size,
    pub moves: Moves,
    rows: Lines<&'g [u8]>,
    columns: Lines<&'g [u8]>,
}

impl<'g> GridView<'g> {
    pub const fn new(size: Size, moves: Moves, [rows, columns]: [Lines<&'g [u8]>; 2]) -> Self {
        Self { size, moves, rows, columns }
    }

    #[inline(always)]
    pub fn is_open(&self, cell: Cell) -> bool {
        self.rows.is_open(cell.row, cell.col)
    }

    /// The open neighbours of a `cell` on the grid.
    #[inline(always)]
    pub fn around(&self, cell: Cell) -> Ring {
        let open = Ring::of_block(self.rows.block(cell.row, cell.col));
        let is_inner = |place: usize, side: usize| place.wrapping_sub(1) < side.saturating_sub(2);
        if is_inner(cell.row, self.size.rows) & is_inner(cell.col, self.size.cols) {
            open
        } else {
            open.without(self.off_the_grid(cell))
        }
    }

    /// The neighbours that are in the border. They are closed, unless the bytes are damaged.
    fn off_the_grid(&self, Cell { row, col }: Cell) -> Ring {
        let side = |direction, is_at_edge: bool| {
            let outward = Bearing::of(direction);
            (Ring::only(outward).0 | Ring::flanking(outward, 1).0) * u8::from(is_at_edge)
        };
        Ring(
            side(Direction::North, row == 0)
                | side(Direction::East, col + 1 == self.size.cols)
                | side(Direction::South, row + 1 == self.size.rows)
                | side(Direction::West, col == 0),
        )
    }

    /// The steps that may be taken from a cell with these `open` neighbours.
    #[inline(always)]
    pub const fn exits(&self, open: Ring) -> Ring {
        match self.moves {
            Moves::Four => open.and(Ring::STRAIGHT),
            Moves::Eight => open.and(Ring(Ring::STRAIGHT.0 | open.enclosed_diagonals().0)),
        }
    }

    /// Whether a step finds open the cell that it leaves, the one that it enters, and any that it
    /// passes between.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    pub fn may_step(&self, from: Cell, heading: Bearing) -> bool {
        let ([above, level, below], [down, right]) =
            (self.rows.block(from.row, from.col), heading.offset());
        let next_row = match down {
            ..0 => above,
            0 => level,
            1.. => below,
        };
        let columns = 0b010 | 1 << (1 + right);
        level & next_row & columns == columns
    }

    /// Whether so many `steps` in a row may be taken.
    #[inline]
    pub fn is_clear(&self, from: Cell, heading: Bearing, steps: usize) -> bool {
        if heading.is_diagonal() && steps > 0 {
            return (0..steps).all(|step| self.may_step(heading.leap(from, step), heading));
        }
        let Cell { row, col } = from.min(heading.leap(from, steps));
        if heading.is_vertical() {
            self.columns.is_clear(col, row, steps)
        } else {
            self.rows.is_clear(row, col, steps)
        }
    }

    /// The part of `path` that comes before any wall, with its first cell in any case.
    pub fn open_part<'p>(&self, path: Path<'p>) -> Path<'p> {
        let is_allowed = |&(from, to): &_| self.may_step(from, Bearing::towards(from, to));
        let steps = path.clone().zip(path.clone().skip(1)).take_while(is_allowed).count();
        path.cut_to(steps + 1)
    }

    /// The first corner along a straight `heading` and the steps to it, unless a wall comes first.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    pub fn next_corner(
        &self,
        from: Cell,
        heading: Bearing,
        scanned: &mut u32,
    ) -> Option<(Cell, usize)> {
        let (lines, line, place) = if heading.is_vertical() {
            (&self.columns, from.col, from.row)
        } else {
            (&self.rows, from.row, from.col)
        };
        let [down, right] = heading.offset();
        let steps = if down + right > 0 {
            lines.corner_after(line, place, scanned)
        } else {
            lines.corner_before(line, place, scanned)
        }?;
        let corner = heading.leap(from, steps);
        self.size.contains(corner).then_some((corner, steps))
    }
}
