//! Which line was meant as the size line, in a text where that is damaged.
//!
//! All lines before the first size line are titles, whatever they look like. This only decides which
//! of them an error points at.

use super::cursor::{Failed, TextCursor};
use super::error::{Expectation, Found, Position};
use super::find::StandingAlone;
use super::problems::Problems;
use super::size_line::{SizeLine, StatedSize};

/// How much a line looks like the place of a size line, from the least to the most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Likeness {
    Prose,
    /// `L.X..`
    Row,
    /// `4`
    OpensWithNumber,
    /// `Input: 2 5`
    TwoNumbers,
    /// `2 5 x`, or `Input: 3 5 2`
    NearlySizeLine,
    /// `2 5 L.X.. ..XXL`
    WholePuzzle,
}

/// A line that is not a size line, and the character that shows it.
#[derive(Clone, Copy)]
pub struct NearMiss {
    at: Position,
    character: char,
    likeness: Likeness,
    is_before_row: bool,
}

impl NearMiss {
    fn of(line: &StandingAlone, end: Position) -> Self {
        let likeness = match (line.numbers, line.runs_of_digits) {
            _ if line.is_row() => Likeness::Row,
            ([Some(rows), Some(cols), _], _)
                if line.letters_of != Problems::NONE
                    && line.cells > rows.value().saturating_mul(cols.value()) =>
            {
                Likeness::WholePuzzle
            }
            ([_, Some(_), _], _) | (_, 3..) => Likeness::NearlySizeLine,
            (_, 2) => Likeness::TwoNumbers,
            ([Some(_), ..], _) => Likeness::OpensWithNumber,
            _ => Likeness::Prose,
        };
        let (at, character) = line.stray.unwrap_or((end, '\n'));
        Self { at, character, likeness, is_before_row: false }
    }

    /// Whether it is sure to be part of a puzzle, and no title.
    const fn is_sure(self) -> bool {
        self.is_before_row || matches!(self.likeness, Likeness::WholePuzzle)
    }

    pub const fn blame(&self, cursor: &mut TextCursor) -> Failed {
        cursor.unexpected_at(&self.at, &Found::Character(self.character), &Expectation::SizeLine)
    }
}

/// What is remembered of the lines before the first size line.
#[derive(Clone, Copy)]
pub struct Titles {
    last: Option<NearMiss>,
    likeliest: Option<NearMiss>,
}

impl Titles {
    pub const NONE: Self = Self { last: None, likeliest: None };

    /// Takes a line that is not a size line, and has come to its `end`.
    pub fn add(&mut self, line: &StandingAlone, end: Position) {
        if line.cells == 0 {
            return;
        }
        if let Some(last) = self.last.filter(|last| last.likeness > Likeness::Prose) {
            self.consider(NearMiss { is_before_row: line.is_row(), ..last });
        }
        self.consider(NearMiss::of(line, end));
    }

    /// Takes a size line behind a comment's mark that the next line lacks.
    pub fn add_comment(&mut self, line: &SizeLine) {
        let (character, likeness) = (line.mark.comment().unwrap_or(' '), Likeness::NearlySizeLine);
        self.consider(NearMiss { at: line.start, character, likeness, is_before_row: false });
    }

    fn consider(&mut self, line: NearMiss) {
        let rank = |line: NearMiss| (line.is_sure(), line.likeness);
        if self.likeliest.is_none_or(|likeliest| rank(line) > rank(likeliest)) {
            self.likeliest = Some(line);
        }
        self.last = Some(line);
    }

    /// The last title, if it may be the real size line, and `size` only the line after that.
    ///
    /// A puzzle's second line can look like a size line. In `Input: 3 5 2` and `1 1` it is a
    /// volcano's start, and in `Input: 2 2` and `1 0` a row of digits.
    pub fn real_size_line(&self, size: &StatedSize) -> Option<NearMiss> {
        self.last.filter(|last| {
            let may_be_start = last.likeness >= Likeness::NearlySizeLine && size.vents.is_none();
            let may_be_row = last.likeness >= Likeness::TwoNumbers && size.may_be_a_row();
            may_be_start || may_be_row
        })
    }

    /// Whether they are a puzzle that lacks its size line, and not just titles.
    #[cfg(feature = "console")]
    pub fn are_a_damaged_puzzle(&self) -> bool {
        self.likeliest.is_some_and(NearMiss::is_sure)
    }

    /// For a text that has ended without a size line.
    pub const fn blame(&self, cursor: &mut TextCursor) -> Failed {
        match &self.likeliest {
            Some(NearMiss { at, likeness: Likeness::WholePuzzle, .. }) => cursor.unexpected_at(
                at,
                &Found::Phrase("a puzzle joined into one line"),
                &Expectation::Phrase("a line end after the size line and after each row"),
            ),
            Some(line) => line.blame(cursor),
            None => cursor.unexpected(&Found::End, &Expectation::SizeLine),
        }
    }
}
