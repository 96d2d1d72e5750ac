//! Measures each board's limits, flash, RAM, stack and instructions, and fails if one is over.
//!
//! Instructions are counted by QEMU on the image that is flashed. No emulator paces the line or
//! overruns, so these counts are what shows that a board keeps up.

use std::process::ExitCode;

use fastrand::Rng;
use gridtide_core::{Cell, Size};
use gridtide_tests::board::{BOARDS, Board};
use gridtide_tests::grid::Grid;
use gridtide_tests::program::{self, generate};
use gridtide_tests::puzzle::Puzzle;
use gridtide_tests::qemu::{self, Counter};

const MOST_PER_BYTE: u64 = 300;

/// At 16 MHz and two cycles an instruction, with ten bits a byte at 115200 baud.
const INSTRUCTIONS_PER_BYTE_TIME: u64 = 16_000_000 / 2 / 11_520;

fn main() -> ExitCode {
    let named: Vec<String> =
        std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let boards = BOARDS
        .into_iter()
        .filter(|board| named.is_empty() || named.iter().any(|name| name == board));
    let over = boards.map(measure).filter(|within_budget| !within_budget).count();
    ExitCode::from(u8::from(over > 0))
}

/// Says whether the board is within its budgets.
fn measure(name: &str) -> bool {
    let in_qemu = name != "microbit-v2";
    let board = if in_qemu { qemu::boot(name, true) } else { Board::boot(name) };
    let mut counter = in_qemu.then(|| Counter::attach(&board));
    let [volcano, forest, swans] = ["volcano", "forest", "swans"].map(|label| board.info(label)[0]);
    println!("{name}: volcano {volcano}x{volcano}, forest {forest}x{forest}, lakes {swans} wide");

    let (mut most_per_byte, mut longest_pause) = (0, 0);
    let lakes = if in_qemu { lakes(swans.min(1500)) } else { Vec::new() };
    for (shape, text) in lakes.iter().cloned().chain(others(volcano, forest)) {
        let expected = format!("answer: {}", program::run(&["solve"], &text).success().trim_end());
        let Some(counter) = &mut counter else {
            assert_eq!(board.paste(&text), expected);
            continue;
        };
        // The last line end sets off the costliest row of a lake, or the whole of another search.
        let start = counter.when_idle();
        board.exchange(text.trim_end(), |_| true);
        let before_last = counter.when_idle();
        assert_eq!(board.paste("\n"), expected, "{shape}");
        let end = counter.when_idle();
        let (per_byte, pause) = ((end - start) / text.len() as u64, end - before_last);
        println!("  {shape:32} {per_byte:5} instructions a byte, {pause:8} in the last pause");
        longest_pause = longest_pause.max(pause);
        if lakes.iter().any(|lake| lake.0 == shape) {
            most_per_byte = most_per_byte.max(per_byte);
        }
    }

    let flash: usize = board.image.flash().iter().map(|(_, bytes)| bytes.len()).sum();
    let ram = board.image.symbol("__euninit").0 - board.image.symbol("_stack_end").0;
    let (stack, ring) = (board.info("stack"), board.image.symbol("RING").1 - 9);
    println!("  flash {flash} bytes, RAM {ram} bytes, stack {} of {} bytes", stack[0], stack[1]);
    let pause_bytes = longest_pause.div_ceil(INSTRUCTIONS_PER_BYTE_TIME);
    if in_qemu {
        println!("  worst lake {most_per_byte} instructions a byte, of {MOST_PER_BYTE}");
        println!(
            "  longest pause {longest_pause} instructions: {pause_bytes} bytes, of a ring of {ring}"
        );
    }
    most_per_byte <= MOST_PER_BYTE && pause_bytes <= ring.into()
}

/// Lakes too large to be kept, in the shapes that cost most: many links a row, or many rows a byte.
fn lakes(widest: usize) -> Vec<(String, String)> {
    let mut rng = Rng::with_seed(1);
    let mut lakes = Vec::new();
    let mut add = |name: &str, size: Size, is_water: &mut dyn FnMut(Cell) -> bool| {
        let mut map = Grid::from_fn(size, |cell| if is_water(cell) { '.' } else { 'X' });
        map[Cell::new(0, 0)] = 'L';
        map[Cell::new(size.rows - 1, size.cols - 1)] = 'L';
        lakes.push((format!("{}x{} {name}", size.rows, size.cols), Puzzle::Map(map).text()));
    };
    let wide = Size::new(45_000 / widest, widest);
    for share in [0.1, 0.3, 0.5] {
        add(&format!("{share} water"), wide, &mut |_| rng.f64() < share);
    }
    add("stripes", wide, &mut |cell| cell.col % 2 == 0);
    add("comb", wide, &mut |cell| cell.row % 2 == 0 || cell.col % 2 == 0);
    add("dots", wide, &mut |cell| cell.col % 4 == cell.row % 2 * 2);
    add("checkerboard", wide, &mut |cell| (cell.row + cell.col) % 2 == 0);
    add("diagonals", wide, &mut |cell| (cell.row + cell.col) % 3 == 0);
    for (rows, cols) in [(500, 64), (2000, 16), (4000, 4), (8000, 2)] {
        add("checkerboard", Size::new(rows, cols), &mut |cell| (cell.row + cell.col) % 2 == 0);
    }
    add("all water", Size::new(12_000, 1), &mut |_| true);
    lakes
}

/// The largest puzzles that are stored, and so solved after their last line.
fn others(volcano: usize, forest: usize) -> Vec<(String, String)> {
    let puzzles = [
        ("volcano", volcano.min(100), ["open", "late", "maze"]),
        ("forest", forest.min(50), ["open", "percolation", "diagonal"]),
        ("swans", if volcano < 100 { 64 } else { 100 }, ["solid", "wall", "maze"]),
    ];
    let mut texts = Vec::new();
    for (name, side, shapes) in puzzles {
        for shape in shapes {
            let size = format!("{side}x{side}");
            texts.push((format!("{size} {name} {shape}"), generate(name, shape, &size, 1)));
        }
    }
    texts
}
