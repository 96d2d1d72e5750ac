//! Both ends of the protocol, in simulated time.

use std::time::Duration;

use fastrand::Rng;
use gridtide_core::Size;
use gridtide_core::protocol::{Step, Uploader};
use gridtide_core::puzzle::Problem;
use gridtide_tests::line::{BAUD, BYTE_TIME, Transfer, upload};
use gridtide_tests::program::run;
use gridtide_tests::seed;
use gridtide_tests::terminal::Terminal;

use super::{BOARD_BYTES, Sample, frame, mangle, numbers};
use crate::LAKE;

const FULL: Size = Size::new(1500, 1500);

fn clean(puzzle: (Problem, Size, &str)) -> Transfer {
    upload(&mut Terminal::new(BOARD_BYTES), puzzle, <[u8]>::to_vec)
}

fn answer_line(transfer: Transfer) -> Result<String, String> {
    transfer.outcome.map(|answer| format!("{answer}\n"))
}

/// A full lake, whose rows are drawn from `stretch`.
fn full_lake(mut stretch: impl FnMut() -> String) -> String {
    let mut text = String::from("1500 1500\n");
    for row in 0..FULL.rows {
        let mut line = String::from(if row % 1499 == 0 { "L" } else { "" });
        while line.len() < FULL.cols {
            line += &stretch();
        }
        text.extend([&line[..FULL.cols], "\n"]);
    }
    text
}

#[test]
fn the_hardest_full_lakes_take_under_thirty_seconds() {
    let rng = &mut Rng::with_seed(seed());
    let cells =
        |byte: u8| String::from_iter((0..8).map(|bit| ['.', 'X'][usize::from(byte >> bit & 1)]));
    let noise = full_lake(|| cells(rng.u8(..)));
    let reserved = full_lake(|| cells(rng.choice([0x03, 0x10, 0x11, 0x13, 0x1E, 0x1F]).unwrap()));
    let short_runs = full_lake(|| cells(rng.u8(..)).repeat(rng.usize(..20)) + &cells(rng.u8(..)));
    let broken_off = full_lake(|| "X".repeat(72) + &cells(rng.u8(..)) + &cells(rng.u8(..)));
    for text in [noise, reserved, short_runs, broken_off] {
        let transfer = clean((Problem::Swans, FULL, &text));
        // The second is the time if only one end could send at once.
        let times = [transfer.time, BYTE_TIME * transfer.bytes.iter().sum::<usize>() as u32];
        assert!(times.iter().all(|time| time.as_secs() < 30), "{transfer:?}");
        assert_eq!(answer_line(transfer), Ok(run(&["solve"], &text).success()));
    }
}

#[test]
fn plain_lakes_take_far_less() {
    for shape in ["open", "solid", "checker", "wall"] {
        let sample = Sample::new(Problem::Swans, shape, FULL, 1);
        let transfer = clean(sample.parts());
        assert!(transfer.time < Duration::from_secs(5), "{shape}: {transfer:?}");
        assert_eq!(answer_line(transfer), Ok(sample.answer));
    }
}

#[test]
fn a_bad_line_gives_the_right_answer_or_an_error() {
    let rng = &mut Rng::with_seed(seed());
    for &problem in Problem::ALL {
        let sample = Sample::new(problem, "percolation", Size::new(70, 90), rng.u64(..));
        for odds in [3, 20, 60, 300, 1000, 3000] {
            let mishap = |bytes: &[u8]| mangle(rng, odds, bytes);
            match answer_line(upload(&mut Terminal::new(BOARD_BYTES), sample.parts(), mishap)) {
                Ok(answer) => assert_eq!(answer, sample.answer),
                Err(error) => assert!(odds < 300, "{problem}, one byte in {odds}: {error}"),
            }
        }
    }
}

#[test]
fn frames_that_are_lost_repeated_late_or_amid_noise_do_no_harm() {
    let rng = &mut Rng::with_seed(seed());
    let sample = Sample::new(Problem::Swans, "percolation", Size::new(300, 300), seed());
    for _ in 0..10 {
        let mut late = [Vec::new(), Vec::new()];
        let mishap = |bytes: &[u8]| {
            let late = &mut late[usize::from(bytes.get(2).is_some_and(u8::is_ascii_lowercase))];
            match rng.u8(..20) {
                0 => Vec::new(),
                1 => bytes.repeat(2),
                2 if bytes[0] == 0x1E => std::mem::replace(late, bytes.to_vec()),
                3 => [b"noise", bytes].concat(),
                _ => bytes.to_vec(),
            }
        };
        let transfer = upload(&mut Terminal::new(BOARD_BYTES), sample.parts(), mishap);
        assert_eq!(answer_line(transfer).as_ref(), Ok(&sample.answer));
    }
}

