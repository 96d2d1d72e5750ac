//! Walks from the top left to the bottom right, between walls.

use std::ops::Range;

use gridtide_core::Cell;
use gridtide_core::puzzle::{Puzzle, Tile};

use crate::draw::{Look, colour};
use crate::grid::{Table, cells, corners};
use crate::plumbing::trouble::Result;
use crate::plumbing::words::count;
use crate::puzzles::contest::WALL;
use crate::puzzles::generate::{Draft, OwnShape, Shape};
use crate::puzzles::looks::{Looks, Scenery};
use crate::puzzles::reasons::{ClaimedAnswer, Exhibit, goal_of};
use crate::puzzles::slips::SlippingSearch;
use crate::puzzles::solution::SolvedPuzzle;

const FLOOR: Look = Look::new('.', "open", colour::SNOW);
const STONE: Look = Look::new('#', "wall", colour::SLATE).crossed('+', "route through a wall");

pub const LOOKS: Looks = Looks { ground: &[FLOOR, STONE], ends: Look::ENDS, change: None };

pub const WINDING: OwnShape =
    OwnShape { name: "winding", about: "the best walk has to go up or left", make: wind };

pub fn look(map: &Scenery<'_>, cell: Cell) -> [Look; 2] {
    [if map.holds(cell, Tile::Wall) { STONE } else { FLOOR }; 2]
}

/// Lays the walls of `shape`, and opens the two corners.
pub fn make(draft: &mut Draft, shape: Shape, densities: &[usize], thickness: usize) -> Result<()> {
    draft.lay_thick(shape, densities, thickness)?;
    draft.set_ends(&corners(draft.size()));
    Ok(())
}

/// Where the walk ends short of the goal, opens a staircase from the nearest that it gets.
pub fn join(draft: &mut Draft) -> Result<()> {
    let [start, goal] = corners(draft.size());
    let nearest =
        draft.steps_from(start)?.reached().map(|(cell, _)| (cell.distance(goal), cell)).min();
    let mut cell = nearest.map_or(start, |(_, cell)| cell);
    while cell != goal {
        let goes_down = draft.random.below(cell.distance(goal)) < goal.row - cell.row;
        *(if goes_down { &mut cell.row } else { &mut cell.col }) += 1;
        draft.carve(cell, cell);
    }
    Ok(())
}

/// Walls up every cell whose distance from the goal is in `distances`, except the ends.
pub fn bar(draft: &mut Draft, distances: Range<usize>) {
    let ends @ [_, goal] = corners(draft.size());
    for cell in cells(draft.size()).filter(|cell| distances.contains(&cell.distance(goal))) {
        draft.case.cells.set(cell, WALL);
    }
    draft.set_ends(&ends);
}

/// Makes the shortest walk double back: up as well as down, or left as well as right.
pub fn wind(draft: &mut Draft) -> Result<()> {
    let shape = draft.random.pick(&[Shape::Lanes, Shape::Columns, Shape::Diagonal, Shape::Maze]);
    make(draft, shape, &[], 1)?;
    join(draft)
}

pub fn is_wall(puzzle: &Puzzle<'_>, cell: Cell) -> bool {
    puzzle.tile(cell) == Some(Tile::Wall)
}

/// The cells on a shortest walk to each cell that goes through no wall, both ends counted.
pub fn lengths(puzzle: &Puzzle<'_>, search: SlippingSearch) -> Result<Table> {
    let step = |length, cell| (!is_wall(puzzle, cell)).then_some(length + 1);
    search.explore([(Cell::new(0, 0), 1)], step)
}

/// The least that any of the tables has at the bottom right.
pub fn read_off(puzzle: &Puzzle<'_>, exhibits: &[Exhibit]) -> Option<[u32; 2]> {
    Some([exhibits.iter().filter_map(|exhibit| exhibit.table.get(goal_of(puzzle))).min()?, 0])
}

/// Why a walk's length is not `claim`. `rule` says which walks there are.
pub fn refute_length(solution: &SolvedPuzzle<'_>, claim: ClaimedAnswer, rule: &str) -> String {
    match (solution.value(), claim.number()) {
        (None, _) => format!("No walk {rule} gets to the bottom right at all."),
        (Some(cells), None) => {
            format!("There is a walk: the marked one, of {}.", count(cells, "cell"))
        }
        (Some(cells), Some(claimed)) if claimed > cells => {
            format!(
                "The marked walk has only {}, so {claimed} is not the fewest.",
                count(cells, "cell")
            )
        }
        (Some(cells), Some(claimed)) => format!(
            "Every walk {rule} has at least {}, both ends counted, so none has {claimed}.",
            count(cells, "cell")
        ),
    }
}
