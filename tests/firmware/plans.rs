//! `plan --port` on each board, with the largest maps that it takes.

use fastrand::Rng;
use gridtide_core::protocol::MapKind;
use gridtide_tests::board::{Board, Entry, STACK_MARGIN};
use gridtide_tests::program::run;
use gridtide_tests::qemu::is_qemu;
use gridtide_tests::seed;
use serde_json::Value;

use crate::on_boards;

/// A square with a wall on one cell in `rarity`, but none at its edges. `S` and `G` are on the last
/// row and column, and near enough for the slowest emulator.
fn scattered_map(side: usize, rarity: usize, rng: &mut Rng) -> String {
    let mut cell = |row: usize, col: usize| match [row.min(col), row.max(col)] {
        _ if [row + 60, col + 1] == [side; 2] => 'S',
        _ if [row + 1, col + 60] == [side; 2] => 'G',
        [least, most] if least > 0 && most < side - 1 && rng.usize(..rarity) == 0 => '#',
        _ => '.',
    };
    (0..side).map(|row| (0..side).map(|col| cell(row, col)).collect::<String>() + "\n").collect()
}

/// A binary tree maze: each cell opens to the north or to the west, so all are joined.
fn tree_maze(side: usize, rng: &mut Rng) -> String {
    let mut text = String::new();
    for row in 0..side {
        let opens_north: Vec<_> =
            (0..side).map(|col| row > 0 && (col == 0 || rng.bool())).collect();
        text.extend(opens_north.iter().map(|&north| if north { "o   " } else { "o---" }));
        text += "o\n|   ";
        text.extend(opens_north[1..].iter().map(|&north| if north { "|   " } else { "    " }));
        text += "|\n";
    }
    text + &"o---".repeat(side) + "o\n"
}

fn exercise(entry: &Entry) {
    let (board, rng) = (Board::boot(&entry.name), &mut Rng::with_seed(seed()));
    let (file, device) = (board.file("map.txt"), board.device());
    let plan = |text: &str, options: &[&str], port: &[&str]| {
        std::fs::write(&file, text).unwrap();
        run(&[&["plan", file.to_str().unwrap(), "--json"], options, port].concat(), "")
    };
    // A board's 32-bit words are seen only here.
    for (kind, promise, options) in [
        (MapKind::Grid, "grid", ["--moves", "8"]),
        (MapKind::SparseGrid, "sparse-grid", ["--moves", "8"]),
        (MapKind::WeightedGrid, "weighted-grid", ["--clearance", "2"]),
        (MapKind::Maze, "maze", ["--turn-cost", "2.5"]),
    ] {
        let side = board.info(&kind.to_string())[0];
        assert!(side >= entry.plans[promise], "{kind}: {side}");
        let mut draw = |side| match kind {
            MapKind::Maze => tree_maze(side, rng),
            MapKind::SparseGrid => scattered_map(side, side * side / 8, rng),
            MapKind::Grid | MapKind::WeightedGrid => scattered_map(side, 10, rng),
        };
        let text = draw(side);
        let [there, here] = [&["--port", &device][..], &[]].map(|port| {
            let reply: Value =
                serde_json::from_str(&plan(&text, &options, port).success()).unwrap();
            (reply["length"].as_f64().unwrap(), reply["cost"].as_f64())
        });
        assert_eq!(there, here, "{kind}");
        if kind != MapKind::Grid {
            let refusal = plan(&draw(side + 1), &options, &["--port", &device]).trouble();
            assert!(refusal.contains(&format!("up to {side}x{side}")), "{refusal}");
        }
    }
    let office = concat!(env!("CARGO_MANIFEST_DIR"), "/../docs/examples/office.yaml");
    let args = ["plan", office, "--from", "0,3.9", "--to", "10,0", "--radius", "0.2"];
    let [there, here] =
        [&["--port", &device][..], &[]].map(|port| run(&[&args, port].concat(), "").success());
    assert_eq!(there.lines().next(), here.lines().next());
    let deepest = board.info("stack")[0];
    assert!(deepest <= entry.budgets.stack - STACK_MARGIN, "{deepest} bytes of stack");
}

#[test]
fn the_boards_in_qemu_plan_as_the_desktop_does() {
    on_boards(is_qemu, exercise);
}

#[test]
#[ignore = "slow: needs Renode, and the Pico's HAL"]
fn the_other_boards_plan_as_the_desktop_does() {
    on_boards(|model| !is_qemu(model), exercise);
}
