//! A puzzle that is being made or taken apart.

use std::convert::Infallible;

use gridtide_core::puzzle::{Answer, Engine, Form, Problem, Reader, Role};
use gridtide_core::{Cell, Size};

use super::text;
use crate::grid::Packed;
use crate::plumbing::memory::Pages;
use crate::plumbing::trouble::{Context, Result};
use crate::puzzles::input;

// What a cell of a map holds, from the plainest up.
/// Open ground, water, or an unripe tomato.
pub const OPEN: u16 = 0;
/// Whatever is in the way: a wall, ice or garbage.
pub const WALL: u16 = 1;
/// Where something starts to spread.
pub const SOURCE: u16 = 2;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    problem: Problem,
    pub size: Size,
    /// [`OPEN`], [`WALL`] or [`SOURCE`]; on an island, the heights.
    pub cells: Packed,
    /// The start and the goal, as far as the puzzle has them. On a map they hide what is below.
    pub ends: Vec<Cell>,
    pub vents: Vec<Vent>,
}

/// An island may have millions, so this is kept small.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Vent {
    place: [u16; 2],
    pub time: u16,
}

impl Vent {
    pub const fn new(cell: Cell, time: u16) -> Self {
        Self { place: [cell.row as u16, cell.col as u16], time }
    }

    pub const fn cell(self) -> Cell {
        Cell::new(self.place[0] as usize, self.place[1] as usize)
    }
}

impl Case {
    /// A case that is open all over, and has no ends yet.
    pub fn blank(problem: Problem, size: Size) -> Result<Self> {
        let description = problem.description();
        let plain = description.symbols.iter().filter(|symbol| symbol.role == Role::Plain);
        let greatest =
            if description.form == Form::Island { u16::MAX } else { plain.count() as u16 - 1 };
        let cells = Packed::new(size, greatest)?;
        Ok(Self { problem, size, cells, ends: Vec::new(), vents: Vec::new() })
    }

    /// The case whose [`Case::text`] is `text`, if `validate` would say yes. Otherwise, why not.
    pub fn parse(problem: Problem, text: &str) -> std::result::Result<Self, String> {
        let too_large = |_| "there is not enough memory for it".to_owned();
        super::check(text.as_bytes(), Some(problem)).map_err(too_large)??;
        text::read(problem, text).map_err(too_large)
    }

    pub const fn problem(&self) -> Problem {
        self.problem
    }

    /// The puzzle in the contest's exact format.
    pub fn text(&self) -> String {
        let mut text = Vec::new();
        let Ok(()) = self.lines::<Infallible>(|line| {
            text.extend_from_slice(line);
            Ok(())
        });
        String::from_utf8_lossy(&text).into_owned()
    }

    /// Gives `take` that text a line at a time.
    pub fn lines<E>(
        &self,
        take: impl FnMut(&[u8]) -> std::result::Result<(), E>,
    ) -> std::result::Result<(), E> {
        text::write(self, take)
    }

    /// Whether `validate` would say yes.
    pub fn is_valid(&self) -> Result<bool> {
        Ok(super::check(self.text().as_bytes(), Some(self.problem))?.is_ok())
    }

    /// Reads it as any other puzzle is read.
    pub fn read(&self) -> Result<Reader<Pages>> {
        let mut reader = input::reader(Engine::Fast, Some(self.problem));
        self.lines(|line| reader.feed(line)).context("cannot read a generated puzzle")?;
        Ok(reader)
    }

    pub fn answer(&self) -> Result<Answer> {
        self.read()?.solve().context("cannot solve a generated puzzle")
    }
}
