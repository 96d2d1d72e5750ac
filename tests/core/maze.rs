//! Micromouse mazes: the search against a naive one, and the text form.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

use fastrand::Rng;
use gridtide_core::maze::{self, Heading, MAX_SIDE, MAX_TURN_COST, Maze, Rules, Totals, Wall};
use gridtide_core::{Cell, Error, Size, Word};
use gridtide_tests::seeded;
use proptest::prelude::*;

use crate::dirty;

type Owned = Maze<Vec<Word>>;

const SMALL: &str = "\
o---o---o---o
| G .       |
o   o . o   o
|   | S     |
o---o---o---o
";

fn cells(Size { rows, cols }: Size) -> impl Iterator<Item = Cell> {
    (0..rows).flat_map(move |row| (0..cols).map(move |col| Cell::new(row, col)))
}

fn random_maze(rng: &mut Rng) -> Owned {
    let size = Size::new(rng.usize(1..=12), rng.usize(1..=12));
    let (mut maze, walled) = (Maze::new(size, dirty(maze::words(size))).unwrap(), rng.f64() / 3.0);
    for (cell, side) in cells(size).flat_map(|cell| Heading::ALL.map(|side| (cell, side))) {
        if rng.f64() < walled {
            maze.set_wall(cell, side, [Wall::Closed, Wall::Closed, Wall::Unknown][rng.usize(..3)])
                .unwrap();
        }
    }
    for _ in 0..rng.usize(1..4) {
        let mut any_cell = || Cell::new(rng.usize(..size.rows), rng.usize(..size.cols));
        maze.set_start(any_cell()).unwrap();
        maze.set_goal(any_cell(), true).unwrap();
    }
    maze
}

/// Dijkstra's algorithm forwards, with all four headings.
fn naive_cost(maze: &Owned, rules: Rules) -> Option<u32> {
    let (mut queue, mut done) = (BinaryHeap::from([Reverse((0, maze.start(), 0))]), HashSet::new());
    while let Some(Reverse((cost, cell, facing))) = queue.pop() {
        if maze.is_goal(cell) {
            return Some(cost);
        }
        if done.insert((cell, facing)) {
            queue.extend(
                [1, 3].map(|by| Reverse((cost + rules.turn_cost, cell, (facing + by) % 4))),
            );
            let wall = maze.wall(cell, Heading::ALL[facing]);
            if wall == Wall::Open || wall == Wall::Unknown && rules.unknown_is_open {
                let (row, col) = (cell.row + [0, 1, 2, 1][facing], cell.col + [1, 2, 1, 0][facing]);
                queue.push(Reverse((cost + 10, Cell::new(row - 1, col - 1), facing)));
            }
        }
    }
    None
}

fn text_of(maze: &Owned) -> String {
    let Size { rows, cols } = maze.size();
    let mut text = String::new();
    for row in 0..=rows {
        let each = |draw: &dyn Fn(Cell) -> String| -> String {
            (0..cols).map(|col| draw(Cell::new(row, col))).collect()
        };
        text += &each(&|cell| {
            ["+   ", "+---", "+ . "][maze.wall(cell, Heading::North) as usize].into()
        });
        text += "+\n";
        if row < rows {
            text += &each(&|cell| {
                let wall = [' ', '|', '.'][maze.wall(cell, Heading::West) as usize];
                let start = if cell == maze.start() { 'S' } else { ' ' };
                format!("{wall}{start}{} ", if maze.is_goal(cell) { 'G' } else { ' ' })
            });
            text += "|\n";
        }
    }
    text
}

fn read(text: &str) -> Result<Owned, String> {
    maze::read(text, dirty(maze::words(Size::new(MAX_SIDE, MAX_SIDE)))).map_err(|e| e.to_string())
}

fn totals(maze: &Owned, rules: Rules) -> Result<Totals, Error> {
    maze.route(rules, &mut dirty(maze::search_words(maze.size()))).map(|route| route.totals())
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn the_route_is_the_cheapest(seed: u64) {
        let rng = &mut Rng::with_seed(seed);
        let maze = random_maze(rng);
        let turn_cost = [0, 1, 7, 10, 25, MAX_TURN_COST][rng.usize(..6)];
        let rules = Rules { turn_cost, unknown_is_open: rng.bool() };
        let cost = maze.route(rules, &mut dirty(maze::search_words(maze.size()))).map(|route| {
            let Totals { length, turns, cost } = maze.walk(rules, route.cells()).unwrap();
            assert_eq!(length as usize + 1, route.cells().count());
            assert_eq!(cost, 10 * length + turn_cost * turns);
            cost
        });
        prop_assert_eq!(cost, naive_cost(&maze, rules).ok_or(Error::Unreachable));
    }

    #[test]
    fn a_maze_is_read_as_it_was_written(seed: u64) {
        let text = text_of(&random_maze(&mut Rng::with_seed(seed)));
        prop_assert_eq!(text_of(&read(&text).unwrap()), text);
    }
}

#[test]
fn a_turn_search_may_begin_with_any_heading_and_reports_a_cost_that_does_not_fit() {
    let size = Size::new(2, 3);
    let cost = |facing, each: u32| {
        let move_cost = |_, _| Some(each);
        let search =
            maze::TurnSearch { size, start: Cell::new(0, 0), facing, turn_cost: 100, move_cost };
        let mut scratch = dirty(maze::search_words(size));
        search.cheapest([Cell::new(0, 2)], &mut scratch).map(|(cost, cells)| (cost, cells.count()))
    };
    assert_eq!(cost(None, 1), Ok((2, 3)));
    assert_eq!(Heading::ALL.map(|facing| cost(Some(facing), 1).unwrap().0), [102, 2, 102, 202]);
    assert_eq!(cost(None, 1 << 30), Err(Error::TooLarge));
    assert_eq!(cost(None, u32::MAX), Err(Error::TooLarge));
}

