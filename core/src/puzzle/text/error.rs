//! What can be wrong with a text, and how it is put into words.

use core::fmt;

use super::decode::NOT_UTF8;
use crate::grid::{Size, Word};
use crate::puzzle::Problem;
use crate::search::Error;

/// Why a text is not a puzzle that can be solved, and where.
///
/// It displays as `line 3, column 2: found '?', expected '.', 'X' or 'L'`. With `{:#}` the place
/// is left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ReadError {
    at: Position,
    fault: Fault,
}

impl ReadError {
    pub(crate) const fn new(at: Position, fault: Fault) -> Self {
        Self { at, fault }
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

    #[cfg(feature = "console")]
    pub(crate) const fn is_missing_size_line(&self) -> bool {
        matches!(self.fault, Fault::Unexpected { expected: Expected::SizeLine, .. })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub line: usize,
    pub column: usize,
    pub offset: usize,
}

impl Position {
    pub const START: Self = Self { line: 1, column: 1, offset: 0 };

    pub const fn unexpected(self, found: Found, expected: Expected) -> ReadError {
        ReadError::new(self, Fault::Unexpected { found, expected })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Unexpected { found: Found, expected: Expected },
    NoRoom { problem: Problem, size: Size, needed: usize, available: usize },
    NotStored,
    Search(Error),
}

impl Fault {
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
    End,
    Phrase(&'static str),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Expected {
    SizeLine,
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
    const fn range(self) -> (u32, u32) {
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

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !f.alternate() {
            write!(f, "line {}, column {}: ", self.at.line, self.at.column)?;
        }
        self.fault.fmt(f)
    }
}

impl core::error::Error for ReadError {}

#[cfg(feature = "defmt")]
impl defmt::Format for ReadError {
    fn format(&self, f: defmt::Formatter<'_>) {
        defmt::Display2Format(self).format(f);
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Unexpected { found, expected } => write!(f, "found {found}, expected {expected}"),
            Self::NoRoom { problem, size: Size { rows, cols }, needed, available } => {
                let [needed, available] =
                    [needed, available].map(|words| words.saturating_mul(size_of::<Word>()));
                write!(f, "a {rows}x{cols} {problem} puzzle needs {needed} bytes of memory, ")?;
                write!(f, "but only {available} are available")
            }
            Self::NotStored => f.write_str("the lake was solved row by row, and not stored"),
            Self::Search(error) => error.fmt(f),
        }
    }
}

impl fmt::Display for Found {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Character('\n') => f.write_str("the end of the line"),
            Self::Character(NOT_UTF8) => f.write_str("a byte that is not UTF-8"),
            Self::Character(ascii @ ' '..='~') => write!(f, "'{ascii}'"),
            Self::Character(other) => write!(f, "the character U+{:04X}", u32::from(other)),
            Self::Number(u32::MAX) => f.write_str("a number of ten digits or more"),
            Self::Number(number) => write!(f, "{number}"),
            Self::ShortRow(cells) => write!(f, "the end of the line after {}", Cells(cells)),
            Self::End => f.write_str("the end of the input"),
            Self::Phrase(phrase) => f.write_str(phrase),
        }
    }
}

impl fmt::Display for Expected {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::SizeLine => f.write_str("a size line: ROWS COLS, or ROWS COLS VENTS"),
            Self::Number(quantity) => {
                let name = match quantity {
                    Quantity::Rows(_) => "a number of rows",
                    Quantity::Columns(_) => "a number of columns",
                    Quantity::Vents => "a number of vents",
                    Quantity::Row(_) => "a row",
                    Quantity::Column(_) => "a column",
                    Quantity::Height => "a height",
                    Quantity::Time => "a time",
                };
                let (least, most) = quantity.range();
                write!(f, "{name} from {least} to {most}")
            }
            Self::FullRow(cells) => write!(f, "a row of {}", Cells(cells)),
            Self::RowEnd(cells) => write!(f, "the end of the row after {}", Cells(cells)),
            Self::Row { number, of } => write!(f, "row {number} of {of}"),
            Self::Vent { number, of } => write!(f, "vent {number} of {of}"),
            Self::Phrase(phrase) => f.write_str(phrase),
        }
    }
}

struct Cells(u32);

impl fmt::Display for Cells {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} cell{}", self.0, if self.0 == 1 { "" } else { "s" })
    }
}
