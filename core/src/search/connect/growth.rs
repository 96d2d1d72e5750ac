//! How the open ground of one day becomes that of a later one.

use core::ops::Range;

use crate::grid::{Layout, Word};
use crate::kernel::Kernels;
use crate::search::Arena;
use crate::search::frontier::Wave;

#[derive(Clone, Copy)]
pub enum Growth<'m> {
    /// Nothing is in the way, so shifting the plane adds many days at once.
    Free(Kernels),
    /// These walls are in the way, so a breadth-first search adds one day after another.
    Around(&'m [Word]),
}

impl Growth<'_> {
    pub const fn words(layout: Layout) -> usize {
        Wave::words(layout)
    }

    /// A day by which everything has opened that ever will.
    pub const fn last_day(self, layout: Layout) -> u32 {
        match self {
            Self::Free(_) => (layout.size().rows + layout.size().cols) as u32,
            Self::Around(_) => layout.cells() as u32,
        }
    }

    /// Writes to `to`, in `strips` at least, what is open `days` after `from`.
    ///
    /// The days are no more than [`Kernels::longest_melt`] allows.
    pub fn grow(
        self,
        layout: Layout,
        (from, to): (&[Word], &mut [Word]),
        days: u32,
        strips: Range<usize>,
        mut scratch: Arena<'_>,
    ) {
        match self {
            Self::Free(kernels) => kernels.melt(layout, from, to, days as usize, strips),
            Self::Around(walls) => {
                let closed = to;
                layout.write_words(closed, |word| !(from[word] | walls[word]));
                let mut wave = Wave::new(layout, &mut scratch);
                for word in (0..layout.strips()).flat_map(|strip| layout.strip(strip)) {
                    wave.now.add(word, layout.beside(from, word) & closed[word]);
                }
                for _ in 0..days {
                    if !wave.spread(layout, closed, |_, _| ()) {
                        break;
                    }
                }
                for strip in 0..layout.strips() {
                    for word in layout.strip(strip) {
                        closed[word] = !(closed[word] | walls[word]) & layout.strip_mask(strip);
                    }
                }
            }
        }
    }
}
