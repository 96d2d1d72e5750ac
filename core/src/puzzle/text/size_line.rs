//! A line of two or three numbers and nothing else, but for a mark in front.

use super::cursor::{Failed, TextCursor};
use super::error::{Position, Quantity};
use super::mark::LineMark;
use super::numeral::Numeral;
use crate::grid::Size;
use crate::puzzle::Problem;

/// What a size line says.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct StatedSize {
    pub sides: [usize; 2],
    pub vents: Option<usize>,
    pub(super) mark: LineMark,
}

/// The same with the place of each number, for the errors of reading it.
#[derive(Clone, Copy)]
pub struct SizeLine {
    pub start: Position,
    pub mark: LineMark,
    pub sides: [Numeral; 2],
    pub vents: Option<Numeral>,
}

impl StatedSize {
    /// Whether it may as well be a row of `0` and `1` with spaces between them.
    pub const fn may_be_a_row(&self) -> bool {
        self.sides[0] <= 1 && self.sides[1] <= 1
    }

    pub const fn has_cells(&self) -> bool {
        self.sides[0] > 0 && self.sides[1] > 0
    }

    pub(super) const fn is_commented(&self) -> bool {
        self.mark.is_comment()
    }

    pub(super) fn cols(&self, problem: Problem) -> usize {
        rows_and_cols(self.sides, Some(problem))[1]
    }

    /// How many lines it promises after itself.
    pub fn lines(&self, problem: Option<Problem>) -> usize {
        let start_and_vents = self.vents.map_or(0, |vents| vents.saturating_add(1));
        rows_and_cols(self.sides, problem)[0].saturating_add(start_and_vents)
    }
}

impl SizeLine {
    pub fn stated(&self) -> StatedSize {
        let sides = [self.sides[0].value(), self.sides[1].value()];
        StatedSize { sides, vents: self.vents.as_ref().map(Numeral::value), mark: self.mark }
    }

    /// The size, if it is within the limits of `problem`.
    #[inline(never)]
    pub fn size(&self, problem: Problem, cursor: &mut TextCursor) -> Result<Size, Failed> {
        let limit = cursor.rules.engine.limit(problem);
        let [rows, cols] = rows_and_cols(self.sides.each_ref(), Some(problem));
        let rows = rows.as_a(Quantity::Rows(limit.rows as u32), cursor)?;
        Ok(Size::new(rows, cols.as_a(Quantity::Columns(limit.cols as u32), cursor)?))
    }
}

/// Unless `problem` says otherwise, the rows come first.
fn rows_and_cols<T>([first, second]: [T; 2], problem: Option<Problem>) -> [T; 2] {
    let columns_first = problem.is_some_and(|problem| problem.description().columns_first);
    if columns_first { [second, first] } else { [first, second] }
}
