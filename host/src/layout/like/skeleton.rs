//! Which lines of an input are what, and whether samples agree with that.

use super::sample::SampleLine;

/// A side or a count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Length {
    /// By this one of the case's loose words: those of its [`SkeletonPart::Line`]s, counted in order.
    Stated(usize),
    Fixed(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sides {
    pub layers: Option<usize>,
    pub rows: Length,
    pub cols: Length,
}

/// Each `count` is the index of a loose word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SkeletonPart {
    Line {
        words: usize,
    },
    Grid {
        sides: Sides,
        is_spaced: bool,
    },
    List {
        count: usize,
        words: usize,
    },
    /// One line of so many words.
    Run {
        count: usize,
    },
    /// One word of letters, such as a robot's moves.
    Letters {
        count: Option<usize>,
    },
}

/// How the parts are repeated.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cases {
    One,
    Counted,
    UntilLastLine,
    UntilEnd,
}

/// One time through the parts.
#[derive(Default)]
pub struct SampleCase<'a> {
    pub loose: Vec<&'a str>,
    /// The lines of each part.
    pub parts: Vec<&'a [SampleLine<'a>]>,
    pub is_first: bool,
}

/// Samples, cut into cases.
pub struct Skeleton<'a> {
    pub parts: Vec<SkeletonPart>,
    pub repetition: Cases,
    /// Those of all samples together.
    pub cases: Vec<SampleCase<'a>>,
    /// How many each sample has.
    pub counts: Vec<usize>,
    pub last_line: &'a str,
}

impl Length {
    pub const fn stated(self) -> Option<usize> {
        match self {
            Self::Stated(index) => Some(index),
            Self::Fixed(_) => None,
        }
    }
}

impl Sides {
    pub fn are_stated(self) -> bool {
        self.rows.stated().and(self.cols.stated()).is_some()
    }

    /// The loose words that they are.
    pub fn words(self) -> impl Iterator<Item = usize> {
        [self.layers, self.rows.stated(), self.cols.stated()].into_iter().flatten()
    }
}

impl SkeletonPart {
    /// How many loose words it has.
    pub const fn loose(self) -> usize {
        if let Self::Line { words } = self { words } else { 0 }
    }

    pub const fn count(self) -> Option<usize> {
        match self {
            Self::List { count, .. } | Self::Run { count } => Some(count),
            Self::Letters { count } => count,
            Self::Line { .. } | Self::Grid { .. } => None,
        }
    }

    pub const fn sides(self) -> Option<Sides> {
        if let Self::Grid { sides, .. } = self { Some(sides) } else { None }
    }
}

impl<'a> SampleCase<'a> {
    pub fn number(&self, index: usize) -> Option<usize> {
        self.loose[index].parse().ok()
    }

    pub fn length(&self, length: Length) -> Option<usize> {
        match length {
            Length::Stated(index) => self.number(index),
            Length::Fixed(length) => Some(length),
        }
    }

