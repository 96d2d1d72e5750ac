//! `Planner` and two other crates, beside A* over arrays, with diagonal steps.

use std::hint::black_box;

use fastrand::Rng;
use grid_pathfinding::PathingGrid;
use grid_util::grid::ValueGrid;
use grid_util::point::Point;
use gridtide_core::{Cell, Moves, Planner, Size};
use gridtide_tests::bench::{best_of, heading, rounded, row};
use gridtide_tests::grid::{Grid, cells, pick};

use crate::maps::{self, Map};
use crate::planner_arrays::{AStar, Terrain, estimate};

const SIZE: Size = Size::new(512, 512);
const RUNS: usize = 3;
const CONTENDERS: [&str; 3] = ["`Planner`", "`pathfinding`", "`grid_pathfinding`"];

#[derive(Clone, Copy, PartialEq)]
enum Job {
    Far,
    Near,
    Weighted,
}

/// Prints each contender's time over that of the arrays.
pub fn table() {
    let maps = Vec::from_iter(maps::all(SIZE).into_iter().chain([town()]));
    let names = maps.iter().map(|map| map.name);
    heading(&Vec::from_iter(["Goals", "Search"].into_iter().chain(names).chain(["Mean"])));
    for (name, job) in [("Far", Job::Far), ("Near", Job::Near), ("With penalties", Job::Weighted)] {
        let ratios = Vec::from_iter(maps.iter().map(|map| race(map, job)));
        // `grid_pathfinding` has no penalties.
        let contenders = if job == Job::Weighted { 2 } else { 3 };
        for (index, contender) in CONTENDERS.iter().enumerate().take(contenders) {
            print_row(name, contender, ratios.iter().map(|ratios| ratios[index]));
        }
    }
    for (name, is_weighted) in [("A field", false), ("A field with penalties", true)] {
        print_row(name, CONTENDERS[0], maps.iter().map(|map| race_fields(map, is_weighted)));
    }
}

fn print_row(job: &str, contender: &str, ratios: impl Iterator<Item = f64>) {
    let mut ratios = Vec::from_iter(ratios);
    ratios.push(ratios.iter().product::<f64>().powf(1.0 / ratios.len() as f64));
    row(&[&job, &contender, &Vec::from_iter(ratios.into_iter().map(rounded)).join(" | ")]);
}

/// Round and square buildings, scattered over open ground.
fn town() -> Map {
    let (rng, mut walls) = (&mut Rng::with_seed(4), Grid::from_fn(SIZE, |_| false));
    for _ in 0..200 {
        let (row, col, radius) = (rng.usize(..SIZE.rows), rng.usize(..SIZE.cols), rng.usize(4..16));
        let is_square = rng.bool();
        for cell in cells(SIZE) {
            let [rows, cols] = [cell.row.abs_diff(row), cell.col.abs_diff(col)];
            let is_inside = is_square || rows * rows + cols * cols < radius * radius;
            walls[cell] |= rows.max(cols) < radius && is_inside;
        }
    }
    Map::new("town", walls)
}

fn queries(map: &Map, job: Job) -> Vec<[Cell; 2]> {
    let rng = &mut Rng::with_seed(5);
    let query = |_| {
        let start = map.somewhere(rng);
        let wander = |cell: Cell, _| {
            pick(rng, &Vec::from_iter(cell.neighbours(SIZE).filter(|&next| !map.walls[next])))
        };
        [start, if job == Job::Near { (0..60).fold(start, wander) } else { map.somewhere(rng) }]
    };
    (0..if job == Job::Near { 2000 } else { 12 }).map(query).collect()
}

/// Patches of rough ground, and a margin beside each wall, as in a robot's cost map.
fn cost_map(walls: &Grid<bool>) -> Grid<u8> {
    let rng = &mut Rng::with_seed(6);
    let patches = Grid::from_fn(SIZE, |_| pick(rng, &[0, 0, 1, 3, 8]));
    Grid::from_fn(SIZE, |cell| {
        let is_in_margin = walls.around(cell).any(|next| walls[next]);
        patches[Cell::new(cell.row / 16, cell.col / 16)] + 5 * u8::from(is_in_margin)
    })
}

