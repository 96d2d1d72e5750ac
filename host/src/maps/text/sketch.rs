//! The rows as they stand in the text, and which of their blanks are cells.
//!
//! A blank may be floor, indentation, or the gap between two symbols, and only all rows together
//! tell which:
//!
//! | If | Then |
//! | --- | --- |
//! | the floor has a symbol, and blanks stand alike in each row or between all symbols | no blank is a cell |
//! | else, symbols stand only in every second column | only those columns are cells |
//! | a blank margin lies along a side of the map that is mostly drawn | it is no part of the map |
//! | blanks are the floor, and a row is short | an editor has stripped it |

use std::iter;
use std::ops::Range;

use gridtide_core::{Cell, Size, Word};

use super::arrays::Unwrapped;
use super::spelling::RowSpelling;
use super::symbols::{BLANK, FLOOR, WALL};
use crate::maps::grid::{MAX_SIDE, Plane, PlaneBuilder, plane_of_words};
use crate::maps::input::MapInput;
use crate::plumbing::trouble::{Context, Result, Trouble};

const BITS: usize = Word::BITS as usize;

/// The stretch of a line from its first symbol to its last, in two bits a column.
struct SketchedRow {
    line: usize,
    indent: usize,
    /// With the indentation and the blanks at the end.
    length: usize,
    symbols: Plane,
    /// The symbols that mean the opposite of a blank.
    contrast: Plane,
    count: usize,
}

impl SketchedRow {
    fn width(&self) -> usize {
        self.symbols.size().cols
    }

    fn end(&self) -> usize {
        self.indent + self.width()
    }

    fn has_inner_blank(&self) -> bool {
        self.count < self.width()
    }

    /// Whether two of its symbols are just so many columns apart.
    fn has_pair(&self, apart: usize) -> bool {
        columns(&self.symbols).any(|col| self.symbols.contains(Cell::new(0, col + apart)))
    }
}

/// The columns that are in a plane of one row.
fn columns(plane: &Plane) -> impl Iterator<Item = usize> {
    let bits = |word: Word| {
        let rest = |&bits: &Word| Some(bits & (bits - 1)).filter(|&rest| rest != 0);
        iter::successors(Some(word).filter(|&word| word != 0), rest)
    };
    let words = plane.row(0).iter().enumerate();
    words.flat_map(move |(index, &word)| {
        bits(word).map(move |bits| index * BITS + bits.trailing_zeros() as usize)
    })
}

pub struct Sketch<'a> {
    input: MapInput<'a>,
    is_drawn: bool,
    /// Whether the rows stood in quotes or brackets, so that no blank is a margin.
    is_exact: bool,
    blank_is_wall: bool,
    rows: Vec<SketchedRow>,
}

/// Which columns of the text are cells.
#[derive(Clone, Copy)]
enum CellColumns {
    /// Those that have a symbol.
    Filled,
    /// From `first` on, one in every `pitch`.
    Regular { first: usize, pitch: usize },
}

/// A sketch whose cells are known.
pub struct SettledSketch {
    rows: Vec<SketchedRow>,
    /// The empty rows that were left out above.
    skipped: usize,
    cols: usize,
    columns: CellColumns,
    blank_is_wall: bool,
    pub has_blank_floor: bool,
}

impl<'a> Sketch<'a> {
    pub fn new(input: MapInput<'a>, spelling: RowSpelling, blank_is_wall: bool) -> Self {
        let is_drawn = spelling == RowSpelling::Drawn;
        Self { input, is_drawn, is_exact: true, blank_is_wall, rows: Vec::new() }
    }

    pub const fn rows(&self) -> usize {
        self.rows.len()
    }

    pub const fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    /// Whether the first row is one unbroken run of walls, as round a maze.
    pub fn has_solid_top(&self) -> bool {
        self.rows.first().is_some_and(|top| columns(&top.contrast).count() == top.width().max(2))
    }

