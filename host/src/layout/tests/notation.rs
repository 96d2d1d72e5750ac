//! What formats mean, and what is said of those that mean nothing.

use super::{LAYOUTS, layout, lines, message, parsed};

#[test]
fn a_mistake_is_pointed_at() {
    assert_eq!(
        message(parsed("--format 'R C; K*(grid' --cells '. #'")),
        "--format:1:6: error: no number before this one is named `K`\n 1 | R C; K*(grid\n   |      ^"
    );
    for (format, column, phrase) in [
        ("R C K=1..3; K*(grid", 15, "has no `)`"),
        ("R C; grid)", 10, "closes no bracket"),
        ("N M; grid", 3, "`M=1..10`"),
        ("R C grid", 5, "put `;` before it"),
        ("R C; grid 5", 11, "expected `;`"),
        ("R; grid", 4, "needs a size"),
        ("r c; R C; grid", 1, "needs `R` or `N`"),
        ("R C; r c @.", 10, "no grid or table"),
        ("R C; r c @x; grid", 10, "not one of --cells"),
        ("R C; r @.; grid", 8, "both a row and a column"),
        ("R=0..5 C; grid", 3, "at least 1"),
        ("R C 9..1; grid", 5, "empty"),
        ("R C 1..9x; grid", 8, "expected a whole number"),
        ("R C 1..99999999999999999999", 8, "64 bits"),
        ("R C K=-1..3; K*(r c)", 14, "negative"),
        ("*(R C; grid); 1..5", 1, "before a fixed line"),
        ("T=1..2; T*(K=1..2); K*(1)", 21, "named `K`"),
        ("한 R C", 1, "expected a whole number"),
        ("", 1, "expected a layout"),
    ] {
        let message = message(parsed(&format!("--format '{format}' --cells '. #'")));
        assert!(
            message.starts_with(&format!("--format:1:{column}: ")) && message.contains(phrase),
            "{message}"
        );
    }
}

#[test]
fn what_is_too_large_or_too_deep_is_refused() {
    let nested = |depth| format!("--format '{}1{}'", "1*(".repeat(depth), ")".repeat(depth));
    layout(&nested(8));
    assert!(message(parsed(&nested(9))).contains("at most 8 deep"));
    assert!(message(parsed(&nested(20_000))).contains("at most 8 deep"));
    layout("--format 'R C; grid' --cells '. #' --sides 1..8000");
    for line in [
        "--format 'R C; grid' --cells '. #' --sides 1..8200",
        "--format 'R C; table' --cells '0 1' --sides 1..6000",
        "--format 'T=1..1000; T*(R C; grid)' --cells '. #' --sides 1..1000",
        "--format 'K=9223372036854775807; K*(K*(K*(1)))'",
        "--format '1; 99999999999*(0*(1))'",
    ] {
        assert!(message(parsed(line)).contains("more than 64 MiB"), "{line}");
    }
}

#[test]
fn options_that_make_no_sense_are_explained() {
    for (options, phrase) in [
        ("", "say what the cells hold"),
        ("--cells 0..12", "use `table`"),
        ("--cells 5..1", "is empty"),
        ("--cells '. #' --sides 0..5", "from 1 or more"),
        ("--cells '. #' --sides 3..", "such as 3..50"),
        ("--cells '. #' --count S=1", "not one of --cells"),
        ("--cells '. #' --count '#'", "as in S=1"),
        ("--cells '. #' --at middle=.", "first=SYMBOL"),
        ("--cells '. #' --at first=. --border '#'", "cannot all be kept"),
        ("--cells '. #' --count '#=10' --sides 2..3", "cannot all be kept"),
        ("--cells '. #' --count '#=1' --border '#'", "cannot all be kept"),
        ("--cells '. #' --count '#=0..1' --count .=0..1", "cannot all be kept"),
    ] {
        let message = message(parsed(&format!("--format 'R C; grid' {options}")));
        assert!(message.contains(phrase), "{options}: {message}");
    }
    assert!(
        message(parsed("--format 'R C K=5..9; K*(distinct r c)' --sides 2"))
            .contains("cannot all be kept")
    );
}

#[test]
fn a_text_that_breaks_a_promise_is_told_where_and_why() {
    let layout = layout(
        "--format 'R C K=1..2; K*(distinct r c @.); grid' --cells '. # S' --count S=1 --at 'last=#'",
    );
    assert_eq!(layout.check("2 2 1 \r\n1 2\r\n\r\nS.\r\n.#"), Ok(()));
    for (text, why) in [
        ("2 2|", "line 1: the line ends too soon"),
        ("2 2 1 1|", "line 1: the line has more words than the format"),
        ("2 x 1|", "line 1: expected a number, not `x`"),
        ("1 3 1|1 2|S.#|", "line 1: R is 1, and should be at least 2"),
        ("2 2 1|1 3|S.|.#|", "line 2: the column is 3, and should be at most 2"),
        ("2 2 1|1 1|S.|.#|", "line 2: the cell at this place should be `.`"),
        ("2 2 2|1 2|1 2|S.|.#|", "line 3: this is in its list twice"),
        ("2 2 1|1 2|S.|S#|", "line 3: the grid has 2 of `S`, and should have at most 1"),
        ("2 2 1|1 2|S.|..|", "line 3: the last cell should be `#`"),
        ("2 2 1|1 2|S.|\x1b#|", "line 4: `\\u{1b}` is not one of the cells"),
        ("2 2 1|1 2|S.|..#|", "line 4: expected 2 cells, not 3"),
        ("2 2 1|1 2|S.|", "line 4: the input ends too soon"),
        ("2 2 1|1 2|S.|.#|..|", "line 5: the input should have ended before this"),
    ] {
        assert_eq!(layout.check(&lines(text)), Err(why.to_owned()));
    }
}

#[test]
fn sizes_are_put_in_a_few_words() {
    for (index, text, size) in [
        (2, "3 1|1 0 0|", "1x3"),
        (6, "1 1 2|0|0|", "2x1x1"),
        (7, "1|3 2 1|0 0|", "2x3"),
        (7, "2|3 2 1|0 0|2 2 1|0 0|", "2 cases"),
    ] {
        assert_eq!(layout(LAYOUTS[index]).size_of(&lines(text)).as_deref(), Some(size));
    }
}
