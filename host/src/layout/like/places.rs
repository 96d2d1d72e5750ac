//! Finds the pairs of numbers that are cells, and the ways in which they can be read.

use std::collections::{BTreeSet, HashSet};

use super::columns::Column;
use super::skeleton::{Sides, Skeleton, SkeletonPart};
use crate::layout::reader::letters;

/// So many places that all hold one symbol are no coincidence.
const TELLING: usize = 4;
/// In a grid of more kinds of cell, what a place holds is not asked.
const FEW_SYMBOLS: usize = 6;

/// The sides that numbers may refer to, and the part that is their grid.
#[derive(Clone, Copy)]
pub struct PlaceFrame {
    pub sides: Sides,
    pub grid: Option<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Numbering {
    is_column_first: bool,
    base: i64,
}

/// The likeliest first.
pub const READINGS: [Numbering; 4] = [
    Numbering { is_column_first: false, base: 1 },
    Numbering { is_column_first: false, base: 0 },
    Numbering { is_column_first: true, base: 1 },
    Numbering { is_column_first: true, base: 0 },
];

/// Two columns of a part, side by side.
pub struct PlaceColumns<'a> {
    pub part: usize,
    /// The position of the first in its line.
    pub at: usize,
    pub frame: PlaceFrame,
    /// Each pair of numbers, with the index of its case.
    pairs: Vec<(usize, [i64; 2])>,
    skeleton: &'a Skeleton<'a>,
}

impl<'a> PlaceColumns<'a> {
    pub fn new(
        skeleton: &'a Skeleton<'a>,
        frame: PlaceFrame,
        part: usize,
        at: usize,
        columns: &[Column<'_>],
    ) -> Option<Self> {
        let [first, second] =
            [at, at + 1].map(|at| columns.get(at).and_then(|it| it.numbers.as_ref()));
        let pairs = first?
            .iter()
            .zip(second?)
            .map(|(&(case, first), &(_, second))| (case, [first, second]));
        frame.sides.layers.is_none().then(|| Self {
            part,
            at,
            frame,
            pairs: pairs.collect(),
            skeleton,
        })
    }

    /// Each as a row and a column from 0, with the index of its case. `None` if it is off the grid.
    fn cells(&self, reading: Numbering) -> impl Iterator<Item = Option<(usize, [usize; 2])>> {
        self.pairs.iter().map(move |&(index, [first, second])| {
            let (case, sides) = (&self.skeleton.cases[index], self.frame.sides);
            let along = |number: i64, side| {
                usize::try_from(number.checked_sub(reading.base)?)
                    .ok()
                    .filter(|&at| Some(at) < case.length(side))
            };
            let [row, col] =
                if reading.is_column_first { [second, first] } else { [first, second] };
            Some((index, [along(row, sides.rows)?, along(col, sides.cols)?]))
        })
    }

    pub fn fits(&self, reading: Numbering) -> bool {
        self.cells(reading).all(|cell| cell.is_some())
    }

    /// The symbol, if it is the same at each of these places.
    fn holds(&self, reading: Numbering) -> Option<&'a str> {
        let grid = self.frame.grid?;
        let is_spaced =
            matches!(self.skeleton.parts[grid], SkeletonPart::Grid { is_spaced: true, .. });
        let symbols = |line: &'a str| -> Box<dyn Iterator<Item = &'a str>> {
            if is_spaced { Box::new(line.split_whitespace()) } else { Box::new(letters(line)) }
        };
        let rows = |case: usize| self.skeleton.cases[case].parts[grid];
        let mut held = self
            .cells(reading)
            .flatten()
            .map(|(case, [row, col])| symbols(rows(case)[row].text).nth(col));
        let first = held.next()?.filter(|&first| held.all(|it| it == Some(first)))?;
        let (mut kinds, all) = (BTreeSet::new(), (0..self.skeleton.cases.len()).flat_map(rows));
        let is_few = all.flat_map(|line| symbols(line.text)).all(|symbol| {
            kinds.insert(symbol);
            kinds.len() <= FEW_SYMBOLS
        });
        is_few.then_some(first)
    }

    /// Whether no case has the same one twice.
    pub fn is_distinct(&self) -> bool {
        self.pairs.iter().collect::<HashSet<_>>().len() == self.pairs.len()
    }

    pub fn is_never_at(&self, other: &Self) -> bool {
        self.pairs.iter().zip(&other.pairs).all(|(own, other)| own != other)
    }

    /// Whether it is always the far corner of a rectangle that begins at `other`.
    pub fn is_beyond(&self, other: &Self) -> bool {
        self.pairs
            .iter()
            .zip(&other.pairs)
            .all(|((_, own), (_, other))| own[0] >= other[0] && own[1] >= other[1])
    }

    /// Its notation in each of `readings`, with `suffix` after each coordinate.
    pub fn notation(&self, readings: &[Numbering], suffix: &str, tells_symbol: bool) -> String {
        let is_square = self.skeleton.are_equal(self.frame.sides.rows, self.frame.sides.cols);
        let symbol = |reading| self.holds(reading).filter(|_| tells_symbol);
        // On a square, swapping the two changes nothing but the symbol.
        let says_more = |&&it: &&Numbering| {
            let unswapped = Numbering { is_column_first: false, ..it };
            !(is_square
                && it.is_column_first
                && readings.contains(&unswapped)
                && symbol(it).is_none())
        };
        let notations = readings.iter().filter(says_more).map(|&reading| {
            let [first, second] = if reading.is_column_first { ['c', 'r'] } else { ['r', 'c'] };
            let base = if reading.base == 0 { "0" } else { "" };
            let symbol = symbol(reading).map_or(String::new(), |symbol| format!(" @{symbol}"));
            format!("{first}{base}{suffix} {second}{base}{suffix}{symbol}")
        });
        notations.collect::<Vec<_>>().join(" or ")
    }
}

/// Keeps the readings in which each place holds one symbol, if there are places enough to tell.
pub fn narrow(readings: &mut Vec<Numbering>, places: &[PlaceColumns<'_>]) {
    let is_telling = places.iter().map(|place| place.pairs.len()).sum::<usize>() >= TELLING;
    let is_uniform =
        |&reading: &Numbering| places.iter().all(|place| place.holds(reading).is_some());
    if is_telling && readings.iter().any(is_uniform) {
        readings.retain(is_uniform);
    }
}
