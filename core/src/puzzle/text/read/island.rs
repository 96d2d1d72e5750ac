//! The lines of a volcano after its size line: the start, the heights and the vents.

use crate::grid::{Cell, Layout, Size, Word};
use crate::kernel::Kernels;
use crate::puzzle::stored::Header;
use crate::puzzle::text::body::{Body, Whereabouts};
use crate::puzzle::text::cursor::{Failed, TextCursor};
use crate::puzzle::text::error::{Expectation, Found, Position, Quantity};
use crate::puzzle::text::numeral::Numeral;
use crate::puzzle::text::size_line::SizeLine;
use crate::puzzle::volcano::IslandWriter;
use crate::puzzle::{Memory, Problem};

pub struct IslandLines {
    layout: Layout,
    vents: usize,
    start: Cell,
    /// The lines and, in the current line, the numbers that have been read.
    lines: usize,
    fields: usize,
    digits: Option<Numeral>,
    /// The cell that the current line names, and where it begins to.
    named: Cell,
    named_at: Position,
}

/// What a line holds.
#[derive(Clone, Copy)]
enum IslandPart {
    Start,
    Heights { row: usize },
    Vent { index: usize },
}

impl IslandLines {
    pub fn new(
        size_line: &SizeLine,
        vents: &Numeral,
        cursor: &mut TextCursor,
        memory: &mut dyn Memory,
    ) -> Result<Self, Failed> {
        let size = size_line.size(Problem::Volcano, cursor)?;
        let vents = vents.as_a(Quantity::Vents, cursor)?;
        let words = cursor.rules.words(Problem::Volcano, size);
        memory.grow(words);
        cursor.check_room(Problem::Volcano, size, [words, memory.as_mut().len()])?;
        let layout = Layout::new(size);
        IslandWriter::new(layout, memory.as_mut()).clear_vents();
        Ok(Self {
            layout,
            vents,
            start: Cell::default(),
            lines: 0,
            fields: 0,
            digits: None,
            named: Cell::default(),
            named_at: Position::START,
        })
    }

    /// Takes the heights, or the sound vents, that `text` begins with, and stops inside a line.
    /// Returns the bytes used, and how many line ends they hold.
    #[inline]
    pub fn take_clean(
        &mut self,
        kernels: Kernels,
        text: &[u8],
        memory: &mut [Word],
    ) -> (usize, usize) {
        let mut island = IslandWriter::new(self.layout, memory);
        match self.part() {
            _ if self.digits.is_some() => (0, 0),
            IslandPart::Heights { row } => {
                let heights = island.rest_of_row(Cell::new(row, self.fields));
                let read = kernels.read_numbers(text, heights);
                self.fields += read.numbers;
                (read.bytes, 0)
            }
            IslandPart::Vent { index } if self.fields == 0 => {
                self.take_vents(kernels, text, self.vents - index - 1, island)
            }
            IslandPart::Start | IslandPart::Vent { .. } => (0, 0),
        }
    }

    /// Takes one vent, and then up to `more` in bulk. Vents land all over the map, and only in
    /// bulk do their cache misses overlap.
    #[inline]
    fn take_vents(
        &mut self,
        kernels: Kernels,
        text: &[u8],
        more: usize,
        mut island: IslandWriter,
    ) -> (usize, usize) {
        let (size, start) = (self.layout.size(), self.start);
        let cell_of = move |&[row, col, _]: &[u16; 3]| {
            Cell::new(usize::from(row).wrapping_sub(1), usize::from(col).wrapping_sub(1))
        };
        // A batch that is refused is read again line by line. Adding a vent twice does no harm.
        let mut add_all = move |vents: &[[u16; 3]]| {
            vents.iter().for_each(|vent| island.expect_vent(kernels, cell_of(vent)));
            vents.iter().all(|vent| {
                let cell = cell_of(vent);
                (size.contains(cell) && cell != start)
                    .then(|| island.add_vent(cell, vent[2]))
                    .is_some()
            })
        };
        let mut first = [0; 3];
        let read = Kernels::Portable.read_numbers(text, &mut first);
        if read.numbers < 3 || !add_all(&[first]) {
            return (0, 0);
        }
        let read = kernels.read_triples((text, read.bytes), more, add_all);
        (self.lines, self.fields) = (self.lines + read.numbers / 3, 3);
        (read.bytes, read.numbers / 3)
    }

