//! The least cost of getting to each cell, under any rule.
//!
//! The core's searches find one answer, and keep as little as they can. Generators and
//! explanations want the number on every cell, which is what the textbook's search leaves behind.

use std::collections::VecDeque;

use gridtide_core::{Cell, Size};

use super::cells;
use crate::plumbing::room;
use crate::plumbing::trouble::Result;

const UNREACHED: u32 = u32::MAX;

pub struct Table {
    size: Size,
    costs: Vec<u32>,
}

impl Table {
    /// Begins at each of `starts`, with its cost. `step(cost, cell)` is the cost of being on `cell`
    /// after being on a neighbour at `cost`, or `None` if that step is not allowed.
    ///
    /// A cell is queued again whenever its cost falls. If all starts cost the same and all steps
    /// do, that never happens and this is a breadth-first search. Other rules suit small maps only.
    pub fn explore<Cells: Iterator<Item = Cell>>(
        size: Size,
        starts: impl IntoIterator<Item = (Cell, u32)>,
        neighbours: impl Fn(Cell) -> Cells,
        step: impl Fn(u32, Cell) -> Option<u32>,
    ) -> Result<Self> {
        let mut table = Self { size, costs: room::filled(UNREACHED, size.rows * size.cols)? };
        let mut queue = VecDeque::new();
        starts.into_iter().try_for_each(|(cell, cost)| table.offer(cell, cost, &mut queue))?;
        while let Some([row, col]) = queue.pop_front() {
            let cell = Cell::new(row.into(), col.into());
            let here = table.costs[table.index(cell)];
            for next in neighbours(cell) {
                // No step lowers a cost.
                if table.costs[table.index(next)] > here
                    && let Some(cost) = step(here, next)
                {
                    table.offer(next, cost, &mut queue)?;
                }
            }
        }
        Ok(table)
    }

    /// The steps to each cell from the nearest of `starts`.
    pub fn steps(
        size: Size,
        starts: impl IntoIterator<Item = Cell>,
        is_open: impl Fn(Cell) -> bool,
    ) -> Result<Self> {
        let starts = starts.into_iter().map(|cell| (cell, 0));
        Self::explore(
            size,
            starts,
            |cell| cell.neighbours(size),
            |steps, cell| is_open(cell).then_some(steps + 1),
        )
    }

    /// `None` if there is no way to `cell`.
    pub fn get(&self, cell: Cell) -> Option<u32> {
        Some(self.costs[self.index(cell)]).filter(|&cost| cost != UNREACHED)
    }

    /// The cells to which there is a way, in reading order, with their costs.
    pub fn reached(&self) -> impl Iterator<Item = (Cell, u32)> + Clone {
        cells(self.size).filter_map(|cell| Some((cell, self.get(cell)?)))
    }

    /// The cell that costs most.
    pub fn farthest(&self) -> Option<(Cell, u32)> {
        self.reached().max_by_key(|&(_, cost)| cost)
    }

    fn offer(&mut self, cell: Cell, cost: u32, queue: &mut VecDeque<[u16; 2]>) -> Result<()> {
        let index = self.index(cell);
        if cost < self.costs[index] {
            self.costs[index] = cost;
            queue.try_reserve(1).map_err(|_| room::lacking(queue.len() * size_of::<[u16; 2]>()))?;
            queue.push_back([cell.row as u16, cell.col as u16]);
        }
        Ok(())
    }

    const fn index(&self, cell: Cell) -> usize {
        cell.row * self.size.cols + cell.col
    }
}
