//! The cheapest route through a maze.

use super::heading::Heading;
use super::queue::Costs;
use super::turn_search::TurnSearch;
use super::walk::{MAX_TURN_COST, MOVE_COST, Rules, Totals};
use super::walls::Maze;
use crate::grid::{Cell, Word};
use crate::search::Error;

/// A cheapest route from the start of a maze to a goal.
#[derive(Clone, Copy, Debug)]
pub struct Route<'a> {
    maze: Maze<&'a [Word]>,
    rules: Rules,
    to_goal: Costs<'a>,
    cost: u32,
}

impl<M: AsRef<[Word]>> Maze<M> {
    /// Finds the cheapest route to any goal, in time O(n log n) for n cells.
    ///
    /// # Errors
    ///
    /// [`Error::Unreachable`] if there is none, [`Error::TooLarge`] for a turn cost over
    /// [`MAX_TURN_COST`], and [`Error::NotEnoughMemory`] if `scratch` is shorter than
    /// [`search_words`](super::search_words).
    pub fn route<'a>(&'a self, rules: Rules, scratch: &'a mut [Word]) -> Result<Route<'a>, Error> {
        search(self.as_borrowed(), rules, scratch)
    }
}

fn search<'a>(
    maze: Maze<&'a [Word]>,
    rules: Rules,
    scratch: &'a mut [Word],
) -> Result<Route<'a>, Error> {
    if rules.turn_cost > MAX_TURN_COST {
        return Err(Error::TooLarge);
    }
    let (cost, to_goal) = turn_search(maze, rules).search(maze.goals(), scratch)?;
    Ok(Route { maze, rules, to_goal, cost })
}

fn turn_search(
    maze: Maze<&[Word]>,
    rules: Rules,
) -> TurnSearch<impl Fn(Cell, Heading) -> Option<u32> + Copy> {
    TurnSearch {
        size: maze.size(),
        start: maze.start(),
        facing: Some(Heading::North),
        turn_cost: rules.turn_cost,
        move_cost: move |from, side| rules.may_cross(maze.wall(from, side)).then_some(MOVE_COST),
    }
}

impl<'a> Route<'a> {
    /// The cells from the start to the goal, both included.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone + use<'a> {
        turn_search(self.maze, self.rules).follow(self.cost, self.to_goal)
    }

    /// The length, the number of turns and the cost.
    pub fn totals(&self) -> Totals {
        let totals = self.maze.walk(self.rules, self.cells());
        debug_assert_eq!(totals.map(|totals| totals.cost), Some(self.cost));
        totals.unwrap_or_default()
    }
}
