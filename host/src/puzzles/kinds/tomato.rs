//! The day on which the last tomato in a box ripens.

use gridtide_core::Cell;
use gridtide_core::puzzle::{Puzzle, Tile};

use super::family::sources;
use crate::draw::{Look, Walk, colour};
use crate::grid::{PERCENT, Table, cells};
use crate::plumbing::trouble::Result;
use crate::plumbing::words::{count, place};
use crate::puzzles::arrivals::Spreads;
use crate::puzzles::contest::{BrokenPromise, OPEN, SOURCE, WALL};
use crate::puzzles::generate::{Draft, OwnShape, Shape};
use crate::puzzles::looks::{Change, Looks, Scenery};
use crate::puzzles::parts::{Depicting, Explaining, Generating, Judging};
use crate::puzzles::reasons::{ClaimedAnswer, Exhibit, tiles};
use crate::puzzles::slips::Searches;
use crate::puzzles::solution::SolvedPuzzle;

const DENSITIES: [usize; 5] = [0, 500, 1500, 2500, 3500];

const SHAPES: [OwnShape; 4] = [
    OwnShape { name: "ripe", about: "no tomato is unripe", make: ripe },
    OwnShape::calm(calm),
    OwnShape::crowded(crowded),
    OwnShape::sealed(sealed),
];

const RIPE: Look = Look::new('O', "ripe at first", colour::EMBER);
const RIPENED: Look = Look::new('o', "ripened", colour::FLAME);
const UNRIPE: Look = Look::new('.', "unripe", [168, 216, 160]);
const EMPTY: Look = Look::new('#', "empty", colour::SLATE);

pub struct TomatoKind;

impl Generating for TomatoKind {
    fn make(&self, draft: &mut Draft, shape: Shape) -> Result<()> {
        draft.lay(shape, &DENSITIES)?;
        let [first, _] = draft.pick_ends(shape);
        if matches!(shape, Shape::Random | Shape::Sparse | Shape::Dense | Shape::Together) {
            sources::sprinkle(draft);
        }
        draft.case.cells.set(first, SOURCE);
        // Otherwise nearly every large box would have a tomato that never ripens.
        if shape.has_corridors() || draft.random.chance(70 * PERCENT) {
            empty_pockets(draft)
        } else {
            Ok(())
        }
    }

    fn own_shapes(&self) -> &'static [OwnShape] {
        &SHAPES
    }
}

impl Judging for TomatoKind {
    fn broken_promise(&self, puzzle: &Puzzle<'_>) -> Result<Option<BrokenPromise>> {
        let is_empty = cells(puzzle.size()).all(|cell| puzzle.tile(cell) == Some(Tile::Wall));
        Ok(is_empty.then_some(BrokenPromise {
            cell: None,
            found: "only empty slots",
            expected: "a tomato",
        }))
    }
}

impl Depicting for TomatoKind {
    fn looks(&self) -> &'static Looks {
        const {
            &Looks {
                ground: &[RIPE, RIPENED, UNRIPE, EMPTY],
                ends: [Look::start('S', "first of the chain"), Look::finish('F', "last to ripen")],
                change: Some(Change {
                    spreads: Spreads::AroundWalls,
                    walk: Walk::Along,
                    unit: "day",
                }),
            }
        }
    }

    fn look(&self, map: &Scenery<'_>, cell: Cell) -> [Look; 2] {
        sources::look(map, cell, self.looks())
    }
}

impl Explaining for TomatoKind {
    fn caption(&self, solution: &SolvedPuzzle<'_>) -> String {
        match (solution.value(), solution.route.ends()) {
            (None, _) => "Some tomatoes never ripen: no ripe one is joined to them.".to_owned(),
            (Some(day @ 1..), Some([_, last])) => {
                format!("The last tomato ripens on day {day}, at {}.", place(last))
            }
            _ => "No tomato is unripe to begin with.".to_owned(),
        }
    }

    fn exhibits(&self, puzzle: &Puzzle<'_>, searches: Searches) -> Result<Vec<Exhibit>> {
        Ok(vec![Exhibit::new("Ripe on day", sources::arrivals(puzzle, searches.spread)?)])
    }

    fn read_off(&self, puzzle: &Puzzle<'_>, exhibits: &[Exhibit]) -> Option<[u32; 2]> {
        let later = |day: u32, cell| Some(day.max(exhibits[0].table.get(cell)?));
        Some([tiles(puzzle, Tile::Open).try_fold(0, later)?, 0])
    }

    fn refute(&self, solution: &SolvedPuzzle<'_>, claim: ClaimedAnswer) -> Result<String> {
        let search = Searches::faultless(solution.puzzle.size()).spread;
        let days = sources::arrivals(&solution.puzzle, search)?;
        let last = tiles(&solution.puzzle, Tile::Open)
            .max_by_key(|&cell| days.get(cell).unwrap_or(u32::MAX));
        let Some(last) = last else {
            return Ok("No tomato is unripe to begin with, and then the answer is 0.".to_owned());
        };
        Ok(match (days.get(last), claim.number()) {
            (None, _) => {
                format!("The tomato at {} never ripens: no ripe one is joined to it.", place(last))
            }
            (Some(day), Some(claimed)) if claimed < day => format!(
                "On day {claimed} the tomato at {} is still unripe: it is {} from the nearest ripe one.",
                place(last),
                count(day, "step")
            ),
            (Some(day), _) => {
                format!("Every tomato is ripe on day {day}, and an empty slot (-1) need not ripen.")
            }
        })
    }
}

/// Takes out the tomatoes that would never ripen.
fn empty_pockets(draft: &mut Draft) -> Result<()> {
    let ripe = cells(draft.size()).filter(|&cell| draft.case.cells.get(cell) == SOURCE);
    let days = Table::steps(draft.size(), ripe, |cell| !draft.is_wall(cell))?;
    cells(draft.size())
        .filter(|&cell| days.get(cell).is_none())
        .for_each(|cell| draft.case.cells.set(cell, WALL));
    Ok(())
}

fn ripe(draft: &mut Draft) -> Result<()> {
    calm(draft)?;
    for cell in cells(draft.size()) {
        draft.case.cells.set(cell, if draft.is_wall(cell) { WALL } else { SOURCE });
    }
    Ok(())
}

fn calm(draft: &mut Draft) -> Result<()> {
    draft.lay(Shape::Random, &DENSITIES)?;
    let tomato = draft.anywhere();
    draft.case.cells.set(tomato, OPEN);
    Ok(())
}

fn crowded(draft: &mut Draft) -> Result<()> {
    sources::crowd(draft);
    Ok(())
}

/// All but one tomato ripen.
fn sealed(draft: &mut Draft) -> Result<()> {
    TomatoKind.make(draft, Shape::Sparse)?;
    let lonely = draft.anywhere();
    draft.case.cells.set(lonely, OPEN);
    draft.wall_in(lonely);
    Ok(())
}