    pub fn push(&mut self, line: &Unwrapped, cells: &[u8]) -> Result<()> {
        let end = cells.iter().rposition(|&cell| cell != BLANK).map_or(0, |last| last + 1);
        let indent = cells.iter().position(|&cell| cell != BLANK).unwrap_or(0);
        if self.rows.len() == MAX_SIDE || end - indent > 2 * MAX_SIDE {
            return Err(self.too_large(line.number));
        }
        if self.is_drawn && line.text.trim().contains('\t') {
            let cause = "it has a tab between cells, and the rows around it have none";
            return Err(self.input.fault_at(line.number, cause));
        }
        let opposite = if self.blank_is_wall { FLOOR } else { WALL };
        let (mut symbols, mut contrast) = (PlaneBuilder::default(), PlaneBuilder::default());
        symbols.push(&cells[indent..end], |cell| cell != BLANK)?;
        contrast.push(&cells[indent..end], |cell| cell == opposite)?;
        let (symbols, contrast) = (symbols.finish()?, contrast.finish()?);
        let count = symbols.row(0).iter().map(|word| word.count_ones() as usize).sum();
        if count > MAX_SIDE {
            return Err(self.too_large(line.number));
        }
        self.is_exact &= line.is_exact;
        let (line, length) = (line.number, cells.len());
        self.rows.push(SketchedRow { line, indent, length, symbols, contrast, count });
        Ok(())
    }

    /// `has_floor` says whether the map has a symbol for it. `None` if there is no symbol at all.
    pub fn finish(mut self, has_floor: bool) -> Result<Option<SettledSketch>> {
        let is_filled = |row: &SketchedRow| row.count > 0;
        let (Some(top), Some(bottom)) =
            (self.rows.iter().position(is_filled), self.rows.iter().rposition(is_filled))
        else {
            return Ok(None);
        };
        let dense_width = self.dense_width(top..bottom + 1).filter(|_| has_floor);
        let with_blanks = self.rows.iter().filter(|row| row.has_inner_blank()).count();
        let has_blank_floor =
            dense_width.is_none() && (!has_floor || with_blanks > 1 || self.blank_is_wall);
        let skipped = if has_blank_floor || self.is_exact { 0 } else { top };
        if !has_blank_floor && !self.is_exact {
            self.rows.truncate(bottom + 1);
            self.rows.drain(..top);
        }
        self.restore_first_indent();
        let (cols, columns) = match dense_width {
            Some(width) if self.all_share(|row| row.indent) => (width, CellColumns::Filled),
            _ => self.regular_columns(has_blank_floor)?,
        };
        if cols > MAX_SIDE {
            return Err(self.too_large(self.rows[0].line));
        }
        let Self { rows, blank_is_wall, .. } = self;
        Ok(Some(SettledSketch { rows, skipped, cols, columns, blank_is_wall, has_blank_floor }))
    }

    /// The symbols in each of `rows`, if their blanks only part them.
    fn dense_width(&self, rows: Range<usize>) -> Option<usize> {
        let rows = &self.rows[rows];
        let first = &rows[0];
        let is_alike = rows.iter().all(|row| row.symbols.row(0) == first.symbols.row(0));
        let is_untidy = || {
            rows.iter().all(|row| row.count == first.count && !row.has_pair(1))
                && rows.iter().any(|row| columns(&row.symbols).any(|col| col % 2 == 1))
        };
        let is_dense = match self.is_drawn {
            true => is_alike || is_untidy(),
            false => is_alike && !first.has_inner_blank(),
        };
        let has_margin = first.length > first.width();
        (is_dense && !(self.is_exact && has_margin)).then_some(first.count)
    }

    /// Copying a block of text often leaves the indentation of its first line behind.
    fn restore_first_indent(&mut self) {
        if let [first, second, others @ ..] = &mut self.rows[..]
            && self.is_drawn
            && !self.is_exact
            && first.indent == 0
            && !others.is_empty()
            && others.iter().all(|row| (row.indent, row.width()) == (second.indent, first.width()))
            && second.width() == first.width()
        {
            (first.indent, first.length) = (second.indent, first.length + second.indent);
        }
    }

