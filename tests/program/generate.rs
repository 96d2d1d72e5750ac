//! `gen` and `validate`.

use gridtide_tests::program::{generate, run};
use gridtide_tests::puzzle::Puzzle;
use gridtide_tests::seed;

use crate::NAMES;

#[test]
fn every_shape_is_valid_from_the_smallest_size_to_the_largest() {
    let help = run(&["gen", "--help"], "").success();
    let shapes: Vec<_> =
        help.lines().filter_map(|line| line.trim().strip_prefix("- ")?.split_once(':')).collect();
    let shapes: Vec<_> = shapes.into_iter().filter(|(shape, _)| !NAMES.contains(shape)).collect();
    assert!(shapes.len() > 15);
    let sizes = [
        ["1x2", "100x1", "17x40", "100x100"],
        ["2x1", "1x1500", "17x70", "1500x1500"],
        ["3x3", "3x50", "17x40", "50x50"],
    ];
    for (name, sizes) in NAMES.into_iter().zip(sizes) {
        for (shape, _) in
            shapes.iter().filter(|(_, about)| name == "volcano" || !about.contains("Volcano only"))
        {
            for (seed, size) in (seed()..).zip(sizes) {
                let text = generate(name, shape, size, seed);
                assert_eq!(run(&["validate"], &text).success(), format!("valid {name}\n"));
                let answer = run(&["solve"], &text).success();
                assert_eq!(
                    answer,
                    run(&["solve", "--low-memory"], &text).success(),
                    "{name} {shape} {size}"
                );
                assert!(
                    text.len() > 100_000 || answer == Puzzle::parse(&text).answer() + "\n",
                    "{text}"
                );
            }
        }
    }
}

#[test]
fn the_seed_decides_the_puzzle() {
    let [first, again, other] = [1, 1, 2].map(|seed| generate("volcano", "random", "9x9", seed));
    assert!(first == again && first != other);
}

#[test]
fn what_cannot_be_made_is_refused() {
    for args in [
        ["swans", "--size", "1x1"],
        ["forest", "--size", "2x9"],
        ["swans", "--size", "99999x2"],
        ["swans", "--shape", "late"],
    ] {
        assert!(run(&[&["gen"][..], &args].concat(), "").trouble().contains("error"));
    }
}

#[test]
fn validate_refuses_what_solve_forgives() {
    let cases = [
        ("1 2\r\nLL\r\n", "line 1, column 4: found a carriage return"),
        ("1 2\nLL", "line 2, column 3: found the end of the input"),
        ("1 2\nLL\n\n", "line 3, column 1: found the end of the line"),
        ("1  2\nLL\n", "line 1, column 3: found a space"),
        ("01 2\nLL\n", "line 1, column 1: found a leading zero"),
        ("1 2\nLl\n", "line 2, column 2: found 'l'"),
        ("1 2\nSF\n", "expected a number of rows from 3 to 50"),
        ("3 3\nF..\n.S.\n...\n", "'F' on the border"),
        ("3 4\n....\n.SF.\n....\n", "'S' inside"),
        ("1 2 0\n1 1\n3 4\n", "vents from 1 to 5000"),
        ("1 2 1\n1 1\n3 10001\n1 2 0\n", "a height from 0 to 10000"),
        ("1 2 1\n1 1\n3 4\n1 2 201\n", "a time from 0 to 200"),
    ];
    for (text, reason) in cases {
        run(&["solve"], text).success();
        let outcome = run(&["validate"], text);
        assert!(outcome.status == Some(1) && outcome.out.contains(reason), "{outcome:?}");
    }
    assert_eq!(run(&["validate"], "1 3\nLLL\n").status, Some(1));
    assert!(run(&["validate", "missing"], "").trouble().contains("cannot read"));
}
