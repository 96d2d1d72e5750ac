//! The maze: a [`Shortest`] way from corner to corner. The map is one plane, of the floor.

use super::task::{Needs, PuzzleTask, in_place};
use super::{Answer, Description, Problem, Symbol, Tile};
use crate::grid::Size;
use crate::search::{Detached, Error, Shortest};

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
    let words = Shortest::words(size);
    Needs { packing: Needs::packing(size, 0), solving: words, routing: words }
}

pub fn solve(task: PuzzleTask<'_>) -> Result<Answer, Error> {
    let [start, goal] = task.ends;
    Ok(Answer::number(Problem::Maze, in_place(&mut search(task))?.steps(start, goal)? + 1))
}

pub fn route(task: PuzzleTask<'_>) -> Result<(Answer, Detached), Error> {
    let ([start, goal], search) = (task.ends, &mut search(task));
    let path = in_place(search)?.path(start, goal)?;
    Ok((Answer::number(Problem::Maze, path.len() as u32), path.detach()))
}

fn search(task: PuzzleTask<'_>) -> Result<Shortest<'_>, Error> {
    Shortest::from_packed(task.size, task.obstacles(), task.memory)
}
