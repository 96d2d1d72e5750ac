//! The shortest walk from corner to corner.

use gridtide_core::Cell;
use gridtide_core::puzzle::Puzzle;

use super::family::corners;
use crate::draw::Look;
use crate::plumbing::trouble::Result;
use crate::plumbing::words::count;
use crate::puzzles::contest::{BrokenPromise, Orientation};
use crate::puzzles::generate::{Draft, OwnShape, Shape};
use crate::puzzles::looks::{Looks, Scenery};
use crate::puzzles::parts::{Depicting, Explaining, Generating, Judging};
use crate::puzzles::reasons::{ClaimedAnswer, Exhibit, goal_of};
use crate::puzzles::slips::Searches;
use crate::puzzles::solution::SolvedPuzzle;

const DENSITIES: [usize; 5] = [1000, 2000, 3000, 3500, 4000];

pub struct MazeKind;

impl Generating for MazeKind {
    fn make(&self, draft: &mut Draft, shape: Shape) -> Result<()> {
        corners::make(draft, shape, &DENSITIES, 1)?;
        corners::join(draft)
    }

    fn own_shapes(&self) -> &'static [OwnShape] {
        &[corners::WINDING]
    }

    fn orientations(&self) -> &'static [Orientation] {
        &Orientation::KEEPING_CORNERS
    }
}

impl Judging for MazeKind {
    fn broken_promise(&self, puzzle: &Puzzle<'_>) -> Result<Option<BrokenPromise>> {
        let search = Searches::faultless(puzzle.size()).walk;
        let has_walk = corners::lengths(puzzle, search)?.get(goal_of(puzzle)).is_some();
        let expected = "one from the top left to the bottom right";
        Ok((!has_walk).then_some(BrokenPromise { cell: None, found: "no walk", expected }))
    }
}

impl Depicting for MazeKind {
    fn looks(&self) -> &'static Looks {
        &corners::LOOKS
    }

    fn look(&self, map: &Scenery<'_>, cell: Cell) -> [Look; 2] {
        corners::look(map, cell)
    }
}

impl Explaining for MazeKind {
    fn caption(&self, solution: &SolvedPuzzle<'_>) -> String {
        match solution.value() {
            Some(cells) => {
                format!("The shortest walk has {}, both ends counted.", count(cells, "cell"))
            }
            None => "Walls part the start from the finish.".to_owned(),
        }
    }

    fn exhibits(&self, puzzle: &Puzzle<'_>, searches: Searches) -> Result<Vec<Exhibit>> {
        Ok(vec![Exhibit::new("Cells from the start", corners::lengths(puzzle, searches.walk)?)])
    }

    fn read_off(&self, puzzle: &Puzzle<'_>, exhibits: &[Exhibit]) -> Option<[u32; 2]> {
        corners::read_off(puzzle, exhibits)
    }

    fn refute(&self, solution: &SolvedPuzzle<'_>, claim: ClaimedAnswer) -> Result<String> {
        Ok(corners::refute_length(solution, claim, "on the cells marked 1"))
    }
}
