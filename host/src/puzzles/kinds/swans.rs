//! Two swans on a lake that thaws.

use gridtide_core::Cell;
use gridtide_core::puzzle::{Puzzle, Tile};

use crate::draw::{Look, Walk, colour};
use crate::plumbing::trouble::Result;
use crate::plumbing::words::count;
use crate::puzzles::arrivals::Spreads;
use crate::puzzles::generate::{Draft, Shape};
use crate::puzzles::looks::{Change, Looks, Scenery};
use crate::puzzles::parts::{Depicting, Explaining, Generating, Judging};
use crate::puzzles::reasons::{ClaimedAnswer, Exhibit, goal_of, start_of, tiles};
use crate::puzzles::slips::Searches;
use crate::puzzles::solution::SolvedPuzzle;

const DENSITIES: [usize; 7] = [3000, 5000, 7000, 8000, 9000, 9700, 9950];

/// Thicker walls take days to melt, so that a corridor's breaks decide the answer.
const THICKNESSES: [usize; 4] = [1, 1, 5, 12];

const WATER: Look = Look::new('.', "water", colour::BLUE);
const MELTED: Look = Look::new('~', "melted by then", colour::SKY);
const ICE: Look = Look::new('X', "ice", colour::SNOW);

pub struct SwansKind;

impl Generating for SwansKind {
    fn make(&self, draft: &mut Draft, shape: Shape) -> Result<()> {
        draft.lay_thick(shape, &DENSITIES, draft.by_seed(&THICKNESSES))?;
        let swans = draft.pick_ends(shape);
        draft.set_ends(&swans);
        Ok(())
    }

    fn make_longest(&self, draft: &mut Draft) -> Result<()> {
        self.make(draft, Shape::Solid)
    }
}

impl Judging for SwansKind {}

impl Depicting for SwansKind {
    fn looks(&self) -> &'static Looks {
        const {
            &Looks {
                ground: &[WATER, MELTED, ICE],
                ends: [Look::start('L', "swan"), Look::finish('L', "swan")],
                change: Some(Change {
                    spreads: Spreads::Everywhere,
                    walk: Walk::After,
                    unit: "day",
                }),
            }
        }
    }

    fn look(&self, map: &Scenery<'_>, cell: Cell) -> [Look; 2] {
        if map.holds(cell, Tile::Ice) { [ICE, MELTED] } else { [WATER; 2] }
    }
}

impl Explaining for SwansKind {
    fn caption(&self, solution: &SolvedPuzzle<'_>) -> String {
        let swim = count(solution.route.steps(), "step");
        format!("The swans meet on day {}, by a swim of {swim}.", solution.answer)
    }

    fn exhibits(&self, puzzle: &Puzzle<'_>, searches: Searches) -> Result<Vec<Exhibit>> {
        let water = tiles(puzzle, Tile::Water).map(|cell| (cell, 0));
        let melts = searches.spread.explore(water, |day, _| Some(day + 1))?;
        let later = |day: u32, cell| Some(day.max(melts.get(cell)?));
        let joins = searches.walk.explore([(start_of(puzzle), 0)], later)?;
        Ok(vec![
            Exhibit::new("Water from day", melts),
            Exhibit::new("First swan there on day", joins),
        ])
    }

    fn read_off(&self, puzzle: &Puzzle<'_>, exhibits: &[Exhibit]) -> Option<[u32; 2]> {
        Some([exhibits[1].table.get(goal_of(puzzle))?, 0])
    }

    fn refute(&self, solution: &SolvedPuzzle<'_>, claim: ClaimedAnswer) -> Result<String> {
        let (day, claimed) = (solution.answer, claim.number().unwrap_or(0));
        Ok(if Some(claimed) < solution.value() {
            format!(
                "On day {claimed} ice still parts the swans: every way between them has some until day {day}."
            )
        } else {
            format!(
                "The marked route is all water on day {day}, so the swans need not wait for day {claimed}."
            )
        })
    }
}
