//! A run to the den ahead of rising water.

use gridtide_core::Cell;

use super::family::race::{self, RaceKind};
use super::family::{course, sources};
use crate::draw::{Look, colour};
use crate::grid::cells;
use crate::plumbing::trouble::Result;
use crate::puzzles::generate::{Draft, OwnShape};
use crate::puzzles::looks::Looks;
use crate::puzzles::reasons::goal_of;

pub const FLOOD: RaceKind = RaceKind {
    hazard: "water",
    escape: "to the den",
    footnote: "",
    arrivals: "Water at minute",
    exit: |puzzle, cell| (cell == goal_of(puzzle)).then_some(0),
    make: course::make,
    shapes: &SHAPES,
    looks: &Looks {
        ground: &[SPRING, FLOODED, DRY, ROCK],
        ends: [Look::start('S', "start"), Look::finish('D', "den")],
        change: race::CHANGE,
    },
};

const SHAPES: [OwnShape; 6] = [
    OwnShape::tie(course::tie),
    OwnShape { name: "dam", about: "only the den holds the water back", make: dam },
    OwnShape::calm(course::calm),
    OwnShape::crowded(course::crowded),
    OwnShape::caged(course::caged),
    OwnShape::sealed(course::sealed),
];

const SPRING: Look = Look::new('W', "water at first", colour::BLUE);
const FLOODED: Look = Look::new('~', "flooded by then", colour::SKY);
const DRY: Look = Look::new('.', "dry", colour::SNOW);
const ROCK: Look = Look::new('X', "rock", colour::SLATE);

/// The den is the one gap in a wall, with the water behind it and the walker in front.
fn dam(draft: &mut Draft) -> Result<()> {
    let size = draft.size();
    let line = |cell: Cell| if size.rows > size.cols { cell.row } else { cell.col };
    // The water's side is a third of the map, if there is room for it.
    let wall = size.rows.max(size.cols) / 3;
    draft.case.cells.fill(|cell| (line(cell) == wall).into());
    let den = draft.random.choose(cells(size).filter(|&cell| line(cell) == wall));
    let walker = draft.random.choose(cells(size).filter(|&cell| line(cell) > wall));
    let ends @ [_, den] = [walker, den].map(Option::unwrap_or_default);
    draft.set_ends(&ends);
    if let Some(water) = den.neighbours(size).find(|&cell| line(cell) < wall) {
        sources::add(draft, water);
    }
    Ok(())
}
