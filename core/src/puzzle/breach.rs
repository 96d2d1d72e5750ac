//! A [`Breach`] from corner to corner. The map is one plane, of the floor.

use super::task::{Needs, PuzzleTask, in_place};
use super::{Answer, Description, Problem, Symbol, Tile};
use crate::grid::Size;
use crate::search::{Breach, Detached, Error};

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
    let words = Breach::words(size);
    Needs { packing: Needs::packing(size, 0), solving: words, routing: words }
}

pub fn solve(task: PuzzleTask<'_>) -> Result<Answer, Error> {
    let [start, goal] = task.ends;
    Ok(Answer::number(Problem::Breach, in_place(&mut search(task))?.steps(start, goal)? + 1))
}

pub fn route(task: PuzzleTask<'_>) -> Result<(Answer, Detached), Error> {
    let ([start, goal], search) = (task.ends, &mut search(task));
    let path = in_place(search)?.path(start, goal)?;
    Ok((Answer::number(Problem::Breach, path.len() as u32), path.detach()))
}

fn search(task: PuzzleTask<'_>) -> Result<Breach<'_>, Error> {
    Breach::from_packed(task.size, task.obstacles(), task.memory)
}
