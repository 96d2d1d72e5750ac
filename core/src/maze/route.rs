//! The cheapest route: Dijkstra's algorithm, where a state is a cell and a heading, and an edge is a
//! move or a quarter turn.
//!
//! 1. It searches backwards, from all the goals at once. The costs then say how far each state is
//!    from a goal, and the route is read off them from the start, with no memory of its own.
//! 2. A cheapest route never turns back, so north and south share a state, as do east and west.
//!    That halves the memory. The exception is a first move to the south, which pays for its two
//!    quarter turns as part of the move.

use core::iter;

use super::heading::Heading;
use super::queue::{Costs, Queue};
use super::walk::{MAX_TURN_COST, Rules, Totals};
use super::walls::Maze;
use crate::grid::{Cell, Size, Word};
use crate::search::{Arena, Error};

/// The scratch memory for [`Maze::route`]: nine bytes a cell, whatever a turn costs.
pub const fn search_words(size: Size) -> usize {
    Queue::words(states(size))
}

const fn states(size: Size) -> usize {
    size.rows.saturating_mul(size.cols).saturating_mul(2)
}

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
    /// [`search_words`].
    pub fn route<'a>(&'a self, rules: Rules, scratch: &'a mut [Word]) -> Result<Route<'a>, Error> {
        search(self.as_borrowed(), rules, scratch)
    }

    /// Even states face north or south, and odd ones east or west.
    const fn state(&self, cell: Cell, heading: Heading) -> usize {
        2 * self.index(cell) + heading as usize % 2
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
    let size = maze.size();
    let mut queue = Queue::new(states(size), &mut Arena::new(scratch, search_words(size))?);
    for goal in maze.goals() {
        queue.offer(maze.state(goal, Heading::North), 0);
        queue.offer(maze.state(goal, Heading::East), 0);
    }
    let start = maze.state(maze.start(), Heading::North);
    while let Some((state, cost)) = queue.pop() {
        if state == start {
            return Ok(Route { maze, rules, to_goal: queue.into_costs(), cost });
        }
        queue.offer(state ^ 1, cost + rules.turn_cost);
        let cell = Cell::new(state / 2 / size.cols, state / 2 % size.cols);
        for side in [Heading::ALL[state % 2], Heading::ALL[state % 2 + 2]] {
            if rules.may_cross(maze.wall(cell, side)) {
                let before = maze.state(side.step(cell), side);
                let turns = if before == start && side == Heading::North { 2 } else { 0 };
                queue.offer(before, cost + rules.cost_of_move(turns));
            }
        }
    }
    Err(Error::Unreachable)
}

impl<'a> Route<'a> {
    /// The cells from the start to the goal, both included.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone + use<'a> {
        let route = *self;
        let first = (self.maze.start(), Heading::North, self.cost);
        iter::successors(Some(first), move |&mouse| route.next(mouse)).map(|(cell, ..)| cell)
    }

    /// The length, the number of turns and the cost.
    pub fn totals(&self) -> Totals {
        let totals = self.maze.walk(self.rules, self.cells());
        debug_assert_eq!(totals.map(|totals| totals.cost), Some(self.cost));
        totals.unwrap_or_default()
    }

    /// The move that lowers the `remaining` cost by just what it costs. Straight on is tried first.
    fn next(
        &self,
        (cell, facing, remaining): (Cell, Heading, u32),
    ) -> Option<(Cell, Heading, u32)> {
        [0, 1, 3, 2].into_iter().find_map(|quarters| {
            let heading = facing.turned_right(quarters);
            let after = remaining.checked_sub(self.rules.cost_of_move(facing.turns_to(heading)))?;
            let next = heading.step(cell);
            let is_on_route = self.rules.may_cross(self.maze.wall(cell, heading))
                && self.to_goal.get(self.maze.state(next, heading)) == Some(after);
            is_on_route.then_some((next, heading, after))
        })
    }
}
