//! Times whole processes side by side: gridtide, `wc -l`, and any other program that is named.
//!
//! Each shape is also timed with ten times the cells, to show that none falls off a cliff.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use gridtide_tests::program::{self, generate};

const SHAPES: [&str; 9] =
    ["dense", "percolation", "wall", "lanes", "columns", "diagonal", "spiral", "comb", "maze"];

/// Each puzzle, a side and the side of ten times the cells, and what else to try it with.
const PUZZLES: [(&str, [usize; 2], &str); 3] = [
    ("swans", [1500, 4744], "solid"),
    ("volcano", [632, 2000], "late"),
    ("forest", [632, 2000], "open"),
];

fn main() {
    let other: Vec<String> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("puzzle");
    println!("{:32}{:>9}{:>9}{:>11}{:>9}", "workload", "ms", "x wc -l", "10x cells", "x other");
    for (name, sides, extra) in PUZZLES {
        let squares = SHAPES
            .into_iter()
            .chain([extra])
            .map(|shape| (shape, sides.map(|side| format!("{side}x{side}"))));
        let thin = [["3x400", "3x4000"], ["400x3", "4000x3"]]
            .map(|sizes| ("dense", sizes.map(String::from)));
        for (shape, [size, tenfold]) in squares.chain(thin) {
            let own = [program::path().as_os_str(), OsStr::new("solve")];
            fs::write(&file, generate(name, shape, &tenfold, 1)).unwrap();
            let large = milliseconds(&own, &file, 3);
            fs::write(&file, generate(name, shape, &size, 1)).unwrap();
            let (time, floor) =
                (milliseconds(&own, &file, 15), milliseconds(&["wc", "-l"], &file, 15));
            let lead = if other.is_empty() {
                String::new()
            } else {
                format!("{:9.1}", milliseconds(&other, &file, 3) / time)
            };
            println!(
                "{:32}{time:9.2}{:9.2}{:11.1}{lead}",
                format!("{name} {shape} {size}"),
                time / floor,
                large / time
            );
        }
    }
}

/// The best of `runs`, with `input` as standard input.
fn milliseconds(words: &[impl AsRef<OsStr>], input: &Path, runs: usize) -> f64 {
    let run = |_| {
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).stdin(File::open(input).unwrap()).stdout(Stdio::null());
        let began = Instant::now();
        assert!(command.status().unwrap().success());
        began.elapsed().as_secs_f64() * 1e3
    };
    (0..runs).map(run).fold(f64::INFINITY, f64::min)
}
