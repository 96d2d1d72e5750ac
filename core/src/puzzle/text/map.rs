//! The rows of a map of symbols.

use super::body::{Body, Cells};
use super::decode::ELLIPSIS;
use super::error::{Expected, Fault, Found, Position, ReadError};
use super::line::SizeLine;
use super::problems::Problems;
use super::rules::Rules;
use super::store::Store;
use crate::grid::{Cell, Size, WORD_BITS, Word};
use crate::puzzle::stored::Header;
use crate::puzzle::{Form, Memory, Problem, Role, Symbol, Tile};

pub const WALL_IN_CORNER: Fault = Fault::unexpected(
    Found::Phrase("a wall in the corner"),
    Expected::Phrase("open ground at the top left and the bottom right"),
);

pub struct MapRows {
    rules: Rules,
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
    /// Makes room for the first puzzle that the map `could_be`, if the size is within its limits.
    pub fn for_size_line(
        rules: Rules,
        could_be: Problems,
        size_line: &SizeLine,
        memory: &mut dyn Memory,
    ) -> Result<Self, ReadError> {
        let size = size_line.size(rules.engine, could_be.first().unwrap_or(Problem::Swans))?;
        let could_be = could_be.filter(|problem| size_line.size(rules.engine, problem).is_ok());
        Self::new(rules, could_be, size, memory)
            .map_err(|fault| ReadError::new(size_line.sides[0].at, fault))
    }

    pub fn new(
        rules: Rules,
        could_be: Problems,
        size: Size,
        memory: &mut dyn Memory,
    ) -> Result<Self, Fault> {
        let mut problems = could_be.iter();
        let problem = problems.next().ok_or(Fault::NeedsName(could_be))?;
        Ok(Self {
            rules,
            size,
            next: Cell::new(0, 0),
            store: Store::new(rules, problem, problems.next(), size, memory)?,
            ends: [None; 2],
            could_be,
            checks_corners: problem.description().corner_to_corner,
            word: WordSoFar::Nothing,
        })
    }

    /// Takes the plain cells that `text` begins with. Returns the bytes used.
    #[inline]
    pub fn take_clean(&mut self, text: &[u8], memory: &mut [Word]) -> usize {
        let mut most = self.size.cols - self.next.col;
        if self.word != WordSoFar::Nothing || self.checks_corners && self.next == Cell::new(0, 0) {
            return 0;
        }
        if self.checks_corners && self.next.row + 1 == self.size.rows {
            most = most.saturating_sub(1);
        }
        let read = self.store.pack(self.rules.kernels, text, (self.next, most), memory);
        self.next.col += read.numbers;
        read.bytes
    }

    /// Says whether `character` has completed a row.
    #[inline]
    pub fn accept(
        &mut self,
        character: char,
        at: Position,
        memory: &mut [Word],
    ) -> Result<bool, ReadError> {
        let placed = |fault| ReadError::new(at, fault);
        if !matches!(character, ' ' | '\n') || self.word == WordSoFar::Minus {
            let (character, times) = if character == ELLIPSIS { ('.', 3) } else { (character, 1) };
            (0..times).try_for_each(|_| self.add_cell(character, memory)).map_err(placed)?;
            return Ok(false);
        }
        self.word = WordSoFar::Nothing;
        if character == ' ' || self.next.col == 0 {
            return Ok(false);
        }
        at.check_row_length(self.next.col, self.size.cols)?;
        self.end_row(memory).map(|()| true).map_err(placed)
    }

    /// Writes the plain cells before `until`, whose bits `planes` gives a word at a time.
    pub fn add_cells(
        &mut self,
        until: Cell,
        planes: impl Fn(Cell, &[Word]) -> [Word; 2],
        memory: &mut [Word],
    ) -> Result<(), Fault> {
        // A sweep gets only water this way, and one row of that hides all that is above it.
        if self.store.sweep.is_some() {
            self.next.row = until.row.saturating_sub(1);
        }
        while self.next != until {
            let end = if self.next.row < until.row { self.size.cols } else { until.col };
            let count = (end - self.next.col).min(WORD_BITS - self.next.col % WORD_BITS);
            if count == 0 {
                self.end_row(memory)?;
            } else {
                self.store.write(self.next, count, planes(self.next, memory), memory);
                self.next.col += count;
            }
        }
        Ok(())
    }

