//! Faulty input: where the error points, and what it says was found and expected.

use gridtide_core::puzzle::{Engine, Problem, Reader};

use crate::{Exact, dirty, solve, solve_as, solve_chunks};

/// A text with `|` for its line ends, the line and the column, and the message after `found`.
const FAULTS: &[(&str, (usize, usize), &str)] = &[
    ("", (1, 1), "the end of the input, expected a size line: ROWS COLS, or ROWS COLS VENTS"),
    ("X.L|L..|", (1, 1), "'X', expected a size line"),
    ("Title|2x2|LL|..|", (2, 2), "'x', expected a size line"),
    ("4|LXXL|", (1, 2), "the end of the line, expected a size line"),
    ("1 2 -1|1 1|3 4|", (1, 5), "'-', expected a size line"),
    ("1 2 1 7|1 1|3 4|", (1, 7), "'7', expected a size line"),
    ("2 0|", (1, 3), "0, expected a number of columns from 1 to 16384"),
    (
        "2 99999999999999999999|",
        (1, 3),
        "a number of ten digits or more, expected a number of columns",
    ),
    ("2 5000|..g", (1, 3), "5000, expected a number of columns from 1 to 4096"),
    ("2 4|L.X|.X.L|", (2, 4), "the end of the line after 3 cells, expected a row of 4 cells"),
    ("2 2|LX|XL.|", (3, 3), "'.', expected the end of the row after 2 cells"),
    ("3 2|LX|XL|", (4, 1), "the end of the input, expected row 3 of 3"),
    ("1 2|LL||  X.X", (4, 3), "a line more than the size line promises"),
    ("1 2|LL|```|Next one|1 2|LL|", (5, 1), "a second puzzle"),
    ("2 2|LX|\u{a0}oL|", (3, 2), "'o', expected '.', 'X' or 'L' in a lake"),
    ("1 3|L\u{425}L|", (2, 2), "the character U+0425, expected '.', 'X' or 'L'"),
    ("2 2|Sg|XF|", (3, 1), "'X', expected '.', 'g', 'S' or 'F' in a forest"),
    ("1 4|LL.L|", (2, 4), "a third swan, expected exactly two swans"),
    ("1 3|.LX|", (2, 4), "only one swan, expected exactly two swans"),
    ("1 3|...|", (2, 4), "only dots, expected exactly two swans ('L'), exactly one 'S'"),
    ("1 3|SFS|", (2, 3), "a second 'S', expected exactly one 'S' and one 'F'"),
    ("1 3|.gF|", (2, 4), "no 'S', expected exactly one 'S' and one 'F'"),
    ("2 2 0|1 3|", (2, 3), "3, expected a column from 1 to 2"),
    ("2 2 0|1|", (2, 2), "the end of the line, expected a column from 1 to 2"),
    ("2 2 0|1 1|4|5 6 7|", (3, 2), "the end of the line after 1 cell, expected a row of 2 cells"),
    ("1 2 0|1 1|4 5 6|", (3, 5), "6, expected the end of the row after 2 cells"),
    ("1 2 0|1 1|4 65536|", (3, 3), "65536, expected a height from 0 to 65535"),
    ("1 2 0|1 1|4.5 6|", (3, 2), "'.', expected a height"),
    ("1 2 1|1 1|4 5|2 1 0|", (4, 1), "2, expected a row from 1 to 1"),
    ("1 2 1|1 1|4 5|1 2 0 7      |", (4, 7), "7, expected the end of the line"),
    ("1 2 1|1 2|4 5| 1 2 0        |", (4, 2), "a vent on the start"),
    ("1 3 2|1 1|4 5 6|1 2 0", (4, 6), "the end of the input, expected vent 2 of 2"),
    ("1 3 1|1 1|4 5 6|1 2 0|1 3 0 (late)", (5, 1), "a line more than the size line promises"),
    ("1 3|SgF|... <- new row|", (3, 1), "a line more than the size line promises"),
    ("1 4 1|1 1|1 2 9 0|1 4 9|3 4 5|2 1|", (5, 1), "a line more than the size line promises"),
    ("// 1 3|// SgF|// ...|", (3, 1), "a line more than the size line promises"),
    ("1 2|LL|1 2 0|1 1|3 4|", (3, 1), "a second puzzle"),
    ("1 2 0|1 1|3 4|1 2 0|1 1|3 4|", (4, 1), "a second puzzle"),
    ("# 1 2|# LL|# 2 2|# J.|# .F|", (3, 1), "a second puzzle"),
    ("Input: 1 3|SgF|", (1, 1), "'I', expected a size line"),
    ("Input: 1 2 0|1 1|3 4|", (1, 1), "'I', expected a size line"),
    ("<pre>1 3|SgF|</pre>|", (1, 1), "'<', expected a size line"),
    ("Sample 1|2,5|L.X..|..XXL|", (2, 2), "',', expected a size line"),
    ("Sample 1|L.X..|..XXL|", (2, 1), "'L', expected a size line"),
    ("/* 1 3|SgF */|", (1, 1), "'/', expected a size line"),
    ("-1 3|SgF|", (1, 1), "'-', expected a size line"),
    ("2 5 L.X.. ..XXL|", (1, 5), "a puzzle joined into one line"),
    ("2 5L.X....XXL", (1, 4), "a puzzle joined into one line"),
    ("1 4 1 1 1 1 2 9 0 1 4 9|", (1, 7), "a puzzle joined into one line"),
    ("// 2 2|// L.|/ .L|", (3, 3), "a line without the size line's mark in front, expected row 2"),
    ("// 1 3|// L?L|int main() {}|", (2, 5), "'?', expected '.', 'X' or 'L'"),
    ("1 3|..?|", (2, 3), "'?', expected a symbol of swans, forest, flood or fire"),
    ("1 3|.S.|", (2, 4), "only one letter, expected exactly one 'S' and one 'F', or exactly"),
    ("1 3|.SS|", (2, 3), "a second 'S'"),
    ("1 3|FF.|", (2, 4), "no 'J'"),
    ("1 4|XS*L|", (2, 4), "'L', expected '.', 'X', '*', 'S' or 'D'"),
    ("2 2|10|1?|", (3, 2), "'?', expected a symbol of maze, breach or dig"),
    ("2 3|101|10|", (3, 3), "the end of the line after 2 cells, expected a row of 3 cells"),
    ("2 2|10|11|01|", (4, 1), "a line more than the size line promises"),
    ("2 2|10|0 -1|", (3, 3), "'-', expected a symbol of maze, breach or dig"),
    (
        "2 3|0 1 0|0 -1 0|",
        (2, 1),
        "a row of another length, expected a row of 2 cells; the rows fit",
    ),
    ("2,2|1 1|0 -1|", (1, 2), "',', expected a size line"),
];

