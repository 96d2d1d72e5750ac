//! What all samples happen to share, and the problem may or may not promise.
//!
//! To believe a habit would hide the mistakes that show only without it. To ignore it would fail
//! right solutions on inputs that the problem forbids. So inputs that keep the habits are tried
//! first, and a failure's report names those that its input breaks.

use std::fmt;
use std::ops::RangeInclusive;

use super::alphabet::CellAlphabet;
use super::format::{COLS, LAYERS, ROWS};
use super::options;
use super::promises::{CORNERS, Promises};
use super::region::ConnectedRegion;
use super::rules::InputRules;

/// The least side of a grid that has anything inside its border.
pub const LEAST_BORDERED_SIDE: i64 = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Habit {
    Border(String),
    Corner {
        /// An index of [`CORNERS`].
        corner: usize,
        symbol: String,
        /// Whether the grids look as if they are crossed from the first cell to the last.
        ends_a_walk: bool,
    },
    Count(String, RangeInclusive<usize>),
    Connected(String),
    /// Only the greatest is a habit. The least completes the option.
    Sides(RangeInclusive<i64>),
}

impl Habit {
    /// The option that makes it a promise, and its value.
    pub fn option(&self) -> [String; 2] {
        let (name, value) = match self {
            Self::Border(symbol) => ("--border", symbol.clone()),
            Self::Corner { corner, symbol, .. } => {
                ("--at", format!("{}={symbol}", CORNERS[*corner]))
            }
            Self::Count(symbol, range) => {
                ("--count", format!("{symbol}={}", options::spell(range.start(), range.end())))
            }
            Self::Connected(symbols) => ("--connected", symbols.clone()),
            Self::Sides(range) => ("--sides", options::spell(range.start(), range.end())),
        };
        [name.to_owned(), value]
    }

    /// Whether shrinking holds on to it. A corner that ends no walk is nearly always chance, and
    /// not worth a larger input. No cut makes a side longer.
    pub const fn binds_shrinking(&self) -> bool {
        !matches!(self, Self::Corner { ends_a_walk: false, .. } | Self::Sides(_))
    }

    /// Adds it to `rules`. `None` if they have settled the matter already.
    pub fn impose(&self, rules: &mut InputRules) -> Option<()> {
        match self {
            Self::Border(_) => {
                rules.format.narrow_sides(&[ROWS, COLS], LEAST_BORDERED_SIDE..=i64::MAX)?
            }
            Self::Sides(range) => {
                rules.format.narrow_sides(&[LAYERS, ROWS, COLS], 1..=*range.end())?
            }
            _ => {}
        }
        self.promise(&mut rules.promises, &rules.alphabet)
    }

    /// The part of [`Habit::impose`] that is about cells.
    pub fn promise(&self, promises: &mut Promises, alphabet: &CellAlphabet) -> Option<()> {
        match self {
            Self::Border(symbol) if promises.border.is_none() => {
                promises.border = Some(alphabet.rank(symbol)?);
            }
            Self::Corner { corner, symbol, .. }
                if promises.border.or(promises.corners[*corner]).is_none() =>
            {
                promises.corners[*corner] = Some(alphabet.rank(symbol)?);
            }
            Self::Count(symbol, range) => {
                let rank = alphabet.rank(symbol).filter(|&rank| !promises.is_counted(rank))?;
                promises.counts.push((rank, range.clone()));
            }
            Self::Connected(symbols) if promises.connected.is_none() => {
                promises.connected = Some(ConnectedRegion::parse(symbols, alphabet, true).ok()?);
            }
            Self::Sides(_) => {}
            _ => return None,
        }
        Some(())
    }
}

/// What holds in every sample.
impl fmt::Display for Habit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Border(symbol) => write!(f, "there is a border of `{symbol}`"),
            Self::Corner { corner, symbol, .. } => {
                write!(f, "the {} cell is `{symbol}`", CORNERS[*corner])
            }
            Self::Count(symbol, range) => match range.clone().into_inner() {
                (1, 1) => write!(f, "there is one `{symbol}`"),
                (least, most) if least == most => write!(f, "there are {most} of `{symbol}`"),
                (least, most) => write!(f, "there are {least} to {most} of `{symbol}`"),
            },
            Self::Connected(symbols) => write!(f, "the cells of `{symbols}` form one region"),
            Self::Sides(range) => write!(f, "no side is over {}", range.end()),
        }
    }
}
