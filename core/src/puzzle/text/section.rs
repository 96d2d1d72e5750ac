//! The part of a text that is being read, and the reader of each.

use super::between::Between;
use super::body::Body;
use super::digits::DigitRows;
use super::dots::DotRows;
use super::error::{Expected, Found, Position, ReadError};
use super::island::IslandLines;
use super::line::SizeLine;
use super::map::MapRows;
use super::problems::Problems;
use super::recount::Recount;
use super::rules::Rules;
use crate::grid::Word;
use crate::puzzle::{Form, Memory};

// There is no heap to box the largest in.
#[allow(clippy::large_enum_variant)]
pub enum Section {
    Between(Between),
    Dots(DotRows),
    Digits(DigitRows),
    Map(MapRows),
    Island(IslandLines),
    Recount(Recount),
    Failed(ReadError),
}

impl Section {
    /// Goes on to the lines after `size_line`.
    #[inline(never)]
    pub fn begin_puzzle(
        &mut self,
        rules: Rules,
        size_line: &SizeLine,
        memory: &mut dyn Memory,
    ) -> Result<(), ReadError> {
        let is_island = rules.named.map(|problem| problem.description().form == Form::Island);
        match (size_line.vents, is_island, rules.named) {
            (Some(vents), Some(false), _) => {
                let end = Expected::Phrase("the end of the line: only a volcano has three numbers");
                return Err(vents.at.unexpected(vents.found(), end));
            }
            (None, Some(true), _) => {
                let found = Found::Phrase("a size line of two numbers");
                return Err(size_line.sides[0].at.unexpected(found, Expected::VolcanoSizeLine));
            }
            (Some(vents), ..) => {
                *self = Self::Island(IslandLines::new(rules, size_line, vents, memory)?);
            }
            (None, _, Some(named)) => {
                let named = Problems::only(named);
                *self = Self::Map(MapRows::for_size_line(rules, named, size_line, memory)?);
            }
            (None, _, None) => *self = Self::Dots(DotRows::new(rules, *size_line)?),
        }
        Ok(())
    }

    /// Takes the clean cells that `text` begins with. Returns the bytes used, and the line ends
    /// among them. It leaves the state as [`Section::accept`] would, which finds every fault.
    #[inline(always)]
    pub fn take_clean(&mut self, text: &[u8], memory: &mut [Word]) -> (usize, usize) {
        match self {
            Self::Map(map) => (map.take_clean(text, memory), 0),
            Self::Island(island) => island.take_clean(text, memory),
            Self::Dots(dots) => (dots.take_clean(text), 0),
            _ => (0, 0),
        }
    }

    /// Says whether `character` has completed a line of a puzzle.
    #[inline]
    pub fn accept(
        &mut self,
        character: char,
        at: Position,
        rules: &Rules,
        memory: &mut dyn Memory,
    ) -> Result<bool, ReadError> {
        loop {
            let has_ended_line = match self {
                Self::Map(map) => return map.accept(character, at, memory.as_mut()),
                Self::Island(island) => return island.accept(character, at, memory.as_mut()),
                Self::Dots(dots) => dots.accept(character, at)?,
                Self::Digits(digits) => digits.accept(character, at, memory.as_mut())?,
                Self::Between(it) => return it.accept(character, at, rules.named).map(|()| false),
                Self::Recount(recount) => return recount.accept(character).map(|()| false),
                Self::Failed(error) => return Err(*error),
            };
            match has_ended_line {
                Some(has_ended_line) => return Ok(has_ended_line),
                None => self.recognise(at, *rules, memory)?,
            }
        }
    }

    /// Hands a map on to the reader of the puzzle that the character `at` has shown it to be.
    #[inline(never)]
    fn recognise(
        &mut self,
        at: Position,
        rules: Rules,
        memory: &mut dyn Memory,
    ) -> Result<(), ReadError> {
        match self {
            Self::Dots(dots) if dots.could_be & Problems::using('0') != Problems::NONE => {
                *self = Self::Digits(DigitRows::new(rules, &dots.size_line, at, memory)?);
            }
            Self::Dots(dots) => *self = Self::Map(dots.write(rules, memory)?),
            Self::Digits(digits) => *self = Self::Map(digits.write(rules, memory.as_mut())?),
            _ => {}
        }
        Ok(())
    }

    /// How many lines the puzzle has after its size line, inside one.
    #[inline]
    pub const fn lines(&self) -> Option<usize> {
        match self {
            Self::Map(map) => Some(map.size.rows),
            Self::Island(island) => Some(island.all_lines()),
            Self::Dots(dots) => Some(dots.size.rows),
            Self::Digits(rows) => Some(rows.digits.size.rows),
            _ => None,
        }
    }

    /// The puzzle whose last line has ended `at`.
    pub fn body(&self, at: Position) -> Result<Option<Body>, ReadError> {
        Ok(Some(match self {
            Self::Map(map) => map.body(at)?,
            Self::Island(island) => island.body(),
            Self::Dots(dots) => return Err(dots.error(at)),
            Self::Digits(digits) => digits.body(),
            _ => return Ok(None),
        }))
    }

    /// For an `error` in the length of the first row, which may come of a swapped size line.
    pub fn recount(&self, error: ReadError) -> Option<Recount> {
        let (form, size, next) = match self {
            _ if !error.is_in_length_of_row() => return None,
            Self::Island(island) => return island.recount(error),
            Self::Map(map) => (map.form(), map.size, map.next),
            Self::Dots(dots) => (Form::Letters, dots.size, dots.next),
            _ => return None,
        };
        (next.row == 0).then(|| Recount::new(error, form, size, next.col))
    }

    /// The error for what is `found` in place of more text, after so many lines of a puzzle.
    pub fn cut_short(&self, found: Found, at: Position, lines_read: usize) -> ReadError {
        let expected = match (self, self.lines()) {
            (Self::Recount(recount), _) => return recount.error(),
            (Self::Failed(error), _) => return *error,
            (Self::Island(island), _) => island.next_line(),
            (_, Some(rows)) => Expected::Row { number: lines_read as u32 + 1, of: rows as u32 },
            (_, None) if lines_read == 0 => Expected::SizeLine,
            (_, None) => Expected::Phrase("the end of the input"),
        };
        at.unexpected(found, expected)
    }
}
