//! What the samples' grids agree on: their symbols, and the promises about them.
//!
//! A promise that is missed leads to inputs that the problem forbids, and one that is imagined
//! hides mistakes. So what problems often promise is believed at once, and the rest takes more
//! grids.

use super::census::{self, Symbol};
use crate::layout::alphabet::{Alphabet, Rank};
use crate::layout::board::Board;
use crate::layout::format::{COLS, ROWS};

/// Symbols that nearly always stand for ground or walls, of which a grid has any number.
const TERRAIN: [&str; 5] = [".", "#", "0", "1", "-1"];
/// A grid with more kinds of cell than this, and no `.` or `#`, is of letters or amounts.
const FEW: usize = 4;
/// With more than this, it is of amounts alone, and none is counted.
const MANY: usize = 128;
/// A symbol is rare if no more than one cell in so many has it.
const RARE: usize = 6;
/// What would come about by chance less often than this is taken for a promise.
const CHANCE: f64 = 0.02;

/// Each as its option has it, with counts as a symbol and a range.
#[derive(Default)]
pub struct Agreed {
    /// The plainest first.
    pub cells: Vec<String>,
    pub counts: Vec<(String, String)>,
    pub border: Option<String>,
    pub corners: [Option<String>; 2],
}

struct Grids<'a> {
    boards: &'a [Board],
    alphabet: &'a Alphabet,
    symbols: Vec<Symbol>,
    cells: usize,
}

/// `has_places` says that the input names cells, so that the corners are unlikely to matter.
pub fn agreed(boards: &[Board], alphabet: &Alphabet, has_places: bool) -> Agreed {
    let (symbols, cells) = (census::symbols(boards, alphabet), boards.iter().map(Board::len).sum());
    let (mut grids, mut agreed) = (Grids { boards, alphabet, symbols, cells }, Agreed::default());
    if grids.symbols.len() > 1 {
        let countable = if grids.symbols.len() <= MANY { &grids.symbols[..] } else { &[] };
        let counts = countable.iter().filter_map(|it| Some((it.text.clone(), grids.count(it)?)));
        (agreed.counts, agreed.border) = (counts.collect(), grids.border());
        let corners =
            [grids.common(|it| Some(it.get(0))), grids.common(|it| Some(it.get(it.len() - 1)))];
        // With no other start and goal in sight, the walk may be from corner to corner.
        let may_be_walk = agreed.counts.is_empty() && !has_places && grids.symbols.len() <= FEW;
        match &corners {
            _ if agreed.border.is_some() => {}
            [Some(first), Some(last)] if may_be_walk && first == last && first != "#" => {
                grids.symbols.sort_by_key(|it| it.text != *first);
                agreed.corners = corners;
            }
            _ => agreed.corners = corners.map(|it| it.filter(|it| grids.is_beyond_chance(it))),
        }
    }
    Agreed { cells: census::spelled(&grids.symbols), ..agreed }
}

impl Grids<'_> {
    /// The symbol that `find` finds on every board.
    fn common(&self, find: impl Fn(&Board) -> Option<Rank>) -> Option<String> {
        let first = find(self.boards.first()?)?;
        self.boards.iter().all(|it| find(it) == Some(first)).then(|| self.alphabet.symbol(first))
    }

    fn border(&self) -> Option<String> {
        self.common(|board| {
            let has_inside = board.size[ROWS] > 2 && board.size[COLS] > 2;
            let corner = board.get(0);
            (has_inside && board.edge().all(|index| board.get(index) == corner)).then_some(corner)
        })
    }

    fn find(&self, text: &str) -> Option<&Symbol> {
        self.symbols.iter().find(|it| it.text == text)
    }

    /// Whether it is too odd that the symbol is in the same cell of every board.
    fn is_beyond_chance(&self, symbol: &str) -> bool {
        let share = self.find(symbol).map_or(1.0, |it| it.total as f64 / self.cells as f64);
        self.boards.len() > 1 && share.powi(self.boards.len() as i32) < CHANCE
    }

    /// Whether its symbols stand for kinds of things.
    fn is_map(&self) -> bool {
        self.symbols.len() <= FEW || self.find(".").or(self.find("#")).is_some()
    }

    /// Whether the symbol may stand for a start, a goal or the like.
    fn is_marker(&self, symbol: &Symbol) -> bool {
        let is_odd_one_out = match symbol.number {
            // A 9 among small numbers.
            Some(9) => {
                self.find("8").is_none() && self.symbols.iter().all(|it| it.number <= Some(9))
            }
            Some(_) => false,
            None => self.find("0").is_some(),
        };
        !TERRAIN.contains(&&*symbol.text) && (self.is_map() || is_odd_one_out)
    }

    /// The range of how often it occurs, if that looks like a promise.
    fn count(&self, symbol: &Symbol) -> Option<String> {
        let (is_marker, boards) = (self.is_marker(symbol), self.boards.len());
        let boards_needed = match symbol.most {
            1 | 2 if is_marker => 1,
            3 | 4 if is_marker => 2,
            1 if self.is_map() => 2,
            1 | 2 => 3,
            _ => usize::MAX,
        };
        let commoner =
            || self.symbols.iter().filter(|other| other.total > symbol.total).take(2).count();
        if symbol.boards < boards {
            (is_marker && symbol.most == 1 && symbol.boards > 1).then(|| "0..1".to_owned())
        } else if symbol.least == symbol.most && boards >= boards_needed && commoner() > 0 {
            Some(symbol.most.to_string())
        } else {
            // The two commonest are the ground and the walls, whatever they look like.
            let is_source = is_marker && symbol.total * RARE <= self.cells && commoner() > 1;
            (is_source && self.symbols.len() <= FEW + 2).then(|| "1..".to_owned())
        }
    }
}
