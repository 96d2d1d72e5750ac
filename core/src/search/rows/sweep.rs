//! What has to be remembered from one row to the next.
//!
//! Two open cells at distance `d` are joined on day `d / 2`, and the ends are joined once a chain
//! of such links leads from one to the other. For the rows to come, only the lowest open cell of
//! each column matters: any above it is farther from all of them. So the sweep keeps those cells,
//! the two ends, and a spanning tree whose latest link between any two of them is the day on which
//! the rows so far join them. Each new row adds its links to the tree, and drops the cells it hides.

use super::RowConnect;
use super::buckets::Buckets;
use super::kruskal::{
    DEAD_ROOT, Kruskal, LIVE_ROOT, Link, Node, col_of, is_new, new_node, old_node,
};
use crate::grid::{Size, WORD_BITS, Word};
use crate::search::{Arena, Error, words_for};

/// The state of a sweep, apart from its memory, so that a parser can hold one between chunks.
#[derive(Clone, Copy)]
pub struct Sweep {
    cols: usize,
    rows: u32,
    ends: usize,
    links: usize,
    /// Which of the two trees is the current one. Each row builds one from the other.
    second_tree: bool,
}

/// The arrays of a sweep. The ends count as two more columns.
struct Arrays<'a> {
    /// For each column, the last row that was open there, counted from 1. It is 0 for none.
    lowest: &'a mut [u32],
    heads: &'a mut [Node],
    slots: &'a mut [[Node; 2]],
    tree: &'a [Link],
    kruskal: Kruskal<'a>,
}

impl Sweep {
    const fn buckets(cols: usize) -> usize {
        cols / 4 + 1
    }

    pub const fn words(cols: usize) -> usize {
        let cols = if cols < Size::MAX_SIDE { cols } else { Size::MAX_SIDE };
        cols.div_ceil(WORD_BITS)
            + words_for::<u32>(cols)
            + words_for::<Node>(Self::buckets(cols))
            + words_for::<[Node; 2]>(2 * cols)
            + words_for::<Node>(2 * (cols + 2))
            + 2 * words_for::<Link>(cols + 1)
    }

    pub fn new(cols: usize, memory: &mut [Word]) -> Result<Self, Error> {
        Arena::for_grid(Size::new(1, cols), memory, Self::words(cols))?;
        let sweep = Self { cols, rows: 0, ends: 0, links: 0, second_tree: false };
        let (_, arrays) = sweep.arrays(memory)?;
        arrays.lowest.fill(0);
        Buckets::clear(arrays.heads);
        Ok(sweep)
    }

    pub const fn cols(&self) -> usize {
        self.cols
    }

    /// Where the open cells of the next row are to be written. Bits past the last must be zero.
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
        let (open, Arrays { lowest, heads, slots, mut tree, mut kruskal }) = self.arrays(memory)?;
        for end in 0..2 {
            kruskal.parents[usize::from(old_node(self.cols + end))] = LIVE_ROOT;
        }
        for &col in ends {
            kruskal.keep(old_node(self.cols + self.ends), new_node(col), 0);
            self.ends += 1;
        }
        let mut row = Row { number: self.rows, lowest, buckets: Buckets::new(heads, slots) };
        row.link(open, &mut kruskal);

        let Row { number, lowest, buckets } = row;
        buckets.drain(
            |slot, target| day(number, lowest, node_of(open, slot), target),
            |day, links| {
                tree = kruskal.join_until(tree, day);
                links.for_each(|(slot, target)| kruskal.join(node_of(open, slot), target, day));
            },
        );
        kruskal.join_until(tree, u32::MAX);
        for_each_col(open, lowest, |lowest, is_open| {
            if is_open {
                *lowest = number;
            }
        });
        (self.links, self.second_tree) = (kruskal.links, !self.second_tree);
        Ok(())
    }

    /// With the ends as the only living nodes, the one link that Kruskal keeps is between them.
    pub fn first_day(&self, memory: &mut [Word]) -> Result<u32, Error> {
        let (_, Arrays { tree, mut kruskal, .. }) = self.arrays(memory)?;
        let (cells, ends) = kruskal.parents.split_at_mut(usize::from(old_node(self.cols)));
        cells.fill(DEAD_ROOT);
        ends.fill(LIVE_ROOT);
        kruskal.join_until(tree, u32::MAX);
        kruskal.tree[..kruskal.links].first().map(|&[_, day]| day).ok_or(Error::NotTwoEnds)
    }

    #[inline(always)]
    fn arrays<'a>(&self, memory: &'a mut [Word]) -> Result<(&'a [Word], Arrays<'a>), Error> {
        let (cols, mut arena) = (self.cols, Arena::new(memory, 0)?);
        let open = arena.take(cols.div_ceil(WORD_BITS));
        let (lowest, heads) = (arena.take(cols), arena.take(Self::buckets(cols)));
        let (slots, parents) = (arena.take(2 * cols), arena.take(2 * (cols + 2)));
        let (first, second) = (arena.take(cols + 1), arena.take(cols + 1));
        let (tree, next_tree) = if self.second_tree { (second, first) } else { (first, second) };
        let kruskal = Kruskal { parents, tree: next_tree, links: 0 };
        Ok((open, Arrays { lowest, heads, slots, tree: &tree[..self.links], kruskal }))
    }
}

