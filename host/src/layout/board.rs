//! The cells of one grid or table, layer after layer in reading order.

use super::alphabet::SymbolRank;
use super::format::{COLS, LAYERS, ROWS};

/// A layer, a row and a column, each from 0. Or how many there are of each.
pub type Triple = [usize; 3];

#[derive(Clone, Debug, Hash)]
pub struct CellBoard {
    pub size: Triple,
    cells: BoardCells,
}

/// Most alphabets fit in a byte, and a board may have millions of cells.
#[derive(Clone, Debug, Hash)]
enum BoardCells {
    Narrow(Vec<u8>),
    Wide(Vec<SymbolRank>),
}

impl CellBoard {
    /// A board whose cells are still to be pushed.
    pub const fn empty(size: Triple) -> Self {
        Self { size, cells: BoardCells::Narrow(Vec::new()) }
    }

    pub fn from_fn(size: Triple, mut rank: impl FnMut(Triple) -> SymbolRank) -> Self {
        let mut board = Self::empty(size);
        cells(size).for_each(|cell| board.push(rank(cell)));
        board
    }

    pub const fn len(&self) -> usize {
        match &self.cells {
            BoardCells::Narrow(cells) => cells.len(),
            BoardCells::Wide(cells) => cells.len(),
        }
    }

    pub fn push(&mut self, rank: SymbolRank) {
        match &mut self.cells {
            BoardCells::Narrow(cells) => cells.push(0),
            BoardCells::Wide(cells) => cells.push(0),
        }
        self.set(self.len() - 1, rank);
    }

    pub fn get(&self, index: usize) -> SymbolRank {
        match &self.cells {
            BoardCells::Narrow(cells) => cells[index].into(),
            BoardCells::Wide(cells) => cells[index],
        }
    }

    pub fn set(&mut self, index: usize, rank: SymbolRank) {
        match (&mut self.cells, u8::try_from(rank)) {
            (BoardCells::Wide(cells), _) => cells[index] = rank,
            (BoardCells::Narrow(cells), Ok(rank)) => cells[index] = rank,
            (BoardCells::Narrow(_), Err(_)) => {
                self.cells = BoardCells::Wide(self.ranks().collect());
                self.set(index, rank);
            }
        }
    }

    pub fn ranks(&self) -> impl Iterator<Item = SymbolRank> {
        (0..self.len()).map(|index| self.get(index))
    }

    pub fn count(&self, rank: SymbolRank) -> usize {
        self.ranks().filter(|&it| it == rank).count()
    }

    pub const fn index(&self, cell: Triple) -> usize {
        (cell[LAYERS] * self.size[ROWS] + cell[ROWS]) * self.size[COLS] + cell[COLS]
    }

    pub const fn cell(&self, index: usize) -> Triple {
        let line = index / self.size[COLS];
        [line / self.size[ROWS], line % self.size[ROWS], index % self.size[COLS]]
    }

    /// The indices of the cells that are one step from the cell at `index`.
    pub fn beside(&self, index: usize) -> impl Iterator<Item = usize> + use<> {
        let (cell, size) = (self.cell(index), self.size);
        let strides = [size[ROWS] * size[COLS], size[COLS], 1];
        let steps = [LAYERS, ROWS, COLS].map(|axis| {
            let before = (cell[axis] > 0).then(|| index - strides[axis]);
            [before, (cell[axis] + 1 < size[axis]).then_some(index + strides[axis])]
        });
        steps.into_iter().flatten().flatten()
    }

    /// Whether any cell is not on the edge.
    pub const fn has_inside(&self) -> bool {
        self.size[ROWS] > 2 && self.size[COLS] > 2
    }

    /// The indices of the cells around the edge of each layer.
    pub fn edge(&self) -> impl Iterator<Item = usize> + use<> {
        let [layers, rows, cols] = self.size;
        (0..layers * rows).flat_map(move |line| {
            let is_whole = line % rows == 0 || line % rows == rows - 1;
            (line * cols..(line + 1) * cols).step_by(if is_whole { 1 } else { cols.max(2) - 1 })
        })
    }
}

pub fn cells([layers, rows, cols]: Triple) -> impl Iterator<Item = Triple> {
    (0..layers).flat_map(move |layer| {
        (0..rows).flat_map(move |row| (0..cols).map(move |col| [layer, row, col]))
    })
}

pub fn is_on_edge(cell: Triple, size: Triple) -> bool {
    [ROWS, COLS].into_iter().any(|axis| cell[axis] == 0 || cell[axis] + 1 == size[axis])
}

pub fn volume(size: Triple) -> usize {
    size.into_iter().fold(1, usize::saturating_mul)
}
