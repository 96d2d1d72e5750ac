//! Restores the promises of a grid, after drawing or shrinking has broken them.

use std::cmp::Ordering::{self, Equal, Greater, Less};
use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::alphabet::SymbolRank;
use super::board::{self, CellBoard, Triple};
use super::promises::Promises;
use super::region::ConnectedRegion;

/// Finding the nearest cell takes a pass over the board, so only so many symbols are put back with
/// care.
const MOST_PUT_BACK: usize = 4;
/// A symbol is rather put back two steps farther away than on a cell that is not plain, so that the
/// walls stay as they are.
const COST_OF_A_STEP: usize = 2;
const COST_OF_COVERING: usize = 5;

impl Promises {
    /// Changes few cells to keep the promises, if it can, and none of `pinned`. A symbol that is
    /// lacking goes near to where it was `lost`.
    pub fn mend(
        &self,
        board: &mut CellBoard,
        pinned: &BTreeSet<usize>,
        lost: &[(Triple, SymbolRank)],
        symbols: SymbolRank,
    ) {
        for (index, rank) in [0, board.len() - 1].into_iter().zip(self.corners) {
            rank.inspect(|&rank| board.set(index, rank));
        }
        self.border.inspect(|&rank| board.edge().for_each(|index| board.set(index, rank)));
        let counts = self
            .counts
            .iter()
            .map(|(rank, range)| (*rank, range.clone(), board.count(*rank)))
            .collect();
        let mut mender = Mender { promises: self, board, pinned, counts };
        for (rank, _) in &self.counts {
            mender.remove_excess(*rank, symbols);
        }
        for (rank, _) in &self.counts {
            mender.supply(*rank, lost);
        }
        if let Some(region) = &self.connected {
            mender.join(region);
        }
    }
}

struct Mender<'a> {
    promises: &'a Promises,
    board: &'a mut CellBoard,
    pinned: &'a BTreeSet<usize>,
    /// Each counted symbol, how often it may occur, and how often it does.
    counts: Vec<(SymbolRank, RangeInclusive<usize>, usize)>,
}

impl Mender<'_> {
    /// How the symbol's count would compare with its range, with `change` more of it.
    fn would_be(&self, rank: SymbolRank, change: isize) -> Ordering {
        let Some((_, range, count)) = self.counts.iter().find(|(it, ..)| *it == rank) else {
            return Equal;
        };
        let count = count.saturating_add_signed(change);
        count.cmp(&count.clamp(*range.start(), *range.end()))
    }

    fn is_free(&self, index: usize) -> bool {
        !self.pinned.contains(&index)
            && self.promises.fixed(self.board.cell(index), self.board.size).is_none()
    }

    fn can_give_way(&self, index: usize) -> bool {
        self.would_be(self.board.get(index), -1) != Less && self.is_free(index)
    }

    fn set(&mut self, index: usize, new: SymbolRank) {
        let old = self.board.get(index);
        for (rank, _, count) in &mut self.counts {
            *count = *count + usize::from(*rank == new) - usize::from(*rank == old);
        }
        self.board.set(index, new);
    }

    fn remove_excess(&mut self, rank: SymbolRank, symbols: SymbolRank) {
        for index in (0..self.board.len()).rev() {
            if self.would_be(rank, 0) != Greater {
                return;
            } else if self.board.get(index) == rank
                && self.is_free(index)
                && let Some(other) = (0..symbols).find(|&other| self.would_be(other, 1) != Greater)
            {
                self.set(index, other);
            }
        }
    }

    fn supply(&mut self, rank: SymbolRank, lost: &[(Triple, SymbolRank)]) {
        for &(from, _) in lost.iter().filter(|(_, it)| *it == rank).take(MOST_PUT_BACK) {
            if self.would_be(rank, 0) == Less
                && let Some(index) = self.nearest(from)
            {
                self.set(index, rank);
            }
        }
        for index in 0..self.board.len() {
            if self.would_be(rank, 0) != Less {
                return;
            } else if self.can_give_way(index) {
                self.set(index, rank);
            }
        }
    }

    /// Opens the gaps with the plainest of the region's symbols of which there may be more.
    fn join(&mut self, region: &ConnectedRegion) {
        for index in region.gaps(self.board, |index| self.can_give_way(index)) {
            let mut symbols = region.symbols().iter();
            if let Some(&rank) = symbols.find(|&&rank| self.would_be(rank, 1) != Greater) {
                self.set(index, rank);
            }
        }
    }

    fn nearest(&self, from: Triple) -> Option<usize> {
        let mut best = (usize::MAX, None);
        for (index, cell) in board::cells(self.board.size).enumerate() {
            let steps: usize = cell.iter().zip(from).map(|(to, from)| to.abs_diff(from)).sum();
            let covers_something = self.board.get(index) != 0;
            let distance =
                COST_OF_A_STEP * steps + COST_OF_COVERING * usize::from(covers_something);
            if distance < best.0 && self.can_give_way(index) {
                best = (distance, Some(index));
            }
        }
        best.1
    }
}