    fn regular_columns(&self, has_blank_floor: bool) -> Result<(usize, CellColumns)> {
        let is_rectangle = self.all_share(|row| row.length);
        let is_table = !self.is_drawn || self.is_exact;
        if !is_rectangle && (!has_blank_floor || is_table) {
            self.refuse_ragged_rows()?;
        }
        let filled = || self.rows.iter().filter(|row| row.count > 0);
        if let Some(empty) = self.rows.iter().find(|row| row.count == 0 && !has_blank_floor) {
            return Err(self
                .input
                .fault_at(empty.line, "the row is empty, and the others are not"));
        }
        let left = filled().map(|row| row.indent).min().unwrap_or(0);
        let right = filled().map(SketchedRow::end).max().unwrap_or(0);
        let is_mostly_drawn = |reaches: &dyn Fn(&SketchedRow) -> bool| {
            let most = if is_table { self.rows.len() } else { self.rows.len() / 2 + 1 };
            !self.is_exact && filled().filter(|row| reaches(row)).count() >= most
        };
        let first = match left {
            _ if left == 0 || is_mostly_drawn(&|row| row.indent == left) => left,
            // One column is too little for an indentation.
            _ if is_table || is_rectangle && left == 1 => 0,
            _ => {
                return Err(self.input.fault(
                    "the blanks in front of all its rows could be floor or indentation: take them \
                     out, or write the floor with dots",
                ));
            }
        };
        let has_open_side = is_rectangle && !is_mostly_drawn(&|row| row.end() == right);
        let end = if has_open_side { self.rows[0].length } else { right };
        let is_in_step = |row: &SketchedRow| {
            columns(&row.symbols).all(|col| (row.indent + col - first).is_multiple_of(2))
        };
        let is_spaced =
            self.is_drawn && filled().all(is_in_step) && filled().any(|row| row.has_pair(2));
        let pitch = if is_spaced { 2 } else { 1 };
        Ok(((end - first).div_ceil(pitch), CellColumns::Regular { first, pitch }))
    }

    /// Names the first row that is not as wide as most are, or else the first that is out of line.
    fn refuse_ragged_rows(&self) -> Result<()> {
        let is_spaced = !self.rows.iter().any(|row| row.has_pair(1));
        let width =
            |row: &SketchedRow| if is_spaced { row.width().div_ceil(2) } else { row.width() };
        let mut widths = Vec::from_iter(self.rows.iter().map(width));
        widths.sort_unstable();
        let usual = widths[widths.len() / 2];
        if let Some(row) = self.rows.iter().find(|row| width(row) != usual) {
            let cause = format!("the row is {} wide, and the map {usual}", width(row));
            return Err(self.input.fault_at(row.line, cause));
        }
        match self.rows.iter().find(|row| row.indent != self.rows[0].indent) {
            Some(row) => Err(self.input.fault_at(
                row.line,
                "the row is indented differently from the first, so its columns are unclear",
            )),
            None => Ok(()),
        }
    }

    fn all_share(&self, measure: impl Fn(&SketchedRow) -> usize) -> bool {
        self.rows.iter().all(|row| measure(row) == measure(&self.rows[0]))
    }

    fn too_large(&self, line: usize) -> Trouble {
        self.input.fault_at(line, format_args!("a side may have {MAX_SIDE} cells at most"))
    }
}

impl SettledSketch {
    /// The cell that a symbol has become, by its row and its column from that row's first symbol.
    pub fn cell(&self, Cell { row, col }: Cell) -> Cell {
        let sketched = &self.rows[row - self.skipped];
        Cell::new(row - self.skipped, self.column_of(sketched)(col))
    }

    pub fn walls(&self) -> Result<Plane> {
        let size = Size::new(self.rows.len(), self.cols);
        // In most maps the symbols of each row are just its cells, and their bits can be copied.
        let is_just_cells = |row: &SketchedRow| row.count == self.cols && !row.has_inner_blank();
        if !self.blank_is_wall && self.rows.iter().all(is_just_cells) {
            return plane_of_words(size, |row, index| self.rows[row].contrast.row(0)[index]);
        }
        let mut walls =
            plane_of_words(size, |_, _| if self.blank_is_wall { Word::MAX } else { 0 })?;
        for (row, sketched) in self.rows.iter().enumerate() {
            let column_of = self.column_of(sketched);
            columns(&sketched.contrast)
                .try_for_each(|col| walls.set(Cell::new(row, column_of(col)), !self.blank_is_wall))
                .context("cannot store the map")?;
        }
        Ok(walls)
    }

    /// From a column of the text, counted from the first symbol of `row`, to one of the map.
    fn column_of(&self, row: &SketchedRow) -> impl Fn(usize) -> usize {
        let is_squeezed = matches!(self.columns, CellColumns::Filled) && row.has_inner_blank();
        let filled = if is_squeezed { columns(&row.symbols).collect() } else { Vec::new() };
        move |col| match self.columns {
            CellColumns::Filled if is_squeezed => filled.partition_point(|&before| before < col),
            CellColumns::Filled => col,
            CellColumns::Regular { first, pitch } => (row.indent + col - first) / pitch,
        }
    }
}
