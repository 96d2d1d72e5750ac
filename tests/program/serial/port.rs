//! The program, with a console or a stand-in at the far end of a pseudo-terminal.

use std::fs::File;
use std::io::Write;
use std::process::Stdio;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use fastrand::Rng;
use gridtide_core::Size;
use gridtide_core::puzzle::Problem;
use gridtide_tests::program::{Outcome, command, generate, run};
use gridtide_tests::seed;
use gridtide_tests::terminal::Terminal;
use nix::fcntl::{Flock, FlockArg};
use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use serial2::SerialPort;

use super::{BOARD_BYTES, Sample, frame, mangle, numbers};
use crate::{LAKE, write};

/// Gives `act` a port whose far end replies to what it hears, or hangs up with `None`.
pub fn with_port<T>(
    mut far_end: impl FnMut(&[u8]) -> Option<Vec<u8>> + Send,
    act: impl FnOnce(&str) -> T,
) -> T {
    let (mut master, slave) = SerialPort::pair().unwrap();
    let (device, over) = (nix::unistd::ttyname(&slave).unwrap(), &AtomicBool::new(false));
    master.set_read_timeout(Duration::from_millis(20)).unwrap();
    thread::scope(|scope| {
        scope.spawn(move || {
            let mut buffer = [0; 4096];
            loop {
                let was_over = over.load(Ordering::Relaxed);
                match master.read(&mut buffer).unwrap_or(0) {
                    0 if was_over => return Some(()),
                    0 => {}
                    length => master.write_all(&far_end(&buffer[..length])?).ok()?,
                }
            }
        });
        let outcome = act(device.to_str().unwrap());
        over.store(true, Ordering::Relaxed);
        outcome
    })
}

fn solve_with(
    options: &[&str],
    text: impl AsRef<[u8]>,
    far_end: impl FnMut(&[u8]) -> Option<Vec<u8>> + Send,
) -> Outcome {
    with_port(far_end, |port| run(&[&["solve", "--port", port], options].concat(), text))
}

pub fn console() -> impl FnMut(&[u8]) -> Option<Vec<u8>> + Send {
    let mut board = Terminal::new(BOARD_BYTES);
    move |heard| Some(board.send(heard))
}

/// The session of the first frame in `heard`, or zeros if there is none.
pub fn session_in(heard: &[u8]) -> Vec<u8> {
    let mut bytes = heard.iter().copied().skip_while(|&byte| byte != 0x1E);
    let mut unescaped = || match bytes.next()? {
        0x10 => Some(bytes.next()? ^ 0x40),
        byte => Some(byte),
    };
    [(); 7].map(|()| unescaped().unwrap_or(0))[3..].to_vec()
}

#[test]
fn every_puzzle_gets_the_desktops_answer() {
    let rng = &mut Rng::with_seed(seed());
    for &problem in Problem::ALL {
        for (shape, rows, cols) in [("random", 40, 50), ("dense", 9, 4), ("maze", 31, 17)] {
            let Sample { text, answer, .. } =
                Sample::new(problem, shape, Size::new(rows, cols), rng.u64(..));
            let options = ["--problem", problem.description().name];
            assert_eq!(solve_with(&options, &text, console()).success(), answer, "{text}");
        }
    }
}

#[test]
fn a_lake_may_have_any_number_of_rows() {
    let text = format!("20002 2\nLX\n{}XL\n", "XX\n".repeat(20_000));
    assert_eq!(solve_with(&[], text, console()).success(), "10001\n");
}

#[test]
fn a_noisy_line_still_gives_the_answer() {
    let sample = Sample::new(Problem::Volcano, "random", Size::new(30, 30), seed());
    let (mut rng, mut board) = (Rng::with_seed(seed()), Terminal::new(BOARD_BYTES));
    let outcome = solve_with(&[], &sample.text, |heard| {
        let reply = board.send(&mangle(&mut rng, 600, heard));
        Some(mangle(&mut rng, 600, &reply))
    });
    assert_eq!(outcome.success(), sample.answer);
}

#[test]
fn a_fault_is_placed_in_the_users_text_and_nothing_is_sent() {
    let mut uploaded = 0;
    let outcome = solve_with(&[], "A title\n\n2 3\n\n  LXX\n  X?L\n", |heard| {
        uploaded += heard.len();
        Some(Vec::new())
    });
    assert!(outcome.trouble().starts_with("<stdin>:6:4: error: ") && uploaded == 0);
}

