//! What samples merely share is tried both ways, and named where a failure breaks it.

use super::like::{brief, like};
use super::shrinking::shrunk;
use super::{lines, regions, texts};
use crate::layout::InputLayout;
use crate::layout::brief::Brief;
use crate::layout::options::LayoutOptions;

const WALLED: &str = "4 5|#####|#..##|#.#.#|#####";
const WALK: &str = "3 5|10111|10101|11101";
const FIRES: &str = "4 4|#.##|.JF#|#..#|#..#~3 5|F.#.F|..J..|#...#";

fn unlike(layout: &InputLayout, text: &str) -> String {
    Vec::from_iter(layout.broken_habits(text).iter().map(|it| it.option().join(" "))).join(", ")
}

#[test]
fn each_way_in_which_an_input_is_unlike_the_samples_is_named() {
    for (samples, input, options) in [
        (WALLED, "3 3|###|#.#|###", ""),
        (WALLED, "3 6|#.####|#.####|######", "--border #, --sides 3..5"),
        (WALK, "2 2|01|10", "--at first=1, --at last=1, --connected 1"),
        (FIRES, "2 2|J.|..", "--count F=1..2"),
        (FIRES, "2 3|JFF|F..", "--count F=1..2"),
        (FIRES, "2 3|J#F|.#.", "--connected . F J"),
        ("3 6|L.XX..|.XXXX.|..XX.L", "2 2|LX|XL", ""),
        ("4|4 3 2 1|0 0 0 0|0 0 9 0|1 2 3 4", "2|9 0|0 9", "--count 9=1"),
        (
            "2 2 2|.#|..||#.|..~3 2 2|#.|..||..|.#||.#|#.",
            "4 2 2|..|..|..|..|..|..|..|..",
            "--sides 2..3",
        ),
        ("3 6|.LXX..|.XXXX.|..XXL.", "2 2|.L|X.", "--count L=2"),
    ] {
        let layout = like(samples, LayoutOptions::default()).unwrap();
        assert_eq!(unlike(&layout, &lines(input)), options, "{samples} and {input}");
    }
}

#[test]
fn inputs_like_the_samples_come_first_and_then_every_habit_is_broken() {
    for samples in [WALLED, WALK, FIRES] {
        let layout = like(samples, LayoutOptions::default()).unwrap();
        let texts = Vec::from_iter(texts(&layout, 1).take(200));
        texts[..50].iter().for_each(|text| assert_eq!(unlike(&layout, text), "", "{text}"));
        for habit in &layout.habits {
            assert!(
                texts.iter().any(|text| layout.broken_habits(text).contains(&habit)),
                "{habit}"
            );
        }
    }
}

#[test]
fn the_options_that_are_named_rule_out_all_that_is_unlike() {
    for samples in [WALLED, WALK, FIRES] {
        let guess = like(samples, LayoutOptions::default()).unwrap();
        let mut words = guess.options();
        let sides = words.iter().position(|word| word == "--sides").unwrap();
        words.drain(sides..sides + 2);
        words.extend(guess.habits.iter().flat_map(|habit| habit.option()));
        let promised =
            InputLayout::from_options(&Vec::from_iter(words.iter().map(String::as_str))).unwrap();
        for text in texts(&promised, 1).take(300) {
            assert_eq!(unlike(&guess, &text), "", "{words:?}\n{text}");
        }
    }
}

#[test]
fn a_failure_that_needs_no_difference_is_made_like_the_samples() {
    let layout = like(WALLED, LayoutOptions::default()).unwrap();
    let (text, _) = shrunk(&layout, &lines("4 4|....|....|....|...."), |it| it.contains('.'));
    assert_eq!(text, lines("3 3|###|#.#|###|"));
}

#[test]
fn shrinking_keeps_a_promised_way() {
    let given = LayoutOptions { connected: Some(".".to_owned()), ..LayoutOptions::default() };
    let layout = like("2 3|.#.|#..", given).unwrap();
    let fails = |text: &str| {
        assert_eq!(regions(text, false), 1, "{text}");
        text.matches('#').count() >= 5
    };
    for text in texts(&layout, 1).skip(140).filter(|text| text.len() > 60 && fails(text)).take(5) {
        let (text, _) = shrunk(&layout, &text, fails);
        assert!(text.matches(['.', '#']).count() <= 12, "{text}");
    }
}

#[test]
fn only_options_speak_against_a_generator() {
    let with =
        |given| Brief { given, has_generator: true, ..brief("3 3|S.#|.#.|..E") }.layout().unwrap();
    let (bare, bordered) = (
        with(LayoutOptions::default()),
        with(LayoutOptions { border: Some("#".into()), ..LayoutOptions::default() }),
    );
    for text in ["1 4|SS*#", "2 2|..|..", "anything"].map(lines) {
        assert_eq!(bare.objection(&text), None);
    }
    assert!(
        bare.fitting(&lines("1 4|SS*#")).is_some() && !bare.options().contains(&"--sides".into())
    );
    assert_eq!(bordered.objection(&lines("3 4|####|#**#|####")), None);
    assert!(bordered.objection(&lines("3 4|##.#|#**#|####")).unwrap().contains("edge"));
}
