//! What the samples' grids agree on: their symbols, their markers, and their habits.

use super::census::{self, SymbolCount};
use crate::layout::alphabet::CellAlphabet;
use crate::layout::board::CellBoard;
use crate::layout::habit::Habit;
use crate::layout::promises::Promises;

/// Symbols that nearly always stand for ground or walls, of which a grid has any number.
const TERRAIN: [&str; 5] = [".", "#", "0", "1", "-1"];
/// A grid with more kinds of cell than this, and no `.` or `#`, is of letters or amounts.
const FEW_KINDS: usize = 4;
/// A symbol is rare if no more than one cell in so many has it.
const RARE: usize = 6;
/// One grid may show that a symbol comes in pairs, but not that there are always three.
const A_PAIR: usize = 2;

#[derive(Default)]
pub struct Agreed {
    /// The words of `--cells`, the plainest first.
    pub cells: Vec<String>,
    /// Symbols such as a start, of which a grid has exactly one.
    pub markers: Vec<String>,
    pub habits: Vec<Habit>,
}

struct Grids {
    count: usize,
    cells: usize,
    symbols: Vec<SymbolCount>,
}

/// `has_places` says that the input names cells, so that the corners are unlikely to matter.
pub fn agreed(boards: &[CellBoard], alphabet: &CellAlphabet, has_places: bool) -> Agreed {
    let (symbols, cells) =
        (census::symbols(boards, alphabet), boards.iter().map(CellBoard::len).sum());
    let mut grids = Grids { count: boards.len(), cells, symbols };
    let (Some(board), 2..) = (boards.first(), grids.symbols.len()) else {
        return Agreed { cells: census::spelled(&grids.symbols), ..Agreed::default() };
    };
    let markers = grids.symbols.iter().filter(|it| grids.is_marker(it));
    let markers = Vec::from_iter(markers.map(|it| it.text.clone()));
    let is_shared = |habit: &Habit| {
        let mut promises = Promises::default();
        habit.promise(&mut promises, alphabet).is_some()
            && boards.iter().all(|board| promises.check(board, alphabet).is_ok())
    };

    let ends = [0, board.len() - 1].map(|index| alphabet.symbol(board.get(index)));
    let corners = |ends_a_walk| {
        [0, 1].map(|corner| Habit::Corner { corner, symbol: ends[corner].clone(), ends_a_walk })
    };
    let border = Some(Habit::Border(ends[0].clone()))
        .filter(|border| is_shared(border) && boards.iter().all(CellBoard::has_inside));
    // With no other start and goal in sight, the walk may be from corner to corner.
    let has_other_ends = border.is_some() || !markers.is_empty() || has_places;
    let is_ground =
        |it: &SymbolCount| it.text == ends[0] && it.text != "#" && grids.usual_count(it).is_none();
    let has_open_corners = ends[0] == ends[1]
        && grids.symbols.iter().any(is_ground)
        && corners(true).iter().all(is_shared);
    let is_walk = has_open_corners && !has_other_ends && grids.symbols.len() <= FEW_KINDS;
    if is_walk {
        grids.symbols.sort_by_key(|it| it.text != ends[0]);
    }
    // In one table of amounts, every cell has some number or other.
    let may_be_open = |symbol: &str| symbol != "#" && (grids.is_map() || grids.count > 1);
    let corners = corners(is_walk).into_iter().zip(&ends).filter(|(_, it)| may_be_open(it));
    let others = (corners.map(|(habit, _)| habit))
        .chain(grids.symbols.iter().filter_map(|it| grids.usual_count(it)))
        .chain(grids.floor(is_walk || !markers.is_empty()));
    let habits = border.into_iter().chain(others.filter(is_shared)).collect();
    Agreed { cells: census::spelled(&grids.symbols), markers, habits }
}

impl Grids {
    fn has(&self, text: &str) -> bool {
        self.symbols.iter().any(|it| it.text == text)
    }

    /// Whether its symbols stand for kinds of things.
    fn is_map(&self) -> bool {
        self.symbols.len() <= FEW_KINDS || self.has(".") || self.has("#")
    }

    /// Whether the symbol may stand for a start, a fire or the like.
    fn is_thing(&self, symbol: &SymbolCount) -> bool {
        let is_odd_one_out = match symbol.number {
            // A 9 among small numbers.
            Some(9) => !self.has("8") && self.symbols.iter().all(|it| it.number <= Some(9)),
            Some(_) => false,
            None => self.has("0"),
        };
        !TERRAIN.contains(&&*symbol.text) && (self.is_map() || is_odd_one_out)
    }

    /// One grid is evidence only for a symbol that looks the part: a letter or an `@`, on terrain.
    fn is_marker(&self, symbol: &SymbolCount) -> bool {
        let looks_the_part = symbol.text.chars().all(|it| it.is_uppercase() || it == '@')
            && TERRAIN.iter().any(|it| self.has(it));
        let is_once_in_each = symbol.boards == self.count && symbol.most == 1;
        self.is_thing(symbol) && is_once_in_each && (self.count > 1 || looks_the_part)
    }

    /// How often a symbol occurs, unless it is ground, a wall or an amount.
    fn usual_count(&self, symbol: &SymbolCount) -> Option<Habit> {
        let least = if symbol.boards == self.count { symbol.least } else { 0 };
        let is_steady = least == symbol.most && (self.count > 1 || least <= A_PAIR);
        let mut commoner = self.symbols.iter().filter(|other| other.total > symbol.total);
        let is_neither_ground_nor_wall = commoner.nth(1).is_some();
        let is_scarce = symbol.total * RARE <= self.cells || is_neither_ground_nor_wall;
        let is_lone_number = symbol.number.is_some() && self.is_map() && least == 1 && is_steady;
        let range = if is_steady { least } else { least.min(1) }..=symbol.most;
        ((self.is_thing(symbol) || is_lone_number) && is_scarce)
            .then(|| Habit::Count(symbol.text.clone(), range))
    }

    /// That all but the walls are connected. They are `#` or, where someone walks, come second.
    fn floor(&self, has_walker: bool) -> Option<Habit> {
        let second = self.symbols.get(1).filter(|it| has_walker && !self.is_marker(it));
        let wall = if self.has("#") { "#" } else { &second.filter(|_| self.is_map())?.text };
        let others = self.symbols.iter().map(|it| &*it.text).filter(|&it| it != wall);
        Some(Habit::Connected(Vec::from_iter(others).join(" ")))
    }
}
