//! Reads the lines that a size line has promised, strictly: the first fault ends the puzzle.
//!
//! ```text
//! three numbers ─────────────────────────────► Island ─┐
//! two numbers, and a name ───────────────────► Map ────┼─ a first row of ─► Recount
//! two numbers ─► Dots ─ a telling symbol ────► Map     │  the wrong length
//!                 │ └──────────────────────────────────┘
//!                 └─ 0 or 1 ─► Digits ─ -1 ──► Map
//! ```

mod digits;
mod dots;
mod island;
mod map;
mod recount;
mod store;

use self::digits::DigitRows;
use self::dots::DotRows;
use self::island::IslandLines;
use self::map::MapRows;
use self::recount::Recount;
use super::body::Body;
use super::cursor::{Failed, TextCursor};
use super::error::{Expectation, Found, ReadError};
use super::problems::Problems;
use super::size_line::SizeLine;
use crate::grid::{Cell, Word};
use crate::kernel::Kernels;
use crate::puzzle::{Form, Memory};

pub enum PuzzleLines {
    Dots(DotRows),
    Digits(DigitRows),
    Map(MapRows),
    Island(IslandLines),
    Recount(Recount),
}

impl PuzzleLines {
    /// For the lines after `size_line`, at which the `cursor` is.
    #[inline(never)]
    pub fn new(
        size_line: &SizeLine,
        cursor: &mut TextCursor,
        memory: &mut dyn Memory,
    ) -> Result<Self, Failed> {
        let named = cursor.rules.named;
        let is_island = named.map(|problem| problem.description().form == Form::Island);
        match (&size_line.vents, is_island, named) {
            (Some(vents), Some(false), _) => {
                let end = "the end of the line: only a volcano has three numbers";
                Err(vents.refuse(&Expectation::Phrase(end), cursor))
            }
            (None, Some(true), _) => {
                let found = &Found::Phrase("a size line of two numbers");
                Err(cursor.unexpected(found, &Expectation::VolcanoSizeLine))
            }
            (Some(vents), ..) => {
                IslandLines::new(size_line, vents, cursor, memory).map(Self::Island)
            }
            (None, _, Some(named)) => {
                let size = size_line.size(named, cursor)?;
                MapRows::new(Problems::only(named), size, cursor, memory).map(Self::Map)
            }
            (None, _, None) => DotRows::new(size_line, cursor).map(Self::Dots),
        }
    }

    /// Takes the clean cells that `text` begins with. Returns the bytes used, and the line ends
    /// among them. It leaves the state as [`PuzzleLines::accept`] would, which finds every fault.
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
            Self::Digits(_) | Self::Recount(_) => (0, 0),
        }
    }

    /// Says whether `character` has completed a line.
    #[inline]
    pub fn accept(
        &mut self,
        character: char,
        cursor: &mut TextCursor,
        memory: &mut dyn Memory,
    ) -> Result<bool, Failed> {
        // A reader that takes over gets the character too.
        loop {
            let has_ended_line = match self {
                Self::Map(map) => map.accept(character, cursor, memory.as_mut()).map(Some),
                Self::Island(island) => island.accept(character, cursor, memory.as_mut()).map(Some),
                Self::Dots(dots) => dots.accept(character, cursor),
                Self::Digits(digits) => digits.accept(character, cursor, memory.as_mut()),
                Self::Recount(recount) => recount.accept(character, cursor).map(|()| Some(false)),
            };
            match has_ended_line {
                Ok(Some(has_ended_line)) => return Ok(has_ended_line),
                Ok(None) => self.recognise(cursor, memory)?,
                Err(Failed) => self.begin_recount(&cursor.error)?,
            }
        }
    }

    /// Hands a map on to the reader of the puzzle that the current character has shown it to be.
    #[inline(never)]
    fn recognise(
        &mut self,
        cursor: &mut TextCursor,
        memory: &mut dyn Memory,
    ) -> Result<(), Failed> {
        let rows = match self {
            Self::Dots(dots) if dots.could_be & Problems::using('0') != Problems::NONE => {
                *self = Self::Digits(DigitRows::new(&dots.size_line, cursor, memory)?);
                return Ok(());
            }
            Self::Dots(dots) => dots.write(cursor, memory),
            Self::Digits(digits) => digits.write(cursor, memory.as_mut()),
            Self::Map(_) | Self::Island(_) | Self::Recount(_) => return Ok(()),
        };
        *self = Self::Map(rows?);
        Ok(())
    }

    /// Holds back an `error` in the length of the first row, to see whether the size line is
    /// swapped. Any other error stands.
    #[cold]
    fn begin_recount(&mut self, error: &ReadError) -> Result<(), Failed> {
        let (form, size, next) = match self {
            _ if !error.is_in_length_of_row() => return Err(Failed),
            Self::Island(island) => (Form::Island, island.size(), island.next_height()),
            Self::Map(map) => (map.form(), map.size, map.next),
            Self::Dots(dots) => (Form::Letters, dots.size, dots.next),
            Self::Digits(_) | Self::Recount(_) => return Err(Failed),
        };
        let Cell { row: 0, col: cells } = next else { return Err(Failed) };
        *self = Self::Recount(Recount::new(form, size, cells));
        Ok(())
    }

    /// Whether an error is being held back.
    pub const fn is_faulty(&self) -> bool {
        matches!(self, Self::Recount(_))
    }

    /// How many lines the puzzle has after its size line. A faulty one never completes any.
    #[inline]
    pub const fn count(&self) -> usize {
        match self {
            Self::Map(map) => map.size.rows,
            Self::Island(island) => island.all_lines(),
            Self::Dots(dots) => dots.size.rows,
            Self::Digits(rows) => rows.digits.size.rows,
            Self::Recount(_) => usize::MAX,
        }
    }

    /// The puzzle whose last line has just ended.
    pub fn body(&self, cursor: &mut TextCursor) -> Result<Body, Failed> {
        match self {
            Self::Map(map) => map.body(cursor),
            Self::Island(island) => Ok(island.body()),
            Self::Digits(digits) => Ok(digits.body()),
            Self::Dots(dots) => Err(dots.refuse(cursor)),
            Self::Recount(_) => Err(Failed),
        }
    }

    /// For what is `found` in place of more text, after so many lines.
    #[cold]
    pub fn cut_short(&self, found: &Found, lines_read: usize, cursor: &mut TextCursor) -> Failed {
        let expected = match self {
            _ if self.is_faulty() => return Failed,
            Self::Island(island) => island.next_line(),
            _ => Expectation::Row { number: lines_read as u32 + 1, of: self.count() as u32 },
        };
        cursor.unexpected(found, &expected)
    }
}
