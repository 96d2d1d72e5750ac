//! The 0-1 search for the tolls of one rank.
//!
//! Within a level it goes depth first, and towards the goal where it can, so open ground is crossed
//! and not flooded. Tiles that are farther from the goal than the start is wait until last, so the
//! search for a near goal does not stray across the map.

use crate::grid::{ByDirection, Cell, Direction, Tiles, Word};
use crate::search::error::Error;
use crate::search::map::Map;
use crate::search::wave::{Levels, Wave};
use crate::search::zero_one::{self, CostRules, Goal, StepCosts, Urgency};

/// The fewest `tolls` on a path from `from` to `to`, without that of `to`, by `allowed` steps.
///
/// `visit` gets every cell that costs less to reach with its cost, and some that cost as much.
#[cfg_attr(not(target_os = "none"), inline(never))]
pub fn count_tolls(
    (map, wave): (&mut Map<'_>, &mut Wave<'_>),
    [from, to]: [Cell; 2],
    tolls: &[Word],
    allowed: impl Fn(usize) -> ByDirection,
    mut visit: impl FnMut(usize, Word, u32),
) -> Result<u32, Error> {
    let (tiles, goal, mut levels) = (map.tiles(), Tiles::tile_of(to), Levels::ALL);
    let radius = tiles_apart(Tiles::tile_of(from), goal);
    let rules = Tolls { tiles, tolls, allowed, goal, radius };
    map.reset();
    wave.restart(tiles.locate(from));
    zero_one::shared_search(
        (map, wave),
        &rules,
        &mut levels,
        Goal::at(to),
        |word, bits, levels| {
            visit(word, bits, levels.current);
        },
    );
    if map.is_visited(to) { Ok(levels.current) } else { Err(Error::Unreachable) }
}

struct Tolls<'a, F> {
    tiles: Tiles,
    tolls: &'a [Word],
    allowed: F,
    /// The position of the goal's tile, and how many tiles the start is from there.
    goal: (usize, usize),
    radius: usize,
}

impl<F: Fn(usize) -> ByDirection> CostRules for Tolls<'_, F> {
    #[inline(always)]
    fn steps(&self, word: usize) -> StepCosts {
        let allowed = (self.allowed)(word);
        StepCosts { allowed, free: Tiles::movers(!self.tolls[word], allowed) }
    }

    /// Free steps can go round in a circle here, so only a tile in which all are free is certain.
    #[inline(always)]
    fn fills_open_tile(&self, steps: &StepCosts, _seeds: Word) -> bool {
        steps.free.iter().all(|&free| free == Word::MAX)
    }

    #[inline(always)]
    fn urgency(&self, word: usize, direction: Direction) -> Urgency {
        let (here @ (band, place), (goal_band, goal_place)) =
            (self.tiles.position(word), self.goal);
        let leads_towards_goal = match direction {
            Direction::North => band > goal_band,
            Direction::East => place < goal_place,
            Direction::South => band < goal_band,
            Direction::West => place > goal_place,
        };
        match leads_towards_goal {
            true => Urgency::First,
            false if tiles_apart(here, self.goal) < self.radius => Urgency::Soon,
            false => Urgency::Last,
        }
    }
}

#[inline(always)]
const fn tiles_apart(one: (usize, usize), other: (usize, usize)) -> usize {
    one.0.abs_diff(other.0) + one.1.abs_diff(other.1)
}
