//! Tests of the whole module, through what it offers to the rest of the program.

mod generating;
mod habits;
mod like;
mod notation;
mod shrinking;

use std::collections::HashSet;

use super::InputLayout;
use crate::plumbing::trouble::{Result, Trouble};

/// One of each kind, as a command line has them.
const LAYOUTS: [&str; 24] = [
    "--format 'R C; grid' --cells '. #'",
    "--format 'N N; grid' --cells '.#SE' --count S=1 --count E=1",
    "--format 'C R; table' --cells '0 1 -1' --count 1=1.. --sides 1..9",
    "--format 'R C; grid' --cells '1 0' --at first=1 --at last=1",
    "--format 'R C; r0 c0 @0 0..3; table' --cells 0..1 --border 1 --sides 3..9",
    "--format 'R C; grid' --cells '. # J F' --count J=1 --count F=0..3 --border '#'",
    "--format 'C R H; table' --cells -1..1 --sides 1..5",
    "--format 'T=1..5; T*(C R K=1..40; K*(distinct c0 r0))'",
    "--format '*(C R; table); 0 0' --cells '0..2 9' --count 9=1",
    "--format '*(H R C; grid blank); 0 0 0' --cells '. # S E' --count S=1 --count E=1 --sides 1..4",
    "--format 'R C K=1..50; r c; table; K*(r c distinct 0..200)' --cells 0..10000",
    "--format 'N Q=1..9; grid; Q*(r c r+ c+)' --cells '. *'",
    "--format 'R C; 2*(distinct r c @.); grid' --cells '. #'",
    "--format 'R C; grid; K=0..R*C; K*(r c @# @S)' --cells '. # S' --count S=1",
    "--format 'R C; r c @. or r0 c0 @# or c r @.; grid' --cells '. #'",
    "--format '4x3; grid' --cells 'a..e'",
    "--format 'T=1..4; T*(blank; C; 2xC; grid)' --cells '0 1'",
    "--format 'R C K=0..9; table; K*[1..4]; 1..9*{UDLR}' --cells -1000000000000..1000000000000",
    "--format 'N A=1..20 max(5,A)..20; R=N; N*(N*[-5..5]); L=1..3; L*(1..N L|D)'",
    "--format 'R C; grid; R C; grid' --cells '. #' --count '#=2..5'",
    "--format '*(R C; grid)' --cells '. #' --sides 1..3",
    "--format 'R=1..3 C=20..30 K=1..min(5,C); 0..3*(r c); \"END\"'",
    "--format 'R C; grid' --cells '. # S E' --count S=1 --count E=1 --connected '. S E' --border '#'",
    "--format 'H R C; h r c @1; table' --cells 0..3 --connected 1..2 --sides 1..5",
];

fn parsed(line: &str) -> Result<InputLayout> {
    let words = shlex::split(line).unwrap();
    InputLayout::from_options(&words.iter().map(String::as_str).collect::<Vec<_>>())
}

#[track_caller]
fn layout(line: &str) -> InputLayout {
    parsed(line).unwrap()
}

#[track_caller]
fn message<T: std::fmt::Debug>(result: Result<T>) -> String {
    match result {
        Err(Trouble::Message(message)) => message,
        other => panic!("expected a message, got {other:?}"),
    }
}

fn texts(layout: &InputLayout, seed: u64) -> impl Iterator<Item = String> {
    layout.recipes(seed).map(|recipe| layout.text(&recipe).unwrap())
}

/// In tests, `|` ends a line.
fn lines(text: &str) -> String {
    text.replace('|', "\n")
}

fn numbers(line: &str) -> Vec<i64> {
    line.split_whitespace().map(|word| word.parse().unwrap()).collect()
}

/// Those between the `#` of a grid with a size line. A step that goes askew is down and left, or
/// back.
fn regions(text: &str, goes_askew: bool) -> usize {
    let rows = text.lines().skip(1).zip(0..);
    let cells = rows.flat_map(|(row, r)| {
        row.chars().zip(0..).filter(|it| it.0 != '#').map(move |(_, c)| (r, c))
    });
    count_regions(cells.collect(), goes_askew)
}

fn count_regions(mut cells: HashSet<(i64, i64)>, goes_askew: bool) -> usize {
    let steps =
        &[(0, 1), (0, -1), (1, 0), (-1, 0), (1, -1), (-1, 1)][..if goes_askew { 6 } else { 4 }];
    let mut count = 0;
    while let Some(&start) = cells.iter().next() {
        let mut stack = vec![start];
        while let Some((r, c)) = stack.pop() {
            if cells.remove(&(r, c)) {
                stack.extend(steps.iter().map(|(down, across)| (r + down, c + across)));
            }
        }
        count += 1;
    }
    count
}
