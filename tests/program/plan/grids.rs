//! Text maps and Moving AI maps.

use gridtide_tests::program;
use serde_json::json;

use super::{Folder, assert_says, disguises, pgm};

const DRAWN: &str = "S.#..\n..#.G\n.....\n";
const OCTILE: &str = "type octile\nheight 3\nwidth 5\nmap\n.S@TG\n..W..\n.....\n";
const WAY: &str = "length 5.8284 cells\n0,0\n1,2\n3,2\n4,1\n";

#[test]
fn a_text_map_is_read_however_it_was_saved() {
    let spaced = "S . # . .\n. . # . G\n. . . . .\n";
    let others = [
        spaced.to_owned(),
        DRAWN.to_lowercase(),
        format!("origin: top left\n{DRAWN}"),
        format!("The yard:\n\n```\n{DRAWN}```\nS is the start.\n"),
        format!("3 5\n{}", DRAWN.replace('\n', "\n\n    ")),
    ];
    for text in others.into_iter().map(String::into_bytes).chain(disguises(spaced)) {
        assert_eq!(program::run(&["plan", "-"], &text).success(), WAY, "{text:?}");
    }
}

#[test]
fn a_moving_ai_map_is_read_however_it_was_saved() {
    let others = [
        OCTILE.to_lowercase(),
        OCTILE.replace("height 3\nwidth 5", "width 5\nheight 3"),
        OCTILE.replace("type octile\n", "").replace('G', "E"),
    ];
    for text in others.into_iter().map(String::into_bytes).chain(disguises(OCTILE)) {
        let outcome = program::run(&["plan", "-", "--from", "0,0", "--to", "4,1"], &text);
        assert_eq!(outcome.success(), WAY, "{text:?}");
    }
}

#[test]
fn a_path_that_starts_on_water_stays_on_it() {
    let folder = Folder::with("m", "type octile\nheight 2\nwidth 4\nmap\nW.W.\nWWW.\n")
        .and("q", "0 m.map 4 2 0 0 2 0 4\n0 m.map 4 2 3 0 3 1 1\n0 m.map 4 2 1 0 3 0 0\n");
    assert_eq!(folder.json("m --from 0,0 --to 2,0")["length"], 4);
    assert_says(&folder.no_way("m --from 0,0 --to 1,0"), "the goal 1,0 is on land");
    assert_says(&folder.no_way("m --from 1,0 --to 0,0"), "the goal 0,0 is on water");
    assert_says(&folder.plan("m --scenarios q").success(), "3 of 3 lengths agree");
}

#[test]
fn options_choose_the_moves_and_the_ends() {
    let folder = Folder::with("m", DRAWN);
    assert_eq!(folder.json("m --moves 4")["length"], 7);
    assert_eq!(
        folder.json("m --to 0,0"),
        json!({ "length": 0, "path": [[0, 0]], "waypoints": [[0, 0]] })
    );
    assert_says(
        &folder.no_way("m --to 2,0"),
        "the goal 2,0 is in a wall; the nearest open cell is 1 cell away",
    );
}

#[test]
fn a_diagonal_does_not_squeeze_between_walls() {
    let outcome = Folder::with("m", "S#\n#G\n").plan("m --json");
    assert_eq!(
        (outcome.status, &*outcome.out),
        (Some(1), "{\"length\":null,\"path\":[],\"waypoints\":[]}\n")
    );
    assert_says(&outcome.err, "no way leads from 0,0 to 1,1");
}

#[test]
fn clearance_still_takes_a_narrow_door() {
    let plan = Folder::with("m", "...#...\nS.....G\n...#...\n").json("m --clearance 50");
    assert!(plan["path"].as_array().unwrap().contains(&json!([3, 1])));
}

#[test]
fn a_fault_is_named_with_its_place() {
    for (text, words) in [
        (DRAWN.replace("..#.G", "..#G"), "m: line 2: the row is 4 wide, and the map 5"),
        (DRAWN.replace("S.#", "S.?"), "m: line 1, column 3: found '?'"),
        (format!("XXXXX\n{DRAWN}"), "line 2, column 3: found '#' as well as 'X'"),
        (format!("{DRAWN}a bad row\n.....\n"), "line 4: found 'a bad row', which is no row"),
        (format!("{DRAWN}....G\n"), "line 4: with this 'G'"),
        (DRAWN.replace('G', "."), "give --to X,Y"),
        (".".repeat(16_385), "a side may have 16384 cells at most"),
        (".".repeat(2_000_000), "line 1: it is longer than any map is wide"),
        (OCTILE.replace("octile", "hex"), "line 1: found 'type hex'"),
        (OCTILE.replace("height 3", "height 16384"), "it has 3 of its 16384 rows"),
        (OCTILE.replace("height 3", "height 2"), "line 7: a row too many"),
        (OCTILE.replace("width 5", "width 99999999"), "it is 99999999 cells wide"),
        (OCTILE.replace("width 5\n", ""), "line 3: found 'map'"),
        (OCTILE.replace('W', "é"), "line 6, column 3: found 'é'"),
        (String::new(), "m: it is empty"),
        ("Dear reader,\n".to_owned(), "m: it is no map"),
        ("version 1\n0 a.map 5 3 0 0 1 1 1.41\n".to_owned(), "m: it is a scenario file"),
    ] {
        assert_says(&Folder::with("m", text).plan("m").trouble(), words);
    }
}

#[test]
fn an_image_with_no_light_pixel_gets_a_warning_that_names_the_threshold() {
    let said = Folder::with("m.pgm", pgm(&[[200, 0, 180]])).no_way("m.pgm --from 0,0 --to 2,0");
    assert_says(&said, "its lightest grey is 200 and the --threshold 224");
}
