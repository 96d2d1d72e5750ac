//! The forest: a [`Route`] on which garbage is the major toll, and being beside it the minor one.
//! The map is one plane, of the cells that are not garbage.

use super::task::{Needs, PuzzleTask, in_place};
use super::{Answer, Description, Role, Symbol, Tile};
use crate::grid::Size;
use crate::search::{Cost, Detached, Error, NoCells, Route};

pub const DESCRIPTION: Description = Description {
    name: "forest",
    number: 1445,
    summary: "the walk through, and then past, the least garbage",
    symbols: &[
        Symbol::plain(".", "clear", Tile::Clear),
        Symbol::plain("g", "garbage", Tile::Garbage),
        Symbol::end("S", "start", Tile::Clear, Role::Start),
        Symbol::end("F", "flower", Tile::Clear, Role::Goal),
    ],
    contest_sides: 3..=50,
    judge_seconds: 2,
    fields: &["garbage", "beside_garbage"],
    noun: "forest",
    ..Description::USUAL
};

pub const fn needs(size: Size) -> Needs {
    Needs {
        packing: Needs::packing(size, 1),
        solving: Route::words(size),
        routing: Route::words_with_path(size),
    }
}

pub fn solve(task: PuzzleTask<'_>) -> Result<Answer, Error> {
    let ([start, flower], route) = (task.ends, &mut garbage_tolls(task));
    let route = in_place(route)?;
    route.put_minor_tolls_beside_major([start, flower]);
    route.cost(start, flower).map(answer)
}

pub fn route(task: PuzzleTask<'_>) -> Result<(Answer, Detached), Error> {
    let ([start, flower], route) = (task.ends, &mut garbage_tolls(task));
    let route = in_place(route)?;
    route.put_minor_tolls_beside_major([start, flower]);
    let (cost, path) = route.path(start, flower)?;
    Ok((answer(cost), path.detach()))
}

fn garbage_tolls(task: PuzzleTask<'_>) -> Result<Route<'_>, Error> {
    Route::from_packed(task.size, NoCells, task.obstacles(), NoCells, task.memory)
}

const fn answer(cost: Cost) -> Answer {
    Answer::Forest { garbage: cost.major, beside_garbage: cost.minor }
}
