//! A walker who has to get away ahead of a hazard that spreads around walls.

use gridtide_core::Cell;
use gridtide_core::puzzle::{Puzzle, Tile};

use super::sources;
use crate::draw::{Change, Look, Looks, Map, Spreads, Walk};
use crate::grid::{Table, cells};
use crate::plumbing::trouble::Result;
use crate::plumbing::words::{count, place};
use crate::puzzles::contest::Case;
use crate::puzzles::explain::{Claim, Exhibit, end};
use crate::puzzles::generate::{Draft, OwnShape, Shape};
use crate::puzzles::solution::Solution;
use crate::puzzles::{Kind, Move};

pub const CHANGE: Option<Change> =
    Some(Change { spreads: Spreads::AroundWalls, walk: Walk::Ahead, unit: "minute" });

/// A [`Kind`] of puzzle, given as what tells it from the other races.
pub struct Race {
    /// As in "the fire".
    pub hazard: &'static str,
    /// As in "the walker gets to the den".
    pub escape: &'static str,
    /// What follows the minutes in the caption.
    pub footnote: &'static str,
    /// The title of the hazard's table.
    pub arrivals: &'static str,
    /// The minutes that are still to go from `cell`, if the walk may end there.
    pub exit: fn(&Puzzle<'_>, Cell) -> Option<u32>,
    pub make: fn(&mut Draft, Shape) -> Result<()>,
    pub shapes: &'static [OwnShape],
    /// Its ground is in the order that [`sources::look`] takes.
    pub looks: &'static Looks,
}

impl Kind for Race {
    fn make(&self, draft: &mut Draft, shape: Shape) -> Result<()> {
        (self.make)(draft, shape)
    }

    fn own_shapes(&self) -> &'static [OwnShape] {
        self.shapes
    }

    fn moves(&self, case: &Case) -> Vec<Move> {
        sources::moves(case)
    }

    fn looks(&self) -> &'static Looks {
        self.looks
    }

    fn look(&self, map: &Map<'_>, cell: Cell) -> [Look; 2] {
        sources::look(map, cell, self.looks)
    }

    fn exhibits(&self, puzzle: &Puzzle<'_>) -> Result<Vec<Exhibit>> {
        let [hazard, walker] = tables(puzzle)?;
        Ok(vec![Exhibit::new(self.arrivals, hazard), Exhibit::new("Walker at minute", walker)])
    }

    fn caption(&self, solution: &Solution<'_>) -> String {
        let Self { hazard, escape, footnote, .. } = self;
        match solution.value() {
            Some(minutes) => {
                format!("The walker gets {escape} in {}{footnote}.", count(minutes, "minute"))
            }
            None => format!("There is no way {escape} that stays ahead of the {hazard}."),
        }
    }

    fn refute(&self, solution: &Solution<'_>, claim: Claim) -> Result<String> {
        let (Self { hazard, escape, .. }, puzzle) = (self, &solution.puzzle);
        let Some(claimed) =
            claim.number().filter(|&claimed| solution.value().is_none_or(|best| claimed < best))
        else {
            let minutes = count(solution.answer, "minute");
            return Ok(format!(
                "The marked route gets {escape} in {minutes}, and is ahead of the {hazard} all the way."
            ));
        };
        let size = puzzle.size();
        let exits = cells(size).filter(|&cell| is_open(puzzle, cell));
        let exits = exits.filter_map(|cell| Some((cell, (self.exit)(puzzle, cell)?)));
        let to_go = Table::explore(size, exits, |minutes, cell| {
            is_open(puzzle, cell).then_some(minutes + 1)
        })?;
        let Some(fastest) = to_go.get(end(puzzle, 0)) else {
            return Ok(format!("Walls leave no way {escape}, whatever the {hazard} does."));
        };
        // A way that is quick enough has a first cell that is not safe. This is the best of those.
        let [arrivals, walker] = tables(puzzle)?;
        let steps = walker
            .reached()
            .flat_map(|(cell, minute)| cell.neighbours(size).map(move |next| (next, minute + 1)));
        let caught = steps.filter_map(|(cell, minute)| {
            let arrival = arrivals.get(cell).filter(|&arrival| arrival <= minute)?;
            Some((minute + to_go.get(cell)?, cell, minute, arrival))
        });
        Ok(match caught.min() {
            Some((_, cell, minute, arrival)) if claimed >= fastest => format!(
                "A way {escape} in {} needs a cell such as {} at minute {minute}, but the {hazard} is \
                 there at minute {arrival}, and the walker must be strictly earlier.",
                count(claimed, "minute"),
                place(cell)
            ),
            _ => format!(
                "Even with no {hazard} it takes {} to get {escape}, not {claimed}.",
                count(fastest, "minute")
            ),
        })
    }
}

/// When the hazard comes to each cell, and when the walker can, ahead of it.
fn tables(puzzle: &Puzzle<'_>) -> Result<[Table; 2]> {
    let hazard = sources::arrivals(puzzle)?;
    let walker = Table::explore(puzzle.size(), [(end(puzzle, 0), 0)], |minute, cell| {
        let is_safe = hazard.get(cell).is_none_or(|arrival| minute + 1 < arrival);
        (is_safe && is_open(puzzle, cell)).then_some(minute + 1)
    })?;
    Ok([hazard, walker])
}

fn is_open(puzzle: &Puzzle<'_>, cell: Cell) -> bool {
    puzzle.tile(cell) != Some(Tile::Wall)
}
