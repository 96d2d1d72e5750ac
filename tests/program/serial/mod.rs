//! `--port` and the protocol under it, against the core's console.

mod line;
mod plan_port;
mod plans;
mod port;

use fastrand::Rng;
use gridtide_core::Size;
use gridtide_core::puzzle::Problem;
use gridtide_tests::program::{generate, run};

/// Memory for any puzzle of these tests.
const BOARD_BYTES: usize = 200_000;

/// A generated puzzle, with the answer line that the desktop gives.
struct Sample {
    problem: Problem,
    size: Size,
    text: String,
    answer: String,
}

impl Sample {
    fn new(problem: Problem, shape: &str, size: Size, seed: u64) -> Self {
        let (name, sides) = (problem.description().name, format!("{}x{}", size.rows, size.cols));
        let text = generate(name, shape, &sides, seed);
        let answer = run(&["solve", "--problem", name], &text).success();
        Self { problem, size, text, answer }
    }

    fn parts(&self) -> (Problem, Size, &str) {
        (self.problem, self.size, &self.text)
    }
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

/// A frame as `docs/protocol.md` lays it out, made without the core.
fn frame(parts: &[&[u8]]) -> Vec<u8> {
    let content = parts.concat();
    let shift = |crc: u32, _| if crc & 1 == 1 { crc >> 1 ^ 0xEDB8_8320 } else { crc >> 1 };
    let crc = !content.iter().fold(!0, |crc, &byte| (0..8).fold(crc ^ u32::from(byte), shift));
    let escape = |byte| match byte {
        0x03 | 0x10 | 0x11 | 0x13 | 0x1E | 0x1F => vec![0x10, byte ^ 0x40],
        _ => vec![byte],
    };
    let escaped = content.into_iter().chain(crc.to_le_bytes()).flat_map(escape);
    [0x1E].into_iter().chain(escaped).chain([0x1F]).collect()
}

fn numbers(numbers: &[u32]) -> Vec<u8> {
    numbers.iter().flat_map(|number| number.to_le_bytes()).collect()
}
