//! Breadth-first search (Lee's algorithm): the cells at time `t + 1` are the unvisited neighbours
//! of those at time `t`.
//!
//! All the cells that a level has in one tile take their step together, by four shifts of a word.

use super::error::Error;
use super::map::Map;
use super::path::Reached;
use super::wave::{Levels, Wave};
use crate::grid::{Cell, Tiles, Word};

/// Spreads `wave` over `times`, and says whether cells are left after the last.
///
/// `unvisited` gives the cells of any word that may still be entered, and none beyond the plane.
/// `enter` gets those that are offered at a time, marks as visited the ones that it lets in, and
/// returns them. Both get the caller's `state`, which they share.
#[cfg_attr(not(target_os = "none"), inline(always))]
pub fn flood<S: ?Sized>(
    (tiles, wave): (Tiles, &mut Wave<'_>),
    times: &mut Levels,
    (state, unvisited): (&mut S, impl Fn(&S, usize) -> Word),
    mut enter: impl FnMut(&mut S, usize, Word, &mut Levels) -> Word,
) -> bool {
    wave.run(
        times,
        #[cfg_attr(not(target_os = "none"), inline(always))]
        |word, offered, times, [_, next]| {
            let open = unvisited(state, word);
            if offered & open == 0 {
                return 0;
            }
            let entered = enter(state, word, offered & open, times);
            debug_assert!(unvisited(state, word) == open ^ entered, "what enters is marked");
            let open_at = |word| unvisited(state, word);
            tiles.across_edges(word, [entered; 4], open_at, |_, word, bits| next.add(word, bits));
            Tiles::within([entered; 4]) & (open ^ entered)
        },
    )
}

/// [`flood`] on a map. A board has one copy of it for all callers, since its flash is small.
#[inline(always)]
pub fn flood_map<'m>(
    (map, wave): (&mut Map<'m>, &mut Wave<'_>),
    times: &mut Levels,
    enter: impl FnMut(&mut Map<'m>, usize, Word, &mut Levels) -> Word,
) -> bool {
    #[cfg(target_os = "none")]
    let enter: &mut dyn FnMut(&mut _, _, _, &mut _) -> _ = &mut { enter };
    flood((map.tiles(), wave), times, (map, Map::unvisited), enter)
}

/// Searches `map` from `start`, for `step_limit` steps at most, until it enters a goal.
///
/// `is_safe` says whether a cell may be entered at a time. Once it may not, it never may again.
/// The goal's level is finished, so that of several goals the first in reading order wins, whatever
/// the queue did.
pub fn nearest(
    (map, wave): (&mut Map<'_>, &mut Wave<'_>),
    (start, step_limit): (Cell, u32),
    is_safe: impl Fn(Cell, u32) -> bool,
    mut is_goal: impl FnMut(Cell) -> bool,
) -> Result<Reached, Error> {
    let tiles = map.tiles();
    map.check_ends([start; 2])?;
    map.reset();
    wave.restart(tiles.locate(start));
    let (mut first_goal, mut times) = (None, Levels { current: 0, last: step_limit });
    flood_map(
        (map, wave),
        &mut times,
        #[cfg_attr(not(target_os = "none"), inline(always))]
        |map, word, mut bits, times| {
            for cell in tiles.cells_in(word, bits) {
                if !is_safe(cell, times.current) {
                    bits ^= Tiles::bit_of(cell);
                } else if is_goal(cell) && first_goal.is_none_or(|first| cell < first) {
                    first_goal = Some(cell);
                    times.stop();
                }
            }
            map.visit(word, bits, times.current / 2);
            bits
        },
    );
    first_goal.map(|cell| Reached { cell, time: times.current }).ok_or_else(|| wave.give_up(map))
}
