//! A `Grid`'s bytes, and planners that borrow one with any amount of memory.

use fastrand::Rng;
use gridtide_core::{Cell, Error, Grid, Moves, Planner, Size, Word};
use gridtide_tests::grid::{cells, pick, random_cell};
use gridtide_tests::seeded;
use proptest::prelude::*;

use super::{ROOM_FOR_EVERY_CORNER, grid, random_world};
use crate::dirty;

/// What version 1 stores for `DRAWN`. Every later release must read this file.
const VERSION_1: &[u8] = include_bytes!("version-1.grid");
const DRAWN: [&[u8; 9]; 3] = [b"..#.....#", b".##.###..", b"......#.."];

fn is_drawn_wall(cell: Cell) -> bool {
    DRAWN[cell.row][cell.col] == b'#'
}

#[test]
fn version_1_is_read_and_written() {
    let grid = Grid::from_bytes(VERSION_1).unwrap();
    assert_eq!(grid.size(), Size::new(3, 9));
    assert!(cells(grid.size()).all(|cell| grid.is_wall(cell) == is_drawn_wall(cell)));
    let mut memory = dirty(ROOM_FOR_EVERY_CORNER);
    let mut planner = Planner::on(&grid, Moves::Eight, &mut memory).unwrap();
    assert_eq!(planner.path(Cell::new(0, 0), Cell::new(2, 8)).unwrap().len(), 14);

    let written = Grid::new(grid.size(), is_drawn_wall, [0xA5; 200]).unwrap();
    assert_eq!(written.as_bytes(), VERSION_1);
}

#[test]
fn bytes_that_are_not_a_whole_grid_are_refused() {
    for length in 0..VERSION_1.len() {
        assert_eq!(Grid::from_bytes(&VERSION_1[..length]).err(), Some(Error::NotAGrid));
    }
    let with = |place: usize, byte| {
        let mut bytes = [VERSION_1, &[0; 100_000]].concat();
        bytes[place] = byte;
        Grid::from_bytes(bytes).err()
    };
    assert!((0..Grid::MARK.len()).all(|place| with(place, b' ') == Some(Error::NotAGrid)));
    assert_eq!(
        [0, 1, 2].map(|version| with(8, version)),
        [Some(Error::NotAGrid), None, Some(Error::NewerGrid)]
    );
    assert_eq!(with(13, 0x80), Some(Error::NotAGrid), "a side is too long");
}

#[test]
fn too_little_storage_and_too_long_a_side_are_refused() {
    let size = Size::new(5, 70);
    let short = Grid::new(size, |_| false, vec![0; Grid::bytes(size) - 1]);
    assert!(
        matches!(short, Err(Error::NotEnoughMemory { needed, available }) if needed > available)
    );
    let huge = Grid::new(Size::new(usize::MAX, 1), |_| false, [0; 99]);
    assert_eq!(huge.err(), Some(Error::TooLarge));
}

#[test]
fn a_borrowed_grid_cannot_be_changed() {
    let (grid, mut memory) = (Grid::from_bytes(VERSION_1).unwrap(), dirty(64));
    let mut planner = Planner::on(&grid, Moves::Four, &mut memory).unwrap();
    assert_eq!(planner.set_wall(Cell::new(0, 0), true), Err(Error::SharedGrid));
    planner.clear();
    assert_eq!(planner.grid().as_bytes(), VERSION_1);
}

#[test]
fn a_building_takes_a_kilobyte() {
    let size = Size::new(3000, 3000);
    let is_wall = |cell: Cell| cell.col % 1000 == 500 && cell.row.abs_diff(cell.col) > 10;
    let grid = Grid::new(size, is_wall, vec![0; Grid::bytes(size)]).unwrap();
    let mut memory = dirty(1024 / size_of::<Word>());
    let mut planner = Planner::on(&grid, Moves::Eight, &mut memory).unwrap();
    let (start, goal) = (Cell::new(2999, 0), Cell::new(0, 2999));
    assert_eq!(planner.path(start, goal).unwrap().last(), Some(goal));
    let short = Error::NotEnoughMemory {
        needed: Planner::words_on(size),
        available: 1024 / size_of::<Word>(),
    };
    assert_eq!(planner.weighted_path(start, goal, |_| 0).err(), Some(short));
    assert_eq!(planner.field([goal], |_| 0).err(), Some(short));
    assert_eq!(planner.range(start, 0, |_| 0, |_, _| ()), Err(short));
}

