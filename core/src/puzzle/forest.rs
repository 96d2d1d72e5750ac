//! The forest: a [`Route`] on which garbage is the major toll, and being beside it the minor one.
//! The map is one plane, of the cells that are not garbage.

use super::task::{Needs, PuzzleTask, in_place};
use super::{Answer, Description, Role, Symbol, Tile};
use crate::grid::{Cell, Layout, Size, WORD_BITS, Word};
use crate::search::{Cost, Detached, Error, MapPlane, NoCells, PackedCells, Route};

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
        packing: Needs::packing(size, 2),
        solving: Route::words(size),
        routing: Route::words_with_path(size),
    }
}

pub fn solve(task: PuzzleTask<'_>) -> Result<Answer, Error> {
    let [start, flower] = task.ends;
    in_place(&mut tolls(task))?.cost(start, flower).map(answer)
}

pub fn route(task: PuzzleTask<'_>) -> Result<(Answer, Detached), Error> {
    let ([start, flower], route) = (task.ends, &mut tolls(task));
    let (cost, path) = in_place(route)?.path(start, flower)?;
    Ok((answer(cost), path.detach()))
}

fn tolls(task: PuzzleTask<'_>) -> Result<Route<'_>, Error> {
    let garbage = task.obstacles();
    let beside = BesideGarbage { garbage, ends: &task.ends };
    Route::from_packed(task.size, NoCells, garbage, beside, task.memory)
}

/// The clear cells that have garbage as a neighbour, other than the two ends.
#[derive(Clone, Copy)]
struct BesideGarbage<'a> {
    garbage: MapPlane<'a>,
    ends: &'a [Cell; 2],
}

impl PackedCells<'_> for BesideGarbage<'_> {
    #[cfg_attr(not(target_os = "none"), inline(always))]
    fn word(self, layout: Layout, row: usize, strip: usize, memory: &[Word]) -> Word {
        let garbage = |row, strip| self.garbage.word(layout, row, strip, memory);
        let here = garbage(row, strip) & layout.strip_mask(strip);
        let mut beside = here << 1 | here >> 1;
        if row > 0 {
            beside |= garbage(row - 1, strip);
        }
        if row + 1 < layout.size().rows {
            beside |= garbage(row + 1, strip);
        }
        if strip > 0 {
            beside |= garbage(row, strip - 1) >> (WORD_BITS - 1);
        }
        if strip + 1 < layout.strips() {
            beside |= garbage(row, strip + 1) << (WORD_BITS - 1);
        }
        for end in self.ends.iter().filter(|end| end.row == row && end.col / WORD_BITS == strip) {
            beside &= !(1 << (end.col % WORD_BITS));
        }
        beside & !here
    }
}

const fn answer(cost: Cost) -> Answer {
    Answer::Forest { garbage: cost.major, beside_garbage: cost.minor }
}
