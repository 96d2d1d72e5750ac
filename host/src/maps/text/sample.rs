//! Learns from the first lines what a row looks like, and judges each line by that.

use std::collections::HashSet;

use super::arrays::Unwrapped;
use super::prose::{LineKind, size_numbers};
use super::spelling::{RowSpelling, number};
use super::symbols::WallList;
use crate::maps::input::MapInput;
use crate::plumbing::trouble::Result;

/// Enough to outweigh a size line and a faulty row.
const SAMPLE_ROWS: usize = 8;
const MOST_HEAD_BYTES: usize = 4 << 20;

/// A row or a column that counts up for so many cells is taken to number the others.
const LEAST_COUNT: usize = 4;

/// What a mail or a program's comment puts in front of each line.
const MARKS: [&str; 2] = ["> ", "// "];

/// The first lines, as far as a sample needs them.
pub fn head(
    lines: &mut impl Iterator<Item = Result<Unwrapped>>,
    walls: &WallList,
) -> Result<Vec<Unwrapped>> {
    let (mut head, mut rows, mut bytes) = (Vec::new(), 0, 0);
    while rows < SAMPLE_ROWS
        && bytes < MOST_HEAD_BYTES
        && let Some(line) = lines.next().transpose()?
    {
        rows += usize::from(LineKind::of(&line.text, walls) == LineKind::Symbols);
        bytes += size_of::<Unwrapped>() + line.text.len();
        head.push(line);
    }
    Ok(head)
}

pub enum MapLineRole {
    Blank,
    Row,
    /// Numbers above a table of numbers. They must turn out to be its size.
    Size(Vec<usize>),
    Note,
    /// A word that is just as wide as a row.
    Doubtful,
}

pub struct FirstRows<'a> {
    walls: &'a WallList,
    pub spelling: RowSpelling,
    /// In cells, and for drawn rows also the blanks between them.
    width: usize,
    /// In characters, with the indentation.
    length: usize,
    cells: HashSet<String>,
    /// Whether every second cell of a drawn row is blank.
    is_spaced: bool,
    has_numbers: bool,
    /// Whether the first cells of the rows count up.
    is_numbered: bool,
    /// The one of [`MARKS`] that each row begins with.
    mark: Option<&'static str>,
}

impl<'a> FirstRows<'a> {
    /// The rows are the lines of that spelling and width which has the most cells in all.
    pub fn among(head: &[Unwrapped], walls: &'a WallList) -> Option<Self> {
        let of_kind = |kind| {
            let texts = head.iter().map(|line| line.text.as_str());
            Vec::from_iter(texts.filter(|text| LineKind::of(text, walls) == kind).take(SAMPLE_ROWS))
        };
        let mut lines = of_kind(LineKind::Symbols);
        if lines.iter().all(|line| size_numbers(line).is_some()) {
            // The cells may be words or letters.
            lines.extend(of_kind(LineKind::Prose).into_iter().filter(|line| walls.is_in(line)));
        }
        let shape = |line: &str| {
            let spelling = RowSpelling::of(line, |symbol| walls.has_symbol(symbol));
            (spelling, spelling.cells(line).count())
        };
        let shapes = Vec::from_iter(lines.iter().map(|line| shape(line)));
        let cells_in_all = |of: &&(_, usize)| of.1 * shapes.iter().filter(|it| it == of).count();
        let &(spelling, width) = shapes.iter().max_by_key(cells_in_all)?;
        let rows = lines.into_iter().zip(shapes).filter(|(_, shape)| *shape == (spelling, width));
        let rows = Vec::from_iter(rows.map(|(row, _)| row));

        let cells = rows.iter().flat_map(|row| spelling.cells(row)).collect::<HashSet<_>>();
        let first_cells = rows.iter().filter_map(|row| spelling.cells(row).next());
        Some(Self {
            walls,
            spelling,
            width,
            length: rows[0].chars().count(),
            is_spaced: rows
                .iter()
                .all(|row| spelling.cells(row).skip(1).step_by(2).all(str::is_empty)),
            has_numbers: walls.has_numbers() || cells.iter().any(|cell| number(cell).is_some()),
            cells: cells.into_iter().map(str::to_owned).collect(),
            is_numbered: counts_up(first_cells),
            mark: MARKS
                .into_iter()
                .find(|mark| rows.iter().all(|row| row.trim().starts_with(mark))),
        })
    }

