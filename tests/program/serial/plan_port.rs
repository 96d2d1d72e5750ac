//! `plan --port`, with a console or a stand-in at the far end of a pseudo-terminal.

use gridtide_tests::program::{Outcome, run};
use gridtide_tests::terminal::Terminal;

use super::port::{console, session_in, with_port};
use super::{frame, numbers};
use crate::write;

const ROOM: &str = "S#.\n..G\n";
const MAZE: &str = "o---o---o\n|     G |\no . o---o\n| S     |\no---o---o\n";

fn plan_with(
    map: &str,
    options: &[&str],
    far_end: impl FnMut(&[u8]) -> Option<Vec<u8>> + Send,
) -> Outcome {
    let folder = tempfile::tempdir().unwrap();
    let file = write(&folder, "map.txt", map);
    with_port(far_end, |port| {
        run(&[&["plan", &file, "--json", "--port", port], options].concat(), "")
    })
}

#[test]
fn the_status_and_the_path_are_the_desktops() {
    // One corridor through every second row: a longer path than a board can hold at once.
    let rows = [
        "........................",
        "#######################.",
        "........................",
        ".#######################",
    ];
    let winding = rows.repeat(6).join("\n");
    let folder = tempfile::tempdir().unwrap();
    for (map, options, status) in [
        (ROOM, &[][..], 0),
        (ROOM, &["--to", "0,0"], 0),
        ("S#G\n.#.\n", &[], 1),
        (&winding, &["--from", "0,0", "--to", "0,23", "--moves", "4"], 0),
        (MAZE, &[], 1),
        (MAZE, &["--unknown", "open", "--turn-cost", "0.7"], 0),
        (MAZE, &["--from", "1,0", "--to", "0,0"], 0),
    ] {
        let there = plan_with(map, options, console());
        let here =
            run(&[&["plan", &write(&folder, "map.txt", map), "--json"], options].concat(), "");
        assert_eq!(
            (there.status, there.out),
            (Some(status), here.out),
            "{options:?}: {}",
            there.err
        );
    }
}

#[test]
fn a_map_too_large_is_refused_before_it_is_uploaded() {
    for side in [100, 2100] {
        let (mut board, mut uploaded) = (Terminal::new(4000), 0);
        let map = (".".repeat(side) + "\n").repeat(side);
        let outcome = plan_with(&map, &["--from", "0,0", "--to", "1,1"], |heard| {
            uploaded += heard.len();
            Some(board.send(heard))
        });
        let trouble = outcome.trouble();
        assert!(
            trouble
                .contains(&format!("{side}x{side} cells are too many; it can plan on a map up to")),
            "{trouble}"
        );
        assert!(uploaded < 500);
    }
}

#[test]
fn a_path_that_cannot_be_walked_is_refused() {
    const EAST: u8 = 0b0110;
    const SOUTH_EAST: u8 = 0b1010;
    const NORTH: u8 = 0b0001;
    // Through a wall, past its corner, off the map, nowhere, and through a maze's wall.
    for (map, count, steps) in [
        (ROOM, 2, EAST | SOUTH_EAST << 4),
        (ROOM, 2, SOUTH_EAST | EAST << 4),
        (ROOM, 1, NORTH),
        (ROOM, 0, 0),
        (MAZE, 2, EAST | NORTH << 4),
    ] {
        let outcome = plan_with(map, &[], |heard| {
            Some(frame(&[b"\x03p", &session_in(heard), &numbers(&[count, 0]), &[steps]]))
        });
        assert!(outcome.trouble().contains("cannot be walked"), "{steps:08b}");
    }
}

#[test]
fn a_board_that_only_solves_puzzles_is_too_old() {
    let again = frame(&[b"\x01a", &numbers(&[0, 2])]);
    let trouble = plan_with(ROOM, &[], |_| Some(again.clone())).trouble();
    assert!(trouble.contains("too old (protocol version 2); flash"), "{trouble}");
}