    /// Takes the lines of `part` from the start of `lines`, if they fit it, and returns the rest.
    pub fn take(
        &mut self,
        part: SkeletonPart,
        lines: &'a [SampleLine<'a>],
    ) -> Option<&'a [SampleLine<'a>]> {
        let all = |count: usize, fits: &dyn Fn(&SampleLine<'_>) -> bool| {
            lines.get(..count).filter(|it| it.iter().all(fits))
        };
        let is_letters = |line: &SampleLine<'_>| {
            line.text.chars().all(|it| it.is_alphabetic() || "<>^".contains(it))
        };
        let taken = match part {
            SkeletonPart::Line { words } => {
                all(1, &|line| line.words == words && line.numbers > 0)?
            }
            SkeletonPart::List { count, words } => all(self.number(count)?, &|line| {
                line.words == words && (line.numbers > 0 || line.letters == 1)
            })?,
            SkeletonPart::Run { count } => {
                let words = self.number(count)?;
                all(words.min(1), &|line| line.words == words)?
            }
            SkeletonPart::Letters { count: None } => all(1, &is_letters)?,
            SkeletonPart::Letters { count: Some(count) } => {
                let letters = self.number(count)?;
                all(letters.min(1), &|line| line.letters == letters && is_letters(line))?
            }
            SkeletonPart::Grid { sides, is_spaced } => {
                let layers = sides.layers.map_or(Some(1), |layers| self.number(layers))?;
                let (rows, cols) =
                    (self.length(sides.rows)?.checked_mul(layers)?, self.length(sides.cols)?);
                let fits = |line: &SampleLine<'_>| match is_spaced {
                    true => {
                        line.words == cols && (cols > 1 || line.numbers == 1 || line.letters == 1)
                    }
                    false => line.words == 1 && line.letters == cols,
                };
                all(rows, &fits).filter(|rows| !rows.is_empty())?
            }
        };
        if matches!(part, SkeletonPart::Line { .. }) {
            self.loose.extend(taken[0].text.split_whitespace());
        }
        self.parts.push(taken);
        Some(&lines[taken.len()..])
    }
}

impl<'a> Skeleton<'a> {
    /// `None` unless every sample is made of just these parts.
    pub fn fit(
        parts: &[SkeletonPart],
        repetition: Cases,
        samples: &'a [Vec<SampleLine<'a>>],
    ) -> Option<Self> {
        let last_line = samples[0].last()?.text;
        let mut skeleton = Self {
            parts: parts.to_vec(),
            repetition,
            cases: Vec::new(),
            counts: Vec::new(),
            last_line,
        };
        for sample in samples {
            let (mut lines, count) = match (repetition, &sample[..]) {
                (Cases::One, lines) => (lines, Some(1)),
                (Cases::Counted, [first, lines @ ..]) => (lines, Some(first.text.parse().ok()?)),
                (Cases::UntilLastLine, [lines @ .., last]) if is_the_end(last, last_line) => {
                    (lines, None)
                }
                (Cases::UntilEnd, lines) => (lines, None),
                _ => return None,
            };
            let mut done = 0;
            while !lines.is_empty() && count != Some(done) {
                let mut case = SampleCase { is_first: done == 0, ..SampleCase::default() };
                lines = parts.iter().try_fold(lines, |lines, &part| case.take(part, lines))?;
                skeleton.cases.push(case);
                done += 1;
            }
            if !lines.is_empty() || done == 0 || count.is_some_and(|count| count != done) {
                return None;
            }
            skeleton.counts.push(done);
        }
        Some(skeleton)
    }

    /// The least and the greatest that a length is.
    pub fn extremes(&self, length: Length) -> (usize, usize) {
        let values = || self.cases.iter().filter_map(|case| case.length(length));
        (values().min().unwrap_or(0), values().max().unwrap_or(0))
    }

    /// Its value in one of the cases.
    pub fn length(&self, case: usize, length: Length) -> i64 {
        self.cases[case].length(length).map_or(0, |it| it.try_into().unwrap_or(i64::MAX))
    }

    /// Whether `line` finds some lines, and each has a blank one before it.
    pub fn follows_blank(
        &self,
        line: impl Fn(&SampleCase<'a>) -> Option<&'a SampleLine<'a>>,
    ) -> bool {
        let mut lines = self.cases.iter().filter_map(line).peekable();
        lines.peek().is_some() && lines.all(|line| line.follows_blank)
    }

    pub fn are_equal(&self, one: Length, other: Length) -> bool {
        self.cases.iter().all(|case| case.length(one) == case.length(other))
    }
}

/// Whether a line is `expected`, and is of zeros or the like.
fn is_the_end(line: &SampleLine<'_>, expected: &str) -> bool {
    let is_all = |word| line.text.split_whitespace().all(|it| it == word);
    line.text.split_whitespace().eq(expected.split_whitespace())
        && ["0", "-1", "END"].into_iter().any(is_all)
}
