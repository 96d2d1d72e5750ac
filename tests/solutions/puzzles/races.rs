//! A walker against a hazard.

use std::cmp::Reverse;

use super::{PlantedMistake, PuzzleSolver};
use crate::map::{NEVER, PuzzleMap, or_else};

pub const VOLCANO: PuzzleSolver = PuzzleSolver {
    name: "volcano",
    mistakes: &[
        "arrives-with-the-lava",
        "heeds-one-vent",
        "crosses-a-quiet-vent",
        "takes-the-first-peak-in-reading-order",
        "takes-201-for-infinity",
        "keeps-times-in-a-byte",
    ],
    solve: volcano,
};

fn volcano(text: &str, mistake: PlantedMistake<'_>) -> String {
    let numbers: Vec<usize> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (rows, cols) = (numbers[0], numbers[1]);
    let (heights, vents) = numbers[5..].split_at(rows * cols);
    let mut map = PuzzleMap { rows, cols, cells: vec![b'.'; rows * cols] };
    let mut lava =
        vec![if mistake.is("takes-201-for-infinity") { 201 } else { NEVER }; rows * cols];
    for (nth, vent) in vents.chunks(3).enumerate() {
        let cell = (vent[0] - 1) * cols + vent[1] - 1;
        map.cells[cell] = b'V';
        if nth == 0 || !mistake.is("heeds-one-vent") {
            lava[cell] = lava[cell].min(vent[2] as u32);
        }
    }
    // With nothing in its way, a sweep forwards and one backwards take it everywhere.
    for cell in (0..rows * cols).chain((0..rows * cols).rev()) {
        lava[cell] =
            map.around(cell).map(|near| lava[near].saturating_add(1)).fold(lava[cell], u32::min);
    }
    let steps = map.steps(&[(numbers[3] - 1) * cols + numbers[4] - 1], |_, to, time| {
        (map.cells[to] == b'.' || mistake.is("crosses-a-quiet-vent"))
            && time < lava[to] + u32::from(mistake.is("arrives-with-the-lava"))
    });
    let heeds_time = u32::from(!mistake.is("takes-the-first-peak-in-reading-order"));
    let reached = (0..rows * cols).filter(|&cell| steps[cell] != NEVER);
    let best =
        reached.min_by_key(|&cell| (Reverse(heights[cell]), steps[cell] * heeds_time)).unwrap();
    let time = if mistake.is("keeps-times-in-a-byte") { steps[best] % 256 } else { steps[best] };
    format!("{} {time}", heights[best])
}

pub const FLOOD: PuzzleSolver = PuzzleSolver {
    name: "flood",
    mistakes: &[
        "arrives-with-the-hazard",
        "heeds-one-source",
        "takes-unreached-for-time-0",
        "floods-the-den",
        "spares-the-last-column",
        "takes-100-for-infinity",
    ],
    solve: flood,
};

fn flood(text: &str, mistake: PlantedMistake<'_>) -> String {
    let map = PuzzleMap::read(text, false);
    let dry: &[u8] = if mistake.is("floods-the-den") { b"X" } else { b"XD" };
    let steps = race(&map, [b'S', b'*', b'X'], dry, mistake);
    or_else(steps[map.all(b"D")[0]], "KAKTUS")
}

pub const FIRE: PuzzleSolver = PuzzleSolver {
    name: "fire",
    mistakes: &[
        "arrives-with-the-hazard",
        "heeds-one-source",
        "takes-unreached-for-time-0",
        "misses-a-start-on-the-border",
        "spares-the-top-row",
        "counts-in-16-bits",
    ],
    solve: fire,
};

fn fire(text: &str, mistake: PlantedMistake<'_>) -> String {
    let map = PuzzleMap::read(text, false);
    let steps = race(&map, [b'J', b'F', b'#'], b"#", mistake);
    let border = (0..=map.last()).filter(|&cell| map.sides(cell).contains(&None));
    let times = border.map(|cell| steps[cell]);
    let time = times.filter(|&time| time > 0 || !mistake.is("misses-a-start-on-the-border")).min();
    match time.unwrap_or(NEVER).saturating_add(1) {
        NEVER => "IMPOSSIBLE".to_owned(),
        time if mistake.is("counts-in-16-bits") => (time as u16).to_string(),
        time => time.to_string(),
    }
}

/// The walker's time at each cell.
fn race(
    map: &PuzzleMap,
    [walker, source, wall]: [u8; 3],
    spared: &[u8],
    mistake: PlantedMistake<'_>,
) -> Vec<u32> {
    let mut sources = map.all(&[source]);
    if mistake.is("heeds-one-source") {
        sources.truncate(1);
    }
    let hazard = map.steps(&sources, |_, to, _| match mistake.0 {
        "spares-the-top-row" if to < map.cols => false,
        "spares-the-last-column" if to % map.cols == map.cols - 1 => false,
        _ => !spared.contains(&map.cells[to]),
    });
    map.steps(&map.all(&[walker]), |_, to, time| {
        let deadline = match hazard[to] {
            NEVER if mistake.is("takes-unreached-for-time-0") && map.cells[to] != b'D' => 0,
            NEVER if mistake.is("takes-100-for-infinity") => 100,
            time => time.saturating_add(mistake.is("arrives-with-the-hazard").into()),
        };
        ![wall, source].contains(&map.cells[to]) && time < deadline
    })
}
