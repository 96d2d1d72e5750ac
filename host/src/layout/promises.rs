//! What `--count`, `--border` and `--at` promise of every grid.

use std::cmp::Ordering::{self, Equal, Greater, Less};
use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::alphabet::{Alphabet, Rank};
use super::board::{self, Board, Triple};
use super::options::{self, Options};

/// Finding the nearest cell takes a pass over the board, so only so many symbols are put back with
/// care.
const MOST_PUT_BACK: usize = 4;

#[derive(Clone, Debug, Default)]
pub struct Promises {
    pub counts: Vec<(Rank, RangeInclusive<usize>)>,
    pub border: Option<Rank>,
    /// Of the first cell and the last.
    corners: [Option<Rank>; 2],
}

impl Promises {
    pub fn parse(options: &Options, alphabet: &Alphabet) -> Result<Self, String> {
        let rank = |option: &str, symbol: &str| {
            alphabet
                .rank(symbol)
                .ok_or_else(|| format!("{option} names {symbol:?}, which is not one of --cells"))
        };
        let border = options.border.as_ref().map(|symbol| rank("--border", symbol.trim()));
        let mut promises = Self { border: border.transpose()?, ..Self::default() };
        for count in &options.count {
            let (symbol, range) = options::split_count(count);
            let range = options::range(range).ok_or_else(|| {
                format!("--count {count:?}: expected a symbol and a range, as in S=1 or F=0..3")
            })?;
            let rank = rank("--count", symbol)?;
            promises.counts.retain(|(earlier, _)| *earlier != rank);
            promises.counts.push((rank, range));
        }
        for at in &options.at {
            let (cell, symbol) = options::split_at(at);
            let corner = ["first", "last"].iter().position(|&it| it == cell);
            let corner = corner
                .ok_or_else(|| format!("--at {at:?}: expected first=SYMBOL or last=SYMBOL"))?;
            promises.corners[corner] = Some(rank("--at", symbol)?);
            if promises.border.is_some_and(|border| Some(border) != promises.corners[corner]) {
                return Err(format!(
                    "the promises cannot all be kept: the {cell} cell is on the --border"
                ));
            }
        }
        Ok(promises)
    }

    /// How often the symbol may occur.
    pub fn allowed(&self, rank: Rank) -> RangeInclusive<usize> {
        self.counts
            .iter()
            .find(|(it, _)| *it == rank)
            .map_or(0..=usize::MAX, |(_, range)| range.clone())
    }

    /// What the cell must hold, because of where it is.
    pub fn fixed(&self, cell: Triple, size: Triple) -> Option<Rank> {
        let [first, last] = self.corners;
        (self.border.filter(|_| board::is_on_edge(cell, size)))
            .or_else(|| first.filter(|_| cell == [0; 3]))
            .or_else(|| last.filter(|_| cell.map(|it| it + 1) == size))
    }

    pub fn check(&self, board: &Board, alphabet: &Alphabet) -> Result<(), String> {
        if let Some(border) =
            self.border.filter(|&it| board.edge().any(|index| board.get(index) != it))
        {
            return Err(format!("the whole edge should be `{}`", alphabet.symbol(border)));
        }
        for ((name, index), rank) in
            [("first", 0), ("last", board.len() - 1)].into_iter().zip(self.corners)
        {
            if let Some(rank) = rank.filter(|&rank| board.get(index) != rank) {
                return Err(format!("the {name} cell should be `{}`", alphabet.symbol(rank)));
            }
        }
        for (rank, range) in &self.counts {
            let count = board.count(*rank);
            if !range.contains(&count) {
                let (word, limit) = if count < *range.start() {
                    ("least", range.start())
                } else {
                    ("most", range.end())
                };
                return Err(format!(
                    "the grid has {count} of `{}`, and should have at {word} {limit}",
                    alphabet.symbol(*rank)
                ));
            }
        }
        Ok(())
    }

    /// Changes few cells to keep the promises, if it can, and none of `pinned`. A symbol that is
    /// lacking goes near to where it was `lost`.
    pub fn mend(
        &self,
        board: &mut Board,
        pinned: &BTreeSet<usize>,
        lost: &[(Triple, Rank)],
        symbols: Rank,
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
    }
}

struct Mender<'a> {
    promises: &'a Promises,
    board: &'a mut Board,
    pinned: &'a BTreeSet<usize>,
    /// Each counted symbol, how often it may occur, and how often it does.
    counts: Vec<(Rank, RangeInclusive<usize>, usize)>,
}

impl Mender<'_> {
    /// How the symbol's count would compare with its range, with `change` more of it.
    fn would_be(&self, rank: Rank, change: isize) -> Ordering {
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

    fn set(&mut self, index: usize, new: Rank) {
        let old = self.board.get(index);
        for (rank, _, count) in &mut self.counts {
            *count = *count + usize::from(*rank == new) - usize::from(*rank == old);
        }
        self.board.set(index, new);
    }

    fn remove_excess(&mut self, rank: Rank, symbols: Rank) {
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

    fn supply(&mut self, rank: Rank, lost: &[(Triple, Rank)]) {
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

    /// A plain cell counts as nearer than it is, so that the walls stay as they are.
    fn nearest(&self, from: Triple) -> Option<usize> {
        let mut best = (usize::MAX, None);
        for (index, cell) in board::cells(self.board.size).enumerate() {
            let steps: usize = cell.iter().zip(from).map(|(to, from)| to.abs_diff(from)).sum();
            let distance = 2 * steps + if self.board.get(index) == 0 { 0 } else { 5 };
            if distance < best.0 && self.can_give_way(index) {
                best = (distance, Some(index));
            }
        }
        best.1
    }
}
