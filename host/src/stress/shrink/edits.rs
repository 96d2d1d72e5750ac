//! The ways to make any puzzle smaller or plainer. Each gives `None` where it would change nothing.

use std::ops::Range;

use gridtide_core::{Cell, Size};

use crate::plumbing::trouble::Result;
use crate::puzzles::contest::{Case, OPEN, Vent};

#[derive(Clone, Copy)]
pub enum Axis {
    Rows,
    Columns,
}

impl Axis {
    pub const fn length(self, size: Size) -> usize {
        match self {
            Self::Rows => size.rows,
            Self::Columns => size.cols,
        }
    }

    const fn line(self, cell: Cell) -> usize {
        match self {
            Self::Rows => cell.row,
            Self::Columns => cell.col,
        }
    }

    /// `cell`, moved to another line.
    const fn moved(self, cell: Cell, line: usize) -> Cell {
        match self {
            Self::Rows => Cell::new(line, cell.col),
            Self::Columns => Cell::new(cell.row, line),
        }
    }
}

/// Vents go with their lines. An end moves to the next line that is left, so a corner stays one.
pub fn without_lines(case: &Case, axis: Axis, lines: Range<usize>) -> Result<Option<Case>> {
    let Some(last) = axis.length(case.size).checked_sub(lines.len() + 1) else { return Ok(None) };
    let new_place = |cell: Cell| {
        let cut_before = axis.line(cell).saturating_sub(lines.start).min(lines.len());
        axis.moved(cell, last.min(axis.line(cell) - cut_before))
    };
    let old_place = |cell: Cell| match axis.line(cell) {
        line if line < lines.start => cell,
        line => axis.moved(cell, line + lines.len()),
    };
    let beyond = axis.moved(Cell::new(case.size.rows, case.size.cols), last + 1);
    let mut cut = Case::blank(case.problem(), Size::new(beyond.row, beyond.col))?;
    cut.cells.fill(|cell| case.cells.get(old_place(cell)));
    cut.ends = case.ends.iter().map(|&end| new_place(end)).collect();
    let vents = case.vents.iter().filter(|vent| !lines.contains(&axis.line(vent.cell())));
    cut.vents = vents.map(|vent| Vent::new(new_place(vent.cell()), vent.time)).collect();
    Ok(Some(cut))
}

pub fn without_vents(case: &Case, vents: Range<usize>) -> Result<Option<Case>> {
    let mut case = case.clone();
    case.vents.drain(vents);
    Ok(Some(case))
}

/// Open ground, or height 0, for a range of the cells in reading order.
pub fn with_plain_cells(case: &Case, range: Range<usize>) -> Result<Option<Case>> {
    let cells = range.map(|index| Cell::new(index / case.size.cols, index % case.size.cols));
    Ok(cells.clone().any(|cell| case.cells.get(cell) != OPEN).then(|| {
        let mut case = case.clone();
        cells.for_each(|cell| case.cells.set(cell, OPEN));
        case
    }))
}
