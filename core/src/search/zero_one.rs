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
//! 2. **The caller orders the tiles of a level.** Any order gives the same costs. One that heads
//!    for the goal crosses open ground without flooding it.

use super::frontier::{End, Frontier};
use super::map::Map;
use super::wave::{Levels, Wave};
use crate::grid::{ByDirection, Cell, Tiles, Word};

/// What the steps out of the cells of one tile cost.
#[derive(Clone, Copy)]
pub struct Steps {
    /// The cells from which each step may be taken.
    pub allowed: ByDirection,
    /// Those of them from which it costs 0. From the others it costs 1.
    pub free: ByDirection,
    /// Where the tile on each side joins the queue after a free step.
    pub order: [End; 4],
}

impl Steps {
    /// Every step is allowed, and the newest tile goes first.
    #[inline(always)]
    pub const fn free_from(free: ByDirection) -> Self {
        Self { allowed: [Word::MAX; 4], free, order: [End::Next; 4] }
    }

    /// Takes one step from `bits` into the four tiles around `word`, and offers the cells of `open`
    /// that it leads to, each to its level.
    #[inline(always)]
    pub fn offer_across_edges<'m>(
        &self,
        (tiles, word, bits): (Tiles, usize, Word),
        open: impl Fn(usize) -> Word,
        [now, next]: [&mut Frontier<'m>; 2],
    ) {
        tiles.across_edges(
            word,
            Tiles::movers(bits, self.allowed),
            open,
            #[cfg_attr(not(target_os = "none"), inline(always))]
            |direction, word, entered| {
                let free = entered & Tiles::wrap(self.free[direction as usize], direction);
                now.add_at(self.order[direction as usize], word, free);
                next.add(word, entered ^ free);
            },
        );
    }
}

/// For a search that only walls can stop.
pub const fn nothing_barred(_word: usize, _bits: Word, _level: u32) -> Word {
    0
}

/// Visits `levels` of `map`, from the cells that `wave` holds, and says whether any are left. A
/// wall among those first cells is stepped out of, though no step leads into one.
///
/// The search ends as soon as it visits `goal`, with `levels` at the goal's.
///
/// - `steps` gives the costs of the steps out of a tile.
/// - `barred` picks, from cells that a level could enter, those that it may not. They must be
///   barred at every later level too.
/// - `visit` gets each cell once, at its least cost, and may stop the search after that level.
#[inline(always)]
pub fn search(
    (map, wave): (&mut Map<'_>, &mut Wave<'_>),
    (levels, goal): (&mut Levels, Option<Cell>),
    steps: impl Fn(usize) -> Steps,
    barred: impl Fn(usize, Word, u32) -> Word,
    mut visit: impl FnMut(usize, Word, &mut Levels),
) -> bool {
    let tiles = map.tiles();
    let (goal_word, goal_bit) = goal.map_or((0, 0), |goal| tiles.locate(goal));
    wave.run(
        levels,
        #[cfg_attr(not(target_os = "none"), inline(always))]
        |word, offered, levels, [now, next]| {
            let (seeds, mut open) = (offered & !map.visited(word), map.unvisited(word));
            if seeds == 0 {
                return 0;
            }
            let steps = steps(word);
            debug_assert!((0..4).all(|side| steps.free[side] & !steps.allowed[side] == 0));
            let mut reached = Tiles::flood(seeds, steps.free, open);
            let barred = barred(word, reached, levels.current);
            if barred != 0 {
                // The flood may have passed through a barred cell, so it is done again without.
                open &= !barred;
                reached = Tiles::flood(seeds & open, steps.free, open);
            }
            map.visit(word, reached & open, levels.current);
            visit(word, reached & open, levels);
            if word == goal_word && reached & goal_bit != 0 {
                levels.stop();
                now.clear();
                return 0;
            }
            steps.offer_across_edges((tiles, word, reached), |at| map.unvisited(at), [now, next]);
            // The flood took every free step within the tile, so those that are left cost 1.
            Tiles::within(Tiles::movers(reached, steps.allowed)) & open & !reached
        },
    )
}
