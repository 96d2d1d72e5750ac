//! What a console asks of the parser, since it has no end of input to wait for.

use super::between::{Before, Between};
use super::decode::Decoder;
use super::error::Position;
use super::line::Line;
use super::parser::Parser;
use super::section::Section;

/// How far the text has come.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Progress {
    /// Titles at most.
    Titles,
    /// No size line either, but lines that can only be a puzzle's.
    Headless,
    /// So many lines after the size line have been read. It stays so after an error.
    Lines {
        read: usize,
        of: usize,
    },
    /// There is a fault, whose error waits for more of the text.
    Failing,
    Complete,
}

impl Progress {
    /// The lines that a size line has promised and that are still to come.
    pub const fn lines_left(self) -> Option<usize> {
        match self {
            Self::Lines { read, of: of @ 1.. } => Some(of - read),
            Self::Complete => Some(0),
            _ => None,
        }
    }
}

impl Parser {
    #[inline]
    pub fn progress(&self) -> Progress {
        match &self.section {
            Section::Between(between) => match &between.before {
                Before::Nothing(titles) if titles.are_a_damaged_puzzle() => Progress::Headless,
                Before::Nothing(_) => Progress::Titles,
                Before::Puzzle(..) => Progress::Complete,
                Before::FaultInComment => Progress::Failing,
            },
            Section::Recount(_) => Progress::Failing,
            _ => Progress::Lines { read: self.lines_read, of: self.lines },
        }
    }

    /// Whether the last line was a size line, which the next line has to confirm.
    pub const fn holds_size_line(&self) -> bool {
        matches!(self.section, Section::Between(Between { opening: Some(_), .. }))
    }

    /// How many lines follow a faulty `first_row`. Only its length tells a map of digits' rows
    /// from its columns.
    pub fn lines_after(&self, first_row: &[u8]) -> usize {
        let digits = first_row.iter().filter(|byte| matches!(byte, b'0' | b'1')).count();
        let (rows, cols) = (self.lines, self.lines_if_columns_first);
        let is_columns_first = digits > 0 && digits.abs_diff(rows) < digits.abs_diff(cols);
        if is_columns_first { cols } else { rows }.saturating_sub(1)
    }

    pub const fn is_in_island(&self) -> bool {
        matches!(self.section, Section::Island(_))
    }
}

/// What a console needs to know of a size line.
#[derive(Clone, Copy)]
pub struct Numbers {
    pub sides: [u32; 2],
    pub has_vents: bool,
    pub may_be_a_row: bool,
}

/// The numbers of `text`, if it is a size line.
#[inline(never)]
pub fn size_line(mut text: &[u8]) -> Option<Numbers> {
    let (mut decoder, mut line) = (Decoder::default(), Line::EMPTY);
    while let Some(character) = decoder.next_character(&mut text) {
        line.push(character, Position::START);
    }
    line.as_size_line().map(|line| Numbers {
        sides: line.sides.map(|side| side.value() as u32),
        has_vents: line.vents.is_some(),
        may_be_a_row: line.may_be_a_row(),
    })
}