#[test]
fn a_puzzle_too_large_is_refused_before_it_is_uploaded() {
    let (mut board, mut uploaded) = (Terminal::new(4000), 0);
    let outcome = solve_with(&[], generate("swans", "percolation", "50x1500", 1), |heard| {
        uploaded += heard.len();
        Some(board.send(heard))
    });
    assert!(outcome.trouble().contains("only 4000 are available") && uploaded < 500);
}

#[test]
fn a_silent_board_is_waited_for_once() {
    let folder = tempfile::tempdir().unwrap();
    let [lake, forest] =
        [("lake", LAKE), ("forest", "1 3\nSgF\n")].map(|(name, text)| write(&folder, name, text));
    let mut all_heard = Vec::new();
    let outcome = solve_with(&[&lake, &forest], "", |heard| {
        all_heard.extend_from_slice(heard);
        Some(Vec::new())
    });
    let trouble = outcome.trouble();
    assert!(
        trouble.contains("does not answer") && trouble.contains("forest: not sent"),
        "{trouble}"
    );
    // Each request to begin has its text's letters in it.
    let was_begun = |letters: &[u8]| all_heard.windows(letters.len()).any(|bytes| bytes == letters);
    assert!(was_begun(b"X\nL") && !was_begun(b"FSg"));
}

#[test]
fn a_pulled_cable_is_named() {
    let (mut board, mut uploaded) = (Terminal::new(BOARD_BYTES), 0);
    let outcome = solve_with(&[], generate("swans", "percolation", "200x200", 1), |heard| {
        uploaded += heard.len();
        (uploaded < 3000).then(|| board.send(heard))
    });
    assert!(outcome.trouble().contains("cable"));
}

#[test]
fn a_signal_brings_the_board_back_to_its_prompt() {
    let (mut board, (tell, told)) = (Terminal::new(BOARD_BYTES), mpsc::channel());
    // No reply gets through, so the upload stays begun.
    let far_end = |heard: &[u8]| {
        board.send(heard);
        _ = tell.send(());
        Some(Vec::new())
    };
    let status = with_port(far_end, |port| {
        let mut child = command(&["solve", "--port", port]).stdin(Stdio::piped()).spawn().unwrap();
        child.stdin.take().unwrap().write_all(LAKE.as_bytes()).unwrap();
        told.recv().unwrap();
        kill(Pid::from_raw(child.id() as i32), Signal::SIGTERM).unwrap();
        child.wait().unwrap()
    });
    assert_eq!((status.code(), board.console.is_busy()), (Some(130), false));
}

#[test]
fn a_result_for_another_puzzle_is_refused() {
    let outcome = solve_with(&[], LAKE, |heard| {
        Some(frame(&[b"\x03s", &session_in(heard), &numbers(&[Problem::Forest as u32, 2, 0])]))
    });
    assert!(outcome.trouble().contains("another puzzle than swans"));
}

#[test]
fn a_board_that_lacks_the_puzzle_is_to_be_flashed_again() {
    let outcome = solve_with(&[], LAKE, |heard| {
        Some(frame(&[b"\x03k", &session_in(heard), &numbers(&[Problem::Swans as u32])]))
    });
    assert!(outcome.trouble().contains("too old to solve swans; flash"));
}

#[test]
fn a_board_of_another_version_is_to_be_flashed_again() {
    for (again, advice) in [
        (frame(&[b"\x01a", &numbers(&[0])]), "too old (protocol version 1); flash"),
        (frame(&[b"\x01a", &numbers(&[0, 2])]), "too old (protocol version 2); flash"),
        (frame(&[b"\x04a", &numbers(&[0, 4])]), "too new (protocol version 4); flash"),
    ] {
        let trouble = solve_with(&[], LAKE, |_| Some(again.clone())).trouble();
        assert!(trouble.contains(advice), "{trouble}");
    }
}

#[test]
fn an_unknown_protocol_version_is_named() {
    let outcome = solve_with(&[], LAKE, |_| Some(frame(&[&[9]])));
    assert!(outcome.trouble().contains("protocol version 9"));
}

#[test]
fn a_missing_port_and_a_busy_one_are_told_apart() {
    assert!(run(&["solve", "--port", "no-such-port"], LAKE).trouble().contains("gridtide ports"));
    let trouble = run(&["solve", "--port", "\x1B[2J"], LAKE).trouble();
    assert!(
        trouble.contains("[2J: there is no such port") && !trouble.contains('\x1B'),
        "{trouble}"
    );
    let (_master, slave) = SerialPort::pair().unwrap();
    let device = nix::unistd::ttyname(&slave).unwrap();
    let _lock = Flock::lock(File::open(&device).unwrap(), FlockArg::LockExclusive).unwrap();
    assert!(run(&["solve", "--port", device.to_str().unwrap()], LAKE).trouble().contains("busy"));
}
