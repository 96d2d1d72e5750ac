//! A grid and a breadth-first search, as a contestant would have them. Nothing here is the core's.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

pub const NEVER: u32 = u32::MAX;

pub struct PuzzleMap {
    pub rows: usize,
    pub cols: usize,
    pub cells: Vec<u8>,
}

impl PuzzleMap {
    /// Takes the size line for `ROWS COLS`, or the other way round. `-1` becomes `#`.
    pub fn read(text: &str, columns_first: bool) -> Self {
        let (size, body) = text.split_once('\n').unwrap();
        let sides: Vec<usize> = size.split(' ').map(|side| side.parse().unwrap()).collect();
        let (rows, cols) = if columns_first { (sides[1], sides[0]) } else { (sides[0], sides[1]) };
        let cells = body.replace("-1", "#").bytes().filter(u8::is_ascii_graphic).collect();
        Self { rows, cols, cells }
    }

    pub fn all(&self, symbols: &[u8]) -> Vec<usize> {
        (0..self.cells.len()).filter(|&cell| symbols.contains(&self.cells[cell])).collect()
    }

    pub fn last(&self) -> usize {
        self.cells.len() - 1
    }

    /// Each neighbour, or `None` off the map: right, down, left and up.
    pub fn sides(&self, cell: usize) -> [Option<usize>; 4] {
        let (row, col) = (cell / self.cols, cell % self.cols);
        [
            (col + 1 < self.cols).then(|| cell + 1),
            (row + 1 < self.rows).then(|| cell + self.cols),
            (col > 0).then(|| cell - 1),
            (row > 0).then(|| cell - self.cols),
        ]
    }

    pub fn around(&self, cell: usize) -> impl Iterator<Item = usize> + use<> {
        self.sides(cell).into_iter().flatten()
    }

    /// The steps to each cell, where `may(from, to, steps)` allows a move.
    pub fn steps(&self, starts: &[usize], may: impl Fn(usize, usize, u32) -> bool) -> Vec<u32> {
        let mut steps = vec![NEVER; self.cells.len()];
        starts.iter().for_each(|&start| steps[start] = 0);
        let mut queue: VecDeque<usize> = starts.iter().copied().collect();
        while let Some(cell) = queue.pop_front() {
            for next in self.around(cell) {
                if steps[next] == NEVER && may(cell, next, steps[cell] + 1) {
                    steps[next] = steps[cell] + 1;
                    queue.push_back(next);
                }
            }
        }
        steps
    }

    /// The least cost of each cell, where `enter(cost, cell)` is the cost after a move to it.
    pub fn costs(&self, start: usize, enter: impl Fn(u64, usize) -> u64) -> Vec<u64> {
        let mut costs = vec![u64::MAX; self.cells.len()];
        let mut heap = BinaryHeap::from([Reverse((0, start))]);
        costs[start] = 0;
        while let Some(Reverse((cost, cell))) = heap.pop() {
            for next in self.around(cell) {
                if enter(cost, next) < costs[next] {
                    costs[next] = enter(cost, next);
                    heap.push(Reverse((costs[next], next)));
                }
            }
        }
        costs
    }
}

pub fn or_else(number: u32, no_way: &str) -> String {
    if number == NEVER { no_way.to_owned() } else { number.to_string() }
}
