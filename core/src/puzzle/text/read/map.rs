//! The rows of a map of symbols.

use super::store::Store;
use crate::grid::{Cell, Size, WORD_BITS, Word};
use crate::kernel::Kernels;
use crate::puzzle::stored::Header;
use crate::puzzle::text::body::{Body, Whereabouts};
use crate::puzzle::text::cursor::{Failed, TextCursor};
use crate::puzzle::text::decode::ELLIPSIS;
use crate::puzzle::text::error::{Expectation, Found, TextFault};
use crate::puzzle::text::problems::Problems;
use crate::puzzle::{Form, Memory, Role, Symbol, Tile};

pub const WALL_IN_CORNER: (Found, Expectation) = (
    Found::Phrase("a wall in the corner"),
    Expectation::Phrase("open ground at the top left and the bottom right"),
);

pub struct MapRows {
    pub size: Size,
    pub next: Cell,
    store: Store,
    ends: [Option<Cell>; 2],
    /// The puzzles that have all the symbols so far. Dots and `X` are read as a lake, which may yet
    /// turn out to be a flood.
    could_be: Problems,
    /// Whether the two corners are left to be taken one by one, since they may not be walls.
    checks_corners: bool,
    word: WordSoFar,
}

/// What has been read since the last space, where cells are numbers.
#[derive(Clone, Copy, PartialEq, Eq)]
enum WordSoFar {
    Nothing,
    Minus,
    Number,
}

impl MapRows {
    /// Makes room for the first puzzle that the map `could_be`, whose limits it is within.
    #[inline(never)]
    pub fn new(
        could_be: Problems,
        size: Size,
        cursor: &mut TextCursor,
        memory: &mut dyn Memory,
    ) -> Result<Self, Failed> {
        let problem =
            could_be.first().ok_or_else(|| cursor.fail(&TextFault::NeedsName(could_be)))?;
        let side = size.rows.max(size.cols);
        let other = could_be.without(problem).first();
        let other = other.filter(|other| side <= other.description().longest_side);
        Ok(Self {
            size,
            next: Cell::new(0, 0),
            store: Store::new(problem, other, size, cursor, memory)?,
            ends: [None; 2],
            could_be: if other.is_some() { could_be } else { Problems::only(problem) },
            checks_corners: problem.description().corner_to_corner,
            word: WordSoFar::Nothing,
        })
    }

    /// Takes the plain cells that `text` begins with. Returns the bytes used.
    #[inline]
    pub fn take_clean(&mut self, kernels: Kernels, text: &[u8], memory: &mut [Word]) -> usize {
        let mut most = self.size.cols - self.next.col;
        let is_at_first_corner = self.checks_corners && self.next == Cell::new(0, 0);
        if self.word != WordSoFar::Nothing || is_at_first_corner {
            return 0;
        }
        if self.checks_corners && self.next.row + 1 == self.size.rows {
            most = most.saturating_sub(1);
        }
        let read = self.store.pack(kernels, text, (self.next, most), memory);
        self.next.col += read.numbers;
        read.bytes
    }

    /// Says whether `character` has completed a row.
    #[inline]
    pub fn accept(
        &mut self,
        character: char,
        cursor: &mut TextCursor,
        memory: &mut [Word],
    ) -> Result<bool, Failed> {
        if !matches!(character, ' ' | '\n') || self.word == WordSoFar::Minus {
            let (character, times) = if character == ELLIPSIS { ('.', 3) } else { (character, 1) };
            (0..times).try_for_each(|_| self.add_cell(character, cursor, memory))?;
            return Ok(false);
        }
        self.word = WordSoFar::Nothing;
        match self.next.col {
            col if character == ' ' || col == 0 => Ok(false),
            col if col < self.size.cols => Err(cursor.short_row(col, self.size.cols)),
            _ => self.end_row(cursor, memory).map(|()| true),
        }
    }

    /// Writes the plain cells before `until`, whose bits `planes` gives a word at a time.
    #[inline(never)]
    pub fn add_cells(
        &mut self,
        until: Cell,
        planes: &dyn Fn(Cell, &[Word]) -> [Word; 2],
        cursor: &mut TextCursor,
        memory: &mut [Word],
    ) -> Result<(), Failed> {
        // A sweep gets only water this way, and one row of that hides all that is above it.
        if self.store.sweep.is_some() {
            self.next.row = until.row.saturating_sub(1);
        }
        while self.next != until {
            let end = if self.next.row < until.row { self.size.cols } else { until.col };
            let count = (end - self.next.col).min(WORD_BITS - self.next.col % WORD_BITS);
            if count == 0 {
                self.end_row(cursor, memory)?;
            } else {
                self.store.write(self.next, count, planes(self.next, memory), memory);
                self.next.col += count;
            }
        }
        Ok(())
    }

