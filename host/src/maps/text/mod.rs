//! Maps in text, as people type or export them: drawn in symbols, or as a table of numbers.
//!
//! | Step | Decides |
//! | --- | --- |
//! | [`arrays`] | What the lines are, once a program's brackets and quotes are off. |
//! | [`sample`] | From the first lines, how a row is spelled, and whether a line is a row or a note. |
//! | [`symbols`] | What each cell is: a wall, the floor, or an end. |
//! | [`sketch`] | From all rows, which blanks are floor, and which only indent or part the cells. |
//!
//! No step guesses. A line that could be a row is read as one, or is an error.

mod arrays;
mod prose;
mod sample;
mod sketch;
mod spelling;
mod symbols;

use std::{iter, mem};

use self::arrays::{Unwrapped, Unwrapper};
use self::prose::LineKind;
use self::sample::{FirstRows, MapLineRole};
use self::sketch::Sketch;
use self::spelling::RowSpelling;
use self::symbols::Legend;
pub use self::symbols::WallList;
use super::grid::GridMap;
use super::input::{InputLines, MapInput, quoted};
use crate::plumbing::trouble::{Result, Trouble};

/// Whether `line` is neither blank, nor prose, nor an ornament.
pub fn could_be_row(line: &str) -> bool {
    LineKind::of(line, &WallList::default()) == LineKind::Symbols
}

/// `None` if no line could be a row. An empty list of `walls` leaves them to be told by their symbol.
pub fn read(
    lines: InputLines<'_>,
    walls: &WallList,
    warnings: &mut Vec<String>,
) -> Result<Option<GridMap>> {
    let (input, mut unwrapper) = (lines.input, Unwrapper::new(lines, walls));
    let mut rest = iter::from_fn(|| unwrapper.next().transpose());
    let head = sample::head(&mut rest, walls)?;
    let Some(first_rows) = FirstRows::among(&head, walls) else { return Ok(None) };
    let mut reader = TextMapReader {
        input,
        legend: Legend::new(walls),
        sketch: Sketch::new(input, first_rows.spelling, walls.has_blank()),
        first_rows,
        size_line: None,
        lone_hash: None,
        notes: Vec::new(),
        is_after_blank: false,
        is_double_spaced: None,
    };
    head.into_iter().map(Ok).chain(rest).try_for_each(|line| reader.take(line?))?;
    reader.finish(warnings)
}

/// So many lines after the last row may yet turn out to be rows.
const MOST_NOTES: usize = 16;

struct TextMapReader<'a> {
    input: MapInput<'a>,
    first_rows: FirstRows<'a>,
    legend: Legend<'a>,
    sketch: Sketch<'a>,
    /// The line above a table that was taken for its size, and its numbers.
    size_line: Option<(usize, Vec<usize>)>,
    /// The line of a `#` that was taken for an empty comment.
    lone_hash: Option<usize>,
    /// What was passed over since the last row.
    notes: Vec<Unwrapped>,
    is_after_blank: bool,
    /// Whether a blank line parts each row from the next, once there are two.
    is_double_spaced: Option<bool>,
}

