//! A case in the contest's exact format.

use std::io::Write;

use gridtide_core::puzzle::{Description, Engine, Form, Problem, Role, Symbol, Tile};
use gridtide_core::{Cell, Size};

use super::{Case, OPEN, SOURCE, Vent, WALL};
use crate::plumbing::trouble::{self, Context};
use crate::puzzles::input;

/// Reads a text that is known to be valid.
pub fn read(problem: Problem, text: &str) -> trouble::Result<Case> {
    let mut reader = input::reader(Engine::Fast, Some(problem));
    let puzzle =
        reader.feed(text.as_bytes()).and_then(|()| reader.puzzle()).context("cannot read")?;
    let mut case = Case::blank(problem, puzzle.size())?;
    case.ends = puzzle.ends().into_iter().flatten().collect();
    if problem.description().form != Form::Island {
        case.cells.fill(|cell| puzzle.tile(cell).map_or(OPEN, value_of));
        return Ok(case);
    }
    // The core keeps neither the order of the vents nor the heights under them.
    let after_start = text.lines().skip(2).flat_map(|line| line.split(' '));
    let mut numbers = after_start.filter_map(|number| number.parse::<u16>().ok());
    case.cells.fill(|_| numbers.next().unwrap_or(0));
    while let (Some(row), Some(col), Some(time)) = (numbers.next(), numbers.next(), numbers.next())
    {
        case.vents.push(Vent::new(Cell::new(usize::from(row) - 1, usize::from(col) - 1), time));
    }
    Ok(case)
}

/// Gives `take` each line, with its line feed.
pub fn write<E>(case: &Case, mut take: impl FnMut(&[u8]) -> Result<(), E>) -> Result<(), E> {
    let description = case.problem().description();
    let Size { rows, cols } = case.size;
    let sides = if description.columns_first { [cols, rows] } else { [rows, cols] };
    let mut line = Vec::new();
    if description.form != Form::Island {
        take(numbers(&mut line, sides))?;
        let spelling = Spelling::of(description);
        return (0..rows).try_for_each(|row| take(spelling.row(&mut line, case, row)));
    }
    let start = case.ends[0];
    take(numbers(&mut line, [sides[0], sides[1], case.vents.len()]))?;
    take(numbers(&mut line, [start.row + 1, start.col + 1]))?;
    for row in 0..rows {
        take(numbers(&mut line, (0..cols).map(|col| case.cells.get(Cell::new(row, col)).into())))?;
    }
    case.vents.iter().try_for_each(|vent| {
        take(numbers(&mut line, [vent.cell().row + 1, vent.cell().col + 1, vent.time.into()]))
    })
}

fn numbers(line: &mut Vec<u8>, numbers: impl IntoIterator<Item = usize>) -> &[u8] {
    line.clear();
    // Writing to memory does not fail.
    numbers.into_iter().for_each(|number| _ = write!(line, "{number} "));
    line.pop();
    line.push(b'\n');
    line
}

/// How a map's cells are written.
struct Spelling {
    /// For [`OPEN`], [`WALL`] and [`SOURCE`].
    plain: [&'static str; 3],
    /// An end that has no symbol of its own is written as an open cell.
    ends: [&'static str; 2],
    spaced: bool,
}

impl Spelling {
    fn of(description: &Description) -> Self {
        let find = |wanted: &dyn Fn(&Symbol) -> bool| {
            description.symbols.iter().find(|symbol| wanted(symbol)).map(|symbol| symbol.text)
        };
        let plain = [OPEN, WALL, SOURCE].map(|value| {
            find(&|symbol| symbol.role == Role::Plain && value_of(symbol.tile) == value)
                .unwrap_or_default()
        });
        let ends = [Role::Start, Role::Goal].map(|role| {
            find(&|symbol| symbol.role == role || symbol.role == Role::BothEnds).unwrap_or(plain[0])
        });
        Self { plain, ends, spaced: description.form == Form::Numbers }
    }

    fn row<'a>(&self, line: &'a mut Vec<u8>, case: &Case, row: usize) -> &'a [u8] {
        let end_cols =
            [0, 1].map(|end| case.ends.get(end).filter(|at| at.row == row).map(|at| at.col));
        line.clear();
        for col in 0..case.size.cols {
            if self.spaced && col > 0 {
                line.push(b' ');
            }
            let text = match end_cols.iter().position(|&at| at == Some(col)) {
                Some(end) => self.ends[end],
                None => self.plain[usize::from(case.cells.get(Cell::new(row, col)))],
            };
            text.bytes().for_each(|byte| line.push(byte));
        }
        line.push(b'\n');
        line
    }
}

const fn value_of(tile: Tile) -> u16 {
    match tile {
        Tile::Wall | Tile::Ice | Tile::Garbage => WALL,
        Tile::Source => SOURCE,
        _ => OPEN,
    }
}
