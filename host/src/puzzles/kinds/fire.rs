//! A run off the map ahead of a fire.

use gridtide_core::{Cell, Size};

use super::family::race::{self, RaceKind};
use super::family::{course, sources};
use crate::draw::{Look, colour};
use crate::grid::{PERCENT, cells, is_on_border};
use crate::plumbing::trouble::Result;
use crate::puzzles::contest::WALL;
use crate::puzzles::generate::{Draft, OwnShape, Shape};
use crate::puzzles::looks::Looks;

pub const FIRE: RaceKind = RaceKind {
    hazard: "fire",
    escape: "off the map",
    footnote: ", with the step over the edge",
    arrivals: "Fire at minute",
    exit: |puzzle, cell| is_on_border(cell, puzzle.size()).then_some(1),
    make,
    shapes: &SHAPES,
    looks: &Looks {
        ground: &[BLAZE, BURNING, FLOOR, STONE],
        ends: [Look::start('J', "start"), Look::finish('E', "exit")],
        change: race::CHANGE,
    },
};

const SHAPES: [OwnShape; 6] = [
    OwnShape::tie(|draft| fenced(draft, course::tie)),
    OwnShape {
        name: "edge",
        about: "the walker starts on the border, beside the fire",
        make: edge,
    },
    OwnShape::calm(|draft| fenced(draft, course::calm)),
    OwnShape::crowded(|draft| fenced(draft, course::crowded)),
    OwnShape::caged(|draft| fenced(draft, course::caged)),
    OwnShape::sealed(|draft| fenced(draft, course::sealed)),
];

const BLAZE: Look = Look::new('F', "fire at first", colour::EMBER);
const BURNING: Look = Look::new('~', "burning by then", colour::FLAME);
const FLOOR: Look = Look::new('.', "open", colour::SNOW);
const STONE: Look = Look::new('#', "wall", colour::SLATE);

fn make(draft: &mut Draft, shape: Shape) -> Result<()> {
    // With an open border, most walkers are out in a minute or two.
    let is_scattered = matches!(shape, Shape::Random | Shape::Sparse | Shape::Percolation);
    let has_fence = shape.has_corridors() || (is_scattered && draft.random.chance(50 * PERCENT));
    if has_fence {
        return fenced(draft, |yard| course::make(yard, shape));
    }
    let Size { rows, cols } = draft.size();
    let mut inland = |side: usize| side / 2 - draft.random.below(side / 4 + 1);
    let walker = Cell::new(inland(rows), inland(cols));
    draft.lay(shape, &[500, 1500, 2500, 3500, 4500])?;
    draft.set_ends(&[walker]);
    sources::sprinkle(draft);
    Ok(())
}

/// Makes a race to a goal, in a yard with a wall around it and a passage out from that goal. A map
/// with no room for a yard is all border, and gets a walker there.
fn fenced(draft: &mut Draft, make: impl Fn(&mut Draft) -> Result<()>) -> Result<()> {
    let size @ Size { rows, cols } = draft.size();
    let inside = Size::new(rows.saturating_sub(2), cols.saturating_sub(2));
    if inside.rows * inside.cols < 2 {
        return edge(draft);
    }
    let mut yard = Draft::new(draft.case.problem(), inside, draft.random.bits())?;
    make(&mut yard)?;
    draft.case.cells.fill(|cell| match is_on_border(cell, size) {
        true => WALL,
        false => yard.case.cells.get(Cell::new(cell.row - 1, cell.col - 1)),
    });
    let [walker, goal] =
        [0, 1].map(|end| yard.case.ends[end]).map(|end| Cell::new(end.row + 1, end.col + 1));
    let doors = [(0, goal.col), (rows - 1, goal.col), (goal.row, 0), (goal.row, cols - 1)];
    let doors = doors.into_iter().map(|(row, col)| Cell::new(row, col));
    draft.carve(goal, doors.min_by_key(|door| door.distance(goal)).unwrap_or(goal));
    draft.set_ends(&[walker]);
    Ok(())
}

fn edge(draft: &mut Draft) -> Result<()> {
    let size = draft.size();
    draft.lay(Shape::Random, &[0, 3000, 8000])?;
    let walker = draft
        .random
        .choose(cells(size).filter(|&cell| is_on_border(cell, size)))
        .unwrap_or_default();
    draft.set_ends(&[walker]);
    if let Some(fire) = draft.random.choose(cells(size).filter(|cell| cell.distance(walker) == 1)) {
        sources::add(draft, fire);
    }
    Ok(())
}
