//! Mistakes on the command line.

use gridtide_tests::program::{self, Outcome};

use super::{assert_says, room};

#[test]
fn control_characters_in_arguments_are_spelled_out() {
    let title = "\x1b]0;title\x07\r\u{9b}2J";
    let flag = format!("--{title}");
    for args in [
        &[title][..],
        &["ports", title],
        &["solve", &flag],
        &["solve", "--image", title],
        &["solve", "--problem", title],
        &["gen", "swans", "--seed", title],
    ] {
        // With colour, as on a terminal, nothing strips escapes on the way out.
        let said = Outcome::of(program::command(args).env("CLICOLOR_FORCE", "1"), b"").trouble();
        assert!(said.contains(r"\u{1b}]0;title\u{7}\r\u{9b}2J"), "{args:?}: {said:?}");
        assert!(!said.contains("\x1b]") && !said.contains(['\x07', '\r', '\u{9b}']), "{said:?}");
    }
}

#[test]
fn points_and_distances_must_make_sense() {
    let folder = room();
    for (args, words) in [
        ("room.yaml", "give --from X,Y and --to X,Y"),
        (
            "room.yaml --from -0.01,1 --to 1,1",
            "the start -0.01,1 is off the map, which reaches from 0,0 to 4.1,2.1",
        ),
        ("room.yaml --from 1,1 --to 4.1,1", "the goal 4.1,1 is off the map"),
        ("room.yaml --from nan,1 --to 1,1", "expected two numbers"),
        ("room.yaml --from 1,1 --to 1,1 --radius -1", "not negative"),
        ("room.yaml --from 1,1 --to 1,1 --turn-cost 1", "it needs --moves 4"),
        ("room.yaml --walls 1", "--walls is for a text map"),
        ("room.yaml --threshold 9", "--threshold is for a plain image"),
        ("room.pgm --from 1.5,1 --to 1,1", "this map's points are whole numbers"),
    ] {
        assert_says(&folder.plan(args).trouble(), words);
    }
}
