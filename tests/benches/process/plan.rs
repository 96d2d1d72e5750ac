//! Times `gridtide plan` from corner to corner of a large ROS map, beside `wc -l` on its image.

use std::fs;
use std::path::Path;

use fastrand::Rng;
use gridtide_core::{Cell, Size};
use gridtide_tests::bench::{best_of, heading, rounded, row};
use gridtide_tests::grid::cells;
use gridtide_tests::program;

use crate::command::{peak_mebibytes, run, words};

const SIDE: usize = 4096;
/// It has a tenth of the cells.
const SMALL_SIDE: usize = 1295;
const RESOLUTION: f64 = 0.05;

type IsWall = fn(Cell) -> bool;

/// Each map with a radius in metres.
const CASES: [(&str, IsWall, &str); 6] = [
    ("One pillar", one_pillar, "0.2"),
    ("One pillar", one_pillar, "25"),
    ("Warehouse", warehouse, "0.2"),
    ("Rooms", rooms, "0.2"),
    ("Scattered crates", crates, "0.2"),
    ("Scattered crates", crates, "0.6"),
];

pub fn measure() {
    let folder = tempfile::tempdir().unwrap();
    let (yaml, image) = (folder.path().join("map.yaml"), folder.path().join("map.pgm"));
    let keys = "origin: [0, 0, 0]\nnegate: 0\noccupied_thresh: 0.65\nfree_thresh: 0.196";
    fs::write(&yaml, format!("image: map.pgm\nresolution: {RESOLUTION}\n{keys}\n")).unwrap();
    heading(&["Map", "Radius, m", "ms", "× `wc -l`", "Ten times the cells", "MiB"]);
    for (name, is_wall, radius) in CASES {
        let prepare = |side: usize| {
            write_image(&image, side, is_wall);
            let goal = format!("{0},{0}", (side as f64 - 0.5) * RESOLUTION);
            let ends = ["--from", "0,0", "--to", &goal];
            words(
                program::path(),
                &[&["plan", yaml.to_str().unwrap(), "--radius", radius][..], &ends].concat(),
            )
        };
        let own = prepare(SMALL_SIDE);
        let [small] = best_of(15, [&mut || _ = run(&own, &image)]);
        let (own, reading) = (prepare(SIDE), words("wc".as_ref(), &["-l"]));
        let [time, floor] =
            best_of(15, [&mut || _ = run(&own, &image), &mut || _ = run(&reading, &image)]);
        let figures =
            [time * 1e3, time / floor, time / small, peak_mebibytes(&own, &image)].map(rounded);
        row(&[&name, &radius, &figures[0], &figures[1], &figures[2], &figures[3]]);
    }
}

/// The two corners are kept clear.
fn write_image(path: &Path, side: usize, is_wall: IsWall) {
    let corners = [Cell::new(side - 1, 0), Cell::new(0, side - 1)];
    let is_clear = |cell| corners.iter().any(|corner| corner.distance(cell) < 64) || !is_wall(cell);
    let pixels = cells(Size::new(side, side)).map(|cell| if is_clear(cell) { 254 } else { 0 });
    fs::write(path, Vec::from_iter(format!("P5 {side} {side} 255\n").bytes().chain(pixels)))
        .unwrap();
}

fn one_pillar(Cell { row, col }: Cell) -> bool {
    (640..660).contains(&row) && (640..660).contains(&col)
}

/// Racks of 20 m by 1.2 m, with aisles of 3 m.
fn warehouse(Cell { row, col }: Cell) -> bool {
    row % 84 >= 60 && col % 460 >= 60
}

/// Rooms of 6.4 m, with a door of 1 m somewhere in each wall.
fn rooms(Cell { row, col }: Cell) -> bool {
    let mut rng = block_rng(row / 128, col / 128);
    let mut is_wall = |across: usize, along: usize| {
        let door = rng.usize(4..100);
        across % 128 >= 125 && !(door..door + 20).contains(&(along % 128))
    };
    is_wall(row, col) | is_wall(col, row)
}

/// A crate of up to 1.6 m somewhere in each square of 3.2 m.
fn crates(Cell { row, col }: Cell) -> bool {
    let mut rng = block_rng(row / 64, col / 64);
    [row, col].into_iter().all(|at| {
        let first = rng.usize(..32);
        (first..first + rng.usize(4..=32)).contains(&(at % 64))
    })
}

fn block_rng(row: usize, col: usize) -> Rng {
    Rng::with_seed((row * SIDE + col) as u64)
}
