//! A map of `0` and `1` that has not been named.
//!
//! A `-1` shows that it is a crate of tomatoes. Until then its cells wait at the end of the memory,
//! a bit each, where a console can still solve them once it is told the name.
//!
//! A map without `-1` always needs its name. Its shape or its corners would often leave just one
//! puzzle, but a slip in the size line or in a corner would then be solved as another.

use super::map::{MapRows, WALL_IN_CORNER};
use crate::grid::{Cell, Layout, Size, WORD_BITS, Word};
use crate::puzzle::stored::{Header, map_words};
use crate::puzzle::text::body::{Body, Digits, Whereabouts};
use crate::puzzle::text::cursor::{Failed, TextCursor};
use crate::puzzle::text::error::{Expectation, Found, LikelyCause};
use crate::puzzle::text::problems::Problems;
use crate::puzzle::text::size_line::SizeLine;
use crate::puzzle::{Memory, Problem, Tile};

pub struct DigitRows {
    /// Until the first row has ended, its size has the longer side as the columns.
    pub digits: Digits,
    next: Cell,
    is_after_digit: bool,
}

impl DigitRows {
    /// Begins with the `cursor` at the first cell.
    pub fn new(
        size_line: &SizeLine,
        cursor: &mut TextCursor,
        memory: &mut dyn Memory,
    ) -> Result<Self, Failed> {
        let tomatoes = size_line.size(Problem::Tomato, cursor)?;
        let stated = transposed(tomatoes);
        let for_digits = words(stated).max(words(tomatoes));
        memory.grow(cursor.rules.words(Problem::Tomato, tomatoes) + for_digits);
        let size = if stated.cols > stated.rows { stated } else { tomatoes };
        let (could_be, corners) = (Problems::using('0'), [cursor.at; 2]);
        let digits = Digits { could_be, stated, size, corners };
        Ok(Self { digits, next: Cell::new(0, 0), is_after_digit: false })
    }

    /// Says whether `character` has completed a row. `None` leaves it to the reader of tomatoes.
    #[inline(never)]
    pub fn accept(
        &mut self,
        character: char,
        cursor: &mut TextCursor,
        memory: &mut [Word],
    ) -> Result<Option<bool>, Failed> {
        let (digits, is_digit) = (&mut self.digits, matches!(character, '0' | '1'));
        if self.is_after_digit && !matches!(character, ' ' | '\n') {
            digits.could_be = digits.could_be.of_letters();
        }
        self.is_after_digit = is_digit;
        let (col, cols) = (self.next.col, digits.size.cols);
        match character {
            '\n' if col > 0 => {
                let first_row_is_shorter_side = self.next == Cell::new(0, digits.size.rows);
                if first_row_is_shorter_side {
                    digits.size = transposed(digits.size);
                } else if col < cols {
                    return Err(cursor.short_row(col, cols));
                }
                self.next = Cell::new(self.next.row + 1, 0);
                return Ok(Some(true));
            }
            ' ' | '\n' => {}
            '-' if digits.could_be.contains(Problem::Tomato) => return Ok(None),
            _ if !is_digit => {
                return Err(cursor.stray(character, &Expectation::Symbol(digits.could_be)));
            }
            _ if col == cols => return Err(cursor.long_row(character, cols)),
            _ => {
                let word = memory.iter_mut().nth_back(digits.word_of(self.next));
                let word = word.ok_or_else(|| digits.ask_for_name(cursor))?;
                let earlier = if col % WORD_BITS == 0 { 0 } else { *word };
                *word = earlier | Word::from(character == '1') << (col % WORD_BITS);
                (self.next.col, digits.corners[1]) = (col + 1, cursor.at);
            }
        }
        Ok(Some(false))
    }

    /// Writes the cells so far as a crate of tomatoes.
    pub fn write(&self, cursor: &mut TextCursor, memory: &mut [Word]) -> Result<MapRows, Failed> {
        self.digits.write(Problem::Tomato, self.next, cursor, memory)
    }

    /// The map, after its last row.
    pub const fn body(&self) -> Body {
        let ends = [Cell::new(0, 0); 2];
        let header = Header { problem: Problem::Maze, size: self.digits.size, ends };
        Body { header, cells: Whereabouts::Unnamed(self.digits) }
    }
}

impl Digits {
    /// Writes the whole map as that of `problem`.
    #[cfg(feature = "console")]
    #[inline(never)]
    pub(in crate::puzzle::text) fn name(
        &self,
        problem: Problem,
        cursor: &mut TextCursor,
        memory: &mut [Word],
    ) -> Result<Body, Failed> {
        self.write(problem, Cell::new(self.size.rows, 0), cursor, memory)?.body(cursor)
    }

    /// Writes the cells before `next` as the map of `problem`. They also stay where they are.
    #[inline(never)]
    fn write(
        &self,
        problem: Problem,
        next: Cell,
        cursor: &mut TextCursor,
        mut memory: &mut [Word],
    ) -> Result<MapRows, Failed> {
        let description = problem.description();
        let size = if description.columns_first { transposed(self.stated) } else { self.stated };
        let is_first_row_too_long = next.col > size.cols;
        let has_other_shape = next.row > 0 && size != self.size;
        if is_first_row_too_long || has_other_shape {
            let found = &Found::Phrase("a row of another length");
            cursor.unexpected_at(&self.corners[0], found, &Expectation::FullRow(size.cols as u32));
            cursor.error.cause =
                if next.row > 0 { LikelyCause::Swapped } else { LikelyCause::None };
            return Err(Failed);
        }
        let with_digits = map_words(problem, Layout::new(size)) + words(size);
        let needed = with_digits.max(cursor.rules.words(problem, size));
        cursor.check_room(problem, size, [needed, memory.len()])?;

        // For each digit, a word of its bit in the plane of ground and in that of sources.
        let [for_zeros, for_ones] = ['0', '1'].map(|digit| {
            let tile = description.symbol(digit).map_or(Tile::Open, |symbol| symbol.tile);
            [!tile.is_obstacle(), tile == Tile::Source].map(|bit| Word::from(bit).wrapping_neg())
        });
        let planes = &|cell: Cell, memory: &[Word]| {
            let ones = memory[memory.len() - 1 - self.word_of(cell)];
            [0, 1].map(|plane| for_zeros[plane] & !ones | for_ones[plane] & ones)
        };
        if description.corner_to_corner {
            let corners = [Cell::new(0, 0), Cell::new(size.rows - 1, size.cols - 1)];
            for (&cell, at) in corners.iter().zip(&self.corners) {
                if planes(cell, memory)[0] >> (cell.col % WORD_BITS) & 1 == 0 {
                    return Err(cursor.unexpected_at(at, &WALL_IN_CORNER.0, &WALL_IN_CORNER.1));
                }
            }
        }
        // A plain slice does not grow, which would lose the cells.
        let mut rows = MapRows::new(Problems::only(problem), size, cursor, &mut memory)?;
        rows.add_cells(next, planes, cursor, memory)?;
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
