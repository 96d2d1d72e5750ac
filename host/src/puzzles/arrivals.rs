//! When lava, water, fire or ripeness comes to the cells that a picture shows.

use gridtide_core::puzzle::{Puzzle, Tile};
use gridtide_core::{Cell, Spread};

use crate::draw::NEVER;
use crate::plumbing::memory::Pages;
use crate::plumbing::room;
use crate::plumbing::trouble::{Context, Result};

#[derive(Clone, Copy)]
pub enum Spreads {
    Everywhere,
    /// Into no wall, and not into the goal.
    AroundWalls,
}

impl Spreads {
    /// The arrivals where each of `rows` crosses each of `cols`, which both ascend.
    pub fn arrivals(self, puzzle: &Puzzle<'_>, rows: &[usize], cols: &[usize]) -> Result<Vec<u32>> {
        let mut arrivals = room::filled(NEVER, rows.len() * cols.len())?;
        match self {
            Self::Everywhere => everywhere(puzzle, rows, cols, &mut arrivals),
            Self::AroundWalls => {
                let (size, goal) = (puzzle.size(), puzzle.ends()[1]);
                let is_source = |cell| puzzle.tile(cell) == Some(Tile::Source);
                let is_wall = |cell| puzzle.tile(cell) == Some(Tile::Wall) || Some(cell) == goal;
                let mut memory = Pages::new(Spread::words(size, 0));
                let spread = Spread::from_cells(size, is_wall, is_source, memory.as_mut())
                    .context("cannot draw what spreads")?;
                let shown =
                    rows.iter().flat_map(|&row| cols.iter().map(move |&col| Cell::new(row, col)));
                for (arrival, cell) in arrivals.iter_mut().zip(shown) {
                    *arrival = spread.arrival(cell).unwrap_or(NEVER);
                }
            }
        }
        Ok(arrivals)
    }
}

/// When the change starts at `cell` of its own accord.
fn outbreak(puzzle: &Puzzle<'_>, cell: Cell) -> u32 {
    match puzzle.tile(cell) {
        Some(Tile::Vent { time }) => time.into(),
        Some(Tile::Water | Tile::Source) => 0,
        _ => NEVER,
    }
}

/// Without walls, the way from a source may as well go along its row first and then up or down a
/// column. So each row of the map is looked at once, and only the shown columns of it are kept: the
/// memory is that of the picture, however large the map.
fn everywhere(puzzle: &Puzzle<'_>, rows: &[usize], cols: &[usize], arrivals: &mut [u32]) {
    let width = cols.len();
    let mut in_row = vec![NEVER; width];
    for row in 0..puzzle.size().rows {
        along_row(puzzle, row, cols, &mut in_row);
        let below = rows.partition_point(|&shown| shown < row);
        for shown in below.saturating_sub(1)..rows.len().min(below + 1) {
            lower(&mut arrivals[shown * width..][..width], &in_row, rows[shown].abs_diff(row));
        }
    }
    for (from, to) in both_ways(rows.len()) {
        in_row.copy_from_slice(&arrivals[from * width..][..width]);
        lower(&mut arrivals[to * width..][..width], &in_row, rows[from].abs_diff(rows[to]));
    }
}

/// The same along one row: each source tells the shown column on either side of it, and those then
/// tell each other.
fn along_row(puzzle: &Puzzle<'_>, row: usize, shown: &[usize], arrivals: &mut [u32]) {
    arrivals.fill(NEVER);
    for right in 0..=shown.len() {
        let first = right.checked_sub(1).map_or(0, |left| shown[left]);
        let end = shown.get(right).copied().unwrap_or(puzzle.size().cols);
        let times = (first..end).map(|col| outbreak(puzzle, Cell::new(row, col)));
        let leftwards = soonest(times.clone());
        let rightwards = if leftwards == NEVER { NEVER } else { soonest(times.rev()) + 1 };
        for (side, time) in [(right.wrapping_sub(1), leftwards), (right, rightwards)] {
            if let Some(arrival) = arrivals.get_mut(side) {
                *arrival = time.min(*arrival);
            }
        }
    }
    for (from, to) in both_ways(shown.len()) {
        arrivals[to] = arrivals[to].min(arrivals[from] + shown[from].abs_diff(shown[to]) as u32);
    }
}

/// When the change comes to the first of a line of cells, from their times of outbreak. It looks no
/// further than a source could matter, which on most maps is a few cells.
fn soonest(outbreaks: impl Iterator<Item = u32>) -> u32 {
    let mut soonest = NEVER;
    for (distance, time) in (0..).zip(outbreaks) {
        soonest = soonest.min(time + distance);
        if soonest <= distance + 1 {
            break;
        }
    }
    soonest
}

/// Each index with the next, and then each with the one before, from the end.
fn both_ways(count: usize) -> impl Iterator<Item = (usize, usize)> {
    (1..count).map(|to| (to - 1, to)).chain((1..count).rev().map(|from| (from, from - 1)))
}

fn lower(arrivals: &mut [u32], from: &[u32], distance: usize) {
    for (arrival, &time) in arrivals.iter_mut().zip(from) {
        *arrival = (*arrival).min(time + distance as u32);
    }
}

#[cfg(test)]
mod tests {
    use gridtide_core::Size;
    use gridtide_core::puzzle::Problem;

    use super::*;
    use crate::grid::{Random, cells};
    use crate::puzzles::contest::{PuzzleCase, Vent};

    #[test]
    fn a_sample_has_the_arrivals_of_the_whole_map() {
        let mut random = Random::new(1);
        for per_myriad in [10, 300, 5000].repeat(20) {
            let size = Size::new(random.within(2..=40), random.within(2..=40));
            let mut island = PuzzleCase::blank(Problem::Volcano, size).unwrap();
            island.ends.push(Cell::new(0, 0));
            for cell in cells(size).skip(1) {
                if cell == Cell::new(1, 1) || random.chance(per_myriad) {
                    island.vents.push(Vent::new(cell, random.below(40) as u16));
                }
            }
            let mut reader = island.read().unwrap();
            let puzzle = reader.puzzle().unwrap();
            let [rows, cols] = [size.rows, size.cols].map(|side| {
                (random.below(2)..side).step_by(random.within(1..=9)).collect::<Vec<_>>()
            });
            let arrival = |cell: Cell| {
                let lava = |vent: &Vent| u32::from(vent.time) + vent.cell().distance(cell) as u32;
                island.vents.iter().map(lava).min()
            };
            let shown =
                cells(size).filter(|cell| rows.contains(&cell.row) && cols.contains(&cell.col));
            let expected: Vec<u32> = shown.filter_map(arrival).collect();
            assert_eq!(Spreads::Everywhere.arrivals(&puzzle, &rows, &cols).unwrap(), expected);
        }
    }
}
