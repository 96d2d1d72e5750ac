//! `--show` and `--image`

use std::io::Cursor;

use gridtide_tests::program::{self, Outcome};

use super::{Folder, assert_says, pgm, room, yaml};

const ACROSS: &str = "room.yaml --from 0.25,0.25 --to 3.55,1.85 --radius 0.2";
const WALL: [u8; 3] = [74, 74, 86];

/// The colours of a picture, row after row.
fn decode(bytes: Vec<u8>) -> Vec<Vec<[u8; 3]>> {
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::EXPAND);
    let mut reader = decoder.read_info().unwrap();
    std::iter::from_fn(|| Some(reader.next_row().unwrap()?.data().as_chunks().0.to_vec())).collect()
}

#[test]
fn show_has_north_up_and_all_that_closes_a_cell() {
    let shown = room().plan(&format!("{ACROSS} --show")).success();
    let line =
        |symbol| shown.lines().position(|line| line.contains(". .") && line.contains(symbol));
    assert_eq!(line('S').unwrap() - line('G').unwrap(), 16);
    assert_says(&shown, "+ + # # # + +");
    assert_says(&shown, "+ closed by the radius   ? unknown");
}

#[test]
fn a_large_map_is_shrunk_and_keeps_its_thin_walls() {
    let row = |y| Vec::from_iter((0..3000).map(|x| if x == 1501 && y > 20 { 0 } else { 254 }));
    let folder = Folder::with("m", pgm(&Vec::from_iter((0..600).map(row))));
    let mut command = program::command(&[
        "plan", "m", "--from", "0,0", "--to", "2999,0", "--show", "--image", "way.png",
    ]);
    let shown =
        Outcome::of(command.current_dir(&folder.0).env("COLUMNS", "60").env("LINES", "24"), b"")
            .success();
    assert!(shown.lines().count() <= 24 && shown.lines().all(|line| line.len() <= 60), "{shown}");
    assert_says(&shown, &format!("{0}#{0}", ".".repeat(26)));
    assert!(decode(folder.read("way.png"))[200].contains(&WALL));
}

#[test]
fn an_image_is_drawn_also_where_there_is_no_way() {
    let folder = room();
    folder.no_way("room.yaml --from 0.25,1.05 --to 3.95,1.05 --image way.png");
    assert!(decode(folder.read("way.png")).concat().contains(&WALL));
    folder.plan(&format!("{ACROSS} --image way.gif")).success();
    assert!(folder.read("way.gif").starts_with(b"GIF89a"));
}

#[test]
fn with_no_ends_the_map_is_drawn_alone() {
    let folder = room();
    let shown = folder.plan("room.yaml --show --image map.png").success();
    assert!(shown.starts_with("mapped from 0,0 to 4.1,2.1, and open at "), "{shown}");
    assert!(decode(folder.read("map.png")).concat().contains(&WALL));
    let open = &folder.json("room.yaml --image map.gif")["open"];
    folder.plan(&format!("room.yaml --from {open} --to 0,0 --radius 0.8")).success();
}

#[test]
fn the_axes_are_upright_also_where_the_map_is_turned() {
    let mut greys = [[254; 6]; 2];
    greys[0][4] = 0;
    let turned = yaml("m").replace("0.1\n", "1\n").replace("0.0, 0.0, 0.0", "10, 20, 1.5708");
    let folder = Folder::with("m.yaml", turned).and("m", pgm(&greys));
    assert_says(&folder.no_way("m.yaml --from 8.5,24.5 --to 9.5,20.5"), "is in a wall");
    assert_says(
        &folder.plan("m.yaml --show").success(),
        "25 . .\n24 # .\n23 . .\n22 . .\n21 . .\n20 . .\n   |\n   8\n",
    );
}

#[test]
fn with_no_way_what_the_start_can_reach_is_shaded() {
    let shown = Folder::with("m", "S.#.\n..#G\n").plan("m --show").out;
    assert_says(&shown, "0 S , # .\n1 , , # G\n");
    assert_says(&shown, ", the start can reach");
}

#[cfg(unix)]
#[test]
fn a_link_to_no_file_yet_stays_a_link() {
    let folder = room();
    let link = folder.0.path().join("link.png");
    std::os::unix::fs::symlink("way.png", &link).unwrap();
    folder.plan("room.yaml --image link.png").success();
    assert!(link.is_symlink() && folder.read("way.png").starts_with(b"\x89PNG"));
}

#[test]
fn an_image_never_replaces_the_map() {
    let image = pgm(&[[254; 3]]);
    let folder = Folder::with("map.png", &image).and("map.yaml", yaml("map.png"));
    for map in ["map.png", "map.yaml"] {
        assert_says(
            &folder.plan(&format!("{map} --from 0,0 --to 0,0 --image ./map.png")).trouble(),
            "map.png",
        );
        assert_eq!(folder.read("map.png"), image);
    }
}
