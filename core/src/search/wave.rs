//! The loop of a search that goes level by level, with a frontier for this level and one for the
//! next: take a word from the first, offer its neighbours to either, and swap when the first is
//! empty. Breadth-first search and 0-1 search both run on it.

use super::arena::Arena;
use super::error::Error;
use super::frontier::Frontier;
use super::map::Map;
use crate::grid::{Size, Tiles, Word};

/// The level that a search is at, and the last that it may visit.
pub struct Levels {
    pub current: u32,
    pub last: u32,
}

impl Levels {
    /// From level 0 on, for as long as there are cells.
    pub const ALL: Self = Self { current: 0, last: u32::MAX };

    pub const fn only(level: u32) -> Self {
        Self { current: level, last: level }
    }

    /// Makes the level that is being visited the last.
    pub const fn stop(&mut self) {
        self.last = self.current;
    }
}

/// The cells of the level that is being visited, and those of the level after it.
///
/// A cell is offered to a level when a neighbour is visited, and may have been visited itself by
/// the time its turn comes. So whoever pops a word first drops the cells that it has visited.
pub struct Wave<'m> {
    /// The frontiers take turns, since swapping them would copy their queues.
    frontiers: [Frontier<'m>; 2],
    turn: usize,
    /// How many words at the start of each plane hold a path, and not cells.
    lent: usize,
}

impl<'m> Wave<'m> {
    /// The memory for a wave over the tiles of a grid.
    pub const fn words(size: Size) -> usize {
        2 * Frontier::words(Tiles::new(size).words())
    }

    pub fn new(plane_words: usize, arena: &mut Arena<'m>) -> Self {
        let frontiers = [Frontier::new(plane_words, arena), Frontier::new(plane_words, arena)];
        Self { frontiers, turn: 0, lent: 0 }
    }

    /// Forgets the last search, and begins one at the cell `bit` of `word`.
    pub fn restart(&mut self, (word, bit): (usize, Word)) {
        self.clear();
        self.now().add(word, bit);
    }

    pub fn clear(&mut self) {
        for frontier in &mut self.frontiers {
            frontier.clear();
            frontier.plane().iter_mut().take(self.lent).for_each(|word| *word = 0);
        }
        self.lent = 0;
    }

    /// Ends the search, and lends the first `words` of both planes, zeroed, until the next begins.
    pub fn lend_planes(&mut self, words: usize) -> [&mut [Word]; 2] {
        self.clear();
        self.lent = words;
        let [first, second] = &mut self.frontiers;
        [first.plane(), second.plane()].map(|plane| plane.get_mut(..words).unwrap_or_default())
    }

    /// Ends a search that has found nothing, and says whether it could have gone on.
    pub fn give_up(&mut self, map: &Map<'_>) -> Error {
        while let Some((word, offered)) = self.now().pop() {
            if offered & map.unvisited(word) != 0 {
                return Error::BeyondLimit;
            }
        }
        Error::Unreachable
    }

    /// The frontier of this level, and that of the next.
    #[inline(always)]
    pub const fn frontiers(&mut self) -> [&mut Frontier<'m>; 2] {
        in_turn(&mut self.frontiers, self.turn)
    }

    /// The frontier of this level.
    #[inline(always)]
    pub const fn now(&mut self) -> &mut Frontier<'m> {
        &mut self.frontiers[self.turn & 1]
    }

    /// Moves on from a level that is used up, and says whether the new one has any cells.
    #[inline(always)]
    pub fn advance(&mut self) -> bool {
        debug_assert!(!self.now().has_any(), "a level is finished before the next begins");
        self.turn ^= 1;
        self.now().has_any()
    }

    /// Visits level after level up to the last of `levels`, and says whether cells are left.
    ///
    /// `visit` gets each word with the cells offered there. It offers cells of other words to the
    /// two frontiers itself, and returns those that it offers to the next level in the same word.
    #[inline(always)]
    pub fn run(
        &mut self,
        levels: &mut Levels,
        mut visit: impl FnMut(usize, Word, &mut Levels, [&mut Frontier<'m>; 2]) -> Word,
    ) -> bool {
        let [mut now, mut next] = in_turn(&mut self.frontiers, self.turn);
        loop {
            debug_assert!(levels.current <= levels.last);
            // In a corridor a level is one word, which need not be queued only to be popped again.
            if now.has_one_queued()
                && let Some((word, mut offered)) = now.pop()
            {
                loop {
                    offered = visit(word, offered, levels, [now, next]);
                    let is_alone = next.is_surely_empty() && now.is_surely_empty();
                    if offered == 0 || !is_alone || levels.current == levels.last {
                        break next.add(word, offered);
                    }
                    levels.current += 1;
                }
            }
            while let Some((word, offered)) = now.pop() {
                let onward = visit(word, offered, levels, [now, next]);
                next.add(word, onward);
            }
            // As `advance`, but the compiler keeps these two in registers.
            (now, next, self.turn) = (next, now, self.turn ^ 1);
            let goes_on = now.has_any();
            if !goes_on || levels.current == levels.last {
                return goes_on;
            }
            levels.current += 1;
        }
    }
}

#[inline(always)]
const fn in_turn<T>([first, second]: &mut [T; 2], turn: usize) -> [&mut T; 2] {
    if turn & 1 == 0 { [first, second] } else { [second, first] }
}
