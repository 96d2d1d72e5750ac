//! What a puzzle needs in order to say how its cells look.

use gridtide_core::Cell;
use gridtide_core::puzzle::{Form, Puzzle, Tile};

use super::arrivals::Spreads;
use crate::draw::{Look, SHADES, Walk};
use crate::grid::cells;

/// How a map changes: something spreads from its vents, its water or its sources.
#[derive(Clone, Copy)]
pub struct Change {
    pub spreads: Spreads,
    pub walk: Walk,
    /// What the clock counts, as in "day 3".
    pub unit: &'static str,
}

/// All that is the same in every picture of one kind of puzzle.
pub struct Looks {
    /// Every look that a cell may have, besides land, in the legend's order.
    pub ground: &'static [Look],
    pub ends: [Look; 2],
    /// `None` if the map stays as it is.
    pub change: Option<Change>,
}

/// A puzzle as its looks are chosen.
pub struct Scenery<'a> {
    pub puzzle: Puzzle<'a>,
    /// The lowest and the highest land, on an island.
    pub heights: Option<[u16; 2]>,
}

impl<'a> Scenery<'a> {
    pub fn new(puzzle: Puzzle<'a>) -> Self {
        let widen = |[low, high]: [u16; 2], cell| match puzzle.tile(cell) {
            Some(Tile::Land { height }) => [low.min(height), high.max(height)],
            _ => [low, high],
        };
        let is_island = puzzle.problem().description().form == Form::Island;
        Self { puzzle, heights: is_island.then(|| cells(puzzle.size()).fold([u16::MAX, 0], widen)) }
    }

    pub fn holds(&self, cell: Cell, tile: Tile) -> bool {
        self.puzzle.tile(cell) == Some(tile)
    }

    /// The shades are spread over the heights that this map has.
    pub fn land(&self, height: u16) -> Look {
        let [low, high] = self.heights.unwrap_or([height; 2]).map(u32::from);
        Look::land(((u32::from(height) - low) * u32::from(SHADES - 1) / (high - low).max(1)) as u8)
    }
}
