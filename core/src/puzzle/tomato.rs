//! Ripening tomatoes: the last moment of a [`Tide`](crate::Tide). The map is two planes, of all the tomatoes and
//! of the ripe ones.

use super::task::{Needs, PuzzleTask, in_place};
use super::{Answer, Description, Form, Problem, Symbol, Tile};
use crate::grid::Size;
use crate::search::{Detached, Error, Extent};

pub const DESCRIPTION: Description = Description {
    name: "tomato",
    number: 7576,
    summary: "the day on which the last tomato ripens",
    columns_first: true,
    form: Form::Numbers,
    symbols: &[
        Symbol::plain("1", "ripe", Tile::Source),
        Symbol::plain("0", "unripe", Tile::Open),
        Symbol::plain("-1", "empty", Tile::Wall),
    ],
    contest_sides: 2..=1000,
    judge_megabytes: 256,
    fields: &["days"],
    no_way: "-1",
    noun: "crate of tomatoes",
    ..Description::USUAL
};

pub const fn needs(size: Size) -> Needs {
    Needs::of_tide(size)
}

pub fn solve(task: PuzzleTask<'_>) -> Result<Answer, Error> {
    answer(in_place(&mut task.into_tide())?.extent())
}

pub fn route(task: PuzzleTask<'_>) -> Result<(Answer, Detached), Error> {
    let made = &mut task.into_tide();
    let tide = in_place(made)?;
    let extent = tide.extent();
    let answer = answer(extent)?;
    let Some(last) = extent.last else { return Ok((answer, Detached::EMPTY)) };
    Ok((answer, tide.path_to(last.cell)?.detach()))
}

fn answer(extent: Extent) -> Result<Answer, Error> {
    let days = extent.last.map_or(0, |last| last.time);
    if extent.covers_all {
        Ok(Answer::number(Problem::Tomato, days))
    } else {
        Err(Error::Unreachable)
    }
}
