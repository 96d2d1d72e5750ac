//! Of all the shortest paths that a search's rules allow, one with few turns.
//!
//! A search goes back from the goal, and learns for each cell *every* direction that leads one step
//! nearer. The path then goes straight on while it can, and at a turn takes the direction with the
//! longest straight run.
//!
//! If any step between open cells is allowed, the map's labels hold those directions. If not,
//! [`Onward`] finds them by a breadth-first search that asks about each step.

use core::iter;

use super::Path;
use crate::grid::{Cell, Direction, Size, Tiles, Word};
use crate::search::arena::Arena;
use crate::search::error::Error;
use crate::search::map::Map;
use crate::search::marks::Marks;
use crate::search::wave::Wave;

/// Writes into `wave` a path of `steps` from `start`.
///
/// `leads_on(cell, direction, steps_left)` says whether a step leads one nearer the goal.
pub fn write<'w>(
    wave: &'w mut Wave<'_>,
    (start, steps): (Cell, u32),
    leads_on: impl Fn(Cell, Direction, u32) -> bool + Copy,
) -> Path<'w> {
    let run = move |from: Cell, direction: Direction, steps_left| {
        let ahead = iter::successors(Some(from), |&cell| Some(direction.step(cell)));
        let ahead = ahead.zip((1..=steps_left).rev());
        ahead.take_while(|&(cell, steps_left)| leads_on(cell, direction, steps_left)).count()
    };
    let (mut here, mut heading) = (start, None);
    let directions = (0..steps).map_while(move |step| {
        let turn = || {
            Direction::VERTICAL_FIRST.into_iter().max_by_key(|&turn| run(here, turn, steps - step))
        };
        heading = heading.filter(|&heading| leads_on(here, heading, steps - step)).or_else(turn);
        here = heading?.step(here);
        Some((step, heading?))
    });
    Path::write(wave, (start, steps), directions)
}

/// For each direction, the cells from which that step leads one nearer the goal.
pub struct Onward<'m>(Marks<'m, 4>);

impl<'m> Onward<'m> {
    pub const fn words(size: Size) -> usize {
        Marks::<4>::words(Tiles::new(size).words())
    }

    pub fn new(tiles: Tiles, arena: &mut Arena<'m>) -> Self {
        Self(Marks::new(tiles.words(), arena))
    }

    /// Finds the path from `start` to `goal` on `map`, and writes it into `wave`.
    ///
    /// `allowed(word, bits, direction, steps)` returns those of `bits` from which a walker who has
    /// `steps` to go may take a step in `direction`.
    pub fn trace<'w>(
        &mut self,
        (map, wave): (&mut Map<'_>, &'w mut Wave<'_>),
        [start, goal]: [Cell; 2],
        allowed: &dyn Fn(usize, Word, Direction, u32) -> Word,
    ) -> Result<Path<'w>, Error> {
        let (tiles, Self(onward), mut steps) = (map.tiles(), self, 0);
        onward.clear();
        map.reset();
        wave.restart(tiles.locate(goal));
        while start != goal && !(0..4).any(|plane| onward.has(plane, tiles.locate(start))) {
            steps += 1;
            let [now, next] = wave.frontiers();
            while let Some((word, bits)) = now.pop() {
                // No two cells of a level are neighbours, so this is early enough. The next level
                // stays unvisited meanwhile, and so learns of every step onward.
                map.visit(word, bits, 0);
                for direction in Direction::VERTICAL_FIRST {
                    let back = direction.opposite();
                    let outside = (tiles.next_word(word, back), Tiles::wrap(bits, back));
                    for (word, bits) in [(word, Tiles::shift(bits, back)), outside] {
                        let offered = bits & map.unvisited(word);
                        if offered != 0 {
                            let entered = allowed(word, offered, direction, steps);
                            onward.edit(word)[direction as usize] |= entered;
                            next.add(word, entered);
                        }
                    }
                }
            }
            if !wave.advance() {
                return Err(Error::Unreachable);
            }
        }
        let leads_on = |cell, direction, _| onward.has(direction as usize, tiles.locate(cell));
        Ok(write(wave, (start, steps), leads_on))
    }
}