/// Finds the links that a new row brings.
///
/// A link between two cells is not needed if a third lies in the rectangle that they span, since
/// both links by way of the third are no longer. That leaves at most two links a column.
struct Row<'a> {
    number: u32,
    lowest: &'a mut [u32],
    buckets: Buckets<'a>,
}

impl Row<'_> {
    #[inline(never)]
    fn link(&mut self, open: &[Word], kruskal: &mut Kruskal<'_>) {
        let cols = self.lowest.len();
        // The column after the last open cell, and the first node of that cell's run.
        let (mut gap_start, mut run) = (0, 0);
        let mut bits = 0;
        for col in 0..cols {
            bits = if col % WORD_BITS == 0 { open[col / WORD_BITS] } else { bits >> 1 };
            let (old, new) = (old_node(col), new_node(col));
            if bits & 1 == 0 {
                kruskal.parents[usize::from(old)] = LIVE_ROOT;
                continue;
            }
            if col > 0 && col == gap_start {
                kruskal.parents[usize::from(new)] = run;
                kruskal.keep(run, new, 0);
            } else {
                run = new;
                kruskal.parents[usize::from(new)] = LIVE_ROOT;
                self.link_staircase(col, (gap_start..col).rev(), new_node);
                if let Some(left) = gap_start.checked_sub(1) {
                    self.link_staircase(left, gap_start..col, old_node);
                    self.buckets.push(new, new_node(left), (col - left) as u32 / 2);
                }
            }
            gap_start = col + 1;

            let above = self.lowest[col];
            let age = self.number - above;
            kruskal.parents[usize::from(old)] = if age == 1 { run } else { DEAD_ROOT };
            if above > 0 && age > 1 {
                self.buckets.push(old, new, age / 2);
            }
        }
        if let Some(left) = gap_start.checked_sub(1) {
            self.link_staircase(left, gap_start..cols, old_node);
        }
    }

    /// Links the new cell at `col` to each old cell in `gap` that is lower than all nearer ones.
    #[inline(always)]
    fn link_staircase(
        &mut self,
        col: usize,
        gap: impl Iterator<Item = usize>,
        slot: impl Fn(usize) -> Node,
    ) {
        let mut lowest_yet = self.lowest[col];
        for other in gap {
            if lowest_yet + 1 == self.number {
                break;
            }
            if self.lowest[other] > lowest_yet {
                lowest_yet = self.lowest[other];
                let day = (self.number - lowest_yet + other.abs_diff(col) as u32) / 2;
                self.buckets.push(slot(other), new_node(col), day);
            }
        }
    }
}

/// The node that the link in `slot` leads from. A closed column has no new cell, so both its slots
/// are for its old one.
#[inline(always)]
fn node_of(open: &[Word], slot: Node) -> Node {
    let col = col_of(slot);
    if open[col / WORD_BITS] >> (col % WORD_BITS) & 1 == 1 { slot } else { old_node(col) }
}

/// The day on which `node` is joined to `target`, which is a cell of row `number`.
fn day(number: u32, lowest: &[u32], node: Node, target: Node) -> u32 {
    let age = if is_new(node) { 0 } else { number - lowest[col_of(node)] };
    (age + col_of(node).abs_diff(col_of(target)) as u32) / 2
}

#[inline(always)]
fn for_each_col(open: &[Word], lowest: &mut [u32], mut visit: impl FnMut(&mut u32, bool)) {
    for (&(mut bits), lowest) in open.iter().zip(lowest.chunks_mut(WORD_BITS)) {
        for lowest in lowest {
            visit(lowest, bits & 1 == 1);
            bits >>= 1;
        }
    }
}
