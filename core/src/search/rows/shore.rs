//! The open cells that the rows to come can still reach first, and the links that a new row brings.
//!
//! An open cell is *hidden* by a lower one in its own column or the next. That one is nearer to
//! every cell to come, and the two are joined no later than any cell to come could join them. What
//! is not hidden is the *shore*: runs of cells, of which no two touch, so at most half as many as
//! there are columns.

use super::buckets::Buckets;
use super::kruskal::{DEAD_ROOT, Kruskal, LIVE_ROOT, Link, Node, pair};
use crate::grid::{WORD_BITS, Word, ones};

/// A run as it is stored: its first column and the one after its last, and then its row.
pub type Stored = [u32; 2];

/// The day of a link to a run that is not there.
const NEVER: u32 = u32::MAX;

/// Open cells side by side. Runs begin two columns apart at least, so that names their nodes.
#[derive(Clone, Copy)]
struct Run {
    start: usize,
    end: usize,
}

impl Run {
    #[inline(always)]
    const fn of([cols, _]: Stored) -> Self {
        Self { start: cols as usize >> 16, end: cols as u16 as usize }
    }

    #[inline(always)]
    const fn old_node(self) -> usize {
        self.start & !1
    }

    #[inline(always)]
    const fn new_node(self) -> usize {
        self.start | 1
    }
}

/// Takes a new row against the old shore, from left to right.
pub struct Advance<'a, 'k> {
    pub row: u32,
    pub cols: usize,
    /// What has not been passed yet of the old shore.
    pub old: &'a [Stored],
    pub new: &'a mut [Stored],
    pub runs: usize,
    pub buckets: Buckets<'a>,
    pub kruskal: &'a mut Kruskal<'k>,
}

impl Advance<'_, '_> {
    /// Builds the new shore, and finds no more links than there are columns.
    #[inline(always)]
    pub fn take_row(&mut self, open: &[Word]) {
        for &old in self.old {
            self.kruskal.parents[Run::of(old).old_node()] = DEAD_ROOT;
        }
        // An empty run stands for none: before the first, and after the last.
        let mut left = Run { start: 0, end: 0 };
        let (mut start, mut carry) = (None, 0);
        for (first_col, &bits) in (0..).step_by(WORD_BITS).zip(open) {
            for col in ones(bits ^ (bits << 1 | carry)).map(|place| first_col + place) {
                match start.take() {
                    None => start = Some(col),
                    Some(start) => left = self.take_run(left, Run { start, end: col }),
                }
            }
            carry = bits >> (WORD_BITS - 1);
        }
        if let Some(start) = start {
            left = self.take_run(left, Run { start, end: self.cols });
        }
        if left.end < self.cols {
            self.take_run(left, Run { start: self.cols, end: self.cols });
        }
    }

    /// The node of the new row's run that holds `col`.
    pub fn node_at(&self, col: usize) -> usize {
        let runs = self.new[..self.runs].iter().map(|&run| Run::of(run));
        runs.take_while(|run| run.start <= col).last().map_or(0, Run::new_node)
    }

    /// Takes the gap after `left`, and then `run`, which it returns.
    #[inline(never)]
    fn take_run(&mut self, left: Run, run: Run) -> Run {
        let (has_left, has_run) = (left.start < left.end, run.start < run.end);
        // The latest link on the way from `left` to `run`. Each old run in the gap offers another
        // way, and of the cycle that makes, the latest link is of no use.
        let day = if has_left && has_run { (run.start + 1 - left.end) as u32 / 2 } else { NEVER };
        let mut latest: Link = [pair(left.new_node(), run.new_node()), day];
        while let [stored @ [_, row], later @ ..] = self.old {
            let (old, age) = (Run::of(*stored), self.row - row);
            let link = |to: Run, exists: bool, across: usize| {
                let day = if exists { (age + across as u32) / 2 } else { NEVER };
                [pair(old.old_node(), to.new_node()), day]
            };
            if old.start < run.start {
                let to_left = link(left, has_left, (old.start + 1).saturating_sub(left.end));
                let to_run = link(run, has_run, (run.start + 1).saturating_sub(old.end));
                let (sooner, later) =
                    if to_left[1] <= to_run[1] { (to_left, to_run) } else { (to_run, to_left) };
                self.buckets.push(sooner);
                if later[1] < latest[1] {
                    latest = later;
                }
                let start = old.start.max(left.end + usize::from(has_left));
                let end = old.end.min(run.start - usize::from(has_run));
                if start < end {
                    self.keep_piece(old, Run { start, end }, *row);
                }
            } else if old.end <= run.end {
                self.buckets.push(link(run, true, 0));
            }
            if old.end > run.end {
                break;
            }
            self.old = later;
        }
        if latest[1] != NEVER {
            self.buckets.push(latest);
        }
        if has_run {
            self.add(run, self.row, LIVE_ROOT);
        }
        run
    }

    /// Keeps a piece of an old run that the new row does not hide.
    #[inline(always)]
    fn keep_piece(&mut self, old: Run, piece: Run, row: u32) {
        let first_piece = &mut self.kruskal.parents[old.old_node()];
        let parent = if *first_piece == DEAD_ROOT {
            *first_piece = piece.new_node() as Node;
            LIVE_ROOT
        } else {
            let first_piece = *first_piece;
            self.kruskal.keep(pair(first_piece.into(), piece.new_node()), 0);
            first_piece
        };
        self.add(piece, row, parent);
    }

    #[inline(always)]
    fn add(&mut self, run: Run, row: u32, parent: Node) {
        self.kruskal.parents[run.new_node()] = parent;
        self.new[self.runs] = [pair(run.start, run.end), row];
        self.runs += 1;
    }
}
