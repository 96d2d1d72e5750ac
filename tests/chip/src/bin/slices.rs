//! Counts the instructions of a planner's slices on the hardest maps of 128 by 128 cells.
//!
//! It prints a line for each search: whether it had penalties, whether its goal was unreachable, the `work` of a slice, the number of
//! slices, and the instructions of all of them and of the longest.

#![no_std]
#![no_main]

use chip::{Stopwatch, exit, report};
use cortex_m_rt::entry;
use gridtide_core::{Cell, Moves, Planner, Size};

const SIDE: usize = 128;
const SIZE: Size = Size::new(SIDE, SIDE);
const START: Cell = Cell::new(0, 0);
const GOAL: Cell = Cell::new(SIDE - 4, SIDE - 4);

/// Enough to see every phase, and to keep the test short.
const MOST_SLICES: u32 = 40_000;

type Map = (fn(Cell) -> bool, fn(Cell) -> u8);

const MAPS: [Map; 6] = [
    // The goal is walled in, so every other cell is settled.
    (|cell| cell.distance(GOAL) == 1, |_| 0),
    // The same on rough ground, where few steps can be pruned.
    (|cell| cell.distance(GOAL) == 1, |cell| noise(cell) / 16),
    // Free lanes between dear ones: a quarter of all cells wait at once, and the queue is full.
    (|_| false, |cell| if cell.row % 8 == 0 || cell.col == 0 { 0 } else { 255 }),
    // One winding corridor, whose path is half the map.
    (|cell| cell.row % 2 == 1 && cell.col != (cell.row / 2 + 1) % 2 * (SIDE - 1), |_| 0),
    // Specks, from which each sweep is long and finds many corners.
    (|cell| cell.distance(GOAL) == 1 || cell != START && noise(cell) < 2, |_| 0),
    // Rubble, with more corners than there are nodes.
    (|cell| cell.distance(GOAL) == 1 || cell.distance(START) > 1 && noise(cell) < 64, |_| 0),
];

const fn noise(cell: Cell) -> u8 {
    let mixed = ((cell.row * SIDE + cell.col) as u32).wrapping_mul(0x9E37_79B9);
    ((mixed ^ mixed >> 15).wrapping_mul(0x9E37_79B9) >> 24) as u8
}

#[entry]
fn main() -> ! {
    let (watch, mut memory) = (Stopwatch::start(), [0; Planner::words(SIZE)]);
    let mut penalties = [[0; SIDE]; SIDE];
    for (is_wall, penalty) in MAPS {
        for (row, line) in penalties.iter_mut().enumerate() {
            *line = core::array::from_fn(|col| penalty(Cell::new(row, col)));
        }
        let mut planner = Planner::new(SIZE, Moves::Eight, is_wall, &mut memory).unwrap();
        // Each later search also clears up after the one before.
        for (is_weighted, work) in [(true, 1), (true, 64), (false, 1), (false, 64)] {
            let mut outcome = planner.begin(START, GOAL).map(|()| false);
            let (mut slices, mut total, mut most) = (0, 0, 0);
            while outcome == Ok(false) && slices < MOST_SLICES {
                let advance = || {
                    if is_weighted {
                        planner.advance(work, |cell| penalties[cell.row][cell.col])
                    } else {
                        planner.advance_unweighted(work)
                    }
                };
                let instructions;
                (outcome, instructions) = watch.count(advance);
                (slices, total, most) = (slices + 1, total + instructions, most.max(instructions));
                // After a new wall, each step is checked against the map.
                planner.set_wall(Cell::new(SIDE - 2, SIDE - 1), slices % 2 == 0).unwrap();
            }
            report(&[is_weighted.into(), outcome.is_err().into(), work, slices, total, most]);
        }
    }
    exit(Ok(()))
}
