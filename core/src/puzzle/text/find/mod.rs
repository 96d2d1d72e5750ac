//! Says what a line outside a puzzle is. The first rule that fits holds.
//!
//! | Before it                      | The line, behind that one's mark       | is          |
//! | ------------------------------ | -------------------------------------- | ----------- |
//! | anything                       | is empty                               | `Blank`     |
//! | the first size line, commented | is anything                            | `Row`       |
//! | a volcano's size line          | begins with two numbers                | `Row` ¹     |
//! | a volcano's doubtful start     | begins with a digit                    | `Row`       |
//! | a map's size line or first row | is a size line, and not of `0` and `1` | `Size`      |
//! | a map's size line              | closely [resembles](Resemblance) a row | `Row`       |
//! |                                | fairly or roughly resembles one        | `Row` ¹     |
//! | a map's doubtful row           | closely or fairly resembles one        | `Row`       |
//! |                                | roughly resembles one                  | doubtful    |
//! | a map's last row               | begins with a whole row                | `Surplus` ² |
//! | a volcano's last line          | begins with three numbers              | `Surplus` ² |
//! | anything                       | is two or three numbers                | `Size`      |
//! | anything                       | is anything else                       | `Prose`     |
//!
//! 1. Or only a `DoubtfulRow`, where the size line may belong to the puzzle before. A sample's
//!    output such as `46 3` looks like a size line, and a rule such as `#####` under it like a row
//!    of the wrong length. A vent too many and that output look like a volcano's first two lines.
//! 2. Or `SizeOrSurplus`, if it is also a size line. After a map, `1 0` and the like are not.
//!
//! A line that lacks the comment mark of a size line is no row of it. A console's commands are
//! among the prose.

mod head;
mod line;
mod row;

pub use self::head::LineHead;
pub use self::line::{LineSummary, StandingAlone};
use self::row::Resemblance;
use super::mark::LineMark;
use super::problems::Problems;
use super::size_line::StatedSize;
use crate::puzzle::{Form, Problem};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LineRole {
    Blank,
    Prose,
    Size,
    /// A line of the puzzle that the size line before it begins. It may still be a faulty one.
    Row,
    /// The first line of one of these puzzles, if a `Row` follows.
    DoubtfulRow(Problems),
    /// A line more than the puzzle before has promised.
    Surplus,
    /// A size line if a `Row` follows, and otherwise surplus.
    SizeOrSurplus,
}

/// The last line before this one that was not blank.
#[derive(Clone, Copy)]
pub enum Before {
    /// There is none, or it was prose.
    Prose,
    /// No puzzle has come yet, so it is no sample's output, and its mark is proof enough.
    FirstSizeLineInComment(LineMark),
    /// It takes more to believe that it begins one of the `doubted` puzzles.
    SizeLine {
        size: StatedSize,
        doubted: Problems,
    },
    DoubtfulRow {
        size: StatedSize,
        of: Problems,
    },
    LastLine {
        problem: Problem,
        cols: usize,
        mark: LineMark,
    },
}

/// Only the puzzle that is `named` has rows, if one is.
///
/// A `Row` can be told as soon as the line's [`LineHead`] is full, so that a long one can stream.
/// Any other role needs the whole line.
#[inline(never)]
pub fn find(line: &LineSummary, before: &Before, named: Option<Problem>) -> LineRole {
    let Some(first) = line.behind_mark.head.first() else { return LineRole::Blank };
    let problems = named.map_or(Problems::ALL, Problems::only);
    let by_what_is_before = match before {
        Before::Prose => None,
        Before::LastLine { problem, cols, mark } => as_surplus(line, *problem, *cols, *mark),
        _ if !line.behind_mark.has_mark => None,
        Before::FirstSizeLineInComment(_) => Some(LineRole::Row),
        Before::SizeLine { size, doubted } if size.vents.is_some() => {
            as_start(line, problems, *doubted)
        }
        Before::DoubtfulRow { size, .. } if size.vents.is_some() => {
            first.is_ascii_digit().then_some(LineRole::Row)
        }
        Before::SizeLine { size, doubted } => {
            as_row(line, size, problems, (*doubted, Resemblance::Close))
        }
        Before::DoubtfulRow { size, of } => as_row(line, size, *of, (*of, Resemblance::Fair)),
    };
    let by_itself = if line.stated_size().is_some() { LineRole::Size } else { LineRole::Prose };
    by_what_is_before.unwrap_or(by_itself)
}

/// A volcano's first line is its start.
fn as_start(line: &LineSummary, problems: Problems, doubted: Problems) -> Option<LineRole> {
    let head = &line.behind_mark.head;
    let begins_with_digit = head.first().is_some_and(|first| first.is_ascii_digit());
    let is_start = begins_with_digit && line.alone.leading_numbers() == 2;
    if !is_start || !problems.contains(Problem::Volcano) {
        return None;
    }
    // A doubtful start has to be held whole.
    let is_doubtful = doubted.contains(Problem::Volcano) && !head.is_cut();
    let volcano = Problems::only(Problem::Volcano);
    Some(if is_doubtful { LineRole::DoubtfulRow(volcano) } else { LineRole::Row })
}

/// Any resemblance is enough, except that it takes `enough` for the `doubted` puzzles.
fn as_row(
    line: &LineSummary,
    size: &StatedSize,
    problems: Problems,
    (doubted, enough): (Problems, Resemblance),
) -> Option<LineRole> {
    let own_size = line.stated_size();
    if own_size.is_some_and(|own| !own.may_be_a_row()) {
        return None;
    }
    let mut doubtful = Problems::NONE;
    for problem in problems.iter() {
        match Resemblance::of(line, problem, size.cols(problem)) {
            Resemblance::Unlike => {}
            found if found < enough && doubted.contains(problem) => {
                doubtful = doubtful.with(problem)
            }
            _ => return Some(LineRole::Row),
        }
    }
    // `1 1` is more likely a size line than a doubtful row of the wrong length.
    let is_size_line = own_size.is_some_and(|own| own.has_cells());
    (doubtful != Problems::NONE && !is_size_line).then_some(LineRole::DoubtfulRow(doubtful))
}

fn as_surplus(
    line: &LineSummary,
    problem: Problem,
    cols: usize,
    mark: LineMark,
) -> Option<LineRole> {
    let is_island = problem.description().form == Form::Island;
    let is_surplus = if is_island {
        let is_in_another_comment = line.alone.mark.is_comment() && line.alone.mark != mark;
        line.alone.leading_numbers() == 3 && !is_in_another_comment
    } else {
        line.behind_mark.leading.count() >= cols
    };
    let may_be_size_line = line.stated_size().is_some_and(|own| is_island || !own.may_be_a_row());
    is_surplus.then_some(if may_be_size_line { LineRole::SizeOrSurplus } else { LineRole::Surplus })
}

impl Before {
    /// A size line that may be no more than two numbers that were left lying about.
    #[cfg(feature = "console")]
    pub const fn doubted(size: StatedSize) -> Self {
        Self::SizeLine { size, doubted: Problems::MAPS }
    }

    /// The mark that the next line has, if it belongs to the same puzzle.
    const fn mark(&self) -> LineMark {
        match self {
            Self::Prose => LineMark::NONE,
            Self::SizeLine { size, .. } | Self::DoubtfulRow { size, .. } => size.mark,
            Self::FirstSizeLineInComment(mark) | Self::LastLine { mark, .. } => *mark,
        }
    }

    const fn finished_puzzle(&self) -> Option<Problem> {
        if let Self::LastLine { problem, .. } = self { Some(*problem) } else { None }
    }
}
