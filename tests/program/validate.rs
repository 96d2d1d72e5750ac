//! `validate`

use gridtide_tests::program::run;

#[test]
fn what_solve_forgives_is_refused() {
    let cases = [
        ("swans", "1 2\r\nLL\r\n", "line 1, column 4: found a carriage return"),
        ("swans", "1 2\nLL", "line 2, column 3: found the end of the input"),
        ("swans", "1 2\nLL\n\n", "line 3, column 1: found the end of the line"),
        ("swans", "1 2\nLL\n1 2\nLL\n", "line 3, column 1: found a second puzzle"),
        ("swans", "1  2\nLL\n", "line 1, column 3: found a space"),
        ("swans", "01 2\nLL\n", "line 1, column 1: found a leading zero"),
        ("swans", "1 2\nLl\n", "line 2, column 2: found 'l', expected 'L'"),
        ("forest", "1 2\nSF\n", "line 1: R is 1, and should be at least 3"),
        ("forest", "3 3\nF..\n.S.\n...\n", "line 2, column 1: found 'F' on the border"),
        ("forest", "3 4\n....\n.SF.\n....\n", "line 3, column 2: found 'S' inside"),
        ("volcano", "1 2 0\n1 1\n3 4\n", "vents is 0, and should be at least 1"),
        ("volcano", "1 2 1\n1 1\n3 10001\n1 2 0\n", "line 3: `10001` is not one of the cells"),
        ("volcano", "1 2 1\n1 1\n3 4\n1 2 201\n", "line 4: time is 201, and should be at most 200"),
        ("volcano", "1 2 1\n1 1\n3 04\n1 2 0\n", "line 3, column 3: found a leading zero"),
        ("volcano", "1 2 1\n1 1\n\n3 4\n1 2 0\n", "line 3, column 1: found the end of the line"),
        ("volcano", "1 2 1\n1 1\n3 4\n1 2 0\n3 0\n", "line 5: the input should have ended"),
        ("volcano", "\u{feff}1 2 1\n1 1\n3 4\n1 2 0\n", "found a byte-order mark"),
        ("volcano", "1 2 1\n1 1\n3 4\n1 2 0\nOutput 1\n", "'O', expected the end of the input"),
        ("maze", "2 2\n10\n01\n", "found no walk"),
        ("maze", "1 2\n11\n", "R is 1, and should be at least 2"),
        ("breach", "1 2\n0 0\n", "line 2, column 2: found a space"),
        (
            "dig",
            &format!("101 1\n{}\n", "0".repeat(101)),
            "C is 101, and should be at most 100 (the format is `C R; grid`",
        ),
        ("tomato", "2 2\n-1 -1\n-1 -1\n", "expected a tomato"),
        ("tomato", "2 1\n0 1\n", "R is 1, and should be at least 2"),
        ("tomato", "2 2\n0 1 \n0 0\n", "line 2, column 4: found a space, expected a line feed"),
        ("tomato", "2 2\n0  1\n0 0\n", "line 2, column 3: found a space"),
        ("flood", &format!("1 51\nSD{}\n", ".".repeat(49)), "C is 51, and should be at most 50"),
        ("fire", "1 2\nJf\n", "line 2, column 2: found 'f'"),
    ];
    for (name, text, reason) in cases {
        run(&["solve", "--problem", name], text).success();
        let outcome = run(&["validate", "--problem", name], text);
        assert!(outcome.status == Some(1) && outcome.out.contains(reason), "{text:?}: {outcome:?}");
    }
}

#[test]
fn what_the_contest_allows_is_valid_however_odd() {
    let cases = [
        ("volcano", "1 3 3\n1 1\n3 4 5\n1 3 7\n1 2 0\n1 3 2\n"),
        ("breach", "1 1\n0\n"),
        ("breach", "1 4\n0110\n"),
        ("dig", "3 1\n010\n"),
        ("tomato", "3 2\n-1 0 -1\n-1 -1 -1\n"),
        ("flood", "1 3\nSXD\n"),
        ("fire", "1 1\nJ\n"),
    ];
    for (name, text) in cases {
        assert_eq!(
            run(&["validate", "--problem", name], text).success(),
            format!("valid {name}\n")
        );
    }
}

#[test]
fn a_puzzle_that_cannot_be_read_is_not_valid_and_a_missing_file_is_trouble() {
    assert_eq!(run(&["validate"], "1 3\nLXL\n").success(), "valid swans\n");
    assert_eq!(run(&["validate"], "1 3\nXSD\n").success(), "valid flood\n");
    assert_eq!(run(&["validate"], "1 3\nLLL\n").status, Some(1));
    assert_eq!(run(&["validate", "--problem", "breach"], "1 2\n01\n").status, Some(1));
    assert!(run(&["validate"], "2 2\n00\n10\n").trouble().contains("--problem"));
    assert!(run(&["validate", "missing"], "").trouble().contains("cannot read"));
}
