//! Runs a mouse to the centre of mazes that it does not know, and plans anew after each wall that it
//! finds: with `Shortest`, as `core/examples/micromouse.rs` does, and with a flood fill.
//!
//! It prints a line for each: the bytes that it works in, and its instructions for each plan, in
//! the mean and at most.

#![no_std]
#![no_main]

mod maze;

use chip::{Stopwatch, exit, report};
use cortex_m_rt::entry;
use fastrand::Rng;
use gridtide_core::{Cell, Shortest, Size, Word};

use self::maze::{ROOMS, RoomWalls, SIDE, beyond};

const MAZES: u64 = 20;
const GOAL: u8 = (SIDE * SIDE / 2 + SIDE / 2) as u8;

/// A room is a cell, and so is the wall or the gap between two.
const GRID: Size = Size::new(2 * SIDE - 1, 2 * SIDE - 1);
const WORDS: usize = Shortest::words(GRID);

#[derive(Default)]
struct Tally {
    plans: u32,
    total: u32,
    most: u32,
}

impl Tally {
    fn add<T>(&mut self, (planned, instructions): (T, u32)) -> T {
        (self.plans, self.total) = (self.plans + 1, self.total + instructions);
        self.most = self.most.max(instructions);
        planned
    }

    fn print(&self, bytes: usize) {
        report(&[bytes as u32, self.total / self.plans, self.most]);
    }
}

#[entry]
fn main() -> ! {
    let (watch, mut searches, mut floods) =
        (Stopwatch::start(), Tally::default(), Tally::default());
    for seed in 0..MAZES {
        explore(&RoomWalls::random(&mut Rng::with_seed(seed)), &watch, &mut searches, &mut floods);
    }
    searches.print(WORDS * size_of::<Word>() + size_of::<Shortest<'_>>());
    // The walls, the distances and the queue.
    floods.print(3 * ROOMS);
    exit(Ok(()))
}

fn explore(maze: &RoomWalls, watch: &Stopwatch, searches: &mut Tally, floods: &mut Tally) {
    let is_post = |cell: Cell| cell.row % 2 == 1 && cell.col % 2 == 1;
    let mut memory = [0; WORDS];
    let mut search = Shortest::new(GRID, is_post, &mut memory).unwrap();
    let (mut known, mut room) = (RoomWalls::empty(), 0);
    while room != GOAL {
        for way in 0..4 {
            if maze.has_wall(room, way) && !known.has_wall(room, way) {
                known.toggle_wall(room, way);
                let steps = searches.add(watch.count(|| {
                    search.set_wall(between(room, beyond(room, way)), true).unwrap();
                    plan(&mut search, room).0
                }));
                assert_eq!(steps, floods.add(watch.count(|| known.flood(room, GOAL))).into());
            }
        }
        room = plan(&mut search, room).1;
    }
}

/// The rooms to go, and the first of them.
#[inline(never)]
fn plan(search: &mut Shortest<'_>, room: u8) -> (usize, u8) {
    let mut path = search.path(between(room, room), between(GOAL, GOAL)).unwrap();
    let (steps, next) = (path.len() / 2, path.nth(2).unwrap());
    (steps, (next.row / 2 * SIDE + next.col / 2) as u8)
}

/// The cell halfway between two rooms.
const fn between(one: u8, other: u8) -> Cell {
    let (one, other) = (one as usize, other as usize);
    Cell::new(one / SIDE + other / SIDE, one % SIDE + other % SIDE)
}
