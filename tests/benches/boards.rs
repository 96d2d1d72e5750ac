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

/// Instructions a byte on the worst wide lake, the same on the worst narrow one, and instructions
/// to solve a stored puzzle. The ring must also cover the longest row.
fn budgets(board: &str) -> [u64; 3] {
    if board == "microbit-v1" { [420, 860, 1_300_000] } else { [330, 700, 1_300_000] }
}

/// A lake with fewer columns is narrow: its cost is that of its line ends.
const WIDE: usize = 256;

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

    let (mut costs, mut longest_row) = ([0; 3], 0);
    let lakes = if in_qemu { lakes(swans.min(1500)) } else { Vec::new() };
    let lakes = lakes.into_iter().map(|lake| (lake, true));
    for ((shape, text), by_rows) in
        lakes.chain(others(volcano, forest).into_iter().map(|other| (other, false)))
    {
        let expected = format!("answer: {}", program::run(&["solve"], &text).success().trim_end());
        let Some(counter) = &mut counter else {
            assert_eq!(board.paste(&text), expected);
            board.command("show\r");
            continue;
        };
        // The last line end sets off a costly row of a lake, or the whole of another search.
        let (lines, last_line) = (text.lines().count() - 1, text.lines().last().unwrap());
        let progress = format!("read {} of {lines} lines", lines - 1);
        let start = counter.when_idle();
        board.exchange(text.trim_end(), |heard| {
            heard.ends_with(&progress)
                || heard.lines().count() > lines && heard.ends_with(last_line)
        });
        let before_last = counter.when_idle();
        assert_eq!(board.paste("\n"), expected, "{shape}");
        let end = counter.when_idle();
        board.command("show\r");
        let (per_byte, pause) = ((end - start) / text.len() as u64, end - before_last);
        println!("  {shape:32} {per_byte:5} instructions a byte, {pause:8} in the last pause");
        let (budget, cost) =
            if by_rows { (usize::from(last_line.len() < WIDE), per_byte) } else { (2, pause) };
        costs[budget] = costs[budget].max(cost);
        longest_row = longest_row.max(if by_rows { pause } else { 0 });
    }

    let flash: usize = board.image.flash().iter().map(|(_, bytes)| bytes.len()).sum();
    let ram = board.image.symbol("__euninit").0 - board.image.symbol("_stack_end").0;
    // A ring holds one byte fewer than its array, which follows two indices.
    let (stack, ring) = (board.info("stack"), board.image.symbol("RING").1 - 9);
    println!("  flash {flash} bytes, RAM {ram} bytes, stack {} of {} bytes", stack[0], stack[1]);
    let [row_bytes, solve_bytes] =
        [longest_row, costs[2]].map(|pause| pause.div_ceil(INSTRUCTIONS_PER_BYTE_TIME));
    if in_qemu {
        println!("  wide lake, narrow lake, stored puzzle: {costs:?}, of {:?}", budgets(name));
        println!(
            "  bytes in the longest row {row_bytes}, in the longest solve {solve_bytes}; ring {ring}"
        );
    }
    costs.iter().zip(budgets(name)).all(|(&cost, budget)| cost <= budget)
        && row_bytes <= ring.into()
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
    let wide = Size::new(60_000 / widest, widest);
    for share in [0.1, 0.4] {
        add(&format!("{share} water"), wide, &mut |_| rng.f64() < share);
    }
    add("stripes", wide, &mut |cell| cell.col % 2 == 0);
    add("comb", wide, &mut |cell| cell.row % 2 == 0 || cell.col % 2 == 0);
    add("dots", wide, &mut |cell| cell.col % 4 == cell.row % 2 * 2);
    add("checkerboard", wide, &mut |cell| (cell.row + cell.col) % 2 == 0);
    add("diagonals", wide, &mut |cell| (cell.row + cell.col) % 3 == 0);
    for (rows, cols) in [(2000, 16), (4000, 4), (8000, 2)] {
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