    pub fn role(&self, unwrapped: &Unwrapped, has_begun: bool) -> MapLineRole {
        let line = unwrapped.text.as_str();
        let is_drawn = self.spelling == RowSpelling::Drawn;
        let is_padded = || if is_drawn { line.len() == self.length } else { self.fits(line) };
        let is_one_word = || is_drawn && !self.is_spaced && !line.trim().contains([' ', ':']);
        match LineKind::of(line, self.walls) {
            LineKind::Blank if is_padded() => MapLineRole::Row,
            LineKind::Blank => MapLineRole::Blank,
            // A lone `#` is taken for a comment only above the map.
            LineKind::Ornament if line.trim() == "#" && (has_begun || is_padded()) => {
                MapLineRole::Row
            }
            LineKind::Prose | LineKind::Ornament if !self.fits(line) => MapLineRole::Note,
            LineKind::Prose | LineKind::Ornament if unwrapped.is_exact || self.resembles(line) => {
                MapLineRole::Row
            }
            LineKind::Prose | LineKind::Ornament if is_one_word() => MapLineRole::Doubtful,
            LineKind::Prose | LineKind::Ornament => MapLineRole::Note,
            LineKind::Symbols if self.has_numbers => {
                let is_size = |numbers: &Vec<usize>| {
                    !self.fits(line) || numbers.len() == 2 && numbers.contains(&self.width)
                };
                let size = (!has_begun).then(|| size_numbers(line)).flatten();
                size.filter(is_size).map_or(MapLineRole::Row, MapLineRole::Size)
            }
            // Beside a map without numbers, a line of them gives a size, a place or an answer.
            LineKind::Symbols
                if has_digit(line)
                    && !self.resembles(line)
                    && !(self.fits(line) && self.shares_spelling(line)) =>
            {
                MapLineRole::Note
            }
            LineKind::Symbols => MapLineRole::Row,
        }
    }

    /// Whether `line` has as many cells as a row.
    pub fn fits(&self, line: &str) -> bool {
        self.spelling.cells(line).count() == self.width
    }

    /// Whether a line that follows some notes is more like the map than like a further note.
    pub fn could_go_on(&self, line: &str) -> bool {
        let is_long = 2 * self.spelling.cells(line).count() > self.width;
        !line.trim().is_empty() && (self.fits(line) || is_long && self.resembles(line))
    }

    /// Refuses what would shift every cell if it were read as a row or a column: the labels of a
    /// spreadsheet, a data frame or a ruler, and a mark in front of each row.
    pub fn refuse_heading(&self, first: &Unwrapped, input: MapInput<'_>) -> Result<()> {
        let cells = || self.spelling.cells(&first.text);
        let labels = || cells().filter(|cell| !cell.is_empty());
        let is_letter =
            |cell: &str| cell.starts_with(char::is_alphabetic) && number(cell).is_none();
        let are_letters = self.spelling != RowSpelling::Drawn
            && self.has_numbers
            && labels().nth(2).is_some()
            && labels().all(|cell| is_letter(cell) && !self.walls.has_cell(cell));
        let labelled = |what| format!("{what} seems to have labels and not cells: take it out");
        let cause = match self.mark.map(str::trim) {
            Some(mark) if !self.walls.is_in(mark) => {
                format!("each row begins with '{mark}', which seems to be no cell: take it out")
            }
            _ if are_letters || counts_up(cells()) => labelled("this line"),
            _ if self.is_numbered => labelled("the first column"),
            _ => return Ok(()),
        };
        Err(input.fault_at(first.number, cause))
    }

    fn shares_spelling(&self, line: &str) -> bool {
        RowSpelling::of(line, |symbol| self.walls.has_symbol(symbol)) == self.spelling
    }

    /// Whether half of the cells of `line` are like those of the rows, or walls close it in.
    fn resembles(&self, line: &str) -> bool {
        let cells = Vec::from_iter(self.spelling.cells(line).filter(|cell| !cell.is_empty()));
        let is_number = |cell| self.has_numbers && number(cell).is_some();
        let is_known = |cell: &str| self.cells.contains(cell) || self.walls.has_cell(cell);
        let known = cells.iter().filter(|cell| is_known(cell) || is_number(cell)).count();
        let is_wall = |cell: &str| self.walls.has_cell(cell);
        2 * known >= cells.len()
            || matches!(cells[..], [first, .., last] if is_wall(first) && is_wall(last))
    }
}

fn has_digit(line: &str) -> bool {
    // With no early exit, this is done in vectors.
    line.bytes().fold(false, |any, byte| any | byte.is_ascii_digit())
}

/// Whether the cells are 0, 1, 2 and so on, or the same from 1, perhaps in their last digits only.
/// An empty one in front is the corner between two sets of labels, and counts towards their number.
fn counts_up<'c>(cells: impl Iterator<Item = &'c str>) -> bool {
    let cells = Vec::from_iter(cells);
    let numbers = cells.iter().filter(|it| !it.is_empty()).map(|it| it.parse::<usize>().ok());
    let is = |(number, count)| number == Some(count) || number == Some(count % 10);
    let counts_from = |first| numbers.clone().zip(first..).all(is);
    numbers.clone().count() + usize::from(cells.first() == Some(&"")) >= LEAST_COUNT
        && (counts_from(0) || counts_from(1))
}
