//! What it takes to turn a route's cost into its path.
//!
//! A step is on a cheapest path only if it wastes no toll of either rank. The second search takes
//! only some steps, so the minor costs of neighbours may differ by any amount, and each cell's is
//! kept in full. As with the potentials, a cell that the search has not visited has the goal's.

use super::potentials::Potentials;
use crate::grid::{Cell, Direction, Layout, Size, Tiles, Word};
use crate::search::arena::{Arena, words_for};
use crate::search::error::Error;
use crate::search::map::Map;
use crate::search::marks::Marks;
use crate::search::path::Path;
use crate::search::path::straight::Onward;
use crate::search::wave::Wave;

pub struct Tracer<'m> {
    tiles: Tiles,
    /// The minor tolls paid before each cell that is `counted`. The others hold anything.
    minor_costs: &'m mut [u32],
    counted: Marks<'m, 1>,
    onward: Onward<'m>,
}

impl<'m> Tracer<'m> {
    pub const fn words(size: Size) -> usize {
        let marks = Marks::<1>::words(Tiles::new(size).words()) + Onward::words(size);
        words_for::<u32>(Layout::new(size).cells()) + marks
    }

    pub fn new(tiles: Tiles, arena: &mut Arena<'m>) -> Self {
        let minor_costs = arena.take(tiles.layout().cells());
        let (counted, onward) = (Marks::new(tiles.words(), arena), Onward::new(tiles, arena));
        Self { tiles, minor_costs, counted, onward }
    }

    pub fn clear(&mut self) {
        self.counted.clear();
    }

    pub fn record(&mut self, word: usize, bits: Word, minor_cost: u32) {
        self.counted.edit(word)[0] |= bits;
        for cell in self.tiles.cells_in(word, bits) {
            self.minor_costs[self.tiles.layout().index(cell)] = minor_cost;
        }
    }

    /// Writes the path between `ends` into the wave.
    pub fn trace<'w>(
        &mut self,
        work: (&mut Map<'_>, &'w mut Wave<'_>),
        ends: [Cell; 2],
        potentials: &Potentials<'_>,
        (minor_tolls, before_goal): (Option<&[Word]>, u32),
    ) -> Result<Path<'w>, Error> {
        let Self { tiles, minor_costs, counted, onward } = self;
        let cost = |cell| match counted.has(0, tiles.locate(cell)) {
            true => minor_costs[tiles.layout().index(cell)],
            false => before_goal,
        };
        onward.trace(work, ends, &|word, bits, direction: Direction, _| {
            let tight = bits & potentials.tight(word, direction);
            let tolls = minor_tolls.map_or(0, |tolls| tolls[word]);
            if before_goal == 0 {
                return tight & !tolls;
            }
            tiles.filter(word, tight, |cell| {
                let toll = u32::from(tolls & Tiles::bit_of(cell) != 0);
                cost(cell) + toll == cost(direction.step(cell))
            })
        })
    }
}
