//! A map whose cells are open, walls or unknown.

use gridtide_core::{Cell, CellSet, Size, Word};

use super::coordinates::Coordinates;
use super::input::MapInput;
use crate::plumbing::room;
use crate::plumbing::trouble::{Context, Result};

pub const MAX_SIDE: usize = 16_384;

/// The penalty, in steps, on a cell that is all but a wall.
pub const HIGHEST_PENALTY: u8 = 10;

pub type Plane = CellSet<Vec<Word>>;

/// What a file says of the start, or of the goal.
#[derive(Clone, Default)]
pub enum MarkedEnd {
    #[default]
    None,
    At(Cell),
    /// Why no one cell can be taken for it.
    Unclear(String),
}

pub struct GridMap {
    pub walls: Plane,
    pub unknown: Option<Plane>,
    /// Cells that are open only to a path that starts on one of them. They are among the walls.
    pub water: Option<Plane>,
    /// The penalty of each cell, row after row, in a map that has grey zones.
    pub zones: Option<Vec<u8>>,
    /// Whether Nav2 would take unknown cells of this map for free.
    pub is_freer_in_nav2: bool,
    pub coordinates: Coordinates,
    /// The start and the goal.
    pub ends: [MarkedEnd; 2],
}

impl GridMap {
    /// A map of nothing but walls and open cells, counted from the top left.
    pub fn new(walls: Plane) -> Self {
        Self {
            walls,
            unknown: None,
            water: None,
            zones: None,
            is_freer_in_nav2: false,
            coordinates: Coordinates::FromTop,
            ends: Default::default(),
        }
    }

    pub fn size(&self) -> Size {
        self.walls.size()
    }

    pub fn is_unknown(&self, cell: Cell) -> bool {
        self.unknown.as_ref().is_some_and(|unknown| unknown.contains(cell))
    }

    pub fn is_water(&self, cell: Cell) -> bool {
        self.water.as_ref().is_some_and(|water| water.contains(cell))
    }

    pub fn zone_penalty(&self, cell: Cell) -> u8 {
        self.zones.as_ref().map_or(0, |zones| zones[cell.row * self.size().cols + cell.col])
    }
}

/// Refuses the size that a file states, unless a map may have it.
pub fn check_size(input: MapInput<'_>, size @ Size { rows, cols }: Size) -> Result<Size> {
    if rows.min(cols) == 0 || rows.max(cols) > MAX_SIDE {
        return Err(input.fault(format_args!(
            "it is {cols} cells wide and {rows} high, and a side must be from 1 to {MAX_SIDE}"
        )));
    }
    Ok(size)
}

/// A plane whose words come from `word`, which is told the row and the word's place in it.
pub fn plane_of_words(size: Size, word: impl Fn(usize, usize) -> Word) -> Result<Plane> {
    let mut words = room::for_values(CellSet::words(size))?;
    for row in 0..size.rows {
        words.extend((0..size.cols.div_ceil(Word::BITS as usize)).map(|index| word(row, index)));
    }
    Plane::new(size, words).context("cannot store the map")
}

/// A plane as it is read, from the top. Memory grows with the rows that come, and never with what a
/// header promises.
#[derive(Default)]
pub struct PlaneBuilder {
    size: Size,
    words: Vec<Word>,
}

impl PlaneBuilder {
    /// Adds a row, with one of `values` for each cell. All rows have as many.
    pub fn push(&mut self, values: &[u8], is_inside: impl Fn(u8) -> bool) -> Result<()> {
        self.size = Size::new(self.size.rows + 1, values.len());
        let row = Size::new(1, values.len());
        let (old, more) = (self.words.len(), CellSet::words(row));
        self.words.try_reserve(more).map_err(|_| room::lacking(size_of_val(&self.words[..])))?;
        self.words.resize(old + more, 0);
        let set = CellSet::new(row, &mut self.words[old..]);
        set.and_then(|mut set| set.set_row(0, values, is_inside)).context("cannot store the map")
    }

    /// Puts the cells of the last row whose value `is_chosen` into the plane, or takes them out.
    pub fn overrule(
        &mut self,
        values: &[u8],
        is_chosen: impl Fn(u8) -> bool,
        is_inside: bool,
    ) -> Result<()> {
        let mut chosen = Self::default();
        chosen.push(values, is_chosen)?;
        for (word, chosen) in self.words.iter_mut().rev().zip(chosen.words.into_iter().rev()) {
            *word = if is_inside { *word | chosen } else { *word & !chosen };
        }
        Ok(())
    }

    pub fn finish(self) -> Result<Plane> {
        Plane::new(self.size, self.words).context("cannot store the map")
    }

    /// `None` if no cell is inside.
    pub fn finish_if_any(self) -> Result<Option<Plane>> {
        self.words.iter().any(|&word| word != 0).then(|| self.finish()).transpose()
    }
}
