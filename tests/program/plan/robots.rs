//! Paths that a robot can drive, and what is said where there is none.

use fastrand::Rng;
use serde_json::{Value, json};

use super::{Folder, assert_says, pgm, room, yaml};

const ACROSS: &str = "m.yaml --from 0.55,1.05 --to 3.55,1.05";

/// 41 by 21 cells of 0.1 m, with y upwards.
fn floor(grey: impl Fn(i32, i32) -> u8, more_keys: &str) -> Folder {
    let rows = Vec::from_iter((0..21).rev().map(|y| Vec::from_iter((0..41).map(|x| grey(x, y)))));
    Folder::with("m.pgm", pgm(&rows)).and("m.yaml", yaml("m.pgm") + more_keys)
}

fn walled(is_wall: impl Fn(i32, i32) -> bool) -> Folder {
    floor(|x, y| if is_wall(x, y) { 0 } else { 254 }, "")
}

/// Many places on the lines between the points of `key`.
fn along(plan: &Value, key: &str) -> Vec<[f64; 2]> {
    let points: Vec<[f64; 2]> = serde_json::from_value(plan[key].clone()).unwrap();
    let leg = |ends: &[[f64; 2]]| {
        let between =
            |axis: usize, part: f64| ends[0][axis] + (ends[1][axis] - ends[0][axis]) * part;
        Vec::from_iter(
            (0..=200).map(|part| [0, 1].map(|axis| between(axis, f64::from(part) / 200.0))),
        )
    };
    points.windows(2).flat_map(leg).collect()
}

#[test]
fn no_point_of_the_way_is_within_the_radius_of_a_wall() {
    let mut rng = Rng::with_seed(1);
    let mut ways = 0;
    for radius in [0.03, 0.05, 0.071, 0.1, 0.12, 0.15, 0.17, 0.2].repeat(3) {
        let walls = Vec::from_iter((0..14).map(|_| (rng.i32(9..32), rng.i32(0..21))));
        let outcome = walled(|x, y| walls.contains(&(x, y)))
            .plan(&format!("{ACROSS} --radius {radius} --json"));
        let plan: Value = serde_json::from_str(&outcome.out).unwrap();
        ways += usize::from(outcome.status == Some(0));
        let gap = |place: f64, wall: i32| {
            ((place - (f64::from(wall) + 0.5) / 10.0).abs() - 0.05).max(0.0)
        };
        for [x, y] in [along(&plan, "path"), along(&plan, "waypoints")].concat() {
            let least =
                walls.iter().map(|&wall| gap(x, wall.0).hypot(gap(y, wall.1))).fold(9.0, f64::min);
            assert!(least > radius - 1e-9, "{least} from a wall at {x},{y}, with {radius}");
        }
    }
    assert!(ways > 20);
}

#[test]
fn an_option_is_named_only_if_it_gives_a_way() {
    let remedy = |wall: fn(i32) -> u8, options: &str| {
        let grey = |x, y| {
            if x + y == 0 {
                205
            } else if x == 20 {
                wall(y)
            } else {
                254
            }
        };
        let said = floor(grey, "").no_way(&format!("{ACROSS} {options}"));
        assert_says(&said, "no way leads from 0.55,1.05 to 3.55,1.05");
        said.split_once("there is a way with ").map_or("", |(_, it)| it.trim_end()).to_owned()
    };
    assert_eq!(remedy(|y| if y == 10 { 254 } else { 0 }, "--radius 0.09"), "--radius 0.05 or less");
    assert_eq!(
        remedy(|y| if y > 7 && y < 13 { 254 } else { 0 }, "--radius 0.5"),
        "--radius 0.25 or less"
    );
    assert_eq!(remedy(|_| 205, "--radius 0.3"), "--unknown open");
    assert_eq!(
        remedy(|y| if y == 10 { 205 } else { 0 }, "--radius 0.1"),
        "--unknown open and --radius 0.05 or less"
    );
    assert_eq!(remedy(|_| 0, "--radius 0.1 --tolerance 0.1"), "");
}

