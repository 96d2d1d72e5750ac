//! Which puzzles a text can still be, going by its symbols.

use core::ops::BitAnd;

use super::decode::ELLIPSIS;
use crate::puzzle::{Form, Problem};

/// A set of puzzles, a bit each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Problems(u16);

/// The descriptions, turned into sets when the crate is compiled.
struct Index {
    of_letters: u16,
    /// For each ASCII character, the puzzles in whose symbols it occurs, in either case.
    using: [u16; 128],
}

static INDEX: Index = {
    let mut index = Index { of_letters: 0, using: [0; 128] };
    let mut problems = Problem::ALL;
    while let [problem, later @ ..] = problems {
        let (description, Problems(bit)) = (problem.description(), Problems::only(*problem));
        index.of_letters |= if matches!(description.form, Form::Letters) { bit } else { 0 };
        let mut symbols = description.symbols;
        while let [symbol, later @ ..] = symbols {
            let mut text = symbol.text.as_bytes();
            while let [byte, later @ ..] = text {
                index.using[byte.to_ascii_lowercase() as usize] |= bit;
                index.using[byte.to_ascii_uppercase() as usize] |= bit;
                text = later;
            }
            symbols = later;
        }
        problems = later;
    }
    index
};

impl Problems {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self((1 << Problem::ALL.len()) - 1);

    /// Those whose rows are made of symbols.
    pub const MAPS: Self = Self::ALL.without(Problem::Volcano);

    pub const fn only(problem: Problem) -> Self {
        Self(1 << problem as u16)
    }

    /// The puzzles whose rows can hold `character`.
    pub fn using(character: char) -> Self {
        let character = if character == ELLIPSIS { '.' } else { character };
        Self(INDEX.using.get(character as usize).copied().unwrap_or(0))
    }

    /// Those whose cells are single characters, and so need no space between them.
    pub fn of_letters(self) -> Self {
        Self(self.0 & INDEX.of_letters)
    }

    pub fn contains(self, problem: Problem) -> bool {
        self & Self::only(problem) != Self::NONE
    }

    pub fn iter(self) -> impl Iterator<Item = Problem> + Clone {
        Problem::ALL.iter().copied().filter(move |&problem| self.contains(problem))
    }

    pub const fn with(self, problem: Problem) -> Self {
        Self(self.0 | Self::only(problem).0)
    }

    pub const fn without(self, problem: Problem) -> Self {
        Self(self.0 & !Self::only(problem).0)
    }

    pub fn first(self) -> Option<Problem> {
        Problem::ALL.get(self.0.trailing_zeros() as usize).copied()
    }

    /// The one puzzle in it, if it has just one.
    pub fn sole(self) -> Option<Problem> {
        self.first().filter(|_| self.0.is_power_of_two())
    }
}

impl BitAnd for Problems {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}
