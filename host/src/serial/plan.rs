//! Has a board plan on a grid or in a maze, and checks that its path can be walked.

use std::num::NonZeroU8;

use gridtide_core::maze::{Maze, Rules};
use gridtide_core::protocol::{Failure, Plan, Planning, Uploader};
use gridtide_core::{Cell, Moves, Size, Word};

use super::board::Board;
use crate::plumbing::trouble::{Result, Trouble};

/// Far more cells than any board has room for.
const MOST_CELLS: usize = 1 << 22;

/// A map of walls and open cells, as it is sent.
pub struct SentMap<'a> {
    pub size: Size,
    pub moves: Moves,
    pub is_wall: &'a dyn Fn(Cell) -> bool,
    /// The planner's base cost, and each cell's penalty.
    pub weights: Option<(NonZeroU8, &'a dyn Fn(Cell) -> u8)>,
}

impl SentMap<'_> {
    fn to_bytes(&self) -> Vec<u8> {
        let Size { rows, cols } = self.size;
        // A board refuses such a grid by its size, and names its own limit, before it wants a cell.
        let rows = if rows * cols > MOST_CELLS { 0 } else { rows };
        let cells = (0..rows).flat_map(|row| (0..cols).map(move |col| Cell::new(row, col)));
        let mut bytes: Vec<u8> = cells.clone().map(|cell| u8::from((self.is_wall)(cell))).collect();
        if let Some((_, penalty)) = self.weights {
            bytes.extend(cells.map(penalty));
        }
        bytes
    }

    fn allows_step(&self, from: Cell, to: Cell) -> bool {
        let is_open = |cell| self.size.contains(cell) && !(self.is_wall)(cell);
        let is_next = match [from.row.abs_diff(to.row), from.col.abs_diff(to.col)] {
            [0, 1] | [1, 0] => true,
            [1, 1] => self.moves == Moves::Eight,
            _ => false,
        };
        is_next
            && [to, Cell::new(from.row, to.col), Cell::new(to.row, from.col)]
                .into_iter()
                .all(is_open)
    }
}

impl Board {
    /// The cheapest path with both its ends, or `None` if there is no way.
    pub fn plan_grid(
        &mut self,
        map: &SentMap<'_>,
        start: Cell,
        goal: Cell,
    ) -> Result<Option<Vec<Cell>>> {
        let (&SentMap { size, moves, weights, .. }, bytes) = (map, map.to_bytes());
        let (mut path, base_cost) = (vec![start], weights.map(|(base_cost, _)| base_cost));
        // A board that has no room for all of a long path gives its first part.
        loop {
            let (known, here) = (path.len(), path[path.len() - 1]);
            let plan = Plan::Grid { size, moves, ends: [here, goal], base_cost };
            if !self.extend_path(plan, &bytes, &mut path)? {
                return Ok(None);
            }
            let is_walk =
                path[known - 1..].windows(2).all(|step| map.allows_step(step[0], step[1]));
            if is_walk && path.last() == Some(&goal) {
                return Ok(Some(path));
            }
            if !is_walk || path.len() == known || path.len() > size.rows * size.cols {
                return Err(self.wrong_path());
            }
        }
    }

    /// The cheapest route with both its ends, or `None` if there is no way.
    pub fn plan_maze(
        &mut self,
        maze: &Maze<impl AsRef<[Word]>>,
        rules: Rules,
    ) -> Result<Option<Vec<Cell>>> {
        let (plan, mut path) = (Plan::Maze { size: maze.size(), rules }, vec![maze.start()]);
        if !self.extend_path(plan, maze.as_bytes(), &mut path)? {
            return Ok(None);
        }
        maze.walk(rules, path.iter().copied()).map(|_| Some(path)).ok_or_else(|| self.wrong_path())
    }

    /// Adds the cells of the board's path after its start, which is the last of `path`. Says whether
    /// there is a way.
    fn extend_path(&mut self, plan: Plan, map: &[u8], path: &mut Vec<Cell>) -> Result<bool> {
        let start = path[path.len() - 1];
        let mut visit = |cell| path.push(cell);
        let job = Planning::new(plan, start, &mut visit);
        self.upload(&self.name.clone(), |session, baud| Uploader::for_job(job, map, session, baud))
    }

    fn wrong_path(&self) -> Trouble {
        Trouble::new(format_args!("{}: {}", self.name, Failure::WrongPath))
    }
}