impl TextMapReader<'_> {
    fn take(&mut self, line: Unwrapped) -> Result<()> {
        let has_begun = !self.sketch.is_empty();
        match self.first_rows.role(&line, has_begun) {
            MapLineRole::Blank => self.is_after_blank = true,
            MapLineRole::Size(numbers) => {
                let size = self.size_line.get_or_insert((line.number, Vec::new()));
                size.1.extend(numbers);
            }
            MapLineRole::Row if self.notes.is_empty() => self.add_row(&line)?,
            MapLineRole::Row if self.first_rows.could_go_on(&line.text) => self.resume(&line)?,
            MapLineRole::Row => {}
            MapLineRole::Doubtful if !has_begun => return Err(self.doubt(&line)),
            MapLineRole::Doubtful | MapLineRole::Note => {
                if line.text.trim() == "#" {
                    self.lone_hash = Some(line.number);
                }
                if has_begun && self.notes.len() < MOST_NOTES {
                    self.notes.push(line);
                }
            }
        }
        Ok(())
    }

    /// What seemed to be notes after the map lies within it. They are rows with words in them, or
    /// else the map has a fault.
    fn resume(&mut self, row: &Unwrapped) -> Result<()> {
        let notes = mem::take(&mut self.notes);
        let is_row = |note: &Unwrapped| self.first_rows.fits(&note.text);
        if notes.len() == MOST_NOTES || !notes.iter().all(is_row) {
            return Err(self.input.fault_at(
                notes[0].number,
                format_args!(
                    "found {}, which is no row, but line {} could be one; a file may have one map",
                    quoted(notes[0].text.trim()),
                    row.number
                ),
            ));
        }
        notes.iter().chain([row]).try_for_each(|line| self.add_row(line))
    }

    fn add_row(&mut self, line: &Unwrapped) -> Result<()> {
        let is_after_blank = mem::take(&mut self.is_after_blank);
        if self.sketch.is_empty() {
            self.first_rows.refuse_heading(line, self.input)?;
        } else if !line.text.trim().is_empty()
            && *self.is_double_spaced.get_or_insert(is_after_blank) != is_after_blank
        {
            return Err(self.input.fault_at(
                line.number,
                "a blank line parts some of the rows from others, but a file may have only one map \
                 (an open row can be written with dots)",
            ));
        }
        let cells = self.legend.read_row(line, self.first_rows.spelling, self.sketch.rows());
        let cells = cells.map_err(|cause| self.input.fault(cause))?;
        self.sketch.push(line, cells)
    }

    fn doubt(&self, line: &Unwrapped) -> Trouble {
        self.input.fault_at(
            line.number,
            format_args!(
                "{} is as wide as the map, so it could be a row or a note; take a note out, or put each row in quotes",
                quoted(line.text.trim())
            ),
        )
    }

    fn finish(self, warnings: &mut Vec<String>) -> Result<Option<GridMap>> {
        let is_doubtful =
            |note: &&Unwrapped| matches!(self.first_rows.role(note, true), MapLineRole::Doubtful);
        if let Some(note) = self.notes.first().filter(is_doubtful) {
            return Err(self.doubt(note));
        }
        let has_doubtful_gaps = self.is_double_spaced == Some(true) && !self.sketch.has_solid_top();
        let Self { input, first_rows, legend, sketch, size_line, lone_hash, .. } = self;
        let Some(drawing) = sketch.finish(legend.has_floor())? else { return Ok(None) };
        if let Some(line) = lone_hash.filter(|_| drawing.has_blank_floor) {
            return Err(input.fault_at(
                line,
                "a lone '#' could be a row or a comment: take it out, or fill the row with dots",
            ));
        }
        if has_doubtful_gaps && drawing.has_blank_floor {
            return Err(input.fault(
                "the blank lines between its rows could be open rows: take them out, or write the \
                 floor with dots",
            ));
        }
        let walls = drawing.walls()?;
        let (rows, cols) = (walls.size().rows, walls.size().cols);
        if let Some((line, numbers)) = size_line
            && ![&[rows][..], &[cols], &[rows, cols], &[cols, rows]].contains(&&numbers[..])
        {
            return Err(input.fault_at(
                line,
                format_args!(
                    "it is neither a row nor the size of the map, which is {cols} wide and {rows} high"
                ),
            ));
        }
        if cols == 1 && first_rows.spelling != RowSpelling::Drawn {
            return Err(input.fault("each row has a separator, but only one cell"));
        }
        if legend.lacks_listed_walls() {
            warnings.push("none of its cells is among those of --walls".to_owned());
        }
        let ends = legend.ends(|place| drawing.cell(place)).map_err(|cause| input.fault(cause))?;
        Ok(Some(GridMap { ends, ..GridMap::new(walls) }))
    }
}
