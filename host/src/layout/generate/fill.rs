//! Fills a board with symbols, without knowing what they mean.

use gridtide_core::{Cell, Size};

use super::recipe::{Fill, InputRecipe};
use crate::grid::{Packed, Pattern, Random};
use crate::layout::alphabet::SymbolRank;
use crate::layout::board::{CellBoard, Triple};
use crate::layout::format::{COLS, LAYERS, ROWS};
use crate::layout::rules::InputRules;
use crate::plumbing::trouble::Result;

/// An alphabet of no more symbols has each of them tried. Of a larger one, the ends of its ranges
/// are.
const FEW: SymbolRank = 12;
/// So few symbols are all mixed in every grid of noise.
const ALWAYS_MIXED: usize = 4;
/// A symbol of which there may be no more is rare, however small the grid.
const ALWAYS_RARE: usize = 3;
/// How many values a grid with ties has.
const TIED_VALUES: [SymbolRank; 5] = [2, 3, 4, 6, 10];
/// In noise, the weight of the second symbol, which is most often the wall, and of each later one.
const WALL_WEIGHTS: [usize; 3] = [1, 3, 8];
const OTHER_WEIGHTS: [usize; 5] = [0, 1, 1, 1, 3];
/// How many cells in ten thousand are not plain.
const DENSITIES: [usize; 10] = [500, 1500, 2500, 3300, 4000, 5000, 5000, 6000, 7500, 9000];
/// How often in ten thousand a plain grid gets one of a further symbol, a counted symbol comes as
/// often as it may, and one that should be far from the others goes to a corner.
const EXTRA_CHANCE: usize = 5000;
const MOST_CHANCE: usize = 2500;
const CORNER_CHANCE: usize = 7000;
/// The corners and the middles of the edges, in halves of the way down and across.
const SPOTS: [[usize; 2]; 8] = [[0, 0], [2, 2], [0, 2], [2, 0], [0, 1], [2, 1], [1, 0], [1, 2]];

/// Which values of a large alphabet a grid of noise has. With only a few, there are ties.
#[derive(Clone, Copy)]
enum Palette {
    All,
    Plainest,
    /// At and next to the ends of the ranges.
    Extremes,
}

struct Filler<'a> {
    rules: &'a InputRules,
    size: Triple,
    random: &'a mut Random,
}

