//! A case in the contest's exact format.

use std::convert::Infallible;
use std::io::Write;

use gridtide_core::puzzle::{Answer, Description, Engine, Form, Puzzle, Reader, Role, Symbol};
use gridtide_core::{Cell, Size};

use super::case::{OPEN, PuzzleCase, SOURCE, WALL, value_of};
use crate::plumbing::memory::Pages;
use crate::plumbing::trouble::{self, Context};
use crate::puzzles::input;

impl PuzzleCase {
    pub fn text(&self) -> String {
        let mut text = Vec::new();
        let Ok(()) = self.lines::<Infallible>(|line| {
            text.extend_from_slice(line);
            Ok(())
        });
        String::from_utf8_lossy(&text).into_owned()
    }

    /// Reads its text as any other puzzle is read.
    pub fn read(&self) -> trouble::Result<Reader<Pages>> {
        let mut reader = input::reader(Engine::Fast, Some(self.problem()));
        self.lines(|line| reader.feed(line)).context("cannot read a generated puzzle")?;
        Ok(reader)
    }

    pub fn answer(&self) -> trouble::Result<Answer> {
        self.read()?.solve().context("cannot solve a generated puzzle")
    }

    /// Gives `take` each line, with its line feed.
    pub fn lines<E>(&self, mut take: impl FnMut(&[u8]) -> Result<(), E>) -> Result<(), E> {
        let description = self.problem().description();
        let Size { rows, cols } = self.size;
        let sides = if description.columns_first { [cols, rows] } else { [rows, cols] };
        let mut line = Vec::new();
        if description.form != Form::Island {
            take(numbers(&mut line, sides))?;
            let spelling = Spelling::of(description);
            return (0..rows).try_for_each(|row| take(spelling.row(&mut line, self, row)));
        }
        let start = self.ends[0];
        take(numbers(&mut line, [sides[0], sides[1], self.vents.len()]))?;
        take(numbers(&mut line, [start.row + 1, start.col + 1]))?;
        for row in 0..rows {
            take(numbers(
                &mut line,
                (0..cols).map(|col| self.cells.get(Cell::new(row, col)).into()),
            ))?;
        }
        self.vents.iter().try_for_each(|vent| {
            take(numbers(&mut line, [vent.cell().row + 1, vent.cell().col + 1, vent.time.into()]))
        })
    }
}

/// `text`, which has been read as `puzzle`, as `gen` would write it.
pub fn rewritten(text: &[u8], puzzle: &Puzzle<'_>) -> trouble::Result<Vec<u8>> {
    if puzzle.problem().description().form != Form::Island {
        return Ok(PuzzleCase::of(puzzle)?.text().into_bytes());
    }
    // The core keeps neither the order of the vents nor the heights under them. But an island is
    // nothing but lines of numbers, so those of the text will do.
    let (mut written, mut line) = (Vec::new(), Vec::new());
    let is_prose = |line: &str| line.contains(char::is_alphabetic);
    for given in String::from_utf8_lossy(text).split(['\n', '\r']).filter(|line| !is_prose(line)) {
        let digits = given.split(|character: char| !character.is_ascii_digit());
        let mut found = digits.filter_map(|digits| digits.parse().ok()).peekable();
        if found.peek().is_some() {
            written.extend_from_slice(numbers(&mut line, found));
        }
    }
    Ok(written)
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

    fn row<'a>(&self, line: &'a mut Vec<u8>, case: &PuzzleCase, row: usize) -> &'a [u8] {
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
