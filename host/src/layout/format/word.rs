//! A format as a flat list of words, which refer to each other by their places in that list.

use std::ops::RangeInclusive;

/// A word's place in its format.
pub type Id = usize;

// The axes of a grid, as indices of its sides and of a cell's coordinates.
pub const LAYERS: usize = 0;
pub const ROWS: usize = 1;
pub const COLS: usize = 2;

#[derive(Clone, Debug)]
pub struct InputFormat {
    pub words: Vec<FormatWord>,
}

#[derive(Clone, Debug)]
pub enum FormatWord {
    Number(NumberWord),
    /// One of these texts. The first is the plainest.
    Choice(Vec<String>),
    /// Stands after a cell's coordinates, and prints nothing.
    Holds(Holds),
    Grid(GridWord),
    Repeat(Repeat),
    /// Closes a [`Repeat`].
    End,
    LineEnd,
    Blank,
}

#[derive(Clone, Debug)]
pub struct NumberWord {
    /// What a message calls it.
    pub name: String,
    pub role: NumberRole,
    /// It is at least each of these, and at most each of `highs`.
    pub lows: Vec<Bound>,
    pub highs: Vec<Bound>,
    /// All that it can be, whatever the numbers before it are.
    pub span: RangeInclusive<i64>,
    /// Not so for a side or a count that the input leaves unsaid.
    pub is_printed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NumberRole {
    Plain,
    Side {
        axis: usize,
    },
    Count,
    /// The first line along `side` has the number `base`.
    Coordinate {
        side: Id,
        axis: usize,
        base: i64,
    },
}

/// A product of earlier numbers, if any, plus a constant.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bound {
    pub factors: Vec<Id>,
    pub offset: i64,
}

#[derive(Clone, Debug)]
pub struct Holds {
    /// The first of the coordinates.
    pub first: Id,
    pub grid: Id,
    /// One for each way to read the coordinates.
    pub claims: Vec<CellClaim>,
}

/// That a cell holds one of some symbols.
#[derive(Clone, Debug)]
pub struct CellClaim {
    /// The word and its base, for each axis.
    pub coordinates: [Option<(Id, i64)>; 3],
    pub symbols: Vec<String>,
    /// Where it stands in the format's text.
    pub at: usize,
}

#[derive(Clone, Debug)]
pub struct GridWord {
    pub sides: [Option<Id>; 3],
    pub is_spaced: bool,
    pub has_blank_after_layers: bool,
}

/// The words from here to `end` come `count` times. Each time is a round.
#[derive(Clone, Debug)]
pub struct Repeat {
    pub count: Id,
    pub end: Id,
    pub joint: Joint,
    /// No two rounds are the same in the words before this one.
    pub distinct_before: Option<Id>,
    /// The line that follows the last round, where no count is printed.
    pub last_line: Option<Vec<String>>,
}

/// What stands between two rounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Joint {
    LineEnd,
    Space,
    Nothing,
}

impl FormatWord {
    pub const fn role(&self) -> Option<NumberRole> {
        if let Self::Number(number) = self { Some(number.role) } else { None }
    }
}

impl Bound {
    pub const fn constant(offset: i64) -> Self {
        Self { factors: Vec::new(), offset }
    }

    /// `latest` has the latest value of each word, here and below.
    pub fn value(&self, latest: &[i64]) -> i64 {
        let product = self.factors.iter().map(|&id| latest[id]).reduce(i64::saturating_mul);
        product.unwrap_or(0).saturating_add(self.offset)
    }
}

impl NumberWord {
    /// The least and the greatest that it may be now. They cross if nothing will do.
    pub fn range(&self, latest: &[i64]) -> (i64, i64) {
        let low = self.lows.iter().map(|low| low.value(latest)).max();
        let high = self.highs.iter().map(|high| high.value(latest)).min();
        (low.unwrap_or(i64::MIN), high.unwrap_or(i64::MAX))
    }

    /// Whether other words come and go with it.
    pub const fn is_length(&self) -> bool {
        matches!(self.role, NumberRole::Side { .. } | NumberRole::Count)
    }

    /// Whether it is a count that shows only in how many rounds there are.
    pub fn is_open(&self) -> bool {
        !self.is_printed && self.lows != self.highs
    }
}

