//! `solve --port`, against the core's console at the far end of a pseudo-terminal.

use std::fs::File;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

use fastrand::Rng;
use gridtide_tests::program::{Outcome, generate, run};
use gridtide_tests::seed;
use gridtide_tests::terminal::Terminal;
use nix::fcntl::{Flock, FlockArg};
use serial2::SerialPort;

use crate::{LAKE, NAMES};

/// Solves `text` on a far end that replies to what it hears, or hangs up with `None`.
fn solve_with(text: &str, mut far_end: impl FnMut(&[u8]) -> Option<Vec<u8>> + Send) -> Outcome {
    let (mut master, slave) = SerialPort::pair().unwrap();
    let (device, over) = (nix::unistd::ttyname(&slave).unwrap(), &AtomicBool::new(false));
    master.set_read_timeout(Duration::from_millis(20)).unwrap();
    thread::scope(|scope| {
        scope.spawn(move || {
            let mut buffer = [0; 4096];
            while !over.load(Ordering::Relaxed) {
                let length = master.read(&mut buffer).unwrap_or(0);
                master.write_all(&far_end(&buffer[..length])?).ok()?;
            }
            Some(())
        });
        let outcome = run(&["solve", "--port", device.to_str().unwrap()], text);
        over.store(true, Ordering::Relaxed);
        outcome
    })
}

/// Drops, flips or repeats one byte in `odds`.
fn mangle(rng: &mut Rng, odds: usize, bytes: &[u8]) -> Vec<u8> {
    let fate = |&byte: &u8| match rng.usize(..3 * odds) {
        0 => vec![],
        1 => vec![byte ^ 1 << rng.u8(..8)],
        2 => vec![byte; 2],
        _ => vec![byte],
    };
    bytes.iter().flat_map(fate).collect()
}

#[test]
fn a_bad_line_gives_the_right_answer_or_an_error() {
    let rng = &mut Rng::with_seed(seed());
    for (name, odds) in NAMES.into_iter().zip([600, 200, 300]).chain([("swans", 3)]) {
        let (text, mut board) =
            (generate(name, "random", "40x50", rng.u64(..)), Terminal::new(60_000));
        let outcome = solve_with(&text, |heard| {
            let reply = board.send(&mangle(rng, odds, heard));
            Some(mangle(rng, odds, &reply))
        });
        if odds > 100 {
            assert_eq!(outcome.success(), run(&["solve"], &text).success());
        } else {
            assert!(outcome.trouble().contains("error: "));
        }
    }
}

#[test]
fn whole_frames_that_come_twice_do_no_harm() {
    let (text, mut board) = (generate("volcano", "random", "30x30", seed()), Terminal::new(60_000));
    let outcome = solve_with(&text, |heard| Some([board.send(heard), board.send(heard)].concat()));
    assert_eq!(outcome.success(), run(&["solve"], &text).success());
}

#[test]
fn a_puzzle_too_large_is_refused_before_it_is_uploaded() {
    let (mut board, mut uploaded) = (Terminal::new(4000), 0);
    let outcome = solve_with(&generate("swans", "random", "50x1500", 1), |heard| {
        uploaded += heard.len();
        Some(board.send(heard))
    });
    assert!(outcome.trouble().contains("only 4000 are available") && uploaded < 500);
}

#[test]
fn a_silent_board_and_a_pulled_cable_are_told_apart() {
    assert!(solve_with(LAKE, |_| Some(Vec::new())).trouble().contains("does not answer"));
    let (mut board, mut uploaded) = (Terminal::new(60_000), 0);
    let outcome = solve_with(&generate("swans", "random", "90x90", 1), |heard| {
        uploaded += heard.len();
        (uploaded < 3000).then(|| board.send(heard))
    });
    assert!(outcome.trouble().contains("cable"));
}

#[test]
fn another_protocol_version_is_named() {
    // A frame whose content is the byte 2, with that byte's CRC-32.
    let frame = [&[0x1E, 2][..], &0x3C0C_8EA1_u32.to_le_bytes(), &[0x1F]].concat();
    assert!(solve_with(LAKE, |_| Some(frame.clone())).trouble().contains("protocol version 2"));
}

#[test]
fn a_missing_port_and_a_busy_one_are_told_apart() {
    assert!(run(&["solve", "--port", "no-such-port"], LAKE).trouble().contains("gridtide ports"));
    let (_master, slave) = SerialPort::pair().unwrap();
    let device = nix::unistd::ttyname(&slave).unwrap();
    let _lock = Flock::lock(File::open(&device).unwrap(), FlockArg::LockExclusive).unwrap();
    assert!(run(&["solve", "--port", device.to_str().unwrap()], LAKE).trouble().contains("busy"));
}
