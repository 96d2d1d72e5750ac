//! A walk through the least garbage, and then past the least.

use gridtide_core::Cell;
use gridtide_core::puzzle::{Puzzle, Tile};

use crate::draw::{Look, colour};
use crate::grid::is_on_border;
use crate::plumbing::trouble::Result;
use crate::plumbing::words::count;
use crate::puzzles::contest::BrokenPromise;
use crate::puzzles::generate::{Draft, Shape};
use crate::puzzles::looks::{Looks, Scenery};
use crate::puzzles::parts::{Depicting, Explaining, Generating, Judging, largest_of};
use crate::puzzles::reasons::{ClaimedAnswer, Exhibit, goal_of, start_of};
use crate::puzzles::slips::Searches;
use crate::puzzles::solution::SolvedPuzzle;

const DENSITIES: [usize; 7] = [500, 1500, 2500, 3500, 5000, 7000, 9000];

/// What garbage costs, where a cell beside it costs 1. No small map has so many cells.
const GARBAGE_COST: u32 = 1 << 16;

const CLEAR: Look = Look::new('.', "clear", colour::SNOW);
const BESIDE: Look =
    Look::new(':', "beside garbage", [170, 210, 236]).crossed('+', "route beside garbage");
const GARBAGE: Look =
    Look::new('g', "garbage", colour::SLATE).crossed('#', "route through garbage");

pub struct ForestKind;

impl Generating for ForestKind {
    fn make(&self, draft: &mut Draft, shape: Shape) -> Result<()> {
        let size = draft.size();
        draft.lay(shape, &DENSITIES)?;
        let outside = |cell| is_on_border(cell, size);
        let ends = draft.pick_ends_among(shape, [&outside, &|cell| !outside(cell)]);
        draft.set_ends(&ends);
        Ok(())
    }

    fn make_longest(&self, draft: &mut Draft) -> Result<()> {
        largest_of(self, draft, &[Shape::Diagonal, Shape::Lanes, Shape::Columns, Shape::Solid])
    }
}

impl Judging for ForestKind {
    fn broken_promise(&self, puzzle: &Puzzle<'_>) -> Result<Option<BrokenPromise>> {
        let promises = [
            (start_of(puzzle), true, "'S' inside", "it on the border"),
            (goal_of(puzzle), false, "'F' on the border", "it inside"),
        ];
        let broken = promises
            .into_iter()
            .filter(|&(cell, on_border, ..)| is_on_border(cell, puzzle.size()) != on_border);
        let first = broken.min();
        Ok(first.map(|(cell, _, found, expected)| BrokenPromise {
            cell: Some(cell),
            found,
            expected,
        }))
    }
}

impl Depicting for ForestKind {
    fn looks(&self) -> &'static Looks {
        const { &Looks { ground: &[CLEAR, BESIDE, GARBAGE], ends: Look::ENDS, change: None } }
    }

    fn look(&self, map: &Scenery<'_>, cell: Cell) -> [Look; 2] {
        match toll(&map.puzzle, cell) {
            0 => [CLEAR; 2],
            1 => [BESIDE; 2],
            _ => [GARBAGE; 2],
        }
    }
}

impl Explaining for ForestKind {
    fn caption(&self, solution: &SolvedPuzzle<'_>) -> String {
        let [garbage, beside] = solution.answer.values().unwrap_or_default();
        let (walk, garbage) = (count(solution.route.steps(), "step"), count(garbage, "cell"));
        format!("The walk of {walk} crosses {garbage} of garbage, and {beside} beside it.")
    }

    fn exhibits(&self, puzzle: &Puzzle<'_>, searches: Searches) -> Result<Vec<Exhibit>> {
        let pay = |cost, cell| Some(cost + toll(puzzle, cell));
        let costs = searches.walk.explore([(start_of(puzzle), 0)], pay)?;
        let spell = |cost| format!("{}/{}", cost / GARBAGE_COST, cost % GARBAGE_COST);
        Ok(vec![Exhibit { spell, ..Exhibit::new("Least garbage/beside garbage from S", costs) }])
    }

    fn read_off(&self, puzzle: &Puzzle<'_>, exhibits: &[Exhibit]) -> Option<[u32; 2]> {
        exhibits[0]
            .table
            .get(goal_of(puzzle))
            .map(|cost| [cost / GARBAGE_COST, cost % GARBAGE_COST])
    }

    fn refute(&self, solution: &SolvedPuzzle<'_>, claim: ClaimedAnswer) -> Result<String> {
        let [garbage, beside] = solution.answer.values().unwrap_or_default();
        let [claimed_garbage, claimed_beside] = claim.0.unwrap_or_default();
        let (through, past) = (count(garbage, "cell"), count(beside, "cell"));
        Ok(if claimed_garbage < garbage {
            format!(
                "Every route from S to F crosses at least {through} of garbage, not {claimed_garbage}."
            )
        } else if claimed_garbage > garbage {
            format!(
                "The marked route crosses only {through} of garbage, so {claimed_garbage} is not the fewest."
            )
        } else if claimed_beside < beside {
            format!(
                "Every route through {through} of garbage has at least {past} beside garbage, not {claimed_beside}."
            )
        } else {
            format!(
                "The marked route has only {past} beside garbage, not {claimed_beside}: \
                 a cell counts once, and S, F and g never do."
            )
        })
    }
}

/// What it costs to step on `cell`.
fn toll(puzzle: &Puzzle<'_>, cell: Cell) -> u32 {
    let is_garbage = |cell| puzzle.tile(cell) == Some(Tile::Garbage);
    if is_garbage(cell) {
        return GARBAGE_COST;
    }
    (!puzzle.ends().contains(&Some(cell)) && cell.neighbours(puzzle.size()).any(is_garbage)).into()
}
