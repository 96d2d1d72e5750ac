//! The forest: a [`Route`] on which garbage is the major toll, and being beside it the minor one.
//! The map is one plane, of the cells that are not garbage.

use super::task::{Needs, Task};
use super::{Answer, Description, Role, Symbol, Tile};
use crate::grid::{Size, Tiles};
use crate::search::{Cost, Detached, Error, Map, Route};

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
        packing: Tiles::new(size).words(),
        solving: Route::words(size),
        routing: Route::words_with_path(size),
    }
}

pub fn solve(task: Task<'_>) -> Result<Answer, Error> {
    let [start, flower] = task.ends;
    tolls(task).cost(start, flower).map(answer)
}

pub fn route(task: Task<'_>) -> Result<(Answer, Detached), Error> {
    let ([start, flower], mut route) = (task.ends, tolls(task));
    let (cost, path) = route.path(start, flower)?;
    Ok((answer(cost), path.detach()))
}

fn tolls(mut task: Task<'_>) -> Route<'_> {
    let garbage = task.repack(|size, arena, clear| arena.repacked(size, clear, false));
    let map = Map::new(task.size, &mut task.arena, |_, _| ());
    let (tiles, beside) = (map.tiles(), task.arena.take(garbage.len()));
    let garbage_in = |word| garbage.get(word).map_or(0, |&bits| bits);
    for (word, beside) in beside.iter_mut().enumerate() {
        *beside = tiles.beside(word, map.unvisited(word) & !garbage_in(word), garbage_in);
    }
    for (word, bit) in task.ends.map(|end| tiles.locate(end)) {
        beside[word] &= !bit;
    }
    Route::on(map, [garbage, beside], task.arena)
}

const fn answer(cost: Cost) -> Answer {
    Answer::Forest { garbage: cost.major, beside_garbage: cost.minor }
}
