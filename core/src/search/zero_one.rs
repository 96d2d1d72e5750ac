//! 0-1 breadth-first search: Dijkstra's algorithm where every step costs 0 or 1.
//!
//! A level is all the cells of one cost. A free step from a level leads to the same level, and any
//! other step to the next. So two frontiers do the work of a priority queue.
//!
//! ```text
//! step     0   1   0   0   1
//! level  0   0   1   1   1   2
//! ```
//!
//! 1. **A tile is flooded before the queue is touched.** Its cells take all their free steps
//!    together, by shifting a word until it stops growing. Only steps into other tiles are queued.
//! 2. **The caller ranks the tiles of a level.** Any order gives the same costs. One that heads for
//!    the goal crosses open ground without flooding it.

use super::map::Map;
use super::wave::{Levels, Wave};
use crate::grid::{ByDirection, Cell, Direction, Tiles, Word};

/// What the steps out of the cells of one tile cost.
#[derive(Clone, Copy)]
pub struct StepCosts {
    /// The cells from which each step may be taken.
    pub allowed: ByDirection,
    /// Those of them from which it costs 0. From the others it costs 1.
    pub free: ByDirection,
}

impl StepCosts {
    /// Every step is allowed.
    #[inline(always)]
    pub const fn free_from(free: ByDirection) -> Self {
        Self { allowed: [Word::MAX; 4], free }
    }
}

/// When a tile is visited, among the others of its level.
pub enum Urgency {
    /// Before the other tiles around the one that led to it.
    First,
    /// Before all tiles that were reached earlier.
    Soon,
    /// After all of them, and after all that those lead to.
    Last,
}

/// What tells one 0-1 search from another.
pub trait CostRules {
    /// The costs of the steps out of the cells of `word`.
    fn steps(&self, word: usize) -> StepCosts;

    /// A quick test that free steps from `seeds` cover a tile in which all cells are unvisited. It
    /// may say no when they do. Unless free steps can go round in a circle, they do if every cell
    /// that none leads to is a seed.
    #[inline(always)]
    fn fills_open_tile(&self, steps: &StepCosts, seeds: Word) -> bool {
        seeds | Tiles::within(steps.free) == Word::MAX
    }

    /// Those of the `bits` of `word` that may not be entered at `level`, nor at any later one.
    #[inline(always)]
    fn barred(&self, _word: usize, _bits: Word, _level: u32) -> Word {
        0
    }

    /// The urgency of the tile that a free step leads to from `word`. Of two opposite directions,
    /// at most one is [`Urgency::First`].
    #[inline(always)]
    fn urgency(&self, _word: usize, _direction: Direction) -> Urgency {
        Urgency::Soon
    }
}

/// Where a search ends.
#[derive(Clone, Copy)]
pub struct Goal {
    pub cell: Cell,
    /// Whether the other cells that cost as much are visited too.
    pub finishes_level: bool,
}

impl Goal {
    pub const fn at(cell: Cell) -> Option<Self> {
        Some(Self { cell, finishes_level: false })
    }
}

/// [`search`], of which a board has one copy for all rules, since its flash is small.
#[inline(always)]
pub fn shared_search(
    work: (&mut Map<'_>, &mut Wave<'_>),
    rules: &impl CostRules,
    levels: &mut Levels,
    goal: Option<Goal>,
    visit: impl FnMut(usize, Word, &mut Levels),
) {
    #[cfg(target_os = "none")]
    let (rules, visit): (&dyn CostRules, &mut dyn FnMut(_, _, &mut _)) = (rules, &mut { visit });
    search(work, rules, levels, goal, visit);
}

/// Visits `levels` of `map`, from the cells that `wave` holds. A wall among those first cells is
/// stepped out of, though no step leads into one.
///
/// `visit` gets each cell once, at its least cost, and may make that level the last. A search
/// that meets its `goal` ends with `levels` at the goal's.
#[cfg_attr(not(target_os = "none"), inline(always))]
pub fn search(
    (map, wave): (&mut Map<'_>, &mut Wave<'_>),
    rules: &(impl CostRules + ?Sized),
    levels: &mut Levels,
    goal: Option<Goal>,
    mut visit: impl FnMut(usize, Word, &mut Levels),
) {
    let tiles = map.tiles();
    let (goal_word, goal_bit) = goal.map_or((0, 0), |goal| tiles.locate(goal.cell));
    wave.run(
        levels,
        #[cfg_attr(not(target_os = "none"), inline(always))]
        |word, offered, levels, [now, next]| {
            let (seeds, mut open) = (offered & !map.visited(word), map.unvisited(word));
            if seeds == 0 {
                return 0;
            }
            // A tile that has visited cells was noted when it got them.
            if map.visited(word) == 0 {
                map.will_label(word);
            }
            let steps = rules.steps(word);
            debug_assert!((0..4).all(|side| steps.free[side] & !steps.allowed[side] == 0));
            let is_filled = open == Word::MAX && rules.fills_open_tile(&steps, seeds);
            let mut reached = if is_filled { open } else { Tiles::flood(seeds, steps.free, open) };
            let barred = rules.barred(word, reached, levels.current);
            if barred != 0 {
                // The flood may have passed through a barred cell, so it is done again without.
                open &= !barred;
                reached = Tiles::flood(seeds & open, steps.free, open);
            }
            let all_if_odd = (levels.current as Word % 2).wrapping_neg();
            map.label(word, reached & open, all_if_odd);
            visit(word, reached & open, levels);
            if word == goal_word && reached & goal_bit != 0 {
                levels.stop();
                if goal.is_some_and(|goal| !goal.finishes_level) {
                    now.clear();
                    return 0;
                }
            }
            let movers = Tiles::movers(reached, steps.allowed);
            let (mut vertical, mut horizontal) = ((0, 0), (0, 0));
            tiles.across_edges(
                word,
                movers,
                |word| map.unvisited(word),
                #[cfg_attr(not(target_os = "none"), inline(always))]
                |direction, beyond, entered| {
                    let free = entered & Tiles::wrap(steps.free[direction as usize], direction);
                    next.add(beyond, entered ^ free);
                    if free != 0 {
                        match rules.urgency(word, direction) {
                            Urgency::First if direction.is_vertical() => vertical = (beyond, free),
                            Urgency::First => horizontal = (beyond, free),
                            Urgency::Soon => now.add(beyond, free),
                            Urgency::Last => now.postpone(beyond, free),
                        }
                    }
                },
            );
            now.add(vertical.0, vertical.1);
            now.add(horizontal.0, horizontal.1);
            // The flood took every free step within the tile, so those that are left cost 1.
            Tiles::within(movers) & open & !reached
        },
    );
}
