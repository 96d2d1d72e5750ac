//! A map of `0` and `1` that has not been named.
//!
//! A `-1` shows that it is a crate of tomatoes. Until then its cells wait at the end of the memory,
//! a bit each, where a console can still solve them once it is told the name.
//!
//! A map without `-1` always needs its name. Its shape or its corners would often leave just one
//! puzzle, but a slip in the size line or in a corner would then be solved as another.

use super::body::{Body, Cells, Digits};
use super::error::{Expected, Fault, Found, Note, Position, ReadError};
use super::line::SizeLine;
use super::map::{MapRows, WALL_IN_CORNER};
use super::problems::Problems;
use super::rules::Rules;
use crate::grid::{Cell, Layout, Size, WORD_BITS, Word};
use crate::puzzle::stored::{Header, map_words};
use crate::puzzle::{Memory, Problem, Tile};

pub struct DigitRows {
    /// Until the first row has ended, its size has the longer side as the columns.
    pub digits: Digits,
    next: Cell,
    is_after_digit: bool,
}

impl DigitRows {
    /// Begins before the first cell, which is `at`.
    pub fn new(
        rules: Rules,
        size_line: &SizeLine,
        at: Position,
        memory: &mut dyn Memory,
    ) -> Result<Self, ReadError> {
        let tomatoes = size_line.size(rules.engine, Problem::Tomato)?;
        let stated = transposed(tomatoes);
        let for_digits = words(stated).max(words(tomatoes));
        memory.grow(rules.engine.words(Problem::Tomato, tomatoes) + for_digits);
        let size = if stated.cols > stated.rows { stated } else { tomatoes };
        let digits = Digits { could_be: Problems::using('0'), stated, size, corners: [at; 2] };
        Ok(Self { digits, next: Cell::new(0, 0), is_after_digit: false })
    }

    /// Says whether `character` has completed a row. `None` leaves it to the reader of tomatoes.
    pub fn accept(
        &mut self,
        character: char,
        at: Position,
        memory: &mut [Word],
    ) -> Result<Option<bool>, ReadError> {
        let (digits, found) = (&mut self.digits, Found::Character(character));
        let is_digit = matches!(character, '0' | '1');
        if core::mem::replace(&mut self.is_after_digit, is_digit)
            && !matches!(character, ' ' | '\n')
        {
            digits.could_be = digits.could_be.of_letters();
        }
        match character {
            '\n' if self.next.col > 0 => {
                if self.next == Cell::new(0, digits.size.rows) {
                    digits.size = transposed(digits.size);
                }
                at.check_row_length(self.next.col, digits.size.cols)?;
                self.next = Cell::new(self.next.row + 1, 0);
                return Ok(Some(true));
            }
            ' ' | '\n' => {}
            '-' if digits.could_be.contains(Problem::Tomato) => return Ok(None),
            _ if !is_digit => return Err(at.unexpected(found, Expected::Symbol(digits.could_be))),
            _ if self.next.col == digits.size.cols => {
                return Err(at.unexpected(found, Expected::RowEnd(digits.size.cols as u32)));
            }
            _ => {
                let word = memory.iter_mut().nth_back(digits.word_of(self.next));
                let (word, place) =
                    (word.ok_or(digits.request_for_a_name())?, self.next.col % WORD_BITS);
                *word = if place == 0 { 0 } else { *word } | Word::from(character == '1') << place;
                (self.next.col, digits.corners[1]) = (self.next.col + 1, at);
            }
        }
        Ok(Some(false))
    }

    /// Writes the cells so far as a crate of tomatoes.
    pub fn write(&self, rules: Rules, memory: &mut [Word]) -> Result<MapRows, ReadError> {
        self.digits.write(rules, Problem::Tomato, self.next, memory)
    }

    /// The map, after its last row.
    pub const fn body(&self) -> Body {
        let ends = [Cell::new(0, 0); 2];
        let header = Header { problem: Problem::Maze, size: self.digits.size, ends };
        Body { header, cells: Cells::Unnamed(self.digits) }
    }
}

impl Digits {
    /// The whole map as the puzzle that `rules` name, if it could be that one.
    #[cfg(feature = "console")]
    pub fn named(&self, rules: Rules, memory: &mut [Word]) -> Option<Result<Body, ReadError>> {
        let problem = rules.named.filter(|&problem| self.could_be.contains(problem))?;
        let rows = self.write(rules, problem, Cell::new(self.size.rows, 0), memory);
        Some(rows.and_then(|rows| rows.body(self.corners[1])))
    }

    /// Writes the cells before `next` as the map of `problem`. They also stay where they are.
    #[inline(never)]
    fn write(
        &self,
        rules: Rules,
        problem: Problem,
        next: Cell,
        mut memory: &mut [Word],
    ) -> Result<MapRows, ReadError> {
        let (description, at_first_cell) =
            (problem.description(), |fault| ReadError::new(self.corners[0], fault));
        let size = if description.columns_first { transposed(self.stated) } else { self.stated };
        if next.col > size.cols || next.row > 0 && size != self.size {
            let (found, expected) =
                (Found::Phrase("a row of another length"), Expected::FullRow(size.cols as u32));
            let note = if next.row > 0 { Note::Swapped } else { Note::None };
            return Err(self.corners[0].unexpected(found, expected).with(note));
        }
        let needed = (map_words(problem, Layout::new(size)) + words(size))
            .max(rules.engine.words(problem, size));
        Fault::unless_room(problem, size, needed, memory.len()).map_err(at_first_cell)?;

        let tiles =
            ['0', '1'].map(|digit| description.symbol(digit).map_or(Tile::Open, |it| it.tile));
        let planes = |cell: Cell, memory: &[Word]| {
            let ones = memory[memory.len() - 1 - self.word_of(cell)];
            let those = |has: fn(Tile) -> bool| {
                (if has(tiles[0]) { !ones } else { 0 }) | if has(tiles[1]) { ones } else { 0 }
            };
            [!those(Tile::is_obstacle), those(|tile| tile == Tile::Source)]
        };
        let corners = [Cell::new(0, 0), Cell::new(size.rows - 1, size.cols - 1)];
        for (cell, at) in corners.into_iter().zip(self.corners) {
            if description.corner_to_corner
                && planes(cell, memory)[0] >> (cell.col % WORD_BITS) & 1 == 0
            {
                return Err(ReadError::new(at, WALL_IN_CORNER));
            }
        }
        // A plain slice does not grow, which would lose the cells.
        let rows = MapRows::new(rules, Problems::only(problem), size, &mut memory);
        let mut rows = rows.map_err(at_first_cell)?;
        rows.add_cells(next, planes, memory).map_err(at_first_cell)?;
        Ok(rows)
    }

    /// Counted from the end of the memory. Each row begins a word.
    const fn word_of(&self, cell: Cell) -> usize {
        cell.row * self.size.cols.div_ceil(WORD_BITS) + cell.col / WORD_BITS
    }
}

const fn words(size: Size) -> usize {
    size.rows * size.cols.div_ceil(WORD_BITS)
}

const fn transposed(size: Size) -> Size {
    Size::new(size.cols, size.rows)
}
