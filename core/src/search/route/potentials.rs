//! Which steps waste no major toll, from two bits a cell.
//!
//! A cell's *potential* is the fewest major tolls that are still to pay between it and the goal,
//! its own left out. A step is *tight* if the potential falls by just the toll where it lands. The
//! cheapest paths are those made of tight steps.
//!
//! ```text
//! map         G . ! . ! S . ! .
//! potential   0 0 0 1 1 2 2 2 3
//! stored      2 2 2 3 3 0 0 0 0      (potential - 2) mod 4, or 0 where the search never came
//! ```
//!
//! 1. **Two bits are enough**, since the potentials of neighbours differ by one at most.
//! 2. **The search stops when it meets the start.** Cells that it has not visited have at least the
//!    start's potential, and giving them exactly that hides no cheapest path and invents none.
//!    Potentials are stored relative to the start's, so those cells need not be written at all.

use core::cell;

use crate::grid::{ByDirection, Direction, Size, Tiles, Word};
use crate::search::arena::Arena;
use crate::search::frontier::CAPACITY;
use crate::search::marks::Marks;

/// How many tiles' tight steps are kept. They are on the stack, as the queues are.
const KEPT_TILES: usize = CAPACITY.div_ceil(16);

pub struct Potentials<'m> {
    tiles: Tiles,
    tolls: &'m [Word],
    /// Bit 0 and bit 1 of the potentials.
    bits: Marks<'m, 2>,
}

impl<'m> Potentials<'m> {
    pub const fn words(size: Size) -> usize {
        Marks::<2>::words(Tiles::new(size).words())
    }

    pub fn new(tiles: Tiles, tolls: &'m [Word], arena: &mut Arena<'m>) -> Self {
        Self { tiles, tolls, bits: Marks::new(tiles.words(), arena) }
    }

    pub fn clear(&mut self) {
        self.bits.clear();
    }

    /// Adds `amount` to the potentials of `bits`, which is to set them if they had none.
    #[inline(always)]
    pub fn add(&mut self, word: usize, bits: Word, amount: u32) {
        let [low, high] = self.bits.edit(word);
        let [ones, twos] = [1, 2].map(|bit| if amount & bit == 0 { 0 } else { bits });
        *high ^= twos ^ (*low & ones);
        *low ^= ones;
    }

    /// [`Potentials::tight`] for each direction, as a function of the word. It keeps recent
    /// results, since each branch of a search stays in one tile for many levels.
    #[inline(always)]
    pub fn tight_steps(&self) -> impl Fn(usize) -> ByDirection {
        let kept = [const { cell::Cell::new((usize::MAX, [0; 4])) }; KEPT_TILES];
        #[cfg_attr(not(target_os = "none"), inline(always))]
        move |word| {
            let slot = &kept[word % KEPT_TILES];
            let (kept_word, mut steps) = slot.get();
            if word != kept_word {
                Direction::each(
                    #[inline(always)]
                    |direction| steps[direction as usize] = self.tight(word, direction),
                );
                slot.set((word, steps));
            }
            steps
        }
    }

    /// The cells of `word` from which a step in `direction` is tight.
    #[inline(always)]
    pub fn tight(&self, word: usize, direction: Direction) -> Word {
        // Adds the toll to all the two-bit potentials of a word at once.
        let with_toll = |word| {
            let [low, high] = self.bits.get(word);
            let toll = if word < self.tolls.len() { self.tolls[word] } else { 0 };
            [low ^ toll, high ^ (low & toll)]
        };
        let (here, there) = (self.bits.get(word), self.tiles.ahead(word, direction, with_toll));
        !((here[0] ^ there[0]) | (here[1] ^ there[1]))
    }
}
