//! The maze: a [`Shortest`] way from corner to corner. The map is one plane, of the floor.

use super::task::{Needs, Task};
use super::{Answer, Description, Problem, Symbol, Tile};
use crate::grid::Size;
use crate::search::{Detached, Error, Map, Shortest};

pub const DESCRIPTION: Description = Description {
    name: "maze",
    number: 2178,
    summary: "the shortest walk through a maze",
    symbols: &[Symbol::plain("1", "open", Tile::Open), Symbol::plain("0", "wall", Tile::Wall)],
    contest_sides: 2..=100,
    judge_megabytes: 192,
    fields: &["cells"],
    no_way: "-1",
    noun: "maze",
    corner_to_corner: true,
    ..Description::USUAL
};

pub const fn needs(size: Size) -> Needs {
    Needs {
        packing: Map::words(size),
        solving: Shortest::words(size),
        routing: Shortest::words(size),
    }
}

pub fn solve(mut task: Task<'_>) -> Result<Answer, Error> {
    let [start, goal] = task.ends;
    let steps = Shortest::on(task.repack(Map::from_strips), task.arena).steps(start, goal)?;
    Ok(Answer::number(Problem::Maze, steps + 1))
}

pub fn route(mut task: Task<'_>) -> Result<(Answer, Detached), Error> {
    let mut search = Shortest::on(task.repack(Map::from_strips), task.arena);
    let path = search.path(task.ends[0], task.ends[1])?;
    Ok((Answer::number(Problem::Maze, path.len() as u32), path.detach()))
}
