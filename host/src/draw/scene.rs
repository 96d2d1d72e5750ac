//! What a picture shows: a sample of the map's cells, each as it is at any moment.
//!
//! A picture has fewer pixels than a large map has cells. The sample is taken once, so that each
//! frame then costs only its pixels.

use gridtide_core::{Cell, Size};

use super::change::NEVER;
use super::look::SHADES;
use super::{Look, Looks, Map, Walk};
use crate::plumbing::room;
use crate::plumbing::trouble::Result;
use crate::puzzles;
use crate::puzzles::solution::Solution;

pub struct Scene<'a> {
    pub solution: &'a Solution<'a>,
    pub looks: &'static Looks,
    pub map: Map<'a>,
    /// Every look that the ground may have.
    pub palette: Vec<Look>,
    /// How many of the map's rows and columns are in the sample.
    pub size: Size,
    /// For each sample, its place in the palette before the change and after it.
    shades: Vec<[u8; 2]>,
    /// For each sample, when it changes. Empty if the map stays as it is.
    arrivals: Vec<u32>,
    /// The time, or the day, of the answer. Where there is no way, that of the last change.
    pub last_moment: u32,
}

impl<'a> Scene<'a> {
    /// Takes the whole map if it is no larger than `most`.
    pub fn new(solution: &'a Solution<'a>, most: Size) -> Result<Self> {
        let (puzzle, whole) = (solution.puzzle, solution.puzzle.size());
        let (kind, map) = (puzzles::kind(puzzle.problem()), Map::new(puzzle));
        let looks = kind.looks();
        let size = Size::new(whole.rows.min(most.rows), whole.cols.min(most.cols));
        let spaced = |count: usize, of: usize| -> Vec<usize> {
            (0..count).map(|at| (2 * at + 1) * of / (2 * count)).collect()
        };
        let (rows, cols) = (spaced(size.rows, whole.rows), spaced(size.cols, whole.cols));
        let arrivals = looks.change.map(|change| change.spreads.arrivals(&puzzle, &rows, &cols));
        let arrivals = arrivals.transpose()?.unwrap_or_default();

        let palette: Vec<Look> =
            looks.ground.iter().copied().chain((0..SHADES).map(Look::land)).collect();
        let place =
            |look: Look| palette.iter().take_while(|known| known.colour != look.colour).count();
        let mut shades = room::for_values(size.rows * size.cols)?;
        for &row in &rows {
            let looks = cols.iter().map(|&col| kind.look(&map, Cell::new(row, col)));
            shades.extend(looks.map(|looks| looks.map(|look| place(look) as u8)));
        }

        let last_moment = match (looks.change, solution.value()) {
            (None, _) => 0,
            (Some(change), Some(moment)) if change.walk == Walk::After => moment,
            (Some(_), Some(_)) => solution.route.steps() as u32,
            (Some(_), None) => {
                arrivals.iter().copied().filter(|&time| time < NEVER).max().unwrap_or(0)
            }
        };
        Ok(Self { solution, looks, map, palette, size, shades, arrivals, last_moment })
    }

    pub fn walk(&self) -> Option<Walk> {
        self.looks.change.map(|change| change.walk)
    }

    pub fn has_changed(&self, sample: Cell, moment: u32) -> bool {
        self.arrivals.get(self.index(sample)).is_some_and(|&arrival| arrival <= moment)
    }

    /// The place in the palette of what `sample` is at `moment`.
    pub fn shade(&self, sample: Cell, moment: u32) -> u8 {
        self.shades[self.index(sample)][usize::from(self.has_changed(sample, moment))]
    }

    pub fn look(&self, sample: Cell, moment: u32) -> Look {
        self.palette[usize::from(self.shade(sample, moment))]
    }

    /// The answer in words.
    pub fn caption(&self) -> String {
        puzzles::kind(self.solution.answer.problem()).caption(self.solution)
    }

    const fn index(&self, sample: Cell) -> usize {
        sample.row * self.size.cols + sample.col
    }
}
