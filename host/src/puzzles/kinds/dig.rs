//! The walk from corner to corner through the fewest walls.

use gridtide_core::Cell;
use gridtide_core::puzzle::Puzzle;

use super::family::corners;
use crate::draw::Look;
use crate::plumbing::trouble::Result;
use crate::plumbing::words::count;
use crate::puzzles::contest::Orientation;
use crate::puzzles::generate::{Draft, OwnShape, Shape};
use crate::puzzles::looks::{Looks, Scenery};
use crate::puzzles::parts::{Depicting, Explaining, Generating, Judging};
use crate::puzzles::reasons::{ClaimedAnswer, Exhibit};
use crate::puzzles::slips::Searches;
use crate::puzzles::solution::SolvedPuzzle;

const DENSITIES: [usize; 6] = [3000, 4000, 5000, 6000, 7000, 8500];

/// Against thick walls, a long way round is weighed with a short way through.
const THICKNESSES: [usize; 4] = [1, 2, 3, 6];

pub struct DigKind;

impl Generating for DigKind {
    fn make(&self, draft: &mut Draft, shape: Shape) -> Result<()> {
        corners::make(draft, shape, &DENSITIES, draft.by_seed(&THICKNESSES))
    }

    fn make_longest(&self, draft: &mut Draft) -> Result<()> {
        self.make(draft, Shape::Solid)
    }

    fn own_shapes(&self) -> &'static [OwnShape] {
        &[corners::WINDING]
    }

    fn orientations(&self) -> &'static [Orientation] {
        &Orientation::KEEPING_CORNERS
    }
}

impl Judging for DigKind {
    fn has_extra_time(&self) -> bool {
        false
    }
}

impl Depicting for DigKind {
    fn looks(&self) -> &'static Looks {
        &corners::LOOKS
    }

    fn look(&self, map: &Scenery<'_>, cell: Cell) -> [Look; 2] {
        corners::look(map, cell)
    }
}

impl Explaining for DigKind {
    fn caption(&self, solution: &SolvedPuzzle<'_>) -> String {
        let (walk, walls) = (count(solution.route.steps(), "step"), count(solution.answer, "wall"));
        format!("The walk of {walk} digs through {walls}, and none needs fewer.")
    }

    fn exhibits(&self, puzzle: &Puzzle<'_>, searches: Searches) -> Result<Vec<Exhibit>> {
        let step = |walls, cell| Some(walls + u32::from(corners::is_wall(puzzle, cell)));
        let walls = searches.walk.explore([(Cell::new(0, 0), 0)], step)?;
        Ok(vec![Exhibit::new("Fewest walls from the start", walls)])
    }

    fn read_off(&self, puzzle: &Puzzle<'_>, exhibits: &[Exhibit]) -> Option<[u32; 2]> {
        corners::read_off(puzzle, exhibits)
    }

    fn refute(&self, solution: &SolvedPuzzle<'_>, claim: ClaimedAnswer) -> Result<String> {
        let (walls, claimed) = (count(solution.answer, "wall"), claim.number().unwrap_or(0));
        Ok(if Some(claimed) > solution.value() {
            format!("The marked walk goes through only {walls}, so {claimed} is not the fewest.")
        } else {
            format!(
                "Every walk to the bottom right goes through at least {walls}, not {claimed} \
                 (the size line gives the columns first)."
            )
        })
    }
}
