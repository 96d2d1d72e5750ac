//! The inputs keep their promises, and reach what finds mistakes.

use std::collections::HashSet;

use super::{LAYOUTS, layout, numbers, regions, texts};
use crate::layout::{InputLayout, USUAL_RUN};

#[test]
fn every_input_keeps_its_layout_and_most_differ() {
    for line in LAYOUTS {
        let layout = layout(line);
        let texts: Vec<String> = texts(&layout, 1).take(300).collect();
        for text in &texts {
            assert_eq!(layout.check(text), Ok(()), "{line}\n{text}");
            assert!(
                text.ends_with('\n') && !text.contains(" \n") && !text.contains("\n "),
                "{text:?}"
            );
        }
        assert!(texts.iter().collect::<HashSet<_>>().len() > 200, "{line}");
    }
}

#[test]
fn the_seed_and_the_options_decide_the_inputs() {
    let first = layout(LAYOUTS[5]);
    let again =
        InputLayout::from_options(&first.options().iter().map(String::as_str).collect::<Vec<_>>())
            .unwrap();
    assert!(texts(&first, 7).take(99).eq(texts(&again, 7).take(99)));
    assert!(texts(&first, 7).take(99).ne(texts(&first, 8).take(99)));
    assert!(first.recipes(1).nth(3 * USUAL_RUN).is_some());
}

/// Without the layout's own reader, which could share a mistake with its generator.
#[test]
fn promises_hold_for_another_reader() {
    let layout = layout(
        "--format 'C R K=1..30; K*(distinct c0 r0 @.); grid' --cells '. # S' --count S=1 --border '#'",
    );
    for text in texts(&layout, 2).take(400) {
        let lines: Vec<&str> = text.lines().collect();
        let [cols, rows, listed] = numbers(lines[0])[..] else { panic!("{text}") };
        let (places, grid) = lines[1..].split_at(listed as usize);
        assert!(grid.len() == rows as usize && grid.iter().all(|row| row.len() == cols as usize));
        assert!(grid.iter().all(|row| row.starts_with('#') && row.ends_with('#')), "{text}");
        assert!([grid[0], grid[grid.len() - 1]].concat().bytes().all(|it| it == b'#'), "{text}");
        assert_eq!(
            (text.matches('S').count(), places.iter().collect::<HashSet<_>>().len()),
            (1, places.len())
        );
        for place in places.iter().map(|line| numbers(line)) {
            assert_eq!(grid[place[1] as usize].as_bytes()[place[0] as usize], b'.', "{text}");
        }
    }
}

#[test]
fn the_limits_are_reached_early() {
    let layout = layout("--format 'R C K=-7..1000000; table' --cells 1..1000000000 --sides 1..60");
    let texts: Vec<String> = texts(&layout, 3).take(200).collect();
    let headers: Vec<Vec<i64>> =
        texts.iter().map(|text| numbers(text.lines().next().unwrap())).collect();
    assert!(headers[..50].iter().all(|header| header[0] <= 3 && header[1] <= 3));
    for sides in [[1, 1], [1, 60], [60, 1], [60, 60]] {
        assert!(headers.iter().any(|header| header[..2] == sides), "{sides:?}");
    }
    assert!([-7, 0, 1_000_000].iter().all(|&end| headers.iter().any(|header| header[2] == end)));
    assert!(texts.iter().any(|text| text.matches("1000000000").count() == 3600));
}

#[test]
fn every_symbol_comes_to_every_corner_early() {
    let layout =
        layout("--format 'R C; grid' --cells '. # S E' --count S=1 --count E=1 --sides 8..20");
    let mut seen = HashSet::new();
    for text in texts(&layout, 4).take(200) {
        let rows: Vec<&[u8]> = text.lines().skip(1).map(str::as_bytes).collect();
        let corners = [rows[0], rows[rows.len() - 1]].map(|row| [row[0], row[row.len() - 1]]);
        seen.extend(corners.into_iter().flatten().enumerate());
    }
    assert_eq!(seen.len(), 16);
}

#[test]
fn a_maze_joins_its_corners_whatever_the_sides() {
    for side in [20, 21] {
        let layout =
            layout(&format!("--format 'N; grid' --cells '. #' --at last=. --sides {side}"));
        let maze = layout.recipes(1).find(|it| it.to_string() == "a full-size maze").unwrap();
        let text = layout.text(&maze).unwrap();
        assert!(regions(&text, false) == 1 && text.matches('#').count() > 150, "{text}");
    }
}

#[test]
fn a_large_case_comes_before_a_small_one_and_lists_fill_their_grids() {
    let (mut has_large_then_small, mut has_full_list) = (false, false);
    for text in texts(&layout(LAYOUTS[7]), 5).take(200) {
        let headers: Vec<Vec<i64>> =
            text.lines().map(numbers).filter(|line| line.len() == 3).collect();
        has_large_then_small |=
            headers.windows(2).any(|pair| pair[0][..2] == [12, 12] && pair[1][0] < 6);
        has_full_list |=
            headers.iter().any(|header| header[2] == header[0] * header[1] && header[2] > 8);
    }
    assert!(has_large_then_small && has_full_list);
}

#[test]
fn connected_grids_are_made_directly_at_every_size_and_keep_their_walls() {
    let layout = layout(
        "--format 'R C; grid' --cells '. # S E' --count S=1 --count E=1 --connected '. S E' --sides 2..60",
    );
    let mut walled = 0;
    for recipe in layout.recipes(6).take(400) {
        let text = layout.text(&recipe).unwrap();
        assert_eq!(regions(&text, false), 1, "{text}");
        if recipe.to_string().contains("full-size") {
            assert!(text.starts_with("60 60\n"), "{recipe}: {text}");
            walled += usize::from(text.matches('#').count() > 1000);
        }
    }
    assert!(walled >= 10, "{walled}");
}

#[test]
fn a_table_of_numbers_slopes_each_way_early() {
    let layout = layout("--format 'R C; table' --cells 1..10000 --sides 1..40");
    let full = texts(&layout, 1).take(200).filter(|text| text.starts_with("40 40"));
    let tables = Vec::from_iter(full.map(|text| Vec::from_iter(text.lines().skip(1).map(numbers))));
    for order in [i64::lt, i64::gt] {
        let slopes = |rows: &Vec<Vec<i64>>| {
            rows.iter().all(|row| row.is_sorted_by(order))
                && (0..40)
                    .all(|col| rows.is_sorted_by(|upper, lower| order(&upper[col], &lower[col])))
        };
        assert!(tables.iter().any(slopes));
    }
}
