//! Puzzles pasted at each board, and uploaded to it.

use fastrand::Rng;
use gridtide_core::Size;
use gridtide_core::puzzle::Problem;
use gridtide_tests::board::{Board, Entry, STACK_MARGIN};
use gridtide_tests::grid::pick;
use gridtide_tests::program::{generate, run};
use gridtide_tests::puzzle::NaivePuzzle;
use gridtide_tests::qemu::is_qemu;
use gridtide_tests::seed;

use crate::on_boards;

fn exercise(entry: &Entry) {
    let (board, rng) = (Board::boot(&entry.name), &mut Rng::with_seed(seed()));
    for &problem in Problem::ALL {
        board.command(&format!("problem {problem}\r"));
        // The boards' words have 32 bits, which no test on the desktop sees.
        for cols in [rng.usize(2..31), 32, pick(rng, &[31, 33, 64, 65])] {
            let rows = rng.usize(2..12);
            paste_and_show(&board, problem, Size::new(rows, cols), rng);
        }
        upload_the_largest(&board, problem);
    }
    board.command("problem auto\r");
    // Too long to be kept, so it is solved row by row.
    let lake = NaivePuzzle::random(rng, Problem::Swans, Size::new(300, 33));
    assert_eq!(board.paste(&lake.text()), format!("answer: {}", lake.answer()));
    assert!(board.command("show\r").contains("could not keep"));

    assert_eq!(board.paste("3 2\r1 0 0\r0 0 -1\r"), "answer: 2");
    assert_eq!(board.paste("1 5\rX*S.D\r"), "answer: 2");
    assert!(board.paste("2 2\r00\r10\r").starts_with("error: type problem NAME"));
    assert_eq!(board.paste("problem breach\r"), "answer: 3");
    board.command("problem auto\r");
    assert_eq!(board.paste(&open_maze(32)), "answer: 30");
    assert!(board.command("show\r").ends_with("The route has 30 moves.\r\n> "));

    assert!(board.paste("4000 4000 1\r1 1\r").contains("bytes of memory, but only"));
    assert_eq!(board.paste("\x03demo\r"), "answer: 7 5");
    let [deepest, stack] = board.info("stack")[..] else { panic!("info has changed") };
    assert_eq!(stack, entry.budgets.stack);
    assert!((1000..=stack - STACK_MARGIN).contains(&deepest), "{deepest} bytes of stack");
}

/// A micromouse maze with no inner wall.
fn open_maze(side: usize) -> String {
    let [wall, posts] = ["o---", "o   "].map(|piece| piece.repeat(side) + "o\r");
    let cells = format!("|{}|\r", " ".repeat(4 * side - 1));
    format!("{wall}{}{wall}", vec![cells; side].join(&posts))
}

fn paste_and_show(board: &Board, problem: Problem, size: Size, rng: &mut Rng) {
    let puzzle = NaivePuzzle::random(rng, problem, size);
    let (text, answer) = (puzzle.text(), puzzle.answer());
    let text = text.replace('\n', pick(rng, &["\n", "\r", "\r\n"]));
    assert_eq!(board.paste(&text), format!("answer: {answer}"), "{problem}: {text}");
    let shown = board.command("show\r");
    let caption = shown.lines().nth_back(1).unwrap();
    let is_in_caption = |value| caption.split([' ', '.']).any(|word| word == value);
    assert!(answer.split(' ').all(is_in_caption), "{problem}: {text}{shown}");
}

/// The size that `info` claims is at least what the manifest requires, and is really solved.
fn upload_the_largest(board: &Board, problem: Problem) {
    let name = problem.description().name;
    let side = board.info(name)[0];
    assert!(side >= board.entry.sizes[name], "{name}: {side}");
    let rows = if problem == Problem::Swans { 12 } else { side };
    let text = generate(name, "sparse", &format!("{rows}x{side}"), seed());
    assert_eq!(
        run(&["solve", "--problem", name, "--port", &board.device()], &text).success(),
        run(&["solve", "--problem", name], &text).success(),
        "{name}"
    );
    board.exchange("\x03", |heard| heard.ends_with("^C\r\n> "));
}

#[test]
fn the_boards_in_qemu_solve_pastes_and_uploads() {
    on_boards(is_qemu, exercise);
}

#[test]
#[ignore = "slow: needs Renode, and the Pico's HAL"]
fn the_other_boards_solve_pastes_and_uploads() {
    on_boards(|model| !is_qemu(model), exercise);
}

#[test]
#[ignore = "slow: 2.25 MB over an emulated UART"]
fn a_full_lake_is_solved_in_64_kib() {
    let text = generate("swans", "dense", "1500x1500", seed());
    assert_eq!(
        Board::boot("nucleo-f401").paste(&text) + "\n",
        format!("answer: {}", run(&["solve"], &text).success())
    );
}
