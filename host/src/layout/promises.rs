//! What `--count`, `--border`, `--at` and `--connected` promise of every grid.

use std::ops::RangeInclusive;

use super::alphabet::{CellAlphabet, SymbolRank};
use super::board::{self, CellBoard, Triple};
use super::options::{self, LayoutOptions};
use super::region::ConnectedRegion;

/// The cells that `--at` can name.
pub const CORNERS: [&str; 2] = ["first", "last"];

#[derive(Clone, Debug, Default)]
pub struct Promises {
    pub counts: Vec<(SymbolRank, RangeInclusive<usize>)>,
    pub border: Option<SymbolRank>,
    /// For each of [`CORNERS`].
    pub corners: [Option<SymbolRank>; 2],
    pub connected: Option<ConnectedRegion>,
}

impl Promises {
    pub fn parse(
        options: &LayoutOptions,
        alphabet: &CellAlphabet,
        is_spaced: bool,
    ) -> Result<Self, String> {
        let rank = |option: &str, symbol: &str| {
            alphabet
                .rank(symbol)
                .ok_or_else(|| format!("{option} names {symbol:?}, which is not one of --cells"))
        };
        let border = options.border.as_ref().map(|symbol| rank("--border", symbol.trim()));
        let connected =
            options.connected.as_ref().map(|it| ConnectedRegion::parse(it, alphabet, is_spaced));
        let connected = connected.transpose().map_err(|why| format!("--connected: {why}"))?;
        let mut promises = Self { border: border.transpose()?, connected, ..Self::default() };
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
            let corner = CORNERS.iter().position(|&it| it == cell);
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

    pub fn is_counted(&self, rank: SymbolRank) -> bool {
        self.counts.iter().any(|(it, _)| *it == rank)
    }

    /// How often the symbol may occur.
    pub fn allowed(&self, rank: SymbolRank) -> RangeInclusive<usize> {
        self.counts
            .iter()
            .find(|(it, _)| *it == rank)
            .map_or(0..=usize::MAX, |(_, range)| range.clone())
    }

    /// What the cell must hold, because of where it is.
    pub fn fixed(&self, cell: Triple, size: Triple) -> Option<SymbolRank> {
        let [first, last] = self.corners;
        (self.border.filter(|_| board::is_on_edge(cell, size)))
            .or_else(|| first.filter(|_| cell == [0; 3]))
            .or_else(|| last.filter(|_| cell.map(|it| it + 1) == size))
    }

    pub fn check(&self, board: &CellBoard, alphabet: &CellAlphabet) -> Result<(), String> {
        if let Some(border) =
            self.border.filter(|&it| board.edge().any(|index| board.get(index) != it))
        {
            return Err(format!("the whole edge should be `{}`", alphabet.symbol(border)));
        }
        for ((name, index), rank) in CORNERS.into_iter().zip([0, board.len() - 1]).zip(self.corners)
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
        if self.connected.as_ref().is_some_and(|region| !region.is_whole(board)) {
            return Err("the cells of --connected should form one region".to_owned());
        }
        Ok(())
    }
}
