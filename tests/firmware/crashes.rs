//! Crashes, brought about through QEMU's debugger, and the log that tells of them.

use defmt_decoder::Table;
use gridtide_tests::board::{Board, Image};
use gridtide_tests::qemu::{self, Debugger, PROGRAM_COUNTER, STACK_POINTER};

use crate::IN_QEMU;

/// Reads the RTT buffer from RAM and decodes it, as a probe would.
fn log(board: &Board) -> String {
    let mut debugger = Debugger::attach(board);
    let channel = board.image.symbol("_SEGGER_RTT").0 + 24;
    let (buffer, written) = (debugger.read_word(channel + 4), debugger.read_word(channel + 12));
    let table = Table::parse(&board.image.bytes).unwrap().unwrap();
    let mut decoder = table.new_stream_decoder();
    decoder.received(&debugger.read(buffer, written));
    std::iter::from_fn(|| Some(decoder.decode().ok()?.display_message().to_string() + "\n"))
        .collect()
}

fn crash(cause: impl Fn(&mut Debugger, &Image), logged: &str) {
    for name in IN_QEMU {
        let board = qemu::boot(name, false);
        assert!(log(&board).starts_with(&format!("gridtide on {name}, with ")));
        let mut debugger = Debugger::attach(&board);
        debugger.run_to(board.image.symbol("5Inbox7deliver").0);
        cause(&mut debugger, &board.image);
        drop(debugger);
        assert!(board.paste("").contains("restarted after a fault"));
        assert!(log(&board).contains(logged), "{}", log(&board));
        assert_eq!(board.paste("1 3\rLXL\r"), "answer: 1");
    }
}

#[test]
fn a_panic_is_logged_and_ends_in_a_working_prompt() {
    let panic = |debugger: &mut Debugger, image: &Image| {
        debugger.set_register(PROGRAM_COUNTER, image.symbol("panic_bounds_check").0 & !1)
    };
    crash(panic, "after a panic, called from [0x");
}

#[test]
fn a_hard_fault_is_logged_and_ends_in_a_working_prompt() {
    crash(
        |debugger, _| debugger.set_register(PROGRAM_COUNTER, 0x3000_0000),
        "after a hard fault at 0x30000000",
    );
}

#[test]
fn a_stack_overflow_faults_and_ends_in_a_working_prompt() {
    let nearly_full = |debugger: &mut Debugger, image: &Image| {
        debugger.set_register(STACK_POINTER, image.symbol("_stack_end").0 + 8)
    };
    crash(nearly_full, "after a stack overflow");
}
