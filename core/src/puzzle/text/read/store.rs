//! Where the cells of a map go: into its planes, or row by row into a sweep.

use crate::grid::{Cell, Layout, Size, Word};
use crate::kernel::{Kernels, Letters, Read, RowWriter};
use crate::puzzle::stored::map_words;
use crate::puzzle::text::cursor::{Failed, TextCursor};
use crate::puzzle::text::error::TextFault;
use crate::puzzle::{Form, Memory, Problem, Role, Tile};
use crate::search::Sweep;

/// A lake up to this side that may yet be a flood is stored, if the memory can grow that far.
const LONGEST_SIDE_IN_DOUBT: usize = 512;

pub struct Store {
    pub problem: Problem,
    /// Takes the rows of a lake that is not stored.
    pub sweep: Option<Sweep>,
    layout: Layout,
    packer: CellPacker,
}

/// The kernel that takes a puzzle's plain cells in bulk.
#[derive(Clone, Copy)]
enum CellPacker {
    Letters(Letters),
    LettersAndSource(Letters, u8),
    Numbers,
}

impl CellPacker {
    fn of(problem: Problem) -> Self {
        let description = problem.description();
        let (mut ground, mut obstacle, mut source) = (0, 0, None);
        for symbol in description.symbols.iter().filter(|symbol| symbol.role == Role::Plain) {
            match (symbol.tile, symbol.text.as_bytes()[0]) {
                (Tile::Source, letter) => source = Some(letter),
                (tile, letter) if tile.is_obstacle() => obstacle = letter,
                (_, letter) => ground = letter,
            }
        }
        match (description.form, source) {
            (Form::Numbers, _) => Self::Numbers,
            (_, Some(source)) => Self::LettersAndSource(Letters::new(ground, obstacle), source),
            (_, None) => Self::Letters(Letters::new(ground, obstacle)),
        }
    }
}

impl Store {
    /// Makes room for a map of `problem`, which may yet turn out to be the `other`'s. One that
    /// could go by rows is stored if there is room.
    pub fn new(
        problem: Problem,
        other: Option<Problem>,
        size: Size,
        cursor: &mut TextCursor,
        memory: &mut dyn Memory,
    ) -> Result<Self, Failed> {
        let rules = cursor.rules;
        let (layout, side) = (Layout::new(size), size.rows.max(size.cols));
        let (by_rows, least) = (rules.engine.goes_by_rows(problem), rules.words(problem, size));
        let with_route = map_words(problem, layout) + problem.routing_words(layout);
        let can_keep =
            |memory: &[Word]| side <= rules.longest_side_kept && with_route <= memory.len();
        let for_other = other.map_or(0, |other| rules.words(other, size));
        let may_need_map_later = other.is_some() && side <= LONGEST_SIDE_IN_DOUBT;
        let wants_map = !by_rows || can_keep(memory.as_mut()) || may_need_map_later;
        let for_map = if by_rows { with_route } else { least };
        memory.grow(if wants_map { for_map.max(for_other) } else { least });

        let memory = memory.as_mut();
        let is_swept = by_rows && !(wants_map && can_keep(memory));
        if is_swept || !by_rows {
            cursor.check_room(problem, size, [least, memory.len()])?;
        }
        let sweep = if is_swept {
            Some(Sweep::new(size.cols, memory).map_err(|it| cursor.fail(&TextFault::Search(it)))?)
        } else {
            let map = &mut memory[..map_words(problem, layout)];
            map.chunks_mut(layout.words()).for_each(|plane| layout.clear_guards(plane));
            None
        };
        Ok(Self { problem, sweep, layout, packer: CellPacker::of(problem) })
    }

    /// Makes the stored cells, none of which is a source, those of `problem`.
    pub fn change_to(
        &mut self,
        problem: Problem,
        cursor: &mut TextCursor,
        memory: &mut [Word],
    ) -> Result<(), Failed> {
        let size = self.layout.size();
        cursor.check_room(problem, size, [cursor.rules.words(problem, size), memory.len()])?;
        memory[self.layout.words()..map_words(problem, self.layout)].fill(0);
        (self.problem, self.packer) = (problem, CellPacker::of(problem));
        Ok(())
    }

    /// Writes the plain cells that `text` begins with, `most` at most, from `cell` on.
    #[inline]
    pub fn pack(
        &self,
        kernels: Kernels,
        text: &[u8],
        (cell, most): (Cell, usize),
        memory: &mut [Word],
    ) -> Read {
        let cells = match self.packer {
            CellPacker::Letters(letters) => {
                kernels.pack_letters(text, letters, most, self.row(cell, memory))
            }
            CellPacker::LettersAndSource(letters, source) => {
                kernels.pack_marked_letters(text, letters, source, most, self.rows(cell, memory))
            }
            CellPacker::Numbers => return kernels.pack_signs(text, most, self.rows(cell, memory)),
        };
        Read { bytes: cells, numbers: cells }
    }

    /// Writes `count` cells from `cell` on, within one word: a bit for each that is no obstacle,
    /// and a bit for each source.
    pub fn write(
        &self,
        cell: Cell,
        count: usize,
        [ground, sources]: [Word; 2],
        memory: &mut [Word],
    ) {
        self.row(cell, memory).append(ground, count);
        if !matches!(self.packer, CellPacker::Letters(_)) {
            self.rows(cell, memory)[1].append(sources, count);
        }
    }

    /// Says that `row` has been written, with those of the `ends` that are in it.
    #[inline]
    pub fn end_row(
        &mut self,
        row: usize,
        ends: &[Option<Cell>; 2],
        cursor: &mut TextCursor,
        memory: &mut [Word],
    ) -> Result<(), Failed> {
        let Some(sweep) = &mut self.sweep else { return Ok(()) };
        let in_row = |end: Option<Cell>| end.filter(|end| end.row == row).map(|end| end.col);
        let absorbed = match (in_row(ends[0]), in_row(ends[1])) {
            (None, None) => sweep.absorb_row(&[], memory),
            (Some(col), None) | (None, Some(col)) => sweep.absorb_row(&[col], memory),
            (Some(first), Some(second)) => sweep.absorb_row(&[first, second], memory),
        };
        absorbed.map_err(|error| cursor.fail(&TextFault::Search(error)))
    }

    #[inline]
    fn row<'a>(&self, cell: Cell, memory: &'a mut [Word]) -> RowWriter<'a> {
        let (words, stride) = match &self.sweep {
            Some(sweep) => (sweep.next_row(memory), 1),
            None => {
                (&mut memory[self.layout.locate(Cell::new(cell.row, 0)).0..], self.layout.stride())
            }
        };
        RowWriter { words, stride, col: cell.col }
    }

    /// The row of each plane of a map with sources.
    fn rows<'a>(&self, cell: Cell, memory: &'a mut [Word]) -> [RowWriter<'a>; 2] {
        let (ground, sources) = memory.split_at_mut(self.layout.words());
        [self.row(cell, ground), self.row(cell, sources)]
    }
}
