//! Fills a board with symbols, without knowing what they mean.

use gridtide_core::{Cell, Size};

use super::recipe::{Fill, Recipe};
use crate::grid::{Packed, Pattern, Random};
use crate::layout::alphabet::Rank;
use crate::layout::board::{Board, Triple};
use crate::layout::format::{COLS, LAYERS, ROWS};
use crate::layout::rules::Rules;
use crate::plumbing::trouble::Result;

/// An alphabet of no more symbols has each of them tried. Of a larger one, the ends of its ranges
/// are.
const FEW: Rank = 12;
/// How many cells in ten thousand are not plain.
const DENSITIES: [usize; 10] = [500, 1500, 2500, 3300, 4000, 5000, 5000, 6000, 7500, 9000];
/// The corners and the middles of the edges, in halves of the way down and across.
const SPOTS: [[usize; 2]; 8] = [[0, 0], [2, 2], [0, 2], [2, 0], [0, 1], [2, 1], [1, 0], [1, 2]];

struct Filler<'a> {
    rules: &'a Rules,
    size: Triple,
    random: &'a mut Random,
}

pub fn board(rules: &Rules, recipe: &Recipe, size: Triple, random: &mut Random) -> Result<Board> {
    let symbols = rules.alphabet.len();
    let notable = if symbols <= FEW { (0..symbols).collect() } else { rules.alphabet.ends() };
    let mut filler = Filler { rules, size, random };
    let common = filler.common(notable.clone());
    let mut board = match recipe.fill {
        Fill::Noise => filler.noise(&common),
        Fill::Sparse => Board::from_fn(size, |_| common[0]),
        // The last comes second, so that the greatest numbers fill a grid early.
        Fill::Uniform(1) if symbols > 3 => Board::from_fn(size, |_| common[common.len() - 1]),
        Fill::Uniform(3) if symbols > 3 => Board::from_fn(size, |_| common[1 % common.len()]),
        Fill::Uniform(index) => Board::from_fn(size, |_| common[index % common.len()]),
        Fill::Pattern { pattern, is_inverse } => filler.pattern(pattern, is_inverse, &common)?,
        Fill::Slope { is_inverse } => filler.slope(is_inverse),
    };
    // A pattern has its walls already, and one more could close its only way.
    let extras = match recipe.fill {
        Fill::Sparse => &common[1..],
        Fill::Pattern { .. } => common.get(2..).unwrap_or_default(),
        _ => &[],
    };
    for &rank in extras {
        if filler.random.chance(5000) {
            board.set(board.index(filler.cell()), rank);
        }
    }
    let spot = recipe
        .spot
        .map(|it| (notable[it % notable.len()], SPOTS[it / notable.len() % SPOTS.len()]));
    filler.scatter_counted(&mut board, spot.map(|(rank, _)| rank), recipe.fill != Fill::Noise);
    if let Some((rank, halves)) = spot {
        board.set(board.index(filler.spot(halves)), rank);
    }
    Ok(board)
}

