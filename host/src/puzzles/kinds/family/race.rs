//! A walker who has to get away ahead of a hazard that spreads around walls.

use gridtide_core::Cell;
use gridtide_core::puzzle::{Puzzle, Tile};

use super::sources;
use crate::draw::{Look, Walk};
use crate::grid::{Table, cells};
use crate::plumbing::trouble::Result;
use crate::plumbing::words::{count, place};
use crate::puzzles::arrivals::Spreads;
use crate::puzzles::generate::{Draft, OwnShape, Shape};
use crate::puzzles::looks::{Change, Looks, Scenery};
use crate::puzzles::parts::{Depicting, Explaining, Generating, Judging};
use crate::puzzles::reasons::{ClaimedAnswer, Exhibit, start_of};
use crate::puzzles::slips::Searches;
use crate::puzzles::solution::SolvedPuzzle;

pub const CHANGE: Option<Change> =
    Some(Change { spreads: Spreads::AroundWalls, walk: Walk::Ahead, unit: "minute" });

/// A kind of puzzle, given as what tells it from the other races.
pub struct RaceKind {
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

impl Generating for RaceKind {
    fn make(&self, draft: &mut Draft, shape: Shape) -> Result<()> {
        (self.make)(draft, shape)
    }

    fn own_shapes(&self) -> &'static [OwnShape] {
        self.shapes
    }
}

impl Judging for RaceKind {}

impl Depicting for RaceKind {
    fn looks(&self) -> &'static Looks {
        self.looks
    }

    fn look(&self, map: &Scenery<'_>, cell: Cell) -> [Look; 2] {
        sources::look(map, cell, self.looks)
    }
}

impl Explaining for RaceKind {
    fn caption(&self, solution: &SolvedPuzzle<'_>) -> String {
        let Self { hazard, escape, footnote, .. } = self;
        match solution.value() {
            Some(minutes) => {
                format!("The walker gets {escape} in {}{footnote}.", count(minutes, "minute"))
            }
            None => format!("There is no way {escape} that stays ahead of the {hazard}."),
        }
    }

    fn exhibits(&self, puzzle: &Puzzle<'_>, searches: Searches) -> Result<Vec<Exhibit>> {
        let [hazard, walker] = tables(puzzle, searches)?;
        Ok(vec![Exhibit::new(self.arrivals, hazard), Exhibit::new("Walker at minute", walker)])
    }

    fn read_off(&self, puzzle: &Puzzle<'_>, exhibits: &[Exhibit]) -> Option<[u32; 2]> {
        let reached = exhibits[1].table.reached();
        let escapes =
            reached.filter_map(|(cell, minute)| Some(minute + (self.exit)(puzzle, cell)?));
        Some([escapes.min()?, 0])
    }

    fn refute(&self, solution: &SolvedPuzzle<'_>, claim: ClaimedAnswer) -> Result<String> {
        let (Self { hazard, escape, .. }, puzzle) = (self, &solution.puzzle);
        let is_too_soon = |&claimed: &u32| solution.value().is_none_or(|best| claimed < best);
        let Some(claimed) = claim.number().filter(is_too_soon) else {
            let minutes = count(solution.answer, "minute");
            return Ok(format!(
                "The marked route gets {escape} in {minutes}, and is ahead of the {hazard} all the way."
            ));
        };
        let (size, searches) = (puzzle.size(), Searches::faultless(puzzle.size()));
        let exits = cells(size).filter(|&cell| is_open(puzzle, cell));
        let exits = exits.filter_map(|cell| Some((cell, (self.exit)(puzzle, cell)?)));
        let step = |minutes, cell| is_open(puzzle, cell).then_some(minutes + 1);
        let to_go = searches.walk.explore(exits, step)?;
        let unhindered = format!("Even if the {hazard} did not spread,");
        match to_go.get(start_of(puzzle)) {
            None => return Ok(format!("{unhindered} there would be no way {escape}.")),
            Some(fastest) if claimed < fastest => {
                let fastest = count(fastest, "minute");
                return Ok(format!(
                    "{unhindered} it would take {fastest} to get {escape}, not {claimed}."
                ));
            }
            Some(_) => {}
        }
        // Each way that is quick enough passes one of these, where the walker is too late at best.
        let [arrivals, walker] = tables(puzzle, searches)?;
        let mut traps = cells(size).filter_map(|cell| {
            let minute = cell.neighbours(size).filter_map(|from| walker.get(from)).min()? + 1;
            let arrival = arrivals.get(cell).filter(|&arrival| arrival <= minute)?;
            (minute + to_go.get(cell)? <= claimed).then_some((cell, minute, arrival))
        });
        let every_way = format!("Every way {escape} in {} or less", count(claimed, "minute"));
        let rule = "and the walker must be strictly earlier";
        Ok(match (traps.next(), traps.next()) {
            (Some((cell, minute, arrival)), None) => format!(
                "{every_way} goes through {}, at minute {minute} at best. The {hazard} is there at \
                 minute {arrival}, {rule}.",
                place(cell)
            ),
            _ => format!("{every_way} has a cell that the {hazard} gets to as soon, {rule}."),
        })
    }
}

/// When the hazard comes to each cell, and when the walker can, ahead of it.
fn tables(puzzle: &Puzzle<'_>, searches: Searches) -> Result<[Table; 2]> {
    let hazard = sources::arrivals(puzzle, searches.spread)?;
    let walker = searches.walk.explore([(start_of(puzzle), 0)], |minute, cell| {
        let is_safe = hazard.get(cell).is_none_or(|arrival| minute + 1 < arrival);
        (is_safe && is_open(puzzle, cell)).then_some(minute + 1)
    })?;
    Ok([hazard, walker])
}

/// Whether the walker could stand there, if the hazard did not spread.
fn is_open(puzzle: &Puzzle<'_>, cell: Cell) -> bool {
    !matches!(puzzle.tile(cell), Some(Tile::Wall | Tile::Source))
}
