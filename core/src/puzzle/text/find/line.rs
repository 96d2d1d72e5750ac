//! What is kept of a line outside a puzzle. It takes the same room however long the line is.

use super::Before;
use super::head::LineHead;
use super::row::LeadingCells;
use crate::puzzle::text::decode::cells_in;
use crate::puzzle::text::error::Position;
use crate::puzzle::text::mark::{LineMark, MissingMark, Unmarker};
use crate::puzzle::text::numeral::Numeral;
use crate::puzzle::text::problems::Problems;
use crate::puzzle::text::size_line::{SizeLine, StatedSize};

pub struct LineSummary {
    /// What it is behind the mark of the line before.
    pub(in crate::puzzle::text) behind_mark: BehindMark,
    /// What it is if it stands alone, perhaps with a mark of its own.
    pub(in crate::puzzle::text) alone: StandingAlone,
}

/// A line as one of the puzzle that ends or begins before it.
pub struct BehindMark {
    pub unmarker: Unmarker,
    pub has_mark: bool,
    pub head: LineHead,
    pub(super) leading: LeadingCells,
}

/// A line as a size line, or as an attempt at one.
pub struct StandingAlone {
    /// Where its first visible character is.
    pub start: Option<Position>,
    pub mark: LineMark,
    /// The numbers that it opens with, after its mark.
    pub numbers: [Option<Numeral>; 3],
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

impl LineSummary {
    /// A line that is still empty, after [prose](Before::Prose).
    pub const EMPTY: Self = Self {
        behind_mark: BehindMark {
            unmarker: Unmarker::new(LineMark::NONE),
            has_mark: true,
            head: LineHead::EMPTY,
            leading: LeadingCells::new(None),
        },
        alone: StandingAlone {
            start: None,
            mark: LineMark::NONE,
            numbers: [None; 3],
            stray: None,
            runs_of_digits: 0,
            row_of: Problems::ALL,
            cells: 0,
            letters_of: Problems::ALL,
            is_after_digit: false,
        },
    };

    /// Begins an empty line after any other.
    #[inline(never)]
    pub fn begin(&mut self, before: &Before) {
        *self = Self::EMPTY;
        self.behind_mark.unmarker = Unmarker::new(before.mark());
        self.behind_mark.leading = LeadingCells::new(before.finished_puzzle());
    }

    /// Takes the next character, or the line's end.
    #[inline(never)]
    pub fn push(&mut self, character: char, at: Position) {
        self.behind_mark.push(character, at);
        if character != '\n' {
            self.alone.push(character, at);
        }
    }

    /// Takes the start of a line, as far as it takes to tell a size line or a first row.
    #[cfg(feature = "console")]
    #[inline(never)]
    pub fn push_start(&mut self, mut bytes: &[u8]) {
        let mut decoder = crate::puzzle::text::decode::Decoder::default();
        while !(self.behind_mark.head.is_cut() && self.alone.stray.is_some())
            && let Some(character) = decoder.next_character(&mut bytes)
        {
            self.push(character, Position::START);
        }
    }

    /// What it says, if it is a size line.
    #[inline(never)]
    pub fn stated_size(&self) -> Option<StatedSize> {
        self.alone.size_line().as_ref().map(SizeLine::stated)
    }
}

impl BehindMark {
    fn push(&mut self, character: char, at: Position) {
        match self.unmarker.takes(character) {
            Ok(true) => return,
            Ok(false) => {}
            Err(MissingMark { .. }) => self.has_mark = false,
        }
        self.head.push(character, at);
        self.leading.push(character);
    }
}

impl StandingAlone {
    fn push(&mut self, character: char, at: Position) {
        let (digit, users) = (character.to_digit(10), Problems::using(character));
        self.runs_of_digits += usize::from(digit.is_some() && !self.is_after_digit);
        self.is_after_digit = digit.is_some();
        if character == ' ' {
            return;
        }
        let start = *self.start.get_or_insert(at);
        let is_only_mark_so_far = self.stray.is_none() && self.runs_of_digits == 0;
        let is_mark = is_only_mark_so_far && self.mark.extend(character);
        match (digit, self.numbers.get_mut(self.runs_of_digits.wrapping_sub(1))) {
            _ if is_mark || self.stray.is_some() => {}
            (Some(_), _) if self.mark.is_minus() => self.stray = Some((start, '-')),
            (Some(digit), Some(number)) => Numeral::extend(number, digit, at),
            _ => self.stray = Some((at, character)),
        }
        // `#` and `*` may be marks or cells.
        if !is_mark || users != Problems::NONE {
            self.row_of = self.row_of & users;
            self.letters_of = self.letters_of & digit.map_or(users, |_| Problems::ALL);
            self.cells += cells_in(character);
        }
    }

    /// How many numbers it opens with, up to three.
    pub fn leading_numbers(&self) -> usize {
        self.numbers.iter().flatten().count()
    }

    pub fn is_row(&self) -> bool {
        self.cells > 0 && self.row_of != Problems::NONE
    }

    pub const fn size_line(&self) -> Option<SizeLine> {
        match (self.start, self.numbers, self.stray) {
            (Some(start), [Some(first), Some(second), vents], None) => {
                Some(SizeLine { start, mark: self.mark, sides: [first, second], vents })
            }
            _ => None,
        }
    }
}
