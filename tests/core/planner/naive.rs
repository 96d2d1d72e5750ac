//! The planner's rules, written as plainly as they can be.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use gridtide_core::{Cell, Error, Moves, Planner};
use gridtide_tests::grid::Grid;

#[derive(Clone)]
pub struct World {
    pub walls: Grid<bool>,
    pub penalties: Grid<u8>,
    pub moves: Moves,
    pub base: u8,
}

impl World {
    pub fn without_penalties(&self) -> Self {
        Self { penalties: Grid::from_fn(self.walls.size, |_| 0), ..self.clone() }
    }

    /// The cost of a step, if it is one and is allowed.
    pub fn price(&self, from: Cell, to: Cell) -> Option<u64> {
        let length = match (from.row.abs_diff(to.row), from.col.abs_diff(to.col)) {
            (0, 1) | (1, 0) => Planner::STRAIGHT,
            (1, 1) if self.moves == Moves::Eight => Planner::DIAGONAL,
            _ => return None,
        };
        let touched = [from, to, Cell::new(from.row, to.col), Cell::new(to.row, from.col)];
        let is_open = |cell| self.walls.size.contains(cell) && !self.walls[cell];
        let weight = || u64::from(self.base) + u64::from(self.penalties[to]);
        touched.into_iter().all(is_open).then(|| length * weight())
    }

    /// The least cost of each cell that can be reached.
    pub fn costs(&self, start: Cell) -> Grid<Option<u64>> {
        self.dijkstra(&[start], |cell, next| self.price(cell, next))
    }

    /// The least cost from each cell to any of `goals`.
    pub fn costs_to(&self, goals: &[Cell]) -> Grid<Option<u64>> {
        self.dijkstra(goals, |cell, before| self.price(before, cell))
    }

    fn dijkstra(
        &self,
        sources: &[Cell],
        price: impl Fn(Cell, Cell) -> Option<u64>,
    ) -> Grid<Option<u64>> {
        let mut costs = Grid::from_fn(self.walls.size, |_| None);
        let mut queue = BinaryHeap::from_iter(sources.iter().map(|&cell| Reverse((0, cell))));
        while let Some(Reverse((cost, cell))) = queue.pop() {
            if costs[cell].is_some() || self.walls[cell] {
                continue;
            }
            costs[cell] = Some(cost);
            for row in cell.row.saturating_sub(1)..=cell.row + 1 {
                for next in (cell.col.saturating_sub(1)..=cell.col + 1).map(|col| Cell { row, col })
                {
                    queue.extend(price(cell, next).map(|price| Reverse((cost + price, next))));
                }
            }
        }
        costs
    }

    pub fn cheapest(&self, start: Cell, goal: Cell) -> Result<u64, Error> {
        if self.walls[start] {
            return Err(Error::BlockedStart);
        }
        self.costs(start)[goal].ok_or(Error::Unreachable)
    }

    /// The last cell and the cost of a path, which must be a walk from `start`.
    #[track_caller]
    pub fn walk(&self, start: Cell, path: impl ExactSizeIterator<Item = Cell>) -> (Cell, u64) {
        let (promised, cells) = (path.len(), Vec::from_iter(path));
        assert_eq!((cells.len(), cells[0]), (promised, start));
        let cost: Option<u64> = cells.windows(2).map(|step| self.price(step[0], step[1])).sum();
        (cells[promised - 1], cost.expect("every step is allowed"))
    }

    /// Checks that no cell that can be reached is nearer to `goal` than `end`.
    #[track_caller]
    pub fn assert_nearest(&self, [start, goal]: [Cell; 2], end: Cell) {
        let gap =
            |cell: Cell| cell.row.abs_diff(goal.row).pow(2) + cell.col.abs_diff(goal.col).pow(2);
        let least = self.costs(start).find(Option::is_some).into_iter().map(gap).min();
        assert_eq!(Some(gap(end)), least);
    }
}
