//! The cheapest way when turns take time: Dijkstra's algorithm, where a state is a cell and a
//! heading, and an edge is a move or a quarter turn.
//!
//! 1. It searches backwards, from all the goals at once. The costs then say how far each state is
//!    from a goal, and the way is read off them from the start, with no memory of its own.
//! 2. A cheapest way never turns back, so north and south share a state, as do east and west.
//!    That halves the memory. The exception is a first move against the heading at the start, which
//!    pays for its two quarter turns as part of the move.

use core::iter;
use core::num::NonZeroUsize;

use super::heading::Heading;
use super::queue::{Costs, Tournament, UNREACHED};
use crate::grid::{Cell, Size, Word};
use crate::search::{Arena, Error};

/// The scratch memory for [`Maze::route`](super::Maze::route) and [`TurnSearch::cheapest`]: nine bytes
/// a cell, whatever a turn costs.
pub const fn search_words(size: Size) -> usize {
    Tournament::words(states(size))
}

const fn states(size: Size) -> usize {
    size.rows.saturating_mul(size.cols).saturating_mul(2)
}

/// The search of a [`Maze`](super::Maze), on any grid with four moves.
///
/// ```
/// use gridtide_core::maze::{self, TurnSearch, Heading};
/// use gridtide_core::{Cell, Error, Size};
///
/// const SIZE: Size = Size::new(3, 4);
/// let map = [b"...#", b"....", b"...."];
/// let move_cost = |from, heading: Heading| {
///     let Cell { row, col } = heading.step(from);
///     (map[row][col] == b'.').then_some(10)
/// };
/// let search = TurnSearch { size: SIZE, start: Cell::new(0, 0), facing: None, turn_cost: 5, move_cost };
/// let mut scratch = [0; maze::search_words(SIZE)];
/// let (cost, cells) = search.cheapest([Cell::new(2, 3)], &mut scratch)?;
/// assert_eq!(cost, 5 * 10 + 5);
/// assert!(maze::waypoints(cells).eq([Cell::new(0, 0), Cell::new(2, 0), Cell::new(2, 3)]));
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct TurnSearch<M> {
    /// The size of the grid.
    pub size: Size,
    /// Where the way begins.
    pub start: Cell,
    /// The heading at the start. With `None`, the first move may go any way at no cost.
    pub facing: Option<Heading>,
    /// The cost of a quarter turn, in the unit of the moves.
    pub turn_cost: u32,
    /// The cost of a move from a cell to its neighbour, or `None` if that is closed. It is asked
    /// only about moves within the grid, and 0 counts as 1.
    pub move_cost: M,
}

impl<M: Fn(Cell, Heading) -> Option<u32> + Copy> TurnSearch<M> {
    /// The cost of the cheapest way to any of `goals`, and its cells with both ends. The time is
    /// O(n log n) for n cells.
    ///
    /// # Errors
    ///
    /// [`Error::Unreachable`] if there is no way; [`Error::TooLarge`] if the search ends for want of
    /// more than 31 bits for a cost; [`Error::OutsideGrid`]; and [`Error::NotEnoughMemory`] if
    /// `scratch` is shorter than [`search_words`].
    pub fn cheapest<G: IntoIterator<Item = Cell>>(
        self,
        goals: G,
        scratch: &mut [Word],
    ) -> Result<(u32, impl Iterator<Item = Cell> + Clone + use<'_, M, G>), Error> {
        let (cost, to_goal) = self.search(goals, scratch)?;
        Ok((cost, self.follow(cost, to_goal)))
    }

    /// The cost from the start, and from each state that is cheaper.
    pub(super) fn search(
        self,
        goals: impl IntoIterator<Item = Cell>,
        scratch: &mut [Word],
    ) -> Result<(u32, Costs<'_>), Error> {
        let Self { size, start, facing, turn_cost, .. } = self;
        let mut queue =
            Tournament::new(states(size), &mut Arena::new(scratch, search_words(size))?);
        for goal in goals {
            if !size.contains(start) || !size.contains(goal) {
                return Err(Error::OutsideGrid);
            }
            queue.offer(self.state(goal, Heading::North), 0);
            queue.offer(self.state(goal, Heading::East), 0);
        }
        let cols = NonZeroUsize::new(size.cols).ok_or(Error::Unreachable)?;
        let mut dearest = 0;
        while let Some((state, cost)) = queue.pop() {
            let cell = Cell::new(state / 2 / cols, state / 2 % cols);
            if cell == start && facing.is_none_or(|facing| state == self.state(start, facing)) {
                return Ok((cost, queue.into_costs()));
            }
            let mut offer = |state, more| {
                dearest = cost.saturating_add(more).max(dearest);
                queue.offer(state, cost.saturating_add(more));
            };
            offer(state ^ 1, turn_cost);
            for heading in [Heading::ALL[state % 2], Heading::ALL[state % 2 + 2]] {
                let before = heading.opposite().step(cell);
                let is_about_turn = before == start && facing == Some(heading.opposite());
                if let Some(more) = self.price(before, heading, 2 * u32::from(is_about_turn)) {
                    offer(self.state(before, heading), more);
                }
            }
        }
        Err(if dearest < UNREACHED { Error::Unreachable } else { Error::TooLarge })
    }

    /// Each move is one that lowers the remaining cost by just what it costs. Straight on is tried
    /// first.
    pub(super) fn follow(
        self,
        cost: u32,
        to_goal: Costs<'_>,
    ) -> impl Iterator<Item = Cell> + Clone + use<'_, M> {
        let next = move |&(cell, facing, remaining): &(Cell, Option<Heading>, u32)| {
            [0, 1, 3, 2].into_iter().find_map(|quarters| {
                let heading = facing.unwrap_or(Heading::North).turned_right(quarters);
                let turns = facing.map_or(0, |facing| facing.turns_to(heading));
                let after = remaining.checked_sub(self.price(cell, heading, turns)?)?;
                let next = heading.step(cell);
                let is_on_the_way = to_goal.get(self.state(next, heading)) == Some(after);
                is_on_the_way.then_some((next, Some(heading), after))
            })
        };
        iter::successors(Some((self.start, self.facing, cost)), next).map(|(cell, ..)| cell)
    }

    /// The cost of turning by so many quarters and then moving one cell.
    fn price(&self, from: Cell, heading: Heading, turns: u32) -> Option<u32> {
        if !self.size.contains(from) || !self.size.contains(heading.step(from)) {
            return None;
        }
        let moving = (self.move_cost)(from, heading)?.max(1);
        Some(self.turn_cost.saturating_mul(turns).saturating_add(moving))
    }

    /// Even states face north or south, and odd ones east or west.
    const fn state(&self, cell: Cell, heading: Heading) -> usize {
        2 * (cell.row * self.size.cols + cell.col) + heading as usize % 2
    }
}
