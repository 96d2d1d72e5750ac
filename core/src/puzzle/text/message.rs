//! Puts an error into words.

use core::fmt;

use super::decode::NOT_UTF8;
use super::error::{Expectation, Found, LikelyCause, Quantity, ReadError, TextFault};
use super::problems::Problems;
use crate::grid::{Size, Word};
use crate::puzzle::{Description, Problem, Role, Symbol};

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !f.alternate() {
            write!(f, "line {}, column {}: ", self.line(), self.column())?;
        }
        self.fault.fmt(f)?;
        match self.cause {
            LikelyCause::None => Ok(()),
            LikelyCause::Swapped => {
                f.write_str("; the rows fit the size line with its two numbers swapped")
            }
        }
    }
}

impl core::error::Error for ReadError {}

#[cfg(feature = "defmt")]
impl defmt::Format for ReadError {
    fn format(&self, f: defmt::Formatter<'_>) {
        defmt::Display2Format(self).format(f);
    }
}

impl fmt::Display for TextFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Unexpected { found, expected } => write!(f, "found {found}, expected {expected}"),
            Self::NoRoom { problem, size: Size { rows, cols }, needed, available } => {
                let [needed, available] =
                    [needed, available].map(|words| words.saturating_mul(size_of::<Word>()));
                write!(f, "a {rows}x{cols} {problem} puzzle needs {needed} bytes of memory, ")?;
                write!(f, "but only {available} are available")
            }
            Self::NeedsName(problems) => write!(f, "the text could be {problems}"),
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
            Self::ShortRow(cells) => write!(f, "the end of the line after {}", CellCount(cells)),
            Self::TooMany(Symbol { role: Role::BothEnds, meaning, .. }) => {
                write!(f, "a third {meaning}")
            }
            Self::TooMany(Symbol { text, .. }) => write!(f, "a second '{text}'"),
            Self::TooFew(Symbol { role: Role::BothEnds, meaning, .. }, is_goal) => {
                write!(f, "{} {meaning}", if is_goal { "only one" } else { "no" })
            }
            Self::TooFew(Symbol { text, .. }, _) => write!(f, "no '{text}'"),
            Self::End => f.write_str("the end of the input"),
            Self::Phrase(phrase) => f.write_str(phrase),
        }
    }
}

impl fmt::Display for Expectation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::SizeLine => f.write_str("a size line: ROWS COLS, or ROWS COLS VENTS"),
            Self::VolcanoSizeLine => f.write_str("ROWS COLS VENTS, as a volcano has"),
            Self::Symbol(problems) => match problems.sole().map(Problem::description) {
                Some(Description { symbols, noun, .. }) => {
                    write_list(f, symbols.iter(), " or ", |f, it| write!(f, "'{}'", it.text))?;
                    write!(f, " in a {noun}")
                }
                None => write!(f, "a symbol of {problems}"),
            },
            Self::Ends(problems) => write_list(f, problems.iter(), ", or ", write_ends),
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
            Self::FullRow(cells) => write!(f, "a row of {}", CellCount(cells)),
            Self::RowEnd(cells) => write!(f, "the end of the row after {}", CellCount(cells)),
            Self::Row { number, of } => write!(f, "row {number} of {of}"),
            Self::Vent { number, of } => write!(f, "vent {number} of {of}"),
            Self::Phrase(phrase) => f.write_str(phrase),
        }
    }
}

impl fmt::Display for Problems {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_list(f, self.iter(), " or ", |f, problem| problem.fmt(f))
    }
}

fn write_ends(f: &mut fmt::Formatter<'_>, problem: Problem) -> fmt::Result {
    f.write_str("exactly ")?;
    let ends = problem.description().symbols.iter().filter(|symbol| symbol.role != Role::Plain);
    write_list(f, ends, " and ", |f, Symbol { text, meaning, role, .. }| match role {
        Role::BothEnds => write!(f, "two {meaning}s ('{text}')"),
        _ => write!(f, "one '{text}'"),
    })
}

struct CellCount(u32);

impl fmt::Display for CellCount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} cell{}", self.0, if self.0 == 1 { "" } else { "s" })
    }
}

/// Writes `items` as "a, b or c".
fn write_list<T>(
    f: &mut fmt::Formatter<'_>,
    items: impl Iterator<Item = T> + Clone,
    last_joint: &str,
    write: impl Fn(&mut fmt::Formatter<'_>, T) -> fmt::Result,
) -> fmt::Result {
    let count = items.clone().count();
    items.enumerate().try_for_each(|(index, item)| {
        f.write_str(match index {
            0 => "",
            _ if index + 1 == count => last_joint,
            _ => ", ",
        })?;
        write(f, item)
    })
}