    /// Says whether `character` has completed a line.
    pub fn accept(
        &mut self,
        character: char,
        cursor: &mut TextCursor,
        memory: &mut [Word],
    ) -> Result<bool, Failed> {
        if let Some(digit) = character.to_digit(10) {
            Numeral::extend(&mut self.digits, digit, cursor.at);
            return Ok(false);
        }
        if !matches!(character, ' ' | '\n') {
            return Err(cursor.stray(character, &self.next_field()));
        }
        if let Some(number) = self.digits.take() {
            self.add_field(&number, cursor, memory)?;
        }
        if character == '\n' && self.fields > 0 {
            self.end_line(cursor).map(|()| true)
        } else {
            Ok(false)
        }
    }

    /// How many lines it has after the size line.
    pub const fn all_lines(&self) -> usize {
        1 + self.layout.size().rows + self.vents
    }

    pub const fn next_line(&self) -> Expectation {
        match self.part() {
            IslandPart::Start => Expectation::Phrase("the row and the column of the start"),
            IslandPart::Heights { row } => {
                Expectation::Row { number: row as u32 + 1, of: self.layout.size().rows as u32 }
            }
            IslandPart::Vent { index } => {
                Expectation::Vent { number: index as u32 + 1, of: self.vents as u32 }
            }
        }
    }

    pub const fn size(&self) -> Size {
        self.layout.size()
    }

    /// How far the heights have come, at a fault in the length of their row.
    pub fn next_height(&self) -> Cell {
        // A number too many is found only when it has ended.
        let col = self.fields + usize::from(self.fields == self.size().cols);
        Cell::new(self.lines.wrapping_sub(1), col)
    }

    /// The puzzle, after its last line.
    pub const fn body(&self) -> Body {
        let (size, ends) = (self.layout.size(), [self.start; 2]);
        Body {
            header: Header { problem: Problem::Volcano, size, ends },
            cells: Whereabouts::Stored,
        }
    }

    const fn part(&self) -> IslandPart {
        match self.lines {
            0 => IslandPart::Start,
            lines if lines <= self.layout.size().rows => IslandPart::Heights { row: lines - 1 },
            lines => IslandPart::Vent { index: lines - 1 - self.layout.size().rows },
        }
    }

    const fn next_field(&self) -> Expectation {
        let Size { rows, cols } = self.layout.size();
        Expectation::Number(match (self.part(), self.fields) {
            (IslandPart::Heights { .. }, fields) if fields < cols => Quantity::Height,
            (IslandPart::Heights { .. }, _) => return Expectation::RowEnd(cols as u32),
            (_, 0) => Quantity::Row(rows as u32),
            (_, 1) => Quantity::Column(cols as u32),
            (IslandPart::Vent { .. }, 2) => Quantity::Time,
            _ => return Expectation::Phrase("the end of the line"),
        })
    }

    fn add_field(
        &mut self,
        number: &Numeral,
        cursor: &mut TextCursor,
        memory: &mut [Word],
    ) -> Result<(), Failed> {
        let Expectation::Number(quantity) = self.next_field() else {
            return Err(number.refuse(&self.next_field(), cursor));
        };
        let value = number.as_a(quantity, cursor)?;
        let mut island = IslandWriter::new(self.layout, memory);
        match (self.part(), self.fields) {
            (IslandPart::Heights { row }, col) => {
                island.rest_of_row(Cell::new(row, col))[0] = value as u16
            }
            (_, 0) => (self.named.row, self.named_at) = (value - 1, number.at),
            (IslandPart::Start, _) => self.start = Cell::new(self.named.row, value - 1),
            (IslandPart::Vent { .. }, 1) => self.named.col = value - 1,
            (IslandPart::Vent { .. }, _) if self.named == self.start => {
                return Err(cursor.unexpected_at(
                    &self.named_at,
                    &Found::Phrase("a vent on the start"),
                    &Expectation::Phrase("a vent on any other cell"),
                ));
            }
            (IslandPart::Vent { .. }, _) => island.add_vent(self.named, value as u16),
        }
        self.fields += 1;
        Ok(())
    }

    fn end_line(&mut self, cursor: &mut TextCursor) -> Result<(), Failed> {
        match self.next_field() {
            Expectation::Number(Quantity::Height) => {
                Err(cursor.short_row(self.fields, self.size().cols))
            }
            missing @ Expectation::Number(_) => Err(cursor.stray('\n', &missing)),
            _ => {
                (self.lines, self.fields) = (self.lines + 1, 0);
                Ok(())
            }
        }
    }
}
