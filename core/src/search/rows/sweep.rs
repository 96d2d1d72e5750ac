//! What has to be remembered from one row to the next.
//!
//! Two open cells at distance `d` are joined on day `d / 2`, and the ends are joined once a chain
//! of such links leads from one to the other. So the sweep keeps the shore, the two ends, and a
//! spanning tree of those, whose latest link between any two is the day on which the rows so far
//! join them. Each new row adds its links to the tree, and drops the runs that it hides.

use super::RowConnect;
use super::buckets::Buckets;
use super::kruskal::{DEAD_ROOT, Kruskal, LIVE_ROOT, Link, Node, pair};
use super::shore::{Advance, Stored};
use crate::grid::{Size, WORD_BITS, Word};
use crate::search::{Arena, Error, words_for};

/// The state of a sweep, apart from its memory, so that a parser can hold one between chunks.
#[derive(Clone, Copy)]
pub struct Sweep {
    cols: usize,
    rows: u32,
    ends: usize,
    runs: usize,
    links: usize,
    /// There are two shores and two trees, and each row builds one from the other.
    flipped: bool,
}

struct Arrays<'a> {
    open: &'a [Word],
    heads: &'a mut [u16],
    slots: &'a mut [Link],
    shores: (&'a [Stored], &'a mut [Stored]),
    tree: &'a [Link],
    kruskal: Kruskal<'a>,
}

/// The most runs of a shore, and the two ends. A shore, a tree and the buckets are all this long.
const fn most_nodes(cols: usize) -> usize {
    cols.div_ceil(2) + 2
}

impl Sweep {
    pub const fn words(cols: usize) -> usize {
        let cols = if cols < Size::MAX_SIDE { cols } else { Size::MAX_SIDE };
        let nodes = most_nodes(cols);
        cols.div_ceil(WORD_BITS)
            + words_for::<Link>(4 * nodes + cols)
            + words_for::<Node>(3 * nodes)
    }

    pub fn new(cols: usize, memory: &mut [Word]) -> Result<Self, Error> {
        Arena::for_grid(Size::new(1, cols), memory, Self::words(cols))?;
        let sweep = Self { cols, rows: 0, ends: 0, runs: 0, links: 0, flipped: false };
        Buckets::clear(sweep.arrays(memory)?.heads);
        Ok(sweep)
    }

    pub const fn cols(&self) -> usize {
        self.cols
    }

    /// Where the open cells of the next row are to be written. Bits past the last must be zero.
    #[inline(always)]
    pub fn next_row<'a>(&self, memory: &'a mut [Word]) -> &'a mut [Word] {
        &mut memory[..self.cols.div_ceil(WORD_BITS)]
    }

    /// Takes in the row that was written to [`Sweep::next_row`], whose `ends` are at these columns.
    pub fn absorb_row(&mut self, ends: &[usize], memory: &mut [Word]) -> Result<(), Error> {
        if self.ends + ends.len() > 2 {
            return Err(Error::NotTwoEnds);
        }
        if self.rows as usize == RowConnect::MAX_ROWS {
            return Err(Error::TooLarge);
        }
        self.rows += 1;
        if self.next_row(memory).iter().all(|&open| open == 0) {
            return Ok(());
        }
        let Arrays { open, heads, slots, shores: (old, new), tree, mut kruskal } =
            self.arrays(memory)?;
        for end in 0..2 {
            kruskal.parents[self.end_node(end)] = LIVE_ROOT;
        }
        let (row, cols, buckets) = (self.rows, self.cols, Buckets::new(heads, slots));
        let mut advance = Advance { row, cols, old, new, runs: 0, buckets, kruskal: &mut kruskal };
        advance.take_row(open);
        for &col in ends {
            let nodes = pair(self.end_node(self.ends), advance.node_at(col));
            advance.kruskal.keep(nodes, 0);
            self.ends += 1;
        }
        self.runs = advance.runs;
        advance.buckets.drain(tree, advance.kruskal);
        (self.links, self.flipped) = (kruskal.links, !self.flipped);
        Ok(())
    }

    /// With the ends as the only living nodes, the one link that Kruskal keeps is between them.
    pub fn first_day(&self, memory: &mut [Word]) -> Result<u32, Error> {
        let Arrays { tree, mut kruskal, .. } = self.arrays(memory)?;
        let (runs, ends) = kruskal.parents.split_at_mut(self.end_node(0));
        runs.fill(DEAD_ROOT);
        ends.fill(LIVE_ROOT);
        kruskal.join_until(tree, u32::MAX);
        kruskal.tree[..kruskal.links].first().map(|&[_, day]| day).ok_or(Error::NotTwoEnds)
    }

    const fn end_node(&self, end: usize) -> usize {
        2 * (most_nodes(self.cols) - 2 + end)
    }

    fn arrays<'a>(&self, memory: &'a mut [Word]) -> Result<Arrays<'a>, Error> {
        let (nodes, mut arena) = (most_nodes(self.cols), Arena::new(memory, 0)?);
        let open = arena.take(self.cols.div_ceil(WORD_BITS));
        let (slots, halves) = arena.take::<Link>(4 * nodes + self.cols).split_at_mut(self.cols);
        let (heads, parents) = arena.take::<Node>(3 * nodes).split_at_mut(nodes);
        let (first, second) = halves.split_at_mut(2 * nodes);
        let (old, new) = if self.flipped { (second, first) } else { (first, second) };
        let (new_shore, new_tree) = new.split_at_mut(nodes);
        Ok(Arrays {
            open,
            heads,
            slots,
            shores: (&old[..self.runs], new_shore),
            tree: &old[nodes..][..self.links],
            kruskal: Kruskal { parents, tree: new_tree, links: 0 },
        })
    }
}
