//! Two swans on a lake that thaws.

use gridtide_core::Cell;
use gridtide_core::puzzle::{Puzzle, Tile};

use super::Kind;
use crate::draw::{Change, Look, Looks, Map, Spreads, Walk, colour};
use crate::grid::Table;
use crate::plumbing::trouble::Result;
use crate::plumbing::words::{count, place};
use crate::puzzles::explain::{Claim, Exhibit, end, tiles};
use crate::puzzles::generate::{Draft, Shape};
use crate::puzzles::solution::Solution;

const DENSITIES: [usize; 7] = [3000, 5000, 7000, 8000, 9000, 9700, 9950];

const WATER: Look = Look::new('.', "water", colour::BLUE);
const MELTED: Look = Look::new('~', "melted by then", colour::SKY);
const ICE: Look = Look::new('X', "ice", colour::SNOW);

pub struct Swans;

impl Kind for Swans {
    fn make(&self, draft: &mut Draft, shape: Shape) -> Result<()> {
        // Thicker walls take days to melt, so that a corridor's breaks decide the answer.
        draft.lay_thick(shape, &DENSITIES, [1, 1, 5, 12][draft.seed as usize % 4])?;
        let swans = draft.pick_ends(shape);
        draft.set_ends(&swans);
        Ok(())
    }

    fn make_longest(&self, draft: &mut Draft) -> Result<()> {
        self.make(draft, Shape::Solid)
    }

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

    fn look(&self, map: &Map<'_>, cell: Cell) -> [Look; 2] {
        if map.holds(cell, Tile::Ice) { [ICE, MELTED] } else { [WATER; 2] }
    }

    fn caption(&self, solution: &Solution<'_>) -> String {
        let swim = count(solution.route.steps(), "step");
        format!("The swans meet on day {}, by a swim of {swim}.", solution.answer)
    }

    fn exhibits(&self, puzzle: &Puzzle<'_>) -> Result<Vec<Exhibit>> {
        let [melts, joins] = days(puzzle)?;
        Ok(vec![
            Exhibit::new("Water from day", melts),
            Exhibit::new("First swan there on day", joins),
        ])
    }

    fn refute(&self, solution: &Solution<'_>, claim: Claim) -> Result<String> {
        let ([melts, _], day) = (days(&solution.puzzle)?, solution.value());
        let claimed = claim.number().unwrap_or(0);
        Ok(match solution.route.cells().find(|&cell| melts.get(cell) == day) {
            Some(last_ice) if Some(claimed) < day => format!(
                "On day {claimed} ice still parts the swans: the best way is closed at {} until day {}.",
                place(last_ice),
                solution.answer
            ),
            _ => format!(
                "The marked route is all water on day {}, so the swans need not wait for day {claimed}.",
                solution.answer
            ),
        })
    }
}

/// When each cell is water, and when water joins it to the first swan.
fn days(puzzle: &Puzzle<'_>) -> Result<[Table; 2]> {
    let melts = Table::steps(puzzle.size(), tiles(puzzle, Tile::Water), |_| true)?;
    let later = |day: u32, cell| Some(day.max(melts.get(cell)?));
    let joins = Table::explore(puzzle.size(), [(end(puzzle, 0), 0)], later)?;
    Ok([melts, joins])
}
