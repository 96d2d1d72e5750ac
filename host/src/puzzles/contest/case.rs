//! A puzzle that is being made, or is to be written.

use gridtide_core::puzzle::{Form, Problem, Puzzle, Role, Tile};
use gridtide_core::{Cell, Size};

use crate::grid::{Packed, cells};
use crate::plumbing::room;
use crate::plumbing::trouble::Result;

// What a cell of a map holds, from the plainest up.
/// Open ground, water, or an unripe tomato.
pub const OPEN: u16 = 0;
/// Whatever is in the way: a wall, ice or garbage.
pub const WALL: u16 = 1;
/// Where something starts to spread.
pub const SOURCE: u16 = 2;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PuzzleCase {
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

impl PuzzleCase {
    /// A case that is open all over, and has no ends yet.
    pub fn blank(problem: Problem, size: Size) -> Result<Self> {
        let description = problem.description();
        let plain = description.symbols.iter().filter(|symbol| symbol.role == Role::Plain);
        let greatest =
            if description.form == Form::Island { u16::MAX } else { plain.count() as u16 - 1 };
        let cells = Packed::new(size, greatest)?;
        Ok(Self { problem, size, cells, ends: Vec::new(), vents: Vec::new() })
    }

    /// A copy of a puzzle that has been read. The core keeps neither the order of an island's vents
    /// nor the heights under them, so they come in reading order, at height 0.
    pub fn of(puzzle: &Puzzle<'_>) -> Result<Self> {
        let mut case = Self::blank(puzzle.problem(), puzzle.size())?;
        case.ends = puzzle.ends().into_iter().flatten().collect();
        case.cells.fill(|cell| puzzle.tile(cell).map_or(OPEN, value_of));
        if puzzle.problem().description().form == Form::Island {
            let vents = cells(case.size).filter_map(|cell| match puzzle.tile(cell)? {
                Tile::Vent { time } => Some(Vent::new(cell, time)),
                _ => None,
            });
            case.vents = room::for_values(vents.clone().count())?;
            case.vents.extend(vents);
        }
        Ok(case)
    }

    pub const fn problem(&self) -> Problem {
        self.problem
    }
}

/// What a case holds for a cell of `tile`.
pub const fn value_of(tile: Tile) -> u16 {
    match tile {
        Tile::Wall | Tile::Ice | Tile::Garbage => WALL,
        Tile::Source => SOURCE,
        Tile::Land { height } => height,
        _ => OPEN,
    }
}
