//! Times `gridtide plan` from corner to corner of a large ROS map or table, beside `wc -l` on its cells.

use std::ffi::OsString;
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

/// On a map with this side.
type IsWall = fn(usize, Cell) -> bool;

/// Each map with a radius in metres.
const CASES: [(&str, IsWall, &str); 7] = [
    ("One pillar", one_pillar, "0.2"),
    ("One pillar", one_pillar, "25"),
    ("Warehouse", warehouse, "0.2"),
    ("Rooms", rooms, "0.2"),
    ("Scattered crates", crates, "0.2"),
    ("Scattered crates", crates, "0.6"),
    ("Specks, and a wall before the goal", specks, "0"),
];

pub fn measure() {
    let folder = tempfile::tempdir().unwrap();
    let (yaml, image) = (folder.path().join("map.yaml"), folder.path().join("map.pgm"));
    let keys = "origin: [0, 0, 0]\nnegate: 0\noccupied_thresh: 0.65\nfree_thresh: 0.196";
    fs::write(&yaml, format!("image: map.pgm\nresolution: {RESOLUTION}\n{keys}\n")).unwrap();
    heading(&["Map", "Radius, m", "ms", "× `wc -l`", "Ten times the cells", "MiB"]);
    for (name, is_wall, radius) in CASES {
        measure_case(name, radius, &image, |side| {
            let pixels = walls(side, is_wall).map(|is_wall| if is_wall { 0 } else { 254 });
            let header = format!("P5 {side} {side} 255\n");
            fs::write(&image, Vec::from_iter(header.bytes().chain(pixels))).unwrap();
            let goal = format!("{0},{0}", (side as f64 - 0.5) * RESOLUTION);
            plan(&yaml, &["--radius", radius, "--from", "0,0", "--to", &goal])
        });
    }
    let table = folder.path().join("map.csv");
    measure_case("Scattered crates, as CSV", "0", &table, |side| {
        let cell = |(at, is_wall): (usize, bool)| {
            [b'0' + u8::from(is_wall), if (at + 1) % side == 0 { b'\n' } else { b',' }]
        };
        fs::write(&table, Vec::from_iter(walls(side, crates).enumerate().flat_map(cell))).unwrap();
        let (start, goal) = (format!("0,{}", side - 1), format!("{},0", side - 1));
        plan(&table, &["--walls", "1", "--from", &start, "--to", &goal])
    });
}

fn plan(map: &Path, options: &[&str]) -> Vec<OsString> {
    words(program::path(), &[&["plan", map.to_str().unwrap()], options].concat())
}

/// `prepare` writes the cells of a map with some side to `file`, and gives the command.
fn measure_case(name: &str, radius: &str, file: &Path, prepare: impl Fn(usize) -> Vec<OsString>) {
    let own = prepare(SMALL_SIDE);
    let [small] = best_of(15, [&mut || _ = run(&own, file)]);
    let (own, reading) = (prepare(SIDE), words("wc".as_ref(), &["-l"]));
    let [time, floor] = best_of(15, [&mut || _ = run(&own, file), &mut || _ = run(&reading, file)]);
    let figures = [time * 1e3, time / floor, time / small, peak_mebibytes(&own, file)].map(rounded);
    row(&[&name, &radius, &figures[0], &figures[1], &figures[2], &figures[3]]);
}

/// Whether each cell is a wall, row after row. The two corners are kept clear.
fn walls(side: usize, is_wall: IsWall) -> impl Iterator<Item = bool> {
    let corners = [Cell::new(side - 1, 0), Cell::new(0, side - 1)];
    let is_clear = move |cell| corners.iter().any(|corner| corner.distance(cell) < 64);
    cells(Size::new(side, side)).map(move |cell| !is_clear(cell) && is_wall(side, cell))
}

fn one_pillar(_: usize, Cell { row, col }: Cell) -> bool {
    (640..660).contains(&row) && (640..660).contains(&col)
}

/// Racks of 20 m by 1.2 m, with aisles of 3 m.
fn warehouse(_: usize, Cell { row, col }: Cell) -> bool {
    row % 84 >= 60 && col % 460 >= 60
}

/// Rooms of 6.4 m, with a door of 1 m somewhere in each wall.
fn rooms(_: usize, Cell { row, col }: Cell) -> bool {
    let mut rng = block_rng(row / 128, col / 128);
    let mut is_wall = |across: usize, along: usize| {
        let door = rng.usize(4..100);
        across % 128 >= 125 && !(door..door + 20).contains(&(along % 128))
    };
    is_wall(row, col) | is_wall(col, row)
}

/// A crate of up to 1.6 m somewhere in each square of 3.2 m.
fn crates(_: usize, Cell { row, col }: Cell) -> bool {
    let mut rng = block_rng(row / 64, col / 64);
    [row, col].into_iter().all(|at| {
        let first = rng.usize(..32);
        (first..first + rng.usize(4..=32)).contains(&(at % 64))
    })
}

/// One cell in a thousand, and a wall that the path must leave the straight line to go round.
fn specks(side: usize, Cell { row, col }: Cell) -> bool {
    col == side - 70 && row < side - 70 || block_rng(row, col).u32(..1000) == 0
}

fn block_rng(row: usize, col: usize) -> Rng {
    Rng::with_seed((row * SIDE + col) as u64)
}
