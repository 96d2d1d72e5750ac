//! Failures get small, in few tries, and all that is offered keeps the promises.

use std::collections::HashSet;

use clap::{Args as _, Command, FromArgMatches};

use super::{LAYOUTS, count_regions, layout, lines, numbers, regions, texts};
use crate::grid::Random;
use crate::layout::{InputLayout, LayoutArgs, Trial};

/// The smallest text, and the number of tries.
#[track_caller]
pub fn shrunk(
    layout: &InputLayout,
    text: &str,
    mut fails: impl FnMut(&str) -> bool,
) -> (String, usize) {
    let (mut smallest, mut offered) = (text.to_owned(), HashSet::from([text.to_owned()]));
    let is_complete = layout.shrink(text, &mut |text| {
        assert_eq!(layout.check(text), Ok(()), "{text}");
        assert!(offered.insert(text.to_owned()), "offered twice: {text}");
        if !fails(text) {
            return Ok(Trial::Passes);
        }
        smallest = text.to_owned();
        Ok(Trial::Fails)
    });
    assert!(is_complete.unwrap());
    (smallest, offered.len() - 1)
}

/// Shrinks the first ten failures that are not tiny.
fn all_shrunk(layout: &InputLayout, fails: fn(&str) -> bool) -> Vec<(String, usize)> {
    let failures = texts(layout, 1).take(5000).filter(|text| text.len() > 50 && fails(text));
    let all: Vec<_> = failures.take(10).map(|text| shrunk(layout, &text, fails)).collect();
    assert_eq!(all.len(), 10);
    all
}

#[test]
fn whatever_fails_each_offer_is_new_and_valid() {
    let mut random = Random::new(1);
    for layout in LAYOUTS.map(layout) {
        for text in texts(&layout, 9).skip(45).step_by(7).take(5) {
            let odds = random.pick(&[300, 2000, 6000]);
            shrunk(&layout, &text, |_| random.chance(odds));
        }
    }
}

#[test]
fn what_always_fails_becomes_the_least_input_at_once() {
    for (index, least) in [
        (0, "2 2|..|..|"),
        (4, "3 3|1 1 0|1 1 1|1 0 1|1 1 1|"),
        (6, "1 1 1|0|"),
        (7, "1|2 2 1|0 0|"),
        (10, "2 2 1|1 1|0 0|0 0|1 1 0|"),
        (16, "1||2|00|00|"),
        (17, "2 2 0|0 0|0 0||U|"),
    ] {
        let layout = layout(LAYOUTS[index]);
        for text in texts(&layout, 1).skip(50).step_by(5).take(20) {
            let (smallest, tries) = shrunk(&layout, &text, |_| true);
            assert!(smallest == lines(least) && tries < 20, "{tries} tries: {text} to {smallest}");
        }
    }
}

#[test]
fn a_wrong_step_shrinks_to_four_cells_though_ends_must_move() {
    for index in [0, 1] {
        for (text, tries) in
            all_shrunk(&layout(LAYOUTS[index]), |it| regions(it, true) != regions(it, false))
        {
            assert!(text.starts_with("2 2\n") && tries < 150, "{tries} tries: {text}");
        }
    }
}

#[test]
fn a_list_that_is_not_cleared_shrinks_to_two_cases_of_one_cell() {
    let fails = |text: &str| {
        let (mut lines, mut all) = (text.lines().skip(1).map(numbers), HashSet::new());
        while let Some(header) = lines.next() {
            let own: HashSet<_> =
                lines.by_ref().take(header[2] as usize).map(|it| (it[0], it[1])).collect();
            all.extend(&own);
            if count_regions(own, false) != count_regions(all.clone(), false) {
                return true;
            }
        }
        false
    };
    for (text, _) in all_shrunk(&layout(LAYOUTS[7]), fails) {
        assert_eq!(text.split_whitespace().count(), 11, "{text}");
    }
}

#[test]
fn a_place_follows_its_cell() {
    let layout = layout("--format 'R C; r c; table' --cells 0..1000 --sides 1..12");
    let fails = |text: &str| {
        let lines: Vec<_> = text.lines().map(numbers).collect();
        lines[1 + lines[1][0] as usize][lines[1][1] as usize - 1] >= 37
    };
    for (text, _) in all_shrunk(&layout, fails) {
        assert_eq!(text, lines("1 1|1 1|37|"));
    }
}

#[test]
fn a_failure_that_needs_a_long_side_keeps_only_that_in_few_tries() {
    let layout = layout("--format 'R C; grid' --cells '. #' --sides 1..300");
    let fails = |text: &str| text.lines().count() > 257;
    let text =
        texts(&layout, 1).find(|text| text.starts_with("300 300") && text.contains(".#")).unwrap();
    let (smallest, tries) = shrunk(&layout, &text, fails);
    assert!(
        smallest == format!("257 1\n{}", ".\n".repeat(257)) && tries < 80,
        "{tries} tries: {smallest}"
    );
}

#[test]
fn an_overflow_shrinks_to_the_fewest_cells_that_can_have_it() {
    let layout = layout("--format 'R C; table' --cells 0..1000000000");
    let fails = |text: &str| text.lines().skip(1).flat_map(numbers).sum::<i64>() >= 1 << 32;
    for (text, _) in all_shrunk(&layout, fails) {
        assert_eq!(text.split_whitespace().count(), 2 + 6, "{text}");
    }
}

#[test]
fn a_generators_sides_may_be_any_but_shrink_to_the_usual_least() {
    let mut args = LayoutArgs::augment_args(Command::new("")).get_matches_from([
        "",
        "--format",
        "R C; grid",
        "--cells",
        ".#",
    ]);
    let layout =
        LayoutArgs::from_arg_matches_mut(&mut args).unwrap().layout(true).unwrap().unwrap();
    assert_eq!(
        shrunk(&layout, &format!("1 99\n{}\n", "#".repeat(99)), |_| true).0,
        lines("1 2|..|")
    );
}

#[test]
fn it_stops_when_told_and_leaves_alone_what_it_cannot_read() {
    let (layout, mut tries) = (layout(LAYOUTS[0]), 0);
    let mut stop = |_: &str| {
        tries += 1;
        Ok(Trial::Stop)
    };
    assert!(!layout.shrink(&lines("3 3|.#.|#.#|.#.|"), &mut stop).unwrap());
    assert!(!layout.shrink("no input", &mut stop).unwrap());
    assert_eq!(tries, 1);
}
