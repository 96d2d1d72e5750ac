//! `--via`, `--turn-cost` and four moves on a grid.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

use fastrand::Rng;
use serde_json::json;

use super::{Folder, assert_says, pgm};

const YARD: &str = "S....\n.###.\n....G\n";

#[test]
fn a_round_has_one_length_and_keeps_the_order_of_its_stops() {
    let folder = Folder::with("m", YARD);
    assert_eq!(
        folder.plan("m --via 2,2 --via 2,2 --via 2,0 --to 0,0").success(),
        "length 12 cells\n0,0\n0,2\n2,2\n0,2\n0,0\n2,0\n0,0\n"
    );
    assert_says(&folder.no_way("m --via 2,1"), "the stop 2,1 is in a wall");
    assert_says(&folder.plan("m --via 2,1 --tolerance 1").err, "moved by 1 cell to 2,0");
    assert_says(&folder.plan("m --via 5,1").trouble(), "the stop 5,1 is off the map");
    assert_says(&folder.plan("m --via 2,2 --show").success(), "V via");
}

#[test]
fn with_four_moves_the_waypoints_are_the_turns() {
    let plan = Folder::with("m", "S..#\n#...\n##.G\n").json("m --moves 4");
    let points: Vec<[i32; 2]> = serde_json::from_value(plan["waypoints"].clone()).unwrap();
    assert!(points.windows(2).all(|leg| leg[0][0] == leg[1][0] || leg[0][1] == leg[1][1]));
    assert!(points.windows(3).all(|bend| bend[0][0] != bend[2][0] && bend[0][1] != bend[2][1]));
}

/// Dijkstra's search over a cell, a heading and the stops that are behind, in tenths of a cell.
fn naive_cost(open: &HashSet<(i32, i32)>, stops: &[(i32, i32)], turn: u32) -> Option<u32> {
    let mut queue = BinaryHeap::from_iter((0..4).map(|facing| Reverse((0, stops[0], facing, 1))));
    let mut done = HashSet::new();
    while let Some(Reverse((cost, cell, facing, behind))) = queue.pop() {
        if behind == stops.len() {
            return Some(cost);
        }
        if open.contains(&cell) && done.insert((cell, facing, behind)) {
            let ahead = (cell.0 + [0, 1, 0, -1][facing], cell.1 + [-1, 0, 1, 0][facing]);
            queue.push(Reverse((cost + 10, ahead, facing, behind)));
            queue.extend([1, 3].map(|by| Reverse((cost + turn, cell, (facing + by) % 4, behind))));
            queue.push(Reverse((cost, cell, facing, behind + usize::from(cell == stops[behind]))));
        }
    }
    None
}

#[test]
fn turns_are_the_cheapest_over_the_whole_round() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..60 {
        let cells = (0..7).flat_map(|y| (0..9).map(move |x| (x, y)));
        let open = Vec::from_iter(cells.filter(|_| rng.f64() < 0.8));
        let stops = Vec::from_iter((0..rng.usize(2..6)).map(|_| open[rng.usize(..open.len())]));
        let (open, turn) = (HashSet::from_iter(open), [1, 15, 60][rng.usize(..3)]);
        let row =
            |y| String::from_iter((0..9).map(|x| if open.contains(&(x, y)) { '.' } else { '#' }));
        let text = Vec::from_iter((0..7).map(row)).join("\n");

        let mut args = format!("m --json --moves 4 --turn-cost {}", f64::from(turn) / 10.0);
        for (index, (x, y)) in stops.iter().enumerate() {
            let option = [["via", "to"][usize::from(index + 1 == stops.len())], "from"]
                [usize::from(index == 0)];
            args += &format!(" --{option} {x},{y}");
        }
        let plan: serde_json::Value =
            serde_json::from_str(&Folder::with("m", &text).plan(&args).out).unwrap();
        let cost = plan["cost"].as_f64().map(|cost| (cost * 10.0).round() as u32);
        assert_eq!(cost, naive_cost(&open, &stops, turn), "{args}\n{text}");
    }
}

#[test]
fn turn_cost_states_what_it_needs() {
    let folder = Folder::with("m", YARD).and("wide", pgm(&[[255; 4097]]));
    assert_eq!(folder.json("m --moves 4 --turn-cost 2")["cost"], json!(8));
    assert_says(&folder.plan("m --turn-cost 2").trouble(), "it needs --moves 4");
    assert_says(
        &folder.plan("wide --from 0,0 --to 1,0 --moves 4 --turn-cost 1").trouble(),
        "a side may have 4096 cells at most",
    );
}