/// The first `count` frames of an upload, sent to a console that then hears no more of it.
fn abandoned_after(count: usize, sample: &Sample, cut: usize) -> Terminal {
    let mut board = Terminal::new(BOARD_BYTES);
    let mut uploader = Uploader::new(sample.problem, sample.size, sample.text.as_bytes(), 7, BAUD);
    for left in (0..count).rev() {
        let Step::Send(bytes) = uploader.step(Duration::ZERO) else { break };
        let reply = board.send(&bytes[..bytes.len() - if left == 0 { cut } else { 0 }]);
        uploader.receive(&reply);
    }
    board
}

#[test]
fn a_paste_straight_after_an_abandoned_upload_is_answered() {
    let sample = Sample::new(Problem::Forest, "percolation", Size::new(70, 90), seed());
    let titled = format!("A title that is longer than what an upload holds back\n{LAKE}");
    for count in 1..12 {
        for paste in [LAKE, &titled, &format!("\x1B[200~{LAKE}\x1B[201~"), &format!("\r{LAKE}")] {
            assert_eq!(abandoned_after(count, &sample, 0).paste(paste), ["answer: 2"]);
        }
    }
}

#[test]
fn typing_is_heard_after_an_upload_that_stopped_within_a_frame() {
    let sample = Sample::new(Problem::Forest, "percolation", Size::new(70, 90), seed());
    for (count, cut) in [(1, 5), (2, 0), (2, 1), (3, 50)] {
        let mut board = abandoned_after(count, &sample, cut);
        board.wait(110);
        assert!([board.send(b"2"), board.wait(110)].concat().ends_with(b"2"));
        assert_eq!(board.paste(&LAKE[1..]), ["answer: 2"]);
    }
}

#[test]
fn an_upload_names_its_own_puzzle_and_leaves_the_consoles_alone() {
    let mut board = Terminal::new(BOARD_BYTES);
    board.type_in("problem dig\r");
    let transfer =
        upload(&mut board, (Problem::Maze, Size::new(2, 2), "2 2\n11\n01\n"), <[u8]>::to_vec);
    assert_eq!(answer_line(transfer).unwrap(), "3\n");
    assert_eq!(board.paste("\x032 2\n01\n10\n"), ["answer: 1"]);
}

#[test]
fn a_boards_line_numbers_are_not_passed_on() {
    let error = clean((Problem::Swans, Size::new(1, 3), "1 3\nL?L\n")).outcome.unwrap_err();
    assert!(error.starts_with("the board cannot solve it: found '?'"), "{error}");
}

#[test]
fn the_frames_of_a_puzzle_are_as_documented() {
    let alphabet = b".XL\n 1345678902-";
    // Under the mask 0: "1 12\nL", then X four times, then X.X..X in single bits, then "L\n".
    let packed = [b"\x001 12\nL", &[0xE0, 4, 1, b'X', 0x80, 6, 0b10_0101][..], b"L\n"].concat();
    let mut board = Terminal::new(BOARD_BYTES);
    let message = |kind, fields: &[u32], rest: &[u8]| {
        frame(&[&[3, kind, 9, 0, 0, 0], &numbers(fields), rest])
    };
    assert_eq!(board.send(&message(b'E', &[0], b"")), message(b'f', &[], b""));
    assert_eq!(board.send(&message(b'B', &[1, 1, 12], alphabet)), message(b'r', &[0], b""));
    assert_eq!(board.send(&message(b'Z', &[0], &packed)), message(b'r', &[18], b""));
    assert_eq!(board.send(&message(b'E', &[18], b"")), message(b's', &[1, 3, 0], b""));
    for unreadable in [b"\x1Edamaged\x1F".to_vec(), frame(&[&[2, b'E'], &numbers(&[9, 0])])] {
        assert_eq!(board.send(&unreadable), frame(&[&[3, b'a'], &numbers(&[0, 3])]));
    }
}

#[test]
fn a_puzzle_newer_than_the_firmware_is_refused() {
    let puzzle = Problem::ALL.len() as u32;
    let begin = frame(&[&[3, b'B'], &numbers(&[9, puzzle, 1, 1])]);
    let reply = Terminal::new(BOARD_BYTES).send(&begin);
    assert_eq!(reply, frame(&[&[3, b'k'], &numbers(&[9, puzzle])]));
}
