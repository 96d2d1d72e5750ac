//! The lines around a puzzle: titles and code fences, and the size line that ends them.

use core::mem;

use super::decode::ELLIPSIS;
use super::error::{Expected, Found, Position, Quantity, ReadError};
use super::number::Number;
use crate::grid::Size;

/// A line of two or three numbers, and nothing else.
#[derive(Clone, Copy)]
pub struct SizeLine {
    pub rows: Number,
    pub cols: Number,
    pub vents: Option<Number>,
    pub end: Position,
    /// What was wrong with an earlier line, if that looked like a size line too.
    pub doubt: Option<ReadError>,
}

impl SizeLine {
    pub fn size_within(&self, limit: Size) -> Result<Size, ReadError> {
        let rows = self.rows.as_a(Quantity::Rows(limit.rows as u32))?;
        Ok(Size::new(rows, self.cols.as_a(Quantity::Columns(limit.cols as u32))?))
    }
}

/// What a line is made of, as far as telling a title from a piece of a puzzle goes.
#[derive(Default)]
struct Line {
    start: Option<Position>,
    /// The numbers that the line opens with.
    numbers: [Option<Number>; 3],
    ended_numbers: usize,
    /// The first character that no size line has.
    stray: Option<(Position, char)>,
    digits: usize,
    symbols: usize,
    other_letters: usize,
    punctuation: usize,
}

impl Line {
    fn push(&mut self, character: char, at: Position) {
        let number = self.numbers.get_mut(self.ended_numbers).filter(|_| self.stray.is_none());
        if character == ' ' {
            self.ended_numbers += usize::from(number.is_some_and(|number| number.is_some()));
            return;
        }
        match (number, character.to_digit(10)) {
            (Some(number), Some(digit)) => Number::extend(number, digit, at),
            _ => _ = self.stray.get_or_insert((at, character)),
        }
        self.start.get_or_insert(at);
        let kind = match character.to_ascii_lowercase() {
            '0'..='9' => &mut self.digits,
            '.' | 'x' | 'l' | 'g' | 's' | 'f' | ELLIPSIS => &mut self.symbols,
            other if other.is_ascii_punctuation() => &mut self.punctuation,
            _ => &mut self.other_letters,
        };
        *kind = kind.saturating_add(1);
    }

    const fn is_map_row(&self) -> bool {
        self.symbols > 0 && self.digits == 0 && self.other_letters == 0 && self.punctuation == 0
    }

    /// Whether it could be a line of a puzzle, even a damaged one.
    fn is_data(&self) -> bool {
        let prose = self.other_letters.saturating_mul(2);
        self.numbers[1].is_some() || self.digits.saturating_add(self.symbols) > prose
    }

    /// Why it is not a size line, now that it has come to its `end`.
    fn as_size_line(&self, end: Position) -> ReadError {
        let (at, character) = self.stray.unwrap_or((end, '\n'));
        at.unexpected(Found::Character(character), Expected::SizeLine)
    }
}

/// The lines up to the size line.
///
/// Any line may be a title. One that looks like data is remembered, and is reported if what
/// follows shows that it was meant as the size line.
#[derive(Default)]
pub struct Head {
    line: Line,
    doubt: Option<ReadError>,
    doubt_is_data: bool,
}

impl Head {
    #[inline(never)]
    pub fn accept(&mut self, character: char, at: Position) -> Result<Option<SizeLine>, ReadError> {
        if character != '\n' {
            self.line.push(character, at);
            return Ok(None);
        }
        let line = mem::take(&mut self.line);
        if line.start.is_none() {
            return Ok(None);
        }
        let doubt = self.doubt.filter(|_| self.doubt_is_data);
        if let ([Some(rows), Some(cols), vents], None) = (line.numbers, line.stray) {
            return Ok(Some(SizeLine { rows, cols, vents, end: at, doubt }));
        }
        if let Some(doubt) = doubt.filter(|_| line.is_map_row()) {
            return Err(doubt);
        }
        if line.is_data() || self.doubt.is_none() {
            (self.doubt, self.doubt_is_data) = (Some(line.as_size_line(at)), line.is_data());
        }
        Ok(None)
    }

    pub fn missing_size_line(&self, end: Position) -> ReadError {
        self.doubt.unwrap_or(end.unexpected(Found::End, Expected::SizeLine))
    }
}

/// The lines after the last of the puzzle. Prose and code fences may follow it, but no data.
#[derive(Default)]
pub struct Tail {
    line: Line,
}

impl Tail {
    #[inline(never)]
    pub fn accept(&mut self, character: char, at: Position) -> Result<(), ReadError> {
        if character != '\n' {
            self.line.push(character, at);
            return Ok(());
        }
        let line = mem::take(&mut self.line);
        match line.start {
            Some(at) if line.is_data() => Err(at.unexpected(
                Found::Phrase("a line more than the size line promises"),
                Expected::Phrase("the end of the puzzle"),
            )),
            _ => Ok(()),
        }
    }
}
