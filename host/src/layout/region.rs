//! What `--connected` promises: that the cells of some symbols form one region.

use std::collections::VecDeque;
use std::sync::Arc;

use super::alphabet::{CellAlphabet, SymbolRank};
use super::board::CellBoard;

const MOST_SYMBOLS: SymbolRank = 1 << 20;

/// The symbols, from the plainest up.
#[derive(Clone, Debug)]
pub struct ConnectedRegion(Arc<[SymbolRank]>);

impl ConnectedRegion {
    /// `symbols` is written as `--cells` is.
    pub fn parse(symbols: &str, alphabet: &CellAlphabet, is_spaced: bool) -> Result<Self, String> {
        let own = CellAlphabet::parse(symbols, is_spaced)?;
        if !(1..=MOST_SYMBOLS).contains(&own.len()) {
            return Err(format!("expected from 1 to {MOST_SYMBOLS} symbols, as in '. S E'"));
        }
        let ranks = (0..own.len()).map(|rank| own.symbol(rank)).map(|symbol| {
            alphabet.rank(&symbol).ok_or_else(|| format!("{symbol:?} is not one of --cells"))
        });
        let mut ranks = ranks.collect::<Result<Vec<_>, _>>()?;
        ranks.sort_unstable();
        Ok(Self(ranks.into()))
    }

    pub fn symbols(&self) -> &[SymbolRank] {
        &self.0
    }

    fn has(&self, board: &CellBoard, index: usize) -> bool {
        self.0.binary_search(&board.get(index)).is_ok()
    }

    /// Whether the board has some of its cells, and steps between them lead from each to all.
    pub fn is_whole(&self, board: &CellBoard) -> bool {
        let mut is_left = Vec::from_iter((0..board.len()).map(|index| self.has(board, index)));
        let Some(first) = is_left.iter().position(|&it| it) else { return false };
        let mut stack = vec![first];
        is_left[first] = false;
        while let Some(index) = stack.pop() {
            stack.extend(board.beside(index).filter(|&next| std::mem::take(&mut is_left[next])));
        }
        !is_left.contains(&true)
    }

    /// The cells to open so that the pieces become one, of those that `may_open`.
    ///
    /// A search spreads from the first piece, through a piece at once and through other cells one
    /// at a time. So it comes to each new piece by few cells, and those are opened.
    pub fn gaps(&self, board: &CellBoard, may_open: impl Fn(usize) -> bool) -> Vec<usize> {
        let mut is_open = Vec::from_iter((0..board.len()).map(|index| self.has(board, index)));
        let Some(first) = is_open.iter().position(|&it| it) else {
            return Vec::from_iter((0..board.len()).find(|&index| may_open(index)));
        };
        let (mut came_from, mut gaps) = (vec![None; board.len()], Vec::new());
        let mut queue = VecDeque::from([(first, first as u32)]);
        while let Some((index, from)) = queue.pop_front() {
            if came_from[index].is_some() {
                continue;
            }
            came_from[index] = Some(from);
            if is_open[index] {
                let mut back = from as usize;
                while !std::mem::replace(&mut is_open[back], true) {
                    gaps.push(back);
                    back = came_from[back].map_or(first, |from| from as usize);
                }
            }
            for next in board.beside(index).filter(|&next| came_from[next].is_none()) {
                if is_open[next] {
                    queue.push_front((next, index as u32));
                } else if may_open(next) {
                    queue.push_back((next, index as u32));
                }
            }
        }
        gaps
    }
}
