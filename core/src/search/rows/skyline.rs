//! The open cells that the rows to come can still reach first, and the links that a new row brings.
//!
//! An open cell is *hidden* by a lower one in its own column or the next. That one is no farther
//! from any cell to come, and the two are joined no later than any cell to come could join them.
//! What is not hidden is the *skyline*, as seen from below: runs of cells, of which no two share a
//! column or have neighbouring ones. So there are at most half as many runs as columns.
//!
//! ```text
//! old skyline   . a a a a a a . . .
//!               . . . . . . . . b .
//! new row       L L . . . . . R R .
//! new skyline   L L . a a a . R R .     b is hidden, and so are the ends of a
//! ```
//!
//! An old run needs links only to the new runs on either side of it and below it. Any other is
//! beyond one of those, and joins that one no later than it would join the old run.

use bytemuck::{Pod, Zeroable};

use super::edges::Edges;
use super::merges::{Merge, NodeId, join};
use crate::grid::{Size, Word};

/// The first nodes of the tree are the two ends. Those of the runs follow.
pub const ENDS: usize = 2;

/// Open cells side by side, in the columns `start..end` of `row`.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct OpenRun {
    start: u16,
    end: u16,
    row: u32,
}

impl OpenRun {
    /// Runs begin two columns apart at least, so each has a node of its own.
    #[inline(always)]
    pub const fn node(self) -> NodeId {
        ENDS + self.start as usize / 2
    }

    pub const fn contains(self, col: usize) -> bool {
        self.start as usize <= col && col < self.end as usize
    }
}

/// Moves `skyline` down to `row` if it lies just above and has the same runs, and says whether it
/// did. Such a row brings no link that the last did not.
#[inline(always)]
pub fn move_down_if_repeated(skyline: &mut [OpenRun], row: u32, open: &[Word]) -> bool {
    let mut edges = Edges::of(open);
    let is_repeated = |run: &OpenRun| {
        run.row + 1 == row
            && edges.next() == Some(run.start.into())
            && edges.next() == Some(run.end.into())
    };
    let is_same = skyline.iter().all(is_repeated) && edges.next().is_none();
    if is_same {
        skyline.iter_mut().for_each(|run| run.row = row);
    }
    is_same
}

/// The first day on which two open cells are joined: their ground meets halfway.
#[inline(always)]
const fn meeting_day(rows_apart: u32, cols_apart: i32) -> u32 {
    (rows_apart + if cols_apart > 0 { cols_apart as u32 } else { 0 }) / 2
}

/// The last or the first cell of a new run, on one side of a gap in the new row.
#[derive(Clone, Copy)]
struct GapEnd {
    col: i32,
    node: NodeId,
}

impl GapEnd {
    /// The first and the last gap of a row have a run on one side only. On the other they take the
    /// same node, so far off the grid that its links are always too late to matter.
    const FAR: i32 = 2 * Size::MAX_SIDE as i32 + 2;
}

/// Takes a new row against the old skyline, from left to right.
pub struct RowMerge<'a> {
    pub row: u32,
    /// What has not been passed yet of the old skyline.
    pub old: &'a [OpenRun],
    /// How far above its own node an old run's node has been moved.
    pub retired_by: usize,
    pub new: &'a mut [OpenRun],
    pub runs: usize,
    pub tree: &'a mut [Merge],
}

impl RowMerge<'_> {
    /// Builds the new skyline from a row that has an open cell, and ends in a closed one.
    #[inline(always)]
    pub fn take_row(&mut self, open: &[Word]) {
        let mut edges = Edges::of(open);
        let mut left = GapEnd { col: -GapEnd::FAR, node: 0 };
        while let Some(start) = edges.next()
            && let Some(end) = edges.next()
        {
            let run = OpenRun { start: start as u16, end: end as u16, row: self.row };
            let node = run.node();
            self.tree[node] = Merge::NEVER;
            let is_first_run = left.col < 0;
            if is_first_run {
                left.node = node;
            }
            self.take_gap(left, GapEnd { col: start as i32, node }, end as i32);
            self.push(run);
            left = GapEnd { col: end as i32 - 1, node };
        }
        if !self.old.is_empty() {
            self.take_gap(left, GapEnd { col: GapEnd::FAR, ..left }, GapEnd::FAR);
        }
    }

    /// Links the old runs that begin before `right` or lie above its run, which goes on to `end`.
    ///
    /// Each is joined to the nearer end of the gap. Its link to the farther one is then as good
    /// as a link across the gap, and of those only the earliest counts.
    #[inline(always)]
    fn take_gap(&mut self, left: GapEnd, right: GapEnd, end: i32) {
        let mut crossing = meeting_day(0, right.col - left.col);
        while let [old, later @ ..] = self.old {
            let (first, last) = (i32::from(old.start), i32::from(old.end) - 1);
            // One that begins over the run and goes on beyond it belongs to the next gap.
            if first >= right.col && last >= end {
                break;
            }
            let (node, age) = (old.node() + self.retired_by, self.row - old.row);
            // A new cell hides its own column and the next.
            let (first_shown, last_shown) = (first.max(left.col + 2), last.min(right.col - 2));
            self.keep_piece(node, old.row, first_shown, last_shown);
            let to_left = meeting_day(age, first - left.col);
            let to_right = meeting_day(age, right.col - last);
            let (nearer, sooner, farther) = if to_left < to_right {
                (left, to_left, to_right)
            } else {
                (right, to_right, to_left)
            };
            join(self.tree, node, nearer.node, sooner);
            crossing = crossing.min(farther);
            if last >= end {
                break;
            }
            self.old = later;
        }
        if left.node != right.node {
            join(self.tree, right.node, left.node, crossing);
        }
    }

    /// Keeps what the new row does not hide of an old run, the columns `first..=last`, if any.
    #[inline(always)]
    fn keep_piece(&mut self, old: NodeId, row: u32, first: i32, last: i32) {
        if first <= last {
            let piece = OpenRun { start: first as u16, end: last as u16 + 1, row };
            self.tree[piece.node()] = Merge::NEVER;
            join(self.tree, old, piece.node(), 0);
            self.push(piece);
        }
    }

    #[inline(always)]
    fn push(&mut self, run: OpenRun) {
        debug_assert!(self.new[..self.runs].last().is_none_or(|before| before.end < run.start));
        self.new[self.runs] = run;
        self.runs += 1;
    }
}
