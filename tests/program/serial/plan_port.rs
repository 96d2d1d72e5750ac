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
    let (open, wall) = (".".repeat(40), "#".repeat(39));
    let winding = format!("{open}\n{wall}.\n{open}\n.{wall}\n").repeat(10);
    let folder = tempfile::tempdir().unwrap();
    for (map, options, status) in [
        (ROOM, &[][..], 0),
        (ROOM, &["--to", "0,0"], 0),
        ("S#G\n.#.\n", &[], 1),
        (&winding, &["--from", "0,0", "--to", "0,39", "--moves", "4"], 0),
        (MAZE, &[], 1),
        (MAZE, &["--unknown", "open", "--turn-cost", "0.7"], 0),
        (MAZE, &["--from", "1,0", "--to", "0,0"], 0),
    ] {
        let mut board = Terminal::new(4000);
        let there = plan_with(map, options, |heard| Some(board.send(heard)));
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
fn only_the_mapped_part_of_a_map_is_sent() {
    // A room with an open side and a wall down its middle, in an unknown that no board has room for.
    let grey = |at: usize| match (at / 1000, at % 1000) {
        (300..320, 510) => 0,
        (300..322, 500..520) => 254,
        _ => 205,
    };
    let folder = tempfile::tempdir().unwrap();
    let header = b"P5 1000 600 255\n".iter().copied();
    write(&folder, "room.pgm", Vec::from_iter(header.chain((0..600_000).map(grey))));
    let keys = "origin: [0, 0, 0]\nnegate: 0\noccupied_thresh: 0.65\nfree_thresh: 0.196";
    let file = write(&folder, "room.yaml", format!("image: room.pgm\nresolution: 1\n{keys}\n"));
    for options in [
        "--to 515,298",
        "--to 515,298 --via 500,278 --clearance 2",
        "--to 515,298 --unknown open",
        "--to 515,298 --unknown open --radius 3",
        "--to 515,298 --unknown open --clearance 4",
        "--to 530,270 --unknown open",
    ] {
        let args = ["plan", &file, "--from", "505,298"].into_iter().chain(options.split(' '));
        let args = Vec::from_iter(args);
        let there = with_port(console(), |port| run(&[&args[..], &["--port", port]].concat(), ""));
        let [there, here] = [there, run(&args, "")].map(Outcome::success);
        assert_eq!(there.lines().next(), here.lines().next(), "{options}");
        assert_eq!(there.lines().last(), here.lines().last(), "{options}");
    }
}

#[test]
fn a_map_too_large_is_refused_before_it_is_uploaded() {
    for side in [150, 2100] {
        let (mut board, mut uploaded) = (Terminal::new(4000), 0);
        let map = (".".repeat(side) + "\n").repeat(side);
        let outcome = plan_with(&map, &["--from", "0,0", "--to", "1,1"], |heard| {
            uploaded += heard.len();
            Some(board.send(heard))
        });
        let trouble = outcome.trouble();
        assert!(
            trouble.contains(&format!(
                "{side}x{side} cells are too many; it can plan on a sparse map up to"
            )),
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
