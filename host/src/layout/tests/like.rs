//! What is worked out from samples. They are laid out as those of well-known problems are.

use std::fs;

use tempfile::TempDir;

use super::{LAYOUTS, layout, lines, message, texts};
use crate::layout::brief::Brief;
use crate::layout::like::SampleInput;
use crate::layout::options::LayoutOptions;
use crate::layout::{InputLayout, read_input};
use crate::plumbing::trouble::Result;

/// `~` stands between two samples.
pub fn like(samples: &str, given: LayoutOptions) -> Result<InputLayout> {
    Brief { given, ..brief(samples) }.layout()
}

pub fn brief(samples: &str) -> Brief {
    let sample = |text| SampleInput::new("the sample".to_owned(), &lines(text));
    Brief { samples: samples.split('~').map(sample).collect(), ..Brief::default() }
}

/// The values of the options, without the usual sides.
fn summary(layout: &InputLayout) -> String {
    let values = layout.options().into_iter().skip(1).step_by(2);
    values.filter(|value| value != "2..12").collect::<Vec<_>>().join("  ")
}

/// Each line of the file has samples, and the line after it what they show.
#[test]
fn known_layouts_are_recognised_and_allow_their_samples() {
    let table = include_str!("like.txt")
        .lines()
        .filter(|line| !line.is_empty() && !line.starts_with("// "));
    let mut faults = Vec::new();
    for pair in table.collect::<Vec<_>>().chunks(2) {
        match like(pair[0], LayoutOptions::default()) {
            Ok(layout) => {
                let refused =
                    pair[0].split('~').find_map(|sample| layout.check(&lines(sample)).err());
                if summary(&layout) != pair[1].trim() || refused.is_some() {
                    faults.push(format!(
                        "{}\n    {}\nnot {} {refused:?}",
                        pair[0],
                        summary(&layout),
                        pair[1].trim()
                    ));
                }
                assert_eq!(texts(&layout, 1).take(60).count(), 60);
            }
            Err(trouble) => faults.push(format!("{}: {trouble:?}", pair[0])),
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn what_is_made_like_generated_samples_keeps_their_layout() {
    for index in [0, 1, 3, 5, 6, 7, 8, 9, 11, 12, 15, 16] {
        let truth = layout(LAYOUTS[index]);
        let samples: Vec<String> =
            texts(&truth, 3).skip(300).filter(|text| text.len() > 14).take(6).collect();
        let guess = like(&samples.join("~"), LayoutOptions::default()).unwrap();
        // No sample shows a limit.
        let is_a_limit = |why: &String| {
            why.contains("at most") && !why.contains("the row") && !why.contains("the column")
        };
        for text in texts(&guess, 1).take(100) {
            let fault = truth.check(&text).err().filter(|why| !is_a_limit(why));
            assert_eq!(fault, None, "{} as {}:\n{text}", LAYOUTS[index], summary(&guess));
        }
    }
}

#[test]
fn a_large_table_of_different_numbers_is_a_range() {
    let row = |row: usize| Vec::from_iter((1..=200).map(|col| (3 * (200 * row + col)).to_string()));
    let rows = Vec::from_iter((0..150).map(|index| row(index).join(" ")));
    let layout = like(&format!("150 200|{}", rows.join("|")), LayoutOptions::default()).unwrap();
    assert_eq!(summary(&layout), "R C; table  3..90000  2..200");
}

#[test]
fn doubts_are_told() {
    for (samples, phrase) in [
        ("2 2|.#|#.", "only squares"),
        ("3 4|1 2|....|.##.|...#", "how cells are numbered"),
        ("2 3 70|.#.|##.", "what K may be"),
        ("2 3|J.F|#..", "always comes once"),
        ("..#|#..|.#.|##.", "stays as in the samples"),
    ] {
        assert!(
            like(samples, LayoutOptions::default()).unwrap().doubts().concat().contains(phrase),
            "{samples}"
        );
    }
    assert!(like("2 3|.#.|###", LayoutOptions::default()).unwrap().doubts().is_empty());
}

#[test]
fn what_is_unclear_is_not_guessed() {
    for samples in [
        "4 3|...|.#.",
        "2 4|....|.#..|....",
        "3 3|...|.#|...",
        "3 4|1010|101|1110",
        "7",
        "hello world",
        "2 3|...|.#.~5",
        "2 3|..#|...~2|1 0|0 1",
    ] {
        let message = message(like(samples, LayoutOptions::default()));
        assert!(message.contains("--format 'R C; grid'"), "{samples}: {message}");
    }
    assert!(message(like(" |", LayoutOptions::default())).contains("is empty"));
}

#[test]
fn options_add_to_the_samples_or_overrule_them() {
    let (sample, text) = ("3 4|S..#|.##.|#..E", |it: &str| Some(it.to_owned()));
    for (given, expected) in [
        (
            LayoutOptions { sides: text("3..50"), ..LayoutOptions::default() },
            "R C; grid  . # E S  3..50  E=1  S=1",
        ),
        (
            LayoutOptions { cells: text(". # S"), ..LayoutOptions::default() },
            "R C; grid  . # S  S=1",
        ),
        (
            LayoutOptions {
                count: vec!["S=1..2".into(), "F=0..3".into()],
                ..LayoutOptions::default()
            },
            "R C; grid  . # E S F  E=1  S=1..2  F=0..3",
        ),
        (
            LayoutOptions { border: text("#"), ..LayoutOptions::default() },
            "R C; grid  . # E S  3..12  E=1  S=1  #",
        ),
        (
            LayoutOptions { format: text("R=3 C; grid"), ..LayoutOptions::default() },
            "R=3 C; grid  . # E S  E=1  S=1",
        ),
    ] {
        assert_eq!(summary(&like(sample, given).unwrap()), expected);
    }
    let swapped = LayoutOptions { format: text("C R; grid"), ..LayoutOptions::default() };
    assert!(
        message(like(sample, swapped))
            .contains("does not keep to --format: line 2: expected 3 cells, not 4")
    );
}

#[test]
fn a_sample_is_the_same_however_it_was_saved() {
    let (clean, folder) = ("2 3\n.#.\n..#\n", TempDir::new().unwrap());
    let utf16: Vec<u8> =
        format!("\u{FEFF}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let forms =
        ["\r\n", "\r", " \t\n", "\n\n", "\r\r\n", "\u{A0}\n  "].map(|end| clean.replace('\n', end));
    let padded = [format!("\u{FEFF}{clean}"), format!("\n\n{clean}\x1A"), clean.trim().to_owned()];
    let layout = layout(LAYOUTS[0]);
    for bytes in forms.into_iter().chain(padded).map(String::into_bytes).chain([utf16]) {
        fs::write(folder.path().join("sample"), &bytes).unwrap();
        assert_eq!(
            read_input(&folder.path().join("sample"), Some(&layout)).unwrap(),
            clean,
            "{bytes:?}"
        );
    }
}
