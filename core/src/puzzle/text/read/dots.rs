//! The first rows of a map that has not been named, for as long as they could be several puzzles.
//!
//! Four puzzles share the dot, and two each share `S` and `F`. So the dots are only counted, and one
//! such letter is remembered. They are written once another symbol has told the puzzles apart.

use super::map::MapRows;
use crate::grid::{Cell, Size, Word};
use crate::puzzle::text::cursor::{Failed, TextCursor};
use crate::puzzle::text::decode::ELLIPSIS;
use crate::puzzle::text::error::{Expectation, Found};
use crate::puzzle::text::problems::Problems;
use crate::puzzle::text::size_line::SizeLine;
use crate::puzzle::{Memory, Problem, Role};

pub struct DotRows {
    pub size_line: SizeLine,
    pub size: Size,
    pub next: Cell,
    /// The puzzles that have all the symbols so far.
    pub could_be: Problems,
    letter: Option<(Cell, char)>,
}

impl DotRows {
    pub fn new(&size_line: &SizeLine, cursor: &mut TextCursor) -> Result<Self, Failed> {
        // No map may be larger than a lake.
        let size = size_line.size(Problem::Swans, cursor)?;
        Ok(Self { size_line, size, next: Cell::new(0, 0), could_be: Problems::MAPS, letter: None })
    }

    /// Takes the dots that `text` begins with. Returns the bytes used.
    #[inline]
    pub fn take_clean(&mut self, text: &[u8]) -> usize {
        const DOTS: [u8; 16] = [b'.'; 16];
        let text = &text[..text.len().min(self.size.cols - self.next.col)];
        let whole = text.as_chunks().0.iter().take_while(|&&it| it == DOTS).count() * DOTS.len();
        let dots = whole + text[whole..].iter().take_while(|&&byte| byte == b'.').count();
        if dots > 0 {
            self.could_be = self.could_be & Problems::using('.');
        }
        self.next.col += dots;
        dots
    }

    /// Says whether `character` has completed a row. `None` leaves it to the reader of `could_be`.
    #[inline(never)]
    pub fn accept(
        &mut self,
        character: char,
        cursor: &mut TextCursor,
    ) -> Result<Option<bool>, Failed> {
        let (col, cols) = (self.next.col, self.size.cols);
        let cells = if character == ELLIPSIS { 3 } else { 1 };
        match character {
            '\n' if col == cols => {
                self.next = Cell::new(self.next.row + 1, 0);
                return Ok(Some(true));
            }
            '\n' if col > 0 => return Err(cursor.short_row(col, cols)),
            ' ' | '\n' => return Ok(Some(false)),
            _ if col + cells > cols => return Err(cursor.long_row(character, cols)),
            _ => {}
        }
        let could_be = self.could_be & Problems::using(character);
        let Some(first) = could_be.first() else {
            return Err(cursor.stray(character, &Expectation::Symbol(self.could_be)));
        };
        self.could_be = could_be;
        let is_end = |problem: Problem| {
            problem.description().symbol(character).is_some_and(|it| it.role != Role::Plain)
        };
        if !matches!(character, '.' | ELLIPSIS) {
            if self.letter.is_some() {
                // A second `F` is no second flower, but more fire.
                let problem = could_be.iter().find(|&problem| !is_end(problem));
                self.could_be = Problems::only(problem.unwrap_or(first));
            }
            let is_told_apart = self.could_be == Problems::only(first);
            let can_be_remembered = self.letter.is_none() && is_end(first);
            if is_told_apart || !can_be_remembered {
                return Ok(None);
            }
            self.letter = Some((self.next, character));
        }
        self.next.col += cells;
        Ok(Some(false))
    }

    /// Makes room for the puzzle, and writes the cells so far.
    #[inline(never)]
    pub fn write(
        &self,
        cursor: &mut TextCursor,
        memory: &mut dyn Memory,
    ) -> Result<MapRows, Failed> {
        let size = self.size_line.size(self.could_be.first().unwrap_or(Problem::Swans), cursor)?;
        let mut rows = MapRows::new(self.could_be, size, cursor, memory)
            .inspect_err(|_| cursor.error.at = self.size_line.sides[0].at)?;
        let (memory, ground) = (memory.as_mut(), &|_: Cell, _: &[Word]| [Word::MAX, 0]);
        if let Some((cell, letter)) = self.letter {
            rows.add_cells(cell, ground, cursor, memory)?;
            rows.add_cell(letter, cursor, memory)?;
        }
        rows.add_cells(self.next, ground, cursor, memory)?;
        Ok(rows)
    }

    /// For a map whose last row has ended, with nothing to tell it by.
    pub const fn refuse(&self, cursor: &mut TextCursor) -> Failed {
        let found = if self.letter.is_some() { "only one letter" } else { "only dots" };
        cursor.unexpected(&Found::Phrase(found), &Expectation::Ends(self.could_be))
    }
}