/// The time of each contender over that of the arrays.
fn race(map: &Map, job: Job) -> [f64; 3] {
    let is_weighted = job == Job::Weighted;
    let penalties = if is_weighted { cost_map(&map.walls) } else { Grid::from_fn(SIZE, |_| 0) };
    let (terrain, queries) = (Terrain::new(&map.walls, &penalties), queries(map, job));
    let (mut arrays, memory) = (AStar::new(&terrain), &mut vec![0; Planner::words(SIZE)]);
    let mut planner = Planner::new(SIZE, Moves::Eight, |cell| map.walls[cell], memory).unwrap();
    let plan = |planner: &mut Planner<'_>, [start, goal]: [Cell; 2]| {
        let path = match job {
            Job::Weighted => planner.weighted_path(start, goal, |cell| penalties[cell]),
            Job::Far | Job::Near => planner.path(start, goal),
        };
        path.unwrap().for_each(|cell| _ = black_box(cell));
    };
    for &ends in &queries {
        plan(&mut planner, ends);
        let cost = planner.path_cost(|cell| penalties[cell]) as u32;
        assert_eq!([arrays.cost(ends), by_pathfinding(&terrain, ends)], [Some(cost); 2]);
    }
    let peer = pathing_grid(&map.walls);
    let by_peer = |ends: &[Cell; 2]| {
        let [start, goal] = ends.map(|cell| Point::new(cell.col as i32, cell.row as i32));
        black_box(peer.get_path_single_goal(start, goal, false));
    };
    let [arrays, contenders @ ..] = best_of(
        RUNS,
        [
            &mut || queries.iter().for_each(|&ends| _ = black_box(arrays.cost(ends))),
            &mut || queries.iter().for_each(|&ends| plan(&mut planner, ends)),
            &mut || queries.iter().for_each(|&ends| _ = black_box(by_pathfinding(&terrain, ends))),
            &mut || queries.iter().filter(|_| !is_weighted).for_each(by_peer),
        ],
    );
    contenders.map(|seconds| seconds / arrays)
}

/// The time of a field over that of Dijkstra's search on arrays.
fn race_fields(map: &Map, is_weighted: bool) -> f64 {
    let penalties = if is_weighted { cost_map(&map.walls) } else { Grid::from_fn(SIZE, |_| 0) };
    let (terrain, ends @ [start, goal]) =
        (Terrain::new(&map.walls, &penalties), queries(map, Job::Far)[0]);
    let (mut arrays, memory) = (AStar::new(&terrain), &mut vec![0; Planner::words(SIZE)]);
    let mut planner = Planner::new(SIZE, Moves::Eight, |cell| map.walls[cell], memory).unwrap();
    planner.weighted_path(start, goal, |cell| penalties[cell]).unwrap();
    assert_eq!(u64::from(arrays.field(ends)), planner.path_cost(|cell| penalties[cell]));
    let mut spread = || {
        let field = if is_weighted {
            planner.field([goal], |cell| penalties[cell])
        } else {
            planner.field([goal], |_| 0)
        };
        assert!(field.unwrap().reaches(start));
    };
    let [arrays, own] = best_of(RUNS, [&mut || _ = black_box(arrays.field(ends)), &mut spread]);
    own / arrays
}

/// That crate leaves the rules to its caller, so they are `Planner`'s.
fn by_pathfinding(terrain: &Terrain, [start, goal]: [Cell; 2]) -> Option<u32> {
    let successors = |&from: &u32| {
        let (mut steps, mut count) = ([(0, 0); 8], 0);
        terrain.steps(from, |next, price, _| (steps[count], count) = ((next, price), count + 1));
        steps.into_iter().take(count)
    };
    let remainder = |&from: &u32| estimate(terrain.offsets(from, goal));
    let is_goal = |&index: &u32| index == terrain.index(goal);
    let found = pathfinding::prelude::astar(&terrain.index(start), successors, remainder, is_goal);
    found.map(|(_, cost)| cost)
}

/// Its diagonals may cut corners, and even pass between two walls, so its paths are not compared.
fn pathing_grid(walls: &Grid<bool>) -> PathingGrid {
    let mut grid = PathingGrid::new(SIZE.cols, SIZE.rows, false);
    for cell in walls.find(|&is_wall| is_wall) {
        grid.set(cell.col as i32, cell.row as i32, true);
    }
    grid.generate_components();
    grid
}
