//! Digging from corner to corner: a [`Route`] on which each wall is a toll. The map is one plane,
//! of the cells that are not walls.

use super::task::{Needs, PuzzleTask, in_place};
use super::{Answer, Description, Problem, Symbol, Tile};
use crate::grid::Size;
use crate::search::{Detached, Error, NoCells, Route};

pub const DESCRIPTION: Description = Description {
    name: "dig",
    number: 1261,
    summary: "the fewest walls to dig through",
    columns_first: true,
    symbols: &[Symbol::plain("0", "open", Tile::Open), Symbol::plain("1", "wall", Tile::Wall)],
    fields: &["walls"],
    corner_to_corner: true,
    ..Description::USUAL
};

pub const fn needs(size: Size) -> Needs {
    Needs {
        packing: Needs::packing(size, 1),
        solving: Route::words_for_major_tolls(size),
        routing: Route::words_with_path(size),
    }
}

pub fn solve(task: PuzzleTask<'_>) -> Result<Answer, Error> {
    let [start, goal] = task.ends;
    Ok(Answer::number(Problem::Dig, in_place(&mut tolls(task))?.cost(start, goal)?.major))
}

pub fn route(task: PuzzleTask<'_>) -> Result<(Answer, Detached), Error> {
    let ([start, goal], route) = (task.ends, &mut tolls(task));
    let (cost, path) = in_place(route)?.path(start, goal)?;
    Ok((Answer::number(Problem::Dig, cost.major), path.detach()))
}

fn tolls(task: PuzzleTask<'_>) -> Result<Route<'_>, Error> {
    Route::from_packed(task.size, NoCells, task.obstacles(), NoCells, task.memory)
}