/// The same for puzzles that have been named.
const NAMED_FAULTS: &[(Problem, &str, (usize, usize), &str)] = &[
    (Problem::Maze, "2 2|01|11|", (2, 1), "a wall in the corner"),
    (Problem::Breach, "2 3|000|001|", (3, 3), "a wall in the corner"),
    (Problem::Dig, "1 1|1|", (2, 1), "a wall in the corner"),
    (Problem::Maze, "2 2|12|11|", (2, 2), "'2', expected '1' or '0' in a maze"),
    (Problem::Maze, "1 2|11|11 (twice)|", (3, 1), "a line more than the size line promises"),
    (Problem::Dig, "5000 2|", (1, 1), "5000, expected a number of columns from 1 to 4096"),
    (Problem::Tomato, "2 2|1 2|0 0|", (2, 3), "'2', expected '1', '0' or '-1'"),
    (Problem::Tomato, "2 2|10 1|0 0|", (2, 2), "'0', expected a space"),
    (Problem::Tomato, "2 2|1 -0|0 0|", (2, 4), "'0', expected '1', '0' or '-1'"),
    (Problem::Tomato, "2 2|1 - 1|0 0|", (2, 4), "' ', expected '1', '0' or '-1'"),
    (Problem::Tomato, "2 1|1 0|1 1|0 1|", (3, 1), "a line more than the size line promises"),
    (Problem::Tomato, "2 1|1 0|2 1|0 1|", (3, 1), "a second puzzle"),
    (Problem::Tomato, "2,2|1 1|0 0|", (1, 2), "',', expected a size line"),
    (Problem::Tomato, "Input: 3 1|1 1 0|", (1, 1), "'I', expected a size line"),
    (Problem::Flood, "1 3|S.*|", (2, 4), "no 'D', expected exactly one 'S' and one 'D'"),
    (Problem::Fire, "1 3|JFJ|", (2, 3), "a second 'J', expected exactly one 'J'"),
    (Problem::Fire, "# 1 3|#J.|", (2, 4), "the end of the line after 2 cells"),
];

