//! The rows of a lake or a forest.
//!
//! The two share their size line and the dot. Until another symbol tells them apart, the dots are
//! only counted.

use super::decode::ELLIPSIS;
use super::error::{Expected, Fault, Found, Position, ReadError};
use super::margin::SizeLine;
use super::{Body, Rules};
use crate::grid::{Cell, Layout, Size, Word};
use crate::kernel::RowWriter;
use crate::puzzle::stored::{Header, keeping_words};
use crate::puzzle::{Engine, Memory, Problem};
use crate::search::Sweep;

pub struct MapRows {
    rules: Rules,
    size_line: SizeLine,
    size: Size,
    next: Cell,
    problem: Option<Problem>,
    /// Takes the rows of a lake that is not stored.
    sweep: Option<Sweep>,
    ends: [Option<Cell>; 2],
}

impl MapRows {
    pub fn new(
        rules: Rules,
        size_line: SizeLine,
        memory: &mut dyn Memory,
    ) -> Result<Self, ReadError> {
        if rules.insisted == Some(Problem::Volcano) {
            let vents = Expected::Phrase("the number of vents, as a volcano has");
            return Err(size_line.end.unexpected(Found::Character('\n'), vents));
        }
        // No forest is larger than the largest lake.
        let size =
            size_line.size_within(rules.engine.limit(rules.insisted.unwrap_or(Problem::Swans)))?;
        let (next, ends) = (Cell::new(0, 0), [None; 2]);
        let mut rows = Self { rules, size_line, size, next, problem: None, sweep: None, ends };
        if let Some(problem) = rules.insisted {
            rows.recognise(problem, memory)?;
        }
        Ok(rows)
    }

    /// Takes the plain cells that `text` begins with, and returns how many there were.
    #[inline]
    pub fn take_clean(&mut self, text: &[u8], memory: &mut [Word]) -> usize {
        let most = self.size.cols - self.next.col;
        let taken = match self.problem {
            None => leading_dots(&text[..most.min(text.len())]),
            Some(problem) => {
                let letter = if problem == Problem::Swans { b'x' } else { b'g' };
                self.rules.kernels.pack_cells(text, letter, most, self.writer(self.next, memory))
            }
        };
        self.next.col += taken;
        taken
    }

    pub fn accept(
        &mut self,
        character: char,
        at: Position,
        memory: &mut dyn Memory,
    ) -> Result<Option<Body>, ReadError> {
        match character {
            '\n' if self.next.col > 0 => return self.end_row(at, memory.as_mut()),
            '\n' | ' ' => {}
            ELLIPSIS => (0..3).try_for_each(|_| self.add_cell('.', at, memory))?,
            symbol => self.add_cell(symbol, at, memory)?,
        }
        Ok(None)
    }

    pub const fn next_line(&self) -> Expected {
        Expected::Row { number: self.next.row as u32 + 1, of: self.size.rows as u32 }
    }

    #[cfg(feature = "console")]
    pub const fn lines(&self) -> (usize, usize) {
        (self.next.row, self.size.rows)
    }

    fn add_cell(
        &mut self,
        symbol: char,
        at: Position,
        memory: &mut dyn Memory,
    ) -> Result<(), ReadError> {
        let found = Found::Character(symbol);
        if self.next.col == self.size.cols {
            return Err(at.unexpected(found, Expected::RowEnd(self.size.cols as u32)));
        }
        let letter = symbol.to_ascii_lowercase();
        let belongs_to = match letter {
            '.' => self.problem,
            'x' | 'l' => Some(Problem::Swans),
            'g' | 's' | 'f' => Some(Problem::Forest),
            _ => return Err(self.stray(symbol, at)),
        };
        match (self.problem, belongs_to) {
            (None, Some(problem)) => self.recognise(problem, memory)?,
            (known, _) if known != belongs_to => return Err(self.stray(symbol, at)),
            _ => {}
        }
        let end = match letter {
            'l' if self.ends[0].is_none() => Some((0, "")),
            'l' => Some((1, "a third swan")),
            's' => Some((0, "a second 'S'")),
            'f' => Some((1, "a second 'F'")),
            _ => None,
        };
        if let Some((end, too_many)) = end
            && self.ends[end].replace(self.next).is_some()
        {
            return Err(at.unexpected(Found::Phrase(too_many), self.expected_ends()));
        }
        if self.problem.is_some() {
            let is_plain = !matches!(letter, 'x' | 'g');
            self.writer(self.next, memory.as_mut()).append(is_plain.into(), 1);
        }
        self.next.col += 1;
        Ok(())
    }

