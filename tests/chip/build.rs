//! Draws the building that the program `building` crosses, as a desktop would export it for firmware.

use std::path::PathBuf;
use std::{env, fs};

use fastrand::Rng;
use gridtide_core::{Cell, Grid, Moves, Planner, Size};

/// At 5 cm a cell, that is 32 m each way, with 64 rooms.
const SIDE: usize = 640;
const SIZE: Size = Size::new(SIDE, SIDE);
const ROOM: usize = 80;
const WALL: usize = 6;
const DOOR: usize = 14;
const ERRANDS: usize = 24;

fn main() {
    let rng = &mut Rng::with_seed(1);
    let walls = building(rng);
    let grid =
        Grid::new(SIZE, |cell| walls[cell.row][cell.col], vec![0; Grid::bytes(SIZE)]).unwrap();
    let folder = PathBuf::from(env::var_os("OUT_DIR").unwrap());
    fs::write(folder.join("building.grid"), grid.as_bytes()).unwrap();
    fs::write(folder.join("errands.rs"), format!("{:?}", errands(&grid, rng))).unwrap();

    // Its stack begins at the end of a real micro:bit v1's RAM.
    println!("cargo::rustc-link-arg-bin=building=--defsym=_stack_start=0x20004000");
    println!("cargo::rerun-if-changed=build.rs");
}

/// Rooms with a desk and a round table each. Most of their walls have a door.
fn building(rng: &mut Rng) -> Vec<[bool; SIDE]> {
    let is_wall = |row, col| row % ROOM < WALL || col % ROOM < WALL;
    let mut walls =
        Vec::from_iter((0..SIDE).map(|row| core::array::from_fn(|col| is_wall(row, col))));
    for (top, left) in
        (0..SIDE).step_by(ROOM).flat_map(|top| (0..SIDE).step_by(ROOM).map(move |left| (top, left)))
    {
        let mut door = || (rng.u8(..5) > 0).then(|| rng.usize(WALL..ROOM - DOOR));
        let (north_door, west_door) = (door(), door());
        let mut middle = || (rng.usize(24..ROOM - 18), rng.usize(24..ROOM - 18));
        let (desk, table) = (middle(), middle());
        for (row, col) in (0..ROOM).flat_map(|row| (0..ROOM).map(move |col| (row, col))) {
            let is_in = |door: Option<usize>, place| {
                door.is_some_and(|first| (first..first + DOOR).contains(&place))
            };
            let is_door = top > 0 && is_in(north_door, col) || left > 0 && is_in(west_door, row);
            let is_desk = row.abs_diff(desk.0) < 7 && col.abs_diff(desk.1) < 14;
            let is_table = row.abs_diff(table.0).pow(2) + col.abs_diff(table.1).pow(2) < 90;
            let cell = &mut walls[top + row][left + col];
            *cell = *cell && !is_door || is_desk || is_table;
        }
    }
    walls
}

/// The rows and columns of a start and a goal, and the cost that the search by cells finds. The first
/// goes from corner to corner.
fn errands(grid: &Grid<Vec<u8>>, rng: &mut Rng) -> Vec<([usize; 4], u64)> {
    let mut memory = vec![0; Planner::words_on(SIZE)];
    let mut planner = Planner::on(grid, Moves::Eight, &mut memory).unwrap();
    let anywhere = std::iter::repeat_with(|| [(); 4].map(|()| rng.usize(..SIDE)));
    let priced = |ends @ [a, b, c, d]: [usize; 4]| {
        planner.weighted_path(Cell::new(a, b), Cell::new(c, d), |_| 0).ok()?;
        Some((ends, planner.path_cost(|_| 0)))
    };
    [[WALL, WALL, SIDE - 1, SIDE - 1]]
        .into_iter()
        .chain(anywhere)
        .filter_map(priced)
        .take(ERRANDS)
        .collect()
}
