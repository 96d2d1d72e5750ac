//! A race against a [`Tide`](crate::Tide) of fire, off any edge of the map. That is two planes, of the floor and
//! of the fire.

use super::task::{Needs, PuzzleTask, in_place};
use super::{Answer, Description, Problem, Role, Symbol, Tile};
use crate::grid::Size;
use crate::search::{Detached, Error, Exit};

pub const DESCRIPTION: Description = Description {
    name: "fire",
    number: 4179,
    summary: "the quickest way off the map, ahead of the fire",
    symbols: &[
        Symbol::plain(".", "open", Tile::Open),
        Symbol::plain("#", "wall", Tile::Wall),
        Symbol::plain("F", "fire", Tile::Source),
        Symbol::end("J", "start", Tile::Open, Role::Start),
    ],
    contest_sides: 1..=1000,
    judge_megabytes: 256,
    fields: &["minutes"],
    no_way: "IMPOSSIBLE",
    noun: "fire",
    ..Description::USUAL
};

pub const fn needs(size: Size) -> Needs {
    Needs::of_tide(size)
}

pub fn solve(task: PuzzleTask<'_>) -> Result<Answer, Error> {
    let [start, _] = task.ends;
    let minutes = in_place(&mut task.into_tide())?.race(start, Exit::Border)?;
    Ok(Answer::number(Problem::Fire, minutes))
}

pub fn route(task: PuzzleTask<'_>) -> Result<(Answer, Detached), Error> {
    let ([start, _], tide) = (task.ends, &mut task.into_tide());
    let (minutes, path) = in_place(tide)?.race_path(start, Exit::Border)?;
    Ok((Answer::number(Problem::Fire, minutes), path.detach()))
}
