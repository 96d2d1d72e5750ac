//! A 0-1 breadth-first search, a word at a time.
//!
//! A level is all the cells of one cost. A neighbour of the level joins it if it is free, and
//! joins the next level if it has a toll.

use crate::grid::{Cell, Layout, Step, Word, fill};
use crate::search::frontier::Wave;
use crate::search::{Arena, Error};

pub struct Terrain<'a, F> {
    pub layout: Layout,
    /// The cells that cost 1.
    pub tolls: &'a [Word],
    /// Between two cells that are not among these, every step is allowed.
    pub stops: &'a [Word],
    /// The cells where a step from the given word may land.
    pub allowed: F,
}

impl<F: Fn(usize, Step) -> Word> Terrain<'_, F> {
    /// The least cost from `from` to `to` through `unseen`, both ends counted.
    ///
    /// Every cell that costs no more than that is reported to `visit` with its cost, and no other.
    /// Those, and only those, leave `unseen`.
    pub fn search(
        &self,
        [from, to]: [Cell; 2],
        unseen: &mut [Word],
        mut arena: Arena<'_>,
        mut visit: impl FnMut(usize, Word, u32),
    ) -> Result<u32, Error> {
        let layout = self.layout;
        let mut wave = Wave::new(layout, &mut arena);
        let (word, bit) = layout.locate(from);
        wave.now.add(word, bit & unseen[word]);
        let mut level = u32::from(layout.get(self.tolls, from));
        let to_is_wall = !layout.get(unseen, to);
        loop {
            while let Some((word, seeds)) = wave.now.pop() {
                let (seeds, stops) = (seeds & unseen[word], self.stops[word]);
                if seeds == 0 {
                    continue;
                }
                let slippery = unseen[word] & !(self.tolls[word] | stops);
                let reached = seeds | fill(seeds & !stops, slippery | seeds & !stops);
                unseen[word] &= !reached;
                visit(word, reached, level);
                layout.step_all_ways(
                    word,
                    reached,
                    // Six copies of this are a quarter faster, and too large for a board's flash.
                    #[cfg_attr(not(target_os = "none"), inline(always))]
                    |step| {
                        let offered = step.bits & unseen[step.word];
                        if offered != 0 {
                            let entered = offered & (self.allowed)(word, step);
                            wave.now.add(step.word, entered & !self.tolls[step.word]);
                            wave.next.add(step.word, entered & self.tolls[step.word]);
                        }
                    },
                );
            }
            if !to_is_wall && !layout.get(unseen, to) {
                return Ok(level);
            }
            if !wave.advance() {
                return Err(Error::Unreachable);
            }
            level += 1;
        }
    }
}
