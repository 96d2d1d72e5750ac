//! Counts the instructions of `Obstacles::set` with a planner's `set_wall`, among other obstacles.
//!
//! It prints a line for each radius in cells: that, and the most instructions to add one and to
//! remove one.

#![no_std]
#![no_main]

use chip::{Stopwatch, exit, report};
use cortex_m_rt::entry;
use fastrand::Rng;
use gridtide_core::{Cell, Moves, Obstacles, Planner, Radius, Size};

const SIDE: usize = 96;
const SIZE: Size = Size::new(SIDE, SIDE);

#[entry]
fn main() -> ! {
    let (watch, mut memory) = (Stopwatch::start(), [0; Planner::words(SIZE)]);
    for radius in [2, 4, 8, 16] {
        let mut planner = Planner::new(SIZE, Moves::Eight, |_| false, &mut memory).unwrap();
        let words = [0; Obstacles::words(SIZE)];
        let mut obstacles = Obstacles::new(SIZE, Radius::new(radius, 1), words).unwrap();
        let [adding, removing] = [true, false].map(|is_there| {
            let mut rng = Rng::with_seed(1);
            let instructions = (0..60).map(|_| {
                let cell = Cell::new(rng.usize(..SIDE), rng.usize(..SIDE));
                let set =
                    || obstacles.set(cell, is_there, |cell, wall| planner.set_wall(cell, wall));
                watch.count(set).1
            });
            instructions.max().unwrap()
        });
        report(&[radius, adding, removing]);
    }
    exit(Ok(()))
}
