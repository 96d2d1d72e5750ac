//! The part of a text that is being read, and the reader of each.

use super::between::Between;
use super::body::Body;
use super::cursor::{Cursor, Failed};
use super::digits::DigitRows;
use super::dots::DotRows;
use super::error::{Expected, Found, ReadError};
use super::island::IslandLines;
use super::line::SizeLine;
use super::map::MapRows;
use super::problems::Problems;
use super::recount::Recount;
use crate::grid::{Cell, Word};
use crate::kernel::Kernels;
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
    Failed,
}

impl Section {
    /// Goes on to the lines after `size_line`, at which the `cursor` is.
    #[inline(never)]
    pub fn begin_puzzle(
        &mut self,
        size_line: &SizeLine,
        cursor: &mut Cursor,
        memory: &mut dyn Memory,
    ) -> Result<(), Failed> {
        let named = cursor.rules.named;
        let is_island = named.map(|problem| problem.description().form == Form::Island);
        match (&size_line.vents, is_island, named) {
            (Some(vents), Some(false), _) => {
                let end =
                    &Expected::Phrase("the end of the line: only a volcano has three numbers");
                return Err(vents.refuse(end, cursor));
            }
            (None, Some(true), _) => {
                let found = &Found::Phrase("a size line of two numbers");
                return Err(cursor.unexpected(found, &Expected::VolcanoSizeLine));
            }
            (Some(vents), ..) => {
                *self = Self::Island(IslandLines::new(size_line, vents, cursor, memory)?);
            }
            (None, _, Some(named)) => {
                let size = size_line.size(named, cursor)?;
                *self = Self::Map(MapRows::new(Problems::only(named), size, cursor, memory)?);
            }
            (None, _, None) => *self = Self::Dots(DotRows::new(size_line, cursor)?),
        }
        Ok(())
    }

    /// Takes the clean cells that `text` begins with. Returns the bytes used, and the line ends
    /// among them. It leaves the state as [`Section::accept`] would, which finds every fault.
    #[inline(always)]
    pub fn take_clean(
        &mut self,
        kernels: Kernels,
        text: &[u8],
        memory: &mut [Word],
    ) -> (usize, usize) {
        match self {
            Self::Map(map) => (map.take_clean(kernels, text, memory), 0),
            Self::Island(island) => island.take_clean(kernels, text, memory),
            Self::Dots(dots) => (dots.take_clean(text), 0),
            _ => (0, 0),
        }
    }

    /// Says whether `character` has completed a line of a puzzle.
    #[inline]
    pub fn accept(
        &mut self,
        character: char,
        cursor: &mut Cursor,
        memory: &mut dyn Memory,
    ) -> Result<bool, Failed> {
        loop {
            let has_ended_line = match self {
                Self::Map(map) => return map.accept(character, cursor, memory.as_mut()),
                Self::Island(island) => return island.accept(character, cursor, memory.as_mut()),
                Self::Dots(dots) => dots.accept(character, cursor)?,
                Self::Digits(digits) => digits.accept(character, cursor, memory.as_mut())?,
                Self::Between(between) => return between.accept(character, cursor).map(|()| false),
                Self::Recount(recount) => return recount.accept(character, cursor).map(|()| false),
                Self::Failed => return Err(Failed),
            };
            match has_ended_line {
                Some(has_ended_line) => return Ok(has_ended_line),
                None => self.recognise(cursor, memory)?,
            }
        }
    }

    /// Hands a map on to the reader of the puzzle that the current character has shown it to be.
    #[inline(never)]
    fn recognise(&mut self, cursor: &mut Cursor, memory: &mut dyn Memory) -> Result<(), Failed> {
        let rows = match self {
            Self::Dots(dots) if dots.could_be & Problems::using('0') != Problems::NONE => {
                *self = Self::Digits(DigitRows::new(&dots.size_line, cursor, memory)?);
                return Ok(());
            }
            Self::Dots(dots) => dots.write(cursor, memory),
            Self::Digits(digits) => digits.write(cursor, memory.as_mut()),
            _ => return Ok(()),
        };
        *self = Self::Map(rows?);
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

    /// The puzzle whose last line has just ended.
    pub fn body(&self, cursor: &mut Cursor) -> Result<Body, Failed> {
        match self {
            Self::Map(map) => map.body(cursor),
            Self::Island(island) => Ok(island.body()),
            Self::Digits(digits) => Ok(digits.body()),
            Self::Dots(dots) => Err(dots.refuse(cursor)),
            _ => Err(Failed),
        }
    }

    /// Holds back an `error` in the length of the first row, to see whether the size line is
    /// swapped. Says whether it is such an error.
    #[cold]
    pub fn begin_recount(&mut self, error: &ReadError) -> bool {
        let (form, size, next) = match self {
            _ if !error.is_in_length_of_row() => return false,
            Self::Island(island) => (Form::Island, island.size(), island.next_height()),
            Self::Map(map) => (map.form(), map.size, map.next),
            Self::Dots(dots) => (Form::Letters, dots.size, dots.next),
            _ => return false,
        };
        let Cell { row: 0, col: cells } = next else { return false };
        *self = Self::Recount(Recount::new(form, size, cells));
        true
    }

    /// For what is `found` in place of more text, after so many lines of a puzzle.
    #[cold]
    pub fn cut_short(&self, found: &Found, lines_read: usize, cursor: &mut Cursor) -> Failed {
        let expected = match (self, self.lines()) {
            (Self::Recount(_) | Self::Failed, _) => return Failed,
            (Self::Island(island), _) => island.next_line(),
            (_, Some(rows)) => Expected::Row { number: lines_read as u32 + 1, of: rows as u32 },
            (_, None) if lines_read == 0 => Expected::SizeLine,
            (_, None) => Expected::Phrase("the end of the input"),
        };
        cursor.unexpected(found, &expected)
    }
}