#[test]
fn unknown_walls_are_closed_unless_the_rules_open_them() {
    let maze = read(SMALL).unwrap();
    assert_eq!(totals(&maze, Rules::default()), Err(Error::Unreachable));
    let rules = Rules { turn_cost: 15, unknown_is_open: true };
    assert_eq!(totals(&maze, rules), Ok(Totals { length: 2, turns: 1, cost: 35 }));
}

#[test]
fn a_walk_goes_from_the_start_to_a_goal_and_through_no_wall() {
    let (maze, rules) = (read(SMALL).unwrap(), Rules { turn_cost: 1, unknown_is_open: true });
    let walk = |path: &[[usize; 2]]| maze.walk(rules, path.iter().map(|&[r, c]| Cell::new(r, c)));
    let detour = [[1, 1], [1, 2], [0, 2], [0, 1], [0, 0]];
    assert_eq!(walk(&detour), Some(Totals { length: 4, turns: 3, cost: 43 }));
    for path in [&detour[1..], &detour[..4], &[[1, 1], [1, 0], [0, 0]], &[[1, 1], [0, 0]], &[]] {
        assert_eq!(walk(path), None, "{path:?}");
    }
    let waypoints = maze::waypoints(detour.map(|[row, col]| Cell::new(row, col)));
    assert!(waypoints.map(|cell| [cell.row, cell.col]).eq([[1, 1], [1, 2], [0, 2], [0, 0]]));
}

#[test]
fn the_largest_maze_is_solved_at_the_highest_turn_cost() {
    let size = Size::new(MAX_SIDE, MAX_SIDE);
    let mut maze = Maze::new(size, dirty(maze::words(size))).unwrap();
    // One corridor winds through every row.
    for cell in cells(size).filter(|cell| cell.col != [0, MAX_SIDE - 1][cell.row % 2]) {
        maze.set_wall(cell, Heading::North, Wall::Closed).unwrap();
    }
    maze.set_goal(Cell::new(0, 0), true).unwrap();
    let maze = read(&text_of(&maze)).unwrap();
    let with_turns_at = |turn_cost| totals(&maze, Rules { turn_cost, ..Rules::default() });
    assert_eq!(with_turns_at(MAX_TURN_COST).map(|all| (all.length, all.turns)), Ok((65_535, 511)));
    assert_eq!(with_turns_at(MAX_TURN_COST + 1), Err(Error::TooLarge));
}

#[test]
fn without_marks_the_route_leads_from_the_bottom_left_to_the_centre() {
    let maze = read(&SMALL.replace(['S', 'G'], " ")).unwrap();
    assert_eq!(maze.start(), Cell::new(1, 0));
    assert!(maze.goals().eq([Cell::new(0, 1), Cell::new(1, 1)]));
}

#[test]
fn a_maze_is_the_same_however_it_was_saved() {
    for text in [
        SMALL.trim_end().to_owned(),
        SMALL.replace('\n', "\r\n"),
        SMALL.replace('\n', "\r"),
        SMALL.replace('\n', "\r\r\n"),
        SMALL.replace('\n', " \t\n\t  "),
        SMALL.replace(' ', "\u{A0}"),
        SMALL.to_lowercase(),
        format!("\u{FEFF}{SMALL}\u{1A}"),
        format!("our 2nd final\n\n```\n{SMALL}```\n"),
        format!("{SMALL}\n| mouse | time |\n"),
        format!("{SMALL}{SMALL}"),
    ] {
        assert_eq!(
            read(&text).map(|maze| text_of(&maze)),
            Ok(text_of(&read(SMALL).unwrap())),
            "{text:?}"
        );
    }
}

#[test]
fn a_fault_is_named_with_its_place() {
    let change = |from, to| SMALL.replacen(from, to, 1);
    let tall = format!("o---o\n{}", "|   |\no---o\n".repeat(MAX_SIDE + 1));
    for (text, message) in [
        ("a title\n".into(), "line 2, column 1: found the end of the text, expected the top wall"),
        (change("---", "--"), "line 1, column 4: found 'o', expected the top wall"),
        (change("G", "\x1B"), "line 2, column 3: found U+001B, expected a space, 'S', 'G' or 'E'"),
        (change("G", "S"), "line 4, column 7: found 'S', expected only one start"),
        (change(" . o", "- -o"), "line 3, column 7: found ' ', expected '---'"),
        (change("o . o", "  . o"), "line 3, column 5: found ' ', expected a post"),
        (change("  |\n", "\n"), "line 2, column 11: found the end of the line, expected a space"),
        (change("|\n", "| |\n"), "line 2, column 15: found '|', expected the line to end"),
        (SMALL[..42].into(), "line 4, column 1: found the end of the text, expected more of"),
        (tall, "line 514, column 1: found '|', expected a maze of at most 256 cells a side"),
        ("o---".repeat(300), "line 1, column 1026: found '-', expected a maze of at most 256"),
    ] {
        let error = read(&text).unwrap_err();
        assert!(error.starts_with(message), "{error}");
    }
    let error = maze::read(SMALL, []).unwrap_err().to_string();
    assert_eq!(error, "line 2, column 1: found '|', expected a smaller maze: the memory is full");
}

#[test]
fn a_wall_off_the_maze_is_an_error_and_one_on_its_border_is_not() {
    let mut maze = read(SMALL).unwrap();
    let beyond = Cell::new(maze.size().rows, 0);
    assert_eq!(maze.set_wall(beyond, Heading::North, Wall::Closed), Err(Error::OutsideGrid));
    assert_eq!(maze.set_wall(Cell::new(0, 0), Heading::North, Wall::Closed), Ok(()));
}