impl Filler<'_> {
    fn cells(&self) -> usize {
        self.size.iter().product()
    }

    /// Whether a symbol is placed one by one, because there may be only a few of it.
    fn is_rare(&self, rank: Rank) -> bool {
        *self.rules.promises.allowed(rank).end() <= (self.cells() / 2).max(3)
    }

    /// Those of `ranks` that are not rare. There is always one.
    fn common(&self, mut ranks: Vec<Rank>) -> Vec<Rank> {
        ranks.retain(|&rank| !self.is_rare(rank));
        if ranks.is_empty() { vec![0] } else { ranks }
    }

    fn noise(&mut self, common: &[Rank]) -> Board {
        let (symbols, few) = (self.rules.alphabet.len(), self.random.pick(&[2, 3, 4, 6, 10]));
        let palette = match self.random.below(6) {
            _ if common.len() <= 4 && symbols <= FEW => common.to_vec(),
            0 | 1 => {
                return Board::from_fn(self.size, |_| self.random.below(symbols as usize) as Rank);
            }
            // A few values, so that there are ties: the plainest, or some at the ends of the
            // ranges.
            2 | 3 => self.common((0..few.min(symbols)).collect()),
            _ => {
                let near = |_| {
                    self.random.pick(common).saturating_add_signed(self.random.pick(&[0, 0, -1, 1]))
                };
                let ranks = (0..few).map(near).map(|rank| rank.min(symbols - 1)).collect();
                self.common(ranks)
            }
        };
        let mut others = vec![palette[1 % palette.len()]; self.random.pick(&[1, 3, 8])];
        for &rank in palette.iter().skip(2) {
            others.extend([rank].repeat(self.random.pick(&[0, 1, 1, 1, 3])));
        }
        let density = self.random.pick(&DENSITIES);
        Board::from_fn(self.size, |_| {
            if self.random.chance(density) { self.random.pick(&others) } else { palette[0] }
        })
    }

    fn pattern(&mut self, pattern: Pattern, is_inverse: bool, common: &[Rank]) -> Result<Board> {
        // Corridors reach the far corner only where the sides are odd, so an even one has its last
        // line twice. A border would cover the outer corridors, so the pattern goes inside it.
        let [rows, cols] = [ROWS, COLS].map(|axis| {
            let (first, last) = self.inside(axis);
            (first, (last - first) & !1)
        });
        let along =
            |line: usize, (first, last): (usize, usize)| line.saturating_sub(first).min(last);
        let mut walls = Packed::new(Size::new(rows.1 + 1, cols.1 + 1), 1)?;
        pattern.lay(&mut walls, 1, self.random)?;
        let wall = if common.len() > 1 { self.random.pick(&common[1..]) } else { common[0] };
        let symbols = if is_inverse { [wall, common[0]] } else { [common[0], wall] };
        Ok(Board::from_fn(self.size, |[_, row, col]| {
            symbols[usize::from(walls.get(Cell::new(along(row, rows), along(col, cols))))]
        }))
    }

    fn slope(&self, is_inverse: bool) -> Board {
        let (symbols, steps) = (self.rules.alphabet.len(), self.size.iter().sum::<usize>() - 2);
        Board::from_fn(self.size, |cell| {
            let step = cell.iter().sum::<usize>();
            let step = if is_inverse { steps - 1 - step } else { step };
            (u128::from(symbols) * step as u128 / steps as u128) as Rank
        })
    }

    /// Puts down each counted symbol, with one less of `placed`. Far apart, they make long ways.
    fn scatter_counted(&mut self, board: &mut Board, placed: Option<Rank>, is_far_apart: bool) {
        let mut corners = SPOTS[..4].iter().filter(|_| is_far_apart);
        for (rank, range) in &self.rules.promises.counts {
            let least = self.cells().min(*range.start());
            let most = if self.is_rare(*rank) {
                least.max(*range.end()).min(least + self.cells() / 2)
            } else {
                least
            };
            let count =
                if self.random.chance(2500) { most } else { self.random.within(least..=most) };
            for _ in usize::from(placed == Some(*rank))..count {
                let corner = corners.next().filter(|_| self.random.chance(7000));
                let cell = match corner {
                    Some(&halves) => self.spot(halves),
                    None => self.cell(),
                };
                board.set(board.index(cell), *rank);
            }
        }
    }

    /// The first and the last line along an axis that are inside any border.
    fn inside(&self, axis: usize) -> (usize, usize) {
        let has_border =
            self.rules.promises.border.is_some() && axis != LAYERS && self.size[axis] > 2;
        (usize::from(has_border), self.size[axis] - 1 - usize::from(has_border))
    }

    fn cell(&mut self) -> Triple {
        [LAYERS, ROWS, COLS].map(|axis| {
            let (first, last) = self.inside(axis);
            self.random.within(first..=last)
        })
    }

    fn spot(&self, [down, across]: [usize; 2]) -> Triple {
        let along = |axis, halves| {
            let (first, last) = self.inside(axis);
            first + (last - first) * halves / 2
        };
        [along(LAYERS, down), along(ROWS, down), along(COLS, across)]
    }
}
