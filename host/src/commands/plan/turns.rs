//! The cheapest way through some stops when turns have a cost.
//!
//! How a leg is best entered depends on how the next one leaves. So the legs are searched from the
//! last to the first, once for each heading that they may begin with, and a move onto a stop pays
//! for what its heading costs from there on.

use gridtide_core::maze::{self, TurnSearch};
use gridtide_core::{Cell, Direction, Error, Size, Word};

use crate::grid::Trail;
use crate::plumbing::memory::Pages;
use crate::plumbing::room;
use crate::plumbing::trouble::{Result, Trouble};

/// The search takes nine bytes a cell.
pub const LONGEST_SIDE: usize = 4096;

/// A grid on which turns have a cost. Costs count tenths of a cell.
pub struct TurnCosts<M> {
    pub size: Size,
    /// At the first stop.
    pub facing: Option<Direction>,
    pub turn_cost: u32,
    pub move_cost: M,
}

impl<M: Fn(Cell, Direction) -> Option<u32>> TurnCosts<M> {
    /// A leg from each of `stops` to the next, and from the last to the cheapest of `goals`.
    pub fn legs(&self, stops: &[Cell], goals: &[Cell]) -> Result<Option<Vec<Trail>>> {
        let mut stops = stops.to_vec();
        stops.dedup();
        let mut scratch = Pages::new(maze::search_words(self.size));
        let (mut choices, mut onward) = (Vec::new(), [0; 4]);
        for (index, &start) in stops.iter().enumerate().rev() {
            let targets = stops.get(index + 1..index + 2).unwrap_or(goals);
            let facings =
                if index == 0 { vec![self.facing] } else { Direction::ALL.map(Some).into() };
            let mut legs = Vec::new();
            for facing in facings {
                let Some(leg) = self.leg(start, facing, targets, onward, scratch.as_mut())? else {
                    return Ok(None);
                };
                legs.push(leg);
            }
            let least = legs.iter().map(|(cost, _)| *cost).min().unwrap_or(0);
            onward.iter_mut().zip(&legs).for_each(|(onward, (cost, _))| *onward = cost - least);
            choices.push(legs);
        }
        let mut heading = 0;
        let chosen = choices.into_iter().rev().map(|mut legs| {
            let (_, leg) = legs.swap_remove(heading);
            heading = headings(&leg).last().map_or(0, |heading| heading as usize);
            leg
        });
        Ok(Some(chosen.collect()))
    }

    /// `onward` is what it costs to arrive with each heading.
    fn leg(
        &self,
        start: Cell,
        facing: Option<Direction>,
        targets: &[Cell],
        onward: [u32; 4],
        scratch: &mut [Word],
    ) -> Result<Option<(u32, Trail)>> {
        let move_cost = |from, heading: Direction| {
            let arrives = targets.first() == Some(&heading.step(from));
            Some(
                (self.move_cost)(from, heading)?
                    + if arrives { onward[heading as usize] } else { 0 },
            )
        };
        let search =
            TurnSearch { size: self.size, start, facing, turn_cost: self.turn_cost, move_cost };
        match search.cheapest(targets.iter().copied(), scratch) {
            Ok((cost, cells)) => Ok(Some((cost, Trail::new(counted(cells))?))),
            Err(Error::Unreachable) => Ok(None),
            Err(Error::NotEnoughMemory { needed, .. }) => {
                Err(room::lacking(needed * size_of::<Word>()))
            }
            Err(_) => {
                Err(Trouble::new("the turns cost too much to add up: give a lower --turn-cost"))
            }
        }
    }
}

/// The quarter turns on a `path` of four moves, for one who begins `facing` that way.
pub fn count(path: &Trail, facing: Option<Direction>) -> u64 {
    let add = |(turns, facing): (u64, Option<Direction>), heading| {
        (turns + facing.map_or(0, |facing| u64::from(facing.turns_to(heading))), Some(heading))
    };
    headings(path).fold((0, facing), add).0
}

fn headings(path: &Trail) -> impl Iterator<Item = Direction> {
    path.cells().zip(path.cells().skip(1)).filter_map(|(from, to)| Direction::between(from, to))
}

/// The same cells, once they have been counted.
pub fn counted(
    mut cells: impl Iterator<Item = Cell> + Clone,
) -> impl ExactSizeIterator<Item = Cell> {
    (0..cells.clone().count()).map(move |_| cells.next().unwrap_or_default())
}