#[test]
fn each_fault_is_named_and_placed_whatever_the_line_ends() {
    let unnamed = FAULTS.iter().map(|&(text, place, message)| (None, text, place, message));
    let named =
        NAMED_FAULTS.iter().map(|&(name, text, place, message)| (Some(name), text, place, message));
    for (name, text, place, message) in unnamed.chain(named) {
        for line_end in ["\n", "\r", "\r\n"] {
            let error = solve_as(name, text.replace('|', line_end)).expect_err(text);
            assert!(
                format!("{error:#}").starts_with(&format!("found {message}")),
                "{text}: {error}"
            );
            assert_eq!((error.line(), error.column()), place, "{text}: {error}");
        }
    }
}

#[test]
fn a_puzzle_other_than_the_one_named_is_refused() {
    let texts = [
        (Problem::Volcano, "1 2 0\n1 1\n3 4"),
        (Problem::Swans, "1 2\nLL"),
        (Problem::Forest, "1 2\nSF"),
    ];
    for (named, _) in texts {
        for (problem, text) in texts {
            let mut reader = Reader::for_problem(named, Engine::Fast, Exact::default());
            let solved = reader.feed(text.as_bytes()).and_then(|()| reader.solve());
            assert_eq!(solved.is_ok(), problem == named, "{text} as {named}");
        }
    }
}

#[test]
fn too_little_memory_is_reported_at_the_size_line_and_then_repeated() {
    let mut memory = dirty(10);
    let mut reader = Reader::new(Engine::LowMemory, &mut memory[..]);
    let error = reader.feed(b"\n90 90\n..L").unwrap_err();
    assert!(
        error.to_string().starts_with("line 2, column 1: a 90x90 swans puzzle needs "),
        "{error}"
    );
    assert_eq!(reader.feed(b""), Err(error));
    assert_eq!(reader.solve(), Err(error));
}

#[test]
fn an_endless_stream_is_refused_wherever_it_begins() {
    for (start, endless, expected) in [
        ("", 0, "a size line"),
        ("2 3\n", b'\n', "row 1 of 2"),
        ("1 2 0\n1 1\n3", b' ', "row 1 of 1"),
        ("1 2\nLL\n", b'y', "the end of the input"),
    ] {
        let endless = [endless; 4096];
        let chunks = std::iter::once(start.as_bytes()).chain(std::iter::repeat(&endless[..]));
        let error = solve_chunks(Engine::Fast, None, chunks).unwrap_err().to_string();
        assert!(error.contains(&format!("16 MiB of other text, expected {expected}")), "{error}");
    }
}

#[test]
fn a_text_that_needs_a_name_says_which_puzzles_it_could_be() {
    for (text, names) in [
        ("2 2\n00\n10\n", "maze, breach or dig"),
        ("3 2\n111\n101\n", "maze, breach or dig"),
        ("2 2\n0 0\n1 0\n", "maze, breach, dig or tomato"),
    ] {
        let error = solve(text).unwrap_err();
        assert_eq!(error.to_string(), format!("line 2, column 1: the text could be {names}"));
        assert!(error.asks_for_a_name());
    }
}

#[test]
fn a_flood_that_has_gone_by_as_a_lake_asks_for_its_name() {
    let text = format!("1 600\nX{}SD\n", ".".repeat(597));
    assert_eq!(solve_chunks(Engine::Fast, None, [text.as_bytes()]).unwrap(), "1");
    let error = solve_chunks(Engine::LowMemory, None, [text.as_bytes()]).unwrap_err();
    assert!(error.asks_for_a_name() && error.to_string().ends_with("swans or flood"), "{error}");
}

#[test]
fn a_swapped_size_line_is_named_only_if_all_the_rows_then_fit() {
    for (named, text, is_swapped) in [
        (None, "3 2\nL.X\n.XL\n", true),
        (None, "2 3\nL.\n.X\nXL", true),
        (None, "2 3 0\n1 1\n1 2\n3 4\n5 6\n", true),
        (None, "3 2 0\n1 1\n1 2 33\n4 5 6\n", true),
        (Some(Problem::Dig), "2 3\n010\n100\n", true),
        (Some(Problem::Tomato), "2 3\n1 0 -1\n0 0 0\n", true),
        (Some(Problem::Tomato), "3 2\n1 -1\n0 0\n0 0\n", true),
        (None, "2 3\nL.\n.XL\n", false),
        (None, "2 3\nL.\n.L\n", false),
        (None, "2 2\nL.X\n.XL\n", false),
    ] {
        let error = solve_as(named, text).unwrap_err();
        assert_eq!(error.to_string().ends_with("two numbers swapped"), is_swapped, "{error}");
    }
}
