//! A walker against a hazard, with no arrival times.
//!
//! The textbook spreads the hazard first, and then searches from the walker with the times at hand.
//! Here the two breadth-first searches take turns, a level at a time and the hazard first. They
//! share one map, so each cell goes to whoever comes first, and to the hazard in a tie.
//!
//! ```text
//! * . . . . S . .        * * * S S S S S
//! . . # # # . . .   ->   * * # # # S S S
//! ```
//!
//! That keeps the hazard out of the walker's cells, which is untrue but harmless. Had it entered
//! one, it would be behind the walker there, and so behind the walker wherever it went next.

use crate::grid::{Cell, Direction, Size, Tiles, Word};
use crate::search::arena::Arena;
use crate::search::breadth_first::flood_map;
use crate::search::error::Error;
use crate::search::map::Map;
use crate::search::path::Reached;
use crate::search::wave::{Levels, Wave};

/// Where a walker is safe from a [`Tide`](crate::Tide).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Exit {
    /// One cell that the walker can enter and the hazard cannot, whatever the map says of it.
    Refuge(Cell),
    /// Off the map, which is one more step from any cell of the border.
    Border,
}

impl Exit {
    pub(super) const fn refuge(self) -> Option<Cell> {
        if let Self::Refuge(refuge) = self { Some(refuge) } else { None }
    }

    /// The step into the refuge, if there is one.
    pub(super) fn step_in_from(self, cell: Cell) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&direction| self == Self::Refuge(direction.step(cell)))
    }

    /// Marks the cells from which one step leads out.
    fn mark_goals(self, tiles: Tiles, goals: &mut [Word]) {
        let size @ Size { rows, cols } = tiles.size();
        let mut mark = |row, col| {
            let (word, bit) = tiles.locate(Cell::new(row, col));
            goals[word] |= bit;
        };
        if let Some(refuge) = self.refuge() {
            return refuge.neighbours(size).for_each(|cell| mark(cell.row, cell.col));
        }
        (0..rows).for_each(|row| [0, cols - 1].into_iter().for_each(|col| mark(row, col)));
        (0..cols).for_each(|col| [0, rows - 1].into_iter().for_each(|row| mark(row, col)));
    }
}

/// A map with no visited cell, and a wave at the hazard's sources.
pub struct Race<'a, 'm> {
    pub map: &'a mut Map<'m>,
    pub hazard: &'a mut Wave<'m>,
}

impl Race<'_, '_> {
    /// The memory for the walker.
    pub const fn words(size: Size) -> usize {
        Tiles::new(size).words() + Wave::words(size)
    }

    /// Of the cells one step from `exit` that the walker reaches soonest, the first in reading
    /// order.
    pub fn run(mut self, start: Cell, exit: Exit, mut arena: Arena<'_>) -> Result<Reached, Error> {
        let tiles = self.map.tiles();
        let goals = arena.cleared(tiles.words());
        exit.mark_goals(tiles, goals);
        let refuge = exit.refuge().filter(|&refuge| !self.map.is_wall(refuge));
        refuge.iter().for_each(|&refuge| self.map.set_walls(tiles.locate(refuge), true));
        let goal = self.take_turns(start, goals, &mut Wave::new(tiles.words(), &mut arena));
        refuge.iter().for_each(|&refuge| self.map.set_walls(tiles.locate(refuge), false));
        goal.ok_or(Error::Unreachable)
    }

    fn take_turns(
        &mut self,
        start: Cell,
        goals: &[Word],
        walker: &mut Wave<'_>,
    ) -> Option<Reached> {
        let (tiles, mut times, mut goal) = (self.map.tiles(), Levels::only(0), None::<Cell>);
        walker.restart(tiles.locate(start));
        loop {
            // Once the hazard is at its end, the walker has no one to wait for.
            times.last = if self.spread(start, times.current) { times.current } else { u32::MAX };
            let goes_on = flood_map((self.map, walker), &mut times, |map, word, bits, times| {
                map.label(word, bits, odd_at(times.current));
                if bits & goals[word] != 0 {
                    goal = tiles.cells_in(word, bits & goals[word]).chain(goal).min();
                    times.stop();
                }
                bits
            });
            if goal.is_some() || !goes_on {
                return goal.map(|cell| Reached { cell, time: times.current });
            }
            times.current += 1;
        }
    }

    /// Lets the hazard take its cells of `time`, and says whether it goes on.
    ///
    /// Their labels must not lead the walker's path astray. If the walker has a cell at time `t`,
    /// the hazard has its neighbours at `t` or `t + 1`, never earlier. So each gets the label of
    /// the next time at which the walker could stand on its colour of the chessboard, which is `t +
    /// 1`.
    #[inline(always)]
    fn spread(&mut self, start: Cell, time: u32) -> bool {
        let walkers_colour = Tiles::chessboard(start.row + start.col + time as usize);
        let odd = walkers_colour & odd_at(time) | !walkers_colour & odd_at(time + 1);
        flood_map((self.map, self.hazard), &mut Levels::only(time), |map, word, bits, _| {
            map.label(word, bits, odd);
            bits
        })
    }
}

/// All cells if the level of `time` is odd, and otherwise none.
#[inline(always)]
const fn odd_at(time: u32) -> Word {
    (time as Word / 2 % 2).wrapping_neg()
}
