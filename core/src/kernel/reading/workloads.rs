//! Long rows of each kind, on which `tests/cross/aarch64` counts the kernels' instructions.

use std::hint::black_box;
use std::prelude::rust_2024::*;
use std::{env, format};

use super::{Kernels, Letters, RowWriter};

const ROWS: usize = 32;
const COLS: usize = 1000;

/// Each kernel, and ten cells of its kind.
const PATTERNS: [(&str, &str); 4] = [
    ("letters", "..X.XX...X"),
    ("marked", "..X.*X...X"),
    ("signs", "0 0 -1 0 1 0 0 -1 0 0 "),
    ("numbers", "4711 93 2085 650 7349 1002 8 5516 9990 3127 "),
];

/// Runs them all, or only the one that `GRIDTIDE_WORKLOAD` names, such as `signs vector`.
#[test]
fn rows_are_read_to_their_ends() {
    let chosen = env::var("GRIDTIDE_WORKLOAD").ok();
    for (kernel, pattern) in PATTERNS {
        let text = format!("{}\n", pattern.repeat(COLS / 10).trim_end()).repeat(2);
        for (form, kernels) in [("portable", Kernels::Portable), ("vector", Kernels::detect())] {
            if chosen.as_ref().is_none_or(|chosen| *chosen == format!("{kernel} {form}")) {
                (0..ROWS).for_each(|_| assert_eq!(read(kernel, kernels, text.as_bytes()), COLS));
            }
        }
    }
}

fn read(kernel: &str, kernels: Kernels, text: &[u8]) -> usize {
    let (text, letters) = (black_box(text), Letters::new(b'.', b'X'));
    let mut planes = [[0; COLS.div_ceil(32)]; 2];
    let [row, marks] = planes.each_mut().map(|words| RowWriter { words, stride: 1, col: 0 });
    match kernel {
        "letters" => kernels.pack_letters(text, letters, COLS, black_box(row)),
        "marked" => {
            let rows = black_box([row, marks]);
            kernels.pack_marked_letters(text, letters, b'*', COLS, rows)
        }
        "signs" => kernels.pack_signs(text, COLS, black_box([row, marks])).numbers,
        _ => kernels.read_numbers(text, black_box(&mut [0; COLS])).numbers,
    }
}
