//! Each search beside a good search over plain arrays, on the same maps. The two must agree before
//! they are timed. The arguments are words from the names of the rows to take, if not all.

mod costs;
mod hazards;
mod maps;
mod paths;
mod planner;
mod planner_arrays;

use std::hint::black_box;

use gridtide_core::{Size, Word};
use gridtide_tests::bench::{arguments, best_of, heading, rounded, row};

use self::maps::Map;

const SIZE: Size = Size::new(1000, 1000);
const RUNS: usize = 5;

/// Seconds for one query, and bits a cell, of this library and of the arrays.
struct Figures {
    seconds: [f64; 2],
    bits: [f64; 2],
}

type Search = fn(&Map) -> Figures;

const SEARCHES: [(&str, Search); 10] = [
    ("`Shortest`, far goals", paths::far),
    ("`Shortest`, near goals", paths::near),
    ("`Spread`, whole", hazards::spread),
    ("`Spread` and `Escape`, a race", hazards::race),
    ("`Tide`, whole", hazards::tide),
    ("`Tide`, a race", hazards::tide_race),
    ("`Escape::nearest`, next door, 2048×2048", hazards::next_door),
    ("`Route`, one toll", costs::one_toll),
    ("`Route`, two tolls", costs::two_tolls),
    ("`Connect`", costs::connect),
];

fn main() {
    let words = arguments();
    let is_wanted = |name: &str| words.is_empty() || words.iter().any(|word| name.contains(word));
    let searches = Vec::from_iter(SEARCHES.into_iter().filter(|(name, _)| is_wanted(name)));
    if !searches.is_empty() {
        table(searches);
    }
    if is_wanted("`Planner`") {
        planner::table();
    }
}

fn table(searches: Vec<(&str, Search)>) {
    let maps = maps::all(SIZE);
    let names = maps.each_ref().map(|map| map.name);
    heading(&[&["Search"], &names[..], &["Mean time", "Bits a cell", "Arrays' bits"]].concat());
    for (name, search) in searches {
        let figures = maps.each_ref().map(search);
        let ratios =
            figures.each_ref().map(|Figures { seconds: [own, arrays], .. }| rounded(own / arrays));
        let mean = figures
            .iter()
            .map(|figures| figures.seconds[0])
            .product::<f64>()
            .powf(1.0 / maps.len() as f64);
        let time =
            if mean < 1e-3 { rounded(mean * 1e6) + " µs" } else { rounded(mean * 1e3) + " ms" };
        row(&[
            &name,
            &ratios.join(" | "),
            &time,
            &rounded(figures[0].bits[0]),
            &figures[0].bits[1],
        ]);
    }
}

/// The seconds that each job takes, once all have given the same result.
fn time<T: PartialEq + std::fmt::Debug, const N: usize>(
    mut jobs: [&mut dyn FnMut() -> T; N],
) -> [f64; N] {
    let results = jobs.each_mut().map(|job| job());
    assert!(results.iter().all(|result| *result == results[0]), "{results:?}");
    let mut timed = jobs.map(|job| move || _ = black_box(job()));
    best_of(RUNS, timed.each_mut().map(|job| job as &mut dyn FnMut()))
}

fn bits(size: Size, words: usize) -> f64 {
    (words * Word::BITS as usize) as f64 / (size.rows * size.cols) as f64
}