    /// Takes a character that is not a space.
    #[inline(never)]
    pub fn add_cell(&mut self, character: char, memory: &mut [Word]) -> Result<(), Fault> {
        let stray = |expected| Fault::unexpected(Found::Character(character), expected);
        match (character, self.word) {
            (_, WordSoFar::Number) => return Err(stray(Expected::Phrase("a space"))),
            _ if self.next.col == self.size.cols => {
                return Err(stray(Expected::RowEnd(self.size.cols as u32)));
            }
            ('-', WordSoFar::Nothing) if self.form() == Form::Numbers => {
                self.word = WordSoFar::Minus;
                return Ok(());
            }
            _ => self.narrow_down(character, memory)?,
        }
        let (description, problem) =
            (self.store.problem.description(), Problems::only(self.store.problem));
        let is_meant = |symbol: &&Symbol| match (symbol.text.as_bytes(), self.word) {
            (&[letter], WordSoFar::Nothing) | (&[b'-', letter], WordSoFar::Minus) => {
                character.eq_ignore_ascii_case(&letter.into())
            }
            _ => false,
        };
        let symbol =
            description.symbols.iter().find(is_meant).ok_or(stray(Expected::Symbol(problem)))?;
        let end = match symbol.role {
            Role::Plain => None,
            Role::Start => Some(0),
            Role::Goal => Some(1),
            Role::BothEnds => Some(usize::from(self.ends[0].is_some())),
        };
        if end.is_some_and(|end| self.ends[end].replace(self.next).is_some()) {
            return Err(Fault::unexpected(Found::TooMany(symbol), Expected::Ends(problem)));
        }
        let is_corner = self.next == Cell::new(0, 0) || self.next == self.last_cell();
        if self.checks_corners && is_corner && symbol.tile.is_obstacle() {
            return Err(WALL_IN_CORNER);
        }
        let planes = [!symbol.tile.is_obstacle(), symbol.tile == Tile::Source].map(Word::from);
        self.store.write(self.next, 1, planes, memory);
        self.next.col += 1;
        if description.form == Form::Numbers {
            self.word = WordSoFar::Number;
        }
        Ok(())
    }

    /// The puzzle, after its last row has ended `at`.
    pub fn body(&self, at: Position) -> Result<Body, ReadError> {
        let Store { problem, sweep, .. } = self.store;
        let mut ends = [Cell::new(0, 0), self.last_cell()];
        for (end, found) in self.ends.into_iter().enumerate() {
            match (found, problem.description().end_symbol(end)) {
                (Some(cell), _) => ends[end] = cell,
                (None, Some(symbol)) => {
                    let found = Found::TooFew(symbol, end == 1);
                    return Err(at.unexpected(found, Expected::Ends(self.could_be)));
                }
                (None, None) => {}
            }
        }
        let header = Header { problem, size: self.size, ends };
        Ok(Body { header, cells: sweep.map_or(Cells::Stored, Cells::Swept) })
    }

    pub const fn form(&self) -> Form {
        self.store.problem.description().form
    }

    /// Changes to the other puzzle that the map could be, if only that one has `character`.
    fn narrow_down(&mut self, character: char, memory: &mut [Word]) -> Result<(), Fault> {
        let could_be = self.could_be & Problems::using(character);
        let Some(problem) = could_be.first() else { return Ok(()) };
        if problem != self.store.problem {
            if self.store.sweep.is_some() {
                return Err(Fault::NeedsName(self.could_be));
            }
            self.store.change_to(self.rules, problem, memory)?;
        }
        self.could_be = could_be;
        Ok(())
    }

    #[inline]
    fn end_row(&mut self, memory: &mut [Word]) -> Result<(), Fault> {
        self.store.end_row(self.next.row, self.ends, memory)?;
        self.next = Cell::new(self.next.row + 1, 0);
        Ok(())
    }

    const fn last_cell(&self) -> Cell {
        Cell::new(self.size.rows - 1, self.size.cols - 1)
    }
}
