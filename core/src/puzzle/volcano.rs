//! The volcano: a [`Spread`] without walls, and an [`Escape`] to which the vents are walls.

use core::array;
use core::ops::Range;

use super::task::{Needs, PuzzleTask, in_place};
use super::{Answer, Description, Form, Tile};
use crate::grid::{Cell, Layout, Size, Word};
use crate::kernel::Kernels;
use crate::search::{Detached, Error, Escape, Source, Spread, words_for};

pub const DESCRIPTION: Description = Description {
    name: "volcano",
    number: 16569,
    summary: "the highest ground that a walker reaches ahead of the lava",
    form: Form::Island,
    fields: &["height", "time"],
    ..Description::USUAL
};

/// The map is a number for each cell, and then a plane of vents.
pub const fn map_words(layout: Layout) -> usize {
    number_words(layout) + layout.words()
}

const fn number_words(layout: Layout) -> usize {
    words_for::<u16>(layout.cells())
}

pub const fn needs(size: Size) -> Needs {
    let lava = Spread::words_without_walls(size);
    Needs {
        packing: lava + Needs::packing(size, 0),
        solving: number_words(Layout::new(size)) + lava + Escape::words(size),
        routing: lava + Escape::words_with_path(size),
    }
}

pub fn solve(mut task: PuzzleTask<'_>) -> Result<Answer, Error> {
    let island = Island::of(&mut task);
    summit(island, in_place(&mut escape(island, task))?).map(|(answer, _)| answer)
}

pub fn route(mut task: PuzzleTask<'_>) -> Result<(Answer, Detached), Error> {
    let island = Island::of(&mut task);
    let made = &mut escape(island, task);
    let escape = in_place(made)?;
    let (answer, summit) = summit(island, escape)?;
    Ok((answer, escape.path(island.start, summit)?.detach()))
}

#[derive(Clone, Copy)]
struct Island<'m> {
    layout: Layout,
    numbers: &'m [u16],
    start: Cell,
}

impl<'m> Island<'m> {
    /// Leaves the plane of vents as the task's map.
    fn of(task: &mut PuzzleTask<'m>) -> Self {
        let layout = Layout::new(task.size);
        let numbers = bytemuck::cast_slice(task.borrow_map(number_words(layout)));
        Self { layout, numbers, start: task.ends[0] }
    }
}

/// Out of line, so that its temporary values are not on a board's stack during the search.
#[inline(never)]
fn escape<'m>(
    Island { layout, numbers, .. }: Island<'_>,
    task: PuzzleTask<'m>,
) -> Result<Escape<'m>, Error> {
    let (vents, PuzzleTask { size, kept, memory, .. }) = (task.first_plane(), task);
    let (memory, for_lava) = memory.split_at_mut(memory.len() - Spread::words_without_walls(size));
    let eruption = |vent| Source::new(vent, numbers[layout.index(vent)].into());
    let eruptions = layout.cells_in(kept.unwrap_or(memory)).map(eruption);
    Escape::from_packed(&Spread::without_walls(size, eruptions, for_lava)?, vents, memory)
}

#[inline(never)]
fn summit(island: Island<'_>, escape: &mut Escape<'_>) -> Result<(Answer, Cell), Error> {
    let Island { layout, numbers, start } = island;
    let ceiling = |[rows, cols]: &[Range<usize>; 2]| {
        // Eight at once, though some may be beyond the tile, since that is one instruction.
        let highest = rows.clone().try_fold([0; 8], |highest, row| {
            let eight: &[u16; 8] =
                numbers[layout.index(Cell::new(row, cols.start))..].first_chunk()?;
            Some(array::from_fn(|col| eight[col].max(highest[col])))
        });
        highest?.into_iter().max()
    };
    let (height, summit) = escape.best_below(start, |cell| numbers[layout.index(cell)], ceiling)?;
    Ok((Answer::Volcano { height: height.into(), time: summit.time }, summit.cell))
}

/// A map that is being read.
pub struct IslandWriter<'m> {
    layout: Layout,
    vents: &'m mut [Word],
    numbers: &'m mut [u16],
}

impl<'m> IslandWriter<'m> {
    pub fn new(layout: Layout, memory: &'m mut [Word]) -> Self {
        let (numbers, vents) = memory[..map_words(layout)].split_at_mut(number_words(layout));
        Self { layout, vents, numbers: bytemuck::cast_slice_mut(numbers) }
    }

    pub fn clear_vents(&mut self) {
        self.vents.fill(0);
    }

    /// The heights from `cell` to the end of its row.
    pub fn rest_of_row(&mut self, cell: Cell) -> &mut [u16] {
        &mut self.numbers[self.layout.index(cell)..][..self.layout.size().cols - cell.col]
    }

    /// Gets ready for a vent that may or may not be on the map.
    #[inline]
    pub fn expect_vent(&self, kernels: Kernels, cell: Cell) {
        let index = cell.row.wrapping_mul(self.layout.size().cols).wrapping_add(cell.col);
        self.numbers.get(index).inspect(|&number| kernels.prefetch(number));
    }

    /// No one stands on a vent, so its time takes the place of its height.
    #[inline]
    pub fn add_vent(&mut self, cell: Cell, time: u16) {
        let number = &mut self.numbers[self.layout.index(cell)];
        *number = if self.layout.get(self.vents, cell) { time.min(*number) } else { time };
        self.layout.set(self.vents, cell);
    }
}

/// What `cell` of a stored `map` holds.
pub fn tile(layout: Layout, map: &[Word], cell: Cell) -> Tile {
    let (numbers, vents) = map.split_at(number_words(layout));
    let number = bytemuck::cast_slice(numbers)[layout.index(cell)];
    if layout.get(vents, cell) {
        Tile::Vent { time: number }
    } else {
        Tile::Land { height: number }
    }
}