impl CellClaim {
    pub fn cell(&self, latest: &[i64]) -> [usize; 3] {
        self.coordinates.map(|it| it.map_or(0, |(id, base)| (latest[id] - base) as usize))
    }
}

impl GridWord {
    pub fn size(&self, latest: &[i64]) -> [usize; 3] {
        self.sides.map(|side| side.map_or(1, |id| latest[id].max(1) as usize))
    }
}

impl InputFormat {
    /// For an `id` that is known to be a number's: a side, a count or a factor.
    pub fn number(&self, id: Id) -> &NumberWord {
        match &self.words[id] {
            FormatWord::Number(number) => number,
            word => unreachable!("{word:?} is not a number"),
        }
    }

    pub fn grids(&self) -> impl Iterator<Item = &GridWord> {
        self.words.iter().filter_map(|word| match word {
            FormatWord::Grid(grid) => Some(grid),
            _ => None,
        })
    }

    /// The axis of each side, and the side.
    pub fn sides(&self) -> impl Iterator<Item = (usize, &NumberWord)> {
        self.words.iter().filter_map(|word| match word {
            FormatWord::Number(number @ NumberWord { role: NumberRole::Side { axis }, .. }) => {
                Some((*axis, number))
            }
            _ => None,
        })
    }

    /// Keeps the stated sides along `axes` within `range`. `None` if that leaves one no value.
    pub fn narrow_sides(&mut self, axes: &[usize], range: RangeInclusive<i64>) -> Option<()> {
        let (least, most) = range.into_inner();
        for word in &mut self.words {
            let FormatWord::Number(side) = word else { continue };
            if side.is_printed
                && matches!(side.role, NumberRole::Side { axis } if axes.contains(&axis))
            {
                side.lows.push(Bound::constant(least));
                side.highs.push(Bound::constant(most));
                side.span = least.max(*side.span.start())..=most.min(*side.span.end());
                (!side.span.is_empty()).then_some(())?;
            }
        }
        Some(())
    }

    /// Whether the word is a repeat of which each round has a size of its own.
    pub fn is_case(&self, id: Id) -> bool {
        let FormatWord::Repeat(repeat) = &self.words[id] else { return false };
        let inside = &self.words[id..repeat.end];
        inside.iter().any(|word| matches!(word.role(), Some(NumberRole::Side { .. })))
    }

    /// The first repeat that a number counts.
    pub fn first_repeat(&self, count: Id) -> Option<Id> {
        self.words
            .iter()
            .position(|word| matches!(word, FormatWord::Repeat(it) if it.count == count))
    }

    /// The length of the longest input, if a repeat without a limit has `open_rounds`.
    pub fn most_bytes(&self, cell_bytes: usize, open_rounds: u64) -> u64 {
        let most = |id: Id| match self.number(id) {
            number if number.highs.is_empty() => open_rounds,
            number => number.span.end().unsigned_abs(),
        };
        let (mut total, mut times, mut outer) = (0_u64, 1_u64, Vec::new());
        for word in &self.words {
            let bytes = match word {
                FormatWord::Number(NumberWord { span, is_printed: true, .. }) => {
                    span.start().to_string().len().max(span.end().to_string().len()) as u64 + 1
                }
                FormatWord::Choice(texts) => {
                    texts.iter().map(String::len).max().unwrap_or(0) as u64 + 1
                }
                FormatWord::Grid(grid) => {
                    let [layers, rows, cols] = grid.sides.map(|side| side.map_or(1, most));
                    let row = cols.saturating_mul(cell_bytes as u64 + u64::from(grid.is_spaced));
                    row.saturating_add(u64::from(!grid.is_spaced))
                        .saturating_mul(rows)
                        .saturating_mul(layers)
                }
                FormatWord::Repeat(repeat) => {
                    outer.push(times);
                    times = times.saturating_mul(most(repeat.count));
                    // A round that prints nothing takes time all the same.
                    total = total.max(times);
                    0
                }
                FormatWord::End => {
                    times = outer.pop().unwrap_or(1);
                    0
                }
                FormatWord::Blank => 1,
                FormatWord::Number(_) | FormatWord::Holds(_) | FormatWord::LineEnd => 0,
            };
            total = total.saturating_add(bytes.saturating_mul(times));
        }
        total
    }
}