#[test]
fn tolerance_moves_no_end_across_a_wall() {
    let folder = walled(|x, y| x == 20 || x == 24 && (4..=16).contains(&y));
    let slot = "m.yaml --from 2.15,1.05 --radius 0.22";
    let said = folder.no_way(&format!("{slot} --to 0.55,1.05 --tolerance 1000"));
    assert!(!said.contains("--"), "{said}");
    assert_says(
        &folder.no_way(&format!("{slot} --to 3.55,1.05 --tolerance 0.7")),
        "--tolerance 0.93",
    );
    let moved = folder.plan(&format!("{slot} --to 3.55,1.05 --tolerance 0.93"));
    assert_says(
        &moved.err,
        "the start 2.15,1.05 is within the radius of a wall, so it is moved by 0.922 m to 2.35,1.95",
    );
    moved.success();
}

#[test]
fn tolerance_takes_the_nearest_cell_that_gives_a_way() {
    let hollow = walled(|x, y| (4..=5).contains(&(x - 20).abs().max((y - 10).abs())));
    for ends in ["--from 0.55,1.05 --to 1.65,1.05", "--from 1.65,1.05 --to 0.55,1.05"] {
        assert_says(
            &hollow.plan(&format!("m.yaml {ends} --tolerance 0.3")).err,
            "by 0.2 m to 1.45,1.05",
        );
    }
    hollow.no_way("m.yaml --from 0.55,1.05 --to 2.05,1.05 --tolerance 9");

    let slit = walled(|x, y| x == 20 && y != 10);
    let moved = slit.plan("m.yaml --from 0.55,1.05 --to 2.25,1.05 --radius 0.1 --tolerance 0.5");
    assert_says(
        &moved.err,
        "the goal 2.25,1.05 cannot be reached, so it is moved by 0.4 m to 1.85,1.05",
    );
    assert_eq!(moved.success(), "length 1.3 m\n0.55,1.05\n1.85,1.05\n");
}

#[test]
fn unmapped_grey_is_closed_whatever_the_thresholds_say() {
    let loose = yaml("room.pgm").replace("0.196", "0.25");
    for description in [loose.clone(), loose + "mode: scale", yaml("room.pgm") + "mode: scale"] {
        let folder = room().and("room.yaml", description);
        let across = "room.yaml --from 0.25,1.05 --to 3.95,1.05";
        let said = folder.no_way(across);
        assert!(said.contains("Nav2") && said.contains("--unknown open"), "{said}");
        assert_eq!(folder.plan(&format!("{across} --unknown open")).err, "");
        assert_eq!(folder.plan("room.yaml --from 0.25,1.05 --to 3.55,1.05").err, "");
    }
    let detour = floor(|x, y| if x == 20 && y > 2 { 205 } else { 254 }, "mode: scale").plan(ACROSS);
    assert_says(&detour.err, "Nav2 takes the grey of unmapped cells for free");
    detour.success();
}

#[test]
fn waypoints_keep_the_clearance_that_the_path_has() {
    let aisle = walled(|_, y| y == 0 || y == 20);
    let plan = aisle.json("m.yaml --from 0.05,0.15 --to 4.05,0.15 --clearance 0.8");
    let middle = along(&plan, "waypoints").into_iter().filter(|[x, _]| (1.0..3.0).contains(x));
    assert!(middle.map(|[_, y]| y).fold(9.0, f64::min) >= 0.85, "{plan}");
}

#[test]
fn grey_zones_are_dearer_the_darker_and_are_drawn() {
    for (mode, floor_grey, light, dark) in [("scale", 254, 200, 100), ("raw", 0, 5, 90)] {
        let zone = |grey: u8| {
            let is_zone = |x: i32, y: i32| x == 20 && y > 2;
            floor(|x, y| if is_zone(x, y) { grey } else { floor_grey }, &format!("mode: {mode}"))
        };
        assert_eq!(zone(light).json(ACROSS)["length"], 3);
        let plan = zone(dark).json(ACROSS);
        let is_in_zone = |&[x, y]: &[f64; 2]| (2.001..2.099).contains(&x) && y > 0.301;
        assert!(!along(&plan, "waypoints").iter().any(is_in_zone), "{plan}");
        assert_says(&zone(dark).plan("m.yaml --show").success(), "% much dearer");
    }
}

#[test]
fn points_have_the_decimals_that_the_resolution_needs() {
    let odd =
        yaml("room.pgm").replace("0.1\n", "0.05796\n").replace("0.0, 0.0,", "-19.58976712, 3,");
    let plan = room().and("room.yaml", odd).json("room.yaml --from -19.56,3.01 --to -19.56,3.01");
    assert_eq!(plan["waypoints"], json!([[-19.561, 3.029]]));
}
