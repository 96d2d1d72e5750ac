//! `--export`

use std::process::Command;

use gridtide_core::{Cell, Grid, Size};
use gridtide_tests::grid::cells;
use gridtide_tests::program::Outcome;
use serde_json::json;

use super::{Folder, assert_says, room, yaml};

#[test]
fn the_grid_has_all_that_is_closed_and_can_be_planned_on() {
    let folder = room();
    let said = folder.plan("room.yaml --radius 0.06 --export g").success();
    assert_says(&said, "cols = 41\nrows = 21\n");
    assert_says(&said, "resolution = 0.1\n");
    assert_says(&said, "row = rows - 1 - floor((y - origin_y) / resolution)\n");
    let grid = Grid::from_bytes(folder.read("g")).unwrap();
    assert_eq!(grid.size(), Size::new(21, 41));
    for cell @ Cell { row, col } in cells(grid.size()) {
        let [down, across] = [row.abs_diff(10), col.abs_diff(20)];
        let is_grown = down.max(across) <= 2 && down + across < 4;
        assert_eq!(grid.is_wall(cell), is_grown || col == 37, "{cell:?}");
    }
    assert_eq!(folder.json("g --from 0,0 --to 36,0")["length"], 36);
    assert_says(&folder.no_way("g --from 0,0 --to 20,8"), "is in a wall");
}

#[test]
fn the_header_has_the_same_bytes_and_finds_a_point_s_cell() {
    let turned = yaml("room.pgm").replace("0.0, 0.0, 0.0", "-1, 2.5, 0.5");
    let program = r#"
        #include <math.h>
        #include <stdio.h>
        #include "2nd-floor.h"
        #include "2nd-floor.h"
        int main(void) {
            double x = -0.2 - MAP_2ND_FLOOR_ORIGIN_X, y = 4-MAP_2ND_FLOOR_ORIGIN_Y;
            double c = cos(MAP_2ND_FLOOR_YAW), s = sin(MAP_2ND_FLOOR_YAW);
            printf("%g %g", floor((x * c + y * s) / MAP_2ND_FLOOR_RESOLUTION),
                MAP_2ND_FLOOR_ROWS - 1 - floor((y * c - x * s) / MAP_2ND_FLOOR_RESOLUTION));
            return !fwrite(map_2nd_floor_grid, sizeof map_2nd_floor_grid, 1, fopen("again", "wb"));
        }"#;
    let folder = room().and("room.yaml", turned).and("main.c", program);
    folder.plan("room.yaml --export 2nd-floor.h").success();
    assert_eq!(folder.json("room.yaml --export g")["export"]["origin_x"], json!(-1.0));
    let mut shell = Command::new("sh");
    shell.args(["-c", "cc -std=c99 -Wall -Werror main.c -lm && ./a.out"]).current_dir(&folder.0);
    assert_eq!(Outcome::of(&mut shell, b"").success(), "14 11");
    assert_eq!(folder.read("again"), folder.read("g"));
}

#[test]
fn with_ends_it_also_plans() {
    let folder = Folder::with("m", "S#G\n");
    assert_says(&folder.plan("m --export g").success(), "cols = 3");
    let outcome = folder.plan("m --export h --to 0,0");
    assert_says(&outcome.err, "cols = 3");
    assert_eq!(
        (outcome.success(), folder.read("h")),
        ("length 0 cells\n0,0\n".into(), folder.read("g"))
    );
}

#[test]
fn no_input_is_replaced_and_no_damage_passes() {
    let folder = room().and("maze", "+---+\n| S |\n+---+\n");
    folder.plan("room.yaml --export g").success();
    let grid = folder.read("g");
    let mut flipped = grid.clone();
    flipped[40] ^= 4;
    let folder = folder.and("cut", &grid[..grid.len() - 1]).and("flipped", flipped);
    for (args, words) in [
        ("room.yaml --export room.pgm", "will not write over room.pgm"),
        ("g --export ./g", "will not write over ./g"),
        ("room.yaml --export x.png --image x.png", "the same file"),
        ("room.yaml --export x --clearance 1", "a grid has no penalties"),
        ("maze --export x", "--export has no meaning for a micromouse maze"),
        ("cut --show", "cut: "),
        ("flipped --show", "flipped: the grid is damaged"),
    ] {
        assert_says(&folder.plan(args).trouble(), words);
    }
}
