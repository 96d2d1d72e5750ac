//! What the examples print.

use std::fs;
use std::process::Command;

use gridtide_core::{Cell, Size};
use gridtide_tests::grid::{Grid, cells};
use gridtide_tests::program::Outcome;
use gridtide_tests::root;

/// An example's first line, with `_` for a number that depends on which of several equal paths is
/// taken, and the ends of the walk in its picture, if it has one.
type Example = (&'static str, &'static str, Option<[(usize, usize); 2]>);

const EXAMPLES: [Example; 5] = [
    ("burning_building", "Out at row 5, column 14 after 11 steps.", Some([(3, 5), (5, 14)])),
    ("control_loop", "At the goal after _ ticks.", Some([(5, 0), (5, 31)])),
    ("micromouse", "In the middle after _ plans.", Some([(30, 0), (14, 14)])),
    ("rover", "25 steps: 1 on sand, 0 beside a rock.", Some([(2, 0), (2, 15)])),
    ("stream", "The harbours are joined on day 32, found in _ bytes.", None),
];

#[test]
fn each_example_prints_its_result() {
    let folder = root().join("core/examples");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), EXAMPLES.len());
    for (name, headline, ends) in EXAMPLES {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(["run", "--locked", "--quiet", "--example", name]);
        let printed = Outcome::of(cargo.current_dir(root()), b"").success();
        let (first_line, picture) = printed.split_once('\n').unwrap();
        assert!(matches(first_line, headline), "{name}: {printed}");
        if let Some(ends) = ends {
            let source = fs::read_to_string(folder.join(name).with_extension("rs")).unwrap();
            let map =
                source.lines().filter_map(|line| line.strip_prefix("    b\"")?.strip_suffix("\","));
            let ends = ends.map(|(row, col)| Cell::new(row, col));
            assert!(shows_a_walk(&grid(map), &grid(picture.lines()), ends), "{name}: {printed}");
        }
    }
}

fn matches(line: &str, pattern: &str) -> bool {
    let Some((before, after)) = pattern.split_once('_') else { return line == pattern };
    let number = line.strip_prefix(before).and_then(|rest| rest.strip_suffix(after));
    number.is_some_and(|number| number.parse::<u32>().is_ok())
}

fn grid<'a>(lines: impl Iterator<Item = &'a str>) -> Grid<u8> {
    let rows = Vec::from_iter(lines.map(str::as_bytes));
    Grid::from_fn(Size::new(rows.len(), rows[0].len()), |cell| rows[cell.row][cell.col])
}

/// Whether `picture` is `map` with stars on open cells, which hang together and hold both ends.
fn shows_a_walk(map: &Grid<u8>, picture: &Grid<u8>, [start, goal]: [Cell; 2]) -> bool {
    let mut stars = picture.find(|&symbol| symbol == b'*');
    let is_faithful =
        |cell| picture[cell] == map[cell] || picture[cell] == b'*' && map[cell] != b'#';
    let has_both_ends = stars.contains(&start) && stars.contains(&goal);
    let mut reached = vec![start];
    while let Some(Cell { row, col }) = reached.pop() {
        let is_next = |star: &mut Cell| star.row.abs_diff(row).max(star.col.abs_diff(col)) <= 1;
        reached.extend(stars.extract_if(.., is_next));
    }
    picture.size == map.size
        && cells(map.size).all(is_faithful)
        && has_both_ends
        && stars.is_empty()
}
