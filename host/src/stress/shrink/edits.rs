//! The ways to make a puzzle smaller or plainer. Each gives `None` where it would change nothing.

use std::ops::Range;

use gridtide_core::{Cell, Size};

use crate::contest::{Case, Contest, cells};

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

    const fn line(self, cell: &mut Cell) -> &mut usize {
        match self {
            Self::Rows => &mut cell.row,
            Self::Columns => &mut cell.col,
        }
    }
}

/// Vents go with their lines. An end moves to the next line that is left.
pub fn without_lines(case: &Case, axis: Axis, lines: Range<usize>) -> Option<Case> {
    let last = axis.length(case.size).checked_sub(lines.len() + 1)?;
    let stays = |mut cell: Cell| !lines.contains(axis.line(&mut cell));
    let shift = |cell: &mut Cell| {
        let line = axis.line(cell);
        *line = last.min(*line - line.saturating_sub(lines.start).min(lines.len()));
    };
    let size = match axis {
        Axis::Rows => Size::new(last + 1, case.size.cols),
        Axis::Columns => Size::new(case.size.rows, last + 1),
    };
    let kept = cells(case.size).zip(&case.cells).filter(|&(cell, _)| stays(cell));
    let (mut ends, mut vents) = (case.ends.clone(), case.vents.clone());
    vents.retain(|vent| stays(vent.cell));
    ends.iter_mut().chain(vents.iter_mut().map(|vent| &mut vent.cell)).for_each(shift);
    Some(Case {
        contest: case.contest,
        size,
        cells: kept.map(|(_, &value)| value).collect(),
        ends,
        vents,
    })
}

pub fn without_vents(case: &Case, vents: Range<usize>) -> Option<Case> {
    let mut case = case.clone();
    case.vents.drain(vents);
    Some(case)
}

/// Water for ice, clear ground for garbage, or height 0.
pub fn with_plain_cells(case: &Case, cells: Range<usize>) -> Option<Case> {
    case.cells[cells.clone()].iter().any(|&value| value != 0).then(|| {
        let mut case = case.clone();
        case.cells[cells].fill(0);
        case
    })
}

/// The lowest heights that are in the same order.
pub fn with_ranked_heights(case: &Case) -> Option<Case> {
    let mut heights = case.cells.clone();
    heights.sort_unstable();
    heights.dedup();
    let rank = |height: &u16| heights.partition_point(|lower| lower < height) as u16;
    let ranked = Case { cells: case.cells.iter().map(rank).collect(), ..case.clone() };
    (ranked != *case).then_some(ranked)
}

/// A number of a volcano that can be lowered.
#[derive(Clone, Copy)]
pub enum Number {
    EveryTime,
    Time(usize),
    Height(usize),
}

pub fn numbers(case: &Case) -> Vec<Number> {
    if case.contest != Contest::Volcano {
        return Vec::new();
    }
    let times = (0..case.vents.len()).map(Number::Time);
    [Number::EveryTime]
        .into_iter()
        .chain(times)
        .chain((0..case.cells.len()).map(Number::Height))
        .collect()
}

impl Number {
    pub fn value(self, case: &Case) -> u16 {
        match self {
            Self::EveryTime => case.vents.iter().map(|vent| vent.time).min().unwrap_or(0),
            Self::Time(vent) => case.vents[vent].time,
            Self::Height(cell) => case.cells[cell],
        }
    }

    pub fn lowered(self, case: &Case, by: u16) -> Option<Case> {
        self.value(case).checked_sub(by)?;
        let mut case = case.clone();
        match self {
            Self::EveryTime => case.vents.iter_mut().for_each(|vent| vent.time -= by),
            Self::Time(vent) => case.vents[vent].time -= by,
            Self::Height(cell) => case.cells[cell] -= by,
        }
        Some(case)
    }
}
