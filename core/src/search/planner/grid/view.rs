//! A grid as a search sees it: which steps may be taken, and where the corners are.

use super::lines::Lines;
use super::scan::{LineScanner, Stop};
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

    /// The open neighbours of `cell`. With damaged bytes, some may be off the grid.
    #[inline(always)]
    pub fn around(&self, cell: Cell) -> Ring {
        Ring::of_block(self.rows.block(cell.row, cell.col))
    }

    /// As [`GridView::around`], and none is off the grid.
    #[inline(always)]
    pub fn around_on_the_grid(&self, cell: Cell) -> Ring {
        let open = self.around(cell);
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

    /// How many steps in a row may be taken, up to `most`.
    pub fn clear_steps(&self, from: Cell, heading: Bearing, most: usize) -> usize {
        if heading.is_diagonal() {
            (0..most).take_while(|&step| self.may_step(heading.leap(from, step), heading)).count()
        } else {
            self.run(from, heading).saturating_sub(1).min(most)
        }
    }

    /// The lines that run along a straight `heading`, with the place of `cell` there, and whether the
    /// places go up.
    #[inline(always)]
    const fn along(&self, cell: Cell, heading: Bearing) -> (Lines<&'g [u8]>, usize, bool) {
        let [down, right] = heading.offset();
        if heading.is_vertical() {
            (self.columns, self.columns.bit(cell.col, cell.row), down > 0)
        } else {
            (self.rows, self.rows.bit(cell.row, cell.col), right > 0)
        }
    }

    /// How many open cells there are in a row along a straight `heading`, with `from` as the first.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    pub fn run(&self, from: Cell, heading: Bearing) -> usize {
        match self.along(from, heading) {
            (lines, place, true) => LineScanner::<true>(lines).run(place),
            (lines, place, false) => LineScanner::<false>(lines).run(place),
        }
    }

    /// Where the ray from a cell along a straight `heading` ends.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    pub fn ray(&self, from: Cell, heading: Bearing, scanned: &mut u32) -> Stop {
        match self.along(from, heading) {
            (lines, place, true) => LineScanner::<true>(lines).ray(place, scanned),
            (lines, place, false) => LineScanner::<false>(lines).ray(place, scanned),
        }
    }

    /// The part of `path` that comes before any wall, with its first cell in any case.
    pub fn open_part<'p>(&self, path: Path<'p>) -> Path<'p> {
        let is_allowed = |&(from, to): &_| self.may_step(from, Bearing::towards(from, to));
        let steps = path.clone().zip(path.clone().skip(1)).take_while(is_allowed).count();
        path.cut_to(steps + 1)
    }
}
