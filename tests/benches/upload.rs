//! What `solve --port` puts on the line for each puzzle, and whether the boards keep that pace.
//!
//! The line is a model, and the instructions are counted by QEMU on the image that is flashed.
//! The arguments are the boards to count, if not all that QEMU has.

use gridtide_core::Size;
use gridtide_core::puzzle::Problem;
use gridtide_tests::bench::{arguments, grouped, heading, rounded, row};
use gridtide_tests::board::{Board, entries};
use gridtide_tests::line::{Transfer, upload};
use gridtide_tests::program::{generate, run};
use gridtide_tests::qemu::{self, Monitor};
use gridtide_tests::terminal::Terminal;

const CYCLES_PER_INSTRUCTION: f64 = 2.0;

/// In a lake this shape is random cells, which pack worst. Other puzzles' may be plainer.
const USUAL_SHAPE: &str = "percolation";
const LAKES: [&str; 5] = [USUAL_SHAPE, "sparse", "maze", "checker", "solid"];

fn main() {
    heading(&["Puzzle", "Text, bytes", "To the board", "From it", "Seconds"]);
    for &problem in Problem::ALL {
        let side = *problem.description().contest_sides.end();
        for shape in if problem == Problem::Swans { &LAKES[..] } else { &[USUAL_SHAPE] } {
            let (text, Transfer { bytes, time, .. }) = send(problem, shape, Size::new(side, side));
            let [text, up, down] =
                [text.len(), bytes[0], bytes[1]].map(|count| grouped(count as u64));
            let name = format!("{problem}, {side}×{side}, {shape}");
            row(&[&name, &text, &up, &down, &format!("{:.1}", time.as_secs_f64())]);
        }
    }
    heading(&["Board", "Puzzle", "Instructions a cell", "MHz to keep pace"]);
    let wanted = arguments();
    entries(qemu::is_qemu)
        .filter(|entry| wanted.is_empty() || wanted.contains(&entry.name))
        .for_each(|entry| count(&entry.name));
}

/// A generated puzzle, and its upload over the model line to a board with room for any.
fn send(problem: Problem, shape: &str, size: Size) -> (String, Transfer) {
    let sides = format!("{}x{}", size.rows, size.cols);
    let text = generate(problem.description().name, shape, &sides, 1);
    let transfer = upload(&mut Terminal::new(16 << 20), (problem, size, &text), <[u8]>::to_vec);
    assert!(transfer.outcome.is_ok(), "{transfer:?}");
    (text, transfer)
}

/// Uploads each puzzle at contest size, or as large as the board takes it.
fn count(name: &str) {
    let board = Board::boot_with(name, qemu::counting);
    let mut monitor = Monitor::attach(&board);
    let largest = |&problem: &Problem| (problem, board.info(problem.description().name)[0]);
    for (problem, largest) in Vec::from_iter(Problem::ALL.iter().map(largest)) {
        let (puzzle, contest) =
            (problem.description().name, *problem.description().contest_sides.end());
        let side = largest.min(contest);
        let (rows, shapes) = if problem == Problem::Swans {
            (contest, &LAKES[..])
        } else {
            (side, &[USUAL_SHAPE][..])
        };
        for shape in shapes {
            let (text, transfer) = send(problem, shape, Size::new(rows, side));
            let before = monitor.when_idle();
            let answer = run(&["solve", "--problem", puzzle, "--port", &board.device()], text);
            let instructions = (monitor.when_idle() - before) as f64;
            assert_eq!(answer.success(), format!("{}\n", transfer.outcome.unwrap()));
            row(&[
                &format!("`{name}`"),
                &format!("{problem}, {rows}×{side}, {shape}"),
                &rounded(instructions / (rows * side) as f64),
                &rounded(instructions * CYCLES_PER_INSTRUCTION / transfer.time.as_secs_f64() / 1e6),
            ]);
        }
    }
}
