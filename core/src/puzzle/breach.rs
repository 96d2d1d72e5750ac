//! A [`Breach`] from corner to corner. The map is one plane, of the floor.

use super::task::{Needs, Task};
use super::{Answer, Description, Problem, Symbol, Tile};
use crate::grid::Size;
use crate::search::{Breach, Detached, Error, Map};

pub const DESCRIPTION: Description = Description {
    name: "breach",
    number: 2206,
    summary: "the shortest walk that may go through one wall",
    symbols: &[Symbol::plain("0", "open", Tile::Open), Symbol::plain("1", "wall", Tile::Wall)],
    contest_sides: 1..=1000,
    judge_seconds: 2,
    judge_megabytes: 192,
    fields: &["cells"],
    no_way: "-1",
    corner_to_corner: true,
    ..Description::USUAL
};

pub const fn needs(size: Size) -> Needs {
    Needs {
        packing: Map::words(size),
        solving: Breach::words(size),
        routing: Breach::words_with_path(size),
    }
}

pub fn solve(mut task: Task<'_>) -> Result<Answer, Error> {
    let [start, goal] = task.ends;
    let steps = Breach::on(task.repack(Map::from_strips), task.arena).steps(start, goal)?;
    Ok(Answer::number(Problem::Breach, steps + 1))
}

pub fn route(mut task: Task<'_>) -> Result<(Answer, Detached), Error> {
    let mut search = Breach::on(task.repack(Map::from_strips), task.arena);
    let path = search.path(task.ends[0], task.ends[1])?;
    Ok((Answer::number(Problem::Breach, path.len() as u32), path.detach()))
}
