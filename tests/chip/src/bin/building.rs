//! Plans across a building that lies in flash, in the 16 KiB of a micro:bit v1, and follows each path.
//!
//! It prints a line for each errand: the cost that it should have, its cost, the instructions of all
//! its slices, of the longest, and of the longest step. The last line has the bytes of the map, of the
//! planner's memory and of the stack, and two zeros.

#![no_std]
#![no_main]

use chip::{Stopwatch, deepest_stack, exit, report};
use cortex_m::singleton;
use cortex_m_rt::entry;
use gridtide_core::{Cell, Error, Grid, Moves, Planner, Word};

static BUILDING: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/building.grid"));
static ERRANDS: &[([usize; 4], u32)] = &include!(concat!(env!("OUT_DIR"), "/errands.rs"));

const MEMORY_BYTES: usize = 12 * 1024;
const WORDS: usize = MEMORY_BYTES / size_of::<Word>();
const WORK: u32 = 64;

#[entry]
fn main() -> ! {
    let stack = deepest_stack(|| {
        if run_errands().is_err() {
            exit(Err(()));
        }
    });
    report(&[BUILDING.len() as u32, MEMORY_BYTES as u32, stack, 0, 0]);
    exit(Ok(()))
}

fn run_errands() -> Result<(), Error> {
    let Some(memory) = singleton!(: [Word; WORDS] = [0; WORDS]) else { exit(Err(())) };
    let (watch, grid) = (Stopwatch::start(), Grid::from_bytes(BUILDING)?);
    let mut planner = Planner::on(&grid, Moves::Eight, memory)?;
    for &([a, b, c, d], least_cost) in ERRANDS {
        let (mut position, goal) = (Cell::new(a, b), Cell::new(c, d));
        planner.begin(position, goal)?;
        let (mut total, mut longest_slice, mut longest_step) = (0, 0, 0);
        loop {
            let (is_found, instructions) = watch.count(|| planner.advance_unweighted(WORK));
            (total, longest_slice) = (total + instructions, instructions.max(longest_slice));
            if is_found? {
                break;
            }
        }
        let cost = planner.path_cost(|_| 0) as u32;
        while position != goal {
            let (next, instructions) = watch.count(|| planner.step());
            position = next.ok_or(Error::Unreachable)?;
            longest_step = instructions.max(longest_step);
        }
        report(&[least_cost, cost, total, longest_slice, longest_step]);
    }
    Ok(())
}
