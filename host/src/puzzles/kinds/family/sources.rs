//! Maps on which something spreads from sources, around walls.

use gridtide_core::Cell;
use gridtide_core::puzzle::{Puzzle, Tile};

use crate::draw::Look;
use crate::grid::{PERCENT, Table, cells};
use crate::plumbing::trouble::Result;
use crate::puzzles::contest::SOURCE;
use crate::puzzles::generate::Draft;
use crate::puzzles::looks::{Looks, Scenery};
use crate::puzzles::reasons::tiles;
use crate::puzzles::slips::SlippingSearch;

/// Adds no source, a few or many, as the seed picks.
pub fn sprinkle(draft: &mut Draft) {
    const CELLS_A_SOURCE: usize = 50;
    let many = 2 + draft.size().rows * draft.size().cols / CELLS_A_SOURCE;
    for _ in 0..draft.random.pick(&[0, 1, 1, 1, 2, 3, many]) {
        let cell = draft.anywhere();
        add(draft, cell);
    }
}

/// Adds a source, unless an end is there.
pub fn add(draft: &mut Draft, cell: Cell) {
    if !draft.case.ends.contains(&cell) {
        draft.case.cells.set(cell, SOURCE);
    }
}

/// Makes sources of half the cells in the top third. That is too many for a queue as long
/// as a side, and for a search from each in turn, where each finds shorter ways than the last.
pub fn crowd(draft: &mut Draft) {
    let rows = draft.size().rows.div_ceil(3);
    for cell in cells(draft.size()).take_while(|cell| cell.row < rows) {
        if draft.random.chance(50 * PERCENT) {
            add(draft, cell);
        }
    }
}

/// How a cell looks before what spreads has come to it, and after. The ground of `looks` is a
/// source, a cell that it has come to, an open cell and a wall.
pub fn look(map: &Scenery<'_>, cell: Cell, looks: &Looks) -> [Look; 2] {
    let [source, covered, open, wall] = [0, 1, 2, 3].map(|index| &looks.ground[index]);
    match map.puzzle.tile(cell) {
        Some(Tile::Source) => [*source; 2],
        Some(Tile::Wall) => [*wall; 2],
        _ => [*open, *covered],
    }
}

/// When what spreads comes to each cell. It enters no wall, and not the goal.
pub fn arrivals(puzzle: &Puzzle<'_>, search: SlippingSearch) -> Result<Table> {
    let is_open = |cell| puzzle.tile(cell) != Some(Tile::Wall) && Some(cell) != puzzle.ends()[1];
    let sources = tiles(puzzle, Tile::Source).map(|cell| (cell, 0));
    search.explore(sources, |time, cell| is_open(cell).then_some(time + 1))
}
