//! A* as it is usually written for a grid: arrays with a border, and the standard binary heap.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::hint::black_box;

use gridtide_core::{Cell, Planner};
use gridtide_tests::grid::{Grid, cells};

const STRAIGHT: u32 = Planner::STRAIGHT as u32;
const DIAGONAL: u32 = Planner::DIAGONAL as u32;

pub struct Terrain {
    width: usize,
    /// One more than each cell's penalty, and 0 for a wall.
    weights: Vec<u8>,
}

impl Terrain {
    pub fn new(walls: &Grid<bool>, penalties: &Grid<u8>) -> Self {
        let width = walls.size.cols + 2;
        let mut terrain = Self { width, weights: vec![0; width * (walls.size.rows + 2)] };
        for cell in cells(walls.size).filter(|&cell| !walls[cell]) {
            let index = terrain.index(cell);
            terrain.weights[index as usize] = 1 + penalties[cell];
        }
        terrain
    }

    pub const fn index(&self, cell: Cell) -> u32 {
        ((cell.row + 1) * self.width + cell.col + 1) as u32
    }

    /// Reports where each step from a cell leads, its cost, and the rows and columns that it adds.
    #[inline(always)]
    pub fn steps(&self, from: u32, mut step: impl FnMut(u32, u32, [i32; 2])) {
        let index = |down, right| from.wrapping_add_signed(down * self.width as i32 + right);
        let weight = |down, right| u32::from(self.weights[index(down, right) as usize]);
        for [down, right] in [[-1, 0], [1, 0], [0, -1], [0, 1]] {
            if weight(down, right) > 0 {
                step(index(down, right), STRAIGHT * weight(down, right), [down, right]);
            }
        }
        for [down, right] in [[-1, -1], [-1, 1], [1, -1], [1, 1]] {
            if weight(down, right) > 0 && weight(down, 0) > 0 && weight(0, right) > 0 {
                step(index(down, right), DIAGONAL * weight(down, right), [down, right]);
            }
        }
    }

    /// The rows and columns from a cell to `goal`.
    pub const fn offsets(&self, from: u32, goal: Cell) -> [i32; 2] {
        let (row, col) = (from / self.width as u32, from % self.width as u32);
        [goal.row as i32 + 1 - row as i32, goal.col as i32 + 1 - col as i32]
    }
}

pub fn estimate(offsets: [i32; 2]) -> u32 {
    let [rows, cols] = offsets.map(i32::unsigned_abs);
    STRAIGHT * rows.max(cols) + (DIAGONAL - STRAIGHT) * rows.min(cols)
}

/// It holds only if its `query` is the latest, so nothing is cleared between queries.
#[derive(Clone, Copy, Default)]
struct Label {
    query: u32,
    cost: u32,
    parent: u32,
}

pub struct AStar<'t> {
    terrain: &'t Terrain,
    labels: Vec<Label>,
    /// The least key first, and of equal ones the cell that is furthest along.
    open: BinaryHeap<(Reverse<u64>, u32)>,
    query: u32,
}

impl<'t> AStar<'t> {
    pub fn new(terrain: &'t Terrain) -> Self {
        let labels = vec![Label::default(); terrain.weights.len()];
        Self { terrain, labels, open: BinaryHeap::new(), query: 0 }
    }

    /// The cost of a cheapest path, which it also walks.
    pub fn cost(&mut self, [start, goal]: [Cell; 2]) -> Option<u32> {
        self.query += 1;
        let Self { terrain, ref mut labels, ref mut open, query } = *self;
        let [first, last] = [start, goal].map(|cell| terrain.index(cell));
        labels[first as usize] = Label { query, cost: 0, parent: first };
        open.clear();
        open.push((Reverse(u32::MAX.into()), first));
        loop {
            let (Reverse(key), mut here) = open.pop()?;
            let cost = !(key as u32);
            if here == last {
                while here != first {
                    here = black_box(labels[here as usize].parent);
                }
                return Some(cost);
            }
            if cost > labels[here as usize].cost {
                continue;
            }
            let [rows, cols] = terrain.offsets(here, goal);
            terrain.steps(here, |next, price, [down, right]| {
                let (label, cost) = (&mut labels[next as usize], cost + price);
                if label.query != query || cost < label.cost {
                    *label = Label { query, cost, parent: here };
                    let key = cost + estimate([rows - down, cols - right]);
                    open.push((Reverse(u64::from(key) << 32 | u64::from(!cost)), next));
                }
            });
        }
    }

    /// Dijkstra's search from `goal` over the whole map, as [`Planner::field`] makes it. Gives the
    /// cost from `start`.
    pub fn field(&mut self, [start, goal]: [Cell; 2]) -> u32 {
        self.query += 1;
        let Self { terrain, ref mut labels, query, .. } = *self;
        let root = terrain.index(goal);
        labels[root as usize] = Label { query, cost: 0, parent: root };
        let mut open = BinaryHeap::from([Reverse(u64::from(root))]);
        while let Some(Reverse(entry)) = open.pop() {
            let (cost, here) = ((entry >> 32) as u32, entry as u32);
            if cost > labels[here as usize].cost {
                continue;
            }
            // A walker comes the other way, and pays for this cell.
            let weight = u32::from(terrain.weights[here as usize]);
            terrain.steps(here, |next, _, [down, right]| {
                let length = if down == 0 || right == 0 { STRAIGHT } else { DIAGONAL };
                let (label, cost) = (&mut labels[next as usize], cost + length * weight);
                if label.query != query || cost < label.cost {
                    *label = Label { query, cost, parent: here };
                    open.push(Reverse(u64::from(cost) << 32 | u64::from(next)));
                }
            });
        }
        labels[terrain.index(start) as usize].cost
    }
}
