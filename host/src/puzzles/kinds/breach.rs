//! The shortest walk from corner to corner that may go through one wall.

use gridtide_core::Cell;
use gridtide_core::puzzle::Puzzle;

use super::family::corners::{self, is_wall};
use crate::draw::Look;
use crate::plumbing::trouble::Result;
use crate::plumbing::words::{count, place};
use crate::puzzles::contest::Orientation;
use crate::puzzles::generate::{Draft, OwnShape, Shape};
use crate::puzzles::looks::{Looks, Scenery};
use crate::puzzles::parts::{Depicting, Explaining, Generating, Judging};
use crate::puzzles::reasons::{ClaimedAnswer, Exhibit};
use crate::puzzles::slips::Searches;
use crate::puzzles::solution::SolvedPuzzle;

const DENSITIES: [usize; 6] = [1000, 2000, 3000, 3500, 4000, 5000];

const SHAPES: [OwnShape; 3] = [
    OwnShape {
        name: "decoy",
        about: "a short cut wastes the one wall, which the end needs",
        make: decoy,
    },
    OwnShape::sealed(sealed),
    corners::WINDING,
];

pub struct BreachKind;

impl Generating for BreachKind {
    fn make(&self, draft: &mut Draft, shape: Shape) -> Result<()> {
        corners::make(draft, shape, &DENSITIES, 1)?;
        if shape.has_corridors() { corners::join(draft) } else { Ok(()) }
    }

    fn own_shapes(&self) -> &'static [OwnShape] {
        &SHAPES
    }

    fn orientations(&self) -> &'static [Orientation] {
        &Orientation::KEEPING_CORNERS
    }
}

impl Judging for BreachKind {}

impl Depicting for BreachKind {
    fn looks(&self) -> &'static Looks {
        &corners::LOOKS
    }

    fn look(&self, map: &Scenery<'_>, cell: Cell) -> [Look; 2] {
        corners::look(map, cell)
    }
}

impl Explaining for BreachKind {
    fn caption(&self, solution: &SolvedPuzzle<'_>) -> String {
        let Some(cells) = solution.value() else {
            return "Every way from the start to the finish has two walls or more.".to_owned();
        };
        let wall = solution.route.cells().find(|&cell| is_wall(&solution.puzzle, cell));
        let wall = wall.map_or("no wall".to_owned(), |wall| format!("the wall at {}", place(wall)));
        format!("The shortest walk has {}, and breaks {wall}.", count(cells, "cell"))
    }

    fn exhibits(&self, puzzle: &Puzzle<'_>, searches: Searches) -> Result<Vec<Exhibit>> {
        let whole = corners::lengths(puzzle, searches.walk)?;
        let breaks = whole.reached().flat_map(|(cell, length)| {
            searches
                .walk
                .neighbours(cell)
                .filter(|&next| is_wall(puzzle, next))
                .map(move |wall| (wall, length + 1))
        });
        let step = |length, cell| (!is_wall(puzzle, cell)).then_some(length + 1);
        let broken = searches.walk.explore(breaks, step)?;
        Ok(vec![
            Exhibit {
                stretch: |puzzle, route| split_at_wall(puzzle, route).0,
                ..Exhibit::new("Cells, no wall broken", whole)
            },
            Exhibit {
                stretch: |puzzle, route| split_at_wall(puzzle, route).1,
                ..Exhibit::new("Cells, one wall broken", broken)
            },
        ])
    }

    fn read_off(&self, puzzle: &Puzzle<'_>, exhibits: &[Exhibit]) -> Option<[u32; 2]> {
        corners::read_off(puzzle, exhibits)
    }

    fn refute(&self, solution: &SolvedPuzzle<'_>, claim: ClaimedAnswer) -> Result<String> {
        Ok(corners::refute_length(solution, claim, "through one wall at most"))
    }
}

/// A route before its wall, and from its wall on.
fn split_at_wall<'r>(puzzle: &Puzzle<'_>, route: &'r [Cell]) -> (&'r [Cell], &'r [Cell]) {
    route.split_at(route.iter().take_while(|&&cell| !is_wall(puzzle, cell)).count())
}

/// A search that marks a cell as seen whether or not it has broken a wall gets everywhere first by
/// the short cuts, and then has no wall left for the one around the goal.
fn decoy(draft: &mut Draft) -> Result<()> {
    corners::wind(draft)?;
    corners::bar(draft, 1..2);
    Ok(())
}

/// Open ground, and a wall two cells thick across it.
fn sealed(draft: &mut Draft) -> Result<()> {
    corners::make(draft, Shape::Sparse, &[], 1)?;
    let span = draft.size().rows + draft.size().cols;
    let nearer = draft.random.within(1..=span.saturating_sub(4).max(1));
    corners::bar(draft, nearer..nearer + 2);
    Ok(())
}
