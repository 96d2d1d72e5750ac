//! Micromouse mazes.

use serde_json::json;

use super::{Folder, assert_says, disguises};

/// The shortest way has three turns, and the way round two. The unknown wall hides a short cut.
const TEXT: &str = "\
o---o---o---o
|           |
o   o---o   o
|   |   |   |
o   o---o   o
|   .     G |
o   o   o---o
| S     |   |
o---o---o---o
";

/// The walls of an open maze, but for one that runs north from the south edge east of x = 0.
fn walls(x: usize, y: usize, [width, height]: [usize; 2]) -> [u8; 4] {
    let is_fenced = y + 1 < height;
    [y + 1 == height, x + 1 == width || x == 0 && is_fenced, y == 0, x == 0 || x == 1 && is_fenced]
        .map(u8::from)
}

fn numbers(size @ [width, height]: [usize; 2]) -> String {
    let line =
        |x, y| format!("{x} {y} {}\n", walls(x, y, size).map(|wall| wall.to_string()).join(" "));
    (0..width).flat_map(|x| (0..height).map(move |y| line(x, y))).collect()
}

#[test]
fn turns_have_their_cost() {
    for text in disguises(TEXT) {
        assert_eq!(
            Folder::with("m", text).plan("m").success(),
            "length 3 cells, 3 turns, cost 3\n0,0\n1,0\n1,1\n2,1\n"
        );
    }
    let folder = Folder::with("m", TEXT);
    assert_eq!(folder.json("m --turn-cost 3.9")["cost"], 14.7);
    assert_eq!(
        folder.plan("m --turn-cost 4.1").success(),
        "length 7 cells, 2 turns, cost 15.2\n0,0\n0,3\n2,3\n2,1\n"
    );
    assert_eq!(
        folder.json("m --turn-cost 1 --unknown open")["waypoints"],
        json!([[0, 0], [0, 1], [2, 1]])
    );
}

#[test]
fn walls_may_be_drawn_with_fewer_dashes() {
    let usual = Folder::with("m", TEXT).plan("m --show").success();
    for dropped in [&[1][..], &[1, 3]] {
        let narrow = |line: &str| {
            let kept = line.char_indices().filter(|(at, _)| !dropped.contains(&(at % 4)));
            kept.map(|(_, character)| character).chain(['\n']).collect::<String>()
        };
        let text: String = TEXT.lines().map(narrow).collect();
        assert_eq!(Folder::with("m", text).plan("m --show").success(), usual);
    }
}

#[test]
fn a_drawn_maze_may_have_an_e_or_gaps_for_its_ends() {
    let way = |text: &str| Folder::with("m", text.replace('/', "\n")).plan("m");
    for text in [
        "+---+---+/| S     |/+---+   +/| E     |/+---+---+",
        "+   +---+/|       |/+---+   +/|       |/+   +---+",
        "  +--+--+/        |/  +--+  +/        |/  +--+--+",
        "+   +---+/| S     |/+---+   +/        |/+---+---+",
        "Solve this:/+ +-+/|   |/+-+ +/|E  |/+ +-+/Good luck!",
    ] {
        assert_eq!(way(text).success(), "length 3 cells, 3 turns, cost 3\n0,1\n1,1\n1,0\n0,0\n");
    }
    assert_says(&way("+---+---+/|/+   +---+/|/+---+---+").success(), "1,1\n0,1\n0,0\n1,0\n");
    assert_says(
        &way("+---+---+/|       |/+---+   +").trouble(),
        "line 3: the outer wall has 1 gap",
    );
}

#[test]
fn the_ends_can_be_moved() {
    let folder = Folder::with("m", TEXT);
    assert_eq!(folder.json("m --from 0,3 --to 1,3")["path"], json!([[0, 3], [1, 3]]));
    assert_eq!(folder.json("m --via 0,3 --turn-cost 1")["cost"], 9);
    assert_eq!(folder.no_way("m --to 1,2"), "gridtide: no way leads from 0,0 to a goal\n");
    assert_says(
        &folder.plan("m --to 1,2 --json").out,
        r#"{"length":null,"turns":null,"cost":null"#,
    );
    assert_says(
        &folder.plan("m --to 3,0").trouble(),
        "the goal 3,0 is off the map, which reaches from 0,0 to 2,3",
    );
}

#[test]
fn numbers_and_bytes_lead_to_the_nearest_central_cell() {
    for text in disguises(&numbers([5, 4])) {
        let plan = Folder::with("m", text).json("m --turn-cost 1");
        assert_eq!(plan["waypoints"], json!([[0, 0], [0, 3], [2, 3], [2, 2]]));
    }
    for marks in [0, 0xF0] {
        let byte = |at: usize| {
            walls(at / 16, at % 16, [16, 16]).iter().rfold(0, |bits, wall| bits << 1 | wall) | marks
        };
        let outcome = Folder::with("m", Vec::from_iter((0..256).map(byte))).plan("m --turn-cost 1");
        assert_eq!(outcome.err, "");
        assert_eq!(outcome.success(), "length 29 cells, 2 turns, cost 31\n0,0\n0,15\n7,15\n7,8\n");
    }
}

#[test]
fn a_wall_that_only_one_cell_has_is_a_wall() {
    let outcome =
        Folder::with("m", numbers([5, 4]).replace("0 1 0 1 0 1", "0 1 0 0 0 1")).plan("m");
    assert_says(&outcome.err, "warning: m: 1 wall added");
    assert_says(&outcome.success(), "length 6 cells");
}

#[test]
fn a_fault_is_named_with_its_place() {
    let usual = numbers([5, 4]);
    for (text, words) in [
        (TEXT.replace('G', "?"), "m: line 6, column 11: found '?'"),
        (usual.replace("4 3 1 1 0 0\n", ""), "m: no line gives the cell 4,3"),
        (usual.replace("4 3 1 1 0 0", "4 3 1 2 0 0"), "m: line 20: found '4 3 1 2 0 0'"),
        (usual.replace("4 3 1 1 0 0", "4 2 1 1 0 0"), "m: line 20: the cell 4,2 is given twice"),
        (usual.replace("4 3 1 1 0 0", "256 3 1 1 0 0"), "256 cells a side at most"),
    ] {
        assert_says(&Folder::with("m", text).plan("m").trouble(), words);
    }
    assert_says(
        &Folder::with("m", TEXT).plan("m --radius 1").trouble(),
        "--radius has no meaning for a micromouse maze",
    );
}

#[test]
fn show_draws_the_walls_between_the_cells() {
    let shown = Folder::with("m", TEXT).plan("m --show").success();
    assert_says(
        &shown,
        "1 #   ? o * G #\n  #   # * # # #\n0 # S * o #   #\n  # # # # # # #\n    |   |   |\n    0   1   2\n",
    );
}
