//! A race against a [`Tide`](crate::Tide) of water, to a den that it cannot enter. The map is two planes, of the
//! floor and of the water.

use super::task::{Needs, PuzzleTask, in_place};
use super::{Answer, Description, Problem, Role, Symbol, Tile};
use crate::grid::Size;
use crate::search::{Detached, Error, Exit};

pub const DESCRIPTION: Description = Description {
    name: "flood",
    number: 3055,
    summary: "the quickest way to a den, ahead of the water",
    symbols: &[
        Symbol::plain(".", "open", Tile::Open),
        Symbol::plain("X", "rock", Tile::Wall),
        Symbol::plain("*", "water", Tile::Source),
        Symbol::end("S", "start", Tile::Open, Role::Start),
        Symbol::end("D", "den", Tile::Open, Role::Goal),
    ],
    contest_sides: 1..=50,
    fields: &["minutes"],
    no_way: "KAKTUS",
    noun: "flood",
    ..Description::USUAL
};

pub const fn needs(size: Size) -> Needs {
    Needs::of_tide(size)
}

pub fn solve(task: PuzzleTask<'_>) -> Result<Answer, Error> {
    let [start, den] = task.ends;
    let minutes = in_place(&mut task.into_tide())?.race(start, Exit::Refuge(den))?;
    Ok(Answer::number(Problem::Flood, minutes))
}

pub fn route(task: PuzzleTask<'_>) -> Result<(Answer, Detached), Error> {
    let ([start, den], tide) = (task.ends, &mut task.into_tide());
    let (minutes, path) = in_place(tide)?.race_path(start, Exit::Refuge(den))?;
    Ok((Answer::number(Problem::Flood, minutes), path.detach()))
}
