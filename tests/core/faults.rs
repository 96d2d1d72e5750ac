//! Faulty input: where the error points, and what it says was found and expected.

use gridtide_core::puzzle::{Engine, Problem, Reader};

use crate::{Exact, dirty, solve, solve_chunks};

/// A text with `/` for its line ends, the line and the column, and the message after `found`.
const FAULTS: &[(&str, (usize, usize), &str)] = &[
    ("", (1, 1), "the end of the input, expected a size line: ROWS COLS, or ROWS COLS VENTS"),
    ("X.L/L../", (1, 1), "'X', expected a size line"),
    ("Title/2x2/LL/../", (2, 2), "'x', expected a size line"),
    ("4/LXXL/", (1, 2), "the end of the line, expected a size line"),
    ("1 2 -1/1 1/3 4/", (1, 5), "'-', expected a size line"),
    ("1 2 1 7/1 1/3 4/", (1, 7), "'7', expected a size line"),
    ("2 0/", (1, 3), "0, expected a number of columns from 1 to 16384"),
    (
        "2 99999999999999999999/",
        (1, 3),
        "a number of ten digits or more, expected a number of columns",
    ),
    ("2 5000/..g", (1, 3), "5000, expected a number of columns from 1 to 4096"),
    ("2 4/L.X/.X.L/", (2, 4), "the end of the line after 3 cells, expected a row of 4 cells"),
    ("2 2/LX/XL./", (3, 3), "'.', expected the end of the row after 2 cells"),
    ("3 2/LX/XL/", (4, 1), "the end of the input, expected row 3 of 3"),
    ("1 2/LL//  X?X", (4, 3), "a line more than the size line promises"),
    ("1 2/LL/```/Next one/1 2/LL/", (5, 1), "a line more than the size line promises"),
    ("2 2/LX/\u{a0}oL/", (3, 2), "'o', expected '.', 'X' or 'L' in a lake"),
    ("1 3/L\u{425}L/", (2, 2), "the character U+0425, expected '.', 'X' or 'L'"),
    ("2 2/Sg/XF/", (3, 1), "'X', expected '.', 'g', 'S' or 'F' in a forest"),
    ("1 4/LL.L/", (2, 4), "a third swan, expected exactly two swans"),
    ("1 3/.LX/", (2, 4), "only one swan, expected exactly two swans"),
    ("1 3/.../", (2, 4), "only dots, expected two swans ('L'), or an 'S' and an 'F'"),
    ("1 3/SFS/", (2, 3), "a second 'S', expected exactly one 'S' and one 'F'"),
    ("1 3/.gF/", (2, 4), "no 'S', expected exactly one 'S' and one 'F'"),
    ("2 2 0/1 3/", (2, 3), "3, expected a column from 1 to 2"),
    ("2 2 0/1/", (2, 2), "the end of the line, expected a column from 1 to 2"),
    ("2 2 0/1 1/4/5 6 7/", (3, 2), "the end of the line after 1 cell, expected a row of 2 cells"),
    ("1 2 0/1 1/4 5 6/", (3, 5), "6, expected the end of the row after 2 cells"),
    ("1 2 0/1 1/4 65536/", (3, 3), "65536, expected a height from 0 to 65535"),
    ("1 2 0/1 1/4.5 6/", (3, 2), "'.', expected a height"),
    ("1 2 1/1 1/4 5/2 1 0/", (4, 1), "2, expected a row from 1 to 1"),
    ("1 2 1/1 1/4 5/1 2 0 7      /", (4, 7), "7, expected the end of the line"),
    ("1 2 1/1 2/4 5/ 1 2 0        /", (4, 2), "a vent on the start"),
    ("1 3 2/1 1/4 5 6/1 2 0", (4, 6), "the end of the input, expected vent 2 of 2"),
    ("1 3 1/1 1/4 5 6/1 2 0/1 3 0 (late)", (5, 1), "a line more than the size line promises"),
];

#[test]
fn each_fault_is_named_and_placed_whatever_the_line_ends() {
    for (text, place, message) in FAULTS {
        for line_end in ["\n", "\r", "\r\n"] {
            let error = solve(text.replace('/', line_end)).expect_err(text);
            assert!(
                format!("{error:#}").starts_with(&format!("found {message}")),
                "{text}: {error}"
            );
            assert_eq!((error.line(), error.column()), *place, "{text}: {error}");
        }
    }
}

#[test]
fn a_puzzle_other_than_the_one_insisted_on_is_refused() {
    let texts = [
        (Problem::Volcano, "1 2 0\n1 1\n3 4"),
        (Problem::Swans, "1 2\nLL"),
        (Problem::Forest, "1 2\nSF"),
    ];
    for (insisted, _) in texts {
        for (problem, text) in texts {
            let mut reader = Reader::for_problem(insisted, Engine::Fast, Exact::default());
            let solved = reader.feed(text.as_bytes()).and_then(|()| reader.solve());
            assert_eq!(solved.is_ok(), problem == insisted, "{text} as {insisted}");
        }
    }
}

#[test]
fn too_little_memory_is_reported_at_the_size_line_and_then_repeated() {
    let mut memory = dirty(10);
    let mut reader = Reader::new(Engine::LowMemory, &mut memory[..]);
    let error = reader.feed(b"\n90 90\n..X").unwrap_err();
    assert!(
        error.to_string().starts_with("line 2, column 1: a 90x90 swans puzzle needs "),
        "{error}"
    );
    assert_eq!(reader.feed(b""), Err(error));
    assert_eq!(reader.solve(), Err(error));
}

#[test]
fn an_endless_stream_without_a_size_line_is_refused() {
    let error = solve_chunks(Engine::Fast, std::iter::repeat(&[0; 4096][..])).unwrap_err();
    assert!(error.to_string().contains("expected a size line"), "{error}");
}
