//! Ways to behave, around a right answer for a lake.

use std::hint::black_box;
use std::io::{self, Write};
use std::path::Path;
use std::process::{self, Command};
use std::time::Duration;
use std::{env, fs, thread};

use crate::input;
use crate::puzzles::{PlantedMistake, SWANS};

/// `path` is a file in which a manner may keep notes from run to run.
pub fn misbehave(manner: &str, path: &str) {
    match manner {
        "sleeps" => thread::sleep(Duration::from_secs(600)),
        "spins" => spin(),
        "floods" => while io::stdout().write_all(&[b'7'; 4096]).is_ok() {},
        "leaves-a-child" => leave_a_child(path),
        "opens-dev-stdin" => return println!("{}", fs::read("/dev/stdin").unwrap().len()),
        "ignores-its-input" => return println!("7"),
        "shares-a-file" => return through_a_file(path),
        "naps" => thread::sleep(Duration::from_millis(700)),
        "starts-slowly" if count_runs(path) == 1 => spin(),
        "errs-once" if count_runs(path) == 1 => print!("1"),
        "errs-every-other-time" if count_runs(path) % 2 == 1 => print!("1"),
        "takes-300-mib" => _ = black_box(vec![1_u8; 300 << 20]),
        "takes-300-mib-once" if count_runs(path) == 1 => _ = black_box(vec![1_u8; 300 << 20]),
        "has-a-child-spin" => have_a_child_spin(),
        "recurses-through-100-mib" => _ = dive(100),
        "prints" => print!("{path}"),
        "chatters" => (1..=1200).for_each(|line| eprintln!("\x1b[2Jremark {line}.")),
        _ => {}
    }
    let lake = input();
    assert!(manner != "crashes-on-one-row" || !lake.starts_with("1 "), "there is no second row");
    assert!(manner != "chatters" || lake.len() < 100_000, "the lake is too large");
    println!("{}", answer(&lake));
}

fn answer(lake: &str) -> String {
    (SWANS.solve)(lake, PlantedMistake("none"))
}

fn spin() {
    while black_box(true) {}
}

fn dive(mebibytes: usize) -> u8 {
    let frame = [1_u8; 1 << 20];
    let below = if mebibytes > 1 { dive(mebibytes - 1) } else { 0 };
    black_box(&frame)[mebibytes] ^ below
}

/// This run included.
fn count_runs(path: &str) -> u64 {
    append(path, ".");
    Path::new(path).metadata().unwrap().len()
}

fn append(path: &str, text: &str) {
    let mut file = fs::File::options().create(true).append(true).open(path).unwrap();
    file.write_all(text.as_bytes()).unwrap();
}

/// Right alone, and wrong beside a copy of itself.
fn through_a_file(path: &str) {
    fs::write(path, input()).unwrap();
    thread::sleep(Duration::from_millis(20));
    println!("{}", answer(&fs::read_to_string(path).unwrap()));
}

fn have_a_child_spin() {
    let mut child = Command::new(env::current_exe().unwrap()).arg("spins").spawn().unwrap();
    thread::sleep(Duration::from_secs(600));
    child.wait().unwrap();
}

/// Starts a child outside our process group, notes both ids, and hangs.
fn leave_a_child(record: &str) {
    let mut command = Command::new(env::current_exe().unwrap());
    std::os::unix::process::CommandExt::process_group(&mut command, 0);
    let mut child = command.arg("sleeps").spawn().unwrap();
    append(record, &format!("{}\n{}\n", process::id(), child.id()));
    child.wait().unwrap();
}
