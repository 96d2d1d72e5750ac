//! What a picture shows: the map, the hazard at any moment, and the route.

use gridtide_core::puzzle::{Answer, Puzzle, Tile};
use gridtide_core::{Cell, Size, Source, Spread};

use super::look::{Look, SHADES};
use crate::contest::cells;
use crate::memory::Pages;
use crate::trouble::{Context, Result};

pub struct Solution<'a> {
    pub puzzle: Puzzle<'a>,
    pub answer: Answer,
    pub route: Vec<Cell>,
}

impl<'a> Solution<'a> {
    pub fn of(puzzle: Puzzle<'a>) -> Result<Self> {
        let mut memory = Pages::new(puzzle.route_words());
        let (answer, route) = puzzle.route(memory.as_mut()).context("cannot find the route")?;
        Ok(Self { puzzle, answer, route: route.collect() })
    }
}

pub struct Scene<'a> {
    puzzle: Puzzle<'a>,
    pub answer: Answer,
    pub route: &'a [Cell],
    /// When the lava, or the thaw, comes to each cell.
    change: Spread<'a>,
    /// The lowest and the highest land.
    pub heights: [u16; 2],
}

impl Scene<'_> {
    /// Sets the scene for as long as `draw` takes.
    pub fn with<T>(solution: &Solution<'_>, draw: impl FnOnce(&Scene<'_>) -> T) -> Result<T> {
        let Solution { puzzle, answer, ref route } = *solution;
        let size = puzzle.size();
        let sources = cells(size).filter_map(|cell| match puzzle.tile(cell)? {
            Tile::Vent { time } => Some(Source::new(cell, time.into())),
            Tile::Water => Some(Source::new(cell, 0)),
            _ => None,
        });
        let mut memory = Pages::new(Spread::words_without_walls(size));
        let change =
            Spread::without_walls(size, sources, memory.as_mut()).context("cannot draw")?;
        let heights =
            cells(size).fold([u16::MAX, 0], |[low, high], cell| match puzzle.tile(cell) {
                Some(Tile::Land { height }) => [low.min(height), high.max(height)],
                _ => [low, high],
            });
        Ok(draw(&Scene { puzzle, answer, route, change, heights }))
    }

    pub const fn size(&self) -> Size {
        self.puzzle.size()
    }

    /// The time, or the day, of the answer.
    pub const fn last_moment(&self) -> u32 {
        match self.answer {
            Answer::Volcano { time, .. } => time,
            Answer::Swans { day } => day,
            _ => 0,
        }
    }

    /// What `cell` is at `moment`, without the route.
    pub fn look(&self, cell: Cell, moment: u32) -> Look {
        let changed = || self.change.arrival(cell).is_some_and(|arrival| arrival <= moment);
        let is_garbage = |cell| self.puzzle.tile(cell) == Some(Tile::Garbage);
        match self.puzzle.tile(cell) {
            Some(Tile::Vent { time }) if u32::from(time) <= moment => Look::Vent,
            Some(Tile::Vent { .. }) => Look::Dormant,
            Some(Tile::Land { .. }) if changed() => Look::Lava,
            Some(Tile::Land { height }) => {
                let [above_lowest, range] =
                    [height, self.heights[1]].map(|h| u32::from(h - self.heights[0]));
                Look::Land((above_lowest * u32::from(SHADES - 1) / range.max(1)) as u8)
            }
            Some(Tile::Water) => Look::Water,
            Some(Tile::Ice) if changed() => Look::Melted,
            Some(Tile::Ice) => Look::Ice,
            Some(Tile::Garbage) => Look::Garbage,
            _ if cell.neighbours(self.size()).any(is_garbage) => Look::Beside,
            _ => Look::Clear,
        }
    }

    /// The answer in words.
    pub fn sentence(&self) -> String {
        let (steps, end) = (self.route.len() - 1, self.route[self.route.len() - 1]);
        let count = |count: usize, noun: &str| {
            format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
        };
        match self.answer {
            Answer::Volcano { height, time } => format!(
                "The walker reaches height {height} at row {}, column {} at time {time}.",
                end.row + 1,
                end.col + 1
            ),
            Answer::Swans { day } => {
                format!("The swans meet on day {day}, by a swim of {}.", count(steps, "step"))
            }
            Answer::Forest { garbage, beside_garbage } => format!(
                "The walk of {} crosses {} of garbage, and {beside_garbage} beside it.",
                count(steps, "step"),
                count(garbage as usize, "cell")
            ),
            answer => format!("The answer is {answer}."),
        }
    }
}
