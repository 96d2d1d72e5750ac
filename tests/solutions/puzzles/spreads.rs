//! Something that spreads from many cells at once.

use super::{PlantedMistake, PuzzleSolver};
use crate::map::{NEVER, PuzzleMap, or_else};

pub const SWANS: PuzzleSolver = PuzzleSolver {
    name: "swans",
    mistakes: &[
        "ignores-pools",
        "melts-nothing-beside-a-swan",
        "melts-before-looking",
        "searches-up-to-day-1000",
    ],
    solve: swans,
};

fn swans(text: &str, mistake: PlantedMistake<'_>) -> String {
    let map = PuzzleMap::read(text, false);
    let water: &[u8] = match mistake.0 {
        "ignores-pools" => b"L",
        "melts-nothing-beside-a-swan" => b".",
        _ => b".L",
    };
    let melts = map.steps(&map.all(water), |_, _, _| true);
    let swans = map.all(b"L");
    let is_joined = |day: u32| {
        let may = |_, to: usize, _| melts[to] <= day || map.cells[to] == b'L';
        map.steps(&swans[..1], may)[swans[1]] != NEVER
    };
    let mut first = u32::from(mistake.is("melts-before-looking"));
    let mut last = if mistake.is("searches-up-to-day-1000") { 1000 } else { 3000 };
    while first < last {
        let day = first.midpoint(last);
        (first, last) = if is_joined(day) { (first, day) } else { (day + 1, last) };
    }
    first.to_string()
}

pub const TOMATO: PuzzleSolver = PuzzleSolver {
    name: "tomato",
    mistakes: &[
        "swaps-the-sides",
        "heeds-one-source",
        "takes-an-empty-slot-for-unripe",
        "answers-0-when-nothing-spreads",
        "takes-2000-for-infinity",
    ],
    solve: tomato,
};

fn tomato(text: &str, mistake: PlantedMistake<'_>) -> String {
    let map = PuzzleMap::read(text, !mistake.is("swaps-the-sides"));
    let mut ripe = map.all(b"1");
    if mistake.is("heeds-one-source") {
        ripe.truncate(1);
    }
    let days = map.steps(&ripe, |_, to, day| {
        map.cells[to] != b'#' && (day < 2000 || !mistake.is("takes-2000-for-infinity"))
    });
    if mistake.is("answers-0-when-nothing-spreads") && !days.contains(&1) {
        return "0".to_owned();
    }
    let unripe: &[u8] = if mistake.is("takes-an-empty-slot-for-unripe") { b"0#" } else { b"0" };
    or_else(map.all(unripe).iter().map(|&cell| days[cell]).max().unwrap_or(0), "-1")
}
