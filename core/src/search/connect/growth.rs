//! How the open ground of one day becomes that of a later one.

use core::ops::Range;

use crate::grid::{Layout, WORD_BITS, Word};
use crate::kernel::Kernels;
use crate::search::arena::Arena;
use crate::search::frontier::Frontier;
use crate::search::wave::{Levels, Wave};

/// To write to `to`, in `strips` at least, what is open `days` after `from`.
pub struct GrowthJob<'a> {
    pub layout: Layout,
    pub from: &'a [Word],
    pub to: &'a mut [Word],
    /// No more than [`Kernels::longest_dilation`] allows.
    pub days: u32,
    pub strips: Range<usize>,
    pub scratch: Arena<'a>,
}

#[derive(Clone, Copy)]
pub struct Growth<'m> {
    pub walls: Option<&'m [Word]>,
    /// A pointer and not a match, so that firmware without walls does not carry their code.
    grow: fn(GrowthJob<'_>, &[Word]),
}

impl<'m> Growth<'m> {
    /// Nothing is in the way, so shifting the plane adds many days at once.
    pub const FREE: Self = Self {
        walls: None,
        grow: |job, _| {
            Kernels::detect().dilate(job.layout, job.from, job.to, job.days as usize, job.strips)
        },
    };

    pub const fn around(walls: &'m [Word]) -> Self {
        Self { walls: Some(walls), grow: grow_around }
    }

    /// Around a plane of `walls`, unless that is empty.
    pub fn with(walls: &'m [Word]) -> Self {
        if walls.iter().any(|&bits| bits != 0) { Self::around(walls) } else { Self::FREE }
    }

    pub const fn words(layout: Layout) -> usize {
        2 * Frontier::words(layout.words())
    }

    /// A day by which everything has opened that ever will.
    pub const fn last_day(self, layout: Layout) -> u32 {
        match self.walls {
            None => (layout.size().rows + layout.size().cols) as u32,
            Some(_) => layout.cells() as u32,
        }
    }

    pub fn grow(self, job: GrowthJob<'_>) {
        (self.grow)(job, self.walls.unwrap_or_default());
    }
}

/// A breadth-first search from the edge of the open ground adds one day after another. Meanwhile
/// `to` holds the cells that are still closed, and it is turned inside out at the end.
fn grow_around(
    GrowthJob { layout, from, to, days, mut scratch, .. }: GrowthJob<'_>,
    walls: &[Word],
) {
    let closed = to;
    layout.write_words(closed, |word| !(from[word] | walls[word]));
    let mut wave = Wave::new(layout.words(), &mut scratch);
    for word in (0..layout.strips()).flat_map(|strip| layout.strip(strip)) {
        wave.now().add(word, layout.beside(from, word) & closed[word]);
    }
    if days > 0 {
        wave.run(&mut Levels { current: 1, last: days }, |word, offered, _, [_, next]| {
            let opened = offered & closed[word];
            if opened == 0 {
                return 0;
            }
            closed[word] ^= opened;
            let mut offer =
                |word, bits| next.add(word, closed.get(word).map_or(0, |at: &Word| bits & at));
            offer(word - 1, opened);
            offer(word + 1, opened);
            offer(word.wrapping_sub(layout.stride()), opened << (WORD_BITS - 1));
            offer(word + layout.stride(), opened >> (WORD_BITS - 1));
            (opened << 1 | opened >> 1) & closed[word]
        });
    }
    for strip in 0..layout.strips() {
        for word in layout.strip(strip) {
            closed[word] = !(closed[word] | walls[word]) & layout.strip_mask(strip);
        }
    }
}