/// The way leads down the first column past a hundred blind aisles, each with a row of pegs, and then
/// up the last column.
#[test]
fn the_nodes_of_dead_ends_are_taken_again() {
    let size = Size::new(400, 80);
    let is_wall = |Cell { row, col }| match (row % 4, col) {
        (_, 0 | 79) => false,
        _ if row == 399 => false,
        (3, _) | (_, 78) => true,
        (1, _) => col % 4 == 2,
        _ => false,
    };
    let grid = Grid::new(size, is_wall, vec![0; Grid::bytes(size)]).unwrap();
    let cost = |bytes: usize| {
        let mut memory = dirty(bytes / size_of::<Word>());
        let mut planner = Planner::on(&grid, Moves::Eight, &mut memory).unwrap();
        planner.path(Cell::new(0, 0), Cell::new(0, 79)).unwrap();
        planner.path_cost(|_| 0)
    };
    // There are 1,900 pegs, and these bytes have nodes for 875 corners.
    assert_eq!(cost(14_000), cost(1_000_000));
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn changing_a_grid_gives_the_bytes_of_a_new_one(seed: u64) {
        let rng = &mut Rng::with_seed(seed);
        let mut world = random_world(rng);
        let mut changed = grid(&world);
        for _ in 0..30 {
            let cell = random_cell(rng, world.walls.size);
            world.walls[cell] = rng.bool();
            changed.set_wall(cell, world.walls[cell]).unwrap();
        }
        assert_eq!(changed.as_bytes(), grid(&world).into_storage());
    }

    /// The grid lies at an odd address.
    #[test]
    fn any_amount_of_memory_gives_the_right_path_or_says_that_it_is_short(seed: u64) {
        let rng = &mut Rng::with_seed(seed);
        let mut world = random_world(rng).without_penalties();
        world.base = 1;
        let (size, saved) = (world.walls.size, [&[0], grid(&world).as_bytes()].concat());
        let grid = Grid::from_bytes(&saved[1..]).unwrap();
        let [start, goal] = [(); 2].map(|()| random_cell(rng, size));
        let (want, ample) = (world.cheapest(start, goal), Planner::words_on(size));
        let some = (0..ample).filter(|&words| words < 100 || rng.usize(..ample) < 20);
        for words in some.chain([ample]) {
            let mut memory = dirty(words);
            let got = Planner::on(&grid, world.moves, &mut memory)
                .and_then(|mut planner| Ok(world.walk(start, planner.path(start, goal)?)));
            match got {
                Err(Error::NotEnoughMemory { needed, available }) => {
                    assert!(available == words && words < needed && needed <= ample);
                }
                _ => assert_eq!(got, want.map(|cost| (goal, cost))),
            }
        }
    }

    #[test]
    fn no_search_leaves_a_damaged_grid(seed: u64) {
        const HEADER: usize = 14;
        let rng = &mut Rng::with_seed(seed);
        let world = random_world(rng);
        let (size, mut bytes) = (world.walls.size, grid(&world).into_storage());
        let share = pick(rng, &[0.02, 0.3, 1.0]);
        let noise: fn(&mut Rng) -> u8 = pick(rng, &[|_| 0xFF, |rng| rng.u8(..) | rng.u8(..) | rng.u8(..)]);
        for byte in &mut bytes[HEADER..] {
            *byte = if rng.f64() < share { noise(rng) } else { *byte };
        }
        let grid = Grid::from_bytes(bytes).unwrap();
        let mut memory = dirty(pick(rng, &[Planner::words_on(size), ROOM_FOR_EVERY_CORNER]));
        let mut planner = Planner::on(&grid, world.moves, &mut memory).unwrap();
        let penalty = |cell: Cell| {
            assert!(size.contains(cell));
            world.penalties[cell]
        };
        for _ in 0..5 {
            let [start, goal] = [(); 2].map(|()| random_cell(rng, size));
            _ = planner.path(start, goal);
            assert!(planner.path_so_far().all(|cell| size.contains(cell)));
            _ = planner.weighted_path(start, goal, penalty);
            assert!(planner.path_so_far().all(|cell| size.contains(cell)));
            let field = planner.field([goal], penalty).unwrap();
            assert!(cells(size).filter_map(|cell| field.next(cell)).all(|next| size.contains(next)));
        }
    }
}
