//! Measures each board's limits, flash, RAM, stack and instructions, and fails if one is over.
//!
//! Instructions are counted by QEMU on the image that is flashed. No emulator paces the line or
//! overruns, so these counts are what shows that a board keeps up.

#[path = "boards/workloads.rs"]
mod workloads;

use std::process::ExitCode;

use gridtide_core::protocol::MapKind;
use gridtide_tests::board::{Board, Entry, STACK_MARGIN};
use gridtide_tests::gdb::{Debugger, LINK_REGISTER};
use gridtide_tests::program;
use gridtide_tests::qemu::{self, Monitor};

use self::workloads::Workload;

/// At 16 MHz and two cycles an instruction, with ten bits a byte at 115200 baud.
const INSTRUCTIONS_PER_BYTE_TIME: u64 = 16_000_000 / 2 / 11_520;

/// A paste is sent and counted this many bytes at a time, which is how the console takes it.
const PIECE: usize = 64;

fn main() -> ExitCode {
    let named = std::env::args().skip(1).filter(|word| !word.starts_with('-'));
    let mut entries: Vec<_> = named.map(|name| Entry::named(&name).unwrap()).collect();
    if entries.is_empty() {
        entries.extend(Entry::all());
    }
    let over = entries.into_iter().map(measure).filter(|within_budget| !within_budget).count();
    ExitCode::from(u8::from(over > 0))
}

/// Prints a figure, and says whether it is within its budget.
fn report(label: &str, figure: u64, budget: u64) -> bool {
    let verdict = if figure <= budget { "" } else { "  OVER" };
    println!("  {label:52} {figure:9} of {budget:9}{verdict}");
    figure <= budget
}

/// Says whether the board is within its budgets.
fn measure(entry: &'static Entry) -> bool {
    println!("{}", entry.name);
    let (board, mut within) = match entry.instructions {
        Some(_) => {
            let board = Board::boot_with(&entry.name, qemu::counting);
            let within = count_instructions(&board);
            (board, within)
        }
        None => {
            let board = Board::boot(&entry.name);
            for workload in workloads::stored(entry) {
                board.command(&format!("problem {}\r", workload.problem));
                assert_eq!(board.paste(&workload.text), answer(&workload), "{}", workload.name);
                board.command("show\r");
            }
            (board, true)
        }
    };
    let sides = entry.sizes.keys().map(|problem| format!("{problem} {}", board.info(problem)[0]));
    println!("  largest: {}", sides.collect::<Vec<_>>().join(", "));
    for kind in MapKind::ALL.map(|kind| kind.to_string()) {
        println!("  largest {kind}: {}", board.info(&kind)[0]);
    }
    let ram = board.address("__euninit") - board.address("_stack_end");
    for (label, bytes, budget) in [
        ("flash, bytes", board.image.flash().unwrap().1.len(), entry.budgets.flash),
        ("RAM, bytes", ram as usize, entry.budgets.ram),
        ("deepest stack, bytes", board.info("stack")[0], entry.budgets.stack - STACK_MARGIN),
    ] {
        within &= report(label, bytes as u64, budget as u64);
    }
    within
}

fn answer(workload: &Workload) -> String {
    let solved = program::run(&["solve", "--problem", workload.problem], &workload.text);
    format!("answer: {}", solved.success().trim_end())
}

fn count_instructions(board: &Board) -> bool {
    let (entry, monitor) = (board.entry, &mut Monitor::attach(board));
    let (mut lake, mut worst, mut fullest, mut pause) = (0, 0, 0, 0);
    for workload in workloads::lakes(entry).into_iter().chain(workloads::stored(entry)) {
        let cost = PasteCost::of(&workload, board, monitor);
        println!(
            "  {:32} {:4} instructions a byte, {:4} bytes waiting, {:8} in the last pause",
            workload.name, cost.per_byte, cost.fullest, cost.pause
        );
        if workload.is_random_lake {
            lake = lake.max(cost.per_byte);
        }
        worst = worst.max(cost.per_byte);
        fullest = fullest.max(cost.fullest);
        pause = pause.max(cost.pause);
    }
    let (budgets, ring) = (entry.instructions.as_ref().unwrap(), entry.ring_bytes.unwrap());
    report("instructions a byte, on a random lake", lake, budgets.lake)
        & report("instructions a byte, at worst", worst, budgets.worst)
        & report("bytes in the ring, at its fullest", fullest, ring as u64)
        & report("instructions after a last line", pause, budgets.pause)
        & report("instructions of a log message", log_cost(board, monitor), budgets.log)
}

/// What one paste takes.
struct PasteCost {
    /// Instructions a byte in the second half, before the last line end. The first lines are echoed,
    /// which costs a fixed amount that shows in `fullest`.
    per_byte: u64,
    /// The most bytes that would wait in the ring, if they came at the pace of a real line.
    fullest: u64,
    /// The instructions that the last line end sets off. No byte of this puzzle waits for them.
    pause: u64,
}

impl PasteCost {
    fn of(workload: &Workload, board: &Board, monitor: &mut Monitor) -> Self {
        board.command(&format!("problem {}\r", workload.problem));
        // The ring's first word is the place of the next byte that the console will take.
        let (taken, text) = (board.address("RING"), workload.text.trim_end().as_bytes());
        let start = monitor.when_idle();
        let (mut sent, mut count) = (monitor.read_word(taken), start);
        // The work that is not yet done when a piece has arrived, in instructions.
        let (mut behind, mut furthest_behind) = (0, 0);
        let (half, mut at_half) = (text.len() / 2 / PIECE * PIECE, start);
        for (at, piece) in (0..).step_by(PIECE).zip(text.chunks(PIECE)) {
            if at == half {
                at_half = count;
            }
            board.exchange(piece, |_| true);
            sent = (sent + piece.len() as u32) % board.entry.ring_bytes.unwrap() as u32;
            while monitor.read_word(taken) != sent {}
            let cost = when_asleep(monitor) - count;
            count += cost;
            furthest_behind = furthest_behind.max(behind + cost);
            behind = (behind + cost).saturating_sub(PIECE as u64 * INSTRUCTIONS_PER_BYTE_TIME);
        }
        assert_eq!(board.paste("\n"), answer(workload), "{}", workload.name);
        let pause = monitor.when_idle() - count;
        board.command("show\r");
        Self {
            per_byte: (count - at_half) / (text.len() - half) as u64,
            // A piece waits until all of it has come.
            fullest: furthest_behind / INSTRUCTIONS_PER_BYTE_TIME + PIECE as u64,
            pause,
        }
    }
}

/// The instruction count, once it stands still.
fn when_asleep(monitor: &mut Monitor) -> u64 {
    let mut count = monitor.instructions();
    while std::mem::replace(&mut count, monitor.instructions()) != count {}
    count
}

/// The instructions for which interrupts are masked while the message after a puzzle is logged.
fn log_cost(board: &Board, monitor: &mut Monitor) -> u64 {
    let mut debugger = Debugger::attach(board);
    // The message comes when the console stops being busy, so a puzzle is begun and abandoned.
    debugger.resume();
    board.exchange("1 3\r", |heard| heard.contains("1 3"));
    monitor.when_idle();
    debugger.pause();
    board.exchange("\x03", |_| true);
    debugger.run_to(board.address("_defmt_acquire"));
    let start = monitor.instructions();
    debugger.run_to(board.address("_defmt_release"));
    let back = debugger.register(LINK_REGISTER);
    debugger.run_to(back);
    let cost = monitor.instructions() - start;
    debugger.resume();
    board.command("");
    cost
}
