//! `--scenarios`

use serde_json::{Value, json};

use super::{Folder, assert_says, disguises};

const MAP: &str = "type octile\nheight 2\nwidth 5\nmap\n...@.\n...@.\n";
const QUERIES: &str = "version 1\n0 a.map 5 2 0 0 2 1 2.41421\n\n1 a.map 5 2 0 0 4 0 0\n";

fn with(queries: impl AsRef<[u8]>) -> Folder {
    Folder::with("m", MAP).and("q", queries)
}

#[test]
fn every_form_of_the_file_is_read() {
    let others = [
        QUERIES.replace(' ', "\t").replace("a.map", "my maps/a.map"),
        QUERIES.replace("version 1", "version 1.0").replace("2.41421", "2.41"),
        QUERIES.replace("version 1\n", "").replace(" 5 2 ", " "),
    ];
    for text in others.into_iter().map(String::into_bytes).chain(disguises(QUERIES)) {
        assert_says(&with(text).plan("m --scenarios q").success(), "2 of 2 lengths agree, in ");
    }
}

#[test]
fn disagreements_are_listed_in_order() {
    let folder =
        with(QUERIES.replace("2.41421", "2.43").replace("4 0 0", "4 0 4") + &QUERIES.repeat(200));
    let outcome = folder.plan("m --scenarios q");
    assert_eq!(outcome.status, Some(1));
    assert_says(
        &outcome.out,
        "line 2: from 0,0 to 2,1: found 2.414214, and the file has 2.43\n\
         line 4: from 0,0 to 4,0: found no way, and the file has 4\n400 of 402 lengths agree",
    );
    let report: Value = serde_json::from_str(&folder.plan("m --scenarios q --json").out).unwrap();
    assert_eq!(
        report["disagreements"][1],
        json!({ "line": 4, "from": [0, 0], "to": [4, 0], "expected": 4.0, "length": null })
    );
}

#[test]
fn an_end_in_a_wall_or_a_cut_corner_is_named_as_the_cause() {
    let corner = with("0 a.map 5 2 2 0 3 1 1.41\n0 a.map 5 2 2 0 3 1 1.7\n")
        .and("m", MAP.replace("@.\n...@", "@.\n...."));
    assert_says(
        &corner.plan("m --scenarios q").out,
        "1.41; that length cuts corners\nline 2: from 2,0 to 3,1: found 2, and the file has 1.7\n",
    );
    let folder = with("0 a.map 5 2 3 0 0 0 3\n");
    assert_says(&folder.plan("m --scenarios q").out, "the file has 3; the start is in a wall");
    assert_says(&folder.plan("m --scenarios q --json").out, r#""cause":"the start is in a wall""#);
}

#[test]
fn a_file_that_does_not_fit_the_map_is_refused() {
    for (text, words) in [
        (QUERIES.replace("5 2", "2 5"), "q: line 2: it is for a map 2 wide and 5 high"),
        (QUERIES.replace("4 0 0", "5 0 0"), "q: line 4: 5,0 is off the map"),
        (QUERIES.replace(" 2.41421", ""), "q: line 2: found"),
        ("version 1\n".to_owned(), "q: it has no queries"),
    ] {
        assert_says(&with(text).plan("m --scenarios q").trouble(), words);
    }
}
