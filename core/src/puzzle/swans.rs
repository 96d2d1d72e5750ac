//! The swans: a [`Connect`] on the water. The map is one plane, of the cells that are not ice.

use super::task::{Needs, PuzzleTask};
use super::{Answer, Description, Role, Symbol, Tile};
use crate::grid::{Layout, Size};
use crate::search::{Arena, Bisection, Connect, Detached, Error, Growth, NoCells};

pub const DESCRIPTION: Description = Description {
    name: "swans",
    number: 3197,
    summary: "the day on which melting ice lets two swans meet",
    symbols: &[
        Symbol::plain(".", "water", Tile::Water),
        Symbol::plain("X", "ice", Tile::Ice),
        Symbol::end("L", "swan", Tile::Water, Role::BothEnds),
    ],
    contest_sides: 1..=1500,
    judge_megabytes: 256,
    fields: &["day"],
    noun: "lake",
    by_rows: true,
    longest_side: 16_384,
    ..Description::USUAL
};

pub const fn needs(size: Size) -> Needs {
    let layout = Layout::new(size);
    // A route needs no planes for the ground and the walls, since the map is all there is.
    let routing = Connect::words_with_path(size) - 2 * layout.words();
    Needs { packing: 0, solving: layout.words() + Bisection::words(layout), routing }
}

/// Only one question is asked, so the ice may melt in the map itself.
pub fn solve(mut task: PuzzleTask<'_>) -> Result<Answer, Error> {
    let layout = Layout::new(task.size);
    let water = task.take_map(layout.words());
    let scratch = Arena::new(task.memory, Bisection::words(layout))?;
    let day = Bisection::new(layout, Growth::FREE, water, scratch).first_day(task.ends)?;
    Ok(Answer::Swans { day })
}

pub fn route(task: PuzzleTask<'_>) -> Result<(Answer, Detached), Error> {
    let mut connect = Connect::from_packed(task.size, task.first_plane(), NoCells, task.memory)?;
    let (day, path) = connect.path(task.ends[0], task.ends[1])?;
    Ok((Answer::Swans { day }, path.detach()))
}
