//! One walker on a map that stands still.

use std::collections::VecDeque;

use super::{PlantedMistake, PuzzleSolver};
use crate::map::{NEVER, PuzzleMap, or_else};

pub const FOREST: PuzzleSolver = PuzzleSolver {
    name: "forest",
    mistakes: &[
        "counts-the-flower",
        "counts-each-neighbour",
        "counts-garbage-beside-garbage",
        "weighs-garbage-as-100",
        "has-a-small-array",
    ],
    solve: forest,
};

fn forest(text: &str, mistake: PlantedMistake<'_>) -> String {
    let map = PuzzleMap::read(text, false);
    if mistake.is("has-a-small-array") && map.cells.len() > 2000 {
        return "0 -1".to_owned();
    }
    let weight = if mistake.is("weighs-garbage-as-100") { 100 } else { 1 << 32 };
    let costs = map.costs(map.all(b"S")[0], |cost, cell| {
        let neighbours = map.around(cell).filter(|&near| map.cells[near] == b'g').count() as u64;
        cost + match map.cells[cell] {
            b'.' if mistake.is("counts-each-neighbour") => neighbours,
            b'.' => neighbours.min(1),
            b'F' if mistake.is("counts-the-flower") => neighbours.min(1),
            b'g' if mistake.is("counts-garbage-beside-garbage") => weight + neighbours.min(1),
            b'g' => weight,
            _ => 0,
        }
    });
    let cost = costs[map.all(b"F")[0]];
    format!("{} {}", cost / weight, cost % weight)
}

pub const MAZE: PuzzleSolver = PuzzleSolver {
    name: "maze",
    mistakes: &[
        "never-turns-back",
        "never-goes-up",
        "never-climbs-to-the-top-row",
        "swaps-the-sides",
        "takes-1000-for-infinity",
    ],
    solve: maze,
};

fn maze(text: &str, mistake: PlantedMistake<'_>) -> String {
    let map = PuzzleMap::read(text, mistake.is("swaps-the-sides"));
    let steps = map.steps(&[0], |from, to, steps| {
        map.cells[to] == b'1'
            && match mistake.0 {
                "never-turns-back" => to > from,
                "never-goes-up" => to + map.cols != from,
                "never-climbs-to-the-top-row" => to >= map.cols || from < map.cols,
                "takes-1000-for-infinity" => steps < 1000,
                _ => true,
            }
    });
    or_else(steps[map.last()].saturating_add(1), "-1")
}

pub const BREACH: PuzzleSolver = PuzzleSolver {
    name: "breach",
    mistakes: &[
        "visits-a-cell-once",
        "misses-a-map-of-one-cell",
        "always-breaks-a-wall",
        "counts-in-16-bits",
    ],
    solve: breach,
};

fn breach(text: &str, mistake: PlantedMistake<'_>) -> String {
    let map = PuzzleMap::read(text, false);
    let layer = |broken: usize| if mistake.is("visits-a-cell-once") { 0 } else { broken };
    let mut seen = vec![[false; 2]; map.cells.len()];
    let mut queue = VecDeque::from([(0, 0, 1_u32)]);
    seen[0][0] = true;
    while let Some((cell, broken, length)) = queue.pop_front() {
        let is_missed = (mistake.is("misses-a-map-of-one-cell") && length == 1)
            || (mistake.is("always-breaks-a-wall") && broken == 0);
        if cell == map.last() && !is_missed {
            return if mistake.is("counts-in-16-bits") { length % 65_536 } else { length }
                .to_string();
        }
        for next in map.around(cell) {
            let broken = broken + usize::from(map.cells[next] == b'1');
            if broken < 2 && !std::mem::replace(&mut seen[next][layer(broken)], true) {
                queue.push_back((next, broken, length + 1));
            }
        }
    }
    "-1".to_owned()
}

pub const DIG: PuzzleSolver = PuzzleSolver {
    name: "dig",
    mistakes: &[
        "swaps-the-sides",
        "takes-a-shortest-walk",
        "uses-a-plain-queue",
        "takes-100-for-infinity",
    ],
    solve: dig,
};

fn dig(text: &str, mistake: PlantedMistake<'_>) -> String {
    let map = PuzzleMap::read(text, !mistake.is("swaps-the-sides"));
    let mut walls = vec![NEVER; map.cells.len()];
    let mut queue = VecDeque::from([0]);
    walls[0] = 0;
    while let Some(cell) = queue.pop_front() {
        for next in
            map.around(cell).filter(|&next| next > cell || !mistake.is("takes-a-shortest-walk"))
        {
            let is_wall = map.cells[next] == b'1';
            let is_closed = walls[next] != NEVER && mistake.is("uses-a-plain-queue");
            if walls[cell] + u32::from(is_wall) < walls[next] && !is_closed {
                walls[next] = walls[cell] + u32::from(is_wall);
                if is_wall || mistake.is("uses-a-plain-queue") {
                    queue.push_back(next);
                } else {
                    queue.push_front(next);
                }
            }
        }
    }
    let infinity = if mistake.is("takes-100-for-infinity") { 100 } else { NEVER };
    walls[map.last()].min(infinity).to_string()
}