    /// Takes a character that is not a space.
    #[inline(never)]
    pub fn add_cell(
        &mut self,
        character: char,
        cursor: &mut TextCursor,
        memory: &mut [Word],
    ) -> Result<(), Failed> {
        match (character, self.word) {
            (_, WordSoFar::Number) => {
                return Err(cursor.stray(character, &Expectation::Phrase("a space")));
            }
            _ if self.next.col == self.size.cols => {
                return Err(cursor.long_row(character, self.size.cols));
            }
            ('-', WordSoFar::Nothing) if self.form() == Form::Numbers => {
                self.word = WordSoFar::Minus;
                return Ok(());
            }
            _ => self.narrow_down(character, cursor, memory)?,
        }
        let (description, problem) =
            (self.store.problem.description(), Problems::only(self.store.problem));
        let is_meant = |symbol: &&Symbol| match (symbol.text.as_bytes(), self.word) {
            (&[letter], WordSoFar::Nothing) | (&[b'-', letter], WordSoFar::Minus) => {
                character.eq_ignore_ascii_case(&letter.into())
            }
            _ => false,
        };
        let Some(symbol) = description.symbols.iter().find(is_meant) else {
            return Err(cursor.stray(character, &Expectation::Symbol(problem)));
        };
        let end = match symbol.role {
            Role::Plain => None,
            Role::Start => Some(0),
            Role::Goal => Some(1),
            Role::BothEnds => Some(usize::from(self.ends[0].is_some())),
        };
        if end.is_some_and(|end| self.ends[end].replace(self.next).is_some()) {
            return Err(cursor.unexpected(&Found::TooMany(symbol), &Expectation::Ends(problem)));
        }
        let is_corner = self.next == Cell::new(0, 0) || self.next == self.last_cell();
        if self.checks_corners && is_corner && symbol.tile.is_obstacle() {
            return Err(cursor.unexpected(&WALL_IN_CORNER.0, &WALL_IN_CORNER.1));
        }
        let planes = [!symbol.tile.is_obstacle(), symbol.tile == Tile::Source].map(Word::from);
        self.store.write(self.next, 1, planes, memory);
        self.next.col += 1;
        if description.form == Form::Numbers {
            self.word = WordSoFar::Number;
        }
        Ok(())
    }

    /// The puzzle, after its last row has ended.
    #[inline(never)]
    pub fn body(&self, cursor: &mut TextCursor) -> Result<Body, Failed> {
        let Store { problem, sweep, .. } = self.store;
        let mut ends = [Cell::new(0, 0), self.last_cell()];
        for (end, found) in self.ends.into_iter().enumerate() {
            match (found, problem.description().end_symbol(end)) {
                (Some(cell), _) => ends[end] = cell,
                (None, Some(symbol)) => {
                    let found = Found::TooFew(symbol, end == 1);
                    return Err(cursor.unexpected(&found, &Expectation::Ends(self.could_be)));
                }
                (None, None) => {}
            }
        }
        let header = Header { problem, size: self.size, ends };
        Ok(Body { header, cells: sweep.map_or(Whereabouts::Stored, Whereabouts::Swept) })
    }

    pub const fn form(&self) -> Form {
        self.store.problem.description().form
    }

    /// Changes to the other puzzle that the map could be, if only that one has `character`.
    fn narrow_down(
        &mut self,
        character: char,
        cursor: &mut TextCursor,
        memory: &mut [Word],
    ) -> Result<(), Failed> {
        let could_be = self.could_be & Problems::using(character);
        let Some(problem) = could_be.first() else { return Ok(()) };
        if problem != self.store.problem {
            if self.store.sweep.is_some() {
                return Err(cursor.fail(&TextFault::NeedsName(self.could_be)));
            }
            self.store.change_to(problem, cursor, memory)?;
        }
        self.could_be = could_be;
        Ok(())
    }

    #[inline]
    fn end_row(&mut self, cursor: &mut TextCursor, memory: &mut [Word]) -> Result<(), Failed> {
        self.store.end_row(self.next.row, &self.ends, cursor, memory)?;
        self.next = Cell::new(self.next.row + 1, 0);
        Ok(())
    }

    const fn last_cell(&self) -> Cell {
        Cell::new(self.size.rows - 1, self.size.cols - 1)
    }
}
