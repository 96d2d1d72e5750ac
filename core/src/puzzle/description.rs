//! All that there is to say of a puzzle short of solving it.
//!
//! The parser, the console, the protocol and the desktop program take each puzzle's names, symbols
//! and limits from here.

use core::ops::RangeInclusive;

use super::Tile;

/// A puzzle's names, the form of its text and of its answer, and its contest's limits.
#[derive(Debug)]
#[non_exhaustive]
pub struct Description {
    /// Its name, in lower case.
    pub name: &'static str,
    /// Its number at the Baekjoon Online Judge.
    pub number: u32,
    /// What it asks for, in a few words.
    pub summary: &'static str,
    /// Whether the size line is `COLS ROWS`, and not `ROWS COLS`.
    pub columns_first: bool,
    /// What follows the size line.
    pub form: Form,
    /// What the rows are made of. An island has numbers instead.
    pub symbols: &'static [Symbol],
    /// The sides that the contest allows.
    pub contest_sides: RangeInclusive<usize>,
    /// The judge's limit on CPU time.
    pub judge_seconds: u32,
    /// The judge's limit on memory.
    pub judge_megabytes: u32,
    /// The names of the answer's one or two numbers.
    pub fields: &'static [&'static str],
    /// The answer where there is no way. It is empty if there always is one.
    pub no_way: &'static str,
    /// Whether the walk is from the top left to the bottom right, neither of which may be a wall.
    pub corner_to_corner: bool,
    /// What a message calls its map: "found '?' in a lake".
    pub(crate) noun: &'static str,
    /// Whether [`RowConnect`](crate::RowConnect) solves it, so that it need not be stored.
    pub(crate) by_rows: bool,
    /// The longest side that is read.
    pub(crate) longest_side: usize,
}

/// What follows a puzzle's size line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Form {
    /// The start, rows of heights, and the vents, which a third number on the size line counts.
    Island,
    /// Rows of one character a cell.
    Letters,
    /// Rows of numbers with spaces between them.
    Numbers,
}

/// One way to write a cell.
#[derive(Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Symbol {
    /// As the contest writes it.
    pub text: &'static str,
    /// What it stands for, in a word or two.
    pub meaning: &'static str,
    /// What the cell holds.
    pub tile: Tile,
    /// Whether the cell is an end of the route.
    pub role: Role,
}

/// What a symbol has to do with the route. Each end stands on the map exactly once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Role {
    /// Nothing.
    Plain,
    /// The route starts here.
    Start,
    /// The route ends here.
    Goal,
    /// It stands twice, and the route starts at the one that is read first.
    BothEnds,
}

impl Description {
    /// What most puzzles have in common.
    pub(super) const USUAL: Self = Self {
        name: "",
        number: 0,
        summary: "",
        columns_first: false,
        form: Form::Letters,
        symbols: &[],
        contest_sides: 1..=100,
        judge_seconds: 1,
        judge_megabytes: 128,
        fields: &[],
        no_way: "",
        noun: "map",
        corner_to_corner: false,
        by_rows: false,
        longest_side: 4096,
    };

    /// The symbol that is written as this one `character`, in either case.
    pub(crate) fn symbol(&self, character: char) -> Option<&'static Symbol> {
        let is_written =
            |text: &[u8]| matches!(text, &[it] if character.eq_ignore_ascii_case(&it.into()));
        self.symbols.iter().find(|symbol| is_written(symbol.text.as_bytes()))
    }

    /// The symbol of the route's start (0) or goal (1), if the text marks that end.
    pub(crate) const fn end_symbol(&self, end: usize) -> Option<&'static Symbol> {
        let mut symbols = self.symbols;
        while let [symbol, rest @ ..] = symbols {
            if let (Role::BothEnds, _) | (Role::Start, 0) | (Role::Goal, 1) = (symbol.role, end) {
                return Some(symbol);
            }
            symbols = rest;
        }
        None
    }

    /// The bit planes of its map: one of the cells that are no obstacle, and one of any sources.
    pub(crate) const fn planes(&self) -> usize {
        let mut symbols = self.symbols;
        while let [symbol, rest @ ..] = symbols {
            if matches!(symbol.tile, Tile::Source) {
                return 2;
            }
            symbols = rest;
        }
        1
    }
}

impl Symbol {
    pub(super) const fn plain(text: &'static str, meaning: &'static str, tile: Tile) -> Self {
        Self { text, meaning, tile, role: Role::Plain }
    }

    pub(super) const fn end(
        text: &'static str,
        meaning: &'static str,
        tile: Tile,
        role: Role,
    ) -> Self {
        Self { text, meaning, tile, role }
    }
}
