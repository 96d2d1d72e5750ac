//! Hadlock's algorithm: the fewest steps, as a 0-1 search.
//!
//! Every step leads towards the goal or away from it. A path with `d` steps away, or *detours*, is
//! `2d` longer than the straight distance, so the path with the fewest detours is the shortest.
//! Steps towards the goal therefore cost 0, and detours cost 1. It is A* with the Manhattan
//! distance for its estimate, and no heap.
//!
//! ```text
//! 1 1 # . .      detours from S; the search stops short of the cells `.`
//! S 0 # 1 G
//! 1 1 1 1 1
//! ```

use super::zero_one::{CostRules, StepCosts};
use crate::grid::{ByDirection, Cell, Tiles, Word};

/// Knows which steps lead towards a target.
#[derive(Clone, Copy)]
pub struct Compass {
    tiles: Tiles,
    /// Where the target's tile is: how many tiles are above it, and to its left.
    position: (usize, usize),
    /// The cells of that tile from which each step leads towards the target.
    in_line: ByDirection,
}

impl Compass {
    #[inline]
    pub const fn new(tiles: Tiles, target: Cell) -> Self {
        Self { tiles, position: Tiles::tile_of(target), in_line: Tiles::leading_to(target) }
    }

    /// The cells of `word` from which each step leads towards the target.
    #[inline(always)]
    pub fn towards(&self, word: usize) -> ByDirection {
        let ((band, place), (to_band, to_place)) = (self.tiles.position(word), self.position);
        let [up, right, down, left] = self.in_line;
        let all_if = |condition: bool| Word::from(condition).wrapping_neg();
        // A tile in line with the target's is divided as that one is. Any other is all on one side.
        let cells =
            |from: usize, to: usize, in_line| all_if(from > to) | all_if(from == to) & in_line;
        [
            cells(band, to_band, up),
            cells(to_place, place, right),
            cells(to_band, band, down),
            cells(place, to_place, left),
        ]
    }
}

impl CostRules for Compass {
    #[inline(always)]
    fn steps(&self, word: usize) -> StepCosts {
        StepCosts::free_from(self.towards(word))
    }
}

/// The steps between two cells of a grid when nothing is in the way.
#[inline(always)]
pub const fn manhattan(one: Cell, other: Cell) -> u32 {
    (one.row.abs_diff(other.row) + one.col.abs_diff(other.col)) as u32
}

/// The level at which a search from `start` to `goal` visits a cell, given its steps from `start`.
#[inline(always)]
pub fn detours([start, goal]: [Cell; 2]) -> impl Fn(Cell, u32) -> u32 + Copy {
    let straight = manhattan(start, goal);
    move |cell, steps| (steps + manhattan(cell, goal)).wrapping_sub(straight) / 2
}
