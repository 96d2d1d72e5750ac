//! What can be wrong with a text.

use super::problems::Problems;
use crate::grid::Size;
use crate::puzzle::{Problem, Symbol};
use crate::search::Error;

/// Why a text is not a puzzle that can be solved, and where.
///
/// It displays as `line 3, column 2: found '?', expected '.', 'X' or 'L'`. With `{:#}` the place
/// is left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ReadError {
    pub(super) at: Position,
    pub(super) fault: TextFault,
    pub(super) cause: LikelyCause,
}

impl ReadError {
    pub(crate) const fn new(at: Position, fault: TextFault) -> Self {
        Self { at, fault, cause: LikelyCause::None }
    }

    /// The line, counted from 1.
    pub const fn line(&self) -> usize {
        self.at.line
    }

    /// The column, counted from 1 in visible characters.
    pub const fn column(&self) -> usize {
        self.at.column
    }

    /// The number of bytes before the place, or before one of its bytes if it has several.
    pub const fn offset(&self) -> usize {
        self.at.offset
    }

    /// Whether the text could be several puzzles, and has to be named. The message says which; how
    /// to name one is for the caller to add.
    pub const fn asks_for_a_name(&self) -> bool {
        matches!(self.fault, TextFault::NeedsName(_))
    }

    pub(super) const fn is_in_length_of_row(&self) -> bool {
        use Expectation::{FullRow, RowEnd};
        matches!(self.fault, TextFault::Unexpected { expected: FullRow(_) | RowEnd(_), .. })
    }

    /// Whether numbers are at fault, as they are when a puzzle's second line is taken for its first.
    pub(super) const fn is_about_numbers(&self) -> bool {
        let TextFault::Unexpected { found, expected } = self.fault else { return false };
        matches!(found, Found::Character('0'..='9' | '-') | Found::Number(0 | 1))
            || matches!(expected, Expectation::VolcanoSizeLine)
    }
}

/// A likely cause, which the message ends with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LikelyCause {
    None,
    /// The rows fit the size line with its two numbers swapped.
    Swapped,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub line: usize,
    pub column: usize,
    pub offset: usize,
}

impl Position {
    pub const START: Self = Self { line: 1, column: 1, offset: 0 };

    pub const fn unexpected(self, found: Found, expected: Expectation) -> ReadError {
        ReadError::new(self, TextFault::unexpected(found, expected))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextFault {
    Unexpected { found: Found, expected: Expectation },
    NoRoom { problem: Problem, size: Size, needed: usize, available: usize },
    NeedsName(Problems),
    NotStored,
    Search(Error),
}

impl TextFault {
    pub const fn unexpected(found: Found, expected: Expectation) -> Self {
        Self::Unexpected { found, expected }
    }

    pub const fn unless_room(
        problem: Problem,
        size: Size,
        needed: usize,
        available: usize,
    ) -> Result<(), Self> {
        if needed > available {
            Err(Self::NoRoom { problem, size, needed, available })
        } else {
            Ok(())
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Found {
    Character(char),
    Number(u32),
    /// The end of a row, after this many cells.
    ShortRow(u32),
    /// An end of the route that there is already.
    TooMany(&'static Symbol),
    /// An end that is missing, and whether it is the goal.
    TooFew(&'static Symbol, bool),
    End,
    Phrase(&'static str),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Expectation {
    SizeLine,
    VolcanoSizeLine,
    /// A symbol, or the ends, of any of these puzzles.
    Symbol(Problems),
    Ends(Problems),
    Number(Quantity),
    /// A row of this many cells.
    FullRow(u32),
    /// The end of a row of this many cells.
    RowEnd(u32),
    Row {
        number: u32,
        of: u32,
    },
    Vent {
        number: u32,
        of: u32,
    },
    Phrase(&'static str),
}

/// What a number stands for. Rows and columns come with the most that there may be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quantity {
    Rows(u32),
    Columns(u32),
    Vents,
    Row(u32),
    Column(u32),
    Height,
    Time,
}

impl Quantity {
    pub const fn range(self) -> (u32, u32) {
        match self {
            Self::Rows(most) | Self::Columns(most) | Self::Row(most) | Self::Column(most) => {
                (1, most)
            }
            Self::Vents => (0, 1_000_000_000),
            Self::Height | Self::Time => (0, u16::MAX as u32),
        }
    }

    pub const fn allows(self, value: u32) -> bool {
        self.range().0 <= value && value <= self.range().1
    }
}
