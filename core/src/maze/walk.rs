//! What a route through a maze costs, and where it turns.

use super::heading::Heading;
use super::walls::{Maze, Wall};
use crate::grid::{Cell, Word};
use crate::search::Waypoints;

/// The cost of moving one cell. Costs count tenths of a cell.
pub const MOVE_COST: u32 = 10;

/// The highest [`Rules::turn_cost`]: 3,000 cells. It keeps every cost within 31 bits.
pub const MAX_TURN_COST: u32 = 30_000;

/// How a mouse may move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Rules {
    /// The cost of a quarter turn, in tenths of a cell, up to [`MAX_TURN_COST`].
    pub turn_cost: u32,
    /// Whether a route may cross a [`Wall::Unknown`], as that of an exploring mouse does.
    pub unknown_is_open: bool,
}

impl Rules {
    /// Whether a route may go through `wall`.
    pub const fn may_cross(self, wall: Wall) -> bool {
        match wall {
            Wall::Open => true,
            Wall::Closed => false,
            Wall::Unknown => self.unknown_is_open,
        }
    }

    /// The cost of turning by so many quarters and then moving one cell.
    const fn cost_of_move(self, turns: u32) -> u32 {
        self.turn_cost.saturating_mul(turns).saturating_add(MOVE_COST)
    }
}

/// What a route adds up to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Totals {
    /// The number of moves, which is one less than that of cells.
    pub length: u32,
    /// The number of quarter turns, with any that the mouse makes before its first move.
    pub turns: u32,
    /// The cost of the moves and the turns, in tenths of a cell.
    pub cost: u32,
}

impl<M: AsRef<[Word]>> Maze<M> {
    /// Adds up a route that was found elsewhere.
    ///
    /// Gives `None` unless `cells` lead from the start to a goal, each next to the one before with
    /// no wall between them, at a cost that fits in a `u32`.
    pub fn walk(&self, rules: Rules, cells: impl IntoIterator<Item = Cell>) -> Option<Totals> {
        let mut cells = cells.into_iter();
        let mut here = cells.next().filter(|&first| first == self.start())?;
        let (mut facing, mut totals) = (Heading::North, Totals::default());
        for next in cells {
            let heading = Heading::between(here, next)?;
            if !rules.may_cross(self.wall(here, heading)) {
                return None;
            }
            let turns = facing.turns_to(heading);
            totals.cost = totals.cost.checked_add(rules.cost_of_move(turns))?;
            totals.length += 1;
            totals.turns += turns;
            (here, facing) = (next, heading);
        }
        self.is_goal(here).then_some(totals)
    }
}

/// The two ends of a route, and the cells between them where it turns.
pub fn waypoints(cells: impl IntoIterator<Item = Cell>) -> impl Iterator<Item = Cell> {
    Waypoints::turns(cells)
}