    fn stray(&self, symbol: char, at: Position) -> ReadError {
        // Numbers where the map should begin: the size line was a volcano's start, after its own
        // size line had passed for a title.
        if let Some(doubt) = self.size_line.doubt
            && symbol.is_ascii_digit()
            && self.next == Cell::new(0, 0)
        {
            return doubt;
        }
        let symbols = match self.problem {
            Some(Problem::Swans) => "'.', 'X' or 'L' in a lake",
            Some(_) => "'.', 'g', 'S' or 'F' in a forest",
            None => "a row of a lake ('.', 'X', 'L') or of a forest ('.', 'g', 'S', 'F')",
        };
        at.unexpected(Found::Character(symbol), Expected::Phrase(symbols))
    }

    const fn expected_ends(&self) -> Expected {
        Expected::Phrase(match self.problem {
            Some(Problem::Swans) => "exactly two swans ('L')",
            Some(_) => "exactly one 'S' and one 'F'",
            None => "two swans ('L'), or an 'S' and an 'F'",
        })
    }

    #[inline]
    fn end_row(&mut self, at: Position, memory: &mut [Word]) -> Result<Option<Body>, ReadError> {
        let Cell { row, col } = self.next;
        if col < self.size.cols {
            let cols = self.size.cols as u32;
            return Err(at.unexpected(Found::ShortRow(col as u32), Expected::FullRow(cols)));
        }
        self.sweep_row(row, at, memory)?;
        self.next = Cell::new(row + 1, 0);
        if self.next.row < self.size.rows {
            return Ok(None);
        }
        let missing = match (self.problem, self.ends) {
            (Some(problem), [Some(first), Some(second)]) => {
                let header = Header { problem, size: self.size, ends: [first, second] };
                return Ok(Some(Body { header, sweep: self.sweep }));
            }
            (None, _) => "only dots",
            (Some(Problem::Swans), [None, _]) => "no swan",
            (Some(Problem::Swans), _) => "only one swan",
            (Some(_), [None, _]) => "no 'S'",
            (Some(_), _) => "no 'F'",
        };
        Err(at.unexpected(Found::Phrase(missing), self.expected_ends()))
    }

    #[inline]
    fn sweep_row(
        &mut self,
        row: usize,
        at: Position,
        memory: &mut [Word],
    ) -> Result<(), ReadError> {
        let Some(sweep) = &mut self.sweep else { return Ok(()) };
        let in_row = |end: Option<Cell>| end.filter(|end| end.row == row).map(|end| end.col);
        let absorbed = match self.ends.map(in_row) {
            [None, None] => sweep.absorb_row(&[], memory),
            [Some(col), None] | [None, Some(col)] => sweep.absorb_row(&[col], memory),
            [Some(first), Some(second)] => sweep.absorb_row(&[first, second], memory),
        };
        absorbed.map_err(|error| ReadError::new(at, Fault::Search(error)))
    }

    /// Makes room for `problem`, and writes the dots that have been counted so far.
    fn recognise(&mut self, problem: Problem, memory: &mut dyn Memory) -> Result<(), ReadError> {
        let (size, at) = (self.size, self.size_line.rows.at);
        self.size_line.size_within(self.rules.engine.limit(problem))?;
        let kept = keeping_words(problem, size).is_some_and(|words| words <= memory.as_mut().len());
        if !kept {
            self.rules.make_room(problem, size, at, memory)?;
        }
        let memory = memory.as_mut();
        self.problem = Some(problem);
        let mut first_row = 0;
        if (self.rules.engine, problem, kept) == (Engine::LowMemory, Problem::Swans, false) {
            let sweep = Sweep::new(size.cols, memory);
            self.sweep = Some(sweep.map_err(|error| ReadError::new(at, Fault::Search(error)))?);
            // A row of water hides all that is above it.
            first_row = self.next.row.saturating_sub(1);
        } else {
            let layout = Layout::new(size);
            layout.clear_guards(&mut memory[..layout.words()]);
        }
        for row in first_row..self.next.row {
            self.write_dots(row, size.cols, memory);
            self.sweep_row(row, at, memory)?;
        }
        self.write_dots(self.next.row, self.next.col, memory);
        Ok(())
    }

    fn write_dots(&self, row: usize, count: usize, memory: &mut [Word]) {
        let mut writer = self.writer(Cell::new(row, 0), memory);
        while writer.col < count {
            writer.append(Word::MAX, writer.room().min(count - writer.col));
        }
    }

    #[inline]
    fn writer<'a>(&self, cell: Cell, memory: &'a mut [Word]) -> RowWriter<'a> {
        let (words, stride) = match &self.sweep {
            Some(sweep) => (sweep.next_row(memory), 1),
            None => {
                let layout = Layout::new(self.size);
                (&mut memory[layout.locate(Cell::new(cell.row, 0)).0..], layout.stride())
            }
        };
        RowWriter { words, stride, col: cell.col }
    }
}

fn leading_dots(text: &[u8]) -> usize {
    const DOTS: [u8; 16] = [b'.'; 16];
    let whole = text.as_chunks().0.iter().take_while(|&&chunk| chunk == DOTS).count() * DOTS.len();
    whole + text[whole..].iter().take_while(|&&byte| byte == b'.').count()
}