pub fn board(
    rules: &InputRules,
    recipe: &InputRecipe,
    size: Triple,
    random: &mut Random,
) -> Result<CellBoard> {
    let symbols = rules.alphabet.len();
    let notable = if symbols <= FEW { (0..symbols).collect() } else { rules.alphabet.ends() };
    let mut filler = Filler { rules, size, random };
    let common = filler.common(notable.clone());
    let mut board = match recipe.fill {
        Fill::Noise => filler.noise(&common),
        Fill::Sparse => CellBoard::from_fn(size, |_| common[0]),
        Fill::Uniform(turn) => {
            let rank = uniform_symbol(&common, turn);
            CellBoard::from_fn(size, |_| rank)
        }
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
        if filler.random.chance(EXTRA_CHANCE) {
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

/// The first, the last, and then those between: the greatest numbers should fill a grid early.
fn uniform_symbol(common: &[SymbolRank], turn: usize) -> SymbolRank {
    match turn % common.len() {
        0 => common[0],
        1 => common[common.len() - 1],
        later => common[later - 1],
    }
}

impl Filler<'_> {
    fn cells(&self) -> usize {
        self.size.iter().product()
    }

    /// Whether a symbol is placed one by one, because there may be only a few of it.
    fn is_rare(&self, rank: SymbolRank) -> bool {
        *self.rules.promises.allowed(rank).end() <= (self.cells() / 2).max(ALWAYS_RARE)
    }

    /// Those of `ranks` that are not rare. There is always one.
    fn common(&self, mut ranks: Vec<SymbolRank>) -> Vec<SymbolRank> {
        ranks.retain(|&rank| !self.is_rare(rank));
        if ranks.is_empty() { vec![0] } else { ranks }
    }

    fn noise(&mut self, common: &[SymbolRank]) -> CellBoard {
        let (symbols, few) = (self.rules.alphabet.len(), self.random.pick(&TIED_VALUES));
        let palette = match self.random.pick(&[Palette::All, Palette::Plainest, Palette::Extremes])
        {
            _ if common.len() <= ALWAYS_MIXED && symbols <= FEW => common.to_vec(),
            Palette::All => {
                return CellBoard::from_fn(self.size, |_| {
                    self.random.below(symbols as usize) as SymbolRank
                });
            }
            Palette::Plainest => self.common((0..few.min(symbols)).collect()),
            Palette::Extremes => {
                let near = |_| {
                    self.random.pick(common).saturating_add_signed(self.random.pick(&[0, 0, -1, 1]))
                };
                let ranks = (0..few).map(near).map(|rank| rank.min(symbols - 1)).collect();
                self.common(ranks)
            }
        };
        let mut others = vec![palette[1 % palette.len()]; self.random.pick(&WALL_WEIGHTS)];
        for &rank in palette.iter().skip(2) {
            others.extend([rank].repeat(self.random.pick(&OTHER_WEIGHTS)));
        }
        let density = self.random.pick(&DENSITIES);
        CellBoard::from_fn(self.size, |_| {
            if self.random.chance(density) { self.random.pick(&others) } else { palette[0] }
        })
    }

    fn pattern(
        &mut self,
        pattern: Pattern,
        is_inverse: bool,
        common: &[SymbolRank],
    ) -> Result<CellBoard> {
        // Corridors reach the far corner only where the sides are odd, so an even one has its last
        // line twice. A border would cover the outer corridors, so the pattern goes inside it.
        let [rows, cols] = [ROWS, COLS].map(|axis| {
            let (first, last) = self.inside(axis);
            (first, (last - first) / 2 * 2)
        });
        let along =
            |line: usize, (first, last): (usize, usize)| line.saturating_sub(first).min(last);
        let mut walls = Packed::new(Size::new(rows.1 + 1, cols.1 + 1), 1)?;
        pattern.lay(&mut walls, 1, self.random)?;
        let wall = if common.len() > 1 { self.random.pick(&common[1..]) } else { common[0] };
        let symbols = if is_inverse { [wall, common[0]] } else { [common[0], wall] };
        Ok(CellBoard::from_fn(self.size, |[_, row, col]| {
            symbols[usize::from(walls.get(Cell::new(along(row, rows), along(col, cols))))]
        }))
    }

    /// Every step down or across changes the cell in the same direction, which gives a search
    /// without memory the most ways to try. Where the symbols run out, the slope begins again.
    fn slope(&self, is_inverse: bool) -> CellBoard {
        let symbols = self.rules.alphabet.len();
        let farthest = self.size.iter().map(|side| side - 1).sum::<usize>() as SymbolRank;
        let rise = ((symbols - 1) / farthest.max(1)).max(1);
        CellBoard::from_fn(self.size, |cell| {
            let height = cell.iter().sum::<usize>() as SymbolRank * rise % symbols;
            if is_inverse { symbols - 1 - height } else { height }
        })
    }

    /// Puts down each counted symbol, with one less of `placed`. Far apart, they make long ways.
    fn scatter_counted(
        &mut self,
        board: &mut CellBoard,
        placed: Option<SymbolRank>,
        is_far_apart: bool,
    ) {
        let mut corners = SPOTS[..4].iter().filter(|_| is_far_apart);
        for (rank, range) in &self.rules.promises.counts {
            let least = self.cells().min(*range.start());
            let most = if self.is_rare(*rank) {
                least.max(*range.end()).min(least + self.cells() / 2)
            } else {
                least
            };
            let count = if self.random.chance(MOST_CHANCE) {
                most
            } else {
                self.random.within(least..=most)
            };
            for _ in usize::from(placed == Some(*rank))..count {
                let corner = corners.next().filter(|_| self.random.chance(CORNER_CHANCE));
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
