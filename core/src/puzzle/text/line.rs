//! What a line outside a puzzle is made of, and the size line that it may be.

use super::cursor::{Cursor, Failed};
use super::decode::ELLIPSIS;
use super::error::{Position, Quantity};
use super::mark::Mark;
use super::number::Number;
use super::problems::Problems;
use crate::grid::Size;
use crate::puzzle::Problem;

/// A summary that takes the same room however long the line is.
pub struct Line {
    /// Where its first visible character is.
    pub start: Option<Position>,
    pub mark: Mark,
    /// The numbers that it opens with, after any mark.
    pub numbers: [Option<Number>; 3],
    /// The first character that no size line has there.
    pub stray: Option<(Position, char)>,
    pub runs_of_digits: usize,
    /// The puzzles of which all of it could be a row, and how many cells that would have.
    pub row_of: Problems,
    pub cells: usize,
    /// The puzzles that have all of its characters other than digits.
    pub letters_of: Problems,
    is_after_digit: bool,
}

/// A line of two or three numbers and nothing else, but for a mark in front.
#[derive(Clone, Copy)]
pub struct SizeLine {
    pub start: Position,
    pub mark: Mark,
    pub sides: [Number; 2],
    pub vents: Option<Number>,
}

impl Line {
    pub const EMPTY: Self = Self {
        start: None,
        mark: Mark::NONE,
        numbers: [None; 3],
        stray: None,
        runs_of_digits: 0,
        row_of: Problems::ALL,
        cells: 0,
        letters_of: Problems::ALL,
        is_after_digit: false,
    };

    /// Takes the next character, which is not a line end.
    pub fn push(&mut self, character: char, at: Position) {
        let (digit, users) = (character.to_digit(10), Problems::using(character));
        self.runs_of_digits += usize::from(digit.is_some() && !self.is_after_digit);
        self.is_after_digit = digit.is_some();
        if character == ' ' {
            return;
        }
        let start = *self.start.get_or_insert(at);
        let is_mark =
            self.stray.is_none() && self.runs_of_digits == 0 && self.mark.extend(character);
        match (digit, self.numbers.get_mut(self.runs_of_digits.wrapping_sub(1))) {
            _ if is_mark || self.stray.is_some() => {}
            (Some(_), _) if self.mark.is_minus() => self.stray = Some((start, '-')),
            (Some(digit), Some(number)) => Number::extend(number, digit, at),
            _ => self.stray = Some((at, character)),
        }
        // `#` and `*` may be marks or cells.
        if !is_mark || users != Problems::NONE {
            self.row_of = self.row_of & users;
            self.letters_of = self.letters_of & digit.map_or(users, |_| Problems::ALL);
            self.cells += cells_in(character);
        }
    }

    pub fn is_row(&self) -> bool {
        self.cells > 0 && self.row_of != Problems::NONE
    }

    pub const fn as_size_line(&self) -> Option<SizeLine> {
        match (self.start, self.numbers, self.stray) {
            (Some(start), [Some(first), Some(second), vents], None) => {
                Some(SizeLine { start, mark: self.mark, sides: [first, second], vents })
            }
            _ => None,
        }
    }
}

impl SizeLine {
    /// Its numbers of rows and of columns. Unless `problem` says otherwise, the rows come first.
    pub fn rows_and_cols(&self, problem: Option<Problem>) -> [&Number; 2] {
        let [first, second] = &self.sides;
        let columns_first = problem.is_some_and(|problem| problem.description().columns_first);
        if columns_first { [second, first] } else { [first, second] }
    }

    /// The size, if it is within the limits of `problem`.
    #[inline(never)]
    pub fn size(&self, problem: Problem, cursor: &mut Cursor) -> Result<Size, Failed> {
        let limit = cursor.rules.engine.limit(problem);
        let [rows, cols] = self.rows_and_cols(Some(problem));
        let rows = rows.as_a(Quantity::Rows(limit.rows as u32), cursor)?;
        Ok(Size::new(rows, cols.as_a(Quantity::Columns(limit.cols as u32), cursor)?))
    }

    /// How many lines it promises after itself.
    pub fn lines(&self, problem: Option<Problem>) -> usize {
        let start_and_vents = self.vents.map_or(0, |vents| vents.value().saturating_add(1));
        self.rows_and_cols(problem)[0].value().saturating_add(start_and_vents)
    }

    /// Whether it may as well be a row of `0` and `1` with spaces between them.
    pub const fn may_be_a_row(&self) -> bool {
        self.sides[0].value() <= 1 && self.sides[1].value() <= 1
    }

    pub fn is_commented(&self) -> bool {
        self.mark.comment().is_some()
    }
}

/// The cells that `character` stands for in a row.
pub const fn cells_in(character: char) -> usize {
    match character {
        ' ' | '-' => 0,
        ELLIPSIS => 3,
        _ => 1,
    }
}
